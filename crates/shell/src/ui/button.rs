//! Buttons, sliders and toggles, and their layout in columns.

use super::{Command, Item, Role, Signal};
use crate::context::Context;
use crate::devices::Control;
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Mouse, Pad};
use quintet_core::draw::FontId;
use quintet_core::{Canvas, Color, Rect, Text, hud, vec2};

/// How far one press moves a slider.
const SLIDER_STEP: i32 = 5;

/// A button, slider or toggle, with the action that it stands for. Screens build theirs again for each signal and frame.
#[derive(Clone, Debug)]
pub struct Button<A> {
    pub action: A,
    pub rect: Rect,
    pub label: String,
    /// Its value in words. A plain button shows this as a smaller second line.
    pub detail: String,
    pub role: Role,
    pub icon: &'static str,
    /// The label of a key that picks it at once.
    pub shortcut: Option<&'static str>,
    pub font: FontId,
}

impl<A> Button<A> {
    pub fn new(action: A, icon: &'static str, label: impl Into<String>) -> Self {
        Self {
            action,
            rect: Rect::default(),
            label: label.into(),
            detail: String::new(),
            role: Role::Button,
            icon,
            shortcut: None,
            font: FontId::default(),
        }
    }

    pub fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    /// Draws only the button's background, and returns the colour for its text.
    pub fn plate(&self, canvas: &mut Canvas, focused: bool) -> Color {
        draw_plate(canvas, self.rect, focused)
    }

    pub fn item(&self, cx: &Context) -> Item {
        let icon = (!self.icon.is_empty()).then(|| cx.sheet.get(self.icon));
        Item { value: self.detail.clone(), icon, ..Item::new(&self.label, self.role, self.rect) }
    }

    /// Where a slider's track lies.
    fn track(&self) -> Rect {
        Rect::around(self.rect.point(0.65, 0.52), vec2(220.0, 18.0))
    }

    /// If a signal changes the value of this slider or toggle, returns its role with the new value.
    pub fn changed_role(&self, cx: &Context, signal: Signal, was_picked: bool) -> Option<Role> {
        let sideways = if let Some(Command::Move(direction)) = signal.command() { direction.x as i32 } else { 0 };
        let new_role = match self.role {
            Role::Toggle { is_on } => {
                let was_pushed = sideways != 0 && !matches!(signal, Signal::Repeat(_));
                Role::Toggle { is_on: if was_picked || was_pushed { !is_on } else { is_on } }
            }
            Role::Slider { value, min, max } => {
                let track = self.track();
                let pointer = cx.pointer_in(super::SIZE);
                let is_button_down = cx.devices.is_held(Control::Mouse(Mouse::Left));
                let wanted = if is_button_down && track.grown(16.0).contains(pointer) {
                    let fraction = (pointer.x - track.min.x) / track.size().x;
                    let steps = (fraction * (max - min) as f32 / SLIDER_STEP as f32).round() as i32;
                    min + steps * SLIDER_STEP
                } else {
                    value.saturating_add(sideways * SLIDER_STEP)
                };
                Role::Slider { value: wanted.clamp(min, max), min, max }
            }
            Role::Button | Role::Tab { .. } | Role::Disabled => self.role,
        };
        (new_role != self.role).then_some(new_role)
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, focused: bool) {
        match self.role {
            Role::Button | Role::Tab { .. } | Role::Disabled => self.draw_plain(cx, canvas, focused),
            Role::Slider { value, min, max } => {
                self.draw_row(cx, canvas, focused);
                let fraction = (value as f32 - min as f32) / (max - min) as f32;
                hud::bar(canvas, self.track(), fraction, 0.0, SEA3);
            }
            Role::Toggle { is_on } => {
                self.draw_row(cx, canvas, focused);
                draw_switch(canvas, Rect::around(self.track().point(0.89, 0.5), vec2(48.0, 24.0)), is_on);
            }
        }
    }

    /// Draws the label at the left and the value at the right. An arrow marks the focused row.
    fn draw_row(&self, cx: &Context, canvas: &mut Canvas, focused: bool) {
        let text_color = self.plate(canvas, focused);
        let start = self.rect.point(0.035, 0.52);
        let end = self.track().point(if matches!(self.role, Role::Toggle { .. }) { 0.76 } else { 0.0 }, 0.5);
        canvas.text(Text::new(&self.label, start, 16.0).color(text_color).fit(end.x - start.x - 8.0));
        let right = self.rect.point(0.965, 0.52);
        canvas.text(
            Text::new(&self.detail, right, 16.0).right().color(text_color).fit(right.x - self.track().max.x - 4.0),
        );
        if focused {
            canvas.draw(cx.sheet.get("arrow").at(self.rect.point(-0.022, 0.52)).tinted(GOLD2));
        }
    }

