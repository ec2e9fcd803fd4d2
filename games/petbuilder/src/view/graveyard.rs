//! Draws the ground and the scenery on it. Nothing here collides.

use super::Frame;
use crate::VIEW;
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Color, Rng, Sheet, Vec2, math, vec2};

const GRASS: Color = LEAF1.mix(NIGHT2, 0.3);
const DIRT: Color = NIGHT2.mix(STEEL1, 0.3).mix(EARTH2, 0.14).mix(GRASS, 0.2);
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
/// A spiral that turns by this many radians between points covers a disc evenly.
const GOLDEN_ANGLE: f32 = 2.4;
const DIRT_PATCHES: u32 = 40;
const COBBLES: u32 = 190;

struct Prop {
    sprite: &'static str,
    at: Vec2,
}

struct Fence {
    start: Vec2,
    sections: u32,
}

/// Moves a point of the usual graveyard to where it is drawn when the view is zoomed out to `scale`.
fn zoom_out(at: Vec2, scale: f32) -> Vec2 {
    (at - VIEW / 2.0) * scale + VIEW / 2.0
}

/// The sprites that never move, from back to front.
pub struct Scenery {
    flat: Vec<SpriteInstance>,
    upright: Vec<SpriteInstance>,
}

impl Scenery {
    /// The scenery for an arena of `arena_scale` times the usual width. The usual graveyard is in its middle.
    pub fn new(sheet: &Sheet, arena_scale: f32) -> Self {
        let mut rng = Rng::new(11);
        let mut scenery = Self { flat: Vec::new(), upright: Vec::new() };
        scenery.add_grass(sheet, &mut rng, arena_scale);
        scenery.add_paving(sheet, &mut rng, 1.0 / arena_scale);
        scenery.add_props(sheet, &mut rng, arena_scale);
        scenery
    }

    fn add_grass(&mut self, sheet: &Sheet, rng: &mut Rng, arena_scale: f32) {
        let scale = 1.0 / arena_scale;
        for (name, count, colors) in [
            ("patch", 60, [GRASS.mix(LEAF2, 0.3), GRASS.mix(INK, 0.2)]),
            ("tuft", 130, [LEAF2, LEAF2.mix(LEAF3, 0.3)]),
            ("bones", 7, [STEEL2, STEEL1]),
        ] {
            for _ in 0..count * arena_scale as u32 {
                let at = vec2(rng.unit(), rng.unit()) * VIEW;
                let sprite = sheet.get(name).at(at).scaled(rng.between(0.6, 1.0) * scale.sqrt());
                self.flat.push(sprite.flipped(rng.chance(0.5)).tinted(rng.one_of(colors)));
            }
        }
    }

    /// Adds the dirt and the cobbles in the middle of the graveyard.
    fn add_paving(&mut self, sheet: &Sheet, rng: &mut Rng, scale: f32) {
        let spiral_point = |index: u32, radii: Vec2, distance: f32| {
            zoom_out(VIEW / 2.0 + Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * radii * distance, scale)
        };
        for index in 0..DIRT_PATCHES {
            let distance = (index as f32 / DIRT_PATCHES as f32).sqrt();
            let patch = sheet.get("patch").at(spiral_point(index, vec2(235.0, 165.0), distance));
            self.flat.push(patch.scaled(1.3 * scale).flipped(index.is_multiple_of(2)).tinted(DIRT));
        }
        for index in 0..COBBLES {
            let distance = (index as f32 / COBBLES as f32).sqrt();
            let stone_scale = rng.between(0.6, 0.75) * scale;
            let color = DIRT.mix(STEEL2, rng.between(0.1, 0.26));
            // More stones are missing towards the edge.
            if rng.chance(1.1 - distance * distance * 0.7) {
                let stone = sheet.get("cobble").at(spiral_point(index, vec2(250.0, 172.0), distance));
                self.flat.push(stone.scaled(stone_scale).flipped(index.is_multiple_of(2)).tinted(color));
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
        let tint = if gives_light { Color::WHITE } else { STEEL4.mix(NIGHT4, 0.4) };
        self.upright.push(sprite.at(at).scaled(0.75 * scale).tinted(tint));
    }
}

impl Frame<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        let scenery = &self.view.scenery;
        let scale = 1.0 / self.game.scale();
        canvas.fill(GRASS);
        for sprite in &scenery.flat {
            canvas.draw(*sprite);
        }
        for (age, splat) in self.view.splats.iter().rev().enumerate() {
            canvas.draw(splat.faded(0.36 - 0.004 * age as f32));
        }
        let light = GOLD1.faded(0.3 / (self.game.seats.len() as f32).sqrt());
        for frame in self.seats() {
            canvas.draw(self.sheet.glow(frame.player_center(), 330.0 * scale.sqrt(), light).stretched(1.0, 0.8));
        }
        let lamps = LAMPS.map(|at| zoom_out(at, scale));
        for at in lamps {
            canvas.draw(self.sheet.glow(at, 150.0 * scale, GOLD1.faded(0.35)).stretched(1.0, 0.65));
        }
        for sprite in &scenery.upright {
            canvas.draw(*sprite);
        }
        for at in lamps {
            let flame = at - vec2(0.0, 75.0 * scale);
            let flicker = 3.0 * math::wave(self.time + at.x, 17.0);
            canvas.draw(self.sheet.glow(flame, (52.0 + flicker) * scale, GOLD2.faded(0.55)));
        }
    }
}
