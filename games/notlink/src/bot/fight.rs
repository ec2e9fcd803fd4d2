//! How the bot fights each type of enemy.

use super::Situation;
use super::task::{Goals, Task};
use crate::level::{Attack, CELLS, Loot, ROOMS, Trigger, Weakness, room_cells};
use crate::{ATTACK, CELL, Facing, Npc, NpcState, Shot};
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{Buttons, IVec2, Rect, Vec2};
use std::ops::Range;

/// Enemies with more health than this are not meant to be fought.
const MAX_HEALTH: i32 = 60;

// The distances from which the bot faces each type of enemy, in cells.
const SPITTER_RANGE: Range<f32> = 2.9..12.0;
const BOAR_RANGE: Range<f32> = 2.5..12.0;
const LANTERN_RANGE: Range<f32> = 1.9..12.0;
const HOOK_RANGE: Range<f32> = 1.9..6.5;
const BOWLING_RANGE: Range<f32> = 3.2..9.0;
const DODGE_RANGE: Range<f32> = 3.0..20.0;

/// An echo's steps can undo the bot's own for ever. So for the first part of each cycle, the bot lets it come.
const ECHO_CYCLE_TICKS: u32 = 360;
const ECHO_WAIT_TICKS: u32 = 120;

// The other distances are in px.

/// How much larger than Old Gulp the area is that the bot avoids while he leaps.
const LANDING_MARGIN: f32 = 40.0;
/// How far the bot expects a boar to charge.
const CHARGE_LENGTH: f32 = 900.0;
/// How far from a danger the bot stands.
const DANGER_MARGIN: f32 = 20.0;
/// The bot parries a shot that will pass nearer than this.
const PARRY_LANE: f32 = 46.0;
/// The side of the box round a shot that the bot swings at.
const PARRY_TARGET_SIZE: f32 = 36.0;
/// How far the sword must reach into an enemy before the bot swings.
const SWING_DEPTH: f32 = 3.0;
/// How far beside an enemy the bot still uses a tool.
const TOOL_MARGIN: f32 = 16.0;
/// How far an enemy must reach into a row or column to be hit by the hook or a pod that flies along it.
const FLIGHT_MARGIN: f32 = 10.0;
/// How far inside its room the bot goes to wake a boss.
const ARENA_MARGIN: f32 = 3.0 * CELL;

