//! Where a player can get to, a cell at a time. The bot plans with this, and `check` finds what is out of reach.

use super::*;
use quintet_core::lattice::WAYS;
use std::collections::{BTreeSet, VecDeque};

/// The most cells that a search visits.
const MOST_CELLS: usize = 60_000;
/// The most cells and things that a [`Prospect`] looks at over all of its searches, which bounds the time taken.
const MOST_EFFORT: usize = 4_000_000;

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
    /// The cells and things that have been looked at.
    effort: usize,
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

    /// Does all that costs no key. Returns where the player can then stand.
    ///
    /// # Errors
    /// Names the limit, if the level is too large to tell.
    pub fn explore(&mut self, level: &Level) -> Result<Trail, &'static str> {
        while self.effort < MOST_EFFORT {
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
            self.effort += trail.0.len() + level.things.len();
            if trail.0.len() >= MOST_CELLS {
                return Err("the player can reach more than the limit of 60,000 cells");
            }
            if (lantern, &channels) == (self.lantern, &self.channels) {
                return Ok(trail);
            }
            self.lantern = lantern;
            self.channels = channels;
        }
        Err("following them one after another takes more than the limit of 4,000,000 steps")
    }

    /// Opens the doors that the player has come to: all of them if the keys are enough, and otherwise the first that
    /// there is a key for. Returns whether it opened any.
    pub fn open_doors(&mut self, level: &Level, trail: &Trail) -> bool {
        let mut all = self.clone();
        for door in &level.things {
            if !all.opened.contains(&door.mark()) && self.touches(trail, door) {
                all.unlock(level, door);
            }
        }
        let keys = self.keys_found(level, trail);
        let can_open_all = all.spent != self.spent && all.can_pay(keys);
        let next = if can_open_all { Some(all) } else { self.choices(level, trail).next() };
        next.map(|next| *self = next).is_some()
    }

    /// The keys and the boss keys that can be had.
    fn keys_found(&self, level: &Level, trail: &Trail) -> [usize; 2] {
        [Loot::Key, Loot::BossKey].map(|key| self.count(level, trail, key))
    }

    fn can_pay(&self, keys: [usize; 2]) -> bool {
        self.spent.iter().zip(keys).all(|(spent, found)| *spent <= found)
    }

    /// Spends a key on a thing, if it is a door.
    fn unlock(&mut self, level: &Level, door: &Thing) {
        if let Role::Door(key) = door.role {
            self.spent[usize::from(key == Loot::BossKey)] += 1;
            self.opened.extend(level.doorway(door).into_iter().map(Thing::mark));
        }
    }

    /// What the player could go on to, by opening each door that they have come to and have a key for.
    pub fn choices<'a>(&'a self, level: &'a Level, trail: &'a Trail) -> impl Iterator<Item = Self> {
        let keys = self.keys_found(level, trail);
        let can_open = move |door: &&Thing| {
            let Role::Door(key) = door.role else { return false };
            let kind = usize::from(key == Loot::BossKey);
            self.spent[kind] < keys[kind] && !self.opened.contains(&door.mark()) && self.touches(trail, door)
        };
        level.things.iter().filter(can_open).map(|door| {
            let mut next = self.clone();
            next.unlock(level, door);
            next
        })
    }
}
