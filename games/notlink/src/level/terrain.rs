//! A level at some point of a run: where a player can stand, and where light, the hook and pods go.

use super::{Blocks, CELLS, Level, Role, Thing, Trigger, room_of};
use quintet_core::{IVec2, Rect};

/// How many cells the hook reaches.
pub const HOOK_CELLS: usize = 7;
/// Mirrors could send light round for ever, so it stops after this many cells.
const MAX_LIGHT_CELLS: usize = 120;

/// The nine cells that a pod's blast covers.
pub fn blast_area(cell: IVec2) -> Rect {
    CELLS.bounds(cell - 1).union(CELLS.bounds(cell + 1))
}

/// The cells from beside a cell to the edge of its room.
fn line(from: IVec2, direction: IVec2) -> impl Iterator<Item = IVec2> {
    (1..).map(move |step| from + direction * step).take_while(move |cell| room_of(*cell) == room_of(from))
}

/// What decides where a player can go, besides what blocks the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Means {
    /// Whether they have the lantern.
    pub lantern: bool,
    /// Whether they have the hook.
    pub hook: bool,
    /// Whether the tide is high now.
    pub is_tide_high: bool,
}

/// A level in the state that it has at some point of a run.
pub struct Terrain<'a> {
    /// The level.
    pub level: &'a Level,
    /// What the things in a cell block.
    pub blocking_at: Box<dyn Fn(IVec2) -> Blocks + 'a>,
    /// What the player gets about with.
    pub means: Means,
}

impl<'a> Terrain<'a> {
    /// Whether a player can stand in a cell at a tide.
    pub fn is_open(&self, cell: IVec2, is_tide_high: bool) -> bool {
        let is_floor = || self.level.things_at(cell).find_map(|thing| thing.is_floor_at(is_tide_high));
        !self.level.tile_blocking_at(cell).movement && is_floor().unwrap_or_else(|| !(self.blocking_at)(cell).movement)
    }

    fn is_opaque(&self, cell: IVec2) -> bool {
        self.level.tile_blocking_at(cell).sight || (self.blocking_at)(cell).sight
    }

    /// Whether the hook, a pod or a jar can fly through a cell. They cross water and pits, but nothing that stands.
    pub fn is_airway(&self, cell: IVec2) -> bool {
        let is_tidal = || self.level.things_at(cell).any(|thing| thing.is_floor_at(false).is_some());
        !self.is_opaque(cell) && (!(self.blocking_at)(cell).movement || is_tidal())
    }

    /// The cells that the lantern's light crosses, from beside a cell to the edge of its room.
    pub fn ray(&self, from: IVec2, direction: IVec2) -> impl Iterator<Item = IVec2> {
        line(from, direction).take_while(|cell| !self.is_opaque(*cell))
    }

    /// The first waystone, crystal or prism that the lantern's light would hit.
    pub fn lantern_target(&self, from: IVec2, direction: IVec2) -> Option<&'a Thing> {
        let is_target = |thing: &&Thing| {
            matches!(thing.role, Role::Waystone | Role::Prism(_) | Role::Switch(Trigger::Crystal | Trigger::Timer, _))
        };
        self.ray(from, direction).find_map(|cell| self.level.things_at(cell).find(is_target))
    }

    /// The cells that something flies through, from beside a cell until it is stopped.
    pub fn flight(&self, from: IVec2, direction: IVec2) -> impl Iterator<Item = IVec2> {
        line(from, direction).take_while(|cell| self.is_airway(*cell))
    }

    /// The cell that stops the hook, if one within its reach does.
    pub fn hook_target(&self, from: IVec2, direction: IVec2) -> Option<IVec2> {
        line(from, direction).take(HOOK_CELLS).find(|cell| !self.is_airway(*cell))
    }

    /// Where a pod that is set down from a cell comes to rest, if it is left there or if it is then struck.
    pub fn pod_cell(&self, from: IVec2, direction: IVec2, is_struck: bool) -> IVec2 {
        self.flight(from, direction).take(if is_struck { usize::MAX } else { 1 }).last().unwrap_or(from)
    }

    /// The cells that a sunbeam lights, in order, with the one that stops it. `turn` gives the direction in which a
    /// mirror or a prism in a cell sends it on.
    pub fn sunbeam(&self, source: IVec2, mut direction: IVec2, turn: impl Fn(IVec2) -> Option<IVec2>) -> Vec<IVec2> {
        let mut cells = vec![source];
        let mut cell = source + direction;
        while cells.len() < MAX_LIGHT_CELLS && room_of(cell) == room_of(source) {
            let turned = turn(cell);
            let is_loop = cell == source || (turned.is_some() && cells.contains(&cell));
            cells.push(cell);
            if is_loop || self.is_opaque(cell) || turned == Some(-direction) {
                break;
            }
            direction = turned.unwrap_or(direction);
            cell += direction;
        }
        cells
    }
}
