//! A game's controls, as the player has bound them.

use super::{Control, Device};
use eframe::egui::Key;
use quintet_core::controls::{Action, Binding};
use quintet_core::seats::KeyboardHalf;
use quintet_core::{Buttons, Info};
use quintet_runtime::store::Settings;
use quintet_runtime::store::binding::{self, write};
use std::collections::BTreeMap;

/// Which of a game's sets of bindings a player uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    /// That of a player who has every device.
    #[default]
    Usual,
    LeftKeys,
    RightKeys,
    /// That of the pad in a seat.
    Pad(usize),
}

impl Scheme {
    /// Its name in [`Settings::bindings`].
    pub fn name(self, info: &Info) -> String {
        match self {
            Self::Usual => info.id.into(),
            Self::LeftKeys => format!("{}-left-keys", info.id),
            Self::RightKeys => format!("{}-right-keys", info.id),
            Self::Pad(seat) => format!("{}-pad-{}", info.id, seat + 1),
        }
    }

    /// The one kind of device that it is for, unless it is for both.
    pub fn device(self) -> Option<Device> {
        match self {
            Self::Usual => None,
            Self::LeftKeys | Self::RightKeys => Some(Device::Keyboard),
            Self::Pad(_) => Some(Device::Pad),
        }
    }

    fn half(self, info: &Info) -> Option<&'static KeyboardHalf> {
        match self {
            Self::LeftKeys => Some(&info.seating?.left_keys),
            Self::RightKeys => Some(&info.seating?.right_keys),
            Self::Usual | Self::Pad(_) => None,
        }
    }

    /// An action's bindings. A seat's pad has the usual ones until it is given its own.
    fn bindings(self, info: &Info, action: &Action, settings: &Settings) -> Vec<Binding> {
        if let Some(chosen) = settings.bindings.get(&self.name(info)).and_then(|set| set.get(action.name)) {
            return chosen.iter().filter_map(|text| parse(text)).collect();
        }
        if let Some(half) = self.half(info) {
            let own = half.bindings.iter().filter(|(button, _)| info.actions[button.index()].name == action.name);
            return own.map(|(_, binding)| *binding).collect();
        }
        if self == Self::Usual { action.bindings.to_vec() } else { Self::Usual.bindings(info, action, settings) }
    }
}

/// The current bindings for one game.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// For each action, its bindings.
    pub actions: Vec<Vec<Binding>>,
    /// For each switch, its bindings.
    pub switches: Vec<Vec<Binding>>,
    /// The actions that a setting, or the scheme, holds down.
    pub always_held: Buttons,
    /// The actions that a press starts and the next press ends.
    pub toggles: Buttons,
    /// The label that the player's keyboard has on a key, by the key's place.
    labels: BTreeMap<&'static str, &'static str>,
}

fn key_name(name: &str) -> Option<&'static str> {
    Key::from_name(name).map(Key::name)
}

fn parse(text: &str) -> Option<Binding> {
    binding::parse(text, key_name)
}

/// A warning for each control in the settings that names a key which does not exist.
pub fn unknown_keys(settings: &Settings) -> Vec<String> {
    let names_a_key = |text: &str| text.starts_with("key:") || text.starts_with("label:");
    settings.controls().filter(|text| names_a_key(text) && parse(text).is_none()).map(binding::refusal).collect()
}

impl Layout {
    /// A game's default bindings, except where the player has changed them.
    pub fn new(info: &Info, scheme: Scheme, settings: &Settings) -> Self {
        let bindings = |action: &Action| scheme.bindings(info, action, settings);
        let mut always_held = scheme.half(info).map_or(Buttons::NONE, |half| half.held);
        for (index, action) in info.actions.iter().enumerate() {
            if settings.options.contains(&Self::option(info, action)) {
                always_held |= Buttons::nth(index);
            }
        }
        Self {
            actions: info.actions.iter().map(bindings).collect(),
            switches: info.switches.iter().map(bindings).collect(),
            always_held,
            toggles: info.holds.when(settings.toggles),
            labels: settings
                .labels
                .iter()
                .filter_map(|(place, label)| Some((key_name(place)?, key_name(label)?)))
                .collect(),
        }
    }

    /// The name in [`Settings::options`] of the setting that holds an action.
    pub fn option(info: &Info, action: &Action) -> String {
        format!("{}.{}", info.id, action.name)
    }

    /// Whether a player can press, and so rebind, an action.
    pub fn is_rebindable(action: &Action) -> bool {
        action.bindings.iter().any(|binding| write(*binding).is_some())
    }

    /// Makes `binding` an action's only one on its kind of device.
    pub fn rebind(settings: &mut Settings, info: &Info, scheme: Scheme, action: &Action, binding: Binding) {
        let mut bindings = scheme.bindings(info, action, settings);
        bindings.retain(|old| old.is_pad() != binding.is_pad());
        bindings.push(binding);
        let written = bindings.into_iter().filter_map(write).collect();
        settings.bindings.entry(scheme.name(info)).or_default().insert(action.name.into(), written);
    }

    /// The actions that a control triggers.
    pub(crate) fn actions_of(&self, control: Control) -> Buttons {
        self.triggered(&self.actions, control)
    }

    /// The switches that a control triggers.
    pub(crate) fn switches_of(&self, control: Control) -> Buttons {
        self.triggered(&self.switches, control)
    }

    /// Whether a control triggers anything.
    pub(crate) fn uses(&self, control: Control) -> bool {
        self.actions_of(control) != Buttons::NONE || self.switches_of(control) != Buttons::NONE
    }

    fn triggered(&self, list: &[Vec<Binding>], control: Control) -> Buttons {
        let is_bound_by_place =
            |place| self.actions.iter().chain(&self.switches).any(|bindings| bindings.contains(&Binding::Key(place)));
        let binding = match control {
            Control::Key { place, .. } if is_bound_by_place(place) => Binding::Key(place),
            Control::Key { label, .. } => Binding::Label(label),
            Control::Mouse(button) => Binding::Mouse(button),
            Control::Pad(button) => Binding::Pad(button),
            Control::Tap => return Buttons::NONE,
        };
        let mut triggered = Buttons::NONE;
        for (index, bindings) in list.iter().enumerate() {
            if bindings.contains(&binding) {
                triggered |= Buttons::nth(index);
            }
        }
        triggered
    }

    /// A binding as the player sees it. A key has the label on their keyboard, once a press has shown what that is.
    pub fn printed(&self, binding: Binding) -> Binding {
        match binding {
            Binding::Key(place) => Binding::Label(self.labels.get(place).unwrap_or(&place)),
            other => other,
        }
    }

    /// An action's bindings on one device, as the player sees them and without duplicates.
    pub fn shown(&self, bindings: &[Binding], device: Device) -> Vec<Binding> {
        let mut shown = Vec::new();
        for &binding in bindings {
            let printed = self.printed(binding);
            if Device::of(binding) == device && write(binding).is_some() && !shown.contains(&printed) {
                shown.push(printed);
            }
        }
        shown
    }

    /// For each of its actions or of its switches, the control to name in a prompt.
    pub fn prompts(&self, list: &[Vec<Binding>], device: Device) -> Vec<Option<Binding>> {
        list.iter().map(|bindings| self.shown(bindings, device).first().copied()).collect()
    }
}
