//! Draws the HUD: the meters, the money, the wave, the guns and the crosshair.

use super::{Frame, draw_border, project, project_counter};
use crate::{Mode, STORE, VIEW, counter};
use quintet_core::color::palette::*;
use quintet_core::controls::Binding;
use quintet_core::{Canvas, Color, Rect, TICK_RATE, Text, Vec2, hud, math, seats, tr, vec2};

const METERS_PANEL: Rect = Rect::new(16.0, 16.0, 250.0, 104.0);
const WAVE_PANEL: Rect = Rect::new(427.0, 16.0, 170.0, 64.0);
const MONEY_PANEL: Rect = Rect::new(868.0, 16.0, 140.0, 50.0);
const BOSS_BAR: Rect = Rect::new(332.0, 90.0, 360.0, 20.0);
const BANNER_CENTER: Vec2 = vec2(512.0, 190.0);
const BANNER_AREA: Rect = Rect::new(352.0, 165.0, 320.0, 80.0);
const BOSS_BAR_SPACING: f32 = 26.0;
const SLOT_SPACING: f32 = 76.0;
/// A wound frames the view in red, with bands of these widths.
const HURT_BORDER_WIDTHS: [f32; 3] = [8.0, 16.0, 26.0];
/// A meter's icon pulses when the meter is below this fraction.
const LOW_METER: f32 = 0.4;
/// A panel begins to fade when somebody's centre is this near to it.
const PANEL_FADE_DISTANCE: f32 = 40.0;

/// A bar with an icon and a label.
pub(super) struct Meter {
    pub icon: &'static str,
    label: String,
    /// How full the bar is, from 0 to 1.
    pub fraction: f32,
    pub trail: f32,
    pub color: Color,
}

