use super::{DrawList, Glyph, ImageId, Quad, SpriteInstance, Typesetter};
use crate::space::Stage;
use crate::{Color, Rect, Vec2};

/// The largest width or height of a 3D image. A larger window shows the image stretched.
const MAX_STAGE_SIDE: f32 = 4096.0;

/// What a game draws on. It converts the game's units to pixels, and skips what is out of view.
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
    /// True when the machine is too slow. Views should then leave out small details.
    pub coarse: bool,
}

impl<'a> Canvas<'a> {
    /// Empties `list` and starts a frame of `size` pixels, with a pixel as the unit.
    pub fn new(list: &'a mut DrawList, typesetter: &'a mut dyn Typesetter, size: Vec2) -> Self {
        list.quads.clear();
        list.batches.clear();
        list.stage = None;
        Self {
            list,
            typesetter,
            glyphs: Vec::new(),
            scale: 1.0,
            origin: Vec2::ZERO,
            anchor: Vec2::ZERO,
            clip: Rect::sized(size),
            flashes: true,
            coarse: false,
        }
    }

    /// Draws in other units, in which `view` is as wide as `place` and begins at its top left corner.
    /// Nothing is drawn outside `place`. Use this for a camera, a letterbox or a picture in a picture.
    pub fn viewport(&mut self, place: Rect, view: Rect, draw: impl FnOnce(&mut Self)) {
        let Self { scale, origin, anchor, clip, .. } = *self;
        let pixels = Rect { min: self.pixel(place.min), max: self.pixel(place.max) };
        self.clip = self.clip.within(Rect { min: pixels.min.round(), max: pixels.max.round() });
        self.scale = pixels.size().x / view.size().x;
        self.origin = view.min;
        self.anchor = pixels.min;
        if self.clip.size().min_element() > 0.0 {
            draw(self);
        }
        self.scale = scale;
        self.origin = origin;
        self.anchor = anchor;
        self.clip = clip;
    }

    /// Multiplies the opacity of everything that `draw` draws.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.list.quads.len();
        draw(self);
        for quad in &mut self.list.quads[first..] {
            quad.color = quad.color.map(|channel| (f32::from(channel) * opacity).round() as u8);
        }
    }

    /// The visible area, in the current units.
    pub fn visible(&self) -> Rect {
        let units = |pixel: Vec2| (pixel - self.anchor) / self.scale + self.origin;
        Rect { min: units(self.clip.min), max: units(self.clip.max) }
    }

    /// Draws a sprite.
    #[inline]
    pub fn draw(&mut self, instance: SpriteInstance) {
        let scale = instance.scale * self.scale;
        let x_axis = instance.facing * scale.x;
        let y_axis = instance.facing.perp() * scale.y;
        let corner = instance.sprite.bounds.min;
        let size = instance.sprite.bounds.size();
        let mut origin = self.pixel(instance.position) + x_axis * corner.x + y_axis * corner.y;
        let mut across = x_axis * size.x;
        let mut down = y_axis * size.y;
        for _ in 0..instance.sprite.turns {
            let old_across = across;
            origin += across;
            across = down;
            down = -old_across;
        }
        let mut quad = Quad::new(Quad::IMAGE, origin, across, down, instance.sprite.texels, instance.tint);
        if instance.additive {
            let [.., alpha] = &mut quad.color;
            *alpha = 0;
        }
        if self.flashes {
            quad.flash = (instance.flash * f32::from(u16::MAX)) as u16;
        }
        self.push(quad, Some(instance.sprite.image));
    }

    /// Fills a rectangle with a scene in 3D. A frame can have one.
    pub fn stage(&mut self, place: Rect, stage: Stage) {
        let pixels = Rect { min: self.pixel(place.min).round(), max: self.pixel(place.max).round() };
        let [width, height] =
            pixels.size().clamp(Vec2::ONE, Vec2::splat(MAX_STAGE_SIDE)).to_array().map(|side| side as u16);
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
