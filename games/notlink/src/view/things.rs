//! The adventure's things, as they stand.

use super::scenery::SHADOW;
use super::survey::Survey;
use super::{Frame, LIGHT, Standing};
use crate::catalog::{self, Look};
use crate::level::{Loot, Passage, Role, Speaker, Thing, Trigger};
use quintet_core::color::palette::*;
use quintet_core::draw::Stamp;
use quintet_core::{Canvas, Color, Text, Vec2, math, vec2};

impl Frame<'_> {
    /// Adds a flickering light, which no gloom dims.
    pub(super) fn lamp(&self, standing: &mut Standing, at: Vec2, radius: f32, color: Color) {
        let flicker = 0.4 + 0.04 * math::wave(self.time + at.x, 23.0) + 0.03 * math::wave(self.time + at.y, 61.0);
        standing.push((LIGHT, self.sheet.glow(at, radius, color.faded(flicker))));
    }

    pub(super) fn loot(&self, loot: Loot, at: Vec2) -> Stamp {
        let stamp = self.sheet.get(catalog::icon(loot)).at(at);
        match loot {
            Loot::Purse => stamp.scaled(1.6),
            Loot::BossKey => stamp.scaled(1.35).tinted(ROSE3),
            _ => stamp.scaled(1.1),
        }
    }

    pub(super) fn things(&self, canvas: &mut Canvas, survey: &Survey, standing: &mut Standing) {
        let view = canvas.visible().grown(128.0);
        let mut things: Vec<_> = self.level.things_near(view).collect();
        things.sort_by_key(|thing| (thing.line, thing.cell.to_array()));
        things.dedup();
        for thing in things {
            self.thing(canvas, survey, standing, thing);
        }
        for block in &self.game.blocks {
            let foot = block.place.blend(self.scene.blend) + vec2(0.0, 28.0);
            standing.push((foot.y, self.sheet.get("push-block").at(foot).tinted(EARTH5)));
        }
    }

    fn thing(&self, canvas: &mut Canvas, survey: &Survey, standing: &mut Standing, thing: &Thing) {
        let (sheet, game, at) = (self.sheet, self.game, thing.at());
        let foot = at + vec2(0.0, 28.0);
        let is_there = game.has(thing);
        let is_done = game.quest.done.contains(&thing.mark());
        let float = at - vec2(0.0, 4.0 + 3.0 * math::wave(self.time + at.x, 100.0));
        let blink = u32::from((game.ticks + thing.line * 31) % 200 < 8);
        let (sprite, frame) = match &thing.role {
            Role::Item(loot) if is_there && *loot != Loot::Nothing => {
                canvas.draw(sheet.shadow(foot - vec2(0.0, 6.0), 13.0, SHADOW));
                self.lamp(standing, float, 40.0, if *loot == Loot::Heart { ROSE3 } else { GOLD2 }.faded(0.6));
                return standing.push((foot.y, self.loot(*loot, float)));
            }
            Role::Chest(..) if !is_there => {
                return canvas.draw(sheet.get("chest").at(foot).tinted(NIGHT2.faded(0.3)));
            }
            Role::Chest(..) => (if is_done { "chest-open" } else { "chest" }, 0),
            Role::Shop(loot, _) => {
                standing.extend((!is_done).then(|| (foot.y + 0.1, self.loot(*loot, float - vec2(0.0, 8.0)))));
                ("stall", 0)
            }
            Role::Door(key) if is_there => (if *key == Loot::BossKey { "boss-door" } else { "lock-door" }, 0),
            Role::Gate(_) | Role::Trap(_) if is_there => ("gate", 0),
            Role::Gate(_) | Role::Trap(_) => return canvas.draw(sheet.get("gate-down").at(foot - vec2(0.0, 16.0))),
            Role::Switch(Trigger::Plate, _) => {
                let is_down = game.is_on(self.level, thing, Trigger::Plate);
                return canvas.draw(sheet.get(if is_down { "plate-down" } else { "plate" }).at(at));
            }
            Role::Switch(trigger @ (Trigger::Crystal | Trigger::Timer), _) => {
                let left = game.glow(thing) as f32 / self.content.tuning.quest.timer_ticks as f32;
                if *trigger == Trigger::Timer {
                    for pip in 0..12 {
                        let place = foot + Vec2::from_angle((pip as f32 * 30.0 - 90.0).to_radians()) * vec2(38.0, 22.0)
                            - vec2(0.0, 8.0);
                        canvas.circle(place, 4.0, if pip as f32 / 12.0 < left { GOLD2 } else { INK.faded(0.5) });
                    }
                }
                if left > 0.0 {
                    self.lamp(standing, at - vec2(0.0, 14.0), 90.0, SEA3);
                }
                (if left > 0.0 { "crystal-on" } else { "crystal-off" }, 0)
            }
            Role::Thicket(_) if is_there => ("thicket", 0),
            Role::Thicket(_) => return canvas.draw(sheet.get("thicket-cut").at(foot)),
            Role::Sign(Speaker::Post, _) => ("sign", 0),
            Role::Sign(Speaker::Grave, _) => {
                // Its words shine, unlike those of a stone that cannot be read.
                self.lamp(standing, at, 46.0, SEA4);
                ("gravestone", 0)
            }
            Role::Sign(speaker, _) => (if *speaker == Speaker::Elder { "elder" } else { "merchant" }, blink),
            Role::Warp(Passage::Portal, _) => return self.tile(canvas, survey, standing, Look::Teleporter, at),
            Role::Warp(Passage::Cave, _) => {
                return canvas.draw(sheet.get("cave").at(at + vec2(0.0, 36.0)).scaled(0.95));
            }
            Role::Warp(way, _) => {
                return canvas.draw(sheet.get(if *way == Passage::Up { "stairs-up" } else { "stairs" }).at(at));
            }
            Role::Waystone => {
                self.lamp(
                    standing,
                    at - vec2(0.0, 24.0),
                    60.0,
                    GOLD2.faded(if game.quest.lantern { 0.9 } else { 0.3 }),
                );
                // Whoever arrives stands in front of it.
                return standing.push((at.y - 32.0, sheet.get("waystone").at(at + vec2(0.0, 10.0))));
            }
            Role::Camp => {
                self.lamp(standing, at, 190.0, GOLD1);
                ("campfire", game.ticks / 7)
            }
            Role::Goal => {
                let risen = game.cleared_at.map_or(0.0, |began| (self.time - began as f32 - 30.0).max(0.0));
                let at = float - vec2(0.0, risen * risen * 0.04);
                self.lamp(standing, at, 170.0 + risen * 4.0, GOLD2);
                return standing
                    .push((LIGHT, sheet.get("star").at(at).scaled(1.3).turned(0.15 * math::wave(self.time, 150.0))));
            }
            Role::Item(_) | Role::Door(_) | Role::Switch(..) | Role::Block => return,
        };
        let sprite = sheet.frame(sprite, frame);
        canvas.draw(sheet.shadow(foot - vec2(-3.0, 3.0), sprite.bounds.size().x * 0.46, SHADOW));
        standing.push((foot.y, sprite.at(foot)));
    }

    /// The price under each ware.
    pub(super) fn prices(&self, canvas: &mut Canvas) {
        for thing in self.level.things_near(canvas.visible()).filter(|it| !self.game.quest.done.contains(&it.mark())) {
            if let Role::Shop(_, price) = thing.role {
                canvas.rounded(quintet_core::Rect::around(thing.at() + vec2(0.0, 22.0), vec2(46.0, 22.0)), 8.0, INK);
                let color = if price > self.game.quest.coins { RED3 } else { GOLD2 };
                canvas.text(
                    Text::new(&price.to_string(), thing.at() + vec2(0.0, 22.0), 13.0).centered().fit(40.0).color(color),
                );
            }
        }
    }
}
