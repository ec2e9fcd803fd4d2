//! The charged spin, and what it shares with jars and blasts: no shield stops them.

use super::obstacles::KNOCKBACK_SHARE;
use super::{Event, NotLink, NpcState, Tick};
use crate::ATTACK;
use crate::level::{CELLS, Level, Loot, Weakness};
use quintet_core::{Rect, Vec2};

/// How long a spin goes on striking shots back.
pub const SPIN_TICKS: u32 = 18;
/// A spin does this many times the damage of a swing.
const SPIN_DAMAGE_FACTOR: i32 = 2;

impl NotLink {
    /// The ticks that a spin takes to charge, if the level has spins. The whetstone halves them.
    pub fn charge_ticks(&self, level: &Level) -> Option<u32> {
        level.spin_ticks.map(|ticks| if self.quest.owns(Loot::Whetstone) { ticks.div_ceil(2) } else { ticks })
    }

    /// The area that a spin sweeps.
    pub(super) fn spin_area(&self, reach: f32) -> Rect {
        Rect::around(self.player.place.now, Vec2::splat(reach * 2.0))
    }

    /// Holding the attack button charges a spin, and letting go releases it.
    pub(super) fn charge_spin(&mut self, tick: &mut Tick) {
        let Some(needed) = self.charge_ticks(tick.level) else { return };
        self.kit.spin_ticks = self.kit.spin_ticks.saturating_sub(1);
        if self.held.has(ATTACK) && !self.kit.has_jar {
            if self.kit.charge + 1 == needed {
                tick.events.push(Event::SpinCharged(self.player.place.now));
            }
            self.kit.charge = needed.min(self.kit.charge + 1);
        } else if std::mem::take(&mut self.kit.charge) >= needed {
            self.spin(tick);
        }
    }

    fn spin(&mut self, tick: &mut Tick) {
        let level = tick.level;
        let here = self.player.place.now;
        let area = self.spin_area(tick.tuning.tools.spin_reach);
        self.kit.spin_ticks = SPIN_TICKS;
        tick.events.push(Event::Spun(here));
        // Going backwards keeps the indices right when an enemy dies.
        for index in self.npcs_touching(level, area).collect::<Vec<_>>().into_iter().rev() {
            self.heavy_blow(index, self.sword_damage(tick.tuning) * SPIN_DAMAGE_FACTOR, here, tick);
        }
        for thing in CELLS.under(area).flat_map(|cell| level.things_at(cell)) {
            if area.contains(thing.at()) {
                self.strike(thing, tick);
            }
        }
    }

    /// Hurts an enemy whichever way it faces, unless it has to be stunned first.
    pub(super) fn heavy_blow(&mut self, index: usize, damage: i32, from: Vec2, tick: &mut Tick) {
        let level = tick.level;
        let npc = &mut self.npcs[index];
        let at = npc.place.now;
        let needs_no_stun = matches!(npc.weakness(level), Weakness::Always | Weakness::FromBehind | Weakness::BySpin);
        if npc.is_untouchable(level) {
            return;
        }
        if (needs_no_stun || npc.state == NpcState::Stunned) && !npc.is_in_bubble() {
            npc.knockback = (at - from).normalize_or_zero() * level.knockback * KNOCKBACK_SHARE;
            self.damage_npc(index, damage, at, tick);
        } else {
            tick.events.push(Event::HitBlocked(at));
        }
    }
}
