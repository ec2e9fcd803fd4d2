//! The run in hand, and how it is kept: its replay, its row in the list of runs, and its progress.

use crate::Session;
use crate::context::Context;
use crate::ghost::Ghost;
use crate::store::{Record, Scores, write_atomically};
use crate::watch::Watch;
use quintet_content::{Request, disk};
use quintet_core::{Outcome, Progress, TICK_RATE};
use std::path::PathBuf;

/// The ticks after which a running game's row in the list is brought up to date.
const LISTED_EVERY: u32 = 20 * TICK_RATE;

/// The run that is being played, or was played last.
pub struct Current {
    pub session: Box<dyn Session>,
    /// What was loaded for it.
    pub request: Request,
    pub id: u32,
    /// Whether it began as a replay or in an editor.
    pub borrowed: bool,
    /// Whether its rules came from a replay, and so may be older than its files.
    pub resumed: bool,
    pub ghost: Ghost,
    pub watch: Watch,
    journal: Option<Journal>,
}

/// The replay's file while it is being added to, with the whole seconds and the edits that it holds.
struct Journal {
    file: PathBuf,
    seconds: usize,
    edits: usize,
}

impl Current {
    pub fn new(session: Box<dyn Session>, request: Request, id: u32) -> Self {
        let (ghost, watch) = (Ghost::default(), Watch::new(&request, &*session.loaded()));
        Self { session, request, id, borrowed: false, resumed: false, ghost, watch, journal: None }
    }

    pub fn record(&self) -> Record {
        let session = &self.session;
        Record {
            id: self.id,
            game: session.info().id.into(),
            mode: session.replay().header.start.mode.clone(),
            stage: session.stage(),
            ticks: session.ticks(),
            score: session.score(),
            outcome: session.outcome(),
            rewound: session.replay().header.rewound,
            custom: self.is_custom(),
            borrowed: self.borrowed,
            suspended: session.outcome() == Outcome::Playing,
            starred: false,
            request: self.request.clone(),
        }
    }

    /// The name of its game's and mode's score table.
    pub fn table(&self) -> String {
        Scores::table_name(self.session.info().id, &self.session.replay().header.start.mode)
    }

    fn is_custom(&self) -> bool {
        self.borrowed || !self.request.is_built_in() || !self.session.replay().edits.is_empty()
    }

    /// Only the built-in game, played fairly, enters the tables.
    pub fn is_ranked(&self) -> bool {
        self.why_unranked().is_none()
    }

    pub fn why_unranked(&self) -> Option<&'static str> {
        let reasons = [
            (self.borrowed, "A run from a replay or the editor enters no table."),
            (self.is_custom(), "A run on changed content enters no table."),
            (self.session.cheated(), "Cheats and extra maps enter no table."),
        ];
        reasons.into_iter().find(|(holds, _)| *holds).map(|(_, why)| why)
    }

    /// Goes back some ticks. Playing on from there replaces what followed.
    pub fn rewind(&mut self, ticks: u32) {
        self.journal = None;
        // What was played once in this program plays the same again.
        self.session.seek(self.session.ticks().saturating_sub(ticks), std::time::Duration::MAX).ok();
        self.ghost.keep_pace(&mut *self.session);
    }

    /// Adds the second that has just ended to the replay's file. Returns false if the file must be written anew.
    fn append(&mut self) -> bool {
        let replay = self.session.replay();
        let Some(journal) = &mut self.journal else { return false };
        let written = disk::append(&journal.file, &replay.encode_from(journal.seconds, journal.edits));
        (journal.seconds, journal.edits) = (replay.seconds.len(), replay.edits.len());
        written.is_ok()
    }
}

impl Context {
    /// Stores what the current run's latest tick achieved, and each second of it as that ends.
    pub fn keep_tick(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.ghost.follow(&mut *run.session, &run.request, run.borrowed, &mut self.store);
        let mut achieved = Progress::default();
        run.session.keep(&mut achieved);
        if !achieved.is_empty() && run.is_ranked() {
            let game = run.session.info().id.into();
            self.store.change(&mut self.saves, |saves| run.session.keep(saves.games.entry(game).or_default()));
        }
        let ticks = run.session.ticks();
        if run.session.outcome() != Outcome::Playing || ticks.is_multiple_of(TICK_RATE) && !run.append() {
            self.save_run();
        } else if ticks.is_multiple_of(LISTED_EVERY) {
            self.list_run();
        }
    }

    /// Stores the current run to its very tick.
    pub fn save_run(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| run.session.replay().ticks() > 0) else { return };
        run.session.cut();
        let (name, replay) = (run.record().file(), run.session.replay());
        let bytes = replay.encode();
        if let Some(Err(error)) = self.record.as_ref().map(|path| write_atomically(path, &bytes)) {
            self.store.notices.push(format!("{error:#}"));
        }
        // Only a file that ends on a whole second can be added to.
        let is_whole = self.store.write(&name, &bytes) && replay.ticks().is_multiple_of(TICK_RATE);
        let file = is_whole.then(|| self.store.path(&name));
        run.journal = file.map(|file| Journal { file, seconds: replay.seconds.len(), edits: replay.edits.len() });
        self.list_run();
    }

    fn list_run(&mut self) {
        let Some(run) = &self.run else { return };
        // Read afresh, since another copy of the program may have entered a score.
        let (scores, mut dropped) = (self.store.read(), Vec::new());
        let mut record = run.record();
        // A level under test is taken up again from its editor.
        record.suspended &= !self.editing;
        self.store.change(&mut self.runs, |runs| dropped = runs.put(record, &scores));
        for record in &dropped {
            disk::remove(self.store.path(&record.file())).ok();
        }
    }
}
