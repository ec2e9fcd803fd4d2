//! Draws the points, the clock, the gauges, the toggles and the banners.

use super::IslandsView;
use super::camera::CameraMode;
use super::minimap::{self, MINIMAP};
use crate::campaign::{medal_name, medal_sprite};
use crate::content::Content;
use crate::map::{APPLE, RAMPS, WALL};
use crate::rules::{MEDAL_TICKS, Phase, READY_TICKS, Snake, TOGGLES};
use crate::{CAMERA, PITCH_DOWN, PITCH_UP, VIEW};
use quintet_core::color::palette::*;
use quintet_core::controls::Binding;
use quintet_core::{Canvas, Game, Rect, Scene, Text, Vec2, hud, math, ticks, tr, vec2};

const BANNER_CENTER: Vec2 = vec2(640.0, 130.0);
/// How long a map's title shows.
const TITLE_TICKS: f32 = 260.0;
/// When a race starts, its title banner is given this age so that it has already faded in.
const TITLE_AGE_AT_START: u32 = 20;
/// The state stops changing when the run is won, so the medal is drawn at this age, at which it has fully appeared.
const FINAL_MEDAL_AGE: u32 = 30;

impl IslandsView {
    pub(super) fn draw_hud(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        self.draw_points(game, canvas);
        self.draw_clock(game, content, canvas);
        hud::panel(canvas, Rect::new(20.0, 618.0, 256.0, 84.0));
        self.draw_speed_gauge(game, content, canvas);
        self.draw_flight_gauge(game, content, scene, canvas);
        if !is_touched(scene) {
            self.draw_toggles(game, scene, canvas);
        }
        minimap::draw(&self.sheet, game, game.map(content), self.length, canvas);
        self.draw_camera_name(scene, canvas);
        self.draw_notes(game, canvas);
        match game.phase {
            Phase::Ready { ticks_left } => self.draw_title(game, content, READY_TICKS - ticks_left, canvas),
            Phase::Racing | Phase::Crashed | Phase::Exploded => {
                self.draw_title(game, content, game.clock + TITLE_AGE_AT_START, canvas);
            }
            Phase::Finished { ticks_left } => self.draw_medal(game, content, MEDAL_TICKS - ticks_left, canvas),
            Phase::Won => self.draw_medal(game, content, FINAL_MEDAL_AGE, canvas),
        }
    }

    fn draw_points(&self, game: &Snake, canvas: &mut Canvas) {
        hud::panel(canvas, Rect::new(20.0, 18.0, 210.0, 56.0));
        // The icon swells when the snake eats an apple.
        let swell = 1.0 - math::ease_out(self.ticks_since_apple / 14.0);
        canvas.draw(self.sheet.get("apple").at(vec2(50.0, 46.0)).scaled(0.85 + 0.4 * swell));
        let label = tr!(self.sheet, "hud-points").to_uppercase();
        canvas.text(Text::new(&label, vec2(78.0, 47.0), 12.0).color(STEEL3).fit(68.0));
        canvas.text(Text::new(&game.points.to_string(), vec2(214.0, 47.0), 26.0).right().color(GOLD2).fit(66.0));
    }

    fn draw_clock(&self, game: &Snake, content: &Content, canvas: &mut Canvas) {
        let map = game.map(content);
        let panel_height = if map.gold.is_some() { 68.0 } else { 48.0 };
        hud::panel(canvas, Rect::new(20.0, 80.0, 210.0, panel_height));
        canvas.draw(self.sheet.get("stopwatch").at(vec2(50.0, 104.0)).scaled(0.7));
        canvas.text(Text::new(&hud::stopwatch(game.clock), vec2(78.0, 105.0), 18.0));
        if let Some(gold_seconds) = map.gold {
            let apples = (map.apples as f32 * content.tuning.medals.gold_apples).ceil() as u32;
            let time = hud::stopwatch(ticks(gold_seconds));
            let target = tr!(self.sheet, "hud-gold-target", apples = apples, time = time).to_uppercase();
            canvas.text(Text::new(&target, vec2(125.0, 131.0), 10.5).centered().color(GOLD2).fit(186.0));
        }
    }

