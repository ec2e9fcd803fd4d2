//! Missiles: arrows, shockwaves, lightning and everything else that hurts from a distance.

use super::charms::CRESCENT_SPEED;
use super::{Cause, EnemyState, Event, Knight, Tick};
use crate::level::standing_box;
use crate::{Attack, Effect, MissileKind, Tuning, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

/// The gravity of venom and boulders, in px/s².
pub(super) const ARC_GRAVITY: f32 = 1300.0;
/// Ticks for which a column (lightning, a geyser or a moonbeam) hurts, after its warning.
const COLUMN_TICKS: u32 = 12;
const COLUMN_SIZE: Vec2 = vec2(56.0, 640.0);
/// A missile that has hit nothing is removed at this age, in ticks.
const MAX_AGE: u32 = 900;
/// The same, for a bubble and for a crescent.
const BUBBLE_AGE: u32 = 260;
const CRESCENT_AGE: u32 = 45;
/// In each tick, a bubble's velocity turns by this share towards the knight.
const BUBBLE_STEERING: f32 = 0.03;
/// In px/s.
const MIN_HOMING_SPEED: f32 = 600.0;
/// A roof would stop what falls on the knight, so such missiles ignore walls that are this far above his feet.
const ROOF_HEIGHT: f32 = 200.0;
/// How far outside its hitbox a blow sends a thunderbolt back.
const PARRY_MARGIN: f32 = 16.0;
/// A thunderbolt flies back at this multiple of its speed.
const PARRY_SPEED_FACTOR: f32 = 1.8;
const PARRY_HIT_STOP: u32 = 6;

/// One missile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// Which kind of missile it is.
    pub kind: MissileKind,
    /// Its centre. For a column, this is the point where it meets the ground.
    pub position: Track,
    /// In px/s.
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
    damage: i32,
}

impl Missile {
    pub(super) fn new(kind: MissileKind, position: Vec2, velocity: Vec2, damage: i32) -> Self {
        Self { kind, position: Track::at(position), velocity, age: 0, damage }
    }

    /// Its hitbox.
    pub fn bounds(&self) -> Rect {
        let size = match self.kind {
            MissileKind::Lightning | MissileKind::Geyser | MissileKind::Moonbeam => {
                return standing_box(self.position.now, COLUMN_SIZE);
            }
            MissileKind::Arrow | MissileKind::Feather => vec2(30.0, 6.0),
            MissileKind::Wave | MissileKind::Fire => vec2(40.0, 48.0),
            MissileKind::Ember | MissileKind::Venom | MissileKind::Star => vec2(30.0, 30.0),
            MissileKind::Bubble => vec2(44.0, 44.0),
            MissileKind::Crescent => vec2(60.0, 90.0),
            MissileKind::Boulder => vec2(76.0, 76.0),
            MissileKind::Bolt | MissileKind::ReturnedBolt => vec2(80.0, 44.0),
        };
        Rect::around(self.position.now, size)
    }

    /// Whether it hurts the knight when it touches him.
    pub fn is_harmful(&self, tuning: &Tuning) -> bool {
        match self.kind {
            MissileKind::ReturnedBolt | MissileKind::Feather | MissileKind::Crescent => false,
            kind if kind.is_column() => self.age >= ticks(tuning.hazards.warning),
            _ => true,
        }
    }

    /// Moves it by one tick.
    pub fn fly(&mut self) {
        if matches!(self.kind, MissileKind::Venom | MissileKind::Boulder) {
            self.velocity.y += ARC_GRAVITY * TICK;
        }
        self.position.move_to(self.position.now + self.velocity * TICK);
        self.age += 1;
    }
}

impl Knight {
    /// A blow destroys arrows, venom and bubbles, and sends thunderbolts back.
    pub(super) fn parry(&mut self, hitbox: Rect, tick: &mut Tick) {
        self.mirror_missiles(hitbox, tick);
        self.missiles.retain(|missile| {
            let is_fragile = matches!(missile.kind, MissileKind::Arrow | MissileKind::Venom);
            let is_burst = missile.kind == MissileKind::Bubble && hitbox.overlaps(missile.bounds());
            if is_burst {
                tick.events.push(Event::Splashed(missile.position.now, missile.kind));
            }
            !(is_burst || is_fragile && hitbox.contains(missile.position.now))
        });
        for missile in &mut self.missiles {
            if missile.kind == MissileKind::Bolt && hitbox.grown(PARRY_MARGIN).overlaps(missile.bounds()) {
                let position = missile.position.now;
                let velocity = -missile.velocity * PARRY_SPEED_FACTOR;
                *missile = Missile::new(MissileKind::ReturnedBolt, position, velocity, tick.tuning.boss.returned_bolt);
                self.hit_stop = PARRY_HIT_STOP;
                tick.events.push(Event::Parried(position));
            }
        }
    }

