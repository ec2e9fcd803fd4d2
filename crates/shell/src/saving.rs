//! Stores the run in hand as it goes: its replay, its row in the list of runs, its score and its progress.

use crate::context::Context;
use crate::current::Journal;
use crate::store::{Entry, Record, Scores, Stored, write_atomically};
use quintet_core::{Outcome, Progress, TICK_RATE};

/// The ticks after which a running game's row in the list is brought up to date.
const LISTED_EVERY: u32 = 20 * TICK_RATE;
/// The most old runs that go for each new one. So a list that an import made longer shrinks slowly.
const MOST_PRUNED: usize = 2;

impl Context {
    /// Stores what the current run's latest tick achieved, and each second of it as that ends.
    pub fn keep_tick(&mut self) {
        self.save_progress();
        let Some(run) = &mut self.run else { return };
        run.ghost.follow(&mut *run.session, &run.request, run.borrowed, &mut self.store);
        let ticks = run.session.ticks();
        if run.session.outcome() != Outcome::Playing {
            self.save_run();
        } else if ticks.is_multiple_of(TICK_RATE) && !run.append() {
            self.write_run(true);
        } else if ticks.is_multiple_of(LISTED_EVERY) {
            self.list_run();
        }
    }

    fn save_progress(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| run.is_ranked()) else { return };
        let achieve = run.session.achievement();
        let mut achieved = Progress::default();
        achieve(&mut achieved);
        if achieved.is_empty() {
            return;
        }
        let game = run.session.info().id;
        let merge = self.games[self.game].cartridge.merge_progress;
        let began_blind = std::mem::take(&mut run.began_blind);
        self.store.change(&mut self.data.saves, move |saves| {
            // The player never saw the saved game that this would replace, so that is kept beside it.
            let unseen = saves.games.get(game).filter(|_| began_blind).cloned();
            achieve(saves.games.entry(game.into()).or_default());
            if let Some(unseen) = unseen {
                saves.add(game, unseen, merge);
            }
        });
    }

    /// Stores the current run to its very tick.
    pub fn save_run(&mut self) {
        self.write_run(false);
    }

    /// Writes the whole replay. If the run `goes_on`, it stands on a whole second, and later ones will be added to the file.
    fn write_run(&mut self, goes_on: bool) {
        let Some(run) = self.run.as_mut().filter(|run| run.session.replay().ticks() > 0) else { return };
        run.session.cut();
        let name = run.record().file();
        let replay = run.session.replay();
        if let Some(Err(error)) = self.record.as_ref().map(|path| write_atomically(path, &replay.encode())) {
            self.store.notices.push(format!("{error:#}"));
        }
        let is_written = self.store.write(&name, &if goes_on { replay.encode_open() } else { replay.encode() });
        run.journal = (goes_on && is_written).then(|| Journal {
            file: self.store.path(&name),
            seconds: replay.seconds.len(),
            edits: replay.edits.len(),
        });
        self.enter_score();
        self.list_run();
    }

    /// Makes the score table agree with the saved replay. So a score is stored before the end screen shows, and goes
    /// again if the player rewinds from there.
    fn enter_score(&mut self) {
        let Some(run) = &self.run else { return };
        let Record { id, score, stage, rewound, outcome, .. } = run.record();
        let table = run.table();
        let scores = &self.data.scores;
        let counts = outcome != Outcome::Playing && run.is_ranked();
        let is_right = match scores.row_of(&table, id) {
            Some((_, entry)) => counts && (entry.score, entry.rewound) == (score, rewound),
            None => !counts || scores.rank(&table, score).is_none(),
        };
        if is_right {
            return;
        }
        self.store.change(&mut self.data.scores, move |scores| {
            scores.withdraw(id);
            if counts {
                let name = scores.offered_name();
                scores.add(&table, Entry { name, score, stage: stage.clone(), run: Some(id), rewound });
            }
        });
    }

    fn list_run(&mut self) {
        let Some(run) = &self.run else { return };
        let mut record = run.record();
        // A level under test is taken up again from its editor.
        record.suspended &= !self.editing;
        let game = run.session.info().id;
        let is_new = self.data.runs.get(record.id).is_none();
        let given_up = run.given_up.clone();
        if self.store.change(&mut self.data.runs, move |runs| runs.put(record.clone(), &given_up)) && is_new {
            self.prune(game);
        }
    }

    /// Removes a game's oldest runs, but only if it is certain that no score names them.
    fn prune(&mut self, game: &str) {
        // Read afresh, since another copy of the program may have entered a score.
        if !self.store.sync(&mut self.data.scores) {
            return;
        }
        let mut spare = self.data.runs.spare(game, &self.data.scores);
        if spare.is_empty() || self.store.has_set_aside(Scores::FILE) {
            return;
        }
        spare.truncate(MOST_PRUNED);
        let unwanted = spare.clone();
        if self.store.change(&mut self.data.runs, move |runs| runs.runs.retain(|run| !unwanted.contains(run))) {
            for run in spare.iter().filter(|run| self.data.runs.get(run.id).is_none()) {
                self.store.remove(&run.file());
            }
        }
    }
}
