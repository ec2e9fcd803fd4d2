//! Name entry: typed, or picked from a grid.

use super::Screen;
use crate::context::Context;
use crate::devices::Control;
use crate::route::{Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Rect, Text, message, tr, vec2};
use quintet_runtime::store::Scores;

const PANEL: Rect = Rect::new(320.0, 110.0, 640.0, 510.0);
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?";
const COLUMNS: usize = 10;

pub struct NameEntry {
    focus: Focus,
    name: String,
    /// Whether `name` is still the last player's, which the first letter replaces.
    is_suggestion: bool,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Letter(char),
    Erase,
    Done,
}

/// The place of a button in the grid. Its width is in columns.
fn grid_rect(column: usize, row: usize, width: usize) -> Rect {
    let x = PANEL.min.x + 33.0 + column as f32 * 58.0;
    let y = PANEL.min.y + 200.0 + row as f32 * 56.0;
    Rect::new(x, y, width as f32 * 58.0 - 6.0, 50.0)
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let mut buttons = Vec::new();
    for (index, letter) in LETTERS.chars().enumerate() {
        buttons.push(Button::new(MenuAction::Letter(letter), "", letter).at(grid_rect(
            index % COLUMNS,
            index / COLUMNS,
            1,
        )));
    }
    let last_row = LETTERS.len() / COLUMNS;
    buttons.extend([
        Button::new(MenuAction::Letter(' '), "", tr!(cx, "name-space")).at(grid_rect(0, last_row, 3)),
        Button::new(MenuAction::Erase, "", tr!(cx, "name-erase")).at(grid_rect(3, last_row, 3)),
        Button::new(MenuAction::Done, "", tr!(cx, "name-done")).at(grid_rect(6, last_row, 4)),
    ]);
    buttons
}

fn focus_on_done(cx: &Context) -> Focus {
    Focus::on(buttons(cx).len() - 1)
}

impl NameEntry {
    pub fn new(cx: &mut Context) -> Self {
        cx.play_sound("ui-record");
        let name = Scores::sanitize_name(&cx.data.scores.last_name);
        let needs_grid = cx.devices.is_using_pad && name.is_empty();
        let focus = if needs_grid { Focus::default() } else { focus_on_done(cx) };
        Self { focus, name, is_suggestion: true }
    }

    fn add(&mut self, cx: &mut Context, text: &str) {
        // The Space that opened this screen is typed here too.
        if self.is_suggestion && text.trim().is_empty() {
            return;
        }
        let kept = if std::mem::take(&mut self.is_suggestion) { "" } else { &self.name };
        self.name = Scores::sanitize_name(&format!("{kept}{text}"));
        cx.play_sound("ui-type");
    }

    /// Names the score, which is in its table already, and returns its row.
    fn save_name(&self, cx: &mut Context) -> Option<usize> {
        let run = cx.run.as_ref()?;
        let id = run.id;
        let table = run.table();
        let typed = self.name.trim();
        let name = if typed.is_empty() { Scores::NAMELESS.to_owned() } else { typed.to_owned() };
        cx.store.change(&mut cx.data.scores, move |scores| scores.rename(id, &name));
        cx.data.scores.row_of(&table, id).map(|(row, _)| row)
    }
}

impl Screen for NameEntry {
    fn name(&self) -> &'static str {
        "name"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        // Keys that would move or select in a menu are letters here.
        let is_letter = |control| matches!(control, Control::Key { label, .. } if label.len() == 1 || label == "Space");
        let typing = cx.devices.held().any(is_letter);
        let buttons = buttons(cx);
        let action = match (signal, signal.command()) {
            (Signal::Text(text), _) => {
                self.add(cx, text);
                self.focus = focus_on_done(cx);
                None
            }
            (Signal::Press(Control::Key { label: "Enter", .. }, _), _) => self.focus.handle(cx, signal, &buttons),
            (Signal::Press(Control::Pad(Pad::Start) | Control::Key { label: "Escape", .. }, _), _) => {
                Some(MenuAction::Done)
            }
            (_, Some(Command::Erase | Command::Back)) => Some(MenuAction::Erase),
            _ if typing => None,
            _ => self.focus.handle(cx, signal, &buttons),
        };
        match action {
            Some(MenuAction::Letter(letter)) => self.add(cx, &letter.to_string()),
            Some(MenuAction::Erase) => {
                self.is_suggestion = false;
                self.name.pop();
                cx.play_sound("ui-type");
            }
            Some(MenuAction::Done) => {
                let row = self.save_name(cx);
                return Transition::replace(1, Route::scores_of_run(cx, row));
            }
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(&buttons(cx))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let hints = [
                Hint::new(&[], "pad-south", message!("hint-pick-letter")),
                Hint::new(&["Backspace"], "pad-west", message!("hint-erase")),
                Hint::new(&["Enter"], "pad-start", message!("hint-done")),
            ];
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "name-title"), &hints);
            let field = Rect::new(PANEL.min.x + 33.0, PANEL.min.y + 106.0, 574.0, 70.0);
            canvas.rounded(field, 12.0, INK);
            let name = Text::new(&self.name, field.center(), 28.0).centered().fit(530.0);
            let width = canvas.text(name.color(if self.is_suggestion { STEEL3 } else { GOLD2 })).x;
            canvas.rounded(Rect::around(field.center() + vec2(width / 2.0 + 6.0, 0.0), vec2(4.0, 40.0)), 2.0, CREAM);
            for (index, button) in buttons(cx).into_iter().enumerate() {
                let focused = index == self.focus.index;
                let rect = if focused { button.rect.grown(3.0) } else { button.rect };
                let text_color = ui::draw_plate(canvas, rect, focused);
                let label = Text::new(&button.label, button.rect.center() + vec2(0.0, 1.0), 17.0);
                canvas.text(label.centered().color(text_color));
            }
        });
    }

    fn leave(&mut self, cx: &mut Context) {
        self.save_name(cx);
    }
}
