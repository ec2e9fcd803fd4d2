//! Petbuilder's crowd beside a test of all pairs and beside rapier2d. `docs/performance.md` gives the method.

use quintet_benches::{FRAME, check_target, medians, time};
use quintet_content::Trial;
use quintet_core::geometry::Track;
use quintet_core::{Input, Rect, Rng, Start, TICK, Vec2, vec2};
use quintet_petbuilder::crowd::{Crowd, Overlap, Steering};
use quintet_petbuilder::{Bullet, Enemy, Petbuilder};
use rapier2d::prelude::*;
use std::hint::black_box;
use std::process::ExitCode;

const SPEED: f32 = 10.0;
/// The ticks that run before any is timed, so that the crowd is packed.
const WARM_UP_TICKS: usize = 60;
/// A sample is the mean time of this many ticks in a row.
const TICKS_PER_SAMPLE: usize = 5;
/// Each subject gives one sample in each round.
const ROUNDS: usize = 15;
/// Testing all pairs is slow, so only this many members are timed.
const ALL_PAIRS_SAMPLE: usize = 1000;
const BULLETS: usize = 4000;

/// Points that are evenly spread over a disc, on a sunflower spiral.
fn disc(count: usize) -> impl Iterator<Item = Vec2> {
    const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
    const AREA_PER_POINT: f32 = 4.0;

    (0..count).map(|index| {
        let angle = (index as f64 * GOLDEN_ANGLE % std::f64::consts::TAU) as f32;
        let distance = (AREA_PER_POINT * (index as f32 + 0.5) / std::f32::consts::PI).sqrt();
        Vec2::from_angle(angle) * distance
    })
}

fn crowd_alone(count: usize, steering: Steering) -> impl FnMut() -> f64 {
    let mut crowd = Crowd::new(1.0, Rect::around(Vec2::ZERO, Vec2::splat(1000.0)));
    for position in disc(count) {
        crowd.add(position, Enemy { speed: SPEED, ..Enemy::default() });
    }
    let mut tick = move || {
        time(|| {
            crowd.advance();
            crowd.steer(&[Vec2::ZERO], steering);
        })
    };
    for _ in 0..WARM_UP_TICKS {
        tick();
    }
    tick
}

/// Times only the pushes, and only for a sample of the members. The time is then scaled up to the whole crowd.
fn all_pairs(count: usize) -> impl FnMut() -> f64 {
    let positions: Vec<Vec2> = disc(count).collect();
    move || {
        let total_push = |position: &Vec2| {
            positions
                .iter()
                .map(|other| position - other)
                .filter(|offset| offset.length_squared() < 4.0)
                .map(|offset| Overlap::between(offset, 1.0).push.x)
                .sum::<i32>()
        };
        let sample_ms = time(|| {
            for position in &positions[..ALL_PAIRS_SAMPLE] {
                black_box(total_push(position));
            }
        });
        sample_ms * count as f64 / ALL_PAIRS_SAMPLE as f64
    }
}

/// Balls that are steered as the crowd is. Only the engine's step is timed.
fn rapier(count: usize, steering: Steering) -> impl FnMut() -> f64 {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    for position in disc(count) {
        let body = RigidBodyBuilder::dynamic()
            .translation(Vector::new(position.x, position.y))
            .lock_rotations()
            .can_sleep(false);
        world.insert(body, ColliderBuilder::ball(1.0).friction(0.0));
    }
    let mut tick = move || {
        for (_, body) in world.bodies.iter_mut() {
            let wanted_velocity = -body.translation().normalize_or_zero() * SPEED;
            let max_change = Vector::splat(steering.acceleration * TICK);
            let change = ((wanted_velocity - body.linvel()) * 0.5).clamp(-max_change, max_change);
            body.set_linvel(body.linvel() + change, true);
        }
        time(|| world.step())
    };
    for _ in 0..WARM_UP_TICKS {
        tick();
    }
    tick
}

/// Times the whole game. Before each tick it scatters new homing bullets over the arena, which is the worst case for
/// the homing field.
fn whole_game() -> impl FnMut() -> f64 {
    let overrides = [
        "swarm.first=100000",
        "swarm.most=100000",
        "swarm.rate=100000",
        "swarm.health=1000000",
        "crowd.radii=[1.0, 2.6, 4.6]",
    ];
    let mut run = Trial::<Petbuilder>::new(&overrides);
    let mut rng = Rng::new(1);
    let gun = run.content.guns.find("homing").expect("there is a homing gun");
    run.restart(&Start { mode: "swarm".into(), ..Start::default() });
    let mut tick = move || {
        run.game.bullets.clear();
        for _ in 0..BULLETS {
            let position = Track::at(vec2(rng.unit(), rng.unit()) * run.game.arena);
            let velocity = rng.direction() * 40.0;
            run.game.bullets.push(Bullet { position, velocity, damage: 1.4, knockback: 0.1, gun, ticks_left: 180 });
        }
        let milliseconds = time(|| _ = run.step(Input::default()));
        let enemies = run.game.horde.count();
        let cells = run.game.field.computed();
        assert!(enemies > 98_000 && cells > 2500, "the load has fallen to {enemies} enemies and {cells} cells");
        milliseconds
    };
    for _ in 0..WARM_UP_TICKS {
        tick();
    }
    tick
}

fn on_threads(threads: usize, mut tick: impl FnMut() -> f64 + Send) -> impl FnMut() -> f64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
    move || pool.install(|| (0..TICKS_PER_SAMPLE).map(|_| tick()).sum::<f64>() / TICKS_PER_SAMPLE as f64)
}

fn main() -> ExitCode {
    let steering = Trial::<Petbuilder>::new(&[]).content.crowd.steering;
    let mut targets_met = true;
    let mut game = on_threads(2, whole_game());
    for (count, min_speedup) in [(1000, None), (10_000, Some(60.0)), (100_000, Some(120.0))] {
        let [one_thread_ms, two_threads_ms, all_pairs_ms, rapier_ms, game_ms] = medians(
            ROUNDS,
            [
                &mut on_threads(1, crowd_alone(count, steering)),
                &mut on_threads(2, crowd_alone(count, steering)),
                &mut all_pairs(count),
                &mut on_threads(1, rapier(count, steering)),
                &mut game,
            ],
        );
        let speedup = rapier_ms / one_thread_ms;
        println!(
            "{count} circles, ms a tick: one thread {one_thread_ms:.3}, two {two_threads_ms:.3}, \
             all pairs {all_pairs_ms:.1}, rapier2d {rapier_ms:.2} ({speedup:.0} times)"
        );
        if let Some(min_speedup) = min_speedup {
            targets_met &= check_target("  rapier2d against one thread", speedup, min_speedup..);
        }
        if count == 100_000 {
            println!("The game with 100,000 enemies and 4,000 homing bullets: {game_ms:.2} ms a tick on two threads");
            targets_met &= check_target("  rapier2d against the game", rapier_ms / game_ms, 40.0..);
            targets_met &= check_target("  share of a frame", game_ms / FRAME, ..1.0);
        }
    }
    if targets_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
