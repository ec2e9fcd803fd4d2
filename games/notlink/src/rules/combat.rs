//! The sword, and the touch of enemies.

use super::obstacles::{met, pressing};
use super::{Event, Facing, NotLink, Player};
use crate::level::Level;
use crate::{Content, Tuning};
use quintet_core::Rect;
use quintet_core::geometry::Track;
use serde::{Deserialize, Serialize};

/// A swing under way. The sword has no position of its own: it goes where the player goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sword {
    /// Ticks until it is gone, this one included.
    pub ticks_left: u32,
    /// Whether it has yet to touch an enemy.
    pub armed: bool,
}

impl NotLink {
    /// The sword's box, while it is out.
    pub fn sword_box(&self, content: &Content) -> Option<Rect> {
        self.sword.map(|_| content.sword_box(self.player.place.now, self.player.facing))
    }

    pub(super) fn run_down_timers(&mut self) {
        self.player.safe_ticks = self.player.safe_ticks.saturating_sub(1);
        self.sword = self
            .sword
            .filter(|sword| sword.ticks_left > 1)
            .map(|sword| Sword { ticks_left: sword.ticks_left - 1, ..sword });
    }

    pub(super) fn swing(&mut self, tuning: &Tuning, pressed: bool, events: &mut Vec<Event>) {
        if pressed && self.sword.is_none() {
            self.sword = Some(Sword { ticks_left: tuning.sword.ticks, armed: true });
            events.push(Event::Swing);
        }
    }

    /// On the first tick that the sword touches any enemy, it hurts all that it touches.
    pub(super) fn strike(&mut self, content: &Content, events: &mut Vec<Event>) {
        let (level, tuning) = (self.level(content), &content.tuning);
        let Some(sword) = self.sword.as_mut().filter(|sword| sword.armed) else { return };
        let (place, facing) = (self.player.place, self.player.facing);
        let blade = content.sword_box(place.now, facing);
        let just_drawn = sword.ticks_left == tuning.sword.ticks;
        let path = Track {
            now: blade.center(),
            before: content.sword_box(if just_drawn { place.now } else { place.before }, facing).center(),
        };

        self.npcs.retain_mut(|npc| {
            if met(path, npc.place, blade.size() + npc.size(level)) {
                sword.armed = false;
                npc.health -= tuning.sword.damage;
                events.push(Event::EnemyHit { npc: npc.id, at: npc.bounds(level).nearest(blade.center()) });
            }
            if npc.health <= 0 {
                self.score += npc.plan(level).health as u64 * tuning.score.per_health;
                events.push(Event::EnemyDied { at: npc.place.now });
            }
            npc.health > 0
        });
    }

    pub(super) fn touch_enemies(&mut self, level: &Level, tuning: &Tuning, events: &mut Vec<Event>) {
        let player = &mut self.player;
        if player.safe_ticks > 0 {
            return;
        }
        let Some(enemy) = self.npcs.iter().find(|npc| {
            let plan = npc.plan(level);
            plan.damage > 0 && met(player.place, npc.place, level.player.size + npc.size(level) + pressing(plan.blocks))
        }) else {
            return;
        };
        player.health -= enemy.plan(level).damage;
        events.push(Event::PlayerHit { at: player.place.now });
        if player.health <= 0 {
            events.push(Event::PlayerDied { at: player.place.now });
            *player = Player::new(&level.player);
            self.sword = None;
            self.score = self.score.saturating_sub(tuning.score.death);
        }
        player.safe_ticks = tuning.player.safe_ticks;
    }
}

impl Content {
    /// The box of the sword of a player who stands at a place and faces a way.
    pub fn sword_box(&self, player: quintet_core::Vec2, facing: Facing) -> Rect {
        let [right, up, down] = self.sword_sizes;
        Rect::around(player + facing.direction() * self.tuning.sword.reach, [up, down, right, right][facing as usize])
    }
}
