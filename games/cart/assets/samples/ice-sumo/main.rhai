// Penguins shove each other off a melting floe. It is for two to four players, and alone you face the computer.

const TITLE = "Ice Sumo";
const ABOUT = "Shove your friends off the floe.";

const MIDDLE = #{ x: 480.0, y: 274.0 };
const FLOE = 230.0;      // its radius when a round begins
const PUSH = 0.13;       // how hard feet grip the ice
const FULL_CHARGE = 40;  // ticks
const ROUNDS_TO_WIN = 3;
const NAMES = ["Blue", "Gold", "Pink", "Green"];

fn start() {
    this.score = 0;
    this.wins = [];
    this.wins.pad(if seats() == 1 { 3 } else { seats() }, 0);
    this.begin_round();
    music("play");
}

fn begin_round() {
    this.floe = FLOE;
    this.clock = -90;  // the round begins at 0
    this.pause = 0;    // ticks since the round was decided
    this.winner = -1;
    this.fish = [];
    this.penguins = [];
    for seat in 0..this.wins.len() {
        let angle = PI + 2 * PI * seat / this.wins.len();
        this.penguins.push(#{
            seat: seat, r: 22.0, vx: 0.0, vy: 0.0, angle: angle + PI, charge: 0, dizzy: 0,
            x: MIDDLE.x + cos(angle) * 130, y: MIDDLE.y + sin(angle) * 130,
        });
    }
}

fn step(inputs) {
    this.clock += 1;
    if this.clock <= 0 {
        if this.clock % 30 == 0 {
            sound(if this.clock == 0 { "power" } else { "beep" });
        }
        return;
    }
    for i in 0..this.penguins.len() {
        let seat = this.penguins[i].seat;
        let input = if seat < seats() { inputs[seat] } else { this.bot(seat) };
        this.penguins[i].skate(input);
    }
    for pair in collisions(this.penguins) {
        this.bounce(pair[0], pair[1]);
    }
    this.feed();
    if this.pause == 0 {
        this.melt();
    } else {
        this.finish_round();
    }
}

// Here `this` is one penguin. It brakes while it charges, and after a dash it cannot steer for a moment.
fn skate(input) {
    let grip = if this.dizzy > 0 { 0.0 } else if input.a { PUSH / 4 } else { PUSH };
    if input.x != 0 || input.y != 0 {
        let wanted = atan(input.y, input.x);
        this.angle += atan(sin(wanted - this.angle), cos(wanted - this.angle)) * 0.25;
        this.vx += cos(wanted) * grip;
        this.vy += sin(wanted) * grip;
    }
    this.dizzy = max(this.dizzy - 1, 0);
    if input.a && this.dizzy == 0 {
        this.charge = min(this.charge + 1, FULL_CHARGE);
    } else if this.charge > 0 {
        let speed = 1.0 + 6.5 * this.charge / FULL_CHARGE;
        this.vx += cos(this.angle) * speed;
        this.vy += sin(this.angle) * speed;
        this.charge = 0;
        this.dizzy = 22;
        burst(this.x, this.y, "white", 8);
        sound("jump");
    }
    let drag = if this.charge > 0 { 0.95 } else { 0.975 };
    this.vx *= drag;
    this.vy *= drag;
    this.x += this.vx;
    this.y += this.vy;
}

// Two penguins part like billiard balls, and the lighter one flies farther.
fn bounce(i, j) {
    let a = this.penguins[i];
    let b = this.penguins[j];
    let angle = atan(b.y - a.y, b.x - a.x);
    let x = cos(angle);
    let y = sin(angle);
    let closing = max((a.vx - b.vx) * x + (a.vy - b.vy) * y, 0.0);
    let overlap = a.r + b.r - distance(a, b);
    let share = b.r ** 2 / (a.r ** 2 + b.r ** 2);
    this.penguins[i].knock(-x, -y, share * (2 * closing + 1), share * overlap);
    this.penguins[j].knock(x, y, (1 - share) * (2 * closing + 1), (1 - share) * overlap);
    burst(a.x + x * a.r, a.y + y * a.r, "yellow", closing * 3);
    sound(if closing > 4 { "hit" } else { "bump" }, 0.4 + closing / 8);
    shake(closing * 1.2);
}

fn knock(x, y, speed, gap) {
    this.x += x * gap;
    this.y += y * gap;
    this.vx += x * speed;
    this.vy += y * speed;
    if speed > 4 {
        this.charge = 0;
        this.dizzy = 12;
    }
}

