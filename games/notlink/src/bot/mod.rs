//! A bot that can play any level. It does the nearest thing that is left to do, and knows how to beat each enemy.

mod fight;
mod goals;
mod pushing;

use crate::level::search::{Move, Search, Step, Terrain};
use crate::level::{Blocks, CELLS, Level, ROOMS, Role, room_cells};
use crate::{ACTIONS, ATTACK, CELL, Content, Event, Facing, INTERACT, MAP, NotLink, Npc, Shot};
use goals::{Goals, Task};
use pushing::PushSolver;
use quintet_core::{Bot, Buttons, IVec2, Input, Rect, Reflexes, Vec2};
use std::collections::BTreeSet;

/// How far the human-like bot may misjudge a position, in px.
const POSITION_ERROR: f32 = 14.0;
const TICKS_BETWEEN_PLANS: u32 = 10;
const TICKS_BETWEEN_PLANS_WHEN_BLOCKED: u32 = 4;
/// With no enemy near, the bot does not replan a route of this many steps or more.
const LONG_ROUTE: usize = 12;
/// After this many ticks in a room without progress, the bot tries another room.
const MAX_STALL_TICKS: u32 = 7200;
/// How long the bot waits for an enemy to come within reach.
const ENEMY_WAIT_TICKS: u32 = 240;
/// How far a danger must reach into a cell before the bot avoids the cell, in px.
const DANGER_DEPTH: f32 = 8.0;
/// How far from the middle of a row or column the bot may walk, in px, unless one step is longer.
const MAX_LANE_OFFSET: f32 = 8.0;

/// NotLink's bot.
#[derive(Clone, Debug, Default)]
pub struct NotLinkBot {
    /// The human-like bot sees enemies late, and misjudges their positions.
    reflexes: Reflexes<Observation>,
    /// The steps to take. The next one is last.
    route: Vec<Step>,
    goal: Option<Goal>,
    /// The cells from which the bot could do nothing. Any progress clears them.
    dead_ends: BTreeSet<[i32; 2]>,
    /// How many things and channels were done on the last tick.
    progress: usize,
    /// The player's room on the last tick.
    room: IVec2,
    /// Ticks since `progress` or `room` changed.
    stalled_ticks: u32,
    solver: PushSolver,
    last_buttons: Buttons,
}

#[derive(Clone, Debug)]
struct Observation {
    npcs: Vec<Npc>,
    shots: Vec<Shot>,
}

#[derive(Clone, Copy, Debug)]
struct Goal {
    cell: IVec2,
    task: Task,
}

/// What the bot knows in one tick.
struct Situation<'a> {
    game: &'a NotLink,
    content: &'a Content,
    level: &'a Level,
    /// The player's position.
    here: Vec2,
    /// The NPCs that matter here, as the bot last saw them.
    enemies: Vec<Npc>,
    shots: Vec<Shot>,
}

impl Situation<'_> {
    /// Searches for the nearest goal, and keeps out of `dangers`. The bot can cut thickets, so they do not block it.
    fn search(&self, goals: &Goals, bounds: Rect, dangers: &[Rect]) -> Search {
        let Self { game, level, .. } = *self;
        let blocking_at = |cell: IVec2| {
            if level.things_at(cell).any(|thing| matches!(thing.role, Role::Thicket(_))) {
                Blocks { movement: false, ..game.blocking_at(level, cell) }
            } else if dangers.iter().any(|danger| danger.overlaps(CELLS.bounds(cell).grown(-DANGER_DEPTH))) {
                Blocks { movement: true, sight: false }
            } else {
                game.blocking_at(level, cell)
            }
        };
        let terrain = Terrain { level, blocking_at: &blocking_at, lantern: game.quest.lantern };
        terrain.search(CELLS.at(self.here), bounds, |cell| goals.contains_key(&cell.to_array()))
    }

    /// The task that makes a move from the player's cell.
    fn task_for(&self, action: Move) -> Task {
        let Self { game, level, .. } = *self;
        let direction = match action {
            Move::Walk(direction) => direction,
            Move::Lantern(direction) => return Task::Shine(direction),
        };
        let next = CELLS.at(self.here) + direction;
        if level.things_at(next).any(|thing| matches!(thing.role, Role::Thicket(_)) && game.is_present(thing)) {
            Task::Slash(direction)
        } else if level.is_teleporter(next) && game.player.bounds(level).overlaps(CELLS.bounds(next)) {
            // A teleporter works only after the player has stepped completely off it.
            Task::Walk(-direction)
        } else {
            Task::Walk(direction)
        }
    }
}

