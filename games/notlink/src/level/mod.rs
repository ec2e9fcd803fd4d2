//! A level: what its file says, and grids to find things in it quickly.

mod lint;
mod parse;
pub mod reach;
pub mod search;
pub mod shuffle;
pub mod terrain;
mod things;

pub use crate::bestiary::{Attack, Behaviour, Death, EnemyRow, EnemyType, Movement, Weakness};
pub use crate::keywords::{Heading, Loot, Passage, Speaker, Theme, Trigger};
pub use parse::{GRAMMAR, MUSIC, PROSE, Vocabulary};
pub use things::{FROM_THE_START, Keys, Role, Room, Thing, ThingId, default_name, shard_channel};

use crate::catalog::Look;
use crate::level_text::message_for;
use crate::{CELL, ROOM};
use quintet_core::spatial_hash::SpatialHash;
use quintet_core::tile_grid::flood;
use quintet_core::{IVec2, Message, Rect, TileGrid, Vec2, message};
use std::collections::{BTreeMap, BTreeSet};

/// The cells, counted across the whole world.
pub const CELLS: TileGrid = TileGrid(Vec2::splat(CELL));
/// The rooms.
pub const ROOMS: TileGrid = TileGrid(ROOM);
/// The columns and rows of a room.
pub const ROOM_CELLS: IVec2 = IVec2::new((ROOM.x / CELL) as i32, (ROOM.y / CELL) as i32);

/// A tile blocks a cell only if it reaches farther than this into it, in px.
const CELL_MARGIN: f32 = 16.0;
/// The most doors that one key opens.
const MAX_JOINED_DOORS: usize = 64;

/// The centre of the room that a point is in.
pub fn room_center(point: Vec2) -> Vec2 {
    ROOMS.center(ROOMS.at(point))
}

/// The cells of a room.
pub fn room_cells(room: IVec2) -> impl Iterator<Item = IVec2> {
    CELLS.under(ROOMS.bounds(room))
}

/// The room that a cell is in.
pub fn room_of(cell: IVec2) -> IVec2 {
    cell.div_euclid(ROOM_CELLS)
}

/// What an animation name stands for.
#[derive(Clone, Debug)]
pub struct Kind {
    /// The name.
    pub name: String,
    /// Its built-in art, which also makes it a heart or a teleporter.
    pub look: Look,
    /// Its box.
    pub size: Vec2,
}

/// What a box stops. It has nothing to do with push blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blocks {
    /// Nothing walks through it.
    pub movement: bool,
    /// No follower sees through it.
    pub sight: bool,
}

/// A `Tile` record.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Its index in the level's kinds.
    pub kind: u32,
    /// Its box.
    pub bounds: Rect,
    /// What it stops.
    pub blocks: Blocks,
    /// Its line in the file.
    pub line: u32,
}

/// An `NPC` or an `Enemy` record.
#[derive(Clone, Debug)]
pub struct NpcSpec {
    /// Its index in the level's kinds.
    pub kind: u32,
    /// Where it starts.
    pub home: Vec2,
    /// What it stops.
    pub blocks: Blocks,
    /// Its maximum health.
    pub health: i32,
    /// The damage that touching it does.
    pub damage: i32,
    /// The speed, in px a tick.
    pub speed: f32,
    /// How it moves.
    pub ai: Ai,
    /// Its type, if it is an `Enemy` record.
    pub enemy_type: Option<EnemyType>,
    /// The id under which its death is remembered, if it is a boss. An [`Npc`](crate::Npc)'s id is its index instead.
    pub id: ThingId,
    /// Its name in saved games.
    pub name: String,
    /// Its line in the file.
    pub line: u32,
}

impl NpcSpec {
    /// Its behaviour, if it is an `Enemy` record.
    pub fn behaviour(&self) -> Option<Behaviour> {
        self.enemy_type.map(|enemy_type| enemy_type.behaviour)
    }

    /// Whether it is a boss.
    pub fn is_boss(&self) -> bool {
        self.behaviour().is_some_and(Behaviour::is_boss)
    }
}

