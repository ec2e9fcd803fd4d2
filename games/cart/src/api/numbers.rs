//! Maths. The standard library's differs between machines in its last bits, so this uses `libm`.

use crate::script::{Call, Native, Result, Value, fail, negate};

pub const FUNCTIONS: &[Native] = &[
    Native::new("abs(x)", abs),
    Native::new("sign(x)", sign),
    Native::new("min(a, b)", min),
    Native::new("max(a, b)", max),
    Native::new("clamp(x, low, high)", clamp),
    Native::new("lerp(from, to, fraction)", lerp),
    Native::new("floor(x)", |call| rounded(call, libm::floor)),
    Native::new("ceiling(x)", |call| rounded(call, libm::ceil)),
    Native::new("round(x)", |call| rounded(call, libm::round)),
    Native::new("to_int(x)", to_int),
    Native::new("to_float(x)", |call| Value::float(call.number(0)?)),
    Native::new("sqrt(x)", |call| Value::float(call.number(0)?.sqrt())),
    Native::new("hypot(x, y)", |call| Value::float(libm::hypot(call.number(0)?, call.number(1)?))),
    Native::new("sin(angle)", |call| Value::float(libm::sin(call.number(0)?))),
    Native::new("cos(angle)", |call| Value::float(libm::cos(call.number(0)?))),
    Native::new("tan(angle)", |call| Value::float(libm::tan(call.number(0)?))),
    Native::new("atan(y, x?)", |call| Value::float(libm::atan2(call.number(0)?, call.number_or(1, 1.0)?))),
    Native::new("exp(x)", |call| Value::float(libm::exp(call.number(0)?))),
    Native::new("ln(x)", |call| Value::float(libm::log(call.number(0)?))),
    Native::new("PI()", |_| Ok(Value::Float(std::f64::consts::PI))),
];

fn abs(call: &mut Call) -> Result<Value> {
    if call.number(0)?.is_sign_negative() { negate(&call.arguments[0]) } else { Ok(call.take(0)) }
}

fn sign(call: &mut Call) -> Result<Value> {
    let number = call.number(0)?;
    Ok(Value::Int(if number == 0.0 { 0 } else { number.signum() as i64 }))
}

/// One of the arguments. It is a float if any of them is, so that a later division does not depend on which was chosen.
fn choose(call: &mut Call, index: usize) -> Result<Value> {
    if call.arguments.iter().any(|argument| matches!(argument, Value::Float(_))) {
        Value::float(call.number(index)?)
    } else {
        Ok(call.take(index))
    }
}

/// `f64::min` and `f64::max` may return either of `0.0` and `-0.0`, so these compare.
fn min(call: &mut Call) -> Result<Value> {
    let index = if call.number(0)? <= call.number(1)? { 0 } else { 1 };
    choose(call, index)
}

fn max(call: &mut Call) -> Result<Value> {
    let index = if call.number(0)? >= call.number(1)? { 0 } else { 1 };
    choose(call, index)
}

fn clamp(call: &mut Call) -> Result<Value> {
    let number = call.number(0)?;
    let low = call.number(1)?;
    let high = call.number(2)?;
    if number < low {
        choose(call, 1)
    } else if number > high {
        choose(call, 2)
    } else {
        choose(call, 0)
    }
}

fn lerp(call: &mut Call) -> Result<Value> {
    let from = call.number(0)?;
    Value::float(from + (call.number(1)? - from) * call.number(2)?)
}

fn rounded(call: &mut Call, round: fn(f64) -> f64) -> Result<Value> {
    if matches!(call.arguments[0], Value::Int(_)) { Ok(call.take(0)) } else { Value::float(round(call.number(0)?)) }
}

fn to_int(call: &mut Call) -> Result<Value> {
    let number = call.number(0)?;
    if matches!(call.arguments[0], Value::Int(_)) {
        return Ok(call.take(0));
    }
    if number.abs() >= i64::MAX as f64 {
        fail!("{number:?} overflows an integer");
    }
    Ok(Value::Int(number as i64))
}
