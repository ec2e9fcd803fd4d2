//! The adventure's things, in their current state.

use super::ground_map::GroundMap;
use super::scenery::SHADOW;
use super::{DrawQueue, Frame, TICKS_PER_FRAME};
use crate::catalog::{self, Look};
use crate::level::{Loot, Passage, Role, Speaker, Thing, Trigger};
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Rect, Text, Vec2, hud, math, vec2};

impl Frame<'_> {
    pub(super) fn loot(&self, loot: Loot, at: Vec2) -> SpriteInstance {
        let instance = self.sheet.get(catalog::icon(loot)).at(at);
        match loot {
            Loot::Purse => instance.scaled(1.6),
            Loot::BossKey => instance.scaled(1.25),
            _ => instance.scaled(1.1),
        }
    }

    pub(super) fn things(&self, canvas: &mut Canvas, ground_map: &GroundMap, queue: &mut DrawQueue) {
        let view = canvas.visible().grown(128.0);
        let mut things: Vec<_> = self.level.things_near(view).collect();
        things.sort_by_key(|thing| (thing.line, thing.cell.to_array()));
        things.dedup();
        let is_cover = |thing: &Thing| matches!(thing.role, Role::Rubble | Role::Ice) && self.game.is_present(thing);
        things.retain(|thing| !matches!(thing.role, Role::Warp(..)) || !self.level.things_at(thing.cell).any(is_cover));
        for thing in things {
            self.thing(canvas, ground_map, queue, thing);
        }
        for block in &self.game.blocks {
            let foot = block.place.blend(self.scene.blend) + vec2(0.0, 28.0);
            self.cast_shadow(canvas, foot);
            queue.push(foot.y, self.sheet.get("push-block").at(foot).tinted(EARTH5));
        }
    }

    fn thing(&self, canvas: &mut Canvas, ground_map: &GroundMap, queue: &mut DrawQueue, thing: &Thing) {
        let Self { sheet, game, .. } = *self;
        let at = thing.at();
        let foot = at + vec2(0.0, 28.0);
        let is_present = game.is_present(thing);
        let is_done = game.quest.done.contains(&thing.id);
        let hover = at - vec2(0.0, 4.0 + 3.0 * math::wave(self.time + at.x, 100.0));
        let (sprite, frame) = match &thing.role {
            Role::Item(loot) if is_present && *loot != Loot::Nothing => {
                canvas.draw(sheet.shadow(foot - vec2(0.0, 6.0), 13.0, SHADOW));
                let color = if *loot == Loot::Heart { ROSE3 } else { GOLD2 };
                self.glow(queue, hover, 40.0, color.faded(0.6));
                self.shine_in_dark(canvas, "loot", hover);
                return queue.push(foot.y, self.loot(*loot, hover));
            }
            Role::Chest(..) if !is_present => {
                return canvas.draw(sheet.get("chest").at(foot).tinted(NIGHT2.faded(0.3)));
            }
            Role::Chest(..) if is_done => ("chest-open", 0),
            Role::Chest(..) => {
                self.shine_in_dark(canvas, "loot", at);
                ("chest", 0)
            }
            Role::Shop(loot, _) => {
                if !is_done {
                    queue.push(foot.y + 0.1, self.loot(*loot, hover - vec2(0.0, 8.0)));
                }
                ("stall", 0)
            }
            Role::Door(Loot::BossKey) if is_present => ("boss-door", 0),
            Role::Door(_) if is_present => ("lock-door", 0),
            Role::Gate(_) | Role::Trap(_) if is_present => ("gate", 0),
            Role::Gate(_) | Role::Trap(_) => return canvas.draw(sheet.get("gate-down").at(foot - vec2(0.0, 16.0))),
            Role::Switch(Trigger::Plate, _) => {
                self.shine_in_dark(canvas, "marker", at);
                let is_down = game.is_on(self.content, thing, Trigger::Plate);
                return canvas.draw(sheet.get(if is_down { "plate-down" } else { "plate" }).at(at));
            }
            Role::Switch(trigger @ (Trigger::Crystal | Trigger::Timer), _) => {
                let left = game.lit_ticks(thing) as f32 / self.content.tuning.quest.timer_ticks as f32;
                if *trigger == Trigger::Timer {
                    for pip in 0..12 {
                        let angle = (pip as f32 * 30.0 - 90.0).to_radians();
                        let place = foot + Vec2::from_angle(angle) * vec2(38.0, 22.0) - vec2(0.0, 8.0);
                        canvas.circle(place, 4.0, if pip as f32 / 12.0 < left { GOLD2 } else { INK.faded(0.5) });
                    }
                }
                if left > 0.0 {
                    self.shine(canvas, queue, "crystal", at - vec2(0.0, 14.0));
                } else {
                    self.shine_in_dark(canvas, "marker", at);
                }
                (if left > 0.0 { "crystal-on" } else { "crystal-off" }, 0)
            }
            Role::Thicket(_) if is_present => ("thicket", 0),
            Role::Thicket(_) => return canvas.draw(sheet.get("thicket-cut").at(foot)),
            Role::Sign(Speaker::Post, _) => ("sign", 0),
            Role::Sign(Speaker::Grave, _) => {
                // The glow tells a gravestone that can be read from one that is only scenery.
                self.glow(queue, at, 46.0, SEA4);
                self.shine_in_dark(canvas, "marker", at);
                ("gravestone", 0)
            }
            Role::Sign(speaker, _) | Role::Folk(speaker, ..) => return self.character(canvas, queue, thing, *speaker),
            Role::Warp(Passage::Hole, _) => return canvas.draw(sheet.get("hole").at(at)),
            Role::Warp(Passage::Portal, _) => return self.tile(canvas, ground_map, queue, Look::Teleporter, at),
            Role::Warp(Passage::Cave, _) => {
                return canvas.draw(sheet.get("cave").at(at + vec2(0.0, 36.0)).scaled(0.95));
            }
            Role::Warp(Passage::Up, _) => {
                self.shine_in_dark(canvas, "daylight", at);
                return canvas.draw(sheet.get("stairs-up").at(at));
            }
            Role::Warp(Passage::Down, _) => return canvas.draw(sheet.get("stairs").at(at)),
            Role::Waystone => {
                let brightness = if game.quest.lantern { 0.9 } else { 0.3 };
                self.glow(queue, at - vec2(0.0, 24.0), 48.0, GOLD2.faded(brightness));
                self.shine_in_dark(canvas, "waystone", at - vec2(0.0, 24.0));
                // The player arrives in its cell, and must be drawn in front of it.
                return queue.push(at.y - 32.0, sheet.get("waystone").at(at + vec2(0.0, 10.0)));
            }
            Role::Camp => {
                self.shine(canvas, queue, "campfire", at);
                ("campfire", self.view.clock / TICKS_PER_FRAME)
            }
            Role::Goal => {
                let risen = game.cleared_at.map_or(0.0, |began| (self.game_time - began as f32 - 30.0).max(0.0));
                // It hangs above the player's head once they are under it.
                let nearness = 1.0 - math::smooth(game.player.place.now.distance(at) / 120.0 - 0.5);
                let at = hover - vec2(0.0, 96.0 * nearness + risen * risen * 0.04);
                self.shine(canvas, queue, "star", at);
                return queue
                    .push_unlit(sheet.get("star").at(at).scaled(1.3).turned(0.15 * math::wave(self.time, 150.0)));
            }
            _ => return self.device(canvas, queue, thing),
        };
        let sprite = sheet.frame(sprite, frame);
        canvas.draw(sheet.shadow(foot - vec2(-3.0, 3.0), sprite.bounds.size().x * 0.46, SHADOW));
        queue.push(foot.y, sprite.at(foot));
    }

    /// The price under each item for sale, with a padlock if the player cannot pay it.
    pub(super) fn prices(&self, canvas: &mut Canvas) {
        for thing in self.level.things_near(canvas.visible()).filter(|thing| !self.game.quest.done.contains(&thing.id))
        {
            if let Role::Shop(_, price) = thing.role {
                let center = thing.at() + vec2(0.0, 22.0);
                canvas.rounded(Rect::around(center, vec2(46.0, 22.0)), 8.0, INK);
                let is_too_dear = price > self.game.quest.coins;
                if is_too_dear {
                    let lock = Rect::around(center - vec2(28.0, 0.0), Vec2::splat(16.0));
                    canvas.circle(lock.center(), 11.0, INK);
                    hud::icon_in(canvas, self.sheet.get("padlock"), lock, RED3);
                }
                let color = if is_too_dear { RED3 } else { GOLD2 };
                canvas.text(Text::new(&price.to_string(), center, 13.0).centered().fit(40.0).color(color));
            }
        }
    }
}
