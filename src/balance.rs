//! `balance`: plays a game with the human-like bot over many seeds, and prints how that went.

use crate::args::{BalanceArgs, require_language};
use crate::seats::{BOT_TICKS, step_all};
use anyhow::{Result, ensure};
use quintet_core::{Outcome, Start, TICK_RATE};
use quintet_runtime::Session;
use std::io::Write;

/// How often the bot died in one place from one cause.
struct Deaths {
    place: String,
    cause: String,
    count: u32,
}

pub fn run(args: &BalanceArgs) -> Result<()> {
    ensure!(args.game.record.is_none(), "balance plays many runs: record one with run --bot --human --seed N");
    let (loaded, _) = crate::unpack::Unpacker::temporary().load(&args.game)?;
    let mode = args.game.mode();
    let seats = args.game.seats().unwrap_or(1);
    require_language(&*loaded);
    args.game.require_seats(&*loaded, seats);
    let mut out = std::io::stdout().lock();
    let mut deaths = Vec::new();
    let mut wins = 0;
    let mut minutes = Vec::new();

    writeln!(out, "{:>6}  {:<10}  {:>7}  {:>6}  {:>9}  reached", "seed", "outcome", "minutes", "deaths", "score")?;
    for offset in 0..args.seeds {
        let seed = args.game.seed.unwrap_or(0).wrapping_add(offset.into());
        let mut session = loaded.clone().start(&Start { seed, mode: mode.clone(), seats, ..Start::default() });
        let died = play(&mut *session, args.ticks.unwrap_or(BOT_TICKS), &mut deaths);
        let outcome = match session.outcome() {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Playing => "unfinished",
        };
        if session.outcome() == Outcome::Won {
            wins += 1;
        }
        let length = f64::from(session.ticks()) / f64::from(60 * TICK_RATE);
        minutes.push(length);
        let score = session.status().score;
        writeln!(out, "{seed:>6}  {outcome:<10}  {length:>7.1}  {died:>6}  {score:>9}  {}", place(&*session))?;
    }

    minutes.sort_by(f64::total_cmp);
    let median = (minutes[minutes.len() / 2] + minutes[(minutes.len() - 1) / 2]) / 2.0;
    writeln!(out, "\nWon {wins} of {}. The median run took {median:.1} minutes.", args.seeds)?;
    deaths.sort_by_key(|row| std::cmp::Reverse(row.count));
    writeln!(out, "\n{:>6}  {:<28}  cause", "deaths", "place")?;
    for Deaths { place, cause, count } in deaths {
        writeln!(out, "{count:>6}  {place:<28}  {cause}")?;
    }
    Ok(())
}

fn place(session: &dyn Session) -> String {
    session.loaded().sheet().translate(&session.status().stage)
}

/// Plays one run, adds its deaths to the table, and returns how many they were.
fn play(session: &mut dyn Session, most_ticks: u32, deaths: &mut Vec<Deaths>) -> u32 {
    session.use_human_bot();
    let mut died = 0;
    while session.ticks() < most_ticks && session.outcome() == Outcome::Playing {
        // A death may move the player at once, so the place is noted before the tick.
        let stage = session.status().stage;
        step_all(session, |session, seat| session.ask_seat_bot(seat));
        let Some(cause) = session.cause_of_death() else { continue };
        let place = session.loaded().sheet().translate(&stage);
        died += 1;
        match deaths.iter_mut().find(|row| row.place == place && row.cause == cause) {
            Some(row) => row.count += 1,
            None => deaths.push(Deaths { place, cause, count: 1 }),
        }
    }
    died
}

#[test]
fn a_bot_plays_each_seat() {
    let invaders = quintet::cartridges().into_iter().find(|cartridge| cartridge.info.id == "invaders").unwrap();
    let loaded = invaders.load(&Default::default(), &mut Default::default()).unwrap();
    let mut session = loaded.start(&Start { seats: 2, ..Start::default() });
    play(&mut *session, 600, &mut Vec::new());
    for seat in 0..2 {
        let mut inputs = (0..session.ticks()).map_while(|tick| session.replay().inputs(tick));
        assert!(inputs.any(|inputs| inputs[seat] != quintet_core::Input::default()), "seat {seat} pressed nothing");
    }
}
