//! The current run.

use super::watcher::FileWatcher;
use quintet_content::{Request, disk};
use quintet_core::journal::ASSISTED;
use quintet_core::{Message, Outcome, message};
use quintet_runtime::store::{Finds, Record, Scores};
use quintet_runtime::{Director, Ghost, Session};
use std::path::PathBuf;
use std::time::Duration;

/// The run that is being played, or was played last.
pub struct CurrentRun {
    pub session: Box<dyn Session>,
    /// The files that were loaded for it.
    pub request: Request,
    pub id: u32,
    /// Whether it began as a replay or in an editor.
    pub from_replay_or_editor: bool,
    /// Whether its rules came from a replay, and so may be older than its files.
    pub resumed: bool,
    /// Whether it began with Play again or Restart.
    pub is_retry: bool,
    /// Whether its first save must keep the stored game beside it, because the player has not agreed to lose that.
    pub keeps_old_save: bool,
    /// The ids of the unfinished runs that the player agreed to abandon for this one.
    pub abandoned_runs: Vec<u32>,
    /// Whether a bot was given one of its seats.
    pub had_bots: bool,
    /// Whether it is being played in a room. The others go on with it, so Continue does not offer it.
    pub is_online: bool,
    pub ghost: Ghost,
    /// On a level that came in a link, the clear that came with it.
    pub rival: Option<Box<dyn Session>>,
    pub director: Director,
    /// What it has found since the collection was last saved.
    pub finds: Finds,
    pub watcher: FileWatcher,
    pub open_replay: Option<OpenReplay>,
    /// The processor time that the ticks since the latest snapshot file took. Continue would repeat that work.
    pub work_since_snapshot: Duration,
}

/// The replay file that the run appends to, with the numbers of seconds and edits that it holds.
pub struct OpenReplay {
    pub file: PathBuf,
    pub seconds: usize,
    pub edits: usize,
}

impl CurrentRun {
    pub fn new(session: Box<dyn Session>, request: Request, id: u32) -> Self {
        let watcher = FileWatcher::new(&request, &*session.loaded());
        Self {
            session,
            request,
            id,
            from_replay_or_editor: false,
            resumed: false,
            is_retry: false,
            keeps_old_save: false,
            abandoned_runs: Vec::new(),
            had_bots: false,
            is_online: false,
            ghost: Ghost::default(),
            rival: None,
            director: Director::default(),
            finds: Finds::default(),
            watcher,
            open_replay: None,
            work_since_snapshot: Duration::ZERO,
        }
    }

    pub fn record(&self) -> Record {
        let session = &self.session;
        let status = session.status();
        Record {
            id: self.id,
            game: session.info().id.into(),
            mode: session.replay().header.start.mode.clone(),
            extra_seats: session.replay().header.start.seats - 1,
            had_bots: self.had_bots,
            stage: status.stage,
            ticks: session.ticks(),
            score: status.score,
            outcome: session.outcome(),
            rewound: session.replay().header.rewound,
            assisted: session.journal().count(ASSISTED) > 0,
            custom: self.is_custom(),
            borrowed: self.from_replay_or_editor,
            suspended: session.outcome() == Outcome::Playing && !self.is_online,
            starred: false,
            request: self.request.clone(),
        }
    }

    /// The name that its game's scores and saves are stored under.
    pub fn stored_name(&self) -> String {
        self.request.stored_name(self.session.info().id)
    }

    /// The name of its score table.
    pub fn table(&self) -> String {
        let start = &self.session.replay().header.start;
        Scores::table_name(&self.stored_name(), &start.mode, start.seats)
    }

    fn is_custom(&self) -> bool {
        self.from_replay_or_editor || !self.request.is_built_in() || !self.session.replay().edits.is_empty()
    }

    /// Only a whole game, played fairly, enters the tables. Each set of mods has its own.
    pub fn is_ranked(&self) -> bool {
        self.why_unranked().is_none()
    }

    pub fn why_unranked(&self) -> Option<Message> {
        if self.from_replay_or_editor && self.is_online {
            Some(message!("gameover-unranked-online"))
        } else if self.from_replay_or_editor {
            Some(message!("gameover-unranked-replay"))
        } else if self.request.daily.is_some() {
            Some(message!("gameover-unranked-daily"))
        } else if !self.request.is_scored() || !self.session.replay().edits.is_empty() {
            Some(message!("gameover-unranked-custom"))
        } else if self.had_bots {
            Some(message!("gameover-unranked-bots"))
        } else if self.session.status().cheated {
            Some(message!("gameover-unranked-cheats"))
        } else {
            None
        }
    }

    /// Goes back some ticks. Playing on from there replaces what followed.
    pub fn rewind(&mut self, ticks: u32) {
        self.open_replay = None;
        // This cannot fail, because the same program has just played these ticks.
        self.session.seek(self.session.ticks().saturating_sub(ticks), Duration::MAX).ok();
        self.ghost.sync(&mut *self.session);
        self.sync_rival();
    }

    /// Adds the second that has just ended to the replay's file. Returns false if the file must be rewritten.
    pub fn append(&mut self) -> bool {
        let replay = self.session.replay();
        let Some(open) = &mut self.open_replay else { return false };
        let written = disk::append(&open.file, &replay.encode_from(open.seconds, open.edits));
        open.seconds = replay.seconds.len();
        open.edits = replay.edits.len();
        written.is_ok()
    }
}
