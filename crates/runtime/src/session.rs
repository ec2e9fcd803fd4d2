//! A loaded game and a run of it, with the game's type erased.

use anyhow::Result;
use quintet_content::{Media, Problem, Problems};
use quintet_core::draw::Figure;
use quintet_core::features::{Ambience, Lap};
use quintet_core::game::Opening;
use quintet_core::input::Point;
use quintet_core::menu::GameMenu;
use quintet_core::replay::{Files, Replay};
use quintet_core::touch::TouchControls;
use quintet_core::{
    Buttons, Canvas, Info, Input, Inputs, Journal, Message, Outcome, Progress, Rect, Scene, Sheet, Sound, Start, Vec2,
    seats,
};
use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// A game whose content is loaded.
pub trait LoadedGame: Any {
    /// The game's names, size and controls.
    fn info(&self) -> &'static Info;
    /// See [`Load::title_and_blurb`](quintet_content::Load::title_and_blurb).
    fn title_and_blurb(&self) -> Option<(Message, Message)>;
    /// The most players in a mode.
    fn max_seats(&self, mode: &str) -> u8;
    /// Begins a run.
    fn start(self: Rc<Self>, start: &Start) -> Box<dyn Session>;
    /// Goes to the start of a replay that begins on these rules.
    fn open(self: Rc<Self>, replay: Replay) -> Box<dyn Session>;
    /// The text of its rules.
    fn files(&self) -> &Files;
    /// The user's files that it was read from.
    fn paths(&self) -> &[PathBuf];
    /// The same art and sound, on other rules.
    fn with_rules(&self, files: Files, problems: &mut Problems) -> Option<Rc<dyn LoadedGame>>;
    /// The ways to begin that its menu offers to a player with this stored progress.
    fn openings(&self, progress: &Progress) -> Vec<Opening>;
    /// What a script can buy besides the choices of [`Info`].
    fn extra_choices(&self) -> Vec<String>;
    /// Its sprites and words.
    fn sheet(&self) -> &Sheet;
    /// A character or a thing, after some ticks in a pose.
    fn figure(&self, name: &str, pose: &str, ticks: f32) -> Figure;

    /// Its images, fonts and sounds.
    fn media(&self) -> &Arc<Media>;
}

/// What a game says about the present moment of a run.
#[derive(Clone, Debug)]
pub struct Status {
    /// Points so far.
    pub score: u64,
    /// The level, wave or room that the run has reached.
    pub stage: Message,
    /// The line for the end screen.
    pub end_message: Message,
    /// The name of the music that should play.
    pub music: &'static str,
    /// How the moment should sound.
    pub ambience: Ambience,
    /// Where "Play again" starts, if not where this run did.
    pub retry: Option<Start>,
    /// Whether the run must stay out of the score tables.
    pub cheated: bool,
    /// The race that is under way.
    pub lap: Option<Lap>,
}

/// One run of any game.
///
/// A session is at some tick of its own replay. Playing adds to the replay. Watching, rewinding and scrubbing move
/// along it.
pub trait Session: Any {
    /// The game's names, size and controls.
    fn info(&self) -> &'static Info;
    /// The current content.
    fn loaded(&self) -> Rc<dyn LoadedGame>;
    /// The recording of the whole run.
    fn replay(&self) -> &Replay;
    /// The current tick.
    fn ticks(&self) -> u32;
    /// Whether the run is over.
    fn outcome(&self) -> Outcome;
    /// Score, stage and the like.
    fn status(&self) -> Status;
    /// The error in a cart's script that keeps the run from going on, until it is mended or the run is rewound.
    fn script_error(&self) -> Option<Problem>;
    /// What has happened so far.
    fn journal(&self) -> &Journal;

    /// `score`, `time` in seconds, a number that the game names, or else how often that moment has happened.
    fn statistic(&self, name: &str) -> u64;

    /// Where something that the game names, such as `player`, is in its view.
    fn landmark(&self, scene: &Scene, name: &str) -> Option<Vec2>;

    /// The line that `quintet run` prints.
    fn report(&self) -> serde_json::Value;
    /// A hash of the whole state.
    fn hash(&self) -> u64;
    /// How many players it has.
    fn seats(&self) -> usize {
        self.replay().header.start.seats.into()
    }
    /// The whole state, for the inspector.
    fn state(&self) -> serde_json::Value;

