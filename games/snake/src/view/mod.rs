//! Draws Snake. The view reads the state and the events, and never changes the run.

mod any;
mod camera;
mod colors;
mod daylight;
mod hud;
mod items;
mod land;
mod land_shapes;
mod lights;
mod minimap;
mod models;
mod overview;
mod particles;
mod scenery;
mod sight;
pub mod skin;
mod tour;

pub use any::AnyView;
pub(crate) use overview::Overview;
pub(crate) use tour::overview::{floor_color, group_color};

use crate::VIEW;
use crate::content::Content;
use crate::rules::{Event, Movement, Snake};
use camera::{Camera, CameraMode};
use daylight::Daylight;
use land::Land;
use lights::Lights;
use particles::{Burst, Particles};
use quintet_core::effects::Effects;
use quintet_core::space::{Mesh, Stage};
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, Vec3, Vec3Swizzles, View, math};
use std::sync::Arc;

/// How fast the drawn body grows after an apple, in units per tick.
const GROWTH_SPEED: f32 = 0.02;
/// How fast a swallowed apple moves down the body, in units per tick.
const BULGE_SPEED: f32 = 0.2;
/// Above this speed, in units per tick, the snake raises dust once in [`DUST_TICKS`].
const DUST_SPEED: f32 = 0.15;
const DUST_TICKS: u32 = 3;
const CRASH_SHAKE: f32 = 0.6;

/// The view of a run by the islands' rules. [`AnyView`] chooses between this and the tour's.
pub struct IslandsView {
    sheet: Arc<Sheet>,
    /// The id of the map that `land` was built from.
    map: String,
    land: Land,
    daylight: Daylight,
    lights: Lights,
    camera: Camera,
    body: Arc<Mesh>,
    /// The length of the body as it is drawn. It grows smoothly.
    length: f32,
    /// The distance of each swallowed apple from the head.
    bulges: Vec<f32>,
    particles: Particles,
    /// The engine's particles are 2D, so this view uses only its random generator, its clock and its screen shake.
    effects: Effects,
    ticks_since_apple: f32,
    /// The time on the clock at the previous update. It stands still while a cutscene holds the run.
    previous_clock: u32,
    /// The best run of this map, at the same time on its clock.
    ghost: Option<Snake>,
}

impl View<Snake> for IslandsView {
    fn new(game: &Snake, content: &Content, sheet: Arc<Sheet>) -> Self {
        let length = game.length(&content.tuning);
        let mut land = Land::default();
        land.follow(game.map(content), game.head.at.xz());
        let daylight = Daylight::of_map(content, &game.map, &sheet);
        Self {
            sheet,
            map: game.map.clone(),
            land,
            daylight,
            lights: Lights::default(),
            camera: Camera::new(&game.head),
            body: skin::body(length),
            length,
            bulges: Vec::new(),
            particles: Particles::default(),
            effects: Effects::default(),
            ticks_since_apple: f32::INFINITY,
            previous_clock: game.clock,
            ghost: None,
        }
    }

    fn update(&mut self, game: &Snake, content: &Content, events: &[Event]) {
        if self.map != game.map {
            *self = Self::new(game, content, self.sheet.clone());
        }
        self.ghost = None;
        self.effects.update();
        self.ticks_since_apple += 1.0;
        self.land.follow(game.map(content), game.head.at.xz());
        self.camera.follow(&game.head, game.has_reached_goal());
        self.grow_body(game, content);
        self.particles.update();
        self.lights.update();
        if game.clock != self.previous_clock {
            self.raise_dust(game);
        }
        self.previous_clock = game.clock;
        for event in events {
            self.handle_event(event, game, content);
        }
    }

    fn on_seek(&mut self, game: &Snake, content: &Content, sheet: Arc<Sheet>) {
        if self.map != game.map {
            *self = Self::new(game, content, sheet);
        }
        let length = game.length(&content.tuning);
        if self.length != length {
            self.length = length;
            self.body = skin::body(length);
        }
        self.land.follow(game.map(content), game.head.at.xz());
        self.camera = Camera::new(&game.head);
        self.bulges.clear();
        self.particles = Particles::default();
        self.lights = Lights::default();
        self.ticks_since_apple = f32::INFINITY;
        self.ghost = None;
    }

    fn locate(&self, game: &Snake, other: &Snake, content: &Content, scene: &Scene) -> Option<Vec2> {
        let lens = self.camera.lens(CameraMode::of(scene), game.head.at, scene.blend, game.terrain(content));
        Some(Stage::new(lens, VIEW, self.daylight.air).locate(other.head.at)? * VIEW)
    }

