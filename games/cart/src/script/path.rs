//! Follows properties and indexes into a value.

use super::error::{Result, ScriptError, fail};
use super::meter::{BYTES_PER_VALUE, Meter};
use super::tree::Link;
use super::value::{Key, Value};
use std::rc::Rc;

/// A new property moves the later ones up. Moving this many costs a step.
const MOVES_PER_STEP: usize = 32;

/// The position of an item. A negative index counts from the end.
#[inline]
pub fn position(index: &Value, length: usize) -> Result<usize> {
    let Some(index) = index.as_whole() else {
        fail!("an index must be a whole number, and this is {}; to_int() makes one of a float", index.kind());
    };
    let position = if index < 0 { index + length as i64 } else { index };
    if !(0..length as i64).contains(&position) {
        fail!("there is no item {index}, because there are {length}; the first is item 0");
    }
    Ok(position as usize)
}

#[cold]
fn wrong_link(value: &Value, link: &Link) -> Box<ScriptError> {
    match link {
        Link::Property(key) => ScriptError::new(format_args!("{} has no property `{}`", value.kind(), key.text())),
        Link::Index(_) => ScriptError::new(format_args!("this index cannot be used on {}", value.kind())),
    }
}

/// Reads what a path leads to. `indexes` are the values of its index links. A missing property is noted in `missing`.
#[inline]
pub fn read(
    mut value: &Value,
    links: &[Link],
    mut indexes: &[Value],
    meter: &mut Meter,
    missing: &mut Option<Key>,
) -> Result<Value> {
    for (number, link) in links.iter().enumerate() {
        let index = if matches!(link, Link::Index(_)) { indexes.split_off_first() } else { None };
        value = match (value, link, index) {
            (Value::Map(map), Link::Property(key), _) => map.get(key).unwrap_or_else(|| {
                *missing = Some(key.clone());
                &Value::Unit
            }),
            (Value::List(items), _, Some(index)) => &items[position(index, items.len())?],
            (Value::Map(map), _, Some(Value::Text(name))) => map.named(name).unwrap_or(&Value::Unit),
            _ if number + 1 == links.len() => return read_computed(value, link, index, meter),
            _ => return Err(wrong_link(value, link)),
        };
    }
    Ok(value.clone())
}

/// Reads something that is not stored as a value of its own: a length, or a string's letter.
fn read_computed(value: &Value, link: &Link, index: Option<&Value>, meter: &mut Meter) -> Result<Value> {
    if let Value::Text(text) = value {
        meter.charge(text.len() / BYTES_PER_VALUE)?;
    }
    let length = match value {
        Value::List(items) => items.len(),
        Value::Text(text) => text.chars().count(),
        _ => return Err(wrong_link(value, link)),
    };
    match (value, link, index) {
        (_, Link::Property(key), _) if key.text().as_str() == "len" => Ok(length.into()),
        (_, Link::Property(key), _) if key.text().as_str() == "is_empty" => Ok(Value::Bool(length == 0)),
        (Value::Text(text), _, Some(index)) => Ok(String::from_iter(text.chars().nth(position(index, length)?)).into()),
        _ => Err(wrong_link(value, link)),
    }
}

/// The place that a path leads to, for changing it. A missing property is added.
#[inline]
pub fn place<'a>(
    mut value: &'a mut Value,
    links: &[Link],
    mut indexes: &[Value],
    meter: &mut Meter,
    missing: &mut Option<Key>,
) -> Result<&'a mut Value> {
    for link in links {
        let index = if matches!(link, Link::Index(_)) { indexes.split_off_first() } else { None };
        let computed_key;
        let key = match (link, index) {
            (Link::Property(key), _) => Some(key),
            (_, Some(Value::Text(name))) => {
                computed_key = Key::new(name.clone())?;
                Some(&computed_key)
            }
            _ => None,
        };
        value = match (value, key, index) {
            (Value::Map(map), Some(key), _) => {
                let length = map.entries().len();
                if length >= MOVES_PER_STEP && map.get(key).is_none() {
                    meter.charge(length / MOVES_PER_STEP)?;
                }
                let property = Rc::make_mut(map).entry(key);
                if matches!(property, Value::Unit) {
                    *missing = Some(key.clone());
                }
                property
            }
            (Value::List(items), _, Some(index)) => {
                let position = position(index, items.len())?;
                &mut Rc::make_mut(items)[position]
            }
            (other, ..) => return Err(wrong_link(other, link)),
        };
    }
    Ok(value)
}
