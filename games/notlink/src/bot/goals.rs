//! What the bot has still to do, and the cells from which it can do each thing.

use super::Situation;
use super::beams::BeamSolver;
use super::pushing::{Push, PushSolver};
use super::task::{Goals, Task, add_beside};
use crate::CELL;
use crate::catalog::Look;
use crate::level::{CELLS, Loot, ROOMS, Role, Thing, Trigger, room_cells};
use quintet_core::IVec2;
use quintet_core::tile_grid::DIRECTIONS;
use std::collections::BTreeSet;

/// How long the bot waits on one plate for enemies to cross the others, before it tries the next plate.
const LURE_TICKS: u32 = 900;

impl Situation<'_> {
    pub fn is_trapped(&self) -> bool {
        self.level
            .things_in(self.game.visit.room)
            .any(|thing| matches!(thing.role, Role::Trap(_)) && self.game.is_present(thing))
    }

    /// The unsolved plates that have no block on them.
    pub fn empty_plates(&self) -> Vec<IVec2> {
        let plates = self.unsolved_switches(Trigger::Plate).map(|plate| plate.cell);
        plates.filter(|cell| self.game.blocks.iter().all(|block| block.cell != *cell)).collect()
    }

    /// Adds the cells beside a shop, a camp or a character, except those where another could be nearer.
    fn add_beside_usable(&self, goals: &mut Goals, thing: &Thing, task: Task) {
        for cell in DIRECTIONS.map(|direction| thing.cell + direction) {
            let mut neighbours = DIRECTIONS.iter().flat_map(|direction| self.level.things_at(cell + direction));
            if !neighbours.any(|other| other.is_usable() && other.cell != thing.cell) {
                goals.insert(cell.to_array(), task);
            }
        }
    }

    fn add_thing_goals(&self, goals: &mut Goals, thing: &Thing) {
        let quest = &self.game.quest;
        if !self.game.is_present(thing) || quest.done.contains(&thing.id) || thing.loot() == Some(Loot::Heart) {
            return;
        }
        match thing.role {
            Role::Item(_) | Role::Goal => {
                goals.insert(thing.cell.to_array(), Task::Stand);
            }
            Role::Chest(..) => add_beside(goals, thing.cell, Task::Walk),
            Role::Door(key) if quest.keys.count(key) > 0 => add_beside(goals, thing.cell, Task::Walk),
            Role::Thicket(Loot::Nothing | Loot::Coin) => {}
            Role::Thicket(_) => add_beside(goals, thing.cell, Task::Slash),
            Role::Shop(_, price) if price <= quest.coins => self.add_beside_usable(goals, thing, Task::Interact),
            Role::Folk(..) if self.game.offer(thing).is_some() => self.add_beside_usable(goals, thing, Task::Interact),
            _ => {}
        }
    }

    fn add_heart_goals(&self, goals: &mut Goals) {
        let Self { game, level, .. } = *self;
        for (id, tile) in level.tiles_near(ROOMS.bounds(game.visit.room)) {
            if level.kind(tile.kind).look == Look::Heart && !game.taken.contains(&id) {
                goals.insert(CELLS.at(tile.bounds.center()).to_array(), Task::Stand);
            }
        }
        for heart in game.hearts(level) {
            goals.insert(heart.cell.to_array(), Task::Stand);
        }
    }

    fn add_crystal_goals(&self, goals: &mut Goals, crystal: &Thing) {
        let Self { game, level, .. } = *self;
        if game.quest.lantern {
            let terrain = game.terrain(level);
            for from in self.cells_in_line(crystal.cell) {
                let direction = (crystal.cell - from).signum();
                if terrain.lantern_target(from, direction) == Some(crystal) {
                    goals.insert(from.to_array(), Task::Shine(direction));
                }
            }
        }
        add_beside(goals, crystal.cell, Task::Slash);
        if level.needs(crystal.room()).any(|tool| tool == Loot::Pods) {
            self.add_blast_goals(goals, &[crystal.cell]);
        }
    }

    /// Picks a plate to stand on. The bot takes the plates that it can reach in turn.
    fn add_plate_goal(&self, goals: &mut Goals, mut plates: Vec<IVec2>, ticks: u32) {
        let search = self.reach();
        plates.retain(|cell| search.reached(*cell));
        if let Some(plate) = plates.iter().cycle().nth((ticks / LURE_TICKS) as usize) {
            goals.entry(plate.to_array()).or_insert(Task::Stand);
        }
    }

    /// The goals in the player's room. `ticks` is how long the bot has been there without progress.
    pub fn room_goals(&self, solver: &mut PushSolver, beams: &mut BeamSolver, ticks: u32) -> Goals {
        let Self { game, level, .. } = *self;
        let mut goals = Goals::new();
        if game.player.health * 2 <= game.max_health(level) {
            self.add_heart_goals(&mut goals);
        }
        self.add_fight_goals(&mut goals);
        for thing in level.things_in(game.visit.room) {
            self.add_thing_goals(&mut goals, thing);
            if thing.role == Role::Camp && game.quest.camp != Some(thing.id) {
                self.add_beside_usable(&mut goals, thing, Task::Stand);
            }
        }
        if !game.is_equipped_for(level, game.visit.room) {
            return goals;
        }
        self.add_pod_goals(&mut goals);
        if let Some(mole) = level.things_in(game.visit.room).find(|hole| Some(hole.id) == game.visit.moles.up) {
            add_beside(&mut goals, mole.cell, Task::Slash);
        }
        let crystals = self.unsolved_switches(Trigger::Crystal).chain(self.unsolved_switches(Trigger::Timer));
        let unlit: Vec<_> = crystals.filter(|crystal| game.lit_ticks(crystal) == 0).collect();
        for crystal in &unlit {
            self.add_crystal_goals(&mut goals, crystal);
        }
        let plates = self.empty_plates();
        if let Some(Push { from, direction, is_pull }) = solver.next_push(self) {
            goals.insert(
                from.to_array(),
                if is_pull { Task::Use(Loot::Hook, direction) } else { Task::Walk(direction) },
            );
            return goals;
        }
        let is_light_set = !beams.add_goals(self, &mut goals);
        if is_light_set && unlit.is_empty() && !plates.is_empty() && (plates.len() == 1 || !self.enemies.is_empty()) {
            self.add_plate_goal(&mut goals, plates, ticks);
        }
        goals
    }

    /// The goals in the whole level: things to fetch, and rooms that are unsolved or not yet visited.
    pub fn level_goals(&self, dead_ends: &BTreeSet<[i32; 2]>) -> Goals {
        let Self { game, level, .. } = *self;
        let mut rooms: BTreeSet<_> =
            level.rooms.keys().filter(|room| !game.quest.visited.contains(*room)).copied().collect();
        for thing in &level.things {
            let is_undone = match &thing.role {
                Role::Switch(_, channel) => !game.quest.channels.contains(channel),
                Role::Rubble => game.is_present(thing) && game.quest.owns(Loot::Pods),
                Role::Ice => game.is_present(thing),
                _ => false,
            };
            if is_undone && game.is_equipped_for(level, thing.room()) {
                rooms.insert(thing.room().to_array());
            }
        }
        let mut goals = Goals::new();
        for room in rooms.into_iter().map(IVec2::from) {
            let inside = ROOMS.bounds(room).grown(-CELL);
            for cell in room_cells(room) {
                if inside.contains(CELLS.center(cell)) && !dead_ends.contains(&cell.to_array()) {
                    goals.insert(cell.to_array(), Task::Stand);
                }
            }
        }
        for thing in &level.things {
            self.add_thing_goals(&mut goals, thing);
        }
        goals
    }
}
