//! Water, earth, turf and cliffs, worked out from the tiles alone.
//!
//! Each layer is one mask, tinted and offset. What a later layer would cover is left out.

use super::Frame;
use super::ground_map::{Ground, GroundMap};
use super::mask::{Corner, Corners, Mask, Spread};
use super::themes::{self, Turf};
use crate::CELL;
use crate::level::{CELLS, room_of};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, IVec2, Rng, Vec2, ivec2, math, vec2};

/// The corners of a mask. To save drawing, it leaves out those that are far from any ground for which `near` is true.
fn corners(ground_map: &GroundMap, inside: impl Fn(Ground) -> bool, near: impl Fn(Ground) -> bool) -> Corners {
    let quarters = |cell: IVec2| {
        [IVec2::NEG_ONE, IVec2::NEG_Y, IVec2::ZERO, IVec2::NEG_X].map(|step| inside(ground_map.at(cell + step)))
    };
    let wanted = ground_map.cells().filter(|&cell| ground_map.any(cell - 2, cell + 1, &near));
    wanted
        .map(|cell| Corner { at: cell.as_vec2() * CELL, inside: quarters(cell) })
        .filter(|corner| corner.inside.contains(&true))
        .collect()
}

/// The cell whose top left corner is at a point.
fn cell_after(corner: Vec2) -> IVec2 {
    (corner / CELL).round().as_ivec2()
}

