//! The subjects of `../src/bin/crowds.rs`, for the first release's crates. `make bench-peers` builds it among them.
//! Its arguments are `crowd` or `game`, and a number of threads. It answers each line of input with one sample.

use quintet_content::Trial;
use quintet_core::geometry::Track;
use quintet_core::{Input, Rect, Rng, Start, Vec2, vec2};
use quintet_petbuilder::crowd::Crowd;
use quintet_petbuilder::{Bullet, Enemy, Gun, Petbuilder};
use std::time::{Duration, Instant};

type Subject = Box<dyn FnMut() -> Duration + Send>;

const WARM_UP_TICKS: u32 = 60;
const TICKS_PER_SAMPLE: u32 = 5;

fn crowd() -> Subject {
    let steering = Trial::<Petbuilder>::new(&[]).content.crowd.steering;
    let mut crowd = Crowd::new(1.0, Rect::around(Vec2::ZERO, Vec2::splat(4000.0)));
    for index in 0..100_000 {
        let angle = (f64::from(index) * 2.399_963_229_728_653 % std::f64::consts::TAU) as f32;
        let distance = (4.0 * (index as f32 + 0.5) / std::f32::consts::PI).sqrt();
        crowd.add(Vec2::from_angle(angle) * distance, Enemy { speed: 10.0, ..Enemy::default() });
    }
    Box::new(move || {
        let start = Instant::now();
        crowd.advance();
        crowd.steer(Vec2::ZERO, steering);
        start.elapsed()
    })
}

fn game() -> Subject {
    let mut run = Trial::<Petbuilder>::new(&[
        "swarm.first=100000",
        "swarm.most=100000",
        "swarm.rate=100000",
        "swarm.health=1000000",
        "crowd.radii=[1.0, 2.6, 4.6]",
    ]);
    let mut rng = Rng::new(1);
    run.restart(&Start { mode: "swarm".into(), ..Start::default() });
    Box::new(move || {
        run.game.bullets.clear();
        for _ in 0..4000 {
            let place = Track::at(vec2(rng.unit(), rng.unit()) * run.game.arena);
            let velocity = rng.direction() * 40.0;
            let gun = Gun::Homing;
            run.game.bullets.push(Bullet { place, velocity, damage: 1.4, knockback: 0.1, gun, ticks_left: 180 });
        }
        let start = Instant::now();
        run.step(Input::default());
        start.elapsed()
    })
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mut tick = if arguments[1] == "game" { game() } else { crowd() };
    let threads = arguments[2].parse().expect("a number of threads");
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
    let mut mean_of = |ticks: u32| pool.install(|| (0..ticks).map(|_| tick()).sum::<Duration>() / ticks);
    mean_of(WARM_UP_TICKS);
    for _ in std::io::stdin().lines() {
        println!("{}", mean_of(TICKS_PER_SAMPLE).as_secs_f64() * 1000.0);
    }
}
