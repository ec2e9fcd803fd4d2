//! What the bot does when it gets to a cell, and the buttons that do it.

use super::Situation;
use crate::level::{CELLS, Loot};
use crate::{ATTACK, CELL, Facing, INTERACT, MAP, TOOL_KEYS};
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{Buttons, IVec2};
use std::collections::BTreeMap;

/// How far from the middle of a row or column the bot may walk, in px, unless one step is longer.
const MAX_LANE_OFFSET: f32 = 8.0;
/// Turning takes a step, so the bot turns only while it is at least this far from the cell that it would step into, in px.
const TURNING_ROOM: f32 = 24.0;

/// What the bot does when it gets to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Stand,
    Walk(IVec2),
    /// Walks and swings at once.
    Slash(IVec2),
    /// Walks and uses the lantern at once.
    Shine(IVec2),
    /// Turns, and then swings once.
    Strike(IVec2),
    /// Turns, and then uses a tool.
    Use(Loot, IVec2),
    /// Sets down a pod, and strikes it.
    Bowl(IVec2),
    /// Buys, or accepts a gift.
    Interact,
    GoToCamp,
    StartRoomAgain,
}

/// The cells that are worth going to, each with its task.
pub type Goals = BTreeMap<[i32; 2], Task>;

/// Adds a goal on each side of a cell. `task` is given the direction from there to the cell.
pub fn add_beside(goals: &mut Goals, cell: IVec2, task: impl Fn(IVec2) -> Task) {
    for direction in DIRECTIONS {
        goals.insert((cell - direction).to_array(), task(direction));
    }
}

fn face(direction: IVec2) -> Buttons {
    Facing::from_direction(direction.as_vec2()).action()
}

impl Situation<'_> {
    /// The key that chooses a tool, unless it is in hand.
    fn choose(&self, tool: Loot) -> Option<Buttons> {
        let key = Loot::TOOLS.into_iter().zip(TOOL_KEYS).find(|(other, _)| *other == tool)?.1;
        (self.game.kit.tool != tool).then_some(key)
    }

    /// The buttons that turn the player one way without leaving their cell, unless they face it.
    fn turn(&self, direction: IVec2) -> Option<Buttons> {
        if self.game.player.facing.direction() == direction.as_vec2() {
            return None;
        }
        let offset = (self.here - CELLS.center(CELLS.at(self.here))).dot(direction.as_vec2());
        let has_room = CELL / 2.0 - offset >= TURNING_ROOM;
        Some(face(if has_room { direction } else { -direction }))
    }

    pub fn use_tool(&self, tool: Loot, direction: IVec2) -> Buttons {
        self.choose(tool).or(self.turn(direction)).unwrap_or(INTERACT.when(self.game.lantern_ticks == 0))
    }

    pub fn shine(&self, direction: IVec2) -> Buttons {
        self.choose(Loot::Lantern).unwrap_or((face(direction) | INTERACT).when(self.game.lantern_ticks == 0))
    }

    pub fn buttons_for(&self, task: Task) -> Buttons {
        let Self { game, level, .. } = *self;
        // The player could catch on a corner, so the bot first moves to the middle of its row or column.
        let clearance = (CELL - level.player.size.max_element()) / 2.0;
        let tolerance = level.player.speed.max(clearance.min(MAX_LANE_OFFSET));
        let to_center = CELLS.center(CELLS.at(self.here)) - self.here;
        let to_lane = match task {
            Task::Walk(direction) | Task::Slash(direction) => to_center * direction.perp().abs().as_vec2(),
            _ => to_center,
        };
        let swing = ATTACK.when(game.sword.is_none());
        match task {
            Task::GoToCamp | Task::StartRoomAgain => MAP,
            Task::Use(tool, direction) => self.use_tool(tool, direction),
            Task::Bowl(direction) => self.use_tool(Loot::Pods, direction),
            Task::Strike(direction) => self.turn(direction).unwrap_or(swing),
            _ if to_lane.abs().max_element() > tolerance => Facing::from_direction(to_lane).action(),
            Task::Walk(direction) => face(direction),
            Task::Slash(direction) => face(direction) | swing,
            Task::Shine(direction) => self.shine(direction),
            Task::Interact => INTERACT,
            Task::Stand => Buttons::NONE,
        }
    }
}
