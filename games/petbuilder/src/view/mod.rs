//! What Petbuilder looks like.

mod actors;
mod counter;
mod graveyard;
mod hud;

use crate::{Event, Gun, Item, Loss, Part, Petbuilder, Tuning, VIEW};
use quintet_core::color::palette::*;
use quintet_core::draw::Stamp;
use quintet_core::effects::{Effects, Particle};
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, View, vec2};
use std::collections::VecDeque;
use std::sync::Arc;

/// The stains that stay on the ground.
const MOST_SPLATS: usize = 90;
/// The hits of one tick that get sparks. A ring blast makes thousands.
const MOST_SPARKS: usize = 10;

pub struct Picture {
    sheet: Arc<Sheet>,
    effects: Effects,
    scenery: graveyard::Scenery,
    splats: VecDeque<Stamp>,
    /// Where enemies were lately hit, in the world, each with the ticks that its flash has left.
    hits: Vec<(Vec2, u8)>,
    /// Ticks since the player fired, the pet bit, and the pet grew.
    since_shot: f32,
    since_bite: f32,
    since_growth: f32,
    /// The share of health that the bar's pale trail shows.
    trail: f32,
    pet_faces_left: bool,
    /// How far the sun has risen on a victory, from 0 to 1.
    dawn: f32,
}

/// All that the parts of the view draw from, for one frame.
struct Frame<'a> {
    picture: &'a Picture,
    sheet: &'a Sheet,
    game: &'a Petbuilder,
    tuning: &'a Tuning,
    scene: &'a Scene,
    /// How far things that move are drawn into their move.
    blend: f32,
    time: f32,
    /// Pixels for each unit.
    zoom: f32,
}

/// Where a point of the world is in the view.
#[inline]
fn project(game: &Petbuilder, point: Vec2) -> Vec2 {
    vec2(point.x, game.arena.y - point.y) * (VIEW.x / game.arena.x)
}

fn gun_sprite(gun: Gun) -> &'static str {
    ["gun-pistol", "gun-handgun", "gun-scatter", "gun-machine", "gun-ring", "gun-homing"][gun as usize]
}

impl View<Petbuilder> for Picture {
    fn new(game: &Petbuilder, tuning: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self {
            scenery: graveyard::Scenery::new(&sheet, game.scale()),
            sheet,
            effects: Effects::default(),
            splats: VecDeque::new(),
            hits: Vec::new(),
            since_shot: f32::INFINITY,
            since_bite: f32::INFINITY,
            since_growth: f32::INFINITY,
            trail: game.player.health / tuning.player.health,
            pet_faces_left: false,
            dawn: 0.0,
        }
    }

    fn update(&mut self, game: &Petbuilder, tuning: &Tuning, events: &[Event]) {
        self.effects.update();
        self.dawn = (self.dawn + f32::from(game.won) / 100.0).min(1.0);
        self.since_shot += 1.0;
        self.since_bite += 1.0;
        self.since_growth += 1.0;
        self.trail = quintet_core::hud::trail(self.trail, game.player.health / tuning.player.health);
        self.hits.retain_mut(|(_, ticks)| std::mem::replace(ticks, ticks.saturating_sub(1)) > 0);
        let stride = game.pet.place.travel().x;
        self.pet_faces_left = if stride.abs() > 0.05 { stride < 0.0 } else { self.pet_faces_left };
        let mut sparks = 0;
        for event in events {
            sparks += usize::from(matches!(event, Event::Hit { .. }));
            if sparks <= MOST_SPARKS || !matches!(event, Event::Hit { .. }) {
                self.react(event, game);
            }
        }
    }

    fn locate(&self, game: &Petbuilder, other: &Petbuilder, _: &Tuning, _: &Scene) -> Option<Vec2> {
        Some(project(game, other.player.place.now))
    }

    fn draw(&self, game: &Petbuilder, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let blend = if game.store.open { 1.0 } else { scene.blend };
        let time = self.effects.time(scene);
        let zoom = VIEW.x / game.arena.x;
        let frame = Frame { picture: self, sheet: &self.sheet, game, tuning, scene, blend, time, zoom };
        canvas.viewport(Rect::sized(VIEW), Rect::sized(VIEW).moved(self.effects.jolt(scene)), |canvas| {
            frame.ground(canvas);
            frame.actors(canvas);
            self.effects.draw(scene, canvas);
            frame.player(canvas);
            frame.fog(canvas);
            frame.dawn(canvas);
        });
        if !scene.hud {
            return;
        }
        frame.hud(canvas);
        if game.store.open {
            frame.counter(canvas);
        }
        frame.pointer(canvas);
    }
}

