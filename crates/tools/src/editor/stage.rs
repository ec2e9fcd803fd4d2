//! The level itself: the camera on it, the pointer's work in it, and its picture.

use super::document::Changes;
use super::record::Layer;
use super::tools::Area;
use super::{LevelEditor, Tool};
use eframe::egui::{self, Event, Key, PointerButton};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Game, IVec2, Rect, Scene, Text, Vec2, lattice, vec2};
use quintet_notlink::level::{Ai, CELLS, ROOM_CELLS, ROOMS, Role, Trigger};
use quintet_notlink::{CELL, NotLink};

/// What a press of the pointer began.
#[derive(Clone, Copy)]
enum Drag {
    /// Painting or erasing, last in this cell.
    Stroke(IVec2),
    /// A rectangle or a selection, from this cell.
    Box(IVec2),
    /// The selection, held by this cell.
    Move(IVec2),
    /// Which handle of which record.
    Handle(usize, usize),
}

pub struct Stage {
    /// The world point in the middle.
    pub center: Vec2,
    /// egui's points for each px of the world.
    zoom: f32,
    /// The part of the window that it has, in pixels, and the part of the world that it shows.
    place: Rect,
    view: Rect,
    pub hovered: Option<IVec2>,
    drag: Option<Drag>,
    pub shows_blocking: bool,
}

impl Stage {
    pub fn on(point: Vec2) -> Self {
        let (center, place) = (ROOMS.bounds(ROOMS.at(point)).center(), Rect::default());
        Self { center, zoom: 0.5, place, view: place, hovered: None, drag: None, shows_blocking: false }
    }

    /// The cell under a point of the window, or the nearest that is on the stage, which fills `place`.
    fn cell_at(&self, place: egui::Rect, point: egui::Pos2) -> IVec2 {
        let offset = place.clamp(point) - place.center();
        CELLS.at(self.center + vec2(offset.x, offset.y) / self.zoom)
    }

    fn steer(&mut self, ui: &egui::Ui, response: &egui::Response) {
        let from = |size: egui::Vec2| vec2(size.x, size.y);
        let pointer = response
            .interact_pointer_pos()
            .or(response.hover_pos())
            .map(|at| from(response.rect.clamp(at) - response.rect.center()));
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.center -= from(response.drag_delta()) / self.zoom;
        }
        let held = |key| f32::from(!ui.text_edit_focused() && ui.input(|input| input.key_down(key)));
        let arrows = vec2(held(Key::ArrowRight) - held(Key::ArrowLeft), held(Key::ArrowDown) - held(Key::ArrowUp));
        if arrows != Vec2::ZERO {
            self.center += arrows * 900.0 * ui.input(|input| input.stable_dt.min(0.05)) / self.zoom;
            ui.request_repaint();
        }
        if let Some(pointer) = pointer {
            let factor =
                ui.input(|input| input.zoom_delta() * quintet_core::math::exp(input.smooth_scroll_delta().y / 300.0));
            let zoom = (self.zoom * factor).clamp(0.12, 2.0);
            (self.center, self.zoom) = (self.center + pointer / self.zoom - pointer / zoom, zoom);
        }
        self.center = self.center.clamp(Vec2::splat(-370_000.0), Vec2::splat(370_000.0));
        self.hovered = pointer.map(|pointer| CELLS.at(self.center + pointer / self.zoom));
        let pixels = response.rect * ui.pixels_per_point();
        self.place = Rect { min: from(pixels.min.to_vec2()), max: from(pixels.max.to_vec2()) };
        self.view = Rect::around(self.center, from(response.rect.size()).max(Vec2::ONE) / self.zoom);
    }
}

fn bounds(area: Area) -> Rect {
    CELLS.bounds(area.0).union(CELLS.bounds(area.1))
}

