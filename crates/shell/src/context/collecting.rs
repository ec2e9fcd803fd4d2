//! Adds to the collection what the current run finds, and what the player's older runs and saved games prove.

use super::Context;
use quintet_content::Problems;
use quintet_core::journal::MET;
use quintet_core::replay::{self, Replay};
use quintet_core::{Outcome, message};
use quintet_runtime::daily::Daily;
use quintet_runtime::store::{DailyResult, Finds, Record};
use quintet_runtime::{IS_WEB, Session, Stopwatch};
use std::collections::BTreeSet;
use std::time::Duration;

/// How long a frame may spend on replaying old runs.
const RECOUNT_TIME: Duration = Duration::from_millis(6);

/// Replays the listed runs whose finds are not in the collection, such as those of a release that had none.
#[derive(Default)]
pub struct Recount {
    current: Option<OldRun>,
    /// The runs that have been tried since the program started.
    tried: BTreeSet<u32>,
}

struct OldRun {
    id: u32,
    /// The index of its game.
    game: usize,
    session: Box<dyn Session>,
    finds: Finds,
}

impl Context {
    /// Notes what the current run's latest tick found. Anything new is saved, and announced, at once.
    pub(super) fn collect_tick(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| run.is_ranked() && run.request.is_built_in()) else { return };
        run.finds.add_tick(&*run.session, &self.games[self.game].catalogue);
        let stored = self.data.collection.of(run.session.info().id);
        let has_news = !run.finds.earned.is_subset(&stored.earned) || !run.finds.seen.is_subset(&stored.seen);
        if has_news {
            self.save_finds();
        }
    }

    /// Saves what the current run has found, and its result if it is a daily challenge that is over.
    pub(super) fn save_finds(&mut self) {
        let daily_result = self.daily_result();
        let Some(run) = &mut self.run else { return };
        let mut finds = std::mem::take(&mut run.finds);
        finds.dailies.extend(daily_result);
        // The earlier part of a continued run may not have been counted.
        let counted_run = if run.resumed { None } else { Some(run.id) };
        if finds != Finds::default() {
            self.add_finds(self.game, finds, counted_run);
        }
    }

    fn daily_result(&self) -> Option<(String, DailyResult)> {
        let run = self.run.as_ref().filter(|run| run.session.outcome() != Outcome::Playing)?;
        let date = run.request.daily.clone()?;
        let daily = Daily::of(self.info().id, &self.selected().catalogue, &date)?;
        let is_fair =
            run.request == daily.request && run.session.replay().edits.is_empty() && !run.session.status().cheated;
        let Record { id, score, stage, ticks, outcome, rewound, assisted, .. } = run.record();
        let result = DailyResult { score, stage, ticks, won: outcome == Outcome::Won, rewound, assisted, run: id };
        is_fair.then_some((date, result))
    }

    /// Gives credit for all that the stored scores and saved games prove.
    pub fn credit_stored_data(&mut self) {
        for game in 0..self.games.len() {
            if !self.proved_awards(game, &Finds::default()).is_empty() {
                self.add_finds(game, Finds::default(), None);
            }
        }
    }

    fn proved_awards(&self, game: usize, new_finds: &Finds) -> BTreeSet<String> {
        let entry = &self.games[game];
        let id = entry.cartridge.info.id;
        let saves = &self.data.saves;
        let mut saved_games: Vec<_> =
            saves.games.get(id).into_iter().chain(saves.others.get(id).into_iter().flatten()).cloned().collect();
        saved_games.iter_mut().for_each(entry.cartridge.migrate_progress);
        let mut finds = self.data.collection.of(id).clone();
        finds.add(new_finds);
        finds.proved(&entry.catalogue, saved_games.iter(), |table| self.data.scores.best_unassisted(table))
    }

    fn add_finds(&mut self, game: usize, mut finds: Finds, counted_run: Option<u32>) {
        finds.earned.extend(self.proved_awards(game, &finds));
        self.announce(game, &finds);
        let id = self.games[game].cartridge.info.id;
        let listed =
            self.data.runs.is_read().then(|| BTreeSet::from_iter(self.data.runs.runs.iter().map(|run| run.id)));
        self.store.change(&mut self.data.collection, move |collection| {
            collection.games.entry(id.into()).or_default().add(&finds);
            collection.counted_runs.retain(|run| listed.as_ref().is_none_or(|listed| listed.contains(run)));
            collection.counted_runs.extend(counted_run);
        });
    }

    /// Tells the player of each new award. Several that come together, as from an old run, share a line.
    fn announce(&mut self, game: usize, finds: &Finds) {
        let entry = &self.games[game];
        let stored = self.data.collection.of(entry.cartridge.info.id);
        let is_new = |id: &String| finds.earned.contains(id) && !stored.earned.contains(id);
        let titles: Vec<_> = entry
            .catalogue
            .awards()
            .filter(|award| is_new(&award.id))
            .map(|award| entry.describe("award", &award.id).0)
            .collect();
        let has_goal = entry.catalogue.goals.iter().any(|goal| is_new(&goal.id));
        let has_creature =
            entry.catalogue.creatures.iter().any(|it| finds.has_seen(MET, &it.id) && !stored.has_seen(MET, &it.id));
        let title = entry.cartridge.info.title;
        if !titles.is_empty() {
            self.notify(message!("notice-earned", game = title, awards = titles.join(", ")));
            self.play_sound(if has_goal { "ui-goal" } else { "ui-trophy" });
        } else if has_creature && self.recount.current.is_none() {
            self.play_sound("ui-found");
        }
    }

    /// Spends a little time on an old run. Returns whether there is more to do.
    pub fn recount_old_runs(&mut self) -> bool {
        if self.recount.current.is_none() {
            let Some((game, record)) = self.next_uncounted_run() else { return false };
            self.recount.tried.insert(record.id);
            self.recount.current = self.open_old_run(game, &record);
        }
        let Some(old) = &mut self.recount.current else { return true };
        let stopwatch = Stopwatch::start();
        while stopwatch.elapsed() < RECOUNT_TIME {
            if !matches!(old.session.play_next_tick(), Ok(true)) || old.session.status().cheated {
                let OldRun { game, id, .. } = *old;
                let finds = std::mem::take(&mut old.finds);
                self.add_finds(game, finds, Some(id));
                self.recount.current = None;
                break;
            }
            old.finds.add_tick(&*old.session, &self.games[old.game].catalogue);
        }
        true
    }

    fn next_uncounted_run(&self) -> Option<(usize, Record)> {
        if !self.data.collection.is_read() {
            return None;
        }
        let is_uncounted = |run: &&Record| {
            let is_fair = !run.custom && !run.had_bots;
            is_fair && !self.data.collection.counted_runs.contains(&run.id) && !self.recount.tried.contains(&run.id)
        };
        self.data.runs.runs.iter().filter(is_uncounted).find_map(|run| {
            let game = self.games.iter().position(|entry| entry.cartridge.info.id == run.game)?;
            // A page does not download a game for this.
            (!IS_WEB || self.games[game].loaded.is_some()).then(|| (game, run.clone()))
        })
    }

    fn open_old_run(&mut self, game: usize, record: &Record) -> Option<OldRun> {
        let (replay, _) = Replay::salvage(&self.store.read_bytes(&record.file(), replay::MAX_BYTES).ok()?).ok()?;
        let entry = &mut self.games[game];
        let info = entry.cartridge.info;
        if replay.header.game != info.id || replay.header.start.seats > info.max_seats() {
            return None;
        }
        let loaded = entry.load()?.with_rules(replay.header.files.clone(), &mut Problems::default())?;
        Some(OldRun { id: record.id, game, session: loaded.open(replay), finds: Finds::default() })
    }
}