    /// With a charm, a blow turns any missile but a column or a thunderbolt into his own.
    fn mirror_missiles(&mut self, hitbox: Rect, tick: &mut Tick) {
        let damage = self.gear.effects[Effect::Mirror] as i32;
        let velocity = Vec2::X * self.hero.animator.facing() * CRESCENT_SPEED;
        for missile in &mut self.missiles {
            let can_turn =
                missile.is_harmful(tick.tuning) && !missile.kind.is_column() && missile.kind != MissileKind::Bolt;
            if damage > 0 && can_turn && hitbox.overlaps(missile.bounds()) {
                *missile = Missile::new(MissileKind::Crescent, hitbox.center(), velocity, damage);
                tick.events.push(Event::Blocked(hitbox.center()));
            }
        }
    }

    pub(super) fn update_missiles(&mut self, tick: &mut Tick) {
        for mut missile in std::mem::take(&mut self.missiles) {
            if self.update_missile(&mut missile, tick) {
                self.missiles.push(missile);
            }
        }
    }

    /// Moves a missile and applies what it hits. Returns whether it stays in play.
    fn update_missile(&mut self, missile: &mut Missile, tick: &mut Tick) -> bool {
        let tuning = tick.tuning;
        let warning_ticks = ticks(tuning.hazards.warning);
        let is_column = missile.kind.is_column();
        if missile.kind == MissileKind::Bubble {
            let way = self.nearest_knight(missile.position.now).bounds().center() - missile.position.now;
            let wanted = way.normalize_or(Vec2::X) * tuning.attacks[Attack::Bubble].speed;
            missile.velocity = missile.velocity.lerp(wanted, BUBBLE_STEERING);
        }
        let target = self.homing_target(missile, tick.tuning);
        if let Some(index) = target {
            let to_target = self.enemies[index].bounds(tuning).center() - missile.position.now;
            missile.velocity = to_target.normalize_or(Vec2::X) * missile.velocity.length().max(MIN_HOMING_SPEED);
        }
        let before = missile.bounds();
        missile.fly();
        let swept = before.union(missile.bounds());

        let is_stopped = if let Some(index) = target {
            let hits_target = self.enemies[index].bounds(tuning).overlaps(swept);
            if hits_target {
                self.hit_enemy_with_missile(index, missile, tick);
            }
            hits_target
        } else if is_column {
            missile.age > warning_ticks + COLUMN_TICKS
        } else {
            let is_overhead = missile.velocity.y != 0.0 && swept.max.y < self.hero.feet.now.y - ROOF_HEIGHT;
            !is_overhead && !self.fits(tick.content, swept)
        };

        let mut has_hurt_hero = false;
        self.for_each_knight(tick, |game, tick| {
            if missile.is_harmful(tuning) && swept.overlaps(game.hero.bounds()) {
                let push = if missile.velocity.x == 0.0 {
                    game.hero.feet.now.x - swept.center().x
                } else {
                    missile.velocity.x
                };
                has_hurt_hero |= game.hurt_hero(missile.damage, push.signum(), Cause::Missile(missile.kind), tick);
            }
        });
        if is_column && missile.age == warning_ticks {
            let at = missile.position.now;
            let is_lightning = missile.kind == MissileKind::Lightning;
            tick.events.push(if is_lightning { Event::Thunder(at) } else { Event::Splashed(at, missile.kind) });
        }
        let is_destroyed = is_stopped || (has_hurt_hero && !is_column);
        if is_destroyed {
            match missile.kind {
                MissileKind::Boulder => tick.events.push(Event::Slammed(swept.point(0.5, 1.0))),
                MissileKind::Ember | MissileKind::Venom | MissileKind::Bubble => {
                    tick.events.push(Event::Splashed(missile.position.now, missile.kind))
                }
                _ => {}
            }
        }
        let max_age = match missile.kind {
            MissileKind::Bubble => BUBBLE_AGE,
            MissileKind::Crescent => CRESCENT_AGE,
            _ => MAX_AGE,
        };
        !is_destroyed && missile.age <= max_age
    }

    /// The index of the enemy that a missile steers towards.
    fn homing_target(&self, missile: &Missile, tuning: &Tuning) -> Option<usize> {
        match missile.kind {
            MissileKind::Feather => {
                let id = self.gear.owl_target?.enemy_id;
                self.enemies.iter().position(|enemy| enemy.health > 0 && enemy.id == id)
            }
            MissileKind::ReturnedBolt => self
                .enemies
                .iter()
                .position(|enemy| enemy.health > 0 && tuning.enemies[enemy.kind].hurt == Weakness::WhenUnshielded),
            MissileKind::Crescent => self.enemies.iter().position(|enemy| {
                let weak_spot = enemy.weak_spot(missile.position.now.x, tuning);
                enemy.health > 0 && weak_spot.is_some_and(|spot| spot.overlaps(missile.bounds()))
            }),
            _ => None,
        }
    }

    fn hit_enemy_with_missile(&mut self, index: usize, missile: &Missile, tick: &mut Tick) {
        let is_bolt = missile.kind == MissileKind::ReturnedBolt;
        self.damage_enemy(index, missile.damage, missile.position.now, is_bolt, tick);
        if is_bolt && self.enemies[index].health > 0 {
            self.enemies[index].set_state(EnemyState::Stunned);
        }
    }
}
