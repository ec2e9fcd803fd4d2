//! Tiles that are things on the ground rather than the ground itself.

use super::ground_map::{Ground, GroundMap};
use super::themes::{self, GRASS};
use super::{DrawQueue, Frame, TICKS_PER_FRAME};
use crate::CELL;
use crate::catalog::Look;
use crate::level::{CELLS, ROOMS, Theme};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Rect, Rng, Vec2, ivec2, math, vec2};

pub const SHADOW: Color = LEAF1.faded(0.36);

impl Frame<'_> {
    /// Draws what lies flat, and adds the rest to `queue`.
    pub(super) fn scenery(&self, canvas: &mut Canvas, ground_map: &GroundMap, queue: &mut DrawQueue) {
        let tiles = || ground_map.tiles.iter().map(|&id| &self.level.tiles[id as usize]);
        // Paving goes under whatever shares its cell.
        for paving in [true, false] {
            for tile in tiles().filter(|tile| {
                matches!(self.look(tile.kind), Some(Look::Flat(_) | Look::Bridge | Look::Seal)) == paving
            }) {
                let at = tile.bounds.center();
                match self.look(tile.kind) {
                    Some(look) => self.tile(canvas, ground_map, queue, look, at),
                    None => {
                        canvas.draw(self.sheet.custom[&self.level.kind(tile.kind).name].after(self.game.ticks).at(at))
                    }
                }
            }
        }
        for cell in ground_map.cells() {
            self.extra_scenery(canvas, ground_map, queue, cell);
        }
    }

    /// Draws one built-in look in the cell whose centre is `at`.
    pub(super) fn tile(
        &self,
        canvas: &mut Canvas,
        ground_map: &GroundMap,
        queue: &mut DrawQueue,
        look: Look,
        at: Vec2,
    ) {
        let sheet = self.sheet;
        let cell = CELLS.at(at);
        let foot = at + vec2(0.0, 24.0);
        let mut rng = Rng::at(cell, 8);
        match look {
            Look::Path | Look::Water | Look::Rock | Look::Wall | Look::Pit | Look::Rug => {}
            Look::Seal => canvas.draw(self.dungeon_sprite("crypt-seal", cell, 0).at(at)),
            Look::Furniture(name) => {
                let frame = match name {
                    "crypt-torch" => self.view.clock / TICKS_PER_FRAME,
                    "crypt-veil" => self.view.clock / 40,
                    _ => 0,
                };
                let sprite = self.dungeon_sprite(name, cell, frame + rng.below(6));
                let foot = foot + vec2(0.0, 4.0);
                if name == "crypt-torch" {
                    let is_cold = matches!(self.level.theme(ROOMS.at(at)), Theme::Vault | Theme::Cistern);
                    let kind = if is_cold { "cold-torch" } else { "torch" };
                    self.shine(canvas, queue, kind, foot - vec2(0.0, 46.0));
                } else if matches!(name, "crypt-pillar" | "crypt-statue") {
                    self.cast_shadow(canvas, foot);
                }
                // A veil fades while the player is behind it.
                let is_over = name == "crypt-veil" && self.game.player.place.now.distance(at) < 56.0;
                canvas.draw(sheet.shadow(foot - vec2(-3.0, 3.0), sprite.bounds.size().x * 0.45, SHADOW));
                queue.push(foot.y, sprite.at(foot).faded(if is_over { 0.55 } else { 1.0 }));
            }
            Look::Flat(sprite) => canvas.draw(sheet.get(sprite).at(at).flipped(rng.chance(0.5))),
            Look::Unknown => canvas.draw(sheet.get("placeholder").at(at)),
            Look::Flowers => self.flowers(canvas, cell, 7),
            Look::Afloat(sprite) => {
                let instance = sheet.get(sprite).at(at + rng.scatter(8.0) + vec2(0.0, 14.0 + self.wind(at)));
                canvas.draw(instance.scaled(rng.between(0.9, 1.2)).flipped(rng.chance(0.5)));
            }
            Look::Prop(sprites) => {
                let sprite = sheet.frame(rng.pick(sprites).unwrap_or(&""), (cell.x + cell.y).unsigned_abs());
                match sprites[0] {
                    "lamp-post" => self.shine(canvas, queue, "lamp", sprite.bounds.point(0.5, 0.2) + foot),
                    "giant-mushroom" => self.shine(canvas, queue, "toadstool", sprite.bounds.point(0.5, 0.4) + foot),
                    "vent" => self.shine(canvas, queue, "vent", foot - vec2(0.0, 34.0)),
                    "pillar" | "rock" => self.cast_shadow(canvas, foot),
                    _ => {}
                }
                // Props with several sprites are natural, so they vary in size and side. The others stand in neat rows.
                let is_natural = sprites.len() > 1;
                let scale = if is_natural { rng.between(1.1, 1.22) } else { 1.0 };
                let flipped = is_natural && rng.chance(0.5);
                canvas.draw(sheet.shadow(foot + vec2(3.0, -1.0), sprite.bounds.size().x * scale * 0.48, SHADOW));
                queue.push(foot.y, sprite.at(foot).scaled(scale).flipped(flipped));
            }
            Look::Enemy => {}
            Look::Creature(walk) => {
                canvas.draw(sheet.shadow(foot, 28.0, SHADOW));
                queue.push(foot.y, sheet.get(walk).at(foot));
            }
            Look::Tree(sprite) => self.tree(canvas, queue, sprite, foot + rng.scatter(4.0), rng.between(0.92, 1.05)),
            Look::Elder(part) => self.elder(canvas, queue, cell, part),
            Look::TallGrass => {
                for (i, x) in [-20.0, 2.0, 22.0, -10.0, 14.0, -22.0, 0.0, 22.0].into_iter().enumerate() {
                    let root = at + vec2(x, -16.0 + i as f32 * 6.6);
                    let blade =
                        sheet.get("tuft").at(root).stretched(1.7, rng.between(2.0, 2.7)).turned(self.wind(root) * 0.09);
                    queue.push(root.y, blade.scaled(1.16).tinted(LEAF1));
                    let color = rng.one_of([LEAF2.mix(LEAF3, 0.5), LEAF3, GRASS.mix(LEAF3, 0.6)]);
                    queue.push(root.y, blade.tinted(color));
                }
            }
            Look::Heart => {
                let hover = at - vec2(0.0, 4.0 + 3.0 * math::wave(self.time + at.x, 100.0));
                canvas.draw(sheet.shadow(foot, 13.0, SHADOW));
                canvas.draw(sheet.glow(hover, 46.0, ROSE3.faded(0.35)));
                self.shine_in_dark(canvas, "loot", hover);
                queue.push(foot.y, sheet.get("heart").at(hover).scaled(1.1));
            }
            Look::Teleporter => self.teleporter(canvas, ground_map, queue, at),
            Look::Bridge => self.bridge(canvas, queue, cell),
            Look::Waterfall => self.waterfall(canvas, at),
        }
    }

    fn looks_in(&self, cell: IVec2) -> impl Iterator<Item = Look> {
        self.level.grid.in_cell(cell).filter_map(|id| self.look(self.level.tiles[id as usize].kind))
    }

    /// A tree fades while the player is under it.
    fn tree(&self, canvas: &mut Canvas, queue: &mut DrawQueue, sprite: &str, foot: Vec2, scale: f32) {
        let sprite = self.sheet.get(sprite);
        let crown = foot - vec2(0.0, sprite.bounds.size().y * scale * 0.55);
        let distance =
            self.game.player.place.blend(self.scene.blend).distance(crown) / (sprite.bounds.size().x * scale);
        let shade = Color::WHITE.mix(STEEL3, Rng::at(CELLS.at(foot), 9).between(0.0, 0.4));
        let instance = sprite.at(foot).scaled(scale).turned(self.wind(foot) * 0.008).tinted(shade);
        canvas.draw(self.sheet.shadow(foot + vec2(12.0, -4.0), sprite.bounds.size().x * scale * 0.42, SHADOW));
        queue.push(foot.y, instance.faded(0.5 + 0.5 * math::smooth(distance * 5.0 - 1.5)));
    }

    /// Where the parts stand together, the top middle one draws the whole tree. A stray part is a small tree.
    fn elder(&self, canvas: &mut Canvas, queue: &mut DrawQueue, cell: IVec2, part: u8) {
        const COLUMNS: u8 = 3;
        const TOP_MIDDLE: u8 = 1;
        // The bottom middle part may be missing.
        const REQUIRED_PARTS: [u8; 5] = [0, 1, 2, 3, 5];
        let offset = |part: u8| ivec2((part % COLUMNS).into(), (part / COLUMNS).into());
        let first = cell - offset(part);
        let whole = REQUIRED_PARTS
            .into_iter()
            .all(|part| self.looks_in(first + offset(part)).any(|look| look == Look::Elder(part)));
        if !whole {
            self.tree(canvas, queue, "tree", CELLS.center(cell) + vec2(0.0, 26.0), 0.62);
        } else if part == TOP_MIDDLE {
            self.tree(canvas, queue, "elder-tree", CELLS.center(cell) + vec2(0.0, CELL * 1.5 - 8.0), 1.0);
        }
    }

    /// A doorway in a cliff, else a ring of stones.
    fn teleporter(&self, canvas: &mut Canvas, ground_map: &GroundMap, queue: &mut DrawQueue, at: Vec2) {
        let sheet = self.sheet;
        let cell = CELLS.at(at);
        if ground_map.at(cell) == Ground::Rock {
            canvas.draw(sheet.get("cave").at(at + vec2(0.0, 36.0)).scaled(0.95));
        } else {
            canvas.draw(sheet.get("portal").at(at));
        }
        canvas.draw(sheet.glow(at, 80.0, SEA3.faded(0.38 + 0.1 * math::wave(self.time, 110.0))));
        self.shine_in_dark(canvas, "portal", at);
        let mut rng = Rng::at(cell, 10);
        for _ in 0..6 {
            let risen = (self.time / 110.0 + rng.unit()).fract();
            let spark = sheet.get("spark").at(at + vec2(rng.between(-26.0, 26.0), 8.0 - 66.0 * risen));
            queue.push(at.y + CELL, spark.scaled(0.45 * math::wave(risen, 2.0)).tinted(SEA4));
        }
    }

    fn bridge(&self, canvas: &mut Canvas, queue: &mut DrawQueue, cell: IVec2) {
        let at = CELLS.center(cell);
        let goes_on = |step| self.looks_in(cell + step).any(|look| look == Look::Bridge);
        let water = |step| self.looks_in(cell + step).any(|look| look == Look::Water);
        let north_south = (water(IVec2::X) || water(IVec2::NEG_X)) && !goes_on(IVec2::X) && !goes_on(IVec2::NEG_X);
        canvas.rect(Rect::around(at + vec2(4.0, 22.0), vec2(CELL, CELL)), SEA1.faded(0.3));
        canvas.draw(self.sheet.get("bridge").at(at).facing(if north_south { Vec2::Y } else { Vec2::X }));
        for post in [vec2(-32.0, -22.0), vec2(32.0, -22.0), vec2(-32.0, 42.0), vec2(32.0, 42.0)] {
            queue.push(at.y + post.y - 12.0, self.sheet.get("post").at(at + post));
        }
    }

    fn waterfall(&self, canvas: &mut Canvas, at: Vec2) {
        let fall = Rect::new(at.x - CELL / 2.0, at.y - 58.0, CELL, 96.0);
        canvas.draw(self.sheet.get("waterfall").over(fall));
        let mut rng = Rng::at(CELLS.at(at), 11);
        for i in 0..4 {
            let x = (i as f32 + rng.unit()) / 4.0;
            let fallen = (self.time / 34.0 + rng.unit()).fract();
            canvas.line(
                fall.point(x, fallen * 0.8),
                fall.point(x, (fallen * 1.2).min(1.0)),
                3.0,
                Color::WHITE.faded(0.7),
            );
            let boil = 0.95 + 0.2 * math::wave(self.time + rng.between(0.0, 40.0), 40.0);
            canvas.draw(self.sheet.get("puff").at(fall.point((i as f32 + 0.5) / 4.0, 1.0)).scaled(boil));
        }
    }

    /// Adds scenery that the level does not list: trees on high ground, lilies on water and butterflies over grass.
    fn extra_scenery(&self, canvas: &mut Canvas, ground_map: &GroundMap, queue: &mut DrawQueue, cell: IVec2) {
        let mut rng = Rng::at(cell, 12);
        let at = CELLS.center(cell);
        let all = |first, last, wanted| !ground_map.any(cell + first, cell + last, |ground| ground != wanted);
        if all(ivec2(-1, -1), ivec2(1, 1), Ground::Rock) && rng.chance(0.8) {
            let foot = at + rng.scatter(10.0) - vec2(0.0, 14.0);
            let sprite = rng.one_of(themes::trees(self.level.theme(ROOMS.at(at))));
            self.tree(canvas, queue, sprite, foot, rng.between(0.7, 0.9));
        } else if !self.is_lush(cell) {
            // Nothing small grows here.
        } else if all(ivec2(0, 0), ivec2(0, 1), Ground::Rock) && rng.chance(0.3) {
            let shrub =
                self.sheet.get(rng.one_of(["bush-b", "rock-b", "bush-b"])).at(at + rng.scatter(8.0) - vec2(0.0, 6.0));
            canvas.draw(shrub.scaled(rng.between(0.5, 0.75)).tinted(STEEL4));
        } else if all(ivec2(-1, 0), ivec2(0, 0), Ground::Water)
            && self.looks_in(cell).all(|look| look == Look::Water)
            && rng.chance(0.14)
        {
            self.tile(canvas, ground_map, queue, Look::Afloat("lily"), at - vec2(16.0, 8.0));
        } else if ground_map.at(cell) == Ground::Grass
            && !self.view.plain_ground
            && rng.chance(0.012)
            && ground_map.is_outdoors()
        {
            let time = self.time + rng.between(0.0, 900.0);
            let drift_x = math::wave(time, 610.0) * 70.0;
            let drift_y = math::wave(time, 370.0) * 40.0 + math::wave(time, 45.0) * 4.0;
            let flight = at + vec2(drift_x, drift_y);
            let wings = self.sheet.frame("butterfly", (time / 7.0) as u32);
            queue.push(flight.y + CELL, wings.at(flight).tinted(rng.one_of([GOLD2, CREAM, SEA4])));
        }
    }
}
