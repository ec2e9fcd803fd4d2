//! Controls as `settings.toml` spells them: `key:W`, `label:Z`, `mouse:left` or `pad:south`.

use quintet_core::controls::Binding;
use serde::de::DeserializeOwned;

/// Reads a control. The window's toolkit knows the keys, so `key_name` gives a key's usual name if there is such a key.
pub fn parse(text: &str, key_name: fn(&str) -> Option<&'static str>) -> Option<Binding> {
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

/// Writes a control. Returns `None` for one that a player cannot bind.
pub fn write(binding: Binding) -> Option<String> {
    let (device, name) = match binding {
        Binding::Key(name) => ("key", name.into()),
        Binding::Label(name) => ("label", name.into()),
        Binding::Mouse(button) => ("mouse", toml::Value::try_from(button).ok()?),
        Binding::Pad(button) => ("pad", toml::Value::try_from(button).ok()?),
        Binding::Touch(_) | Binding::Word(_) | Binding::Setting => return None,
    };
    Some(format!("{device}:{}", name.as_str()?))
}

/// The warning about text that is not a control.
pub fn refusal(text: &str) -> String {
    format!("{text} is not a control: expected one such as key:W, mouse:left or pad:south")
}
