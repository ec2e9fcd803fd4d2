//! One run of one game: its state, view and bot, and its place in its own recording.

use crate::{LoadedGame, Session, Stopwatch};
use anyhow::{Result, anyhow, bail};
use quintet_content::{Load, Loaded, Media, Problems};
use quintet_core::game::Lap;
use quintet_core::history::History;
use quintet_core::input::Point;
use quintet_core::replay::{self, Files, Replay};
use quintet_core::{
    Bot, Buttons, Canvas, Info, Input, Outcome, Progress, Rect, Scene, Sound, Start, TICK_RATE, Vec2, View,
};
use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// How far back a foreseen path begins.
const FORESIGHT: u32 = 3 * TICK_RATE;

/// A run of one game.
pub struct Run<G: Load> {
    /// The content in force.
    pub loaded: Rc<Loaded<G>>,
    /// Its state.
    pub game: G,
    /// Its view, once it is [shown](Session::show).
    pub view: Option<G::View>,
    bot: G::Bot,
    /// What happened in the latest tick. A save that has to wait holds on to it.
    events: Rc<Vec<G::Event>>,
    replay: Replay,
    history: History,
    /// The ticks of the replay that the state has had, and the edits.
    ticks: u32,
    edits: usize,
}

impl<G: Load> Run<G> {
    /// At the start of a replay, whose first rules are those of `loaded`.
    pub(crate) fn new(loaded: Rc<Loaded<G>>, replay: Replay) -> Self {
        let game = G::start(&loaded.content, &replay.header.start);
        let mut history = History::default();
        history.offer(0, 0, &game, 0);
        Self {
            game,
            loaded,
            view: None,
            bot: G::Bot::default(),
            events: Rc::default(),
            replay,
            history,
            ticks: 0,
            edits: 0,
        }
    }

    /// The run behind a session, if it is of this game.
    pub fn of(session: &dyn Session) -> Option<&Self> {
        (session as &dyn Any).downcast_ref()
    }

    /// Plays a tick on the way to `goal`.
    fn advance(&mut self, input: Input, goal: u32) {
        match Rc::get_mut(&mut self.events) {
            Some(events) => {
                events.clear();
                self.game.step(&self.loaded.content, input, events);
            }
            None => {
                let mut events = Vec::new();
                self.game.step(&self.loaded.content, input, &mut events);
                self.events = Rc::new(events);
            }
        }
        self.ticks += 1;
        self.history.offer(self.ticks, goal, &self.game, self.edits);
        if let Some(view) = &mut self.view {
            view.update(&self.game, &self.loaded.content, &self.events);
        }
    }

    /// The content after some of the replay's edits.
    fn version(&self, edits: usize) -> Result<Rc<Loaded<G>>> {
        let mut problems = Problems::default();
        let loaded = self.loaded.with_rules(self.replay.files(edits), &mut problems);
        loaded.map(Rc::new).ok_or_else(|| anyhow!("the rules of a live edit in the replay cannot be read:\n{problems}"))
    }

    fn take_edit(&mut self, loaded: Rc<Loaded<G>>) {
        self.game.adapt(&self.loaded.content, &loaded.content);
        self.edits += 1;
        self.wear(loaded);
    }

    fn wear(&mut self, loaded: Rc<Loaded<G>>) {
        (self.loaded, self.bot) = (loaded, G::Bot::default());
        if self.view.is_some() {
            self.show();
        }
    }

    fn take_due_edits(&mut self) -> Result<()> {
        while self.replay.edits.get(self.edits).is_some_and(|edit| edit.tick <= self.ticks) {
            self.take_edit(self.version(self.edits + 1)?);
        }
        Ok(())
    }

    fn replay_tick(&mut self, goal: u32) -> Result<bool> {
        self.take_due_edits()?;
        let Some(input) = self.replay.input(self.ticks) else { return Ok(false) };
        let ended_early = self.game.outcome() != Outcome::Playing;
        if !ended_early {
            self.advance(input, goal);
        }
        if ended_early || self.replay.figures(self.ticks).is_some_and(|figures| *figures != self.figures()) {
            let (then, now) = (self.replay.header.rules, G::INFO.rules);
            let why = if then == now {
                String::new()
            } else {
                format!(": it was recorded under rules {then}, and these are rules {now}")
            };
            bail!(
                "the replay no longer matches, from second {} on{why}",
                (self.ticks + u32::from(ended_early)).div_ceil(TICK_RATE)
            );
        }
        self.take_due_edits().map(|()| true)
    }

