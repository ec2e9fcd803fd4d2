//! Snapshots of a run in memory. To reach any tick, a run restores the snapshot before it and plays a few ticks.

use crate::TICK_RATE;
use crate::game::snapshot;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// The most memory that the snapshots take.
pub const MAX_BYTES: usize = 90 << 20;
/// The most snapshots, which is what 53 minutes take. Past that, old ones are thinned out.
const MAX_SNAPSHOTS: usize = 6000;
/// The ticks between two snapshots, before any thinning.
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
    /// Takes a snapshot if one is due at this tick, on the way to `goal`.
    ///
    /// Just before the goal it takes extra ones, at doubling distances. Going back tick by tick then costs only a few
    /// ticks of play each time.
    pub fn offer(&mut self, ticks: u32, goal: u32, state: &impl Serialize, edits: usize) {
        let distance = goal - ticks;
        let is_just_before_goal = distance < SPACING && distance.is_power_of_two();
        if ticks.is_multiple_of(SPACING) || is_just_before_goal {
            self.insert(ticks, state, edits);
        }
    }

    /// Takes a snapshot of the state after some ticks and edits, unless there is one.
    pub fn insert(&mut self, ticks: u32, state: &impl Serialize, edits: usize) {
        if self.snapshots.contains_key(&ticks) {
            return;
        }
        // This is a copy, because a buffer that grew by doubling never fits the gap that a dropped snapshot leaves.
        let state = Box::<[u8]>::from(snapshot(state).as_slice());
        self.bytes += state.len() + OVERHEAD;
        self.snapshots.insert(ticks, Snapshot { state, edits });
        self.thin(ticks);
    }

    /// Adds the snapshots of another history of the same run. `now` is the tick that the run stands at.
    pub fn absorb(&mut self, other: Self, now: u32) {
        self.snapshots.extend(other.snapshots);
        self.count_bytes();
        self.thin(now);
    }

    /// Drops snapshots until there is room. It doubles the spacing of old ones first, and of recent ones only after that.
    fn thin(&mut self, now: u32) {
        /// Thinning goes a little further than it must, so that it is not needed again at once.
        const TARGET_FULLNESS: f32 = 0.97;
        if self.fullness() <= 1.0 {
            return;
        }
        for protected_ticks in [RECENT, SPACING] {
            for power in SPACING.ilog2()..u32::BITS {
                if self.fullness() <= TARGET_FULLNESS {
                    return;
                }
                self.retain(|tick| {
                    // The extra snapshots that `offer` takes are only of use very near the present.
                    let is_regular = tick.is_multiple_of(SPACING);
                    let protected = if is_regular { protected_ticks } else { SPACING };
                    tick.is_multiple_of(1 << power) || tick.abs_diff(now) < protected
                });
            }
        }
    }

    fn fullness(&self) -> f32 {
        (self.bytes as f32 / MAX_BYTES as f32).max(self.snapshots.len() as f32 / MAX_SNAPSHOTS as f32)
    }

    fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        self.snapshots.retain(|tick, _| keep(*tick));
        self.count_bytes();
    }

    fn count_bytes(&mut self) {
        self.bytes = self.snapshots.values().map(|snapshot| snapshot.state.len() + OVERHEAD).sum();
    }

    /// Drops the snapshots after a tick.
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
    /// If there is no snapshot of this type at that tick.
    pub fn restore<State: DeserializeOwned>(&self, tick: u32) -> (State, usize) {
        let snapshot = &self.snapshots[&tick];
        (postcard::from_bytes(&snapshot.state).expect("a game's state reads back"), snapshot.edits)
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
