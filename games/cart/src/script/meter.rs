//! Bounds a script's time, memory and depth.
//!
//! Each operation costs a step, and a copy costs a step for each value in it. A call can therefore neither run for long
//! nor allocate much. Costs depend on the values alone, and never on the size of a pointer or on what shares memory, so
//! every machine stops a script at the same place.

use super::error::{Result, fail};
use super::value::Value;

/// The most steps in one call of `start`, `step`, `draw` or `bot`.
pub const MAX_STEPS: usize = 3_000_000;
/// The most values in the state, or in any other list, map or string.
pub const MAX_VALUES: usize = 250_000;
/// How deeply lists and maps can lie inside each other.
pub const MAX_DEPTH: usize = 32;
/// This many bytes of a string count as one value.
pub const BYTES_PER_VALUE: usize = 8;

pub struct Meter {
    steps_left: usize,
}

impl Default for Meter {
    fn default() -> Self {
        Self { steps_left: MAX_STEPS }
    }
}

impl Meter {
    #[inline]
    pub fn charge(&mut self, steps: usize) -> Result<()> {
        if steps > self.steps_left {
            fail!("this took more than the limit of {MAX_STEPS} steps; look for a loop that never ends");
        }
        self.steps_left -= steps;
        Ok(())
    }

    /// Charges for a copy of a value, and checks its size and depth.
    #[inline]
    pub fn charge_copy(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Unit | Value::Bool(_) | Value::Int(_) | Value::Float(_) => Ok(()),
            _ => self.charge(size_of(value)?),
        }
    }
}

/// Refuses a count of values that is past the limit.
#[inline]
pub fn check_size(values: u64) -> Result<usize> {
    if values > MAX_VALUES as u64 {
        fail!("this holds more than the memory limit of {MAX_VALUES} values; remove things that are no longer needed");
    }
    Ok(values as usize)
}

/// How many values something holds, itself included.
pub fn size_of(value: &Value) -> Result<usize> {
    let mut size = 1;
    add_contents(value, 0, &mut size)?;
    Ok(size)
}

fn add_contents(value: &Value, depth: usize, size: &mut usize) -> Result<()> {
    let add_inner = |inner: &Value, size: &mut usize| match inner {
        Value::Unit | Value::Bool(_) | Value::Int(_) | Value::Float(_) => Ok(()),
        _ => add_contents(inner, depth + 1, size),
    };
    if depth > MAX_DEPTH {
        fail!("arrays and maps are nested deeper than the limit of {MAX_DEPTH}; look for one that is put into itself");
    }
    match value {
        Value::Text(text) => *size += text.len().div_ceil(BYTES_PER_VALUE),
        Value::List(items) => {
            *size += items.len();
            for item in items.iter() {
                add_inner(item, size)?;
            }
        }
        Value::Map(map) => {
            for (key, item) in map.entries() {
                *size += 1 + key.text().len() / BYTES_PER_VALUE;
                add_inner(item, size)?;
            }
        }
        Value::Closure(closure) => {
            *size += closure.captured.len();
            for item in &closure.captured {
                add_inner(item, size)?;
            }
        }
        Value::Unit | Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Range(_) => {}
    }
    check_size(*size as u64).map(drop)
}
