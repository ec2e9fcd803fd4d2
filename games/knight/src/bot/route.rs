//! Finds buttons that bring the knight a little nearer to his goal unhurt, by trying moves on a copy of the game.

use super::distance_field::DistanceField;
use crate::animator::Motion;
use crate::level::Tile;
use crate::{
    AREA, ATTACK, CROUCH, Content, DOWN, Event, GRAPPLE, JUMP, Knight, LEFT, Move, RIGHT, ROLL, SLIDE, SPECIAL, Stunt,
    UP,
};
use quintet_core::{Buttons, Game, Vec2, vec2};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::ops::Range;

/// A plan ends when it has come this many steps nearer to the goal.
const STEPS_PER_PLAN: u32 = 7;
/// The search for one plan gives up after it has simulated this many ticks.
const MAX_SIMULATED_TICKS: u32 = 250_000;
const MAX_MOVE_TICKS: u32 = 400;

// What a node costs in the search: for each step to the goal, for each wait, and for coming no nearer than its parent.
const STEP_COST: u32 = 16;
const WAIT_COST: u32 = 3;
const NO_PROGRESS_COST: u32 = 2;

/// The search treats positions in one square of this size as the same.
const POSITION_PRECISION: f32 = 20.0;
/// It treats all counts of waits from this one up as the same.
const MAX_WAITS: u32 = 14;
/// It treats all speeds above this, in px/s, as running.
const RUNNING_SPEED: f32 = 200.0;
/// A plan must end with floor where his speed carries him in this time.
const SKID_SECONDS: f32 = 0.02;
/// A plan must end at least this far from a crumbling ledge.
const CRUMBLE_MARGIN: f32 = 4.0;

/// A trick is tried when its gourd or ring is within this distance on each axis.
const TRICK_RANGE: Vec2 = vec2(640.0, 560.0);
/// A slow finger needs a button to be up, or down, for this many ticks.
const PRESS_TICKS: u32 = 4;
/// The search from the middle of a jump that has gone astray gives up sooner.
const MAX_RECOVERY_TICKS: u32 = 25_000;

/// A move that the search can try, as a short script of buttons.
struct Manoeuvre {
    button: Buttons,
    /// How long the button is held.
    hold_ticks: u32,
    /// The ticks on which left or right is held too.
    steer_ticks: Range<u32>,
    trick: Trick,
}

/// An earned move that is made on the way.
#[derive(Clone, Copy, PartialEq)]
enum Trick {
    None,
    /// A dash, on this tick.
    Dash(u32),
    /// The sword points down all the way.
    Plunge,
    /// The chain is thrown when a ring is in reach, from this tick on.
    Grapple(u32),
}

impl Manoeuvre {
    const fn new(button: Buttons, hold_ticks: u32, steer_ticks: Range<u32>) -> Self {
        Self { button, hold_ticks, steer_ticks, trick: Trick::None }
    }

    /// A full jump with a trick. In the air, it is only the trick.
    const fn jump(trick: Trick, steer_ticks: Range<u32>) -> Self {
        Self { button: JUMP, hold_ticks: 30, steer_ticks, trick }
    }

    /// Whether he has what its trick needs, and there is something near to use it on.
    fn is_useful(&self, game: &Knight, content: &Content) -> bool {
        let is_near = |tile| game.level(content).find(tile, game.hero.bounds().grown_by(TRICK_RANGE)).is_some();
        match self.trick {
            Trick::None => !is_airborne(game, content) || self.button == JUMP,
            Trick::Dash(_) => game.gear.moves[Move::Dash],
            Trick::Plunge => game.gear.moves[Move::Plunge] && is_near(Tile::Gourd),
            Trick::Grapple(_) => game.gear.moves[Move::Grapple] && is_near(Tile::Ring),
        }
    }
}

const ALWAYS: Range<u32> = 0..u32::MAX;
const NEVER: Range<u32> = 0..0;

