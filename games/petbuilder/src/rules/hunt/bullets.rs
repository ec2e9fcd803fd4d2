//! The guns' bullets and the mutations' missiles.

use super::{Blow, HuntEvent, Source, Step, Trait, period};
use crate::hunt_rows::{Family, Stat, Trigger, Weapon};
use crate::{AUTO_FIRE, FIRE};
use quintet_core::geometry::{Track, circle_hit_by};
use quintet_core::{Least, TICK, Vec2};
use serde::{Deserialize, Serialize};

const MAX_BULLETS: usize = 360;
/// Missiles stop at this many bullets in flight, so that the guns always have room.
const MAX_MISSILES: usize = 240;
const MAX_BULLETS_PER_SHOT: u32 = 24;
/// Each bullet that mutations add widens a gun's fan by this many radians.
const FAN_PER_EXTRA_BULLET: f32 = 0.12;
/// A homing bullet turns once in this many ticks.
const HOMING_PERIOD: u32 = 5;
/// A bullet looks this far for an enemy to home on or to bounce to.
const SEEKING_RANGE: f32 = 16.0;
/// The share of a bullet's damage that gets through an armoured elite.
const THROUGH_ARMOUR: f32 = 0.4;
/// A lid covers 60 degrees to each side of the way that its enemy faces.
const LID_ARC_COSINE: f32 = 0.5;

/// A bullet or a missile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Bullet {
    pub position: Track,
    pub velocity: Vec2,
    pub weapon: Weapon,
    pub blow: Blow,
    pub is_crit: bool,
    pub ticks_left: u32,
    /// How many more enemies it can pass through.
    pub pierce: u32,
    /// How many more times it can turn to another enemy.
    pub bounces: u32,
    /// How hard it turns towards enemies.
    pub homing: f32,
    /// Whether it has yet to turn back to the player.
    pub will_return: bool,
    /// The ids of the enemies that it hit last, which it does not hit again. An unused place holds 0.
    pub recent: [u32; 4],
}

/// Some bullets that leave together.
#[derive(Clone, Copy)]
pub(super) struct Volley {
    pub weapon: Weapon,
    pub from: Vec2,
    pub heading: Vec2,
    pub count: u32,
    pub blow: Blow,
    /// The id of an enemy that they pass through, or 0, which no enemy has.
    pub spared: u32,
}

impl Step<'_, '_> {
    pub(super) fn fire_gun(&mut self, seat: usize) {
        let stats = self.stats[seat];
        let haste = stats.factor(Stat::Rate) * self.frenzy_factor(seat);
        let held = self.tick.inputs[seat].buttons;
        let is_firing = held.has(FIRE) || (held.has(AUTO_FIRE) && !self.hunt.foes.is_empty());
        let hunter = &mut self.hunt.hunters[seat];
        let weapon = hunter.build.gun;
        let row = &self.rules.weapons[weapon];
        if hunter.reload > 0.0 {
            hunter.reload -= TICK * haste;
        }
        if hunter.reload > 0.0 || !is_firing {
            return;
        }
        hunter.reload = (hunter.reload + row.seconds).max(0.0);

        let damage = row.damage * self.damage_factor(seat) * stats.factor(Stat::GunDamage);
        let state = &mut self.game.seats[seat];
        state.pet.nourishment -= row.eats;
        let volley = Volley {
            weapon,
            from: state.position(),
            heading: state.player.aim,
            count: row.bullets + stats.count(Stat::Bullets),
            blow: Blow { seat, source: Source::Gun, damage, status: row.status },
            spared: 0,
        };
        self.launch(volley);
        self.emit(HuntEvent::Fired(seat, row.sound));
        self.cue(seat, Trigger::Shot, None);
    }

    /// Pierce, bounces and homing from a build apply to its missiles as well as to its gun.
    pub(super) fn launch(&mut self, volley: Volley) {
        let rules = self.rules;
        let row = &rules.weapons[volley.weapon];
        let stats = self.stats[volley.blow.seat];
        let is_gun = volley.blow.source == Source::Gun;
        let limit = if is_gun { MAX_BULLETS } else { MAX_MISSILES };
        let room = limit.saturating_sub(self.hunt.bullets.len());
        let count = volley.count.min(MAX_BULLETS_PER_SHOT).min(room as u32);
        let extra_bullets = if is_gun { count.saturating_sub(row.bullets) } else { 0 };
        let fan = row.fan + FAN_PER_EXTRA_BULLET * extra_bullets as f32;
        for index in 0..count {
            let rng = &mut self.game.rng;
            let angle = fan * ((index as f32 + 0.5) / count as f32 - 0.5) + rng.between(-row.scatter, row.scatter);
            let is_crit = is_gun && rng.chance(rules.player.crit + stats.sums[Stat::Crit]);
            let damage = volley.blow.damage * if is_crit { rules.player.crit_damage } else { 1.0 };
            self.hunt.bullets.push(Bullet {
                position: Track::at(volley.from),
                velocity: Vec2::from_angle(angle).rotate(volley.heading) * row.speed,
                weapon: volley.weapon,
                blow: Blow { damage, ..volley.blow },
                is_crit,
                ticks_left: period(row.range / row.speed),
                pierce: row.pierce + stats.count(Stat::Pierce),
                bounces: row.bounces + stats.count(Stat::Bounces),
                homing: row.homing + stats.sums[Stat::Homing],
                will_return: row.returns,
                recent: [volley.spared; 4],
            });
        }
    }

