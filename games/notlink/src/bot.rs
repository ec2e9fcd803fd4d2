//! A player that hunts the nearest enemy, fetches hearts when hurt, and takes a teleporter when it is stuck.

use crate::catalog::Look;
use crate::level::{Level, cell_of, center_of};
use crate::{ATTACK, CELL, Content, Facing, NotLink};
use quintet_core::delay::{Delay, HUMAN_REACTION};
use quintet_core::{Bot, Buttons, IVec2, Input, Rect, Rng, Vec2};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The most cells that a search for a route visits.
const MOST_CELLS: usize = 3000;
const TICKS_BETWEEN_PLANS: u32 = 12;
/// Nearer than this, the bot fights by eye instead of following its route.
const FIGHTING_RANGE: f32 = 130.0;

/// NotLink's bot.
#[derive(Clone, Debug)]
pub struct Explorer {
    enemies: Delay<Vec<Rect>>,
    /// How far it may misjudge an enemy's place, in px.
    error: f32,
    rng: Rng,
    /// The cells to walk through, the next one last.
    route: Vec<IVec2>,
    last: Buttons,
}

impl Default for Explorer {
    fn default() -> Self {
        Self { enemies: Delay::default(), error: 0.0, rng: Rng::new(0), route: Vec::new(), last: Buttons::NONE }
    }
}

impl Explorer {
    /// A bot that reacts late and aims imperfectly, to balance levels with.
    pub fn human(seed: u64) -> Self {
        Self { enemies: Delay::new(HUMAN_REACTION), error: 14.0, rng: Rng::new(seed), ..Self::default() }
    }
}

impl Bot<NotLink> for Explorer {
    fn play(&mut self, game: &NotLink, content: &Content) -> Input {
        let (level, here) = (game.level(content), game.player.place.now);
        let misjudged = self.rng.scatter(self.error);
        let enemies = self.enemies.see(game.npcs.iter().map(|npc| npc.bounds(level).moved(misjudged)).collect());
        let nearest = enemies.iter().copied().min_by_key(|enemy| enemy.center().distance(here) as u32);

        if game.ticks.is_multiple_of(TICKS_BETWEEN_PLANS)
            || game.player.place.travel() == Vec2::ZERO && !self.route.is_empty()
        {
            self.route = plan(game, level, enemies);
        }
        let fight = nearest
            .filter(|enemy| enemy.center().distance(here) < FIGHTING_RANGE)
            .and_then(|enemy| fight(game, content, enemy));
        let buttons = fight.unwrap_or_else(|| self.follow_route(here, level));
        // A swing needs a fresh press.
        self.last = buttons.since(ATTACK.when(self.last.has(ATTACK)));
        self.last.into()
    }
}

impl Explorer {
    fn follow_route(&mut self, here: Vec2, level: &Level) -> Buttons {
        let slack = level.player.speed.max(((CELL - level.player.size.max_element()) / 2.0).min(8.0));
        self.route.pop_if(|next| (center_of(*next) - here).abs().max_element() <= slack);
        let Some(&next) = self.route.last() else { return Buttons::NONE };
        let way = center_of(next) - here;
        // Get into the lane before walking along it.
        let across = way * if way.x.abs() < way.y.abs() { Vec2::X } else { Vec2::Y };
        Facing::along(if across.length() > slack { across } else { way }).action()
    }
}

/// Swings at an enemy that the sword would reach, after turning to it or backing off from it.
fn fight(game: &NotLink, content: &Content, enemy: Rect) -> Option<Buttons> {
    let here = game.player.place.now;
    let facing = Facing::along(enemy.center() - here);
    content.sword_box(here, facing).overlaps(enemy.grown(-3.0)).then(|| {
        let turn = facing.action().when(game.player.facing != facing);
        turn | ATTACK.when(game.sword.is_none())
    })
}

/// The route to a heart if one is needed and near, else to an enemy, else to a teleporter.
fn plan(game: &NotLink, level: &Level, enemies: &[Rect]) -> Vec<IVec2> {
    let tiles =
        |cell| level.grid.in_cell(cell).filter(|id| !game.taken.contains(id)).map(|id| &level.tiles[id as usize]);
    let has = |cell, look| tiles(cell).any(|tile| level.kind(tile.kind).look == look);
    let occupied: BTreeSet<_> = enemies.iter().map(|enemy| cell_of(enemy.center()).to_array()).collect();
    let hurt = game.player.health * 2 <= level.player.health;

    let start = cell_of(game.player.place.now);
    let (mut came_from, mut open) = (BTreeMap::from([(start.to_array(), start)]), VecDeque::from([start]));
    let (mut goal, mut teleporter) = (None, None);
    while let Some(cell) = open.pop_front().filter(|_| came_from.len() < MOST_CELLS && !enemies.is_empty()) {
        if occupied.contains(&cell.to_array()) || hurt && has(cell, Look::Heart) {
            goal = Some(cell);
            break;
        }
        if cell != start && has(cell, Look::Teleporter) {
            teleporter = teleporter.or(Some(cell));
            continue;
        }
        for next in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|step| cell + step) {
            if !came_from.contains_key(&next.to_array()) && !tiles(next).any(|tile| tile.blocks.movement) {
                came_from.insert(next.to_array(), cell);
                open.push_back(next);
            }
        }
    }
    // With nowhere to go, step off this cell: it may be the teleporter that leads on.
    let step_off = || {
        came_from
            .iter()
            .find(|&(cell, from)| *from == start && *cell != start.to_array())
            .map(|(cell, _)| IVec2::from(*cell))
    };
    let end = goal.or(teleporter).or_else(|| step_off().filter(|_| has(start, Look::Teleporter)));
    std::iter::successors(end, |cell| Some(came_from[&cell.to_array()])).take_while(|&cell| cell != start).collect()
}
