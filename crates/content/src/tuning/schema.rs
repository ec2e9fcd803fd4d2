//! What each key of a tuning file may hold, as read from the game's built-in file.

use super::FILE;
use super::entries::{Entry, entries_in_order};
use crate::{Files, Problems, Source, suggestion};
use std::collections::BTreeMap;
use toml::Value;

/// The row of a roster that lists every key with its range. It is not an enemy or a gun itself.
pub const DEFAULT_ROW: &str = "default";
/// The key with which a row names the row that it starts from.
pub const LIKE: &str = "like";
/// The most bytes in a name or a text.
const MAX_TEXT: usize = 60;
/// The most words in a list.
const MAX_WORDS: usize = 16;

/// What one key may hold.
#[derive(Clone)]
pub struct Key {
    /// The built-in value, which also gives the type.
    pub default: Value,
    pub allowed: Allowed,
    pub line: u32,
    /// Its comment.
    pub about: String,
}

/// What the brackets at the end of a key's comment allow.
#[derive(Clone, PartialEq)]
pub enum Allowed {
    /// There are no brackets.
    Anything,
    /// `(1 to 5000)`
    Range(f64, f64),
    /// `(walk | fly)`
    Words(Vec<String>),
}

/// The parts of a key such as `enemies.bat.health`.
pub struct RowKey<'a> {
    pub roster: &'a str,
    pub row: &'a str,
    pub field: &'a str,
}

/// The keys of a game's built-in tuning file.
pub struct Schema {
    pub keys: BTreeMap<String, Key>,
}

impl Allowed {
    fn of(comment: &str) -> Option<Self> {
        let (_, brackets) = comment.rsplit_once('(')?;
        let inside = brackets.strip_suffix(')')?;
        if inside.contains('|') {
            return Some(Self::Words(inside.split('|').map(|word| word.trim().into()).collect()));
        }
        let (low, high) = inside.split_once(" to ")?;
        Some(Self::Range(low.parse().ok()?, high.parse().ok()?))
    }
}

impl Schema {
    pub fn of(files: &Files) -> Self {
        let problems = &mut Problems::default();
        let source = files.built_in(FILE).and_then(|file| Source::decode(&file, problems)).unwrap_or_default();
        let lines: Vec<&str> = source.text.lines().collect();
        let mut schema = Self { keys: BTreeMap::new() };
        for (name, Entry { value, line }) in entries_in_order(&source, problems) {
            let (_, comment) = lines[line as usize - 1].split_once('#').unwrap_or_default();
            // A roster's default row comes first in the file, and says what the other rows' keys may hold.
            let key = match schema.key(&name) {
                Some(template) => Key { default: value, line, ..template.clone() },
                None => {
                    let allowed = schema.allowed_like(&name, comment.trim()).or_else(|| Allowed::of(comment.trim()));
                    let allowed = allowed.unwrap_or(Allowed::Anything);
                    Key { default: value, allowed, line, about: comment.trim().into() }
                }
            };
            schema.keys.insert(name, key);
        }
        schema
    }

    /// A comment that ends with `(like KEY)` allows what an earlier key of the same table does.
    fn allowed_like(&self, name: &str, comment: &str) -> Option<Allowed> {
        let (_, sibling) = comment.strip_suffix(')')?.rsplit_once("(like ")?;
        let (table, _) = name.rsplit_once('.')?;
        Some(self.keys.get(&format!("{table}.{sibling}"))?.allowed.clone())
    }

