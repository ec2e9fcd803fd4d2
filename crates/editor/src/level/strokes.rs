//! What a press, a drag and a release in the level do, for each tool. They are the same by pointer, keys and pad.

use super::LevelEditor;
use super::action::Tab;
use super::document::Id;
use super::edits::Refusal;
use super::tool::Tool;
use quintet_content::editing::{Area, Editable, HandleKind, Record};
use quintet_core::{IVec2, hud, message, tile_grid};

/// What the cursor is doing while a button is held.
#[derive(Clone, Copy)]
pub enum Drag {
    /// It paints or erases each cell that it crosses.
    Stroke { erases: bool },
    /// It marks a rectangle to paint or to select.
    Rectangle { start: IVec2 },
    /// It moves the selection.
    Move { start: IVec2 },
    /// It moves one handle of a record, such as a patrol point.
    Handle { id: Id, index: usize },
}

impl<G: Editable> LevelEditor<G> {
    /// Uses the tool in the cursor's cell.
    pub(super) fn press(&mut self, is_shift_down: bool) {
        let cell = self.cursor;
        match self.tool {
            Tool::Paint => self.begin_stroke(false),
            Tool::Erase => self.begin_stroke(true),
            Tool::Rectangle => self.drag = Some(Drag::Rectangle { start: cell }),
            Tool::Fill => self.paint_all(self.document.cells_to_fill(cell).into_iter()),
            Tool::Pick => self.pick(),
            Tool::Select => {
                self.tab = Tab::Details;
                self.drag = self.press_with_select_tool(is_shift_down);
                self.continue_drag(cell);
            }
        }
    }

    pub(super) fn begin_stroke(&mut self, erases: bool) {
        self.drag = Some(Drag::Stroke { erases });
        self.stroke(self.cursor, erases);
    }

    fn stroke(&mut self, cell: IVec2, erases: bool) {
        if erases {
            self.document.erase_top(cell);
        } else if let Err(refusal) = self.document.place(self.brush.at(cell)) {
            self.explain(refusal);
        }
    }

    fn pick(&mut self) {
        let Some((_, record)) = self.document.top_record_at(self.cursor) else { return };
        let swatch = self.swatch_of(record).map(|(group, index, _)| (group, index));
        self.brush = record.clone();
        self.set_brush_swatch(swatch);
    }

    /// With Shift, a press adds or removes a patrol point of the selected creature. Otherwise it starts a drag.
    fn press_with_select_tool(&mut self, is_shift_down: bool) -> Option<Drag> {
        let cell = self.cursor;
        let creature = self.selected_records().find(|(_, record)| record.handle_kind() == HandleKind::Patrol);
        if is_shift_down && let Some((id, _)) = creature {
            self.change_handles(id, |points| match points.iter().position(|point| *point == cell) {
                Some(index) => _ = points.remove(index),
                None => points.push(cell),
            });
            return None;
        }
        for (id, record) in self.selected_records() {
            if let Some(index) = record.handles().iter().position(|handle| *handle == cell) {
                return Some(Drag::Handle { id, index });
            }
        }
        let is_in_selection = self.selection.is_some_and(|area| area.contains(cell));
        Some(if is_in_selection { Drag::Move { start: cell } } else { Drag::Rectangle { start: cell } })
    }

    pub(super) fn change_handles(&mut self, id: Id, change: impl FnOnce(&mut Vec<IVec2>)) {
        let Some(mut record) = self.document.get(id).cloned() else { return };
        let mut handles = record.handles();
        change(&mut handles);
        record.set_handles(&handles);
        self.document.set(id, Some(record));
    }

    /// Moves the cursor, and whatever it is dragging.
    pub(super) fn move_cursor(&mut self, cell: IVec2) {
        let from = std::mem::replace(&mut self.cursor, cell);
        if from != cell {
            self.continue_drag(from);
        }
    }

    fn continue_drag(&mut self, from: IVec2) {
        let cursor = self.cursor;
        match self.drag {
            Some(Drag::Stroke { erases }) => {
                for cell in tile_grid::path(from, cursor).skip(1) {
                    self.stroke(cell, erases);
                }
            }
            Some(Drag::Rectangle { start }) if self.tool == Tool::Select => {
                self.selection = Some(Area::from_corners(start, cursor));
            }
            Some(Drag::Handle { id, index }) if from != cursor => self.change_handles(id, |handles| {
                if let Some(handle) = handles.get_mut(index) {
                    *handle = cursor;
                }
            }),
            _ => {}
        }
    }

    /// Ends the drag where the cursor is.
    pub(super) fn release(&mut self) {
        match self.drag.take() {
            Some(Drag::Rectangle { start }) if self.tool == Tool::Rectangle => {
                self.paint_all(Area::from_corners(start, self.cursor).cells());
            }
            Some(Drag::Move { start }) if let Some(area) = self.selection => {
                if start == self.cursor {
                    // A press that moves nothing selects its own cell.
                    self.selection = Some(Area::one_cell(start));
                } else {
                    let result = self.document.move_area(area, self.cursor - start);
                    if self.keep_or_abandon(result).is_some() {
                        self.selection = Some(area.moved(self.cursor - start));
                    }
                }
            }
            _ => {}
        }
    }

    /// Paints all of some cells, or none. Those above the map and left of it are passed over.
    fn paint_all(&mut self, cells: impl Iterator<Item = IVec2>) {
        let mut cells: Vec<_> = cells.take(G::FORMAT.max_records + 1).collect();
        if cells.len() > G::FORMAT.max_records {
            return self.explain(Refusal::TooManyRecords);
        }
        if self.document.bounds().is_some() && cells.iter().any(|cell| cell.min_element() < 0) {
            cells.retain(|cell| cell.min_element() >= 0);
            self.explain(Refusal::OutsideMap);
        }
        let result = cells.into_iter().try_for_each(|cell| self.document.place(self.brush.at(cell)));
        self.keep_or_abandon(result);
    }

    /// If an edit was refused half way, this takes back its first half and says why.
    pub(super) fn keep_or_abandon<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        if let Err(refusal) = result {
            self.document.abandon();
            self.explain(refusal);
        }
        result.ok()
    }

    fn explain(&mut self, refusal: Refusal) {
        let limit = hud::thousands(G::FORMAT.max_records as u64);
        self.refuse(match refusal {
            Refusal::OutsideMap => message!("editor-status-outside"),
            Refusal::TooManyRecords => message!("editor-status-too-many", limit = limit),
        });
    }
}
