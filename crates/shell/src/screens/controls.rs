//! Rebinding a game's controls.

use super::Screen;
use crate::context::Context;
use crate::devices::{Control, Device, Layout, Scheme, system};
use crate::route::Transition;
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::{Action, Binding, Pad};
use quintet_core::{Buttons, Canvas, Info, Message, Rect, Text, message, tr, vec2};
use quintet_runtime::store::binding;

/// The most height that the rows may take.
const LIST_HEIGHT: f32 = 500.0;

pub struct Controls {
    scheme: Scheme,
    focus: Focus,
    /// The cell that waits for a press.
    waiting: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    row: usize,
    device: Device,
}

#[derive(Clone, Copy, PartialEq)]
enum MenuAction {
    Rebind(Cell),
    Reset,
    Back,
}

/// An action, with its bindings on the keyboard and on a pad as the player sees them.
struct Row {
    /// The game that it belongs to, or [`system::INFO`].
    info: &'static Info,
    action: &'static Action,
    keys: Vec<Binding>,
    pad: Vec<Binding>,
}

impl Row {
    fn on(&self, device: Device) -> &[Binding] {
        match device {
            Device::Keyboard => &self.keys,
            Device::Pad => &self.pad,
        }
    }
}

/// Pause and rewind come last. They are the same for every game and seat.
fn rows(cx: &Context, scheme: Scheme) -> Vec<Row> {
    let mut rows = rows_of(cx.info(), &cx.layout_of(scheme));
    if scheme == Scheme::Usual {
        rows.extend(rows_of(system::INFO, &cx.system_layout()));
    }
    rows
}

fn rows_of(info: &'static Info, layout: &Layout) -> Vec<Row> {
    let actions = info.actions.iter().chain(info.switches);
    let all_bindings = layout.actions.iter().chain(&layout.switches);
    let mut rows = Vec::new();
    for (action, bindings) in actions.zip(all_bindings) {
        if Layout::is_rebindable(action) {
            let keys = layout.shown(bindings, Device::Keyboard);
            let pad = layout.shown(bindings, Device::Pad);
            rows.push(Row { info, action, keys, pad });
        }
    }
    rows
}

/// Why a row cannot have a control. Pause and rewind share theirs with nothing.
fn refusal(cx: &Context, row: &Row, control: Control) -> Option<Message> {
    let is_system = row.info.id == system::INFO.id;
    let is_row_of = |action: Buttons| is_system && row.action.name == system::ACTIONS[action.index()].name;
    if is_system && cx.layout().uses(control) {
        Some(message!("notice-control-taken"))
    } else if cx.pauses(control) && !cx.layout().uses(control) && !is_row_of(system::PAUSE) {
        Some(message!("notice-key-pauses"))
    } else if cx.rewinds(control) && !is_row_of(system::REWIND) {
        Some(message!("notice-control-rewinds"))
    } else {
        None
    }
}

/// The label of another action that has one of a cell's controls. Controls that both have by default do not count.
fn conflict(rows: &[Row], cell: Cell) -> Option<Message> {
    let own = &rows[cell.row];
    let shares_control = |other: &Row| {
        other.on(cell.device).iter().any(|binding| {
            let is_shared_by_default = other.action.bindings.contains(binding) && own.action.bindings.contains(binding);
            own.on(cell.device).contains(binding) && !is_shared_by_default
        })
    };
    let (_, other) = rows.iter().enumerate().find(|(index, other)| *index != cell.row && shares_control(other))?;
    Some(Message::id(other.action.label))
}

fn prompt(cx: &Context, cell: Cell) -> String {
    match cell.device {
        Device::Keyboard => tr!(cx, "controls-press-key"),
        Device::Pad => tr!(cx, "controls-press-button"),
    }
}

fn panel(row_count: usize) -> Rect {
    Rect::around(vec2(ui::MIDDLE, 364.0), vec2(920.0, (row_count as f32 * 44.0).min(LIST_HEIGHT) + 196.0))
}

