//! Where a player can get to, a cell at a time. The bot plans with this, and `check` finds what is out of reach.

use super::*;
use quintet_core::lattice::WAYS;
use std::collections::{BTreeSet, VecDeque};

/// The most cells that a search visits.
const MOST_CELLS: usize = 60_000;

/// How a player gets from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hop {
    /// By walking this way, which may be into a warp.
    Walk(IVec2),
    /// By shining the lantern this way at a waystone.
    Blink(IVec2),
}

/// A level as it stands at some point of a run.
pub struct Land<'a> {
    /// The level.
    pub level: &'a Level,
    /// What the things in a cell stop.
    pub stops: &'a dyn Fn(IVec2) -> Blocks,
    /// Whether the player has the lantern.
    pub lantern: bool,
}

/// The cells that a search reached, each with the one before it and the hop between.
pub struct Trail(BTreeMap<[i32; 2], (IVec2, Option<Hop>)>);

impl Trail {
    /// Whether it reached a cell.
    pub fn has(&self, cell: IVec2) -> bool {
        self.0.contains_key(&cell.to_array())
    }

    /// The hops that lead to a cell, each with the cell that it starts from. The first is last.
    pub fn back_from(&self, cell: IVec2) -> Vec<(IVec2, Hop)> {
        let before = |cell: IVec2| self.0.get(&cell.to_array()).and_then(|(from, hop)| Some((*from, (*hop)?)));
        std::iter::successors(before(cell), |(from, _)| before(*from)).collect()
    }
}

impl Land<'_> {
    /// Whether a player can stand in a cell.
    pub fn is_open(&self, cell: IVec2) -> bool {
        !self.level.blocks_at(cell).movement && !(self.stops)(cell).movement
    }

    /// The cells that the lantern's light crosses, from beside a cell to the edge of its room.
    pub fn ray(&self, from: IVec2, way: IVec2) -> impl Iterator<Item = IVec2> {
        let cells = (1..).map(move |step| from + way * step).take_while(move |cell| room_of(*cell) == room_of(from));
        cells.take_while(|cell| !self.level.blocks_at(*cell).sight && !(self.stops)(*cell).sight)
    }

    /// The first waystone or crystal that the lantern's light would meet.
    pub fn lit_from(&self, from: IVec2, way: IVec2) -> Option<&Thing> {
        let answers =
            |thing: &&Thing| matches!(thing.role, Role::Waystone | Role::Switch(Trigger::Crystal | Trigger::Timer, _));
        self.ray(from, way).find_map(|cell| self.level.things_at(cell).find(answers))
    }

    /// Visits cells, the nearest first, until one is `wanted`. It keeps within `bounds`.
    pub fn search(&self, from: IVec2, bounds: Rect, mut wanted: impl FnMut(IVec2) -> bool) -> (Trail, Option<IVec2>) {
        let mut trail = Trail([(from.to_array(), (from, None))].into());
        let mut open = VecDeque::from([from]);
        let stones: BTreeSet<_> = self
            .level
            .things
            .iter()
            .filter(|it| self.lantern && it.role == Role::Waystone)
            .map(|it| it.room().to_array())
            .collect();
        let mut teleporters = self.level.teleporters.as_slice();
        let mut hops = Vec::new();
        while let Some(cell) = open.pop_front().filter(|_| trail.0.len() < MOST_CELLS) {
            if wanted(cell) {
                return (trail, Some(cell));
            }
            for way in WAYS {
                let warp = self
                    .level
                    .things_at(cell + way)
                    .find_map(|it| if let Role::Warp(_, to) = it.role { Some(to) } else { None });
                hops.extend(self.is_open(cell + way).then_some((warp.unwrap_or(cell + way), Hop::Walk(way))));
                if self.is_open(cell + way) && self.level.is_teleporter(cell + way) {
                    hops.extend(std::mem::take(&mut teleporters).iter().map(|at| (CELLS.at(*at), Hop::Walk(way))));
                }
                let lit = stones.contains(&room_of(cell).to_array()).then(|| self.lit_from(cell, way)).flatten();
                hops.extend(lit.filter(|it| it.role == Role::Waystone).map(|stone| (stone.cell, Hop::Blink(way))));
            }
            for (next, hop) in hops.drain(..) {
                if bounds.contains(CELLS.center(next)) && !trail.has(next) {
                    trail.0.insert(next.to_array(), (cell, Some(hop)));
                    open.push_back(next);
                }
            }
        }
        (trail, None)
    }
}

