//! A clear is a run that wins a level, alone and with no assist. It shows that the level can be won, and sets a time.
//!
//! It is kept as a replay without rules. So it can only be played on the level's own, and cannot bring easier ones.

use crate::store::Store;
use crate::{LoadedGame, Session};
use anyhow::{Context, Result, ensure};
use quintet_content::{MAX_TEXT_BYTES, SEALED, disk};
use quintet_core::journal::ASSISTED;
use quintet_core::replay::{self, Replay};
use quintet_core::{Outcome, Start};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

/// The name of the maker's clear, beside the folder that a shared level is unpacked into.
pub(super) const MAKERS_FILE: &str = "clear.replay";
/// The longest that playing a clear again may take.
const MAX_VERIFYING_TIME: Duration = Duration::from_secs(10);

pub(super) fn without_rules(replay: &Replay) -> Replay {
    let mut replay = replay.clone();
    replay.header.files.clear();
    replay
}

fn is_from_start(replay: &Replay) -> bool {
    let start = &replay.header.start;
    *start == Start { seed: start.seed, ..Start::default() } && replay.edits.is_empty()
}

/// Whether a run has just cleared its level.
pub fn is_clear(run: &dyn Session) -> bool {
    // A race does not count as finished if hazards were switched off for it.
    let is_fair = run.journal().count(ASSISTED) == 0 && run.status().lap.is_none_or(|lap| lap.finished);
    run.outcome() == Outcome::Won && is_from_start(run.replay()) && is_fair
}

/// Plays a clear again on a level's rules. Returns that run, at its end.
///
/// # Errors
/// If it does not clear the level.
pub fn verify(mut clear: Replay, level: Rc<dyn LoadedGame>) -> Result<Box<dyn Session>> {
    const NO_WIN: &str = "the clear does not win this level, alone and with no assist";
    ensure!(clear.header.game == level.info().id && is_from_start(&clear), NO_WIN);
    clear.header.files = level.files().clone();
    let mut run = level.open(clear);
    let is_at_end = run.seek(u32::MAX, MAX_VERIFYING_TIME).context(NO_WIN)?;
    ensure!(is_at_end, "the clear takes longer to verify than the limit of 10 seconds");
    ensure!(is_clear(&*run), NO_WIN);
    Ok(run)
}

/// The verified clear that came in a link with the level at a path, if one did.
///
/// # Errors
/// If it is damaged, or does not clear the level.
pub fn of_maker(path: &Path, level: Rc<dyn LoadedGame>) -> Result<Option<Box<dyn Session>>> {
    let Some(sealed) = path.parent().filter(|folder| folder.ends_with(SEALED)) else { return Ok(None) };
    let Ok(bytes) = disk::read(&sealed.with_file_name(MAKERS_FILE), replay::MAX_BYTES) else { return Ok(None) };
    verify(Replay::decode(&bytes)?, level).map(Some)
}

/// A level's clear is named after its contents, so it follows a level that is renamed and not one that is changed.
fn stored_name(game: &str, level: &Path) -> Option<String> {
    let bytes = disk::read(level, MAX_TEXT_BYTES).ok()?;
    Some(format!("clears/{game}-{:016x}.replay", xxhash_rust::xxh3::xxh3_64(&bytes)))
}

/// The player's fastest clear of the level at a path.
pub fn best(store: &Store, game: &str, level: &Path) -> Option<Replay> {
    Replay::decode(&store.read_bytes(&stored_name(game, level)?, replay::MAX_BYTES).ok()?).ok()
}

/// Stores a run of the level at a path, if it is the player's fastest clear.
pub fn keep_if_best(store: &mut Store, level: &Path, run: &dyn Session) {
    if !is_clear(run) {
        return;
    }
    let game = run.info().id;
    // A clear from before the game's own tuning changed may no longer win.
    let stands = |old: Replay| old.ticks() <= run.ticks() && verify(old, run.loaded()).is_ok();
    if let Some(name) = stored_name(game, level)
        && !best(store, game, level).is_some_and(stands)
    {
        store.write(&name, &without_rules(run.replay()).encode());
    }
}
