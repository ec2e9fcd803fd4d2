//! The functions of `draw`.

use super::arguments::{number_in, to_color, to_length};
use super::tile_map::TileMap;
use crate::host::Phase;
use crate::picture::{Align, Picture, SIZE, Shape, SpriteStyle};
use crate::script::{Call, Native, Result, Value, fail, truth};
use quintet_core::color::palette::CREAM;
use quintet_core::{Color, Rect, Vec2, vec2};

/// The most shapes in a frame.
const MAX_SHAPES: usize = 20_000;
/// A light counts as this many shapes, since it shades all that it covers.
const SHAPES_PER_LIGHT: usize = 50;
/// A text's size is the height of its capital letters.
const DEFAULT_TEXT_SIZE: f64 = 16.0;
const MIN_TEXT_SIZE: f64 = 4.0;
const MAX_TEXT_SIZE: f64 = 200.0;
const DEFAULT_LINE_WIDTH: f64 = 2.0;

pub const FUNCTIONS: &[Native] = &[
    Native::new("background(color)", background),
    Native::new("sprite(name, x, y, options?)", sprite),
    Native::new("rect(x, y, width, height, color, radius?)", rect),
    Native::new("circle(x, y, radius, color, width?)", circle),
    Native::new("line(x1, y1, x2, y2, color, width?)", line),
    Native::new("text(value, x, y, options?)", text),
    Native::peeking("draw_tiles(map, sprites)", draw_tiles),
    Native::new("camera(x, y)", camera),
    Native::new("ambient(color)", ambient),
    Native::new("light(x, y, radius, color?)", light),
    Native::new("hud()", hud),
];

fn picture<'a>(call: &'a mut Call) -> Result<&'a mut Picture> {
    let host = call.context.host();
    if host.phase != Phase::Draw {
        fail!("{}() works only in draw(); keep what to show in `this`, and draw it there", call.native.name());
    }
    Ok(&mut host.picture)
}

fn add(call: &mut Call, shape: Shape) -> Result<Value> {
    let picture = picture(call)?;
    picture.cost += match &shape {
        Shape::Text { text, .. } => 1 + text.len(),
        Shape::Light { .. } => SHAPES_PER_LIGHT,
        _ => 1,
    };
    if picture.cost > MAX_SHAPES {
        fail!("this draws more than the limit of {MAX_SHAPES} shapes; leave out what the camera does not see");
    }
    picture.hud.as_mut().unwrap_or(&mut picture.world).push(shape);
    Ok(Value::Unit)
}

fn background(call: &mut Call) -> Result<Value> {
    add(call, Shape::Background(to_color(&call.arguments[0])?))
}

fn sprite(call: &mut Call) -> Result<Value> {
    let options = call.options(3, &["frame", "scale", "angle", "flip", "color", "alpha", "flash"])?;
    let number = |name: &str, default: f64| number_in(options, name).map(|number| number.unwrap_or(default));
    let tint = options.property("color").map_or(Ok(Color::WHITE), to_color)?;
    let style = SpriteStyle {
        frame: number("frame", 0.0)? as u32,
        scale: to_length(number("scale", 1.0)?),
        angle: to_length(number("angle", 0.0)?),
        is_flipped: options.property("flip").map_or(Ok(false), truth)?,
        tint: tint.faded(number("alpha", 1.0)?.clamp(0.0, 1.0) as f32),
        flash: number("flash", 0.0)?.clamp(0.0, 1.0) as f32,
    };
    add(call, Shape::Sprite { name: call.text(0)?, at: call.point(1)?, style })
}

fn rect(call: &mut Call) -> Result<Value> {
    let corner = call.point(0)?;
    let rect = Rect::spanning(corner, corner + call.point(2)?);
    add(call, Shape::Rect { rect, color: call.color(4)?, radius: to_length(call.number_or(5, 0.0)?) })
}

fn circle(call: &mut Call) -> Result<Value> {
    let width = to_length(call.number_or(4, 0.0)?);
    add(call, Shape::Circle { center: call.point(0)?, radius: call.length(2)?, color: call.color(3)?, width })
}

fn line(call: &mut Call) -> Result<Value> {
    let width = to_length(call.number_or(5, DEFAULT_LINE_WIDTH)?);
    add(call, Shape::Line { from: call.point(0)?, to: call.point(2)?, color: call.color(4)?, width })
}

fn text(call: &mut Call) -> Result<Value> {
    let options = call.options(3, &["size", "color", "align"])?;
    let align = match options.property("align").map(Value::to_string).as_deref() {
        None | Some("left") => Align::Left,
        Some("center") => Align::Center,
        Some("right") => Align::Right,
        Some(other) => fail!("text cannot be aligned \"{other}\"; use \"left\", \"center\" or \"right\""),
    };
    // Each size needs glyphs of its own, so sizes are whole.
    let size =
        number_in(options, "size")?.unwrap_or(DEFAULT_TEXT_SIZE).clamp(MIN_TEXT_SIZE, MAX_TEXT_SIZE).round() as f32;
    let color = options.property("color").map_or(Ok(CREAM), to_color)?;
    add(call, Shape::Text { text: call.shown_text(0)?, at: call.point(1)?, size, align, color })
}

/// Only the tiles that the camera sees are drawn.
fn draw_tiles(call: &mut Call) -> Result<Value> {
    /// The shake can bring this much more into view.
    const MARGIN: f32 = 24.0;
    let map = TileMap::of(&call.arguments[0])?;
    let sprites = call.map(1)?.clone();
    let picture = picture(call)?;
    let view = if picture.hud.is_some() { Rect::sized(SIZE) } else { picture.view().grown(MARGIN) };
    let size = to_length(map.size);
    for row in map.rows_between(view.min.y.into(), view.max.y.into()) {
        let tiles = map.row(row, call)?;
        for column in map.cells_between(view.min.x.into(), view.max.x.into(), tiles.len()) {
            call.charge(1)?;
            match sprites.named(&tiles[column..=column]) {
                Some(Value::Text(name)) => {
                    let rect = Rect::sized(Vec2::splat(size)).moved(vec2(column as f32, row as f32) * size);
                    add(call, Shape::Tile { name: name.clone(), rect })?;
                }
                Some(other) => fail!("a tile's sprite is named by a string, and this is {}", other.kind()),
                None => {}
            }
        }
    }
    Ok(Value::Unit)
}

fn camera(call: &mut Call) -> Result<Value> {
    let center = call.point(0)?;
    picture(call)?.camera = Some(center);
    Ok(Value::Unit)
}

fn ambient(call: &mut Call) -> Result<Value> {
    let color = call.color(0)?;
    picture(call)?.ambient = Some(color);
    Ok(Value::Unit)
}

fn light(call: &mut Call) -> Result<Value> {
    add(call, Shape::Light { at: call.point(0)?, radius: call.length(2)?, color: call.color(3)? })
}

fn hud(call: &mut Call) -> Result<Value> {
    picture(call)?.hud.get_or_insert_default();
    Ok(Value::Unit)
}
