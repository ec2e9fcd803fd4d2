//! The way through a run: waves, bonus rounds and a boss in each sector, and the forks between sectors.

use super::fleet::Fleet;
use super::flight::Role;
use super::{Arcade, Event};
use crate::FIELD;
use crate::arcade::content::{Content, SquadPlan, Wave};
use quintet_core::Outcome;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Wave,
    Bonus,
    Boss,
    /// The sector is over, and its figures show.
    Tally,
    /// The players choose the next sector, by the half of the field that they fly to.
    Fork,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route {
    /// The sector's index in the content.
    pub sector: usize,
    /// The wave's index in the sector.
    pub wave: usize,
    pub sectors_done: u32,
    pub waves_done: u32,
    pub phase: Phase,
    pub phase_ticks: u32,
    /// The squads that have been sent in this phase.
    pub squads_sent: usize,
    /// Whether a bonus round follows this wave.
    pub is_bonus_open: bool,
    /// The aliens that this bonus round has sent, and those of them that were shot.
    pub bonus_sent: u32,
    pub bonus_kills: u32,
    pub has_boss_arrived: bool,
    /// The ships lost in this sector.
    pub losses: u32,
    /// The longest chain in this sector.
    pub best_chain: u32,
}

impl Route {
    /// The start of the sector that is some way along the usual route from `first`, or of its last.
    pub(super) fn after_skipping(content: &Content, first: &str, sectors: usize) -> Self {
        let mut route = Self { sector: content.find_sector(first).unwrap_or(0), ..Self::default() };
        // A mod's route may go round in a circle.
        for _ in 0..sectors.min(content.sectors.len()) {
            let sector = &content.sectors[route.sector];
            let Some(next) = sector.next else { break };
            route.sector = next;
            route.sectors_done += 1;
            route.waves_done += sector.waves.len() as u32;
        }
        route
    }
}

