//! The knight's blows, and what hurts him.

use super::{Act, Event, Kind, Knight, Tick};
use crate::animator::Motion;
use crate::content::{Blow, Blows};
use crate::level::{Level, Role, Thing, Tile};
use crate::{Content, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2, ticks, vec2};

/// Ticks for which a blow hurts, from the start of its striking frame.
const STRIKING: u32 = 7;
/// How high a blow reaches.
const BLOW_HEIGHT: f32 = 160.0;
/// The size of a vent's frost.
const FROST: Vec2 = vec2(36.0, 192.0);

impl Blows {
    /// A motion's blow, and the cooldown that it uses.
    pub fn of(&self, motion: Motion) -> Option<(&Blow, usize)> {
        Some(match motion {
            Motion::Attack => (&self.first, 0),
            Motion::Attack2 => (&self.second, 0),
            Motion::Attack3 => (&self.third, 0),
            Motion::Special => (&self.special, 1),
            Motion::Area => (&self.area, 2),
            _ => return None,
        })
    }
}

impl Knight {
    /// The blow under way, and the ticks since it began to strike.
    fn blow<'a>(&self, content: &'a Content) -> Option<(&'a Blow, u32)> {
        let (animator, (blow, _)) = (self.hero.animator, content.tuning.blows.of(self.hero.animator.motion)?);
        let timing = animator.timing(&content.timings);
        Some((blow, animator.ticks.checked_sub(blow.frame.min(timing.frames - 1) * timing.ticks_per_frame)?))
    }

    /// Whether a blow has struck, so that its follow-through can be cut short.
    pub fn blow_is_spent(&self, content: &Content) -> bool {
        self.blow(content).is_some_and(|(_, since)| since >= STRIKING)
    }

    pub(super) fn land_blows(&mut self, tick: &mut Tick) {
        let (content, animator, feet) = (tick.content, self.hero.animator, self.hero.feet.now);
        if animator.motion == Motion::Heal
            && animator.ticks == animator.timing(&content.timings).ticks() / 2
            && self.hero.frozen == 0
        {
            (self.hero.flasks, self.hero.health) =
                (self.hero.flasks - 1, (self.hero.health + tick.tuning.knight.heal).min(tick.tuning.knight.health));
            tick.events.push(Event::Healed);
        }
        let Some((blow, since)) = self.blow(content).filter(|(_, since)| *since < STRIKING) else { return };
        if since == 0 {
            tick.events.push(Event::Swung(animator.motion));
            self.hero.velocity.x +=
                f32::from(self.hero.grounded && animator.motion != Motion::Area) * animator.facing() * blow.knockback;
        }
        let area = Rect::spanning(
            feet - vec2(blow.reach[0] * animator.facing(), BLOW_HEIGHT),
            feet + vec2(blow.reach[1] * animator.facing(), 0.0),
        );
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.health > 0 && enemy.bounds(tick.tuning).overlaps(area) && !self.hero.struck.contains(&enemy.id) {
                self.wound(index, blow, area, tick);
            }
        }
        self.missiles.retain(|missile| missile.is_wave || !area.contains(missile.place.now));
        self.smash_pots(area, tick);
        match animator.motion {
            Motion::Special => self.crack(area, tick),
            Motion::Area => self.crack(Rect { min: area.point(0.0, 1.0), max: area.max + Vec2::Y }, tick),
            _ => {}
        }
    }

    fn crack(&mut self, area: Rect, tick: &mut Tick) {
        let cracked = Level::cells_in(area).filter(|cell| tick.content.level.tile(*cell) == Tile::Cracked);
        tick.events.extend(
            cracked
                .filter(|cell| self.broken.insert(cell.to_array()))
                .map(|cell| Event::Smashed(Level::square(cell).center())),
        );
    }

    /// A light blow does not stop an attack that has begun, and nothing staggers the minotaur.
    fn wound(&mut self, index: usize, blow: &Blow, area: Rect, tick: &mut Tick) {
        let (enemy, heavy) = (&mut self.enemies[index], blow.cooldown > 0.0);
        let (at, kind) = (enemy.bounds(tick.tuning).within(area).center(), enemy.kind);
        self.hero.struck.push(enemy.id);
        (enemy.health, self.hit_stop) = ((enemy.health - blow.damage).max(0), blow.stop);
        tick.events.push(Event::Hit { enemy: enemy.id, at, heavy });
        if enemy.health == 0 {
            enemy.begin(Act::Dying);
            self.defeated.insert(kind);
            tick.events.push(Event::Slain { at, kind });
            self.spill(at, tick.tuning.enemies.of(kind).coins);
        } else if kind != Kind::Minotaur && (heavy || !matches!(enemy.act, Act::Windup(_) | Act::Strike(_))) {
            enemy.begin(Act::Hurt);
            enemy.velocity.x = (enemy.feet.now.x - self.hero.feet.now.x).signum() * blow.knockback;
        }
    }

    /// Whether he is in the first part of a roll.
    pub fn is_dodging(&self, tuning: &Tuning) -> bool {
        self.hero.animator.motion == Motion::Roll && self.hero.animator.ticks < ticks(tuning.knight.roll_safe)
    }

    /// Hurts him and throws him one way, unless he is safe or dodging. Returns whether it did.
    pub(super) fn hurt(&mut self, damage: i32, way: f32, tick: &mut Tick) -> bool {
        if self.hero.safe > 0 || self.hero.health == 0 || self.is_dodging(tick.tuning) {
            return false;
        }
        let (hero, knight) = (&mut self.hero, &tick.tuning.knight);
        (hero.health, hero.safe, hero.frozen) = ((hero.health - damage).max(0), ticks(knight.safe), 0);
        (hero.velocity, hero.grounded, self.hit_stop) = (vec2(way, -0.8) * knight.knockback, false, 5);
        hero.begin(if hero.health == 0 { Motion::Death } else { Motion::Hurt }, way > 0.0, tick.events);
        tick.events.push(Event::Hurt);
        true
    }

    /// The box of a vent's frost, while it blows.
    pub fn frost(&self, vent: &Thing) -> Option<Rect> {
        let Role::Vent([on, off]) = vent.role else { return None };
        (self.ticks % (on + off) < on).then(|| vent.bounds(FROST))
    }

    pub(super) fn hazards(&mut self, tick: &mut Tick) {
        let (content, body, feet) = (tick.content, self.hero.bounds(), self.hero.feet.now);
        let near_frost = |reach: f32| {
            content
                .level
                .things
                .iter()
                .filter(move |it| matches!(it.role, Role::Vent(_)) && it.bounds(FROST).grown(reach).overlaps(body))
        };
        if let Some(frost) = near_frost(0.0)
            .find_map(|vent| self.frost(vent))
            .filter(|_| self.hero.frozen == 0 && !self.is_dodging(tick.tuning))
        {
            self.hero.safe = 0;
            if self.hurt(tick.tuning.knight.frost, (feet.x - frost.center().x).signum(), tick) && self.hero.health > 0 {
                self.hero.frozen = ticks(tick.tuning.knight.frozen);
                tick.events.push(Event::Frozen);
            }
        }
        let points = Rect { max: body.max - vec2(10.0, 28.0), min: body.min + vec2(10.0, 0.0) };
        let spiked =
            content.level.find(Tile::Spikes, Rect { min: points.point(0.0, 1.0) - Vec2::Y, ..points }).is_some();
        if (spiked || body.min.y > content.level.bounds().max.y) && self.hero.health > 0 {
            (self.hero.safe, self.hero.animator) = (0, Default::default());
            self.hurt(tick.tuning.knight.spikes, 0.0, tick);
            if self.hero.health > 0 {
                (self.hero.feet, self.hero.velocity) = (Track::at(self.hero.safe_ground), Vec2::ZERO);
            }
        } else if self.hero.grounded && [-50.0, 50.0].into_iter().all(|x| self.is_floor(content, feet + vec2(x, 0.0))) {
            let harmless = near_frost(60.0).next().is_none()
                && [Tile::Spikes, Tile::Cracked]
                    .into_iter()
                    .all(|tile| content.level.find(tile, body.grown(40.0)).is_none());
            self.hero.safe_ground = if harmless { feet } else { self.hero.safe_ground };
        }
    }
}
