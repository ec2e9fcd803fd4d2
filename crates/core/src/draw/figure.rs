//! A character as a list of sprites, which can be drawn at any size.

use super::SpriteInstance;
use crate::{Canvas, Rect, Sheet, Vec2, vec2};

/// How long each frame of a sprite lasts in [`Figure::of_sprite`].
const TICKS_PER_FRAME: f32 = 8.0;

/// A character or a thing in one pose: its sprites from back to front, placed round the origin.
#[derive(Clone, Debug, Default)]
pub struct Figure(pub Vec<SpriteInstance>);

impl Figure {
    /// The sprite `NAME-POSE`, or else `NAME`, after some ticks of its animation.
    pub fn of_sprite(sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Self {
        let frame = (ticks / TICKS_PER_FRAME) as u32;
        Self(vec![sheet.frame(&sheet.pose(name, &[pose]), frame).at(Vec2::ZERO)])
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        let mut corners = self.0.iter().flat_map(|part| {
            [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
                .map(|(x, y)| part.position + part.facing.rotate(part.sprite.bounds.point(x, y) * part.scale))
        });
        let first = corners.next().unwrap_or_default();
        corners.fold(Rect::spanning(first, first + 1.0), |bounds, corner| bounds.union(Rect::spanning(corner, corner)))
    }

    /// Draws it so that `frame`, which is in its own units, is as large as fits in `place`.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, place: Rect, flipped: bool) {
        let scale = (place.size() / frame.size()).min_element();
        let mirror = if flipped { -1.0 } else { 1.0 };
        for part in &self.0 {
            canvas.draw(SpriteInstance {
                position: place.center() + (part.position - frame.center()) * vec2(mirror, 1.0) * scale,
                scale: part.scale * vec2(mirror, 1.0) * scale,
                facing: part.facing * vec2(1.0, mirror),
                ..*part
            });
        }
    }

    /// The same figure, with every sprite changed.
    #[must_use]
    pub fn map(self, change: impl Fn(SpriteInstance) -> SpriteInstance) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }
}
