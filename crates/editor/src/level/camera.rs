//! The camera of the stage, which is the part of the window that shows the level.

use super::document::Document;
use super::edits::room_at;
use quintet_content::editing::{Area, CELL, CELLS, Editable, Record};
use quintet_core::{IVec2, Rect, Vec2};

const MIN_ZOOM: f32 = 0.14;
const MAX_ZOOM: f32 = 2.0;
/// A small level does not open any larger than this.
const MAX_FIRST_ZOOM: f32 = 0.75;
/// The cursor stays within this many cells of the origin.
const MAX_CELL: i32 = 5_700;

pub struct Camera {
    /// The point of the level that it looks at.
    pub center: Vec2,
    /// Units of the page for each unit of the level.
    pub zoom: f32,
    /// The part of the page that it fills.
    pub stage: Rect,
}

/// The nearest cell that the cursor can be in.
pub fn reachable(cell: IVec2) -> IVec2 {
    cell.clamp(IVec2::splat(-MAX_CELL), IVec2::splat(MAX_CELL))
}

/// The cell that a level is first shown at: its start, or else its middle.
pub fn first_cell<G: Editable>(document: &Document<G>) -> IVec2 {
    let start = document.start().and_then(|(_, start)| start.cell());
    reachable(start.or(document.bounds().map(|map| map.max / 2)).unwrap_or_default())
}

/// The part of a level to show round a cell: its room, or else up to `most` cells of its map.
pub fn surroundings<G: Editable>(document: &Document<G>, cell: IVec2, most: IVec2) -> Rect {
    if let Some(room_cells) = G::FORMAT.room_cells {
        return room_at(cell, room_cells).bounds();
    }
    let map = document.bounds().unwrap_or(Area::one_cell(cell)).bounds();
    Rect::around(CELLS.center(cell), map.size().min(most.as_vec2() * CELL)).kept_within(map)
}

impl Camera {
    /// A camera that shows all of a rectangle of the level.
    pub fn showing(part: Rect, stage: Rect) -> Self {
        let zoom = (stage.size() / part.grown(CELL / 2.0).size()).min_element();
        Self { center: part.center(), zoom: zoom.clamp(MIN_ZOOM, MAX_FIRST_ZOOM), stage }
    }

    /// The part of the level that it shows.
    pub fn visible(&self) -> Rect {
        Rect::around(self.center, self.stage.size() / self.zoom)
    }

    /// The visible cell that is nearest to a point of the page.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        reachable(CELLS.at(self.center + (self.stage.nearest(point) - self.stage.center()) / self.zoom))
    }

    /// Where a rectangle of the level is on the page.
    pub fn on_page(&self, rect: Rect) -> Rect {
        Rect::around(self.stage.center() + (rect.center() - self.center) * self.zoom, rect.size() * self.zoom)
    }

    /// Moves the level by some units of the page.
    pub fn pan(&mut self, by: Vec2) {
        self.center = Rect::default().grown(MAX_CELL as f32 * CELL).nearest(self.center - by / self.zoom);
    }

    /// Zooms so that what is at a point of the page stays there.
    pub fn zoom_at(&mut self, point: Vec2, factor: f32) {
        let offset = self.stage.nearest(point) - self.stage.center();
        let fixed = self.center + offset / self.zoom;
        self.zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        self.center = fixed - offset / self.zoom;
    }

    /// Moves as little as it must to show a cell, with a margin round it.
    pub fn reveal(&mut self, cell: IVec2) {
        let wanted = CELLS.bounds(cell).grown(CELL);
        self.center += wanted.min - wanted.kept_within(self.visible()).min;
    }
}
