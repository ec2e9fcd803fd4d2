//! A bot that can play any level. It does the nearest thing that is left to do, and knows how to beat each enemy.

mod beams;
mod fight;
mod goals;
mod pods;
mod pushing;
mod task;

use crate::level::search::{Move, Place, Search, Step};
use crate::level::terrain::Terrain;
use crate::level::{Blocks, CELLS, Level, Loot, ROOMS, Role, Thing, Trigger, room_cells, room_of};
use crate::{ACTIONS, ATTACK, Content, Event, INTERACT, MAP, Mirror, NotLink, Npc, Pod, Shot, TOOL_KEYS};
use beams::BeamSolver;
use pushing::PushSolver;
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{Bot, Buttons, IVec2, Input, Rect, Reflexes, Vec2};
use std::collections::BTreeSet;
use task::{Goals, Task};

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
/// How long it goes on with a fight that it must win, while there is nowhere to attack from.
const LULL_TICKS: u32 = 360;
/// How far a danger must reach into a cell before the bot avoids the cell, in px.
const DANGER_DEPTH: f32 = 8.0;

/// NotLink's bot.
#[derive(Clone, Debug, Default)]
pub struct NotLinkBot {
    /// The bot of the second seat leaves the way and the puzzles to the first. It fights, and keeps close.
    pub(crate) seat: usize,
    /// The human-like bot sees enemies late, and misjudges their positions.
    reflexes: Reflexes<Observation>,
    /// The steps to take. The next one is last.
    route: Vec<Step>,
    goal: Option<Goal>,
    /// Whether the route came from a search of the whole level.
    is_travelling: bool,
    /// The last tick on which it found something to do in the room that it was in.
    had_goal_at: u32,
    /// The cells from which the bot could do nothing. Progress in their room clears them, as does a new tool.
    dead_ends: BTreeSet<[i32; 2]>,
    /// How many things and channels were done on the last tick.
    progress: usize,
    /// The player's room on the last tick.
    room: IVec2,
    /// Ticks since `progress` or `room` changed.
    stalled_ticks: u32,
    /// How many tools and shards the player had on the last tick.
    tools_and_shards: usize,
    /// The room's state on the last tick.
    room_state: RoomState,
    /// Whether the next pod that it sets down is to be struck.
    is_bowling: bool,
    /// Whether it opened the map to start the room again.
    starts_again: bool,
    solver: PushSolver,
    beams: BeamSolver,
    last_buttons: Buttons,
}

#[derive(Clone, Debug)]
struct Observation {
    npcs: Vec<Npc>,
    shots: Vec<Shot>,
    pods: Vec<Pod>,
}

/// What tools and blows change in a room. The bot plans again after any change, so that it does no task twice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct RoomState {
    is_tide_high: bool,
    prism_turns: usize,
    mole_streak: u32,
    blast_count: usize,
    mirror: Option<Mirror>,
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
    pods: Vec<Pod>,
}