fn buttons(cx: &Context, scheme: Scheme, row_count: usize) -> Vec<Button<MenuAction>> {
    let panel = panel(row_count);
    let spacing = (LIST_HEIGHT / row_count as f32).min(44.0);
    let left_column = |y, height| Rect::new(panel.min.x + 266.0, y, 308.0, height);
    let right_column = |y, height| Rect::new(panel.min.x + 586.0, y, 308.0, height);
    let mut buttons = Vec::new();
    for row in 0..row_count {
        let y = panel.min.y + 116.0 + row as f32 * spacing;
        let cell = |device| Button::new(MenuAction::Rebind(Cell { row, device }), "", "");
        buttons.push(cell(scheme.device().unwrap_or(Device::Keyboard)).at(left_column(y, spacing - 3.0)));
        if scheme == Scheme::Usual {
            buttons.push(cell(Device::Pad).at(right_column(y, spacing - 3.0)));
        }
    }
    let y = panel.max.y - 68.0;
    buttons.push(Button::new(MenuAction::Reset, "icon-restart", tr!(cx, "controls-reset")).at(left_column(y, 46.0)));
    buttons.push(Button::new(MenuAction::Back, "icon-back", tr!(cx, "controls-back")).at(right_column(y, 46.0)));
    buttons
}

impl Controls {
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, focus: Focus::default(), waiting: None }
    }

    /// The heading of each column.
    fn headings(&self) -> Vec<Message> {
        match self.scheme {
            Scheme::Usual => vec![message!("controls-keyboard"), message!("controls-gamepad")],
            Scheme::LeftKeys => vec![message!("seats-left-keys")],
            Scheme::RightKeys => vec![message!("seats-right-keys")],
            Scheme::Pad(seat) => vec![message!("controls-seat-pad", number = seat + 1)],
        }
    }

    fn rebind(&mut self, cx: &mut Context, cell: Cell, control: Control) {
        let row = rows(cx, self.scheme).swap_remove(cell.row);
        let binding = match control {
            // Start cancels, unless it is being given to pause or rewind.
            Control::Pad(Pad::Start) if row.info.id != system::INFO.id && cx.pauses(control) => None,
            Control::Key { label: "Escape", .. } | Control::Tap => None,
            Control::Key { place, .. } => Some(Binding::Key(place)),
            Control::Mouse(button) => Some(Binding::Mouse(button)),
            Control::Pad(button) => Some(Binding::Pad(button)),
        };
        let Some(binding) = binding else {
            self.waiting = None;
            return;
        };
        if let Some(reason) = refusal(cx, &row, control) {
            cx.play_sound("ui-deny");
            cx.notify(reason);
            return;
        }
        if Device::of(binding) == cell.device {
            let Row { info, action, .. } = row;
            let scheme = self.scheme;
            cx.change_settings(move |settings| Layout::rebind(settings, info, scheme, action, binding));
            if let Some(other) = conflict(&rows(cx, self.scheme), cell) {
                cx.notify(message!("notice-shared-control", action = Message::id(action.label), other = other));
            }
            cx.play_sound("ui-select");
        } else {
            // The player may not have the cell's device, so a press on the other device cancels.
            cx.play_sound("ui-back");
        }
        cx.devices.consume(control);
        self.waiting = None;
    }

    fn hints(&self) -> Vec<Hint> {
        if self.waiting.is_some() {
            return vec![Hint::new(&["Escape"], "pad-start", message!("hint-cancel"))];
        }
        vec![Hint::move_focus(), Hint::enter(message!("hint-change")), Hint::back()]
    }

    /// Draws a cell's controls and any conflict, or the prompt to press a new control.
    fn draw_cell(&self, cx: &Context, canvas: &mut Canvas, rows: &[Row], cell: Cell, rect: Rect) {
        if self.waiting == Some(cell) {
            canvas.text(Text::new(&prompt(cx, cell), rect.center(), 13.0).centered().color(GOLD2).fit(290.0));
            return;
        }
        let left = rect.point(0.0, 0.5);
        let right = rect.point(1.0, 0.5) - vec2(8.0, 0.0);
        let controls_x = ui::controls(cx, canvas, rows[cell.row].on(cell.device), right);
        if let Some(other) = conflict(rows, cell) {
            canvas.draw(cx.sheet.get("icon-warning").at(left + vec2(20.0, 0.0)).scaled(0.75).tinted(RED3));
            let warning = tr!(cx, "controls-also", other = other);
            canvas.text(Text::new(&warning, left + vec2(36.0, 0.0), 11.0).color(ROSE3).fit(controls_x - left.x - 42.0));
        }
    }
}

