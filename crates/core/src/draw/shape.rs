use super::Quad;
use crate::{Canvas, Color, Rect, Vec2, vec2};

/// Shapes. They need no image, so they never split a batch.
impl Canvas<'_> {
    /// Covers all that can be seen.
    pub fn fill(&mut self, color: Color) {
        self.rect(self.visible().grown(1.0), color);
    }

    /// A rectangle with hard edges.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let size = rect.size() * self.scale;
        self.push(
            Quad::new(Quad::FLAT, self.pixel(rect.min), vec2(size.x, 0.0), vec2(0.0, size.y), [0; 4], color),
            None,
        );
    }

    /// A rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.outline(rect, radius, 0.0, color);
    }

    /// A line just inside a rounded rectangle. A width of 0 fills it.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.smooth_box(rect.center(), rect.size(), Vec2::X, [radius, width], color);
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
        let (along, length) = (to - from).normalize_and_length();
        self.smooth_box(from.midpoint(to), vec2(length + width, width), along, [width / 2.0, 0.0], color);
    }

    fn smooth_box(&mut self, center: Vec2, size: Vec2, along: Vec2, [radius, stroke]: [f32; 2], color: Color) {
        if size.min_element() <= 0.0 {
            return;
        }
        let eighths = |length: f32| (length * self.scale * 8.0).ceil() as u16;
        let source = [eighths(radius.min(size.min_element() / 2.0)), eighths(stroke), 0, 0];
        let size = size * self.scale + 2.0;
        let (across, down) = (along * size.x, along.perp() * size.y);
        self.push(
            Quad::new(Quad::ROUNDED, self.pixel(center) - (across + down) / 2.0, across, down, source, color),
            None,
        );
    }
}
