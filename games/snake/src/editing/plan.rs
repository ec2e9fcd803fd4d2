//! Draws a map's pieces from above, for the editor's grid and its palette.

use super::piece::Piece;
use crate::bestiary::{CreatureRow, Gait, Shape};
use crate::map::{APPLE, Cell, DIRECTIONS, GOAL, Ground, Prop};
use crate::view::{floor_color, group_color};
use quintet_content::tuning::Roster;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Sheet, Text, Vec2, vec2};
use std::sync::Arc;

/// The size of the sprites that fill a square.
const SPRITE_SIDE: f32 = 64.0;

/// What the pieces are drawn with.
#[derive(Clone)]
pub struct PlanPainter {
    pub sheet: Arc<Sheet>,
    pub creatures: Roster<CreatureRow>,
    /// The world whose colours the floor has, unless the map is played by the rules of the islands.
    pub world: Option<usize>,
}

fn creature_sprite(row: &CreatureRow) -> &'static str {
    match row.shape {
        Shape::Lamb => "lamb",
        Shape::Crab if row.is_boss() => "pincer",
        Shape::Crab => "crab",
        Shape::Roller => "plan-roller",
        Shape::Frog => "plan-frog",
        Shape::Urchin => "plan-urchin",
        Shape::Wasp => "plan-wasp",
        Shape::Penguin => "plan-penguin",
        Shape::Walrus => "tusker",
        Shape::Owl if row.is_boss() => "vesper",
        Shape::Owl => "plan-owl",
    }
}

fn direction(way: u8) -> Vec2 {
    DIRECTIONS[usize::from(way)].as_vec2()
}

/// Draws the head of an arrow whose tip is at a point.
fn chevron(canvas: &mut Canvas, tip: Vec2, forward: Vec2, size: f32, color: Color) {
    for side in [-1.0, 1.0] {
        canvas.line(tip, tip + (forward.perp() * side - forward * 0.8) * size, size * 0.42, color);
    }
}

impl PlanPainter {
    /// Fills a square with floor. Every second square of a map is darker.
    pub fn draw_floor(&self, canvas: &mut Canvas, square: Rect, cell: Cell, is_dark: bool) {
        let color = floor_color(cell, self.world).unwrap_or(SEA2);
        canvas.rect(square, if is_dark { color.mix(NIGHT2, 0.06) } else { color });
    }

    fn draw_sprite(&self, canvas: &mut Canvas, name: &str, place: Rect, tint: Color) {
        let sprite = self.sheet.get(name);
        canvas.draw(sprite.over(place.fit(sprite.bounds.size())).tinted(tint));
    }

    /// Draws a piece over its floor.
    pub fn draw_piece(&self, canvas: &mut Canvas, square: Rect, piece: &Piece) {
        let side = square.size().x;
        let center = square.center();
        let inner = square.grown(-side * 0.06);
        let turned =
            |name: &str, way: u8| self.sheet.get(name).at(center).scaled(side / SPRITE_SIDE).facing(direction(way));
        let mut sprite = |name: &str, tint: Color| self.draw_sprite(canvas, name, inner, tint);
        match piece {
            Piece::Floor(_) | Piece::Ground(Ground::Plain | Ground::Sea) | Piece::Prop(Prop::None) => {}
            Piece::Ground(Ground::Ice) => sprite("plan-ice", Color::WHITE),
            Piece::Ground(Ground::Fan) => sprite("plan-fan", Color::WHITE),
            Piece::Ground(Ground::Current(way)) => {
                for along in [0.0, 0.28] {
                    chevron(
                        canvas,
                        center + direction(*way) * side * along,
                        direction(*way),
                        side * 0.22,
                        CREAM.faded(0.8),
                    );
                }
            }
            Piece::Ground(Ground::Raft(way)) => canvas.draw(turned("plan-raft", *way)),
            Piece::Wall => canvas.draw(self.sheet.get("plan-wall").at(center).scaled(side / SPRITE_SIDE)),
            Piece::Ramp(way) => canvas.draw(turned("plan-ramp", *way)),
            Piece::Item(GOAL) => sprite("plan-ring", Color::WHITE),
            Piece::Item(APPLE) => sprite("apple", Color::WHITE),
            Piece::Item(_) => sprite("mine", Color::WHITE),
            Piece::Prop(Prop::Pip) => sprite("pip", Color::WHITE),
            Piece::Prop(Prop::Gem) => sprite("gem", Color::WHITE),
            Piece::Prop(Prop::Flag) => sprite("flag", Color::WHITE),
            Piece::Prop(Prop::Lair) => sprite("plan-lair", Color::WHITE),
            Piece::Prop(Prop::Plate(group)) => sprite("plan-plate", group_color(*group)),
            Piece::Prop(Prop::Gate(group)) => sprite("plan-gate", group_color(*group)),
            Piece::Creature(name, way) => self.draw_creature(canvas, square, name, *way),
            Piece::Start(way) => canvas.draw(turned("plan-snake", *way)),
            Piece::Unknown(_) => _ = canvas.text(Text::new("?", center, side * 0.55).centered().outlined().color(RED3)),
        }
    }

    /// Arrows show the line that it patrols.
    fn draw_creature(&self, canvas: &mut Canvas, square: Rect, name: &str, way: u8) {
        let Some(row) = self.creatures.find(name).map(|id| &self.creatures[id]) else {
            return self.draw_piece(canvas, square, &Piece::Unknown(name.into()));
        };
        let side = square.size().x;
        if matches!(row.moves, Gait::Patrol | Gait::Hop) {
            for forward in [direction(way), -direction(way)] {
                chevron(canvas, square.center() + forward * side * 0.62, forward, side * 0.14, RED2);
            }
        }
        self.draw_sprite(canvas, creature_sprite(row), square, Color::WHITE);
    }

    /// Writes the level of a floor in a corner of its square.
    pub fn draw_level(canvas: &mut Canvas, square: Rect, level: u8) {
        let side = square.size().x;
        let at = square.min + vec2(0.2, 0.24) * side;
        canvas.text(Text::new(&level.to_string(), at, side * 0.24).centered().color(INK.faded(0.7)));
    }
}
