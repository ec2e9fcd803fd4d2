//! `run --online`: plays one seat of a room, as fast as the other players allow.

use crate::args::RunArgs;
use crate::seats::Players;
use anyhow::{Result, anyhow, bail};
use quintet_content::{Files, Problems, Request, words};
use quintet_core::{Message, Start, message};
use quintet_net::{Content, Offer, Profile, Room, RoomAddress, Stop};
use quintet_runtime::store::Store;
use quintet_runtime::{LoadedGame, Session};
use std::io::IsTerminal;
use std::rc::Rc;
use std::time::Duration;

/// How long to sleep when there is nothing to do but wait for the network.
const IDLE_TIME: Duration = Duration::from_millis(1);

fn translate(message: &Message) -> String {
    words::load(&Files::shared(), &mut Problems::default()).translate(message)
}

/// Sends what is due, waits a moment, and reads what has come.
fn exchange(room: &mut Room) {
    room.send();
    std::thread::sleep(IDLE_TIME);
    room.receive();
}

/// Joins a room, or opens it, and waits until its run has begun.
pub fn join(
    args: &RunArgs,
    address: &RoomAddress,
    loaded: Rc<dyn LoadedGame>,
    request: &Request,
    start: Start,
) -> Result<(Box<dyn Session>, Room)> {
    let content = Content::of_host(&args.game.game, loaded, request);
    let content = content.map_err(|reason| anyhow!(translate(&Stop::BadContent(reason).message())))?;
    let offer = Offer { content, start, starts_when_full: true };
    // It stores nothing, so it cannot prove which seat was its own. It takes one that has been left.
    let profile = Profile { takes_any_seat: true, ..Profile::default() };
    let mut room = Room::join(address.clone(), quintet::cartridges(), profile, Some(offer));
    let mut has_told = false;
    loop {
        exchange(&mut room);
        if let Some(table) = room.table().filter(|_| !has_told) {
            let wanted = args.game.game.info.id;
            if table.game != wanted {
                eprintln!("quintet: this room plays {}, and not {wanted}", table.game.escape_debug());
            }
            if std::io::stderr().is_terminal() {
                eprintln!("quintet: waiting in the room {} for {} players", address.code, table.seats.len());
            }
            has_told = true;
        }
        if let Some(session) = room.take_new_run() {
            return Ok((session, room));
        }
        if let Some(stop) = room.stop() {
            bail!(translate(&stop.message()));
        }
    }
}

/// Plays until one more tick is confirmed. With several scripts, the one for the seat is used.
pub fn play_tick(room: &mut Room, session: &mut dyn Session, players: &Players, scripts: usize) -> Result<()> {
    let own_input =
        |session: &mut dyn Session, seat, tick| players.input(session, seat, if scripts > 1 { seat } else { 0 }, tick);
    while !room.confirm(session) {
        if let Some(stop) = room.stop().cloned() {
            return Err(stop_error(room, session, &stop));
        }
        if room.take_new_run().is_some() {
            bail!("the host began another run before this one had ended");
        }
        if room.advance(session, own_input).is_some() {
            room.send();
        } else {
            exchange(room);
        }
    }
    // A lone player never waits, and must still hear who comes.
    if session.ticks().is_multiple_of(quintet_core::TICK_RATE) {
        room.receive();
        room.send();
    }
    Ok(())
}

/// The error that says why play stopped. After a mismatch, this first collects the evidence and saves it.
fn stop_error(room: &mut Room, session: &mut dyn Session, stop: &Stop) -> anyhow::Error {
    let reason = translate(&stop.message());
    if !matches!(stop, Stop::Mismatch(_)) {
        return anyhow!(reason);
    }
    let evidence = loop {
        if let Some(evidence) = room.collect_evidence(session) {
            break evidence;
        }
        exchange(room);
    };
    let folder = evidence.save(&mut Store::for_user());
    anyhow!("{reason} {}", translate(&message!("online-evidence", path = folder.display().to_string())))
}
