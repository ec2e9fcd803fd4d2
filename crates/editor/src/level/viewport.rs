//! The part of the window that shows the level, and its camera.

use super::area::Area;
use egui::{Key, PointerButton};
use quintet_content::editing::LevelFormat;
use quintet_core::{IVec2, Rect, TileGrid, Vec2, math, vec2};

const DEFAULT_ZOOM: f32 = 0.5;
const MIN_ZOOM: f32 = 0.12;
const MAX_ZOOM: f32 = 2.0;
/// Scrolling by this many points multiplies the zoom by e.
const SCROLL_PER_ZOOM_STEP: f32 = 300.0;
/// How fast the arrow keys pan, in points a second.
const PAN_SPEED: f32 = 900.0;
/// A slow frame counts as no longer than this, so that the camera does not jump.
const MAX_FRAME_SECONDS: f32 = 0.05;
/// How far the camera can be from the origin on each axis, in world units.
const MAX_CAMERA_DISTANCE: f32 = 370_000.0;

/// What the pointer is doing while its primary button is down.
#[derive(Clone, Copy)]
pub enum Drag {
    /// It paints or erases each cell that it crosses.
    Stroke { last_cell: IVec2 },
    /// It marks a rectangle to paint or to select.
    Rectangle { start: IVec2 },
    /// It moves the selection.
    Move { start: IVec2 },
    /// It moves one handle of a record, such as a patrol point.
    Handle { record_index: usize, handle_index: usize },
}

pub struct Viewport {
    pub cells: TileGrid,
    /// The world position that the camera looks at.
    pub center: Vec2,
    /// egui points for each world unit.
    pub zoom: f32,
    /// The part of the window that it fills, in pixels.
    pub window_rect: Rect,
    /// The part of the world that it shows.
    pub world_rect: Rect,
    pub hovered_cell: Option<IVec2>,
    pub drag: Option<Drag>,
    /// Whether tiles are marked with what they block.
    pub shows_blocking: bool,
}

fn from_egui(vector: egui::Vec2) -> Vec2 {
    vec2(vector.x, vector.y)
}

/// The offset of a point from the middle of a rectangle. A point outside counts as the nearest point inside.
fn offset_from_center(rect: egui::Rect, point: egui::Pos2) -> Vec2 {
    from_egui(rect.clamp(point) - rect.center())
}

/// The sum of the directions of the arrow keys that are down.
fn arrow_direction(ui: &egui::Ui) -> Vec2 {
    let arrows = [
        (Key::ArrowLeft, Vec2::NEG_X),
        (Key::ArrowRight, Vec2::X),
        (Key::ArrowUp, Vec2::NEG_Y),
        (Key::ArrowDown, Vec2::Y),
    ];
    let mut sum = Vec2::ZERO;
    for (key, direction) in arrows {
        if ui.input(|input| input.key_down(key)) {
            sum += direction;
        }
    }
    sum
}

impl Viewport {
    /// A viewport that looks at the middle of the room that contains a world position.
    pub fn on_room_at(format: &LevelFormat, position: Vec2) -> Self {
        let rooms = format.rooms();
        Self {
            cells: format.cells(),
            center: rooms.bounds(rooms.at(position)).center(),
            zoom: DEFAULT_ZOOM,
            window_rect: Rect::default(),
            world_rect: Rect::default(),
            hovered_cell: None,
            drag: None,
            shows_blocking: false,
        }
    }

    /// The visible cell that is nearest to a point of the window, when the viewport fills `rect`.
    pub fn cell_at(&self, rect: egui::Rect, point: egui::Pos2) -> IVec2 {
        self.cells.at(self.center + offset_from_center(rect, point) / self.zoom)
    }

    /// The rectangle that an area covers in the world.
    pub fn bounds(&self, area: Area) -> Rect {
        self.cells.bounds(area.min).union(self.cells.bounds(area.max))
    }

    /// Pans and zooms by this frame's input, and fits the viewport to the response's rectangle.
    pub fn update_camera(&mut self, ui: &egui::Ui, response: &egui::Response) {
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        self.pan(ui, response);
        if let Some(pointer) = pointer {
            self.zoom_at(ui, offset_from_center(response.rect, pointer));
        }
        self.center = self.center.clamp(Vec2::splat(-MAX_CAMERA_DISTANCE), Vec2::splat(MAX_CAMERA_DISTANCE));
        self.hovered_cell = pointer.map(|pointer| self.cell_at(response.rect, pointer));
        let pixels = response.rect * ui.pixels_per_point();
        self.window_rect = Rect { min: from_egui(pixels.min.to_vec2()), max: from_egui(pixels.max.to_vec2()) };
        let size = from_egui(response.rect.size()).max(Vec2::ONE);
        self.world_rect = Rect::around(self.center, size / self.zoom);
    }

    fn pan(&mut self, ui: &egui::Ui, response: &egui::Response) {
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.center -= from_egui(response.drag_delta()) / self.zoom;
        }
        let direction = arrow_direction(ui);
        if direction != Vec2::ZERO && !ui.text_edit_focused() {
            let seconds = ui.input(|input| input.stable_dt.min(MAX_FRAME_SECONDS));
            self.center += direction * PAN_SPEED * seconds / self.zoom;
            ui.request_repaint();
        }
    }

    /// Zooms so that the world position under the pointer stays there.
    fn zoom_at(&mut self, ui: &egui::Ui, pointer_offset: Vec2) {
        let pinch = ui.input(|input| input.zoom_delta());
        let scroll = ui.input(|input| input.smooth_scroll_delta().y);
        let factor = pinch * math::exp(scroll / SCROLL_PER_ZOOM_STEP);
        let under_pointer = self.center + pointer_offset / self.zoom;
        self.zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        self.center = under_pointer - pointer_offset / self.zoom;
    }
}