    /// Plays and records a tick. Anything that the replay held after this point is dropped.
    fn step_seats(&mut self, inputs: &Inputs);
    /// The same, for a tick in which only the first seat does anything.
    fn step(&mut self, input: Input) {
        self.step_seats(&seats::first_only(input));
    }
    /// Shows the state that some further inputs would lead to, without playing them. Returns the sounds to start.
    ///
    /// Call it again as the guesses change, and before each of them is played. No event is shown or heard twice.
    fn predict(&mut self, inputs: &[Inputs]) -> Vec<Sound>;
    /// The input that the game's bot chooses for a seat's next tick.
    fn ask_seat_bot(&mut self, seat: usize) -> Input;
    /// The same, for the first seat.
    fn ask_bot(&mut self) -> Input {
        self.ask_seat_bot(0)
    }
    /// A start that goes on from this tick with any number of seats, if the game has one.
    fn start_here(&self) -> Option<Start>;
    /// The action that closes a seat's store or map, while one is open.
    fn close_action(&self, seat: usize) -> Option<Buttons>;
    /// The holds that do not act as toggles at this moment.
    fn suspended_holds(&self) -> Buttons;
    /// What a seat's fingers can do now.
    fn touch_controls(&self, seat: usize) -> TouchControls;
    /// The store or other menu that a seat has open, in words.
    fn menu(&self, seat: usize) -> Option<GameMenu>;
    /// Changes to the bot that is as slow and imprecise as a person. Its errors follow the run's seed.
    fn use_human_bot(&mut self);
    /// The point of the world under a point of the view, if the game has aiming.
    fn point_in_world(&self, point: Vec2) -> Option<Point>;
    /// The sounds that the latest tick started, each once.
    fn sounds(&self) -> Vec<Sound>;
    /// What killed the player in the latest tick, if anything did.
    fn cause_of_death(&self) -> Option<String>;
    /// A function that adds what the latest tick achieved to some progress.
    fn achievement(&self) -> Box<dyn Fn(&mut Progress)>;

    /// Plays the replay's next tick. At the end of the replay, it plays nothing and returns false.
    ///
    /// # Errors
    /// At the end of the first second that differs from the recording.
    fn play_next_tick(&mut self) -> Result<bool>;
    /// Goes to a tick of the replay, or as near as it gets in the time given. Returns whether it arrived.
    ///
    /// # Errors
    /// As [`play_next_tick`](Self::play_next_tick) does.
    fn seek(&mut self, ticks: u32, time_budget: Duration) -> Result<bool>;
    /// Ends the replay here. Live edits that this drops are made again, because the files still have them.
    fn truncate(&mut self);
    /// Goes on with other content of the same game, and records the change. Returns false past the limit on edits.
    fn reload(&mut self, loaded: Rc<dyn LoadedGame>) -> bool;
    /// The path that the player would have taken in the last few seconds, if the rules had been `files`.
    fn preview_path(&mut self, files: Files, scene: &Scene) -> Vec<Vec2>;

    /// The state at this tick, as the bytes of a snapshot file.
    fn snapshot(&self) -> Vec<u8>;
    /// Jumps to the tick of a snapshot, without playing the ticks before it.
    ///
    /// # Errors
    /// If the snapshot is damaged or does not belong to this replay. The session is then unchanged.
    fn restore(&mut self, snapshot: &[u8]) -> Result<()>;
    /// After [`restore`](Self::restore), plays the skipped ticks in a second run for the time given, so that going back
    /// to them is quick. Returns the fraction that is done, which is 1 when nothing is left.
    fn rebuild_history(&mut self, time_budget: Duration) -> f32;
    /// The memory that rewinding takes.
    fn history_bytes(&self) -> usize;

    /// Gives the run a view from this tick on. A run that nobody watches is faster without one.
    fn show(&mut self);
    /// Shows another run of the same game as a ghost, until the next tick.
    fn set_ghost(&mut self, ghost: &dyn Session);
    /// Where the player of another run of the same game would be in this run's view.
    fn locate(&self, other: &dyn Session, scene: &Scene) -> Option<Vec2>;
    /// Advances the view's effects by a tick, for a run that is over or held.
    fn tick_view(&mut self);
    /// Draws the view, if there is one, as large as it fits in `place`.
    fn draw(&self, scene: &Scene, place: Rect, canvas: &mut Canvas);
}
