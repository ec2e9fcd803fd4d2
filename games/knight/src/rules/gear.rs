//! What the knight buys and finds: wares, his owl, and the tortoises that let him stop time.

use super::{Event, Knight, Missile, Tick};
use crate::animator::Motion;
use crate::level::{Role, Thing};
use crate::{Content, Effect, FREEZE, INTERACT, MissileKind, Move, Moves, Prize, Tuning, Ware};
use enum_map::EnumMap;
use quintet_core::geometry::Track;
use quintet_core::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const WARE_KINDS: usize = 5;
/// More of one ware than this have no effect.
const MAX_OF_EACH_WARE: u32 = 9;
/// The box in which he can buy a ware or pull a lever.
const INTERACT_SIZE: Vec2 = vec2(56.0, 90.0);
const TORTOISE_SIZE: Vec2 = vec2(70.0, 44.0);
/// Where the owl flies, from the feet of a knight who faces right.
const OWL_OFFSET: Vec2 = vec2(-70.0, -170.0);
/// The share of the distance to that place that the owl covers in a tick.
const OWL_FOLLOW_RATE: f32 = 0.08;
/// An owl that is farther away than this jumps straight there.
const OWL_TELEPORT_DISTANCE: f32 = 900.0;
/// In px/s.
const FEATHER_SPEED: f32 = 800.0;

/// The knight's upgrades, and their timers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gear {
    /// How many he has of each ware, in the order of [`Ware`].
    wares: [u32; WARE_KINDS],
    /// How many tortoises he has found.
    pub tortoises: u32,
    /// Where his owl is, if he has one.
    pub owl: Option<Track>,
    pub(super) owl_target: Option<OwlTarget>,
    /// Ticks left in which enemies stand still.
    pub time_stop_ticks: u32,
    /// Ticks until he can stop time again.
    pub time_stop_cooldown: u32,
    /// The moves that he has earned.
    #[serde(default)]
    pub moves: Moves,
    /// The ids of the charms that he wears.
    #[serde(default)]
    pub worn: BTreeSet<u32>,
    /// The amount of each effect that those charms give.
    #[serde(default)]
    pub effects: EnumMap<Effect, f32>,
    #[serde(default)]
    clasps: u32,
    /// How many secrets he has found.
    #[serde(default)]
    pub secrets: u32,
    /// His kills since they last earned him a drink.
    #[serde(default)]
    pub kills: u32,
}

/// The enemy that the knight hit last, which the owl shoots at.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct OwlTarget {
    pub enemy_id: u32,
    pub ticks_since_hit: u32,
}

impl Gear {
    fn count(&self, ware: Ware) -> u32 {
        self.wares[ware as usize]
    }

    /// The names of the moves that he has earned.
    pub fn move_names(&self) -> impl Iterator<Item = &'static str> {
        self.moves.iter().filter(|(_, is_known)| **is_known).map(|(known, _)| known.into())
    }

    /// How many slots he has for charms.
    pub fn slots(&self, tuning: &Tuning) -> u32 {
        tuning.world.slots + self.clasps
    }

    /// The share of a blow's cooldown that his charms leave.
    pub(super) fn cooldown_share(&self, motion: Motion) -> f32 {
        let is_hastened = matches!(motion, Motion::Special | Motion::Area);
        if is_hastened { (1.0 - self.effects[Effect::Haste]).max(0.0) } else { 1.0 }
    }

    /// His full health.
    pub fn max_health(&self, tuning: &Tuning) -> i32 {
        tuning.knight.health + self.count(Ware::Vigour) as i32 * tuning.gear.vigour
    }

    /// His full stamina.
    pub fn max_stamina(&self, tuning: &Tuning) -> f32 {
        tuning.stamina.most + self.count(Ware::Wind) as f32 * tuning.gear.wind
    }

    /// The number of flasks that he has after a rest.
    pub fn max_flasks(&self, tuning: &Tuning) -> u32 {
        tuning.knight.flasks + self.count(Ware::Flask)
    }

    /// Whether he has found enough tortoises to stop time.
    pub fn can_stop_time(&self, tuning: &Tuning) -> bool {
        self.tortoises >= tuning.gear.tortoises
    }

    pub(super) fn upgraded_damage(&self, damage: i32, tuning: &Tuning) -> i32 {
        let factor = 1.0 + self.count(Ware::Edge) as f32 * tuning.gear.edge;
        (damage as f32 * factor) as i32
    }
}

impl Knight {
    /// Saved progress holds only the ids of used things, so this works out his gear from them.
    pub(super) fn recount_gear(&mut self, content: &Content) {
        self.gear.wares = [0; WARE_KINDS];
        self.gear.tortoises = 0;
        self.gear.clasps = 0;
        self.gear.secrets = 0;
        self.gear.effects = EnumMap::default();
        self.gear.moves = Moves::from_fn(|candidate| self.knows_from_start(candidate, content));
        if self.round.is_some() {
            for ware in [Ware::Vigour, Ware::Edge, Ware::Wind, Ware::Flask] {
                self.gear.wares[ware as usize] = content.tuning.rush.wares;
            }
        }
        for thing in content.things().filter(|thing| self.used.contains(&thing.id)) {
            self.gear.secrets += u32::from(thing.role.is_secret());
            match thing.role {
                Role::Ware { ware, .. } => {
                    let count = &mut self.gear.wares[ware as usize];
                    *count = (*count + 1).min(MAX_OF_EACH_WARE);
                }
                Role::Tortoise => self.gear.tortoises += 1,
                Role::Prize { prize: Prize::Relic(earned), .. } => self.gear.moves[earned] = true,
                Role::Prize { prize: Prize::Clasp, .. } => self.gear.clasps += 1,
                Role::Prize { prize: Prize::Charm, .. } if self.gear.worn.contains(&thing.id) => {
                    if let Some(row) = content.charm(thing) {
                        self.gear.effects[row.effect] += row.amount;
                    }
                }
                _ => {}
            }
        }
        if self.gear.count(Ware::Owl) == 0 {
            self.gear.owl = None;
        } else if self.gear.owl.is_none() {
            self.gear.owl = Some(Track::at(self.hero.feet.now));
        }
    }

