//! The best run of a lap, played beside the player's. It is a replay that ends at the finish.
//!
//! A course may have several files: an import brings more, and one that cannot be read or no longer plays is left
//! where it is. The fastest that plays is raced, and only that one is ever written over.

use crate::Session;
use crate::store::Store;
use quintet_content::{Problems, Request};
use quintet_core::replay::{self, Replay};
use std::time::Duration;

#[derive(Default)]
pub struct Ghost {
    /// How the names of the course's files begin, in the data folder.
    stem: String,
    best: Option<Best>,
    /// Whether the player's lap was finished on the tick before.
    finished: bool,
}

struct Best {
    file: String,
    session: Box<dyn Session>,
    /// The tick of its replay on which the lap began, and the lap's length.
    from: u32,
    ticks: u32,
}

impl Ghost {
    /// Follows a tick of play, and keeps a lap that beats the best.
    pub fn follow(&mut self, run: &mut dyn Session, request: &Request, borrowed: bool, store: &mut Store) {
        let Some(lap) = run.lap().filter(|_| !borrowed) else { return };
        let [file, mod_folder] =
            [&request.file, &request.mod_folder].map(|path| Some(path.as_ref()?.to_string_lossy()));
        let key = serde_json::to_vec(&(&lap.course, file, mod_folder, &request.set)).unwrap_or_default();
        let stem = format!("ghosts/{}-{:016x}", run.info().id, xxhash_rust::xxh3::xxh3_64(&key));
        if stem != self.stem {
            let files = store.list("ghosts").unwrap_or_default().into_iter().filter(|name| name.starts_with(&stem));
            let best = files.filter_map(|file| Best::read(file, store, run, request)).min_by_key(|best| best.ticks);
            *self = Self { stem, best, finished: lap.finished };
        }
        let just_finished = !std::mem::replace(&mut self.finished, lap.finished) && lap.finished;
        if just_finished && self.best.as_ref().is_none_or(|best| lap.ticks < best.ticks) {
            let stem = std::mem::take(&mut self.stem);
            let new_file =
                || store.free_name(|n| if n == 1 { format!("{stem}.replay") } else { format!("{stem}-{n}.replay") });
            let file = self.best.as_ref().map_or_else(new_file, |best| best.file.clone());
            store.write(&file, &run.replay().encode());
        }
        self.keep_pace(run);
    }

    /// Shows it where it was at the time on the player's clock.
    pub fn keep_pace(&mut self, run: &mut dyn Session) {
        if let Some((best, lap)) = self.best.as_mut().zip(run.lap())
            && lap.ticks <= best.ticks
            && best.session.seek(best.from + lap.ticks, Duration::MAX).is_ok()
            && best.session.lap().is_some_and(|its| its.course == lap.course)
        {
            run.haunt(&*best.session);
        }
    }
}

impl Best {
    /// A user's own course has no ghost from before it was last changed.
    fn read(file: String, store: &Store, run: &dyn Session, request: &Request) -> Option<Self> {
        let replay = Replay::decode(&store.read_bytes(&file, replay::MOST_BYTES).ok()?).ok()?;
        let (loaded, end) = (run.loaded(), replay.ticks());
        if !request.is_built_in() && replay.files(replay.edits.len()) != *loaded.files() {
            return None;
        }
        let mut session = loaded.with_rules(replay.header.files.clone(), &mut Problems::default())?.open(replay);
        session.seek(end, Duration::MAX).ok()?;
        let ticks = session.lap().filter(|lap| lap.finished)?.ticks;
        Some(Self { file, session, from: end.checked_sub(ticks)?, ticks })
    }
}
