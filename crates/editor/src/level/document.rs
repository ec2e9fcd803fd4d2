//! A level's records while they are edited, with their undo history.
//!
//! An edit touches only its own records and their entries in the indexes. The text is written only when it is asked for.

use quintet_content::editing::{Area, Channel, Editable, Layer, LevelText, Record};
use quintet_core::IVec2;
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

/// Names a record for as long as its document is open.
pub type Id = usize;

/// The change of one record. `None` stands for a record that is not there.
#[derive(Clone)]
pub struct Edit<R> {
    id: Id,
    pub before: Option<R>,
    pub after: Option<R>,
}

/// One step of the history.
enum Step<G: Editable> {
    Edits(Vec<Edit<G::Record>>),
    /// Another whole text took the place of this one.
    Replacement(Box<Contents<G>>),
}

impl<G: Editable> Step<G> {
    fn changes(&self) -> Undone<G::Record> {
        match self {
            Self::Edits(edits) => Undone::Edits(edits.clone()),
            Self::Replacement(_) => Undone::Everything,
        }
    }
}

/// The records of one text, with their indexes.
struct Contents<G: Editable> {
    file: G::Text,
    /// By id.
    records: Vec<Option<G::Record>>,
    count: usize,
    /// The row, column and id of each record that has a cell.
    by_cell: BTreeSet<(i32, i32, Id)>,
    /// The level's settings, and its starts.
    level_wide: BTreeSet<Id>,
    by_channel: BTreeMap<Channel, BTreeSet<Id>>,
}

impl<G: Editable> Contents<G> {
    fn new(file: G::Text) -> Self {
        let records = file.records().to_vec();
        let mut contents = Self {
            file,
            records: vec![None; records.len()],
            count: 0,
            by_cell: BTreeSet::new(),
            level_wide: BTreeSet::new(),
            by_channel: BTreeMap::new(),
        };
        for (id, record) in records.into_iter().enumerate() {
            contents.set(id, Some(record));
        }
        contents
    }

    /// Returns the record that had the id.
    fn set(&mut self, id: Id, record: Option<G::Record>) -> Option<G::Record> {
        let old = self.records[id].take();
        if let Some(old) = &old {
            self.count -= 1;
            self.level_wide.remove(&id);
            if let Some(cell) = old.cell() {
                self.by_cell.remove(&(cell.y, cell.x, id));
            }
            if let Some(channel) = old.channel() {
                self.by_channel.entry(channel).or_default().remove(&id);
            }
        }
        if let Some(new) = &record {
            self.count += 1;
            let cell = new.cell();
            if let Some(cell) = cell {
                self.by_cell.insert((cell.y, cell.x, id));
            }
            if cell.is_none() || new.layer() == Layer::Player {
                self.level_wide.insert(id);
            }
            if let Some(channel) = new.channel() {
                self.by_channel.entry(channel).or_default().insert(id);
            }
        }
        self.records[id] = record;
        old
    }
}

pub struct Document<G: Editable> {
    contents: Contents<G>,
    /// The edits since the last [`commit`](Self::commit).
    open_step: Vec<Edit<G::Record>>,
    undo_stack: Vec<Step<G>>,
    redo_stack: Vec<Step<G>>,
    /// It grows with every change.
    revision: u64,
    /// How many records have been looked at.
    work: Cell<u64>,
}

impl<G: Editable> Document<G> {
    pub fn new(file: G::Text) -> Self {
        Self {
            contents: Contents::new(file),
            open_step: Vec::new(),
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            revision: 0,
            work: Cell::new(0),
        }
    }