    /// A mod may replace the map that holds a relic, so in a world he starts with any move that no map teaches.
    fn knows_from_start(&self, candidate: Move, content: &Content) -> bool {
        let teaches =
            |thing: &Thing| matches!(thing.role, Role::Prize { prize, .. } if prize == Prize::Relic(candidate));
        self.round.is_some()
            || content.tuning.moves.known.contains(&candidate)
            || (content.is_world && !content.things().any(teaches))
    }

    /// The lever, passage or thing for sale that he stands at.
    pub fn thing_in_reach<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        if self.hero.health <= 0 {
            return None;
        }
        self.level(content).things.iter().find(|thing| {
            (matches!(thing.role, Role::Lever | Role::Passage) || thing.role.price().is_some())
                && thing.bounds(INTERACT_SIZE).overlaps(self.hero.bounds())
                && self.is_available(thing)
                && (thing.role != Role::Passage || self.can_leave_by(thing, content))
        })
    }

    /// Whether a thing can still be taken or used. He cannot buy a second owl.
    pub fn is_available(&self, thing: &Thing) -> bool {
        let is_second_owl = matches!(thing.role, Role::Ware { ware: Ware::Owl, .. }) && self.gear.owl.is_some();
        !is_second_owl && !self.used.contains(&thing.id)
    }

    /// Buys, pulls a lever or enters a passage, when the player asks.
    pub(super) fn interact(&mut self, tick: &mut Tick) {
        if !tick.pressed.has(INTERACT) {
            return;
        }
        let Some(thing) = self.thing_in_reach(tick.content) else { return };
        match thing.role {
            role if role.price() > Some(self.gold) => tick.events.push(Event::Refused),
            Role::Passage => tick.passage = Some(thing.id),
            Role::Prize { prize, price } => {
                self.gold -= price;
                self.take_prize(thing, prize, tick);
                tick.events.push(Event::Bought(thing.foot()));
            }
            Role::Ware { price, .. } => {
                self.gold -= price;
                self.used.insert(thing.id);
                self.recount_gear(tick.content);
                self.refill_knights(tick.tuning);
                tick.events.push(Event::Bought(thing.foot()));
            }
            _ => self.pull_lever(thing, tick),
        }
    }

    pub(super) fn collect_tortoise(&mut self, tick: &mut Tick) {
        let body = self.hero.bounds();
        let mut tortoises = self.level(tick.content).all(Role::Tortoise);
        let found = tortoises.find(|thing| thing.bounds(TORTOISE_SIZE).overlaps(body) && self.is_available(thing));
        if let Some(tortoise) = found {
            self.used.insert(tortoise.id);
            self.recount_gear(tick.content);
            tick.events.push(Event::TortoiseFound(tortoise.foot()));
        }
    }

    pub(super) fn update_time_stop(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let presses = [tick.pressed, tick.partner_pressed];
        let is_asked = self.knights().zip(presses).any(|(hero, pressed)| hero.health > 0 && pressed.has(FREEZE));
        let gear = &mut self.gear;
        if gear.time_stop_ticks == 1 {
            tick.events.push(Event::TimeResumed);
        }
        gear.time_stop_ticks = gear.time_stop_ticks.saturating_sub(1);
        gear.time_stop_cooldown = gear.time_stop_cooldown.saturating_sub(1);
        if is_asked && gear.can_stop_time(tuning) {
            if gear.time_stop_cooldown > 0 {
                tick.events.push(Event::Refused);
            } else {
                gear.time_stop_ticks = ticks(tuning.gear.freeze);
                gear.time_stop_cooldown = ticks(tuning.gear.freeze + tuning.gear.recharge);
                tick.events.push(Event::TimeStopped);
            }
        }
    }

    pub(super) fn update_owl(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        if let Some(target) = &mut self.gear.owl_target {
            let is_alive = self.enemies.iter().any(|enemy| enemy.id == target.enemy_id && enemy.health > 0);
            if is_alive && target.ticks_since_hit < ticks(tuning.gear.owl_memory) {
                target.ticks_since_hit += 1;
            } else {
                self.gear.owl_target = None;
            }
        }
        let Some(owl) = &mut self.gear.owl else { return };
        let goal = self.hero.feet.now + vec2(OWL_OFFSET.x * self.hero.animator.facing(), OWL_OFFSET.y);
        if owl.now.distance(goal) > OWL_TELEPORT_DISTANCE {
            *owl = Track::at(goal);
        } else {
            owl.move_to(owl.now.lerp(goal, OWL_FOLLOW_RATE));
        }
        let shot_period = ticks(tuning.gear.owl_rate).max(1);
        if self.gear.owl_target.is_some() && self.ticks.is_multiple_of(shot_period) {
            self.missiles.push(Missile::new(
                MissileKind::Feather,
                owl.now,
                Vec2::X * FEATHER_SPEED,
                tuning.gear.feather,
            ));
            tick.events.push(Event::OwlShot);
        }
    }
}
