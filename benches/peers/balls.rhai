// 1,000 balls that bounce off the walls and each other. balls.py has the same rules.

const COUNT = 1000;
const RADIUS = 4.0;
// With false, the script finds the pairs with a grid of its own, as balls.py must.
const USES_COLLISIONS = true;

fn start() {
    this.hits = 0;
    this.balls = [];
    for i in 0..COUNT {
        let x = 12.0 + i % 40 * 24;
        let y = 12.0 + i / 40 * 21;
        this.balls.push(#{ x: x, y: y, vx: (i * 37 % 41 - 20) / 10.0, vy: (i * 53 % 43 - 21) / 10.0, r: RADIUS });
    }
}

fn step(inputs) {
    this.balls.for_each(|| {
        this.x += this.vx;
        this.y += this.vy;
        if this.x < 0 || this.x > WIDTH { this.vx = -this.vx; }
        if this.y < 0 || this.y > HEIGHT { this.vy = -this.vy; }
    });
    let pairs = if USES_COLLISIONS { collisions(this.balls) } else { pairs_by_grid(this.balls) };
    for pair in pairs {
        let a = this.balls[pair[0]];
        let b = this.balls[pair[1]];
        if (b.x - a.x) * (b.vx - a.vx) + (b.y - a.y) * (b.vy - a.vy) < 0 {
            this.balls[pair[0]].vx = b.vx;
            this.balls[pair[0]].vy = b.vy;
            this.balls[pair[1]].vx = a.vx;
            this.balls[pair[1]].vy = a.vy;
            this.hits += 1;
        }
    }
}

// Each cell of 16 by 16 holds the latest ball in it, and each ball the one before it there.
fn pairs_by_grid(balls) {
    let latest = [];
    latest.pad(64 * 38, -1);
    let earlier = [];
    let pairs = [];
    for (ball, i) in balls {
        let cell = to_int(ball.y / 16 + 2) * 64 + to_int(ball.x / 16 + 2);
        for offset in [-65, -64, -63, -1, 0, 1, 63, 64, 65] {
            let j = latest[cell + offset];
            while j >= 0 {
                let dx = balls[j].x - ball.x;
                let dy = balls[j].y - ball.y;
                if dx * dx + dy * dy < 4 * RADIUS * RADIUS {
                    pairs.push([j, i]);
                }
                j = earlier[j];
            }
        }
        earlier.push(latest[cell]);
        latest[cell] = i;
    }
    pairs.sort(|a, b| (a[0] - b[0]) * COUNT + a[1] - b[1]);
    pairs
}

fn draw() {
    background("night");
    for ball in this.balls {
        circle(ball.x, ball.y, RADIUS, "yellow");
    }
}
