//! What the knight buys and finds: wares, his owl, and the tortoises' time freeze.

use super::missiles::{Missile, Shot};
use super::{Event, Knight, Tick};
use crate::level::{Role, Thing};
use crate::{Content, FREEZE, INTERACT, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

/// What a merchant sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// A pet that shoots at what he last struck.
    Owl,
    /// More health.
    Vigour,
    /// More damage.
    Edge,
    /// More stamina.
    Wind,
    /// One more drink.
    Flask,
}

/// What he has, and what it is doing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gear {
    /// How many he has of each ware.
    wares: [u32; 5],
    /// How many tortoises he has found.
    pub tortoises: u32,
    /// Where his owl is, if he has one.
    pub owl: Option<Track>,
    /// The id of the enemy that he last struck, and the ticks since.
    pub(super) quarry: Option<(u32, u32)>,
    /// Ticks for which enemies still stand still.
    pub stopped: u32,
    /// Ticks until he can stop them again.
    pub recharge: u32,
}

impl Gear {
    /// His full health.
    pub fn health(&self, tuning: &Tuning) -> i32 {
        tuning.knight.health + self.wares[Ware::Vigour as usize] as i32 * tuning.gear.vigour
    }

    /// His full stamina.
    pub fn stamina(&self, tuning: &Tuning) -> f32 {
        tuning.stamina.most + self.wares[Ware::Wind as usize] as f32 * tuning.gear.wind
    }

    /// His drinks after a rest.
    pub fn flasks(&self, tuning: &Tuning) -> u32 {
        tuning.knight.flasks + self.wares[Ware::Flask as usize]
    }

    /// Whether he has found enough tortoises to stop time.
    pub fn can_freeze(&self, tuning: &Tuning) -> bool {
        self.tortoises >= tuning.gear.tortoises
    }

    pub(super) fn sharpen(&self, damage: i32, tuning: &Tuning) -> i32 {
        (damage as f32 * (1.0 + self.wares[Ware::Edge as usize] as f32 * tuning.gear.edge)) as i32
    }
}

impl Knight {
    /// Counts what he has from the things that are gone from the maps.
    pub(super) fn take_stock(&mut self, content: &Content) {
        (self.gear.wares, self.gear.tortoises) = Default::default();
        for thing in content.levels.iter().flat_map(|level| &level.things).filter(|thing| self.used.contains(&thing.id))
        {
            match thing.role {
                Role::Ware(ware, _) => self.gear.wares[ware as usize] = (self.gear.wares[ware as usize] + 1).min(9),
                Role::Tortoise => self.gear.tortoises += 1,
                _ => {}
            }
        }
        let owl = self.gear.owl.unwrap_or(Track::at(self.hero.feet.now));
        self.gear.owl = (self.gear.wares[Ware::Owl as usize] > 0).then_some(owl);
    }

    /// The ware or the lever that he stands at. He has no use for a second owl.
    pub fn at_hand<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        let mut near = self
            .level(content)
            .things
            .iter()
            .filter(|it| matches!(it.role, Role::Ware(..) | Role::Lever) && self.offers(it));
        near.find(|it| self.hero.health > 0 && it.bounds(vec2(56.0, 90.0)).overlaps(self.hero.bounds()))
    }

    /// Whether a thing is still there to be taken or used.
    pub fn offers(&self, thing: &Thing) -> bool {
        !(self.used.contains(&thing.id) || matches!(thing.role, Role::Ware(Ware::Owl, _)) && self.gear.owl.is_some())
    }

    pub(super) fn use_gear(&mut self, tick: &mut Tick) {
        let (content, tuning, body) = (tick.content, tick.tuning, self.hero.bounds());
        match self.at_hand(content).filter(|_| tick.pressed.has(INTERACT)).map(|thing| (thing, thing.role)) {
            Some((_, Role::Ware(_, price))) if price > self.gold => tick.events.push(Event::Refused),
            Some((thing, Role::Ware(_, price))) => {
                self.gold -= price;
                self.used.insert(thing.id);
                self.take_stock(content);
                self.refresh(tuning);
                tick.events.push(Event::Bought(thing.foot()));
            }
            Some((lever, _)) => self.pull(lever, tick),
            None => {}
        }
        let found = self
            .level(content)
            .all(Role::Tortoise)
            .find(|it| it.bounds(vec2(70.0, 44.0)).overlaps(body) && self.offers(it));
        if let Some(tortoise) = found {
            self.used.insert(tortoise.id);
            self.take_stock(content);
            tick.events.push(Event::Tortoise(tortoise.foot()));
        }
        self.stop_time(tick);
        self.fly_owl(tick);
    }

    fn stop_time(&mut self, Tick { tuning, pressed, events, .. }: &mut Tick) {
        let gear = &mut self.gear;
        events.extend((gear.stopped == 1).then_some(Event::TimeStopped(false)));
        (gear.stopped, gear.recharge) = (gear.stopped.saturating_sub(1), gear.recharge.saturating_sub(1));
        match pressed.has(FREEZE) && gear.can_freeze(tuning) && self.hero.health > 0 {
            true if gear.recharge > 0 => events.push(Event::Refused),
            true => {
                gear.stopped = ticks(tuning.gear.freeze);
                gear.recharge = ticks(tuning.gear.freeze + tuning.gear.recharge);
                events.push(Event::TimeStopped(true));
            }
            false => {}
        }
    }

    fn fly_owl(&mut self, Tick { tuning, events, .. }: &mut Tick) {
        let is_alive = |id| self.enemies.iter().any(|enemy| enemy.id == id && enemy.health > 0);
        let quarry = self.gear.quarry.filter(|(id, since)| *since < ticks(tuning.gear.owl_memory) && is_alive(*id));
        self.gear.quarry = quarry.map(|(id, since)| (id, since + 1));
        let Some(owl) = &mut self.gear.owl else { return };
        let perch = self.hero.feet.now + vec2(-70.0 * self.hero.animator.facing(), -170.0);
        match owl.now.distance(perch) > 900.0 {
            true => *owl = Track::at(perch),
            false => owl.move_to(owl.now.lerp(perch, 0.08)),
        }
        if quarry.is_some() && self.ticks.is_multiple_of(ticks(tuning.gear.owl_rate).max(1)) {
            self.missiles.push(Missile::new(Shot::Feather, owl.now, Vec2::X * 800.0, tuning.gear.feather));
            events.push(Event::OwlShot);
        }
    }
}