impl Bot<NotLink> for NotLinkBot {
    fn play(&mut self, game: &NotLink, content: &Content) -> Input {
        let now = self.observe(game, content);
        self.track_progress(game);
        self.drop_finished_steps(CELLS.at(now.here));
        if self.needs_plan(&now) {
            self.replan(&now);
        }
        let mut buttons =
            if game.map_open { ATTACK } else { now.urgent_action().unwrap_or_else(|| self.follow_route(&now)) };
        // These act only when they are first pressed, so the bot releases them between presses.
        for button in [ATTACK, INTERACT, MAP] {
            if self.last_buttons.has(button) {
                buttons = buttons.without(button);
            }
        }
        self.last_buttons = self.reflexes.press(buttons, ACTIONS.len());
        self.last_buttons.into()
    }

    fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    fn cause_of_death(game: &NotLink, content: &Content, events: &[Event]) -> Option<String> {
        let level = game.level(content);
        events.iter().find_map(|event| match event {
            Event::PlayerDied { by, .. } => Some(level.kind(level.npcs.get(*by as usize)?.kind).name.clone()),
            _ => None,
        })
    }
}

impl NotLinkBot {
    fn observe<'a>(&mut self, game: &'a NotLink, content: &'a Content) -> Situation<'a> {
        let level = game.level(content);
        let room = ROOMS.bounds(game.visit.room);
        let error = self.reflexes.errors().map_or(Vec2::ZERO, |rng| rng.scatter(POSITION_ERROR));
        let current = Observation { npcs: game.npcs.clone(), shots: game.shots.clone() };
        let Observation { mut npcs, mut shots } = self.reflexes.see(current);
        npcs.retain(|npc| game.npc_index(npc.id).is_ok() && (is_arena(level) || room.contains(npc.place.now)));
        for npc in &mut npcs {
            npc.place.now += error;
        }
        // A person can predict a straight flight, so the bot corrects for its reaction time.
        for shot in &mut shots {
            shot.place.now += shot.velocity * self.reflexes.late() as f32 + error;
        }
        Situation { game, content, level, here: game.player.place.now, enemies: npcs, shots }
    }

    fn track_progress(&mut self, game: &NotLink) {
        let progress = game.quest.done.len() + game.quest.channels.len();
        if progress != self.progress {
            self.dead_ends.clear();
        }
        if progress == self.progress && game.visit.room == self.room {
            self.stalled_ticks += 1;
        } else {
            self.stalled_ticks = 0;
        }
        self.progress = progress;
        self.room = game.visit.room;
    }

    /// Drops the steps before the player's cell, or the whole route if the player has left it.
    fn drop_finished_steps(&mut self, cell: IVec2) {
        match self.route.iter().position(|step| step.from == cell) {
            Some(index) => self.route.truncate(index + 1),
            None => self.route.clear(),
        }
    }

    fn needs_plan(&self, now: &Situation) -> bool {
        let NotLink { ticks, player, .. } = now.game;
        let is_lost = self.route.is_empty() && self.goal.is_some_and(|goal| goal.cell != CELLS.at(now.here));
        let is_due =
            ticks.is_multiple_of(TICKS_BETWEEN_PLANS) && (self.route.len() < LONG_ROUTE || !now.enemies.is_empty());
        let is_blocked = player.walking && player.place.travel() == Vec2::ZERO;
        is_lost
            || is_due
            || self.stalled_ticks == 0
            || (is_blocked && ticks.is_multiple_of(TICKS_BETWEEN_PLANS_WHEN_BLOCKED))
    }

