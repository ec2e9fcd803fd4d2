//! Draws Petbuilder.

mod actors;
mod enemies;
mod fog;
mod graveyard;
mod hud;
mod lines;
mod pet;
mod reactions;
mod store;

use crate::{ARENA, Event, Gun, Petbuilder, Tuning, VIEW};
use quintet_core::draw::SpriteInstance;
use quintet_core::effects::Effects;
use quintet_core::{Canvas, Rect, Scene, Sheet, Sprite, Vec2, View, vec2};
use std::collections::VecDeque;
use std::sync::Arc;

/// The ring blaster makes thousands of hits in one tick, so only this many of a tick's hits are shown.
const MAX_HITS_SHOWN: usize = 10;
/// How long the sun takes to rise after a victory.
const DAWN_TICKS: f32 = 100.0;
/// The pet turns round only when it moves more than this far sideways in a tick.
const PET_TURN_THRESHOLD: f32 = 0.05;
/// A sign that is centred inside this area does not overlap any panel of the HUD.
const CLEAR_OF_HUD: Rect = Rect::new(70.0, 160.0, 884.0, 430.0);
/// The world's y points up, and the view's y points down.
const FLIP_Y: Vec2 = vec2(1.0, -1.0);

/// A recent hit. The enemies near it flash.
struct HitFlash {
    /// The point in the world.
    at: Vec2,
    ticks_left: u8,
}

pub struct PetbuilderView {
    sheet: Arc<Sheet>,
    effects: Effects,
    scenery: graveyard::Scenery,
    splats: VecDeque<SpriteInstance>,
    hit_flashes: Vec<HitFlash>,
    ticks_since_shot: f32,
    ticks_since_bite: f32,
    /// Ticks since the pet gained or lost a part.
    ticks_since_growth: f32,
    /// The fraction of health that the pale trail of the health bar shows.
    health_trail: f32,
    pet_faces_left: bool,
    /// How far the sun has risen after a victory, from 0 to 1.
    dawn: f32,
}

/// Everything that is needed to draw one frame.
struct Frame<'a> {
    view: &'a PetbuilderView,
    sheet: &'a Sheet,
    game: &'a Petbuilder,
    tuning: &'a Tuning,
    scene: &'a Scene,
    /// How far this frame is between the previous tick and the current one, from 0 to 1.
    blend: f32,
    /// The animation clock, in ticks.
    time: f32,
    /// Pixels for each unit of the world.
    zoom: f32,
}

impl Frame<'_> {
    /// Where the player is drawn in this frame.
    fn player_center(&self) -> Vec2 {
        project(self.game, self.game.player.position.blend(self.blend))
    }

    /// A gun's picture. Its pivot is the grip.
    fn gun_sprite(&self, gun: Gun) -> Sprite {
        /// A mod's picture is fitted into this box round the grip.
        const LOOSE_GUN_BOUNDS: Rect = Rect::new(-14.0, -26.0, 76.0, 44.0);
        let name = &self.tuning.guns[gun].sprite;
        let mut sprite = self.sheet.get(name);
        if self.sheet.loose.contains(name) {
            sprite.bounds = LOOSE_GUN_BOUNDS.fit(sprite.bounds.size());
        }
        sprite
    }

    /// Where the pet is drawn in this frame.
    fn pet_center(&self) -> Vec2 {
        project(self.game, self.game.pet.position.blend(self.blend))
    }

    /// The scale of the player and the pet. They shrink less than a large arena does, so that they are easy to find.
    fn character_scale(&self) -> f32 {
        0.7 / quintet_core::math::pow(self.game.scale(), 0.375)
    }
}

#[inline]
fn pixels_per_unit(game: &Petbuilder) -> f32 {
    VIEW.x / game.arena.x
}

/// Converts a point from the world to the view.
#[inline]
fn project(game: &Petbuilder, point: Vec2) -> Vec2 {
    vec2(point.x, game.arena.y - point.y) * pixels_per_unit(game)
}

/// Converts an area of the store's counter from the world to the view. Only the usual arena has a store.
fn project_counter(area: Rect) -> Rect {
    let corner = |point: Vec2| vec2(point.x, ARENA.y - point.y) * VIEW / ARENA;
    Rect::spanning(corner(area.min), corner(area.max))
}

impl View<Petbuilder> for PetbuilderView {
    fn new(game: &Petbuilder, tuning: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self {
            scenery: graveyard::Scenery::new(&sheet, game.scale()),
            sheet,
            effects: Effects::default(),
            splats: VecDeque::new(),
            hit_flashes: Vec::new(),
            ticks_since_shot: f32::INFINITY,
            ticks_since_bite: f32::INFINITY,
            ticks_since_growth: f32::INFINITY,
            health_trail: game.player.health / tuning.player.health,
            pet_faces_left: false,
            dawn: 0.0,
        }
    }

    fn update(&mut self, game: &Petbuilder, tuning: &Tuning, events: &[Event]) {
        self.effects.update();
        if game.won {
            self.dawn = (self.dawn + 1.0 / DAWN_TICKS).min(1.0);
        }
        self.ticks_since_shot += 1.0;
        self.ticks_since_bite += 1.0;
        self.ticks_since_growth += 1.0;
        self.health_trail = quintet_core::hud::trail(self.health_trail, game.player.health / tuning.player.health);
        self.hit_flashes.retain(|flash| flash.ticks_left > 0);
        for flash in &mut self.hit_flashes {
            flash.ticks_left -= 1;
        }
        let pet_step = game.pet.position.travel().x;
        if pet_step.abs() > PET_TURN_THRESHOLD {
            self.pet_faces_left = pet_step < 0.0;
        }
        let mut hits = 0;
        for event in events {
            if matches!(event, Event::Hit { .. }) {
                hits += 1;
                if hits > MAX_HITS_SHOWN {
                    continue;
                }
            }
            self.react(event, game, tuning);
        }
    }

    fn locate(&self, game: &Petbuilder, other: &Petbuilder, _: &Tuning, _: &Scene) -> Option<Vec2> {
        Some(project(game, other.player.position.now))
    }

    fn draw(&self, game: &Petbuilder, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let blend = if game.store.open { 1.0 } else { scene.blend };
        let time = self.effects.time(scene);
        let zoom = pixels_per_unit(game);
        let frame = Frame { view: self, sheet: &self.sheet, game, tuning, scene, blend, time, zoom };
        canvas.viewport(Rect::sized(VIEW), Rect::sized(VIEW).moved(self.effects.jolt(scene)), |canvas| {
            frame.draw_ground(canvas);
            frame.draw_blasts(canvas);
            frame.draw_coins(canvas);
            frame.draw_charge_warning(canvas);
            frame.draw_enemies(canvas);
            frame.draw_pet_in_arena(canvas);
            frame.draw_projectiles(canvas);
            self.effects.draw(scene, canvas);
            frame.draw_player(canvas);
            frame.draw_fog(canvas);
            frame.draw_dawn(canvas);
        });
        if !scene.hud {
            return;
        }
        frame.draw_hud(canvas);
        if game.store.open {
            frame.draw_store(canvas);
        }
        frame.draw_crosshair(canvas);
    }
}
