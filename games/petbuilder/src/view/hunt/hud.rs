//! Draws the Hunt's own part of the HUD.

use super::HuntFrame;
use crate::STORE;
use crate::hunt::Phase;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, TICK_RATE, Text, hud, tr, vec2};

const TREAT_PANEL: Rect = Rect::new(16.0, 126.0, 190.0, 36.0);
const MAX_BOSS_BARS: usize = 3;

impl HuntFrame<'_> {
    /// The line under the wave's number.
    pub(in crate::view) fn wave_detail(&self) -> String {
        let wave = &self.frame.game.wave;
        if self.hunt.phase != Phase::Fight {
            self.sheet.words.title("danger", self.rules.dangers.name(self.hunt.danger))
        } else if self.rules.is_boss_wave(wave.number) {
            tr!(self.sheet, "hunt-kill-the-boss")
        } else {
            let seconds = self.rules.wave_ticks(wave.number).saturating_sub(wave.ticks).div_ceil(TICK_RATE);
            tr!(self.sheet, "hunt-seconds-left", seconds = seconds)
        }
    }

    pub(in crate::view) fn draw_hud(&self, canvas: &mut Canvas) {
        for (row, boss) in self.hunt.bosses(self.rules).take(MAX_BOSS_BARS).enumerate() {
            self.frame.draw_boss_bar(canvas, row, self.rules.foes.name(boss.kind), boss.health / boss.full_health);
        }
        let age = self.hunt.phase_ticks as f32 + self.frame.blend;
        match self.hunt.phase {
            Phase::Fight => {
                self.frame.draw_banner(canvas, [&self.frame.wave_title(), &self.wave_subtitle()], age, 150.0);
                self.draw_treat_prompt(canvas);
            }
            Phase::Break if !self.hunt.has_board() && !self.frame.game.won => {
                let title = tr!(self.sheet, "hud-wave-clear").to_uppercase();
                let wage = tr!(self.sheet, "hunt-wage", quid = self.rules.wage(self.frame.game.wave.number));
                self.frame.draw_banner(canvas, [&title, &wage], age, 80.0);
            }
            Phase::Setup | Phase::Break => {}
        }
    }

    /// A wave in a new arena names the arena. Any other names what is coming, and how.
    fn wave_subtitle(&self) -> String {
        let words = &self.sheet.words;
        if (self.frame.game.wave.number - 1).is_multiple_of(self.rules.waves.arena_every) {
            return words.title("arena", self.rules.arenas.name(self.hunt.arena));
        }
        let formation = words.title("formation", self.hunt.formation.into());
        let foes = words.title("foes", self.rules.foes.name(self.hunt.featured));
        tr!(self.sheet, "hunt-wave-idea", foes = foes, formation = formation)
    }

    fn draw_treat_prompt(&self, canvas: &mut Canvas) {
        let frame = &self.frame;
        let mut local = self.seats().filter(|seat| frame.scene.is_local(seat.frame.seat));
        let Some(seat) = local.find(|seat| seat.frame.state().pet.could_use_treat(frame.tuning)) else { return };
        let price = seat.hunter().treat_price(self.rules);
        let color = if price <= seat.frame.state().quid { GOLD2 } else { STEEL2 };
        canvas.faded(frame.panel_opacity(TREAT_PANEL), |canvas| {
            hud::panel(canvas, TREAT_PANEL);
            let left = TREAT_PANEL.point(0.0, 0.5) + vec2(12.0, 0.0);
            let width = hud::prompt(canvas, self.sheet, &frame.scene.of_seat(seat.frame.seat), STORE, left);
            let label = tr!(self.sheet, "hunt-treat", quid = price);
            canvas.text(Text::new(&label, left + vec2(width + 8.0, 0.0), 11.5).color(color).fit(135.0));
        });
    }
}
