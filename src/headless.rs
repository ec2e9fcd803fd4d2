//! `run` and `replay --verify`: play with no window or sound, and touch no stored data.

use crate::args::{RunArgs, refuse_usage, require_language};
use crate::online;
use crate::seats::{Players, step_all};
use crate::unpack::Unpacker;
use anyhow::{Context, Result, bail};
use quintet_core::{Outcome, Start};
use quintet_runtime::store::{Store, write_atomically};
use quintet_runtime::{Director, Session, guarded};
use quintet_shell::clip::Camera;
use std::io::{BufWriter, Write};
use std::path::Path;

pub fn run(args: &RunArgs) -> Result<()> {
    let usual_seats = if args.online.is_some() { 2 } else { 1 };
    let seats = args.game.seats().unwrap_or(usual_seats);
    if args.input.len() > seats.into() {
        refuse_usage(format!("there are {} input scripts, and --players is {seats}", args.input.len()));
    }
    let start = Start { seed: args.game.seed.unwrap_or(0), mode: args.game.mode(), seats, ..Start::default() };
    if args.online.is_some() {
        args.game.require_online();
    }
    let mut unpacker = Unpacker::temporary();
    let (loaded, request) = unpacker.load(&args.game)?;
    require_language(&*loaded);
    args.game.require_seats(&*loaded, seats);
    // A faulty script is refused before anybody waits for it.
    let mut players = Players::new(args, &*loaded)?;
    let (mut session, mut room) = match &args.online {
        Some(address) => {
            let (session, room) = online::join(args, address, loaded, &request, start)?;
            (session, Some(room))
        }
        None => (loaded.start(&start), None),
    };
    if room.is_some() {
        // The host's content counts, and may have other things to buy.
        players = Players::new(args, &*session.loaded())?;
    }
    if args.human {
        session.use_human_bot();
    }
    if args.shot.is_some() {
        session.show();
    }

    let mut out = BufWriter::new(std::io::stdout().lock());
    // After a panic, this saves the replay that reaches it.
    let played = guarded(
        &mut *session,
        |session| Some((session, Store::for_user())),
        |session| {
            while session.ticks() < players.last_tick && session.outcome() == Outcome::Playing {
                stop_at_script_error(session, &unpacker)?;
                if args.trace && session.ticks() > 0 {
                    writeln!(out, "{}", session.report())?;
                }
                match &mut room {
                    Some(room) => online::play_tick(room, session, &players, args.input.len())?,
                    None => play_tick(session, &players),
                }
            }
            stop_at_script_error(session, &unpacker)
        },
    );
    if let Some(room) = room {
        room.leave();
        // The picture must be of the confirmed state too.
        session.predict(&[]);
    }
    // A run that was cut off has no report, but its replay is still written.
    if played.is_ok() {
        writeln!(out, "{}", session.report())?;
    }
    out.flush()?;
    if let Some(path) = &args.game.record {
        write_atomically(path, &session.replay().encode())?;
    }
    played?;
    if let Some(path) = &args.shot {
        save_frame(&*session, path)?;
    }
    Ok(())
}

fn stop_at_script_error(session: &dyn Session, unpacker: &Unpacker) -> Result<()> {
    let Some(mut problem) = session.script_error() else { return Ok(()) };
    problem.file = unpacker.known_name(&problem.file);
    eprintln!("{problem}");
    bail!("the script stopped at tick {}", session.ticks())
}

fn play_tick(session: &mut dyn Session, players: &Players) {
    let tick = session.ticks();
    step_all(session, |session, seat| players.input(session, seat, seat, tick));
}

/// Reports the run as far as it matched.
pub fn verify(session: &mut dyn Session, shot: Option<&Path>) -> Result<()> {
    if shot.is_some() {
        session.show();
    }
    let played = play_to_end(session);
    writeln!(std::io::stdout(), "{}", session.report())?;
    if let Some(path) = shot {
        save_frame(session, path)?;
    }
    played
}

fn play_to_end(session: &mut dyn Session) -> Result<()> {
    while session.play_next_tick()? {}
    Ok(())
}

fn save_frame(session: &dyn Session, path: &Path) -> Result<()> {
    let png = Camera::new(session, session.info().size.x as u32)?.shoot(session, &Director::default()).png();
    write_atomically(path, &png.context("the frame could not be read back")?)
}
