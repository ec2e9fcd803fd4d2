// Fall down a well with a crusher on your heels. It shows tile maps, the camera and light.

const TITLE = "Deep Well";
const ABOUT = "Fall faster than the crusher.";
const SEATS = 1;

const TILE = 36;
const GRAVITY = 0.3;
const FALL_SPEED = 7.5;
const SHOTS = 6;
const SOLID = "#c";
const SPRITES = #{ "#": "brick", c: "crate", "^": "spikes", o: "gem" };

// The well is a random stack of these. The letters b and s place a bat and a slime.
const ROOMS = [
    ["..........ooo", "#####........", ".............", "........s....", "...o...######"],
    ["......b......", "..o.......o..", ".###.....###.", ".............", "......o......"],
    [".............", "ooo.......s..", "###ccc#######", "...ooo.......", "............."],
    ["...b.....b...", ".............", ".....^^^.....", "....#####....", "o...........o"],
    ["^^^..........", "#####..o..###", ".......o.....", ".......o..b..", "............."],
    ["....s........", "..#######cc##", ".........oo..", ".b...........", "ccc.......ooo"],
    ["......o......", "^^....o....^^", "####..o..####", "......b......", "............."],
    [".............", "cccccc^cccccc", "cococc#cococc", "cccccc#cccccc", "......b......"],
];
const ROOM_COUNT = 44;
const OPEN = ".............";

