//! One run of a game: its state, its view, its bot and its recording.

use quintet_content::{Load, Loaded, Media};
use quintet_core::input::Point;
use quintet_core::replay::{self, Header, Replay};
use quintet_core::{Bot, Canvas, Info, Input, Outcome, Progress, Rect, Scene, Sound, Start, Vec2, View};
use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

/// A [`Run`] with its type erased. Most methods are those of [`Game`](quintet_core::Game).
pub trait Session: Any {
    /// The game's names, size and controls.
    fn info(&self) -> &'static Info;
    /// The game's images, fonts and sounds.
    fn media(&self) -> &Arc<Media>;
    /// Plays and records a tick.
    fn step(&mut self, input: Input);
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
    /// Whether the player cheated.
    fn cheated(&self) -> bool;
    /// The sounds that the latest tick started, each once.
    fn sounds(&self) -> Vec<Sound>;
    /// Adds what the latest tick achieved to some progress.
    fn keep(&self, progress: &mut Progress);
    /// The music for this moment.
    fn music(&self) -> &'static str;
    /// The line that `quintet run` prints.
    fn report(&self) -> serde_json::Value;
    /// What a replay is checked against.
    fn figures(&self) -> Vec<i64>;
    /// The run so far.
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

/// A run of one game.
pub struct Run<G: Load> {
    /// The content that it plays.
    pub loaded: Rc<Loaded<G>>,
    /// Its state.
    pub game: G,
    /// Its view, once it is [shown](Session::show).
    pub view: Option<G::View>,
    bot: G::Bot,
    events: Vec<G::Event>,
    replay: Replay,
    ticks: u32,
}

impl<G: Load> Run<G> {
    pub(crate) fn new(loaded: Rc<Loaded<G>>, start: &Start) -> Self {
        let header =
            Header { game: G::INFO.id.into(), rules: G::INFO.rules, start: start.clone(), files: loaded.files.clone() };
        Self {
            game: G::start(&loaded.content, start),
            loaded,
            view: None,
            bot: G::Bot::default(),
            events: Vec::new(),
            replay: Replay { header, ..Replay::default() },
            ticks: 0,
        }
    }

    /// The run behind a session, if it is of this game.
    pub fn of(session: &dyn Session) -> Option<&Self> {
        (session as &dyn Any).downcast_ref()
    }
}

impl<G: Load> Session for Run<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn media(&self) -> &Arc<Media> {
        &self.loaded.media
    }

    fn step(&mut self, input: Input) {
        self.events.clear();
        self.game.step(&self.loaded.content, input, &mut self.events);
        self.ticks += 1;
        self.replay.record(input, replay::figures(&self.game));
        if let Some(view) = &mut self.view {
            view.update(&self.game, &self.loaded.content, &self.events);
        }
    }

    fn ask_bot(&mut self) -> Input {
        self.bot.play(&self.game, &self.loaded.content)
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn score(&self) -> u64 {
        self.game.score()
    }

    fn stage(&self) -> String {
        self.game.stage(&self.loaded.content)
    }

    fn epitaph(&self) -> &'static str {
        self.game.epitaph()
    }

    fn retry(&self) -> Start {
        self.game.retry().unwrap_or_else(|| self.replay.header.start.clone())
    }

    fn cheated(&self) -> bool {
        self.game.cheated()
    }

    fn sounds(&self) -> Vec<Sound> {
        let mut sounds: Vec<Sound> = Vec::new();
        for sound in self.events.iter().filter_map(G::sound) {
            if sounds.iter().all(|other| other.name != sound.name) {
                sounds.push(sound);
            }
        }
        sounds
    }

    fn keep(&self, progress: &mut Progress) {
        self.events.iter().for_each(|event| G::keep(event, progress));
    }

    fn music(&self) -> &'static str {
        self.game.music(&self.loaded.content)
    }

    fn report(&self) -> serde_json::Value {
        serde_json::json!({
            "game": G::INFO.id,
            "tick": self.ticks,
            "outcome": self.outcome(),
            "score": self.score(),
            "hash": format!("{:016x}", quintet_core::game::hash(&self.game)),
            "sounds": self.sounds().iter().map(|sound| sound.name).collect::<Vec<_>>(),
            "state": self.game.report(&self.loaded.content),
        })
    }

    fn figures(&self) -> Vec<i64> {
        replay::figures(&self.game)
    }

    fn replay(&self) -> &Replay {
        &self.replay
    }

    fn point_in_world(&self, point: Vec2) -> Point {
        Point::new(self.game.point_in_world(&self.loaded.content, point))
    }

    fn show(&mut self) {
        self.view = Some(G::View::new(&self.game, &self.loaded.content, self.loaded.sheet.clone()));
    }

    fn linger(&mut self) {
        self.view.iter_mut().for_each(|view| view.update(&self.game, &self.loaded.content, &[]));
    }

    fn draw(&self, scene: &Scene, place: Rect, canvas: &mut Canvas) {
        if let Some(view) = &self.view {
            let size = G::INFO.size;
            canvas.viewport(place.fit(size), Rect::sized(size), |canvas| {
                view.draw(&self.game, &self.loaded.content, scene, canvas)
            });
        }
    }
}
