//! The players' shots, which are called bolts, and what they do to the aliens.

use super::fleet::{Alien, Defence, Squad};
use super::scoring::Fallen;
use super::{Arcade, Event};
use crate::FIELD;
use crate::arcade::content::{Content, Gun, GunRow};
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, TICK, Vec2, math, vec2};
use serde::{Deserialize, Serialize};

/// How far an alien hops to dodge, in pixels.
const HOP_DISTANCE: f32 = 52.0;
/// How far to each side of an alien its offspring appear, in pixels.
const OFFSPRING_OFFSET: f32 = 13.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bolt {
    pub seat: usize,
    pub gun: Gun,
    pub position: Track,
    /// Pixels a tick.
    pub velocity: Vec2,
    pub hits_left: u32,
    /// The ids of the aliens that it has met. It meets none twice.
    pub met: Vec<u32>,
}

/// Where an alien is kept in the fleet. It is good until the dead are removed.
#[derive(Clone, Copy)]
struct Target {
    squad: usize,
    index: usize,
}

impl Arcade {
    /// Fires a gun once. Each of its bolts can hit `hits` aliens.
    pub(super) fn add_bolts(&mut self, content: &Content, seat: usize, gun: Gun, from: Vec2, hits: u32) {
        let row = &content.tuning.guns[gun];
        for index in 0..row.count {
            let sideways = (index as f32 - (row.count - 1) as f32 / 2.0) * row.spread;
            let velocity = vec2(sideways, -row.speed) * TICK;
            self.bolts.push(Bolt { seat, gun, position: Track::at(from), velocity, hits_left: hits, met: Vec::new() });
        }
    }

    pub(super) fn move_bolts(&mut self, content: &Content, events: &mut Vec<Event>) {
        for mut bolt in std::mem::take(&mut self.bolts) {
            let gun = &content.tuning.guns[bolt.gun];
            if gun.homing > 0.0 {
                self.steer_bolt(&mut bolt, gun);
            }
            bolt.position.move_to(bolt.position.now + bolt.velocity);
            while bolt.hits_left > 0
                && let Some(target) = self.first_target(content, &bolt)
            {
                self.resolve_hit(content, &mut bolt, target, events);
            }
            if bolt.hits_left == 0 {
                continue;
            }
            if Rect::sized(FIELD).contains(bolt.position.now) {
                self.bolts.push(bolt);
            } else if bolt.met.is_empty() && self.fleet.is_engaged() {
                self.scoring.chain = self.scoring.chain.saturating_sub(gun.miss_cost);
            }
        }
    }

    /// The aliens that a bolt or a blast can meet.
    fn targets(&self) -> impl Iterator<Item = (Target, &Alien)> {
        let clock = self.fleet.clock;
        self.fleet.squads.iter().enumerate().flat_map(move |(squad_index, squad)| {
            let solid = squad.aliens.iter().enumerate().filter(move |(_, alien)| squad.is_solid(alien, clock));
            solid.map(move |(index, alien)| (Target { squad: squad_index, index }, alien))
        })
    }

    fn alien_at(&self, target: Target) -> (&Squad, &Alien) {
        let squad = &self.fleet.squads[target.squad];
        (squad, &squad.aliens[target.index])
    }

    /// Turns a bolt towards the nearest alien ahead of it.
    fn steer_bolt(&self, bolt: &mut Bolt, gun: &GunRow) {
        let offsets = self.targets().map(|(_, alien)| alien.position.now - bolt.position.now);
        let Some(offset) = offsets.filter(|offset| offset.y < 0.0).least(|offset| offset.length_squared()) else {
            return;
        };
        let speed = -bolt.velocity.y;
        let ticks_left = (-offset.y / speed).max(1.0);
        let wanted = (offset.x / ticks_left).clamp(-speed, speed);
        bolt.velocity.x = math::approach(bolt.velocity.x, wanted, gun.homing * TICK * TICK);
    }

    /// The first alien on the path that a bolt took in this tick.
    fn first_target(&self, content: &Content, bolt: &Bolt) -> Option<Target> {
        let reach = vec2(content.tuning.guns[bolt.gun].width / 2.0, 0.0);
        let hits = self.targets().filter(|(_, alien)| !bolt.met.contains(&alien.id)).filter_map(|(target, alien)| {
            let bounds = alien.bounds(&content.tuning).grown_by(reach);
            Some((target, bounds.hit_by(bolt.position.before, bolt.position.now)?))
        });
        hits.least(|&(_, time)| time).map(|(target, _)| target)
    }

