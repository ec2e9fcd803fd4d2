//! One run of one game: its state, view and bot, and its place in its own recording.

mod loaded_game;
mod prediction;
mod seek;
mod snapshot;
mod sounds;

use crate::{LoadedGame, Session, Status};
use anyhow::{Result, anyhow};
use prediction::Prediction;
use quintet_content::{Load, Loaded, Problem, Problems};
use quintet_core::history::History;
use quintet_core::input::Point;
use quintet_core::menu::GameMenu;
use quintet_core::replay::{self, Files, Replay};
use quintet_core::touch::TouchControls;
use quintet_core::{
    Bot, Buttons, Canvas, Info, Input, Inputs, Journal, Outcome, Progress, Rect, Scene, Sound, Start, TICK_RATE, Vec2,
    View, journal,
};
use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

/// A run of one game.
pub struct Run<G: Load> {
    /// The current content.
    pub loaded: Rc<Loaded<G>>,
    /// Its state.
    pub game: G,
    journal: Journal,
    /// Its view, once it is [shown](Session::show).
    pub view: Option<G::View>,
    /// One for each seat.
    bots: Vec<G::Bot>,
    bot_is_human: bool,
    /// What happened in the latest tick. It is shared with any save that could not be written yet.
    events: Rc<Vec<G::Event>>,
    /// In an online run, the state that is shown while some inputs are not confirmed.
    prediction: Option<Prediction<G>>,
    replay: Replay,
    history: History,
    /// After a snapshot was restored, a second run that plays the skipped ticks to rebuild the history.
    history_rebuilder: Option<Box<Self>>,
    /// How many of the replay's ticks the state has had.
    ticks: u32,
    /// How many of the replay's live edits the state has had.
    edits: usize,
}

impl<G: Load> Run<G> {
    /// A run at the start of a replay, whose first rules are those of `loaded`.
    pub(crate) fn new(loaded: Rc<Loaded<G>>, replay: Replay) -> Self {
        let mut start = replay.header.start.clone();
        (G::FEATURES.migrate_progress)(&mut start.progress, Some(&loaded.content));
        let game = G::start(&loaded.content, &start);
        let mut history = History::default();
        let journal = Journal::new(&start);
        history.offer(0, 0, &(&game, &journal), 0);
        let mut run = Self {
            game,
            journal,
            loaded,
            view: None,
            bots: Vec::new(),
            prediction: None,
            bot_is_human: false,
            history_rebuilder: None,
            events: Rc::default(),
            replay,
            history,
            ticks: 0,
            edits: 0,
        };
        run.reset_bots();
        run
    }

    /// The run behind a session, if it is of this game.
    pub fn of(session: &dyn Session) -> Option<&Self> {
        (session as &dyn Any).downcast_ref()
    }

    /// A bot's plans refer to the state, so they are dropped whenever the state jumps.
    fn reset_bots(&mut self) {
        let start = &self.replay.header.start;
        let new_bot = |seat: u8| {
            let seed = start.seed ^ u64::from(seat) << 32;
            let mut bot = if self.bot_is_human { G::Bot::human(seed) } else { G::Bot::default() };
            (G::FEATURES.seat_bot)(&mut bot, seat.into());
            bot
        };
        self.bots = (0..start.seats).map(new_bot).collect();
    }

    /// Plays a tick on the way to `goal`.
    fn advance(&mut self, inputs: &Inputs, goal: u32) {
        match Rc::get_mut(&mut self.events) {
            Some(events) => {
                events.clear();
                (G::FEATURES.step_seats)(&mut self.game, &self.loaded.content, inputs, events);
            }
            None => {
                // A save that is still waiting holds the last tick's events, so their buffer cannot be reused.
                let mut events = Vec::new();
                (G::FEATURES.step_seats)(&mut self.game, &self.loaded.content, inputs, &mut events);
                self.events = Rc::new(events);
            }
        }
        self.ticks += 1;
        self.note_moments(inputs);
        self.history.offer(self.ticks, goal, &(&self.game, &self.journal), self.edits);
        // The view has already shown a tick that was predicted correctly.
        if self.prediction.as_mut().is_some_and(|prediction| prediction.confirm(inputs, &self.events, self.ticks)) {
            return;
        }
        self.prediction = None;
        if let Some(view) = &mut self.view {
            view.update(&self.game, &self.loaded.content, &self.events);
        }
    }

    fn note_moments(&mut self, inputs: &Inputs) {
        self.journal.advance();
        let is_assisted = inputs.iter().any(|input| input.buttons.has(G::INFO.assists));
        if is_assisted && self.journal.count(journal::ASSISTED) == 0 {
            self.journal.note(journal::ASSISTED);
        }
        (G::FEATURES.note_moments)(&self.game, &self.loaded.content, &self.events, &mut self.journal);
        self.journal.note_outcome(self.game.outcome());
    }

