//! How fast each game simulates, and what resuming, seeking and history cost in a long run.

use quintet_benches::{FRAME, judge, time};
use quintet_content::{Problems, Request};
use quintet_core::replay::Replay;
use quintet_core::sync::random_inputs;
use quintet_core::{Outcome, Rng, Start, TICK_RATE};
use quintet_shell::{Session, reopen};
use std::time::Duration;

pub const MINUTE: u32 = 60 * TICK_RATE;

/// A game or `swarm`, with some of its tuning changed.
fn begun(subject: &str, set: &[&str]) -> Box<dyn Session> {
    let (id, mode) = if subject == "swarm" { ("petbuilder", subject) } else { (subject, "") };
    let cartridge = quintet::cartridges().into_iter().find(|it| it.info.id == id).expect("it is a game");
    let request = Request { set: set.iter().map(ToString::to_string).collect(), ..Request::default() };
    let loaded = cartridge.load(&request, &mut Problems::default()).expect("it loads");
    loaded.start(&Start { mode: mode.into(), ..Start::default() })
}

/// The same as it ships, played by its bot for at most some ticks.
fn played(subject: &str, ticks: u32) -> Box<dyn Session> {
    let mut run = begun(subject, &[]);
    while run.ticks() < ticks && run.outcome() == Outcome::Playing {
        let input = run.ask_bot();
        run.step(input);
    }
    run
}

/// A run that lasts some ticks, which no bot's does by itself. It is the bot's until near its end, and then goes on
/// in a way that neither wins nor loses. `watch` sees it after each tick.
pub fn long_run(subject: &str, ticks: u32, mut watch: impl FnMut(&mut dyn Session)) -> Box<dyn Session> {
    let undying = ["player.health=1000000", "player.sanity=1000000", "pet.hunger=0", "player.most_contact=0"];
    let (set, bots_share): (&[&str], _) = match subject {
        "notlink" | "knight" => (&[], 7 * MINUTE),
        "invaders" => (
            &[
                "formation.drop=0",
                "formation.level_factor=1",
                "formation.shot_speed=5000",
                "game.lives=99",
                "formation.shot_ticks=3600",
            ],
            ticks,
        ),
        "snake" => (&[], 0),
        "swarm" => (&undying, ticks),
        _ => (&[&undying[..], &["waves.last=1000", "waves.most=1500"]].concat(), ticks),
    };
    let mut run = begun(subject, set);
    let mut random = random_inputs(run.info(), 1);
    while run.ticks() < ticks {
        let input = match subject {
            _ if run.ticks() < bots_share => run.ask_bot(),
            "snake" => (quintet_snake::LEFT | quintet_snake::SLOWER).into(),
            _ => random.next().unwrap_or_default(),
        };
        run.step(input);
        watch(&mut *run);
    }
    assert_eq!(run.outcome(), Outcome::Playing, "{subject}");
    run
}

/// What Continue does with a run's file, and the milliseconds that it takes.
fn resumed(run: &dyn Session) -> (Box<dyn Session>, f64) {
    let (bytes, mut again) = (run.replay().encode(), None);
    let taken = time(|| {
        let replay = Replay::decode(&bytes).expect("it reads back");
        let session = again.insert(
            reopen(replay, &quintet::cartridges(), &Request::default(), &mut Default::default()).expect("it opens"),
        );
        session.seek(u32::MAX, Duration::MAX).expect("it matches");
    });
    (again.expect("it was made"), taken)
}

pub fn run() -> bool {
    let mut met = true;
    for subject in ["notlink", "invaders", "petbuilder", "knight", "snake", "swarm"] {
        let (is_swarm, whole) = (subject == "swarm", played(subject, 30 * MINUTE));
        println!("{subject}: the bot's run lasts {} s", whole.ticks() / TICK_RATE);
        let speed = f64::from(whole.ticks()) * FRAME / resumed(&*whole).1;
        met &= judge("  times real time", speed, if is_swarm { 1.0.. } else { 500.0.. });
        let (mut long, taken) = resumed(&*if is_swarm { whole } else { long_run(subject, 30 * MINUTE, |_| {}) });
        met &= judge("  seconds to resume", taken / 1000.0, ..if is_swarm { f64::INFINITY } else { 5.0 });
        let (end, mut rng) = (long.ticks(), Rng::new(1));
        let mut seek = || time(|| _ = long.seek(end - rng.below(if is_swarm { MINUTE } else { end }), Duration::MAX));
        met &=
            judge("  frames for the slowest of 50 seeks", (0..50).map(|_| seek()).fold(0.0, f64::max) / FRAME, ..6.0);
        met &= judge("  MiB of history", long.history_bytes() as f64 / f64::from(1 << 20), ..96.0);
    }
    met
}
