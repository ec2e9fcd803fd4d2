//! The map's tiles.

use super::Frame;
use crate::level::{CELLS, Theme, Tile};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Rng, Sprite, Vec2, math};

/// The width of the pale line along the faces of stone indoors.
const RIM_WIDTH: f32 = 3.0;

impl Frame<'_> {
    /// A frame of a sprite. If the map's theme has its own version of the sprite, that one is used.
    pub(super) fn themed(&self, name: &str, frame: u32) -> Sprite {
        let own = self.sheet.sprites.get(&format!("{}-{name}", self.level.theme.name()));
        own.unwrap_or(self.sheet.animation(name)).frame(frame)
    }

    pub(super) fn terrain(&self, canvas: &mut Canvas) {
        let level = self.level;
        let visible = canvas.visible().grown(16.0);
        for cell in CELLS.under(visible).filter(|cell| level.is_indoors(*cell) && !self.is_stone(*cell)) {
            canvas.draw(self.themed("back-wall", Rng::at(cell, 1).bits()).over(CELLS.bounds(cell)));
        }
        for thing in level.things.iter().filter(|thing| visible.grown(500.0).overlaps(thing.area.grown(1.0))) {
            self.thing(canvas, thing);
        }
        for cell in CELLS.under(visible) {
            self.tile(canvas, cell);
        }
        for cell in CELLS.under(visible).filter(|cell| level.tile(*cell) == Tile::Stone) {
            self.edges(canvas, cell);
        }
        for cell in CELLS.under(visible).filter(|cell| self.is_stone(*cell)) {
            self.rims(canvas, cell);
        }
    }

    /// In the dark, stone is close in colour to the wall behind it, so a pale line marks where it ends.
    fn rims(&self, canvas: &mut Canvas, cell: IVec2) {
        let color = match self.level.theme {
            Theme::Ruins => NIGHT4,
            Theme::Underworld => SEA4.mix(LEAF1, 0.55),
            Theme::Olympus => STEEL4,
        };
        for direction in [IVec2::X, IVec2::NEG_X, IVec2::Y] {
            let neighbour = cell + direction;
            if self.level.is_indoors(neighbour) && !self.is_stone(neighbour) {
                let rim = CELLS.bounds(neighbour).moved(direction.as_vec2() * -RIM_WIDTH);
                canvas.rect(rim.within(CELLS.bounds(cell)), color);
            }
        }
    }

    pub(super) fn is_stone(&self, cell: IVec2) -> bool {
        self.level.tile(cell) == Tile::Stone
    }

    fn tile(&self, canvas: &mut Canvas, cell: IVec2) {
        let square = CELLS.bounds(cell);
        let variant = Rng::at(cell, 0).bits();
        let name = match self.game.tile(self.level, cell) {
            Tile::Air => return,
            Tile::Stone => {
                // Stone darkens with its distance from the air.
                let is_buried = |distance: &i32| {
                    let directions = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
                    directions.into_iter().all(|direction| self.is_stone(cell + direction * *distance))
                };
                let depth = (1..4).take_while(is_buried).count();
                let shade = Color::WHITE.mix(NIGHT4, depth as f32 * 0.24);
                let is_covered = matches!(self.level.tile(cell - IVec2::Y), Tile::Stone | Tile::Lava);
                let name = if is_covered { "stone" } else { "stone-top" };
                return canvas.draw(self.themed(name, variant).over(square).tinted(shade));
            }
            Tile::Lava if self.level.tile(cell - IVec2::Y) == Tile::Lava => "lava-deep",
            Tile::Lava => return canvas.draw(self.sheet.frame("lava", (self.time / 10.0) as u32).over(square)),
            Tile::Crumble => {
                let is_gone = self.game.has_crumbled(cell, &self.content.tuning);
                let shakes = !is_gone && self.game.crumbling.iter().any(|tile| tile.cell == cell);
                let shake = if shakes { 2.5 * math::wave(self.time, 4.0) } else { 0.0 };
                let at = square.min + Vec2::X * shake;
                return canvas.draw(self.sheet.get("crumble").at(at).faded(if is_gone { 0.15 } else { 1.0 }));
            }
            Tile::Updraft => {
                let risen = (self.time * 5.0 + cell.x as f32 * 23.0).rem_euclid(64.0);
                canvas.rect(square, SEA3.faded(0.16));
                return canvas.draw(self.sheet.get("updraft").at(square.min + Vec2::Y * (32.0 - risen)));
            }
            Tile::Beam => "beam",
            Tile::Ladder => "ladder",
            Tile::Spikes => "spikes",
            Tile::Tar => "tar",
            Tile::Slab => "slab",
            Tile::Grate => "grate",
            Tile::Cracked => "cracked-wall",
        };
        canvas.draw(self.themed(name, 0).at(square.min));
    }

    fn edges(&self, canvas: &mut Canvas, cell: IVec2) {
        let level = self.level;
        let square = CELLS.bounds(cell);
        let mut rng = Rng::at(cell, 2);
        if !self.is_stone(cell - IVec2::X) {
            canvas.draw(self.themed("stone-side", 0).at(square.point(0.0, 0.0)));
        }
        if !self.is_stone(cell + IVec2::X) {
            canvas.draw(self.themed("stone-side", 0).at(square.point(1.0, 0.0)).flipped(true));
        }
        if level.tile(cell + IVec2::Y) == Tile::Air {
            canvas.draw(self.themed("stone-under", 0).at(square.min + Vec2::Y * 10.0));
        }
        if level.tile(cell - IVec2::Y) == Tile::Air && rng.chance(0.35) {
            let tuft =
                self.themed("grass", 0).at(square.point(rng.between(0.3, 0.7), 0.03)).scaled(rng.between(0.3, 0.6));
            let sway = 0.06 * math::wave(self.time + square.min.x, 160.0);
            let color = match level.theme {
                Theme::Ruins => NIGHT2,
                Theme::Underworld => SEA4.mix(LEAF3, 0.4),
                Theme::Olympus => GOLD2,
            };
            canvas.draw(tuft.turned(sway).flipped(rng.chance(0.5)).tinted(color));
        }
    }
}
