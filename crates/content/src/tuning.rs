//! `tuning.toml`: every number that tunes a game.
//!
//! The built-in file is its own schema. It gives each key's type, and the comment on a number's line
//! ends with its range, as in `speed = 470.0 # px/s (1 to 5000)`. A user's file needs only the keys that it changes.

use crate::{Files, Format, Load, Problems, Rules, Source, suggestion};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Write;
use toml::de::{DeTable, DeValue};
use toml::{Table, Value};

/// The file's name.
pub const FILE: &str = "tuning.toml";

/// Each value and its line, by dotted key.
type Entries = BTreeMap<String, (Value, u32)>;

/// What one key may hold.
struct Key {
    default: Value,
    range: Option<(f64, f64)>,
    line: u32,
    about: String,
}

struct Schema(BTreeMap<String, Key>);

/// The tuning in force: the built-in values, then a mod's, then those given as `KEY=VALUE`.
pub(crate) fn gather(files: &Files, set: &[String], problems: &mut Problems) -> Source {
    let schema = Schema::of(files);
    let mut values: BTreeMap<_, _> = schema.0.iter().map(|(name, key)| (name.clone(), key.default.clone())).collect();
    let modded = files.in_mod(FILE).and_then(|path| Source::read(&path, problems));
    for source in modded.into_iter().chain(set.iter().map(|pair| Source::new("--set", pair))) {
        values.extend(schema.check(&source, problems));
    }
    let mut text = String::new();
    for (key, value) in values {
        writeln!(text, "{key} = {value}").ok();
    }
    Source::new(FILE, &text)
}

/// The tuning among some rules, as the game's own type.
pub fn parse<G: Load, T: DeserializeOwned>(rules: &Rules, problems: &mut Problems) -> Option<T> {
    let empty = Source::new(FILE, "");
    let source = rules.get(FILE).unwrap_or(&empty);
    Schema::of(&Files::new(G::FILES, None)).check(source, problems);
    if problems.has_errors() {
        return None;
    }
    source.toml(problems)
}

/// A game's tuning file, for `quintet check`.
pub const fn format<G: Load>() -> Format {
    Format {
        kind: "tuning",
        playable: false,
        binary: None,
        likeness: |source| {
            let schema = Schema::of(&Files::new(G::FILES, None));
            let words: Vec<&str> = schema.0.keys().flat_map(|key| key.split('.')).collect();
            let heads = source.text.lines().filter_map(|line| Some(line.split_once(['=', ']'])?.0));
            let parts = heads.flat_map(|head| head.split('.')).map(|part| part.trim().trim_start_matches('['));
            parts.filter(|part| words.contains(part)).count()
        },
        check: |source, _, problems| {
            let values = Schema::of(&Files::new(G::FILES, None)).check(source, problems);
            serde_json::json!({ "game": G::INFO.id, "values": values.len() })
        },
    }
}

/// One value of a tuning, with all that a slider for it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    /// Its dotted key.
    pub key: String,
    /// What it is now.
    pub value: Value,
    /// What it ships as, which also gives its type.
    pub default: Value,
    /// The least and the most that it, or each of its parts, can be.
    pub range: Option<(f64, f64)>,
    /// Its comment.
    pub about: String,
}

/// The values in the text of a game's tuning, in the order of its built-in file.
pub fn knobs(files: &Files, text: &str) -> Vec<Knob> {
    let mut values = entries(&Source::new(FILE, text), &mut Problems::default());
    let mut keys = Vec::from_iter(Schema::of(files).0);
    keys.sort_by_key(|(_, key)| key.line);
    let knob = |(key, Key { default, range, about, .. })| {
        Some(Knob { value: values.remove(&key)?.0, key, default, range, about })
    };
    keys.into_iter().filter_map(knob).collect()
}

/// The text of a tuning file with some values set, each given as `KEY=VALUE`. All else stays, comments too.
///
/// # Errors
/// If the text or a value is not TOML.
pub fn rewrite(text: &str, set: &[String]) -> Result<String, String> {
    let mut document: toml_edit::DocumentMut =
        text.parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
    for (key, (value, _)) in set.iter().flat_map(|pair| entries(&Source::new(FILE, pair), &mut Problems::default())) {
        let mut item = document.as_item_mut();
        for part in key.split('.') {
            let table = item.or_insert(toml_edit::table()).as_table_like_mut();
            item = table.ok_or(format!("{key} has no table to go in"))?.entry(part).or_insert(toml_edit::Item::None);
        }
        let mut value: toml_edit::Value = value.to_string().parse().map_err(|_| format!("{key} cannot be written"))?;
        *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
        *item = value.into();
    }
    Ok(document.to_string())
}

/// The numbers in a game's built-in tuning whose comments give no range. There should be none.
pub fn keys_without_range<G: Load>() -> Vec<String> {
    let keys = Schema::of(&Files::new(G::FILES, None)).0.into_iter();
    keys.filter(|(_, key)| key.range.is_none() && !key.default.is_bool()).map(|(name, _)| name).collect()
}

