//! The operators. Integers have 64 bits, and an overflow is an error, except that `<<` drops the bits that it shifts
//! out. Floats use only portable maths.

use super::error::{Result, ScriptError, fail};
use super::meter::Meter;
use super::value::{Map, Value};
use std::cmp::Ordering;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Range,
    InclusiveRange,
}

const SYMBOLS: [(&str, Operator); 19] = [
    ("+", Operator::Add),
    ("-", Operator::Subtract),
    ("*", Operator::Multiply),
    ("/", Operator::Divide),
    ("%", Operator::Remainder),
    ("**", Operator::Power),
    ("&", Operator::And),
    ("|", Operator::Or),
    ("^", Operator::Xor),
    ("<<", Operator::ShiftLeft),
    (">>", Operator::ShiftRight),
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::LessOrEqual),
    (">", Operator::Greater),
    (">=", Operator::GreaterOrEqual),
    ("..", Operator::Range),
    ("..=", Operator::InclusiveRange),
];

impl Operator {
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        SYMBOLS.iter().find(|(known, _)| *known == symbol).map(|(_, operator)| *operator)
    }

    fn symbol(self) -> &'static str {
        SYMBOLS.iter().find(|(_, known)| *known == self).map_or("", |(symbol, _)| symbol)
    }

    #[inline(always)]
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value> {
        let result = match (left, right) {
            (Value::Int(a), Value::Int(b)) => self.on_integers(*a, *b)?,
            (Value::Float(a), Value::Float(b)) => self.on_floats(*a, *b)?,
            (Value::Float(a), Value::Int(b)) => self.on_floats(*a, *b as f64)?,
            (Value::Int(a), Value::Float(b)) => self.on_floats(*a as f64, *b)?,
            _ => self.on_others(left, right),
        };
        match result {
            Some(value) => Ok(value),
            None if matches!(self, Self::Range | Self::InclusiveRange) => {
                fail!("a range needs two integers, not {} and {}; to_int() makes one", left.kind(), right.kind())
            }
            None => fail!("`{}` cannot be used on {} and {}", self.symbol(), left.kind(), right.kind()),
        }
    }

    /// `target += value` and its like. A string or a list grows in place.
    #[inline]
    pub fn assign(self, target: &mut Value, value: Value, meter: &mut Meter) -> Result<()> {
        match (self, &mut *target, value) {
            (Self::Add, Value::Text(text), value) => Rc::make_mut(text).push_str(&value.to_string()),
            (Self::Add, Value::List(items), Value::List(more)) => Rc::make_mut(items).extend_from_slice(&more),
            (Self::Add, Value::List(items), value) => Rc::make_mut(items).push(value),
            (_, _, value) => {
                meter.charge_copy(target)?;
                *target = self.apply(target, &value)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn compare(self, order: Ordering) -> Option<Value> {
        Some(Value::Bool(match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::LessOrEqual => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::GreaterOrEqual => order.is_ge(),
            _ => return None,
        }))
    }

    #[inline]
    fn on_integers(self, a: i64, b: i64) -> Result<Option<Value>> {
        let small = u32::try_from(b).ok();
        let result = match self {
            Self::Divide | Self::Remainder if b == 0 => fail!("division by zero; check the divisor first"),
            Self::Power if b < 0 => fail!("an integer cannot have a negative power; use floats, such as {a}.0"),
            Self::ShiftLeft | Self::ShiftRight if !(0..64).contains(&b) => fail!("a shift must be from 0 to 63 bits"),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Power => small.and_then(|power| a.checked_pow(power)),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::ShiftLeft => small.and_then(|bits| a.checked_shl(bits)),
            Self::ShiftRight => small.and_then(|bits| a.checked_shr(bits)),
            Self::Range => return Ok(Some(Value::Range(Rc::new(a..b)))),
            Self::InclusiveRange => return Ok(Some(Value::Range(Rc::new(a..b.saturating_add(1))))),
            _ => return Ok(self.compare(a.cmp(&b))),
        };
        match result {
            Some(number) => Ok(Some(Value::Int(number))),
            None => fail!("{a} {} {b} overflows an integer; use floats, such as {a}.0", self.symbol()),
        }
    }

    #[inline]
    fn on_floats(self, a: f64, b: f64) -> Result<Option<Value>> {
        let result = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Remainder => libm::fmod(a, b),
            Self::Power => libm::pow(a, b),
            _ => return Ok(a.partial_cmp(&b).and_then(|order| self.compare(order))),
        };
        Value::float(result).map(Some)
    }

    #[inline(never)]
    fn on_others(self, left: &Value, right: &Value) -> Option<Value> {
        Some(match (self, left, right) {
            (Self::Equal, ..) => Value::Bool(left == right),
            (Self::NotEqual, ..) => Value::Bool(left != right),
            (Self::Add, Value::Text(_), _) | (Self::Add, _, Value::Text(_)) => format!("{left}{right}").into(),
            (Self::Add, Value::List(a), Value::List(b)) => [a.as_slice(), b.as_slice()].concat().into(),
            (Self::Add, Value::Map(a), Value::Map(b)) => {
                Map::from_iter(a.entries().iter().chain(b.entries()).cloned()).into()
            }
            (Self::And, Value::Bool(a), Value::Bool(b)) => Value::Bool(a & b),
            (Self::Or, Value::Bool(a), Value::Bool(b)) => Value::Bool(a | b),
            (Self::Xor, Value::Bool(a), Value::Bool(b)) => Value::Bool(a ^ b),
            (_, Value::Text(a), Value::Text(b)) => self.compare(a.cmp(b))?,
            _ => return None,
        })
    }
}

pub fn negate(value: &Value) -> Result<Value> {
    match value {
        Value::Float(number) => Ok(Value::Float(-number)),
        Value::Int(_) => Operator::Subtract.apply(&Value::Int(0), value),
        other => fail!("`-` cannot be used on {}", other.kind()),
    }
}

/// The value of a condition.
#[inline]
pub fn truth(value: &Value) -> Result<bool> {
    match value {
        Value::Bool(value) => Ok(*value),
        other => Err(ScriptError::new(format_args!("a condition must be true or false, and this is {}", other.kind()))),
    }
}
