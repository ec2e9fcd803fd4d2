//! What the tools do to a level's records.

use super::document::{Changes, Document};
use super::record::{Layer, Record};
use quintet_core::IVec2;
use quintet_core::lattice;
use quintet_notlink::level::ROOM_CELLS;
use std::collections::{BTreeMap, BTreeSet};

/// The cells from one corner to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area(pub IVec2, pub IVec2);

impl Area {
    pub fn spanning(a: IVec2, b: IVec2) -> Self {
        Self(a.min(b), a.max(b))
    }

    pub fn has(self, cell: IVec2) -> bool {
        self.0.cmple(cell).all() && cell.cmple(self.1).all()
    }
}

/// What only one record can have. A level has one player, wherever they are.
fn slot(record: &Record) -> Option<(Layer, [i32; 2])> {
    Some((record.layer(), record.cell()?.to_array().map(|part| part * i32::from(record.layer() != Layer::Player))))
}

impl Document {
    /// The records in an area, with their places in the list. A `Room` is in it only if all of the room is.
    pub fn within(&self, area: Area) -> impl Iterator<Item = (usize, &Record)> {
        self.records.iter().enumerate().filter(move |(_, record)| {
            record.cell().is_some_and(|cell| {
                area.has(cell) && (record.layer() != Layer::Room || area.has(cell + ROOM_CELLS - 1))
            })
        })
    }

    /// The player's start is not counted, since it cannot be erased.
    pub fn top_at(&self, cell: IVec2) -> Option<(usize, &Record)> {
        self.within(Area(cell, cell))
            .filter(|(_, record)| record.layer() != Layer::Player)
            .max_by_key(|(_, record)| record.layer())
    }

    /// Each record takes the place in the file of one of its layer in its cell, or else goes at the end.
    pub fn placing(&self, records: impl IntoIterator<Item = Record>) -> Changes {
        let mut taken: BTreeMap<_, _> =
            (0..).zip(&self.records).filter_map(|(index, it)| Some((slot(it)?, index))).collect();
        let (mut changes, mut seen) = (Changes::default(), BTreeSet::new());
        for record in records.into_iter().filter(|record| slot(record).is_some_and(|slot| seen.insert(slot))) {
            match slot(&record).and_then(|slot| taken.remove(&slot)).zip(record.cell()) {
                Some((index, cell)) if record.layer() == Layer::Player => {
                    changes.rewritten.push((index, self.records[index].at(cell)))
                }
                Some((index, _)) => changes.rewritten.push((index, record)),
                None => changes.added.push(record),
            }
        }
        changes
    }

    /// The cells that are joined to one and have the same tiles as it, as far as the edge of its room.
    pub fn flood(&self, from: IVec2) -> Vec<IVec2> {
        let corner = from - from.rem_euclid(ROOM_CELLS);
        let room = Area(corner, corner + ROOM_CELLS - 1);
        let mut tiles = BTreeMap::<_, BTreeSet<_>>::new();
        for (_, tile) in self.within(room).filter(|(_, record)| record.keyword() == "Tile") {
            tiles.entry(tile.cell().map(|cell| cell.to_array())).or_default().insert(tile.word(1));
        }
        let at = |cell: IVec2| tiles.get(&Some(cell.to_array()));
        lattice::flood(from, |cell| room.has(cell) && at(cell) == at(from)).collect()
    }

    /// What is moved keeps its place in the file, and replaces what it lands on.
    pub fn moving(&self, area: Area, by: IVec2) -> Changes {
        let rewritten: Vec<_> =
            self.within(area).filter_map(|(index, it)| Some((index, it.at(it.cell()? + by)))).collect();
        let (moved, slots): (BTreeSet<_>, BTreeSet<_>) =
            rewritten.iter().map(|(index, record)| (*index, slot(record))).unzip();
        let removed = (0..self.records.len())
            .filter(|index| !moved.contains(index) && slots.contains(&slot(&self.records[*index])));
        Changes { removed: removed.collect(), rewritten, added: Vec::new() }
    }

    /// The records of an area as level text, with its top left corner at the origin. The player is left out.
    pub fn copy(&self, area: Area) -> String {
        let records = self.within(area).filter(|(_, record)| record.layer() != Layer::Player);
        records.filter_map(|(_, it)| Some(it.at(it.cell()? - area.0).0.join(" ") + "\n")).collect()
    }

    pub fn pasting(&self, text: &str, corner: IVec2) -> Changes {
        self.placing(Self::new(text).records.iter().filter_map(|it| Some(it.at(it.cell()? + corner))))
    }
}
