//! The parts that the sum in a cell is made of.

use crate::map::words::{self, GROUPS, WAYS};
use crate::map::{APPLE, DIRECTIONS, GOAL, Ground, MINE, Prop, WALL, flags};
use quintet_core::IVec2;
use std::rc::Rc;

const ITEMS: [(u8, &str); 3] = [(GOAL, "goal"), (APPLE, "apple"), (MINE, "mine")];
/// The flag of the first of the four ramps.
pub const FIRST_RAMP: u8 = 8;

/// One thing that a cell says. A way is an index into [`DIRECTIONS`].
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// The level of the floor.
    Floor(u8),
    Ground(Ground),
    Wall,
    Ramp(u8),
    /// The flag of the goal, an apple or a mine.
    Item(u8),
    Prop(Prop),
    /// The name of its row, and the way that it faces.
    Creature(Rc<str>, u8),
    Start(u8),
    /// The whole text of a cell that the game refuses.
    Unknown(Rc<str>),
}

/// All that a cell says.
#[derive(Clone, Default)]
pub struct Sum {
    pub pieces: Vec<Piece>,
    /// The map's world, counted from 0.
    pub world: Option<u8>,
    pub floods: bool,
}

fn way_of(direction: IVec2) -> u8 {
    DIRECTIONS.iter().position(|other| *other == direction).unwrap_or(0) as u8
}

impl Sum {
    /// Reads a cell that is not blank. Plain floor on level 0 is no piece.
    pub fn parse(text: &str) -> Self {
        let Ok((cell_flags, extras)) = words::parse(text) else {
            return Self { pieces: vec![Piece::Unknown(text.into())], ..Self::default() };
        };
        let extras = extras.unwrap_or_default();
        let things = flags::things(cell_flags);
        let mut pieces =
            vec![Piece::Floor(extras.level.unwrap_or(flags::level(cell_flags))), Piece::Ground(extras.ground)];
        if things & WALL != 0 {
            pieces.push(Piece::Wall);
        }
        pieces.extend(flags::ramp_direction(things).map(|uphill| Piece::Ramp(way_of(uphill))));
        pieces.extend(ITEMS.iter().filter(|(flag, _)| things & flag != 0).map(|(flag, _)| Piece::Item(*flag)));
        pieces.push(Piece::Prop(extras.prop));
        pieces.extend(extras.creature.map(|name| Piece::Creature(name.into(), extras.way)));
        pieces.extend(flags::start_direction(cell_flags).map(|heading| Piece::Start(way_of(heading))));
        pieces.retain(|piece| !piece.is_blank());
        Self { pieces, world: extras.world, floods: extras.floods }
    }

    /// The text of its cell. With `prefers_number`, a sum of flags alone is written as a number.
    pub fn text(&self, prefers_number: bool) -> String {
        let mut terms: Vec<String> = self.pieces.iter().map(Piece::word).collect();
        terms.extend(self.world.map(|world| format!("world{}", world + 1)));
        if self.floods {
            terms.push("flood".into());
        }
        let has_floor = self.pieces.iter().any(|piece| matches!(piece, Piece::Floor(_)));
        let floor = Piece::Floor(0).word();
        let with_floor = if has_floor { terms.join("+") } else { [&[floor], &terms[..]].concat().join("+") };
        match words::parse(&with_floor) {
            Ok((number, None)) if prefers_number => number.to_string(),
            _ if terms.is_empty() => with_floor,
            _ => terms.join("+"),
        }
    }
}

impl Piece {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Floor(0) | Self::Ground(Ground::Plain) | Self::Prop(Prop::None))
    }

    /// How a cell says it.
    pub fn word(&self) -> String {
        let with_way = |stem: &str, way: &u8| format!("{stem}_{}", WAYS[usize::from(*way)]);
        match self {
            Self::Floor(0) | Self::Ground(Ground::Plain) | Self::Prop(Prop::None) => "lvl0".into(),
            Self::Floor(level) => format!("lvl{level}_"),
            Self::Ground(Ground::Sea) => "sea".into(),
            Self::Ground(Ground::Ice) => "ice".into(),
            Self::Ground(Ground::Fan) => "fan".into(),
            Self::Ground(Ground::Current(way)) => with_way("current", way),
            Self::Ground(Ground::Raft(way)) => with_way("raft", way),
            Self::Wall => "wall".into(),
            Self::Ramp(way) => with_way("ramp", way),
            Self::Item(item) => ITEMS.iter().find(|(flag, _)| flag == item).map_or("", |(_, word)| word).into(),
            Self::Prop(Prop::Pip) => "pip".into(),
            Self::Prop(Prop::Gem) => "gem".into(),
            Self::Prop(Prop::Flag) => "flag".into(),
            Self::Prop(Prop::Lair) => "lair".into(),
            Self::Prop(Prop::Plate(group)) => format!("plate_{}", GROUPS[usize::from(*group)]),
            Self::Prop(Prop::Gate(group)) => format!("gate_{}", GROUPS[usize::from(*group)]),
            Self::Creature(name, 0) => format!("creature_{name}"),
            Self::Creature(name, way) => format!("creature_{name}+{}", with_way("facing", way)),
            Self::Start(way) => with_way("start", way),
            Self::Unknown(text) => text.to_string(),
        }
    }
}