impl Frame<'_> {
    pub(super) fn draw_hud(&self, canvas: &mut Canvas) {
        let game = self.game;
        let is_store_shown = self.shopper().is_some();
        if canvas.flashes && game.loss.is_none() {
            let local = self.seats().filter(|frame| self.scene.is_local(frame.seat));
            let hurt_ticks = local.map(|frame| frame.state().player.hurt_ticks).max().unwrap_or(0);
            if hurt_ticks > 0 {
                for width in HURT_BORDER_WIDTHS {
                    draw_border(canvas, Rect::sized(VIEW), width, RED2.faded(f32::from(hurt_ticks) / 70.0));
                }
            }
        }
        if game.is_team() {
            self.draw_team_panels(canvas);
        } else {
            if !is_store_shown && game.hunt.is_none() {
                let bar =
                    Rect::around(vec2(VIEW.x / 2.0, 720.0), vec2(self.state().slots.len() as f32 * SLOT_SPACING, 66.0));
                canvas.faded(self.panel_opacity(bar), |canvas| self.draw_gun_slots(canvas));
            }
            canvas.faded(self.panel_opacity(METERS_PANEL), |canvas| self.draw_meters(canvas));
            canvas.faded(self.panel_opacity(MONEY_PANEL), |canvas| self.draw_money(canvas));
        }
        canvas.faded(self.panel_opacity(MONEY_PANEL), |canvas| self.draw_score(canvas));
        if !(is_store_shown && game.is_team()) {
            canvas.faded(self.panel_opacity(WAVE_PANEL), |canvas| self.draw_wave_panel(canvas));
        }
        match self.hunt() {
            Some(hunt) => hunt.draw_hud(canvas),
            None => {
                self.draw_horde_boss_bar(canvas);
                self.draw_wave_banner(canvas);
            }
        }

        if !is_store_shown {
            self.draw_waiting(canvas);
        }
    }

    /// The panels cover part of the arena, so a panel fades when a player, a pet or a boss is under it.
    pub(super) fn panel_opacity(&self, panel: Rect) -> f32 {
        if self.game.is_paused() || self.shopper().is_some() {
            return 1.0;
        }
        let hunt = self.game.hunt_with(self.tuning);
        let hunt_bosses = hunt.into_iter().flat_map(|(hunt, rules)| hunt.bosses(rules)).map(|boss| boss.position.now);
        let bosses = self.game.boss().map(|(at, _)| at).into_iter().chain(hunt_bosses);
        let friends = self.seats().flat_map(|frame| [frame.player_center(), frame.pet_center()]);
        let places = friends.chain(bosses.map(|at| project(self.game, at))).map(|at| self.on_screen(at));
        let gap = places.map(|at| panel.nearest(at).distance(at)).fold(f32::INFINITY, f32::min);
        math::lerp(0.2, 1.0, math::smooth(gap / PANEL_FADE_DISTANCE))
    }

    fn draw_money(&self, canvas: &mut Canvas) {
        hud::panel(canvas, MONEY_PANEL);
        canvas.draw(self.sheet.get("coin").at(vec2(895.0, 41.0)));
        canvas.text(
            Text::new(&hud::thousands(self.state().quid), vec2(992.0, 42.0), 19.0).right().color(GOLD2).fit(78.0),
        );
    }

    /// The coin beside a price. It is struck out if the player cannot pay.
    pub(super) fn draw_price_coin(&self, canvas: &mut Canvas, price: u64, at: Vec2) {
        canvas.draw(self.sheet.get("coin").at(at).scaled(0.6));
        if price > self.state().quid {
            let stroke = vec2(8.0, -8.0);
            canvas.line(at - stroke, at + stroke, 3.5, INK);
            canvas.line(at - stroke, at + stroke, 1.5, CREAM);
        }
    }

    fn draw_score(&self, canvas: &mut Canvas) {
        let y = if self.game.is_team() { 30.0 } else { 82.0 };
        let score = tr!(self.sheet, "hud-score", score = hud::thousands(self.game.score)).to_uppercase();
        let text = || Text::new(&score, vec2(1000.0, y), 10.5).right().color(STEEL4);
        let width = canvas.measure(text()).x;
        canvas.rounded(Rect::new(992.0 - width, y - 11.0, width + 16.0, 22.0), 9.0, INK.faded(0.8));
        canvas.text(text());
    }

    pub(super) fn meters(&self) -> [Meter; 3] {
        let tuning = self.tuning;
        [
            Meter {
                icon: "heart",
                label: tr!(self.sheet, "hud-health"),
                fraction: self.state().player.health / tuning.player.health,
                trail: self.seat_view().health_trail,
                color: RED2,
            },
            Meter {
                icon: "meat",
                label: tr!(self.sheet, "hud-nourishment"),
                fraction: self.state().pet.nourishment / tuning.pet.nourishment,
                trail: 0.0,
                color: GOLD1,
            },
            Meter {
                icon: "eye",
                label: tr!(self.sheet, "hud-sanity"),
                fraction: self.state().player.sanity / tuning.player.sanity,
                trail: 0.0,
                color: SEA3,
            },
        ]
    }

    /// The scale of a meter's icon.
    pub(super) fn icon_pulse(&self, meter: &Meter) -> f32 {
        if meter.fraction < LOW_METER { 1.0 + 0.2 * math::wave(self.time, 24.0) } else { 1.0 }
    }

    fn draw_meters(&self, canvas: &mut Canvas) {
        hud::panel(canvas, METERS_PANEL);
        for (meter, y) in self.meters().into_iter().zip([41.0, 69.0, 97.0]) {
            hud::bar(canvas, Rect::new(60.0, y - 10.0, 192.0, 20.0), meter.fraction, meter.trail, meter.color);
            canvas.text(Text::new(&meter.label.to_uppercase(), vec2(70.0, y), 9.0).outlined().fit(174.0));
            canvas.draw(self.sheet.get(meter.icon).at(vec2(41.0, y)).scaled(0.7 * self.icon_pulse(&meter)));
        }
    }

    pub(super) fn wave_title(&self) -> String {
        tr!(self.sheet, "wave-number", number = self.game.wave.number).to_uppercase()
    }

    fn draw_wave_panel(&self, canvas: &mut Canvas) {
        let game = self.game;
        let enemies = hud::thousands(game.horde.count() as u64 + u64::from(game.wave.enemies_to_spawn));
        let detail = if game.won {
            tr!(self.sheet, "hud-dawn")
        } else if let Some(hunt) = self.hunt() {
            hunt.wave_detail()
        } else if let Some(beacon) = game.beacon {
            tr!(self.sheet, "hud-beacons", lit = beacon.lit, all = self.tuning.swarm.beacons, enemies = enemies)
        } else if let Some(ticks_left) = game.wave.break_ticks {
            tr!(self.sheet, "hud-next-wave", seconds = ticks_left.div_ceil(TICK_RATE))
        } else if game.mode == Mode::Swarm {
            tr!(self.sheet, "hud-enemies-alive", enemies = enemies)
        } else {
            tr!(self.sheet, "hud-enemies-left", enemies = enemies)
        };
        hud::panel(canvas, WAVE_PANEL);
        canvas.text(Text::new(&self.wave_title(), vec2(512.0, 41.0), 21.0).centered().fit(146.0));
        canvas.text(Text::new(&detail.to_uppercase(), vec2(512.0, 64.0), 10.5).centered().color(STEEL3).fit(150.0));
    }

    fn draw_horde_boss_bar(&self, canvas: &mut Canvas) {
        let Some((_, boss)) = self.game.boss() else { return };
        let health = boss.health / self.game.full_health(self.tuning, boss.kind);
        self.draw_boss_bar(canvas, 0, self.tuning.enemies.name(boss.kind), health);
    }

    /// Several bosses' bars go one below the other.
    pub(super) fn draw_boss_bar(&self, canvas: &mut Canvas, row: usize, name: &str, health: f32) {
        let bar = BOSS_BAR.moved(Vec2::Y * BOSS_BAR_SPACING * row as f32);
        let name = self.sheet.words.title("enemy", name).to_uppercase();
        canvas.faded(self.panel_opacity(bar), |canvas| {
            hud::bar(canvas, bar, health, 0.0, ROSE2);
            canvas.draw(self.sheet.get("skull").at(bar.point(0.0, 0.5) - vec2(4.0, 0.0)).scaled(0.8));
            canvas.text(Text::new(&name, bar.center(), 10.5).centered().outlined().fit(bar.size().x - 40.0));
        });
    }

    /// A banner fades like a panel while a player is under it.
    pub(super) fn draw_banner(&self, canvas: &mut Canvas, lines: [&str; 2], age: f32, ticks: f32) {
        canvas.faded(self.panel_opacity(BANNER_AREA), |canvas| hud::banner(canvas, BANNER_CENTER, lines, age, ticks));
    }

    fn draw_wave_banner(&self, canvas: &mut Canvas) {
        let game = self.game;
        match game.wave.break_ticks {
            None => {
                let title = self.wave_title();
                let age = game.wave.ticks as f32 + self.blend;
                let is_first_beacon = game.beacon.is_some() && game.wave.number == 1;
                let detail = if is_first_beacon { tr!(self.sheet, "hud-light-beacons") } else { String::new() };
                self.draw_banner(canvas, [&title, &detail], age, 110.0);
            }
            Some(_) if game.won || self.shopper().is_some() => {}
            Some(_) if game.is_paused() => self.draw_store_button(canvas),
            Some(ticks_left) => {
                let title = tr!(self.sheet, "hud-wave-clear").to_uppercase();
                let detail = tr!(self.sheet, "hud-store-open");
                let break_ticks = self.tuning.waves.break_seconds * TICK_RATE as f32;
                let age = break_ticks - ticks_left as f32 + self.blend;
                self.draw_banner(canvas, [&title, &detail], age, 150.0);
                self.draw_store_button(canvas);
            }
        }
    }

    fn draw_store_button(&self, canvas: &mut Canvas) {
        // A finger cannot press this one, and has a button of its own.
        if matches!(self.scene.prompt(STORE), Some(Binding::Touch(_))) {
            return;
        }
        let button = project_counter(counter::open_button(self.game.is_team()));
        let pulsing = button.grown(1.5 * math::wave(self.time, 50.0));
        let left = button.point(0.0, 0.5);
        let label = tr!(self.sheet, "hud-store-button").to_uppercase();
        hud::plate(canvas, pulsing, GOLD2, NIGHT1);
        canvas.draw(self.sheet.get("store").at(left + vec2(36.0, 0.0)));
        canvas.text(Text::new(&label, left + vec2(68.0, 1.0), 20.0).color(GOLD2).fit(98.0));
        let local = self.seats().filter(|frame| self.scene.is_local(frame.seat));
        if local.clone().count() == 1 {
            hud::prompt(canvas, self.sheet, &self.scene.of_seat(self.seat), STORE, left + vec2(172.0, 0.0));
            return;
        }
        for (column, frame) in local.enumerate() {
            let at = button.min + vec2(8.0 + 54.0 * column as f32, -18.0);
            seats::draw_mark(canvas, frame.seat, at, 8.0);
            hud::prompt(canvas, self.sheet, &self.scene.of_seat(frame.seat), STORE, at + vec2(12.0, 0.0));
        }
    }

    fn draw_gun_slots(&self, canvas: &mut Canvas) {
        let middle_index = (self.state().slots.len() - 1) as f32 / 2.0;
        for (index, slot) in self.state().slots.iter().enumerate() {
            let selected = index == usize::from(self.state().selected);
            let x = VIEW.x / 2.0 + (index as f32 - middle_index) * SLOT_SPACING;
            let y = if selected { 716.0 } else { 722.0 };
            let rect = Rect::around(vec2(x, y), vec2(70.0, 62.0));
            if selected {
                hud::plate(canvas, rect, GOLD2, NIGHT3);
            } else {
                hud::plate(canvas, rect, NIGHT3, NIGHT1);
            }

            let gun = self.gun_sprite(slot.gun);
            canvas.draw(gun.at(rect.center() - gun.bounds.center() * 0.7).scaled(0.7).turned(-0.2));
            let number_color = if selected { GOLD2 } else { STEEL3 };
            canvas.text(Text::new(&(index + 1).to_string(), rect.min + vec2(9.0, 14.0), 9.5).color(number_color));

            let reloaded = 1.0 - slot.cooldown_left as f32 / slot.cooldown.max(1) as f32;
            let bar = Rect::new(rect.min.x + 8.0, rect.max.y - 15.0, 54.0, 8.0);
            let bar_color = if slot.cooldown_left == 0 { SEA3 } else { STEEL2 };
            hud::bar(canvas, bar, reloaded, 0.0, bar_color);
        }
    }

    /// The crosshair is under the pointer. With a pad, it is ahead of the gun.
    pub(super) fn draw_crosshair(&self, canvas: &mut Canvas) {
        if !self.state().is_standing() {
            return;
        }
        let at = match self.scene.of_seat(self.seat).pointer {
            Some(pointer) => pointer,
            None if self.game.is_paused() => return,
            None => self.on_screen(self.player_center()) + self.state().player.aim * vec2(150.0, -150.0),
        };
        let tint = if self.game.is_team() { seats::COLORS[self.seat] } else { Color::WHITE };
        canvas.draw(self.sheet.get("crosshair").at(at).scaled(0.9).tinted(tint));
    }
}
