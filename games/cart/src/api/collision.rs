//! Tests whether things touch. A thing is a map with a centre `x`, `y`, and a radius `r` or a size `w`, `h`.

use super::arguments::number_in;
use crate::script::{Call, Native, Result, Value, fail};

pub const FUNCTIONS: &[Native] = &[
    Native::new("overlaps(a, b)", overlaps),
    Native::new("distance(a, b)", distance),
    Native::new("collisions(things, others?)", collisions),
];

/// A box whose corners are rounded by a radius. A circle has no size, and a plain box has no radius.
#[derive(Clone, Copy)]
pub struct Body {
    pub center: [f64; 2],
    pub half_size: [f64; 2],
    pub radius: f64,
}

impl Body {
    pub fn of(thing: &Value) -> Result<Self> {
        let (Some(x), Some(y)) = (number_in(thing, "x")?, number_in(thing, "y")?) else {
            fail!("expected a map with an x and a y, and this is {} without them", thing.kind());
        };
        let size = |name| number_in(thing, name).map(|number| number.unwrap_or(0.0).abs());
        Ok(Self { center: [x, y], half_size: [size("w")? / 2.0, size("h")? / 2.0], radius: size("r")? })
    }

    /// How far it reaches from its centre along an axis.
    pub fn reach(&self, axis: usize) -> f64 {
        self.half_size[axis] + self.radius
    }

    /// Bodies that only touch do not overlap.
    fn overlaps(&self, other: &Self) -> bool {
        let gap_on = |axis: usize| {
            (self.center[axis] - other.center[axis]).abs() - (self.half_size[axis] + other.half_size[axis])
        };
        let gaps = [gap_on(0), gap_on(1)];
        let [x, y] = gaps.map(|gap| if gap > 0.0 { gap } else { 0.0 });
        let radius = self.radius + other.radius;
        gaps.iter().all(|gap| *gap < 0.0) || x * x + y * y < radius * radius
    }
}

fn overlaps(call: &mut Call) -> Result<Value> {
    Ok(Value::Bool(Body::of(&call.arguments[0])?.overlaps(&Body::of(&call.arguments[1])?)))
}

fn distance(call: &mut Call) -> Result<Value> {
    let [x1, y1] = Body::of(&call.arguments[0])?.center;
    let [x2, y2] = Body::of(&call.arguments[1])?.center;
    Value::float(libm::hypot(x2 - x1, y2 - y1))
}

/// A thing in one of the two arrays that `collisions` takes.
struct Entry {
    body: Body,
    left: f64,
    index: usize,
    is_other: bool,
}

/// Sweep and prune: with the things sorted by their left edges, each is tested only against those that begin before
/// it ends.
fn collisions(call: &mut Call) -> Result<Value> {
    /// What each thing costs to sort, and each pair to list.
    const STEPS_PER_ITEM: usize = 8;
    let has_others = call.has(1);
    let mut entries = Vec::new();
    let array_count = if has_others { 2 } else { 1 };
    for argument in 0..array_count {
        for (index, thing) in call.list(argument)?.iter().enumerate() {
            let body = Body::of(thing)?;
            entries.push(Entry { body, left: body.center[0] - body.reach(0), index, is_other: argument == 1 });
        }
    }
    call.charge(entries.len() * STEPS_PER_ITEM)?;
    entries.sort_by(|a, b| a.left.total_cmp(&b.left));

    let mut pairs = Vec::new();
    for (number, a) in entries.iter().enumerate() {
        let right = a.body.center[0] + a.body.reach(0);
        let mut steps = 0;
        for b in entries[number + 1..].iter().take_while(|b| b.left <= right) {
            steps += 1;
            if (!has_others || a.is_other != b.is_other) && a.body.overlaps(&b.body) {
                let is_a_first = (a.is_other, a.index) < (b.is_other, b.index);
                pairs.push(if is_a_first { [a.index, b.index] } else { [b.index, a.index] });
                steps += STEPS_PER_ITEM;
            }
        }
        call.charge(steps)?;
    }
    pairs.sort_unstable();
    Ok(Vec::from_iter(pairs.into_iter().map(|pair| Value::from(pair.map(Value::from).to_vec()))).into())
}