impl Picture {
    fn react(&mut self, event: &Event, game: &Petbuilder) {
        let (sheet, effects, size) = (&self.sheet, &mut self.effects, 1.0 / game.scale());
        let player = project(game, game.player.place.now);
        let pet = project(game, game.pet.place.now);
        let zoom = VIEW.x / game.arena.x;

        let ring = |at, radius: f32, color| sheet.particle("ring", at, radius / 96.0, color, 16).growing(3.0);
        match *event {
            Event::Fired(gun) => {
                self.since_shot = 0.0;
                effects.shake([0.8, 0.8, 3.0, 0.7, 12.0, 0.5][gun as usize]);
                if gun == Gun::Ring {
                    effects.add(Particle::new(sheet.glow(player, 500.0, GOLD1.faded(0.6)), 20));
                }
            }
            Event::Hit { at, damage, blocked } if size == 1.0 => {
                self.hits.push((at, 3));
                let at = project(game, at);
                effects.add(sheet.particle("hit", at, 0.24, if blocked { STEEL4 } else { GOLD2 }, 7).growing(1.5));
                if damage >= 3.0 && effects.rng.chance(0.4) {
                    effects.label(format!("{damage:.0}"), at - vec2(0.0, 22.0), 10.0 + damage.sqrt().min(6.0), CREAM);
                }
            }
            Event::Killed { at, kind } => {
                let (at, bulk) = (project(game, at), [1.0, 2.0, 4.5][kind.size()]);
                let gib = sheet.particle(
                    "gib",
                    at,
                    0.6 * size.sqrt(),
                    if effects.rng.chance(0.3) { ROSE3 } else { LEAF4 },
                    24,
                );
                effects.burst(
                    gib.moving(vec2(0.0, -1.5 * size)).falling(0.2 * size).spinning(0.3),
                    (4.0 * bulk * size) as u32 + 1,
                    2.6 * (bulk * size).sqrt(),
                );
                effects.add(sheet.particle("puff", at, 0.7 * bulk * size, LEAF5.faded(0.6), 14).growing(1.7));
                effects.shake((bulk - 1.0) * 3.5 * size);
                let splat = sheet
                    .get("splat")
                    .at(at + vec2(0.0, 12.0 * size))
                    .scaled(effects.rng.between(0.4, 0.7) * bulk.sqrt() * size);
                self.splats.push_back(splat.flipped(effects.rng.chance(0.5)).tinted(LEAF3));
                self.splats.drain(..self.splats.len().saturating_sub(MOST_SPLATS));
            }
            Event::Blasted(blast) => {
                let at = project(game, blast.at);
                let color = if blast.is_burst { LEAF5 } else { EARTH4 };
                effects.add(ring(at, blast.radius * zoom, color));
                effects.burst(
                    sheet.particle("puff", at, 1.2 * size, color.faded(0.8), 26).slowing(0.12).growing(0.4),
                    12,
                    blast.radius * zoom * 0.13,
                );
                effects.shake(6.0 * size);
            }
            Event::Struck { part, at, radius } => {
                let (at, reach) = (project(game, at), radius * zoom);
                match part {
                    Part::Fangs => self.since_bite = 0.0,
                    Part::Tail => effects.add(sheet.particle("slash", at, reach / 66.0, ROSE3, 14).spinning(0.5)),
                    Part::Quills => effects.burst(sheet.particle("bullet", at, 0.5 * size, SEA4, 12), 18, reach / 10.0),
                    _ => {}
                }
                effects.add(ring(at, reach, if part as usize >= Part::Shell as usize { SEA3 } else { ROSE2 }));
            }
            Event::PickedUp(at) => effects.add(
                sheet.particle("spark", project(game, at), 0.7 * size, GOLD2, 14).moving(vec2(0.0, -1.2)).spinning(0.2),
            ),
            Event::Hurt => {
                effects.burst(sheet.particle("spark", player, 0.5, RED3, 18).slowing(0.1), 6, 5.0);
                effects.shake(5.0);
            }
            Event::Bought(Item::Part(_)) | Event::Shed => {
                self.since_growth = 0.0;
                effects.burst(sheet.particle("spark", pet, 0.7, ROSE3, 34).slowing(0.08), 14, 5.0);
            }
            Event::BossCame => effects.shake(10.0),
            Event::WaveCleared | Event::Hacked => {
                effects.burst(sheet.particle("spark", player, 0.6, GOLD2, 44).slowing(0.06), 24, 8.0)
            }
            Event::Lost(loss) => {
                self.since_bite = 0.0;
                effects.burst(
                    sheet
                        .particle("puff", player, 1.0, if loss == Loss::Sanity { NIGHT4 } else { RED3 }, 44)
                        .slowing(0.1)
                        .growing(0.3),
                    16,
                    5.0,
                );
                effects.shake(12.0);
            }
            _ => {}
        }
    }
}
