//! Draws a script's picture, with the particles and the shake that its rules asked for.

use crate::content::Content;
use crate::host::Event;
use crate::picture::{Align, SIZE, Shape};
use crate::rules::Cart;
use quintet_core::color::palette::*;
use quintet_core::draw::{Animation, Lamp, Light, Look};
use quintet_core::effects::Effects;
use quintet_core::{Canvas, Color, Rect, Scene, Sheet, TICK_RATE, Text, View, vec2};
use std::collections::VecDeque;
use std::sync::Arc;

const MAX_PRINTED_LINES: usize = 8;
/// The printed lines go once nothing has been printed for this long.
const PRINT_TICKS: u32 = 5 * TICK_RATE;

/// What a cart looks like.
pub struct CartView {
    sheet: Arc<Sheet>,
    effects: Effects,
    /// The latest lines that the rules printed.
    printed: VecDeque<String>,
    ticks_since_print: u32,
}

impl View<Cart> for CartView {
    fn new(_: &Cart, _: &Content, sheet: Arc<Sheet>) -> Self {
        Self { sheet, effects: Effects::default(), printed: VecDeque::new(), ticks_since_print: 0 }
    }

    fn update(&mut self, _: &Cart, _: &Content, events: &[Event]) {
        self.effects.update();
        self.ticks_since_print += 1;
        if self.ticks_since_print == PRINT_TICKS {
            self.printed.clear();
        }
        for event in events {
            match event {
                Event::Burst { at, color, count } => {
                    let spark = self.sheet.particle("spark", *at, 1.0, *color, 28).slowing(0.07).growing(0.4);
                    self.effects.burst(spark.spinning(0.2), *count, 3.0 + (*count as f32).sqrt() * 0.6);
                }
                Event::Popup { text, at, color } => self.effects.label(text, *at, 15.0, *color),
                Event::Shake(distance) => self.effects.shake(*distance),
                Event::Print(text) => {
                    if self.printed.len() == MAX_PRINTED_LINES {
                        self.printed.pop_front();
                    }
                    self.printed.push_back(text.clone());
                    self.ticks_since_print = 0;
                }
                Event::Sound { .. } => {}
            }
        }
    }

    fn draw(&self, game: &Cart, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let picture = &game.drawn(content).picture;
        let draw_world = |canvas: &mut Canvas| {
            if !matches!(picture.world.first(), Some(Shape::Background(Color([.., u8::MAX])))) {
                canvas.fill(NIGHT1);
            }
            canvas.viewport(Rect::sized(SIZE), picture.view().moved(self.effects.jolt(scene)), |canvas| {
                self.draw_shapes(&picture.world, canvas);
                self.effects.draw(scene, canvas);
            });
        };
        // Lighting costs a pass over every pixel, so only a cart that uses it pays for it.
        if picture.ambient.is_some() || picture.world.iter().any(|shape| matches!(shape, Shape::Light { .. })) {
            canvas.world(Look { ambient: picture.ambient.unwrap_or(Color::WHITE), ..Look::default() }, draw_world);
        } else {
            draw_world(canvas);
        }
        if !scene.hud {
            return;
        }
        self.draw_shapes(picture.hud.as_deref().unwrap_or_default(), canvas);
        let lines = self.printed.iter().chain(&picture.printed).rev().take(MAX_PRINTED_LINES);
        for (row, line) in lines.enumerate() {
            let at = vec2(12.0, SIZE.y - 16.0 - 18.0 * row as f32);
            canvas.text(Text::new(line, at, 9.0).outlined().color(SEA4).fit(SIZE.x - 24.0));
        }
    }
}

impl CartView {
    fn animation(&self, name: &str) -> &Animation {
        self.sheet.sprites.get(name).unwrap_or_else(|| self.sheet.animation(&name.to_lowercase()))
    }

    fn draw_shapes(&self, shapes: &[Shape], canvas: &mut Canvas) {
        for shape in shapes {
            match shape {
                Shape::Background(color) => canvas.fill(*color),
                Shape::Sprite { name, at, style } => {
                    let sprite = self.animation(name).frame(style.frame).at(*at).scaled(style.scale);
                    let sprite = sprite.flipped(style.is_flipped).turned(style.angle);
                    canvas.draw(sprite.tinted(style.tint).flashed(style.flash));
                }
                // Tiles overlap a little, so that no seam shows between them at any scale.
                Shape::Tile { name, rect } => canvas.draw(self.animation(name).frame(0).over(rect.grown(0.3))),
                Shape::Rect { rect, radius, color } if *radius > 0.0 => canvas.rounded(*rect, *radius, *color),
                Shape::Rect { rect, color, .. } => canvas.rect(*rect, *color),
                Shape::Circle { center, radius, width, color } => canvas.ring(*center, *radius, *width, *color),
                Shape::Line { from, to, width, color } => canvas.line(*from, *to, *width, *color),
                Shape::Text { text, at, size, align, color } => {
                    let text = Text::new(text, *at, *size).color(*color).outlined();
                    canvas.text(match align {
                        Align::Left => text,
                        Align::Center => text.centered(),
                        Align::Right => text.right(),
                    });
                }
                Shape::Light { at, radius, color } => {
                    let lamp = Lamp {
                        color: *color,
                        radius: *radius,
                        halo: 0.15,
                        halo_radius: radius * 0.5,
                        ..Lamp::default()
                    };
                    canvas.light(Light::new(lamp, *at));
                }
            }
        }
    }
}
