//! What a game gives the engine.

use crate::controls::Action;
use crate::{Buttons, Canvas, Color, Input, Progress, Scene, Sheet, Vec2};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The whole state of a run, random generator included. A clone is a snapshot.
pub trait Game: Clone + Serialize + DeserializeOwned + 'static {
    /// Names, size and controls.
    const INFO: &'static Info;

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
    fn stage(&self, _content: &Self::Content) -> String {
        Self::INFO.title.into()
    }

    /// The `state` of a report.
    fn report(&self, _content: &Self::Content) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// A few figures, such as position and health, that a replay is checked against each second, with the score.
    /// Replays store them, so a released list never changes.
    fn figures(&self) -> Vec<i64> {
        Vec::new()
    }

    /// The sound that an event makes.
    fn sound(event: &Self::Event) -> Option<Sound>;

    /// The piece of music that suits this moment, or nothing.
    fn music(&self, _content: &Self::Content) -> &'static str {
        ""
    }

    /// The ways to begin that the game's menu offers to a player who has come so far.
    fn openings(_content: &Self::Content, _progress: &Progress) -> Vec<Opening> {
        vec![Opening::new("Start", Start::default())]
    }

    /// Adds what an event achieved to the stored progress. Only live play on the built-in game does this.
    fn keep(_event: &Self::Event, _progress: &mut Progress) {}

    /// Joins two players' stored progress, if nothing of either is lost by it. Two saved games cannot be joined.
    fn merge_progress(_mine: &Progress, _theirs: &Progress) -> Option<Progress> {
        None
    }

    /// Where playing again begins, if not where this run did.
    fn retry(&self) -> Option<Start> {
        None
    }

    /// Fits the state to content that has just been edited, leaving the player where they are if that can be.
    /// Only a state that refers to a level, or is shaped by a tuning value, needs this.
    fn adapt(&mut self, _old: &Self::Content, _new: &Self::Content) {}

    /// The name among the rules of the level being played, in a game that has an editor.
    fn level_file(&self) -> Option<String> {
        None
    }

    /// The race against the clock that is under way, in a game that has them. The best of each becomes a ghost.
    fn lap(&self) -> Option<Lap> {
        None
    }

    /// The world point under a point of the view, for games that [aim](Info::aims).
    fn point_in_world(&self, _content: &Self::Content, point: Vec2) -> Vec2 {
        point
    }

    /// The action that closes a store or a map, while one is open. Esc works it before it leaves the run.
    fn closer(&self) -> Option<Buttons> {
        None
    }

    /// Whether the player cheated, which keeps the run out of the score tables.
    fn cheated(&self) -> bool {
        false
    }

    /// A line for the end screen, on how the run ended.
    fn epitaph(&self) -> &'static str {
        ""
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

    /// Follows a leap in time. A view that is slow to make can keep what still holds.
    fn leap(&mut self, game: &G, content: &G::Content, sheet: Arc<Sheet>)
    where
        Self: Sized,
    {
        *self = Self::new(game, content, sheet);
    }

    /// Sees the best run of this [lap](Game::lap) at the same time on the clock, to draw it until the next update.
    fn haunt(&mut self, _ghost: &G) {}

    /// Where the player of `other` would be in this view of `game`. The inspector draws their path with it.
    fn locate(&self, _game: &G, _other: &G, _content: &G::Content, _scene: &Scene) -> Option<Vec2> {
        None
    }
}

/// A player that sees the state and answers with the inputs that a person has.
pub trait Bot<G: Game>: Default {
    /// The input for the next tick.
    fn play(&mut self, game: &G, content: &G::Content) -> Input;
}

/// For a game with no player of its own: it presses nothing.
impl<G: Game> Bot<G> for () {
    fn play(&mut self, _: &G, _: &G::Content) -> Input {
        Input::default()
    }
}

/// A race against the clock, which runs on every tick from its start to its finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lap {
    /// The id of what is raced on.
    pub course: String,
    /// The clock.
    pub ticks: u32,
    /// Whether the finish has been reached fairly.
    pub finished: bool,
}

/// The facts about a game that never change.
#[derive(Debug)]
pub struct Info {
    /// The name on the command line and in stored files.
    pub id: &'static str,
    /// The name that players see.
    pub title: &'static str,
    /// A word or two for the launcher's card.
    pub genre: &'static str,
    /// One sentence for the launcher.
    pub blurb: &'static str,
    /// The game's colour in menus.
    pub accent: Color,
    /// The size of the view, which is letterboxed into the window.
    pub size: Vec2,
    /// Raised when a mended rule changes how old replays play.
    pub rules: u32,
    /// What a player can do. An action's place in the list is its bit in [`Buttons`].
    pub actions: &'static [Action],
    /// Controls that change the view alone, counted in [`Scene::switches`].
    pub switches: &'static [Action],
    /// The few controls that a new player needs, each under a short name.
    pub guide: &'static [(&'static str, Buttons)],
    /// Modes besides the usual one.
    pub modes: &'static [&'static str],
    /// What [`Input::choice`] can name, from 1. Replays store the numbers, so add at the end.
    pub choices: &'static [&'static str],
    /// Whether the pointer and the right stick aim.
    pub aims: bool,
    /// How many ticks of its bot's play the launcher's preview skips, to open on some action.
    pub preview_from: u32,
}

impl Info {
    /// Values for the fields that a game has no use for.
    pub const PLAIN: Self = Self {
        id: "",
        title: "",
        genre: "",
        blurb: "",
        accent: Color::WHITE,
        size: Vec2::new(800.0, 600.0),
        rules: 1,
        actions: &[],
        switches: &[],
        guide: &[],
        modes: &[],
        choices: &[],
        aims: false,
        preview_from: 0,
    };
}

/// How a run begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// One entry of a game's menu that starts a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// What the entry says.
    pub title: String,
    /// A smaller second line.
    pub detail: String,
    /// What starting it would cost the player, if they should be asked first.
    pub warning: &'static str,
    /// The run that it starts, less the seed.
    pub start: Start,
}

impl Opening {
    /// An entry of one line.
    pub fn new(title: impl Into<String>, start: Start) -> Self {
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
}

impl Sound {
    /// A noise whose pitch varies a little each time.
    pub const fn noise(name: &'static str) -> Self {
        Self { name, volume: 1.0, tuned: false }
    }

    /// A note or jingle, played at its own pitch.
    pub const fn note(name: &'static str) -> Self {
        Self { name, volume: 1.0, tuned: true }
    }
}

/// A hash of the whole state, the same on every platform.
pub fn hash(game: &impl Game) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&snapshot(game))
}

pub(crate) fn snapshot(game: &impl Game) -> Vec<u8> {
    postcard::to_stdvec(game).expect("a game's state is plain data")
}
