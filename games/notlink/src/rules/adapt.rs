//! Adapts a run to a level that was edited during play.

use super::{NotLink, Npc};
use crate::Content;
use crate::level::{Level, NpcSpec, Role};
use quintet_core::{IVec2, Rect, Start};
use std::collections::{BTreeMap, BTreeSet};

/// Ids change when a level is edited, so a tile is recognised by its name and position.
fn tile_key(level: &Level, id: u32) -> (&str, [i32; 2]) {
    let tile = &level.tiles[id as usize];
    (level.kind(tile.kind).name.as_str(), tile.bounds.center().as_ivec2().to_array())
}

/// An NPC is recognised by the fields of its record.
fn npc_key(level: &Level, spec: &NpcSpec) -> String {
    format!("{} {:?}", level.kind(spec.kind).name, (spec.home, spec.health, &spec.ai, spec.behaviour()))
}

fn block_cells(level: &Level) -> Vec<IVec2> {
    level.things.iter().filter(|thing| thing.role == Role::Block).map(|thing| thing.cell).collect()
}

impl NotLink {
    /// Unchanged tiles and NPCs keep their state. The player stays too, unless they are now inside a wall.
    pub(crate) fn adapt_to(&mut self, old: &Content, new: &Content) {
        let Some(level) = new.levels.get(&self.level) else {
            *self = Self::new(new, &Start::default());
            return;
        };
        let old_level = self.level(old);
        self.adapt_taken_tiles(old_level, level);
        self.adapt_npcs(old_level, level);
        if self.is_player_in_wall(level) {
            self.respawn(level);
        }
        if block_cells(old_level) != block_cells(level) {
            self.blocks.clear();
            self.enter_room(level);
        }
        let was_unhurt = self.player.health >= self.max_health(old_level);
        let max_health = self.max_health(level);
        self.player.health = if was_unhurt { max_health } else { self.player.health.min(max_health) };
        self.shots.clear();
        self.pods.clear();
    }

    fn adapt_taken_tiles(&mut self, old: &Level, new: &Level) {
        let taken: BTreeSet<_> = self.taken.iter().map(|id| tile_key(old, *id)).collect();
        self.taken = (0..new.tiles.len() as u32).filter(|id| taken.contains(&tile_key(new, *id))).collect();
    }

    fn adapt_npcs(&mut self, old: &Level, new: &Level) {
        // Several records can have the same key. Each list is reversed, so that `pop` takes them in file order.
        let mut old_npcs: BTreeMap<String, Vec<Option<Npc>>> = BTreeMap::new();
        for (id, spec) in old.npcs.iter().enumerate().rev() {
            let living = self.npc_index(id as u32).ok().map(|index| self.npcs[index].clone());
            old_npcs.entry(npc_key(old, spec)).or_default().push(living);
        }
        self.npcs.clear();
        for (id, spec) in (0..).zip(&new.npcs) {
            let npc = match old_npcs.get_mut(&npc_key(new, spec)).and_then(Vec::pop) {
                Some(living) => living.map(|npc| Npc { id, ..npc }),
                None => Some(Npc::new(id, spec)),
            };
            self.npcs.extend(npc);
        }
    }

    fn is_player_in_wall(&self, level: &Level) -> bool {
        let body = Rect::around(self.player.place.now, level.player.size).grown(-1.0);
        let mut tiles = level.tiles_near(body);
        tiles.any(|(id, tile)| tile.blocks.movement && tile.bounds.overlaps(body) && !self.taken.contains(&id))
    }
}
