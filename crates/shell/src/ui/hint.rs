use quintet_core::{Message, message};

/// One entry in a screen's footer: some controls, and what they do.
#[derive(Clone, Debug)]
pub struct Hint {
    /// The labels of the keys.
    pub keys: &'static [&'static str],
    /// The sprite of the pad's control, if a pad can do it.
    pub pad_glyph: Option<&'static str>,
    pub label: Message,
}

impl Hint {
    pub fn new(keys: &'static [&'static str], pad_glyph: &'static str, label: Message) -> Self {
        Self { keys, pad_glyph: Some(pad_glyph), label }
    }

    pub fn keys_only(keys: &'static [&'static str], label: Message) -> Self {
        Self { keys, pad_glyph: None, label }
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

    pub fn back() -> Self {
        Self::new(&["Escape"], "pad-east", message!("hint-back"))
    }
}
