//! Draws the level, with the editor's grid, marks and selection over it.

use super::LevelEditor;
use super::area::Area;
use super::viewport::Drag;
use quintet_content::editing::{Editable, Layer, Mark, Preview, Record};
use quintet_core::color::palette::{GOLD2, INK, RED2, RED3, SEA3, SEA4};
use quintet_core::{Canvas, Color, Text, Vec2, tile_grid, vec2};

/// How far the two dots that show what a tile blocks are from its middle, in world units.
const BLOCKING_DOT_OFFSET: Vec2 = vec2(14.0, 0.0);

fn draw_blocking_dot(canvas: &mut Canvas, center: Vec2, color: Color) {
    canvas.circle(center, 13.0, INK);
    canvas.circle(center, 10.0, color);
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn draw_level(&self, canvas: &mut Canvas) {
        canvas.fill(INK);
        canvas.viewport(self.viewport.window_rect, self.viewport.world_rect, |canvas| {
            self.preview.draw(canvas);
            self.draw_grid(canvas);
            self.draw_room_names(canvas);
            self.draw_marks(canvas);
            self.draw_handles(canvas);
            if let Some(area) = self.selection {
                self.highlight(canvas, area, GOLD2);
            }
            if let Some(area) = self.cursor_area() {
                self.highlight(canvas, area, Color::WHITE);
            }
        });
    }

    /// The size of one egui point in world units. Lines that are measured in points look the same at any zoom.
    fn point_size(&self) -> f32 {
        1.0 / self.viewport.zoom
    }

    /// The cells that the pointer is about to act on.
    fn cursor_area(&self) -> Option<Area> {
        let hovered = self.viewport.hovered_cell?;
        Some(match self.viewport.drag {
            Some(Drag::Rectangle { start }) => Area::from_corners(start, hovered),
            Some(Drag::Move { start }) if let Some(area) = self.selection => area.moved(hovered - start),
            _ => Area::one_cell(hovered),
        })
    }

    fn highlight(&self, canvas: &mut Canvas, area: Area, color: Color) {
        let bounds = self.viewport.bounds(area);
        let line_width = 2.0 * self.point_size();
        canvas.rect(bounds, color.faded(0.15));
        canvas.outline(bounds.grown(line_width), 4.0, line_width * 2.0, INK);
        canvas.outline(bounds.grown(line_width / 2.0), 4.0, line_width, color);
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let format = Self::FORMAT;
        let visible = canvas.visible();
        let first = self.viewport.cells.at(visible.min);
        let last = self.viewport.cells.at(visible.max);
        for column in first.x..=last.x {
            let x = column as f32 * format.cell_size;
            let is_room_border = column % format.room_cells.x == 0;
            self.draw_grid_line(canvas, vec2(x, visible.min.y), vec2(x, visible.max.y), is_room_border);
        }
        for row in first.y..=last.y {
            let y = row as f32 * format.cell_size;
            let is_room_border = row % format.room_cells.y == 0;
            self.draw_grid_line(canvas, vec2(visible.min.x, y), vec2(visible.max.x, y), is_room_border);
        }
    }

    fn draw_grid_line(&self, canvas: &mut Canvas, from: Vec2, to: Vec2, is_room_border: bool) {
        if is_room_border {
            canvas.line(from, to, 3.0 * self.point_size(), INK.faded(0.8));
        } else {
            canvas.line(from, to, self.point_size(), INK.faded(0.14));
        }
    }

    fn draw_room_names(&self, canvas: &mut Canvas) {
        let rooms = Self::FORMAT.rooms();
        let visible = canvas.visible();
        for room in tile_grid::cells(rooms.at(visible.min), rooms.at(visible.max)) {
            let name = self.preview.room_name(room).unwrap_or_default();
            let label = format!("{} {}  {name}", room.x, room.y);
            let position = rooms.bounds(room).min + vec2(8.0, 14.0) * self.point_size();
            canvas.text(Text::new(&label, position, 9.0 * self.point_size()).outlined().fit(1200.0));
        }
    }

    /// Draws what the game does not show: patrols, warps, channels, invisible switches, and what tiles block.
    fn draw_marks(&self, canvas: &mut Canvas) {
        for mark in self.preview.marks(canvas.visible()) {
            match mark {
                Mark::Link { from, to } => canvas.line(from, to, 2.0 * self.point_size(), RED2.faded(0.8)),
                Mark::Label { at, text } => {
                    let label = Text::new(&text, at + vec2(0.0, 20.0), 14.0);
                    canvas.text(label.centered().outlined().fit(130.0).color(SEA4));
                }
                Mark::Blocking { at, movement, sight } if self.viewport.shows_blocking => {
                    if movement {
                        draw_blocking_dot(canvas, at - BLOCKING_DOT_OFFSET, SEA3);
                    }
                    if sight {
                        draw_blocking_dot(canvas, at + BLOCKING_DOT_OFFSET, RED3);
                    }
                }
                Mark::Blocking { .. } => {}
            }
        }
    }

    /// Draws the numbered handles of the selected records.
    fn draw_handles(&self, canvas: &mut Canvas) {
        let cells = &self.viewport.cells;
        for (_, record) in self.selected_records() {
            for (index, handle) in record.handles().into_iter().enumerate() {
                let center = cells.center(handle);
                if record.layer() == Layer::Thing
                    && let Some(cell) = record.cell()
                {
                    canvas.line(cells.center(cell), center, 2.0 * self.point_size(), SEA4);
                }
                canvas.circle(center, 22.0, INK);
                canvas.circle(center, 18.0, GOLD2);
                let number = (index + 1).to_string();
                canvas.text(Text::new(&number, center, 16.0).centered().color(INK));
            }
        }
    }
}
