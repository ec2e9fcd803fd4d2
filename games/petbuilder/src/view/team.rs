//! Draws what only a team has: marks, fallen friends, a small panel for each player, and who is shopping.

use super::Frame;
use crate::VIEW;
use quintet_core::color::palette::*;
use quintet_core::seats::{COLORS, draw_mark};
use quintet_core::{Canvas, Rect, TICK_RATE, Text, Vec2, hud, math, ticks, tr, vec2};

const PANEL_SIZE: Vec2 = vec2(240.0, 66.0);
const PANEL_SPACING: f32 = 250.0;
/// The panels are at the bottom during play, and at the top while the store covers the arena.
const PANEL_Y: f32 = 700.0;
const PANEL_Y_IN_STORE: f32 = 92.0;

impl Frame<'_> {
    /// Draws the players from back to front, and then the marks on them and their pets.
    pub(super) fn draw_team(&self, canvas: &mut Canvas) {
        let mut by_depth: Vec<_> = self.seats().collect();
        by_depth.sort_by(|a, b| a.player_center().y.total_cmp(&b.player_center().y));
        for frame in by_depth.iter().filter(|frame| !frame.state().is_standing()) {
            frame.draw_raising_ring(canvas);
        }
        for frame in &by_depth {
            frame.draw_player(canvas);
        }
        for frame in &by_depth {
            let above_head = frame.player_center() - vec2(0.0, 66.0 * self.character_scale());
            draw_mark(canvas, frame.seat, above_head, 9.0);
            let under_pet = frame.pet_center() + vec2(0.0, 42.0 * self.character_scale());
            draw_mark(canvas, frame.seat, under_pet, 6.0);
        }
    }

    /// A ring shows where a friend must stand, and fills while they do.
    fn draw_raising_ring(&self, canvas: &mut Canvas) {
        let together = &self.tuning.together;
        let center = self.player_center();
        let color = COLORS[self.seat];
        let radius = together.raise_reach * self.game.scale() * self.zoom;
        let progress = self.state().raise_ticks as f32 / ticks(together.raise_seconds) as f32;
        canvas.circle(center, radius, INK.faded(0.45));
        canvas.circle(center, radius * progress, color.faded(0.45));
        canvas.ring(center, radius + 2.0 * math::wave(self.time, 40.0), 3.5, color);
        if self.game.loss.is_none() {
            let hint = tr!(self.sheet, "team-raise").to_uppercase();
            let hint = Text::new(&hint, center + vec2(0.0, radius + 14.0), 10.5);
            canvas.text(hint.centered().outlined().color(color).story());
        }
    }

    pub(super) fn player_name(&self) -> String {
        match self.scene.seats.get(self.seat) {
            Some(seat) if !seat.name.is_empty() => seat.name.clone(),
            _ => tr!(self.sheet, "team-player", number = self.seat + 1),
        }
    }

    pub(super) fn draw_team_panels(&self, canvas: &mut Canvas) {
        let y = if self.shopper().is_some() { PANEL_Y_IN_STORE } else { PANEL_Y };
        let middle = (self.game.seats.len() - 1) as f32 / 2.0;
        for frame in self.seats() {
            let x = VIEW.x / 2.0 + (frame.seat as f32 - middle) * PANEL_SPACING;
            let panel = Rect::around(vec2(x, y), PANEL_SIZE);
            canvas.faded(self.panel_opacity(panel), |canvas| frame.draw_panel(canvas, panel));
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect) {
        let state = self.state();
        let at = |x: f32, y: f32| panel.min + vec2(x, y);
        hud::plate(canvas, panel, COLORS[self.seat].mix(NIGHT2, 0.35), NIGHT1);
        draw_mark(canvas, self.seat, at(20.0, 21.0), 9.0);
        canvas.text(Text::new(&self.player_name(), at(36.0, 21.0), 11.0).fit(80.0));

        canvas.draw(self.sheet.get("coin").at(at(19.0, 47.0)).scaled(0.55));
        canvas.text(Text::new(&hud::thousands(state.quid), at(31.0, 47.0), 11.0).color(GOLD2).fit(46.0));
        let gun = self.held_gun_sprite();
        let gun_area = Rect::new(80.0, 34.0, 38.0, 24.0).moved(panel.min);
        let is_reloading = state.slots[usize::from(state.selected)].cooldown_left > TICK_RATE;
        canvas.draw(gun.over(gun_area.fit(gun.bounds.size())).faded(if is_reloading { 0.4 } else { 1.0 }));

        for (meter, y) in self.meters().into_iter().zip([16.0, 34.0, 52.0]) {
            let bar = Rect::new(144.0, y - 7.0, 86.0, 14.0).moved(panel.min);
            hud::bar(canvas, bar, meter.fraction, meter.trail, meter.color);
            canvas.draw(self.sheet.get(meter.icon).at(at(133.0, y)).scaled(0.42 * self.icon_pulse(&meter)));
        }
    }

    fn is_shopping(&self) -> bool {
        self.game.is_shopping(self.seat)
    }

    /// The player at this screen whose prices the store shows. Of several, it is the one who used it last.
    pub(super) fn shopper(&self) -> Option<Self> {
        let mut shoppers = self.seats().filter(|frame| frame.is_shopping() && self.scene.is_local(frame.seat));
        shoppers.clone().find(|frame| frame.seat == self.view.shopper).or_else(|| shoppers.next())
    }

    /// Says why the world stands still, to a player who is not in the store.
    pub(super) fn draw_waiting(&self, canvas: &mut Canvas) {
        let Some(shopper) = self.seats().find(Self::is_shopping) else { return };
        let ticks_left = match self.game.hunt_with(self.tuning) {
            Some((hunt, rules)) => hunt.board_ticks_left(rules),
            None => self.game.store_ticks_left(self.tuning),
        };
        let seconds = ticks_left.div_ceil(TICK_RATE);
        let line = tr!(self.sheet, "team-shopping", name = shopper.player_name(), seconds = seconds);
        let panel = Rect::around(vec2(VIEW.x / 2.0, 190.0), vec2(460.0, 48.0));
        hud::panel(canvas, panel);
        canvas.text(Text::new(&line, panel.center(), 14.0).centered().fit(430.0).story());
    }
}
