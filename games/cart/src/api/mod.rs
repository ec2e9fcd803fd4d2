//! The functions that a cart can call. `docs/cart-api.md` describes each, and a test keeps the two in step.

mod arguments;
mod collections;
mod collision;
mod drawing;
mod effects;
mod numbers;
mod random;
mod strings;
mod tile_map;
mod tiles;

use crate::picture::SIZE;
use crate::script::{Native, Value};

pub const CONSTANTS: [(&str, Value); 3] = [
    ("WIDTH", Value::Int(SIZE.x as i64)),
    ("HEIGHT", Value::Int(SIZE.y as i64)),
    ("PI", Value::Float(std::f64::consts::PI)),
];

pub fn functions() -> Vec<&'static Native> {
    let groups = [
        drawing::FUNCTIONS,
        effects::FUNCTIONS,
        collision::FUNCTIONS,
        tiles::FUNCTIONS,
        random::FUNCTIONS,
        numbers::FUNCTIONS,
        collections::FUNCTIONS,
        strings::FUNCTIONS,
    ];
    groups.into_iter().flatten().collect()
}
