//! The ground, what stands on it, and the fog round it. None of it collides.

use super::hud::CLEAR;
use super::{Frame, project};
use crate::VIEW;
use quintet_core::color::palette::*;
use quintet_core::draw::Stamp;
use quintet_core::{Canvas, Color, Rng, Sheet, Text, Vec2, hud, math, vec2};
use std::f32::consts::TAU;

const GRASS: Color = LEAF1.mix(NIGHT2, 0.3);
const DIRT: Color = NIGHT2.mix(STEEL1, 0.3).mix(EARTH2, 0.14).mix(GRASS, 0.2);
const LAMPS: [Vec2; 3] = [vec2(215.0, 245.0), vec2(835.0, 600.0), vec2(760.0, 165.0)];
const PROPS: [(&str, f32, f32); 21] = [
    ("crypt", 330.0, 128.0),
    ("obelisk", 640.0, 120.0),
    ("grave", 690.0, 140.0),
    ("grave-b", 420.0, 150.0),
    ("dead-tree", 95.0, 262.0),
    ("dead-tree", 935.0, 235.0),
    ("pumpkin", 244.0, 256.0),
    ("grave-c", 130.0, 335.0),
    ("grave", 84.0, 372.0),
    ("grave-b", 905.0, 385.0),
    ("obelisk", 104.0, 505.0),
    ("grave", 915.0, 510.0),
    ("grave-c", 868.0, 306.0),
    ("grave", 160.0, 590.0),
    ("grave-b", 232.0, 646.0),
    ("pumpkin", 803.0, 618.0),
    ("grave-c", 300.0, 676.0),
    ("grave", 700.0, 680.0),
    ("grave-b", 752.0, 660.0),
    ("dead-tree", 955.0, 730.0),
    ("pumpkin", 196.0, 598.0),
];

/// What never moves, back to front.
pub struct Scenery {
    flat: Vec<Stamp>,
    upright: Vec<Stamp>,
}

impl Scenery {
    /// For an arena of `scale` times the usual width, whose middle is the usual graveyard.
    pub fn new(sheet: &Sheet, scale: f32) -> Self {
        let mut rng = Rng::new(11);
        let size = 1.0 / scale;
        let mut flat = Vec::new();
        let mut upright = Vec::new();
        let place = |at: Vec2| (at - VIEW / 2.0) * size + VIEW / 2.0;
        for (name, count, colors) in [
            ("patch", 60, [GRASS.mix(LEAF2, 0.3), GRASS.mix(INK, 0.2)]),
            ("tuft", 130, [LEAF2, LEAF2.mix(LEAF3, 0.3)]),
            ("bones", 7, [STEEL2, STEEL1]),
        ] {
            for _ in 0..count * scale as u32 {
                let stamp =
                    sheet.get(name).at(vec2(rng.unit(), rng.unit()) * VIEW).scaled(rng.between(0.6, 1.0) * size.sqrt());
                flat.push(stamp.flipped(rng.chance(0.5)).tinted(rng.one_of(colors)));
            }
        }
        for i in 0..40 {
            let at = VIEW / 2.0 + Vec2::from_angle(i as f32 * 2.4) * vec2(235.0, 165.0) * (i as f32 / 40.0).sqrt();
            flat.push(sheet.get("patch").at(place(at)).scaled(1.3 * size).flipped(i % 2 == 0).tinted(DIRT));
        }
        for i in 0..190 {
            let out = (i as f32 / 190.0).sqrt();
            let stone =
                sheet.get("cobble").at(place(VIEW / 2.0 + Vec2::from_angle(i as f32 * 2.4) * vec2(250.0, 172.0) * out));
            let stone = stone
                .scaled(rng.between(0.6, 0.75) * size)
                .flipped(i % 2 == 0)
                .tinted(DIRT.mix(STEEL2, rng.between(0.1, 0.26)));
            flat.extend(rng.chance(1.1 - out * out * 0.7).then_some(stone));
        }
        let fences = [(130.0, 104.0, 3), (420.0, 96.0, 9), (110.0, 716.0, 5), (690.0, 722.0, 4)];
        let fences = fences
            .into_iter()
            .flat_map(|(x, y, count)| (0..count).map(move |i| ("fence", vec2(x + i as f32 * 48.0, y))));
        let props = PROPS.map(|(name, x, y)| (name, vec2(x, y))).into_iter().chain(LAMPS.map(|at| ("lamp", at)));
        let far = (0..(scale as u32 - 1) * 70).map(|i| {
            (PROPS[i as usize % PROPS.len()].0, (vec2(rng.unit(), rng.unit()) - 0.5) * VIEW * scale + VIEW / 2.0)
        });
        for (name, at) in fences.chain(props).chain(far) {
            let sprite = sheet.get(name);
            flat.extend(
                (name != "fence")
                    .then(|| sheet.shadow(place(at), sprite.bounds.size().x.min(110.0) * 0.4 * size, INK.faded(0.5))),
            );
            upright.push(sprite.at(place(at)).scaled(0.75 * size).tinted(if matches!(name, "lamp" | "pumpkin") {
                Color::WHITE
            } else {
                STEEL4.mix(NIGHT4, 0.4)
            }));
        }
        Self { flat, upright }
    }
}

