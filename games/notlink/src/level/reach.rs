//! Works out which keys, doors and goals a player can reach, and whether any way of spending keys traps them.

use super::search::{MAX_CELLS, Search};
use super::terrain::{Means, Terrain};
use super::{Blocks, CELLS, Keys, Level, Loot, ROOMS, Role, Thing, ThingId, Trigger, room_cells, shard_channel};
use crate::CELL;
use quintet_core::tile_grid::{DIRECTIONS, cells};
use quintet_core::{IVec2, Rect};
use std::collections::{BTreeMap, BTreeSet};

/// The most cells and things that a check looks at. This limits the time taken.
const MAX_STEPS: usize = 4_000_000;
const TOO_MANY_STEPS: &str = "following them one after another takes more than the limit of 4,000,000 steps";

/// The things that hold other loot than their records say.
pub type MovedLoot = BTreeMap<ThingId, Loot>;

/// How far a player can get in a level, if they win every fight and can push every block to where it is needed.
#[derive(Clone)]
pub struct Reachability<'a> {
    level: &'a Level,
    moved: &'a MovedLoot,
    /// The doors that are open, and the rubble and ice that are gone.
    pub opened: BTreeSet<ThingId>,
    /// The things whose loot the player has.
    pub taken: BTreeSet<ThingId>,
    channels: BTreeSet<String>,
    found: BTreeMap<Loot, u32>,
    keys_spent: Keys,
    search: Search,
    /// The areas in which the search must go on.
    changed: Vec<Rect>,
    /// How many cells and things have been looked at.
    steps: usize,
}

impl<'a> Reachability<'a> {
    /// A player at the start of a level, before they have explored it.
    pub fn new(level: &'a Level, moved: &'a MovedLoot) -> Self {
        let mut start = Self {
            level,
            moved,
            opened: BTreeSet::new(),
            taken: BTreeSet::new(),
            channels: BTreeSet::new(),
            found: BTreeMap::new(),
            keys_spent: Keys::default(),
            search: Search::default(),
            changed: vec![level.bounds],
            steps: 0,
        };
        let search = start.terrain().search(CELLS.at(level.player.start), level.bounds, |_| true);
        start.search = search;
        start
    }

    fn count(&self, loot: Loot) -> u32 {
        self.found.get(&loot).copied().unwrap_or(0)
    }

