//! Choosing and using a tool, and the hook.

use super::{Event, NotLink, NpcState, Quest, Tick};
use crate::level::terrain::HOOK_CELLS;
use crate::level::{CELLS, Loot, Role, Weakness};
use crate::{NEXT_TOOL, TOOL_KEYS};
use quintet_core::{Buttons, IVec2, Least, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The width of the lane in which the hook catches enemies and pods, in px.
const HOOK_WIDTH: f32 = 48.0;

/// A player's tool, and what they are doing with their hands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Kit {
    /// The tool that the interact button uses.
    pub tool: Loot,
    /// Where the hook is pulling them to.
    pub pulled_to: Option<Vec2>,
    /// Whether they carry a jar.
    pub has_jar: bool,
    /// For how many ticks they have charged a spin.
    pub charge: u32,
    /// The ticks left of a spin.
    pub spin_ticks: u32,
    /// The actions that they pressed on this tick.
    pub(super) pressed: Buttons,
}

impl Default for Kit {
    fn default() -> Self {
        Self { tool: Loot::Lantern, pulled_to: None, has_jar: false, charge: 0, spin_ticks: 0, pressed: Buttons::NONE }
    }
}

impl Kit {
    /// With the first tool that a saved game has.
    pub(super) fn for_quest(quest: &Quest) -> Self {
        Self { tool: quest.tools().next().unwrap_or(Loot::Lantern), ..Self::default() }
    }
}

impl NotLink {
    pub(super) fn choose_tool(&mut self, Tick { pressed, events, .. }: &mut Tick) {
        let current = self.kit.tool;
        let by_key = Loot::TOOLS.into_iter().zip(TOOL_KEYS).find(|(_, key)| pressed.has(*key)).map(|(tool, _)| tool);
        let chosen = if pressed.has(NEXT_TOOL) || !self.quest.owns(current) {
            self.quest.tools().find(|tool| *tool > current).or(self.quest.tools().next())
        } else {
            by_key.filter(|tool| self.quest.owns(*tool))
        };
        if let Some(tool) = chosen.filter(|tool| *tool != current) {
            self.kit.tool = tool;
            events.push(Event::ToolChosen);
        }
    }

    pub(super) fn use_tool(&mut self, tick: &mut Tick) {
        if !self.quest.owns(self.kit.tool) || self.lantern_ticks > 0 || self.kit.pulled_to.is_some() {
            return;
        }
        self.lantern_ticks = tick.tuning.quest.lantern_ticks;
        match self.kit.tool {
            Loot::Pods => self.set_pod(tick),
            Loot::Hook => self.throw_hook(tick),
            Loot::Mirror => self.set_mirror(tick),
            _ => self.use_lantern(tick),
        }
    }

    /// The hook stuns the first enemy in its way. With none, it fetches what is loose, and catches on what stops it.
    fn throw_hook(&mut self, tick: &mut Tick) {
        let level = tick.level;
        let from = self.player.place.now;
        let cell = CELLS.at(from);
        let direction = self.player.facing.direction().as_ivec2();
        let flight: Vec<_> = self.terrain(level).flight(cell, direction).take(HOOK_CELLS).collect();
        let target = self.terrain(level).hook_target(cell, direction);
        let end = CELLS.center(target.or(flight.last().copied()).unwrap_or(cell));
        let lane = Rect::spanning(CELLS.center(cell), end).grown(HOOK_WIDTH / 2.0);

        let in_lane = self.npcs_touching(level, lane).filter(|index| !self.npcs[*index].is_untouchable(level));
        if let Some(index) = in_lane.least(|index| self.npcs[*index].place.now.distance(from)) {
            tick.events.push(Event::HookThrown { from, to: self.npcs[index].place.now });
            return self.hook_enemy(index, tick);
        }
        tick.events.push(Event::HookThrown { from, to: end });
        for pod in self.pods.iter_mut().filter(|pod| lane.contains(pod.place.now)) {
            pod.target = CELLS.center(flight.first().copied().unwrap_or(cell));
        }
        for thing in flight.iter().flat_map(|cell| level.things_at(*cell)) {
            if matches!(thing.role, Role::Item(_)) && self.is_present(thing) {
                self.take_item(thing, tick);
            }
        }
        if let Some(target) = target {
            self.catch_hook(cell, target, direction, tick);
        }
    }

    fn hook_enemy(&mut self, index: usize, Tick { level, events, .. }: &mut Tick) {
        let npc = &mut self.npcs[index];
        let is_stunned = match npc.weakness(level) {
            Weakness::AfterHook => true,
            Weakness::Always | Weakness::FromBehind | Weakness::BySpin => !npc.spec(level).is_boss(),
            _ => false,
        };
        if is_stunned && npc.state != NpcState::Stunned {
            npc.stun(events);
        } else {
            events.push(Event::HitBlocked(npc.place.now));
        }
    }

    /// A mooring pulls the player to it, a block comes to the player, and anything else is struck.
    fn catch_hook(&mut self, cell: IVec2, target: IVec2, direction: IVec2, tick: &mut Tick) {
        let level = tick.level;
        if let Some(index) = self.blocks.iter().position(|block| block.cell == target) {
            if target != cell + direction && self.can_hold_block(level, cell + direction) {
                self.blocks[index].cell = cell + direction;
                tick.events.push(Event::BlockPushed(CELLS.center(target)));
            }
            return;
        }
        for thing in level.things_at(target) {
            if thing.role != Role::Mooring {
                self.strike(thing, tick);
            } else if self.terrain(level).is_open(target - direction, self.is_tide_high) {
                self.kit.pulled_to = Some(CELLS.center(target - direction));
            }
        }
    }

    /// Flies the player along the hook's rope. Returns whether it did.
    pub(super) fn follow_hook(&mut self, speed: f32) -> bool {
        let Some(target) = self.kit.pulled_to else { return false };
        self.player.place.move_to(self.player.place.now.move_towards(target, speed));
        self.player.knockback = Vec2::ZERO;
        if self.player.place.now == target {
            self.kit.pulled_to = None;
        }
        true
    }
}
