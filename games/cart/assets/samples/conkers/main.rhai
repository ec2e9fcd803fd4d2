// You have no weapon but the conker that you tow. Run, turn, and let it swing.

const TITLE = "Conkers";
const ABOUT = "Whirl it through the haunted orchard.";

const RUN_SPEED = 4.0;
const STRING = 70.0;       // the length of the slack string
const SPRING = 0.014;      // how hard each further pixel pulls
const DEADLY_SPEED = 5.0;  // a slower conker does no harm
const WAVES = 6;

const KINDS = #{
    ghost: #{ r: 16.0, speed: 0.9, health: 1, points: 10, color: "white" },
    bat: #{ r: 14.0, speed: 1.4, health: 1, points: 20, color: "pink" },
    slime: #{ r: 26.0, speed: 0.7, health: 3, points: 50, color: "lime" },
};

fn start() {
    this.score = 0;
    this.hearts = 5;
    this.safe_ticks = 0;
    this.combo = 0;
    this.combo_ticks = 0;
    this.wave = 0;
    this.wave_ticks = 0;
    this.to_come = 0;
    this.enemies = [];
    this.gifts = [];
    this.players = [];
    this.conkers = [];
    for seat in 0..seats() {
        let x = WIDTH / 2.0 + 80 * seat - 40 * (seats() - 1);
        this.players.push(#{ x: x, y: 270.0, r: 12.0, vx: 0.0, vy: 0.0 });
        this.conkers.push(#{ x: x, y: 330.0, r: 26.0, vx: 0.0, vy: 0.0, trail: [] });
    }
    this.plants = range(0, 60).map(|i| #{
        name: if i % 5 == 0 { "flower" } else { "tuft" },
        x: random(0, WIDTH),
        y: random(0, HEIGHT),
    });
    music("play");
}

fn step(inputs) {
    for (input, seat) in inputs {
        this.players[seat].run(input);
        let player = this.players[seat];
        this.conkers[seat].swing(player, input.a);
    }
    this.send_waves();
    let players = this.players;
    this.enemies.for_each(|| this.chase(players));
    this.spread_out();
    this.strike();
    this.get_hurt();
    this.take_gifts();
}

// Here `this` is one player.
fn run(input) {
    let speed = if input.x != 0 && input.y != 0 { RUN_SPEED * 0.71 } else { RUN_SPEED };
    this.vx = lerp(this.vx, input.x * speed, 0.3);
    this.vy = lerp(this.vy, input.y * speed, 0.3);
    this.x = clamp(this.x + this.vx, 20, WIDTH - 20);
    this.y = clamp(this.y + this.vy, 20, HEIGHT - 20);
}

// Here `this` is one conker.
fn swing(player, is_reeled) {
    let length = max(distance(this, player), 1.0);
    let stretch = if is_reeled { length * 1.6 } else { max(length - STRING, 0.0) };
    let drag = if is_reeled { 0.975 } else { 0.989 };
    this.vx = this.vx * drag + (player.x - this.x) / length * stretch * SPRING;
    this.vy = this.vy * drag + (player.y - this.y) / length * stretch * SPRING;
    this.x += this.vx;
    this.y += this.vy;
    this.trail.insert(0, #{ x: this.x, y: this.y });
    this.trail.truncate(8);
}

fn send_waves() {
    this.wave_ticks += 1;
    if this.to_come == 0 && this.enemies.is_empty() {
        if this.wave == WAVES {
            this.score += 500 * this.hearts;
            return win("The orchard is quiet again.");
        }
        this.wave += 1;
        this.wave_ticks = 0;
        this.to_come = (3 + 7 * this.wave) * (seats() + 1) / 2;
        if this.wave % 2 == 0 {
            this.gifts.push(#{ x: random(200, 760), y: random(120, 420), r: 18.0 });
        }
        sound("power");
    }
    if this.to_come > 0 && this.wave_ticks > 60 && this.wave_ticks % (50 - 5 * this.wave) == 0 {
        let kind = pick(["ghost", "ghost", "ghost", "bat", "slime", "bat", "bat"].extract(0, this.wave + 2));
        let angle = random(0, 2 * PI);
        this.enemies.push(#{
            kind: kind, r: KINDS[kind].r, health: KINDS[kind].health, age: 0, stun: 0,
            x: WIDTH / 2 + cos(angle) * 640, y: HEIGHT / 2 + sin(angle) * 440, vx: 0.0, vy: 0.0,
        });
        this.to_come -= 1;
    }
}

// Here `this` is one enemy. A bat hovers and flashes, and then dives at where its prey was.
fn chase(players) {
    let prey = players[0];
    for player in players {
        if distance(this, player) < distance(this, prey) {
            prey = player;
        }
    }
    let angle = atan(prey.y - this.y, prey.x - this.x);
    let speed = KINDS[this.kind].speed;
    let beat = if this.kind == "bat" { this.age % 190 } else { 0 };
    if beat == 150 {
        this.vx = cos(angle) * 6.5;
        this.vy = sin(angle) * 6.5;
    } else if beat < 150 {
        speed = if beat > 115 { 0.0 } else { speed };
        this.vx = lerp(this.vx, cos(angle) * speed, 0.08);
        this.vy = lerp(this.vy, sin(angle) * speed, 0.08);
    }
    this.x += this.vx;
    this.y += this.vy;
    this.age += 1;
    this.stun = max(this.stun - 1, 0);
}

fn push_from(other, speed) {
    let angle = atan(this.y - other.y, this.x - other.x);
    this.vx += cos(angle) * speed;
    this.vy += sin(angle) * speed;
}

fn spread_out() {
    for pair in collisions(this.enemies) {
        this.enemies[pair[0]].push_from(this.enemies[pair[1]], 0.25);
        this.enemies[pair[1]].push_from(this.enemies[pair[0]], 0.25);
    }
}

fn strike() {
    this.combo_ticks -= 1;
    if this.combo_ticks <= 0 {
        this.combo = 0;
    }
    for pair in collisions(this.conkers, this.enemies) {
        let conker = this.conkers[pair[0]];
        let enemy = this.enemies[pair[1]];
        if hypot(conker.vx, conker.vy) >= DEADLY_SPEED && enemy.stun == 0 {
            enemy.push_from(conker, 9);
            enemy.health -= 1;
            enemy.stun = 20;
            burst(enemy.x, enemy.y, KINDS[enemy.kind].color, if enemy.health == 0 { 18 } else { 6 });
            sound(if enemy.health == 0 { "hit" } else { "bump" });
            shake(4);
            if enemy.health == 0 {
                this.reward(enemy);
            }
            this.enemies[pair[1]] = enemy;
        }
    }
    this.enemies.retain(|enemy| enemy.health > 0);
}

// Each kill within a second of the last is worth more.
fn reward(enemy) {
    this.combo += 1;
    this.combo_ticks = 60;
    let points = KINDS[enemy.kind].points * this.combo;
    this.score += points;
    popup(points, enemy.x, enemy.y - 20, if this.combo > 2 { "yellow" } else { "white" });
}

fn get_hurt() {
    this.safe_ticks -= 1;
    let touches = collisions(this.players, this.enemies);
    if this.safe_ticks > 0 || touches.is_empty() {
        return;
    }
    let player = this.players[touches[0][0]];
    this.enemies.for_each(|| this.push_from(player, 900 / (distance(this, player) + 50)));
    this.hearts -= 1;
    this.safe_ticks = 100;
    burst(player.x, player.y, "red", 30);
    sound("hurt");
    shake(12);
    if this.hearts == 0 {
        lose(`Spooked in wave ${this.wave}.`);
    }
}

fn take_gifts() {
    let players = this.players;
    for gift in this.gifts.retain(|gift| !players.some(|player| overlaps(player, gift))) {
        this.hearts += 1;
        burst(gift.x, gift.y, "pink");
        sound("coin");
    }
}

fn draw() {
    background("forest");
    ambient("#a29cd0");
    for plant in this.plants {
        sprite(plant.name, plant.x, plant.y);
    }
    for i in 0..9 {
        sprite("bush", i * 120 + 10, 2 + i % 2 * 10, #{ flip: i % 2 == 0 });
        sprite("bush", i * 120 - 30, HEIGHT + 8 - i % 3 * 6, #{ flip: i % 3 == 0 });
    }
    for gift in this.gifts {
        sprite("heart", gift.x, gift.y + sin(ticks() / 10.0) * 4);
        light(gift.x, gift.y, 90, "pink");
    }
    for enemy in this.enemies {
        let is_warning = enemy.kind == "bat" && enemy.age % 190 in 115..150;
        let flash = if is_warning { enemy.age % 190 / 35.0 - 3.3 } else { enemy.stun / 20.0 };
        rect(enemy.x - enemy.r * 0.8, enemy.y + enemy.r, enemy.r * 1.6, 8, "#17434a99", 4);
        sprite(enemy.kind, enemy.x, enemy.y, #{ frame: enemy.age / 10, flip: enemy.vx < 0, flash: flash });
    }
    for (player, seat) in this.players {
        draw_player(player, this.conkers[seat], seat, this.safe_ticks > 0);
    }

    hud();
    text(this.score, 20, 30, #{ size: 20 });
    text(`Wave ${this.wave} of ${WAVES}`, WIDTH / 2, 30, #{ size: 13, align: "center" });
    for i in 0..this.hearts {
        sprite("heart", WIDTH - 30 - i * 36, 30);
    }
    if this.combo > 1 {
        text(`Combo × ${this.combo}`, 20, 60, #{ color: "yellow" });
    }
    if this.wave == 1 && this.wave_ticks < 300 {
        text("Run and turn to swing. The conker hurts while it glows.", WIDTH / 2, 120, #{ align: "center" });
        text("Button A (or Space) reels it in.", WIDTH / 2, 150, #{ size: 13, align: "center" });
    }
}

fn draw_player(player, conker, seat, is_safe) {
    if hypot(conker.vx, conker.vy) >= DEADLY_SPEED {
        for (point, i) in conker.trail {
            circle(point.x, point.y, 23 - i * 2.4, "#ffcb4f55");
        }
        light(conker.x, conker.y, 170, "orange");
    }
    light(player.x, player.y, 300, "#ffe2b0");
    rect(player.x - 14, player.y + 14, 28, 9, "#17434a99", 4);
    line(player.x, player.y, conker.x, conker.y, "#f3d9a4", 2.5);
    sprite("conker", conker.x, conker.y, #{ angle: conker.x / 25 });
    let frame = if hypot(player.vx, player.vy) > 1 { ticks() / 6 } else { 0 };
    let alpha = if is_safe { 0.5 } else { 1.0 };
    sprite("hero", player.x, player.y, #{ color: seat_color(seat), frame: frame, flip: player.vx < 0, alpha: alpha });
}

// The computer's player pulls ahead of its conker to whirl it, and backs away from whatever comes close.
fn bot(seat) {
    let player = this.players[seat];
    let conker = this.conkers[seat];
    let lead = atan(conker.y - player.y, conker.x - player.x) + 2.2;
    let x = cos(lead) + (WIDTH / 2 - player.x) / 700;
    let y = sin(lead) + (HEIGHT / 2 - player.y) / 400;
    for enemy in this.enemies {
        let fear = 3500 / max(distance(player, enemy), 10.0) ** 3;
        x += (player.x - enemy.x) * fear;
        y += (player.y - enemy.y) * fear;
    }
    #{ left: x < -0.35, right: x > 0.35, up: y < -0.35, down: y > 0.35 }
}
