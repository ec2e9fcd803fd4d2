//! Draws the aliens and the boss, with their guards and the warnings of their attacks.

use super::{ArcadeView, colours, figures};
use crate::FIELD;
use crate::arcade::content::{Attack, Content};
use crate::arcade::rules::{Alien, Arcade, Defence, Phase, Role, SHIP_Y, Squad, Strike};
use quintet_core::color::palette::*;
use quintet_core::geometry::Track;
use quintet_core::{Canvas, Rect, Scene, Vec2, hud, math, vec2};

/// An alien flashes for this long after it is hurt.
const FLASH_TICKS: f32 = 7.0;
const FLASH_STRENGTH: f32 = 0.7;
/// A mirror flickers for this long before it starts to reflect.
const MIRROR_WARNING_TICKS: f32 = 30.0;
/// The warning of an attack tightens over this many ticks at the end of its wind-up.
const WARNING_TICKS: f32 = 60.0;
const VEILED_OPACITY: f32 = 0.4;
/// Every alien is squashed by this share on the beat.
const BEAT_SQUASH: f32 = 0.12;
/// The width of the alien that the guards' sprites are drawn for.
const GUARD_SPRITE_WIDTH: f32 = 44.0;

impl ArcadeView {
    pub(super) fn draw_aliens(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        self.draw_boss_body(game, content, scene, canvas);
        let frame = game.beat(content).count() as u32;
        for (squad, alien) in game.fleet.aliens() {
            if game.fleet.clock >= alien.entered {
                let at = alien.position.blend(scene.blend);
                self.draw_alien(game, content, alien, at, frame.wrapping_add(alien.id), canvas);
                self.draw_guard(game, content, squad, alien, at, canvas);
            }
        }
        for fallen in &game.fallen {
            let figure = figures::alien(&self.sheet, &content.tuning.enemies[fallen.kind], fallen.colour, frame);
            for sprite in figure.0 {
                canvas.draw(sprite.stretched(1.25, 0.8).flashed(1.0).moved(fallen.at));
            }
        }
    }

    /// A boss that has fallen tips over and sinks away.
    fn draw_boss_body(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let (Some(boss), Some(track)) = (&game.sector(content).boss, self.boss) else { return };
        let fall = self.boss_fall(game, content);
        let at = track.blend(scene.blend);
        canvas.light(self.sheet.light("boss", at).faded(1.0 - fall));
        let body = self.sheet.get(&boss.sprite).at(at).turned(fall * 0.6).scaled(1.0 - 0.5 * fall);
        canvas.draw(body.faded(1.0 - fall * fall));
    }

    /// How far the boss's fall has got, from 0 to 1.
    pub(super) fn boss_fall(&self, game: &Arcade, content: &Content) -> f32 {
        match game.route.phase {
            Phase::Tally => (1.5 * game.route.phase_ticks as f32 / content.tuning.arcade.tally_ticks as f32).min(1.0),
            _ => 0.0,
        }
    }

    fn draw_alien(&self, game: &Arcade, content: &Content, alien: &Alien, at: Vec2, frame: u32, canvas: &mut Canvas) {
        let row = &content.tuning.enemies[alien.kind];
        let clock = game.fleet.clock;
        let hurt = alien.wounded.map_or(0.0, |when| FLASH_STRENGTH * (1.0 - (clock - when) / FLASH_TICKS).max(0.0));
        let is_winding_up = alien.strike.is_some_and(|strike| !strike.is_released);
        let tremble = if is_winding_up { math::wave(clock, 5.0) } else { 0.0 };
        let flash = if is_winding_up { hurt.max(0.3) } else { hurt };
        let opacity = if alien.is_veiled { VEILED_OPACITY } else { 1.0 };
        let lean = (alien.position.travel().x * -0.05).clamp(-0.4, 0.4);
        if row.veil > 0.0 {
            let color = alien.colour.map_or(CREAM, colours::tint);
            canvas.ring(at, row.veil, 2.0, color.faded(0.45));
        }
        let squash = BEAT_SQUASH * (1.0 - math::ease_out(2.0 * game.beat(content).count().fract()));
        for sprite in figures::alien(&self.sheet, row, alien.colour, frame).0 {
            let sprite = sprite.stretched(1.0 + squash, 1.0 - squash);
            canvas.draw(sprite.turned(lean).flashed(flash).faded(opacity).moved(at + vec2(1.5 * tremble, 0.0)));
        }
        if alien.health < row.health {
            let share = alien.health as f32 / row.health as f32;
            let bar = Rect::around(at - vec2(0.0, row.size.y / 2.0 + 11.0), vec2(row.size.x * 0.8, 6.0));
            hud::bar(canvas, bar, share, share, RED3);
        }
    }

