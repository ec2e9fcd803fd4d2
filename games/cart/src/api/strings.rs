//! Strings. Only ASCII letters change case, because the tables for the others change with each version of Unicode.

use crate::script::{Call, Native, Result, Value};

pub const FUNCTIONS: &[Native] = &[
    Native::new("to_string(value)", |call| Ok(call.arguments[0].to_string().into())),
    Native::new("type_of(value)", type_of),
    Native::new("to_upper(string)", |call| Ok(call.text(0)?.to_ascii_uppercase().into())),
    Native::new("to_lower(string)", |call| Ok(call.text(0)?.to_ascii_lowercase().into())),
    Native::new("sub_string(string, start, length?)", sub_string),
    Native::new("split(string, separator)", split),
];

/// These are Rhai's names.
fn type_of(call: &mut Call) -> Result<Value> {
    let name = match call.arguments[0] {
        Value::Unit => "()",
        Value::Bool(_) => "bool",
        Value::Int(_) => "i64",
        Value::Float(_) => "f64",
        Value::Text(_) => "string",
        Value::List(_) => "array",
        Value::Map(_) => "map",
        Value::Range(_) => "range",
        Value::Closure(_) => "Fn",
    };
    Ok(name.to_owned().into())
}

fn sub_string(call: &mut Call) -> Result<Value> {
    let text = call.text(0)?;
    let span = call.span(1, text.chars().count())?;
    Ok(String::from_iter(text.chars().take(span.end).skip(span.start)).into())
}

fn split(call: &mut Call) -> Result<Value> {
    let text = call.text(0)?;
    let separator = call.text(1)?;
    call.charge(text.len())?;
    Ok(Vec::from_iter(text.split(separator.as_str()).map(|part| Value::from(part.to_owned()))).into())
}
