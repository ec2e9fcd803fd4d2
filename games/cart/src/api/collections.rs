//! Arrays and maps. The names and meanings are those of Rhai's own library.

use crate::script::{BYTES_PER_VALUE, Call, Closure, Map, Native, Operator, Result, Value};
use crate::script::{check_size, fail, position, truth};

/// Moving this many items within an array costs a step.
const MOVES_PER_STEP: usize = 16;

pub const FUNCTIONS: &[Native] = &[
    Native::peeking("len(items)", |call| Ok(length(call)?.into())),
    Native::peeking("is_empty(items)", |call| Ok(Value::Bool(length(call)? == 0))),
    Native::peeking("contains(items, value)", contains),
    Native::new("index_of(array, value)", index_of),
    Native::new("extract(array, start, length?)", extract),
    Native::new("range(from, to, step?)", range),
    Native::new("keys(map)", keys),
    Native::new("values(map)", values),
    Native::changing("push(array, value)", push),
    Native::changing("append(array, more)", append),
    Native::changing("insert(array, index, value)", insert),
    Native::changing("pad(array, length, value)", pad),
    Native::changing("pop(array)", |call| Ok(call.list_mut()?.pop().unwrap_or_default())),
    Native::changing("shift(array)", |call| remove_item(call, &Value::Int(0))),
    Native::changing("remove(items, index)", remove),
    Native::changing("truncate(array, length)", truncate),
    Native::changing("clear(items)", clear),
    Native::changing("reverse(array)", reverse),
    Native::changing("sort(array, compare?)", sort),
    Native::changing("retain(array, test)", retain),
    Native::changing("for_each(array, action)", for_each),
    Native::new("map(array, convert)", map),
    Native::new("filter(array, test)", |call| Ok(partition(call)?.0.into())),
    Native::new("find(array, test)", |call| Ok(first_where(call, true)?.unwrap_or_default())),
    Native::new("some(array, test)", |call| Ok(Value::Bool(first_where(call, true)?.is_some()))),
    Native::new("all(array, test)", |call| Ok(Value::Bool(first_where(call, false)?.is_none()))),
    Native::new("reduce(array, combine, initial?)", reduce),
];

fn length(call: &mut Call) -> Result<usize> {
    match &call.arguments[0] {
        Value::List(items) => Ok(items.len()),
        Value::Map(map) => Ok(map.entries().len()),
        Value::Text(text) => {
            call.context.meter().charge(text.len() / BYTES_PER_VALUE)?;
            Ok(text.chars().count())
        }
        _ => Err(call.expected(0, "an array, a map or a string")),
    }
}

/// `value in items` calls this.
fn contains(call: &mut Call) -> Result<Value> {
    if let Value::Map(map) = &call.arguments[0] {
        return Ok(Value::Bool(map.named(&call.text(1)?).is_some()));
    }
    call.context.meter().charge_copy(&call.arguments[0])?;
    Ok(Value::Bool(match &call.arguments[0] {
        Value::List(items) => items.contains(&call.arguments[1]),
        Value::Text(text) => text.contains(call.text(1)?.as_str()),
        Value::Range(range) => (range.start as f64..range.end as f64).contains(&call.number(1)?),
        _ => return Err(call.expected(0, "an array, a map, a string or a range")),
    }))
}

fn index_of(call: &mut Call) -> Result<Value> {
    let index = call.list(0)?.iter().position(|item| *item == call.arguments[1]);
    Ok(index.map_or(Value::Int(-1), Value::from))
}

fn extract(call: &mut Call) -> Result<Value> {
    let items = call.list(0)?;
    Ok(items[call.span(1, items.len())?].to_vec().into())
}

fn range(call: &mut Call) -> Result<Value> {
    let end = call.number(1)?;
    let step = if call.has(2) { call.take(2) } else { Value::Int(1) };
    let direction = match step.as_number() {
        Some(step) if step != 0.0 => step.signum(),
        _ => fail!("the step of range() must be a number other than 0"),
    };
    let mut items = Vec::new();
    while (end - call.number(0)?) * direction > 0.0 {
        check_size(items.len() as u64)?;
        let next = Operator::Add.apply(&call.arguments[0], &step)?;
        items.push(std::mem::replace(&mut call.arguments[0], next));
    }
    Ok(items.into())
}

fn keys(call: &mut Call) -> Result<Value> {
    Ok(Vec::from_iter(call.map(0)?.entries().iter().map(|(key, _)| Value::Text(key.text().clone()))).into())
}

fn values(call: &mut Call) -> Result<Value> {
    Ok(Vec::from_iter(call.map(0)?.entries().iter().map(|(_, value)| value.clone())).into())
}

fn push(call: &mut Call) -> Result<Value> {
    let value = call.take(1);
    let items = call.list_mut()?;
    items.push(value);
    check_size(items.len() as u64)?;
    Ok(Value::Unit)
}

fn append(call: &mut Call) -> Result<Value> {
    let more = call.list(1)?;
    call.list_mut()?.extend_from_slice(&more);
    Ok(Value::Unit)
}

/// Charges for moving the items of the first argument, and returns how many it has.
fn charge_moves(call: &mut Call) -> Result<usize> {
    let length = length(call)?;
    call.charge(length / MOVES_PER_STEP)?;
    Ok(length)
}

fn insert(call: &mut Call) -> Result<Value> {
    let length = charge_moves(call)?;
    let index = call.start(1, length)?;
    let value = call.take(2);
    call.list_mut()?.insert(index, value);
    Ok(Value::Unit)
}

fn pad(call: &mut Call) -> Result<Value> {
    let wanted = check_size(call.whole(1)?.max(0) as u64)?;
    let value = call.take(2);
    for _ in call.list_mut()?.len()..wanted {
        call.charge(1)?;
        call.context.meter().charge_copy(&value)?;
        call.list_mut()?.push(value.clone());
    }
    Ok(Value::Unit)
}

