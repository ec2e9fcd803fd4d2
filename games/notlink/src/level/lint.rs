//! What is well formed in a level, and yet unlikely to be what its author meant.

use super::reach::Prospect;
use super::*;
use quintet_content::{Problems, Source};

/// The most patrol legs that are looked into, which bounds the time taken.
const MOST_LEGS: usize = 5000;

impl Level {
    /// Adds a warning for each such thing.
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
        let channels: std::collections::BTreeSet<_> = self
            .things
            .iter()
            .filter_map(|it| if let Role::Switch(_, name) = &it.role { Some(name) } else { None })
            .collect();
        for thing in &self.things {
            match &thing.role {
                Role::Gate(name) | Role::Trap(name) | Role::Chest(_, name)
                    if !name.is_empty() && !channels.contains(name) =>
                {
                    warn(thing.line, &format!("no switch has the channel {name}"));
                }
                Role::Warp(_, to) if self.blocks_at(*to).movement => warn(thing.line, "this warp leads into a wall"),
                _ => {}
            }
        }
        self.lint_reach(&mut warn);
    }

    fn lint_patrols(&self, warn: &mut impl FnMut(u32, &str)) {
        let mut legs = 0;
        for npc in
            self.npcs.iter().filter(|npc| npc.speed > 0.0 && !matches!(npc.breed, Some(Breed::Wisp | Breed::Watcher)))
        {
            let Ai::Patrol(points) = &npc.ai else { continue };
            let stops = || [&npc.home].into_iter().chain(points).chain(points.first());
            let reach = self.kind(npc.kind).size / 2.0 - 1.0;
            let is_walled = |(from, to): &(&Vec2, &Vec2)| {
                let is_wall = |id: u32| {
                    self.tiles[id as usize].blocks.movement
                        && self.tiles[id as usize].bounds.grown_by(reach).hit_by(**from, **to).is_some()
                };
                [Vec2::ZERO, reach, -reach, reach.perp(), -reach.perp()]
                    .iter()
                    .any(|side| self.grid.any_along(*from + side, *to + side, is_wall))
            };
            if let Some((_, to)) = stops().zip(stops().skip(1)).take(MOST_LEGS.saturating_sub(legs)).find(is_walled) {
                let cell = CELLS.at(*to - ROOMS.bounds(ROOMS.at(npc.home)).min);
                warn(npc.line, &format!("this patrol runs into a wall on its way to cell {} {}", cell.x, cell.y));
            }
            legs += points.len();
            if legs > MOST_LEGS {
                return warn(
                    npc.line,
                    "patrols are checked up to the limit of 5,000 legs, and from here on they are not",
                );
            }
        }
    }

    fn lint_reach(&self, warn: &mut impl FnMut(u32, &str)) {
        let matters = |thing: &&Thing| {
            matches!(thing.role, Role::Door(_) | Role::Goal)
                || matches!(thing.loot(), Some(Loot::Key | Loot::BossKey | Loot::Lantern))
        };
        let Some(first) = self.things.iter().find(matters) else { return };
        let mut prospect = Prospect::default();
        let trail = loop {
            match prospect.explore(self) {
                Ok(trail) if prospect.open_doors(self, &trail) => {}
                Ok(trail) => break trail,
                Err(limit) => return warn(first.line, &format!("keys, doors and goals were not checked: {limit}")),
            }
        };
        for thing in self.things.iter().filter(matters) {
            match (&thing.role, prospect.touches(&trail, thing)) {
                (Role::Door(_), true) if !prospect.opened.contains(&thing.mark()) => {
                    warn(thing.line, "no key for this door can be reached")
                }
                (_, true) => {}
                (Role::Door(_), false) => warn(thing.line, "this door cannot be reached"),
                (Role::Goal, false) => warn(thing.line, "the goal cannot be reached"),
                _ if thing.loot() == Some(Loot::Lantern) => warn(thing.line, "this lantern cannot be reached"),
                _ => warn(thing.line, "this key cannot be reached"),
            }
        }
    }
}
