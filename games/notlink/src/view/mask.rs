//! The white masks that the ground is made of.
//!
//! A mask's pieces sit on the corners of cells, where the four cells that meet decide between a corner, an edge,
//! an inner corner and a full square. Flat rectangles are much cheaper than sprites, so only a piece's fringe is one.

use crate::CELL;
use quintet_core::{Canvas, Color, Rect, Sheet, Sprite, Vec2, vec2};

const HALF: f32 = CELL / 2.0;
/// The outline of an edge or an inner corner stays within this many px of the middle of its square.
const FRINGE: f32 = 4.0;
/// The parts of an edge and of an inner corner that lie inside that outline.
const SOLID_TOP: Rect = Rect::new(-HALF, -HALF, CELL, HALF - FRINGE);
const SOLID_LEFT: Rect = Rect::new(-HALF, -FRINGE, HALF - FRINGE, HALF + FRINGE);

/// A point of the grid where four cells meet.
#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Vec2,
    /// Which of the four cells are inside the mask, clockwise from the top left.
    pub inside: [bool; 4],
}

pub type Corners = Vec<Corner>;

impl Corner {
    /// Whether all four cells are inside the mask.
    pub fn is_whole(&self) -> bool {
        self.inside == [true; 4]
    }
}

/// How far a band reaches beyond its mask, in px.
pub struct Spread {
    pub sides: f32,
    pub up: f32,
    pub down: f32,
}

struct Piece {
    solids: &'static [Rect],
    fringe: Sprite,
}

pub struct Mask {
    corner: Piece,
    edge: Piece,
    inner: Piece,
}

/// The part of a sprite that lies to the right of a point and below it.
fn cropped(sprite: Sprite, from: Vec2) -> Sprite {
    let [left, top, right, bottom] = sprite.texels;
    let first = vec2(left.into(), top.into());
    let last = vec2(right.into(), bottom.into());
    let fraction = (sprite.bounds.nearest(from) - sprite.bounds.min) / sprite.bounds.size();
    let corner = first + (last - first) * fraction;
    let texels = [corner.x.round() as u16, corner.y.round() as u16, right, bottom];
    Sprite { texels, bounds: Rect { min: sprite.bounds.nearest(from), ..sprite.bounds }, ..sprite }
}

impl Mask {
    /// The mask of the sprites `NAME-corner`, `NAME-edge` and `NAME-inner`.
    pub fn new(sheet: &Sheet, name: &str) -> Self {
        let sprite = |part: &str| sheet.get(&format!("{name}-{part}"));
        Self {
            corner: Piece { solids: &[], fringe: sprite("corner") },
            edge: Piece { solids: &[SOLID_TOP], fringe: cropped(sprite("edge"), vec2(-HALF, -FRINGE)) },
            inner: Piece { solids: &[SOLID_TOP, SOLID_LEFT], fringe: cropped(sprite("inner"), Vec2::splat(-FRINGE)) },
        }
    }

    pub fn layer(&self, canvas: &mut Canvas, corners: &[Corner], offset: Vec2, color: Color) {
        const TURNS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        for corner in corners {
            let at = corner.at + offset;
            if corner.is_whole() {
                canvas.rect(Rect::around(at, Vec2::splat(CELL)), color);
                continue;
            }
            for (turn, direction) in TURNS.into_iter().enumerate() {
                let piece = match [0, 1, 2, 3].map(|i| corner.inside[(turn + i) % 4]) {
                    [true, true, false, true] => &self.inner,
                    [true, true, false, false] => &self.edge,
                    [true, false, _, false] => &self.corner,
                    _ => continue,
                };
                for solid in piece.solids {
                    let turned = Rect::spanning(direction.rotate(solid.min), direction.rotate(solid.max));
                    canvas.rect(turned.moved(at), color);
                }
                canvas.draw(piece.fringe.at(at).facing(direction).tinted(color));
            }
        }
    }

    /// Draws a layer that is larger than the mask.
    pub fn band(&self, canvas: &mut Canvas, corners: &[Corner], Spread { sides, up, down }: Spread, color: Color) {
        for offset in [vec2(-sides, down), vec2(sides, down), vec2(0.0, -up)] {
            self.layer(canvas, corners, offset, color);
        }
    }
}
