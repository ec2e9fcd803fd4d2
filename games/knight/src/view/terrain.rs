//! The tiles, and the things that stand among them.

use super::Frame;
use crate::level::{CELLS, Role, Theme, Thing, Tile};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, IVec2, Rect, Rng, Sprite, Vec2, ivec2, math, vec2};

/// What sets scenery back from the figures.
const DUSK: Color = Color::hex(0xccc2db);

impl Frame<'_> {
    /// A frame of a sprite, as this map's look has it.
    pub(super) fn themed(&self, name: &str, frame: u32) -> Sprite {
        let own = self.sheet.sprites.get(&format!("{}-{name}", self.level.theme.name()));
        own.unwrap_or(self.sheet.animation(name)).frame(frame)
    }

    pub(super) fn terrain(&self, canvas: &mut Canvas) {
        let (level, seen) = (self.level, canvas.visible().grown(16.0));
        for cell in CELLS.under(seen).filter(|cell| level.is_indoors(*cell)) {
            canvas.draw(self.themed("back-wall", Rng::at(cell, 1).bits()).over(CELLS.bounds(cell)));
        }
        for thing in level.things.iter().filter(|thing| seen.grown(500.0).overlaps(thing.area.grown(1.0))) {
            self.thing(canvas, thing);
        }
        for cell in CELLS.under(seen) {
            self.tile(canvas, cell);
        }
        for cell in CELLS.under(seen).filter(|cell| level.tile(*cell) == Tile::Stone) {
            self.edges(canvas, cell);
        }
    }

    fn is_stone(&self, cell: IVec2) -> bool {
        self.level.tile(cell) == Tile::Stone
    }

    fn tile(&self, canvas: &mut Canvas, cell: IVec2) {
        let (square, variant) = (CELLS.bounds(cell), Rng::at(cell, 0).bits());
        let name = match self.game.tile(self.level, cell) {
            Tile::Air => return,
            Tile::Stone => {
                // Stone darkens with its distance from the air.
                let buried = |reach: &i32| {
                    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
                        .into_iter()
                        .all(|way| self.is_stone(cell + way * *reach))
                };
                let shade = Color::WHITE.mix(NIGHT4, (1..4).take_while(buried).count() as f32 * 0.24);
                return canvas.draw(
                    self.themed(
                        if matches!(self.level.tile(cell - IVec2::Y), Tile::Stone | Tile::Lava) {
                            "stone"
                        } else {
                            "stone-top"
                        },
                        variant,
                    )
                    .over(square)
                    .tinted(shade),
                );
            }
            Tile::Lava if self.level.tile(cell - IVec2::Y) == Tile::Lava => "lava-deep",
            Tile::Lava => {
                canvas.draw(self.sheet.frame("lava", (self.time / 10.0) as u32).over(square));
                return canvas.draw(self.sheet.glow(square.point(0.5, 0.2), 130.0, RED3.faded(0.22)));
            }
            Tile::Crumble => {
                let is_gone = self.game.has_crumbled(cell, &self.content.tuning);
                let shakes = !is_gone && self.game.crumbling.iter().any(|(other, _)| *other == cell);
                let at = square.min + Vec2::X * 2.5 * math::wave(self.time, 4.0) * f32::from(shakes);
                return canvas.draw(self.sheet.get("crumble").at(at).faded(if is_gone { 0.15 } else { 1.0 }));
            }
            Tile::Updraft => {
                let risen = (self.time * 5.0 + cell.x as f32 * 23.0).rem_euclid(64.0);
                canvas.rect(square, SEA3.faded(0.16));
                return canvas.draw(self.sheet.get("updraft").at(square.min + Vec2::Y * (32.0 - risen)));
            }
            tile => ["beam", "ladder", "spikes", "tar", "slab", "grate", "cracked-wall"]
                [tile as usize - Tile::Beam as usize],
        };
        canvas.draw(self.themed(name, 0).at(square.min));
    }

    fn edges(&self, canvas: &mut Canvas, cell: IVec2) {
        let (square, mut rng, level) = (CELLS.bounds(cell), Rng::at(cell, 2), self.level);
        for side in [-1, 1].into_iter().filter(|side| !self.is_stone(cell + ivec2(*side, 0))) {
            canvas.draw(self.themed("stone-side", 0).at(square.point(f32::from(side > 0), 0.0)).flipped(side > 0));
        }
        if level.tile(cell + IVec2::Y) == Tile::Air {
            canvas.draw(self.themed("stone-under", 0).at(square.min + Vec2::Y * 10.0));
        }
        if level.tile(cell - IVec2::Y) == Tile::Air && rng.chance(0.35) {
            let tuft =
                self.themed("grass", 0).at(square.point(rng.between(0.3, 0.7), 0.03)).scaled(rng.between(0.3, 0.6));
            canvas.draw(
                tuft.turned(0.06 * math::wave(self.time + square.min.x, 160.0))
                    .flipped(rng.chance(0.5))
                    .tinted([NIGHT2, SEA4.mix(LEAF3, 0.4), GOLD2][level.theme as usize]),
            );
        }
    }

    fn flame(&self, canvas: &mut Canvas, at: Vec2, color: Color) {
        let flicker = math::wave(self.time + at.x, 13.0) * 0.5 + math::wave(self.time + at.x, 31.0) * 0.5;
        canvas.draw(self.sheet.glow(at - Vec2::Y * 22.0, 150.0 + 6.0 * flicker, color.faded(0.45)));
        canvas.draw(
            self.sheet
                .get("flame")
                .at(at)
                .stretched(0.85 - 0.04 * flicker, 0.85 + 0.1 * flicker)
                .flipped((self.time / 9.0) as u32 % 2 == 1),
        );
        for ember in 0..6 {
            let age = (self.time / 110.0 + ember as f32 / 6.0).fract();
            canvas.draw(self.sheet.glow(
                at + vec2(34.0 * age * math::wave(age + ember as f32 * 0.37, 1.3), -40.0 - 130.0 * age),
                6.0,
                color.faded(1.0 - age),
            ));
        }
    }

    fn thing(&self, canvas: &mut Canvas, thing: &Thing) {
        let sheet = self.sheet;
        let foot = thing.foot() + Vec2::Y * 2.0;
        let used = self.game.used.contains(&thing.id);
        match thing.role {
            Role::Prop("brazier") => {
                self.flame(canvas, foot - Vec2::Y * 72.0, GOLD1);
                canvas.draw(sheet.get("brazier").at(foot).tinted(DUSK));
            }
            Role::Prop("cypress") => canvas.draw(sheet.get("cypress").at(foot).scaled(1.9).tinted(NIGHT2)),
            Role::Prop(name) => {
                let is_lit = self.level.theme != Theme::Ruins || name == "merchant";
                canvas.draw(
                    sheet
                        .frame(name, u32::from(self.time % 200.0 < 10.0))
                        .at(foot)
                        .flipped(name == "petrified" && thing.id % 2 == 1)
                        .tinted(if is_lit { DUSK.mix(Color::WHITE, 0.35) } else { DUSK }),
                );
                let lights = [
                    ("soul-lamp", vec2(0.0, -146.0), SEA3),
                    ("ferry", vec2(-88.0, -118.0), SEA3),
                    ("anvil", vec2(0.0, -35.0), GOLD1),
                ];
                for (_, offset, color) in lights.into_iter().filter(|light| light.0 == name) {
                    canvas.draw(sheet.glow(
                        foot + offset,
                        140.0 + 6.0 * math::wave(self.time + foot.x, 50.0),
                        color.faded(0.45),
                    ));
                }
            }
            Role::Rod(_) => canvas.draw(sheet.get("rod").at(foot)),
            Role::Lever => canvas.draw(sheet.frame("lever", used.into()).at(foot)),
            Role::Door => {
                let shut = Rect {
                    max: thing.area.max.min(thing.area.min + vec2(f32::MAX, if used { 24.0 } else { f32::MAX })),
                    ..thing.area
                };
                canvas.viewport(shut, shut, |canvas| {
                    for part in (0..).map(|part| shut.max.y - part as f32 * 256.0).take_while(|y| *y > shut.min.y) {
                        canvas.draw(
                            sheet
                                .get("gate")
                                .at(vec2(foot.x, part - 256.0))
                                .stretched(shut.size().x / 64.0, -1.0)
                                .tinted(GOLD2),
                        );
                    }
                });
            }
            Role::Tortoise if !used => canvas.draw(sheet.frame("tortoise", (self.time / 50.0) as u32).at(foot)),
            Role::Ware(ware, _) => {
                canvas.draw(sheet.get("pedestal").at(foot));
                let icon = ["owl", "icon-vigour", "icon-edge", "icon-wind", "flask"][ware as usize];
                let at = foot - Vec2::Y * (146.0 + 4.0 * math::wave(self.time + foot.x, 90.0));
                if self.game.offers(thing) {
                    canvas.draw(sheet.glow(at, 60.0, GOLD1.faded(0.5)));
                    canvas.draw(sheet.glow(foot - Vec2::Y * 100.0, 26.0, GOLD2.faded(0.5)).stretched(1.0, 2.4));
                    canvas.draw(sheet.frame(icon, (self.time / 6.0) as u32).at(at));
                }
            }
            Role::Shrine => {
                canvas.draw(sheet.glow(
                    foot - Vec2::Y * 70.0,
                    130.0,
                    SEA3.faded(0.35 + 0.1 * math::wave(self.time, 90.0)),
                ));
                if used {
                    self.flame(canvas, foot - Vec2::Y * 116.0, GOLD2);
                }
                canvas.draw(sheet.get("shrine").at(foot));
            }
            Role::Tablet(_) => canvas.draw(sheet.get("tablet").at(foot)),
            Role::Amphora if !used => canvas.draw(sheet.get("amphora").at(foot)),
            Role::Coin if !used => self.coin(canvas, foot + Vec2::Y * 4.0 * math::wave(self.time + foot.x / 8.0, 80.0)),
            Role::Exit => canvas.draw(
                sheet
                    .glow(foot - Vec2::Y * 80.0, 150.0, GOLD2.faded(0.8 + 0.2 * math::wave(self.time, 60.0)))
                    .stretched(0.6, 1.2),
            ),
            Role::Vent([on, off]) => self.vent(canvas, thing, (on + off - self.game.ticks % (on + off)) as f32),
            Role::Arena => self.gates(canvas, thing.area),
            _ => {}
        }
    }

    pub(super) fn coin(&self, canvas: &mut Canvas, at: Vec2) {
        canvas.draw(self.sheet.glow(at, 36.0, GOLD1.faded(0.5)));
        canvas.draw(self.sheet.get("coin").at(at).stretched(1.15 * math::wave(self.time, 100.0).abs().max(0.45), 1.15));
    }

    /// It sputters for a moment before it blows.
    fn vent(&self, canvas: &mut Canvas, vent: &Thing, ticks_to_wait: f32) {
        let height =
            self.game.frost(vent).map_or(if ticks_to_wait < 30.0 { 44.0 } else { 0.0 }, |frost| frost.size().y);
        canvas.draw(
            self.sheet.glow(vent.foot() - Vec2::Y * height / 2.0, height * 0.7, SEA3.faded(0.7)).stretched(0.5, 1.0),
        );
        for puff in 0..(height / 12.0) as u32 {
            let age = (self.time / 26.0 + puff as f32 * 0.618).fract();
            let at = vent.foot() + vec2(9.0 * math::wave(puff as f32 + age, 2.7), -20.0 - (height - 30.0) * age);
            canvas.draw(
                self.sheet
                    .get("puff")
                    .at(at)
                    .scaled(0.7 + 0.7 * age)
                    .turned(puff as f32)
                    .tinted(SEA4.faded(0.85 - 0.6 * age)),
            );
        }
        canvas.draw(self.sheet.get("frost-vent").at(vent.foot()));
    }

    /// They rise out of the floor.
    fn gates(&self, canvas: &mut Canvas, arena: Rect) {
        let moved = math::ease_out(self.since(self.picture.gates_moved) / 16.0);
        let risen =
            if self.game.arena.is_some() { moved } else { 1.0 - moved } * f32::from(self.picture.gated == Some(arena));
        for x in [arena.min.x - 32.0, arena.max.x + 32.0] {
            let slot = Rect::new(x - 32.0, arena.min.y, 64.0, arena.size().y);
            canvas.viewport(slot, slot, |canvas| {
                let top = arena.max.y - 22.0 - risen * (arena.size().y - 22.0);
                for part in 1..=(arena.size().y / 256.0).ceil() as u32 {
                    canvas.draw(self.sheet.get("gate").at(vec2(x, top + part as f32 * 256.0)));
                }
            });
        }
    }
}