/// The moves that help most often come first.
static MANOEUVRES: [Manoeuvre; 35] = [
    Manoeuvre::new(Buttons::NONE, 9, ALWAYS),
    Manoeuvre::new(UP, 30, NEVER),
    Manoeuvre::new(JUMP, 30, ALWAYS),
    Manoeuvre::jump(Trick::Grapple(8), ALWAYS),
    Manoeuvre::jump(Trick::Plunge, ALWAYS),
    Manoeuvre::new(CROUCH, 26, ALWAYS),
    Manoeuvre::new(SLIDE, 1, ALWAYS),
    Manoeuvre::new(ROLL, 1, ALWAYS),
    Manoeuvre::new(DOWN, 30, NEVER),
    Manoeuvre::new(JUMP, 30, 0..32),
    Manoeuvre::new(JUMP, 30, 0..22),
    Manoeuvre::new(JUMP, 30, 14..30),
    Manoeuvre::new(JUMP, 30, NEVER),
    Manoeuvre::new(JUMP, 9, ALWAYS),
    Manoeuvre::new(Buttons::NONE, 3, 0..3),
    Manoeuvre::new(Buttons::NONE, 12, 0..12),
    Manoeuvre::new(SPECIAL, 1, 0..1),
    Manoeuvre::new(AREA, 1, NEVER),
    Manoeuvre::new(JUMP.with(UP), 50, 0..30),
    Manoeuvre::new(JUMP, 30, 0..42),
    Manoeuvre::new(Buttons::NONE, 24, NEVER),
    Manoeuvre::jump(Trick::Dash(24), ALWAYS),
    Manoeuvre::jump(Trick::Plunge, 0..36),
    Manoeuvre::jump(Trick::Plunge, 0..26),
    Manoeuvre::jump(Trick::Plunge, 0..16),
    Manoeuvre::jump(Trick::Plunge, NEVER),
    Manoeuvre::jump(Trick::Plunge, 22..60),
    Manoeuvre::jump(Trick::Grapple(22), ALWAYS),
    Manoeuvre::jump(Trick::Grapple(8), 0..3),
    Manoeuvre::jump(Trick::Dash(36), ALWAYS),
    Manoeuvre::jump(Trick::Dash(24), 0..36),
    Manoeuvre::jump(Trick::Dash(12), 0..26),
    Manoeuvre::jump(Trick::Dash(24), 20..36),
    Manoeuvre::jump(Trick::Dash(2), ALWAYS),
    Manoeuvre::jump(Trick::Dash(44), ALWAYS),
];

/// One tick of a plan.
#[derive(Clone, Copy, Debug)]
pub struct PlannedTick {
    pub buttons: Buttons,
    /// Where he should be when the tick begins.
    pub feet: Vec2,
}

struct Node {
    game: Knight,
    parent: Option<usize>,
    /// The ticks that lead here from the parent.
    ticks: Vec<PlannedTick>,
    /// How many moves in a row he has only waited.
    waits: u32,
}

/// A node and the next move to try from it. The cheapest is tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: Reverse<u32>,
    node: usize,
    /// Each move is tried towards the goal, and then each is tried away from it.
    moves_tried: usize,
}

/// The search visits only one of the states that have the same key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StateKey {
    square: [i32; 2],
    waits: u32,
    parent_waits: u32,
    broken_tiles: usize,
    is_running: bool,
}

/// Whether he could start any move: he is on the ground, on a ladder, on a wall or in an updraft.
pub fn is_at_rest(game: &Knight, content: &Content) -> bool {
    let hero = &game.hero;
    if !hero.is_free() || hero.is_frozen() {
        return false;
    }
    hero.grounded
        || hero.animator.motion == Motion::Climb
        || hero.stunt == Stunt::Cling
        || game.level(content).find(Tile::Updraft, hero.bounds()).is_some()
}

fn is_airborne(game: &Knight, content: &Content) -> bool {
    !is_at_rest(game, content) || game.hero.stunt == Stunt::Cling
}

/// Whether he can stay where he is while the bot makes its next plan.
fn is_safe_to_stop(game: &Knight, content: &Content) -> bool {
    let hero = &game.hero;
    hero.grounded
        && game.level(content).find(Tile::Crumble, hero.bounds().grown(CRUMBLE_MARGIN)).is_none()
        && game.is_clear_of_hazards(content)
        && game.is_floor(content, hero.feet.now + Vec2::X * hero.velocity.x * SKID_SECONDS)
}

fn has_left_level(before: &Knight, after: &Knight) -> bool {
    after.level_index != before.level_index || after.won
}