    /// Draws the lines under the clock.
    fn draw_notes(&self, game: &Snake, canvas: &mut Canvas) {
        let mut at = vec2(24.0, 168.0);
        if game.earlier_points > 0 {
            let total = tr!(self.sheet, "hud-total", score = hud::thousands(game.score())).to_uppercase();
            canvas.text(Text::new(&total, at, 11.0).outlined().color(GOLD2));
            at.y += 22.0;
        }
        if game.hid_hazards {
            let note = tr!(self.sheet, "hud-no-record").to_uppercase();
            canvas.text(Text::new(&note, at, 11.0).outlined().color(ROSE3));
        } else if game.assisted {
            let note = tr!(self.sheet, "hud-assisted").to_uppercase();
            canvas.text(Text::new(&note, at, 11.0).outlined().color(SEA4));
        }
    }

    fn draw_camera_name(&self, scene: &Scene, canvas: &mut Canvas) {
        let name = match CameraMode::of(scene) {
            CameraMode::Chase => tr!(self.sheet, "camera-chase"),
            CameraMode::Overhead => tr!(self.sheet, "camera-overhead"),
            CameraMode::Side => tr!(self.sheet, "camera-side"),
        };
        let mut at = MINIMAP.point(0.0, 1.0) + vec2(0.0, 26.0);
        if let Some(&Some(control)) = scene.switch_prompts.get(CAMERA.index()) {
            at.x += hud::control(canvas, &self.sheet, control, at) + 8.0;
        }
        canvas.text(Text::new(&name.to_uppercase(), at, 10.5).outlined().fit(VIEW.x - 6.0 - at.x));
    }

    /// Draws a chevron for each gear, and lights those up to the current gear.
    fn draw_speed_gauge(&self, game: &Snake, content: &Content, canvas: &mut Canvas) {
        let stopped = game.head.stopped;
        let label = if stopped { tr!(self.sheet, "hud-stopped") } else { tr!(self.sheet, "hud-speed") };
        let label_color = if stopped { RED3 } else { STEEL3 };
        canvas.text(Text::new(&label.to_uppercase(), vec2(36.0, 645.0), 12.5).color(label_color).fit(66.0));

        let gears = content.tuning.speed.gears;
        for gear in 1..=gears {
            let tip = vec2(100.0 + 158.0 * gear as f32 / gears as f32, 644.0);
            let is_lit = gear <= game.head.gear;
            let scale = if is_lit { 1.0 } else { 0.6 };
            let color = if is_lit { SEA3 } else { NIGHT2 };
            for arm_y in [-9.0, 9.0] {
                canvas.line(tip + vec2(-8.0, arm_y * scale), tip, 5.5, color);
            }
        }
    }

    fn draw_flight_gauge(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        canvas.draw(self.sheet.get("wing").at(vec2(56.0, 677.0)).scaled(0.65));
        let flight_is_limited = game.map(content).has_goal;
        let share_left = if flight_is_limited { game.head.flight / content.tuning.flight.meter.max(0.01) } else { 1.0 };
        hud::bar(canvas, Rect::new(86.0, 669.0, 116.0, 16.0), share_left, 0.0, SEA4);
        let prompt_width = hud::prompt(canvas, &self.sheet, scene, PITCH_UP, vec2(210.0, 677.0));
        hud::prompt(canvas, &self.sheet, scene, PITCH_DOWN, vec2(213.0 + prompt_width, 677.0));
    }

    fn draw_toggles(&self, game: &Snake, scene: &Scene, canvas: &mut Canvas) {
        let label = tr!(self.sheet, "hud-hide").to_uppercase();
        canvas.text(Text::new(&label, vec2(942.0, 666.0), 11.0).right().outlined());
        for (index, toggle) in TOGGLES.iter().enumerate() {
            let button = Rect::new(954.0 + 78.0 * index as f32, 630.0, 72.0, 72.0);
            let icon_center = button.center() - Vec2::Y * 7.0;
            hud::panel(canvas, button);
            self.draw_toggle_icon(toggle.things, icon_center, canvas);
            let name = self.toggle_name(toggle.things).to_uppercase();
            canvas.text(Text::new(&name, button.point(0.5, 0.8), 9.5).centered().fit(62.0));
            let is_hidden = game.hidden & toggle.things != 0;
            if is_hidden {
                canvas.rounded(button, 13.0, INK.faded(0.55));
                canvas.line(icon_center + vec2(-17.0, 15.0), icon_center + vec2(17.0, -15.0), 5.0, RED3);
            }
            hud::prompt(canvas, &self.sheet, scene, toggle.action, button.min + vec2(-3.0, 3.0));
        }
    }