    /// Does what the alien's guard and the bolt's gun say: a wound, a block, a reflection or a dodge.
    fn resolve_hit(&mut self, content: &Content, bolt: &mut Bolt, target: Target, events: &mut Vec<Event>) {
        let gun = &content.tuning.guns[bolt.gun];
        let (squad, alien) = self.alien_at(target);
        let row = &content.tuning.enemies[alien.kind];
        let center = alien.position.now;
        let at = vec2(bolt.position.now.x, center.y + row.size.y / 2.0);
        let defence = match squad.defence_of(alien, &content.tuning, self.fleet.clock) {
            Defence::Sealed => Defence::Sealed,
            _ if gun.breaks_guards => Defence::Open,
            Defence::Flank(side) if (at.x - center.x) * side > 0.0 => Defence::Open,
            defence => defence,
        };
        bolt.met.push(alien.id);
        match defence {
            Defence::Open => {
                bolt.hits_left -= 1;
                if gun.blast > 0.0 {
                    self.blast(content, bolt.seat, center, gun.blast, gun.damage, events);
                } else {
                    self.wound(content, bolt.seat, target, gun.damage, events);
                }
            }
            Defence::Flank(_) | Defence::Sealed => {
                bolt.hits_left = 0;
                events.push(Event::Blocked(at));
            }
            Defence::Mirror => {
                bolt.hits_left = 0;
                self.add_shot(content, at, Vec2::Y * row.shot_speed);
                events.push(Event::Reflected(at));
            }
            Defence::Dodge => {
                let alien = &mut self.fleet.squads[target.squad].aliens[target.index];
                alien.slot.x -= HOP_DISTANCE * alien.slot.x.signum();
                alien.recovered = self.fleet.clock + row.guard_ticks;
                events.push(Event::Dodged(center));
            }
        }
    }

    /// Hurts every alien near a point. Only a seal keeps a blast out.
    pub(super) fn blast(
        &mut self,
        content: &Content,
        seat: usize,
        at: Vec2,
        radius: f32,
        damage: u32,
        events: &mut Vec<Event>,
    ) {
        let is_caught = |&target: &Target| {
            let (squad, alien) = self.alien_at(target);
            let is_sealed = squad.defence_of(alien, &content.tuning, self.fleet.clock) == Defence::Sealed;
            !is_sealed && alien.position.now.distance(at) <= radius
        };
        let caught: Vec<Target> = self.targets().map(|(target, _)| target).filter(is_caught).collect();
        for target in caught {
            self.wound(content, seat, target, damage, events);
        }
        events.push(Event::Blast { at, radius });
    }

    /// Any wound keeps the chain alive. An alien that dies leaves play at once, and bursts on the next pulse.
    fn wound(&mut self, content: &Content, seat: usize, target: Target, damage: u32, events: &mut Vec<Event>) {
        self.scoring.chain_ticks = content.tuning.scoring.chain_ticks;
        let squad = &mut self.fleet.squads[target.squad];
        let alien = &mut squad.aliens[target.index];
        alien.health = alien.health.saturating_sub(damage);
        alien.wounded = Some(self.fleet.clock);
        let at = alien.position.now;
        if alien.health > 0 {
            events.push(Event::Wounded(at));
            return;
        }
        self.fallen.push(Fallen { kind: alien.kind, colour: alien.colour, role: squad.flight.role, at, seat });
        self.split(content, target);
    }

    /// Adds the two aliens that come out of one that has died, if its row names any.
    fn split(&mut self, content: &Content, target: Target) {
        let tuning = &content.tuning;
        let parent = self.alien_at(target).1.clone();
        let Some(kind) = tuning.enemies.find(&tuning.enemies[parent.kind].splits_into) else { return };
        if parent.is_offspring {
            return;
        }
        for offset in [-OFFSPRING_OFFSET, OFFSPRING_OFFSET] {
            let slot = parent.slot + vec2(offset, 0.0);
            let fresh = self.fleet.new_alien(tuning, kind, slot, parent.entered);
            let offspring = Alien { colour: parent.colour, position: parent.position, is_offspring: true, ..fresh };
            self.fleet.squads[target.squad].aliens.push(offspring);
        }
    }
}
