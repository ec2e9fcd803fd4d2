//! Draws the ground and the scenery on it. Nothing here collides.

use super::Frame;
use crate::VIEW;
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Color, Rect, Rng, Sheet, Vec2, math, vec2};

const GRASS: Color = LEAF1.mix(NIGHT2, 0.2).mix(LEAF2, 0.2);
const GRASS_AT_DAWN: Color = LEAF2.mix(LEAF3, 0.6);
/// Props are drawn at this share of their sprites' size.
const PROP_SCALE: f32 = 0.75;
/// The footprint of a prop that casts a shadow is this deep, in pixels.
const FOOTPRINT_DEPTH: f32 = 22.0;
const LAMPS: [Vec2; 3] = [vec2(215.0, 245.0), vec2(835.0, 600.0), vec2(760.0, 165.0)];
const PROPS: [Prop; 21] = [
    Prop { sprite: "crypt", at: vec2(330.0, 128.0) },
    Prop { sprite: "obelisk", at: vec2(640.0, 120.0) },
    Prop { sprite: "grave", at: vec2(690.0, 140.0) },
    Prop { sprite: "grave-b", at: vec2(420.0, 150.0) },
    Prop { sprite: "dead-tree", at: vec2(95.0, 262.0) },
    Prop { sprite: "dead-tree", at: vec2(935.0, 235.0) },
    Prop { sprite: "pumpkin", at: vec2(244.0, 256.0) },
    Prop { sprite: "grave-c", at: vec2(130.0, 335.0) },
    Prop { sprite: "grave", at: vec2(84.0, 372.0) },
    Prop { sprite: "grave-b", at: vec2(905.0, 385.0) },
    Prop { sprite: "obelisk", at: vec2(104.0, 505.0) },
    Prop { sprite: "grave", at: vec2(915.0, 510.0) },
    Prop { sprite: "grave-c", at: vec2(868.0, 306.0) },
    Prop { sprite: "grave", at: vec2(160.0, 590.0) },
    Prop { sprite: "grave-b", at: vec2(232.0, 646.0) },
    Prop { sprite: "pumpkin", at: vec2(803.0, 618.0) },
    Prop { sprite: "grave-c", at: vec2(300.0, 676.0) },
    Prop { sprite: "grave", at: vec2(700.0, 680.0) },
    Prop { sprite: "grave-b", at: vec2(752.0, 660.0) },
    Prop { sprite: "dead-tree", at: vec2(955.0, 730.0) },
    Prop { sprite: "pumpkin", at: vec2(196.0, 598.0) },
];

const FENCES: [Fence; 4] = [
    Fence { start: vec2(130.0, 104.0), sections: 3 },
    Fence { start: vec2(420.0, 96.0), sections: 9 },
    Fence { start: vec2(110.0, 716.0), sections: 5 },
    Fence { start: vec2(690.0, 722.0), sections: 4 },
];
const FENCE_SECTION_WIDTH: f32 = 48.0;

struct Prop {
    sprite: &'static str,
    at: Vec2,
}

struct Fence {
    start: Vec2,
    sections: u32,
}

/// Something in the scenery that shines.
struct Flame {
    /// Its kind of light.
    kind: &'static str,
    at: Vec2,
}

/// Moves a point of the usual graveyard to where it is drawn when the view is zoomed out to `scale`.
fn zoom_out(at: Vec2, scale: f32) -> Vec2 {
    (at - VIEW / 2.0) * scale + VIEW / 2.0
}

/// The sprites that never move, from back to front.
pub struct Scenery {
    flat: Vec<SpriteInstance>,
    upright: Vec<SpriteInstance>,
    flames: Vec<Flame>,
    /// The footprints of the props that cast shadows.
    walls: Vec<Rect>,
}

impl Scenery {
    /// The scenery for an arena of `arena_scale` times the usual width. The usual graveyard is in its middle.
    pub fn new(sheet: &Sheet, arena_scale: f32) -> Self {
        let mut rng = Rng::new(11);
        let mut scenery = Self { flat: Vec::new(), upright: Vec::new(), flames: Vec::new(), walls: Vec::new() };
        scenery.add_grass(sheet, &mut rng, arena_scale);
        scenery.flat.push(sheet.get("yard").at(VIEW / 2.0).scaled(1.0 / arena_scale));
        scenery.add_props(sheet, &mut rng, arena_scale);
        scenery
    }

