//! The players in the Hunt: how they move, and how they are hurt and healed.

use super::{Build, Hunt, HuntEvent, Menu, Source, Step, period};
use crate::hunt_rows::{FoeKind, HuntTuning, Stat, Trigger};
use crate::rules::player::{AUTO_AIM_RANGE, HURT_EVENT_PERIOD, pointed_aim, walking_direction};
use crate::{ARENA, AUTO_AIM, Event};
use quintet_core::{Rect, TICK};
use serde::{Deserialize, Serialize};

/// How far into the fog a player can go.
const FOG_DEPTH: f32 = 2.5;
/// However many mutations add to it, a player's speed is at most this many times the usual.
const MAX_SPEED_FACTOR: f32 = 1.8;
/// A hit throws back the enemies within this distance, so that there is a way out.
const RECOIL_RADIUS: f32 = 6.0;
const RECOIL_SPEED: f32 = 45.0;

/// What hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Harm {
    Touch(FoeKind),
    Shot,
    Blast,
}

/// All that the Hunt adds to a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Hunter {
    pub build: Build,
    pub menu: Menu,
    /// Seconds until the gun can fire, at its usual rate.
    pub reload: f32,
    /// Ticks until the pet can bite.
    pub bite_ticks: u32,
    /// Ticks until the player can be hurt again.
    pub grace_ticks: u32,
    pub frenzy_ticks: u32,
    /// Each stops one hit.
    pub shields: u32,
    /// The treats that were bought in this wave.
    pub treats: u32,
    /// The times that the pet has bitten the player in this wave.
    pub times_bitten: u32,
    pub hits_taken: u32,
    pub last_harm: Option<Harm>,
    /// The damage that each source has dealt in this run.
    pub damage: Vec<(Source, f32)>,
}

impl Hunter {
    pub(super) fn new(rules: &HuntTuning) -> Self {
        Self {
            build: Build::new(Hunt::pets(rules)[0], Hunt::guns(rules)[0]),
            menu: Menu::default(),
            reload: 0.0,
            bite_ticks: 0,
            grace_ticks: 0,
            frenzy_ticks: 0,
            shields: 0,
            treats: 0,
            times_bitten: 0,
            hits_taken: 0,
            last_harm: None,
            damage: Vec::new(),
        }
    }

    /// Each source with its share of all the damage, from the greatest down.
    pub fn damage_shares(&self) -> Vec<(Source, f32)> {
        let total = self.damage.iter().map(|(_, dealt)| dealt).sum::<f32>().max(f32::EPSILON);
        let mut shares: Vec<_> = self.damage.iter().map(|&(source, dealt)| (source, dealt / total)).collect();
        shares.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        shares
    }
}

impl Step<'_, '_> {
    pub(super) fn move_player(&mut self, seat: usize) {
        let rules = self.rules;
        let input = self.tick.inputs[seat];
        let from = self.game.seats[seat].position();
        let mut speed = rules.player.speed * self.stats[seat].factor(Stat::Speed).min(MAX_SPEED_FACTOR);
        if self.hunt.pools.iter().any(|pool| pool.is_bog() && pool.covers(from)) {
            speed *= rules.attacks.bog_pace;
        }
        let to = Rect::sized(ARENA).grown(FOG_DEPTH).nearest(from + walking_direction(input) * speed * TICK);
        let to = self.hunt.obstacles(rules).push_out(to, self.tick.tuning.player.radius);

        let helped_aim = if input.buttons.has(AUTO_AIM) { self.nearest_foe(to, AUTO_AIM_RANGE, &[]) } else { None };
        let aim = match helped_aim {
            Some(index) => self.hunt.foes[index].position.now - to,
            None => pointed_aim(to, input),
        };
        let player = &mut self.game.seats[seat].player;
        player.position.move_to(to);
        player.aim = aim.normalize_or(player.aim);
        player.hurt_ticks = player.hurt_ticks.saturating_sub(1);
        let hunter = &mut self.hunt.hunters[seat];
        hunter.grace_ticks = hunter.grace_ticks.saturating_sub(1);
        hunter.frenzy_ticks = hunter.frenzy_ticks.saturating_sub(1);
    }

    /// What a frenzy multiplies the rate of a player's gun and their pet's bites by.
    pub(super) fn frenzy_factor(&self, seat: usize) -> f32 {
        if self.hunt.hunters[seat].frenzy_ticks > 0 { self.rules.player.frenzy } else { 1.0 }
    }

    pub(super) fn touch_foes(&mut self, seat: usize) {
        let at = self.game.seats[seat].position();
        let toucher =
            self.foes_in(at, self.tick.tuning.player.radius).find(|&index| self.hunt.foes[index].rise_ticks == 0);
        if let Some(index) = toucher {
            let kind = self.hunt.foes[index].kind;
            self.hurt_player(seat, self.rules.foes[kind].wound, Harm::Touch(kind));
        }
    }

    /// One mistake costs one hit: for a moment afterwards, nothing else hurts.
    pub(super) fn hurt_player(&mut self, seat: usize, wound: f32, harm: Harm) {
        let rules = self.rules;
        let fierceness = 1.0 + rules.waves.fierceness * (self.wave() - 1) as f32;
        let danger = rules.dangers[self.hunt.danger].wounds;
        let lost = wound * fierceness * danger * self.tick.assists.damage / self.stats[seat].factor(Stat::Armour);
        let hunter = &mut self.hunt.hunters[seat];
        if hunter.grace_ticks > 0 || wound <= 0.0 {
            return;
        }
        hunter.grace_ticks = period(rules.player.grace_seconds);
        if hunter.shields > 0 {
            hunter.shields -= 1;
            self.emit(HuntEvent::Shielded(seat));
        } else {
            hunter.hits_taken += 1;
            hunter.last_harm = Some(harm);
            self.wound(seat, lost);
        }
        self.cue(seat, Trigger::Hurt, None);

        let at = self.game.seats[seat].position();
        for index in Vec::from_iter(self.foes_in(at, RECOIL_RADIUS)) {
            let foe = &mut self.hunt.foes[index];
            foe.push += (foe.position.now - at).normalize_or_zero() * RECOIL_SPEED;
        }
    }

    pub(super) fn wound(&mut self, seat: usize, lost: f32) {
        let player = &mut self.game.seats[seat].player;
        player.health = (player.health - lost).max(0.0);
        player.hurt_ticks = HURT_EVENT_PERIOD;
        self.emit(Event::Hurt(seat));
    }

    /// Returns whether there was any wound to heal.
    pub(super) fn heal(&mut self, seat: usize, health: f32) -> bool {
        let tuning = self.tick.tuning;
        let player = &mut self.game.seats[seat].player;
        let is_hurt = player.health < tuning.player.health;
        if is_hurt {
            player.heal(health, tuning);
            self.emit_minor(HuntEvent::Healed(seat));
        }
        is_hurt
    }
}
