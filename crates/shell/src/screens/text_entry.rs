//! Entering a name, an address or a line of text: typed, pasted, or picked from a grid.

use super::Screen;
use crate::context::Context;
use crate::devices::Control;
use crate::flows;
use crate::route::{Answer, Field, Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal, TextField};
use quintet_core::color::palette::*;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Message, Rect, Text, message, tr, vec2};
use quintet_net::RelayAddress;
use quintet_runtime::share::link;
use quintet_runtime::store::Scores;

const PANEL: Rect = Rect::new(320.0, 110.0, 640.0, 510.0);
const FIELD: Rect = Rect::new(PANEL.min.x + 33.0, PANEL.min.y + 106.0, 574.0, 70.0);
const NAME_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?";
const ADDRESS_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-:/";
const LONGEST_ADDRESS: usize = 300;
const LONGEST_ANSWER: usize = 600;
/// Of an answer that is longer than this many characters, only the end is shown.
const MAX_SHOWN_CHARS: usize = 48;
const COLUMNS: usize = 10;

pub struct TextEntry {
    field: Field,
    title: String,
    answer: Answer,
    focus: Focus,
    text: String,
    /// Whether `text` is still the earlier one, which the first letter replaces.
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

fn buttons(cx: &Context, field: Field) -> Vec<Button<MenuAction>> {
    let mut buttons = Vec::new();
    for (index, letter) in field.letters().chars().enumerate() {
        buttons.push(Button::new(MenuAction::Letter(letter), "", letter).at(grid_rect(
            index % COLUMNS,
            index / COLUMNS,
            1,
        )));
    }
    let last_row = field.letters().len() / COLUMNS;
    buttons.extend([
        Button::new(MenuAction::Letter(' '), "", tr!(cx, "name-space")).at(grid_rect(0, last_row, 3)),
        Button::new(MenuAction::Erase, "", tr!(cx, "name-erase")).at(grid_rect(3, last_row, 3)),
        Button::new(MenuAction::Done, "", tr!(cx, "name-done")).at(grid_rect(6, last_row, 4)),
    ]);
    buttons
}

fn focus_on_done(cx: &Context, field: Field) -> Focus {
    Focus::on(buttons(cx, field).len() - 1)
}

impl Field {
    fn is_name(self) -> bool {
        matches!(self, Self::ScoreName | Self::PlayerName)
    }

    fn letters(self) -> &'static str {
        if self.is_name() || self == Self::Prompt { NAME_LETTERS } else { ADDRESS_LETTERS }
    }

    fn title(self) -> Message {
        match self {
            Self::ScoreName | Self::PlayerName => message!("name-title"),
            Self::Relay => message!("entry-relay-title"),
            Self::Link => message!("entry-link-title"),
            Self::Prompt => Message::default(),
        }
    }

    fn help(self) -> Message {
        match self {
            Self::ScoreName | Self::PlayerName | Self::Prompt => Message::default(),
            Self::Relay => message!("entry-relay-help"),
            Self::Link => message!("entry-link-help"),
        }
    }
}

impl TextEntry {
    pub fn new(cx: &mut Context, field: Field) -> Self {
        if field == Field::ScoreName {
            cx.play_sound("ui-record");
        }
        let text = match field {
            Field::ScoreName | Field::PlayerName => Scores::sanitize_name(&cx.data.scores.last_name),
            Field::Relay => cx.data.settings.relay.clone(),
            Field::Link | Field::Prompt => String::new(),
        };
        let needs_grid = cx.devices.is_using_pad && text.is_empty();
        let focus = if needs_grid { Focus::default() } else { focus_on_done(cx, field) };
        Self { field, title: cx.translate(&field.title()), answer: Answer::default(), focus, text, is_suggestion: true }
    }

    pub fn prompt(cx: &mut Context, title: String, text: String, answer: Answer) -> Self {
        Self { title, answer, text, ..Self::new(cx, Field::Prompt) }
    }

    fn shown_text(&self) -> &str {
        let start = self.text.char_indices().nth_back(MAX_SHOWN_CHARS).filter(|_| self.field == Field::Prompt);
        &self.text[start.map_or(0, |(index, _)| index)..]
    }

    fn add(&mut self, cx: &mut Context, text: &str) {
        // The Space that opened this screen is typed here too.
        if self.is_suggestion && text.trim().is_empty() {
            return;
        }
        let kept = if std::mem::take(&mut self.is_suggestion) { "" } else { &self.text };
        let joined = format!("{kept}{text}");
        let limit = if self.field == Field::Prompt { LONGEST_ANSWER } else { LONGEST_ADDRESS };
        if self.field.is_name() {
            self.text = Scores::sanitize_name(&joined);
        } else if joined.chars().count() <= limit {
            self.text = joined.chars().filter(|letter| !letter.is_control()).collect();
        } else {
            cx.notify(message!("entry-too-long", limit = limit));
        }
        cx.play_sound("ui-type");
    }

