//! One run of any game, as the rest of the shell knows it.

use crate::LoadedGame;
use anyhow::Result;
use quintet_content::Media;
use quintet_core::game::Lap;
use quintet_core::input::Point;
use quintet_core::replay::{Files, Replay};
use quintet_core::{Buttons, Canvas, Info, Input, Outcome, Progress, Rect, Scene, Sound, Start, Vec2};
use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// A [`Run`](crate::Run) with its type erased. Most methods are those of [`Game`](quintet_core::Game).
///
/// It stands at some tick of its replay. Playing and watching, rewinding and scrubbing are all moves along that.
pub trait Session: Any {
    /// The game's names, size and controls.
    fn info(&self) -> &'static Info;
    /// The game's images, fonts and sounds.
    fn media(&self) -> &Arc<Media>;
    /// The content in force.
    fn loaded(&self) -> Rc<dyn LoadedGame>;
    /// Plays and records a tick, in place of all that the replay held from here on.
    fn step(&mut self, input: Input);
    /// Plays the replay's next tick. Returns false, and plays none, at its end.
    ///
    /// # Errors
    /// At the end of the first second that differs from the recording.
    fn play_on(&mut self) -> Result<bool>;
    /// Goes to a tick of the replay, or as near as it gets before its patience runs out. Returns whether it is there.
    ///
    /// # Errors
    /// As [`play_on`](Self::play_on) does.
    fn seek(&mut self, ticks: u32, patience: Duration) -> Result<bool>;
    /// Ends the replay here. Any edits that this drops are made again, since the files still have them.
    fn cut(&mut self);
    /// Goes on with other content of the same game, and records that. Returns false if the replay has no room to.
    fn reload(&mut self, loaded: Rc<dyn LoadedGame>) -> bool;
    /// The player's path through the view over the last few seconds, had the rules been `files`.
    fn foresee(&mut self, files: Files, scene: &Scene) -> Vec<Vec2>;
    /// The memory that its snapshots take.
    fn history_bytes(&self) -> usize;
    /// The name among the rules of the level being played.
    fn level_file(&self) -> Option<String>;
    /// The race that is under way.
    fn lap(&self) -> Option<Lap>;
    /// Shows another run of the same game as a ghost, until the next tick.
    fn haunt(&mut self, ghost: &dyn Session);
    /// The whole state, to browse.
    fn state(&self) -> serde_json::Value;
    /// What the game's own player would do next.
    fn ask_bot(&mut self) -> Input;
    /// Ticks played.
    fn ticks(&self) -> u32;
    /// Whether the run is over.
    fn outcome(&self) -> Outcome;
    /// Points so far.
    fn score(&self) -> u64;
    /// Where the run has got to.
    fn stage(&self) -> String;
    /// How it ended.
    fn epitaph(&self) -> &'static str;
    /// Where playing again begins.
    fn retry(&self) -> Start;
    /// The action that closes what is open over the game.
    fn closer(&self) -> Option<Buttons>;
    /// Whether the player cheated.
    fn cheated(&self) -> bool;
    /// The sounds that the latest tick started, each once.
    fn sounds(&self) -> Vec<Sound>;
    /// A function that adds what the latest tick achieved to some progress.
    fn achievement(&self) -> Box<dyn Fn(&mut Progress)>;
    /// The music for this moment.
    fn music(&self) -> &'static str;
    /// The line that `quintet run` prints.
    fn report(&self) -> serde_json::Value;
    /// What a replay is checked against.
    fn figures(&self) -> Vec<i64>;
    /// The whole run.
    fn replay(&self) -> &Replay;
    /// The world point under a point of the view.
    fn point_in_world(&self, point: Vec2) -> Point;
    /// Gives the run a view from this tick on. A run that nobody watches is faster without one.
    fn show(&mut self);
    /// Lets the view's effects play on for a tick of a run that is over.
    fn linger(&mut self);
    /// Draws the view, if there is one, as large as it fits in `place`.
    fn draw(&self, scene: &Scene, place: Rect, canvas: &mut Canvas);
}
