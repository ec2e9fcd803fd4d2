//! Rebinding a game's controls.

use super::{Go, Screen};
use crate::context::Context;
use crate::devices::Control;
use crate::store::Layout;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::{Action, Binding, Pad};
use quintet_core::{Canvas, Rect, Text, vec2};

/// The rows' room on the page, which a long list fills.
const LIST_HEIGHT: f32 = 500.0;

#[derive(Default)]
pub struct Controls {
    focus: Focus,
    /// The cell that waits for a press.
    waiting: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    row: usize,
    pad: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Rebind(Cell),
    Reset,
    Back,
}

/// An action, with its bindings on the keyboard and on a pad as the player sees them.
struct Row {
    action: &'static Action,
    shown: [Vec<Binding>; 2],
}

fn rows(cx: &Context) -> Vec<Row> {
    let (info, layout) = (cx.info(), cx.layout());
    let all = info.actions.iter().chain(info.switches).zip(layout.actions.iter().chain(&layout.switches));
    let rows = all.filter(|(action, _)| Layout::is_rebindable(action));
    rows.map(|(action, bindings)| Row { action, shown: [false, true].map(|pad| layout.shown(bindings, pad)) }).collect()
}

/// Another action that shares a control with a cell's, unless the game means them to.
fn clash(rows: &[Row], Cell { row, pad }: Cell) -> Option<&'static str> {
    let shares = |other: &Row| {
        other.shown[usize::from(pad)].iter().any(|binding| {
            rows[row].shown[usize::from(pad)].contains(binding)
                && !(other.action.bindings.contains(binding) && rows[row].action.bindings.contains(binding))
        })
    };
    rows.iter().enumerate().find(|(index, other)| *index != row && shares(other)).map(|(_, other)| other.action.label)
}

fn panel(rows: usize) -> Rect {
    Rect::around(vec2(ui::MIDDLE, 364.0), vec2(920.0, (rows as f32 * 44.0).min(LIST_HEIGHT) + 196.0))
}

fn buttons(rows: usize) -> Vec<Button<Act>> {
    let (panel, pitch) = (panel(rows), (LIST_HEIGHT / rows as f32).min(44.0));
    let place = |pad, y, height| Rect::new(panel.min.x + if pad { 586.0 } else { 266.0 }, y, 308.0, height);
    let cells = (0..rows * 2).map(|i| Cell { row: i / 2, pad: i % 2 == 1 });
    let cells = cells.map(|cell| {
        Button::new(Act::Rebind(cell), "", "").at(place(
            cell.pad,
            panel.min.y + 116.0 + cell.row as f32 * pitch,
            pitch - 3.0,
        ))
    });
    let last = [(Act::Reset, "icon-restart", "Reset all", false), (Act::Back, "icon-back", "Back", true)];
    cells
        .chain(
            last.map(|(act, icon, label, pad)| Button::new(act, icon, label).at(place(pad, panel.max.y - 68.0, 46.0))),
        )
        .collect()
}

impl Controls {
    fn rebind(&mut self, cx: &mut Context, cell: Cell, control: Control) {
        let binding = match control {
            Control::Key { label: "Escape", .. } | Control::Pad(Pad::Start) => return self.waiting = None,
            Control::Key { place: "P", .. } => {
                cx.sound("ui-deny");
                return cx.notify("That key always pauses: press another.");
            }
            _ if control.rewinds() => {
                cx.sound("ui-deny");
                return cx.notify("That one always rewinds: press another.");
            }
            Control::Key { place, .. } => Binding::Key(place),
            Control::Mouse(button) => Binding::Mouse(button),
            Control::Pad(button) => Binding::Pad(button),
        };
        // A press on the other device is a way out for a player who has no such device.
        if binding.is_pad() == cell.pad {
            let (info, action) = (cx.info(), rows(cx)[cell.row].action);
            cx.change_settings(move |settings| Layout::rebind(settings, info, action, binding));
            if let Some(other) = clash(&rows(cx), cell) {
                cx.notify(format!("{} now shares its control with {other}.", action.label));
            }
        }
        cx.sound(if binding.is_pad() == cell.pad { "ui-select" } else { "ui-back" });
        cx.devices.spend(control);
        self.waiting = None;
    }
}

impl Screen for Controls {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        match (self.waiting, signal) {
            (Some(cell), Signal::Press(control, _)) => self.rebind(cx, cell, control),
            (Some(_), _) => {}
            (None, Signal::Press(_, Some(Command::Back))) => return Go::back(cx),
            (None, _) => match self.focus.follow(cx, signal, &buttons(rows(cx).len())) {
                Some(Act::Rebind(cell)) => self.waiting = Some(cell),
                Some(Act::Reset) => {
                    let game = cx.info().id;
                    cx.change_settings(move |settings| _ = settings.bindings.remove(game));
                }
                Some(Act::Back) => return Go::close(1),
                None => {}
            },
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let rows = rows(cx);
        ui::in_page(canvas, |canvas| {
            let (panel, cancel) = (panel(rows.len()), [(&["Escape"][..], "pad-start", "Cancel")]);
            let usual =
                [ui::MOVE, (&["Enter"], "pad-south", "Change"), ui::BACK, (&["P"], "pad-start", "Pauses a game")];
            ui::dialog(
                cx,
                canvas,
                panel,
                &format!("{} controls", cx.info().title),
                if self.waiting.is_some() { &cancel } else { &usual },
            );
            for (x, heading) in [(278.0, "KEYBOARD AND MOUSE"), (598.0, "GAMEPAD")] {
                canvas.text(Text::new(heading, panel.min + vec2(x, 101.0), 11.0).color(STEEL3));
            }
            for (index, button) in buttons(rows.len()).into_iter().enumerate() {
                let (focused, rect) = (index == self.focus.0, button.rect);
                let Act::Rebind(cell) = button.act else {
                    button.draw(cx, canvas, focused);
                    continue;
                };
                let (row, left) = (&rows[cell.row], rect.point(0.0, 0.5));
                if !cell.pad {
                    canvas.text(Text::new(row.action.label, vec2(panel.min.x + 30.0, left.y), 14.0).fit(220.0));
                }
                canvas.rounded(rect, 8.0, if focused { NIGHT3 } else { INK.faded(0.6) });
                if focused {
                    canvas.outline(rect, 8.0, 2.5, GOLD2);
                }
                if self.waiting == Some(cell) {
                    canvas.text(
                        Text::new(if cell.pad { "Press a button…" } else { "Press a key…" }, rect.center(), 13.0)
                            .centered()
                            .color(GOLD2),
                    );
                    continue;
                }
                let start =
                    ui::controls(cx, canvas, &row.shown[usize::from(cell.pad)], rect.point(1.0, 0.5) - vec2(8.0, 0.0));
                if let Some(other) = clash(&rows, cell) {
                    canvas.draw(cx.sheet.get("icon-warning").at(left + vec2(20.0, 0.0)).scaled(0.75).tinted(RED3));
                    canvas.text(
                        Text::new(&format!("Also: {other}"), left + vec2(36.0, 0.0), 11.0)
                            .color(ROSE3)
                            .fit(start - left.x - 42.0),
                    );
                }
            }
        });
    }
}
