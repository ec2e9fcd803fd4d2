//! Draws the part of the map round the head, as seen from above.

use super::colors::FLOORS;
use crate::map::{APPLE, CELL, GOAL, MINE, Map, RAMPS, WALL};
use crate::rules::Snake;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Rect, Sheet, Vec2, Vec3Swizzles, hud, ivec2, tile_grid, vec2};

/// Where the minimap is in the view.
pub const MINIMAP: Rect = Rect::new(1092.0, 26.0, 162.0, 162.0);
/// The minimap is at most this many cells wide.
const MAX_SPAN: i32 = 54;
/// The snake's body is drawn as this many straight lines.
const BODY_SEGMENTS: u32 = 12;

/// The part of the map that shows. All its lengths are in cells.
struct Window {
    center: Vec2,
    /// The lowest coordinates that show.
    first: IVec2,
    /// Its width and height.
    span: i32,
    /// This is -1 to turn the minimap by half a turn, and otherwise 1.
    flip: f32,
}

impl Window {
    /// The window follows the head, but stops at the edges of the map.
    fn around(head: Vec2, map: &Map) -> Self {
        let span = map.size.max_element().min(MAX_SPAN);
        let half = Vec2::splat(span as f32 / 2.0);
        let size = map.size.as_vec2();
        let center = head.min(size - half).max(half.min(size / 2.0));
        // A snake that starts down the sheet should still go up the minimap.
        let flip = if map.start.direction.y > 0 { -1.0 } else { 1.0 };
        Self { center, first: (center - half).floor().as_ivec2(), span, flip }
    }

    fn project(&self, point: Vec2) -> Vec2 {
        (point - self.center) * self.flip
    }

    /// A marker has the same size on the screen, however many cells show.
    fn marker_size(&self) -> f32 {
        self.span as f32 / 60.0
    }
}

pub fn draw(sheet: &Sheet, game: &Snake, map: &Map, body_length: f32, canvas: &mut Canvas) {
    hud::panel(canvas, MINIMAP.grown(7.0));
    let window = Window::around(game.head.at.xz() / CELL, map);
    canvas.viewport(MINIMAP, Rect::around(Vec2::ZERO, Vec2::splat(window.span as f32)), |canvas| {
        canvas.fill(SEA1);
        draw_floor(map, &window, canvas);
        draw_items(sheet, game, map, &window, canvas);
        draw_snake(sheet, game, body_length, &window, canvas);
    });
}

fn floor_color(map: &Map, coords: IVec2) -> Option<Color> {
    let cell = map.get(coords)?;
    if cell.has(WALL) {
        None
    } else if cell.has(RAMPS) {
        Some(SEA3)
    } else {
        Some(FLOORS[usize::from(cell.level)].dark)
    }
}

/// A rectangle for each cell would be thousands of rectangles, so each run of one colour in a row is drawn as one.
fn draw_floor(map: &Map, window: &Window, canvas: &mut Canvas) {
    let first = window.first;
    let last = first + window.span;
    for row in first.y..=last.y {
        let colors: Vec<Option<Color>> =
            (first.x..=last.x).map(|column| floor_color(map, ivec2(column, row))).collect();
        let mut start = first.x;
        for run in colors.chunk_by(|a, b| a == b) {
            let end = start + run.len() as i32;
            if let Some(&Some(color)) = run.first() {
                let from = window.project(ivec2(start, row).as_vec2());
                let to = window.project(ivec2(end, row + 1).as_vec2());
                canvas.rect(Rect::spanning(from, to), color);
            }
            start = end;
        }
    }
}

fn draw_items(sheet: &Sheet, game: &Snake, map: &Map, window: &Window, canvas: &mut Canvas) {
    let size = window.marker_size();
    for coords in tile_grid::cells(window.first, window.first + window.span) {
        if game.is_emptied(coords) {
            continue;
        }
        let shows = |thing: u8| map.has(coords, thing & !game.hidden);
        let at = window.project(coords.as_vec2() + 0.5);
        if shows(GOAL) {
            canvas.draw(sheet.get("flag").at(at).scaled(size * 0.16));
        } else if shows(APPLE) {
            canvas.circle(at, size * 1.25, CREAM);
            canvas.circle(at, size * 0.9, RED2);
        } else if shows(MINE) {
            for diagonal in [vec2(-size, size), vec2(size, size)] {
                canvas.line(at - diagonal * 0.7, at + diagonal * 0.7, size * 0.5, INK);
            }
        }
    }
}

fn draw_snake(sheet: &Sheet, game: &Snake, body_length: f32, window: &Window, canvas: &mut Canvas) {
    let size = window.marker_size();
    let head = game.head.at.xz() / CELL;
    let joint = |index: u32| {
        let sample = game.trail.sample(body_length * index as f32 / BODY_SEGMENTS as f32);
        window.project(head + sample.offset.xz() / CELL)
    };
    // The wider dark line becomes the outline of the gold line.
    for (color, width) in [(INK, 2.0), (GOLD2, 1.1)] {
        for index in 0..BODY_SEGMENTS {
            canvas.line(joint(index), joint(index + 1), size * width, color);
        }
    }
    let heading = game.head.heading() * window.flip;
    canvas.draw(sheet.get("map-arrow").at(window.project(head)).scaled(size * 0.11).facing(heading.perp()));
}
