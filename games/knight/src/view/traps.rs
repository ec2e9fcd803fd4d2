//! Traps, and the ivy that veils a secret. Water and ivy are drawn over the figures.

use super::Frame;
use crate::Trap;
use crate::level::{CELLS, Role, TILE, Thing, Tile};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Rng, Vec2, math, vec2};

/// How much of a bramble or a press shows while it rests.
const RESTING_LENGTH: f32 = 22.0;
/// A veil has parted at the first distance from a knight, and is whole at the second.
const VEIL_DISTANCES: [f32; 2] = [90.0, 220.0];

/// The x of the middle of each tile's width of an area that is in view.
fn columns(area: Rect, canvas: &Canvas) -> impl Iterator<Item = f32> + use<> {
    let visible = canvas.visible().grown(TILE);
    let middles =
        (0..(area.size().x / TILE).round() as u32).map(move |column| area.min.x + (column as f32 + 0.5) * TILE);
    middles.filter(move |x| (visible.min.x..visible.max.x).contains(x))
}

impl Frame<'_> {
    /// A bramble or a press. It trembles before it strikes.
    pub(super) fn trap(&self, canvas: &mut Canvas, thing: &Thing, trap: Trap) {
        let Some(state) = self.game.trap_state(thing) else { return };
        let area = thing.area;
        let tremble = if state.is_warning { 3.0 * math::wave(self.time, 4.0) } else { 0.0 };
        let length = state.filled.size().y.max(RESTING_LENGTH * if state.is_warning { 1.8 } else { 1.0 });
        match trap {
            Trap::Bramble => {
                for x in columns(area, canvas) {
                    let sprite = self.sheet.frame("bramble", (x / TILE) as u32);
                    canvas.draw(sprite.over(Rect::new(x - 40.0 + tremble, area.max.y - length, 80.0, length + 3.0)));
                }
            }
            Trap::Press => {
                let head = Rect::new(area.min.x + tremble, area.min.y + length - 72.0, area.size().x, 104.0);
                let rod = Rect::new(area.center().x - 22.0, area.min.y, 44.0, (head.min.y - area.min.y).max(0.0) + 8.0);
                let drop = Vec2::Y * -32.0 * (length / area.size().y.max(1.0)).min(1.0);
                canvas.draw(self.sheet.get("press-rod").over(rod));
                canvas.draw(self.sheet.frame("press", state.is_warning.into()).over(head.moved(drop)));
                let mark = Rect::new(area.min.x, area.max.y - 5.0, area.size().x, 5.0);
                canvas.rect(mark, RED3.faded(if state.is_warning { 1.0 } else { 0.45 }));
            }
            Trap::Tide => {}
        }
    }

    pub(super) fn tides_and_veils(&self, canvas: &mut Canvas) {
        let visible = canvas.visible().grown(TILE);
        for thing in self.level.things.iter().filter(|thing| visible.overlaps(thing.area)) {
            if matches!(thing.role, Role::Trap { trap: Trap::Tide, .. }) {
                self.tide(canvas, thing);
            }
        }
        for cell in CELLS.under(visible).filter(|cell| self.level.tile(*cell) == Tile::Veil) {
            let square = CELLS.bounds(cell);
            let distances = self.game.knights().map(|hero| hero.bounds().center().distance(square.center()));
            let [parted, whole] = VEIL_DISTANCES;
            let cover = math::smooth((distances.fold(whole, f32::min) - parted) / (whole - parted));
            let leaves = self.sheet.frame("veil", Rng::at(cell, 5).bits()).at(square.point(0.5, 0.0));
            canvas.draw(leaves.turned(0.03 * math::wave(self.time + square.min.x, 170.0)).faded(0.15 + 0.85 * cover));
        }
    }

    /// A dotted line marks how high the water comes.
    fn tide(&self, canvas: &mut Canvas, thing: &Thing) {
        let Some(state) = self.game.trap_state(thing) else { return };
        let area = thing.area;
        let surface = state.filled.min.y.min(area.max.y - 10.0);
        for x in columns(area, canvas) {
            let is_open = |y: f32| !self.is_stone(CELLS.at(vec2(x, y)));
            let column = Rect { min: vec2(x - TILE / 2.0, surface), max: vec2(x + TILE / 2.0, area.max.y) };
            for cell in CELLS.under(column.within(canvas.visible())).filter(|cell| !self.is_stone(*cell)) {
                canvas.rect(CELLS.bounds(cell).within(column), SEA3.faded(0.5));
            }
            if is_open(area.min.y + 1.0) {
                canvas.rect(Rect::around(vec2(x, area.min.y), vec2(26.0, 3.0)), SEA4.faded(0.3));
            }
            if is_open(surface + 1.0) {
                canvas.draw(self.sheet.frame("crest", (self.time / 9.0) as u32).at(vec2(x, surface)));
            }
        }
    }
}