    /// Chooses the nearest goal in this room, or else the nearest goal in the level.
    fn replan(&mut self, now: &Situation) {
        let Situation { game, level, .. } = *now;
        let from = CELLS.at(now.here);
        let has_time = self.stalled_ticks < MAX_STALL_TICKS;
        let mut goals = Goals::new();
        if (has_time || level.things.is_empty()) && !self.dead_ends.contains(&from.to_array()) {
            goals = now.room_goals(&mut self.solver, self.stalled_ticks);
        }
        let dangers = now.dangers();
        let area = if is_arena(level) { level.bounds } else { ROOMS.bounds(game.visit.room) };
        let mut search = now.search(&goals, area, &dangers);
        if search.goal.is_none() && !dangers.is_empty() {
            search = now.search(&goals, area, &[]);
        }
        if search.goal.is_none() {
            let waits_for_enemy = !goals.is_empty() && !now.enemies.is_empty() && self.stalled_ticks < ENEMY_WAIT_TICKS;
            let waits_in_trap = game.visit.traps_closed && now.is_trapped() && has_time;
            if waits_for_enemy || waits_in_trap {
                self.route.clear();
                self.goal = None;
                return;
            }
            if !level.things.is_empty() {
                let reached = room_cells(game.visit.room).filter(|cell| search.reached(*cell));
                self.dead_ends.extend(reached.map(|cell| cell.to_array()));
            }
            goals = now.level_goals(&self.dead_ends);
            search = now.search(&goals, level.bounds, &[]);
        }
        self.goal = search.goal.map(|cell| Goal { cell, task: goals[&cell.to_array()] });
        self.route = search.goal.map(|cell| search.route_to(cell)).unwrap_or_default();
        if self.goal.is_none() && !level.rooms.is_empty() && game.cleared_at.is_none() {
            self.goal = Some(Goal { cell: from, task: Task::GoToCamp });
            self.stalled_ticks = 1;
            self.dead_ends.clear();
        }
    }

    fn follow_route(&mut self, now: &Situation) -> Buttons {
        let Situation { game, level, .. } = *now;
        let task = match (self.route.last(), self.goal) {
            (Some(step), _) => now.task_for(step.action),
            (None, Some(goal)) => goal.task,
            (None, None) => return Buttons::NONE,
        };
        // The player could catch on a corner, so the bot first moves to the middle of its row or column.
        let clearance = (CELL - level.player.size.max_element()) / 2.0;
        let tolerance = level.player.speed.max(clearance.min(MAX_LANE_OFFSET));
        let to_center = CELLS.center(CELLS.at(now.here)) - now.here;
        let to_lane = match task {
            Task::Walk(direction) | Task::Slash(direction) => to_center * direction.perp().abs().as_vec2(),
            _ => to_center,
        };
        let face = |direction: IVec2| Facing::from_direction(direction.as_vec2()).action();
        match task {
            Task::GoToCamp => {
                self.goal = None;
                MAP
            }
            _ if to_lane.abs().max_element() > tolerance => Facing::from_direction(to_lane).action(),
            Task::Walk(direction) => face(direction),
            Task::Slash(direction) => face(direction) | ATTACK.when(game.sword.is_none()),
            Task::Shine(direction) => (face(direction) | INTERACT).when(game.lantern_ticks == 0),
            Task::Buy => INTERACT,
            Task::Stand => Buttons::NONE,
        }
    }
}

/// Whether the level is only a fight. The bot then hunts enemies in every room, not only in the player's.
fn is_arena(level: &Level) -> bool {
    level.ends_when_clear || level.things.is_empty()
}
