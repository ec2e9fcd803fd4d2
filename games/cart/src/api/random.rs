//! Random numbers, from the run's own generator.

use crate::host::Phase;
use crate::script::{Call, Native, Result, Value, fail};
use quintet_core::Rng;

pub const FUNCTIONS: &[Native] = &[
    Native::new("random(low?, high?)", random),
    Native::new("random_int(low, high)", random_int),
    Native::new("chance(probability)", chance),
    Native::peeking("pick(array)", pick),
];

fn rng<'a>(call: &'a mut Call) -> Result<&'a mut Rng> {
    let host = call.context.host();
    if host.phase == Phase::Constants {
        fail!("a constant cannot be random; call {}() in start(), and keep the result in `this`", call.native.name());
    }
    Ok(&mut host.rng)
}

fn random(call: &mut Call) -> Result<Value> {
    let (low, high) = if call.has(0) { (call.number(0)?, call.number(1)?) } else { (0.0, 1.0) };
    Value::float(low + (high - low) * f64::from(rng(call)?.unit()))
}

fn random_int(call: &mut Call) -> Result<Value> {
    let low = call.whole(0)?;
    let high = call.whole(1)?;
    let Ok(count @ 1..) = u32::try_from(i128::from(high) - i128::from(low) + 1) else {
        fail!("random_int() cannot choose from {low} to {high}; `high` must be from 0 to 4 billion above `low`");
    };
    Ok(Value::Int(low + i64::from(rng(call)?.below(count))))
}

fn chance(call: &mut Call) -> Result<Value> {
    let probability = call.number(0)?;
    Ok(Value::Bool(f64::from(rng(call)?.unit()) < probability))
}

fn pick(call: &mut Call) -> Result<Value> {
    let items = call.list(0)?;
    Ok(rng(call)?.pick(&items).cloned().unwrap_or_default())
}
