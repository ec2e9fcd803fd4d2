//! The adventure's things: what they stop, and what they do when they are touched, cut or pushed.

use super::{Event, NotLink, Npc, Tick};
use crate::level::*;
use crate::{CELL, INTERACT};
use quintet_core::geometry::Track;
use quintet_core::{IVec2, Least, Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How near the player must be to read, rest or buy.
const AT_HAND: f32 = 92.0;
/// In px a tick.
const BLOCK_SPEED: f32 = 4.0;

/// A push block.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Block {
    /// The cell that it is in, or sliding into.
    pub cell: IVec2,
    /// Its centre.
    pub place: Track,
}

/// The state of the room that the player is in, which is forgotten when they leave.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Visit {
    /// The room.
    pub room: IVec2,
    /// Whether its traps have shut.
    pub sealed: bool,
    /// The hearts that are gone.
    pub eaten: BTreeSet<Mark>,
    /// The switches that are on.
    pub on: BTreeSet<Mark>,
    /// Ticks for which the player still counts as seen.
    pub alarm: u32,
    /// Whether the player has been at a camp since they last came near it.
    resting: bool,
    /// Ticks for which the player has leant on a block.
    leaning: u32,
}

impl NotLink {
    /// Whether a thing is there to be seen and used.
    pub fn has(&self, thing: &Thing) -> bool {
        match &thing.role {
            Role::Item(Loot::Heart) => !self.visit.eaten.contains(&thing.mark()),
            Role::Item(_) | Role::Door(_) | Role::Thicket(_) => !self.quest.done.contains(&thing.mark()),
            Role::Chest(_, channel) => channel.is_empty() || self.quest.channels.contains(channel),
            Role::Gate(channel) => !self.quest.channels.contains(channel),
            Role::Trap(channel) => {
                self.visit.sealed && thing.room() == self.visit.room && !self.quest.channels.contains(channel)
            }
            Role::Block | Role::Switch(Trigger::Clear | Trigger::Unseen, _) => false,
            _ => true,
        }
    }

    /// What a thing stops, as things stand.
    pub fn blocks(&self, thing: &Thing) -> Blocks {
        let (movement, sight) = match thing.role {
            Role::Door(_) | Role::Thicket(_) => (true, true),
            Role::Item(_) | Role::Warp(..) | Role::Waystone | Role::Goal | Role::Switch(Trigger::Plate, _) => {
                (false, false)
            }
            _ => (true, false),
        };
        if self.has(thing) { Blocks { movement, sight } } else { Blocks::default() }
    }

    /// What the things and the blocks in a cell stop.
    pub fn stops(&self, level: &Level, cell: IVec2) -> Blocks {
        let has_block = self.blocks.iter().any(|block| block.cell == cell);
        let any = |what: fn(Blocks) -> bool| has_block || level.things_at(cell).any(|thing| what(self.blocks(thing)));
        Blocks { movement: any(|it| it.movement), sight: any(|it| it.sight) }
    }

