//! What each tool does to a level's records.

use super::document::{Document, Id};
use quintet_content::editing::{Area, Editable, Layer, Record};
use quintet_core::{IVec2, tile_grid};
use std::collections::BTreeSet;

/// The most columns or rows that a map grows to.
pub const MAX_MAP_SIDE: i32 = 2048;

/// Why an edit was not made.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// A map grows only to the right and downwards, and only so far.
    OutsideMap,
    TooManyRecords,
}

/// The cells of the room that a cell is in.
pub fn room_at(cell: IVec2, room_cells: IVec2) -> Area {
    Area::sized(room_cells).moved(cell - cell.rem_euclid(room_cells))
}

/// A copy of a record, moved by some cells. Returns `None` if the record has no cell.
fn moved<R: Record>(record: &R, offset: IVec2) -> Option<R> {
    Some(record.at(record.cell()? + offset))
}

impl<G: Editable> Document<G> {
    /// The cells of the map, unless the level has no edges.
    pub fn bounds(&self) -> Option<Area> {
        self.level_wide().find_map(|(_, record)| record.map_size()).map(Area::sized)
    }

    pub fn start(&self) -> Option<(Id, &G::Record)> {
        self.level_wide().find(|(_, record)| record.layer() == Layer::Player)
    }

    /// What a preview needs to draw an area: its records, its rooms, and what is level-wide. They are in file order.
    pub fn records_to_show(&self, area: Area) -> Vec<&G::Record> {
        let mut records: Vec<_> = self.records_in(area).chain(self.level_wide()).collect();
        if let Some(room_cells) = G::FORMAT.room_cells {
            for room in tile_grid::cells(area.min.div_euclid(room_cells), area.max.div_euclid(room_cells)) {
                records.extend(self.records_at(room * room_cells).filter(|(_, record)| record.layer() == Layer::Room));
            }
        }
        records.sort_by_key(|(id, _)| *id);
        records.dedup_by_key(|(id, _)| *id);
        records.into_iter().map(|(_, record)| record).collect()
    }

    /// The records that selecting an area takes. A room's record counts only if the whole room is in the area.
    pub fn selected_by(&self, area: Area) -> impl Iterator<Item = (Id, &G::Record)> {
        self.records_in(area).filter(move |(_, record)| match (record.cell(), G::FORMAT.room_cells) {
            (Some(cell), Some(room_cells)) if record.layer() == Layer::Room => {
                area.contains(room_at(cell, room_cells).max)
            }
            _ => true,
        })
    }

    /// The same without the player's start, which cannot be erased or copied.
    fn erasable_in(&self, area: Area) -> impl Iterator<Item = (Id, &G::Record)> {
        self.selected_by(area).filter(|(_, record)| record.layer() != Layer::Player)
    }

    /// The erasable record in the highest layer of a cell.
    pub fn top_record_at(&self, cell: IVec2) -> Option<(Id, &G::Record)> {
        self.erasable_in(Area::one_cell(cell)).max_by_key(|(_, record)| record.layer())
    }

    pub fn erase_top(&mut self, cell: IVec2) {
        if let Some((id, _)) = self.top_record_at(cell) {
            self.set(id, None);
        }
    }

    pub fn erase_all(&mut self, area: Area) {
        for id in Vec::from_iter(self.erasable_in(area).map(|(id, _)| id)) {
            self.set(id, None);
        }
    }

    /// Grows the map so that it has a cell.
    fn make_room_for(&mut self, cell: IVec2) -> Result<(), Refusal> {
        let sized = self.level_wide().find_map(|(id, record)| Some((id, record, record.map_size()?)));
        let Some((id, settings, size)) = sized.filter(|(_, _, size)| !Area::sized(*size).contains(cell)) else {
            return Ok(());
        };
        if !Area::sized(IVec2::splat(MAX_MAP_SIDE)).contains(cell) {
            return Err(Refusal::OutsideMap);
        }
        let mut grown = settings.clone();
        grown.set_map_size(size.max(cell + 1));
        self.set(id, Some(grown));
        Ok(())
    }