impl Situation<'_> {
    /// The player's cell.
    fn cell(&self) -> IVec2 {
        CELLS.at(self.here)
    }

    /// How many things and channels are done.
    fn progress(&self) -> usize {
        self.game.quest.done.len() + self.game.quest.channels.len()
    }

    /// Where the player can get to in their room.
    fn reach(&self) -> Search {
        self.game.terrain(self.level).search(self.cell(), ROOMS.bounds(self.game.visit.room), |_| false)
    }

    /// The cells in the same row or column as `cell` from which it can be seen.
    fn cells_in_line(&self, cell: IVec2) -> Vec<IVec2> {
        let terrain = self.game.terrain(self.level);
        DIRECTIONS.into_iter().flat_map(|direction| terrain.ray(cell, direction)).collect()
    }

    fn unsolved_switches(&self, wanted: Trigger) -> impl Iterator<Item = &Thing> {
        self.level.things_in(self.game.visit.room).filter(move |thing| {
            let Role::Switch(trigger, channel) = &thing.role else { return false };
            *trigger == wanted && !self.game.quest.channels.contains(channel)
        })
    }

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
        let terrain = Terrain { level, blocking_at: Box::new(blocking_at), means: game.terrain(level).means };
        terrain.search(CELLS.at(self.here), bounds, |cell| goals.contains_key(&cell.to_array()))
    }

    /// The task that makes a move from the player's cell.
    fn task_for(&self, action: Move) -> Task {
        let Self { game, level, .. } = *self;
        let direction = match action {
            Move::Walk(direction) => direction,
            Move::Lantern(direction) => return Task::Shine(direction),
            Move::Hook(direction) => return Task::Use(Loot::Hook, direction),
            Move::Strike(direction) => return Task::Strike(direction),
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
        let buttons = if self.seat == 0 {
            self.decide(game, content)
        } else {
            let mut own_view = game.clone();
            own_view.swap_players();
            self.decide(&own_view, content)
        };
        self.last_buttons = self.reflexes.press(buttons, ACTIONS.len());
        self.last_buttons.into()
    }

    fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    fn cause_of_death(game: &NotLink, content: &Content, events: &[Event]) -> Option<String> {
        let level = game.level(content);
        events.iter().find_map(|event| match event {
            Event::PlayerDied { by: None, .. } => Some("own pod".into()),
            Event::PlayerDied { by: Some(by), .. } => Some(level.kind(level.npcs.get(*by as usize)?.kind).name.clone()),
            _ => None,
        })
    }
}

impl NotLinkBot {
    fn decide(&mut self, game: &NotLink, content: &Content) -> Buttons {
        let now = self.observe(game, content);
        self.track_progress(&now);
        self.drop_finished_steps(Place::new(now.cell(), game.is_tide_high));
        if game.kit.pulled_to.is_some() || (game.map_open && self.seat > 0) {
            return Buttons::NONE;
        }
        if self.needs_plan(&now) {
            self.replan(&now);
        }
        let mut buttons = self.choose_buttons(&now);
        // These act only when they are first pressed, so the bot releases them between presses.
        for button in [ATTACK, INTERACT, MAP].into_iter().chain(TOOL_KEYS) {
            if self.last_buttons.has(button) {
                buttons = buttons.without(button);
            }
        }
        match now.holds_spin() {
            Some(holds) if !game.map_open => buttons.without(ATTACK) | ATTACK.when(holds),
            _ => buttons,
        }
    }

    fn choose_buttons(&mut self, now: &Situation) -> Buttons {
        let game = now.game;
        if game.map_open {
            return if self.starts_again || !game.can_travel(now.level) { INTERACT } else { ATTACK };
        }
        if self.is_bowling && now.own_pod().is_some_and(|pod| !pod.is_struck) {
            let blade = now.content.sword_box(now.here, game.player.facing);
            // A pod that did not move at the first swing has nowhere to go.
            self.is_bowling = game.sword.is_none() && now.own_pod().is_some_and(|pod| pod.bounds().overlaps(blade));
            return ATTACK.when(self.is_bowling);
        }
        if let Some(buttons) = now.urgent_action() {
            return buttons;
        }
        let task = now.tool_attack().unwrap_or_else(|| self.next_task(now));
        self.is_bowling = matches!(task, Task::Bowl(_));
        match task {
            Task::Shine(direction) if now.tool_attack().is_some() => now.shine(direction),
            _ => now.buttons_for(task),
        }
    }

