//! A level: what its file says, and grids to find things in it quickly.

mod lint;
mod parse;
pub mod reach;
mod things;

pub use parse::{GRAMMAR, MUSIC, PROSE};
pub use things::*;

use crate::catalog::Look;
use crate::{CELL, ROOM};
use quintet_core::grid::Grid;
use quintet_core::lattice::flood;
use quintet_core::{IVec2, Lattice, Rect, Vec2};
use std::collections::BTreeMap;

/// The cells, counted across the whole world.
pub const CELLS: Lattice = Lattice(Vec2::splat(CELL));
/// The rooms.
pub const ROOMS: Lattice = Lattice(ROOM);
/// The columns and rows of a room.
pub const ROOM_CELLS: IVec2 = IVec2::new((ROOM.x / CELL) as i32, (ROOM.y / CELL) as i32);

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

/// What a box stops.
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
    /// Its place among the level's kinds.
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
pub struct NpcPlan {
    /// Its place among the level's kinds.
    pub kind: u32,
    /// Where it starts.
    pub home: Vec2,
    /// What it stops.
    pub blocks: Blocks,
    /// Its full health.
    pub health: i32,
    /// The health that its touch takes.
    pub damage: i32,
    /// In px a tick.
    pub speed: f32,
    /// How it moves.
    pub ai: Ai,
    /// What an `Enemy` record makes it.
    pub breed: Option<Breed>,
    /// Its line in the file.
    pub line: u32,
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
pub struct PlayerPlan {
    /// Where the player starts, and returns after dying.
    pub start: Vec2,
    /// The player's box.
    pub size: Vec2,
    /// In px a tick.
    pub speed: f32,
    /// Full health, before any heart container.
    pub health: i32,
    /// Its line in the file.
    pub line: u32,
}

impl Default for PlayerPlan {
    fn default() -> Self {
        Self { start: ROOM / 2.0, size: Vec2::splat(48.0), speed: 5.0, health: 3, line: 1 }
    }
}

/// A level. Tiles and NPCs are in file order, and their places in it are their ids.
#[derive(Clone, Debug)]
pub struct Level {
    /// The player.
    pub player: PlayerPlan,
    /// The tiles.
    pub tiles: Vec<Tile>,
    /// The NPCs.
    pub npcs: Vec<NpcPlan>,
    /// The text of its `Name` record, or nothing.
    pub name: String,
    /// The text of its `Hint` record, or nothing.
    pub hint: String,
    /// The piece that plays in it.
    pub music: &'static str,
    /// Whether it ends when every NPC is dead.
    pub ends_when_clear: bool,
    /// The adventure's things, in file order.
    pub things: Vec<Thing>,
    /// The rooms that have a `Room` record.
    pub rooms: BTreeMap<[i32; 2], Room>,
    /// How far a blow throws whoever it hits, in px.
    pub knockback: f32,
    /// The ticks of invincibility after a hit, if not the tuning's.
    pub safe_ticks: Option<u32>,
    /// All that has a record, and a cell more on each side.
    pub bounds: Rect,
    kinds: Vec<Kind>,
    /// The things, by their places in the list.
    thing_grid: Grid,
    /// Every tile.
    pub(crate) grid: Grid,
    /// The tiles that block sight.
    pub(crate) screens: Grid,
    /// Each place that has a teleporter, once.
    pub(crate) teleporters: Vec<Vec2>,
}

impl Level {
    /// What a tile's or an NPC's `kind` stands for.
    pub fn kind(&self, kind: u32) -> &Kind {
        &self.kinds[kind as usize]
    }

    /// What menus call it.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Your level" } else { &self.name }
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
    pub fn blocks_at(&self, cell: IVec2) -> Blocks {
        let tiles = || {
            self.tiles_near(CELLS.bounds(cell).grown(-16.0))
                .filter(|(_, tile)| tile.bounds.overlaps(CELLS.bounds(cell).grown(-16.0)))
        };
        Blocks {
            movement: tiles().any(|(_, tile)| tile.blocks.movement),
            sight: tiles().any(|(_, tile)| tile.blocks.sight),
        }
    }

    /// How a room looks.
    pub fn theme(&self, room: IVec2) -> Theme {
        self.rooms.get(&room.to_array()).map_or(Theme::Meadow, |room| room.theme)
    }

    /// A channel's switches.
    pub fn switches<'a>(&'a self, channel: &'a str) -> impl Iterator<Item = (&'a Thing, Trigger)> {
        self.things.iter().filter_map(move |thing| match &thing.role {
            Role::Switch(trigger, its) if its == channel => Some((thing, *trigger)),
            _ => None,
        })
    }

    /// A door, and all that it is joined to.
    pub fn doorway<'a>(&'a self, door: &'a Thing) -> Vec<&'a Thing> {
        let part = |cell| self.things_at(cell).find(|other| other.role == door.role);
        flood(door.cell, |cell| part(cell).is_some()).take(64).filter_map(part).collect()
    }

    fn empty() -> Self {
        Self {
            player: PlayerPlan::default(),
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
            bounds: Rect::default(),
            kinds: Vec::new(),
            thing_grid: Grid::new(CELL, []),
            grid: Grid::new(CELL, []),
            screens: Grid::new(CELL, []),
            teleporters: Vec::new(),
        }
    }

    fn indexed(mut self) -> Self {
        let tiles = || (0..).zip(&self.tiles);
        self.grid = Grid::new(CELL, tiles().map(|(id, tile)| (id, tile.bounds)));
        self.screens =
            Grid::new(CELL, tiles().filter(|(_, tile)| tile.blocks.sight).map(|(id, tile)| (id, tile.bounds)));
        let teleporters = self.tiles.iter().filter(|tile| self.kind(tile.kind).look == Look::Teleporter);
        self.teleporters = teleporters.map(|tile| tile.bounds.center()).collect();
        self.teleporters.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        self.teleporters.dedup();
        self.thing_grid = Grid::new(CELL, (0..).zip(&self.things).map(|(id, thing)| (id, thing.bounds())));

        let boxes = self.tiles.iter().map(|tile| tile.bounds).chain(self.things.iter().map(Thing::bounds));
        let homes = self.npcs.iter().map(|npc| CELLS.bounds(CELLS.at(npc.home)));
        self.bounds = boxes.chain(homes).fold(CELLS.bounds(CELLS.at(self.player.start)), Rect::union).grown(CELL);
        self
    }
}