    /// Paints a record. It takes the place of its cell's record of the same layer.
    pub fn place(&mut self, record: G::Record) -> Result<(), Refusal> {
        let Some(cell) = record.cell() else { return Ok(()) };
        self.make_room_for(cell)?;
        if record.layer() == Layer::Player
            && let Some((id, start)) = self.start()
        {
            // A level has one start. It only moves, so that it keeps its fields.
            let start = if start.kind() == record.kind() { start.at(cell) } else { record };
            self.set(id, Some(start));
            return Ok(());
        }
        for id in Vec::from_iter(self.records_at(cell).filter(|(_, other)| record.clears(other)).map(|(id, _)| id)) {
            self.set(id, None);
        }
        let replaced = self.records_at(cell).filter(|(_, other)| other.layer() == record.layer()).last();
        match replaced.map(|(id, _)| id) {
            Some(id) => self.set(id, Some(record).filter(|record| !record.is_blank())),
            None if record.is_blank() => {}
            None if self.count() >= G::FORMAT.max_records => return Err(Refusal::TooManyRecords),
            None => self.add(record),
        }
        Ok(())
    }

    /// The cells of a flood fill. They are connected to `start`, have the same tiles, and are in its room or its map.
    pub fn cells_to_fill(&self, start: IVec2) -> Vec<IVec2> {
        let room = G::FORMAT.room_cells.map(|room_cells| room_at(start, room_cells));
        let limits = room.or(self.bounds()).unwrap_or(Area::one_cell(start));
        let tiles_at = |cell: IVec2| {
            BTreeSet::from_iter(
                self.records_at(cell).filter(|(_, record)| record.is_tile()).map(|(_, tile)| tile.kind()),
            )
        };
        let wanted = tiles_at(start);
        let cells = tile_grid::flood(start, |cell| limits.contains(cell) && tiles_at(cell) == wanted);
        cells.take(G::FORMAT.max_records + 1).collect()
    }

    /// A moved record keeps its place in the file. It replaces the records of its layer in its new cell.
    pub fn move_area(&mut self, area: Area, offset: IVec2) -> Result<(), Refusal> {
        let records = self.selected_by(area).filter_map(|(id, record)| Some((id, moved(record, offset)?)));
        let records: Vec<_> = records.collect();
        let moving: BTreeSet<Id> = records.iter().map(|(id, _)| *id).collect();
        for (id, record) in records {
            let Some(cell) = record.cell() else { continue };
            self.make_room_for(cell)?;
            let covered =
                self.records_at(cell).filter(|(id, other)| !moving.contains(id) && other.layer() == record.layer());
            for id in Vec::from_iter(covered.map(|(id, _)| id)) {
                self.set(id, None);
            }
            self.set(id, Some(record));
        }
        Ok(())
    }

    /// The records of an area as text, with the area's top left corner at the origin.
    pub fn copy(&self, area: Area) -> String {
        let records = self.erasable_in(area).filter_map(|(_, record)| moved(record, -area.min));
        records.map(|record| record.to_line() + "\n").collect()
    }

    /// Places the records of some text, with its origin at `top_left`. Returns whether it had any.
    pub fn paste(&mut self, text: &str, top_left: IVec2) -> Result<bool, Refusal> {
        let records: Vec<_> = G::Record::from_lines(text).iter().filter_map(|record| moved(record, top_left)).collect();
        let has_any = !records.is_empty();
        // A copied cell may have several records of one layer, and each of them is kept.
        let mut filled = BTreeSet::new();
        for record in records {
            let slot = (record.cell().map(|cell| cell.to_array()), record.layer());
            if filled.insert(slot) || record.layer() == Layer::Player {
                self.place(record)?;
            } else if self.count() < G::FORMAT.max_records {
                self.add(record);
            } else {
                return Err(Refusal::TooManyRecords);
            }
        }
        Ok(has_any)
    }
}
