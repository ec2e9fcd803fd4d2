//! Draws the fog round the arena, and the warnings to keep out of it.

use super::{CLEAR_OF_HUD, Frame, draw_border};
use crate::VIEW;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, Vec2, hud, math, tr, vec2};

const FOG: Color = NIGHT4.mix(ROSE1, 0.45);
/// The fog's edge is a row of sprites of this width.
const BANK_WIDTH: f32 = 256.0;
/// How far it drifts along each side, in pixels a tick.
const DRIFT_SPEED: f32 = 0.15;
/// How far it has closed in when all sanity is lost, in pixels.
const MAX_INSET: f32 = 56.0;
/// The arena's edge is marked for a player who is within this many pixels of it.
const EDGE_WARNING_DISTANCE: f32 = 80.0;
const DASH_SPACING: f32 = 32.0;
const DASHES_EACH_WAY: i32 = 5;
const SIGN_SIZE: Vec2 = vec2(220.0, 104.0);
/// Where pairs of eyes watch from the fog.
const EYES: [Vec2; 5] =
    [vec2(26.0, 300.0), vec2(998.0, 560.0), vec2(250.0, 748.0), vec2(34.0, 640.0), vec2(700.0, 28.0)];

/// One side of a rectangle. The inside is in the direction `along.perp()`.
struct Side {
    start: Vec2,
    along: Vec2,
    length: f32,
}

fn sides(rect: Rect) -> [Side; 4] {
    let size = rect.size();
    [
        Side { start: rect.point(0.0, 0.0), along: Vec2::X, length: size.x },
        Side { start: rect.point(1.0, 0.0), along: Vec2::Y, length: size.y },
        Side { start: rect.point(1.0, 1.0), along: Vec2::NEG_X, length: size.x },
        Side { start: rect.point(0.0, 1.0), along: Vec2::NEG_Y, length: size.y },
    ]
}

impl Frame<'_> {
    /// The fog closes in as the player loses sanity, and draws back at dawn. It lies under all that moves.
    pub(super) fn draw_fog(&self, canvas: &mut Canvas) {
        let local = self.seats().filter(|frame| self.scene.is_local(frame.seat));
        let least_sanity = local.map(|frame| frame.state().player.sanity).fold(self.tuning.player.sanity, f32::min);
        let sanity_lost = 1.0 - least_sanity / self.tuning.player.sanity;
        let bank = self.sheet.get("fog-bank");
        let inset = math::lerp(MAX_INSET * sanity_lost, -bank.bounds.size().y, math::smooth(self.view.dawn));
        let clearing = Rect::sized(VIEW).grown(-inset);
        let drift = (self.time * DRIFT_SPEED) % BANK_WIDTH;
        for side in sides(clearing) {
            for index in 0..=(side.length / BANK_WIDTH).ceil() as u32 {
                let at = side.start + side.along * (index as f32 * BANK_WIDTH - drift);
                canvas.draw(bank.at(at).facing(side.along).tinted(FOG));
            }
        }
        // Beyond its edge the fog is flat. The two overlap a little, so that no seam shows.
        draw_border(canvas, clearing.grown(VIEW.x), VIEW.x + 2.0, FOG);
        if !self.game.won {
            self.draw_eyes(canvas, sanity_lost);
        }
    }

    fn draw_eyes(&self, canvas: &mut Canvas, sanity_lost: f32) {
        for (index, at) in EYES.into_iter().enumerate() {
            let blink = math::wave(self.time + index as f32 * 170.0, 420.0);
            let openness = (blink * 4.0 + 8.0 * sanity_lost).clamp(0.0, 1.0);
            canvas.light(self.sheet.light("eyes", at).faded(openness));
            for x in [-7.0, 7.0] {
                let eye = self.sheet.shadow(at + vec2(x, 0.0), 4.5, GOLD2);
                canvas.draw(eye.stretched(1.0, 1.6 * openness).turned(-x * 0.05));
            }
        }
    }

    pub(super) fn draw_fog_warnings(&self, canvas: &mut Canvas) {
        if self.game.won {
            return;
        }
        for frame in self.seats().filter(|frame| frame.state().is_standing()) {
            frame.mark_edge(canvas);
            if self.game.in_fog(frame.seat) && self.scene.is_local(frame.seat) {
                frame.draw_alarm(canvas);
                frame.draw_way_back(canvas);
            }
        }
    }

    /// A dashed line appears on the arena's edge as the player nears it.
    fn mark_edge(&self, canvas: &mut Canvas) {
        let player = self.player_center();
        for side in sides(Rect::sized(VIEW).grown(-4.0)) {
            let offset = player - side.start;
            let nearness = math::smooth(2.0 - 2.0 * offset.dot(side.along.perp()) / EDGE_WARNING_DISTANCE);
            if nearness <= 0.0 {
                continue;
            }
            let abreast = offset.dot(side.along);
            for dash in -DASHES_EACH_WAY..=DASHES_EACH_WAY {
                let distance = ((abreast / DASH_SPACING).round() + dash as f32) * DASH_SPACING;
                let fade = 1.0 - (distance - abreast).abs() / (DASHES_EACH_WAY as f32 * DASH_SPACING);
                let from = side.start + side.along * distance;
                let to = from + side.along * DASH_SPACING / 2.0;
                canvas.line(from, to, 6.0, RED3.faded(nearness * (2.0 * fade).clamp(0.0, 1.0)));
            }
        }
    }

    /// The whole view gets a red frame, which throbs unless flashes are turned off.
    fn draw_alarm(&self, canvas: &mut Canvas) {
        let throb = if canvas.flashes { math::wave(self.time, 40.0) } else { 0.0 };
        draw_border(canvas, self.shown_area(), 30.0 + 8.0 * throb, RED2.faded(0.35));
        draw_border(canvas, self.shown_area(), 12.0, RED3.faded(0.85));
    }

    /// A sign near the player shows their sanity, and points to the middle of the arena.
    fn draw_way_back(&self, canvas: &mut Canvas) {
        let player = self.player_center();
        let at = CLEAR_OF_HUD.grown_by(vec2(-100.0, -20.0)).nearest(player);
        let way = (VIEW / 2.0 - player).normalize_or(Vec2::X);
        let sanity = self.state().player.sanity / self.tuning.player.sanity;
        let warning = tr!(self.sheet, "hud-fog-warning").to_uppercase();
        let sign = Rect::around(at + vec2(0.0, 22.0), SIGN_SIZE);
        canvas.faded(0.8, |canvas| hud::plate(canvas, sign, RED3, RED1));
        canvas.draw(self.sheet.get("eye").at(at - vec2(32.0, 0.0)).scaled(1.2));
        let nudge = way * 4.0 * math::wave(self.time, 30.0);
        canvas.draw(self.sheet.get("way-back").at(at + vec2(32.0, 0.0) + nudge).facing(way));
        let warning = Text::new(&warning, at + vec2(0.0, 34.0), 19.0);
        canvas.text(warning.centered().outlined().fit(SIGN_SIZE.x - 24.0).story());
        hud::bar(canvas, Rect::around(at + vec2(0.0, 57.0), vec2(SIGN_SIZE.x - 32.0, 14.0)), sanity, 0.0, SEA3);
    }
}
