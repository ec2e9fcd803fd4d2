//! Draws the fog round the arena, and the sunrise after a victory.

use super::{CLEAR_OF_HUD, Frame, project};
use crate::VIEW;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rng, Text, Vec2, hud, math, tr, vec2};
use std::f32::consts::TAU;

const CLOUDS_PER_RING: u32 = 30;
/// Where pairs of eyes watch from the fog.
const EYES: [Vec2; 5] =
    [vec2(26.0, 300.0), vec2(998.0, 560.0), vec2(250.0, 748.0), vec2(34.0, 640.0), vec2(700.0, 28.0)];

impl Frame<'_> {
    /// The fog closes in as the player loses sanity.
    pub(super) fn draw_fog(&self, canvas: &mut Canvas) {
        let local = self.seats().filter(|frame| self.scene.is_local(frame.seat));
        let least_sanity = local.map(|frame| frame.state().player.sanity).fold(self.tuning.player.sanity, f32::min);
        let sanity_lost = 1.0 - least_sanity / self.tuning.player.sanity;
        // The seed is the same on every frame, so each cloud keeps its place.
        let mut rng = Rng::new(2);
        hud::vignette(canvas, self.sheet, NIGHT1.faded(0.7));
        self.draw_cloud_ring(canvas, &mut rng, 22.0 + 90.0 * sanity_lost, NIGHT3.faded(0.42));
        if !canvas.coarse {
            self.draw_cloud_ring(canvas, &mut rng, -8.0 + 50.0 * sanity_lost, NIGHT4.mix(ROSE1, 0.4).faded(0.42));
        }
        self.draw_cloud_ring(canvas, &mut rng, -40.0, NIGHT2.faded(0.75));
        self.draw_eyes(canvas, sanity_lost);
        for frame in self.seats().filter(|frame| self.game.in_fog(frame.seat) && frame.state().is_standing()) {
            frame.draw_fog_warning(canvas);
        }
    }

    fn draw_cloud_ring(&self, canvas: &mut Canvas, rng: &mut Rng, inset: f32, color: Color) {
        for index in 0..CLOUDS_PER_RING {
            let angle = (index as f32 + rng.unit() * 0.6) * TAU / CLOUDS_PER_RING as f32;
            let drift = 0.02 * math::wave(self.time + rng.unit() * 600.0, 600.0);
            let direction = Vec2::from_angle(angle + drift);
            // Dividing by the 6-norm turns the circle into a rectangle with round corners.
            let norm = math::pow(math::pow(direction.x.abs(), 6.0) + math::pow(direction.y.abs(), 6.0), 1.0 / 6.0);
            let at = VIEW / 2.0 + (vec2(550.0, 414.0) - inset) * direction / norm;
            let cloud = self.sheet.get("fog").at(at).scaled(rng.between(0.7, 1.1));
            canvas.draw(cloud.flipped(index.is_multiple_of(2)).facing(-direction.perp()).tinted(color));
        }
    }

    fn draw_eyes(&self, canvas: &mut Canvas, sanity_lost: f32) {
        for (index, at) in EYES.into_iter().enumerate() {
            let blink = math::wave(self.time + index as f32 * 170.0, 420.0);
            let openness = (blink * 4.0 + 8.0 * sanity_lost).clamp(0.0, 1.0);
            canvas.draw(self.sheet.glow(at, 26.0, RED3.faded(0.5 * openness)));
            for x in [-7.0, 7.0] {
                let eye = self.sheet.shadow(at + vec2(x, 0.0), 4.5, GOLD2);
                canvas.draw(eye.stretched(1.0, 1.6 * openness).turned(-x * 0.05));
            }
        }
    }

    fn draw_fog_warning(&self, canvas: &mut Canvas) {
        let at = CLEAR_OF_HUD.nearest(project(self.game, self.state().player.position.now));
        let warning = tr!(self.sheet, "hud-fog-warning").to_uppercase();
        if !self.game.is_team() {
            canvas.fill(ROSE1.faded(0.2 + 0.06 * math::wave(self.time, 50.0)));
        }
        canvas.draw(self.sheet.get("eye").at(at).scaled(1.3));
        canvas.text(Text::new(&warning, at + vec2(0.0, 34.0), 13.0).centered().outlined().color(SEA4));
    }

    pub(super) fn draw_dawn(&self, canvas: &mut Canvas) {
        let risen = math::smooth(self.view.dawn);
        if risen > 0.0 {
            canvas.draw(self.sheet.get("fade").over(canvas.visible()).tinted(LEAF3.faded(0.3 * risen)).additive());
            let sun = vec2(VIEW.x * 0.7, -200.0 + 160.0 * risen);
            canvas.draw(self.sheet.glow(sun, 1500.0, GOLD1.faded(0.75 * risen)));
            canvas.draw(self.sheet.glow(sun, 420.0, CREAM.faded(risen)));
        }
    }
}
