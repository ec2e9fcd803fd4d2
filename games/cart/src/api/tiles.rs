//! Reads and changes tile maps, and moves things through them.

use super::arguments::number_in;
use super::collision::Body;
use super::tile_map::TileMap;
use crate::script::{Access, Call, Map, Native, Result, Value, check_size, fail};
use std::rc::Rc;

/// A thing that rests against a tile may be this far inside it, by rounding.
const SLACK: f64 = 1e-6;

pub const FUNCTIONS: &[Native] = &[
    Native::peeking("tile_at(map, x, y)", tile_at),
    Native::changing("set_tile(map, x, y, tile)", set_tile),
    Native::new("find_tiles(map, tile)", find_tiles),
    Native { signature: "slide(thing, map, solid)", access: Access::ChangesAndPeeks, body: slide },
];

fn tile_at(call: &mut Call) -> Result<Value> {
    let map = TileMap::of(&call.arguments[0])?;
    let tile = match map.cell_at(call.number(1)?, call.number(2)?, call)? {
        Some((column, row)) => &map.row(row, call)?[column..=column],
        None => "",
    };
    Ok(tile.to_owned().into())
}

fn tile_argument(call: &Call, index: usize) -> Result<Rc<String>> {
    let tile = call.text(index)?;
    if tile.len() != 1 {
        fail!("a tile is one ASCII character, such as \"#\"");
    }
    Ok(tile)
}

fn set_tile(call: &mut Call) -> Result<Value> {
    let tile = tile_argument(call, 3)?;
    let cell = TileMap::of(&call.arguments[0])?.cell_at(call.number(1)?, call.number(2)?, call)?;
    if let Some((column, row)) = cell
        && let Some(Value::List(rows)) = call.map_mut()?.named_mut("rows")
        && let Value::Text(text) = &mut Rc::make_mut(rows)[row]
    {
        Rc::make_mut(text).replace_range(column..=column, &tile);
    }
    Ok(Value::Unit)
}

fn find_tiles(call: &mut Call) -> Result<Value> {
    /// A map, its `x` and its `y`.
    const VALUES_PER_PLACE: u64 = 3;
    let map = TileMap::of(&call.arguments[0])?;
    let tile = tile_argument(call, 1)?;
    let middle = |cell: usize| Value::float((cell as f64 + 0.5) * map.size);
    let mut found = Vec::<Value>::new();
    for row in 0..map.rows.len() {
        for (column, _) in map.row(row, call)?.match_indices(tile.as_str()) {
            let mut place = Map::default();
            place.set("x", middle(column)?);
            place.set("y", middle(row)?);
            found.push(place.into());
            check_size(found.len() as u64 * VALUES_PER_PLACE)?;
        }
    }
    Ok(found.into())
}

/// Moves a thing by its `vx`, and then by its `vy`. It stops at the first solid tile on its way, however fast it is.
fn slide(call: &mut Call) -> Result<Value> {
    const POSITIONS: [&str; 2] = ["x", "y"];
    const SPEEDS: [&str; 2] = ["vx", "vy"];
    const SIDES: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];
    call.context.meter().charge_copy(&call.arguments[0])?;
    let mut body = Body::of(&call.arguments[0])?;
    let map = TileMap::of(&call.arguments[1])?;
    let mut is_solid = [false; 256];
    for tile in call.text(2)?.bytes() {
        is_solid[usize::from(tile)] = true;
    }
    let mut hits = Map::default();
    for axis in 0..2 {
        let speed = number_in(&call.arguments[0], SPEEDS[axis])?.unwrap_or(0.0);
        let stop = first_stop(call, &map, &is_solid, &body, axis, speed)?;
        body.center[axis] = stop.unwrap_or(body.center[axis] + speed);
        let thing = call.map_mut()?;
        thing.set(POSITIONS[axis], Value::float(body.center[axis])?);
        if stop.is_some() {
            thing.set(SPEEDS[axis], Value::Float(0.0));
        }
        let [backward, forward] = SIDES[axis];
        hits.set(backward, stop.is_some() && speed < 0.0);
        hits.set(forward, stop.is_some() && speed > 0.0);
    }
    Ok(hits.into())
}

/// Where a body's centre is when it meets a solid tile, if it meets one. A tile that it is already in does not stop it.
fn first_stop(
    call: &mut Call,
    map: &TileMap,
    is_solid: &[bool; 256],
    body: &Body,
    axis: usize,
    speed: f64,
) -> Result<Option<f64>> {
    if speed == 0.0 {
        return Ok(None);
    }
    let mut low = [0, 1].map(|axis| body.center[axis] - body.reach(axis) + SLACK);
    let mut high = [0, 1].map(|axis| body.center[axis] + body.reach(axis) - SLACK);
    if speed > 0.0 {
        high[axis] += speed + SLACK;
    } else {
        low[axis] += speed - SLACK;
    }
    let direction = speed.signum();
    let mut nearest: Option<f64> = None;
    for row in map.rows_between(low[1], high[1]) {
        let tiles = map.row(row, call)?.as_bytes();
        let columns = map.cells_between(low[0], high[0], tiles.len());
        call.charge(columns.len())?;
        for column in columns.filter(|column| is_solid[usize::from(tiles[*column])]) {
            let middle = ([column, row][axis] as f64 + 0.5) * map.size;
            let stop = middle - direction * (map.size / 2.0 + body.reach(axis));
            let is_ahead = (stop - body.center[axis]) * direction > -SLACK;
            if is_ahead && nearest.is_none_or(|nearest| (stop - nearest) * direction < 0.0) {
                nearest = Some(stop);
            }
        }
    }
    Ok(nearest)
}
