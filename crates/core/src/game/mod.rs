//! What a game gives the engine.

pub mod features;

use crate::{Buttons, Canvas, Info, Input, Message, Progress, Scene, Sheet, Vec2};
use features::Features;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The whole state of a run, random generator included. A clone is a snapshot.
pub trait Game: Clone + Serialize + DeserializeOwned + 'static {
    /// Names, size and controls.
    const INFO: &'static Info;
    /// The optional traits that this game implements. See [`Features`].
    const FEATURES: Features<Self> = Features::NONE;

    /// Tuning and levels: all that the rules read and never change.
    type Content;
    /// Something that happened during a tick.
    type Event;
    /// Cosmetic state, which the rules never read.
    type View: View<Self>;
    /// The game's own player.
    type Bot: Bot<Self>;

    /// The state before the first tick.
    fn start(content: &Self::Content, start: &Start) -> Self;

    /// Plays one tick, and adds what happened to `events`.
    fn step(&mut self, content: &Self::Content, input: Input, events: &mut Vec<Self::Event>);

    /// Whether the run is over.
    fn outcome(&self) -> Outcome;

    /// Points so far.
    fn score(&self) -> u64;

    /// Where the run has got to, in a few words: "Level 3".
    fn stage(&self, _content: &Self::Content) -> Message {
        Message::text(Self::INFO.title)
    }

    /// The `state` of a report.
    fn report(&self, _content: &Self::Content) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// A few numbers, such as position and health, that show whether a replay is still in sync. A replay stores them
    /// each second, so the list must not change after a release.
    fn sync_values(&self) -> Vec<i64> {
        Vec::new()
    }

    /// The sound that an event makes.
    fn sound(event: &Self::Event) -> Option<Sound>;

    /// The name of the piece of music that suits this moment. An empty name is silence.
    fn music(&self, _content: &Self::Content) -> &'static str {
        ""
    }

    /// Those of [`Info::holds`] that the player only taps at this moment. They do not act as toggles meanwhile.
    fn suspended_holds(&self) -> Buttons {
        Buttons::NONE
    }

    /// The ways to begin that the game's menu offers to a player who has come so far.
    fn openings(_content: &Self::Content, _progress: &Progress) -> Vec<Opening> {
        vec![Opening::new("Start", Start::default())]
    }

    /// Fits the state to content that has just been edited, leaving the player where they are if that can be.
    /// Only a state that refers to a level, or is shaped by a tuning value, needs this.
    fn adapt(&mut self, _old: &Self::Content, _new: &Self::Content) {}

    /// A line for the end screen, on how the run ended.
    fn end_message(&self, _: &Self::Content) -> Message {
        Message::default()
    }
}

/// What a game looks like. It is fed the events, and can be made anew at any tick.
pub trait View<G: Game> {
    /// A view of `game` with no effects under way.
    fn new(game: &G, content: &G::Content, sheet: Arc<Sheet>) -> Self;

    /// Follows one tick.
    fn update(&mut self, game: &G, content: &G::Content, events: &[G::Event]);

    /// Draws the world and the HUD, in the units of [`Info::size`].
    fn draw(&self, game: &G, content: &G::Content, scene: &Scene, canvas: &mut Canvas);

    /// Called when the run jumps to another tick. A view that is slow to make can keep the parts that are still valid.
    fn on_seek(&mut self, game: &G, content: &G::Content, sheet: Arc<Sheet>)
    where
        Self: Sized,
    {
        *self = Self::new(game, content, sheet);
    }

    /// Where the player of `other` would be in this view of `game`. The inspector draws their path with it.
    fn locate(&self, _game: &G, _other: &G, _content: &G::Content, _scene: &Scene) -> Option<Vec2> {
        None
    }
}

/// A player that sees the state and answers with the inputs that a person has.
pub trait Bot<G: Game>: Default {
    /// The input for the next tick.
    fn play(&mut self, game: &G, content: &G::Content) -> Input;

    /// A bot that plays as a person does, for judging balance. It sends only what a keyboard, mouse or pad can, sees
    /// 15 ticks late, and makes errors that follow the seed. The default is the usual bot.
    fn human(_seed: u64) -> Self {
        Self::default()
    }

    /// Names what killed the player, if the events of the latest tick hold a death. `quintet balance` counts these.
    fn cause_of_death(_game: &G, _content: &G::Content, _events: &[G::Event]) -> Option<String> {
        None
    }
}

/// For a game with no player of its own: it presses nothing.
impl<G: Game> Bot<G> for () {
    fn play(&mut self, _: &G, _: &G::Content) -> Input {
        Input::default()
    }
}

/// How a run begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    /// The seed of the run's random generator.
    pub seed: u64,
    /// One of [`Info::modes`], or empty for the usual game.
    pub mode: String,
    /// The id of the level to begin on, or empty for the first.
    pub level: String,
    /// What the player carries in from earlier runs.
    pub progress: Progress,
    /// How many players there are, from 1 to [`Info::max_seats`].
    pub seats: u8,
}

impl Default for Start {
    fn default() -> Self {
        Self { seed: 0, mode: String::new(), level: String::new(), progress: Progress::default(), seats: 1 }
    }
}

/// One entry of a game's menu that starts a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// What the entry says.
    pub title: Message,
    /// A smaller second line.
    pub detail: Message,
    /// What the player would lose by starting it. The menu shows this, and asks first.
    pub warning: Option<Message>,
    /// Whether the menu's key for starting picks this entry, even though there are others.
    pub has_shortcut: bool,
    /// The run that it starts, less the seed.
    pub start: Start,
}

impl Opening {
    /// An entry of one line.
    pub fn new(title: impl Into<Message>, start: Start) -> Self {
        Self { title: title.into(), start, ..Self::default() }
    }
}

/// Whether a run is over, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not over.
    #[default]
    Playing,
    /// The ending was reached.
    Won,
    /// The player lost.
    Lost,
}

/// A sound to start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// The name of its file in `sounds/`.
    pub name: &'static str,
    /// From 0 to 1.
    pub volume: f32,
    /// Whether it is in tune with the music, and so must not vary in pitch.
    pub tuned: bool,
    /// Where it comes from, from -1 at the left to 1 at the right.
    pub pan: f32,
}

impl Sound {
    /// A noise whose pitch varies a little each time.
    pub const fn noise(name: &'static str) -> Self {
        Self { name, volume: 1.0, tuned: false, pan: 0.0 }
    }

    /// A note or jingle, played at its own pitch.
    pub const fn note(name: &'static str) -> Self {
        Self { name, volume: 1.0, tuned: true, pan: 0.0 }
    }
}

/// A hash of the whole state, the same on every platform.
pub fn hash(game: &impl Game) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&snapshot(game))
}

pub(crate) fn snapshot(game: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(game).expect("a game's state is plain data")
}
