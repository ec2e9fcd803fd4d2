//! The knight's blows, his flask, and the damage that he takes.

use super::gear::OwlTarget;
use super::{Cause, EnemyState, Event, Knight, Stunt, Tick};
use crate::animator::Motion;
use crate::content::Blow;
use crate::level::{CELLS, Role, Tile};
use crate::{Content, Effect, Kind, Tuning, Weakness};
use quintet_core::{Rect, Vec2, ticks, vec2};

/// Ticks for which a blow hurts, from the start of its striking frame.
const ACTIVE_TICKS: u32 = 7;
/// How high a blow reaches.
const BLOW_HEIGHT: f32 = 160.0;
const LEVER_SIZE: Vec2 = vec2(40.0, 70.0);
/// A wall at this height above his feet keeps a blow from a lever.
const LEVER_LINE_HEIGHT: f32 = 40.0;
/// A hit throws him upwards at this share of the speed at which it throws him back.
const KNOCKBACK_LIFT: f32 = 0.8;
const HURT_HIT_STOP: u32 = 5;

impl Knight {
    /// The current blow, and the ticks since its striking frame began. Before that frame, this is `None`.
    fn current_blow<'a>(&self, content: &'a Content) -> Option<(&'a Blow, u32)> {
        let animator = self.hero.animator;
        let blow = content.tuning.blows.of(animator.motion)?;
        let timing = animator.timing(&content.timings);
        let strike_tick = blow.frame.min(timing.frames - 1) * timing.ticks_per_frame;
        Some((blow, animator.ticks.checked_sub(strike_tick)?))
    }

    /// Whether a blow has finished striking, so that another move can replace the rest of its animation.
    pub fn can_cancel_blow(&self, content: &Content) -> bool {
        self.current_blow(content).is_some_and(|(_, age)| age >= ACTIVE_TICKS)
    }

    /// The flask heals him halfway through the animation.
    pub(super) fn drink_flask(&mut self, tick: &mut Tick) {
        let hero = &mut self.hero;
        let halfway = hero.animator.timing(&tick.content.timings).ticks() / 2;
        if hero.animator.motion == Motion::Heal && hero.animator.ticks == halfway && !hero.is_frozen() {
            hero.flasks -= 1;
            hero.health = (hero.health + tick.tuning.knight.heal).min(self.gear.max_health(tick.tuning));
            tick.events.push(Event::Healed);
        }
    }

    pub(super) fn apply_blow(&mut self, tick: &mut Tick) {
        let Some((blow, age)) = self.current_blow(tick.content) else { return };
        if age >= ACTIVE_TICKS {
            return;
        }
        let motion = self.hero.animator.motion;
        let facing = self.hero.animator.facing();
        let is_first_tick = age == 0;
        if is_first_tick {
            tick.events.push(Event::Swung(motion));
            self.throw_crescent();
            // He lunges with the blow.
            if self.hero.grounded && motion != Motion::Area {
                self.hero.velocity.x += facing * blow.knockback;
            }
        }
        let feet = self.hero.feet.now;
        let [behind, ahead] = blow.reach.map(|reach| reach * (1.0 + self.gear.effects[Effect::Reach]));
        let hitbox = Rect::spanning(feet - vec2(behind * facing, BLOW_HEIGHT), feet + vec2(ahead * facing, 0.0));
        self.hit_enemies(blow, hitbox, is_first_tick, tick);
        self.parry(hitbox, tick);
        self.hit_levers(hitbox, tick);
        self.smash_pots(hitbox, tick);
        match motion {
            Motion::Special => self.break_cracked_tiles(hitbox, tick),
            Motion::Area => {
                let floor = Rect { min: hitbox.point(0.0, 1.0), max: hitbox.max + Vec2::Y };
                self.break_cracked_tiles(floor, tick);
            }
            _ => {}
        }
    }

    fn hit_enemies(&mut self, blow: &Blow, hitbox: Rect, is_first_tick: bool, tick: &mut Tick) {
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.health == 0 || self.hero.enemies_hit.contains(&enemy.id) {
                continue;
            }
            let body = enemy.bounds(tick.tuning);
            let breaks_guard = blow.is_heavy() && tick.tuning.enemies[enemy.kind].hurt == Weakness::PastItsShield;
            let weak_spot = if breaks_guard { Some(body) } else { enemy.weak_spot(self.hero.feet.now.x, tick.tuning) };
            if let Some(spot) = weak_spot.filter(|spot| spot.overlaps(hitbox)) {
                self.hit_enemy(index, blow, spot.within(hitbox).center(), tick);
            } else if is_first_tick && body.overlaps(hitbox) {
                // The blow may still reach the weak spot on a later tick, so this does not count as its hit.
                tick.events.push(Event::Blocked(body.within(hitbox).center()));
            }
        }
    }

    fn hit_levers(&mut self, hitbox: Rect, tick: &mut Tick) {
        let content = tick.content;
        let feet = self.hero.feet.now;
        let hand = feet - Vec2::Y * LEVER_LINE_HEIGHT;
        for lever in self.level(content).all(Role::Lever) {
            if lever.bounds(LEVER_SIZE).overlaps(hitbox) && self.has_clear_line(content, hand, lever.foot().x - feet.x)
            {
                self.pull_lever(lever, tick);
            }
        }
    }

    fn break_cracked_tiles(&mut self, area: Rect, tick: &mut Tick) {
        let level = self.level(tick.content);
        for cell in CELLS.under(area) {
            if level.tile(cell) == Tile::Cracked && self.broken.insert(cell.to_array()) {
                tick.events.push(Event::Smashed(CELLS.bounds(cell).center()));
            }
        }
    }

    /// A light blow does not interrupt an attack, and no blow staggers a boss.
    fn hit_enemy(&mut self, index: usize, blow: &Blow, at: Vec2, tick: &mut Tick) {
        let heavy = blow.is_heavy();
        let damage = self.blow_damage(blow.damage, tick.tuning);
        self.damage_enemy(index, damage, at, heavy, tick);
        if heavy {
            self.leech(tick.tuning);
        }
        let enemy = &mut self.enemies[index];
        self.hero.enemies_hit.push(enemy.id);
        self.hit_stop = blow.stop;
        self.gear.owl_target = Some(OwlTarget { enemy_id: enemy.id, ticks_since_hit: 0 });
        let is_attacking = matches!(enemy.state, EnemyState::Windup(_) | EnemyState::Strike(_));
        let row = &tick.tuning.enemies[enemy.kind];
        let is_steady = row.is_boss() || row.hurt == Weakness::WhenOpen;
        if enemy.health > 0 && !is_steady && (heavy || !is_attacking) {
            enemy.set_state(EnemyState::Hurt);
            enemy.velocity.x = (enemy.feet.now.x - self.hero.feet.now.x).signum() * blow.knockback;
        }
    }

    /// A boss takes less damage in a world, and from two knights.
    fn damage_to(&self, kind: Kind, damage: i32, content: &Content) -> i32 {
        let row = &content.tuning.enemies[kind];
        let toughness = if content.has_world_bosses() { row.toughness } else { 1.0 };
        let share = if self.partner.is_some() { content.tuning.pair.boss_damage } else { 1.0 };
        if row.is_boss() { (damage as f32 * share / toughness).ceil() as i32 } else { damage }
    }

    pub(super) fn damage_enemy(&mut self, index: usize, damage: i32, at: Vec2, heavy: bool, tick: &mut Tick) {
        let damage = self.damage_to(self.enemies[index].kind, damage, tick.content);
        let enemy = &mut self.enemies[index];
        enemy.health = enemy.health.saturating_sub(damage).max(0);
        tick.events.push(Event::Hit { enemy: enemy.id, at, heavy });
        if enemy.health == 0 {
            let kind = enemy.kind;
            enemy.set_state(EnemyState::Dying);
            let is_boss = tick.tuning.enemies[kind].is_boss();
            if is_boss {
                self.used.insert(enemy.id);
            }
            self.defeated.insert(kind);
            tick.events.push(Event::Killed { at, kind, is_boss });
            self.drop_coins(at, tick.tuning.enemies[kind].coins);
            self.earn_drink(tick);
        }
    }

    /// Whether he is in a dash or in the first part of a roll, when attacks miss him.
    pub fn is_dodging(&self, tuning: &Tuning) -> bool {
        if matches!(self.hero.stunt, Stunt::Dash(_)) {
            return true;
        }
        let animator = self.hero.animator;
        animator.motion == Motion::Roll && animator.ticks < ticks(tuning.knight.roll_safe * self.time_scale(tuning))
    }

    /// Hurts him and throws him in a direction, unless he is invulnerable or dodging. Returns whether he was hurt.
    pub(super) fn hurt_hero(&mut self, damage: i32, direction: f32, cause: Cause, tick: &mut Tick) -> bool {
        let tuning = tick.tuning;
        if self.hero.invulnerable_ticks > 0 || self.hero.health == 0 || self.hero.is_sheltered {
            return false;
        }
        if self.is_dodging(tuning) {
            self.reward_dodge(tick);
            return false;
        }
        if self.ward_off(tick) {
            return false;
        }
        let damage = self.damage_taken((damage as f32 * tick.might) as i32, tuning);
        let hero = &mut self.hero;
        hero.health = (hero.health - damage).max(0);
        hero.invulnerable_ticks = ticks(tuning.knight.safe);
        hero.frozen_ticks = 0;
        hero.stunt = Stunt::None;
        hero.owes_thorns = true;
        hero.velocity = vec2(direction, -KNOCKBACK_LIFT) * tuning.knight.knockback;
        hero.grounded = false;
        let motion = if hero.health == 0 { Motion::Death } else { Motion::Hurt };
        hero.start_motion(motion, direction > 0.0, tick.events);
        self.hit_stop = HURT_HIT_STOP;
        tick.events.push(Event::Hurt);
        if self.hero.health == 0 {
            tick.events.push(Event::Died(cause));
        }
        true
    }
}
