//! When the pet speaks, and on what topic. The view chooses the words.

use super::{Event, Petbuilder, Tick};
use crate::Kind;
use crate::hunt_rows::{ErrandKind, FoeKind, Mutation};
use serde::{Deserialize, Serialize};

/// How long the pet speaks for.
const SPEAKING_TICKS: u32 = 180;
/// How long the pet stays silent afterwards, before it gives another warning.
const SILENT_TICKS: u32 = 120;

/// What the pet speaks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Topic {
    WaveBegan,
    /// A class of enemy appears for the first time.
    NewEnemy(Kind),
    WaveCleared,
    Victory,
    BossDead,
    Hungry,
    Starving,
    Wounded,
    Fog,
    NewPart,
    NewGun,
    Refill,
    SoldPart,
    TooExpensive,
    Cheat,
    Hunt(Remark),
}

/// What the pet speaks about in the Hunt. The view chooses the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// A kind of enemy appears for the first time.
    Meets(FoeKind),
    /// An errand turns up.
    Spots(ErrandKind),
    /// It has a new mutation.
    Grew(Mutation),
    /// It now needs more food than the next wave is likely to give.
    Overgrown,
    /// Two of its parts have joined.
    Evolved,
    /// It wants something from the board.
    Begs,
    /// It went hungry, or lost a mutation.
    Sulks,
    /// It is proud of its shape.
    ShowsOff,
    /// It was given a treat.
    Treated,
    /// It has bitten its keeper.
    Sorry,
}

impl Topic {
    /// Whether it warns that the run is about to be lost.
    fn is_urgent(self) -> bool {
        matches!(self, Self::Starving | Self::Fog)
    }
}

/// The last thing that the pet said.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Speech {
    /// What it was about.
    pub topic: Topic,
    /// Ticks since the pet began to speak.
    pub age: u32,
    /// A random number, with which the view picks the line.
    pub roll: u8,
}

impl Speech {
    /// Whether the pet is still speaking.
    pub fn is_active(&self) -> bool {
        self.age < SPEAKING_TICKS
    }

    /// The speech a tick later, or `None` once the silence after it is over.
    pub(super) fn aged(self) -> Option<Self> {
        let age = self.age + 1;
        (age < SPEAKING_TICKS + SILENT_TICKS).then_some(Self { age, ..self })
    }
}

impl Petbuilder {
    /// Makes one pet tell everybody some news. The pets take turns, wave by wave.
    pub(super) fn announce(&mut self, topic: Topic, tick: &mut Tick) {
        self.say(self.wave.number as usize % self.seats.len(), topic, tick);
    }

    /// Makes the pet speak now, even if it is already speaking.
    pub(super) fn say(&mut self, seat: usize, topic: Topic, tick: &mut Tick) {
        self.seats[seat].speech = Some(Speech { topic, age: 0, roll: self.rng.bits() as u8 });
        tick.events.push(Event::Said(topic));
    }

    /// Makes the pet speak if it has been silent for a while. An urgent topic interrupts one that is not urgent.
    pub(super) fn warn(&mut self, seat: usize, topic: Topic, tick: &mut Tick) {
        if self.seats[seat].speech.is_none_or(|current| topic.is_urgent() && !current.topic.is_urgent()) {
            self.say(seat, topic, tick);
        }
    }
}
