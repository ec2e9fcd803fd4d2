//! Draws the players' side of the field, and the shots of both sides.

use super::{ArcadeView, colours};
use crate::FIELD;
use crate::arcade::content::Content;
use crate::arcade::rules::{Arcade, LANDING_Y, SHIELDS};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Scene, Vec2, math, seats, vec2};

const SHIP_SCALE: f32 = 0.8;
/// The frames of the shield's sprite, from nearly gone to whole.
const SHIELD_FRAMES: u32 = 6;
/// The landing line starts to show when the aliens are this near to it, in pixels.
const WARNING_DISTANCE: f32 = 110.0;

impl ArcadeView {
    pub(super) fn draw_shields(&self, game: &Arcade, content: &Content, canvas: &mut Canvas) {
        let whole = content.tuning.barriers.strength.max(1);
        for (&strength, bounds) in game.shields.iter().zip(SHIELDS) {
            canvas.draw(self.sheet.get("barrier-posts").at(bounds.center()));
            if strength > 0 {
                canvas.light(self.sheet.light("barrier", bounds.center()));
                let frame = (strength * SHIELD_FRAMES).div_ceil(whole).min(SHIELD_FRAMES) - 1;
                canvas.draw(self.sheet.frame("barrier", frame).at(bounds.center()));
            }
        }
    }

    pub(super) fn draw_bolts(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        for bolt in &game.bolts {
            let at = bolt.position.blend(scene.blend);
            let sprite = self.sheet.get(&content.tuning.guns[bolt.gun].sprite);
            canvas.light(self.sheet.light("arcade-bolt", at));
            canvas.draw(sprite.at(at).facing(bolt.velocity.normalize_or(Vec2::NEG_Y).perp()));
        }
        for capsule in &game.capsules {
            let at = capsule.position.blend(scene.blend);
            let tint = colours::tint(capsule.colour);
            canvas.light(self.sheet.light("capsule", at).tinted(tint));
            canvas.draw(self.sheet.get("capsule").at(at).turned(at.y / 40.0).tinted(tint));
            canvas.draw(colours::emblem(&self.sheet, capsule.colour).at(at));
        }
    }

    pub(super) fn draw_shots(&self, game: &Arcade, scene: &Scene, canvas: &mut Canvas) {
        let sprite = self.sheet.get("seed-shot");
        for shot in &game.shots {
            let heading = shot.velocity.normalize_or(Vec2::Y);
            canvas.draw(sprite.at(shot.position.blend(scene.blend)).facing(-heading.perp()));
        }
        let opacity = (1.0 - game.distance_to_landing() / WARNING_DISTANCE).clamp(0.0, 0.9);
        if opacity > 0.0 {
            for x in (6..FIELD.x as u32).step_by(20) {
                let start = vec2(x as f32, LANDING_Y);
                canvas.line(start, start + vec2(8.0, 0.0), 2.0, RED3.faded(opacity));
            }
        }
    }

    pub(super) fn draw_ship(&self, game: &Arcade, seat: usize, scene: &Scene, canvas: &mut Canvas) {
        let ship = &game.ships[seat];
        let view = &self.ships[seat];
        let color = seats::COLORS[seat];
        let at = self.ship_center(game, seat, scene) + Vec2::Y * view.recoil;
        if !ship.is_in_play() {
            canvas.ring(at, 12.0 + ship.out_ticks.min(90) as f32 * 0.25, 2.5, color);
            return;
        }
        let time = self.effects.time(scene);
        canvas.light(self.sheet.light("fighter", at));
        let flame = if game.scoring.is_fever() { 1.3 } else { 0.7 };
        for engine_x in [-8.0, 8.0] {
            let length = flame + 0.15 * math::wave(time + engine_x, 5.3);
            canvas.draw(self.sheet.get("thrust").at(at + vec2(engine_x, 16.0)).stretched(SHIP_SCALE, length));
        }
        let tint = if seat == 0 { Color::WHITE } else { Color::WHITE.mix(color, 0.7) };
        canvas.draw(self.sheet.get("ship").at(at).scaled(SHIP_SCALE).turned(view.tilt * 0.14).tinted(tint));
        if ship.safe_ticks > 0 {
            canvas.ring(at, 37.0, 3.0, color.faded((ship.safe_ticks as f32 / 20.0).min(0.9)));
        }
    }
}