/// As in Rhai, removing an item that is not there gives `()`.
fn remove_item(call: &mut Call, index: &Value) -> Result<Value> {
    charge_moves(call)?;
    let items = call.list_mut()?;
    Ok(position(index, items.len()).map_or(Value::Unit, |position| items.remove(position)))
}

fn remove(call: &mut Call) -> Result<Value> {
    if !matches!(call.arguments[0], Value::Map(_)) {
        return remove_item(call, &Value::Int(call.whole(1)?));
    }
    charge_moves(call)?;
    let name = call.text(1)?;
    Ok(call.map_mut()?.remove(&name).unwrap_or_default())
}

fn truncate(call: &mut Call) -> Result<Value> {
    let wanted = call.whole(1)?;
    let items = call.list_mut()?;
    items.truncate(wanted.clamp(0, items.len() as i64) as usize);
    Ok(Value::Unit)
}

fn clear(call: &mut Call) -> Result<Value> {
    call.arguments[0] = match call.arguments[0] {
        Value::List(_) => Vec::new().into(),
        Value::Map(_) => Map::default().into(),
        _ => fail!("clear() empties an array or a map; to fill the screen, use background()"),
    };
    Ok(Value::Unit)
}

fn reverse(call: &mut Call) -> Result<Value> {
    charge_moves(call)?;
    call.list_mut()?.reverse();
    Ok(Value::Unit)
}

fn sort(call: &mut Call) -> Result<Value> {
    let compare = if call.has(1) { Some(call.closure(1)?) } else { None };
    let items = std::mem::take(call.list_mut()?);
    let mut is_after = |a: &Value, b: &Value| {
        let meter = call.context.meter();
        meter.charge(1)?;
        meter.charge_copy(a)?;
        meter.charge_copy(b)?;
        let Some(compare) = &compare else { return truth(&Operator::Greater.apply(a, b)?) };
        let order = call.context.call_closure(compare, &mut Value::Unit, &[a.clone(), b.clone()])?;
        match order.as_number() {
            Some(order) => Ok(order > 0.0),
            None => fail!("sort() needs a number from its function, and got {}; try |a, b| a.y - b.y", order.kind()),
        }
    };
    call.arguments[0] = merge_sort(items, &mut is_after)?.into();
    Ok(Value::Unit)
}

/// The standard sort makes other comparisons with 32 bits than with 64, and may panic if they contradict each other.
/// This one is stable, and makes the same comparisons everywhere.
fn merge_sort(mut items: Vec<Value>, is_after: &mut dyn FnMut(&Value, &Value) -> Result<bool>) -> Result<Vec<Value>> {
    let length = items.len();
    let mut width = 1;
    while width < length {
        let mut merged = Vec::with_capacity(length);
        for pair in items.chunks(width * 2) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            while let (Some(a), Some(b)) = (left.first(), right.first()) {
                let next = if is_after(a, b)? { right.split_off_first() } else { left.split_off_first() };
                merged.extend(next.cloned());
            }
            merged.extend_from_slice(left);
            merged.extend_from_slice(right);
        }
        items = merged;
        width *= 2;
    }
    Ok(items)
}

/// Calls a closure with an item and its index. The item is also its `this`.
fn visit(call: &mut Call, closure: &Closure, item: &Value, index: usize) -> Result<Value> {
    call.context.meter().charge_copy(item)?;
    call.context.call_closure(closure, &mut item.clone(), &[item.clone(), index.into()])
}

/// The items that pass a test, and those that do not.
fn partition(call: &mut Call) -> Result<(Vec<Value>, Vec<Value>)> {
    let test = call.closure(1)?;
    let mut passed = Vec::new();
    let mut failed = Vec::new();
    for (index, item) in call.list(0)?.iter().enumerate() {
        let group = if truth(&visit(call, &test, item, index)?)? { &mut passed } else { &mut failed };
        group.push(item.clone());
    }
    Ok((passed, failed))
}

/// Returns the items that were removed.
fn retain(call: &mut Call) -> Result<Value> {
    let (kept, removed) = partition(call)?;
    call.arguments[0] = kept.into();
    Ok(removed.into())
}

/// Each item is the closure's `this`, and can be changed. As in Rhai, the closure's one parameter is the index.
fn for_each(call: &mut Call) -> Result<Value> {
    let action = call.closure(1)?;
    let mut items = std::mem::take(call.list_mut()?);
    for (index, item) in items.iter_mut().enumerate() {
        call.context.call_closure(&action, item, &[index.into()])?;
    }
    call.arguments[0] = items.into();
    Ok(Value::Unit)
}

fn map(call: &mut Call) -> Result<Value> {
    let convert = call.closure(1)?;
    let mut converted = Vec::new();
    for (index, item) in call.list(0)?.iter().enumerate() {
        converted.push(visit(call, &convert, item, index)?);
    }
    Ok(converted.into())
}

/// The first item for which the test gives `wanted`.
fn first_where(call: &mut Call, wanted: bool) -> Result<Option<Value>> {
    let test = call.closure(1)?;
    for (index, item) in call.list(0)?.iter().enumerate() {
        if truth(&visit(call, &test, item, index)?)? == wanted {
            return Ok(Some(item.clone()));
        }
    }
    Ok(None)
}

fn reduce(call: &mut Call) -> Result<Value> {
    let combine = call.closure(1)?;
    let mut total = call.take(2);
    for (index, item) in call.list(0)?.iter().enumerate() {
        total = call.context.call_closure(&combine, &mut Value::Unit, &[total, item.clone(), index.into()])?;
    }
    Ok(total)
}