    /// The text to save. This takes time with the size of the level.
    pub fn text(&self) -> String {
        self.work.update(|work| work + self.contents.records.len() as u64);
        self.contents.file.write(&self.contents.records)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn count(&self) -> usize {
        self.contents.count
    }

    pub fn get(&self, id: Id) -> Option<&G::Record> {
        self.work.update(|work| work + 1);
        self.contents.records.get(id)?.as_ref()
    }

    fn with_records(&self, ids: impl Iterator<Item = Id>) -> impl Iterator<Item = (Id, &G::Record)> {
        ids.filter_map(|id| Some((id, self.get(id)?)))
    }

    /// The records whose cells are in an area, row by row. Those of one cell are in the order of the file.
    pub fn records_in(&self, area: Area) -> impl Iterator<Item = (Id, &G::Record)> {
        let rows = (area.min.y..=area.max.y).filter(move |_| area.min.x <= area.max.x);
        let entries =
            rows.flat_map(move |y| self.contents.by_cell.range((y, area.min.x, 0)..=(y, area.max.x, Id::MAX)));
        self.with_records(entries.map(|&(_, _, id)| id))
    }

    pub fn records_at(&self, cell: IVec2) -> impl Iterator<Item = (Id, &G::Record)> {
        self.records_in(Area::one_cell(cell))
    }

    /// The settings of the level, and its starts.
    pub fn level_wide(&self) -> impl Iterator<Item = (Id, &G::Record)> {
        self.with_records(self.contents.level_wide.iter().copied())
    }

    pub fn on_channel(&self, channel: &Channel) -> impl Iterator<Item = (Id, &G::Record)> {
        self.with_records(self.contents.by_channel.get(channel).into_iter().flatten().copied())
    }

    /// The smallest area that has every record. This takes time with the size of the level.
    pub fn extent(&self) -> Option<Area> {
        self.work.update(|work| work + self.contents.count as u64);
        let cells = self.contents.by_cell.iter().map(|&(y, x, _)| Area::one_cell(IVec2::new(x, y)));
        cells.reduce(|a, b| Area { min: a.min.min(b.min), max: a.max.max(b.max) })
    }

    /// Changes or removes a record.
    pub fn set(&mut self, id: Id, record: Option<G::Record>) {
        if self.get(id) != record.as_ref() {
            let before = self.contents.set(id, record.clone());
            self.open_step.push(Edit { id, before, after: record });
            self.revision += 1;
        }
    }

    pub fn add(&mut self, record: G::Record) {
        self.contents.records.push(None);
        self.set(self.contents.records.len() - 1, Some(record));
    }

    /// Changes to another text, as one undo step.
    pub fn replace(&mut self, file: G::Text) {
        self.commit();
        let old = std::mem::replace(&mut self.contents, Contents::new(file));
        self.undo_stack.push(Step::Replacement(Box::new(old)));
        self.redo_stack.clear();
        self.revision += 1;
    }

    /// Makes one undo step of all the edits since the last call, and returns them.
    pub fn commit(&mut self) -> Vec<Edit<G::Record>> {
        let edits = std::mem::take(&mut self.open_step);
        if !edits.is_empty() {
            self.undo_stack.push(Step::Edits(edits.clone()));
            self.redo_stack.clear();
        }
        edits
    }

    /// Takes back the edits since the last commit.
    pub fn abandon(&mut self) {
        let edits = std::mem::take(&mut self.open_step);
        self.reverse(Step::Edits(edits));
    }

    /// Takes back the last step.
    pub fn undo(&mut self) -> Undone<G::Record> {
        let Some(step) = self.undo_stack.pop() else { return Undone::Nothing };
        let inverse = self.reverse(step);
        let undone = inverse.changes();
        self.redo_stack.push(inverse);
        undone
    }

    /// Takes back the last undo.
    pub fn redo(&mut self) -> Undone<G::Record> {
        let Some(step) = self.redo_stack.pop() else { return Undone::Nothing };
        let inverse = self.reverse(step);
        let undone = inverse.changes();
        self.undo_stack.push(inverse);
        undone
    }

    /// Takes back a step, and returns its inverse.
    fn reverse(&mut self, step: Step<G>) -> Step<G> {
        self.revision += 1;
        match step {
            Step::Edits(edits) => {
                let reverse = |Edit { id, before, after }: Edit<G::Record>| {
                    self.contents.set(id, before.clone());
                    Edit { id, before: after, after: before }
                };
                Step::Edits(edits.into_iter().rev().map(reverse).collect())
            }
            Step::Replacement(old) => Step::Replacement(Box::new(std::mem::replace(&mut self.contents, *old))),
        }
    }
}

/// What an undo or a redo changed.
pub enum Undone<R> {
    Nothing,
    Edits(Vec<Edit<R>>),
    Everything,
}
