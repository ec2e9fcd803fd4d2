//! The map's tiles.

use super::Frame;
use crate::level::{CELLS, Role, Tile};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, IVec2, Rng, Sprite, Vec2, math};

impl Frame<'_> {
    /// A frame of a sprite. If the map's theme has its own version of the sprite, that one is used.
    pub(super) fn themed(&self, name: &str, frame: u32) -> Sprite {
        let own = self.sheet.sprites.get(&format!("{}-{name}", self.level.theme.name()));
        own.unwrap_or(self.sheet.animation(name)).frame(frame)
    }

    pub(super) fn terrain(&self, canvas: &mut Canvas) {
        let level = self.level;
        let visible = canvas.visible().grown(16.0);
        self.dress_room(canvas, visible);
        let things = level.things.iter().filter(|it| visible.grown(500.0).overlaps(it.area.grown(1.0)));
        let (props, others): (Vec<_>, Vec<_>) = things.partition(|thing| matches!(thing.role, Role::Prop(_)));
        let (merchants, scenery): (Vec<_>, Vec<_>) =
            props.into_iter().partition(|it| it.role == Role::Prop("merchant"));
        for thing in scenery {
            self.thing(canvas, thing);
        }
        canvas.dim_scenery();
        for thing in merchants.into_iter().chain(others) {
            self.thing(canvas, thing);
        }
        // Tiles of one kind are drawn together, because they come from one sheet.
        let mut cells = Vec::from_iter(CELLS.under(visible));
        cells.sort_by_key(|cell| level.tile(*cell) as u8);
        for cell in cells {
            self.tile(canvas, cell);
        }
        self.trim_stone(canvas, visible);
    }

    pub(super) fn is_stone(&self, cell: IVec2) -> bool {
        self.level.tile(cell).is_rock()
    }

    fn tile(&self, canvas: &mut Canvas, cell: IVec2) {
        let square = CELLS.bounds(cell);
        let variant = Rng::at(cell, 0).bits();
        let name = match self.game.tile(self.level, cell) {
            Tile::Air | Tile::Veil => return,
            Tile::Stone | Tile::Rough => {
                let is_covered = self.is_stone(cell - IVec2::Y) || self.level.tile(cell - IVec2::Y) == Tile::Lava;
                let name = if is_covered { "stone" } else { "stone-top" };
                return canvas.draw(self.themed(name, variant).over(square));
            }
            Tile::Gourd => {
                let swell = 0.04 * math::wave(self.time + square.min.x, 70.0);
                return canvas.draw(self.sheet.get("gourd").at(square.center()).stretched(1.0 + swell, 1.0 - swell));
            }
            Tile::Ring => {
                let is_in_reach = self.game.ring_in_reach(self.content) == Some(cell);
                let ring = self.sheet.frame("grapple-ring", is_in_reach.into()).at(square.center());
                return canvas.draw(ring.turned(0.06 * math::wave(self.time + square.min.x, 150.0)));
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
}
