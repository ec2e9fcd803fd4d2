//! The tiles, things and settings of a level, as the editor sees them.

use quintet_core::IVec2;
use std::ops::RangeInclusive;

/// One tile, thing or setting of a level.
pub trait Record: Clone + PartialEq + 'static {
    /// What it is, apart from its place and its fields. A fill spreads over cells whose tiles are of the same kinds.
    fn kind(&self) -> String;
    /// What it lies over and under.
    fn layer(&self) -> Layer;
    /// Its cell. A room has its top left cell, and a setting of the level has none.
    fn cell(&self) -> Option<IVec2>;
    /// The same record, moved to a cell.
    #[must_use]
    fn at(&self, cell: IVec2) -> Self;

    /// What can be changed about it.
    fn fields(&self) -> Vec<Field>;
    /// Changes the field of an id. The value is one that the field's [kind](FieldKind) allows.
    fn set_field(&mut self, id: &str, value: &str);

    /// The record as one line, for the clipboard and for drafts.
    fn to_line(&self) -> String;
    /// The records among some such lines. Any other text is left out.
    fn from_lines(text: &str) -> Vec<Self>;

    /// Whether it is a tile.
    fn is_tile(&self) -> bool {
        matches!(self.layer(), Layer::Back | Layer::Ground | Layer::Scenery)
    }

    /// Whether it is what an empty cell has anyway. Painting it only removes what it replaces.
    fn is_blank(&self) -> bool {
        false
    }

    /// Whether painting it removes a record of another layer from the cell.
    fn clears(&self, _other: &Self) -> bool {
        false
    }

    /// Its other cells, which can be dragged.
    fn handles(&self) -> Vec<IVec2> {
        Vec::new()
    }

    /// Changes those cells.
    fn set_handles(&mut self, _cells: &[IVec2]) {}

    /// What those cells are.
    fn handle_kind(&self) -> HandleKind {
        HandleKind::Target
    }

    /// The name that joins it to other records, as a lever is joined to its doors.
    fn channel(&self) -> Option<Channel> {
        None
    }

    /// The columns and rows of the map, if this is the setting that holds them. A level without one has no edges.
    fn map_size(&self) -> Option<IVec2> {
        None
    }

    /// Changes those.
    fn set_map_size(&mut self, _size: IVec2) {}
}

/// What a record lies over and under, from the bottom up. Painting replaces a cell's record of the same layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say what each holds")]
pub enum Layer {
    Room,
    Back,
    Ground,
    Scenery,
    Thing,
    Creature,
    Player,
}

/// What a record's [handles](Record::handles) are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleKind {
    /// The points of a route. Any number can be added.
    Patrol,
    /// The cell that it leads to.
    Target,
    /// The far corner of its rectangle.
    Corner,
}

/// A name that joins records. The editor draws a line between them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Channel {
    /// The name.
    pub name: String,
    /// The end that the record is.
    pub end: End,
}

/// One end of a [`Channel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    /// It works the receivers, as a lever does.
    Sender,
    /// It is worked by the senders, as a door is.
    Receiver,
    /// It leads to another like it, as a passage does.
    Twin,
}

/// A value of a record that can be changed.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its label is the message `field-ID`.
    pub id: &'static str,
    /// What it can hold.
    pub kind: FieldKind,
    /// What it holds.
    pub value: String,
}

impl Field {
    /// A field that holds a value.
    pub fn new(id: &'static str, kind: FieldKind, value: impl ToString) -> Self {
        Self { id, kind, value: value.to_string() }
    }
}

/// What a [`Field`] can hold.
#[derive(Clone, Debug)]
pub enum FieldKind {
    /// Any one word.
    Word,
    /// One of these words. Each is shown as the message `choice-WORD`, if there is one.
    Choice(&'static [&'static str]),
    /// A whole number.
    Whole(RangeInclusive<i32>),
    /// Any number.
    Number(RangeInclusive<f32>),
    /// 0 or 1.
    Flag,
    /// Free text.
    Prose,
}
