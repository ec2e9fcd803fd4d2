//! Draws a game's world, with its lights and the walls that stop them.

use super::canvas::Space;
use super::{LayerId, Light, Look, Quad, Ripple, World};
use crate::space::Stage;
use crate::{Canvas, Color, Rect, Vec2};

/// The largest width or height of the world's picture. A larger window shows it stretched.
const MAX_WORLD_SIDE: f32 = 4096.0;
/// With flashes turned off, bloom and halos are multiplied by this.
const CALM_GLOW: f32 = 0.5;
/// In high contrast, scenery loses this share of its light.
const SCENERY_DIMMING: f32 = 0.6;

/// The world.
impl Canvas<'_> {
    /// Fills the visible area with a game's world. What `draw` draws is lit and graded, and may get fewer pixels on a
    /// slow machine. What is drawn afterwards is in front of it. A frame has one world, and a second is drawn unlit.
    pub fn world(&mut self, look: Look, draw: impl FnOnce(&mut Self)) {
        if self.list.world.is_some() {
            return draw(self);
        }
        let area = self.space.clip;
        let scale = self.world_scale.min(MAX_WORLD_SIDE / area.size().max_element());
        let bloom = if self.flashes { look.bloom } else { look.bloom * CALM_GLOW };
        let look = self.lit.then_some(Look { bloom, ..look });
        self.list.world =
            Some(World { area, size: (area.size() * scale).round().max(Vec2::ONE), look, stages: Vec::new() });
        self.in_layer(LayerId::World, draw);
    }

    /// In high contrast, dims all that has been drawn. A view calls this after its scenery, and before what matters in play.
    pub fn dim_scenery(&mut self) {
        if self.high_contrast {
            self.fill(Color::hex(0).faded(SCENERY_DIMMING));
        }
    }

    /// Draws in front of the world, unlit and at the window's full resolution. This is for what must never be hidden
    /// by the dark, such as shots and warnings, and for the plates under text.
    pub fn in_front(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.space.layer == LayerId::World {
            self.in_layer(LayerId::Front, draw);
        } else {
            draw(self);
        }
    }

    /// Fills a part of the world with a scene in 3D, which was made for a view that covers `place`.
    pub fn stage(&mut self, place: Rect, mut stage: Stage) {
        if self.list.world.is_none() {
            self.world(Look::default(), |_| {});
        }
        self.in_layer(LayerId::World, |canvas| {
            let whole = Rect { min: canvas.pixel(place.min), max: canvas.pixel(place.max) };
            let pixels = canvas.space.clip.within(Rect { min: whole.min.round(), max: whole.max.round() });
            if pixels.size().min_element() < 1.0 {
                return;
            }
            let fraction = |pixel: Vec2| (pixel - whole.min) / whole.size();
            stage.crop(Rect { min: fraction(pixels.min), max: fraction(pixels.max) });
            if let Some(world) = &mut canvas.list.world {
                world.stages.push((stage, pixels));
            }
        });
    }

    /// Lights the world.
    pub fn light(&mut self, light: Light) {
        if !self.is_world_lit() {
            return;
        }
        let Light { lamp, position, direction, flicker } = light;
        let flicker = if self.flashes { 1.0 + lamp.flicker * flicker } else { 1.0 };
        let halo = if self.flashes { lamp.halo * flicker } else { lamp.halo * CALM_GLOW };
        let mut push = |layer, radius: f32, strength: f32, cone: f32, has_shadows: bool| {
            if radius > 0.0 && strength > 0.0 {
                self.in_layer(layer, |canvas| {
                    let across = direction * radius * 2.0 * canvas.space.scale;
                    let origin = canvas.pixel(position) - (across + across.perp()) / 2.0;
                    let source = [(strength * 100.0) as u16, cone as u16, has_shadows.into(), 0];
                    canvas.push(Quad::new(Quad::LIGHT, origin, across, across.perp(), source, lamp.color), None);
                });
            }
        };
        push(LayerId::Lights, lamp.radius, lamp.strength * flicker, lamp.cone, lamp.shadows);
        push(LayerId::Halos, lamp.halo_radius, halo, 360.0, false);
    }

    /// Makes a rectangle with round corners cast shadows. Light reaches a little way into it, so its edge is lit.
    pub fn wall(&mut self, rect: Rect, radius: f32) {
        if self.is_world_lit() {
            self.in_layer(LayerId::Walls, |canvas| canvas.rounded(rect, radius, Color::WHITE));
        }
    }

    /// Bends the world's picture in a ring that spreads from a point. `progress` runs from 0 to 1.
    pub fn ripple(&mut self, center: Vec2, progress: f32) {
        if self.flashes && (0.0..1.0).contains(&progress) {
            self.in_front(|canvas| canvas.list.ripple = Some(Ripple { center: canvas.pixel(center), progress }));
        }
    }

    fn is_world_lit(&self) -> bool {
        self.list.world.as_ref().is_some_and(|world| world.look.is_some())
    }

    /// Draws on another layer, in the same units.
    fn in_layer(&mut self, layer: LayerId, draw: impl FnOnce(&mut Self)) {
        let Some(world) = &self.list.world else { return };
        // Where the world's area lies in a layer's pixels.
        let area_in = |layer| match layer {
            LayerId::Back | LayerId::Front => world.area,
            LayerId::World => Rect::sized(world.size),
            LayerId::Walls | LayerId::Lights | LayerId::Halos => Rect::sized(world.light_map_size()),
        };
        let from = area_in(self.space.layer);
        let to = area_in(layer);
        let ratio = to.size() / from.size();
        // A layer's size is rounded to whole pixels, so its two ratios differ a little. The picture is stretched
        // back by both, and centring the error keeps it within half a pixel.
        let convert = |pixel: Vec2| (pixel - from.center()) * ratio.x + to.center();
        let clip = |pixel: Vec2| ((pixel - from.min) * ratio + to.min).round();
        let space = Space {
            layer,
            scale: self.space.scale * ratio.x,
            origin: self.space.origin,
            anchor: convert(self.space.anchor),
            clip: to.within(Rect { min: clip(self.space.clip.min), max: clip(self.space.clip.max) }),
        };
        self.in_space(space, draw);
    }
}
