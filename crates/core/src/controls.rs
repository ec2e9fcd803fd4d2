//! A game's actions, and the keys and buttons that it suggests for them.

use serde::{Deserialize, Serialize};

/// Something that a player can do.
#[derive(Debug)]
pub struct Action {
    /// Its name in input scripts and settings.
    pub name: &'static str,
    /// Its label on the controls screen.
    pub label: &'static str,
    /// Its default controls. Prompts name the first of each device.
    pub bindings: &'static [Binding],
}

/// One way to trigger an action. Keys have egui's names: `A`, `Space`, `Left`, `ShiftLeft`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// The key at this place on a US keyboard, whatever is printed on it.
    Key(&'static str),
    /// The key with this label, wherever it is. A [`Key`](Self::Key) on the same key wins.
    Label(&'static str),
    /// A mouse button.
    Mouse(Mouse),
    /// A gamepad button, or a stick pushed one way.
    Pad(Pad),
    /// The button on a touch screen that has this sprite. Only prompts use it.
    Touch(&'static str),
    /// Letters held together, or typed in order.
    Word(&'static str),
    /// Held for as long as the setting named after the action is on.
    Setting,
}

impl Binding {
    /// Whether it is on a gamepad.
    pub const fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mouse {
    Left,
    Right,
    Middle,
}

/// A gamepad control. Face buttons are named by compass point, since their letters differ by maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pad {
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

impl Pad {
    /// The sprite that shows this control.
    pub const fn glyph(self) -> &'static str {
        match self {
            Self::South => "pad-south",
            Self::East => "pad-east",
            Self::West => "pad-west",
            Self::North => "pad-north",
            Self::Up => "pad-up",
            Self::Down => "pad-down",
            Self::Left => "pad-left",
            Self::Right => "pad-right",
            Self::LeftBumper => "pad-lb",
            Self::RightBumper => "pad-rb",
            Self::LeftTrigger => "pad-lt",
            Self::RightTrigger => "pad-rt",
            Self::Select => "pad-select",
            Self::Start => "pad-start",
            Self::StickUp | Self::StickDown | Self::StickLeft | Self::StickRight => "pad-left-stick",
        }
    }
}

/// Declares a list of [`Action`]s and a [`Buttons`](crate::Buttons) constant for each.
/// Replays store an action's index in the list, so new ones go at the end.
///
/// ```
/// quintet_core::actions! { ACTIONS:
///     LEFT = "left", "Move left", [Key("Left"), Pad(Left)];
///     FIRE = "fire", "Fire", [Key("Space"), Pad(South)];
/// }
/// assert_eq!(ACTIONS[FIRE.index()].name, "fire");
/// ```
#[macro_export]
macro_rules! actions {
    ($list:ident: $($id:ident = $name:literal, $label:literal, [$($binding:expr),*];)*) => {
        /// Every action, in the order of its bit.
        pub const $list: &[$crate::controls::Action] = {
            #[allow(unused_imports, reason = "not every game binds every device")]
            use $crate::controls::{Binding::*, Pad::*};
            &[$($crate::controls::Action { name: $name, label: $label, bindings: &[$($binding),*] }),*]
        };
        $crate::actions!(@bits 0; $($id $label)*);
    };
    (@bits $index:expr; $id:ident $label:literal $($rest:tt)*) => {
        #[doc = $label]
        pub const $id: $crate::Buttons = $crate::Buttons::nth($index);
        $crate::actions!(@bits $index + 1; $($rest)*);
    };
    (@bits $index:expr;) => {};
}