// Fish land near the edge, so they are worth a risk.
fn feed() {
    if this.clock % 240 == 120 {
        let angle = random(0, 2 * PI);
        let reach = this.floe * 0.75;
        this.fish = [#{ x: MIDDLE.x + cos(angle) * reach, y: MIDDLE.y + sin(angle) * reach, r: 14.0 }];
    }
    for pair in collisions(this.penguins, this.fish) {
        let eater = this.penguins[pair[0]];
        this.penguins[pair[0]].r = min(eater.r + 4, 38.0);
        this.fish = [];
        this.score += if eater.seat < seats() { 25 } else { 0 };
        popup("Yum!", eater.x, eater.y - 30, "yellow");
        sound("coin");
    }
}

fn melt() {
    if this.clock > 240 {
        this.floe = max(this.floe - 0.12, 0.0);
    }
    let floe = this.floe;
    this.fish.retain(|fish| distance(fish, MIDDLE) < floe);
    for penguin in this.penguins.retain(|penguin| distance(penguin, MIDDLE) < floe + 4) {
        burst(penguin.x, penguin.y, "#aef5e8", 50);
        popup("Splash!", penguin.x, penguin.y, seat_color(penguin.seat));
        sound("splash");
        shake(8);
    }
    if this.penguins.len() <= 1 {
        this.pause = 1;
        for penguin in this.penguins {
            this.winner = penguin.seat;
            this.wins[penguin.seat] += 1;
            this.score += if penguin.seat < seats() { 300 } else { 0 };
        }
    }
}

fn finish_round() {
    this.pause += 1;
    // The winner must not slide off while it celebrates.
    this.penguins.for_each(|| {
        this.vx *= 0.7;
        this.vy *= 0.7;
    });
    if this.pause < 100 {
        return;
    }
    if ROUNDS_TO_WIN !in this.wins {
        this.begin_round();
    } else if this.winner < seats() {
        win(`${NAMES[this.winner]} is the emperor of the floe!`);
    } else {
        lose(`${NAMES[this.winner]} rules the floe. Grab a fish, and step aside when they charge.`);
    }
}

fn draw() {
    background("navy");
    for i in 0..54 {
        let x = (i * 173 + ticks() * 0.25) % 1040 - 40;
        sprite("wave", x, i * 10 + sin(ticks() / 30.0 + i) * 4, #{ alpha: 0.7 });
    }
    circle(MIDDLE.x, MIDDLE.y + 8, this.floe + 26 + sin(ticks() / 25.0) * 4, "#2585a888");
    circle(MIDDLE.x, MIDDLE.y + 8, this.floe + 12 + sin(ticks() / 25.0 + 1) * 2, "#aef5e8aa", 3);
    sprite("floe", MIDDLE.x, MIDDLE.y, #{ scale: this.floe / 200 });
    for fish in this.fish {
        sprite("fish", fish.x, fish.y - abs(sin(ticks() / 8.0)) * 8, #{ angle: sin(ticks() / 4.0) * 0.4 });
    }
    let penguins = this.penguins;
    penguins.sort(|a, b| a.y - b.y);
    for penguin in penguins {
        draw_penguin(penguin);
    }

    hud();
    for (wins, seat) in this.wins {
        let x = if seat % 2 == 0 { 30 } else { WIDTH - 130 };
        let y = if seat < 2 { 36 } else { HEIGHT - 74 };
        text(NAMES[seat], x, y, #{ color: seat_color(seat) });
        for i in 0..ROUNDS_TO_WIN {
            sprite("star", x + 14 + i * 36, y + 36, #{ color: if i < wins { "#ffffff" } else { "#1b142866" } });
        }
    }
    let banner = #{ size: 34, align: "center" };
    if this.clock < 0 {
        text((29 - this.clock) / 30, WIDTH / 2, 150, banner);
        text("Hold button A (or Space), and let go to dash", WIDTH / 2, 26, #{ size: 13, align: "center" });
    } else if this.pause > 0 {
        text(if this.winner < 0 { "A draw!" } else { `${NAMES[this.winner]} wins!` }, WIDTH / 2, 150, banner);
    }
}

fn draw_penguin(penguin) {
    let color = seat_color(penguin.seat);
    let charge = 1.0 * penguin.charge / FULL_CHARGE;
    let reach = penguin.r + 16 + 40 * charge;
    circle(penguin.x, penguin.y + 4, penguin.r + 4, color, 5);
    sprite("arrow", penguin.x + cos(penguin.angle) * reach, penguin.y + 4 + sin(penguin.angle) * reach, #{
        angle: penguin.angle, color: color, scale: 0.7 + 0.6 * charge,
    });
    let look = #{
        scale: penguin.r / 22,
        flip: cos(penguin.angle) < 0,
        angle: penguin.vx * 0.09 + sin(ticks() * 0.9) * 0.12 * charge,
    };
    sprite("penguin", penguin.x, penguin.y - 6, look);
    look.color = color;
    sprite("scarf", penguin.x, penguin.y - 6, look);
}

// The computer's player goes for fish, charges at the nearest rival, and minds the edge.
fn bot(seat) {
    let me = this.penguins.find(|penguin| penguin.seat == seat);
    let rivals = this.penguins.filter(|penguin| penguin.seat != seat);
    if me == () || rivals.is_empty() {
        return #{ x: 0, y: 0, a: false };
    }
    rivals.sort(|a, b| distance(a, me) - distance(b, me));
    let is_unsafe = distance(#{ x: me.x + me.vx * 24, y: me.y + me.vy * 24 }, MIDDLE) > this.floe - 30;
    let is_hungry = this.fish.some(|fish| distance(fish, me) < distance(rivals[0], me));
    let goal = if is_unsafe { MIDDLE } else if is_hungry { this.fish[0] } else { rivals[0] };
    let is_charging = (this.clock + seat * 47) % (110 + seat * 13) < 42 && distance(rivals[0], me) < 190;
    let length = max(distance(goal, me), 1.0);
    #{
        x: round((goal.x - me.x) / length * 1.3),
        y: round((goal.y - me.y) / length * 1.3),
        a: if is_unsafe { me.charge > 0 } else { is_charging && !is_hungry },
    }
}
