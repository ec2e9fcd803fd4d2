//! Fits a run to a level that has been edited under it.

use super::{NotLink, Npc};
use crate::Content;
use crate::level::{Level, NpcPlan, Role};
use quintet_core::{Rect, Start};
use std::collections::{BTreeMap, BTreeSet};

impl NotLink {
    /// What is unchanged stays as it was, dead or taken. The player stays too, unless they are now inside a wall.
    pub(crate) fn refit(&mut self, old: &Content, new: &Content) {
        let Some(level) = new.levels.get(&self.level) else { return *self = Self::new(new, &Start::default()) };
        let was = self.level(old);
        let tile = |level: &Level, id: u32| {
            (
                level.kind(level.tiles[id as usize].kind).name.clone(),
                level.tiles[id as usize].bounds.center().as_ivec2().to_array(),
            )
        };
        let taken: BTreeSet<_> = self.taken.iter().map(|id| tile(was, *id)).collect();
        self.taken =
            (0..level.tiles.len() as u32).filter(|id| !taken.is_empty() && taken.contains(&tile(level, *id))).collect();

        let record = |level: &Level, plan: &NpcPlan| {
            format!("{} {:?}", level.kind(plan.kind).name, (plan.home, plan.health, &plan.ai, plan.breed))
        };
        let mut before: BTreeMap<String, Vec<Option<Npc>>> = BTreeMap::new();
        for (id, plan) in (0..was.npcs.len() as u32).zip(&was.npcs).rev() {
            let living = self.npcs.binary_search_by_key(&id, |npc| npc.id).ok().map(|index| self.npcs[index].clone());
            before.entry(record(was, plan)).or_default().push(living);
        }
        let carried = |(id, plan)| match before.get_mut(&record(level, plan)).and_then(Vec::pop) {
            Some(living) => living.map(|npc| Npc { id, ..npc }),
            None => Some(Npc::new(id, plan)),
        };
        self.npcs = (0..).zip(&level.npcs).filter_map(carried).collect();

        let body = Rect::around(self.player.place.now, level.player.size).grown(-1.0);
        if level
            .tiles_near(body)
            .any(|(id, tile)| tile.blocks.movement && tile.bounds.overlaps(body) && !self.taken.contains(&id))
        {
            self.wake(level);
        }
        let blocks = |level: &Level| {
            level.things.iter().filter(|thing| thing.role == Role::Block).map(|thing| thing.cell).collect::<Vec<_>>()
        };
        if blocks(was) != blocks(level) {
            self.blocks.clear();
            self.enter_room(level);
        }
        let was_full = self.player.health >= self.full_health(was);
        self.player.health =
            if was_full { self.full_health(level) } else { self.player.health.min(self.full_health(level)) };
        self.shots.clear();
    }
}