    fn draw_guard(
        &self,
        game: &Arcade,
        content: &Content,
        squad: &Squad,
        alien: &Alien,
        at: Vec2,
        canvas: &mut Canvas,
    ) {
        if alien.is_veiled {
            return;
        }
        let tuning = &content.tuning;
        let clock = game.fleet.clock;
        let scale = tuning.enemies[alien.kind].size.x / GUARD_SPRITE_WIDTH;
        let guard = |name: &str| self.sheet.get(name).at(at).scaled(scale);
        match squad.defence_of(alien, tuning, clock) {
            Defence::Flank(open_side) => canvas.draw(guard("guard-plate").flipped(open_side < 0.0)),
            Defence::Mirror => canvas.draw(guard("guard-mirror")),
            Defence::Dodge => canvas.draw(guard("guard-dodge")),
            Defence::Sealed => canvas.draw(guard("guard-seal")),
            Defence::Open => {
                if squad.defence_of(alien, tuning, clock + MIRROR_WARNING_TICKS) == Defence::Mirror {
                    canvas.draw(guard("guard-mirror").faded(0.3 + 0.2 * math::wave(clock, 10.0)));
                }
            }
        }
    }

    /// Draws the beams, and shows where each attack that is winding up will go.
    pub(super) fn draw_strikes(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let clock = game.fleet.clock;
        let beam_width = content.tuning.fleet.beam_width;
        for (_, alien) in game.fleet.aliens() {
            let Some(strike) = alien.strike else { continue };
            let at = alien.position.blend(scene.blend);
            let muzzle = at + Vec2::Y * content.tuning.enemies[alien.kind].size.y / 2.0;
            if strike.is_active(Attack::Beam, clock) {
                let foot = muzzle.with_y(FIELD.y);
                canvas.light(self.sheet.light("beam", muzzle.with_y(SHIP_Y)));
                for (share, color) in [(1.0, RED2), (0.7, RED3), (0.35 + 0.1 * math::wave(clock, 6.0), CREAM)] {
                    canvas.line(muzzle, foot, beam_width * share, color);
                }
            } else if !strike.is_released {
                self.draw_warning(content, strike, muzzle, clock, canvas);
            } else if strike.is_active(Attack::Dive, clock) {
                self.draw_reticle(strike, 1.0, canvas);
            }
        }
    }

    fn draw_warning(&self, content: &Content, strike: Strike, muzzle: Vec2, clock: f32, canvas: &mut Canvas) {
        let fleet = &content.tuning.fleet;
        let left = ((strike.at - clock) / WARNING_TICKS).clamp(0.0, 1.0);
        canvas.ring(muzzle, 5.0 + 14.0 * left, 2.0, RED3);
        canvas.circle(muzzle, 5.0 * (1.0 - left), CREAM);
        match strike.attack {
            Attack::Drop | Attack::Fan => {}
            Attack::Aim | Attack::Dive => self.draw_reticle(strike, 1.0 + left, canvas),
            Attack::Beam => {
                canvas.line(muzzle, muzzle.with_y(FIELD.y), fleet.beam_width, RED3.faded(0.3 - 0.2 * left));
                for side in [-0.5, 0.5] {
                    let top = muzzle + vec2(side * fleet.beam_width, 0.0);
                    canvas.line(top, top.with_y(FIELD.y), 1.5, RED3.faded(0.9 - 0.5 * left));
                }
            }
            Attack::Curtain => {
                let half_gap = fleet.curtain_gap / 2.0;
                for (from, to) in [(0.0, strike.aim_x - half_gap), (strike.aim_x + half_gap, FIELD.x)] {
                    canvas.line(muzzle.with_x(from), muzzle.with_x(to), 3.0, RED3.faded(0.9 - 0.6 * left));
                }
            }
        }
    }

    fn draw_reticle(&self, strike: Strike, scale: f32, canvas: &mut Canvas) {
        canvas.draw(self.sheet.get("reticle").at(vec2(strike.aim_x, SHIP_Y)).scaled(scale).faded(0.75));
    }

    /// Follows the boss's body, which outlasts its squad.
    pub(super) fn follow_boss(&mut self, game: &Arcade) {
        match (game.fleet.squad(Role::Boss), game.route.phase, &mut self.boss) {
            (Some(squad), _, track) => {
                let center = squad.center(game.fleet.clock);
                track.get_or_insert(Track::at(center)).move_to(center);
            }
            (None, Phase::Boss | Phase::Tally, Some(track)) => track.move_to(track.now + Vec2::Y * 0.5),
            (None, _, track) => *track = None,
        }
    }
}
