//! Finds the presses that get the knight a little nearer his goal unhurt, by trying moves on a copy of the game.

use super::field::Field;
use crate::animator::Motion;
use crate::level::Tile;
use crate::{AREA, CROUCH, Content, DOWN, JUMP, Knight, LEFT, RIGHT, ROLL, SLIDE, SPECIAL, Shot, UP};
use quintet_core::{Buttons, Game, Vec2};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

/// A plan ends once it has gained this many steps.
const GAIN: u32 = 7;
/// The most ticks that are tried out for one plan.
const MOST_TICKS: u32 = 250_000;
const LONGEST_MOVE: u32 = 400;

/// A button that is held for some ticks, and the ticks from and until which a direction is.
type Move = (Buttons, u32, [u32; 2]);

const ALWAYS: u32 = u32::MAX;
const NONE: Buttons = Buttons::NONE;

/// The likeliest first.
const MOVES: [Move; 19] = [
    (NONE, 9, [0, ALWAYS]),
    (UP, 30, [0, 0]),
    (JUMP, 30, [0, ALWAYS]),
    (CROUCH, 26, [0, ALWAYS]),
    (SLIDE, 1, [0, ALWAYS]),
    (ROLL, 1, [0, ALWAYS]),
    (DOWN, 30, [0, 0]),
    (JUMP, 30, [0, 32]),
    (JUMP, 30, [0, 22]),
    (JUMP, 30, [14, 30]),
    (JUMP, 30, [0, 0]),
    (JUMP, 9, [0, ALWAYS]),
    (NONE, 3, [0, 3]),
    (NONE, 12, [0, 12]),
    (SPECIAL, 1, [0, 1]),
    (AREA, 1, [0, 0]),
    (JUMP.with(UP), 50, [0, 30]),
    (JUMP, 30, [0, 42]),
    (NONE, 24, [0, 0]),
];

struct Node {
    game: Knight,
    parent: Option<usize>,
    presses: Vec<(Buttons, Vec2)>,
    /// How many moves in a row have got him nowhere.
    waits: u32,
}

/// Whether he could begin any move: on the ground, on a ladder, or riding the wind.
pub fn is_at_rest(game: &Knight, content: &Content) -> bool {
    let hero = &game.hero;
    hero.is_free()
        && hero.frozen == 0
        && (hero.grounded
            || hero.animator.motion == Motion::Climb
            || game.level(content).find(Tile::Updraft, hero.bounds()).is_some())
}

/// None if the move hurts him.
fn attempt(
    from: &Knight,
    content: &Content,
    (button, held, [begin, end]): Move,
    way: Buttons,
    spent: &mut u32,
) -> Option<(Knight, Vec<(Buttons, Vec2)>)> {
    let (mut game, mut presses, mut events) = (from.clone(), Vec::new(), Vec::new());
    for tick in 0..LONGEST_MOVE {
        let buttons = button.when(tick < held) | way.when((begin..end).contains(&tick));
        *spent += 1;
        presses.push((buttons, game.hero.feet.now));
        game.step(content, buttons.into(), &mut events);
        if game.hero.safe > from.hero.safe || game.hero.health == 0 {
            return None;
        }
        if game.area != from.area || game.won || tick >= held && is_at_rest(&game, content) {
            return Some((game, presses));
        }
    }
    None
}

pub fn plan(game: &Knight, content: &Content, field: &Field) -> Option<VecDeque<(Buttons, Vec2)>> {
    let mut alone = game.clone();
    let from = field.distance(game)?;
    let level = game.level(content);
    (alone.enemies, alone.arena) = Default::default();
    alone.missiles.retain(|missile| missile.shot == Shot::Lightning);
    let mut nodes = vec![Node { game: alone, parent: None, presses: Vec::new(), waits: 0 }];
    // Each entry is a node and its next move. A node falls back a little with each that it has tried.
    let mut open = BinaryHeap::from([(Reverse(from * 16), 0, 0)]);
    let mut seen = BTreeSet::new();
    let mut spent = 0;
    while spent < MOST_TICKS {
        let (Reverse(rank), parent, tried) = open.pop()?;
        open.extend((tried + 1 < 2 * MOVES.len()).then_some((Reverse(rank + 1), parent, tried + 1)));
        let node = &nodes[parent];
        let next = MOVES[tried % MOVES.len()];
        let turns_back = tried >= MOVES.len();
        let way = if field.leads_left(&node.game) != turns_back { LEFT } else { RIGHT };
        let Some((after, presses)) = attempt(&node.game, content, next, way, &mut spent) else { continue };
        let is_out = after.area != game.area || after.won;
        let Some(steps) = is_out.then_some(0).or(field.distance(&after)) else { continue };
        let is_still = after.hero.feet.now == node.game.hero.feet.now && next.0 == NONE;
        let (waits, feet) = (if is_still { node.waits + 1 } else { 0 }, after.hero.feet.now);
        let spot = (
            (feet / 20.0).as_ivec2().to_array(),
            waits.min(14),
            node.waits.min(14),
            after.broken.len(),
            after.hero.velocity.x.abs() > 200.0,
        );
        if !seen.insert(spot) {
            continue;
        }
        let is_safe = after.hero.grounded
            && level.find(Tile::Crumble, after.hero.bounds().grown(4.0)).is_none()
            && after.is_clear_of_hazards(content)
            && after.is_floor(content, feet + Vec2::X * after.hero.velocity.x * 0.02);
        nodes.push(Node { game: after, parent: Some(parent), presses, waits });
        if steps == 0 || steps + GAIN <= from && is_safe {
            let path: Vec<_> = std::iter::successors(nodes.last(), |node| nodes.get(node.parent?)).collect();
            return Some(path.into_iter().rev().flat_map(|node| node.presses.iter().copied()).collect());
        }
        open.push((Reverse(steps * 16 + waits * 3 + 2 * u32::from(steps >= rank / 16)), nodes.len() - 1, 0));
    }
    None
}