impl Screen for Controls {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if let Some(cell) = self.waiting {
            if let Signal::Press(control, _) = signal {
                self.rebind(cx, cell, control);
            }
            return Transition::Stay;
        }
        if let Signal::Press(_, Some(Command::Back)) = signal {
            return Transition::back(cx);
        }
        let buttons = buttons(cx, self.scheme, rows(cx, self.scheme).len());
        match self.focus.handle(cx, signal, &buttons) {
            Some(MenuAction::Rebind(cell)) => self.waiting = Some(cell),
            Some(MenuAction::Reset) => {
                let name = self.scheme.name(cx.info());
                let has_system_rows = self.scheme == Scheme::Usual;
                cx.change_settings(move |settings| {
                    settings.bindings.remove(&name);
                    if has_system_rows {
                        settings.bindings.remove(system::INFO.id);
                    }
                });
            }
            Some(MenuAction::Back) => return Transition::close(1),
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let rows = rows(cx, self.scheme);
        if let Some(cell) = self.waiting {
            let action = cx.translate(&rows[cell.row].action.label.into());
            return MenuDescription::default().titled(action).with_lines([prompt(cx, cell)]);
        }
        let mut buttons = buttons(cx, self.scheme, rows.len());
        for button in &mut buttons {
            if let MenuAction::Rebind(cell) = button.action {
                let row = &rows[cell.row];
                let bindings = row.on(cell.device).iter().copied();
                button.label = cx.translate(&row.action.label.into());
                let controls: Vec<_> = bindings.filter_map(binding::write).collect();
                let names: Vec<_> = controls.iter().filter_map(|text| Some(text.split_once(':')?.1)).collect();
                let device = if cell.device == Device::Pad { "controls-gamepad" } else { "controls-keyboard" };
                button.detail = tr!(cx, "controls-bound", device = Message::id(device), controls = names.join(", "));
            }
        }
        self.focus.describe(cx, &buttons).titled(tr!(cx, "controls-title", game = cx.info().title))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let rows = rows(cx, self.scheme);
        let panel = panel(rows.len());
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, panel, &tr!(cx, "controls-title", game = cx.info().title), &self.hints());
            for (x, heading) in [278.0, 598.0].into_iter().zip(self.headings()) {
                canvas.text(
                    Text::new(&cx.translate(&heading).to_uppercase(), panel.min + vec2(x, 101.0), 11.0).color(STEEL3),
                );
            }
            for (index, button) in buttons(cx, self.scheme, rows.len()).into_iter().enumerate() {
                let focused = index == self.focus.index;
                let MenuAction::Rebind(cell) = button.action else {
                    button.draw(cx, canvas, focused);
                    continue;
                };
                if cell.device == Device::Keyboard || self.scheme != Scheme::Usual {
                    let label = cx.translate(&Message::id(rows[cell.row].action.label));
                    let at = vec2(panel.min.x + 30.0, button.rect.point(0.0, 0.5).y);
                    canvas.text(Text::new(&label, at, 14.0).fit(220.0));
                }
                canvas.rounded(button.rect, 8.0, if focused { NIGHT3 } else { INK.faded(0.6) });
                if focused {
                    canvas.outline(button.rect, 8.0, 2.5, GOLD2);
                }
                self.draw_cell(cx, canvas, &rows, cell, button.rect);
            }
        });
    }
}
