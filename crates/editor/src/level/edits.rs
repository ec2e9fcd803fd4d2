//! Finds records by their cells, and works out the changes that each tool makes to them.

use super::area::Area;
use super::document::{Changes, Document};
use quintet_content::editing::{Layer, Record};
use quintet_core::{IVec2, tile_grid};
use std::collections::{BTreeMap, BTreeSet};

/// The index of the word that names a tile's kind. It follows the keyword.
const TILE_NAME_WORD: usize = 1;

/// One layer of one cell. A slot holds at most one record.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    layer: Layer,
    /// `None` for the player, because a level has only one player across all of its cells.
    cell: Option<[i32; 2]>,
}

impl Slot {
    /// A record that has no cell has no slot.
    fn of(record: &impl Record) -> Option<Self> {
        let layer = record.layer();
        let cell = record.cell()?.to_array();
        Some(Self { layer, cell: if layer == Layer::Player { None } else { Some(cell) } })
    }
}

/// A copy of a record, moved by some cells. Returns `None` if the record has no cell.
fn moved<R: Record>(record: &R, offset: IVec2) -> Option<R> {
    Some(record.at(record.cell()? + offset))
}

impl<R: Record> Document<R> {
    fn room_area(top_left: IVec2) -> Area {
        Area { min: top_left, max: top_left + R::FORMAT.room_cells - 1 }
    }

    /// The records in an area, with their indices. A room's record counts only if the whole room is in the area.
    pub fn records_in(&self, area: Area) -> impl Iterator<Item = (usize, &R)> {
        self.records.iter().enumerate().filter(move |(_, record)| {
            let Some(cell) = record.cell() else { return false };
            area.contains(cell) && (record.layer() != Layer::Room || area.contains(Self::room_area(cell).max))
        })
    }

    /// The same without the player's start, which cannot be erased or copied.
    pub fn erasable_records_in(&self, area: Area) -> impl Iterator<Item = (usize, &R)> {
        self.records_in(area).filter(|(_, record)| record.layer() != Layer::Player)
    }

    /// The erasable record in the highest layer of a cell, with its index.
    pub fn top_record_at(&self, cell: IVec2) -> Option<(usize, &R)> {
        self.erasable_records_in(Area::one_cell(cell)).max_by_key(|(_, record)| record.layer())
    }

    /// Each new record replaces the record that has the same layer and cell. If there is none, it goes at the end.
    pub fn changes_to_place(&self, new_records: impl IntoIterator<Item = R>) -> Changes<R> {
        let occupied: BTreeMap<Slot, usize> =
            self.records.iter().enumerate().filter_map(|(index, record)| Some((Slot::of(record)?, index))).collect();
        let mut placed = BTreeSet::new();
        let mut changes = Changes::default();
        for record in new_records {
            let Some(slot) = Slot::of(&record) else { continue };
            let is_first_in_slot = placed.insert(slot);
            if !is_first_in_slot {
                continue;
            }
            let Some(&index) = occupied.get(&slot) else {
                changes.added.push(record);
                continue;
            };
            if record.layer() == Layer::Player
                && let Some(cell) = record.cell()
            {
                // The player's start only moves, so that it keeps its other fields.
                changes.rewritten.push((index, self.records[index].at(cell)));
            } else {
                changes.rewritten.push((index, record));
            }
        }
        changes
    }

    /// The cells of a flood fill. They are in the same room as `start`, are connected to it, and have the same tiles.
    pub fn cells_to_fill(&self, start: IVec2) -> Vec<IVec2> {
        let room = Self::room_area(start - start.rem_euclid(R::FORMAT.room_cells));
        let mut tile_names = BTreeMap::<_, BTreeSet<_>>::new();
        for (_, record) in self.records_in(room) {
            if record.is_tile()
                && let Some(cell) = record.cell()
            {
                tile_names.entry(cell.to_array()).or_default().insert(record.words().get(TILE_NAME_WORD));
            }
        }
        let tiles_at = |cell: IVec2| tile_names.get(&cell.to_array());
        tile_grid::flood(start, |cell| room.contains(cell) && tiles_at(cell) == tiles_at(start)).collect()
    }

    /// A moved record keeps its line in the file. It replaces any record that has its new layer and cell.
    pub fn changes_to_move(&self, area: Area, offset: IVec2) -> Changes<R> {
        let mut changes = Changes::default();
        let mut moved_indices = BTreeSet::new();
        let mut target_slots = BTreeSet::new();
        for (index, record) in self.records_in(area) {
            let Some(moved_record) = moved(record, offset) else { continue };
            moved_indices.insert(index);
            target_slots.insert(Slot::of(&moved_record));
            changes.rewritten.push((index, moved_record));
        }
        for (index, record) in self.records.iter().enumerate() {
            if !moved_indices.contains(&index) && target_slots.contains(&Slot::of(record)) {
                changes.removed.push(index);
            }
        }
        changes
    }

    /// The records of an area as level text, with the area's top left corner at the origin. The player is left out.
    pub fn copy(&self, area: Area) -> String {
        self.erasable_records_in(area)
            .filter_map(|(_, record)| moved(record, -area.min))
            .map(|record| record.words().join(" ") + "\n")
            .collect()
    }

    /// Places the records of some level text, with the text's origin at `top_left`.
    pub fn changes_to_paste(&self, text: &str, top_left: IVec2) -> Changes<R> {
        let pasted = Self::new(text);
        self.changes_to_place(pasted.records.iter().filter_map(|record| moved(record, top_left)))
    }
}
