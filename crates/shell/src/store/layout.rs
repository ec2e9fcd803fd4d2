//! A game's controls, as the player has bound them.

use super::Settings;
use crate::devices::Control;
use eframe::egui::Key;
use quintet_core::controls::{Action, Binding};
use quintet_core::{Buttons, Info};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// The bindings in force for one game.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// For each action, its bindings.
    pub actions: Vec<Vec<Binding>>,
    /// For each switch, its bindings.
    pub switches: Vec<Vec<Binding>>,
    /// The actions that a setting holds down.
    pub held_by_settings: Buttons,
    labels: BTreeMap<&'static str, &'static str>,
}

fn key_name(name: &str) -> Option<&'static str> {
    Key::from_name(name).map(Key::name)
}

/// Reads a binding as the settings file has it: `key:W`, `label:Z`, `mouse:left` or `pad:south`.
pub(super) fn parse(text: &str) -> Option<Binding> {
    fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
        toml::Value::from(name).try_into().ok()
    }
    match text.split_once(':')? {
        ("key", name) => key_name(name).map(Binding::Key),
        ("label", name) => key_name(name).map(Binding::Label),
        ("mouse", name) => variant(name).map(Binding::Mouse),
        ("pad", name) => variant(name).map(Binding::Pad),
        _ => None,
    }
}

fn write(binding: Binding) -> Option<String> {
    let (device, name) = match binding {
        Binding::Key(name) => ("key", name.into()),
        Binding::Label(name) => ("label", name.into()),
        Binding::Mouse(button) => ("mouse", toml::Value::try_from(button).ok()?),
        Binding::Pad(button) => ("pad", toml::Value::try_from(button).ok()?),
        Binding::Word(_) | Binding::Setting => return None,
    };
    Some(format!("{device}:{}", name.as_str()?))
}

impl Layout {
    /// A game's own bindings, under the player's.
    pub fn new(info: &Info, settings: &Settings) -> Self {
        let bindings = |action: &Action| match settings.bindings.get(info.id).and_then(|game| game.get(action.name)) {
            Some(chosen) => chosen.iter().filter_map(|text| parse(text)).collect(),
            None => action.bindings.to_vec(),
        };
        let is_on = |(index, action): (usize, &Action)| {
            Buttons::nth(index).when(settings.options.contains(&Self::option(info, action)))
        };
        Self {
            actions: info.actions.iter().map(bindings).collect(),
            switches: info.switches.iter().map(bindings).collect(),
            held_by_settings: info.actions.iter().enumerate().map(is_on).fold(Buttons::NONE, Buttons::with),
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
    pub fn rebind(settings: &mut Settings, info: &Info, action: &Action, binding: Binding) {
        let chosen = settings.bindings.entry(info.id.into()).or_default().entry(action.name.into());
        let chosen = chosen.or_insert_with(|| action.bindings.iter().copied().filter_map(write).collect());
        chosen.retain(|text| parse(text).is_some_and(|old| old.is_pad() != binding.is_pad()));
        chosen.extend(write(binding));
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
        let by_place =
            |place| self.actions.iter().chain(&self.switches).any(|bindings| bindings.contains(&Binding::Key(place)));
        let binding = match control {
            Control::Key { place, .. } if by_place(place) => Binding::Key(place),
            Control::Key { label, .. } => Binding::Label(label),
            Control::Mouse(button) => Binding::Mouse(button),
            Control::Pad(button) => Binding::Pad(button),
        };
        let each =
            list.iter().enumerate().map(|(index, bindings)| Buttons::nth(index).when(bindings.contains(&binding)));
        each.fold(Buttons::NONE, Buttons::with)
    }

    /// A binding as the player sees it: a key by what their layout prints on it, once a press has shown that.
    pub fn printed(&self, binding: Binding) -> Binding {
        match binding {
            Binding::Key(place) => Binding::Label(self.labels.get(place).unwrap_or(&place)),
            other => other,
        }
    }

    /// An action's bindings on a pad, or else on the keyboard and mouse, as printed and each once.
    pub fn shown(&self, bindings: &[Binding], pad: bool) -> Vec<Binding> {
        let mut shown = Vec::new();
        for binding in bindings.iter().filter(|binding| binding.is_pad() == pad && write(**binding).is_some()) {
            shown.extend(Some(self.printed(*binding)).filter(|printed| !shown.contains(printed)));
        }
        shown
    }

    /// For each of its actions or of its switches, the control to name in a prompt.
    pub fn prompts(&self, list: &[Vec<Binding>], pad: bool) -> Vec<Option<Binding>> {
        list.iter().map(|bindings| self.shown(bindings, pad).first().copied()).collect()
    }
}