    /// Names the score, which is in its table already, and returns its row.
    fn save_name(&self, cx: &mut Context) -> Option<usize> {
        let run = cx.run.as_ref()?;
        let id = run.id;
        let table = run.table();
        let typed = self.text.trim();
        let name = if typed.is_empty() { Scores::NAMELESS.to_owned() } else { typed.to_owned() };
        cx.store.change(&mut cx.data.scores, move |scores| scores.rename(id, &name));
        cx.data.scores.row_of(&table, id).map(|(row, _)| row)
    }

    fn finish(&self, cx: &mut Context) -> Transition {
        let text = self.text.trim().to_owned();
        match self.field {
            Field::ScoreName => {
                let row = self.save_name(cx);
                return Transition::replace(1, Route::scores_of_run(cx, row));
            }
            Field::PlayerName => {
                _ = cx.store.change(&mut cx.data.scores, move |scores| scores.last_name.clone_from(&text))
            }
            Field::Relay
                if !text.is_empty()
                    && let Err(error) = text.parse::<RelayAddress>() =>
            {
                cx.play_sound("ui-deny");
                cx.notify(flows::address_message(error));
                return Transition::Stay;
            }
            Field::Relay => cx.change_settings(move |settings| settings.relay.clone_from(&text)),
            Field::Link => return flows::join(cx, &text).also_closing(1),
            Field::Prompt => self.answer.set(Some(text)),
        }
        Transition::close(1)
    }
}

impl Screen for TextEntry {
    fn name(&self) -> &'static str {
        match self.field {
            Field::ScoreName | Field::PlayerName => "name",
            Field::Relay | Field::Link => "address",
            Field::Prompt => "prompt",
        }
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        // Keys that would move or select in a menu are letters here.
        let is_letter = |control| matches!(control, Control::Key { label, .. } if label.len() == 1 || label == "Space");
        let typing = cx.devices.held().any(is_letter);
        let buttons = buttons(cx, self.field);
        let action = match (signal, signal.command()) {
            // A link that holds a level is far longer than the field.
            (Signal::Text(text) | Signal::SetText(text), _) if self.field == Field::Link && link::is_in(text) => {
                return flows::join(cx, text).also_closing(1);
            }
            (Signal::Text(text), _) => {
                self.add(cx, text);
                self.focus = focus_on_done(cx, self.field);
                None
            }
            (Signal::SetText(text), _) => {
                if text != self.text {
                    self.text.clear();
                    self.is_suggestion = false;
                    self.add(cx, text);
                }
                self.focus = focus_on_done(cx, self.field);
                None
            }
            (Signal::Press(Control::Key { label: "Enter", .. }, _), _) => self.focus.handle(cx, signal, &buttons),
            (Signal::Press(Control::Key { label: "Escape", .. } | Control::Pad(Pad::East), _), _)
                if self.field != Field::ScoreName =>
            {
                return Transition::back(cx);
            }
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
                self.text.pop();
                cx.play_sound("ui-type");
            }
            Some(MenuAction::Done) => return self.finish(cx),
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = self.focus.describe(cx, &buttons(cx, self.field)).titled(&self.title);
        menu.field = Some(TextField { text: self.text.clone(), rect: FIELD });
        menu.takes_every_press = true;
        // Done comes first, where a phone's keyboard does not cover it.
        menu.items.rotate_right(1);
        menu.focused = menu.focused.map(|index| (index + 1) % menu.items.len());
        menu.with_lines([cx.translate(&self.field.help())])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let hints = [
                Hint::new(&[], "pad-south", message!("hint-pick-letter")),
                Hint::new(&["Backspace"], "pad-west", message!("hint-erase")),
                Hint::new(&["Enter"], "pad-start", message!("hint-done")),
            ];
            ui::dialog(cx, canvas, PANEL, &self.title, &hints);
            canvas.text(
                Text::new(&cx.translate(&self.field.help()), PANEL.point(0.5, 0.0) + vec2(0.0, 93.0), 11.5)
                    .centered()
                    .color(STEEL3)
                    .fit(590.0),
            );
            canvas.rounded(FIELD, 12.0, INK);
            let text = format!("{}{}", self.shown_text(), cx.devices.composing);
            let name = Text::new(&text, FIELD.center(), 28.0).centered().fit(530.0);
            let width = canvas.text(name.color(if self.is_suggestion { STEEL3 } else { GOLD2 })).x;
            canvas.rounded(Rect::around(FIELD.center() + vec2(width / 2.0 + 6.0, 0.0), vec2(4.0, 40.0)), 2.0, CREAM);
            for (index, button) in buttons(cx, self.field).into_iter().enumerate() {
                let focused = index == self.focus.index;
                let rect = if focused { button.rect.grown(3.0) } else { button.rect };
                let text_color = ui::draw_plate(canvas, rect, focused);
                let label = Text::new(&button.label, button.rect.center() + vec2(0.0, 1.0), 17.0);
                canvas.text(label.centered().color(text_color).fit(rect.size().x - 12.0));
            }
        });
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.field == Field::ScoreName {
            self.save_name(cx);
        }
    }
}
