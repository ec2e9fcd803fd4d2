//! A level: a grid of tiles, and the things that stand on it. y points down.

pub(crate) mod classes;
pub(crate) mod tiled;

pub use tiled::FIRST_MAP;
pub(crate) use tiled::{check_part, gather, map_match_score, parse_all, part_match_score};

use crate::{Kind, Prize, Trap, Ware};
use quintet_core::spatial_hash::SpatialHash;
use quintet_core::{Buttons, IVec2, Rect, TileGrid, Vec2};

/// The side of a tile, in px.
pub const TILE: f32 = 64.0;
/// The cells that tiles fill.
pub const CELLS: TileGrid = TileGrid(Vec2::splat(TILE));

/// The ids of a map's things are below this. In a run, each map's ids start at the next multiple of it.
pub const IDS_PER_MAP: u32 = 1_000_000;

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
    /// The knight can climb it, and stand on its top.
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
    /// It works like spikes, with more damage.
    Lava,
    /// Solid from above, until a moment after he has stood on it.
    Crumble,
    /// Wind that lifts him.
    Updraft,
    /// Solid. With the wall jump, he can cling to it.
    Rough,
    /// With the plunge, he bounces off it.
    Gourd,
    /// With the grapple, he pulls himself to it.
    Ring,
    /// Hanging ivy, which hides what is behind it until he is near.
    Veil,
}

impl Tile {
    /// Whether it is a whole block that nothing breaks.
    pub fn is_rock(self) -> bool {
        matches!(self, Self::Stone | Self::Rough)
    }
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
    /// It blows frost at intervals.
    Vent {
        /// How long it blows.
        on_ticks: u32,
        /// How long it then rests.
        off_ticks: u32,
    },
    /// Gates shut at its sides until the enemies in it are dead.
    Arena,
    /// Lightning strikes it at intervals.
    Rod {
        /// The ticks from one strike to the next.
        period: u32,
        /// The ticks by which every strike is late.
        delay: u32,
    },
    /// It opens the doors of its name, for good.
    Lever,
    /// Solid until its lever is pulled.
    Door,
    /// Something for sale.
    Ware {
        /// What is sold.
        ware: Ware,
        /// In coins.
        price: u32,
    },
    /// A hidden collectable. With enough of them, the knight can stop time.
    Tortoise,
    /// Touching it leads to the next map, or wins.
    Exit,
    /// Scenery, by its sprite's name.
    Prop(&'static str),
    /// A doorway to the other passage of its name, on any map.
    Passage,
    /// Something to keep. He takes a free one by touching it.
    Prize {
        /// What it is.
        prize: Prize,
        /// In coins.
        price: u32,
    },
    /// A hazard that fills its rectangle at intervals.
    Trap {
        /// What it is.
        trap: Trap,
        /// The ticks of one cycle.
        period: u32,
        /// The ticks by which every cycle is late.
        delay: u32,
    },
    /// Somebody who says the message that the object is named for.
    Person {
        /// The name of their sprite.
        figure: &'static str,
        /// They are here once the knight has this many moves.
        from: u32,
        /// They have left once he has this many.
        until: u32,
    },
}

impl Role {
    /// What it costs, if it is for sale.
    pub fn price(self) -> Option<u32> {
        match self {
            Self::Ware { price, .. } | Self::Prize { price: price @ 1.., .. } => Some(price),
            _ => None,
        }
    }

    /// Whether it counts among the secrets: all that lies free to take, except relics.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Tortoise | Self::Prize { prize: Prize::Charm | Prize::Clasp | Prize::Hoard, price: 0 })
    }
}

/// An object of the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// Tiled's id for it, which does not change when the map is edited, plus [`IDS_PER_MAP`] for each map before its own.
    pub id: u32,
    /// What it is.
    pub role: Role,
    /// Its name.
    pub name: String,
    /// Its rectangle, which for a point is empty.
    pub area: Rect,
}

impl Thing {
    /// The index of its map.
    pub fn map(&self) -> usize {
        (self.id / IDS_PER_MAP) as usize
    }

    /// The middle of its bottom edge.
    pub fn foot(&self) -> Vec2 {
        self.area.point(0.5, 1.0)
    }

    /// A box of this size that stands on its foot.
    pub fn bounds(&self, size: Vec2) -> Rect {
        standing_box(self.foot(), size)
    }
}

