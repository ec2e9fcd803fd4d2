//! What clicks and drags in the level do, for each tool.

use super::LevelEditor;
use super::area::Area;
use super::document::Changes;
use super::tool::Tool;
use super::viewport::Drag;
use egui::{Event, PointerButton};
use quintet_content::editing::{Editable, Layer, Record};
use quintet_core::{IVec2, tile_grid, tr};

/// Whether a press is on the viewport, which fills `rect`, and not on a menu or a dialog in front of it.
fn is_on_viewport(ui: &egui::Ui, rect: egui::Rect, position: egui::Pos2) -> bool {
    let is_covered = ui.layer_id_at(position).is_some_and(|layer| layer != ui.layer_id());
    let is_dialog_open = ui.memory(|memory| memory.top_modal_layer().is_some());
    rect.contains(position) && !is_covered && !is_dialog_open
}

/// A copy of a creature with a patrol point added in a cell, or removed if it has one there.
fn with_patrol_point_toggled<R: Record>(creature: &R, cell: IVec2) -> R {
    let mut points = creature.handles();
    if let Some(index) = points.iter().position(|point| *point == cell) {
        points.remove(index);
    } else {
        points.push(cell);
    }
    let mut creature = creature.clone();
    creature.set_handles(&points);
    creature
}

impl<G: Editable> LevelEditor<G> {
    /// Gives the viewport the space that the panels have left, and handles the pointer in it.
    pub(super) fn show_viewport(&mut self, ui: &mut egui::Ui) {
        let response = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::click_and_drag());
        let label = tr!(self.loaded.sheet, "editor-stage");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, &label));
        self.viewport.update_camera(ui, &response);
        // A quick drag crosses several cells in one frame, so each event is handled at its own position.
        for event in ui.input(|input| input.events.clone()) {
            self.handle_pointer_event(ui, response.rect, &event);
        }
        // Panning moves the level under the pointer, and sends no pointer event.
        let is_released = !ui.input(|input| input.pointer.primary_down());
        if let Some(cell) = self.viewport.hovered_cell {
            self.update_drag(cell, is_released);
        }
        if is_released {
            self.viewport.drag = None;
        }
    }

    fn handle_pointer_event(&mut self, ui: &egui::Ui, rect: egui::Rect, event: &Event) {
        match *event {
            Event::PointerMoved(position) => {
                let cell = self.viewport.cell_at(rect, position);
                self.update_drag(cell, false);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers } => {
                let cell = self.viewport.cell_at(rect, pos);
                if pressed {
                    self.viewport.drag =
                        if is_on_viewport(ui, rect, pos) { self.press(cell, modifiers.shift) } else { None };
                }
                self.update_drag(cell, !pressed);
            }
            _ => {}
        }
    }

    /// Uses the tool on a cell. Returns the drag that this starts, if any.
    fn press(&mut self, cell: IVec2, is_shift_down: bool) -> Option<Drag> {
        match self.tool {
            Tool::Paint | Tool::Erase => {
                self.paint_or_erase([cell]);
                Some(Drag::Stroke { last_cell: cell })
            }
            Tool::Rectangle => Some(Drag::Rectangle { start: cell }),
            Tool::Fill => {
                let cells = self.document.cells_to_fill(cell);
                self.paint(cells);
                None
            }
            Tool::Pick => {
                if let Some((_, record)) = self.document.top_record_at(cell) {
                    self.brush = record.clone();
                    self.tool = Tool::Paint;
                }
                None
            }
            Tool::Select => self.press_with_select_tool(cell, is_shift_down),
        }
    }

    /// With Shift, a press adds or removes a patrol point of the selected creature. Otherwise it starts a drag.
    fn press_with_select_tool(&mut self, cell: IVec2, is_shift_down: bool) -> Option<Drag> {
        let selected = self.selected_records();
        let creature = selected.iter().find(|(_, record)| record.layer() == Layer::Creature);
        if is_shift_down && let Some(&(index, creature)) = creature {
            let changes = Changes::rewrite(index, with_patrol_point_toggled(creature, cell));
            self.apply(&changes);
            return None;
        }
        for (record_index, record) in selected {
            if let Some(handle_index) = record.handles().iter().position(|handle| *handle == cell) {
                return Some(Drag::Handle { record_index, handle_index });
            }
        }
        if self.selection.is_some_and(|area| area.contains(cell)) {
            Some(Drag::Move { start: cell })
        } else {
            Some(Drag::Rectangle { start: cell })
        }
    }

    /// Continues the current drag to a cell, and ends it there if the button is released.
    fn update_drag(&mut self, cell: IVec2, is_released: bool) {
        let Some(drag) = self.viewport.drag else { return };
        match drag {
            Drag::Stroke { last_cell } => {
                if last_cell != cell {
                    self.paint_or_erase(tile_grid::path(last_cell, cell).skip(1));
                    self.viewport.drag = Some(Drag::Stroke { last_cell: cell });
                }
            }
            Drag::Rectangle { start } => {
                let area = Area::from_corners(start, cell);
                if self.tool == Tool::Select {
                    self.selection = Some(area);
                } else if is_released {
                    self.paint(tile_grid::cells(area.min, area.max));
                }
            }
            Drag::Move { start } => {
                if is_released && start != cell {
                    self.move_selection(cell - start);
                }
            }
            Drag::Handle { record_index, handle_index } => self.move_handle(record_index, handle_index, cell),
        }
        if is_released {
            self.viewport.drag = None;
        }
    }

    fn paint_or_erase(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        if self.tool == Tool::Erase {
            self.erase(cells);
        } else {
            self.paint(cells);
        }
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        let changes = self.document.changes_to_place(cells.into_iter().map(|cell| self.brush.at(cell)));
        self.apply(&changes);
    }

    /// Removes the top record of each cell.
    fn erase(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        let indices =
            cells.into_iter().filter_map(|cell| self.document.top_record_at(cell)).map(|(index, _)| index).collect();
        self.apply(&Changes::remove(indices));
    }

    fn move_selection(&mut self, offset: IVec2) {
        let Some(area) = self.selection else { return };
        let changes = self.document.changes_to_move(area, offset);
        self.apply(&changes);
        self.selection = Some(area.moved(offset));
    }

    fn move_handle(&mut self, record_index: usize, handle_index: usize, cell: IVec2) {
        let Some(mut record) = self.document.records.get(record_index).cloned() else { return };
        let mut handles = record.handles();
        if let Some(handle) = handles.get_mut(handle_index) {
            *handle = cell;
        }
        record.set_handles(&handles);
        self.apply(&Changes::rewrite(record_index, record));
    }
}
