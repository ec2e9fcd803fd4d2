//! A level: a grid of tiles, and the things that stand on it. y points down.

mod classes;
mod tiled;

pub use tiled::FIRST_MAP;
pub(crate) use tiled::{MAP_FORMAT, PART_FORMAT, gather, parse_all};

use crate::{Kind, Ware};
use quintet_core::grid::Grid;
use quintet_core::{Buttons, IVec2, Lattice, Rect, Vec2};

/// The side of a tile, in px.
pub const TILE: f32 = 64.0;
/// The cells that tiles fill.
pub const CELLS: Lattice = Lattice(Vec2::splat(TILE));

/// What fills a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// Nothing.
    #[default]
    Air,
    /// Solid.
    Stone,
    /// Solid only from above.
    Beam,
    /// Climbed. Its top is stood on.
    Ladder,
    /// They hurt, and put him back on safe ground.
    Spikes,
    /// It slows him.
    Tar,
    /// Solid in its upper half. Two tiles up, he crouches under it.
    Slab,
    /// Solid. Two tiles up, he slides under it.
    Grate,
    /// Solid until the special or the area attack breaks it.
    Cracked,
    /// As spikes, but worse.
    Lava,
    /// Solid from above, until a moment after he has stood on it.
    Crumble,
    /// Wind that lifts him.
    Updraft,
}

/// What an object of the map is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Where he begins.
    Start,
    /// An enemy.
    Enemy(Kind),
    /// One coin.
    Coin,
    /// A pot with coins in it.
    Amphora,
    /// It saves and refills.
    Shrine,
    /// It shows its name, and the controls of these actions.
    Tablet(Buttons),
    /// Frost that blows for some ticks and rests for some.
    Vent([u32; 2]),
    /// Gates shut at its sides until the enemies in it are dead.
    Arena,
    /// Lightning strikes it once in every so many ticks, beginning so many late.
    Rod([u32; 2]),
    /// It opens the doors of its name, for good.
    Lever,
    /// Solid until its lever is pulled.
    Door,
    /// For sale, at a price.
    Ware(Ware, u32),
    /// Hidden. Enough of them give the time freeze.
    Tortoise,
    /// Touching it leads to the next map, or wins.
    Exit,
    /// Scenery, by its sprite's name.
    Prop(&'static str),
}

/// An object of the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// Tiled's id for it, which does not change when the map is edited, plus a million for each map before its own.
    pub id: u32,
    /// What it is.
    pub role: Role,
    /// Its name.
    pub name: String,
    /// Its rectangle, which for a point is empty.
    pub area: Rect,
}

impl Thing {
    /// Where it stands.
    pub fn foot(&self) -> Vec2 {
        self.area.point(0.5, 1.0)
    }

    /// The box that it is touched in, for a thing of some size.
    pub fn bounds(&self, size: Vec2) -> Rect {
        standing(self.foot(), size)
    }
}

/// The box of something that stands on a point.
pub fn standing(foot: Vec2, size: Vec2) -> Rect {
    Rect::around(foot - Vec2::Y * size.y / 2.0, size)
}

/// A map's look and music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Theme {
    #[default]
    Ruins,
    Underworld,
    Olympus,
}

impl Theme {
    /// What maps call it, and the name of its music.
    pub fn name(self) -> &'static str {
        ["ruins", "underworld", "olympus"][self as usize]
    }
}

/// A map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// Columns and rows.
    pub size: IVec2,
    /// Row by row, each with whether a wall is behind it.
    cells: Vec<(Tile, bool)>,
    /// In file order. One is the start.
    pub things: Vec<Thing>,
    /// Its look and music.
    pub theme: Theme,
    /// The doors among its things.
    pub(crate) doors: Areas,
    /// The arenas among its things.
    pub(crate) arenas: Areas,
}

/// Things that are found by their place, at a cost that does not depend on how many lie elsewhere.
#[derive(Clone, Debug)]
pub(crate) struct Areas {
    pub all: Vec<Thing>,
    grid: Grid,
}

impl Areas {
    /// `side` is about the size of one, in tiles.
    fn new(all: Vec<Thing>, side: f32) -> Self {
        let grid = Grid::new(side * TILE, (0..).zip(all.iter().map(|thing| thing.area.grown(2.0))));
        Self { all, grid }
    }

    /// Those that may touch an area, in no order and perhaps twice, each with its place in the file's order.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = (u32, &Thing)> {
        self.grid.near(area).map(|index| (index, &self.all[index as usize]))
    }
}

impl Default for Areas {
    fn default() -> Self {
        Self::new(Vec::new(), 1.0)
    }
}

impl PartialEq for Areas {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all
    }
}

impl Level {
    fn cell(&self, cell: IVec2) -> (Tile, bool) {
        let cell = cell.clamp(IVec2::ZERO, self.size - 1);
        self.cells[(cell.y * self.size.x + cell.x) as usize]
    }

    /// A cell's tile. Beyond the map, that of the nearest cell goes on.
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.cell(cell).0
    }

    /// Whether a wall is behind a cell.
    pub fn is_indoors(&self, cell: IVec2) -> bool {
        self.cell(cell).1
    }

    /// The whole map, in px.
    pub fn bounds(&self) -> Rect {
        Rect::sized(self.size.as_vec2() * TILE)
    }

    /// The first cell of some tile that an area reaches into.
    pub fn find(&self, tile: Tile, area: Rect) -> Option<IVec2> {
        CELLS.under(area).find(|cell| self.tile(*cell) == tile)
    }

    /// The things of one role.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.role == role)
    }
}
