//! Where the bot sets pods down, and how it keeps out of their blasts.

use super::Situation;
use super::task::{Goals, Task};
use crate::Pod;
use crate::level::{CELLS, Loot, Role, Trigger, room_cells};
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{IVec2, Rect};

impl Situation<'_> {
    /// The pod that the bot has set down.
    pub fn own_pod(&self) -> Option<&Pod> {
        self.game.pods.iter().find(|pod| pod.from.is_none() && pod.seat == Some(self.game.seat()))
    }

    /// The areas that pods are about to burst over.
    pub fn blasts(&self) -> Vec<Rect> {
        self.pods.iter().chain(self.own_pod()).map(Pod::blast).collect()
    }

    /// Adds the cells from which one pod can be made to burst over all of some targets.
    pub fn add_blast_goals(&self, goals: &mut Goals, targets: &[IVec2]) {
        if targets.is_empty() || !self.game.quest.owns(Loot::Pods) {
            return;
        }
        let terrain = self.game.terrain(self.level);
        let covers = |cell: IVec2| targets.iter().all(|target| (target - cell).abs().max_element() <= 1);
        for from in room_cells(self.game.visit.room) {
            for direction in DIRECTIONS {
                if covers(terrain.pod_cell(from, direction, false)) {
                    goals.entry(from.to_array()).or_insert(Task::Use(Loot::Pods, direction));
                } else if covers(terrain.pod_cell(from, direction, true)) {
                    goals.entry(from.to_array()).or_insert(Task::Bowl(direction));
                }
            }
        }
    }

    /// Adds the goals for the room's rubble and gongs.
    pub fn add_pod_goals(&self, goals: &mut Goals) {
        let Self { game, level, .. } = *self;
        for rubble in
            level.things_in(game.visit.room).filter(|thing| thing.role == Role::Rubble && game.is_present(thing))
        {
            self.add_blast_goals(goals, &[rubble.cell]);
        }
        let gongs: Vec<_> = self.unsolved_switches(Trigger::Gong).collect();
        for gong in &gongs {
            let together = gongs.iter().filter(|other| other.role == gong.role);
            self.add_blast_goals(goals, &Vec::from_iter(together.map(|other| other.cell)));
        }
    }

    /// The cells to wait in, if the bot's own pod has yet to burst or it stands in a blast.
    pub fn shelter(&self) -> Option<Goals> {
        let blasts = self.blasts();
        let is_safe = |cell: &IVec2| !blasts.iter().any(|blast| blast.contains(CELLS.center(*cell)));
        if self.own_pod().is_none() && is_safe(&CELLS.at(self.here)) {
            return None;
        }
        Some(room_cells(self.game.visit.room).filter(is_safe).map(|cell| (cell.to_array(), Task::Stand)).collect())
    }
}
