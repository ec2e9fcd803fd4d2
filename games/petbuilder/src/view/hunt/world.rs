//! Draws the Hunt's arena, and all in it but the enemies and the pets.

use super::{HuntFrame, status_color};
use crate::VIEW;
use crate::hunt_rows::Status;
use crate::view::actors::heading;
use crate::view::project;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Vec2, hud, math, ticks, vec2};

/// An obstacle's sprite is drawn for a circle of this radius, in pixels.
const OBSTACLE_RADIUS: f32 = 40.0;
/// A pool's sprite is drawn for this radius.
const POOL_RADIUS: f32 = 60.0;
/// Pools and meat take this many ticks to appear.
const APPEAR_TICKS: f32 = 10.0;
/// Meat shrinks and greens for this many ticks before it is gone.
const ROT_TICKS: f32 = 150.0;
/// A bullet of at least this radius is a ball, and a thinner one is a streak.
const BALL_RADIUS: f32 = 0.8;

impl HuntFrame<'_> {
    /// Each change of image is a draw call, so the order here keeps each sheet's sprites together.
    pub(in crate::view) fn draw_world(&self, canvas: &mut Canvas) {
        let frame = &self.frame;
        frame.place_lights(canvas);
        canvas.draw(self.sheet.get(&self.rules.arenas[self.hunt.arena].ground_sprite).over(Rect::sized(VIEW)));
        self.draw_weather(canvas);
        canvas.dim_scenery();
        self.draw_pools(canvas);
        frame.draw_fog(canvas);
        for splat in &frame.view.splats {
            canvas.draw(splat.faded(0.14));
        }
        frame.draw_blasts(canvas);
        frame.draw_coins(canvas);
        for seat in frame.seats() {
            seat.draw_pet_shadow(canvas);
        }
        let rest = self.draw_main_sheet_foes(canvas);
        self.draw_scraps(canvas);
        frame.view.effects.draw(frame.scene, canvas);

        self.draw_obstacles(canvas);
        self.draw_errand(canvas);
        for seat in self.seats() {
            let (foot, scale) = seat.frame.pet_stance();
            seat.draw_pet(canvas, &seat.hunter().build, foot, scale);
        }
        for sprite in rest {
            canvas.draw(sprite);
        }
        self.draw_ailment_marks(canvas);
        self.draw_elite_marks(canvas);

        canvas.in_front(|canvas| {
            self.draw_windups(canvas);
            frame.draw_beams(canvas);
            self.draw_bullets(canvas);
            frame.draw_latest_speech(canvas);
            frame.draw_fog_warnings(canvas);
            frame.draw_shots(canvas);
            frame.draw_players(canvas);
            for seat in self.seats().filter(|seat| seat.frame.state().is_standing()) {
                seat.draw_guards(canvas);
            }
        });
    }

    pub(super) fn project(&self, point: Vec2) -> Vec2 {
        project(self.frame.game, point)
    }

    fn draw_obstacles(&self, canvas: &mut Canvas) {
        let arena = &self.rules.arenas[self.hunt.arena];
        let sprite = self.sheet.get(&arena.obstacle_sprite);
        for (index, (center, radius)) in self.hunt.obstacles(self.rules).circles().enumerate() {
            let scale = radius * self.frame.zoom / OBSTACLE_RADIUS;
            canvas.draw(sprite.at(self.project(center)).scaled(scale).flipped(index % 2 == 1));
            canvas.light(self.sheet.light("obstacle", self.project(center)).flickering(self.frame.time + center.x));
        }
    }

    fn draw_pools(&self, canvas: &mut Canvas) {
        for pool in &self.hunt.pools {
            let at = self.project(pool.at);
            let edge_ticks = pool.age.min(pool.ticks.saturating_sub(pool.age)) as f32;
            let radius = pool.radius * self.frame.zoom * math::ease_out(edge_ticks / APPEAR_TICKS);
            let name = match pool.blow.map(|blow| blow.status) {
                None => "pool-bog",
                Some(Status::None) => "pool-plain",
                Some(Status::Burn) => "pool-burn",
                Some(Status::Chill) => "pool-chill",
                Some(Status::Venom) => "pool-venom",
            };
            let wobble = 0.025 * math::wave(self.frame.time + at.x, 44.0);
            let sprite = self.sheet.get(name).at(at).scaled(radius / POOL_RADIUS).stretched(1.0 + wobble, 1.0 - wobble);
            // The player's own pools are harmless to them, so they must not hide what is not.
            let opacity = if pool.is_bog() { 1.0 } else { (0.8 * POOL_RADIUS / radius.max(POOL_RADIUS)).max(0.4) };
            canvas.draw(sprite.flipped(pool.at.x.fract() < 0.5).faded(opacity));
        }
    }

    fn draw_scraps(&self, canvas: &mut Canvas) {
        let meat = self.sheet.get("meat");
        for scrap in &self.hunt.scraps {
            let at = self.project(scrap.at);
            let freshness = (scrap.ticks.saturating_sub(scrap.age) as f32 / ROT_TICKS).min(1.0);
            let scale = math::lerp(0.35, 0.7, freshness) * math::ease_out(scrap.age as f32 / APPEAR_TICKS);
            let bob = 2.0 * math::wave(self.frame.time + at.x, 50.0);
            canvas.draw(meat.at(at + vec2(0.0, bob)).scaled(scale).tinted(LEAF3.mix(CREAM, freshness)));
            canvas.light(self.sheet.light("coin", at));
        }
    }

    /// The outer ring is where to stand, and fills while a player does. The bar is the time that is left.
    fn draw_errand(&self, canvas: &mut Canvas) {
        let Some(errand) = self.hunt.errand else { return };
        let row = &self.rules.errands[errand.kind];
        let at = self.project(errand.position.blend(self.frame.blend));
        let radius = row.radius * self.frame.zoom;
        let done = errand.held_ticks as f32 / ticks(row.hold_seconds).max(1) as f32;
        let left = 1.0 - errand.age as f32 / ticks(row.seconds).max(1) as f32;
        let hop = if row.speed > 0.0 { 6.0 * math::wave(self.frame.time, 24.0).abs() } else { 0.0 };
        let sprite = self.sheet.get(&row.sprite).at(at + vec2(0.0, 20.0 - hop));
        canvas.circle(at, radius * done.min(1.0), GOLD2.faded(0.3));
        canvas.draw(sprite.flipped(row.speed > 0.0 && errand.heading.x < 0.0));
        canvas.light(self.sheet.light("errand", at));
        canvas.in_front(|canvas| {
            canvas.ring(at, radius + 2.0 * math::wave(self.frame.time, 40.0), 3.0, GOLD2);
            hud::bar(canvas, Rect::around(at + vec2(0.0, 32.0), vec2(56.0, 9.0)), left, 0.0, GOLD2);
            for seat in self.frame.seats() {
                seat.draw_arrow(canvas, at, GOLD2);
            }
        });
    }

    /// Bullets are shapes, which cost no draw call.
    fn draw_bullets(&self, canvas: &mut Canvas) {
        for bullet in &self.hunt.bullets {
            let row = &self.rules.weapons[bullet.weapon];
            let at = self.project(bullet.position.blend(self.frame.blend));
            let radius = row.radius * self.frame.zoom;
            let color = if bullet.is_crit { GOLD2 } else { status_color(bullet.blow.status) };
            if row.returns {
                let spin = Vec2::from_angle(self.frame.time * 0.5);
                for arm in [spin, spin.perp()] {
                    canvas.line(at, at + arm * radius, 8.0, INK);
                    canvas.line(at, at + arm * radius, 5.0, EARTH5);
                }
            } else if row.radius >= BALL_RADIUS {
                canvas.circle(at, radius, color.faded(0.35));
                canvas.line(at, at - heading(bullet.velocity) * radius, radius * 0.7, color);
            } else {
                let tail = at - heading(bullet.velocity) * row.speed * 0.22;
                canvas.line(at, tail, radius * 1.2, color.faded(0.45));
                canvas.line(at, at.lerp(tail, 0.4), radius * 0.9, color);
            }
        }
    }

    /// Rings round the player show their shields, a frenzy, and the moment of safety after a hit.
    fn draw_guards(&self, canvas: &mut Canvas) {
        let hunter = self.hunter();
        let center = self.frame.player_center();
        for shield in 0..hunter.shields.min(4) {
            canvas.ring(center, 34.0 + 5.0 * shield as f32, 2.5, SEA3.faded(0.85));
        }
        if hunter.frenzy_ticks > 0 {
            canvas.ring(center, 28.0 + 2.0 * math::wave(self.frame.time, 20.0), 2.0, GOLD1);
        }
        if hunter.grace_ticks > 0 {
            canvas.ring(center, 24.0 + hunter.grace_ticks.min(60) as f32 * 0.3, 2.0, CREAM.faded(0.7));
        }
    }
}
