//! Carries out the effects of mutations.

use super::bullets::Volley;
use super::damage::PULSE_TICKS;
use super::{Blow, Cue, HuntEvent, Source, Step, period};
use crate::hunt_rows::{Effect, Family, Mutation, MutationRow, Origin, Stat};
use quintet_core::Vec2;
use serde::{Deserialize, Serialize};

const MAX_RADIUS: f32 = 24.0;
/// With this many pools, a new one takes the place of the oldest.
const MAX_POOLS: usize = 32;
/// Missiles are fired at an enemy within this range.
const VOLLEY_RANGE: f32 = 32.0;
// Knockback is in units a second.
const BLAST_KNOCKBACK: f32 = 8.0;
const SHOVE_KNOCKBACK: f32 = 65.0;
const PULL_KNOCKBACK: f32 = -45.0;

/// A patch of ground that harms enemies, or a bog that slows everybody.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pool {
    /// Its centre.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
    /// Ticks since it appeared.
    pub age: u32,
    /// The age at which it dries up.
    pub ticks: u32,
    /// What it deals in each second. A bog has nothing.
    pub blow: Option<Blow>,
}

impl Pool {
    /// Whether it is a bog, and not a player's pool.
    pub fn is_bog(&self) -> bool {
        self.blow.is_none()
    }

    /// Whether a point is in it.
    pub fn covers(&self, point: Vec2) -> bool {
        self.at.distance_squared(point) < self.radius * self.radius
    }
}

impl Step<'_, '_> {
    /// A radius, as a player's mutations widen it.
    pub(super) fn widened(&self, seat: usize, radius: f32) -> f32 {
        (radius * self.stats[seat].factor(Stat::Area)).min(MAX_RADIUS)
    }

    /// Returns whether the effect had anything to act on. If not, it costs nothing and stays ready.
    pub(super) fn run_effect(&mut self, id: Mutation, cue: Cue) -> bool {
        let rules = self.rules;
        let row = &rules.mutations[id];
        let seat = cue.seat;
        let at = match (row.origin, cue.target) {
            (Origin::Player, _) => self.game.seats[seat].position(),
            (Origin::Pet, _) => self.game.seats[seat].pet.position.now,
            (Origin::Target, Some(index)) => self.hunt.foes[index].position.now,
            (Origin::Target, None) => return false,
        };
        let power = row.power * self.scale(row.scales, seat);
        let radius = self.widened(seat, row.radius);
        let pet_factor = if row.origin == Origin::Pet { self.stats[seat].factor(Stat::PetDamage) } else { 1.0 };
        let damage = power * self.damage_factor(seat) * pet_factor;
        let blow = Blow { seat, source: Source::Mutation(id), damage, status: row.status };
        let living_target = cue.target.filter(|&index| self.hunt.foes[index].is_alive());

        match row.effect {
            Effect::Strike => {
                let Some(index) = living_target else { return false };
                self.strike_foe(index, blow, Vec2::ZERO);
                if row.origin != Origin::Target {
                    self.emit_minor(HuntEvent::Arced {
                        from: at,
                        to: self.hunt.foes[index].position.now,
                        family: row.family,
                    });
                }
            }
            Effect::Blast => return self.burst(at, radius, blow, BLAST_KNOCKBACK, row.family),
            Effect::Shove => return self.burst(at, radius, blow, SHOVE_KNOCKBACK, row.family),
            Effect::Pull => return self.burst(at, radius, blow, PULL_KNOCKBACK, row.family),
            Effect::Chain => return self.chain(at, radius, blow, row),
            Effect::Volley => return self.fire_missiles(at, blow, row, cue),
            Effect::Pool => {
                self.add_pool(Pool { at, radius, age: 0, ticks: period(row.count as f32), blow: Some(blow) })
            }
            Effect::Execute => return living_target.is_some_and(|index| self.execute(index, power, blow, row.family)),
            Effect::Wipe => return self.wipe_shots(at, radius, row.family),
            Effect::Heal => return self.heal(seat, power),
            Effect::Shield => {
                let hunter = &mut self.hunt.hunters[seat];
                if hunter.shields >= row.count {
                    return false;
                }
                hunter.shields += 1;
                self.emit_minor(HuntEvent::Shielded(seat));
            }
            Effect::Frenzy => {
                let hunter = &mut self.hunt.hunters[seat];
                hunter.frenzy_ticks = hunter.frenzy_ticks.max(period(power));
            }
            Effect::Feed => self.feed(seat, power),
            Effect::Meat => self.drop_scrap(at),
            Effect::Coin => self.game.drop_coin(at, row.count),
        }
        true
    }

