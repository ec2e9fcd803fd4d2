//! A run as a list of tagged entities with components, for the debug view and the Entity Manager.

use crate::level::{Ai, Blocks};
use crate::{Content, Facing, NotLink};
use quintet_core::Rect;

/// One entity. Tiles and NPCs are identified by their index in the level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Entity {
    Player,
    Sword,
    Npc(u32),
    Tile(u32),
}

/// The components of a living entity.
#[derive(Clone, Debug)]
pub struct Description<'a> {
    /// The name of its animation.
    pub animation: &'a str,
    /// Its box.
    pub bounds: Rect,
    /// What its box stops.
    pub blocks: Blocks,
    /// Its other components, each as a name and a value.
    pub components: Vec<(&'static str, String)>,
}

impl Facing {
    /// The name of the animation of a sword that points this way.
    pub fn sword_animation(self) -> &'static str {
        match self {
            Self::Up => "SwordUp",
            Self::Down => "SwordDown",
            Self::Left | Self::Right => "SwordRight",
        }
    }
}

impl NotLink {
    /// The living entities, by tag.
    pub fn entities_by_tag(&self, content: &Content) -> [(&'static str, Vec<Entity>); 4] {
        let tiles = (0..self.level(content).tiles.len() as u32).filter(|id| !self.taken.contains(id));
        [
            ("player", vec![Entity::Player]),
            ("sword", self.sword.iter().map(|_| Entity::Sword).collect()),
            ("npc", self.npcs.iter().map(|npc| Entity::Npc(npc.id)).collect()),
            ("tile", tiles.map(Entity::Tile).collect()),
        ]
    }

    /// An entity, if it still exists.
    pub fn describe<'a>(&self, content: &'a Content, entity: Entity) -> Option<Description<'a>> {
        let level = self.level(content);
        let description = match entity {
            Entity::Player => {
                let player = &self.player;
                let mut components = vec![
                    ("Health", format!("{} of {}", player.health, self.max_health(level))),
                    ("State", format!("{:?}, facing {:?}", self.pose(), player.facing)),
                    ("Velocity", format!("{:.1}", player.place.travel())),
                ];
                if player.safe_ticks > 0 {
                    components.push(("Invincibility", format!("{} ticks", player.safe_ticks)));
                }
                Description {
                    animation: self.animation(),
                    bounds: player.bounds(level),
                    blocks: Blocks::default(),
                    components,
                }
            }
            Entity::Sword => {
                let sword = self.sword?;
                let mut components = vec![("Lifespan", format!("{} ticks", sword.ticks_left))];
                if sword.armed {
                    components.push(("Damage", content.tuning.sword.damage.to_string()));
                }
                let bounds = self.sword_box(content)?;
                Description {
                    animation: self.player.facing.sword_animation(),
                    bounds,
                    blocks: Blocks::default(),
                    components,
                }
            }
            Entity::Npc(id) => {
                let npc = &self.npcs[self.npc_index(id).ok()?];
                let spec = npc.spec(level);
                let ai = match &spec.ai {
                    Ai::Follow if npc.chasing => ("Follow", format!("speed {}, sees the player", spec.speed)),
                    Ai::Follow => ("Follow", format!("speed {}, home at {}", spec.speed, spec.home)),
                    Ai::Patrol(points) => {
                        ("Patrol", format!("speed {}, to point {} of {}", spec.speed, npc.waypoint + 1, points.len()))
                    }
                };
                let components = vec![
                    ("Health", format!("{} of {}", npc.health, spec.health)),
                    ("Damage", spec.damage.to_string()),
                    ("Velocity", format!("{:.1}", npc.place.travel())),
                    ai,
                ];
                let animation = level.kind(spec.kind).name.as_str();
                Description { animation, bounds: npc.bounds(level), blocks: spec.blocks, components }
            }
            Entity::Tile(id) => {
                if self.taken.contains(&id) {
                    return None;
                }
                let tile = level.tiles.get(id as usize)?;
                let animation = level.kind(tile.kind).name.as_str();
                Description { animation, bounds: tile.bounds, blocks: tile.blocks, components: Vec::new() }
            }
        };
        Some(description)
    }
}
