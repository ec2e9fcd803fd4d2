use super::{DrawList, Glyph, ImageId, Quad, Stamp, Typesetter};
use crate::space::Stage;
use crate::{Color, Rect, Vec2};

/// What a game draws on. It knows where the current units lie in pixels, and drops what cannot be seen.
pub struct Canvas<'a> {
    list: &'a mut DrawList,
    pub(super) typesetter: &'a mut dyn Typesetter,
    pub(super) glyphs: Vec<Glyph>,
    /// Pixels for each unit.
    pub(super) scale: f32,
    /// The point, in units, that lies at the pixel `anchor`. Subtracting it first keeps far places precise.
    origin: Vec2,
    anchor: Vec2,
    clip: Rect,
    /// Whether sprites may flash white. Players can turn this off.
    pub flashes: bool,
    /// Whether the machine cannot keep up, so that what is hardly seen is better left out.
    pub coarse: bool,
}

impl<'a> Canvas<'a> {
    /// Empties `list` and starts a frame of `size` pixels, with a pixel as the unit.
    pub fn new(list: &'a mut DrawList, typesetter: &'a mut dyn Typesetter, size: Vec2) -> Self {
        list.quads.clear();
        list.batches.clear();
        list.stage = None;
        let (origin, anchor) = (Vec2::ZERO, Vec2::ZERO);
        Self {
            list,
            typesetter,
            glyphs: Vec::new(),
            scale: 1.0,
            origin,
            anchor,
            clip: Rect::sized(size),
            flashes: true,
            coarse: false,
        }
    }

    /// Draws in other units, in which `view` is as wide as `place` and begins at its top left corner.
    /// Nothing is drawn outside `place`. This is a camera, a letterbox and a picture within a picture.
    pub fn viewport(&mut self, place: Rect, view: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = (self.scale, self.origin, self.anchor, self.clip);
        let pixels = Rect { min: self.pixel(place.min), max: self.pixel(place.max) };
        self.clip = self.clip.within(Rect { min: pixels.min.round(), max: pixels.max.round() });
        self.scale = pixels.size().x / view.size().x;
        self.origin = view.min;
        self.anchor = pixels.min;
        if self.clip.size().min_element() > 0.0 {
            draw(self);
        }
        (self.scale, self.origin, self.anchor, self.clip) = outer;
    }

    /// Draws each piece with a share of its opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.list.quads.len();
        draw(self);
        for quad in &mut self.list.quads[first..] {
            quad.color = quad.color.map(|channel| (f32::from(channel) * opacity).round() as u8);
        }
    }

    /// What can be seen, in the current units.
    pub fn visible(&self) -> Rect {
        let units = |pixel: Vec2| (pixel - self.anchor) / self.scale + self.origin;
        Rect { min: units(self.clip.min), max: units(self.clip.max) }
    }

    /// Draws a sprite.
    #[inline]
    pub fn draw(&mut self, stamp: Stamp) {
        let scale = stamp.scale * self.scale;
        let (x, y) = (stamp.facing * scale.x, stamp.facing.perp() * scale.y);
        let (corner, size) = (stamp.sprite.bounds.min, stamp.sprite.bounds.size());
        let mut origin = self.pixel(stamp.position) + x * corner.x + y * corner.y;
        let mut across = x * size.x;
        let mut down = y * size.y;
        for _ in 0..stamp.sprite.turns {
            (origin, across, down) = (origin + across, down, -across);
        }
        let mut quad = Quad::new(Quad::IMAGE, origin, across, down, stamp.sprite.texels, stamp.tint);
        if stamp.additive {
            quad.color[3] = 0;
        }
        if self.flashes {
            quad.flash = (stamp.flash * f32::from(u16::MAX)) as u16;
        }
        self.push(quad, Some(stamp.sprite.image));
    }

    /// Fills a rectangle with a scene in 3D. A frame can have one.
    pub fn stage(&mut self, place: Rect, stage: Stage) {
        let pixels = Rect { min: self.pixel(place.min).round(), max: self.pixel(place.max).round() };
        // A window that is larger than this shows the picture stretched.
        let [width, height] = pixels.size().clamp(Vec2::ONE, Vec2::splat(4096.0)).to_array().map(|side| side as u16);
        let quad = Quad::new(
            Quad::IMAGE,
            pixels.min,
            pixels.size() * Vec2::X,
            pixels.size() * Vec2::Y,
            [0, 0, width, height],
            Color::WHITE,
        );
        self.push(quad, Some(ImageId::STAGE));
        self.list.stage = Some((stage, [width, height]));
    }

    #[inline]
    pub(super) fn pixel(&self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.scale + self.anchor
    }

    #[inline]
    pub(super) fn push(&mut self, quad: Quad, image: Option<ImageId>) {
        self.list.push(quad, image, self.clip);
    }
}
