//! What the rules tell the sound, the view and the stored progress.

use quintet_core::Vec3;
use serde::{Deserialize, Serialize};

/// The award for finishing a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    /// Any finish earns this.
    Bronze,
    /// This needs the points and the time that the tuning sets for silver.
    Silver,
    /// This needs the points that the tuning sets for gold, and the map's gold time.
    Gold,
}

/// Something that happened during a tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The clock started.
    Started,
    /// The snake ate the apple at this point.
    Apple(Vec3),
    /// The mine at this point exploded.
    Mine(Vec3),
    /// The head moved on to a ramp.
    Ramp,
    /// The head hit a wall, a cliff or the edge of the map.
    Crashed,
    /// The head would have crashed, but an assist turned it aside.
    Bumped,
    /// The player skipped the rest of a map.
    Skipped,
    /// The player got past a map of the campaign with an assist. This unlocks the next map, and sets no record.
    Passed {
        /// The map's id.
        map: String,
    },
    /// The head reached the goal.
    Goal,
    /// The player finished a map of the campaign with no cheat and no assist.
    Medal {
        /// The map's id.
        map: String,
        /// The time on the clock.
        ticks: u32,
        /// The medal earned.
        medal: Medal,
    },
    /// The head came down on the ground.
    Landed,
    /// The player stopped the snake.
    Stopped,
    /// The player made a stopped snake move again.
    Resumed,
    /// The snake changed to a higher gear.
    GearUp,
    /// The snake changed to a lower gear.
    GearDown,
    /// The snake began to fly.
    TookOff,
    /// The flight meter ran out, and the snake began to fall.
    FlightRanOut,
    /// The player hid one kind of thing, or showed it again.
    Toggled,
    /// The player tried to show the walls while the head was inside one.
    ToggleRefused,
}
