//! Warnings about records that are valid, but probably not what the author meant.

use super::reach::{MovedLoot, Reachability};
use super::*;
use quintet_content::{Problems, Source};
use std::collections::BTreeSet;

/// The most patrol legs that are checked. This limits the time taken.
const MAX_LEGS: usize = 5000;

impl Level {
    /// Adds a warning for each such record.
    pub fn lint(&self, source: &Source, problems: &mut Problems) {
        let mut warn = |line: u32, message: &str| problems.warning(source, line, message);
        let body = Rect::around(self.player.start, self.player.size).grown(-0.5);
        if self.tiles_near(body).any(|(_, tile)| tile.blocks.movement && tile.bounds.overlaps(body)) {
            warn(self.player.line, "the player starts inside a wall");
        }
        if self.teleporters.len() == 1
            && let Some(tile) = self.tiles.iter().find(|tile| self.kind(tile.kind).look == Look::Teleporter)
        {
            warn(tile.line, "this is the only teleporter, so it leads nowhere");
        }
        self.lint_patrols(&mut warn);
        self.lint_things(&mut warn);
        self.lint_reach(&mut warn);
    }

    fn lint_things(&self, warn: &mut impl FnMut(u32, &str)) {
        let mut channels = BTreeSet::new();
        for thing in &self.things {
            if let Role::Switch(_, name) = &thing.role {
                channels.insert(name.clone());
            }
        }
        let shards = self.things.iter().filter(|thing| thing.loot() == Some(Loot::Shard));
        channels.extend((1..).zip(shards).map(|(count, _)| shard_channel(count)));
        for thing in &self.things {
            match &thing.role {
                Role::Gate(name) | Role::Trap(name) | Role::Chest(_, name) | Role::Sunbeam(_, name)
                    if !name.is_empty() && !channels.contains(name) =>
                {
                    warn(thing.line, &format!("no switch has the channel {name}"));
                }
                Role::Warp(_, to) if self.tile_blocking_at(*to).movement => {
                    warn(thing.line, "this warp leads into a wall")
                }
                _ => {}
            }
        }
    }

    /// Whether a box of some size would hit a wall on a straight walk.
    fn hits_wall(&self, from: Vec2, to: Vec2, size: Vec2) -> bool {
        let half_size = size / 2.0 - 1.0;
        let is_wall = |id: u32| {
            let tile = &self.tiles[id as usize];
            tile.blocks.movement && tile.bounds.grown_by(half_size).hit_by(from, to).is_some()
        };
        let offsets = [Vec2::ZERO, half_size, -half_size, half_size.perp(), -half_size.perp()];
        offsets.into_iter().any(|offset| self.grid.any_along(from + offset, to + offset, is_wall))
    }

    fn lint_patrols(&self, warn: &mut impl FnMut(u32, &str)) {
        let mut legs_checked = 0;
        for npc in &self.npcs {
            let Ai::Patrol(points) = &npc.ai else { continue };
            let ignores_walls = npc.behaviour().is_some_and(|it| it.flies || it.attacks == Attack::Gaze);
            if npc.speed == 0.0 || ignores_walls {
                continue;
            }
            let route = || [&npc.home].into_iter().chain(points).chain(points.first());
            let mut legs = route().zip(route().skip(1)).take(MAX_LEGS.saturating_sub(legs_checked));
            let size = self.kind(npc.kind).size;
            if let Some((_, to)) = legs.find(|(from, to)| self.hits_wall(**from, **to, size)) {
                let cell = CELLS.at(*to - ROOMS.bounds(ROOMS.at(npc.home)).min);
                warn(npc.line, &format!("this patrol runs into a wall on its way to cell {} {}", cell.x, cell.y));
            }
            legs_checked += points.len();
            if legs_checked > MAX_LEGS {
                warn(npc.line, "patrols are checked up to the limit of 5,000 legs, and from here on they are not");
                return;
            }
        }
    }

    fn lint_reach(&self, warn: &mut impl FnMut(u32, &str)) {
        let is_essential = |thing: &&Thing| {
            matches!(thing.role, Role::Door(_) | Role::Goal)
                || thing.loot().is_some_and(|loot| loot.is_essential() || loot == Loot::Shard)
        };
        let Some(first) = self.things.iter().find(is_essential) else { return };
        let unmoved = MovedLoot::new();
        let not_checked = |limit| format!("keys, doors and goals were not checked: {limit}");
        let mut reachability = Reachability::new(self, &unmoved);
        loop {
            match reachability.explore() {
                Ok(()) if reachability.open_doors() => {}
                Ok(()) => break,
                Err(limit) => return warn(first.line, &not_checked(limit)),
            }
        }
        if self.things.iter().any(|thing| thing.role == Role::Goal && reachability.can_touch(thing)) {
            match Reachability::new(self, &unmoved).find_trap() {
                Ok(Some(door)) => warn(door.line, "a key that is spent on this door can leave the goal out of reach"),
                Ok(None) => {}
                Err(limit) => warn(first.line, &not_checked(limit)),
            }
        }
        for thing in self.things.iter().filter(is_essential) {
            let is_reached = reachability.can_touch(thing);
            let warning = match thing.role {
                Role::Door(_) if is_reached && !reachability.opened.contains(&thing.id) => {
                    "no key for this door can be reached"
                }
                _ if is_reached => continue,
                Role::Door(_) => "this door cannot be reached",
                Role::Goal => "the goal cannot be reached",
                _ if thing.loot() == Some(Loot::Lantern) => "this lantern cannot be reached",
                _ if matches!(thing.loot(), Some(Loot::Key | Loot::BossKey)) => "this key cannot be reached",
                _ => "this tool or shard cannot be reached",
            };
            warn(thing.line, warning);
        }
    }
}