/// The box of something that stands on a point.
pub fn standing_box(foot: Vec2, size: Vec2) -> Rect {
    Rect::around(foot - Vec2::Y * size.y / 2.0, size)
}

/// Whether feet are in an arena. Feet on its floor lie on its edge, so the test allows 1 px for rounding.
pub(crate) fn is_in_arena(arena: Rect, feet: Vec2) -> bool {
    arena.grown(1.0).contains(feet)
}

/// A map's look and music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Theme {
    #[default]
    Ruins,
    Underworld,
    Olympus,
    Cistern,
    Orchard,
    Forge,
}

impl Theme {
    /// Every look.
    pub const ALL: [Self; 6] =
        [Self::Ruins, Self::Underworld, Self::Olympus, Self::Cistern, Self::Orchard, Self::Forge];

    /// What maps call it, and the name of its music.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ruins => "ruins",
            Self::Underworld => "underworld",
            Self::Olympus => "olympus",
            Self::Cistern => "cistern",
            Self::Orchard => "orchard",
            Self::Forge => "forge",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    tile: Tile,
    has_back_wall: bool,
}

/// A map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// What saved games call it: the name of its file, without the extension. The first map is always `ruins`.
    pub id: String,
    /// Columns and rows.
    pub size: IVec2,
    /// Row by row.
    cells: Vec<Cell>,
    /// In file order. One is the start, unless this is a side area.
    pub things: Vec<Thing>,
    /// Its look and music.
    pub theme: Theme,
    /// The index of the map that its exit leads to.
    pub next: Option<usize>,
    /// Whether only passages lead to it. Such a map needs no start, and is never completed.
    pub is_side_area: bool,
    /// The doors among its things.
    pub(crate) doors: AreaIndex,
    /// The arenas among its things.
    pub(crate) arenas: AreaIndex,
}

/// Things that are found by their place, at a cost that does not depend on how many lie elsewhere.
#[derive(Clone, Debug)]
pub(crate) struct AreaIndex {
    pub all: Vec<Thing>,
    grid: SpatialHash,
}

impl AreaIndex {
    /// `side` is the size of a typical thing, in tiles.
    fn new(all: Vec<Thing>, side: f32) -> Self {
        let grid = SpatialHash::new(side * TILE, (0..).zip(all.iter().map(|thing| thing.area.grown(2.0))));
        Self { all, grid }
    }

    /// The things that may touch an area, each with its index in file order. They come in any order, and may repeat.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = (u32, &Thing)> {
        self.grid.near(area).map(|index| (index, &self.all[index as usize]))
    }
}

impl Default for AreaIndex {
    fn default() -> Self {
        Self::new(Vec::new(), 1.0)
    }
}

impl PartialEq for AreaIndex {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all
    }
}

impl Level {
    /// A map of air, for the editor to fill.
    pub(crate) fn blank(size: IVec2) -> Self {
        Self { size, cells: vec![Cell::default(); size.element_product() as usize], ..Self::default() }
    }

    /// Changes a cell that is inside the map.
    pub(crate) fn set_cell(&mut self, cell: IVec2, tile: Tile, has_back_wall: bool) {
        self.cells[(cell.y * self.size.x + cell.x) as usize] = Cell { tile, has_back_wall };
    }

    fn cell(&self, cell: IVec2) -> Cell {
        let cell = cell.clamp(IVec2::ZERO, self.size - 1);
        self.cells[(cell.y * self.size.x + cell.x) as usize]
    }

    /// A cell's tile. A cell outside the map has the tile of the nearest cell inside.
    pub fn tile(&self, cell: IVec2) -> Tile {
        self.cell(cell).tile
    }

    /// Whether a wall is behind a cell.
    pub fn is_indoors(&self, cell: IVec2) -> bool {
        self.cell(cell).has_back_wall
    }

    /// The whole map, in px.
    pub fn bounds(&self) -> Rect {
        Rect::sized(self.size.as_vec2() * TILE)
    }

    /// The first cell of some tile that an area reaches into.
    pub fn find(&self, tile: Tile, area: Rect) -> Option<IVec2> {
        CELLS.under(area).find(|cell| self.tile(*cell) == tile)
    }

    /// Where he begins: at the start, or else at the first passage.
    pub fn start(&self) -> Vec2 {
        self.all(Role::Start).chain(self.all(Role::Passage)).next().map(Thing::foot).unwrap_or_default()
    }

    /// The things of one role.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.role == role)
    }
}
