//! What a menu offers, however it is drawn and whichever device is used.

use quintet_core::Rect;

/// A screen's choices. Keys, pads and the pointer all use this description, and so can touch or a screen reader.
#[derive(Clone, Debug, Default)]
pub struct MenuDescription {
    /// In reading order.
    pub items: Vec<Item>,
    /// The index of the item that Enter would choose.
    pub focused: Option<usize>,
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
    /// Where it is, on a page of 1280 by 768.
    pub rect: Rect,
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
}

impl Item {
    pub(crate) fn new(label: impl Into<String>, role: Role, rect: Rect) -> Self {
        Self { label: label.into(), value: String::new(), role, rect }
    }
}