/// How an NPC moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Ai {
    /// To the player while it sees them, else home.
    Follow,
    /// Round these points, of which there is at least one.
    Patrol(Vec<Vec2>),
}

/// The `Player` record.
#[derive(Clone, Debug)]
pub struct PlayerSpec {
    /// Where the player starts, and returns after dying.
    pub start: Vec2,
    /// The player's box.
    pub size: Vec2,
    /// The speed, in px a tick.
    pub speed: f32,
    /// Maximum health, before any heart container.
    pub health: i32,
    /// Its line in the file.
    pub line: u32,
}

impl Default for PlayerSpec {
    fn default() -> Self {
        Self { start: ROOM / 2.0, size: Vec2::splat(48.0), speed: 5.0, health: 3, line: 1 }
    }
}

/// A level. Tiles and NPCs are in file order, and their indices are their ids.
#[derive(Clone, Debug)]
pub struct Level {
    /// The player.
    pub player: PlayerSpec,
    /// The tiles.
    pub tiles: Vec<Tile>,
    /// The NPCs.
    pub npcs: Vec<NpcSpec>,
    /// The text of its `Name` record, or nothing.
    pub name: String,
    /// The text of its `Hint` record, or nothing.
    pub hint: String,
    /// The music that plays in it.
    pub music: &'static str,
    /// Whether it ends when every NPC is dead.
    pub ends_when_clear: bool,
    /// The adventure's things, in file order.
    pub things: Vec<Thing>,
    /// The rooms that have a `Room` record.
    pub rooms: BTreeMap<[i32; 2], Room>,
    /// How far a hit pushes its target back, in px.
    pub knockback: f32,
    /// The ticks of invincibility after a hit, if not the tuning's.
    pub safe_ticks: Option<u32>,
    /// The ticks for which the attack button is held to charge a spin. With none, there is no spin.
    pub spin_ticks: Option<u32>,
    /// The coins that it costs to travel to camp. With none, travel is free, heals, and works in a fight.
    pub toll: Option<u32>,
    /// The area that holds every record, with a margin of one cell.
    pub bounds: Rect,
    kinds: Vec<Kind>,
    /// The rooms that have a waystone, a mooring or a lever.
    rooms_with_special_moves: BTreeSet<[i32; 2]>,
    /// The things, by index.
    thing_grid: SpatialHash,
    /// Every tile.
    pub(crate) grid: SpatialHash,
    /// The tiles that block sight.
    pub(crate) sight_grid: SpatialHash,
    /// Each place that has a teleporter, once.
    pub(crate) teleporters: Vec<Vec2>,
}

impl Level {
    /// What a tile's or an NPC's `kind` stands for.
    pub fn kind(&self, kind: u32) -> &Kind {
        &self.kinds[kind as usize]
    }

    /// What menus call it.
    pub fn title(&self) -> Message {
        if self.name.is_empty() { message!("untitled-level") } else { message_for(&self.name) }
    }

    /// The tiles that touch an area, and perhaps a few more, with their ids.
    pub fn tiles_near(&self, area: Rect) -> impl Iterator<Item = (u32, &Tile)> {
        self.grid.near(area).map(|id| (id, &self.tiles[id as usize]))
    }

    /// The things that touch an area, and perhaps a few more.
    pub fn things_near(&self, area: Rect) -> impl Iterator<Item = &Thing> {
        self.thing_grid.near(area).map(|id| &self.things[id as usize])
    }

    /// The things in a cell.
    pub fn things_at(&self, cell: IVec2) -> impl Iterator<Item = &Thing> {
        self.thing_grid.in_cell(cell).map(|id| &self.things[id as usize])
    }

    /// The things in a room.
    pub fn things_in(&self, room: IVec2) -> impl Iterator<Item = &Thing> {
        self.things_near(ROOMS.bounds(room).grown(-1.0))
    }

