//! The canvas, its coordinate spaces, and sprites. Its shapes, text and lights are in the sibling modules.

use super::{DrawList, Glyph, ImageId, LayerId, Quad, SpriteInstance, Typesetter};
use crate::{Rect, Vec2};

/// How units become the pixels of a layer.
#[derive(Clone, Copy)]
pub(super) struct Space {
    pub layer: LayerId,
    /// Pixels for each unit.
    pub scale: f32,
    /// The point, in units, that lies at the pixel `anchor`. Subtracting it first keeps far places precise.
    pub origin: Vec2,
    pub anchor: Vec2,
    pub clip: Rect,
}

/// What a game draws on. It converts the game's units to pixels, and skips what is out of view.
pub struct Canvas<'a> {
    pub(super) list: &'a mut DrawList,
    pub(super) typesetter: &'a mut dyn Typesetter,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) space: Space,
    /// Whether sprites may flash white, lights flicker and the world ripple. Players can turn this off.
    pub flashes: bool,
    /// Whether the player has asked for high contrast. All text then has an outline, and [scenery](Self::dim_scenery) is dim.
    pub high_contrast: bool,
    /// Whether [`DrawList::texts`] gets all text, for a check of the layout. Otherwise it gets only the story's.
    pub lists_all_text: bool,
    /// True when the machine is too slow. Views should then leave out small details.
    pub coarse: bool,
    /// Whether the world is lit and graded. If not, all of it is drawn in its own colours.
    pub lit: bool,
    /// The fraction of the window's width and height that the world is drawn with.
    pub world_scale: f32,
}

impl<'a> Canvas<'a> {
    /// Empties `list` and starts a frame of `size` pixels, with a pixel as the unit.
    pub fn new(list: &'a mut DrawList, typesetter: &'a mut dyn Typesetter, size: Vec2) -> Self {
        list.clear();
        let clip = Rect::sized(size);
        Self {
            list,
            typesetter,
            glyphs: Vec::new(),
            space: Space { layer: LayerId::Back, scale: 1.0, origin: Vec2::ZERO, anchor: Vec2::ZERO, clip },
            flashes: true,
            high_contrast: false,
            lists_all_text: false,
            coarse: false,
            lit: true,
            world_scale: 1.0,
        }
    }

    /// Draws in other units, in which `view` is as wide as `place` and begins at its top left corner.
    /// Nothing is drawn outside `place`. Use this for a camera, a letterbox or a picture in a picture.
    pub fn viewport(&mut self, place: Rect, view: Rect, draw: impl FnOnce(&mut Self)) {
        let pixels = Rect { min: self.pixel(place.min), max: self.pixel(place.max) };
        let space = Space {
            layer: self.space.layer,
            scale: pixels.size().x / view.size().x,
            origin: view.min,
            anchor: pixels.min,
            clip: self.space.clip.within(Rect { min: pixels.min.round(), max: pixels.max.round() }),
        };
        self.in_space(space, draw);
    }

    pub(super) fn in_space(&mut self, space: Space, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.space, space);
        if space.clip.size().min_element() > 0.0 {
            draw(self);
        }
        self.space = outer;
        // All that follows the world is in front of it.
        if outer.layer == LayerId::Back && self.list.world.is_some() {
            self.space.layer = LayerId::Front;
        }
    }

    /// Multiplies the opacity of everything that `draw` draws.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let firsts = self.list.layers.each_ref().map(|layer| layer.quads.len());
        draw(self);
        for (layer, first) in self.list.layers.iter_mut().zip(firsts) {
            for quad in &mut layer.quads[first..] {
                quad.color = quad.color.map(|channel| (f32::from(channel) * opacity).round() as u8);
            }
        }
    }

    /// The visible area, in the current units.
    pub fn visible(&self) -> Rect {
        let units = |pixel: Vec2| (pixel - self.space.anchor) / self.space.scale + self.space.origin;
        Rect { min: units(self.space.clip.min), max: units(self.space.clip.max) }
    }

    /// Draws a sprite.
    #[inline]
    pub fn draw(&mut self, instance: SpriteInstance) {
        let scale = instance.scale * self.space.scale;
        let x_axis = instance.facing * scale.x;
        let y_axis = instance.facing.perp() * scale.y;
        let corner = instance.sprite.bounds.min;
        let size = instance.sprite.bounds.size();
        let mut origin = self.pixel(instance.position) + x_axis * corner.x + y_axis * corner.y;
        let mut across = x_axis * size.x;
        let mut down = y_axis * size.y;
        // An atlas may store a sprite on its side, so the quad is turned to match.
        for _ in 0..instance.sprite.turns {
            let old_across = across;
            origin += across;
            across = down;
            down = -old_across;
        }
        let mut quad = Quad::new(Quad::IMAGE, origin, across, down, instance.sprite.texels, instance.tint);
        if instance.additive {
            // With premultiplied blending, a colour that has no alpha is added.
            let [.., alpha] = &mut quad.color;
            *alpha = 0;
        }
        if self.flashes {
            quad.flash = (instance.flash * f32::from(u16::MAX)) as u16;
        }
        self.push(quad, Some(instance.sprite.image));
    }

    #[inline]
    pub(super) fn pixel(&self, point: Vec2) -> Vec2 {
        (point - self.space.origin) * self.space.scale + self.space.anchor
    }

    #[inline]
    pub(super) fn push(&mut self, quad: Quad, image: Option<ImageId>) {
        self.list.layers[self.space.layer as usize].push(quad, image, self.space.clip);
    }
}
