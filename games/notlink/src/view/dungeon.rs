//! Floors, pits, rugs and walls, and the light of each kind of room.

use super::Frame;
use super::survey::{Ground, Survey};
use crate::level::{CELLS, ROOMS, Theme, room_of};
use quintet_core::color::palette::*;
use quintet_core::lattice::WAYS;
use quintet_core::{Canvas, IVec2, Rect, Rng, Sprite, Vec2, lattice, vec2};

impl Frame<'_> {
    /// A frame of one of the crypt's sprites, or of the vault's in its rooms.
    pub(super) fn furnishing(&self, sprite: &str, cell: IVec2, frame: u32) -> Sprite {
        match self.level.theme(room_of(cell)) {
            Theme::Vault => self.sheet.frame(&sprite.replace("crypt", "vault"), frame),
            _ => self.sheet.frame(sprite, frame),
        }
    }

    fn lay(&self, canvas: &mut Canvas, sprite: &str, cell: IVec2, frame: u32, top: IVec2) {
        // A little overlap keeps the seams shut at any zoom.
        let stamp = self.furnishing(sprite, cell, frame).at(CELLS.center(cell)).scaled(1.02);
        canvas.draw(stamp.facing(top.as_vec2().perp()));
    }

    pub(super) fn masonry(&self, canvas: &mut Canvas, survey: &Survey) {
        let of = |wanted| survey.cells().filter(move |cell| survey.at(*cell) == wanted);
        let open_sides = |cell: IVec2| WAYS.into_iter().filter(move |way| survey.at(cell + way) != survey.at(cell));
        for cell in survey.cells() {
            let sprite = match survey.at(cell) {
                Ground::Floor => "crypt-floor",
                Ground::Rug => "crypt-rug",
                Ground::Pit => "crypt-pit",
                _ => continue,
            };
            let mut rng = Rng::at(cell, 20);
            // The later frames of a floor are its worn ones.
            let frames = if rng.chance(0.25) { 6 } else { 3 };
            self.lay(canvas, sprite, cell, rng.below(frames), IVec2::NEG_Y);
        }
        for cell in of(Ground::Floor) {
            let mut rng = Rng::at(cell, 21);
            if rng.chance(0.09) {
                let decal = self.furnishing("crypt-decal", cell, rng.below(60));
                canvas.draw(decal.at(CELLS.center(cell) + rng.scatter(8.0)).flipped(rng.chance(0.5)));
            }
        }
        for cell in of(Ground::Rug) {
            for way in open_sides(cell) {
                self.lay(canvas, "crypt-rug-edge", cell, 0, way);
            }
        }
        for cell in of(Ground::Pit) {
            for way in open_sides(cell) {
                self.lay(canvas, if way == IVec2::NEG_Y { "crypt-pit-edge" } else { "crypt-pit-lip" }, cell, 0, way);
            }
        }
        self.walls(canvas, survey);
    }

    fn walls(&self, canvas: &mut Canvas, survey: &Survey) {
        let is_wall = |cell| survey.at(cell) == Ground::Wall;
        let is_indoors = !survey.is_outdoors();
        let is_void = |cell| is_indoors && survey.at(cell) == Ground::Grass;
        // A wall ends in a face, but not where its room does: nothing there could see one.
        let is_top =
            |cell: IVec2| is_wall(cell) && (is_wall(cell + IVec2::Y) || room_of(cell) != room_of(cell + IVec2::Y));
        for cell in survey.cells().filter(|cell| is_wall(*cell)) {
            canvas.rect(CELLS.bounds(cell).moved(vec2(9.0, 13.0)), INK.faded(0.3));
        }
        for cell in survey.cells().filter(|cell| is_wall(*cell)) {
            let mut rng = Rng::at(cell, 22);
            let (is_hung, frame) = (cell.x.rem_euclid(5) == 2, rng.one_of([0, 0, 0, 1, 2]));
            self.lay(
                canvas,
                if is_top(cell) { "crypt-top" } else { "crypt-face" },
                cell,
                frame * u32::from(!is_hung),
                IVec2::NEG_Y,
            );
            if !is_top(cell) {
                if is_hung {
                    canvas.draw(self.furnishing("crypt-hanging", cell, rng.below(60)).at(CELLS.center(cell)));
                }
                for way in [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y].into_iter().filter(|way| !is_wall(cell + way)) {
                    let at = CELLS.center(cell) + way.as_vec2() * 31.0;
                    let side = way.as_vec2().perp() * 31.0;
                    canvas.line(at - side, at + side, 3.0, INK);
                }
                continue;
            }
            for way in [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X]
                .into_iter()
                .filter(|way| !is_top(cell + way) && !is_void(cell + way))
            {
                self.lay(canvas, "crypt-rim", cell, 0, way);
            }
            for (side, turn) in [(IVec2::NEG_X, IVec2::NEG_Y), (IVec2::X, IVec2::X)] {
                let [beside, above, across] = [side, IVec2::NEG_Y, side - IVec2::Y].map(|step| is_top(cell + step));
                if beside == above && !(beside && across) && !is_void(cell + side - IVec2::Y) {
                    self.lay(canvas, "crypt-rim-corner", cell, 0, turn);
                }
            }
        }
    }

    pub(super) fn rooms_in_sight(&self, canvas: &Canvas) -> impl Iterator<Item = (Rect, Theme)> + use<'_> {
        let view = canvas.visible();
        lattice::cells(ROOMS.at(view.min), ROOMS.at(view.max)).map(|room| (ROOMS.bounds(room), self.level.theme(room)))
    }

    /// Drops leaves on the ground of autumn rooms, and dims that of those at dusk.
    pub(super) fn season(&self, canvas: &mut Canvas) {
        for (room, _) in self.rooms_in_sight(canvas).filter(|(_, theme)| *theme == Theme::Dusk) {
            canvas.rect(room, SEA1.mix(NIGHT2, 0.3).faded(0.45));
        }
        for (room, _) in self.rooms_in_sight(canvas).filter(|(_, theme)| *theme == Theme::Autumn) {
            let mut rng = Rng::at(room.min.as_ivec2(), 23);
            for _ in 0..70 {
                let leaf = self.sheet.get("leaf").at(room.point(rng.unit(), rng.unit())).facing(rng.direction());
                canvas.draw(leaf.tinted(rng.one_of([GOLD1, RED3, GOLD2, EARTH3])));
            }
        }
    }

    /// Darkens the rooms that have no sun, and fills their air with motes. Lights are drawn after this.
    pub(super) fn gloom(&self, canvas: &mut Canvas) {
        for (room, theme) in self.rooms_in_sight(canvas) {
            let (shade, mote) = match theme {
                Theme::Meadow | Theme::Autumn => continue,
                Theme::Dusk => (NIGHT2.faded(0.16), LEAF5),
                Theme::Crypt => (INK.faded(0.14), EARTH5.faded(0.4)),
                Theme::Vault => (NIGHT1.faded(0.12), SEA4.faded(0.7)),
            };
            canvas.rect(room, shade);
            let mut rng = Rng::at(room.min.as_ivec2(), 24);
            for _ in 0..16 {
                let time = self.time + rng.between(0.0, 900.0);
                let drift = Vec2::from_angle(time / 140.0) * vec2(40.0, 22.0);
                let shine = 0.4 + 0.4 * quintet_core::math::wave(time, 170.0);
                canvas.draw(self.sheet.glow(room.point(rng.unit(), rng.unit()) + drift, 9.0, mote.faded(shine)));
            }
        }
    }
}