    /// Splits a key that belongs to a row of a roster. A roster is a table that has a default row.
    pub fn row_key<'a>(&self, name: &'a str) -> Option<RowKey<'a>> {
        let (roster, rest) = name.split_once('.')?;
        let (row, field) = rest.split_once('.')?;
        let prefix = format!("{roster}.{DEFAULT_ROW}.");
        let (next, _) = self.keys.range(prefix.clone()..).next()?;
        next.starts_with(&prefix).then_some(RowKey { roster, row, field })
    }

    /// What a key may hold, if there is such a key. A new row has the keys of its roster's default row.
    pub fn key(&self, name: &str) -> Option<&Key> {
        self.keys.get(name).or_else(|| {
            let RowKey { roster, field, .. } = self.row_key(name)?;
            self.keys.get(&format!("{roster}.{DEFAULT_ROW}.{field}"))
        })
    }

    /// Returns the valid values of a file in its order, and adds an error for each of the others.
    pub fn check(&self, source: &Source, problems: &mut Problems) -> Vec<(String, Entry)> {
        let mut entries = entries_in_order(source, problems);
        entries.retain(|(name, Entry { value, line })| {
            let fault = self.fault(name, value);
            if let Some(fault) = &fault {
                problems.error(source, *line, fault);
            }
            fault.is_none()
        });
        entries
    }

    fn fault(&self, name: &str, value: &Value) -> Option<String> {
        if let Some(RowKey { roster, row, field }) = self.row_key(name) {
            let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-' || letter == '_';
            if row.is_empty() || row.len() > MAX_TEXT || !row.chars().all(is_plain) {
                return Some(format!(
                    "{row:?} cannot name one of the {roster}: use up to {MAX_TEXT} of a-z, 0-9, - and _"
                ));
            }
            if field == LIKE && row != DEFAULT_ROW {
                return (!value.is_str()).then(|| format!("{name} is {value}: expected a name in quotes"));
            }
        }
        match self.key(name) {
            Some(key) if key.accepts(&key.default, value) => None,
            Some(key) => Some(format!("{name} is {value}: expected {}{}", key.expected(), key.hint(value))),
            None => Some(format!("there is no tuning key {name}{}", self.suggest(name))),
        }
    }

    /// Suggests a key for an unknown name. The user may have misspelt it, or left out its table.
    fn suggest(&self, name: &str) -> String {
        let keys = self.keys.keys().map(String::as_str);
        if let Some(RowKey { roster, row, .. }) = self.row_key(name) {
            let prefix = format!("{roster}.{DEFAULT_ROW}.");
            let fields = keys.filter_map(|key| key.strip_prefix(&prefix)).chain([LIKE]);
            let of_this_row: Vec<_> = fields.map(|field| format!("{roster}.{row}.{field}")).collect();
            return suggestion(name, of_this_row.iter().map(String::as_str)).to_string();
        }
        let in_table = keys.clone().find(|key| key.strip_suffix(name).is_some_and(|table| table.ends_with('.')));
        suggestion(in_table.unwrap_or(name), keys).to_string()
    }
}

impl Key {
    fn accepts(&self, default: &Value, value: &Value) -> bool {
        match (default, value) {
            (Value::Boolean(_), Value::Boolean(_)) => true,
            (Value::Integer(_) | Value::Float(_), Value::Integer(number)) => self.accepts_number(*number as f64),
            (Value::Float(_), Value::Float(number)) => self.accepts_number(*number),
            (Value::String(_), Value::String(word)) => self.accepts_word(word),
            (Value::Array(_), Value::Array(values)) if self.is_word_list() => {
                let is_allowed = |value: &Value| value.as_str().is_some_and(|word| self.accepts_word(word));
                values.len() <= MAX_WORDS && values.iter().all(is_allowed)
            }
            (Value::Array(defaults), Value::Array(values)) => {
                defaults.len() == values.len()
                    && defaults.iter().zip(values).all(|(default, value)| self.accepts(default, value))
            }
            _ => false,
        }
    }

    fn is_word_list(&self) -> bool {
        self.default.is_array() && matches!(self.allowed, Allowed::Words(_))
    }

    fn accepts_number(&self, number: f64) -> bool {
        match self.allowed {
            Allowed::Range(low, high) => (low..=high).contains(&number),
            Allowed::Anything | Allowed::Words(_) => number.is_finite(),
        }
    }

    fn accepts_word(&self, word: &str) -> bool {
        match &self.allowed {
            Allowed::Words(words) => words.iter().any(|allowed| allowed == word),
            Allowed::Anything | Allowed::Range(..) => word.len() <= MAX_TEXT && !word.contains(char::is_control),
        }
    }

    fn expected(&self) -> String {
        let kind = match &self.default {
            Value::Boolean(_) => "true or false".into(),
            Value::Integer(_) => "a whole number".into(),
            Value::String(_) => format!("one line in quotes, of up to {MAX_TEXT} bytes"),
            Value::Array(defaults) => format!("a list of {} numbers like {}, each", defaults.len(), self.default),
            _ => "a number".into(),
        };
        match &self.allowed {
            Allowed::Anything => kind,
            Allowed::Range(low, high) => format!("{kind} from {low} to {high}"),
            Allowed::Words(words) if self.is_word_list() => format!("a list of up to {MAX_WORDS} of {words:?}"),
            Allowed::Words(words) => format!("one of {words:?}"),
        }
    }

    /// Suggests the word that a misspelt one was meant to be.
    fn hint(&self, value: &Value) -> String {
        match (&self.allowed, value) {
            (Allowed::Words(words), Value::String(word)) if !self.is_word_list() => {
                suggestion(word, words.iter().map(String::as_str)).to_string()
            }
            _ => String::new(),
        }
    }
}
