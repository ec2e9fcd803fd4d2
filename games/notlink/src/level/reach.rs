//! Works out which keys, doors and goals a player can reach, so that `check` can warn of the others.

use super::search::{MAX_CELLS, Search, Terrain};
use super::{Blocks, CELLS, Keys, Level, Loot, ROOMS, Role, Thing, ThingId, Trigger, room_cells};
use quintet_core::IVec2;
use quintet_core::tile_grid::DIRECTIONS;
use std::collections::{BTreeMap, BTreeSet};

/// The most cells and things that a [`Reachability`] looks at over all of its searches. This limits the time taken.
const MAX_STEPS: usize = 4_000_000;

/// How far a player can get in a level, if they win every fight and can push every block to where it is needed.
#[derive(Clone, Default)]
pub struct Reachability {
    /// The doors that are open.
    pub opened: BTreeSet<ThingId>,
    channels: BTreeSet<String>,
    lantern: bool,
    keys_spent: Keys,
    /// How many cells and things have been looked at.
    steps: usize,
}

impl Reachability {
    fn blocking_at(&self, level: &Level, cell: IVec2) -> Blocks {
        let mut blocks = Blocks::default();
        for thing in level.things_at(cell) {
            match &thing.role {
                Role::Door(_) if !self.opened.contains(&thing.id) => blocks = Blocks { movement: true, sight: true },
                Role::Gate(channel) if !self.channels.contains(channel) => blocks.movement = true,
                Role::Chest(..) | Role::Shop(..) | Role::Sign(..) | Role::Camp => blocks.movement = true,
                Role::Switch(Trigger::Crystal | Trigger::Timer, _) => blocks.movement = true,
                _ => {}
            }
        }
        blocks
    }

    /// Whether a player can touch a thing from the cells that a search reached.
    pub fn can_touch(&self, search: &Search, thing: &Thing) -> bool {
        let is_hidden =
            matches!(&thing.role, Role::Chest(_, channel) if !channel.is_empty() && !self.channels.contains(channel));
        if is_hidden {
            return false;
        }
        let is_solid = !matches!(thing.role, Role::Item(_) | Role::Goal);
        search.reached(thing.cell)
            || (is_solid && DIRECTIONS.iter().any(|direction| search.reached(thing.cell + direction)))
    }

    fn count_loot(&self, level: &Level, search: &Search, loot: Loot) -> u32 {
        level.things.iter().filter(|thing| thing.loot() == Some(loot) && self.can_touch(search, thing)).count() as u32
    }

    fn can_turn_on(&self, terrain: &Terrain, search: &Search, switch: &Thing, trigger: Trigger) -> bool {
        let level = terrain.level;
        let can_enter_room = || room_cells(switch.room()).any(|cell| search.reached(cell));
        let has_weights = || {
            level.things_in(switch.room()).any(|thing| thing.role == Role::Block)
                || level.npcs.iter().any(|npc| ROOMS.at(npc.home) == switch.room())
        };
        let is_in_line =
            || DIRECTIONS.iter().any(|direction| terrain.ray(switch.cell, *direction).any(|cell| search.reached(cell)));
        match trigger {
            Trigger::Plate => search.reached(switch.cell) || (can_enter_room() && has_weights()),
            Trigger::Clear | Trigger::Unseen => can_enter_room(),
            Trigger::Crystal | Trigger::Timer => self.can_touch(search, switch) || (self.lantern && is_in_line()),
        }
    }

    /// The channels for which the player can turn on every switch.
    fn solvable_channels(&self, terrain: &Terrain, search: &Search) -> BTreeSet<String> {
        let mut channels = BTreeMap::new();
        for thing in &terrain.level.things {
            if let Role::Switch(trigger, channel) = &thing.role {
                let all_on = channels.entry(channel).or_insert(true);
                *all_on &= self.can_turn_on(terrain, search, thing, *trigger);
            }
        }
        channels.into_iter().filter(|(_, all_on)| *all_on).map(|(name, _)| name.clone()).collect()
    }

    /// Does everything that costs no key. Returns where the player can then stand.
    ///
    /// # Errors
    /// If the level is too large to check, the error names the limit.
    pub fn explore(&mut self, level: &Level) -> Result<Search, &'static str> {
        while self.steps < MAX_STEPS {
            let terrain = Terrain { level, blocking_at: &|cell| self.blocking_at(level, cell), lantern: self.lantern };
            let search = terrain.search(CELLS.at(level.player.start), level.bounds, |_| false);
            let channels = self.solvable_channels(&terrain, &search);
            let lantern = self.count_loot(level, &search, Loot::Lantern) > 0;
            self.steps += search.cell_count() + level.things.len();
            if search.cell_count() >= MAX_CELLS {
                return Err("the player can reach more than the limit of 60,000 cells");
            }
            if lantern == self.lantern && channels == self.channels {
                return Ok(search);
            }
            self.lantern = lantern;
            self.channels = channels;
        }
        Err("following them one after another takes more than the limit of 4,000,000 steps")
    }

    /// Opens the doors that the player can reach: all of them if there are enough keys, and otherwise the first that
    /// there is a key for. Returns whether it opened any.
    pub fn open_doors(&mut self, level: &Level, search: &Search) -> bool {
        let mut all_open = self.clone();
        for door in &level.things {
            if !all_open.opened.contains(&door.id) && self.can_touch(search, door) {
                all_open.unlock(level, door);
            }
        }
        let found = self.keys_found(level, search);
        let needed = all_open.keys_spent;
        let can_open_all = needed != self.keys_spent && needed.small <= found.small && needed.boss <= found.boss;
        let next = if can_open_all { Some(all_open) } else { self.choices(level, search).next() };
        let Some(next) = next else { return false };
        *self = next;
        true
    }

    fn keys_found(&self, level: &Level, search: &Search) -> Keys {
        Keys { small: self.count_loot(level, search, Loot::Key), boss: self.count_loot(level, search, Loot::BossKey) }
    }

    /// Spends a key on a thing, if it is a door.
    fn unlock(&mut self, level: &Level, door: &Thing) {
        if let Role::Door(key) = door.role {
            *self.keys_spent.count_mut(key) += 1;
            self.opened.extend(level.doorway(door).into_iter().map(|part| part.id));
        }
    }

    /// One next state for each door that the player can reach and has a key for.
    pub fn choices<'a>(&'a self, level: &'a Level, search: &'a Search) -> impl Iterator<Item = Self> {
        let found = self.keys_found(level, search);
        let can_open = move |door: &&Thing| {
            let Role::Door(key) = door.role else { return false };
            let has_key = self.keys_spent.count(key) < found.count(key);
            has_key && !self.opened.contains(&door.id) && self.can_touch(search, door)
        };
        level.things.iter().filter(can_open).map(|door| {
            let mut next = self.clone();
            next.unlock(level, door);
            next
        })
    }
}
