//! Turns events into particles, screen shake and stains on the ground.

use super::enemies::sprite_radius;
use super::{FLIP_Y, HitFlash, PetbuilderView, pixels_per_unit, project};
use crate::{Blast, Event, Item, Loss, Part, Pattern, Petbuilder, Size, Tuning};
use quintet_core::color::palette::*;
use quintet_core::effects::Particle;
use quintet_core::{Color, Rect, Vec2, seats, vec2};

/// The most stains that stay on the ground.
const MAX_SPLATS: usize = 60;
/// How long an enemy flashes after a hit.
const HIT_FLASH_TICKS: u8 = 3;
/// How far ahead of the player a shot lights the ground, in pixels.
pub(super) const MUZZLE_DISTANCE: f32 = 36.0;
/// How long a dead boss takes to topple and fade.
const BOSS_FALL_TICKS: u32 = 130;
/// A dead boss comes to rest at least this share of the arena's size from its edge.
const BOSS_GRAVE_MARGIN: Vec2 = vec2(0.22, 0.27);
/// On each tick it covers this share of the way that is left.
const BOSS_STAGGER_RATE: f32 = 0.08;

impl PetbuilderView {
    pub(super) fn react(&mut self, event: &Event, game: &Petbuilder, tuning: &Tuning) {
        let scale = 1.0 / game.scale();
        let player = |seat: usize| project(game, game.seats[seat].position());
        match *event {
            Event::Fired { seat, gun, .. } => {
                self.seats[seat].ticks_since_shot = 0.0;
                self.effects.shake(tuning.guns[gun].shake / game.seats.len() as f32);
                if tuning.guns[gun].fires == Pattern::Blast {
                    self.effects.flash(self.sheet.light("ring-blast", player(seat)), 24);
                    self.effects.ripple(player(seat));
                } else {
                    let muzzle = player(seat) + game.seats[seat].player.aim * FLIP_Y * MUZZLE_DISTANCE * scale;
                    self.effects.flash(self.sheet.light("muzzle", muzzle).scaled(scale.sqrt()), 5);
                }
            }
            // In a larger arena, hits are too small and too many to show.
            Event::Hit { at, damage, blocked } if scale == 1.0 => self.show_hit(game, at, damage, blocked),
            Event::Killed { at, kind, size } => {
                self.show_kill(game, at, size);
                if size == Size::Boss {
                    let sprite = &tuning.enemies[kind].sprite;
                    self.show_boss_fall(game, at, tuning.crowd.radius(size), sprite, sprite_radius(size));
                }
            }
            Event::Exploded(blast) => self.show_explosion(game, blast),
            Event::PartUsed { seat, part, at, radius } => {
                if part == Part::Fangs {
                    self.seats[seat].ticks_since_bite = 0.0;
                }
                self.show_part_use(game, part, at, radius);
            }
            Event::Browsed(seat) => self.shopper = seat,
            Event::PickedUp(at) => {
                let spark = self.sheet.particle("spark", project(game, at), 0.7 * scale, GOLD2, 14);
                self.effects.add(spark.moving(vec2(0.0, -1.2)).spinning(0.2));
            }
            Event::Hurt(seat) => {
                let spark = self.sheet.particle("spark", player(seat), 0.5, RED3, 18);
                self.effects.burst(spark.slowing(0.1), 6, 5.0);
                self.effects.shake(5.0);
            }
            Event::Bought { seat, item: Item::Part(_) } | Event::SoldPart(seat) => {
                self.shopper = seat;
                self.spotlight = seat;
                self.seats[seat].ticks_since_growth = 0.0;
                let spark =
                    self.sheet.particle("spark", project(game, game.seats[seat].pet.position.now), 0.7, ROSE3, 34);
                self.effects.burst(spark.slowing(0.08), 14, 5.0);
            }
            Event::Bought { seat, .. } => {
                self.shopper = seat;
                self.spotlight = seat;
            }
            Event::Hunt(ref event) => self.react_to_hunt(event, game, tuning),
            Event::Lanced { from, to } => self.show_lance(game, from, to),
            Event::BeaconLit(at) => self.show_beacon_lit(project(game, at)),
            Event::BossSpawned => self.effects.shake(10.0),
            Event::WaveCleared | Event::Cheated => {
                for seat in 0..game.seats.len() {
                    self.add_sparkle(player(seat), GOLD2);
                }
            }
            Event::Raised(seat) => self.add_sparkle(player(seat), seats::COLORS[seat]),
            Event::Fell { seat, cause } => {
                self.spotlight = seat;
                self.seats[seat].ticks_since_bite = 0.0;
                self.seats[seat].ticks_since_fall = 0.0;
                let color = if cause == Loss::Sanity { NIGHT4 } else { RED3 };
                let puff = self.sheet.particle("puff", player(seat), 1.0, color, 44);
                self.effects.burst(puff.slowing(0.1).growing(0.3), 16, 5.0);
                self.effects.shake(12.0);
            }
            _ => {}
        }
    }

    pub(super) fn add_sparkle(&mut self, at: Vec2, color: Color) {
        let spark = self.sheet.particle("spark", at, 0.6, color, 44);
        self.effects.burst(spark.slowing(0.06), 24, 8.0);
    }

