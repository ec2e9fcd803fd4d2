//! Draws Snake. The view reads the state and the events, and never changes the run.

mod camera;
mod colors;
mod hud;
mod items;
mod land;
mod land_shapes;
mod minimap;
mod models;
mod particles;
mod scenery;
pub mod skin;

use crate::VIEW;
use crate::content::Content;
use crate::rules::{Event, Movement, Snake};
use camera::{Camera, CameraMode};
use land::Land;
use particles::{Burst, Particles};
use quintet_core::effects::Effects;
use quintet_core::space::{Environment, Mesh, Stage};
use quintet_core::{Canvas, Color, Rect, Scene, Sheet, Vec2, Vec3, Vec3Swizzles, View, math, vec3};
use std::sync::Arc;

const AIR: Environment = Environment {
    sun: vec3(0.62, 0.72, -0.32),
    fog: Color::hex(0xbdf0ea),
    fog_range: [24.0, 120.0],
    sky: [Color::hex(0xe9fae4), Color::hex(0x8fe2e0), Color::hex(0x2f9cc0)],
};
/// How fast the drawn body grows after an apple, in units per tick.
const GROWTH_SPEED: f32 = 0.02;
/// How fast a swallowed apple moves down the body, in units per tick.
const BULGE_SPEED: f32 = 0.2;
/// Above this speed, in units per tick, the snake raises dust once in [`DUST_TICKS`].
const DUST_SPEED: f32 = 0.15;
const DUST_TICKS: u32 = 3;
const CRASH_SHAKE: f32 = 0.6;

/// The state that only drawing needs.
pub struct SnakeView {
    sheet: Arc<Sheet>,
    /// The id of the map that `land` was built from.
    map: String,
    land: Land,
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
    /// The best run of this map, at the same time on its clock.
    pub(crate) ghost: Option<Snake>,
}

impl View<Snake> for SnakeView {
    fn new(game: &Snake, content: &Content, sheet: Arc<Sheet>) -> Self {
        let length = game.length(&content.tuning);
        let mut land = Land::default();
        land.follow(game.map(content), game.head.at.xz());
        Self {
            sheet,
            map: game.map.clone(),
            land,
            camera: Camera::new(&game.head),
            body: skin::body(length),
            length,
            bulges: Vec::new(),
            particles: Particles::default(),
            effects: Effects::default(),
            ticks_since_apple: f32::INFINITY,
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
        self.raise_dust(game);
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
        self.ticks_since_apple = f32::INFINITY;
        self.ghost = None;
    }

    fn locate(&self, game: &Snake, other: &Snake, content: &Content, scene: &Scene) -> Option<Vec2> {
        let lens = self.camera.lens(CameraMode::of(scene), game.head.at, scene.blend, game.terrain(content));
        Some(Stage::new(lens, VIEW, AIR).locate(other.head.at)? * VIEW)
    }

    fn draw(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let time = self.effects.time(scene);
        // A frame falls between two ticks, so the snake is drawn a little way back along its trail.
        let lag = game.trail.moved * (1.0 - scene.blend);
        let head = game.head.at + game.trail.sample(lag).offset;
        let mut lens = self.camera.lens(CameraMode::of(scene), head, scene.blend, game.terrain(content));
        lens.eye += self.effects.jolt(scene).extend(0.0);

        let mut stage = Stage::new(lens, VIEW, AIR);
        self.land.draw(&mut stage, game.hidden);
        items::draw(&mut stage, &self.land, game, time);
        scenery::draw(&mut stage, game.map(content), head, time);
        skin::draw(&mut stage, &self.body, game, skin::Pose { length: self.length, lag, bulges: &self.bulges, time });
        if let Some(ghost) = &self.ghost {
            skin::draw_ghost(&mut stage, ghost, ghost.length(&content.tuning), scene.blend, time);
        }
        self.particles.draw(&mut stage, scene.blend);
        canvas.stage(Rect::sized(VIEW), stage);
        if scene.hud {
            self.draw_hud(game, content, scene, canvas);
        }
    }
}

impl SnakeView {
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
            }
            Event::Mine(at) => {
                self.burst(&particles::EXPLOSION, at);
                self.effects.shake(CRASH_SHAKE);
            }
            Event::Crashed => {
                self.burst(&particles::CRASH_SPARKS, head + game.head.facing * Vec3::Z);
                self.effects.shake(CRASH_SHAKE);
            }
            Event::Goal => self.burst(&particles::CONFETTI, head),
            Event::Landed | Event::TookOff | Event::FlightRanOut => self.burst(&particles::DUST_CLOUD, head),
            Event::Ramp => self.burst(&particles::RAMP_SPARKS, head),
            _ => {}
        }
    }

    fn burst(&mut self, burst: &Burst, at: Vec3) {
        self.particles.add(burst, at, &mut self.effects.rng);
    }
}