impl Situation<'_> {
    fn attack_of(&self, npc: &Npc) -> Option<Attack> {
        npc.behaviour(self.level).map(|behaviour| behaviour.attacks)
    }

    /// Whether the room has so many plates that enemies must stand on some. The bot must not kill those enemies.
    fn needs_enemies(&self) -> bool {
        let blocks = self.game.blocks.iter().filter(|block| ROOMS.at(block.place.now) == self.game.visit.room);
        self.unsolved_switches(Trigger::Plate).count() > blocks.count() + 1
    }

    fn targets(&self) -> impl Iterator<Item = &Npc> {
        let needs_enemies = self.needs_enemies();
        self.enemies.iter().filter(move |npc| match npc.weakness(self.level) {
            Weakness::InLight | Weakness::AfterDazzle => self.game.quest.lantern,
            Weakness::AfterBlast => self.game.quest.owns(Loot::Pods),
            Weakness::AfterHook => self.game.quest.owns(Loot::Hook),
            Weakness::InSun => self.game.quest.owns(Loot::Mirror),
            Weakness::BySpin => self.level.spin_ticks.is_some(),
            _ => !needs_enemies && (self.attack_of(npc).is_none() || npc.health <= MAX_HEALTH),
        })
    }

    /// The places to keep out of.
    pub fn dangers(&self) -> Vec<Rect> {
        let danger = |npc: &Npc| match (self.attack_of(npc)?, npc.state) {
            (Attack::Leap, NpcState::Attacking) => {
                Some(Rect::around(npc.leap_target, npc.size(self.level) + LANDING_MARGIN))
            }
            (Attack::Charge, NpcState::WindingUp | NpcState::Attacking) => {
                Some(npc.bounds(self.level).union(npc.bounds(self.level).moved(npc.facing.direction() * CHARGE_LENGTH)))
            }
            (Attack::Ambush, NpcState::WindingUp) => Some(npc.bounds(self.level).grown(LANDING_MARGIN)),
            (Attack::Ambush, NpcState::Idle) | (_, NpcState::Stunned) => None,
            _ if npc.is_in_bubble() => Some(npc.bounds(self.level)),
            _ if matches!(npc.weakness(self.level), Weakness::Always | Weakness::BySpin) => None,
            _ => Some(npc.bounds(self.level)),
        };
        self.enemies.iter().filter_map(danger).chain(self.blasts()).collect()
    }

    /// The cells from which the bot can beat an enemy.
    fn attack_cells(&self, npc: &Npc) -> Vec<IVec2> {
        let cell = CELLS.at(npc.place.now);
        let within = |mut cells: Vec<IVec2>, range: Range<f32>| {
            cells.retain(|cell| range.contains(&(CELLS.center(*cell).distance(npc.place.now) / CELL)));
            cells
        };
        match npc.weakness(self.level) {
            _ if npc.state == NpcState::Stunned => vec![cell],
            _ if npc.is_buried(self.level) && npc.state == NpcState::Idle => vec![self.cell()],
            _ if npc.is_buried(self.level) || npc.is_leaping(self.level) || npc.is_in_bubble() => {
                within(room_cells(self.game.visit.room).collect(), DODGE_RANGE)
            }
            Weakness::AfterHook => within(self.cells_in_line(cell), HOOK_RANGE),
            Weakness::AfterBlast => within(self.cells_in_line(cell), BOWLING_RANGE),
            Weakness::InSun => self.sunny_cells(),
            Weakness::FromBehind => {
                let unguarded =
                    DIRECTIONS.into_iter().filter(|direction| direction.as_vec2() != npc.facing.direction());
                unguarded.map(|direction| cell + direction).collect()
            }
            Weakness::ByOwnShot => within(self.cells_in_line(cell), SPITTER_RANGE),
            Weakness::WhenStunned if npc.state == NpcState::Idle => within(self.cells_in_line(cell), BOAR_RANGE),
            Weakness::InLight | Weakness::AfterDazzle => within(self.cells_in_line(cell), LANTERN_RANGE),
            Weakness::WhenStunned | Weakness::AfterOwnShot => {
                within(room_cells(self.game.visit.room).collect(), DODGE_RANGE)
            }
            Weakness::BySpin if self.game.ticks % ECHO_CYCLE_TICKS < ECHO_WAIT_TICKS => vec![self.cell()],
            Weakness::Always | Weakness::BySpin => vec![cell],
        }
    }

    /// The cells that the room's sunbeams would cross with no mirror.
    fn sunny_cells(&self) -> Vec<IVec2> {
        let terrain = self.game.terrain(self.level);
        self.game.suns(self.level).flat_map(|(cell, direction)| terrain.ray(cell, direction)).collect()
    }

    /// Adds the safe cells to attack from. While an enemy is stunned, the bot ignores the others.
    pub fn add_fight_goals(&self, goals: &mut Goals) {
        let any_stunned = self.targets().any(|npc| npc.state == NpcState::Stunned);
        let dangers = self.dangers();
        for npc in self.targets().filter(|npc| npc.state == NpcState::Stunned || !any_stunned) {
            let mut cells = self.attack_cells(npc);
            if npc.spec(self.level).is_boss() && self.game.is_boss_waiting(self.level, &self.content.tuning) {
                cells = CELLS.under(ROOMS.bounds(self.game.visit.room).grown(-ARENA_MARGIN)).collect();
            } else if npc.weakness(self.level) == Weakness::InSun && npc.state != NpcState::Stunned {
                let target = npc.bounds(self.level);
                let is_in_line = |cell: &IVec2| self.direction_to(CELLS.center(*cell), target).is_some();
                if cells.iter().any(is_in_line) {
                    cells.retain(is_in_line);
                }
            }
            for cell in cells {
                if !dangers.iter().any(|danger| danger.grown(DANGER_MARGIN).contains(CELLS.center(cell))) {
                    goals.insert(cell.to_array(), Task::Stand);
                }
            }
        }
    }

    /// The buttons for what is more urgent than the route: a parry or an attack.
    pub fn urgent_action(&self) -> Option<Buttons> {
        let parry = self.shots.iter().find_map(|shot| self.parry(shot));
        let is_in_blast = self.blasts().iter().any(|blast| blast.contains(self.here));
        parry.or(self.targets().filter(|_| !is_in_blast).find_map(|npc| self.attack(npc)))
    }

    /// The tool that would stun an enemy from here.
    pub fn tool_attack(&self) -> Option<Task> {
        let is_in_danger = self.dangers().iter().any(|danger| danger.contains(self.here));
        self.targets().filter(|npc| npc.state != NpcState::Stunned && !npc.is_in_bubble()).find_map(|npc| {
            let direction = self.direction_to(self.here, npc.bounds(self.level))?;
            let cells = npc.place.now.distance(self.here) / CELL;
            let is_hit = |cell: IVec2| CELLS.bounds(cell).grown(-FLIGHT_MARGIN).overlaps(npc.bounds(self.level));
            let is_exposed = !npc.is_untouchable(self.level)
                && self.game.lantern_ticks == 0
                && self.game.terrain(self.level).flight(self.cell(), direction).any(is_hit);
            match npc.weakness(self.level) {
                _ if npc.fears_lantern(self.level) && npc.chasing && self.game.lantern_ticks == 0 => {
                    Some(Task::Shine(direction))
                }
                Weakness::AfterHook if is_exposed && cells < HOOK_RANGE.end => Some(Task::Use(Loot::Hook, direction)),
                _ if is_in_danger => None,
                Weakness::AfterBlast if is_exposed && self.own_pod().is_none() && cells > BOWLING_RANGE.start - 0.5 => {
                    Some(Task::Bowl(direction))
                }
                Weakness::InSun if !npc.is_leaping(self.level) && self.sunny_cells().contains(&self.cell()) => {
                    Some(Task::Use(Loot::Mirror, direction))
                }
                _ => None,
            }
        })
    }

    /// The direction from a point to a target that is in its row or column.
    fn direction_to(&self, from: Vec2, target: Rect) -> Option<IVec2> {
        let offset = target.center() - from;
        let is_lined_up = offset.abs().min_element() < target.size().y / 2.0 + TOOL_MARGIN;
        is_lined_up.then(|| Facing::from_direction(offset).direction().as_ivec2())
    }

    /// While an enemy is left that only a spin hurts, whether to go on holding the attack button.
    pub fn holds_spin(&self) -> Option<bool> {
        let needed = self.game.charge_ticks(self.level)?;
        let mut guarded = self.targets().filter(|npc| npc.weakness(self.level) == Weakness::BySpin).peekable();
        guarded.peek()?;
        let area = Rect::around(self.here, Vec2::splat(self.content.tuning.tools.spin_reach * 2.0));
        let would_hurt = |npc: &Npc| npc.bounds(self.level).overlaps(area) && !npc.is_in_bubble();
        Some(self.game.kit.charge < needed || !guarded.any(would_hurt))
    }

    /// The buttons that swing at a target, if the sword would hit it.
    fn swing_at(&self, target: Rect) -> Option<Buttons> {
        let facing = Facing::from_direction(target.center() - self.here);
        if !self.content.sword_box(self.here, facing).overlaps(target) {
            return None;
        }
        let turn = facing.action().when(self.game.player.facing != facing);
        Some(turn | ATTACK.when(self.game.sword.is_none()))
    }

    fn parry(&self, shot: &Shot) -> Option<Buttons> {
        let to_player = self.here - shot.place.now;
        let miss_distance = to_player.perp_dot(shot.velocity.normalize_or_zero()).abs();
        let will_hit = to_player.dot(shot.velocity) > 0.0 && miss_distance < PARRY_LANE;
        if shot.parried || !will_hit {
            return None;
        }
        self.swing_at(Rect::around(shot.place.now, Vec2::splat(PARRY_TARGET_SIZE)))
    }

    fn attack(&self, npc: &Npc) -> Option<Buttons> {
        if npc.is_buried(self.level) || npc.is_guarded(self.level, Facing::from_direction(npc.place.now - self.here)) {
            return None;
        }
        self.swing_at(npc.bounds(self.level).grown(-SWING_DEPTH))
    }
}