    fn terrain(&self) -> Terrain<'_> {
        let means =
            Means { lantern: self.count(Loot::Lantern) > 0, hook: self.count(Loot::Hook) > 0, is_tide_high: false };
        Terrain { level: self.level, blocking_at: Box::new(|cell| self.blocking_at(cell)), means }
    }

    fn blocking_at(&self, cell: IVec2) -> Blocks {
        let mut blocks = Blocks::default();
        for thing in self.level.things_at(cell) {
            match &thing.role {
                Role::Door(_) | Role::Rubble | Role::Ice if !self.opened.contains(&thing.id) => {
                    blocks = Blocks { movement: true, sight: true };
                }
                Role::Gate(channel) if !self.channels.contains(channel) => blocks.movement = true,
                Role::Chest(..) | Role::Shop(..) | Role::Sign(..) | Role::Camp | Role::Folk(..) => {
                    blocks.movement = true
                }
                Role::Mooring | Role::Sunbeam(..) | Role::Switch(Trigger::Lens, _) => blocks.movement = true,
                _ => blocks.movement |= thing.can_be_struck(),
            }
        }
        blocks
    }

    /// Whether the player can touch a thing.
    pub fn can_touch(&self, thing: &Thing) -> bool {
        let is_hidden =
            matches!(&thing.role, Role::Chest(_, channel) if !channel.is_empty() && !self.channels.contains(channel));
        if is_hidden {
            return false;
        }
        let is_solid = !matches!(thing.role, Role::Item(_) | Role::Goal);
        self.search.reached(thing.cell)
            || (is_solid && DIRECTIONS.iter().any(|direction| self.search.reached(thing.cell + direction)))
    }

    /// Whether the player can get into a room, with the tools that it needs.
    fn can_work_in(&self, room: IVec2) -> bool {
        self.search.places_in(ROOMS.bounds(room)).next().is_some()
            && self.level.needs(room).all(|tool| self.count(tool) > 0)
    }

    fn can_turn_on(&self, switch: &Thing, trigger: Trigger) -> bool {
        let level = self.level;
        let terrain = self.terrain();
        let has_weights = || {
            level.things_in(switch.room()).any(|thing| thing.role == Role::Block)
                || level.npcs.iter().any(|npc| ROOMS.at(npc.home) == switch.room())
        };
        let is_in_line =
            || DIRECTIONS.iter().any(|way| terrain.ray(switch.cell, *way).any(|cell| self.search.reached(cell)));
        match trigger {
            _ if !self.can_work_in(switch.room()) && !self.can_touch(switch) => false,
            _ if level.needs(switch.room()).any(|tool| self.count(tool) == 0) => false,
            Trigger::Plate => self.search.reached(switch.cell) || has_weights(),
            Trigger::Clear | Trigger::Unseen | Trigger::Gong | Trigger::Lens | Trigger::Mole => true,
            Trigger::Crystal | Trigger::Timer => {
                self.can_touch(switch) || (terrain.means.lantern && is_in_line()) || self.can_blast(switch)
            }
        }
    }

    /// Whether a pod can be set down or sent to a cell beside a thing.
    fn can_blast(&self, thing: &Thing) -> bool {
        if self.count(Loot::Pods) == 0 || self.search.places_in(ROOMS.bounds(thing.room())).next().is_none() {
            return false;
        }
        let terrain = self.terrain();
        let is_near = |cell: IVec2| (cell - thing.cell).abs().max_element() <= 1;
        let can_send = |from: IVec2| DIRECTIONS.iter().any(|way| is_near(terrain.pod_cell(from, *way, true)));
        cells(thing.cell - 1, thing.cell + 1).any(|cell| self.search.reached(cell))
            || room_cells(thing.room()).any(|cell| self.search.reached(cell) && can_send(cell))
    }

    fn note_change(&mut self, thing: &Thing) {
        self.changed.push(ROOMS.bounds(thing.room()).grown(CELL));
    }

    fn turn_on(&mut self, channel: String) {
        for thing in self.level.things.iter().filter(|thing| thing.is_controlled_by(&channel)) {
            self.note_change(thing);
        }
        self.channels.insert(channel);
    }

    fn turn_on_channels(&mut self) {
        let mut channels = BTreeMap::new();
        for thing in &self.level.things {
            if let Role::Switch(trigger, channel) = &thing.role
                && !self.channels.contains(channel)
            {
                let all_on = channels.entry(channel).or_insert(true);
                *all_on = *all_on && self.can_turn_on(thing, *trigger);
            }
        }
        for (channel, _) in channels.into_iter().filter(|(_, all_on)| *all_on) {
            self.turn_on(channel.clone());
        }
    }

    fn clear_obstacles(&mut self) {
        for thing in &self.level.things {
            let can_clear = match thing.role {
                Role::Rubble => !self.opened.contains(&thing.id) && self.can_blast(thing),
                Role::Ice => !self.opened.contains(&thing.id) && self.can_work_in(thing.room()),
                _ => false,
            };
            if can_clear {
                self.opened.insert(thing.id);
                self.note_change(thing);
            }
        }
    }

    fn take_loot(&mut self) {
        for thing in &self.level.things {
            let Some(loot) = thing.loot() else { continue };
            let can_pay =
                !matches!(thing.role, Role::Folk(_, wish, _) if wish != Loot::Nothing && self.count(wish) == 0);
            if self.taken.contains(&thing.id) || !can_pay || !self.can_touch(thing) {
                continue;
            }
            let loot = self.moved.get(&thing.id).copied().unwrap_or(loot);
            self.taken.insert(thing.id);
            *self.found.entry(loot).or_default() += 1;
            if loot == Loot::Shard {
                self.turn_on(shard_channel(self.count(loot)));
            } else if Loot::TOOLS.contains(&loot) {
                let rooms = self.level.rooms_with_special_moves.iter();
                self.changed.extend(rooms.map(|room| ROOMS.bounds((*room).into())));
            }
        }
    }

    /// Goes wherever it can, and does what it finds there that costs no key. Returns whether it did anything.
    ///
    /// # Errors
    /// If the level is too large to check, the error names the limit.
    pub fn advance(&mut self) -> Result<bool, &'static str> {
        let mut search = std::mem::take(&mut self.search);
        let places_before = search.place_count();
        let seeds: BTreeSet<_> = self.changed.drain(..).flat_map(|area| search.places_in(area)).collect();
        self.steps += seeds.len() + self.level.things.len();
        self.terrain().resume(&mut search, seeds.into_iter().collect(), self.level.bounds, |_| false);
        self.steps += search.place_count() - places_before;
        self.search = search;
        if self.search.place_count() >= MAX_CELLS {
            return Err("the player can reach more than the limit of 60,000 cells");
        }
        if self.steps >= MAX_STEPS {
            return Err(TOO_MANY_STEPS);
        }
        let done_count = |this: &Self| this.opened.len() + this.taken.len() + this.channels.len();
        let done_before = done_count(self);
        self.turn_on_channels();
        self.clear_obstacles();
        self.take_loot();
        Ok(done_count(self) > done_before)
    }

    /// Does everything that costs no key.
    ///
    /// # Errors
    /// As [`advance`](Self::advance).
    pub fn explore(&mut self) -> Result<(), &'static str> {
        while self.advance()? {}
        Ok(())
    }

    /// Opens the doors that the player can reach: all of them if there are enough keys, and otherwise the first that
    /// there is a key for. Returns whether it opened any.
    pub fn open_doors(&mut self) -> bool {
        let mut all_open = self.clone();
        for door in &self.level.things {
            if matches!(door.role, Role::Door(_)) && !all_open.opened.contains(&door.id) && self.can_touch(door) {
                all_open.unlock(door);
            }
        }
        let needed = all_open.keys_spent;
        if needed != self.keys_spent
            && needed.small <= self.count(Loot::Key)
            && needed.boss <= self.count(Loot::BossKey)
        {
            *self = all_open;
            return true;
        }
        let Some(door) = self.choices().next() else { return false };
        self.unlock(door);
        true
    }

    /// Spends a key on a thing, if it is a door.
    fn unlock(&mut self, door: &Thing) {
        if let Role::Door(key) = door.role {
            *self.keys_spent.count_mut(key) += 1;
            for part in self.level.doorway(door) {
                self.opened.insert(part.id);
                self.note_change(part);
            }
        }
    }

    /// The doors that the player can reach and has a key for.
    fn choices(&self) -> impl Iterator<Item = &'a Thing> {
        self.level.things.iter().filter(|door| {
            let Role::Door(key) = door.role else { return false };
            self.keys_spent.count(key) < self.count(key) && !self.opened.contains(&door.id) && self.can_touch(door)
        })
    }

    /// Tries every order of spending keys. Returns the last door of an order that leaves the goal out of reach, or the
    /// goal itself if no door opens the way to it.
    ///
    /// # Errors
    /// As [`advance`](Self::advance).
    pub fn find_trap(self) -> Result<Option<&'a Thing>, &'static str> {
        let goals: Vec<_> = self.level.things.iter().filter(|thing| thing.role == Role::Goal).collect();
        let Some(&first_goal) = goals.first() else { return Ok(None) };
        let mut steps = 0;
        let mut tried = BTreeSet::new();
        let mut open = vec![(self, first_goal)];
        while let Some((mut state, last_door)) = open.pop() {
            state.steps = steps;
            state.explore()?;
            steps = state.steps;
            if goals.iter().any(|goal| state.can_touch(goal)) {
                continue;
            }
            if state.choices().next().is_none() {
                return Ok(Some(last_door));
            }
            for door in state.choices() {
                let mut opened = state.opened.clone();
                opened.extend(state.level.doorway(door).iter().map(|part| part.id));
                steps += opened.len();
                if tried.insert(opened) {
                    steps += state.search.place_count();
                    let mut next = state.clone();
                    next.unlock(door);
                    open.push((next, door));
                }
                if steps >= MAX_STEPS {
                    return Err(TOO_MANY_STEPS);
                }
            }
        }
        Ok(None)
    }
}
