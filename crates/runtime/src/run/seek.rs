//! Moves a run along its replay, and checks that it still plays as it was recorded.

use super::Run;
use crate::Stopwatch;
use anyhow::{Result, anyhow};
use quintet_content::{Load, Loaded};
use quintet_core::{Outcome, TICK_RATE, replay};
use std::rc::Rc;
use std::time::Duration;

/// How far back a previewed path begins.
const PREVIEW_TICKS: u32 = 3 * TICK_RATE;

/// A run's state and content at an earlier tick.
pub(super) struct PastState<G: Load> {
    pub game: G,
    pub loaded: Rc<Loaded<G>>,
    pub ticks: u32,
}

impl<G: Load> Run<G> {
    fn apply_due_edits(&mut self) -> Result<()> {
        while self.replay.edits.get(self.edits).is_some_and(|edit| edit.tick <= self.ticks) {
            self.apply_edit(self.content_after(self.edits + 1)?);
        }
        Ok(())
    }

    /// Plays the replay's next tick on the way to `goal`. Returns false at the end of the replay.
    pub(super) fn replay_tick(&mut self, goal: u32) -> Result<bool> {
        self.apply_due_edits()?;
        let Some(inputs) = self.replay.inputs(self.ticks) else { return Ok(false) };
        if self.game.outcome() != Outcome::Playing {
            // The game has ended, but the recording goes on.
            return Err(self.mismatch_at(self.ticks + 1));
        }
        self.advance(&inputs, goal);
        let recorded = self.replay.sync_values(self.ticks);
        if recorded.is_some_and(|recorded| *recorded != replay::sync_values(&self.game)) {
            return Err(self.mismatch_at(self.ticks));
        }
        self.apply_due_edits()?;
        Ok(true)
    }

    /// The error for a replay that plays differently from its recording at this tick.
    fn mismatch_at(&self, tick: u32) -> anyhow::Error {
        let recorded_rules = self.replay.header.rules;
        let current_rules = G::INFO.rules;
        let reason = if recorded_rules == current_rules {
            String::new()
        } else {
            format!(": it was recorded under rules {recorded_rules}, and these are rules {current_rules}")
        };
        anyhow!("the replay no longer matches, from second {} on{reason}", tick.div_ceil(TICK_RATE))
    }

    /// Seeks without telling the view. Returns whether it arrived in the time given.
    pub(super) fn seek_state(&mut self, goal: u32, time_budget: Duration) -> Result<bool> {
        let goal = goal.min(self.replay.ticks());
        let stopwatch = Stopwatch::start();
        if goal == self.ticks {
            self.apply_due_edits()?;
            return Ok(true);
        }
        // Start before the goal, so that the goal's own tick is played and can be heard.
        let snapshot = self.history.nearest(goal.saturating_sub(1));
        if goal < self.ticks || snapshot > self.ticks {
            let ((game, journal), edits) = self.history.restore(snapshot);
            if edits != self.edits {
                self.loaded = self.content_after(edits)?;
            }
            self.game = game;
            self.journal = journal;
            self.ticks = snapshot;
            self.edits = edits;
            self.reset_bots();
            self.events = Rc::default();
        }
        self.apply_due_edits()?;
        while self.ticks < goal {
            let has_played = self.replay_tick(goal)?;
            if !has_played || stopwatch.elapsed() >= time_budget {
                break;
            }
        }
        Ok(self.ticks == goal)
    }

    /// The run as it was a few seconds ago.
    pub(super) fn recent_state(&mut self) -> Result<PastState<G>> {
        let now = self.ticks;
        self.seek_state(now.saturating_sub(PREVIEW_TICKS), Duration::MAX)?;
        let past = PastState { game: self.game.clone(), loaded: self.loaded.clone(), ticks: self.ticks };
        self.seek_state(now, Duration::MAX)?;
        Ok(past)
    }
}
