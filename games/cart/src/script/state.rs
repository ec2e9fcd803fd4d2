//! A script's `this` between two ticks, and how it is stored.

use super::error::{Result, ScriptError, fail};
use super::meter::{MAX_DEPTH, size_of};
use super::value::{Key, Map, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value as Json;
use std::rc::Rc;

/// A map of plain data, within the limits on size and depth.
#[derive(Clone, Debug)]
pub struct State(Value);

/// Binary formats store a state as a flat list of these. Reading one then needs no self-describing format, and its
/// depth is checked before any recursion. The items of a list follow it, and so do the keys and values of a map.
#[derive(Serialize, Deserialize)]
enum Token {
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Rc<String>),
    List(u32),
    Map(u32),
}

impl Default for State {
    fn default() -> Self {
        Self(Map::default().into())
    }
}

impl State {
    pub fn new(value: Value) -> Result<Self> {
        if !matches!(value, Value::Map(_)) {
            fail!("`this` has become {}; it must stay a map, so set its properties, as in this.x = 1", value.kind());
        }
        size_of(&value).map_err(|error| ScriptError::new(format_args!("the state is too large: {}", error.message)))?;
        check_plain(&value)?;
        Ok(Self(value))
    }

    pub fn value(&self) -> &Value {
        &self.0
    }

    /// This state, with the properties that only `defaults` has added to it.
    pub fn filled_from(&self, defaults: &Self) -> Result<Self> {
        let entries = [defaults, self].into_iter().flat_map(|state| match &state.0 {
            Value::Map(map) => map.entries(),
            _ => &[],
        });
        Self::new(Map::from_iter(entries.cloned()).into())
    }

    pub fn to_json(&self) -> Json {
        to_json(&self.0)
    }
}

fn check_plain(value: &Value) -> Result<()> {
    match value {
        Value::Range(_) | Value::Closure(_) => {
            fail!("the state holds {}; it can keep only numbers, bools, strings, arrays and maps", value.kind())
        }
        Value::List(items) => items.iter().try_for_each(check_plain),
        Value::Map(map) => map.entries().iter().try_for_each(|(_, item)| check_plain(item)),
        _ => Ok(()),
    }
}

fn write_tokens(value: &Value, tokens: &mut Vec<Token>) {
    match value {
        Value::Unit | Value::Range(_) | Value::Closure(_) => tokens.push(Token::Unit),
        Value::Bool(value) => tokens.push(Token::Bool(*value)),
        Value::Int(number) => tokens.push(Token::Int(*number)),
        Value::Float(number) => tokens.push(Token::Float(*number)),
        Value::Text(text) => tokens.push(Token::Text(text.clone())),
        Value::List(items) => {
            tokens.push(Token::List(items.len() as u32));
            for item in items.iter() {
                write_tokens(item, tokens);
            }
        }
        Value::Map(map) => {
            tokens.push(Token::Map(map.entries().len() as u32));
            for (key, item) in map.entries() {
                tokens.push(Token::Text(key.text().clone()));
                write_tokens(item, tokens);
            }
        }
    }
}

fn read_tokens(tokens: &mut impl Iterator<Item = Token>, depth: usize) -> Result<Value> {
    Ok(match tokens.next() {
        None => fail!("the state is cut short"),
        Some(Token::Unit) => Value::Unit,
        Some(Token::Bool(value)) => Value::Bool(value),
        Some(Token::Int(number)) => Value::Int(number),
        Some(Token::Float(number)) => Value::float(number)?,
        Some(Token::Text(text)) => Value::Text(text),
        Some(Token::List(_) | Token::Map(_)) if depth > MAX_DEPTH => fail!("the state is nested too deeply"),
        Some(Token::List(length)) => {
            let items: Result<Vec<_>> = (0..length).map(|_| read_tokens(tokens, depth + 1)).collect();
            items?.into()
        }
        Some(Token::Map(length)) => {
            let mut entries = Vec::new();
            for _ in 0..length {
                let Some(Token::Text(name)) = tokens.next() else { fail!("a property of the state has no name") };
                entries.push((Key::new(name)?, read_tokens(tokens, depth + 1)?));
            }
            Map::from_iter(entries).into()
        }
    })
}

fn to_json(value: &Value) -> Json {
    match value {
        Value::Unit | Value::Range(_) | Value::Closure(_) => Json::Null,
        Value::Bool(value) => Json::from(*value),
        Value::Int(number) => Json::from(*number),
        Value::Float(number) => Json::from(*number),
        Value::Text(text) => Json::from(text.as_str()),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Map(map) => map.entries().iter().map(|(key, item)| (key.text().as_str(), to_json(item))).collect(),
    }
}

fn from_json(json: Json) -> Result<Value> {
    Ok(match json {
        Json::Null => Value::Unit,
        Json::Bool(value) => Value::Bool(value),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Value::Int(whole),
            None => Value::float(number.as_f64().unwrap_or(f64::NAN))?,
        },
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(from_json).collect::<Result<Vec<_>>>()?.into(),
        Json::Object(map) => {
            let entries = map.into_iter().map(|(name, item)| Ok((Key::new(name.into())?, from_json(item)?)));
            entries.collect::<Result<Map>>()?.into()
        }
    })
}

/// The inspector reads JSON, and gets the state in the shape that the script gave it.
impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return self.to_json().serialize(serializer);
        }
        let mut tokens = Vec::new();
        write_tokens(&self.0, &mut tokens);
        tokens.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let value = if deserializer.is_human_readable() {
            from_json(Json::deserialize(deserializer)?)
        } else {
            read_tokens(&mut Vec::<Token>::deserialize(deserializer)?.into_iter(), 0)
        };
        value.and_then(Self::new).map_err(|error| de::Error::custom(error.message))
    }
}
