//! Draws the Hunt's own part of the HUD, and the tally of a finished run.

use super::names::percent;
use super::{HuntFrame, family_color};
use crate::STORE;
use crate::hunt::{Hunt, Phase, Source};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, TICK_RATE, Text, hud, tr, vec2};

const TREAT_PANEL: Rect = Rect::new(16.0, 126.0, 190.0, 36.0);
/// A treat is suggested when the belly is below this share.
const TREAT_BELOW: f32 = 0.5;
const MAX_BOSS_BARS: usize = 3;
/// The tally keeps to the side, clear of the end screen's dialog.
const TALLY: Rect = Rect::new(8.0, 150.0, 204.0, 0.0);
const TALLY_ROWS: usize = 8;
const TALLY_ROW_HEIGHT: f32 = 36.0;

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
                self.frame.draw_banner(canvas, [&self.frame.wave_title(), &self.wave_idea()], age, 150.0);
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
    fn wave_idea(&self) -> String {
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
        let low = frame.tuning.pet.nourishment * TREAT_BELOW;
        let mut local = self.seats().filter(|seat| frame.scene.is_local(seat.frame.seat));
        let Some(seat) = local.find(|seat| seat.frame.state().pet.nourishment < low) else { return };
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

    /// Once the run is over: what dealt the damage, and what was unlocked.
    pub(in crate::view) fn draw_tally(&self, canvas: &mut Canvas) {
        let game = self.frame.game;
        if !game.won && game.loss.is_none() {
            return;
        }
        let hunter = self.hunter();
        let mut shares = hunter.damage_shares();
        shares.truncate(TALLY_ROWS);
        let unlocked = self.newly_unlocked();
        let height = 56.0 + shares.len() as f32 * TALLY_ROW_HEIGHT + if unlocked.is_empty() { 0.0 } else { 110.0 };
        hud::panel(canvas, Rect { max: TALLY.max + vec2(0.0, height), ..TALLY });
        let width = TALLY.size().x - 28.0;
        let mut at = TALLY.min + vec2(14.0, 24.0);
        canvas.text(Text::new(&tr!(self.sheet, "hunt-tally").to_uppercase(), at, 12.0).color(GOLD2).fit(width));
        at.y += 26.0;
        for (source, share) in shares {
            let color = match source {
                Source::Mutation(id) => family_color(self.rules.mutations[id].family),
                _ => STEEL3,
            };
            let figure = tr!(self.sheet, "hunt-percent", percent = percent(share));
            canvas.text(Text::new(&self.source_name(hunter, source), at, 10.5).fit(width - 42.0));
            canvas.text(Text::new(&figure, at + vec2(width, 0.0), 10.5).right());
            hud::bar(canvas, Rect::new(at.x, at.y + 9.0, width, 11.0), share, 0.0, color);
            at.y += TALLY_ROW_HEIGHT;
        }
        if !unlocked.is_empty() {
            let line = tr!(self.sheet, "hunt-unlocked", names = unlocked.join(", "));
            canvas.text(Text::new(&line, at + vec2(0.0, 6.0), 11.0).color(LEAF5).wrap(width).fit_height(100.0));
        }
    }

    fn newly_unlocked(&self) -> Vec<String> {
        let Self { hunt, rules, .. } = *self;
        let mut names = Vec::new();
        for pet in Hunt::pets(rules) {
            if hunt.has_just_done(rules.mutations[pet].feat, rules.mutations[pet].feat_goal) {
                names.push(self.mutation_name(pet));
            }
        }
        for gun in Hunt::guns(rules) {
            if hunt.has_just_done(rules.weapons[gun].feat, rules.weapons[gun].feat_goal) {
                names.push(self.sheet.words.title("weapon", rules.weapons.name(gun)));
            }
        }
        names
    }
}
