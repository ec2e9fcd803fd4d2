//! The grid and the debug view.

use super::Frame;
use crate::CELL;
use crate::level::{Ai, Blocks, CELLS};
use quintet_core::{Canvas, Color, Rect, Text, vec2};

const BLACK: Color = Color::hex(0x000000);

/// Cell lines, and each cell's coordinates in the world.
pub fn grid(canvas: &mut Canvas) {
    let view = canvas.visible();
    let first = CELLS.at(view.min);
    let last = CELLS.at(view.max);
    for x in (first.x..=last.x).map(|x| x as f32 * CELL) {
        canvas.line(vec2(x, view.min.y), vec2(x, view.max.y), 1.0, Color::WHITE);
    }
    for y in (first.y..=last.y).map(|y| y as f32 * CELL) {
        canvas.line(vec2(view.min.x, y), vec2(view.max.x, y), 1.0, Color::WHITE);
    }
    for cell in quintet_core::tile_grid::cells(first, last) {
        let label = format!("({},{})", cell.x, cell.y);
        canvas.text(Text::new(&label, cell.as_vec2() * CELL + vec2(4.0, 10.0), 8.4).fit(CELL - 6.0).outlined());
    }
}

fn outline(canvas: &mut Canvas, bounds: Rect, blocks: Blocks) {
    let color = match (blocks.movement, blocks.sight) {
        (true, true) => BLACK,
        (true, false) => Color::hex(0x0000ff),
        (false, true) => Color::hex(0xff0000),
        (false, false) => Color::WHITE,
    };
    canvas.outline(bounds, 0.0, 2.0, color);
}

impl Frame<'_> {
    /// Every box, coloured by what it blocks; patrol points and homes; and each follower's line to the player.
    pub(super) fn boxes(&self, canvas: &mut Canvas) {
        let Self { game, level, .. } = self;
        for (_, tile) in level.tiles_near(canvas.visible()).filter(|(id, _)| !game.taken.contains(id)) {
            outline(canvas, tile.bounds, tile.blocks);
        }
        let player = game.player.place.blend(self.scene.blend);
        for npc in &game.npcs {
            let spec = npc.spec(level);
            let center = npc.place.blend(self.scene.blend);
            outline(canvas, Rect::around(center, npc.size(level)), spec.blocks);
            match &spec.ai {
                Ai::Patrol(points) => {
                    for &point in points {
                        canvas.circle(point, 4.0, BLACK);
                    }
                }
                Ai::Follow => {
                    canvas.circle(spec.home, 4.0, BLACK);
                    canvas.line(center, player, if npc.chasing { 3.0 } else { 1.0 }, BLACK);
                }
            }
        }
        outline(canvas, Rect::around(player, level.player.size), Blocks::default());
        if game.sword.is_some() {
            outline(canvas, self.content.sword_box(player, game.player.facing), Blocks::default());
        }
    }
}
