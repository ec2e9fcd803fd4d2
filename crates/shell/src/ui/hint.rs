//! The hints in the footer, which say what the controls do.

use crate::context::Context;
use crate::devices::Device;
use quintet_core::controls::Binding;
use quintet_core::{Buttons, Message, message};

/// One entry in a screen's footer: some controls, and what they do.
#[derive(Clone, Debug)]
pub struct Hint {
    /// The labels of the keys.
    pub keys: Vec<&'static str>,
    /// The sprite of the pad's control, if a pad can do it.
    pub pad_glyph: Option<&'static str>,
    pub label: Message,
}

impl Hint {
    pub fn new(keys: &'static [&'static str], pad_glyph: &'static str, label: Message) -> Self {
        Self { keys: keys.into(), pad_glyph: Some(pad_glyph), label }
    }

    pub fn keys_only(keys: &'static [&'static str], label: Message) -> Self {
        Self { keys: keys.into(), pad_glyph: None, label }
    }

    /// For pause or rewind, as the player has bound it.
    pub fn of_system(cx: &Context, action: Buttons, label: Message) -> Self {
        let mut hint = Self::keys_only(&[], label);
        if let Some(Binding::Label(key)) = cx.system_prompt(action, Device::Keyboard) {
            hint.keys.push(key);
        }
        if let Some(Binding::Pad(button)) = cx.system_prompt(action, Device::Pad) {
            hint.pad_glyph = Some(button.glyph());
        }
        hint
    }

    pub fn up_down(label: Message) -> Self {
        Self::new(&["Up", "Down"], "pad-dpad", label)
    }

    pub fn left_right(label: Message) -> Self {
        Self::new(&["Left", "Right"], "pad-dpad", label)
    }

    pub fn enter(label: Message) -> Self {
        Self::new(&["Enter"], "pad-south", label)
    }

    pub fn move_focus() -> Self {
        Self::up_down(message!("hint-move"))
    }

    pub fn select() -> Self {
        Self::enter(message!("hint-select"))
    }

    /// The hints of a plain menu: move, select and back.
    pub fn for_menu() -> [Self; 3] {
        [Self::move_focus(), Self::select(), Self::back()]
    }

    pub fn back() -> Self {
        Self::new(&["Escape"], "pad-east", message!("hint-back"))
    }
}
