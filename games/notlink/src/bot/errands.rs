//! What is left to do, and the cells that it can be done from.

use super::Moment;
use super::pushing::Solutions;
use crate::CELL;
use crate::catalog::Look;
use crate::level::reach::Land;
use crate::level::*;
use quintet_core::IVec2;
use quintet_core::lattice::WAYS;
use std::collections::{BTreeMap, BTreeSet};

/// What to do on getting to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Stand,
    Walk(IVec2),
    Slash(IVec2),
    Shine(IVec2),
    Buy,
    GoToCamp,
}

pub type Errands = BTreeMap<[i32; 2], Deed>;

/// How long it stands on one plate for an enemy to cross the others, before it tries the next.
const LURE_TICKS: u32 = 900;

fn beside(errands: &mut Errands, cell: IVec2, deed: impl Fn(IVec2) -> Deed) {
    errands.extend(WAYS.map(|way| ((cell - way).to_array(), deed(way))));
}

impl Moment<'_> {
    /// The cells in a line with one, with nothing that blocks sight between, each with the way back.
    pub fn in_line(&self, cell: IVec2) -> Vec<(IVec2, IVec2)> {
        let land = Land { level: self.level, stops: &|cell| self.game.stops(self.level, cell), lantern: true };
        WAYS.into_iter().flat_map(|way| land.ray(cell, way).map(move |from| (from, -way))).collect()
    }

    pub fn unsolved(&self, wanted: Trigger) -> impl Iterator<Item = &Thing> {
        self.level.things_in(self.game.visit.room).filter(move |thing| {
            matches!(&thing.role, Role::Switch(trigger, name) if *trigger == wanted && !self.game.quest.channels.contains(name))
        })
    }

    pub fn is_trapped(&self) -> bool {
        self.level.things_in(self.game.visit.room).any(|it| matches!(it.role, Role::Trap(_)) && self.game.has(it))
    }

    /// The plates that are still to be weighed down.
    pub fn bare_plates(&self) -> Vec<IVec2> {
        let plates = self.unsolved(Trigger::Plate).map(|plate| plate.cell);
        plates.filter(|cell| self.game.blocks.iter().all(|block| block.cell != *cell)).collect()
    }

    fn fetch(&self, errands: &mut Errands, thing: &Thing) {
        let (quest, cell) = (&self.game.quest, thing.cell);
        match thing.role {
            _ if !self.game.has(thing) || quest.done.contains(&thing.mark()) || thing.loot() == Some(Loot::Heart) => {}
            Role::Item(_) | Role::Goal => _ = errands.insert(cell.to_array(), Deed::Stand),
            Role::Chest(..) => beside(errands, cell, Deed::Walk),
            Role::Door(key) if quest.keys[usize::from(key == Loot::BossKey)] > 0 => beside(errands, cell, Deed::Walk),
            Role::Thicket(loot) if loot > Loot::Coin => beside(errands, cell, Deed::Slash),
            Role::Shop(_, price) if price <= quest.coins => beside(errands, cell, |_| Deed::Buy),
            _ => {}
        }
    }

    /// `ticks` is how long it has been in the room.
    pub fn local_errands(&self, errands: &mut Errands, pushes: &mut Solutions, ticks: u32) {
        let (game, level, room) = (self.game, self.level, self.game.visit.room);
        if game.player.health * 2 <= game.full_health(level) {
            let tiles = level
                .tiles_near(ROOMS.bounds(room))
                .filter(|(id, tile)| level.kind(tile.kind).look == Look::Heart && !game.taken.contains(id));
            let hearts =
                tiles.map(|(_, tile)| CELLS.at(tile.bounds.center())).chain(game.hearts(level).map(|heart| heart.cell));
            errands.extend(hearts.map(|cell| (cell.to_array(), Deed::Stand)));
        }
        self.hunt(errands);
        for thing in level.things_in(room) {
            self.fetch(errands, thing);
            if thing.role == Role::Camp && game.quest.camp != Some(thing.cell) {
                beside(errands, thing.cell, |_| Deed::Stand);
            }
        }
        let dark = self.unsolved(Trigger::Crystal).chain(self.unsolved(Trigger::Timer)).filter(|it| game.glow(it) == 0);
        let dark: Vec<_> = dark.collect();
        for crystal in &dark {
            let land = Land { level, stops: &|cell| game.stops(level, cell), lantern: true };
            let lines = self
                .in_line(crystal.cell)
                .into_iter()
                .filter(|(from, way)| game.quest.lantern && land.lit_from(*from, *way) == Some(*crystal));
            errands.extend(lines.map(|(from, way)| (from.to_array(), Deed::Shine(way))));
            beside(errands, crystal.cell, Deed::Slash);
        }
        let plates = self.bare_plates();
        if let Some((block, way)) = pushes.next(self) {
            errands.insert((block - way).to_array(), Deed::Walk(way));
        } else if dark.is_empty() && !plates.is_empty() && (plates.len() == 1 || !self.foes.is_empty()) {
            let land = Land { level, stops: &|cell| game.stops(level, cell), lantern: game.quest.lantern };
            let (trail, _) = land.search(CELLS.at(self.here), ROOMS.bounds(room), |_| false);
            let near: Vec<_> = plates.into_iter().filter(|cell| trail.has(*cell)).collect();
            if let Some(plate) = near.iter().cycle().nth((ticks / LURE_TICKS) as usize) {
                errands.entry(plate.to_array()).or_insert(Deed::Stand);
            }
        }
    }

    /// Things to fetch anywhere, and the rooms that are still to be solved or seen.
    pub fn far_errands(&self, shelved: &BTreeSet<[i32; 2]>) -> Errands {
        let (game, level, mut errands) = (self.game, self.level, Errands::new());
        let switches = level
            .things
            .iter()
            .filter(|it| matches!(&it.role, Role::Switch(_, name) if !game.quest.channels.contains(name)));
        let unseen = level.rooms.keys().filter(|room| !game.quest.visited.contains(*room)).copied();
        for room in
            switches.map(|it| it.room().to_array()).chain(unseen).collect::<BTreeSet<_>>().into_iter().map(IVec2::from)
        {
            let inner = room_cells(room).filter(|cell| ROOMS.bounds(room).grown(-CELL).contains(CELLS.center(*cell)));
            errands.extend(
                inner
                    .map(|cell| cell.to_array())
                    .filter(|cell| !shelved.contains(cell))
                    .map(|cell| (cell, Deed::Stand)),
            );
        }
        for thing in &level.things {
            self.fetch(&mut errands, thing);
        }
        errands
    }
}
