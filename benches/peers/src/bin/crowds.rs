//! Petbuilder's crowd beside the first release's, a test of all pairs, rapier2d and dodgy_2d.
//! `docs/performance.md` gives the method. Its argument is the program that `first-release/crowds.rs` makes.

use quintet_benches::{FRAME, check_target, medians, time};
use quintet_content::Trial;
use quintet_core::geometry::Track;
use quintet_core::{Input, Rect, Rng, Start, TICK, Vec2, vec2};
use quintet_petbuilder::crowd::{Crowd, Overlap, Steering};
use quintet_petbuilder::{Bullet, Enemy, Petbuilder};
use rapier2d::prelude::*;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};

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
    let mut crowd = Crowd::new(1.0, Rect::around(Vec2::ZERO, Vec2::splat(4000.0)));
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

/// Agents that avoid each other by ORCA. It leaves finding neighbours to its caller, so only the avoidance is timed.
fn dodgy(count: usize) -> impl FnMut() -> f64 {
    /// Agents that are further apart than this cannot meet within the horizon.
    const SIGHT: f32 = 4.0;
    let options =
        dodgy_2d::AvoidanceOptions { obstacle_margin: 0.0, time_horizon: 1.0 / SPEED, obstacle_time_horizon: 1.0 };
    let agent = |at: Vec2| dodgy_2d::Agent {
        position: at.to_array().into(),
        velocity: dodgy_2d::Vec2::ZERO,
        radius: 1.0,
        avoidance_responsibility: 1.0,
    };
    let mut agents: Vec<_> = disc(count).map(agent).collect();
    let mut tick = move || {
        let cell = |agent: &dodgy_2d::Agent| (agent.position / SIGHT).floor().as_ivec2().to_array();
        let mut grid: BTreeMap<[i32; 2], Vec<&dodgy_2d::Agent>> = BTreeMap::new();
        for agent in &agents {
            grid.entry(cell(agent)).or_default().push(agent);
        }
        let neighbours_of = |agent: &dodgy_2d::Agent| {
            let [x, y] = cell(agent);
            let cells = (x - 1..=x + 1).flat_map(|x| grid.range([x, y - 1]..=[x, y + 1]));
            let others = cells.flat_map(|(_, others)| others).filter(|other| !std::ptr::eq(**other, agent));
            others
                .filter(|other| other.position.distance(agent.position) < SIGHT)
                .map(|other| Cow::Borrowed(*other))
                .collect()
        };
        let neighbours: Vec<Vec<_>> = agents.iter().map(neighbours_of).collect();
        let mut velocities = Vec::with_capacity(count);
        let milliseconds = time(|| {
            for (agent, neighbours) in agents.iter().zip(&neighbours) {
                let wanted = -agent.position.normalize_or_zero() * SPEED;
                velocities.push(agent.compute_avoiding_velocity(neighbours, &[], wanted, SPEED, TICK, &options));
            }
        });
        for (agent, velocity) in agents.iter_mut().zip(velocities) {
            agent.velocity = velocity;
            agent.position += velocity * TICK;
        }
        milliseconds
    };
    for _ in 0..WARM_UP_TICKS {
        tick();
    }
    tick
}

/// One of the first release's subjects, in a process of its own that answers each line with a sample.
fn first_release(subject: &str, threads: usize) -> impl FnMut() -> f64 + use<> {
    let mut command = Command::new(std::env::args_os().nth(1).expect("the first release's benchmark is named"));
    command.args([subject, &threads.to_string()]).stdin(Stdio::piped()).stdout(Stdio::piped());
    #[expect(clippy::zombie_processes, reason = "it ends when its input is closed")]
    let mut process = command.spawn().expect("the first release's benchmark starts");
    let mut requests = process.stdin.take().expect("it has an input");
    let mut answers = BufReader::new(process.stdout.take().expect("it has an output")).lines().map_while(Result::ok);
    move || {
        writeln!(requests).expect("it is still running");
        answers.next().and_then(|line| line.parse().ok()).expect("it answers with a number")
    }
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

/// Compares the crowd with the other ways to move circles. Returns its milliseconds, and rapier2d's.
fn compare_with_peers(count: usize, steering: Steering) -> [f64; 2] {
    let [crowd_ms, all_pairs_ms, rapier_ms, dodgy_ms] = medians(
        ROUNDS,
        [
            &mut on_threads(1, crowd_alone(count, steering)),
            &mut all_pairs(count),
            &mut rapier(count, steering),
            &mut dodgy(count),
        ],
    );
    println!(
        "{count} circles, ms a tick on one thread: {crowd_ms:.3}, all pairs {all_pairs_ms:.1}, \
         rapier2d {rapier_ms:.1}, dodgy_2d {dodgy_ms:.1}"
    );
    [crowd_ms, rapier_ms]
}

fn main() -> ExitCode {
    let steering = Trial::<Petbuilder>::new(&[]).content.crowd.steering;
    let [one, two, old_one, old_two, game, old_game, million, million_on_two] = medians(
        ROUNDS,
        [
            &mut on_threads(1, crowd_alone(100_000, steering)),
            &mut on_threads(2, crowd_alone(100_000, steering)),
            &mut first_release("crowd", 1),
            &mut first_release("crowd", 2),
            &mut on_threads(2, whole_game()),
            &mut first_release("game", 2),
            &mut on_threads(1, crowd_alone(1_000_000, steering)),
            &mut on_threads(2, crowd_alone(1_000_000, steering)),
        ],
    );
    println!("100,000 circles, ms a tick: {one:.2} on one thread and {two:.2} on two");
    println!("  in the first release: {old_one:.2} and {old_two:.2}");
    println!(
        "The game with 100,000 enemies and 4,000 homing bullets: {game:.2}, and {old_game:.2} in the first release"
    );
    println!(
        "A million circles: {million:.1} and {million_on_two:.1}, so {:.0} fit a frame",
        1e6 * FRAME / million_on_two
    );
    let mut targets_met = check_target("the crowd against the first release's", one / old_one, ..=2.0 / 3.0);
    targets_met &= check_target("the same on two threads", two / old_two, ..=2.0 / 3.0);
    targets_met &= check_target("the game against the first release's", game / old_game, ..=0.5);
    targets_met &= check_target("one thread against two", one / two, 1.8..);
    targets_met &= check_target("a million against 100,000", million / one, ..=11.0);

    compare_with_peers(1000, steering);
    compare_with_peers(10_000, steering);
    let [crowd, rapier] = compare_with_peers(100_000, steering);
    targets_met &= check_target("rapier2d against the crowd", rapier / crowd, 120.0..);
    targets_met &= check_target("rapier2d against the game", rapier / game, 40.0..);
    if targets_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
