//! The best run of a lap, played beside the player's. It is a replay that ends at the finish.
//!
//! A course may have several files: an import brings more, and one that cannot be read or no longer plays is left
//! where it is. The fastest that plays is raced, and only that one is ever written over.

use crate::Session;
use crate::store::Store;
use quintet_content::{Problems, Request};
use quintet_core::replay::{self, Replay};
use std::time::Duration;

/// The ghost of the course that a run is on.
#[derive(Default)]
pub struct Ghost {
    /// The common beginning of the names of the course's files in the data folder.
    stem: String,
    best: Option<BestLap>,
    /// Whether the player's lap was finished on the tick before.
    finished: bool,
}

struct BestLap {
    file: String,
    session: Box<dyn Session>,
    /// The tick of its replay on which the lap began.
    start_tick: u32,
    /// The lap's length.
    ticks: u32,
}

impl Ghost {
    /// Updates the ghost after a tick of play, and saves a lap that beats the best. A run that began as a replay or in an
    /// editor has no ghost.
    pub fn follow(&mut self, run: &mut dyn Session, request: &Request, from_replay_or_editor: bool, store: &mut Store) {
        if from_replay_or_editor {
            return;
        }
        let Some(lap) = run.status().lap else { return };
        let file = request.file.as_ref().map(|path| path.to_string_lossy());
        // The key names the ghost's files, so its form must not change.
        let mods = request.mods.iter().map(|path| path.display().to_string()).reduce(|all, next| all + "\n" + &next);
        let key = serde_json::to_vec(&(&lap.course, file, mods, &request.set)).unwrap_or_default();
        let stem = format!("ghosts/{}-{:016x}", run.info().id, xxhash_rust::xxh3::xxh3_64(&key));
        if stem != self.stem {
            let files = store.list("ghosts").unwrap_or_default().into_iter().filter(|name| name.starts_with(&stem));
            let best = files.filter_map(|file| BestLap::read(file, store, run, request)).min_by_key(|best| best.ticks);
            *self = Self { stem, best, finished: lap.finished };
        }
        let just_finished = lap.finished && !self.finished;
        self.finished = lap.finished;
        if just_finished && self.best.as_ref().is_none_or(|best| lap.ticks < best.ticks) {
            // With the stem cleared, the next tick reads the course's files again.
            let stem = std::mem::take(&mut self.stem);
            let new_file =
                || store.free_name(|n| if n == 1 { format!("{stem}.replay") } else { format!("{stem}-{n}.replay") });
            let file = self.best.as_ref().map_or_else(new_file, |best| best.file.clone());
            store.write(&file, &run.replay().encode());
        }
        self.sync(run);
    }

    /// Shows the ghost where it was at the time on the player's clock.
    pub fn sync(&mut self, run: &mut dyn Session) {
        if let Some((best, lap)) = self.best.as_mut().zip(run.status().lap)
            && lap.ticks <= best.ticks
            && best.session.seek(best.start_tick + lap.ticks, Duration::MAX).is_ok()
            && best.session.status().lap.is_some_and(|ghost_lap| ghost_lap.course == lap.course)
        {
            run.set_ghost(&*best.session);
        }
    }
}

impl BestLap {
    /// A user's own course has no ghost from before it was last changed.
    fn read(file: String, store: &Store, run: &dyn Session, request: &Request) -> Option<Self> {
        let replay = Replay::decode(&store.read_bytes(&file, replay::MAX_BYTES).ok()?).ok()?;
        let loaded = run.loaded();
        let end = replay.ticks();
        if !request.is_built_in() && replay.files(replay.edits.len()) != *loaded.files() {
            return None;
        }
        let mut session = loaded.with_rules(replay.header.files.clone(), &mut Problems::default())?.open(replay);
        session.seek(end, Duration::MAX).ok()?;
        let ticks = session.status().lap.filter(|lap| lap.finished)?.ticks;
        Some(Self { file, session, start_tick: end.checked_sub(ticks)?, ticks })
    }
}
