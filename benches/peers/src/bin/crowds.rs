//! Petbuilder's crowd beside a test of all pairs and beside rapier2d. `docs/performance.md` gives the method.

use quintet_benches::{FRAME, judge, medians, time};
use quintet_content::Trial;
use quintet_core::geometry::Track;
use quintet_core::{Input, Rect, Rng, Start, TICK, Vec2, vec2};
use quintet_petbuilder::crowd::{Crowd, Press, Steering};
use quintet_petbuilder::{Bullet, Enemy, Gun, Petbuilder};
use rapier2d::prelude::*;
use std::hint::black_box;
use std::process::ExitCode;

const SPEED: f32 = 10.0;
/// Ticks before any is timed, in which the crowd packs itself.
const WARM_UP: usize = 60;
/// A sample is the mean of some ticks in a row. The subjects take turns, for some rounds.
const TICKS: usize = 5;
const ROUNDS: usize = 15;

/// A disc of points with 4 square units each, evenly spread.
fn disc(count: usize) -> impl Iterator<Item = Vec2> {
    (0..count).map(|i| {
        Vec2::from_angle((i as f64 * 2.399_963_229_728_653 % std::f64::consts::TAU) as f32)
            * (4.0 * (i as f32 + 0.5) / std::f32::consts::PI).sqrt()
    })
}

fn ours(count: usize, steering: Steering) -> impl FnMut() -> f64 {
    let mut crowd = Crowd::new(1.0, Rect::around(Vec2::ZERO, Vec2::splat(1000.0)));
    for at in disc(count) {
        crowd.add(at, Enemy { speed: SPEED, ..Enemy::default() });
    }
    let mut tick = move || {
        time(|| {
            crowd.advance();
            crowd.steer(Vec2::ZERO, steering);
        })
    };
    for _ in 0..WARM_UP {
        tick();
    }
    tick
}

/// Only the pushes, and only of 1,000 members: the time is scaled up to the rest.
fn all_pairs(count: usize) -> impl FnMut() -> f64 {
    let places: Vec<Vec2> = disc(count).collect();
    move || {
        let push = |at: &Vec2| {
            places
                .iter()
                .map(|other| at - other)
                .filter(|offset| offset.length_squared() < 4.0)
                .map(|offset| Press::between(offset, 1.0).push.x)
                .sum::<i32>()
        };
        time(|| places[..1000].iter().for_each(|at| _ = black_box(push(at)))) * count as f64 / 1000.0
    }
}

/// Balls that are steered as the crowd is. Only the engine's step is timed.
fn rapier(count: usize, steering: Steering) -> impl FnMut() -> f64 {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    for at in disc(count) {
        let body = RigidBodyBuilder::dynamic().translation(Vector::new(at.x, at.y)).lock_rotations().can_sleep(false);
        world.insert(body, ColliderBuilder::ball(1.0).friction(0.0));
    }
    let mut tick = move || {
        for (_, body) in world.bodies.iter_mut() {
            let effort = (-body.translation().normalize_or_zero() * SPEED - body.linvel()) * 0.5;
            body.set_linvel(
                body.linvel()
                    + effort.clamp(
                        Vector::splat(-steering.acceleration * TICK),
                        Vector::splat(steering.acceleration * TICK),
                    ),
                true,
            );
        }
        time(|| world.step())
    };
    for _ in 0..WARM_UP {
        tick();
    }
    tick
}

/// The whole game. Before each tick, 4,000 homing bullets are strewn over the arena anew, which is the field's worst case.
fn game() -> impl FnMut() -> f64 {
    let set = [
        "swarm.first=100000",
        "swarm.most=100000",
        "swarm.rate=100000",
        "swarm.health=1000000",
        "crowd.radii=[1.0, 2.6, 4.6]",
    ];
    let (mut run, mut rng) = (Trial::<Petbuilder>::new(&set), Rng::new(1));
    run.restart(&Start { mode: "swarm".into(), ..Start::default() });
    let mut tick = move || {
        run.game.bullets.clear();
        for _ in 0..4000 {
            let place = Track::at(vec2(rng.unit(), rng.unit()) * run.game.arena);
            let velocity = rng.direction() * 40.0;
            run.game.bullets.push(Bullet {
                place,
                velocity,
                damage: 1.4,
                knockback: 0.1,
                gun: Gun::Homing,
                ticks_left: 180,
            });
        }
        let taken = time(|| _ = run.step(Input::default()));
        assert!(
            run.game.horde.count() > 98_000 && run.game.field.computed() > 2500,
            "the load has fallen to {} enemies and {} cells",
            run.game.horde.count(),
            run.game.field.computed()
        );
        taken
    };
    for _ in 0..WARM_UP {
        tick();
    }
    tick
}

fn on_threads(threads: usize, mut tick: impl FnMut() -> f64 + Send) -> impl FnMut() -> f64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
    move || pool.install(|| (0..TICKS).map(|_| tick()).sum::<f64>() / TICKS as f64)
}

fn main() -> ExitCode {
    let steering = Trial::<Petbuilder>::new(&[]).content.crowd.steering;
    let mut met = true;
    let mut game = on_threads(2, game());
    for (count, target) in [(1000, None), (10_000, Some(60.0)), (100_000, Some(120.0))] {
        let [one, two, pairs, peer, whole] = medians(
            ROUNDS,
            [
                &mut on_threads(1, ours(count, steering)),
                &mut on_threads(2, ours(count, steering)),
                &mut all_pairs(count),
                &mut on_threads(1, rapier(count, steering)),
                &mut game,
            ],
        );
        println!(
            "{count} circles, ms a tick: one thread {one:.3}, two {two:.3}, all pairs {pairs:.1}, rapier2d {peer:.2} ({:.0} times)",
            peer / one
        );
        met &= target.is_none_or(|target| judge("  rapier2d against one thread", peer / one, target..));
        if count == 100_000 {
            println!("The game with 100,000 enemies and 4,000 homing bullets: {whole:.2} ms a tick on two threads");
            met &= judge("  rapier2d against the game", peer / whole, 40.0..)
                & judge("  share of a frame", whole / FRAME, ..1.0);
        }
    }
    ExitCode::from(u8::from(!met))
}
