//! The adventure's things: what they block, and what they do when they are touched, hit or used.

use super::{Event, NotLink, Tick};
use crate::INTERACT;
use crate::level::terrain::{Means, Terrain};
use crate::level::{Blocks, CELLS, Level, Loot, Role, Speaker, Thing, Trigger};
use quintet_core::geometry::Track;
use quintet_core::{IVec2, Least, Rect, Vec2};

/// How near the player must be to read, rest or buy, in px.
const USE_RANGE: f32 = 92.0;
/// How far the sword must reach into a thing's cell to hit it, in px.
const HIT_DEPTH: f32 = 8.0;
/// How far the player must step into a thing's cell to stand on it, in px.
const STAND_DEPTH: f32 = 14.0;
/// How far ahead of them a walking player touches chests and doors, in px.
const PRESS_REACH: f32 = 2.0;
/// How far that touch must go into the cell, in px.
const PRESS_DEPTH: f32 = 0.5;

/// Why a shop will not sell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It sells a heart, and the player has full health.
    NotHurt,
    /// The player cannot pay.
    TooFewCoins,
}

/// What the interact button would do.
#[derive(Clone, Copy, Debug)]
pub enum Interaction<'a> {
    Throw,
    Lift(&'a Thing),
    Buy { shop: &'a Thing, loot: Loot, price: u32 },
    Accept { folk: &'a Thing, gift: Loot },
    UseTool,
}

impl NotLink {
    /// Whether a thing can be seen and used now.
    pub fn is_present(&self, thing: &Thing) -> bool {
        match &thing.role {
            Role::Item(Loot::Heart) => !self.visit.hearts_taken.contains(&thing.id),
            Role::Jar => thing.room() != self.visit.room || !self.visit.jars_taken.contains(&thing.id),
            Role::Item(_) | Role::Door(_) | Role::Thicket(_) | Role::Rubble | Role::Ice => {
                !self.quest.done.contains(&thing.id)
            }
            Role::Chest(_, channel) => channel.is_empty() || self.quest.channels.contains(channel),
            Role::Gate(channel) => !self.quest.channels.contains(channel),
            Role::Trap(channel) => {
                self.visit.traps_closed && thing.room() == self.visit.room && !self.quest.channels.contains(channel)
            }
            Role::Block | Role::Remark(..) | Role::Needs(_) | Role::Switch(Trigger::Clear | Trigger::Unseen, _) => {
                false
            }
            _ => true,
        }
    }

    /// What a thing blocks now.
    pub fn blocking_of(&self, thing: &Thing) -> Blocks {
        match thing.role {
            _ if !self.is_present(thing) => Blocks::default(),
            Role::Door(_) | Role::Thicket(_) | Role::Rubble | Role::Ice => Blocks { movement: true, sight: true },
            _ if thing.is_floor_at(self.is_tide_high) == Some(true) => Blocks::default(),
            Role::Item(_)
            | Role::Warp(..)
            | Role::Waystone
            | Role::Goal
            | Role::Switch(Trigger::Plate | Trigger::Mole, _) => Blocks::default(),
            _ => Blocks { movement: true, sight: false },
        }
    }

    /// What the things and the push blocks in a cell block.
    pub fn blocking_at(&self, level: &Level, cell: IVec2) -> Blocks {
        if self.blocks.iter().any(|block| block.cell == cell) {
            return Blocks { movement: true, sight: true };
        }
        Blocks {
            movement: level.things_at(cell).any(|thing| self.blocking_of(thing).movement),
            sight: level.things_at(cell).any(|thing| self.blocking_of(thing).sight),
        }
    }

    /// The level as it is now.
    pub fn terrain<'a>(&'a self, level: &'a Level) -> Terrain<'a> {
        let means =
            Means { lantern: self.quest.lantern, hook: self.quest.owns(Loot::Hook), is_tide_high: self.is_tide_high };
        Terrain { level, blocking_at: Box::new(|cell| self.blocking_at(level, cell)), means }
    }

    /// What a character gives the player now, if they have a gift left and the player has what they wish for.
    pub fn offer(&self, folk: &Thing) -> Option<Loot> {
        let Role::Folk(_, wish, _) = folk.role else { return None };
        let can_trade = !self.quest.done.contains(&folk.id) && (wish == Loot::Nothing || self.quest.owns(wish));
        folk.loot().filter(|_| can_trade)
    }

    /// The last of a character's remarks that holds.
    pub fn remark<'a>(&self, level: &'a Level, speaker: Speaker) -> Option<&'a str> {
        level.things.iter().rev().find_map(|thing| match &thing.role {
            Role::Remark(who, when, words) if *who == speaker && self.quest.has_reached(when) => Some(words.as_str()),
            _ => None,
        })
    }

    /// The nearest character, sign, shop or camp that the player is close enough to use.
    pub fn nearest_usable<'a>(&self, level: &'a Level) -> Option<&'a Thing> {
        let here = self.player.place.now;
        level
            .things_near(Rect::around(here, Vec2::splat(USE_RANGE * 2.0)))
            .filter(|thing| thing.at().distance(here) < USE_RANGE)
            .filter(|thing| thing.is_usable())
            .filter(|thing| !self.quest.done.contains(&thing.id) || matches!(thing.role, Role::Folk(..)))
            .least(|thing| thing.at().distance(here))
    }

    /// Why a shop will not sell some loot at a price, or `None` if it will.
    pub fn refusal(&self, level: &Level, loot: Loot, price: u32) -> Option<Refusal> {
        if loot == Loot::Heart && self.player.health >= self.max_health(level) {
            Some(Refusal::NotHurt)
        } else if price > self.quest.coins {
            Some(Refusal::TooFewCoins)
        } else {
            None
        }
    }

    /// The sword cuts thickets, and strikes what is not behind a wall. Only its first tick turns a lever or a prism, or
    /// rings a gong.
    pub(super) fn hit_things(&mut self, tick: &mut Tick) {
        let Some(blade) = self.sword_box(tick.content) else { return };
        let is_first_tick = self.is_swing_new(tick.tuning);
        for thing in tick.level.things_near(blade).filter(|thing| thing.bounds().grown(-HIT_DEPTH).overlaps(blade)) {
            let is_walled_off = tick.level.tile_blocking_at(CELLS.at(thing.at().midpoint(self.player.place.now))).sight;
            let is_struck = match thing.role {
                Role::Thicket(_) => true,
                Role::Lever | Role::Prism(_) | Role::Switch(Trigger::Gong, _) => is_first_tick && !is_walled_off,
                _ => !is_walled_off,
            };
            if is_struck {
                self.strike(thing, tick);
            }
        }
    }

    pub(super) fn take_item(&mut self, item: &Thing, tick: &mut Tick) {
        let Role::Item(loot) = item.role else { return };
        if loot == Loot::Heart {
            self.visit.hearts_taken.insert(item.id);
        } else {
            self.quest.done.insert(item.id);
        }
        self.give_loot(loot, item.at(), tick);
    }

    pub(super) fn touch_things(&mut self, tick: &mut Tick) {
        let level = tick.level;
        let score = &tick.tuning.score;
        let body = self.player.bounds(level);
        let body_before = body.moved(-self.player.place.travel());
        let ahead = if self.player.walking { body.moved(self.player.facing.direction() * PRESS_REACH) } else { body };
        for thing in level.things_near(ahead.grown(PRESS_REACH)) {
            if !self.is_present(thing) {
                continue;
            }
            let middle = thing.bounds().grown(-STAND_DEPTH);
            let stands_on = middle.overlaps(body);
            let presses = thing.bounds().grown(-PRESS_DEPTH).overlaps(ahead);
            match thing.role {
                Role::Item(_) if stands_on => self.take_item(thing, tick),
                Role::Chest(loot, _) if presses && !self.quest.done.contains(&thing.id) => {
                    self.quest.done.insert(thing.id);
                    self.score += score.treasure;
                    tick.events.push(Event::ChestOpened(thing.at()));
                    let loot = self.quest.moved.get(&thing.id).copied().unwrap_or(loot);
                    self.give_loot(loot, thing.at(), tick);
                }
                Role::Door(key) if presses => self.unlock(thing, key, tick),
                Role::Warp(_, to) if stands_on && !middle.overlaps(body_before) => {
                    self.player.place = Track::at(CELLS.center(to));
                    self.kit.pulled_to = None;
                    tick.events.push(Event::Teleported { from: thing.at(), to: CELLS.center(to) });
                    return;
                }
                Role::Goal if stands_on => self.clear_level(score.goal, score.quest_seconds, tick),
                _ => {}
            }
        }
    }

    fn unlock(&mut self, door: &Thing, key: Loot, Tick { level, tuning, events, .. }: &mut Tick) {
        if self.quest.keys.count(key) == 0 {
            if self.player.place.travel() != Vec2::ZERO {
                events.push(Event::Refused(door.at()));
            }
            return;
        }
        *self.quest.keys.count_mut(key) -= 1;
        self.score += tuning.score.treasure;
        for door in level.doorway(door) {
            self.quest.done.insert(door.id);
            events.push(Event::DoorUnlocked(door.at()));
        }
    }

    /// A camp heals the player when they come near it.
    pub(super) fn rest_at_camp(&mut self, Tick { level, events, .. }: &mut Tick) {
        let camp = self.nearest_usable(level).filter(|thing| thing.role == Role::Camp);
        if let Some(camp) = camp
            && !self.visit.near_camp
        {
            self.quest.camp = Some(camp.id);
            self.heal_players(self.max_health(level));
            events.push(Event::Rested(camp.at()));
        }
        self.visit.near_camp = camp.is_some();
    }

    /// The interact button throws or lifts a jar, buys, or trades. Anywhere else, it uses the tool.
    pub(crate) fn interaction<'a>(&self, level: &'a Level) -> Interaction<'a> {
        let usable = self.nearest_usable(level);
        if self.kit.has_jar {
            Interaction::Throw
        } else if let Some(jar) = self.jar_ahead(level) {
            Interaction::Lift(jar)
        } else if let Some(shop) = usable
            && let Role::Shop(loot, price) = shop.role
        {
            Interaction::Buy { shop, loot, price }
        } else if let Some(folk) = usable
            && let Some(gift) = self.offer(folk)
        {
            Interaction::Accept { folk, gift }
        } else {
            Interaction::UseTool
        }
    }

    pub(super) fn interact(&mut self, tick: &mut Tick) {
        if !tick.pressed.has(INTERACT) {
            return;
        }
        match self.interaction(tick.level) {
            Interaction::Throw => self.throw_jar(tick.events),
            Interaction::Lift(jar) => self.lift_jar(jar, tick.events),
            Interaction::Buy { shop, loot, price } => self.buy(shop, loot, price, tick),
            Interaction::Accept { folk, gift } => {
                self.quest.done.insert(folk.id);
                self.give_loot(gift, folk.at(), tick);
            }
            Interaction::UseTool => self.use_tool(tick),
        }
    }

    fn buy(&mut self, shop: &Thing, loot: Loot, price: u32, tick: &mut Tick) {
        if self.refusal(tick.level, loot, price).is_some() {
            tick.events.push(Event::Refused(shop.at()));
            return;
        }
        self.quest.coins -= price;
        if loot != Loot::Heart {
            self.quest.done.insert(shop.id);
        }
        tick.events.push(Event::Bought);
        self.give_loot(loot, shop.at(), tick);
    }
}