/// Plays a move on a copy of the game. Returns `None` if the move hurts him, uses something or does not end.
fn simulate(
    start: &Knight,
    content: &Content,
    manoeuvre: &Manoeuvre,
    direction: Buttons,
    simulated_ticks: &mut u32,
) -> Option<(Knight, Vec<PlannedTick>)> {
    let mut game = start.clone();
    let mut ticks = Vec::new();
    let mut events = Vec::new();
    let starts_in_air = is_airborne(start, content);
    let starts_on_wall = start.hero.stunt == Stunt::Cling;
    let mut thrown_at = None;
    for tick in 0..MAX_MOVE_TICKS {
        let is_held = tick < manoeuvre.hold_ticks;
        let mut buttons = manoeuvre.button.when(is_held && !starts_in_air);
        buttons |= direction.when(manoeuvre.steer_ticks.contains(&tick));
        if starts_on_wall {
            // He holds on while the jump button is up, and then kicks off.
            let wall = if start.hero.animator.faces_left { LEFT } else { RIGHT };
            buttons = if tick < PRESS_TICKS { wall } else { buttons | JUMP.when(tick < 3 * PRESS_TICKS) };
        }
        if matches!(manoeuvre.trick, Trick::Grapple(from) if tick >= from) && thrown_at.is_none() {
            thrown_at = game.ring_in_reach(content).map(|_| tick + PRESS_TICKS);
        }
        buttons |= match manoeuvre.trick {
            Trick::Dash(at) => ROLL.when((at..at + PRESS_TICKS).contains(&tick)),
            Trick::Plunge if starts_in_air || tick > PRESS_TICKS => {
                DOWN | ATTACK.when(starts_in_air || tick > 2 * PRESS_TICKS)
            }
            Trick::Grapple(_) => GRAPPLE.when(thrown_at.is_some_and(|at| (at..at + PRESS_TICKS).contains(&tick))),
            Trick::None | Trick::Plunge => Buttons::NONE,
        };
        events.clear();
        *simulated_ticks += 1;
        ticks.push(PlannedTick { buttons, feet: game.hero.feet.now });
        game.step(content, buttons.into(), &mut events);
        let is_mistake =
            |event: &Event| matches!(event, Event::Hurt | Event::Warded | Event::Arrived | Event::Bought(_));
        if game.book.is_some() || events.iter().any(is_mistake) {
            return None;
        }
        let has_rebounded = events.iter().any(|event| matches!(event, Event::Bounced(_) | Event::Released));
        let has_caught_wall = game.hero.stunt == Stunt::Cling && tick > 2 * PRESS_TICKS;
        let has_settled = (!is_held || starts_in_air && game.hero.grounded) && is_at_rest(&game, content);
        if has_left_level(start, &game) || has_rebounded || has_caught_wall || has_settled {
            return Some((game, ticks));
        }
    }
    None
}

/// Searches best first for a short plan that ends nearer to the goal.
///
/// A library search would find all of a node's successors at once. Each costs a simulation, so this tries them one by one.
pub fn plan(game: &Knight, content: &Content, field: &DistanceField) -> Option<VecDeque<PlannedTick>> {
    let start_steps = field.distance(game)?;
    let mut nodes = vec![Node { game: game.alone(), parent: None, ticks: Vec::new(), waits: 0 }];
    let mut open = BinaryHeap::from([Candidate { cost: Reverse(start_steps * STEP_COST), node: 0, moves_tried: 0 }]);
    let mut visited = BTreeSet::new();
    let mut simulated_ticks = 0;
    let is_recovering = !is_at_rest(game, content);
    let budget = if is_recovering { MAX_RECOVERY_TICKS } else { MAX_SIMULATED_TICKS };
    while simulated_ticks < budget {
        let Candidate { cost: Reverse(cost), node: parent, moves_tried } = open.pop()?;
        let node = &nodes[parent];
        let manoeuvre = &MANOEUVRES[moves_tried % MANOEUVRES.len()];
        let is_useful = manoeuvre.is_useful(&node.game, content);
        // A node costs a little more after each move that it has tried.
        if moves_tried + 1 < 2 * MANOEUVRES.len() {
            let cost = Reverse(cost + u32::from(is_useful));
            open.push(Candidate { cost, node: parent, moves_tried: moves_tried + 1 });
        }
        if !is_useful {
            continue;
        }
        let turns_back = moves_tried >= MANOEUVRES.len();
        let direction = if field.leads_left(&node.game) != turns_back { LEFT } else { RIGHT };
        let Some((after, ticks)) = simulate(&node.game, content, manoeuvre, direction, &mut simulated_ticks) else {
            continue;
        };
        let distance = if has_left_level(game, &after) { Some(0) } else { field.distance(&after) };
        let Some(steps) = distance else { continue };
        let feet = after.hero.feet.now;
        let only_waited = feet == node.game.hero.feet.now && manoeuvre.button == Buttons::NONE;
        let waits = if only_waited { node.waits + 1 } else { 0 };
        let key = StateKey {
            square: (feet / POSITION_PRECISION).as_ivec2().to_array(),
            waits: waits.min(MAX_WAITS),
            parent_waits: node.waits.min(MAX_WAITS),
            broken_tiles: after.broken.len(),
            is_running: after.hero.velocity.x.abs() > RUNNING_SPEED,
        };
        if !visited.insert(key) {
            continue;
        }
        let is_far_enough = steps + STEPS_PER_PLAN <= start_steps || (is_recovering && steps <= start_steps);
        let is_finished = steps == 0 || (is_far_enough && is_safe_to_stop(&after, content));
        nodes.push(Node { game: after, parent: Some(parent), ticks, waits });
        if is_finished {
            let path: Vec<_> = std::iter::successors(nodes.last(), |node| nodes.get(node.parent?)).collect();
            return Some(path.into_iter().rev().flat_map(|node| node.ticks.iter().copied()).collect());
        }
        let mut new_cost = steps * STEP_COST + waits * WAIT_COST;
        if steps >= cost / STEP_COST {
            new_cost += NO_PROGRESS_COST;
        }
        open.push(Candidate { cost: Reverse(new_cost), node: nodes.len() - 1, moves_tried: 0 });
    }
    None
}
