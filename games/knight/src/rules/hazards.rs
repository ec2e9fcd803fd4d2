//! What the ground does to the knight.

use super::missiles::{Missile, Shot};
use super::{Event, Knight, Tick};
use crate::Tuning;
use crate::level::{CELLS, Role, Thing, Tile};
use quintet_core::geometry::Track;
use quintet_core::{IVec2, Rect, Vec2, ticks, vec2};

/// The size of a vent's frost.
const FROST: Vec2 = vec2(36.0, 192.0);
/// A rod farther from him than this rests.
const STORM_REACH: f32 = 1400.0;

impl Knight {
    /// Whether a crumbling ledge is gone.
    pub fn has_crumbled(&self, cell: IVec2, tuning: &Tuning) -> bool {
        self.crumbling.iter().any(|(other, since)| *other == cell && *since >= ticks(tuning.hazards.crumble))
    }

    pub(super) fn crumble(&mut self, Tick { content, tuning, events, .. }: &mut Tick) {
        let level = self.level(content);
        let soles = self.hero.bounds();
        let falls = ticks(tuning.hazards.crumble);
        self.crumbling.retain_mut(|(cell, since)| {
            *since += 1;
            events.extend((*since == falls).then_some(Event::Crumbled(CELLS.bounds(*cell).point(0.5, 0.3))));
            *since < falls + ticks(tuning.hazards.regrow)
        });
        for cell in CELLS.under(Rect::spanning(soles.point(0.0, 1.0) + Vec2::Y, soles.max + 2.0 * Vec2::Y)) {
            if self.hero.grounded
                && level.tile(cell) == Tile::Crumble
                && self.crumbling.iter().all(|(other, _)| *other != cell)
            {
                self.crumbling.push((cell, 0));
            }
        }
    }

    pub(super) fn call_lightning(&mut self, Tick { content, tuning, events, .. }: &mut Tick) {
        for rod in self.level(content).things.iter().filter(|_| self.gear.stopped == 0) {
            if matches!(rod.role, Role::Rod([every, late]) if self.ticks % every == late % every)
                && rod.foot().distance(self.hero.feet.now) < STORM_REACH
            {
                self.missiles.push(Missile::new(Shot::Lightning, rod.foot(), Vec2::ZERO, tuning.hazards.lightning));
                events.push(Event::Crackled);
            }
        }
    }

    /// The box of a vent's frost, while it blows.
    pub fn frost(&self, vent: &Thing) -> Option<Rect> {
        let Role::Vent([on, off]) = vent.role else { return None };
        (self.ticks % (on + off) < on).then(|| vent.bounds(FROST))
    }

    /// Whether no vent or rod is near enough to hurt him where he stands.
    pub fn is_clear_of_hazards(&self, content: &crate::Content) -> bool {
        let is_near = |thing: &Thing| thing.bounds(FROST).grown(60.0).overlaps(self.hero.bounds());
        !self.level(content).things.iter().any(|it| matches!(it.role, Role::Vent(_) | Role::Rod(_)) && is_near(it))
    }

    pub(super) fn hazards(&mut self, tick: &mut Tick) {
        let (content, body, feet) = (tick.content, self.hero.bounds(), self.hero.feet.now);
        let level = self.level(content);
        if let Some(frost) = level
            .things
            .iter()
            .filter(|it| matches!(it.role, Role::Vent(_)) && it.bounds(FROST).overlaps(body))
            .find_map(|vent| self.frost(vent))
            .filter(|_| self.hero.frozen == 0 && !self.is_dodging(tick.tuning))
        {
            self.hero.safe = 0;
            if self.hurt(tick.tuning.knight.frost, (feet.x - frost.center().x).signum(), tick) && self.hero.health > 0 {
                (self.hero.frozen, self.hero.stone) = (ticks(tick.tuning.knight.frozen), false);
                tick.events.push(Event::Frozen);
            }
        }
        let points = Rect { max: body.max - vec2(10.0, 28.0), min: body.min + vec2(10.0, 0.0) };
        let [spiked, burnt] = [Tile::Spikes, Tile::Lava]
            .map(|tile| level.find(tile, Rect { min: points.point(0.0, 1.0) - Vec2::Y, ..points }).is_some());
        if (spiked || burnt || body.min.y > level.bounds().max.y) && self.hero.health > 0 {
            (self.hero.safe, self.hero.animator) = (0, Default::default());
            self.hurt(if burnt { tick.tuning.hazards.lava } else { tick.tuning.knight.spikes }, 0.0, tick);
            tick.events.extend(burnt.then_some(Event::Burnt));
            if self.hero.health > 0 {
                (self.hero.feet, self.hero.velocity) = (Track::at(self.hero.safe_ground), Vec2::ZERO);
            }
        } else if self.hero.grounded && [-50.0, 50.0].into_iter().all(|x| self.is_floor(content, feet + vec2(x, 0.0))) {
            let harmless = self.is_clear_of_hazards(content)
                && [Tile::Spikes, Tile::Cracked, Tile::Lava, Tile::Crumble]
                    .into_iter()
                    .all(|tile| level.find(tile, body.grown(40.0)).is_none());
            self.hero.safe_ground = if harmless { feet } else { self.hero.safe_ground };
        }
    }
}
