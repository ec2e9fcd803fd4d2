//! Draws the level, with the editor's grid, links, problems, trail and cursor over it.

use super::LevelEditor;
use super::document::Id;
use super::strokes::Drag;
use super::tool::Tool;
use quintet_content::Severity;
use quintet_content::editing::{Area, CELL, CELLS, Channel, Editable, End, HandleKind, Mark, Preview, Record};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Rect, Sheet, Text, Vec2, hud, vec2};

/// How far the dot and the square that show what a tile blocks are from its middle.
const BLOCKING_DOT_OFFSET: Vec2 = vec2(14.0, 0.0);
/// A larger selection shows no handles.
const MAX_SELECTED_WITH_HANDLES: usize = 64;
/// A link goes to the nearest of this many records on its channel.
const MAX_LINK_CANDIDATES: usize = 256;

pub fn severity_color(severity: Severity) -> Color {
    if severity == Severity::Error { RED3 } else { GOLD2 }
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn draw_stage(&self, canvas: &mut Canvas, icons: &Sheet) {
        canvas.viewport(self.layout.stage, self.camera.visible(), |canvas| {
            canvas.fill(INK);
            self.preview.draw(canvas);
            self.draw_grid(canvas);
            self.draw_links(canvas);
            self.draw_marks(canvas);
            self.draw_trail(canvas, icons);
            self.draw_problems(canvas, icons);
            if let Some(area) = self.selection {
                self.highlight(canvas, area, SEA4);
            }
            self.draw_handles(canvas);
            self.draw_cursor(canvas);
        });
        canvas.viewport(self.layout.stage, self.layout.stage, |canvas| self.draw_messages(canvas));
    }

    /// One unit of the page, in the level's units. A line that is measured in these looks the same at any zoom.
    fn unit(&self) -> f32 {
        1.0 / self.camera.zoom
    }

    fn highlight(&self, canvas: &mut Canvas, area: Area, color: Color) {
        let bounds = area.bounds().within(canvas.visible().grown(CELL));
        let width = 2.5 * self.unit();
        canvas.rect(bounds, color.faded(0.12));
        canvas.outline(bounds.grown(width * 1.5), width * 3.0, width * 2.0, INK);
        canvas.outline(bounds.grown(width), width * 2.5, width, color);
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let area = match (self.drag, self.selection) {
            (Some(Drag::Rectangle { start }), _) => Area::from_corners(start, self.cursor),
            (Some(Drag::Move { start }), Some(selection)) => selection.moved(self.cursor - start),
            _ => Area::one_cell(self.cursor),
        };
        // On a touch screen the bar shows the brush, and a finger would hide it here.
        let shows_brush = self.tool.uses_brush() && self.focus.is_none() && !self.layout.is_for_touch;
        if let Some((group, index)) = self.brush_swatch.filter(|_| shows_brush) {
            // The brush hangs beside the cursor in a bubble, so that it is not taken for a thing in the level.
            let unit = self.unit();
            let middle = CELLS.bounds(self.cursor).point(1.0, 0.0) + vec2(13.0, -13.0) * unit;
            canvas.circle(middle, 19.0 * unit, INK);
            canvas.circle(middle, 17.0 * unit, CREAM);
            (self.palette[group].swatches[index].picture)(canvas, Rect::around(middle, Vec2::splat(23.0 * unit)));
        }
        let color = match self.tool {
            _ if self.focus.is_some() => STEEL2,
            Tool::Erase => RED3,
            _ => GOLD2,
        };
        self.highlight(canvas, area, color);
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let map = self.document.bounds().map(Area::bounds);
        let visible = map.map_or(canvas.visible(), |map| map.within(canvas.visible()));
        let cells = Area::under(visible);
        for axis in [0, 1] {
            for index in cells.min[axis]..=cells.max[axis] {
                let is_room_border = G::FORMAT.room_cells.is_some_and(|room| index % room[axis] == 0);
                let (width, opacity) = if is_room_border { (3.0, 0.8) } else { (1.0, 0.16) };
                let mut line = visible;
                line.min[axis] = index as f32 * CELL - width * self.unit() / 2.0;
                line.max[axis] = line.min[axis] + width * self.unit();
                canvas.rect(line, INK.faded(opacity));
            }
        }
        if let Some(map) = map {
            let width = 2.0 * self.unit();
            canvas.outline(map.grown(width).within(canvas.visible().grown(CELL)), 0.0, width, STEEL3);
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, from: IVec2, to: IVec2, color: Color) {
        let [from, to] = [from, to].map(|cell| CELLS.center(cell));
        for (width, color) in [(5.0, INK.faded(0.6)), (2.5, color)] {
            canvas.line(from, to, width * self.unit(), color);
            canvas.circle(to, (width + 2.0) * self.unit(), color);
        }
    }

    /// The cell of the nearest record that a record is joined to.
    fn other_end(&self, id: Id, cell: IVec2, Channel { name, end }: Channel) -> Option<IVec2> {
        let end = match end {
            End::Sender => End::Receiver,
            End::Receiver => End::Sender,
            End::Twin => End::Twin,
        };
        let channel = Channel { name, end };
        let others = self.document.on_channel(&channel).filter(|(other, _)| *other != id).take(MAX_LINK_CANDIDATES);
        others.filter_map(|(_, other)| other.cell()).min_by_key(|other| other.manhattan_distance(cell))
    }

    /// Draws patrols, warps, and the lines from switches to what they work.
    fn draw_links(&self, canvas: &mut Canvas) {
        let Some((area, _)) = self.shown else { return };
        for (id, record) in self.document.records_in(area).filter(|(_, record)| !record.is_tile()) {
            let Some(cell) = record.cell() else { continue };
            if let Some(other) = record.channel().and_then(|channel| self.other_end(id, cell, channel)) {
                self.draw_line(canvas, cell, other, GOLD2);
            }
            let handles = record.handles();
            let color = match record.handle_kind() {
                HandleKind::Patrol => ROSE3,
                HandleKind::Target => SEA4,
                HandleKind::Corner => continue,
            };
            let stops = || [&cell].into_iter().chain(&handles).chain(handles.first());
            for (from, to) in stops().zip(stops().skip(1)).filter(|(from, to)| from != to) {
                self.draw_line(canvas, *from, *to, color);
            }
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let unit = self.unit();
        for mark in self.preview.marks(canvas.visible()) {
            match mark {
                Mark::Label { at, text } => {
                    let label = Text::new(&text, at + vec2(0.0, 22.0), (8.0 * unit).min(22.0));
                    canvas.text(label.centered().outlined().fit(220.0).color(SEA4));
                }
                Mark::RoomName { corner, text } => {
                    canvas.text(Text::new(&text, corner + vec2(8.0, 14.0) * unit, 9.0 * unit).outlined().fit(1200.0));
                }
                Mark::Outline(rect) => {
                    canvas.outline(rect.within(canvas.visible().grown(CELL)), 3.0 * unit, 1.5 * unit, SEA4.faded(0.9));
                }
                Mark::Blocking { at, movement, sight } if self.shows_blocking => {
                    if movement {
                        canvas.circle(at - BLOCKING_DOT_OFFSET, 13.0, INK);
                        canvas.circle(at - BLOCKING_DOT_OFFSET, 10.0, SEA3);
                    }
                    if sight {
                        let square = Rect::around(at + BLOCKING_DOT_OFFSET, Vec2::splat(18.0));
                        canvas.rect(square.grown(3.0), INK);
                        canvas.rect(square, RED3);
                    }
                }
                Mark::Blocking { .. } => {}
            }
        }
    }

    /// Draws the handles of the selected records. A patrol's are numbered.
    fn draw_handles(&self, canvas: &mut Canvas) {
        for (_, record) in self.selected_records().filter(|_| self.selected.len() <= MAX_SELECTED_WITH_HANDLES) {
            for (index, handle) in record.handles().into_iter().enumerate() {
                let center = CELLS.center(handle);
                canvas.circle(center, 24.0, INK);
                canvas.circle(center, 19.0, GOLD2);
                if record.handle_kind() == HandleKind::Patrol {
                    canvas.text(Text::new(&(index + 1).to_string(), center, 18.0).centered().color(INK));
                }
            }
        }
    }

    /// A stretch ends in a cross where the player jumped elsewhere or lost the run, and otherwise in a tick.
    fn draw_trail(&self, canvas: &mut Canvas, icons: &Sheet) {
        let unit = self.unit();
        for (width, color) in [(6.0, INK), (3.0, CREAM)] {
            for step in self.trail.stretches.iter().flat_map(|line| line.windows(2)) {
                canvas.line(step[0], step[1], width * unit, color);
            }
        }
        for (index, line) in self.trail.stretches.iter().enumerate() {
            let Some(&end) = line.last() else { continue };
            let is_cut = self.trail.is_lost || index + 1 < self.trail.stretches.len();
            canvas.circle(end, 11.0 * unit, INK);
            canvas.circle(end, 9.0 * unit, if is_cut { RED3 } else { CREAM });
            // The cross is a plus, turned by 45 degrees.
            let icon =
                if is_cut { icons.get("icon-plus").at(end).turned(0.785) } else { icons.get("icon-check").at(end) };
            canvas.draw(icon.scaled(0.55 * unit).tinted(INK));
        }
    }

    fn draw_problems(&self, canvas: &mut Canvas, icons: &Sheet) {
        let unit = self.unit();
        for problem in self.problems.iter().rev() {
            let Some(square) = problem.cell.map(|cell| CELLS.bounds(cell)) else { continue };
            let color = severity_color(problem.severity);
            canvas.outline(square, 4.0 * unit, 2.5 * unit, color);
            canvas.circle(square.min, 12.0 * unit, INK);
            canvas.draw(icons.get("icon-warning").at(square.min - Vec2::Y * unit).scaled(0.7 * unit).tinted(color));
        }
    }

    /// Draws the problem under the cursor, and the result of the last action.
    fn draw_messages(&self, canvas: &mut Canvas) {
        let stage = self.layout.stage;
        // A list has these words among its own.
        if self.touch.panel.is_some() {
            return;
        }
        if let Some(problem) = self.problems.iter().find(|problem| problem.cell == Some(self.cursor)) {
            let below = self.camera.on_page(CELLS.bounds(self.cursor)).point(0.5, 1.0) + Vec2::Y * 8.0;
            draw_bubble(canvas, &problem.text, below, severity_color(problem.severity), stage);
        }
        if let Some(status) = &self.status {
            draw_bubble(canvas, &self.translate(status), stage.point(0.5, 1.0), SEA3, stage);
        }
    }
}

/// Draws words on a plate that hangs from a point, or as near to it as stays within `limits`.
fn draw_bubble(canvas: &mut Canvas, words: &str, top: Vec2, rim: Color, limits: Rect) {
    let text = |at: Vec2| Text::new(words, at, 11.0).wrap(limits.size().x.min(560.0) - 60.0);
    let size = canvas.measure(text(Vec2::ZERO)) + vec2(32.0, 22.0);
    let plate = Rect::around(top + Vec2::Y * size.y / 2.0, size).kept_within(limits.grown(-10.0));
    hud::plate(canvas, plate, rim, NIGHT1);
    canvas.text(text(plate.min + vec2(16.0, 20.0)));
}
