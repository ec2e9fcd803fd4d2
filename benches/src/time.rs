//! How fast each game simulates, and what resuming, seeking and history cost in a long run.

use quintet_benches::{FRAME, check_target, time};
use quintet_content::{Problems, Request};
use quintet_core::replay::Replay;
use quintet_core::sync::random_inputs;
use quintet_core::{Input, Outcome, Rng, Start, TICK_RATE};
use quintet_runtime::{Session, reopen};
use std::time::Duration;

pub const MINUTE: u32 = 60 * TICK_RATE;
/// Petbuilder's swarm mode, which is measured like a game of its own.
pub const SWARM: &str = "swarm";
pub const SUBJECTS: [&str; 6] = ["notlink", "invaders", "petbuilder", "knight", "snake", SWARM];

const RUN_TICKS: u32 = 30 * MINUTE;
const SEEKS: usize = 50;
const BYTES_PER_MIB: f64 = 1024.0 * 1024.0;

/// Starts a run of a subject, with some tuning values overridden.
fn start_run(subject: &str, overrides: &[&str]) -> Box<dyn Session> {
    let id = if subject == SWARM { "petbuilder" } else { subject };
    let mode = if subject == SWARM { SWARM } else { "" };
    let cartridge = quintet::cartridges().into_iter().find(|game| game.info.id == id).expect("it is a game");
    let request = Request { set: overrides.iter().map(ToString::to_string).collect(), ..Request::default() };
    let loaded = cartridge.load(&request, &mut Problems::default()).expect("it loads");
    loaded.start(&Start { mode: mode.into(), ..Start::default() })
}

/// Lets the bot play a subject with its built-in tuning.
fn bot_run(subject: &str, max_ticks: u32) -> Box<dyn Session> {
    let mut run = start_run(subject, &[]);
    while run.ticks() < max_ticks && run.outcome() == Outcome::Playing {
        let input = run.ask_bot();
        run.step(input);
    }
    run
}

/// The tuning overrides that keep a long run from ending.
fn endless_tuning(subject: &str) -> Vec<&'static str> {
    let immortal = ["player.health=1000000", "player.sanity=1000000", "pet.hunger=0", "player.most_contact=0"];
    match subject {
        "notlink" | "knight" | "snake" => Vec::new(),
        "invaders" => vec![
            "formation.drop=0",
            "formation.level_factor=1",
            "formation.shot_speed=5000",
            "game.lives=99",
            "formation.shot_ticks=3600",
        ],
        SWARM => immortal.to_vec(),
        _ => immortal.into_iter().chain(["waves.last=1000", "waves.most=1500"]).collect(),
    }
}

/// A run that lasts exactly `ticks` ticks. It calls `after_tick` after each of them.
///
/// A bot would finish its game too soon. So it stops before the end, and input that neither wins nor loses follows.
pub fn long_run(subject: &str, ticks: u32, mut after_tick: impl FnMut(&mut dyn Session)) -> Box<dyn Session> {
    let bot_ticks = match subject {
        "notlink" | "knight" => 7 * MINUTE,
        "snake" => 0,
        _ => ticks,
    };
    let mut run = start_run(subject, &endless_tuning(subject));
    let mut random = random_inputs(run.info(), 1);
    while run.ticks() < ticks {
        let input = if run.ticks() < bot_ticks {
            run.ask_bot()
        } else if subject == "snake" {
            (quintet_snake::LEFT | quintet_snake::SLOWER).into()
        } else {
            // Skipping would reach the ending.
            let input = random.next().unwrap_or_default();
            Input { buttons: input.buttons.without(run.info().assists), ..input }
        };
        run.step(input);
        after_tick(&mut *run);
    }
    assert_eq!(run.outcome(), Outcome::Playing, "{subject}");
    run
}

/// A run that was reopened from its file.
struct Resumed {
    run: Box<dyn Session>,
    /// The time that reopening it took.
    milliseconds: f64,
}

/// Reopens a run from its file, as Continue does.
fn resume(run: &dyn Session, snapshot: Option<&[u8]>) -> Resumed {
    let bytes = run.replay().encode();
    let mut reopened = None;
    let milliseconds = time(|| {
        let replay = Replay::decode(&bytes).expect("it reads back");
        let mut session =
            reopen(replay, &quintet::cartridges(), &Request::default(), &mut Default::default()).expect("it opens");
        if let Some(snapshot) = snapshot {
            session.restore(snapshot).expect("it is this run's");
        }
        session.seek(u32::MAX, Duration::MAX).expect("it matches");
        reopened = Some(session);
    });
    Resumed { run: reopened.expect("it was made"), milliseconds }
}

/// The milliseconds of the slowest of some seeks. Each goes to a random one of the last `recent_ticks` ticks.
fn slowest_seek(run: &mut dyn Session, recent_ticks: u32) -> f64 {
    let end = run.ticks();
    let mut rng = Rng::new(1);
    let mut slowest: f64 = 0.0;
    for _ in 0..SEEKS {
        let target = end - rng.below(recent_ticks);
        slowest = slowest.max(time(|| _ = run.seek(target, Duration::MAX)));
    }
    slowest
}

/// Returns whether a subject meets all of its targets.
fn measure(subject: &str) -> bool {
    let is_swarm = subject == SWARM;
    let played = bot_run(subject, RUN_TICKS);
    println!("{subject}: the bot's run lasts {} s", played.ticks() / TICK_RATE);
    let speed = f64::from(played.ticks()) * FRAME / resume(&*played, None).milliseconds;
    let min_speed = if is_swarm { 1.0 } else { 500.0 };
    let mut targets_met = check_target("  times real time", speed, min_speed..);

    let long = if is_swarm { played } else { long_run(subject, RUN_TICKS, |_| {}) };
    let mut snapshot = Vec::new();
    let snapshot_frames = time(|| snapshot = long.snapshot()) / FRAME;
    targets_met &= check_target("  frames to make a snapshot", snapshot_frames, ..1.0);
    let Resumed { mut run, milliseconds } = resume(&*long, Some(&snapshot));
    drop(long);
    targets_met &= check_target("  seconds to continue", milliseconds / 1000.0, ..0.3);

    let history_seconds = time(|| _ = run.rebuild_history(Duration::MAX)) / 1000.0;
    let max_seconds = if is_swarm { f64::INFINITY } else { 5.0 };
    targets_met &= check_target("  seconds to rebuild its history", history_seconds, ..max_seconds);

    let recent_ticks = if is_swarm { MINUTE } else { run.ticks() };
    let seek_frames = slowest_seek(&mut *run, recent_ticks) / FRAME;
    targets_met &= check_target(&format!("  frames for the slowest of {SEEKS} seeks"), seek_frames, ..6.0);
    targets_met &= check_target("  MiB of history", run.history_bytes() as f64 / BYTES_PER_MIB, ..96.0);
    targets_met
}

pub fn run() -> bool {
    let mut targets_met = true;
    for subject in SUBJECTS {
        targets_met &= measure(subject);
    }
    targets_met
}
