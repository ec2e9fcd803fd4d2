//! What a script's `draw` asks for. The view puts it on a canvas.

use quintet_core::{Color, Rect, Vec2, vec2};
use std::rc::Rc;

/// The size of every cart's view.
pub const SIZE: Vec2 = vec2(960.0, 540.0);

#[derive(Debug, Default)]
pub struct Picture {
    /// What is drawn through the camera, and lit.
    pub world: Vec<Shape>,
    /// What is drawn in front of that, once the script has called `hud`.
    pub hud: Option<Vec<Shape>>,
    /// The point of the world that is in the middle of the view.
    pub camera: Option<Vec2>,
    /// The light that is everywhere.
    pub ambient: Option<Color>,
    /// How much of the limit on shapes it has used.
    pub cost: usize,
    /// What `draw` has printed.
    pub printed: Vec<String>,
}

impl Picture {
    /// The part of the world that is in view.
    pub fn view(&self) -> Rect {
        Rect::around(self.camera.unwrap_or(SIZE / 2.0), SIZE)
    }
}

#[derive(Debug)]
pub enum Shape {
    Background(Color),
    Sprite {
        name: Rc<String>,
        at: Vec2,
        style: SpriteStyle,
    },
    Tile {
        name: Rc<String>,
        rect: Rect,
    },
    Rect {
        rect: Rect,
        radius: f32,
        color: Color,
    },
    /// A width of 0 fills it.
    Circle {
        center: Vec2,
        radius: f32,
        width: f32,
        color: Color,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    Text {
        text: String,
        at: Vec2,
        size: f32,
        align: Align,
        color: Color,
    },
    Light {
        at: Vec2,
        radius: f32,
        color: Color,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct SpriteStyle {
    pub frame: u32,
    pub scale: f32,
    pub angle: f32,
    pub is_flipped: bool,
    pub tint: Color,
    pub flash: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Center,
    Right,
}