/// All that a player could do in a level, if every fight is won and every block can be pushed where it is needed.
#[derive(Clone, Default)]
pub struct Prospect {
    /// The doors that are open.
    pub opened: BTreeSet<Mark>,
    channels: BTreeSet<String>,
    lantern: bool,
    /// The keys and the boss keys that have been spent.
    spent: [usize; 2],
}

impl Level {
    /// Whether a cell has a `Black` tile.
    pub fn is_teleporter(&self, cell: IVec2) -> bool {
        self.grid.in_cell(cell).any(|id| self.kind(self.tiles[id as usize].kind).look == Look::Teleporter)
    }
}

impl Prospect {
    fn stops(&self, level: &Level, cell: IVec2) -> Blocks {
        level.things_at(cell).fold(Blocks::default(), |all, thing| {
            let (movement, sight) = match &thing.role {
                Role::Door(_) => (!self.opened.contains(&thing.mark()), !self.opened.contains(&thing.mark())),
                Role::Gate(channel) => (!self.channels.contains(channel), false),
                Role::Chest(..) | Role::Shop(..) | Role::Sign(..) | Role::Camp => (true, false),
                Role::Switch(trigger, _) => (matches!(trigger, Trigger::Crystal | Trigger::Timer), false),
                _ => (false, false),
            };
            Blocks { movement: all.movement || movement, sight: all.sight || sight }
        })
    }

    /// Whether a player who can stand on some cells can have a thing.
    pub fn touches(&self, trail: &Trail, thing: &Thing) -> bool {
        let is_there =
            !matches!(&thing.role, Role::Chest(_, channel) if !channel.is_empty() && !self.channels.contains(channel));
        let is_solid = !matches!(thing.role, Role::Item(_) | Role::Goal);
        is_there && (trail.has(thing.cell) || is_solid && WAYS.iter().any(|way| trail.has(thing.cell + way)))
    }

    fn count(&self, level: &Level, trail: &Trail, wanted: Loot) -> usize {
        level.things.iter().filter(|thing| thing.loot() == Some(wanted) && self.touches(trail, thing)).count()
    }

    fn works(&self, land: &Land, trail: &Trail, switch: &Thing, trigger: Trigger) -> bool {
        let level = land.level;
        let entered = || room_cells(switch.room()).any(|cell| trail.has(cell));
        let has_weights = || {
            level.things_in(switch.room()).any(|it| it.role == Role::Block)
                || level.npcs.iter().any(|npc| ROOMS.at(npc.home) == switch.room())
        };
        match trigger {
            Trigger::Plate => trail.has(switch.cell) || entered() && has_weights(),
            Trigger::Clear | Trigger::Unseen => entered(),
            _ => {
                self.touches(trail, switch)
                    || self.lantern && WAYS.iter().any(|way| land.ray(switch.cell, *way).any(|cell| trail.has(cell)))
            }
        }
    }

    /// Does all that costs no key. Returns where the player can then stand, unless the level is too large to tell.
    pub fn explore(&mut self, level: &Level) -> Option<Trail> {
        for _ in 0..200 {
            let land = Land { level, stops: &|cell| self.stops(level, cell), lantern: self.lantern };
            let (trail, _) = land.search(CELLS.at(level.player.start), level.bounds, |_| false);
            let mut channels = BTreeMap::new();
            for thing in &level.things {
                if let Role::Switch(trigger, channel) = &thing.role {
                    *channels.entry(channel).or_insert(true) &= self.works(&land, &trail, thing, *trigger);
                }
            }
            let channels: BTreeSet<_> =
                channels.into_iter().filter(|(_, on)| *on).map(|(name, _)| name.clone()).collect();
            let lantern = self.count(level, &trail, Loot::Lantern) > 0;
            if trail.0.len() >= MOST_CELLS || (lantern, &channels) == (self.lantern, &self.channels) {
                return Some(trail).filter(|trail| trail.0.len() < MOST_CELLS);
            }
            (self.lantern, self.channels) = (lantern, channels);
        }
        None
    }

    /// What the player could go on to, by opening each door that they have come to and have a key for.
    pub fn choices<'a>(&'a self, level: &'a Level, trail: &'a Trail) -> impl Iterator<Item = Self> {
        level.things.iter().filter(|door| !self.opened.contains(&door.mark()) && self.touches(trail, door)).filter_map(
            |door| {
                let (Role::Door(key), mut next) = (&door.role, self.clone()) else { return None };
                let spent = &mut next.spent[usize::from(*key == Loot::BossKey)];
                *spent += 1;
                let can_pay = *spent <= self.count(level, trail, *key);
                next.opened.extend(level.doorway(door).into_iter().map(Thing::mark));
                can_pay.then_some(next)
            },
        )
    }
}