    /// What the tiles in a cell stop.
    pub fn tile_blocking_at(&self, cell: IVec2) -> Blocks {
        let middle = CELLS.bounds(cell).grown(-CELL_MARGIN);
        let mut blocks = Blocks::default();
        for (_, tile) in self.tiles_near(middle).filter(|(_, tile)| tile.bounds.overlaps(middle)) {
            blocks.movement |= tile.blocks.movement;
            blocks.sight |= tile.blocks.sight;
        }
        blocks
    }

    /// Whether a cell has a `Black` tile.
    pub fn is_teleporter(&self, cell: IVec2) -> bool {
        self.grid.in_cell(cell).any(|id| self.kind(self.tiles[id as usize].kind).look == Look::Teleporter)
    }

    /// How a room looks.
    pub fn theme(&self, room: IVec2) -> Theme {
        self.rooms.get(&room.to_array()).map_or(Theme::Meadow, |room| room.theme)
    }

    /// The tools without which a room cannot be solved.
    pub fn needs(&self, room: IVec2) -> impl Iterator<Item = Loot> {
        self.things_in(room).filter_map(|thing| if let Role::Needs(tool) = thing.role { Some(tool) } else { None })
    }

    /// A channel's switches.
    pub fn switches<'a>(&'a self, channel: &'a str) -> impl Iterator<Item = (&'a Thing, Trigger)> {
        self.things.iter().filter_map(move |thing| match &thing.role {
            Role::Switch(trigger, name) if name == channel => Some((thing, *trigger)),
            _ => None,
        })
    }

    /// A door, and the doors of the same kind that are joined to it.
    pub fn doorway<'a>(&'a self, door: &'a Thing) -> Vec<&'a Thing> {
        let part = |cell| self.things_at(cell).find(|other| other.role == door.role);
        flood(door.cell, |cell| part(cell).is_some()).take(MAX_JOINED_DOORS).filter_map(part).collect()
    }

    fn empty() -> Self {
        Self {
            player: PlayerSpec::default(),
            tiles: Vec::new(),
            npcs: Vec::new(),
            name: String::new(),
            hint: String::new(),
            music: "meadow",
            ends_when_clear: false,
            things: Vec::new(),
            rooms: BTreeMap::new(),
            knockback: 0.0,
            safe_ticks: None,
            spin_ticks: None,
            toll: None,
            rooms_with_special_moves: BTreeSet::new(),
            bounds: Rect::default(),
            kinds: Vec::new(),
            thing_grid: SpatialHash::new(CELL, []),
            grid: SpatialHash::new(CELL, []),
            sight_grid: SpatialHash::new(CELL, []),
            teleporters: Vec::new(),
        }
    }

    fn with_grids(mut self) -> Self {
        let tiles = || (0..).zip(&self.tiles);
        self.grid = SpatialHash::new(CELL, tiles().map(|(id, tile)| (id, tile.bounds)));
        self.sight_grid =
            SpatialHash::new(CELL, tiles().filter(|(_, tile)| tile.blocks.sight).map(|(id, tile)| (id, tile.bounds)));
        let teleporters = self.tiles.iter().filter(|tile| self.kind(tile.kind).look == Look::Teleporter);
        self.teleporters = teleporters.map(|tile| tile.bounds.center()).collect();
        self.teleporters.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        self.teleporters.dedup();
        self.thing_grid = SpatialHash::new(CELL, (0..).zip(&self.things).map(|(id, thing)| (id, thing.bounds())));
        let movers =
            self.things.iter().filter(|thing| matches!(thing.role, Role::Waystone | Role::Mooring | Role::Lever));
        self.rooms_with_special_moves = movers.map(|thing| thing.room().to_array()).collect();

        let boxes = self.tiles.iter().map(|tile| tile.bounds).chain(self.things.iter().map(Thing::bounds));
        let homes = self.npcs.iter().map(|npc| CELLS.bounds(CELLS.at(npc.home)));
        self.bounds = boxes.chain(homes).fold(CELLS.bounds(CELLS.at(self.player.start)), Rect::union).grown(CELL);
        self
    }
}
