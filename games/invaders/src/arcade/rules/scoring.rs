//! Points, chains, sets and the fever.

use super::flight::Role;
use super::streak::Reward;
use super::{Arcade, Event};
use crate::arcade::content::{Colour, Content, Kind, Tuning};
use quintet_core::Vec2;
use serde::{Deserialize, Serialize};

/// The damage of the blast that some aliens die in.
const DEATH_BLAST_DAMAGE: u32 = 3;

/// An alien that has been killed, and waits for the next pulse to burst.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fallen {
    pub kind: Kind,
    pub colour: Option<Colour>,
    pub role: Role,
    pub at: Vec2,
    /// Who killed it.
    pub seat: usize,
}

/// What the players share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scoring {
    pub points: u64,
    /// Kills in quick succession.
    pub chain: u32,
    /// Ticks until the chain ends.
    pub chain_ticks: u32,
    /// Ticks until the fever ends.
    pub fever_ticks: u32,
    pub best_chain: u32,
    pub kills: u32,
    pub fevers: u32,
}

impl Scoring {
    pub fn is_fever(&self) -> bool {
        self.fever_ticks > 0
    }

    /// What the chain multiplies points by.
    pub fn multiplier(&self, tuning: &Tuning) -> u32 {
        (1 + self.chain / tuning.scoring.chain_step).min(tuning.scoring.max_multiplier)
    }
}

impl Arcade {
    /// A blast's victims wait for the pulse after, so a chain reaction is a drum roll.
    pub(super) fn burst_fallen(&mut self, content: &Content, events: &mut Vec<Event>) {
        if !self.beat(content).is_pulse() {
            return;
        }
        for fallen in std::mem::take(&mut self.fallen) {
            self.score_kill(content, fallen, events);
            self.extend_chain(content, events);
            self.extend_streak(content, fallen, events);
            self.count_for_bonus(fallen.role, events);
            let radius = content.tuning.enemies[fallen.kind].blast;
            if radius > 0.0 {
                self.blast(content, fallen.seat, fallen.at, radius, DEATH_BLAST_DAMAGE, events);
            }
        }
    }

    fn score_kill(&mut self, content: &Content, fallen: Fallen, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let Fallen { kind, colour, at, .. } = fallen;
        let fever_factor = if self.scoring.is_fever() { tuning.scoring.fever_factor } else { 1 };
        let factor = u64::from(self.scoring.multiplier(tuning) * fever_factor) * self.sector(content).point_factor;
        let points = tuning.enemies[kind].points * factor;
        self.add_points(tuning, points, events);
        self.scoring.kills += 1;
        self.defeated.insert(tuning.enemies.name(kind).into());
        events.push(Event::Killed { kind, colour, at, points, chain: self.scoring.chain + 1 });
    }

    /// A Blitz has no use for lives, so it earns none.
    fn add_points(&mut self, tuning: &Tuning, points: u64, events: &mut Vec<Event>) {
        let marks_passed = self.scoring.points / tuning.arcade.life_points;
        self.scoring.points = self.scoring.points.saturating_add(points);
        let has_room = self.time_left.is_none() && self.lives < tuning.arcade.life_limit;
        if has_room && self.scoring.points / tuning.arcade.life_points > marks_passed {
            self.lives = self.lives.saturating_add(1);
            events.push(Event::LifeEarned);
        }
    }

    fn extend_chain(&mut self, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let multiplier = self.scoring.multiplier(tuning);
        self.scoring.chain += 1;
        self.scoring.best_chain = self.scoring.best_chain.max(self.scoring.chain);
        self.route.best_chain = self.route.best_chain.max(self.scoring.chain);
        if self.scoring.multiplier(tuning) > multiplier {
            events.push(Event::MultiplierRose);
        }
        if self.scoring.chain.is_multiple_of(tuning.barriers.mend_chain) {
            self.mend_weakest_shield(content, events);
        }
    }

    /// Kills during a fever make no sets, so one fever does not feed the next.
    fn extend_streak(&mut self, content: &Content, fallen: Fallen, events: &mut Vec<Event>) {
        let Fallen { colour: Some(colour), at, seat, .. } = fallen else { return };
        if self.scoring.is_fever() {
            return;
        }
        let Some(reward) = self.ships[seat].streak.add(colour, content.tuning.scoring.set_size) else { return };
        self.drop_capsule(colour, at);
        events.push(Event::SetMade { seat, colour, at });
        if reward == Reward::GunAndFever {
            self.begin_fever(content, events);
        }
    }

    pub(super) fn begin_fever(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.scoring.fever_ticks = content.tuning.scoring.fever_ticks;
        self.scoring.fevers += 1;
        events.push(Event::FeverBegan);
    }

    /// The chain waits for a formation. A fever waits only for something to shoot, or it could be kept for ever by
    /// mowing down each squad on its way in.
    pub(super) fn count_down_chain_and_fever(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.fleet.aliens().any(|(squad, alien)| squad.is_solid(alien, self.fleet.clock)) {
            self.scoring.fever_ticks = self.scoring.fever_ticks.saturating_sub(1);
        }
        if !self.fleet.is_engaged() {
            return;
        }
        let scoring = &mut self.scoring;
        scoring.chain_ticks = scoring.chain_ticks.saturating_sub(1);
        if scoring.chain_ticks == 0 {
            if scoring.multiplier(tuning) > 1 {
                events.push(Event::ChainBroke);
            }
            scoring.chain = 0;
        }
    }
}
