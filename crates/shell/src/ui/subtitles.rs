//! Plates of text over a run, in the player's size of text: the story where it is too small to read, and captions.

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, Vec2, hud, vec2};

/// The height of their capitals at the usual size, in points.
const TEXT_HEIGHT: f32 = 11.0;
/// A story whose capitals are smaller than this is repeated.
const SMALLEST_READABLE: f32 = 7.5;
const PADDING: Vec2 = vec2(14.0, 9.0);

/// Draws the captions, and the story that the canvas holds. The canvas is in points.
pub fn subtitles<'a>(cx: &Context, canvas: &mut Canvas, captions: impl Iterator<Item = &'a str>) {
    let scale = cx.text_scale();
    let smallest = if scale > 1.0 { TEXT_HEIGHT * scale } else { SMALLEST_READABLE };
    let too_small = canvas.story().filter(|text| text.cap_height / cx.pixels_per_point < smallest);
    let story: Vec<_> = too_small.map(|text| text.text.clone()).collect();
    let game = cx.game_area();
    let game = Rect { min: game.min / cx.pixels_per_point, max: game.max / cx.pixels_per_point };
    let window = canvas.visible();
    // An upright window has room under the game. Otherwise they go under the game's own panels, clear of the thumbs.
    let has_room_below = window.max.y - game.max.y > game.size().y / 2.0;
    let mut top = if has_room_below { game.max.y + 8.0 } else { game.point(0.5, 0.15).y };
    let width = if has_room_below { window.size().x - 16.0 } else { game.size().x * 0.8 };
    let story = story.iter().map(|line| (line.clone(), GOLD1));
    for (line, rim) in story.chain(captions.map(|line| (line.to_owned(), STEEL4))) {
        let text = |at| Text::new(&line, at, TEXT_HEIGHT * scale).wrap(width - 2.0 * PADDING.x);
        let size = canvas.measure(text(Vec2::ZERO)) + PADDING * 2.0;
        let plate = Rect::sized(size).moved(vec2(window.center().x - size.x / 2.0, top));
        hud::plate(canvas, plate, rim, INK);
        canvas.text(text(plate.min + PADDING + Vec2::Y * TEXT_HEIGHT * scale * 0.9));
        top = plate.max.y + 4.0;
    }
}
