//! The best run of a lap, played beside the player's. It is a replay that ends at the finish.

use crate::store::Store;
use crate::{Session, read_replay};
use quintet_content::{Problems, Request};
use quintet_core::replay::Error;
use std::time::Duration;

#[derive(Default)]
pub struct Ghost {
    /// The name in the data folder of the course's best run.
    file: String,
    best: Option<Best>,
    /// Whether that file is a later release's, and so not to be replaced.
    is_newer: bool,
    /// Whether the player's lap was finished on the tick before.
    finished: bool,
}

struct Best {
    session: Box<dyn Session>,
    /// The tick of its replay on which the lap began, and the lap's length.
    from: u32,
    ticks: u32,
}

impl Ghost {
    /// Follows a tick of play, and keeps a lap that beats the best.
    pub fn follow(&mut self, run: &mut dyn Session, request: &Request, borrowed: bool, store: &mut Store) {
        let Some(lap) = run.lap().filter(|_| !borrowed) else { return };
        let key =
            serde_json::to_vec(&(&lap.course, &request.file, &request.mod_folder, &request.set)).unwrap_or_default();
        let file = format!("ghosts/{}-{:016x}.replay", run.info().id, xxhash_rust::xxh3::xxh3_64(&key));
        if file != self.file {
            let replay = read_replay(&store.path(&file));
            let is_newer = replay.as_ref().is_err_and(|error| matches!(error.downcast_ref(), Some(Error::Newer(_))));
            let best = replay.ok().and_then(|replay| Best::of(replay, run, request));
            *self = Self { file, best, is_newer, finished: lap.finished };
        }
        let just_finished = !std::mem::replace(&mut self.finished, lap.finished) && lap.finished;
        if just_finished && !self.is_newer && self.best.as_ref().is_none_or(|best| lap.ticks < best.ticks) {
            store.write(&self.file, &run.replay().encode());
            self.file.clear();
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
    fn of(replay: quintet_core::replay::Replay, run: &dyn Session, request: &Request) -> Option<Self> {
        let (loaded, end) = (run.loaded(), replay.ticks());
        if !request.is_built_in() && replay.files(replay.edits.len()) != *loaded.files() {
            return None;
        }
        let mut session = loaded.with_rules(replay.header.files.clone(), &mut Problems::default())?.open(replay);
        session.seek(end, Duration::MAX).ok()?;
        let ticks = session.lap().filter(|lap| lap.finished)?.ticks;
        Some(Self { session, from: end.checked_sub(ticks)?, ticks })
    }
}
