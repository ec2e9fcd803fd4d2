//! The objects of the map: scenery, shrines, wares, doors and the rest.

use super::Frame;
use crate::level::{Role, Theme, Thing};
use crate::{Prize, shop};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Sprite, Vec2, math, vec2};

/// Scenery is darkened with this, so that the knight and his enemies stand out.
const SCENERY_TINT: Color = Color::hex(0xccc2db);
/// The height of the gate sprite, which is repeated to fill a gate or a door.
const GATE_HEIGHT: f32 = 256.0;

impl Frame<'_> {
    fn flame(&self, canvas: &mut Canvas, at: Vec2, color: Color) {
        let flicker = math::wave(self.time + at.x, 13.0) * 0.5 + math::wave(self.time + at.x, 31.0) * 0.5;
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

    pub(super) fn thing(&self, canvas: &mut Canvas, thing: &Thing) {
        let sheet = self.sheet;
        let foot = thing.foot() + Vec2::Y * 2.0;
        let used = self.game.used.contains(&thing.id);
        match thing.role {
            Role::Prop("brazier") => {
                self.flame(canvas, foot - Vec2::Y * 72.0, GOLD1);
                canvas.draw(sheet.get("brazier").at(foot).tinted(SCENERY_TINT));
            }
            Role::Prop("cypress") => canvas.draw(sheet.get("cypress").at(foot).scaled(1.9).tinted(NIGHT2)),
            Role::Prop(name) => self.prop(canvas, thing, name, foot),
            Role::Rod { .. } => canvas.draw(sheet.get("rod").at(foot)),
            Role::Trap { trap, .. } => self.trap(canvas, thing, trap),
            Role::Passage => canvas.draw(sheet.get("passage").at(foot)),
            Role::Prize { prize, price } => self.prize(canvas, thing, prize, price, foot),
            Role::Person { figure, .. } if self.game.is_present(thing) => {
                let breath = 1.0 + 0.012 * math::wave(self.time, 150.0);
                let looks_left = self.game.hero.feet.now.x < foot.x;
                let frame = sheet.frame(figure, (self.time % 200.0 < 10.0).into());
                canvas.draw(frame.at(foot).stretched(1.0, breath).flipped(looks_left));
            }
            Role::Lever => canvas.draw(sheet.frame("lever", used.into()).at(foot)),
            Role::Door => self.door(canvas, thing, used),
            Role::Tortoise if !used => canvas.draw(sheet.frame("tortoise", (self.time / 50.0) as u32).at(foot)),
            Role::Ware { ware, .. } => {
                canvas.draw(sheet.get("pedestal").at(foot));
                let icon = shop::sprite_of(ware);
                let at = foot - Vec2::Y * (146.0 + 4.0 * math::wave(self.time + foot.x, 90.0));
                if self.game.is_available(thing) {
                    canvas.draw(sheet.glow(foot - Vec2::Y * 100.0, 26.0, GOLD2.faded(0.5)).stretched(1.0, 2.4));
                    canvas.draw(sheet.frame(icon, (self.time / 6.0) as u32).at(at));
                }
            }
            Role::Shrine => {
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
            Role::Vent { on_ticks, off_ticks } => {
                let period = on_ticks + off_ticks;
                self.vent(canvas, thing, (period - self.game.ticks % period) as f32);
            }
            Role::Arena => self.gates(canvas, thing.area),
            _ => {}
        }
    }

    /// The sprite of a charm.
    pub(super) fn charm_icon(&self, thing: &Thing) -> Sprite {
        let name = self.content.charm(thing).map_or("clasp", |row| &row.sprite);
        self.sheet.figure(name, 0, Vec2::splat(64.0))
    }

    /// A relic, or a prize for sale, floats over a pedestal.
    fn prize(&self, canvas: &mut Canvas, thing: &Thing, prize: Prize, price: u32, foot: Vec2) {
        let is_there = self.game.is_available(thing);
        let icon = match prize {
            Prize::Hoard => return canvas.draw(self.sheet.frame("hoard", (!is_there).into()).at(foot)),
            Prize::Relic(earned) => self.sheet.get(&format!("relic-{}", <&str>::from(earned))),
            Prize::Charm => self.charm_icon(thing),
            Prize::Clasp => self.sheet.get("clasp"),
        };
        let has_pedestal = price > 0 || matches!(prize, Prize::Relic(_));
        if has_pedestal {
            canvas.draw(self.sheet.get("pedestal").at(foot));
        }
        if is_there {
            let height = if has_pedestal { 146.0 } else { 66.0 };
            let at = foot - Vec2::Y * (height + 5.0 * math::wave(self.time + foot.x, 90.0));
            canvas.draw(self.sheet.glow(at, 70.0, GOLD2.faded(0.5)));
            canvas.draw(icon.at(at));
        }
    }

    fn prop(&self, canvas: &mut Canvas, thing: &Thing, name: &str, foot: Vec2) {
        let is_pale = self.level.theme != Theme::Ruins || name == "merchant";
        let tint = if is_pale { SCENERY_TINT.mix(Color::WHITE, 0.35) } else { SCENERY_TINT };
        let is_blinking = self.time % 200.0 < 10.0;
        let frame = if is_blinking { 1 } else { 0 };
        let is_flipped = name == "petrified" && thing.id % 2 == 1;
        canvas.draw(self.sheet.frame(name, frame).at(foot).flipped(is_flipped).tinted(tint));
    }

    /// An open door has risen into the ceiling, and only its lower edge shows.
    fn door(&self, canvas: &mut Canvas, door: &Thing, is_open: bool) {
        let mut shown = door.area;
        if is_open {
            shown.max.y = shown.max.y.min(shown.min.y + 24.0);
        }
        canvas.viewport(shown, shown, |canvas| {
            let bottoms = (0..).map(|part| shown.max.y - part as f32 * GATE_HEIGHT);
            for bottom in bottoms.take_while(|y| *y > shown.min.y) {
                let part = self.sheet.get("gate").at(vec2(door.foot().x, bottom - GATE_HEIGHT));
                canvas.draw(part.stretched(shown.size().x / 64.0, -1.0).tinted(GOLD2));
            }
        });
    }

    pub(super) fn coin(&self, canvas: &mut Canvas, at: Vec2) {
        canvas.draw(self.sheet.glow(at, 28.0, GOLD1.faded(0.5)));
        canvas.draw(self.sheet.get("coin").at(at).stretched(1.15 * math::wave(self.time, 100.0).abs().max(0.45), 1.15));
    }

    /// A vent gives a small puff as a warning before it blows.
    fn vent(&self, canvas: &mut Canvas, vent: &Thing, ticks_to_wait: f32) {
        let height = match self.game.frost(vent) {
            Some(frost) => frost.size().y,
            None if ticks_to_wait < 30.0 => 44.0,
            None => 0.0,
        };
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

    /// An arena's gates rise out of the floor.
    fn gates(&self, canvas: &mut Canvas, arena: Rect) {
        let progress = math::ease_out(self.ticks_since(self.view.gates_moved_at) / 16.0);
        let risen = if self.view.last_arena != Some(arena) {
            0.0
        } else if self.game.arena.is_some() {
            progress
        } else {
            1.0 - progress
        };
        for x in [arena.min.x - 32.0, arena.max.x + 32.0] {
            let slot = Rect::new(x - 32.0, arena.min.y, 64.0, arena.size().y);
            canvas.viewport(slot, slot, |canvas| {
                let top = arena.max.y - 22.0 - risen * (arena.size().y - 22.0);
                for part in 1..=(arena.size().y / GATE_HEIGHT).ceil() as u32 {
                    canvas.draw(self.sheet.get("gate").at(vec2(x, top + part as f32 * GATE_HEIGHT)));
                }
            });
        }
    }
}
