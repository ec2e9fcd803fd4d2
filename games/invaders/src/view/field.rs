//! Draws what is on the playing field: the shields, the aliens, the shots and the ships, each with its light.

use super::species::Species;
use super::{InvadersView, TurnEnd};
use crate::FIELD;
use crate::content::Tuning;
use crate::rules::{Invaders, Side};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Scene, Vec2, math, seats, vec2};

/// The size of an alien's sprite at scale 1.
const ALIEN_SPRITE_SIZE: Vec2 = vec2(40.0, 30.0);
/// The width of the ship's sprite at scale 1.
const SHIP_SPRITE_WIDTH: f32 = 64.0;
/// The landing line starts to show when the aliens are this near to it, in pixels.
const WARNING_DISTANCE: f32 = 130.0;
/// The ship is pushed back for this many ticks after it fires.
const RECOIL_TICKS: f32 = 5.0;
/// After a landing, each row sets off this long after the one below, and gains this many pixels a tick on each tick.
const RAID_ROW_TICKS: f32 = 4.0;
const RAID_ACCELERATION: f32 = 0.8;

impl InvadersView {
    pub(super) fn draw_field(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        self.draw_shields(game, tuning, canvas);
        self.draw_aliens(game, tuning, scene, canvas);
        if game.lives > 0 {
            if matches!(self.turn_end, Some(TurnEnd::AliensLanded)) {
                self.draw_raiders(game, tuning, scene, canvas);
            }
            for seat in 0..game.ships.len() {
                self.draw_ship(game, seat, tuning, scene, canvas);
            }
        }
        // These tell of danger, so the dark must not dim them.
        canvas.in_front(|canvas| {
            draw_landing_line(game, tuning, canvas);
            self.draw_shots(game, scene, canvas);
        });
    }

    fn draw_shields(&self, game: &Invaders, tuning: &Tuning, canvas: &mut Canvas) {
        let shields = &tuning.shields;
        for shield in 0..shields.count {
            let bounds = shields.bounds(shield);
            canvas.light(self.sheet.light("shield", bounds.center()));
            for corner in [bounds.point(-0.03, 1.0), bounds.point(1.03, 1.0)] {
                canvas.draw(self.sheet.get("pylon").at(corner - vec2(0.0, 3.0)));
            }
        }
        let sprite = self.sheet.get("shield-cell");
        let height = shields.rows as f32 * shields.cell;
        for cell in game.shields.cells(shields) {
            // The top row is the brightest, and the others get darker towards the bottom.
            let depth = (cell.min.y - shields.top) / height;
            let color = if depth == 0.0 { SEA4 } else { SEA3.mix(SEA2, depth * depth) };
            canvas.draw(sprite.over(cell).tinted(color));
        }
    }

    fn draw_aliens(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let formation = &game.formation;
        // A frame falls between two ticks, so the aliens are drawn a little behind their latest position.
        let frame_offset = formation.corner.blend(scene.blend) - formation.corner.now;
        let countdown_age = (tuning.game.countdown_ticks - game.countdown) as f32 + scene.blend;
        for alien in formation.aliens(&tuning.formation) {
            let row = alien.index / tuning.formation.columns;
            let column = alien.index % tuning.formation.columns;
            let diagonal = row + column;
            let species = Species::of_row(row);
            let sprite = species.sprite(&self.sheet, game.beats as u32 + diagonal);

            // After a turn has ended, the aliens grow into view one diagonal after another.
            let growth = match self.turn_end {
                Some(_) => math::ease_out((countdown_age - 24.0 - diagonal as f32 * 2.5) / 14.0),
                None => 1.0,
            };
            let at = alien.bounds.center() + frame_offset;
            let scale = alien.bounds.size() / ALIEN_SPRITE_SIZE * growth;
            canvas.light(self.sheet.light("alien", at).faded(growth));
            canvas.draw(sprite.at(at).stretched(scale.x, scale.y));
        }
    }

