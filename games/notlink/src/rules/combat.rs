//! The sword, and the touch of enemies.

use super::obstacles::{KNOCKBACK_SHARE, contact_margin, swept_overlap};
use super::{Event, Facing, NotLink, Npc, NpcState, Player, Tick};
use crate::level::{Attack, Death, Level, Loot};
use crate::{ATTACK, Content, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A swing under way. The sword has no position of its own: it goes where the player goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sword {
    /// Ticks until it is gone, this one included.
    pub ticks_left: u32,
    /// Whether it can still do damage. A swing hits only once.
    pub armed: bool,
}

/// The share of a pod's usual fuse that a bursting enemy leaves.
const BURST_FUSE_SHARE: f32 = 0.6;

impl NotLink {
    /// Whether a swing began on this tick.
    pub(super) fn is_swing_new(&self, tuning: &Tuning) -> bool {
        self.sword.is_some_and(|sword| sword.ticks_left == tuning.sword.ticks)
    }

    pub(super) fn sword_damage(&self, tuning: &Tuning) -> i32 {
        if self.quest.has_keen_sword { tuning.sword.damage * 2 } else { tuning.sword.damage }
    }

    /// The sword's box, while it is out.
    pub fn sword_box(&self, content: &Content) -> Option<Rect> {
        self.sword.map(|_| content.sword_box(self.player.place.now, self.player.facing))
    }

    pub(super) fn count_down_timers(&mut self) {
        self.player.safe_ticks = self.player.safe_ticks.saturating_sub(1);
        self.lantern_ticks = self.lantern_ticks.saturating_sub(1);
        self.sword = self
            .sword
            .filter(|sword| sword.ticks_left > 1)
            .map(|sword| Sword { ticks_left: sword.ticks_left - 1, ..sword });
    }

    pub(super) fn start_swing(&mut self, Tick { tuning, pressed, events, .. }: &mut Tick) {
        if pressed.has(ATTACK) && self.kit.has_jar {
            self.throw_jar(events);
        } else if pressed.has(ATTACK) && self.sword.is_none() {
            self.sword = Some(Sword { ticks_left: tuning.sword.ticks, armed: true });
            events.push(Event::Swing);
        }
    }

    /// On the first tick that the sword touches any enemy, it hurts all that it touches.
    pub(super) fn hit_enemies(&mut self, tick: &mut Tick) {
        let Tick { content, level, tuning, .. } = *tick;
        let Some(sword) = self.sword.filter(|sword| sword.armed) else { return };
        let Player { place, facing, .. } = self.player;
        let blade = content.sword_box(place.now, facing);
        let is_first_tick = self.is_swing_new(tuning);
        let blade_before = if is_first_tick { blade } else { content.sword_box(place.before, facing) };
        let path = Track { now: blade.center(), before: blade_before.center() };
        let damage = self.sword_damage(tuning);

        let mut index = 0;
        while let Some(npc) = self.npcs.get_mut(index) {
            let id = npc.id;
            let at = npc.bounds(level).nearest(blade.center());
            if swept_overlap(path, npc.place, blade.size() + npc.size(level)) && !npc.is_untouchable(level) {
                self.sword = Some(Sword { armed: false, ..sword });
                if npc.is_guarded(level, facing) {
                    self.player.knockback = -facing.direction() * level.knockback * KNOCKBACK_SHARE / 2.0;
                    tick.events.push(Event::HitBlocked(at));
                } else {
                    let distance = if npc.state == NpcState::Stunned { 0.0 } else { level.knockback };
                    npc.knockback = facing.direction() * distance * KNOCKBACK_SHARE;
                    self.damage_npc(index, damage, at, tick);
                }
            }
            // If the NPC died, the next one has moved to its index.
            if self.npcs.get(index).is_some_and(|npc| npc.id == id) {
                index += 1;
            }
        }
    }

    /// Damages an NPC, and removes it if it dies.
    pub(super) fn damage_npc(
        &mut self,
        index: usize,
        damage: i32,
        at: Vec2,
        Tick { level, tuning, events, .. }: &mut Tick,
    ) {
        let npc = &mut self.npcs[index];
        let attack = |npc: &Npc| -> Option<Attack> { Some(npc.behaviour(level)?.attacks) };
        let attack_before = attack(npc);
        npc.health -= damage;
        if npc.health > 0 && attack(npc) != attack_before {
            npc.set_state(NpcState::Idle);
            events.push(Event::Enraged(npc.place.now));
        }
        npc.hits_taken += 1;
        npc.count_blow(level, tuning);
        events.push(Event::EnemyHit { npc: npc.id, at });
        if npc.health <= 0 {
            let spec = npc.spec(level);
            let id = npc.id;
            let at = npc.place.now;
            self.score += spec.health as u64 * tuning.score.per_health;
            self.npcs.remove(index);
            events.push(Event::EnemyDied { npc: id, at });
            if spec.behaviour().is_some_and(|behaviour| behaviour.dies == Death::Bursting) {
                self.throw_pod(id, at, at, (tuning.tools.fuse as f32 * BURST_FUSE_SHARE) as u32);
            }
            if spec.enemy_type.is_some() {
                self.quest.coins += tuning.quest.bounty;
                if spec.is_boss() {
                    self.quest.done.insert(spec.id);
                    events.push(Event::BossDied { npc: id, at });
                } else {
                    events.push(Event::BountyPaid(at));
                }
            }
        }
    }

    pub(super) fn touch_enemies(&mut self, tick: &mut Tick) {
        let level = tick.level;
        let place = self.player.place;
        let attacker = self.npcs.iter().find(|npc| {
            let spec = npc.spec(level);
            spec.damage > 0
                && npc.is_harmful(level)
                && swept_overlap(place, npc.place, level.player.size + npc.size(level) + contact_margin(spec.blocks))
        });
        if let Some(enemy) = attacker {
            self.damage_player(enemy.spec(level).damage, enemy.place.now, Some(enemy.id), tick);
        }
    }

    /// Damages the player and knocks them away from a point, unless they are invincible. `by` is the NPC's id.
    pub(super) fn damage_player(
        &mut self,
        damage: i32,
        from: Vec2,
        by: Option<u32>,
        Tick { level, tuning, events, .. }: &mut Tick,
    ) {
        let at = self.player.place.now;
        if self.player.safe_ticks > 0 || self.cleared_at.is_some() || self.kit.pulled_to.is_some() {
            return;
        }
        let away = (at - from).normalize_or(-self.player.facing.direction());
        self.player.knockback = away * level.knockback * KNOCKBACK_SHARE;
        let damage = if self.quest.owns(Loot::Cloak) && damage > 1 { damage - 1 } else { damage };
        self.player.health -= self.assisted_damage(damage + tuning.twists.extra_damage);
        events.push(Event::PlayerHit { at });
        if self.player.health <= 0 && !self.revive(events) {
            events.push(Event::PlayerDied { at, by });
            self.score = self.score.saturating_sub(tuning.score.death);
            self.deaths += 1;
            self.respawn(level);
        }
        self.player.safe_ticks = self.assisted_safe_ticks(level.safe_ticks.unwrap_or(tuning.player.safe_ticks));
    }

    /// Puts the players at their last camp or at the start, in full health.
    pub(super) fn respawn(&mut self, level: &Level) {
        self.player = Player::new(self.respawn_position(level), self.max_health(level));
        self.sword = None;
        self.kit.pulled_to = None;
        self.is_tide_high = false;
        self.fetch_partner();
        self.heal_players(self.max_health(level));
        self.visit.traps_closed = false;
    }
}

impl Content {
    /// The sword's box, for a player with this position and facing.
    pub fn sword_box(&self, player: Vec2, facing: Facing) -> Rect {
        let size = match facing {
            Facing::Up => self.sword_sizes.up,
            Facing::Down => self.sword_sizes.down,
            Facing::Left | Facing::Right => self.sword_sizes.right,
        };
        Rect::around(player + facing.direction() * self.tuning.sword.reach, size)
    }
}
