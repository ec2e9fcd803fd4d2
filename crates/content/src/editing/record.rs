//! The records of a level file, as the editor sees them.

use crate::records::Grammar;
use quintet_core::{IVec2, Vec2};
use std::ops::RangeInclusive;

/// The fixed facts about a game's level files, whose world is rooms of square cells.
pub struct LevelFormat {
    /// The keywords that begin a record.
    pub grammar: &'static Grammar,
    /// The keywords whose records end in free text.
    pub prose: &'static [&'static str],
    /// The side of a cell, in the world's units.
    pub cell_size: f32,
    /// The columns and rows of a room.
    pub room_cells: IVec2,
    /// The text of a new level.
    pub new_level: &'static str,
    /// What to say about a file that is not a level.
    pub not_a_level: &'static str,
}

impl LevelFormat {
    /// The cells of the world.
    pub fn cells(&self) -> quintet_core::TileGrid {
        quintet_core::TileGrid(Vec2::splat(self.cell_size))
    }

    /// The rooms of the world.
    pub fn rooms(&self) -> quintet_core::TileGrid {
        quintet_core::TileGrid(self.room_cells.as_vec2() * self.cell_size)
    }
}

/// One record of a level: a list of words, and what the game knows about them.
///
/// The editor changes nothing but words, so whatever the game does not describe stays as it was written.
pub trait Record: Clone + PartialEq + 'static {
    /// The format that it belongs to.
    const FORMAT: &'static LevelFormat;

    /// A record with these words.
    fn from_words(words: Vec<String>) -> Self;
    /// Its words. The first is its keyword.
    fn words(&self) -> &[String];
    /// Its keyword, in the usual letter case.
    fn keyword(&self) -> &'static str;
    /// What it lies over and under.
    fn layer(&self) -> Layer;
    /// Its cell, counted across the whole world. A room has its top left cell, and a setting of the level has none.
    fn cell(&self) -> Option<IVec2>;
    /// The same record, moved to a cell.
    #[must_use]
    fn at(&self, cell: IVec2) -> Self;
    /// The other cells that it links to, which can be dragged: the points of a patrol, or the far end of a warp.
    fn handles(&self) -> Vec<IVec2>;
    /// Changes those cells.
    fn set_handles(&mut self, cells: &[IVec2]);
    /// The words that the properties panel can change.
    fn fields(&self) -> Vec<Field>;
    /// Whether it is a tile. A fill spreads over cells that have the same tiles.
    fn is_tile(&self) -> bool {
        matches!(self.layer(), Layer::Ground | Layer::Scenery)
    }
}

/// What a record lies over and under, from the bottom up. A cell holds one record of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say what each holds")]
pub enum Layer {
    Room,
    Ground,
    Scenery,
    Thing,
    Creature,
    Player,
}

/// A word of a record that can be changed.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its index among the record's words.
    pub index: usize,
    /// What the panel calls it.
    pub name: &'static str,
    /// What it can hold.
    pub kind: FieldKind,
}

/// What a [`Field`] can hold.
#[derive(Clone, Debug)]
pub enum FieldKind {
    /// Any one word.
    Word,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A whole number.
    Whole(RangeInclusive<i32>),
    /// Any number.
    Number(RangeInclusive<f32>),
    /// 0 or 1.
    Flag,
    /// Free text: this word and all after it.
    Prose,
}
