//! The path that the player took, which is drawn over the level afterwards.

use quintet_content::editing::{CELL, Editable};
use quintet_core::{Outcome, TICK_RATE, Vec2};
use quintet_runtime::{Run, Session};

/// A longer run would take too long to play again, and gets no trail.
const MAX_TICKS: u32 = 10 * 60 * TICK_RATE;
const TICKS_PER_POINT: u32 = 3;
/// A longer step between two points is a teleport, or a new life.
const MAX_STEP: f32 = 3.0 * CELL;

#[derive(Default)]
pub struct Trail {
    /// Each is a line with no jump in it.
    pub stretches: Vec<Vec<Vec2>>,
    pub is_lost: bool,
}

impl Trail {
    /// Plays a run again, and notes where its player was on the level of a name among the rules.
    pub fn of<G: Editable>(run: &Run<G>, level: &str) -> Self {
        let mut trail = Self { stretches: Vec::new(), is_lost: run.outcome() == Outcome::Lost };
        // A live edit may have moved the ground under the earlier part of the path.
        if run.ticks() > MAX_TICKS || !run.replay().edits.is_empty() {
            return trail;
        }
        let mut again = run.loaded().open(run.replay().clone());
        loop {
            let is_last = again.ticks() >= run.ticks();
            if let Some(Run { game, loaded, .. }) = Run::<G>::of(&*again)
                && (is_last || again.ticks().is_multiple_of(TICKS_PER_POINT))
                && game.level_in_play(&loaded.content).in_rules == level
            {
                trail.add(game.player_position());
            }
            if is_last || !matches!(again.play_next_tick(), Ok(true)) {
                return trail;
            }
        }
    }

    fn add(&mut self, point: Vec2) {
        match self.stretches.last_mut() {
            Some(line) if line.last() == Some(&point) => {}
            Some(line) if line.last().is_some_and(|last| last.distance(point) < MAX_STEP) => line.push(point),
            _ => self.stretches.push(vec![point]),
        }
    }

    pub fn end(&self) -> Option<Vec2> {
        self.stretches.last()?.last().copied()
    }
}