    fn add_grass(&mut self, sheet: &Sheet, rng: &mut Rng, arena_scale: f32) {
        let scale = 1.0 / arena_scale;
        let yard_radii = sheet.get("yard").bounds.size() * scale / 2.0;
        for (name, count, colors) in [
            ("patch", 24, [LEAF3.faded(0.14), INK.faded(0.16)]),
            ("tuft", 130, [LEAF2.mix(LEAF3, 0.15), LEAF2.mix(LEAF3, 0.45)]),
            ("bones", 7, [STEEL2, STEEL1]),
        ] {
            for _ in 0..count * arena_scale as u32 {
                let at = vec2(rng.unit(), rng.unit()) * VIEW;
                if ((at - VIEW / 2.0) / yard_radii).length() < 1.0 {
                    continue;
                }
                let sprite = sheet.get(name).at(at).scaled(rng.between(0.6, 1.0) * scale.sqrt());
                self.flat.push(sprite.flipped(rng.chance(0.5)).tinted(rng.one_of(colors)));
            }
        }
    }

    fn add_props(&mut self, sheet: &Sheet, rng: &mut Rng, arena_scale: f32) {
        let scale = 1.0 / arena_scale;
        for fence in FENCES {
            for section in 0..fence.sections {
                self.add_prop(sheet, "fence", fence.start + vec2(section as f32 * FENCE_SECTION_WIDTH, 0.0), scale);
            }
        }
        for prop in PROPS {
            self.add_prop(sheet, prop.sprite, prop.at, scale);
        }
        for at in LAMPS {
            self.add_prop(sheet, "lamp", at, scale);
        }
        // A larger arena gets more props, in random places.
        for index in 0..(arena_scale as usize - 1) * 70 {
            let at = (vec2(rng.unit(), rng.unit()) - 0.5) * VIEW * arena_scale + VIEW / 2.0;
            self.add_prop(sheet, PROPS[index % PROPS.len()].sprite, at, scale);
        }
    }

    fn add_prop(&mut self, sheet: &Sheet, name: &str, at: Vec2, scale: f32) {
        let sprite = sheet.get(name);
        let at = zoom_out(at, scale);
        if name != "fence" {
            let shadow_radius = sprite.bounds.size().x.min(110.0) * 0.4 * scale;
            self.flat.push(sheet.shadow(at, shadow_radius, INK.faded(0.5)));
        }
        let gives_light = matches!(name, "lamp" | "pumpkin");
        let tint = if gives_light { Color::WHITE } else { STEEL4.mix(NIGHT4, 0.2) };
        self.upright.push(sprite.at(at).scaled(PROP_SCALE * scale).tinted(tint));

        let flame = |kind, height: f32| Flame { kind, at: at - vec2(0.0, height * scale) };
        let footprint = |width: f32| Rect::around(at - vec2(0.0, FOOTPRINT_DEPTH / 2.0), vec2(width, FOOTPRINT_DEPTH));
        match name {
            "lamp" => self.flames.extend([flame("lamp", 75.0), flame("lamp-pool", 0.0)]),
            "pumpkin" => self.flames.push(flame("pumpkin", 12.0)),
            "fence" => {}
            // In a larger arena, props are too small to cast shadows.
            _ if scale < 1.0 => {}
            "crypt" => {
                self.flames.push(flame("crypt", 36.0));
                self.walls.push(footprint(96.0));
            }
            _ => self.walls.push(footprint(28.0)),
        }
    }
}

impl Frame<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        let scenery = &self.view.scenery;
        canvas.fill(GRASS.mix(GRASS_AT_DAWN, math::smooth(self.view.dawn)));
        for sprite in &scenery.flat {
            canvas.draw(*sprite);
        }
        for (age, splat) in self.view.splats.iter().rev().enumerate() {
            canvas.draw(splat.faded(0.36 - 0.006 * age as f32));
        }
        for sprite in &scenery.upright {
            canvas.draw(*sprite);
        }
    }

    /// The flames go out as `darkness` falls from 1 to 0.
    pub(super) fn light_scenery(&self, canvas: &mut Canvas, darkness: f32) {
        let scenery = &self.view.scenery;
        for wall in &scenery.walls {
            canvas.wall(*wall, FOOTPRINT_DEPTH / 2.0);
        }
        let reach = 1.0 / self.game.scale().sqrt();
        for flame in &scenery.flames {
            let light = self.sheet.light(flame.kind, flame.at);
            canvas.light(light.scaled(reach).faded(darkness).flickering(self.time + flame.at.x));
        }
    }
}