impl Arcade {
    /// The wave that is being played, or that a bonus round follows.
    pub(crate) fn wave<'a>(&self, content: &'a Content) -> Option<&'a Wave> {
        self.sector(content).waves.get(self.route.wave).map(|wave| &**wave)
    }

    /// The number of that wave in the run, from 1. A boss counts with the wave before it.
    pub(crate) fn wave_number(&self) -> u32 {
        self.route.waves_done + u32::from(matches!(self.route.phase, Phase::Wave | Phase::Bonus))
    }

    /// Whether the sector has a harder branch, and has been played well enough to open it.
    pub(crate) fn has_earned_branch(&self, content: &Content) -> bool {
        let tuning = &content.tuning.arcade;
        let is_good = self.route.losses <= tuning.branch_losses && self.route.best_chain >= tuning.branch_chain;
        is_good && self.sector(content).branch.is_some()
    }

    /// Whether the ships are, on average, in the half of the field that leads to the branch.
    pub(crate) fn is_heading_for_branch(&self) -> bool {
        self.ships.iter().map(|ship| ship.position.now.x - FIELD.x / 2.0).sum::<f32>() > 0.0
    }

    pub(super) fn follow_route(&mut self, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning.arcade;
        self.route.phase_ticks += 1;
        let ticks = self.route.phase_ticks;
        match self.route.phase {
            Phase::Wave if ticks >= tuning.intro_ticks => self.run_wave(content, events),
            Phase::Bonus if ticks >= tuning.intro_ticks => self.run_bonus(content, events),
            Phase::Boss if ticks >= tuning.intro_ticks => self.run_boss(content, events),
            Phase::Tally if ticks >= tuning.tally_ticks => self.end_phase(content, events),
            Phase::Fork if ticks >= tuning.fork_ticks => self.end_phase(content, events),
            _ => {}
        }
    }

    fn is_field_clear(&self) -> bool {
        self.fleet.squads.is_empty() && self.fallen.is_empty()
    }

    /// Sends a squad on the beat, if no more than a few stragglers are left. Returns whether it did.
    fn send_when_due(&mut self, content: &Content, plan: &SquadPlan, role: Role) -> bool {
        let beat = self.beat(content);
        let is_due = beat.is_every(1) && self.fleet.aliens().count() <= content.tuning.fleet.stragglers;
        if is_due {
            self.fleet.send(&content.tuning, plan, role, beat.length, &mut self.rng);
            self.route.squads_sent += 1;
        }
        is_due
    }

    /// The saucer, in the waves that have one. It follows the last squad.
    fn saucer<'a>(&self, content: &'a Content) -> Option<&'a SquadPlan> {
        let bonus = self.sector(content).bonus.as_ref()?;
        (self.route.wave + 1).is_multiple_of(content.tuning.arcade.saucer_waves).then_some(&bonus.saucer)
    }

    fn run_wave(&mut self, content: &Content, events: &mut Vec<Event>) {
        let squads = self.wave(content).map(|wave| wave.squads.as_slice()).unwrap_or_default();
        if let Some(plan) = squads.get(self.route.squads_sent) {
            self.send_when_due(content, plan, Role::Wave);
        } else if self.route.squads_sent == squads.len()
            && let Some(saucer) = self.saucer(content)
        {
            if self.send_when_due(content, saucer, Role::Saucer) {
                events.push(Event::SaucerCame);
            }
        } else if self.is_field_clear() {
            self.mend_shields(content, content.tuning.barriers.mend_wave, events);
            events.push(Event::WaveCleared);
            self.end_phase(content, events);
        }
    }

    pub(super) fn count_for_bonus(&mut self, killed: Role, events: &mut Vec<Event>) {
        match killed {
            Role::Saucer => {
                self.route.is_bonus_open = true;
                events.push(Event::BonusOpened);
            }
            Role::Bonus => self.route.bonus_kills += 1,
            Role::Wave | Role::Boss | Role::Escort => {}
        }
    }

    /// Shooting enough of a bonus round mends every shield, and begins a fever.
    fn run_bonus(&mut self, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let bonus = self.sector(content).bonus.as_ref();
        if let Some(plan) = bonus.and_then(|bonus| bonus.squads.get(self.route.squads_sent)) {
            let before = self.fleet.aliens().count();
            self.send_when_due(content, plan, Role::Bonus);
            self.route.bonus_sent += (self.fleet.aliens().count() - before) as u32;
        } else if self.is_field_clear() {
            if self.route.bonus_kills * 100 >= self.route.bonus_sent * tuning.arcade.bonus_percent {
                self.mend_shields(content, tuning.barriers.strength, events);
                self.begin_fever(content, events);
                events.push(Event::BonusWon);
            } else {
                events.push(Event::BonusMissed);
            }
            self.end_phase(content, events);
        }
    }

    fn run_boss(&mut self, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let beat = self.beat(content);
        let Some(boss) = &self.sector(content).boss else { return self.end_phase(content, events) };
        if self.route.squads_sent == 0 {
            self.fleet.send_boss(tuning, boss, beat.length);
            self.route.squads_sent = 1;
            events.push(Event::BossCame);
        }
        let Some(squad) = self.fleet.squad(Role::Boss) else {
            if self.fallen.is_empty() {
                self.defeated.insert(boss.name.clone());
                self.lives = self.lives.saturating_add(tuning.arcade.boss_lives);
                events.push(Event::BossFell);
                self.end_phase(content, events);
            }
            return;
        };
        if !squad.flight.has_arrived(squad.flight.began, self.fleet.clock) {
            return;
        }
        if !self.route.has_boss_arrived {
            self.route.has_boss_arrived = true;
            events.push(Event::BossArrived);
        } else if let Some(escort) = &boss.escort
            && beat.is_every(tuning.fleet.escort_beats)
            && self.fleet.squad(Role::Escort).is_none()
        {
            self.fleet.send(tuning, escort, Role::Escort, beat.length, &mut self.rng);
        }
    }

    /// Goes on to whatever follows the present phase.
    pub(super) fn end_phase(&mut self, content: &Content, events: &mut Vec<Event>) {
        let sector = self.sector(content);
        match self.route.phase {
            Phase::Wave if self.route.is_bonus_open => self.begin_phase(Phase::Bonus),
            Phase::Wave | Phase::Bonus => {
                self.route.waves_done += 1;
                self.begin_wave(content, self.route.wave + 1);
            }
            Phase::Boss => self.begin_phase(Phase::Tally),
            Phase::Tally if self.has_earned_branch(content) => {
                self.begin_phase(Phase::Fork);
                events.push(Event::ForkOpened);
            }
            Phase::Fork if self.is_heading_for_branch() => {
                events.push(Event::BranchTaken);
                self.begin_sector(content, sector.branch, events);
            }
            Phase::Tally | Phase::Fork => self.begin_sector(content, sector.next, events),
        }
    }

    /// After a sector's last wave comes its boss. A Blitz goes round the waves again instead.
    pub(super) fn begin_wave(&mut self, content: &Content, wave: usize) {
        let count = self.sector(content).waves.len();
        if wave < count || self.time_left.is_some() {
            self.route.wave = wave % count.max(1);
            self.begin_phase(Phase::Wave);
        } else {
            self.begin_phase(Phase::Boss);
        }
    }

    fn begin_sector(&mut self, content: &Content, sector: Option<usize>, events: &mut Vec<Event>) {
        let Some(sector) = sector else {
            self.outcome = Outcome::Won;
            return;
        };
        let Route { sectors_done, waves_done, .. } = self.route;
        self.route = Route { sector, sectors_done: sectors_done + 1, waves_done, ..Route::default() };
        self.music_ticks = 0;
        self.shields.fill(content.tuning.barriers.strength);
        self.begin_wave(content, 0);
        events.push(Event::SectorBegan { number: self.route.sectors_done + 1 });
    }

    /// Starts a phase on an empty field.
    pub(super) fn begin_phase(&mut self, phase: Phase) {
        self.route = Route {
            phase,
            phase_ticks: 0,
            squads_sent: 0,
            is_bonus_open: false,
            bonus_sent: 0,
            bonus_kills: 0,
            has_boss_arrived: false,
            ..self.route
        };
        self.fleet = Fleet::default();
        self.fallen.clear();
        self.shots.clear();
    }
}
