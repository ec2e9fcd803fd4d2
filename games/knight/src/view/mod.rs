//! What Knight looks like.

mod backdrop;
mod book;
mod camera;
mod figures;
mod halls;
mod hud;
mod knights;
mod lights;
mod missiles;
mod plan;
mod reactions;
mod signs;
mod terrain;
mod things;
mod traps;
mod trim;
mod weather;

use crate::level::{CELLS, Level};
use crate::{Content, Event, Hero, JUMP, Knight, ROLL, VIEW};
use camera::Camera;
use quintet_core::controls::Binding;
use quintet_core::effects::Effects;
use quintet_core::hud::trail;
use quintet_core::seats::Correction;
use quintet_core::{Canvas, Message, Rect, Scene, Sheet, Vec2, View, math};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The share of the sunrise that happens in one tick.
const SUNRISE_RATE: f32 = 0.006;
/// The share of the way into or out of a room's look, and into or out of stopped time's, that a tick covers.
const INDOORS_RATE: f32 = 0.02;
const TIME_STOP_RATE: f32 = 0.08;
/// The tiles within this distance of the knight decide how far indoors he is.
const INDOORS_RANGE: f32 = 260.0;
/// A larger jump after a wrong prediction is shown as one.
const MAX_CORRECTION: f32 = 300.0;

pub struct KnightView {
    /// The view's own clock, which runs on while a cutscene holds the game. Each tick below is on this clock.
    ticks: u32,
    sheet: Arc<Sheet>,
    effects: Effects,
    camera: Camera,
    /// The tick on which each enemy was last hit, by its id.
    last_hits: BTreeMap<u32, u32>,
    /// The pale trails in each knight's health bar, and in the boss's.
    health_trails: [f32; 2],
    boss_trail: f32,
    /// The ticks on which he last spawned, a move was last refused, and the gates last moved.
    spawned_at: Option<u32>,
    refused_at: Option<u32>,
    gates_moved_at: Option<u32>,
    /// How far the sun has risen since Zeus died, from 0 to 1.
    sunrise: f32,
    /// How far indoors he is, and how far the look has changed to that of stopped time, each from 0 to 1.
    indoors: f32,
    time_stopped: f32,
    /// The arena whose gates were shut last.
    last_arena: Option<Rect>,
    notice: Option<Notice>,
    /// The knight of the best rush, at the same time on the clock, and the index of his map.
    ghost: Option<(usize, Hero)>,
    /// For each seat, what hides the jump after a wrong prediction.
    corrections: [Correction; 2],
    /// For each seat, where its chain last caught, and on which tick.
    chains: [Option<(Vec2, u32)>; 2],
}

/// An announcement in the middle of the screen.
struct Notice {
    message: Message,
    detail: Message,
    shown_at: u32,
}

/// All that the parts of the view draw from, for one frame.
struct Frame<'a> {
    view: &'a KnightView,
    sheet: &'a Sheet,
    game: &'a Knight,
    content: &'a Content,
    level: &'a Level,
    scene: &'a Scene,
    time: f32,
}

impl View<Knight> for KnightView {
    fn new(game: &Knight, content: &Content, sheet: Arc<Sheet>) -> Self {
        Self {
            ticks: 0,
            sheet,
            effects: Effects::default(),
            camera: Camera::new(game, content),
            last_hits: BTreeMap::new(),
            health_trails: [0.0; 2],
            boss_trail: 0.0,
            spawned_at: None,
            refused_at: None,
            gates_moved_at: None,
            sunrise: sunrise_target(game, content),
            indoors: indoors_target(game, content),
            time_stopped: 0.0,
            last_arena: None,
            notice: None,
            ghost: None,
            chains: [None; 2],
            corrections: Default::default(),
        }
    }

