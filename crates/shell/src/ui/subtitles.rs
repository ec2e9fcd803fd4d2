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
    let in_points =
        |pixels: Rect| Rect { min: pixels.min / cx.pixels_per_point, max: pixels.max / cx.pixels_per_point };
    let too_small = canvas.story().filter(|text| text.cap_height / cx.pixels_per_point < smallest);
    let story: Vec<_> = too_small.map(|text| (text.text.clone(), in_points(text.bounds))).collect();
    let game = in_points(cx.game_area());
    let window = canvas.visible();
    // An upright window has room under the game. Otherwise the story lies over its small original, and captions are at the top.
    let has_room_below = window.max.y - game.max.y > game.size().y / 2.0;
    let width = if has_room_below { window.size().x - 16.0 } else { game.size().x * 0.8 };
    let mut top = if has_room_below { game.max.y + 8.0 } else { game.point(0.5, 0.12).y };
    let captions = captions.map(|line| (line, STEEL4, None));
    for (line, rim, original) in captions.chain(story.iter().map(|(line, place)| (line.as_str(), GOLD1, Some(place)))) {
        let text = |at| Text::new(line, at, TEXT_HEIGHT * scale).wrap(width - 2.0 * PADDING.x);
        let size = canvas.measure(text(Vec2::ZERO)) + PADDING * 2.0;
        let mut plate = Rect::sized(size).moved(vec2(window.center().x - size.x / 2.0, top));
        if let Some(original) = original.filter(|_| !has_room_below) {
            let corner = vec2(original.center().x - size.x / 2.0, top.max(original.min.y - 2.0));
            plate = Rect::sized(size).moved(corner).kept_within(window);
        }
        hud::plate(canvas, plate, rim, INK);
        canvas.text(text(plate.min + PADDING + Vec2::Y * TEXT_HEIGHT * scale * 0.9));
        top = plate.max.y + 4.0;
    }
}