impl Frame<'_> {
    pub(super) fn ground(&self, canvas: &mut Canvas) {
        let scenery = &self.picture.scenery;
        let splats = &self.picture.splats;
        let size = 1.0 / self.game.scale();
        canvas.fill(GRASS);
        for stamp in &scenery.flat {
            canvas.draw(*stamp);
        }
        for (splat, age) in splats.iter().rev().zip(0..) {
            canvas.draw(splat.faded(0.36 - 0.004 * age as f32));
        }
        let player = project(self.game, self.game.player.place.blend(self.blend));
        canvas.draw(self.sheet.glow(player, 330.0 * size.sqrt(), GOLD1.faded(0.3)).stretched(1.0, 0.8));
        let lamps = LAMPS.map(|at| (at - VIEW / 2.0) * size + VIEW / 2.0);
        for &at in &lamps {
            canvas.draw(self.sheet.glow(at, 150.0 * size, GOLD1.faded(0.35)).stretched(1.0, 0.65));
        }
        for stamp in &scenery.upright {
            canvas.draw(*stamp);
        }
        for at in lamps {
            canvas.draw(self.sheet.glow(
                at - vec2(0.0, 75.0 * size),
                (52.0 + 3.0 * math::wave(self.time + at.x, 17.0)) * size,
                GOLD2.faded(0.55),
            ));
        }
        for blast in &self.game.blasts {
            let at = project(self.game, blast.at);
            let radius = blast.radius * self.zoom;
            let color = if blast.is_burst { LEAF5 } else { RED3 };
            canvas.circle(at, radius, color.faded(0.16));
            canvas.circle(
                at,
                radius * (1.0 - (blast.fuse as f32 - self.blend) / 60.0).clamp(0.0, 1.0),
                color.faded(0.25),
            );
            canvas.ring(at, radius, 3.0 * size.sqrt(), color.faded(0.9));
        }
    }

    pub(super) fn dawn(&self, canvas: &mut Canvas) {
        let risen = math::smooth(self.picture.dawn);
        if risen > 0.0 {
            canvas.draw(self.sheet.get("fade").over(canvas.visible()).tinted(LEAF3.faded(0.3 * risen)).additive());
            let sun = vec2(VIEW.x * 0.7, -200.0 + 160.0 * risen);
            canvas.draw(self.sheet.glow(sun, 1500.0, GOLD1.faded(0.75 * risen)));
            canvas.draw(self.sheet.glow(sun, 420.0, CREAM.faded(risen)));
        }
    }

    /// It closes in as sanity is lost.
    pub(super) fn fog(&self, canvas: &mut Canvas) {
        let madness = 1.0 - self.game.player.sanity / self.tuning.player.sanity;
        let mut rng = Rng::new(2);
        hud::vignette(canvas, self.sheet, NIGHT1.faded(0.7));
        let banks = [
            (22.0 + 90.0 * madness, NIGHT3.faded(0.42)),
            (-8.0 + 50.0 * madness, NIGHT4.mix(ROSE1, 0.4).faded(0.42)),
            (-40.0, NIGHT2.faded(0.75)),
        ];
        for (inset, color) in banks.into_iter().step_by(1 + usize::from(canvas.coarse)) {
            for i in 0..30 {
                let way = Vec2::from_angle(
                    (i as f32 + rng.unit() * 0.6) * TAU / 30.0
                        + 0.02 * math::wave(self.time + rng.unit() * 600.0, 600.0),
                );
                let squared = math::pow(math::pow(way.x.abs(), 6.0) + math::pow(way.y.abs(), 6.0), 1.0 / 6.0);
                let cloud = self.sheet.get("fog").at(VIEW / 2.0 + (vec2(550.0, 414.0) - inset) * way / squared);
                canvas.draw(cloud.scaled(rng.between(0.7, 1.1)).flipped(i % 2 == 0).facing(-way.perp()).tinted(color));
            }
        }
        for (i, at) in [vec2(26.0, 300.0), vec2(998.0, 560.0), vec2(250.0, 748.0), vec2(34.0, 640.0), vec2(700.0, 28.0)]
            .into_iter()
            .enumerate()
        {
            let open = (math::wave(self.time + i as f32 * 170.0, 420.0) * 4.0 + 8.0 * madness).clamp(0.0, 1.0);
            canvas.draw(self.sheet.glow(at, 26.0, RED3.faded(0.5 * open)));
            for x in [-7.0, 7.0] {
                canvas.draw(
                    self.sheet.shadow(at + vec2(x, 0.0), 4.5, GOLD2).stretched(1.0, 1.6 * open).turned(-x * 0.05),
                );
            }
        }
        if self.game.in_fog() {
            let at = CLEAR.nearest(project(self.game, self.game.player.place.now));
            canvas.fill(ROSE1.faded(0.2 + 0.06 * math::wave(self.time, 50.0)));
            canvas.draw(self.sheet.get("eye").at(at).scaled(1.3));
            canvas.text(Text::new("COME BACK", at + vec2(0.0, 34.0), 13.0).centered().edged().color(SEA4));
        }
    }
}
