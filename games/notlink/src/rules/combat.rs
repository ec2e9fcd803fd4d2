//! The sword, and the touch of enemies.

use super::obstacles::{SHOVE_SHARE, met, pressing};
use super::{Event, Facing, Mood, NotLink, Player, Tick};
use crate::level::{Breed, Level};
use crate::{ATTACK, Content};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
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
        self.lantern_ticks = self.lantern_ticks.saturating_sub(1);
        self.sword = self
            .sword
            .filter(|sword| sword.ticks_left > 1)
            .map(|sword| Sword { ticks_left: sword.ticks_left - 1, ..sword });
    }

    pub(super) fn swing(&mut self, Tick { tuning, pressed, events, .. }: &mut Tick) {
        if pressed.has(ATTACK) && self.sword.is_none() {
            self.sword = Some(Sword { ticks_left: tuning.sword.ticks, armed: true });
            events.push(Event::Swing);
        }
    }

    /// On the first tick that the sword touches any enemy, it hurts all that it touches.
    pub(super) fn strike(&mut self, tick: &mut Tick) {
        let Tick { content, level, tuning, .. } = *tick;
        let Some(sword) = self.sword.filter(|sword| sword.armed) else { return };
        let (place, facing) = (self.player.place, self.player.facing);
        let blade = content.sword_box(place.now, facing);
        let just_drawn = sword.ticks_left == tuning.sword.ticks;
        let path = Track {
            now: blade.center(),
            before: content.sword_box(if just_drawn { place.now } else { place.before }, facing).center(),
        };

        let mut index = 0;
        while let Some(npc) = self.npcs.get_mut(index) {
            let id = npc.id;
            let breed = npc.plan(level).breed;
            let at = npc.bounds(level).nearest(blade.center());
            let is_out_of_reach =
                matches!((breed, npc.mood), (Some(Breed::Wisp), Mood::Calm) | (Some(Breed::Gulp), Mood::Rushing));
            if met(path, npc.place, blade.size() + npc.size(level)) && !is_out_of_reach {
                self.sword = Some(Sword { armed: false, ..sword });
                if npc.is_guarded(level, facing) {
                    self.player.shove = -facing.direction() * level.knockback * SHOVE_SHARE / 2.0;
                    tick.events.push(Event::Clanked(at));
                } else {
                    npc.shove = facing.direction() * level.knockback * SHOVE_SHARE * f32::from(npc.mood != Mood::Dazed);
                    self.wound(index, tuning.sword.damage << u8::from(self.quest.keen), at, tick);
                }
            }
            index += usize::from(self.npcs.get(index).is_some_and(|npc| npc.id == id));
        }
    }

    /// Hurts an NPC, and takes it from the list if that kills it.
    pub(super) fn wound(&mut self, index: usize, damage: i32, at: Vec2, Tick { level, tuning, events, .. }: &mut Tick) {
        let npc = &mut self.npcs[index];
        (npc.health, npc.blows) = (npc.health - damage, npc.blows + 1);
        events.push(Event::EnemyHit { npc: npc.id, at });
        if npc.health <= 0 {
            let (plan, at) = (npc.plan(level), npc.place.now);
            self.score += plan.health as u64 * tuning.score.per_health;
            self.npcs.remove(index);
            events.push(Event::EnemyDied { at });
            if let Some(breed) = plan.breed {
                self.quest.coins += tuning.quest.bounty;
                self.quest.done.extend(breed.is_boss().then(|| super::quest::boss_mark(plan.home)));
                events.push(if breed.is_boss() { Event::BossDied(at) } else { Event::Bounty(at) });
            }
        }
    }

    pub(super) fn touch_enemies(&mut self, tick: &mut Tick) {
        let (level, place) = (tick.level, self.player.place);
        let touches = self.npcs.iter().find(|npc| {
            let plan = npc.plan(level);
            plan.damage > 0
                && npc.is_harmful(level)
                && met(place, npc.place, level.player.size + npc.size(level) + pressing(plan.blocks))
        });
        if let Some(enemy) = touches {
            self.hurt(enemy.plan(level).damage, enemy.place.now, tick);
        }
    }

    /// Hurts the player and throws them away from a point, unless they are invincible.
    pub(super) fn hurt(&mut self, damage: i32, from: Vec2, Tick { level, tuning, events, .. }: &mut Tick) {
        let (player, at) = (self.player.clone(), self.player.place.now);
        if player.safe_ticks > 0 || self.cleared_at.is_some() {
            return;
        }
        let shove = (at - from).normalize_or(-player.facing.direction()) * level.knockback * SHOVE_SHARE;
        (self.player.health, self.player.shove) = (player.health - damage, shove);
        events.push(Event::PlayerHit { at });
        if self.player.health <= 0 {
            events.push(Event::PlayerDied { at });
            self.score = self.score.saturating_sub(tuning.score.death);
            self.deaths += 1;
            self.wake(level);
        }
        self.player.safe_ticks = level.safe_ticks.unwrap_or(tuning.player.safe_ticks);
    }

    /// Puts the player at their last camp or at the start, in full health.
    pub(super) fn wake(&mut self, level: &Level) {
        self.player = Player::new(self.waking_place(level), self.full_health(level));
        self.sword = None;
        self.visit.sealed = false;
    }
}

impl Content {
    /// The box of the sword of a player who stands at a place and faces a way.
    pub fn sword_box(&self, player: Vec2, facing: Facing) -> Rect {
        let [right, up, down] = self.sword_sizes;
        Rect::around(player + facing.direction() * self.tuning.sword.reach, [up, down, right, right][facing as usize])
    }
}