    fn observe<'a>(&mut self, game: &'a NotLink, content: &'a Content) -> Situation<'a> {
        let level = game.level(content);
        let room = ROOMS.bounds(game.visit.room);
        let error = self.reflexes.errors().map_or(Vec2::ZERO, |rng| rng.scatter(POSITION_ERROR));
        let current = Observation { npcs: game.npcs.clone(), shots: game.shots.clone(), pods: game.pods.clone() };
        let Observation { mut npcs, mut shots, pods } = self.reflexes.see(current);
        npcs.retain(|npc| game.npc_index(npc.id).is_ok() && (is_arena(level) || room.contains(npc.place.now)));
        for npc in &mut npcs {
            npc.place.now += error;
        }
        // A person can predict a straight flight, so the bot corrects for its reaction time.
        for shot in &mut shots {
            shot.place.now += shot.velocity * self.reflexes.late() as f32 + error;
        }
        Situation { game, content, level, here: game.player.place.now, enemies: npcs, shots, pods }
    }

    fn track_progress(&mut self, now: &Situation) {
        let game = now.game;
        let progress = now.progress();
        let tools_and_shards = game.quest.tools().count() + game.quest.shards as usize;
        if tools_and_shards != self.tools_and_shards {
            self.dead_ends.clear();
        } else if progress != self.progress {
            self.dead_ends.retain(|cell| room_of((*cell).into()) != game.visit.room);
        }
        self.tools_and_shards = tools_and_shards;
        if progress == self.progress && game.visit.room == self.room {
            self.stalled_ticks += 1;
        } else {
            self.stalled_ticks = 0;
        }
        self.progress = progress;
        self.room = game.visit.room;
    }

    /// Drops the steps before the player's place, or the whole route if the player has left it.
    fn drop_finished_steps(&mut self, place: Place) {
        match self.route.iter().position(|step| step.from == place) {
            Some(index) => self.route.truncate(index + 1),
            None => self.route.clear(),
        }
    }

    fn needs_plan(&mut self, now: &Situation) -> bool {
        let NotLink { ticks, player, visit, is_tide_high, lantern_ticks, .. } = now.game;
        let room_state = RoomState {
            is_tide_high: *is_tide_high,
            prism_turns: visit.prism_turns.values().map(|turns| usize::from(*turns)).sum(),
            mole_streak: visit.moles.streak,
            blast_count: now.blasts().len(),
            mirror: visit.mirror,
        };
        let has_changed = room_state != self.room_state;
        self.room_state = room_state;
        let is_tool_nearly_ready = *lantern_ticks == 1;
        let is_lost = self.route.is_empty() && self.goal.is_some_and(|goal| goal.cell != CELLS.at(now.here));
        let is_due =
            ticks.is_multiple_of(TICKS_BETWEEN_PLANS) && (self.route.len() < LONG_ROUTE || !now.enemies.is_empty());
        let is_blocked = player.walking && player.place.travel() == Vec2::ZERO;
        is_lost
            || has_changed
            || is_tool_nearly_ready
            || is_due
            || self.stalled_ticks == 0
            || (is_blocked && ticks.is_multiple_of(TICKS_BETWEEN_PLANS_WHEN_BLOCKED))
    }

    fn set_route(&mut self, search: &Search, goals: &Goals) {
        self.goal = search.goal.map(|place| Goal { cell: place.cell(), task: goals[&place.cell().to_array()] });
        self.route = search.goal.map(|place| search.route_to(place)).unwrap_or_default();
    }

    /// What there is to do in the player's room.
    fn goals_here(&mut self, now: &Situation) -> Goals {
        let Situation { game, level, .. } = *now;
        let mut goals = Goals::new();
        if let Some(shelter) = now.shelter() {
            return shelter;
        } else if self.seat > 0 {
            if now.is_trapped() || now.unsolved_switches(Trigger::Clear).next().is_some() || is_arena(level) {
                now.add_fight_goals(&mut goals);
            }
            if let Some(leader) = game.partner.as_ref().filter(|_| goals.is_empty()) {
                goals.insert(CELLS.at(leader.player.place.now).to_array(), Task::Stand);
            }
        } else if (self.stalled_ticks < MAX_STALL_TICKS || level.things.is_empty())
            && !self.dead_ends.contains(&now.cell().to_array())
        {
            goals = now.room_goals(&mut self.solver, &mut self.beams, self.stalled_ticks);
        }
        let blasts = now.blasts();
        goals.retain(|cell, _| !blasts.iter().any(|blast| blast.contains(CELLS.center((*cell).into()))));
        goals
    }

