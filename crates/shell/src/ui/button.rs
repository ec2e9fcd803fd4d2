use super::{Command, Signal};
use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Pad};
use quintet_core::draw::FontId;
use quintet_core::{Canvas, Color, Least, Rect, Text, Vec2, hud, vec2};

/// Something to pick, and the `act` that picking it means. Screens list theirs afresh for each signal and frame.
#[derive(Clone, Debug)]
pub struct Button<A> {
    pub act: A,
    pub rect: Rect,
    pub label: String,
    /// A smaller second line.
    pub detail: String,
    pub icon: &'static str,
    /// The label of a key that picks it at once.
    pub shortcut: Option<&'static str>,
    pub font: FontId,
}

impl<A> Button<A> {
    pub fn new(act: A, icon: &'static str, label: impl Into<String>) -> Self {
        Self {
            act,
            rect: Rect::default(),
            label: label.into(),
            detail: String::new(),
            icon,
            shortcut: None,
            font: FontId::default(),
        }
    }

    pub fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    /// Draws the plate alone, and returns the colour to write on it in.
    pub fn plate(&self, canvas: &mut Canvas, focused: bool) -> Color {
        let (rim, face, ink) = if focused { (GOLD1.mix(CREAM, 0.45), GOLD2, INK) } else { (NIGHT3, NIGHT1, CREAM) };
        hud::plate(canvas, self.rect, rim, face);
        ink
    }

    /// The focused button is not told by its colour alone: it is larger, and shows the control that picks it.
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, focused: bool) {
        let rect = self.rect.grown_by(vec2(4.0, 1.0) * f32::from(focused));
        let ink = Button::new((), "", "").at(rect).plate(canvas, focused);
        let mut left = self.rect.point(0.0, 0.5) + vec2(20.0, 1.0);
        if !self.icon.is_empty() {
            canvas.draw(cx.sheet.get(self.icon).at(left + vec2(11.0, 0.0)).scaled(0.9).tinted(if focused {
                INK
            } else {
                STEEL3
            }));
            left.x += 36.0;
        }
        let picks = if cx.devices.pad_is_latest { Binding::Pad(Pad::South) } else { Binding::Label("Enter") };
        let shortcut = self.shortcut.filter(|_| !cx.devices.pad_is_latest).map(Binding::Label);
        let control = shortcut.or(focused.then_some(picks));
        let room = super::controls(cx, canvas, control.as_slice(), vec2(self.rect.max.x - 12.0, left.y)) - left.x - 6.0;

        let tall = self.rect.size().y;
        let (share, rise) = if self.detail.is_empty() { (0.38, 0.0) } else { (0.29, tall * 0.16) };
        let height = (tall * share).min(17.0);
        canvas.text(Text::new(&self.label, left - vec2(0.0, rise), height).font(self.font).color(ink).fit(room));
        let detail = Text::new(&self.detail, left + vec2(0.0, rise * 1.3), (tall * 0.21).min(11.0)).font(self.font);
        canvas.text(detail.color(if focused { EARTH1 } else { STEEL3 }).fit(room));
    }
}

/// Stacks buttons downwards from the top of `area`, closer and smaller if they would not fit it.
pub fn column<A>(area: Rect, buttons: impl IntoIterator<Item = Button<A>>) -> Vec<Button<A>> {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let pitch = |button: &Button<A>| if button.detail.is_empty() { 52.0 } else { 70.0 };
    let squeeze = ((area.size().y + 6.0) / buttons.iter().map(pitch).sum::<f32>()).min(1.0);
    let mut top = area.min.y;
    for button in &mut buttons {
        let pitch = pitch(button) * squeeze;
        button.rect = Rect::new(area.min.x, top, area.size().x, pitch - 6.0);
        top += pitch;
    }
    buttons
}

/// Sets buttons of one size in two columns within `area`, down the left one first.
pub fn columns<A>(area: Rect, mut buttons: Vec<Button<A>>) -> Vec<Button<A>> {
    let rows = buttons.len().div_ceil(2);
    let pitch = vec2((area.size().x + 20.0) / 2.0, (area.size().y / rows as f32).min(66.0));
    for (index, button) in buttons.iter_mut().enumerate() {
        let corner = area.min + vec2((index / rows) as f32, (index % rows) as f32) * pitch;
        button.rect = Rect::sized(pitch - vec2(20.0, 6.0)).moved(corner);
    }
    buttons
}

/// Which of a screen's buttons is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus(pub usize);

impl Focus {
    /// Moves the focus as a signal asks, and returns the act that it picks, if any.
    pub fn follow<A: Clone>(&mut self, cx: &mut Context, signal: Signal, buttons: &[Button<A>]) -> Option<A> {
        self.0 = self.0.min(buttons.len().checked_sub(1)?);
        let under = |point: Vec2| buttons.iter().position(|button| button.rect.grown(3.0).contains(point));
        let shortcut = signal.key().and_then(|key| buttons.iter().position(|button| button.shortcut == Some(key)));
        let (target, picked) = match (signal, signal.command()) {
            _ if shortcut.is_some() => (shortcut?, true),
            (Signal::Point(point), _) => (under(point)?, false),
            (_, Some(Command::Click(point))) => (under(point)?, true),
            (_, Some(Command::Select)) => (self.0, true),
            (_, Some(Command::Move(way))) => (neighbour(buttons, self.0, way)?, false),
            _ => return None,
        };
        if picked || target != self.0 {
            cx.sound(if picked { "ui-select" } else { "ui-move" });
        }
        self.0 = target;
        picked.then(|| buttons[target].act.clone())
    }

    pub fn draw<A>(self, cx: &Context, canvas: &mut Canvas, buttons: &[Button<A>]) {
        let focused = self.0.min(buttons.len().saturating_sub(1));
        for (index, button) in buttons.iter().enumerate() {
            button.draw(cx, canvas, index == focused);
        }
    }
}

/// The next button in a direction, wrapping round at the end.
fn neighbour<A>(buttons: &[Button<A>], from: usize, way: Vec2) -> Option<usize> {
    let here = buttons[from].rect.center();
    let cost = |button: &Button<A>| {
        let ahead = (button.rect.center() - here).dot(way);
        let aside = (button.rect.nearest(here) - here).perp_dot(way).abs();
        let in_line = aside == 0.0 || way.x == 0.0;
        (ahead.abs() > 1.0 && in_line).then_some(ahead + aside * 2.0 + if ahead < 0.0 { 1e4 } else { 0.0 })
    };
    let costs = buttons.iter().enumerate().filter_map(|(index, button)| Some((cost(button)?, index)));
    costs.least(|(cost, _)| *cost).map(|(_, index)| index)
}