impl Frame<'_> {
    /// The colours of the ground, which change as another kind of room slides into view.
    fn turf(&self, canvas: &Canvas) -> Turf {
        let view = canvas.visible();
        let mut turf = Turf::of(self.level.theme(self.game.visit.room));
        let mut total_area = 0.0;
        for (room, theme) in self.visible_rooms(canvas) {
            let area = room.within(view).size().element_product();
            if area > 0.0 {
                total_area += area;
                turf = turf.mix(Turf::of(theme), area / total_area);
            }
        }
        turf
    }

    pub(super) fn is_lush(&self, cell: IVec2) -> bool {
        themes::is_lush(self.level.theme(room_of(cell)))
    }

    pub(super) fn ground(&self, canvas: &mut Canvas, ground_map: &GroundMap) {
        let shore = Mask::new(self.sheet, "shore");
        let turf = Mask::new(self.sheet, "turf");
        let plain = self.view.plain_ground;
        let colors = self.turf(canvas);
        let green = colors.grass;
        if !plain {
            canvas.fill(green);
        }
        self.water(canvas, ground_map, &shore);

        // The canvas is already green, so the turf is drawn again only near paths and water.
        let bare = |ground| (ground == Ground::Path && !plain) || ground == Ground::Water;
        let mut land = corners(ground_map, |ground| ground != Ground::Water, bare);
        if plain {
            shore.layer(canvas, &land, Vec2::ZERO, super::PLAIN_GROUND);
        } else {
            land.retain(|corner| ground_map.any(cell_after(corner.at) - 1, cell_after(corner.at), bare));
            shore.layer(canvas, &land, Vec2::ZERO, colors.soil);
            let grass = corners(ground_map, |ground| !bare(ground), bare);
            let (whole, edges): (Corners, Corners) = grass.into_iter().partition(Corner::is_whole);
            let mut inland = edges.clone();
            inland.retain(|corner| !self.is_by_water(ground_map, corner.at));
            shore.layer(canvas, &inland, vec2(6.0, 13.0), colors.soil.mix(EARTH2, 0.14));
            turf.band(canvas, &edges, Spread { sides: 2.0, up: 1.5, down: 4.0 }, colors.rim);
            turf.layer(canvas, &edges, Vec2::ZERO, green);
            turf.layer(canvas, &whole, Vec2::ZERO, green);
            self.undergrowth(canvas, ground_map);
        }
        canvas.dim_scenery();
        self.cliffs(canvas, ground_map, &shore, &turf);
    }

    fn is_by_water(&self, ground_map: &GroundMap, corner: Vec2) -> bool {
        let cell = cell_after(corner);
        ground_map.any(cell - 1, cell, |ground| ground == Ground::Water)
    }

    fn water(&self, canvas: &mut Canvas, ground_map: &GroundMap, shore: &Mask) {
        let colors = self.turf(canvas);
        let wet = |ground| ground == Ground::Water;
        for cell in ground_map.cells().filter(|&cell| wet(ground_map.at(cell))) {
            // Water reaches under the round corners of its banks.
            let is_by_land = ground_map.any(cell - 1, cell + 1, |ground| !wet(ground));
            canvas.rect(CELLS.bounds(cell).grown(if is_by_land { 12.0 } else { 0.5 }), colors.water);
        }
        let banks: Corners = corners(ground_map, |ground| !wet(ground), wet)
            .into_iter()
            .filter(|corner| self.is_by_water(ground_map, corner.at))
            .collect();
        let lap = math::wave(self.time, 190.0) * 1.6;
        shore.band(
            canvas,
            &banks,
            Spread { sides: 26.0 + lap, up: 16.0, down: 31.0 },
            colors.water.mix(colors.shallows, 0.36),
        );
        shore.band(canvas, &banks, Spread { sides: 16.0 + lap, up: 12.0 + lap, down: 26.0 + lap }, colors.shallows);
        for cell in ground_map.cells().filter(|&cell| wet(ground_map.at(cell))) {
            let mut rng = Rng::at(cell, 1);
            let swell = math::wave(self.time + rng.between(0.0, 240.0), 240.0);
            let at = CELLS.center(cell) + rng.scatter(16.0) + vec2(swell * 4.0, 8.0);
            let ripple = self.sheet.get("ripple").at(at).scaled(rng.between(0.6, 1.0));
            canvas.draw(ripple.tinted(colors.foam.faded(0.4 + 0.35 * swell)));
        }
        shore.band(canvas, &banks, Spread { sides: 9.0 - lap / 2.0, up: 7.0, down: 20.0 - lap / 2.0 }, colors.foam);
        shore.band(canvas, &banks, Spread { sides: 5.0, up: 4.0, down: 15.0 }, EARTH2);
        shore.layer(canvas, &banks, vec2(0.0, 8.0), EARTH3);
    }

    /// Patches, tufts, flowers and pebbles, the same at every visit.
    fn undergrowth(&self, canvas: &mut Canvas, ground_map: &GroundMap) {
        let colors = self.turf(canvas);
        let green = colors.grass;
        let bare = |ground| matches!(ground, Ground::Path | Ground::Water);
        for cell in ground_map.cells() {
            let mut rng = Rng::at(cell, 2);
            if rng.chance(0.13) && !ground_map.any(cell - 1, cell + 1, bare) {
                let color = rng.one_of([green.mix(colors.highlight, 0.25), green.mix(colors.tuft, 0.42)]);
                let patch = self.sheet.get("patch").at(CELLS.center(cell)).scaled(rng.between(0.8, 1.35));
                canvas.draw(patch.flipped(rng.chance(0.5)).tinted(color));
            }
        }
        for cell in ground_map.cells() {
            let mut rng = Rng::at(cell, 3);
            let at = CELLS.center(cell) + rng.scatter(18.0) + vec2(0.0, 4.0);
            let place = |name, rng: &mut Rng| {
                self.sheet.get(name).at(at).scaled(rng.between(0.65, 1.1)).flipped(rng.chance(0.5))
            };
            match (ground_map.at(cell), rng.unit()) {
                (Ground::Path, ..0.45) => canvas.draw(place("pebbles", &mut rng)),
                (Ground::Grass, ..0.045) if self.is_lush(cell) => self.flowers(canvas, cell, 5),
                (Ground::Grass, ..0.06) if self.is_lush(cell) => canvas.draw(place("mushrooms", &mut rng)),
                (Ground::Grass, ..0.075) => canvas.draw(place("pebbles", &mut rng).tinted(STEEL4)),
                (Ground::Grass | Ground::Covered, roll @ ..0.62) if roll < 0.3 || self.is_lush(cell) => {
                    let color = rng.one_of([colors.tuft, colors.tuft, green.mix(colors.highlight, 0.6)]);
                    canvas.draw(place("tuft", &mut rng).turned(self.wind(at) * 0.12).tinted(color));
                }
                _ => {}
            }
        }
    }

    /// The wind at a place, from -1 to 1.
    pub(super) fn wind(&self, at: Vec2) -> f32 {
        math::wave(self.time + at.x * 0.21 + at.y * 0.13, 170.0)
    }

    pub(super) fn flowers(&self, canvas: &mut Canvas, cell: IVec2, count: u32) {
        let mut rng = Rng::at(cell, 4);
        let color = rng.one_of([CREAM, ROSE3]);
        for _ in 0..count {
            let at = CELLS.center(cell) + rng.scatter(25.0) + vec2(0.0, 6.0);
            let flower = self.sheet.get("flower").at(at).scaled(rng.between(0.8, 1.05));
            canvas.draw(flower.turned(self.wind(at) * 0.16).tinted(color));
        }
    }

    fn cliffs(&self, canvas: &mut Canvas, ground_map: &GroundMap, shore: &Mask, turf: &Mask) {
        let colors = self.turf(canvas);
        let high = |ground| ground == Ground::Rock;
        let rock = corners(ground_map, high, high);
        // The grass on top covers the lower layers, except at the rim.
        let rim: Corners = rock.iter().copied().filter(|corner| !corner.is_whole()).collect();
        shore.layer(canvas, &rim, vec2(9.0, 20.0), LEAF1.faded(0.3));
        shore.band(canvas, &rim, Spread { sides: 6.0, up: 17.0, down: 0.0 }, EARTH1);
        shore.band(canvas, &rim, Spread { sides: 3.5, up: 14.0, down: -4.0 }, EARTH2);
        turf.layer(canvas, &rim, vec2(0.0, -9.0), colors.high_rim);
        turf.layer(canvas, &rock, vec2(0.0, -14.0), colors.high);

        let faces =
            || ground_map.cells().filter(|&cell| high(ground_map.at(cell)) && !high(ground_map.at(cell + IVec2::Y)));
        // A cliff with high ground behind it has room to be taller.
        let top = |cell: IVec2| {
            cell.as_vec2() * CELL + vec2(0.0, if high(ground_map.at(cell - IVec2::Y)) { -26.0 } else { 4.0 })
        };
        for cell in faces() {
            let face = self.sheet.get(Rng::at(cell, 5).one_of(themes::cliffs(self.level.theme(room_of(cell)))));
            canvas.draw(face.at(top(cell)).stretched(1.0, (CELLS.center(cell).y + 38.0 - top(cell).y) / 104.0));
        }
        let overhang = self.sheet.get("turf-edge");
        for (drop, color) in [(9.0, colors.high_rim), (4.0, colors.high)] {
            for cell in faces() {
                let mut rng = Rng::at(cell, 6);
                if color == colors.high_rim && self.is_lush(cell) && rng.chance(0.3) {
                    let vine = self.sheet.get("vine").at(top(cell) + vec2(rng.between(12.0, 52.0), 8.0));
                    canvas.draw(vine.scaled(rng.between(0.55, 0.9)));
                }
                canvas.draw(overhang.at(top(cell) + vec2(CELL / 2.0, drop)).stretched(1.0, 0.55).tinted(color));
            }
        }
        for cell in ground_map.cells().filter(|&cell| !ground_map.any(cell, cell + ivec2(0, 1), |ground| !high(ground)))
        {
            let at = CELLS.center(cell) + Rng::at(cell, 7).scatter(14.0) - vec2(0.0, 14.0);
            canvas.draw(self.sheet.get("tuft").at(at).tinted(colors.high.mix(colors.high_rim, 0.5)));
        }
    }
}