    fn update(&mut self, game: &Knight, content: &Content, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::LevelEntered | Event::Respawned | Event::Arrived)) {
            *self = Self::new(game, content, self.sheet.clone());
            self.spawned_at = Some(self.ticks);
        }
        self.ticks += 1;
        self.effects.update();
        self.camera.update(game, content);
        let tuning = &content.tuning;
        self.boss_trail = trail(self.boss_trail, game.boss().map_or(0.0, |boss| boss.health_share(tuning)));
        for (seat, hero) in game.knights().enumerate() {
            let share = hero.health as f32 / game.gear.max_health(tuning) as f32;
            self.health_trails[seat] = trail(self.health_trails[seat], share);
            self.corrections[seat].update();
            self.trail_stunt(hero);
        }
        self.ghost = None;
        self.sunrise = math::approach(self.sunrise, sunrise_target(game, content), SUNRISE_RATE);
        self.indoors = math::approach(self.indoors, indoors_target(game, content), INDOORS_RATE);
        let is_boss_falling = game.boss().is_some_and(|boss| boss.health == 0);
        let time_stopped = if game.gear.time_stop_ticks > 0 && !is_boss_falling { 1.0 } else { 0.0 };
        self.time_stopped = math::approach(self.time_stopped, time_stopped, TIME_STOP_RATE);
        self.last_arena = game.arena.or(self.last_arena);
        for event in events {
            let seat = if matches!(event, Event::OfPartner(_)) { 1 } else { 0 };
            self.react(event.plain(), seat, game, content);
        }
    }

    fn draw(&self, game: &Knight, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let frame = Frame {
            view: self,
            sheet: &self.sheet,
            game,
            content,
            level: game.level(content),
            scene,
            time: self.effects.time(scene),
        };
        let camera = Rect::around(self.camera.center(scene.blend), self.camera.size());
        let shaken = camera.moved(self.effects.jolt(scene));
        let look = frame.look();
        canvas.world(look, |canvas| {
            frame.backdrop(canvas, camera, shaken);
            frame.halls(canvas, camera, shaken);
            frame.sun_light(canvas, frame.setting_sun(camera));
            canvas.viewport(Rect::sized(VIEW), shaken, |canvas| {
                frame.lights(canvas, look);
                frame.terrain(canvas);
                frame.figures(canvas);
                frame.owl(canvas);
                frame.tides_and_veils(canvas);
                canvas.in_front(|canvas| frame.missiles(canvas));
                self.effects.draw(scene, canvas);
                if scene.hud {
                    frame.prices(canvas);
                }
            });
            frame.weather(canvas, camera);
            frame.foreground(canvas, camera);
        });
        if scene.hud {
            frame.hud(canvas);
            match game.book {
                Some(book) => frame.book(canvas, book),
                None => frame.signs(canvas),
            }
        }
    }

    fn locate(&self, game: &Knight, other: &Knight, _: &Content, scene: &Scene) -> Option<Vec2> {
        if other.level_index != game.level_index {
            return None;
        }
        Some(self.point_in_view(other.hero.feet.now, scene.blend))
    }
}

impl KnightView {
    pub(crate) fn set_ghost(&mut self, ghost: &Knight) {
        self.ghost = Some((ghost.level_index, ghost.hero.clone()));
    }

    pub(crate) fn smooth_correction(&mut self, shown: &Knight, corrected: &Knight) {
        for (correction, (shown, corrected)) in
            self.corrections.iter_mut().zip(shown.knights().zip(corrected.knights()))
        {
            correction.absorb(shown.feet.now, corrected.feet.now, MAX_CORRECTION);
        }
    }

    /// Where a point of the world is in the view.
    pub(crate) fn point_in_view(&self, point: Vec2, blend: f32) -> Vec2 {
        (point - self.camera.center(blend)) * VIEW / self.camera.size() + VIEW / 2.0
    }
}

impl Frame<'_> {
    /// Whether the player uses a touch screen, whose buttons show and name themselves.
    fn uses_touch(&self) -> bool {
        [JUMP, ROLL].into_iter().any(|action| matches!(self.scene.prompt(action), Some(Binding::Touch(_))))
    }

    /// The ticks since something happened, or infinity if it has not happened.
    fn ticks_since(&self, tick: Option<u32>) -> f32 {
        tick.map_or(f32::INFINITY, |tick| (self.view.ticks - tick) as f32)
    }
}

fn sunrise_target(game: &Knight, content: &Content) -> f32 {
    if game.has_ended_storm(content) && game.round.is_none() { 1.0 } else { 0.0 }
}

/// The share of the open cells round the knight that have a wall behind them.
fn indoors_target(game: &Knight, content: &Content) -> f32 {
    let level = game.level(content);
    let area = game.leader().bounds().grown(INDOORS_RANGE);
    let open = || CELLS.under(area).filter(|cell| !level.tile(*cell).is_rock());
    open().filter(|cell| level.is_indoors(*cell)).count() as f32 / open().count().max(1) as f32
}
