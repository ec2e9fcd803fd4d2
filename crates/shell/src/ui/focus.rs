//! Moves the focus among a screen's buttons, by keys, pad or pointer.

use super::{Button, Command, MenuDescription, Signal};
use crate::context::Context;
use quintet_core::{Canvas, Least, Vec2};

/// This is added to the distance of a button behind the focus, so that every button ahead is preferred.
const WRAP_AROUND_COST: f32 = 1e4;

/// Which of a screen's buttons has the focus.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    pub index: usize,
}

impl Focus {
    pub fn on(index: usize) -> Self {
        Self { index }
    }

    /// Moves the focus as a signal asks. If the signal picks a button, this returns the button's action.
    pub fn handle<A: Clone>(&mut self, cx: &mut Context, signal: Signal, buttons: &[Button<A>]) -> Option<A> {
        let last = buttons.len().checked_sub(1)?;
        self.index = self.index.min(last);
        let under = |point: Vec2| buttons.iter().position(|button| button.rect.grown(3.0).contains(point));
        let shortcut = signal.key().and_then(|key| buttons.iter().position(|button| button.shortcut == Some(key)));
        let target = match (signal, signal.command()) {
            _ if let Some(index) = shortcut => index,
            (Signal::PointerMoved(point), _) | (_, Some(Command::Click(point))) => under(point)?,
            (_, Some(Command::Select)) => self.index,
            (_, Some(Command::Move(direction))) => neighbour(buttons, self.index, direction)?,
            _ => return None,
        };
        let is_picked = shortcut.is_some() || matches!(signal.command(), Some(Command::Click(_) | Command::Select));
        if is_picked {
            cx.play_sound("ui-select");
        } else if target != self.index {
            cx.play_sound("ui-move");
        }
        self.index = target;
        is_picked.then(|| buttons[target].action.clone())
    }

    /// The same, for a list in several columns whose rows use left and right. Up and down follow the list's order.
    pub fn handle_list<A: Clone>(&mut self, cx: &mut Context, signal: Signal, buttons: &[Button<A>]) -> Option<A> {
        let Some(Command::Move(direction)) = signal.command() else { return self.handle(cx, signal, buttons) };
        if direction.y != 0.0 {
            self.index = super::cycle(self.index, buttons.len(), direction.y > 0.0);
            cx.play_sound("ui-move");
        }
        None
    }

    /// The same as [`handle`](Self::handle), for a screen whose items are chosen [by index](MenuDescription::by_index).
    pub fn handle_indexed<A: Clone>(&mut self, cx: &mut Context, signal: Signal, buttons: &[Button<A>]) -> Option<A> {
        let Signal::Entry(index) = signal else { return self.handle(cx, signal, buttons) };
        let button = buttons.get(index)?;
        self.index = index;
        cx.play_sound("ui-select");
        Some(button.action.clone())
    }

    /// Whether a move up or down would leave a scrolling list that shows this many rows.
    pub fn is_at_edge(self, direction: Vec2, rows: usize) -> bool {
        let edge = if direction.y > 0.0 { rows - 1 } else { 0 };
        self.index == edge
    }

    pub fn describe<A>(self, cx: &Context, buttons: &[Button<A>]) -> MenuDescription {
        let focused = buttons.len().checked_sub(1).map(|last| self.index.min(last));
        MenuDescription { items: buttons.iter().map(|button| button.item(cx)).collect(), focused, ..Default::default() }
    }

    pub fn draw<A>(self, cx: &Context, canvas: &mut Canvas, buttons: &[Button<A>]) {
        let focused = self.index.min(buttons.len().saturating_sub(1));
        for (index, button) in buttons.iter().enumerate() {
            button.draw(cx, canvas, index == focused);
        }
    }
}

/// The next button in a direction. At the end, it wraps around.
fn neighbour<A>(buttons: &[Button<A>], from: usize, direction: Vec2) -> Option<usize> {
    let origin = buttons[from].rect.center();
    let cost = |button: &Button<A>| {
        let ahead = (button.rect.center() - origin).dot(direction);
        let aside = (button.rect.nearest(origin) - origin).perp_dot(direction).abs();
        // A move to the left or right stays in its row.
        let is_in_line = aside == 0.0 || direction.x == 0.0;
        let wrap_cost = if ahead < 0.0 { WRAP_AROUND_COST } else { 0.0 };
        (ahead.abs() > 1.0 && is_in_line).then_some(ahead + aside * 2.0 + wrap_cost)
    };
    let costs = buttons.iter().enumerate().filter_map(|(index, button)| Some((cost(button)?, index)));
    costs.least(|(cost, _)| *cost).map(|(_, index)| index)
}
