//! The run in hand.

use crate::Session;
use crate::ghost::Ghost;
use crate::store::{Record, Scores};
use crate::watch::Watch;
use quintet_content::{Request, disk};
use quintet_core::Outcome;
use std::path::PathBuf;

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
    /// Whether it began while the stored progress could not be read, and has stored none yet.
    pub began_blind: bool,
    /// The unfinished runs that the player agreed to give up for it.
    pub given_up: Vec<u32>,
    pub ghost: Ghost,
    pub watch: Watch,
    pub journal: Option<Journal>,
}

/// The replay's file while it is being added to, with the whole seconds and the edits that it holds.
pub struct Journal {
    pub file: PathBuf,
    pub seconds: usize,
    pub edits: usize,
}

impl Current {
    pub fn new(session: Box<dyn Session>, request: Request, id: u32) -> Self {
        let (ghost, watch) = (Ghost::default(), Watch::new(&request, &*session.loaded()));
        Self {
            session,
            request,
            id,
            borrowed: false,
            resumed: false,
            began_blind: false,
            given_up: Vec::new(),
            ghost,
            watch,
            journal: None,
        }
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
    pub fn append(&mut self) -> bool {
        let replay = self.session.replay();
        let Some(journal) = &mut self.journal else { return false };
        let written = disk::append(&journal.file, &replay.encode_from(journal.seconds, journal.edits));
        (journal.seconds, journal.edits) = (replay.seconds.len(), replay.edits.len());
        written.is_ok()
    }
}