    fn toggle_name(&self, things: u8) -> String {
        match things {
            WALL => tr!(self.sheet, "hud-walls"),
            RAMPS => tr!(self.sheet, "hud-ramps"),
            APPLE => tr!(self.sheet, "hud-apples"),
            _ => tr!(self.sheet, "hud-mines"),
        }
    }

    fn draw_toggle_icon(&self, things: u8, center: Vec2, canvas: &mut Canvas) {
        match things {
            WALL => draw_wall_icon(center, canvas),
            RAMPS => draw_ramp_icon(center, canvas),
            APPLE => canvas.draw(self.sheet.get("apple").at(center).scaled(0.75)),
            _ => canvas.draw(self.sheet.get("mine").at(center).scaled(0.75)),
        }
    }

    fn draw_title(&self, game: &Snake, content: &Content, age: u32, canvas: &mut Canvas) {
        let title = self.sheet.translate(&content.title(&game.map));
        let hint = self.sheet.translate(&content.hint(&game.map));
        hud::banner(canvas, BANNER_CENTER, [title.as_str(), hint.as_str()], age as f32, TITLE_TICKS);
    }

    fn draw_medal(&self, game: &Snake, content: &Content, age: u32, canvas: &mut Canvas) {
        if game.assisted || game.cut_short {
            let title = tr!(self.sheet, "finish-assisted-title").to_uppercase();
            let detail = if game.assisted {
                tr!(self.sheet, "finish-assisted-detail")
            } else {
                tr!(self.sheet, "finish-shortcut-detail")
            };
            hud::banner(canvas, BANNER_CENTER, [title.as_str(), detail.as_str()], age as f32, MEDAL_TICKS as f32);
            return;
        }
        let medal = game.medal(content);
        let sprite = medal_sprite(medal);
        let at = BANNER_CENTER + vec2(0.0, 140.0);
        canvas.draw(self.sheet.glow(at, 130.0, GOLD2.faded(0.5)));
        canvas.draw(self.sheet.get(sprite).at(at).scaled(2.4 * math::ease_out(age as f32 / 20.0)));

        let title = tr!(self.sheet, "finish-title", medal = medal_name(medal)).to_uppercase();
        let apples = game.map(content).apples;
        let time = hud::stopwatch(game.clock);
        let detail = tr!(self.sheet, "finish-detail", points = game.points, apples = apples, time = time);
        hud::banner(canvas, BANNER_CENTER, [title.as_str(), detail.as_str()], age as f32, MEDAL_TICKS as f32);
    }
}

/// Whether the player has touch controls, which cover the bottom right of the view.
pub fn is_touched(scene: &Scene) -> bool {
    scene.prompts.iter().any(|prompt| matches!(prompt, Some(Binding::Touch(_))))
}

fn draw_wall_icon(center: Vec2, canvas: &mut Canvas) {
    let bricks = [
        Rect::new(-15.0, -13.0, 30.0, 8.0),
        Rect::new(-15.0, -3.0, 14.0, 8.0),
        Rect::new(1.0, -3.0, 14.0, 8.0),
        Rect::new(-15.0, 7.0, 30.0, 8.0),
    ];
    for brick in bricks {
        canvas.rounded(brick.moved(center), 2.0, NIGHT4);
    }
}

fn draw_ramp_icon(center: Vec2, canvas: &mut Canvas) {
    canvas.rounded(Rect::around(center, vec2(30.0, 28.0)), 5.0, SEA2);
    for tip_y in [-7.0, 2.0] {
        for arm_x in [-8.0, 8.0] {
            canvas.line(center + vec2(arm_x, tip_y + 6.0), center + vec2(0.0, tip_y), 3.0, SEA4);
        }
    }
}
