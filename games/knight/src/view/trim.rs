//! What is added to the tiles by rule: edges, corners, wear, shade, litter and the frames of windows.

use super::Frame;
use crate::level::{CELLS, TILE, Theme, Tile};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Rect, Rng, Vec2, ivec2, math, tile_grid};

/// The width of the pale line along the faces of stone indoors.
const RIM_WIDTH: f32 = 3.0;
/// Stone darkens in two steps: at these many tiles from the air, by these shares.
const SHADES: [(i32, f32); 2] = [(1, 0.42), (2, 0.6)];
/// The cells round a corner of the grid, in the order of the bits of a `shade` frame.
const ROUND_CORNER: [IVec2; 4] = [ivec2(-1, -1), ivec2(0, -1), ivec2(-1, 0), ivec2(0, 0)];

/// An area's colours for what is drawn in white.
pub(super) struct Colors {
    pub rim: Color,
    pub masonry: Color,
    shade: Color,
    grass: Color,
}

impl Frame<'_> {
    pub(super) fn colors(&self) -> Colors {
        let (rim, masonry, shade, grass) = match self.level.theme {
            Theme::Ruins => (NIGHT4, NIGHT3.mix(NIGHT4, 0.45), INK, NIGHT2),
            Theme::Underworld => {
                (SEA4.mix(LEAF1, 0.55), LEAF1.mix(STEEL2, 0.6), INK.mix(LEAF1, 0.2), SEA4.mix(LEAF3, 0.4))
            }
            Theme::Olympus => (STEEL4, STEEL4, NIGHT2.mix(STEEL1, 0.4), GOLD2),
            Theme::Cistern => (SEA4, STEEL3.mix(SEA3, 0.4), INK.mix(SEA1, 0.25), SEA3),
            Theme::Orchard => (EARTH4, EARTH3.mix(EARTH4, 0.4), INK.mix(EARTH1, 0.3), LEAF4),
            Theme::Forge => (GOLD1, STEEL2.mix(EARTH3, 0.35), INK, STEEL1),
        };
        Colors { rim, masonry, shade, grass }
    }

    /// Behind the things: a frame wherever a wall ends in the open, litter on floors, and growth under ceilings.
    pub(super) fn dress_room(&self, canvas: &mut Canvas, visible: Rect) {
        let masonry = self.colors().masonry.mix(NIGHT2, 0.3);
        let rooms = || CELLS.under(visible.grown(TILE)).filter(|cell| self.is_hall(*cell) && !self.is_stone(*cell));
        for cell in rooms() {
            for direction in tile_grid::DIRECTIONS {
                if !self.is_hall(cell + direction) && !self.is_stone(cell + direction) {
                    let edge = CELLS.center(cell) + direction.as_vec2() * TILE / 2.0;
                    canvas.draw(self.sheet.get("jamb").at(edge).facing(direction.as_vec2()).tinted(masonry));
                }
            }
        }
        for cell in rooms().filter(|cell| self.level.tile(*cell) == Tile::Air) {
            let mut rng = Rng::at(cell, 3);
            let square = CELLS.bounds(cell);
            let has_headroom = (1..4).all(|below| !self.is_stone(cell + IVec2::Y * below));
            let (name, y) = if self.is_stone(cell + IVec2::Y) && rng.chance(0.2) {
                ("litter", 1.02)
            } else if self.is_stone(cell - IVec2::Y) && has_headroom && rng.chance(0.24) {
                ("hanging", 0.0)
            } else {
                continue;
            };
            let sprite = self.themed(name, rng.bits()).at(square.point(0.5, y));
            canvas.draw(sprite.scaled(rng.between(0.7, 1.1)).flipped(rng.chance(0.5)));
        }
    }

    pub(super) fn trim_stone(&self, canvas: &mut Canvas, visible: Rect) {
        let stones = || CELLS.under(visible).filter(|cell| self.is_stone(*cell));
        stones().for_each(|cell| self.edges(canvas, cell));
        stones().for_each(|cell| self.tuft(canvas, cell));
        stones().for_each(|cell| self.wear(canvas, cell));
        self.shade(canvas, visible);
    }

    fn edges(&self, canvas: &mut Canvas, cell: IVec2) {
        let square = CELLS.bounds(cell);
        if !self.is_stone(cell - IVec2::X) {
            canvas.draw(self.themed("stone-side", 0).at(square.point(0.0, 0.0)));
        }
        if !self.is_stone(cell + IVec2::X) {
            canvas.draw(self.themed("stone-side", 0).at(square.point(1.0, 0.0)).flipped(true));
        }
        if self.level.tile(cell + IVec2::Y) == Tile::Air {
            canvas.draw(self.themed("stone-under", 0).at(square.min + Vec2::Y * 10.0));
        }
        // In the dark, a pale line marks where stone ends.
        for direction in [IVec2::X, IVec2::NEG_X, IVec2::Y] {
            let neighbour = cell + direction;
            if self.is_hall(neighbour) && !self.is_stone(neighbour) {
                let rim = CELLS.bounds(neighbour).moved(direction.as_vec2() * -RIM_WIDTH);
                canvas.rect(rim.within(square), self.colors().rim);
            }
        }
    }

    fn tuft(&self, canvas: &mut Canvas, cell: IVec2) {
        let square = CELLS.bounds(cell);
        let mut rng = Rng::at(cell, 2);
        if self.level.theme != Theme::Forge && self.level.tile(cell - IVec2::Y) == Tile::Air && rng.chance(0.35) {
            let tuft =
                self.themed("grass", 0).at(square.point(rng.between(0.3, 0.7), 0.03)).scaled(rng.between(0.3, 0.6));
            let sway = 0.06 * math::wave(self.time + square.min.x, 160.0);
            canvas.draw(tuft.turned(sway).flipped(rng.chance(0.5)).tinted(self.colors().grass));
        }
    }

    /// Cracks here and there, a bracket in each corner under a ceiling, and the holds of a rough wall.
    fn wear(&self, canvas: &mut Canvas, cell: IVec2) {
        let square = CELLS.bounds(cell);
        let mut rng = Rng::at(cell, 4);
        if self.is_stone(cell - IVec2::Y) && rng.chance(0.16) {
            let crack = self.sheet.frame("wear", rng.bits()).at(square.center());
            canvas.draw(crack.flipped(rng.chance(0.5)));
        }
        for side in [-1, 1].into_iter().filter(|side| !self.is_stone(cell + IVec2::X * *side)) {
            let face = square.point(0.5 + 0.5 * side as f32, 0.0);
            if self.level.tile(cell) == Tile::Rough {
                canvas.draw(self.sheet.frame("holds", rng.bits()).at(face).flipped(side < 0));
            } else if self.is_stone(cell + ivec2(side, -1)) && !self.is_stone(cell + ivec2(side, 2)) {
                canvas.draw(self.sheet.get("bracket").at(face).flipped(side < 0).tinted(self.colors().masonry));
            }
        }
    }

    /// Each sprite is centred on a corner of the grid, and fades between the four cells round it.
    fn shade(&self, canvas: &mut Canvas, visible: Rect) {
        let color = self.colors().shade;
        let frames = self.sheet.animation("shade");
        let first = CELLS.at(visible.min) - 1;
        let last = CELLS.at(visible.max) + 1;
        let is_buried =
            |cell: IVec2, depth: i32| tile_grid::cells(cell - depth, cell + depth).all(|it| self.is_stone(it));
        let depths: Vec<usize> = tile_grid::cells(first, last)
            .map(|cell| SHADES.iter().take_while(|(depth, _)| is_buried(cell, *depth)).count())
            .collect();
        let depth_at = |cell: IVec2| depths[((cell.y - first.y) * (last.x - first.x + 1) + cell.x - first.x) as usize];
        let darkest = 1.0 - SHADES.iter().map(|(_, share)| 1.0 - share).product::<f32>();
        for corner in tile_grid::cells(first + 1, last) {
            let square = CELLS.bounds(corner).moved(Vec2::splat(-TILE / 2.0));
            let round = ROUND_CORNER.map(|offset| depth_at(corner + offset));
            if round == [SHADES.len(); 4] {
                canvas.rect(square, color.faded(darkest));
                continue;
            }
            for (step, (_, share)) in SHADES.into_iter().enumerate() {
                let bits = round.iter().rev().fold(0, |bits, depth| bits * 2 + u32::from(*depth > step));
                if bits > 0 {
                    canvas.draw(frames.frame(bits).over(square).tinted(color.faded(share)));
                }
            }
        }
    }
}