    /// The content after some of the replay's edits.
    fn content_after(&self, edits: usize) -> Result<Rc<Loaded<G>>> {
        let mut problems = Problems::default();
        let loaded = self.loaded.with_rules(self.replay.files(edits), &mut problems);
        loaded.map(Rc::new).ok_or_else(|| anyhow!("the rules of a live edit in the replay cannot be read:\n{problems}"))
    }

    fn apply_edit(&mut self, loaded: Rc<Loaded<G>>) {
        self.game.adapt(&self.loaded.content, &loaded.content);
        self.edits += 1;
        self.set_content(loaded);
    }

    fn set_content(&mut self, loaded: Rc<Loaded<G>>) {
        self.loaded = loaded;
        self.reset_bots();
        if self.view.is_some() {
            self.show();
        }
    }
}

impl<G: Load> Session for Run<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn loaded(&self) -> Rc<dyn LoadedGame> {
        self.loaded.clone()
    }

    fn predict(&mut self, inputs: &[Inputs]) -> Vec<Sound> {
        self.show_prediction(inputs)
    }

    fn step_seats(&mut self, inputs: &Inputs) {
        self.truncate();
        // A replay holds only the run's own seats, so the rules must see no other.
        let inputs = &std::array::from_fn(|seat| if seat < self.seats() { inputs[seat] } else { Input::default() });
        // The input is recorded first, so that a tick that panics is in the replay.
        self.replay.record(inputs);
        self.advance(inputs, self.ticks + 1);
        self.replay.set_sync_values(replay::sync_values(&self.game));
    }

    fn play_next_tick(&mut self) -> Result<bool> {
        self.replay_tick(self.ticks + 1)
    }

    fn seek(&mut self, ticks: u32, time_budget: Duration) -> Result<bool> {
        self.prediction = None;
        // The view is set aside, so that it is not updated on each tick of the way.
        let view = self.view.take();
        let ticks_before = self.ticks;
        let edits_before = self.edits;
        let arrived = self.seek_state(ticks, time_budget);
        self.view = view;
        match &mut self.view {
            Some(_) if self.edits != edits_before => self.show(),
            Some(view) if self.ticks != ticks_before => {
                view.on_seek(&self.game, &self.loaded.content, self.loaded.sheet.clone())
            }
            _ => {}
        }
        arrived
    }

    fn truncate(&mut self) {
        if self.ticks < self.replay.ticks() {
            // The files on the disk still have the live edits that this drops, so those are made again below.
            let latest = (self.edits < self.replay.edits.len()).then(|| self.content_after(self.replay.edits.len()));
            self.replay.truncate(self.ticks);
            self.replay.edits.truncate(self.edits);
            self.replay.set_sync_values(replay::sync_values(&self.game));
            self.replay.header.rewound = true;
            self.replay.cut_short = false;
            // Going back has already played the ticks that the rebuilder would.
            if self.history_rebuilder.as_ref().is_some_and(|rebuilder| rebuilder.replay.ticks() > self.ticks) {
                self.history_rebuilder = None;
            }
            self.history.truncate(self.ticks);
            if let Some(Ok(latest)) = latest {
                self.reload(latest);
            }
        }
    }

    fn reload(&mut self, loaded: Rc<dyn LoadedGame>) -> bool {
        let Ok(loaded) = (loaded as Rc<dyn Any>).downcast::<Loaded<G>>() else { return false };
        self.truncate();
        if loaded.files == self.loaded.files {
            self.set_content(loaded);
        } else if self.replay.edit(&loaded.files) {
            self.apply_edit(loaded);
        } else {
            return false;
        }
        true
    }

    fn preview_path(&mut self, files: Files, scene: &Scene) -> Vec<Vec2> {
        let view = self.view.take();
        let recent_state = self.recent_state();
        self.view = view;
        let new = self.loaded.with_rules(files, &mut Problems::default());
        let Ok(past) = recent_state else { return Vec::new() };
        let Some(new) = new else { return Vec::new() };
        let Some(view) = &self.view else { return Vec::new() };
        let mut game = past.game;
        game.adapt(&past.loaded.content, &new.content);
        let mut path = Vec::new();
        for tick in past.ticks..self.ticks {
            let Some(inputs) = self.replay.inputs(tick) else { break };
            if game.outcome() != Outcome::Playing {
                break;
            }
            (G::FEATURES.step_seats)(&mut game, &new.content, &inputs, &mut Vec::new());
            path.extend(view.locate(&self.game, &game, &self.loaded.content, scene));
        }
        path
    }

    fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    fn set_ghost(&mut self, ghost: &dyn Session) {
        if let Some((view, ghost)) = self.view.as_mut().zip(Self::of(ghost)) {
            (G::FEATURES.set_ghost)(view, &ghost.game);
        }
    }

    fn locate(&self, other: &dyn Session, scene: &Scene) -> Option<Vec2> {
        self.view.as_ref()?.locate(&self.game, &Self::of(other)?.game, &self.loaded.content, scene)
    }

    fn state(&self) -> serde_json::Value {
        serde_json::to_value(&self.game).unwrap_or_else(|error| error.to_string().into())
    }

    fn ask_seat_bot(&mut self, seat: usize) -> Input {
        let game = self.prediction.as_ref().map_or(&self.game, |prediction| &prediction.game);
        self.bots[seat].play(game, &self.loaded.content)
    }

    fn start_here(&self) -> Option<Start> {
        (G::FEATURES.start_here)(&self.game, &self.loaded.content)
    }

    fn close_action(&self, seat: usize) -> Option<Buttons> {
        (G::FEATURES.close_action_of)(self.shown_game(), seat)
    }

    fn suspended_holds(&self) -> Buttons {
        self.shown_game().suspended_holds()
    }

    fn touch_controls(&self, seat: usize) -> TouchControls {
        (G::FEATURES.touch_controls)(self.shown_game(), &self.loaded.content, seat)
    }

    fn menu(&self, seat: usize) -> Option<GameMenu> {
        (G::FEATURES.menu)(self.shown_game(), &self.loaded.content, &self.loaded.sheet, seat)
    }

    fn hash(&self) -> u64 {
        quintet_core::game::hash(&self.game)
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn status(&self) -> Status {
        Status {
            score: self.game.score(),
            stage: self.game.stage(&self.loaded.content),
            end_message: self.game.end_message(&self.loaded.content),
            music: self.game.music(&self.loaded.content),
            ambience: (G::FEATURES.ambience)(&self.game, &self.loaded.content),
            retry: (G::FEATURES.retry)(&self.game),
            cheated: (G::FEATURES.cheated)(&self.game),
            lap: (G::FEATURES.lap)(&self.game),
        }
    }

    fn script_error(&self) -> Option<Problem> {
        self.game.script_error(&self.loaded.content)
    }

    fn journal(&self) -> &Journal {
        &self.journal
    }

    fn statistic(&self, name: &str) -> u64 {
        match name {
            "score" => self.game.score(),
            "time" => (self.ticks / TICK_RATE).into(),
            _ => (G::FEATURES.statistic)(&self.game, &self.loaded.content, name)
                .unwrap_or(self.journal.count(name).into()),
        }
    }

    fn landmark(&self, scene: &Scene, name: &str) -> Option<Vec2> {
        (G::FEATURES.landmark)(self.shown_game(), &self.loaded.content, self.view.as_ref()?, scene, name)
    }

    fn use_human_bot(&mut self) {
        self.bot_is_human = true;
        self.reset_bots();
    }

    fn cause_of_death(&self) -> Option<String> {
        G::Bot::cause_of_death(&self.game, &self.loaded.content, &self.events)
    }

    fn snapshot(&self) -> Vec<u8> {
        self.write_snapshot()
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        self.read_snapshot(snapshot)
    }

    fn rebuild_history(&mut self, time_budget: Duration) -> f32 {
        let Some(rebuilder) = &mut self.history_rebuilder else { return 1.0 };
        let goal = rebuilder.replay.ticks();
        if matches!(rebuilder.seek_state(goal, time_budget), Ok(false)) {
            return rebuilder.ticks as f32 / goal as f32;
        }
        // If the replay no longer matches, the history before the mismatch is still good.
        self.history.absorb(std::mem::take(&mut rebuilder.history), self.ticks);
        self.history_rebuilder = None;
        1.0
    }

    fn sounds(&self) -> Vec<Sound> {
        self.sounds_of(&self.events)
    }

    fn achievement(&self) -> Box<dyn Fn(&mut Progress)> {
        let events = self.events.clone();
        Box::new(move |progress| {
            for event in events.iter() {
                (G::FEATURES.update_progress)(event, progress);
            }
        })
    }

    fn report(&self) -> serde_json::Value {
        serde_json::json!({
            "game": G::INFO.id,
            "tick": self.ticks,
            "outcome": self.outcome(),
            "score": self.game.score(),
            "hash": format!("{:016x}", self.hash()),
            "sounds": self.sounds().iter().map(|sound| sound.name).collect::<Vec<_>>(),
            "state": self.game.report(&self.loaded.content),
        })
    }

    fn replay(&self) -> &Replay {
        &self.replay
    }

    fn point_in_world(&self, point: Vec2) -> Option<Point> {
        let point_in_world = G::FEATURES.point_in_world?;
        Some(Point::new(point_in_world(self.shown_game(), &self.loaded.content, point)))
    }

    fn show(&mut self) {
        self.view = Some(G::View::new(self.shown_game(), &self.loaded.content, self.loaded.sheet.clone()));
    }

    fn tick_view(&mut self) {
        self.prediction = None;
        if let Some(view) = &mut self.view {
            view.update(&self.game, &self.loaded.content, &[]);
        }
    }

    fn draw(&self, scene: &Scene, place: Rect, canvas: &mut Canvas) {
        if let Some(view) = &self.view {
            let size = G::INFO.size;
            canvas.viewport(place.fit(size), Rect::sized(size), |canvas| {
                view.draw(self.shown_game(), &self.loaded.content, scene, canvas)
            });
        }
    }
}
