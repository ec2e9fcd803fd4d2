//! Warns of a map that cannot be won.

use crate::level::{CELLS, IDS_PER_MAP, Role};
use crate::reach::{Node, Reach};
use crate::{Content, Moves, Prize};
use pathfinding::directed::bfs::bfs_reach;
use quintet_content::Problems;
use quintet_core::Vec2;

/// The search for the exit gives up after this many steps.
const MAX_NODES: usize = 400_000;
/// The search knows only the cell of his feet, so an exit counts from this far away, in px.
const EXIT_MARGIN: Vec2 = Vec2::new(32.0, 96.0);

/// Checks the first map. A world has other ways to its end, so it is not checked.
pub fn warn_if_unwinnable(content: &Content, name: &str, problems: &mut Problems) {
    let level = &content.levels[0];
    if content.is_world {
        return;
    }
    let Some(first_exit) = level.all(Role::Exit).next() else {
        if content.bosses.iter().all(|id| *id >= IDS_PER_MAP) {
            problems.file_warning(name, "there is no exit and no boss, so the map cannot be won");
        }
        return;
    };
    // Every door counts as open, and every relic as found.
    let doors = level.all(Role::Door).map(|door| door.id).collect();
    let has_relic = |earned| {
        let mut roles = level.things.iter().map(|thing| thing.role);
        roles.any(|role| matches!(role, Role::Prize { prize: Prize::Relic(relic), .. } if relic == earned))
    };
    let moves = Moves::from_fn(|earned| content.tuning.moves.known.contains(&earned) || has_relic(earned));
    let reach = Reach::new(content, &doors, moves, false);
    let exits: Vec<_> = level.all(Role::Exit).map(|exit| exit.area.grown_by(EXIT_MARGIN)).collect();
    let steps = |node: &Node| reach.steps(*node).into_iter().map(|(next, _)| next);
    for (count, node) in bfs_reach(Node::standing(0, level.start()), steps).enumerate() {
        if exits.iter().any(|exit| exit.overlaps(CELLS.bounds(node.cell))) {
            return;
        }
        if count == MAX_NODES {
            return problems.file_warning(name, "the way to the exit was not checked: the map is too large");
        }
    }
    problems.file_warning(name, format_args!("no way was found from the start to the exit, object {}", first_exit.id));
}