    fn draw(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let time = self.effects.time(scene);
        // A frame falls between two ticks, so the snake is drawn a little way back along its trail.
        let lag = game.trail.moved * (1.0 - scene.blend);
        let head = game.head.at + game.trail.sample(lag).offset;
        let mut lens = self.camera.lens(CameraMode::of(scene), head, scene.blend, game.terrain(content));
        lens.eye += self.effects.jolt(scene).extend(0.0);

        let daylight = self.daylight.with_contrast(canvas.high_contrast);
        let mut stage = Stage::new(lens, VIEW, daylight.air);
        self.land.draw(&mut stage, game.hidden, daylight.ground);
        items::draw(&mut stage, &self.land, game, time);
        scenery::draw(&mut stage, game.map(content), &daylight, &models::MODELS.island, head, time);
        skin::draw(&mut stage, &self.body, game, skin::Pose { length: self.length, lag, bulges: &self.bulges, time });
        if let Some(ghost) = &self.ghost {
            skin::draw_ghost(&mut stage, ghost.head.at, &ghost.trail, ghost.length(&content.tuning), scene.blend, time);
        }
        self.particles.draw(&mut stage, scene.blend);
        canvas.world(self.daylight.look, |canvas| {
            let frame = lights::Frame {
                stage: &stage,
                terrain: game.terrain(content),
                sheet: &self.sheet,
                daylight: &self.daylight,
                head,
                blend: scene.blend,
                time,
            };
            self.lights.draw(&frame, game, &self.land, canvas);
            canvas.stage(Rect::sized(VIEW), stage);
        });
        if scene.hud {
            self.draw_hud(game, content, scene, canvas);
        }
    }
}

impl IslandsView {
    /// Where a point is across the chase camera's picture, from 0 at the left to 1 at the right.
    fn fraction_across(&self, game: &Snake, content: &Content, point: Vec3) -> Option<f32> {
        let lens = self.camera.lens(CameraMode::Chase, game.head.at, 1.0, game.terrain(content));
        let place = Stage::new(lens, VIEW, self.daylight.air).locate(point)?;
        Some(place.x.clamp(0.0, 1.0))
    }

    fn grow_body(&mut self, game: &Snake, content: &Content) {
        self.length = math::approach(self.length, game.length(&content.tuning), GROWTH_SPEED);
        for bulge in &mut self.bulges {
            *bulge += BULGE_SPEED;
        }
        self.bulges.retain(|&bulge| bulge < self.length);
    }

    fn raise_dust(&mut self, game: &Snake) {
        let is_dusty_tick = game.trail.moved > DUST_SPEED && game.clock.is_multiple_of(DUST_TICKS);
        if is_dusty_tick || game.head.movement == Movement::Flying {
            let under_neck = game.head.at + game.trail.sample(1.5).offset - Vec3::Y * 0.4;
            self.burst(&particles::TRAIL_DUST, under_neck);
        }
    }

    fn handle_event(&mut self, event: &Event, game: &Snake, content: &Content) {
        let head = game.head.at;
        match *event {
            Event::Apple(at) => {
                self.body = skin::body(game.length(&content.tuning));
                self.ticks_since_apple = 0.0;
                self.bulges.push(0.0);
                self.burst(&particles::APPLE_BITS, at);
                self.lights.flash(&lights::BITE, at);
            }
            Event::Mine(at) => {
                self.burst(&particles::EXPLOSION, at);
                self.lights.flash(&lights::EXPLOSION, at);
                self.effects.shake(CRASH_SHAKE);
            }
            Event::Crashed => {
                self.burst(&particles::CRASH_SPARKS, head + game.head.facing * Vec3::Z);
                self.lights.flash(&lights::CRASH, head);
                self.effects.shake(CRASH_SHAKE);
            }
            Event::Goal => {
                self.burst(&particles::CONFETTI, head);
                self.lights.flash(&lights::FINISH, head);
            }
            Event::Landed | Event::Bumped | Event::TookOff | Event::FlightRanOut => {
                self.burst(&particles::DUST_CLOUD, head)
            }
            Event::Grazed => self.burst(&particles::CRASH_SPARKS, head),
            Event::Gust => self.burst(&particles::SPLASH, head),
            Event::Ramp => self.burst(&particles::RAMP_SPARKS, head),
            _ => {}
        }
    }

    fn burst(&mut self, burst: &Burst, at: Vec3) {
        self.particles.add(burst, at, &mut self.effects.rng);
    }
}