impl LevelEditor {
    /// Takes what the panels have left of the window.
    pub(super) fn work(&mut self, ui: &mut egui::Ui) {
        let response = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::click_and_drag());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Stage"));
        self.stage.steer(ui, &response);
        // A quick drag has left the cell that it began in by the time of the next frame, so each event has its own cell.
        for event in ui.input(|input| input.events.clone()) {
            let (at, button) = match event {
                Event::PointerMoved(at) => (at, None),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers } => {
                    (pos, Some((pressed, modifiers)))
                }
                _ => continue,
            };
            let cell = self.stage.cell_at(response.rect, at);
            if let Some((true, modifiers)) = button {
                let is_on_stage =
                    response.rect.contains(at) && ui.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
                self.stage.drag = if is_on_stage && ui.memory(|it| it.top_modal_layer().is_none()) {
                    self.press(cell, modifiers.shift)
                } else {
                    None
                };
            }
            let is_over = matches!(button, Some((false, _)));
            self.stage.drag = self.stage.drag.map(|drag| self.drag(drag, cell, is_over)).filter(|_| !is_over);
        }
        // Panning moves the level under a pointer that is still.
        let down = ui.input(|input| input.pointer.primary_down());
        if let Some(cell) = self.stage.hovered {
            self.stage.drag = self.stage.drag.map(|drag| self.drag(drag, cell, !down));
        }
        self.stage.drag = self.stage.drag.filter(|_| down);
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        self.change(&self.document.placing(cells.into_iter().map(|cell| self.brush.at(cell))));
    }

    /// Paints some cells, or erases the top thing in each.
    fn stroke(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        if self.tool != Tool::Erase {
            return self.paint(cells);
        }
        let removed = cells.into_iter().filter_map(|cell| self.document.top_at(cell)).map(|(index, _)| index).collect();
        self.change(&Changes { removed, ..Changes::default() });
    }

    fn press(&mut self, cell: IVec2, shift: bool) -> Option<Drag> {
        match self.tool {
            Tool::Paint | Tool::Erase => {
                self.stroke([cell]);
                return Some(Drag::Stroke(cell));
            }
            Tool::Rectangle => return Some(Drag::Box(cell)),
            Tool::Fill => self.paint(self.document.flood(cell)),
            Tool::Pick => (self.brush, self.tool) = (self.document.top_at(cell)?.1.clone(), Tool::Paint),
            Tool::Select => return self.grab(cell, shift),
        }
        None
    }

    /// With Shift, a press adds a point to the selected creature's patrol, or takes one away.
    fn grab(&mut self, cell: IVec2, shift: bool) -> Option<Drag> {
        let selected: Vec<_> = self.selection.into_iter().flat_map(|area| self.document.within(area)).collect();
        if shift && let Some((index, record)) = selected.iter().find(|(_, record)| record.layer() == Layer::Creature) {
            let (mut record, mut points) = ((*record).clone(), record.handles());
            match points.iter().position(|point| *point == cell) {
                Some(point) => _ = points.remove(point),
                None => points.push(cell),
            }
            record.set_handles(&points);
            self.change(&Changes { rewritten: vec![(*index, record)], ..Changes::default() });
            return None;
        }
        let handle = selected
            .iter()
            .find_map(|(index, it)| Some(Drag::Handle(*index, it.handles().iter().position(|point| *point == cell)?)));
        handle.or(Some(if self.selection.is_some_and(|area| area.has(cell)) {
            Drag::Move(cell)
        } else {
            Drag::Box(cell)
        }))
    }

    fn drag(&mut self, drag: Drag, cell: IVec2, is_over: bool) -> Drag {
        match drag {
            Drag::Stroke(last) if last != cell => {
                self.stroke(lattice::path(last, cell).skip(1));
                return Drag::Stroke(cell);
            }
            Drag::Box(from) if self.tool == Tool::Select => self.selection = Some(Area::spanning(from, cell)),
            Drag::Box(from) if is_over => self.paint(lattice::cells(from.min(cell), from.max(cell))),
            Drag::Move(from)
                if is_over
                    && from != cell
                    && let Some(area) = self.selection =>
            {
                self.change(&self.document.moving(area, cell - from));
                self.selection = Some(Area(area.0 + cell - from, area.1 + cell - from));
            }
            Drag::Handle(index, handle) if let Some(mut record) = self.document.records.get(index).cloned() => {
                let mut points = record.handles();
                if let Some(point) = points.get_mut(handle) {
                    *point = cell;
                }
                record.set_handles(&points);
                self.change(&Changes { rewritten: vec![(index, record)], ..Changes::default() });
            }
            _ => {}
        }
        drag
    }

    pub(super) fn draw_stage(&self, canvas: &mut Canvas) {
        let (stage, preview) = (&self.stage, &self.preview);
        canvas.fill(INK);
        canvas.viewport(stage.place, stage.view, |canvas| {
            preview.picture.draw_world(&preview.game, &preview.content, &Scene::plain(NotLink::INFO), canvas);
            self.draw_lines(canvas);
            self.draw_marks(canvas);
            let (line, hovered) = (2.0 / stage.zoom, stage.hovered.map(|cell| Area(cell, cell)));
            let cursor = match (stage.drag, stage.hovered, self.selection) {
                (Some(Drag::Box(from)), Some(to), _) => Some(Area::spanning(from, to)),
                (Some(Drag::Move(from)), Some(to), Some(area)) => Some(Area(area.0 + to - from, area.1 + to - from)),
                _ => hovered,
            };
            for (area, color) in [(self.selection, GOLD2), (cursor, Color::WHITE)]
                .into_iter()
                .filter_map(|(area, color)| Some((area?, color)))
            {
                canvas.rect(bounds(area), color.faded(0.15));
                canvas.outline(bounds(area).grown(line), 4.0, line * 2.0, INK);
                canvas.outline(bounds(area).grown(line / 2.0), 4.0, line, color);
            }
        });
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        let (view, point) = (canvas.visible(), 1.0 / self.stage.zoom);
        let (first, last) = (CELLS.at(view.min), CELLS.at(view.max));
        for axis in 0..2 {
            for line in first[axis]..=last[axis] {
                let is_rim = line % ROOM_CELLS[axis] == 0;
                let (mut from, mut to) = (view.min, view.max);
                (from[axis], to[axis]) = (line as f32 * CELL, line as f32 * CELL);
                canvas.line(
                    from,
                    to,
                    point * if is_rim { 3.0 } else { 1.0 },
                    INK.faded(if is_rim { 0.8 } else { 0.14 }),
                );
            }
        }
        for room in lattice::cells(ROOMS.at(view.min), ROOMS.at(view.max)) {
            let name = self.preview.level().rooms.get(&room.to_array()).map_or("", |room| &room.name);
            let label = format!("{} {}  {name}", room.x, room.y);
            canvas.text(
                Text::new(&label, ROOMS.bounds(room).min + vec2(8.0, 14.0) * point, 9.0 * point).edged().fit(1200.0),
            );
        }
    }

    /// What the game does not show: patrols, warps, channels, switches with no body, and what tiles block.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let (level, point) = (self.preview.level(), 1.0 / self.stage.zoom);
        for (_, tile) in level.tiles_near(canvas.visible()).filter(|_| self.stage.shows_blocking) {
            for (blocks, x, color) in [(tile.blocks.movement, -14.0, SEA3), (tile.blocks.sight, 14.0, RED3)] {
                canvas.circle(tile.bounds.center() + vec2(x, 0.0), 13.0 * f32::from(blocks), INK);
                canvas.circle(tile.bounds.center() + vec2(x, 0.0), 10.0 * f32::from(blocks), color);
            }
        }
        for npc in &level.npcs {
            let Ai::Patrol(points) = &npc.ai else { continue };
            let stops = || [&npc.home].into_iter().chain(points).chain(points.first());
            for (from, to) in stops().zip(stops().skip(1)) {
                canvas.line(*from, *to, 2.0 * point, RED2.faded(0.8));
            }
        }
        for thing in level.things_near(canvas.visible()) {
            let label = match &thing.role {
                Role::Switch(trigger @ (Trigger::Clear | Trigger::Unseen), channel) => {
                    format!("{trigger:?}: {channel}")
                }
                Role::Switch(_, channel) | Role::Gate(channel) | Role::Trap(channel) => channel.clone(),
                Role::Chest(loot, channel) => format!("{loot:?} {channel}"),
                _ => continue,
            };
            canvas
                .text(Text::new(&label, thing.at() + vec2(0.0, 20.0), 14.0).centered().edged().fit(130.0).color(SEA4));
        }
        for (_, record) in self.selection.into_iter().flat_map(|area| self.document.within(area)) {
            for (number, at) in (1..).zip(record.handles().into_iter().map(|it| CELLS.center(it))) {
                if let Some(cell) = record.cell().filter(|_| record.layer() == Layer::Thing) {
                    canvas.line(CELLS.center(cell), at, 2.0 * point, SEA4);
                }
                canvas.circle(at, 22.0, INK);
                canvas.circle(at, 18.0, GOLD2);
                canvas.text(Text::new(&format!("{number}"), at, 16.0).centered().color(INK));
            }
        }
    }
}