    /// Colour alone must not mark the focused button, so it is also larger and shows the control that picks it.
    fn draw_plain(&self, cx: &Context, canvas: &mut Canvas, focused: bool) {
        let rect = if focused { self.rect.grown_by(vec2(4.0, 1.0)) } else { self.rect };
        let text_color = draw_plate(canvas, rect, focused);
        let mut left = self.rect.point(0.0, 0.5) + vec2(20.0, 1.0);
        if !self.icon.is_empty() {
            let tint = if focused { INK } else { STEEL3 };
            canvas.draw(cx.sheet.get(self.icon).at(left + vec2(11.0, 0.0)).scaled(0.9).tinted(tint));
            left.x += 36.0;
        }
        let control = self.shown_control(cx, focused);
        let control_x = super::controls(cx, canvas, control.as_slice(), vec2(self.rect.max.x - 12.0, left.y));
        let room = control_x - left.x - 6.0;

        let height = self.rect.size().y;
        let has_detail = !self.detail.is_empty();
        let label_scale = if has_detail { 0.29 } else { 0.38 };
        let rise = if has_detail { height * 0.16 } else { 0.0 };
        let label = Text::new(&self.label, left - vec2(0.0, rise), (height * label_scale).min(17.0));
        canvas.text(label.font(self.font).color(text_color).fit(room));
        let detail = Text::new(&self.detail, left + vec2(0.0, rise * 1.3), (height * 0.21).min(11.0)).font(self.font);
        canvas.text(detail.color(if focused { EARTH1 } else { STEEL3 }).fit(room));
    }

    /// The control that picks this button now, on the device in use.
    fn shown_control(&self, cx: &Context, focused: bool) -> Option<Binding> {
        if cx.devices.is_using_pad {
            focused.then_some(Binding::Pad(Pad::South))
        } else if let Some(key) = self.shortcut {
            Some(Binding::Label(key))
        } else {
            focused.then_some(Binding::Label("Enter"))
        }
    }
}

/// Draws the switch of a toggle.
pub fn draw_switch(canvas: &mut Canvas, switch: Rect, is_on: bool) {
    let (fill, knob, knob_x) = if is_on { (SEA2, CREAM, 0.75) } else { (NIGHT2, STEEL3, 0.25) };
    canvas.rounded(switch, 12.0, INK);
    canvas.rounded(switch.grown(-2.5), 10.0, fill);
    canvas.circle(switch.point(knob_x, 0.5), 8.0, knob);
}

/// Draws a button's background, and returns the colour for its text.
pub fn draw_plate(canvas: &mut Canvas, rect: Rect, focused: bool) -> Color {
    if focused {
        hud::plate(canvas, rect, GOLD1.mix(CREAM, 0.45), GOLD2);
        INK
    } else {
        hud::plate(canvas, rect, NIGHT3, NIGHT1);
        CREAM
    }
}

/// Stacks buttons downwards from the top of `area`, closer and smaller if they would not fit it.
pub fn column<A>(area: Rect, buttons: impl IntoIterator<Item = Button<A>>) -> Vec<Button<A>> {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let spacing = |button: &Button<A>| if button.detail.is_empty() { 52.0 } else { 70.0 };
    let scale = ((area.size().y + 6.0) / buttons.iter().map(spacing).sum::<f32>()).min(1.0);
    let mut top = area.min.y;
    for button in &mut buttons {
        let spacing = spacing(button) * scale;
        button.rect = Rect::new(area.min.x, top, area.size().x, spacing - 6.0);
        top += spacing;
    }
    buttons
}

/// Sets buttons of one size in two columns within `area`, down the left one first.
pub fn columns<A>(area: Rect, mut buttons: Vec<Button<A>>) -> Vec<Button<A>> {
    let rows = buttons.len().div_ceil(2);
    let spacing = vec2((area.size().x + 20.0) / 2.0, (area.size().y / rows as f32).min(66.0));
    for (index, button) in buttons.iter_mut().enumerate() {
        let corner = area.min + vec2((index / rows) as f32, (index % rows) as f32) * spacing;
        button.rect = Rect::sized(spacing - vec2(20.0, 6.0)).moved(corner);
    }
    buttons
}
