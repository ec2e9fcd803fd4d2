//! Snapshots of a run, from which any of its ticks is a short way on.

use crate::game::snapshot;
use crate::{Game, TICK_RATE};
use std::collections::BTreeMap;

/// The most memory that the snapshots take.
pub const MOST_BYTES: usize = 90 << 20;
/// The most snapshots, which is what 53 minutes take. Past that, a run's history no longer grows.
const MOST_SNAPSHOTS: usize = 6000;
/// The ticks between two snapshots, until some must go.
const SPACING: u32 = 32;
/// Snapshots within this many ticks of the present are the last to go.
const RECENT: u32 = 62 * TICK_RATE;
/// What a snapshot costs beyond its own bytes, in the map and in the allocator.
const OVERHEAD: usize = 128;

struct Snapshot {
    state: Box<[u8]>,
    /// How many of the replay's edits it has had.
    edits: usize,
}

/// The snapshots of one run. The first is never dropped.
#[derive(Default)]
pub struct History {
    snapshots: BTreeMap<u32, Snapshot>,
    bytes: usize,
}

impl History {
    /// Sees the state after some ticks, on the way to `goal`. Just before the goal it keeps more, at doubling
    /// distances, so that going back a tick at a time costs a few ticks each.
    pub fn offer(&mut self, ticks: u32, goal: u32, game: &impl Game, edits: usize) {
        let is_foothold = goal - ticks < SPACING && (goal - ticks).is_power_of_two();
        if (ticks.is_multiple_of(SPACING) || is_foothold) && !self.snapshots.contains_key(&ticks) {
            // Copied, since a buffer that has grown by doubling never fits the gap that a dropped snapshot leaves.
            let state = Box::<[u8]>::from(snapshot(game).as_slice());
            self.bytes += state.len() + OVERHEAD;
            self.snapshots.insert(ticks, Snapshot { state, edits });
            self.thin(ticks);
        }
    }

    /// Doubles the spacing of old snapshots until there is room, and only then that of recent ones.
    fn thin(&mut self, now: u32) {
        if self.fullness() <= 1.0 {
            return;
        }
        let spacings = || (SPACING.ilog2()..u32::BITS).map(|power| 1 << power);
        for (spacing, spared) in spacings().map(|it| (it, RECENT)).chain(spacings().map(|it| (it, SPACING))) {
            if self.fullness() > 0.97 {
                let is_spared =
                    |tick: u32| tick.abs_diff(now) < if tick.is_multiple_of(SPACING) { spared } else { SPACING };
                self.retain(|tick| tick.is_multiple_of(spacing) || is_spared(tick));
            }
        }
    }

    fn fullness(&self) -> f32 {
        (self.bytes as f32 / MOST_BYTES as f32).max(self.snapshots.len() as f32 / MOST_SNAPSHOTS as f32)
    }

    fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        self.snapshots.retain(|tick, _| keep(*tick));
        self.bytes = self.snapshots.values().map(|snapshot| snapshot.state.len() + OVERHEAD).sum();
    }

    /// Forgets those after some ticks.
    pub fn truncate(&mut self, ticks: u32) {
        self.retain(|tick| tick <= ticks);
    }

    /// The tick of the last snapshot that is not after some tick.
    pub fn nearest(&self, ticks: u32) -> u32 {
        self.snapshots.range(..=ticks).next_back().map_or(0, |(tick, _)| *tick)
    }

    /// The state at a snapshot's tick, and how many edits it has had.
    ///
    /// # Panics
    /// If there is no snapshot of this game at that tick.
    pub fn restore<G: Game>(&self, tick: u32) -> (G, usize) {
        let snapshot = &self.snapshots[&tick];
        (postcard::from_bytes(&snapshot.state).expect("a game's state reads back"), snapshot.edits)
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
