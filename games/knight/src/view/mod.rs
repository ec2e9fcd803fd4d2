//! What Knight looks like.

mod backdrop;
mod camera;
mod figures;
mod hud;
mod missiles;
mod reactions;
mod signs;
mod terrain;
mod things;

use crate::level::Level;
use crate::{Content, Event, Knight, VIEW};
use camera::Camera;
use quintet_core::effects::Effects;
use quintet_core::hud::trail;
use quintet_core::{Canvas, Game, Message, Rect, Scene, Sheet, Vec2, View, math};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The share of the sunrise that happens in one tick.
const SUNRISE_RATE: f32 = 0.006;

pub struct KnightView {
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
            last_arena: None,
            notice: None,
        }
    }

    fn update(&mut self, game: &Knight, content: &Content, events: &[Event]) {
        let is_new_level = events.contains(&Event::LevelEntered);
        if is_new_level || events.contains(&Event::Respawned) {
            *self = Self::new(game, content, self.sheet.clone());
            self.spawned_at = Some(game.ticks);
        }
        if is_new_level {
            self.notice = Some(Notice { message: game.stage(content), shown_at: game.ticks });
        }
        self.effects.update();
        self.camera.update(game, content);
        let tuning = &content.tuning;
        self.boss_trail = trail(self.boss_trail, game.boss().map_or(0.0, |boss| boss.health_share(tuning)));
        self.health_trail = trail(self.health_trail, game.hero.health as f32 / game.gear.max_health(tuning) as f32);
        self.sunrise = math::approach(self.sunrise, sunrise_target(game, content), SUNRISE_RATE);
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
        let camera = Rect::around(self.camera.center(scene), self.camera.size());
        frame.backdrop(canvas, camera);
        canvas.viewport(Rect::sized(VIEW), camera.moved(self.effects.jolt(scene)), |canvas| {
            frame.terrain(canvas);
            frame.figures(canvas);
            frame.missiles(canvas);
            self.effects.draw(scene, canvas);
            if scene.hud {
                frame.prices(canvas);
                frame.signs(canvas);
            }
        });
        frame.foreground(canvas, camera);
        if scene.hud {
            frame.hud(canvas);
        }
    }

    fn locate(&self, game: &Knight, other: &Knight, _: &Content, scene: &Scene) -> Option<Vec2> {
        if other.level_index != game.level_index {
            return None;
        }
        let offset = other.hero.feet.now - self.camera.center(scene);
        Some(offset * VIEW / self.camera.size() + VIEW / 2.0)
    }
}

impl Frame<'_> {
    /// The ticks since something happened, or infinity if it has not happened.
    fn ticks_since(&self, tick: Option<u32>) -> f32 {
        tick.map_or(f32::INFINITY, |tick| (self.game.ticks - tick) as f32)
    }
}

fn sunrise_target(game: &Knight, content: &Content) -> f32 {
    if game.has_ended_storm(&content.tuning) { 1.0 } else { 0.0 }
}
