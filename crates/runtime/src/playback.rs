//! Opens a replay as a session.

use crate::{Cartridge, Session};
use anyhow::{Context, Result, anyhow, ensure};
use quintet_content::{File, Problems, Request};
use quintet_core::replay::{self, Replay};
use std::path::Path;

/// Reads a replay file.
///
/// # Errors
/// Says why it cannot be read.
pub fn read_replay(path: &Path) -> Result<Replay> {
    let file = read(path)?;
    Replay::decode(file.bytes.as_ref()).with_context(|| file.name)
}

/// Reads a replay file as far as it is undamaged.
///
/// # Errors
/// Says why none of it can be read.
pub fn salvage_replay(path: &Path) -> Result<Replay> {
    let file = read(path)?;
    let (replay, _damage) = Replay::salvage(file.bytes.as_ref()).with_context(|| file.name)?;
    Ok(replay)
}

fn read(path: &Path) -> Result<File> {
    File::read(path, replay::MAX_BYTES).map_err(|error| anyhow!("{} {error}", path.display()))
}

/// A session at the start of a replay, on the replay's own rules and with the art and sound of `media`. What is wrong
/// with those is added to `problems`.
///
/// # Errors
/// If there is no such game, or the rules cannot be read.
pub fn reopen<'a>(
    replay: Replay,
    cartridges: impl IntoIterator<Item = &'a Cartridge>,
    media: &Request,
    problems: &mut Problems,
) -> Result<Box<dyn Session>> {
    let header = &replay.header;
    let cartridge = cartridges.into_iter().find(|cartridge| cartridge.info.id == header.game);
    let cartridge = cartridge.with_context(|| format!("this Quintet has no game called {:?}", header.game))?;
    let info = cartridge.info;
    let seats = header.start.seats;
    ensure!(
        seats <= info.max_seats(),
        "the replay has {seats} players, and this {} takes {}",
        info.title,
        info.max_seats()
    );
    let loaded = cartridge.load_recorded(&header.files, media, problems);
    let loaded = loaded
        .with_context(|| format!("the replay's rules cannot be read; is it from a newer release?\n{problems}"))?;
    Ok(loaded.open(replay))
}
