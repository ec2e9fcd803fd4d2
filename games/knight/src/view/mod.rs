//! What Knight looks like.

mod backdrop;
mod camera;
mod figures;
mod hud;
mod lights;
mod missiles;
mod reactions;
mod signs;
mod terrain;
mod things;

use crate::level::{CELLS, Level, Tile};
use crate::{Content, Event, Knight, VIEW};
use camera::Camera;
use quintet_core::effects::Effects;
use quintet_core::hud::trail;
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

pub struct KnightView {
    /// The view's own clock, which runs on while a cutscene holds the game. Each tick below is on this clock.
    ticks: u32,
    sheet: Arc<Sheet>,
    effects: Effects,
    camera: Camera,
    /// The tick on which each enemy was last hit, by its id.
    last_hits: BTreeMap<u32, u32>,
    /// The pale trails in the knight's and the boss's health bars.
    health_trail: f32,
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
}

/// An announcement in the middle of the screen.
struct Notice {
    message: Message,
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
            health_trail: 0.0,
            boss_trail: 0.0,
            spawned_at: None,
            refused_at: None,
            gates_moved_at: None,
            sunrise: sunrise_target(game, content),
            indoors: indoors_target(game, content),
            time_stopped: 0.0,
            last_arena: None,
            notice: None,
        }
    }

    fn update(&mut self, game: &Knight, content: &Content, events: &[Event]) {
        if events.contains(&Event::LevelEntered) || events.contains(&Event::Respawned) {
            *self = Self::new(game, content, self.sheet.clone());
            self.spawned_at = Some(self.ticks);
        }
        self.ticks += 1;
        self.effects.update();
        self.camera.update(game, content);
        let tuning = &content.tuning;
        self.boss_trail = trail(self.boss_trail, game.boss().map_or(0.0, |boss| boss.health_share(tuning)));
        self.health_trail = trail(self.health_trail, game.hero.health as f32 / game.gear.max_health(tuning) as f32);
        self.sunrise = math::approach(self.sunrise, sunrise_target(game, content), SUNRISE_RATE);
        self.indoors = math::approach(self.indoors, indoors_target(game, content), INDOORS_RATE);
        let time_stopped = if game.gear.time_stop_ticks > 0 { 1.0 } else { 0.0 };
        self.time_stopped = math::approach(self.time_stopped, time_stopped, TIME_STOP_RATE);
        self.last_arena = game.arena.or(self.last_arena);
        for event in events {
            self.react(event, game, content);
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
            frame.sun_light(canvas, frame.setting_sun(camera));
            canvas.viewport(Rect::sized(VIEW), shaken, |canvas| {
                frame.lights(canvas, look);
                frame.terrain(canvas);
                frame.figures(canvas);
                frame.owl(canvas);
                canvas.in_front(|canvas| frame.missiles(canvas));
                self.effects.draw(scene, canvas);
                if scene.hud {
                    frame.prices(canvas);
                    canvas.in_front(|canvas| frame.signs(canvas));
                }
            });
            frame.foreground(canvas, camera);
        });
        if scene.hud {
            frame.hud(canvas);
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
    /// Where a point of the world is in the view.
    pub(crate) fn point_in_view(&self, point: Vec2, blend: f32) -> Vec2 {
        (point - self.camera.center(blend)) * VIEW / self.camera.size() + VIEW / 2.0
    }
}

impl Frame<'_> {
    /// The ticks since something happened, or infinity if it has not happened.
    fn ticks_since(&self, tick: Option<u32>) -> f32 {
        tick.map_or(f32::INFINITY, |tick| (self.view.ticks - tick) as f32)
    }
}

fn sunrise_target(game: &Knight, content: &Content) -> f32 {
    if game.has_ended_storm(content) { 1.0 } else { 0.0 }
}

/// The share of the open cells round the knight that have a wall behind them.
fn indoors_target(game: &Knight, content: &Content) -> f32 {
    let level = game.level(content);
    let area = game.hero.bounds().grown(INDOORS_RANGE);
    let open = || CELLS.under(area).filter(|cell| level.tile(*cell) != Tile::Stone);
    open().filter(|cell| level.is_indoors(*cell)).count() as f32 / open().count().max(1) as f32
}
