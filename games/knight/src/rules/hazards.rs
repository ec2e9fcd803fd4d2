//! Crumbling ledges, lightning rods, frost vents, spikes, lava and pits.

use super::{Cause, Event, Knight, Missile, Stunt, Tick};
use crate::animator::Animator;
use crate::level::{CELLS, Role, Thing, Tile};
use crate::{Content, MissileKind, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{IVec2, Rect, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

const FROST_SIZE: Vec2 = vec2(36.0, 192.0);
/// A rod that is farther than this from the knight draws no lightning.
const ROD_RANGE: f32 = 1400.0;
/// Spikes and lava ignore this much of each side of the knight's box.
const SPIKE_INSET: f32 = 10.0;
/// Spikes and lava hurt when he has sunk this far into their tile.
const SPIKE_DEPTH: f32 = 28.0;
/// Safe ground has floor this far to each side.
const SAFE_FLOOR_MARGIN: f32 = 50.0;
/// Safe ground is at least this far from a vent or a rod.
const SAFE_THING_MARGIN: f32 = 60.0;
/// Safe ground is at least this far to the side of a trap.
const SAFE_TRAP_MARGIN: f32 = 16.0;
/// Safe ground is at least this far from each of [`UNSAFE_TILES`].
const SAFE_TILE_MARGIN: f32 = 40.0;
const UNSAFE_TILES: [Tile; 4] = [Tile::Spikes, Tile::Cracked, Tile::Lava, Tile::Crumble];

/// A crumbling ledge that the knight has stood on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CrumblingTile {
    /// Its cell.
    pub cell: IVec2,
    /// Ticks since he first stood on it.
    pub age: u32,
}

impl Knight {
    /// Whether a crumbling ledge has fallen.
    pub fn has_crumbled(&self, cell: IVec2, tuning: &Tuning) -> bool {
        self.crumbling.iter().any(|tile| tile.cell == cell && tile.age >= self.ledge_fall_age(tuning))
    }

    /// The ticks for which a crumbling ledge bears him.
    fn ledge_fall_age(&self, tuning: &Tuning) -> u32 {
        ticks(tuning.hazards.crumble * self.assist_time_scale(tuning))
    }

    pub(super) fn update_crumbling_tiles(&mut self, tick: &mut Tick) {
        let fall_age = self.ledge_fall_age(tick.tuning);
        let regrow_age = fall_age + ticks(tick.tuning.hazards.regrow);
        for tile in &mut self.crumbling {
            tile.age += 1;
            if tile.age == fall_age {
                tick.events.push(Event::Crumbled(CELLS.bounds(tile.cell).point(0.5, 0.3)));
            }
        }
        self.crumbling.retain(|tile| tile.age < regrow_age);
    }

    pub(super) fn tread_on_ledges(&mut self, tick: &mut Tick) {
        if !self.hero.grounded {
            return;
        }
        let level = self.level(tick.content);
        let body = self.hero.bounds();
        let under_feet = Rect::spanning(body.point(0.0, 1.0) + Vec2::Y, body.max + 2.0 * Vec2::Y);
        for cell in CELLS.under(under_feet) {
            if level.tile(cell) == Tile::Crumble && self.crumbling.iter().all(|tile| tile.cell != cell) {
                self.crumbling.push(CrumblingTile { cell, age: 0 });
            }
        }
    }

    pub(super) fn update_lightning_rods(&mut self, tick: &mut Tick) {
        if self.gear.time_stop_ticks > 0 {
            return;
        }
        let damage = tick.tuning.hazards.lightning;
        for thing in &self.level(tick.content).things {
            let Role::Rod { period, delay } = thing.role else { continue };
            let is_due = self.ticks % period == delay % period;
            if is_due && thing.foot().distance(self.hero.feet.now) < ROD_RANGE {
                self.missiles.push(Missile::new(MissileKind::Lightning, thing.foot(), Vec2::ZERO, damage));
                tick.events.push(Event::Crackled);
            }
        }
    }

    /// The box of a vent's frost, while it blows.
    pub fn frost(&self, vent: &Thing) -> Option<Rect> {
        let Role::Vent { on_ticks, off_ticks } = vent.role else { return None };
        let is_blowing = self.ticks % (on_ticks + off_ticks) < on_ticks;
        is_blowing.then(|| vent.bounds(FROST_SIZE))
    }

    /// Whether no vent, rod or trap is near enough to hurt him where he stands.
    pub fn is_clear_of_hazards(&self, content: &Content) -> bool {
        let body = self.hero.bounds();
        let things = self.level(content).things.iter();
        let mut reaches = things.filter_map(|thing| match thing.role {
            Role::Vent { .. } | Role::Rod { .. } => Some(thing.bounds(FROST_SIZE).grown(SAFE_THING_MARGIN)),
            Role::Trap { .. } => Some(thing.area.grown_by(Vec2::X * SAFE_TRAP_MARGIN)),
            _ => None,
        });
        !reaches.any(|reach| reach.overlaps(body))
    }

    pub(super) fn apply_frost(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        if self.hero.is_frozen() || self.is_dodging(tuning) {
            return;
        }
        let body = self.hero.bounds();
        let things = self.level(tick.content).things.iter();
        let Some(frost) = things.filter_map(|thing| self.frost(thing)).find(|frost| frost.overlaps(body)) else {
            return;
        };
        self.expose_to_hazard(tick.content);
        let direction = (self.hero.feet.now.x - frost.center().x).signum();
        if self.hurt_hero(tuning.knight.frost, direction, Cause::Frost, tick) && self.hero.health > 0 {
            self.hero.frozen_ticks = ticks(tuning.knight.frozen);
            self.hero.is_petrified = false;
            if tick.content.is_world {
                self.hero.invulnerable_ticks += self.hero.frozen_ticks;
            }
            tick.events.push(Event::Frozen);
        }
    }

    /// Spikes, lava and pits hurt him, and put him back on the last safe ground.
    pub(super) fn apply_ground_hazards(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let level = self.level(tick.content);
        let body = self.hero.bounds();
        let inner = Rect { min: body.min + vec2(SPIKE_INSET, 0.0), max: body.max - vec2(SPIKE_INSET, SPIKE_DEPTH) };
        let probe = Rect { min: inner.point(0.0, 1.0) - Vec2::Y, ..inner };
        let is_in_spikes = level.find(Tile::Spikes, probe).is_some();
        let is_in_lava = level.find(Tile::Lava, probe).is_some();
        let is_below_map = body.min.y > level.bounds().max.y;
        if (is_in_spikes || is_in_lava || is_below_map) && self.hero.health > 0 {
            let damage = if is_in_lava { tuning.hazards.lava } else { tuning.knight.spikes };
            let cause = if is_in_lava {
                Cause::Lava
            } else if is_in_spikes {
                Cause::Spikes
            } else {
                Cause::Pit
            };
            self.sink(damage, cause, tick);
            if is_in_lava {
                tick.events.push(Event::Burnt);
            }
        } else if self.is_on_safe_ground(tick.content) {
            self.hero.safe_ground = self.hero.feet.now;
        }
    }

    /// In a world, his safe time after a hit holds against hazards too. On a plain map they cut it short.
    fn expose_to_hazard(&mut self, content: &Content) {
        if !content.is_world {
            self.hero.invulnerable_ticks = 0;
        }
    }

    /// Hurts him, even in a roll or a dash, and puts him back on the last safe ground.
    pub(super) fn sink(&mut self, damage: i32, cause: Cause, tick: &mut Tick) {
        self.expose_to_hazard(tick.content);
        self.hero.animator = Animator::default();
        self.hero.stunt = Stunt::None;
        self.hurt_hero(damage, 0.0, cause, tick);
        if self.hero.health > 0 {
            self.hero.feet = Track::at(self.hero.safe_ground);
            self.hero.velocity = Vec2::ZERO;
        }
    }

    fn is_on_safe_ground(&self, content: &Content) -> bool {
        let level = self.level(content);
        let feet = self.hero.feet.now;
        let surroundings = self.hero.bounds().grown(SAFE_TILE_MARGIN);
        self.hero.grounded
            && self.is_floor(content, feet - Vec2::X * SAFE_FLOOR_MARGIN)
            && self.is_floor(content, feet + Vec2::X * SAFE_FLOOR_MARGIN)
            && self.is_clear_of_hazards(content)
            && UNSAFE_TILES.into_iter().all(|tile| level.find(tile, surroundings).is_none())
    }
}
