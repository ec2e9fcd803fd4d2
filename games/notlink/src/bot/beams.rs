//! Works out how to turn a room's prisms, and where to set the mirror, so that a sunbeam gets to where it is needed.

use super::Situation;
use super::task::{Goals, Task};
use crate::Mirror;
use crate::level::{Heading, Loot, Role, Thing, Trigger};
use quintet_core::IVec2;
use quintet_core::tile_grid::DIRECTIONS;

/// The most prisms whose turns are tried.
const MAX_PRISMS: usize = 4;

#[derive(Clone, Debug)]
struct Plan {
    /// The prisms that can be struck, each with the way that it must point.
    prisms: Vec<(IVec2, Heading)>,
    mirror: Option<Mirror>,
}

/// All that a plan depends on, besides the level.
#[derive(Clone, Debug, Default, PartialEq)]
struct PlanInputs {
    room: IVec2,
    progress: usize,
    blocks: Vec<IVec2>,
    /// How many places the player can get to.
    reach: usize,
}

#[derive(Clone, Debug, Default)]
pub struct BeamSolver {
    inputs: Option<PlanInputs>,
    plan: Option<Plan>,
}

impl BeamSolver {
    /// Adds the goals for the next part of the plan. Returns whether there is one.
    pub fn add_goals(&mut self, now: &Situation, goals: &mut Goals) -> bool {
        let Situation { game, level, .. } = *now;
        if game.suns(level).next().is_none() || now.light_targets().is_empty() {
            return false;
        }
        let blocks = game.blocks.iter().map(|block| block.cell).collect();
        let inputs = Some(PlanInputs {
            room: game.visit.room,
            progress: now.progress(),
            blocks,
            reach: now.reach().place_count(),
        });
        if self.inputs != inputs {
            self.inputs = inputs;
            self.plan = now.plan_light();
        }
        let Some(plan) = &self.plan else { return false };
        let is_wrong = |(cell, heading): &&(IVec2, Heading)| now.heading_at(*cell) != Some(*heading);
        if let Some((cell, _)) = plan.prisms.iter().find(is_wrong) {
            goals.extend(now.strike_goals(*cell));
            return true;
        }
        let Some(mirror) = plan.mirror.filter(|mirror| game.visit.mirror != Some(*mirror)) else { return false };
        goals.insert(mirror.cell.to_array(), Task::Use(Loot::Mirror, mirror.direction));
        true
    }
}

impl Situation<'_> {
    fn heading_at(&self, cell: IVec2) -> Option<Heading> {
        self.level.things_at(cell).find_map(|thing| self.game.heading(thing))
    }

    /// The cells from which the sword or the hook strikes a cell.
    fn strike_goals(&self, target: IVec2) -> Goals {
        let mut goals = Goals::new();
        for from in self.cells_in_line(target) {
            let direction = (target - from).signum();
            let terrain = self.game.terrain(self.level);
            if from + direction == target {
                goals.insert(from.to_array(), Task::Strike(direction));
            } else if terrain.means.hook && terrain.hook_target(from, direction) == Some(target) {
                goals.insert(from.to_array(), Task::Use(Loot::Hook, direction));
            }
        }
        goals
    }

    /// The sets of cells that are worth lighting all at once: each block of ice, and the lenses of each channel.
    fn light_targets(&self) -> Vec<Vec<IVec2>> {
        let things = self.level.things_in(self.game.visit.room);
        let ice = things.filter(|thing| thing.role == Role::Ice && self.game.is_present(thing));
        let lenses: Vec<_> = self.unsolved_switches(Trigger::Lens).collect();
        let together =
            |lens: &&Thing| lenses.iter().filter(|other| other.role == lens.role).map(|other| other.cell).collect();
        ice.map(|ice| vec![ice.cell]).chain(lenses.iter().map(together)).collect()
    }

    fn lit_cells(&self, plan: &Plan) -> Vec<IVec2> {
        let turn = |cell: IVec2| {
            let mirror = plan.mirror.filter(|mirror| mirror.cell == cell).map(|mirror| mirror.direction);
            let planned = plan.prisms.iter().find(|(other, _)| *other == cell).map(|(_, heading)| *heading);
            mirror.or_else(|| planned.or_else(|| self.heading_at(cell)).map(Heading::step))
        };
        let terrain = self.game.terrain(self.level);
        self.game.suns(self.level).flat_map(|(cell, direction)| terrain.sunbeam(cell, direction, turn)).collect()
    }

    fn plan_light(&self) -> Option<Plan> {
        let targets = self.light_targets();
        let reach = self.reach();
        let can_strike = |cell: IVec2| self.strike_goals(cell).keys().any(|from| reach.reached((*from).into()));
        let things = self.level.things_in(self.game.visit.room);
        let prisms = things.filter_map(|thing| Some((thing.cell, self.game.heading(thing)?)));
        let prisms: Vec<_> = prisms.filter(|(cell, _)| can_strike(*cell)).take(MAX_PRISMS).collect();
        let works = |plan: &Plan| {
            let lit = self.lit_cells(plan);
            targets.iter().any(|cells| cells.iter().all(|cell| lit.contains(cell)))
        };
        // Each pair of bits of `turns` is how often one prism is struck.
        for turns in 0..1_usize << (2 * prisms.len()) {
            let turned =
                prisms.iter().enumerate().map(|(index, (cell, heading))| (*cell, heading.turned(turns >> (2 * index))));
            let mut plan = Plan { prisms: turned.collect(), mirror: None };
            if self.game.visit.mirror.is_none() && works(&plan) {
                return Some(plan);
            }
            let places = self.lit_cells(&plan).into_iter().chain([self.cell()]);
            for cell in places.filter(|cell| self.game.quest.owns(Loot::Mirror) && reach.reached(*cell)) {
                for direction in DIRECTIONS {
                    plan.mirror = Some(Mirror { cell, direction });
                    if works(&plan) {
                        return Some(plan);
                    }
                }
            }
        }
        None
    }
}
