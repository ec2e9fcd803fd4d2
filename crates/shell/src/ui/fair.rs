//! The night fair that the launcher stands in.

use super::in_page;
use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Vec2, math, vec2};

const BULBS_IN_A_SPAN: usize = 6;
const BULB_COLORS: [Color; 3] = [GOLD2, CREAM, ROSE3];
/// The posts that the backdrop's wires hang between, and how far each wire sags.
const ROOF_POSTS: [Vec2; 5] =
    [vec2(402.0, 20.0), vec2(602.0, 4.0), vec2(802.0, 4.0), vec2(1002.0, 4.0), vec2(1202.0, 20.0)];
const ROOF_SAG: f32 = 9.0;
const BOOTH_SAG: f32 = 6.0;
/// Each visitor's speed in units a second, and how far along the path they start.
const VISITORS: [(f32, f32); 3] = [(17.0, 100.0), (13.0, 1000.0), (9.0, 420.0)];
const PATH: Rect = Rect::new(420.0, 431.0, 560.0, 0.0);

/// Draws the fairground, under a night sky that fills the rest of the window.
pub fn fair(cx: &Context, canvas: &mut Canvas) {
    in_page(canvas, |canvas| {
        canvas.fill(INK);
        canvas.draw(cx.sheet.get("fair").at(Vec2::ZERO));
    });
}

/// Draws what moves in front of the marquee: its visitors, and the strings of lights.
pub fn fair_life(cx: &Context, canvas: &mut Canvas) {
    let length = PATH.size().x;
    for (index, (speed, start)) in VISITORS.into_iter().enumerate() {
        // They stroll there and back.
        let past_far_end = (start + speed * cx.time).rem_euclid(2.0 * length) - length;
        let hop = math::wave(cx.time * speed, 16.0).abs() * 2.0;
        let feet = PATH.max - vec2(past_far_end.abs(), hop - 2.0);
        canvas.draw(cx.sheet.frame("visitor", index as u32).at(feet).scaled(0.7).flipped(past_far_end > 0.0));
    }
    let booth_posts: [Vec2; 6] = std::array::from_fn(|post| vec2(25.0 + 246.0 * post as f32, 523.0));
    for (posts, sag) in [(&ROOF_POSTS[..], ROOF_SAG), (&booth_posts, BOOTH_SAG)] {
        for span in posts.windows(2) {
            for bulb in 0..BULBS_IN_A_SPAN {
                let along = (bulb as f32 + 0.5) / BULBS_IN_A_SPAN as f32;
                let at = span[0].lerp(span[1], along) + Vec2::Y * sag * 4.0 * along * (1.0 - along);
                let color = BULB_COLORS[bulb % BULB_COLORS.len()];
                let shine = 0.55 + 0.15 * math::wave(cx.time + at.x / 90.0, 2.8);
                canvas.draw(cx.sheet.glow(at + vec2(0.0, 8.0), 24.0, color.faded(shine)));
                canvas.draw(cx.sheet.get("bulb").at(at).scaled(0.85).tinted(color));
            }
        }
    }
}

/// Draws the badge of a game's first, second or third goal, or the socket that waits for it.
pub fn award_badge(cx: &Context, canvas: &mut Canvas, goal: usize, is_earned: bool, center: Vec2, scale: f32) {
    let badge = cx.sheet.get(&format!("goal-{}", goal.min(2))).at(center);
    if is_earned {
        canvas.draw(badge.scaled(scale));
    } else {
        canvas.draw(cx.sheet.get("goal-empty").at(center).scaled(scale));
        canvas.draw(badge.scaled(scale * 0.62).flashed(0.45).tinted(STEEL2));
    }
}
