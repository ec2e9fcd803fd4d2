//! Name entry: typed, or picked from a grid.

use super::{Go, Screen, scores::ScoreTable};
use crate::context::Context;
use crate::devices::Control;
use crate::store::Scores;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Rect, Text, vec2};

const PANEL: Rect = Rect::new(320.0, 110.0, 640.0, 510.0);
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?";
const COLUMNS: usize = 10;

pub struct NameEntry {
    focus: Focus,
    name: String,
    /// Whether `name` is still the last player's, which the first letter replaces.
    offered: bool,
}

#[derive(Clone, Copy)]
enum Act {
    Letter(char),
    Erase,
    Done,
}

fn buttons() -> Vec<Button<Act>> {
    let place = |column: usize, row: usize, wide: usize| {
        Rect::new(
            PANEL.min.x + 33.0 + column as f32 * 58.0,
            PANEL.min.y + 200.0 + row as f32 * 56.0,
            wide as f32 * 58.0 - 6.0,
            50.0,
        )
    };
    let letters = LETTERS
        .chars()
        .enumerate()
        .map(|(i, letter)| Button::new(Act::Letter(letter), "", letter).at(place(i % COLUMNS, i / COLUMNS, 1)));
    let last_row = [(Act::Letter(' '), "Space", 0, 3), (Act::Erase, "Erase", 3, 3), (Act::Done, "Done", 6, 4)];
    letters
        .chain(last_row.map(|(act, label, column, wide)| Button::new(act, "", label).at(place(column, 4, wide))))
        .collect()
}

impl NameEntry {
    pub fn new(cx: &mut Context) -> Self {
        cx.sound("ui-record");
        let name = Scores::tidy(&cx.data.scores.last_name);
        let needs_grid = cx.devices.pad_is_latest && name.is_empty();
        Self { focus: Focus(if needs_grid { 0 } else { buttons().len() - 1 }), name, offered: true }
    }

    fn add(&mut self, cx: &mut Context, text: &str) {
        // The Space that opened this screen is typed here too.
        if self.offered && text.trim().is_empty() {
            return;
        }
        let kept = if std::mem::take(&mut self.offered) { "" } else { &self.name };
        self.name = Scores::tidy(&format!("{kept}{text}"));
        cx.sound("ui-type");
    }

    /// Names the score, which is in its table already, and returns its row.
    fn enter(&self, cx: &mut Context) -> Option<usize> {
        let run = cx.run.as_ref()?;
        let (id, table) = (run.id, run.table());
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(Scores::NAMELESS).to_owned();
        cx.store.change(&mut cx.data.scores, move |scores| scores.rename(id, &name));
        cx.data.scores.row_of(&table, id).map(|(row, _)| row)
    }
}

impl Screen for NameEntry {
    fn name(&self) -> &'static str {
        "name"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        // Keys that would move or select in a menu are letters here.
        let typing = cx
            .devices
            .held()
            .any(|held| matches!(held, Control::Key { label, .. } if label.len() == 1 || label == "Space"));
        let act = match (signal, signal.command()) {
            (Signal::Text(text), _) => {
                self.add(cx, text);
                self.focus = Focus(buttons().len() - 1);
                None
            }
            (Signal::Press(Control::Key { label: "Enter", .. }, _), _) => self.focus.follow(cx, signal, &buttons()),
            (Signal::Press(Control::Pad(Pad::Start) | Control::Key { label: "Escape", .. }, _), _) => Some(Act::Done),
            (_, Some(Command::Erase | Command::Back)) => Some(Act::Erase),
            _ if typing => None,
            _ => self.focus.follow(cx, signal, &buttons()),
        };
        match act {
            Some(Act::Letter(letter)) => self.add(cx, &letter.to_string()),
            Some(Act::Erase) => {
                self.offered = false;
                self.name.pop();
                cx.sound("ui-type");
            }
            Some(Act::Done) => {
                let row = self.enter(cx);
                return Go::replace(1, ScoreTable::of_run(cx, row));
            }
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let hints = [
                (&[][..], "pad-south", "Pick a letter, or type"),
                (&["Backspace"], "pad-west", "Erase"),
                (&["Enter"], "pad-start", "Done"),
            ];
            ui::dialog(cx, canvas, PANEL, "Your name", &hints);
            let field = Rect::new(PANEL.min.x + 33.0, PANEL.min.y + 106.0, 574.0, 70.0);
            canvas.rounded(field, 12.0, INK);
            let name = Text::new(&self.name, field.center(), 28.0).centered().fit(530.0);
            let width = canvas.text(name.color(if self.offered { STEEL3 } else { GOLD2 })).x;
            canvas.rounded(Rect::around(field.center() + vec2(width / 2.0 + 6.0, 0.0), vec2(4.0, 40.0)), 2.0, CREAM);
            for (index, button) in buttons().into_iter().enumerate() {
                let focused = index == self.focus.0;
                let ink = Button { rect: button.rect.grown(3.0 * f32::from(focused)), ..button.clone() }
                    .plate(canvas, focused);
                canvas
                    .text(Text::new(&button.label, button.rect.center() + vec2(0.0, 1.0), 17.0).centered().color(ink));
            }
        });
    }

    fn leave(&mut self, cx: &mut Context) {
        self.enter(cx);
    }
}
