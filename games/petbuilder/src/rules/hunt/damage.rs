//! Damage to enemies, the ailments that it leaves, and the record of what dealt it.

use super::{Step, period};
use crate::hunt_rows::{Mutation, Stat, Status, Trigger};
use quintet_core::{TICK, Vec2};
use serde::{Deserialize, Serialize};

/// Ailments and pools deal their damage once in this many ticks.
pub(super) const PULSE_TICKS: u32 = 20;
/// Venom adds up to this many doses.
const MAX_DOSES: f32 = 10.0;
/// An enemy of this radius takes all of a knockback, and a larger one takes less.
const LIGHT_RADIUS: f32 = 1.3;

/// What dealt some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// The gun that the player holds.
    Gun,
    /// The pet's own teeth.
    Bite,
    /// Enemies that burst.
    Bursts,
    /// A mutation's effect.
    Mutation(Mutation),
}

/// Some damage, and whose it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Blow {
    pub seat: usize,
    pub source: Source,
    pub damage: f32,
    pub status: Status,
}

/// A burn or a poisoning.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ailment {
    /// What it deals in each second.
    pub blow: Blow,
    /// Ticks until it ends.
    pub ticks_left: u32,
}

impl Blow {
    /// The share of a second's damage that one pulse deals.
    pub(super) fn pulse(self) -> Self {
        Self { damage: self.damage * PULSE_TICKS as f32 * TICK, ..self }
    }
}

/// Ages an ailment by one pulse, and returns the blow that it deals.
fn pulse(slot: &mut Option<Ailment>) -> Option<Blow> {
    let ailment = (*slot)?;
    *slot = ailment.ticks_left.checked_sub(PULSE_TICKS).map(|ticks_left| Ailment { ticks_left, ..ailment });
    Some(ailment.blow.pulse())
}

impl Step<'_, '_> {
    /// What all of a player's damage is multiplied by. It grows with each wave.
    pub(super) fn damage_factor(&self, seat: usize) -> f32 {
        (1.0 + self.rules.player.growth * (self.wave() - 1) as f32) * self.stats[seat].factor(Stat::Damage)
    }

    /// Strikes an enemy, which flinches and is pushed.
    pub(super) fn strike_foe(&mut self, index: usize, blow: Blow, knockback: Vec2) {
        let foe = &mut self.hunt.foes[index];
        foe.struck_at = Some(self.game.ticks);
        if !self.rules.foes[foe.kind].boss {
            foe.push += knockback * (LIGHT_RADIUS / foe.radius).min(1.0);
        }
        self.damage_foe(index, blow);
    }

    pub(super) fn damage_foe(&mut self, index: usize, blow: Blow) {
        if !self.hunt.foes[index].is_alive() {
            return;
        }
        self.afflict(index, blow);
        let foe = &mut self.hunt.foes[index];
        let dealt = blow.damage.clamp(0.0, foe.health);
        foe.health -= dealt;
        let is_kill = !foe.is_alive();
        let ledger = &mut self.hunt.hunters[blow.seat].damage;
        match ledger.iter_mut().find(|(source, _)| *source == blow.source) {
            Some((_, total)) => *total += dealt,
            None => ledger.push((blow.source, dealt)),
        }
        if is_kill {
            self.cue(blow.seat, Trigger::Kill, Some(index));
        }
    }

    /// Strikes all in a circle, and pushes them from its centre. Returns whether there was any.
    pub(super) fn damage_area(&mut self, center: Vec2, radius: f32, blow: Blow, knockback: f32) -> bool {
        let victims = Vec::from_iter(self.foes_in(center, radius));
        for &index in &victims {
            let away = (self.hunt.foes[index].position.now - center).normalize_or_zero();
            self.strike_foe(index, blow, away * knockback);
        }
        !victims.is_empty()
    }

    fn afflict(&mut self, index: usize, blow: Blow) {
        if blow.status == Status::None {
            return;
        }
        let player = &self.rules.player;
        let potency = self.stats[blow.seat].factor(Stat::Ailments);
        let strength = self.damage_factor(blow.seat) * potency;
        let ticks_left = period(player.ailment_seconds);
        let ailment = |damage: f32| Some(Ailment { blow: Blow { damage, status: Status::None, ..blow }, ticks_left });
        let foe = &mut self.hunt.foes[index];
        match blow.status {
            Status::None => {}
            Status::Burn => foe.burn = ailment(player.burn * strength),
            Status::Chill => foe.chill_ticks = period(player.ailment_seconds * potency),
            Status::Venom => {
                let dose = player.venom * strength;
                let earlier = foe.venom.map_or(0.0, |venom| venom.blow.damage);
                foe.venom = ailment((earlier + dose).min(dose * MAX_DOSES));
            }
        }
    }

    pub(super) fn update_ailments(&mut self) {
        for index in 0..self.hunt.foes.len() {
            let foe = &mut self.hunt.foes[index];
            if foe.id % PULSE_TICKS == self.game.ticks % PULSE_TICKS {
                for blow in [pulse(&mut foe.burn), pulse(&mut foe.venom)].into_iter().flatten() {
                    self.damage_foe(index, blow);
                }
            }
        }
    }
}
