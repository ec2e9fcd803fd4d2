//! What the bot does next. The things on a map imply all of it, so no map needs a route of its own.

use super::chart::Field;
use crate::content::Content;
use crate::map::{APPLE, CELL, CELLS, GOAL, Prop};
use crate::rules::tour::Tour;
use quintet_core::{IVec2, Least, Vec2, Vec3Swizzles};
use std::f32::consts::TAU;

/// A coil is never as neat as planned, so the bot allows for a circle that is this much wider.
const COIL_SLACK: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Pip,
    Gem,
    Apple,
    Ring,
    /// A plate of this group.
    Plate(u8),
    /// Circling the creature with this index.
    Coil(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub task: Task,
    pub coords: IVec2,
}

/// The next errand, and the length that must not be spent on the way.
pub struct Choice {
    pub errand: Option<Errand>,
    pub reserve: f32,
    /// Whether nothing that the ring needs can be reached at the present length.
    pub is_cut_off: bool,
}

impl Errand {
    pub fn is_done(self, tour: &Tour, seat: usize) -> bool {
        let racer = &tour.racers[seat];
        match self.task {
            Task::Pip => racer.has_pip(self.coords),
            Task::Gem => racer.has_gem,
            Task::Apple => tour.is_emptied(self.coords),
            Task::Ring => false,
            Task::Plate(_) => tour.pressed.contains(&self.coords),
            Task::Coil(index) => tour
                .herd
                .creatures
                .get(index)
                .is_none_or(|creature| creature.is_caught || CELLS.at(creature.home.xz()) != self.coords),
        }
    }

    fn length_needed(self, tour: &Tour, content: &Content) -> f32 {
        let tuning = &content.tuning;
        let needed = match self.task {
            Task::Plate(group) => {
                let own = tour.map(content).layout.plates.iter().filter(|plate| plate.1 == group);
                let places: Vec<Vec2> = own.map(|plate| plate.0.as_vec2() * CELL).collect();
                places.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>() + tuning.bot.spare
            }
            Task::Coil(index) => {
                let radius = tuning.creatures[tour.herd.creatures[index].row].radius + tuning.bot.coil_gap;
                TAU * (radius + COIL_SLACK) * tuning.length.coil
            }
            Task::Pip | Task::Gem | Task::Apple | Task::Ring => 0.0,
        };
        needed.min(tuning.length.longest - tuning.length.apple)
    }
}

/// Chooses the nearest thing that the ring needs, or an apple if the snake is too short for that.
pub fn choose(tour: &Tour, seat: usize, content: &Content, from_head: &Field) -> Choice {
    let map = tour.map(content);
    let racer = &tour.racers[seat];
    let nearest = |errands: Vec<Errand>| {
        let open = errands.into_iter().filter(|errand| !errand.is_done(tour, seat));
        let reachable = open.filter_map(|errand| Some((errand, from_head.distance(errand.coords)?)));
        reachable.least(|&(_, distance)| distance).map(|(errand, _)| errand)
    };
    let in_cells = |task: Task, has: &dyn Fn(IVec2) -> bool| -> Vec<Errand> {
        let cells = map.all_coords().filter(|&coords| from_head.distance(coords).is_some() && has(coords));
        cells.map(|coords| Errand { task, coords }).collect()
    };

    let mut errands: Vec<Errand> = map.layout.pips.iter().map(|&coords| Errand { task: Task::Pip, coords }).collect();
    for (index, creature) in tour.herd.needed(&content.tuning.creatures) {
        errands.push(Errand { task: Task::Coil(index), coords: CELLS.at(creature.home.xz()) });
    }
    for &(coords, group) in &map.layout.plates {
        errands.push(Errand { task: Task::Plate(group), coords });
    }
    if content.tuning.bot.gems {
        errands.extend(in_cells(Task::Gem, &|coords| map.get(coords).is_some_and(|cell| cell.prop == Prop::Gem)));
    }
    let mut wanted = nearest(errands);
    if tour.is_ring_open(seat, content) && wanted.is_none_or(|errand| errand.task != Task::Gem) {
        wanted = nearest(in_cells(Task::Ring, &|coords| map.has(coords, GOAL))).or(wanted);
    }

    let needed = wanted.map_or(content.tuning.length.longest, |errand| errand.length_needed(tour, content));
    let apple = if racer.mover.length < needed || wanted.is_none() {
        nearest(in_cells(Task::Apple, &|coords| map.has(coords, APPLE)))
    } else {
        None
    };
    let reserve = needed + content.tuning.length.apple;
    Choice { errand: apple.or(wanted), reserve, is_cut_off: wanted.is_none() }
}