    /// The nearest sign, shop or camp that the player is close enough to use.
    pub fn at_hand<'a>(&self, level: &'a Level) -> Option<&'a Thing> {
        let here = self.player.place.now;
        let near = level
            .things_near(Rect::around(here, Vec2::splat(AT_HAND * 2.0)))
            .filter(|thing| thing.at().distance(here) < AT_HAND);
        let useful = near.filter(|it| {
            matches!(it.role, Role::Sign(..) | Role::Camp | Role::Shop(..)) && !self.quest.done.contains(&it.mark())
        });
        useful.least(|thing| thing.at().distance(here))
    }

    /// Why a stall will not sell some loot at a price, if it will not.
    pub fn refusal(&self, level: &Level, loot: Loot, price: u32) -> Option<&'static str> {
        match loot {
            Loot::Heart if self.player.health >= self.full_health(level) => Some("You are not hurt."),
            _ => (price > self.quest.coins).then_some("You have too few coins."),
        }
    }

    /// Whether a room has a switch whose channel is still off.
    pub fn is_unsolved(&self, level: &Level, room: IVec2) -> bool {
        level
            .things_in(room)
            .any(|thing| matches!(&thing.role, Role::Switch(_, channel) if !self.quest.channels.contains(channel)))
    }

    pub(super) fn change_room(&mut self, Tick { level, events, .. }: &mut Tick) {
        if ROOMS.at(self.player.place.now) != self.visit.room {
            self.enter_room(level);
            events.push(Event::RoomEntered);
        }
    }

    /// Puts a room's enemies at their posts and its blocks where they began. In one that is still to be solved, the
    /// dead come back too, so that no puzzle can be spoilt for good.
    pub(super) fn enter_room(&mut self, level: &Level) {
        let room = ROOMS.at(self.player.place.now);
        (self.visit, self.shots) = (Visit { room, ..Visit::default() }, Vec::new());
        self.quest.visited.extend(level.rooms.contains_key(&room.to_array()).then_some(room.to_array()));
        let is_unsolved = self.is_unsolved(level, room);
        let blocks = level.things_in(room).filter(|thing| thing.role == Role::Block);
        self.blocks.retain(|block| ROOMS.at(block.place.now) != room);
        self.blocks.extend(blocks.map(|thing| Block { cell: thing.cell, place: Track::at(thing.at()) }));
        for (id, plan) in (0..).zip(&level.npcs).filter(|(_, plan)| plan.breed.is_some() && ROOMS.at(plan.home) == room)
        {
            match self.npcs.binary_search_by_key(&id, |npc| npc.id) {
                Ok(index) => self.npcs[index] = Npc::new(id, plan),
                Err(index) if is_unsolved && !self.quest.done.contains(&super::quest::boss_mark(plan.home)) => {
                    self.npcs.insert(index, Npc::new(id, plan))
                }
                Err(_) => {}
            }
        }
    }

    pub(super) fn push_blocks(&mut self, Tick { level, tuning, events, .. }: &mut Tick) {
        for block in &mut self.blocks {
            block.place.move_to(block.place.now.move_towards(CELLS.center(block.cell), BLOCK_SPEED));
        }
        let (player, way) = (&self.player, self.player.facing.direction());
        let hand = player.place.now + way * (level.player.size / 2.0 + 2.0);
        let is_leant_on = |block: &Block| {
            player.walking && CELLS.bounds(block.cell).contains(hand) && block.place.travel() == Vec2::ZERO
        };
        let pushed = self.blocks.iter().position(is_leant_on);
        self.visit.leaning = if pushed.is_some() { self.visit.leaning + 1 } else { 0 };
        if let Some(index) = pushed.filter(|_| self.visit.leaning >= tuning.quest.push_ticks) {
            let to = self.blocks[index].cell + way.as_ivec2();
            if self.takes_block(level, to)
                && !self.stops(level, to).movement
                && self.npcs.iter().all(|npc| !npc.bounds(level).overlaps(CELLS.bounds(to)))
            {
                self.blocks[index].cell = to;
                events.push(Event::Pushed(CELLS.center(to)));
            }
        }
    }

    /// Whether a block may lie in a cell. It keeps off the rim of its room, where it could bar the way in.
    pub fn takes_block(&self, level: &Level, cell: IVec2) -> bool {
        let is_clear = |thing: &Thing| !self.has(thing) || matches!(thing.role, Role::Switch(Trigger::Plate, _));
        ROOMS.bounds(self.visit.room).grown(-CELL).contains(CELLS.center(cell))
            && !level.blocks_at(cell).movement
            && level.things_at(cell).all(is_clear)
    }

    pub(super) fn cut(&mut self, tick: &mut Tick) {
        let Some(blade) = self.sword_box(tick.content) else { return };
        for thing in tick.level.things_near(blade).filter(|thing| thing.bounds().grown(-8.0).overlaps(blade)) {
            match thing.role {
                Role::Thicket(loot) if self.quest.done.insert(thing.mark()) => {
                    tick.events.push(Event::Cut(thing.at()));
                    self.gain(loot, thing.at(), tick.level, tick.tuning, tick.events);
                }
                _ if tick.level.blocks_at(CELLS.at(thing.at().midpoint(self.player.place.now))).sight => {}
                _ => self.light(thing, tick),
            }
        }
    }

    pub(super) fn touch_things(&mut self, tick: &mut Tick) {
        let (level, body) = (tick.level, self.player.bounds(tick.level));
        let ahead = body.moved(self.player.facing.direction() * 2.0 * f32::from(self.player.walking));
        for thing in level.things_near(ahead.grown(2.0)) {
            let is_under = thing.bounds().grown(-14.0).overlaps(body);
            let is_pressed = thing.bounds().grown(-0.5).overlaps(ahead);
            match thing.role {
                _ if !self.has(thing) => {}
                Role::Item(loot) if is_under => {
                    if loot == Loot::Heart { &mut self.visit.eaten } else { &mut self.quest.done }.insert(thing.mark());
                    self.gain(loot, thing.at(), level, tick.tuning, tick.events);
                }
                Role::Chest(loot, _) if is_pressed && self.quest.done.insert(thing.mark()) => {
                    self.score += tick.tuning.score.treasure;
                    tick.events.push(Event::Opened(thing.at()));
                    self.gain(loot, thing.at(), level, tick.tuning, tick.events);
                }
                Role::Door(key) if is_pressed => self.unlock(thing, key, tick),
                Role::Warp(_, to)
                    if is_under && !thing.bounds().grown(-14.0).overlaps(body.moved(-self.player.place.travel())) =>
                {
                    self.player.place = Track::at(CELLS.center(to));
                    return tick.events.push(Event::Teleported { from: thing.at(), to: CELLS.center(to) });
                }
                Role::Goal if is_under => self.finish(tick.tuning.score.goal, tick.tuning.score.quest_seconds, tick),
                _ => {}
            }
        }
    }

    fn unlock(&mut self, door: &Thing, key: Loot, Tick { level, tuning, events, .. }: &mut Tick) {
        let keys = &mut self.quest.keys[usize::from(key == Loot::BossKey)];
        if *keys == 0 {
            return events.extend((self.player.place.travel() != Vec2::ZERO).then_some(Event::Locked(door.at())));
        }
        (*keys, self.score) = (*keys - 1, self.score + tuning.score.treasure);
        for door in level.doorway(door) {
            self.quest.done.insert(door.mark());
            events.push(Event::Unlocked(door.at()));
        }
    }

    /// A camp heals whoever comes near. The interact button buys at a stall, and anywhere else works the lantern.
    pub(super) fn use_things(&mut self, tick: &mut Tick) {
        let (level, at_hand) = (tick.level, self.at_hand(tick.level));
        let camp = at_hand.filter(|thing| thing.role == Role::Camp);
        if !std::mem::replace(&mut self.visit.resting, camp.is_some())
            && let Some(camp) = camp
        {
            (self.quest.camp, self.player.health) = (Some(camp.cell), self.full_health(level));
            tick.events.push(Event::Rested(camp.at()));
        }
        match at_hand.map(|thing| (thing, &thing.role)) {
            _ if !tick.pressed.has(INTERACT) => {}
            Some((stall, Role::Shop(loot, price))) if self.refusal(level, *loot, *price).is_some() => {
                tick.events.push(Event::Locked(stall.at()))
            }
            Some((stall, Role::Shop(loot, price))) => {
                self.quest.coins -= price;
                self.quest.done.extend((*loot != Loot::Heart).then_some(stall.mark()));
                tick.events.push(Event::Bought);
                self.gain(*loot, stall.at(), level, tick.tuning, tick.events);
            }
            _ => self.shine(tick),
        }
    }
}