    fn show_hit(&mut self, game: &Petbuilder, at: Vec2, damage: f32, blocked: bool) {
        self.hit_flashes.push(HitFlash { at, ticks_left: HIT_FLASH_TICKS });
        let at = project(game, at);
        let color = if blocked { STEEL4 } else { GOLD2 };
        self.effects.add(self.sheet.particle("hit", at, 0.24, color, 7).growing(1.5));
        if damage >= 3.0 && self.effects.rng.chance(0.4) {
            let height = 10.0 + damage.sqrt().min(6.0);
            self.effects.label(format!("{damage:.0}"), at - vec2(0.0, 22.0), height, CREAM);
        }
    }

    pub(super) fn show_kill(&mut self, game: &Petbuilder, at: Vec2, size: Size) {
        let effects = &mut self.effects;
        let scale = 1.0 / game.scale();
        let at = project(game, at);
        let body_size: f32 = match size {
            Size::Common => 1.0,
            Size::Brute => 2.0,
            Size::Boss => 4.5,
        };
        let color = if effects.rng.chance(0.3) { ROSE3 } else { LEAF4 };
        let gib = self.sheet.particle("gib", at, 0.6 * scale.sqrt(), color, 24);
        let gib = gib.moving(vec2(0.0, -1.5 * scale)).falling(0.2 * scale).spinning(0.3);
        let count = (4.0 * body_size * scale) as u32 + 1;
        effects.burst(gib, count, 2.6 * (body_size * scale).sqrt());
        effects.add(self.sheet.particle("puff", at, 0.7 * body_size * scale, LEAF5.faded(0.6), 14).growing(1.7));
        effects.shake((body_size - 1.0) * 3.5 * scale);

        let splat_scale = effects.rng.between(0.4, 0.7) * body_size.sqrt() * scale;
        let splat = self.sheet.get("splat").at(at + vec2(0.0, 12.0 * scale)).scaled(splat_scale);
        self.splats.push_back(splat.flipped(effects.rng.chance(0.5)).tinted(LEAF3));
        if self.splats.len() > MAX_SPLATS {
            self.splats.pop_front();
        }
    }

    /// A boss at the arena's edge staggers inwards as it falls, to where the camera can frame it.
    pub(super) fn show_boss_fall(&mut self, game: &Petbuilder, at: Vec2, radius: f32, sprite: &str, body_radius: f32) {
        let grave = Rect::sized(game.arena).grown_by(-game.arena * BOSS_GRAVE_MARGIN).nearest(at);
        self.boss_place = Some(grave);
        let center = project(game, at);
        let stagger = project(game, grave) - center;
        let radius = radius * pixels_per_unit(game);
        let name = self.sheet.pose(sprite, &["windup", "walk"]);
        let body = self.sheet.figure(&name, 0, Vec2::splat(3.0 * body_radius));
        let is_facing_left = at.x > game.nearest_player(at).now.x;
        let body = body.at(center + vec2(0.0, radius)).scaled(radius / body_radius).flipped(is_facing_left);
        let topple = if is_facing_left { 0.012 } else { -0.012 };
        let body = Particle::new(body, BOSS_FALL_TICKS).spinning(topple);
        self.effects.add(body.moving(stagger * BOSS_STAGGER_RATE).slowing(BOSS_STAGGER_RATE));
        self.effects.flash(self.sheet.light("boss-fall", center + stagger), BOSS_FALL_TICKS);
        self.effects.ripple(center);
        self.add_sparkle(center, ROSE3);
    }

    fn show_explosion(&mut self, game: &Petbuilder, blast: Blast) {
        let scale = 1.0 / game.scale();
        let at = project(game, blast.at);
        let radius = blast.radius * pixels_per_unit(game);
        let color = if blast.is_burst { LEAF5 } else { EARTH4 };
        self.add_ring(at, radius, color);
        let light = if blast.is_burst { "burst" } else { "slam" };
        self.effects.flash(self.sheet.light(light, at).scaled(scale), 18);
        let puff = self.sheet.particle("puff", at, 1.2 * scale, color.faded(0.8), 26);
        self.effects.burst(puff.slowing(0.12).growing(0.4), 12, radius * 0.13);
        self.effects.shake(6.0 * scale);
    }

    fn show_part_use(&mut self, game: &Petbuilder, part: Part, at: Vec2, radius: f32) {
        let scale = 1.0 / game.scale();
        let at = project(game, at);
        let radius = radius * pixels_per_unit(game);
        match part {
            Part::Tail => self.effects.add(self.sheet.particle("slash", at, radius / 66.0, ROSE3, 14).spinning(0.5)),
            Part::Quills => {
                let quill = self.sheet.particle("bullet", at, 0.5 * scale, SEA4, 12);
                self.effects.burst(quill, 18, radius / 10.0);
            }
            _ => {}
        }
        let is_guarding = matches!(part, Part::Shell | Part::Quills | Part::Lantern);
        self.add_ring(at, radius, if is_guarding { SEA3 } else { ROSE2 });
    }

    /// Adds a ring that grows to about `radius` pixels.
    pub(super) fn add_ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.effects.add(self.sheet.particle("ring", at, radius / 96.0, color, 16).growing(3.0));
    }
}
