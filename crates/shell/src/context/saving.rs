//! Saves the current run during play: its replay, its row in the list of runs, its score and its progress.

use super::Context;
use super::current_run::OpenReplay;
use quintet_core::{Outcome, Progress, TICK_RATE};
use quintet_runtime::store::{Entry, Record, Scores, Stored, write_atomically};
use std::time::Duration;

/// The ticks after which a running game's row in the list is brought up to date.
const LIST_UPDATE_TICKS: u32 = 20 * TICK_RATE;
/// A snapshot is written once the ticks since the last one took this long to play. So Continue is quick even after the
/// program was killed.
const MAX_WORK_TO_REPEAT: Duration = Duration::from_millis(100);
/// The most old runs that are removed for each new one, so that a list that an import made longer shrinks slowly.
const MAX_PRUNED: usize = 2;

impl Context {
    /// Stores what the current run's latest tick achieved, and each second of it as that ends.
    pub fn save_tick(&mut self) {
        self.save_progress();
        self.collect_tick();
        self.count_setbacks();
        self.follow_race();
        self.cue_cutscenes();
        let Some(run) = &mut self.run else { return };
        run.ghost.follow(&mut *run.session, &run.request, run.from_replay_or_editor, &mut self.store);
        let ticks = run.session.ticks();
        if run.session.outcome() != Outcome::Playing {
            self.save_run();
        } else if ticks.is_multiple_of(TICK_RATE) && !run.append() {
            self.write_run(true);
        } else if ticks.is_multiple_of(LIST_UPDATE_TICKS) {
            self.list_run();
            self.save_finds();
        }
        let is_due = self.run.as_ref().is_some_and(|run| run.work_since_snapshot >= MAX_WORK_TO_REPEAT);
        if is_due && ticks.is_multiple_of(TICK_RATE) {
            self.write_snapshot();
        }
    }

    /// Writes the snapshot that Continue reads, or removes it if the run is over.
    fn write_snapshot(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.work_since_snapshot = Duration::ZERO;
        let name = run.record().snapshot_file();
        if run.session.outcome() == Outcome::Playing {
            self.store.write_cache(&name, &run.session.snapshot());
        } else {
            self.store.remove(&name);
        }
    }

    fn save_progress(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| run.is_ranked()) else { return };
        let apply_achievements = run.session.achievement();
        let mut achieved = Progress::default();
        apply_achievements(&mut achieved);
        if achieved.is_empty() {
            return;
        }
        let game = run.stored_name();
        let merge = self.games[self.game].cartridge.merge_progress;
        let keeps_old_save = std::mem::take(&mut run.keeps_old_save);
        self.store.change(&mut self.data.saves, move |saves| {
            let old = if keeps_old_save { saves.games.get(&game).cloned() } else { None };
            apply_achievements(saves.games.entry(game.clone()).or_default());
            if let Some(old) = old {
                saves.add(&game, old, merge);
            }
        });
    }

    /// Saves the current run up to its latest tick.
    pub fn save_run(&mut self) {
        self.write_run(false);
        self.save_finds();
        if self.run.as_ref().is_some_and(|run| run.session.ticks() > 0) {
            self.write_snapshot();
        }
    }

    /// Writes the whole replay. With `will_append`, the run is at a whole second, and later seconds are added to the file.
    fn write_run(&mut self, will_append: bool) {
        let Some(run) = self.run.as_mut().filter(|run| run.session.replay().ticks() > 0) else { return };
        run.session.truncate();
        let name = run.record().file();
        let replay = run.session.replay();
        if let Some(path) = &self.record
            && let Err(error) = write_atomically(path, &replay.encode())
        {
            self.store.notices.push(format!("{error:#}").into());
        }
        let bytes = if will_append { replay.encode_open() } else { replay.encode() };
        let is_written = self.store.write(&name, &bytes);
        run.open_replay = (will_append && is_written).then(|| OpenReplay {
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
        let Record { id, score, stage, rewound, assisted, outcome, .. } = run.record();
        let table = run.table();
        let scores = &self.data.scores;
        let is_eligible = outcome != Outcome::Playing && run.is_ranked();
        let is_up_to_date = match scores.row_of(&table, id) {
            Some((_, entry)) => is_eligible && entry.score == score && entry.rewound == rewound,
            None => !is_eligible || scores.rank(&table, score).is_none(),
        };
        if is_up_to_date {
            return;
        }
        self.store.change(&mut self.data.scores, move |scores| {
            scores.remove_run(id);
            if is_eligible {
                let name = scores.offered_name();
                scores.add(&table, Entry { name, score, stage: stage.clone(), run: Some(id), rewound, assisted });
            }
        });
    }

    fn list_run(&mut self) {
        let Some(run) = &self.run else { return };
        let mut record = run.record();
        // Continue does not offer a test run of a level, because the editor starts those.
        if self.editing {
            record.suspended = false;
        }
        let game = run.session.info().id;
        let is_new = self.data.runs.get(record.id).is_none();
        let abandoned_runs = run.abandoned_runs.clone();
        let is_saved = self.store.change(&mut self.data.runs, move |runs| runs.put(record.clone(), &abandoned_runs));
        if is_saved && is_new {
            self.prune(game);
        }
    }

    /// Removes a game's oldest runs, but only if it is certain that no score names them.
    fn prune(&mut self, game: &str) {
        // The file is read again, because another copy of the program may have entered a score.
        if !self.store.sync(&mut self.data.scores) {
            return;
        }
        let mut removable = self.data.runs.removable(game, &self.data.scores);
        if removable.is_empty() || self.store.has_set_aside(Scores::FILE) {
            return;
        }
        removable.truncate(MAX_PRUNED);
        let unwanted = removable.clone();
        if self.store.change(&mut self.data.runs, move |runs| runs.runs.retain(|run| !unwanted.contains(run))) {
            for run in removable.iter().filter(|run| self.data.runs.get(run.id).is_none()) {
                self.store.remove(&run.file());
                self.store.remove(&run.snapshot_file());
            }
        }
    }
}
