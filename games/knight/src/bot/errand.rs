//! Where in the world the bot goes next: to the nearest thing that it wants, by foot, passage and shrine.

use crate::level::{Role, Thing};
use crate::reach::{Node, Reach};
use crate::{Content, Knight, Page};
use pathfinding::directed::dijkstra::dijkstra;
use std::collections::{BTreeMap, BTreeSet};

/// The bot goes to a ware only if it is nearer than this.
const SHOPPING_DISTANCE: f32 = 1100.0;
/// What a passage and a journey between shrines count as, in cells.
const PASSAGE_COST: u32 = 5;
const TRAVEL_COST: u32 = 60;

/// The first leg of the way to a goal. Each field is the id of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub goal: u32,
    /// What he walks to on this map: the goal, or a passage, an exit or a shrine on the way.
    pub stop: u32,
    /// The shrine that he travels to from there.
    pub destination: Option<u32>,
}

fn is_wanted(thing: &Thing, game: &Knight, content: &Content) -> bool {
    if let Some(price) = thing.role.price() {
        let is_near = thing.map() == game.level_index && thing.foot().distance(game.hero.feet.now) < SHOPPING_DISTANCE;
        return price <= game.gold && is_near;
    }
    match thing.role {
        Role::Enemy(kind) => content.tuning.enemies[kind].is_boss(),
        Role::Shrine | Role::Lever | Role::Tortoise | Role::Prize { .. } => true,
        _ => false,
    }
}

/// The next errand. The bot takes the way out of the game only when it wants nothing else that it can reach.
pub fn choose(game: &Knight, content: &Content, given_up: &BTreeSet<u32>) -> Option<Errand> {
    let can_roam = game.can_roam(content);
    let in_play = || content.things().filter(|thing| can_roam || thing.map() == game.level_index);
    let open = || in_play().filter(|thing| game.is_available(thing) && !given_up.contains(&thing.id));
    let wanted = open().filter(|thing| is_wanted(thing, game, content));
    let is_way_out =
        |thing: &&Thing| thing.role == Role::Exit && (!can_roam || content.levels[thing.map()].next.is_none());
    nearest(wanted.collect(), game, content).or_else(|| nearest(open().filter(is_way_out).collect(), game, content))
}

fn nearest(goals: Vec<&Thing>, game: &Knight, content: &Content) -> Option<Errand> {
    let by_place = |things: Vec<&Thing>| -> BTreeMap<_, _> {
        things.into_iter().map(|thing| (Node::at(thing).place(), (thing.id, Node::at(thing)))).collect()
    };
    let goals = Some(by_place(goals)).filter(|goals| !goals.is_empty())?;
    let can_roam = game.can_roam(content);
    let shrines = by_place(if can_roam { game.entries(Page::Map, content) } else { Vec::new() });
    let reach = Reach::new(content, &game.used, game.gear.moves, can_roam);
    let successors = |node: &Node| {
        let mut next = reach.steps(*node);
        next.extend(reach.link(*node).map(|(_, far_end)| (far_end, PASSAGE_COST)));
        if shrines.contains_key(&node.place()) {
            next.extend(shrines.values().map(|&(_, shrine)| (shrine, TRAVEL_COST)));
        }
        next
    };
    let start = Node::standing(game.level_index, game.hero.feet.now);
    let (path, _) = dijkstra(&start, successors, |node| goals.contains_key(&node.place()))?;
    let (goal, _) = goals[&path.last()?.place()];
    for (&from, &to) in path.iter().zip(&path[1..]) {
        if let Some((link, _)) = reach.link(from).filter(|(_, far_end)| *far_end == to) {
            return Some(Errand { goal, stop: link.id, destination: None });
        }
        if let Some((&(stop, _), &(destination, _))) = shrines.get(&from.place()).zip(shrines.get(&to.place())) {
            return Some(Errand { goal, stop, destination: Some(destination) });
        }
    }
    Some(Errand { goal, stop: goal, destination: None })
}
