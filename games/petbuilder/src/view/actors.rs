//! Draws the player, the coins and the projectiles.

use super::{FLIP_Y, Frame, project};
use crate::{Flight, Pattern};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Sprite, Vec2, math, seats, vec2};

/// The player flashes while `hurt_ticks` is above this.
const HURT_FLASH_ENDS: u8 = 13;
const MUZZLE_FLASH_TICKS: f32 = 3.0;

impl Frame<'_> {
    /// The first player and pet keep their own colours. The others are tinted with their seat's.
    pub(super) fn seat_tint(&self) -> Color {
        if self.seat == 0 { Color::WHITE } else { Color::WHITE.mix(seats::COLORS[self.seat], 0.55) }
    }

    pub(super) fn draw_coins(&self, canvas: &mut Canvas) {
        let arena_scale = 1.0 / self.game.scale().sqrt();
        for (index, coin) in self.game.coins.iter().enumerate() {
            let at = project(self.game, coin.position.blend(self.blend));
            let spin_width = math::wave(self.time + index as f32 * 11.0, 90.0).abs().max(0.25);
            let scale = (0.45 + 0.06 * (coin.quid as f32).sqrt()).min(1.2) * arena_scale;
            canvas.draw(self.sheet.get("coin").at(at).stretched(scale * spin_width, scale));
        }
    }

    /// A crowd or a blast must never hide the player, so the player is drawn on top, with a dark patch behind.
    pub(super) fn draw_player(&self, canvas: &mut Canvas) {
        if !self.state().is_standing() {
            return;
        }
        let player = &self.state().player;
        let scale = self.character_scale();
        let center = self.player_center();
        let color = if self.game.is_team() { seats::COLORS[self.seat] } else { SEA4 };
        let foot = center + vec2(0.0, 30.0 * scale);
        canvas.draw(self.sheet.get("glow").at(center).scaled(1.5 * scale).tinted(INK.faded(0.8)));
        if self.game.scale() > 1.0 {
            canvas.ring(center, 70.0 * scale, 5.0, INK);
            canvas.ring(center, 70.0 * scale - 1.0, 3.0, color);
        }
        canvas.draw(self.sheet.shadow(foot, 26.0 * scale, INK.faded(0.6)));
        canvas.draw(self.sheet.get("ring").at(foot).stretched(scale, scale * 0.45).tinted(color.faded(0.8)));

        let is_running = player.position.travel() != Vec2::ZERO && !self.view.is_still;
        let body = if is_running {
            self.sheet.frame("player-run", (self.time / 4.0) as u32)
        } else {
            self.sheet.frame("player-stand", (self.time / 30.0) as u32)
        };
        let flash = if player.hurt_ticks > HURT_FLASH_ENDS && !self.view.is_still { 0.8 } else { 0.0 };
        canvas.draw(body.at(foot).scaled(scale).flipped(player.aim.x < 0.0).flashed(flash).tinted(self.seat_tint()));
        self.draw_held_gun(canvas, center, scale);
    }

    fn draw_held_gun(&self, canvas: &mut Canvas, player_center: Vec2, scale: f32) {
        let gun = self.held_gun_sprite();
        let aim = self.state().player.aim * FLIP_Y;
        let ticks_since_shot = self.seat_view().ticks_since_shot;
        let recoil = (5.0 - ticks_since_shot).max(0.0) * 1.5;
        let grip = player_center + vec2(0.0, 8.0 * scale) + aim * (11.0 - recoil) * scale;
        // A gun that points left would be upside down, so it is mirrored.
        let scale_y = if aim.x < 0.0 { -scale } else { scale };
        let aimed = |sprite: Sprite, at: Vec2| sprite.at(at).stretched(scale, scale_y).facing(aim);
        canvas.draw(aimed(gun, grip));
        canvas.draw(aimed(self.sheet.get("hand"), grip));
        if ticks_since_shot < MUZZLE_FLASH_TICKS {
            let barrel = aim * gun.bounds.max.x * scale * 0.9;
            let muzzle = grip + barrel - vec2(0.0, 6.0 * scale * aim.x.abs());
            canvas.draw(aimed(self.sheet.get("flash"), muzzle).scaled(1.0 - 0.2 * ticks_since_shot));
        }
    }

    /// Draws the bullets of the guns that fire in one pattern.
    pub(super) fn draw_bullets(&self, canvas: &mut Canvas, pattern: Pattern) {
        let game = self.game;
        let arena_scale = 1.0 / game.scale().sqrt();
        let streak = self.sheet.get("bullet");
        for bullet in &game.bullets {
            let gun = &self.tuning.guns[bullet.gun];
            if gun.fires != pattern {
                continue;
            }
            let (color, scale) = match (gun.fires, gun.flight) {
                (Pattern::Blast, _) => (GOLD1.faded(0.5), 0.6),
                (_, Flight::Homing) => (SEA4, 0.5),
                _ => (GOLD2, 0.75),
            };
            let at = project(game, bullet.position.blend(self.blend));
            canvas.draw(streak.at(at).scaled(scale * arena_scale).facing(heading(bullet.velocity)).tinted(color));
        }
    }

    /// Enemies' shots are pink, with a tail and a white rim. No coin or bullet has those.
    pub(super) fn draw_shots(&self, canvas: &mut Canvas) {
        let scale = 0.75 / self.game.scale().sqrt();
        let orb = self.sheet.get("shot-orb");
        let spit = self.sheet.get("shot-spit");
        for shot in &self.game.shots {
            let at = project(self.game, shot.position.blend(self.blend));
            let sprite = if shot.is_orb { orb } else { spit };
            canvas.draw(sprite.at(at).scaled(scale).facing(heading(shot.velocity)));
        }
    }
}

/// The direction in the view of a velocity in the world.
pub(super) fn heading(velocity: Vec2) -> Vec2 {
    (velocity * FLIP_Y).normalize_or(Vec2::X)
}
