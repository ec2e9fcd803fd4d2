//! Sorts sprites by depth, so that what stands lower on the screen covers what stands behind it.

use quintet_core::Canvas;
use quintet_core::draw::SpriteInstance;

struct Entry {
    /// The y of the sprite's foot.
    depth: f32,
    instance: SpriteInstance,
}

/// The sprites of one frame that are drawn over the ground.
#[derive(Default)]
pub struct DrawQueue {
    solids: Vec<Entry>,
    lights: Vec<SpriteInstance>,
}

impl DrawQueue {
    pub fn push(&mut self, depth: f32, instance: SpriteInstance) {
        self.solids.push(Entry { depth, instance });
    }

    /// Adds a sprite that is in front of all the solid ones, and that a dark room does not dim.
    pub fn push_light(&mut self, instance: SpriteInstance) {
        self.lights.push(instance);
    }

    /// Draws the solid sprites from back to front.
    pub fn draw_solids(&mut self, canvas: &mut Canvas) {
        self.solids.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        for entry in &self.solids {
            canvas.draw(entry.instance);
        }
    }

    pub fn draw_lights(&self, canvas: &mut Canvas) {
        for light in &self.lights {
            canvas.draw(*light);
        }
    }
}