    /// Chooses the nearest goal in this room, or else the nearest goal in the level.
    fn replan(&mut self, now: &Situation) {
        let Situation { game, level, .. } = *now;
        let mut goals = self.goals_here(now);
        let dangers = now.dangers();
        let area = if is_arena(level) { level.bounds } else { ROOMS.bounds(game.visit.room) };
        let mut search = now.search(&goals, area, &dangers);
        if search.goal.is_none() && !dangers.is_empty() {
            let blasts = if now.shelter().is_some() { Vec::new() } else { now.blasts() };
            search = now.search(&goals, area, &blasts);
        }
        let has_time = self.stalled_ticks < MAX_STALL_TICKS;
        let waits_for_enemy = !goals.is_empty() && !now.enemies.is_empty() && self.stalled_ticks < ENEMY_WAIT_TICKS;
        if search.goal.is_some() {
            self.had_goal_at = game.ticks;
        }
        // For a moment in a fight, no safe place to attack from may be within reach.
        let is_lull = now.unsolved_switches(Trigger::Clear).next().is_some()
            && game.is_equipped_for(level, game.visit.room)
            && game.ticks.saturating_sub(self.had_goal_at) < LULL_TICKS;
        let waits_in_trap = game.visit.traps_closed && now.is_trapped() && has_time;
        if search.goal.is_some()
            || waits_for_enemy
            || is_lull
            || waits_in_trap
            || self.seat > 0
            || !now.blasts().is_empty()
        {
            self.is_travelling = false;
            return self.set_route(&search, &goals);
        }
        // Searching the whole level is slow, so the bot keeps to a route that is getting it somewhere.
        let is_under_way = !self.route.is_empty() && self.stalled_ticks > 0 && game.player.place.travel() != Vec2::ZERO;
        if self.is_travelling && is_under_way {
            return;
        }
        self.is_travelling = true;
        if !level.things.is_empty() {
            let reached = room_cells(game.visit.room).filter(|cell| search.reached(*cell));
            self.dead_ends.extend(reached.map(|cell| cell.to_array()));
        }
        goals = now.level_goals(&self.dead_ends);
        self.set_route(&now.search(&goals, level.bounds, &[]), &goals);
        if self.goal.is_none() && !level.rooms.is_empty() && game.cleared_at.is_none() {
            let task = if now.is_trapped() && level.toll.is_some() { Task::StartRoomAgain } else { Task::GoToCamp };
            self.goal = Some(Goal { cell: now.cell(), task });
            // The count starts again, but not from 0, which means that the bot has just made progress.
            self.stalled_ticks = 1;
            self.dead_ends.clear();
        }
    }

    fn next_task(&mut self, now: &Situation) -> Task {
        let task = match (self.route.last(), self.goal) {
            (Some(step), _) => now.task_for(step.action),
            (None, Some(goal)) => goal.task,
            (None, None) => Task::Stand,
        };
        if matches!(task, Task::GoToCamp | Task::StartRoomAgain) {
            self.starts_again = task == Task::StartRoomAgain;
            self.goal = None;
        }
        // The tide is the first seat's to turn.
        let is_lever = |cell: IVec2| now.level.things_at(cell).any(|thing| thing.role == Role::Lever);
        let hook_target = |direction| now.game.terrain(now.level).hook_target(now.cell(), direction);
        match task {
            Task::Strike(way) | Task::Use(Loot::Hook, way)
                if self.seat > 0 && hook_target(way).is_some_and(is_lever) =>
            {
                Task::Stand
            }
            _ => task,
        }
    }
}

/// Whether the level is only a fight. The bot then hunts enemies in every room, not only in the player's.
fn is_arena(level: &Level) -> bool {
    level.ends_when_clear || level.things.is_empty()
}
