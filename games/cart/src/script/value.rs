//! The values that a script works with.
//!
//! As in Rhai, assigning a list or a map copies it. The copy shares its memory until one of the two is changed.

use super::error::{Result, fail};
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

/// The longest name of a map's property, in bytes.
const MAX_KEY_BYTES: usize = 64;

/// With a tag of eight bytes, a value is always moved as two whole words, which makes scripts much faster.
#[derive(Clone, Debug, Default)]
#[repr(u64)]
pub enum Value {
    /// `()`, which is also what a missing property reads as.
    #[default]
    Unit,
    Bool(bool),
    Int(i64),
    /// It is always finite, because the bits of a NaN differ between machines.
    Float(f64),
    /// A string. A character is a string of one letter.
    Text(Rc<String>),
    List(Rc<Vec<Value>>),
    Map(Rc<Map>),
    Range(Rc<Range<i64>>),
    Closure(Rc<Closure>),
}

/// A function as a value.
#[derive(Debug)]
pub struct Closure {
    /// Its index among the script's functions.
    pub function: usize,
    /// Copies of the outer variables that it reads.
    pub captured: Vec<Value>,
}

/// The name of a map's property. Keys are ordered as their texts are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The text's first eight bytes, which decide most comparisons.
    head: u64,
    text: Rc<String>,
}

impl Key {
    pub fn new(text: Rc<String>) -> Result<Self> {
        if text.len() > MAX_KEY_BYTES {
            fail!("a property's name is longer than the limit of {MAX_KEY_BYTES} bytes");
        }
        Ok(Self { head: head_of(&text), text })
    }

    pub fn text(&self) -> &Rc<String> {
        &self.text
    }
}

#[inline]
fn head_of(text: &str) -> u64 {
    let mut head = [0; 8];
    for (place, byte) in head.iter_mut().zip(text.bytes()) {
        *place = byte;
    }
    u64::from_be_bytes(head)
}

/// Properties, in the order of their names. Most maps are small, and a sorted list of them is quick to copy.
#[derive(Clone, Debug, Default)]
pub struct Map(Vec<(Key, Value)>);

impl Map {
    /// The index of a property, or else the index at which it would be inserted.
    #[inline]
    fn search(&self, head: u64, text: &str) -> std::result::Result<usize, usize> {
        const MAX_SCANNED: usize = 16;
        const HEAD_BYTES: usize = 8;
        // A short name is all in its head, so in a small map it is found without comparing any text.
        if self.0.len() <= MAX_SCANNED
            && let Some(index) = self.0.iter().position(|(key, _)| key.head == head)
            && text.len() <= HEAD_BYTES
            && self.0[index].0.text.len() == text.len()
        {
            return Ok(index);
        }
        self.0.binary_search_by(|(key, _)| key.head.cmp(&head).then_with(|| key.text.as_str().cmp(text)))
    }

    #[inline]
    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.search(key.head, &key.text).ok().map(|index| &self.0[index].1)
    }

    #[inline]
    pub fn named(&self, name: &str) -> Option<&Value> {
        self.search(head_of(name), name).ok().map(|index| &self.0[index].1)
    }

    pub fn named_mut(&mut self, name: &str) -> Option<&mut Value> {
        self.search(head_of(name), name).ok().map(|index| &mut self.0[index].1)
    }

    /// A property to change. A missing one is added as `()`.
    #[inline]
    pub fn entry(&mut self, key: &Key) -> &mut Value {
        let index = self.search(key.head, &key.text).unwrap_or_else(|index| {
            self.0.insert(index, (key.clone(), Value::Unit));
            index
        });
        &mut self.0[index].1
    }

    /// Sets a property whose name is written in the engine, and so is short.
    pub fn set(&mut self, name: &'static str, value: impl Into<Value>) {
        *self.entry(&Key { head: head_of(name), text: Rc::new(name.into()) }) = value.into();
    }

    pub fn remove(&mut self, name: &str) -> Option<Value> {
        self.search(head_of(name), name).ok().map(|index| self.0.remove(index).1)
    }

    pub fn entries(&self) -> &[(Key, Value)] {
        &self.0
    }
}

/// Of two properties with one name, the later wins.
impl FromIterator<(Key, Value)> for Map {
    fn from_iter<I: IntoIterator<Item = (Key, Value)>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        // The sort is stable and `dedup_by` keeps the first of its equals, so reversing lets the last one win.
        entries.reverse();
        entries.sort_by(|(a, _), (b, _)| a.cmp(b));
        entries.dedup_by(|(a, _), (b, _)| a == b);
        Self(entries)
    }
}

impl Value {
    /// The result of some arithmetic.
    #[inline]
    pub fn float(number: f64) -> Result<Self> {
        if !number.is_finite() {
            fail!("the result is not a finite number; look for a division by zero, or the root of a negative number");
        }
        Ok(Self::Float(number))
    }

    #[inline]
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    /// A whole number, whether it is written as `2` or as `2.0`.
    #[inline]
    pub fn as_whole(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            Self::Float(number) if number.fract() == 0.0 => Some(*number as i64),
            _ => None,
        }
    }

    /// A map's property.
    pub fn property(&self, name: &str) -> Option<&Self> {
        let Self::Map(map) = self else { return None };
        map.named(name).filter(|value| !matches!(value, Self::Unit))
    }

    /// What messages call its type.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Unit => "()",
            Self::Bool(_) => "a bool",
            Self::Int(_) => "an integer",
            Self::Float(_) => "a float",
            Self::Text(_) => "a string",
            Self::List(_) => "an array",
            Self::Map(_) => "a map",
            Self::Range(_) => "a range",
            Self::Closure(_) => "a function",
        }
    }

    /// Writes it as it looks inside a list or a map, where a string has quotes.
    fn write_inner(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "\"{}\"", text.replace('\\', r"\\").replace('"', r#"\""#)),
            Self::Unit => write!(f, "()"),
            other => write!(f, "{other}"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let separator = |index: usize| if index == 0 { "" } else { ", " };
        match self {
            Self::Unit => Ok(()),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "{text}"),
            Self::Range(range) => write!(f, "{range:?}"),
            Self::Closure(_) => write!(f, "Fn"),
            Self::List(items) => {
                write!(f, "[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}", separator(index))?;
                    item.write_inner(f)?;
                }
                write!(f, "]")
            }
            Self::Map(map) => {
                write!(f, "#{{")?;
                for (index, (key, value)) in map.0.iter().enumerate() {
                    write!(f, "{}\"{}\": ", separator(index), key.text)?;
                    value.write_inner(f)?;
                }
                write!(f, "}}")
            }
        }
    }
}

/// The script's `==`, under which `1` equals `1.0`.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unit, Self::Unit) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Map(a), Self::Map(b)) => a.0 == b.0,
            (Self::Range(a), Self::Range(b)) => a == b,
            _ => self.as_number().is_some() && self.as_number() == other.as_number(),
        }
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

/// A length or an index. The limits keep those small, so they are the same with 32 and with 64 bits.
impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Int(number as i64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Rc::new(text))
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        Self::List(Rc::new(items))
    }
}

impl From<Map> for Value {
    fn from(map: Map) -> Self {
        Self::Map(Rc::new(map))
    }
}
