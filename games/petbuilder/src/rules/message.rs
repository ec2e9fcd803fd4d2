//! What the pet says.

use super::{Event, Petbuilder, Tick};
use crate::Kind;
use serde::{Deserialize, Serialize};

/// Ticks for which a message shows.
const SHOWN: u32 = 180;
/// Ticks after a message before the pet brings something up by itself.
const QUIET: u32 = 120;

/// What a message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Topic {
    Wave,
    /// A class of enemy comes for the first time.
    Meet(Kind),
    Cleared,
    Dawn,
    BossDead,
    Hungry,
    Starving,
    Wounded,
    Fog,
    NewPart,
    NewGun,
    Refill,
    Shed,
    TooDear,
    Hack,
}

/// The latest thing said.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Message {
    /// What about.
    pub topic: Topic,
    /// Ticks since.
    pub age: u32,
    /// Picks one of the topic's lines.
    pick: u8,
}

impl Message {
    /// The words, while they show.
    pub fn text(&self) -> Option<&'static str> {
        let lines: &[&str] = match self.topic {
            Topic::Wave => &[
                "Dinner is walking over.",
                "Here comes the next course.",
                "Ooh, delivery!",
                "They brought friends.",
                "I call the big one.",
            ],
            Topic::Meet(Kind::Shambler) => &["Shoot them. I eat them. Deal?"],
            Topic::Meet(Kind::Runner) => &["Fast food! Shoot those first."],
            Topic::Meet(Kind::Brute) => &["Big one. Walk round it."],
            Topic::Meet(Kind::Spitter) => &["That one spits. Change step!"],
            Topic::Meet(Kind::Bloater) => &["Pop the fat ones in a crowd."],
            Topic::Meet(Kind::Bearer) => &["Lids stop bullets. Not teeth."],
            Topic::Meet(Kind::Digger) => &["Keep out of his circles!"],
            Topic::Meet(Kind::Banshee) => &["Slip between her wails!"],
            Topic::Meet(Kind::Butcher) => &["He charges. Step aside!"],
            Topic::Meet(Kind::Lich) => &["Well aged. My favourite."],
            Topic::Cleared => &[
                "Burp. Let's go shopping.",
                "Was that the starter?",
                "Buy me something pointy.",
                "Pick up the shiny bits.",
                "Compliments to the chef.",
            ],
            Topic::Dawn => &["Morning! What's for breakfast?"],
            Topic::BossDead => &["Now THAT was a meal.", "Chewy, but worth it."],
            Topic::Hungry => &["Feed me!", "My tummy is talking.", "Less running, more killing.", "Is it dinner yet?"],
            Topic::Starving => &["Food. NOW. Or else.", "You look delicious.", "I only need one leg of you."],
            Topic::Wounded => &["You're leaking.", "Don't die. Who would cook?", "Can I have your boots?"],
            Topic::Fog => &["Come back! It whispers.", "Not the fog!", "Even I don't go there."],
            Topic::NewPart => {
                &["I feel pretty. And peckish.", "More me to feed!", "Does it suit me?", "Growing is hungry work."]
            }
            Topic::NewGun => &["A bigger fork!", "Does it tenderise?", "Point it away from me."],
            Topic::Refill => &["Fresh again. Good.", "I like you well preserved."],
            Topic::Shed => &["I was using that!", "Is this a diet?"],
            Topic::TooDear => &["Not yet, pauper.", "Window shopping, are we?"],
            Topic::Hack => &["I saw that.", "Tastes like cheating."],
        };
        (self.age < SHOWN).then(|| lines[usize::from(self.pick) % lines.len()])
    }
}

impl Petbuilder {
    pub(super) fn message(&mut self) {
        self.message = self
            .message
            .map(|message| Message { age: message.age + 1, ..message })
            .filter(|message| message.age < SHOWN + QUIET);
    }

    /// Replaces any message.
    pub(super) fn say(&mut self, topic: Topic, tick: &mut Tick) {
        self.message = Some(Message { topic, age: 0, pick: self.rng.bits() as u8 });
        tick.events.push(Event::Said(topic));
    }

    /// Waits its turn, unless it is a new warning that the run is about to be lost.
    pub(super) fn mention(&mut self, topic: Topic, tick: &mut Tick) {
        let urgent = |topic| matches!(topic, Topic::Starving | Topic::Fog);
        if self.message.is_none_or(|old| urgent(topic) && !urgent(old.topic)) {
            self.say(topic, tick);
        }
    }
}
