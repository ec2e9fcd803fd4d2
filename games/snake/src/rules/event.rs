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

/// What hurt a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// It went under water.
    Fall,
    /// It touched a mine.
    Mine,
    /// It touched a creature, or what one threw.
    Creature,
    /// It ran into another snake.
    Snake,
}

impl Harm {
    /// Its name in moments and reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fall => "fall",
            Self::Mine => "mine",
            Self::Creature => "creature",
            Self::Snake => "snake",
        }
    }
}

/// Something that happened by the tour's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The cursor moved on the world map.
    Choose,
    /// A map was chosen.
    Enter,
    /// The clock started.
    Go,
    /// A boost or a glide began.
    Boost,
    /// A drift began.
    Drift,
    /// A long drift ended in a burst of speed.
    Burst,
    /// The head left a ramp or met a fan.
    Leap,
    /// The head came down.
    Land,
    /// The head scraped a wall.
    Graze,
    /// The head hit a wall squarely.
    Bonk,
    /// The snake ate an apple or a morsel.
    Eat,
    /// The snake took a pip.
    Pip,
    /// The snake took the gem.
    Gem,
    /// The snake reached a checkpoint.
    Flag,
    /// A plate went down.
    Plate,
    /// A group of gates opened.
    Gate,
    /// The ring opened for the snake.
    RingOpen,
    /// The snake caught a creature.
    Catch,
    /// The snake circled a boss, which fled.
    Squeeze,
    /// The snake circled a boss for the last time.
    Defeat,
    /// A creature threw a shell.
    Lob,
    /// A shell landed.
    Blast,
    /// The snake cut another off.
    Cut,
    /// The snake lost a heart, or in the arena, burst.
    Hurt(Harm),
    /// The snake reached the ring, or won a round.
    Finish,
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
    /// The head scraped a wall, and lost a gear.
    Grazed,
    /// The wind is turning the snake back from the sea.
    Gust,
    /// The player skipped the rest of a map.
    Skipped,
    /// The player got past a map with an assist, by too short a way or in a race together. This unlocks the next map,
    /// and sets no record.
    Passed {
        /// The map's id.
        map: String,
    },
    /// The head reached the goal.
    Goal,
    /// The player finished a map of the campaign or the tour with no cheat and no assist.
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
    /// Something happened by the tour's rules.
    Act {
        /// The snake that it happened to, or 0 if it is about none.
        seat: usize,
        /// What happened.
        act: Act,
        /// Where.
        at: Vec3,
    },
    /// A map of the tour was finished with its gem.
    Gem {
        /// The map's id.
        map: String,
    },
}