    fn burst(&mut self, at: Vec2, radius: f32, blow: Blow, knockback: f32, family: Family) -> bool {
        let has_hit = self.damage_area(at, radius, blow, knockback);
        if has_hit {
            self.emit_minor(HuntEvent::Burst { at, radius, family });
        }
        has_hit
    }

    fn chain(&mut self, mut from: Vec2, reach: f32, blow: Blow, row: &MutationRow) -> bool {
        let mut struck = Vec::new();
        for _ in 0..row.count {
            let Some(index) = self.nearest_foe(from, reach, &struck) else { break };
            let to = self.hunt.foes[index].position.now;
            struck.push(self.hunt.foes[index].id);
            self.strike_foe(index, blow, Vec2::ZERO);
            self.emit_minor(HuntEvent::Arced { from, to, family: row.family });
            from = to;
        }
        !struck.is_empty()
    }

    /// Missiles that come out of an enemy are for the others.
    fn fire_missiles(&mut self, from: Vec2, blow: Blow, row: &MutationRow, cue: Cue) -> bool {
        let source = cue.target.filter(|_| row.origin == Origin::Target);
        let spared = source.map_or(0, |index| self.hunt.foes[index].id);
        let Some(weapon) = self.rules.weapons.find(&row.weapon) else { return false };
        let Some(index) = self.nearest_foe(from, VOLLEY_RANGE, &[spared]) else { return false };
        let heading = (self.hunt.foes[index].position.now - from).normalize_or(Vec2::X);
        self.launch(Volley { weapon, from, heading, count: row.count, blow, spared });
        true
    }

    fn execute(&mut self, index: usize, share: f32, blow: Blow, family: Family) -> bool {
        let foe = self.hunt.foes[index];
        if self.rules.foes[foe.kind].boss || foe.health > foe.full_health * share {
            return false;
        }
        self.damage_foe(index, Blow { damage: foe.health, ..blow });
        self.emit_minor(HuntEvent::Burst { at: foe.position.now, radius: foe.radius * 2.0, family });
        true
    }

    fn wipe_shots(&mut self, at: Vec2, radius: f32, family: Family) -> bool {
        let count = self.game.shots.len();
        self.game.shots.retain(|shot| shot.position.now.distance(at) > radius);
        let has_wiped = self.game.shots.len() < count;
        if has_wiped {
            self.emit_minor(HuntEvent::Burst { at, radius, family });
        }
        has_wiped
    }

    pub(super) fn add_pool(&mut self, pool: Pool) {
        if self.hunt.pools.len() >= MAX_POOLS {
            self.hunt.pools.remove(0);
        }
        self.hunt.pools.push(pool);
    }

    pub(super) fn update_pools(&mut self) {
        for index in 0..self.hunt.pools.len() {
            let pool = self.hunt.pools[index];
            self.hunt.pools[index].age += 1;
            if let Some(blow) = pool.blow
                && pool.age.is_multiple_of(PULSE_TICKS)
            {
                for victim in Vec::from_iter(self.foes_in(pool.at, pool.radius)) {
                    self.damage_foe(victim, blow.pulse());
                }
            }
        }
        self.hunt.pools.retain(|pool| pool.age < pool.ticks);
    }
}