fn start() {
    let rows = [OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, ".....###.....", OPEN, OPEN];
    for i in 0..ROOM_COUNT {
        // The first rooms are the gentle ones.
        let room = ROOMS[random_int(0, min(2 + i / 2, ROOMS.len() - 1))];
        let is_mirrored = chance(0.5);
        for row in room {
            rows.push(if is_mirrored { mirrored(row) } else { row });
        }
        rows.push(OPEN);
    }
    rows += [OPEN, OPEN, OPEN, "..ooooooooo.."];
    this.bottom = rows.len() * TILE;
    rows.pad(rows.len() + 10, "#############");
    this.map = #{ size: TILE, rows: rows.map(|row| `#######${row}#######`) };

    this.enemies = [];
    for kind in ["bat", "slime"] {
        for place in this.map.find_tiles(kind[0]) {
            this.enemies.push(#{ kind: kind, x: place.x, y: place.y, w: 30, h: 26, vx: 0.0, vy: 0.0, way: 1 });
        }
    }
    this.hero = #{ x: 13.5 * TILE, y: 5.0 * TILE, w: 22, h: 30, vx: 0.0, vy: 0.0 };
    this.is_grounded = false;
    this.bullets = [];
    this.shots = SHOTS;
    this.reload = 0;
    this.hearts = 4;
    this.safe_ticks = 0;
    this.combo = 0;
    this.score = 0;
    this.crusher = 24.0;
    this.camera_y = 270.0;
    music("play");
}

fn mirrored(row) {
    let result = "";
    for tile in row {
        result = tile + result;
    }
    result
}

fn step(inputs) {
    this.move_hero(inputs[0]);
    this.move_bullets();
    let hero = this.hero;
    let map = this.map;
    this.enemies.for_each(|| if abs(this.y - hero.y) < 330 { this.prowl(hero, map) });
    this.meet_enemies();
    this.touch_tiles();

    // The crusher waits for the first step, gets faster with depth, and never falls far behind.
    if hero.y > 8 * TILE || ticks() > 600 {
        this.crusher = max(this.crusher + 0.9 + 1.2 * hero.y / this.bottom, hero.y - 420);
    }
    this.camera_y = lerp(this.camera_y, max(hero.y + 90, 270.0), 0.15);
    this.safe_ticks -= 1;
    if this.is_grounded && hero.y > this.bottom - TILE {
        this.score += 250 * this.hearts;
        win("You reached the bottom. Now, about getting back up...");
    } else if this.crusher > hero.y {
        sound("boom");
        lose(`Crushed at ${depth(hero)} metres.`);
    }
}

fn depth(thing) {
    to_int(thing.y / TILE)
}

fn move_hero(input) {
    this.hero.vx = lerp(this.hero.vx, input.x * 4.2, 0.3);
    this.hero.vy = min(this.hero.vy + GRAVITY, FALL_SPEED);
    this.reload -= 1;
    if this.is_grounded && input.pressed.a {
        this.hero.vy = -6.8;
        this.reload = 14;
        sound("jump");
    } else if !this.is_grounded && input.a && this.reload <= 0 && this.shots > 0 {
        this.bullets.push(#{ x: this.hero.x, y: this.hero.y + 8, r: 9, ticks_left: 17 });
        this.hero.vy = min(this.hero.vy, -1.0);
        this.shots -= 1;
        this.reload = 8;
        sound("shoot");
        shake(2);
    }
    this.is_grounded = this.hero.slide(this.map, SOLID).down;
    if this.is_grounded {
        this.shots = SHOTS;
        this.combo = 0;
    }
}

fn move_bullets() {
    for i in 0..this.bullets.len() {
        let bullet = this.bullets[i];
        bullet.y += 14;
        bullet.ticks_left -= 1;
        // A bullet is as wide as the hero, so the hole that it makes is too.
        for x in [bullet.x - 11, bullet.x + 11] {
            let tile = this.map.tile_at(x, bullet.y);
            if tile == "c" {
                this.map.set_tile(x, bullet.y, ".");
                burst(x, bullet.y + 10, "brown");
                sound("bump");
                bullet.ticks_left = 0;
            }
        }
        if this.map.tile_at(bullet.x, bullet.y) == "#" {
            bullet.ticks_left = 0;
        }
        let target = this.enemies.find(|enemy| overlaps(enemy, bullet));
        if target != () {
            this.defeat(target);
            bullet.ticks_left = 0;
        }
        this.bullets[i] = bullet;
    }
    this.bullets.retain(|bullet| bullet.ticks_left > 0);
}

// Here `this` is one enemy. Bats home in, and slimes pace their ledges.
fn prowl(hero, map) {
    if this.kind == "bat" {
        let angle = atan(hero.y - this.y, hero.x - this.x);
        this.vx = cos(angle) * 1.3;
        this.vy = sin(angle) * 0.9;
    } else {
        let is_floor_ahead = map.tile_at(this.x + this.way * 18, this.y + TILE) in ["#", "c"];
        if !is_floor_ahead || map.tile_at(this.x + this.way * 18, this.y) == "#" {
            this.way = -this.way;
        }
        this.vx = this.way * 0.9;
        this.vy = 4.0;
    }
    this.slide(map, SOLID);
}

fn meet_enemies() {
    let hero = this.hero;
    for enemy in this.enemies.filter(|enemy| overlaps(enemy, hero)) {
        if hero.vy > 0 && hero.y < enemy.y - 6 {
            this.defeat(enemy);
            this.hero.vy = -5.5;
            this.shots = SHOTS;
        } else {
            this.hurt();
        }
    }
}

// Each enemy since the last landing is worth more.
fn defeat(enemy) {
    this.enemies.retain(|other| other != enemy);
    this.combo += 1;
    this.score += 25 * this.combo;
    popup(25 * this.combo, enemy.x, enemy.y - 16, "yellow");
    burst(enemy.x, enemy.y, if enemy.kind == "bat" { "pink" } else { "lime" }, 18);
    sound("hit");
    shake(5);
}

fn touch_tiles() {
    for x in [this.hero.x - 10, this.hero.x + 10] {
        if this.map.tile_at(x, this.hero.y) == "o" {
            this.map.set_tile(x, this.hero.y, ".");
            this.score += 10;
            burst(x, this.hero.y, "cyan", 6);
            sound("coin");
        }
    }
    if this.is_grounded && this.map.tile_at(this.hero.x, this.hero.y) == "^" {
        this.hurt();
    }
}

fn hurt() {
    if this.safe_ticks > 0 {
        return;
    }
    this.hearts -= 1;
    this.safe_ticks = 90;
    this.hero.vy = -5.0;
    this.is_grounded = false;
    burst(this.hero.x, this.hero.y, "red", 24);
    sound("hurt");
    shake(12);
    if this.hearts == 0 {
        lose(`Out of hearts at ${depth(this.hero)} metres.`);
    }
}

fn draw() {
    let hero = this.hero;
    background("#38305f");
    camera(13.5 * TILE, this.camera_y);
    ambient("#6a5f9c");
    // The far wall moves at half speed, which gives depth.
    for row in range(to_int(this.camera_y / 120) - 6, to_int(this.camera_y / 120) + 6) {
        for column in 0..4 {
            let x = 7 * TILE - 50 + column * 124 + abs(row) % 2 * 62;
            rect(x, row * 60 + this.camera_y / 2, 118, 54, "#463b73", 8);
        }
    }
    draw_tiles(this.map, SPRITES);
    for enemy in this.enemies {
        if abs(enemy.y - this.camera_y) < 320 {
            let scale = if enemy.kind == "slime" { 0.62 } else { 1.0 };
            sprite(enemy.kind, enemy.x, enemy.y, #{ frame: ticks() / 9, flip: enemy.vx < 0, scale: scale });
        }
    }
    for bullet in this.bullets {
        line(bullet.x, bullet.y - 14, bullet.x, bullet.y, "yellow", 11);
        light(bullet.x, bullet.y, 130, "orange");
    }
    let frame = if !this.is_grounded { 1 } else if abs(hero.vx) > 1 { ticks() / 6 } else { 0 };
    let alpha = if this.safe_ticks > 0 { 0.5 } else { 1.0 };
    sprite("hero", hero.x, hero.y - 3, #{ color: "yellow", frame: frame, flip: hero.vx < 0, alpha: alpha });
    light(hero.x, hero.y + 30, 380, "#ffe2b0");

    rect(7 * TILE, this.crusher - 600, 13 * TILE, 584, "#7a1f45");
    for column in 7..20 {
        sprite("spikes", (column + 0.5) * TILE, this.crusher - 2, #{ angle: PI, color: "#f2664f" });
    }
    light(13.5 * TILE, this.crusher, 300, "red");

    hud();
    text(this.score, 24, 34, #{ size: 22 });
    text(`${depth(hero)} of ${this.bottom / TILE} m`, 24, 68, #{ size: 13 });
    if this.combo > 1 {
        text(`Combo × ${this.combo}`, 24, 100, #{ color: "yellow" });
    }
    for i in 0..this.hearts {
        sprite("heart", WIDTH - 34 - i * 36, 34);
    }
    for i in 0..SHOTS {
        rect(WIDTH - 36 - i * 24, 64, 16, 28, if i < this.shots { "yellow" } else { "black" }, 6);
    }
    if hero.y < 8 * TILE {
        text("Step off! Button A (or Space) jumps and shoots.", WIDTH / 2, 90, #{ size: 13, align: "center" });
    }
}

// The computer's player heads for the nearest gap below, and shoots what is in its way.
fn bot(seat) {
    let hero = this.hero;
    let map = this.map;
    let goal = 9999;
    for x in range(7.5 * TILE, 20 * TILE, TILE) {
        let is_open = [0, 1, 2, 3].all(|row| map.tile_at(x, hero.y + row * TILE) !in ["#", "^"]);
        if is_open && abs(x - hero.x) < abs(goal - hero.x) {
            goal = x;
        }
    }
    let below = #{ x: hero.x, y: hero.y + 90, w: 40, h: 160 };
    let has_target = map.tile_at(hero.x, hero.y + 50) == "c" || this.enemies.some(|enemy| overlaps(enemy, below));
    let is_stuck = this.is_grounded && abs(hero.vx) < 0.5;
    #{ left: goal < hero.x - 5, right: goal > hero.x + 5, a: (has_target || is_stuck) && ticks() % 4 > 0 }
}
