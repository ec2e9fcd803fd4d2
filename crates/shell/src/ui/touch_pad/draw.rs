//! Draws the touch controls.

use super::layout::{Layout, Placed};
use super::{Job, TouchPad};
use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::touch::Steering;
use quintet_core::{Buttons, Canvas, Color, Message, Rect, Text, Vec2, hud, math, message, vec2};

/// A button that is new has its label for this many seconds.
const LABEL_SECONDS: f32 = 8.0;

impl TouchPad {
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let layout = Layout::new(cx);
        let controls = &cx.touch_controls;
        let steering_hint = match controls.steering {
            Steering::None => None,
            Steering::Stick(_) | Steering::SidewaysStick(_) => Some(message!("touch-hint-stick")),
            Steering::Drag { .. } => Some(message!("touch-hint-drag")),
        };
        if let Some(hint) = steering_hint {
            let hint = (!self.has_steered.contains(&cx.info().id)).then_some(hint);
            self.draw_stick(cx, canvas, &layout, Job::Steer, hint);
        }
        if controls.held_while_aiming != Buttons::NONE {
            let hint = (!self.has_aimed.contains(&cx.info().id)).then(|| message!("touch-hint-aim"));
            self.draw_stick(cx, canvas, &layout, Job::Aim, hint);
        }
        for placed in &layout.buttons {
            self.draw_button(cx, canvas, placed);
        }
        for placed in &layout.buttons {
            let age = self.seconds_shown.get(placed.icon).copied().unwrap_or(LABEL_SECONDS);
            if age < LABEL_SECONDS {
                let at = placed.place.point(0.5, 1.0) - vec2(0.0, 4.0);
                let label = cx.translate(&placed.label);
                let text = Text::new(&label, at, 8.0).centered().outlined().fit(placed.place.size().x + 2.0);
                canvas.faded((LABEL_SECONDS - age).min(1.0), |canvas| _ = canvas.text(text));
            }
        }
    }

    fn draw_button(&self, cx: &Context, canvas: &mut Canvas, placed: &Placed) {
        let is_pressed = self.finger_for(Job::Press(placed.button)).is_some();
        let radius = placed.place.size().x / 2.0 * if is_pressed { 0.92 } else { 1.0 };
        let face = if is_pressed { cx.info().accent.mix(INK, 0.3) } else { NIGHT1.faded(0.55) };
        draw_disc(canvas, placed.place.center(), radius, face);
        let sheet = cx.run.as_ref().map(|run| run.session.loaded());
        let icon = sheet.as_ref().map_or(&cx.sheet, |loaded| loaded.sheet()).sprites.get(placed.icon);
        let icon = icon.map_or(cx.sheet.get(placed.icon), |icon| icon.frame(0));
        hud::icon_in(canvas, icon, Rect::around(placed.place.center(), Vec2::splat(radius * 1.15)), Color::WHITE);
    }

    /// Draws a stick under its finger. With no finger, it is shown only while it has a hint.
    fn draw_stick(&self, cx: &Context, canvas: &mut Canvas, layout: &Layout, job: Job, hint: Option<Message>) {
        let radius = layout.stick_radius;
        let is_drag = job == Job::Steer && matches!(cx.touch_controls.steering, Steering::Drag { .. });
        let (origin, knob) = match (self.finger_for(job), hint) {
            (Some(finger), _) => (finger.origin, finger.at),
            (None, Some(hint)) => {
                let origin = layout.resting_place(job == Job::Aim);
                let hint = cx.translate(&hint);
                canvas.text(Text::new(&hint, origin + Vec2::Y * (radius + 14.0), 9.5).centered().outlined().fit(150.0));
                (origin, origin + Vec2::X * math::sin(cx.time * 3.0) * radius * 0.6)
            }
            (None, None) => return,
        };
        if !is_drag {
            canvas.circle(origin, radius, INK.faded(0.3));
            canvas.ring(origin, radius, 2.0, CREAM.faded(0.5));
        }
        draw_disc(canvas, knob, radius * 0.5, cx.info().accent.faded(0.6));
        let icon = cx.sheet.get(if job == Job::Aim { "touch-aim" } else { "touch-steer" });
        hud::icon_in(canvas, icon, Rect::around(knob, Vec2::splat(radius * 0.6)), CREAM);
    }
}

/// A light rim within a dark one shows on any backdrop.
fn draw_disc(canvas: &mut Canvas, center: Vec2, radius: f32, face: Color) {
    canvas.circle(center, radius, face);
    canvas.ring(center, radius + 1.5, 2.0, INK.faded(0.7));
    canvas.ring(center, radius, 2.0, CREAM.faded(0.75));
}
