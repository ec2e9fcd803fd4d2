//! The knight's blows, and what hurts him.

use super::{Act, Event, Knight, Tick};
use crate::animator::Motion;
use crate::content::{Blow, Blows};
use crate::level::{CELLS, Role, Tile};
use crate::{Content, Tuning};
use quintet_core::{Rect, Vec2, ticks, vec2};

/// Ticks for which a blow hurts, from the start of its striking frame.
const STRIKING: u32 = 7;
/// How high a blow reaches.
const BLOW_HEIGHT: f32 = 160.0;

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
        let animator = self.hero.animator;
        let (blow, _) = content.tuning.blows.of(self.hero.animator.motion)?;
        let timing = animator.timing(&content.timings);
        Some((blow, animator.ticks.checked_sub(blow.frame.min(timing.frames - 1) * timing.ticks_per_frame)?))
    }

    /// Whether a blow has struck, so that its follow-through can be cut short.
    pub fn blow_is_spent(&self, content: &Content) -> bool {
        self.blow(content).is_some_and(|(_, since)| since >= STRIKING)
    }

    pub(super) fn land_blows(&mut self, tick: &mut Tick) {
        let content = tick.content;
        let animator = self.hero.animator;
        let feet = self.hero.feet.now;
        if animator.motion == Motion::Heal
            && animator.ticks == animator.timing(&content.timings).ticks() / 2
            && self.hero.frozen == 0
        {
            (self.hero.flasks, self.hero.health) =
                (self.hero.flasks - 1, (self.hero.health + tick.tuning.knight.heal).min(self.gear.health(tick.tuning)));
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
            if enemy.health == 0 || self.hero.struck.contains(&enemy.id) {
                continue;
            }
            match enemy.weak_spot(feet.x, tick.tuning).filter(|spot| spot.overlaps(area)) {
                Some(spot) => self.hit(index, blow, spot.within(area).center(), tick),
                // It may yet rise to the weak spot, so it rings off only once.
                None if since == 0 && enemy.bounds(tick.tuning).overlaps(area) => {
                    tick.events.push(Event::Clanged(enemy.bounds(tick.tuning).within(area).center()))
                }
                None => {}
            }
        }
        self.parry(area, tick);
        for lever in self.level(content).all(Role::Lever).filter(|lever| lever.bounds(vec2(40.0, 70.0)).overlaps(area))
        {
            let to_lever = Vec2::X * (lever.foot().x - feet.x);
            if self.sweep(content, crate::level::standing(feet - Vec2::Y * 40.0, Vec2::ONE), to_lever, false)
                == to_lever
            {
                self.pull(lever, tick);
            }
        }
        self.smash_pots(area, tick);
        match animator.motion {
            Motion::Special => self.crack(area, tick),
            Motion::Area => self.crack(Rect { min: area.point(0.0, 1.0), max: area.max + Vec2::Y }, tick),
            _ => {}
        }
    }

    fn crack(&mut self, area: Rect, tick: &mut Tick) {
        let level = self.level(tick.content);
        let cracked = CELLS.under(area).filter(|cell| level.tile(*cell) == Tile::Cracked);
        tick.events.extend(
            cracked
                .filter(|cell| self.broken.insert(cell.to_array()))
                .map(|cell| Event::Smashed(CELLS.bounds(cell).center())),
        );
    }

    /// A light blow does not stop an attack that has begun, and nothing staggers a boss.
    fn hit(&mut self, index: usize, blow: &Blow, at: Vec2, tick: &mut Tick) {
        let heavy = blow.cooldown > 0.0;
        self.wound(index, self.gear.sharpen(blow.damage, tick.tuning), at, heavy, tick);
        let enemy = &mut self.enemies[index];
        self.hero.struck.push(enemy.id);
        (self.hit_stop, self.gear.quarry) = (blow.stop, Some((enemy.id, 0)));
        if enemy.health > 0 && !enemy.kind.is_boss() && (heavy || !matches!(enemy.act, Act::Windup(_) | Act::Strike(_)))
        {
            enemy.begin(Act::Hurt);
            enemy.velocity.x = (enemy.feet.now.x - self.hero.feet.now.x).signum() * blow.knockback;
        }
    }

    pub(super) fn wound(&mut self, index: usize, damage: i32, at: Vec2, heavy: bool, tick: &mut Tick) {
        let enemy = &mut self.enemies[index];
        enemy.health = enemy.health.saturating_sub(damage).max(0);
        tick.events.push(Event::Hit { enemy: enemy.id, at, heavy });
        if enemy.health == 0 {
            let kind = enemy.kind;
            enemy.begin(Act::Dying);
            self.used.extend(kind.is_boss().then_some(enemy.id));
            self.defeated.insert(kind);
            tick.events.push(Event::Slain { at, kind });
            self.spill(at, tick.tuning.enemies.of(kind).coins);
        }
    }

    /// Whether he is in the first part of a roll.
    pub fn is_dodging(&self, tuning: &Tuning) -> bool {
        self.hero.animator.motion == Motion::Roll
            && self.hero.animator.ticks < ticks(tuning.knight.roll_safe * self.leisure(tuning))
    }

    /// Hurts him and throws him one way, unless he is safe or dodging. Returns whether it did.
    pub(super) fn hurt(&mut self, damage: i32, way: f32, tick: &mut Tick) -> bool {
        if self.hero.safe > 0 || self.hero.health == 0 || self.is_dodging(tick.tuning) {
            return false;
        }
        let damage = if self.easy { (damage as f32 * tick.tuning.easy.damage).ceil() as i32 } else { damage };
        let (hero, knight) = (&mut self.hero, &tick.tuning.knight);
        hero.health = (hero.health - damage).max(0);
        hero.safe = ticks(knight.safe);
        hero.frozen = 0;
        hero.velocity = vec2(way, -0.8) * knight.knockback;
        hero.grounded = false;
        self.hit_stop = 5;
        hero.begin(if hero.health == 0 { Motion::Death } else { Motion::Hurt }, way > 0.0, tick.events);
        tick.events.push(Event::Hurt);
        true
    }
}
