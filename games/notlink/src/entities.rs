//! A run as a list of tagged entities with components, for the debug view and the Entity Manager.

use crate::level::{Ai, Blocks};
use crate::{Content, NotLink};
use quintet_core::Rect;

/// One entity. Tiles and NPCs go by their place in the level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Entity {
    Player,
    Sword,
    Npc(u32),
    Tile(u32),
}

/// What is known of a living entity.
#[derive(Clone, Debug)]
pub struct Description<'a> {
    /// The name of its animation.
    pub animation: &'a str,
    /// Its box.
    pub bounds: Rect,
    /// What its box stops.
    pub blocks: Blocks,
    /// Its components beyond those above, each with its value in words.
    pub components: Vec<(&'static str, String)>,
}

impl NotLink {
    /// The living entities, by tag.
    pub fn entities(&self, content: &Content) -> [(&'static str, Vec<Entity>); 4] {
        let tiles = (0..self.level(content).tiles.len() as u32).filter(|id| !self.taken.contains(id));
        [
            ("player", vec![Entity::Player]),
            ("sword", self.sword.iter().map(|_| Entity::Sword).collect()),
            ("npc", self.npcs.iter().map(|npc| Entity::Npc(npc.id)).collect()),
            ("tile", tiles.map(Entity::Tile).collect()),
        ]
    }

    /// The name of the sword's animation.
    pub fn sword_animation(&self) -> &'static str {
        ["SwordUp", "SwordDown", "SwordRight", "SwordRight"][self.player.facing as usize]
    }

    /// An entity, if it still exists.
    pub fn describe<'a>(&self, content: &'a Content, entity: Entity) -> Option<Description<'a>> {
        let level = self.level(content);
        let (animation, bounds, blocks, components) = match entity {
            Entity::Player => {
                let player = &self.player;
                let mut components = vec![
                    ("Health", format!("{} of {}", player.health, self.full_health(level))),
                    ("State", format!("{:?}, facing {:?}", self.pose(), player.facing)),
                    ("Velocity", format!("{:.1}", player.place.travel())),
                ];
                components
                    .extend((player.safe_ticks > 0).then(|| ("Invincibility", format!("{} ticks", player.safe_ticks))));
                (self.animation(), player.bounds(level), Blocks::default(), components)
            }
            Entity::Sword => {
                let sword = self.sword?;
                let mut components = vec![("Lifespan", format!("{} ticks", sword.ticks_left))];
                components.extend(sword.armed.then(|| ("Damage", content.tuning.sword.damage.to_string())));
                (self.sword_animation(), self.sword_box(content)?, Blocks::default(), components)
            }
            Entity::Npc(id) => {
                let npc = &self.npcs[self.npcs.binary_search_by_key(&id, |npc| npc.id).ok()?];
                let plan = npc.plan(level);
                let ai = match &plan.ai {
                    Ai::Follow if npc.chasing => ("Follow", format!("speed {}, sees the player", plan.speed)),
                    Ai::Follow => ("Follow", format!("speed {}, home at {}", plan.speed, plan.home)),
                    Ai::Patrol(points) => {
                        ("Patrol", format!("speed {}, to point {} of {}", plan.speed, npc.waypoint + 1, points.len()))
                    }
                };
                let components = vec![
                    ("Health", format!("{} of {}", npc.health, plan.health)),
                    ("Damage", plan.damage.to_string()),
                    ("Velocity", format!("{:.1}", npc.place.travel())),
                    ai,
                ];
                (level.kind(plan.kind).name.as_str(), npc.bounds(level), plan.blocks, components)
            }
            Entity::Tile(id) => {
                let tile = level.tiles.get(id as usize).filter(|_| !self.taken.contains(&id))?;
                (level.kind(tile.kind).name.as_str(), tile.bounds, tile.blocks, Vec::new())
            }
        };
        Some(Description { animation, bounds, blocks, components })
    }
}