    /// A seek that leaves the view alone.
    fn travel(&mut self, goal: u32, patience: Duration) -> Result<bool> {
        let (goal, watch) = (goal.min(self.replay.ticks()), Stopwatch::start());
        // From before the goal, so that its own tick is played and can be heard.
        let snapshot = self.history.nearest(goal.saturating_sub(1));
        if goal < self.ticks || snapshot > self.ticks {
            let (game, edits) = self.history.restore(snapshot);
            if edits != self.edits {
                self.loaded = self.version(edits)?;
            }
            self.game = game;
            self.ticks = snapshot;
            self.edits = edits;
            self.bot = G::Bot::default();
            self.events = Rc::default();
        }
        self.take_due_edits()?;
        while self.ticks < goal && self.replay_tick(goal)? && watch.elapsed() < patience {}
        Ok(self.ticks == goal)
    }

    /// The state a few seconds ago, its content and its tick.
    fn lately(&mut self) -> Result<(G, Rc<Loaded<G>>, u32)> {
        let now = self.ticks;
        self.travel(now.saturating_sub(FORESIGHT), Duration::MAX)?;
        let then = (self.game.clone(), self.loaded.clone(), self.ticks);
        self.travel(now, Duration::MAX).map(|_| then)
    }
}

impl<G: Load> Session for Run<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn media(&self) -> &Arc<Media> {
        &self.loaded.media
    }

    fn loaded(&self) -> Rc<dyn LoadedGame> {
        self.loaded.clone()
    }

    fn step(&mut self, input: Input) {
        self.cut();
        // Recorded first, so that a tick that panics is in the replay.
        self.replay.record(input);
        self.advance(input, self.ticks + 1);
        self.replay.seal(self.figures());
    }

    fn play_on(&mut self) -> Result<bool> {
        self.replay_tick(self.ticks + 1)
    }

    fn seek(&mut self, ticks: u32, patience: Duration) -> Result<bool> {
        let (view, before) = (self.view.take(), (self.ticks, self.edits));
        let arrived = self.travel(ticks, patience);
        self.view = view;
        match &mut self.view {
            Some(_) if self.edits != before.1 => self.show(),
            Some(view) if self.ticks != before.0 => {
                view.leap(&self.game, &self.loaded.content, self.loaded.sheet.clone())
            }
            _ => {}
        }
        arrived
    }

    fn cut(&mut self) {
        if self.ticks < self.replay.ticks() {
            let latest = (self.edits < self.replay.edits.len()).then(|| self.version(self.replay.edits.len()));
            self.replay.truncate(self.ticks);
            self.replay.edits.truncate(self.edits);
            self.replay.seal(self.figures());
            (self.replay.header.rewound, self.replay.cut_short) = (true, false);
            self.history.truncate(self.ticks);
            if let Some(Ok(latest)) = latest {
                self.reload(latest);
            }
        }
    }

    fn reload(&mut self, loaded: Rc<dyn LoadedGame>) -> bool {
        let Ok(loaded) = (loaded as Rc<dyn Any>).downcast::<Loaded<G>>() else { return false };
        self.cut();
        match loaded.files == self.loaded.files {
            true => self.wear(loaded),
            false if self.replay.edit(&loaded.files) => self.take_edit(loaded),
            false => return false,
        }
        true
    }

    fn foresee(&mut self, files: Files, scene: &Scene) -> Vec<Vec2> {
        let view = self.view.take();
        let lately = self.lately();
        self.view = view;
        let new = self.loaded.with_rules(files, &mut Problems::default());
        let (Ok((mut game, old, from)), Some(new), Some(view)) = (lately, new, &self.view) else { return Vec::new() };
        game.adapt(&old.content, &new.content);
        let places = (from..self.ticks).map_while(|tick| {
            let input = self.replay.input(tick).filter(|_| game.outcome() == Outcome::Playing)?;
            game.step(&new.content, input, &mut Vec::new());
            Some(view.locate(&self.game, &game, &self.loaded.content, scene))
        });
        places.flatten().collect()
    }

    fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    fn level_file(&self) -> Option<String> {
        self.game.level_file()
    }

    fn lap(&self) -> Option<Lap> {
        self.game.lap()
    }

    fn haunt(&mut self, ghost: &dyn Session) {
        if let Some((view, ghost)) = self.view.as_mut().zip(Self::of(ghost)) {
            view.haunt(&ghost.game);
        }
    }

    fn state(&self) -> serde_json::Value {
        serde_json::to_value(&self.game).unwrap_or_else(|error| error.to_string().into())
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

    fn closer(&self) -> Option<Buttons> {
        self.game.closer()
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

    fn achievement(&self) -> Box<dyn Fn(&mut Progress)> {
        let events = self.events.clone();
        Box::new(move |progress| {
            for event in events.iter() {
                G::keep(event, progress);
            }
        })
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
        if let Some(view) = &mut self.view {
            view.update(&self.game, &self.loaded.content, &[]);
        }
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