fn entries(source: &Source, problems: &mut Problems) -> Entries {
    fn walk(prefix: &str, spans: &DeTable, table: &Table, breaks: &[usize], entries: &mut Entries) {
        for (key, spanned) in spans {
            let name = format!("{prefix}{}", key.get_ref());
            match (spanned.get_ref(), table.get(key.get_ref().as_ref())) {
                (DeValue::Table(spans), Some(Value::Table(table))) => {
                    walk(&(name + "."), spans, table, breaks, entries)
                }
                (_, value) => {
                    let line = breaks.partition_point(|&at| at < key.span().start) as u32 + 1;
                    entries.extend(value.map(|value| (name, (value.clone(), line))));
                }
            }
        }
    }
    let mut entries = Entries::new();
    let (spans, mut errors) = DeTable::parse_recoverable(&source.text);
    if errors.is_empty() {
        let breaks: Vec<usize> = source.text.match_indices('\n').map(|(at, _)| at).collect();
        match source.text.parse() {
            Ok(table) => walk("", spans.get_ref(), &table, &breaks, &mut entries),
            Err(error) => errors.push(error),
        }
    }
    for error in errors.iter().take(Problems::MOST_KEPT + 1) {
        source.report_toml(error, problems);
    }
    entries
}

impl Schema {
    fn of(files: &Files) -> Self {
        let problems = &mut Problems::default();
        let source = files.built_in(FILE).and_then(|file| Source::decode(&file, problems)).unwrap_or_default();
        let range = |line: &str| {
            let (low, high) = line.rsplit_once('(')?.1.strip_suffix(')')?.split_once(" to ")?;
            Some((low.parse().ok()?, high.parse().ok()?))
        };
        let keys = entries(&source, problems).into_iter();
        let key = |(name, (default, line))| {
            let text = source.line(line);
            (
                name,
                Key {
                    default,
                    range: range(text),
                    line,
                    about: text.split_once('#').unwrap_or_default().1.trim().into(),
                },
            )
        };
        Self(keys.map(key).collect())
    }

    /// The good values of a file. The others are errors.
    fn check(&self, source: &Source, problems: &mut Problems) -> Vec<(String, Value)> {
        let mut entries: Vec<_> = entries(source, problems).into_iter().collect();
        entries.sort_by_key(|(_, (_, line))| *line);
        let mut good = Vec::new();
        for (name, (value, line)) in entries {
            match self.0.get(&name) {
                Some(key) if key.accepts(&key.default, &value) => good.push((name, value)),
                Some(key) => {
                    problems.error(source, line, format_args!("{name} is {value}: expected {}", key.expected()))
                }
                None => {
                    let hint = self.suggest(&name);
                    problems.error(source, line, format_args!("there is no tuning key {name}{hint}"));
                }
            }
        }
        good
    }

    /// A key that lacks only its table is as likely as a misspelt one.
    fn suggest<'a>(&'a self, name: &'a str) -> impl std::fmt::Display {
        let keys = self.0.keys().map(String::as_str);
        let in_table = keys.clone().find(|key| key.strip_suffix(name).is_some_and(|table| table.ends_with('.')));
        suggestion(in_table.unwrap_or(name), keys)
    }
}

impl Key {
    fn accepts(&self, like: &Value, value: &Value) -> bool {
        let in_range =
            |number: f64| self.range.map_or(number.is_finite(), |(low, high)| (low..=high).contains(&number));
        match (like, value) {
            (Value::Boolean(_), Value::Boolean(_)) => true,
            (Value::Integer(_) | Value::Float(_), Value::Integer(number)) => in_range(*number as f64),
            (Value::Float(_), Value::Float(number)) => in_range(*number),
            (Value::Array(likes), Value::Array(values)) => {
                likes.len() == values.len() && likes.iter().zip(values).all(|(like, value)| self.accepts(like, value))
            }
            _ => false,
        }
    }

    fn expected(&self) -> String {
        let kind = match &self.default {
            Value::Boolean(_) => "true or false".into(),
            Value::Integer(_) => "a whole number".into(),
            Value::Array(likes) => format!("a list of {} numbers like {}, each", likes.len(), self.default),
            _ => "a number".into(),
        };
        self.range.map_or(kind.clone(), |(low, high)| format!("{kind} from {low} to {high}"))
    }
}

/// Declares the structs that mirror a `tuning.toml`. The file documents each field, so they do not.
///
/// ```
/// quintet_content::tables! {
///     Tuning { ship: Ship }
///     Ship { speed: f32, lives: u32 }
/// }
/// ```
#[macro_export]
macro_rules! tables {
    ($($name:ident { $($(#[$meta:meta])* $field:ident: $kind:ty),* $(,)? })*) => {$(
        /// A table of `tuning.toml`, which says what each value means.
        #[derive(Clone, Debug, serde::Deserialize)]
        #[allow(missing_docs, reason = "tuning.toml documents the fields")]
        pub struct $name { $($(#[$meta])* pub $field: $kind),* }
    )*};
}
