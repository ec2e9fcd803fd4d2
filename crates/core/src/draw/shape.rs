use super::Quad;
use crate::{Canvas, Color, Rect, Vec2, vec2};

/// A quad stores a corner radius and a stroke width in this many steps for each pixel.
const STEPS_PER_PIXEL: f32 = 8.0;

/// Shapes. They need no image, so they never split a batch.
impl Canvas<'_> {
    /// Fills the visible area.
    pub fn fill(&mut self, color: Color) {
        self.rect(self.visible().grown(1.0), color);
    }

    /// A rectangle with hard edges.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let size = rect.size() * self.space.scale;
        let quad = Quad::new(Quad::FLAT, self.pixel(rect.min), vec2(size.x, 0.0), vec2(0.0, size.y), [0; 4], color);
        self.push(quad, None);
    }

    /// A rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.outline(rect, radius, 0.0, color);
    }

    /// A line just inside a rounded rectangle. A width of 0 fills it.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.rounded_box(rect.center(), rect.size(), Vec2::X, radius, width, color);
    }

    /// A disc.
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.ring(center, radius, 0.0, color);
    }

    /// A line just inside a circle. A width of 0 fills it.
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.outline(Rect::around(center, Vec2::splat(radius * 2.0)), radius, width, color);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (direction, length) = (to - from).normalize_and_length();
        self.rounded_box(from.midpoint(to), vec2(length + width, width), direction, width / 2.0, 0.0, color);
    }

    /// A rounded rectangle whose width lies along a unit vector.
    pub fn turned_box(&mut self, center: Vec2, size: Vec2, direction: Vec2, radius: f32, color: Color) {
        self.rounded_box(center, size, direction, radius, 0.0, color);
    }

    fn rounded_box(&mut self, center: Vec2, size: Vec2, direction: Vec2, radius: f32, stroke: f32, color: Color) {
        if size.min_element() <= 0.0 {
            return;
        }
        let to_steps = |length: f32| (length * self.space.scale * STEPS_PER_PIXEL).ceil() as u16;
        let source = [to_steps(radius.min(size.min_element() / 2.0)), to_steps(stroke), 0, 0];
        // The quad is a pixel larger on each side, to leave room for the smooth edge.
        let size = size * self.space.scale + 2.0;
        let across = direction * size.x;
        let down = direction.perp() * size.y;
        let origin = self.pixel(center) - (across + down) / 2.0;
        self.push(Quad::new(Quad::ROUNDED, origin, across, down, source, color), None);
    }
}
