//! Floors, pits, rugs and walls, and the leaves and dust of each kind of room.

use super::Frame;
use super::ground_map::{Ground, GroundMap};
use super::themes::{self, Turf};
use crate::level::{CELLS, ROOMS, Theme, room_of};
use quintet_core::color::palette::*;
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{Canvas, Color, IVec2, Rect, Rng, Sprite, Vec2, math, tile_grid, vec2};

/// How far up the face of a wall nothing stops the light, in px.
const LIT_FACE_HEIGHT: f32 = 36.0;
/// Walls overlap by this many px, so that no light leaks between them.
const WALL_OVERLAP: f32 = 4.0;

impl Frame<'_> {
    /// A frame of one of the crypt's sprites, or of the same sprite of the dungeon that the cell is in.
    pub(super) fn dungeon_sprite(&self, sprite: &str, cell: IVec2, frame: u32) -> Sprite {
        match self.level.theme(room_of(cell)) {
            theme if theme.is_indoors() => self.sheet.frame(&sprite.replace("crypt", themes::name(theme)), frame),
            _ => self.sheet.frame(sprite, frame),
        }
    }

    /// Water, or in the kiln lava, which lights the room.
    fn pool(&self, canvas: &mut Canvas, cell: IVec2) {
        let theme = self.level.theme(room_of(cell));
        let colors = Turf::of(theme);
        let mut rng = Rng::at(cell, 25);
        let swell = math::wave(self.time + rng.between(0.0, 240.0), 240.0);
        let at = CELLS.center(cell) + rng.scatter(9.0) + vec2(swell * 4.0, 4.0);
        canvas.rounded(
            Rect::around(at, vec2(rng.between(22.0, 38.0), 9.0)),
            5.0,
            colors.shallows.faded(0.4 + 0.2 * swell),
        );
        let glint = at + rng.scatter(12.0);
        canvas.line(glint - vec2(6.0, 0.0), glint + vec2(6.0, 0.0), 2.5, colors.foam.faded(0.45 - 0.35 * swell));
        if (cell.x + 2 * cell.y).rem_euclid(5) == 0 && canvas.visible().contains(at) {
            self.shine_in_dark(canvas, if theme == Theme::Kiln { "lava" } else { "pool" }, CELLS.center(cell));
        }
    }

    /// Draws a sprite over a cell, turned so that its top edge is on the side `top`.
    fn draw_cell(&self, canvas: &mut Canvas, sprite: &str, cell: IVec2, frame: u32, top: IVec2) {
        // Gaps would show between cells at some zooms, so the sprites overlap a little.
        let instance = self.dungeon_sprite(sprite, cell, frame).at(CELLS.center(cell)).scaled(1.02);
        canvas.draw(instance.facing(top.as_vec2().perp()));
    }

    pub(super) fn dungeon(&self, canvas: &mut Canvas, ground_map: &GroundMap) {
        let cells_of = |wanted| ground_map.cells().filter(move |cell| ground_map.at(*cell) == wanted);
        let open_sides = |cell: IVec2| {
            DIRECTIONS.into_iter().filter(move |direction| ground_map.at(cell + direction) != ground_map.at(cell))
        };
        for cell in ground_map.cells() {
            let sprite = match ground_map.at(cell) {
                Ground::Floor => "crypt-floor",
                Ground::Rug => "crypt-rug",
                Ground::Pit => "crypt-pit",
                _ => continue,
            };
            let mut rng = Rng::at(cell, 20);
            // The later frames of a floor are its worn ones.
            let frames = if rng.chance(0.25) { 6 } else { 3 };
            self.draw_cell(canvas, sprite, cell, rng.below(frames), IVec2::NEG_Y);
        }
        for cell in cells_of(Ground::Floor) {
            let mut rng = Rng::at(cell, 21);
            if rng.chance(0.09) {
                let decal = self.dungeon_sprite("crypt-decal", cell, rng.below(60));
                canvas.draw(decal.at(CELLS.center(cell) + rng.scatter(8.0)).flipped(rng.chance(0.5)));
            }
        }
        for cell in cells_of(Ground::Rug) {
            for direction in open_sides(cell) {
                self.draw_cell(canvas, "crypt-rug-edge", cell, 0, direction);
            }
        }
        // Out of doors, the ground has been dimmed already.
        if !ground_map.is_outdoors() {
            canvas.dim_scenery();
        }
        for cell in cells_of(Ground::Pool) {
            canvas.rect(CELLS.bounds(cell).grown(0.5), Turf::of(self.level.theme(room_of(cell))).water);
        }
        for cell in cells_of(Ground::Pool) {
            self.pool(canvas, cell);
        }
        for cell in cells_of(Ground::Pit).chain(cells_of(Ground::Pool)) {
            for direction in open_sides(cell) {
                let sprite = if direction == IVec2::NEG_Y { "crypt-pit-edge" } else { "crypt-pit-lip" };
                self.draw_cell(canvas, sprite, cell, 0, direction);
            }
        }
        self.walls(canvas, ground_map);
    }

    fn walls(&self, canvas: &mut Canvas, ground_map: &GroundMap) {
        let is_wall = |cell| ground_map.at(cell) == Ground::Wall;
        let is_indoors = !ground_map.is_outdoors();
        let is_void = |cell| is_indoors && ground_map.at(cell) == Ground::Grass;
        // The south end of a wall shows its face, except on the last row of a room, where the player cannot see it.
        let is_top =
            |cell: IVec2| is_wall(cell) && (is_wall(cell + IVec2::Y) || room_of(cell) != room_of(cell + IVec2::Y));
        for cell in ground_map.cells().filter(|cell| is_wall(*cell)) {
            let bounds = CELLS.bounds(cell);
            if ground_map.any(cell, cell + 1, |ground| ground != Ground::Wall) {
                canvas.rect(bounds.moved(vec2(9.0, 13.0)), INK.faded(0.3));
            }
            // Light falls on a wall's face, and stops at its top.
            let lit_height = if is_top(cell) { 0.0 } else { LIT_FACE_HEIGHT };
            canvas.wall(Rect { max: bounds.max - vec2(0.0, lit_height), ..bounds }.grown(WALL_OVERLAP), 0.0);
        }
        for cell in ground_map.cells().filter(|cell| is_wall(*cell)) {
            let mut rng = Rng::at(cell, 22);
            let has_hanging = cell.x.rem_euclid(5) == 2;
            let random_frame = rng.one_of([0, 0, 0, 1, 2]);
            let frame = if has_hanging { 0 } else { random_frame };
            let sprite = if is_top(cell) { "crypt-top" } else { "crypt-face" };
            self.draw_cell(canvas, sprite, cell, frame, IVec2::NEG_Y);
            if !is_top(cell) {
                if has_hanging {
                    canvas.draw(self.dungeon_sprite("crypt-hanging", cell, rng.below(60)).at(CELLS.center(cell)));
                }
                for direction in
                    [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y].into_iter().filter(|direction| !is_wall(cell + direction))
                {
                    let at = CELLS.center(cell) + direction.as_vec2() * 31.0;
                    let side = direction.as_vec2().perp() * 31.0;
                    canvas.line(at - side, at + side, 3.0, INK);
                }
                continue;
            }
            for direction in [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X] {
                if !is_top(cell + direction) && !is_void(cell + direction) {
                    self.draw_cell(canvas, "crypt-rim", cell, 0, direction);
                }
            }
            for (side, turn) in [(IVec2::NEG_X, IVec2::NEG_Y), (IVec2::X, IVec2::X)] {
                let beside = is_top(cell + side);
                let above = is_top(cell - IVec2::Y);
                let across = is_top(cell + side - IVec2::Y);
                if beside == above && !(beside && across) && !is_void(cell + side - IVec2::Y) {
                    self.draw_cell(canvas, "crypt-rim-corner", cell, 0, turn);
                }
            }
        }
    }

    pub(super) fn visible_rooms(&self, canvas: &Canvas) -> impl Iterator<Item = (Rect, Theme)> + use<'_> {
        let view = canvas.visible();
        tile_grid::cells(ROOMS.at(view.min), ROOMS.at(view.max))
            .map(|room| (ROOMS.bounds(room), self.level.theme(room)))
    }

    /// Draws fallen leaves in autumn rooms.
    pub(super) fn fallen_leaves(&self, canvas: &mut Canvas) {
        for (room, _) in self.visible_rooms(canvas).filter(|(_, theme)| *theme == Theme::Autumn) {
            let mut rng = Rng::at(room.min.as_ivec2(), 23);
            for _ in 0..70 {
                let leaf = self.sheet.get("leaf").at(room.point(rng.unit(), rng.unit())).facing(rng.direction());
                canvas.draw(leaf.tinted(rng.one_of([GOLD1, RED3, GOLD2, EARTH3])));
            }
        }
    }

    fn snowfall(&self, canvas: &mut Canvas, room: Rect) {
        let mut rng = Rng::at(room.min.as_ivec2(), 26);
        for _ in 0..70 {
            let size = rng.between(1.6, 3.6);
            let fallen = (rng.unit() + self.time * size / 2200.0).fract();
            let sway = math::wave(self.time + rng.between(0.0, 200.0), 200.0);
            let at = room.point((rng.unit() + fallen * 0.15).fract(), fallen) + vec2(sway * 12.0, 0.0);
            canvas.in_front(|canvas| canvas.circle(at, size, Color::WHITE.faded(0.85)));
        }
    }

    /// Draws floating dust in the rooms that have no sun.
    pub(super) fn floating_dust(&self, canvas: &mut Canvas) {
        for (room, theme) in self.visible_rooms(canvas) {
            let dust = match theme {
                Theme::Meadow | Theme::Autumn | Theme::Shore => continue,
                Theme::Snow => {
                    self.snowfall(canvas, room);
                    continue;
                }
                Theme::Cinder | Theme::Kiln => GOLD1,
                Theme::Spire => GOLD2.faded(0.6),
                Theme::Dusk => LEAF5,
                Theme::Crypt | Theme::Cave => EARTH5.faded(0.4),
                Theme::Vault | Theme::Cistern => SEA4.faded(0.7),
            };
            let mut rng = Rng::at(room.min.as_ivec2(), 24);
            for _ in 0..16 {
                let time = self.time + rng.between(0.0, 900.0);
                let drift = Vec2::from_angle(time / 140.0) * vec2(40.0, 22.0);
                let shine = 0.4 + 0.4 * math::wave(time, 170.0);
                let mote = self.sheet.glow(room.point(rng.unit(), rng.unit()) + drift, 9.0, dust.faded(shine));
                canvas.in_front(|canvas| canvas.draw(mote));
            }
        }
    }
}