    /// The aliens that landed swoop on down and off the field, the lowest first.
    fn draw_raiders(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let age = (tuning.game.countdown_ticks - game.countdown) as f32 + scene.blend;
        for alien in self.last_formation.aliens(&tuning.formation) {
            let row = alien.index / tuning.formation.columns;
            let ticks = (age - tuning.formation.rows.saturating_sub(row) as f32 * RAID_ROW_TICKS).max(0.0);
            let at = alien.bounds.center() + Vec2::Y * RAID_ACCELERATION * ticks * ticks / 2.0;
            let scale = alien.bounds.size() / ALIEN_SPRITE_SIZE;
            let sprite = Species::of_row(row).sprite(&self.sheet, (age / RAID_ROW_TICKS) as u32);
            canvas.light(self.sheet.light("alien", at));
            canvas.draw(sprite.at(at).stretched(scale.x, scale.y));
        }
    }

    fn draw_shots(&self, game: &Invaders, scene: &Scene, canvas: &mut Canvas) {
        for shot in &game.shots {
            let at = shot.position.blend(scene.blend);
            let name = match shot.by {
                Side::Player => "bolt",
                Side::Alien => "bomb",
            };
            canvas.light(self.sheet.light(name, at));
            canvas.draw(self.sheet.get(name).at(at));
        }
    }

    fn draw_ship(&self, game: &Invaders, seat: usize, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let ship = &game.ships[seat];
        let tilt = self.ships[seat].tilt;
        let color = seats::COLORS[seat];
        let center = self.ship_center(game, seat, scene);
        if !ship.is_in_play() {
            // The player can already steer, and so choose where the ship comes back.
            let wait_left = ship.out_ticks as f32 / tuning.together.return_ticks as f32;
            canvas.in_front(|canvas| {
                canvas.ring(center, 14.0 + 18.0 * wait_left, 2.0, color.faded(0.7));
                seats::draw_mark(canvas, seat, center, 8.0);
            });
            return;
        }

        let scale = tuning.ship.size.x / SHIP_SPRITE_WIDTH;
        let time = self.effects.time(scene);
        let ticks_since_shot = tuning.ship.shot_ticks as f32 - ship.cooldown as f32;
        let recoil = (RECOIL_TICKS - ticks_since_shot).max(0.0);
        // After a lost life, the new ship rises from below the field during the countdown.
        let rise_left = match self.turn_end {
            Some(TurnEnd::ShipLost | TurnEnd::AliensLanded) => 1.0 - math::ease_out(2.4 - game.countdown as f32 / 36.0),
            Some(TurnEnd::LevelCleared) | None => 0.0,
        };
        let at = center + vec2(0.0, recoil * 0.7 - 7.0 + rise_left * 90.0);

        canvas.light(self.sheet.light("ship", at));
        canvas.light(self.sheet.light("headlamp", at).facing(vec2(tilt * 0.12, -1.0).normalize()));
        canvas.light(self.sheet.light("engines", at + vec2(0.0, 28.0)).tinted(color).flickering(time));
        for engine_x in [-10.0, 10.0] {
            let engine = vec2(engine_x, 20.0 + engine_x * tilt * 0.12);
            let flame_length = 0.8 + 0.15 * math::wave(time + engine_x, 5.3);
            canvas.draw(self.sheet.get("thrust").at(at + engine * scale).stretched(scale, flame_length));
        }
        let tint = if seat == 0 { Color::WHITE } else { Color::WHITE.mix(color, 0.7) };
        canvas.draw(self.sheet.get("ship").at(at).scaled(scale).turned(tilt * 0.12).tinted(tint));
        if ship.safe_ticks > 0 {
            canvas.ring(at, 46.0 * scale, 3.0, color.faded((ship.safe_ticks as f32 / 20.0).min(0.9)));
        }
        if game.ships.len() > 1 {
            canvas.in_front(|canvas| seats::draw_mark(canvas, seat, at + vec2(0.0, 26.0), 8.0));
        }
    }
}

/// Draws a dashed line at the height that the aliens must not reach. It gets brighter as they come nearer.
fn draw_landing_line(game: &Invaders, tuning: &Tuning, canvas: &mut Canvas) {
    let y = tuning.shields.top;
    let opacity = (1.0 - game.distance_to_landing(tuning) / WARNING_DISTANCE).clamp(0.0, 0.9);
    for x in (6..FIELD.x as u32).step_by(20) {
        let dash_start = vec2(x as f32, y);
        canvas.line(dash_start, dash_start + vec2(8.0, 0.0), 1.5, RED3.faded(opacity));
    }
}