    pub(super) fn move_bullets(&mut self) {
        let mut bullets = std::mem::take(&mut self.hunt.bullets);
        bullets.retain_mut(|bullet| self.move_bullet(bullet));
        self.hunt.bullets = bullets;
    }

    /// Returns whether the bullet flies on.
    fn move_bullet(&mut self, bullet: &mut Bullet) -> bool {
        if bullet.homing > 0.0 && bullet.ticks_left.is_multiple_of(HOMING_PERIOD) {
            self.turn_to_foe(bullet, bullet.homing.min(1.0));
        }
        bullet.position.move_to(bullet.position.now + bullet.velocity * TICK);
        bullet.ticks_left = bullet.ticks_left.saturating_sub(1);
        if let Some(index) = self.first_hit(bullet) {
            self.hit(bullet, index);
            if bullet.pierce > 0 {
                bullet.pierce -= 1;
            } else if bullet.bounces > 0 && self.turn_to_foe(bullet, 1.0) {
                bullet.bounces -= 1;
                bullet.ticks_left = period(SEEKING_RANGE / self.rules.weapons[bullet.weapon].speed);
            } else {
                return false;
            }
        }
        if bullet.ticks_left == 0 && bullet.will_return {
            let speed = self.rules.weapons[bullet.weapon].speed;
            let home = self.game.seats[bullet.blow.seat].position() - bullet.position.now;
            bullet.velocity = home.normalize_or(Vec2::X) * speed;
            bullet.ticks_left = period(home.length() / speed);
            bullet.will_return = false;
            bullet.recent = [0; 4];
        }
        bullet.ticks_left > 0
    }

    /// Turns a bullet by a share of the way to the nearest enemy. Returns whether there is one.
    fn turn_to_foe(&self, bullet: &mut Bullet, share: f32) -> bool {
        let Some(index) = self.nearest_foe(bullet.position.now, SEEKING_RANGE, &bullet.recent) else { return false };
        let wanted = (self.hunt.foes[index].position.now - bullet.position.now).normalize_or_zero();
        let (heading, speed) = bullet.velocity.normalize_and_length();
        bullet.velocity = heading.lerp(wanted, share).normalize_or(heading) * speed;
        true
    }

    fn first_hit(&self, bullet: &Bullet) -> Option<usize> {
        let radius = self.rules.weapons[bullet.weapon].radius;
        let path = bullet.position;
        let near = self.foes_in(path.blend(0.5), radius + path.travel().length() / 2.0);
        let hits = near.filter(|&index| !bullet.recent.contains(&self.hunt.foes[index].id)).filter_map(|index| {
            let foe = &self.hunt.foes[index];
            Some((index, circle_hit_by(foe.position.now, foe.radius + radius, path.before, path.now)?))
        });
        hits.least(|&(_, fraction)| fraction).map(|(index, _)| index)
    }

    fn hit(&mut self, bullet: &mut Bullet, index: usize) {
        let rules = self.rules;
        let row = &rules.weapons[bullet.weapon];
        let seat = bullet.blow.seat;
        let foe = self.hunt.foes[index];
        let at = bullet.position.now;
        bullet.recent.rotate_right(1);
        bullet.recent[0] = foe.id;

        // A lid faces the player, so what comes from behind or beside gets past it.
        let heading = bullet.velocity.normalize_or_zero();
        let facing = (self.game.nearest_player(foe.position.now).now - foe.position.now).normalize_or_zero();
        let mut share = if heading.dot(facing) < -LID_ARC_COSINE { 1.0 - rules.foes[foe.kind].lid } else { 1.0 };
        if foe.is(Trait::Armoured) {
            share *= THROUGH_ARMOUR;
        }
        if row.blast > 0.0 {
            let radius = self.widened(seat, row.blast);
            self.damage_area(at, radius, bullet.blow, row.knockback);
            self.emit_minor(HuntEvent::Burst { at, radius, family: Family::Lead });
        } else {
            let blow = Blow { damage: bullet.blow.damage * share, ..bullet.blow };
            self.strike_foe(index, blow, heading * row.knockback);
            self.emit_minor(HuntEvent::Hit {
                at,
                damage: blow.damage,
                is_crit: bullet.is_crit,
                is_blocked: share < 1.0,
            });
        }
        if bullet.blow.source == Source::Gun {
            self.cue(seat, Trigger::Hit, Some(index));
        }
        if bullet.is_crit {
            self.cue(seat, Trigger::Crit, Some(index));
        }
    }
}
