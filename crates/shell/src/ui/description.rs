//! What a screen says and offers, however it is drawn and whichever device is used.

use quintet_core::{Rect, Sprite};

/// A screen in words. Keys, pads and the pointer work on it. So do a screen reader, and the list that takes the place of
/// the screen's page for a finger, for large text and for high contrast.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MenuDescription {
    /// Its heading. A screen that has none is never shown as a list.
    pub title: String,
    /// Which of the screen's pages it is. When this changes, the list starts again from its top.
    pub page: String,
    /// What there is to read, a paragraph each.
    pub lines: Vec<String>,
    /// The width over the height of the picture that goes with the list, if there is one.
    pub picture: Option<f32>,
    /// How much of a wait is over, from 0 to 1.
    pub progress: Option<f32>,
    /// The text that is being typed.
    pub field: Option<TextField>,
    /// In reading order.
    pub items: Vec<Item>,
    /// The index of the item that Enter would choose.
    pub focused: Option<usize>,
    /// Whether the screen needs every press. Otherwise a list moves its own focus, in its own order.
    pub takes_every_press: bool,
    /// The button in the list's corner.
    pub exit: Exit,
}

/// A place to type in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextField {
    /// What it holds.
    pub text: String,
    /// Where it is, on a page of 1280 by 768.
    pub rect: Rect,
}

/// How a finger leaves a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    /// As with Esc.
    #[default]
    Back,
    /// The menu is a part of a run, and cannot be closed.
    Pause,
    /// There is nowhere to go back to.
    None,
}

/// One choice in a menu.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    /// What it is called.
    pub label: String,
    /// Its present value or a second line, in words. It is empty if there is neither.
    pub value: String,
    /// What kind of control it is.
    pub role: Role,
    /// Where it is, on a page of 1280 by 768. It is empty for an item that has no place there.
    pub rect: Rect,
    /// A small picture for it.
    pub icon: Option<Sprite>,
    /// How the screen is told that it was chosen.
    pub trigger: Trigger,
}

/// How an item is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trigger {
    /// By a click in the middle of its place.
    #[default]
    Click,
    /// By the key of this name, with the pointer on its place if it has one.
    Key(&'static str),
    /// By a signal with this number, which only its screen gives a meaning.
    Entry(usize),
}

/// The kinds of control in a menu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields' names say what they hold")]
pub enum Role {
    /// Choosing it does something.
    #[default]
    Button,
    /// Choosing it turns it on or off.
    Toggle { is_on: bool },
    /// Left and right, or a drag, change its number.
    Slider { value: i32, min: i32, max: i32 },
    /// One of a row of choices, of which one is selected.
    Tab { is_selected: bool },
    /// It can be read, but not chosen now.
    Disabled,
}

impl MenuDescription {
    /// The same, with a heading.
    pub(crate) fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The same, with more to read. Empty lines are left out.
    pub(crate) fn with_lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines.into_iter().filter(|line| !line.is_empty()));
        self
    }

    /// The same, with each item chosen by its index.
    pub(crate) fn by_index(mut self) -> Self {
        for (index, item) in self.items.iter_mut().enumerate() {
            item.trigger = Trigger::Entry(index);
        }
        self
    }

    /// The same, with some items before the others.
    pub(crate) fn led_by(mut self, items: Vec<Item>) -> Self {
        self.focused = self.focused.map(|index| index + items.len());
        self.items.splice(..0, items);
        self
    }

    /// A wait, which Back cancels.
    pub(crate) fn waiting(title: impl Into<String>, progress: f32) -> Self {
        Self { progress: Some(progress), ..Self::default().titled(title) }
    }
}

impl Item {
    pub(crate) fn new(label: impl Into<String>, role: Role, rect: Rect) -> Self {
        Self { label: label.into(), role, rect, ..Self::default() }
    }

    pub(crate) fn with_icon(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A button that has no place on the page.
    pub(crate) fn unplaced(label: impl Into<String>, trigger: Trigger) -> Self {
        Self { label: label.into(), trigger, ..Self::default() }
    }
}
