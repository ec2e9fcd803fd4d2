// A cart is three functions. `this` is the state: all that the game remembers.
// Save this file while the game runs, and it goes on with your change.

const TITLE = "Star Catcher";
const ABOUT = "Catch all the stars that you can in thirty seconds.";

const SPEED = 5.0;

// Runs once, before the first tick.
fn start() {
    this.score = 0;
    this.ticks_left = 30 * 60;
    this.star = new_star();
    this.players = [];
    for seat in 0..seats() {
        this.players.push(#{ x: 380.0 + 70.0 * seat, y: 270.0, r: 18.0 });
    }
    music("play");
}

fn new_star() {
    #{ x: random(40, WIDTH - 40), y: random(80, HEIGHT - 40), r: 16.0 }
}

// Runs 60 times a second. `inputs` has the buttons of each player.
fn step(inputs) {
    for (input, seat) in inputs {
        let player = this.players[seat];
        player.x = clamp(player.x + input.x * SPEED, 20, WIDTH - 20);
        player.y = clamp(player.y + input.y * SPEED, 20, HEIGHT - 20);
        this.players[seat] = player;

        if overlaps(player, this.star) {
            this.score += 10;
            sound("coin");
            burst(this.star.x, this.star.y, "yellow");
            this.star = new_star();
        }
    }

    this.ticks_left -= 1;
    if this.ticks_left == 0 {
        win("Time is up!");
    }
}

// Shows the state. It cannot change it.
fn draw() {
    background("navy");
    sprite("star", this.star.x, this.star.y, #{ angle: sin(ticks() / 12.0) * 0.3 });
    for (player, seat) in this.players {
        sprite("hero", player.x, player.y, #{ color: seat_color(seat), frame: ticks() / 15 });
    }

    hud();
    text(`Score ${this.score}`, 20, 30);
    text(this.ticks_left / 60, WIDTH - 20, 30, #{ align: "right" });
}
