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
    glows: Vec<SpriteInstance>,
    unlit: Vec<SpriteInstance>,
}

impl DrawQueue {
    pub fn push(&mut self, depth: f32, instance: SpriteInstance) {
        self.solids.push(Entry { depth, instance });
    }

    /// Adds a small glow, which is drawn over all the solid sprites.
    pub fn push_glow(&mut self, instance: SpriteInstance) {
        self.glows.push(instance);
    }

    /// Adds a sprite that is in front of the world, and that the dark does not dim.
    pub fn push_unlit(&mut self, instance: SpriteInstance) {
        self.unlit.push(instance);
    }

    /// Draws the solid sprites from back to front.
    pub fn draw_solids(&mut self, canvas: &mut Canvas) {
        self.solids.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        for entry in &self.solids {
            canvas.draw(entry.instance);
        }
    }

    /// Draws the glows, and then the unlit sprites.
    pub fn draw_bright(&self, canvas: &mut Canvas) {
        for glow in &self.glows {
            canvas.draw(*glow);
        }
        canvas.in_front(|canvas| {
            for instance in &self.unlit {
                canvas.draw(*instance);
            }
        });
    }
}
