//! The answer to each kind of enemy.

use super::Moment;
use super::errands::{Deed, Errands};
use crate::level::{Breed, CELLS, ROOMS, Trigger, room_cells};
use crate::{ATTACK, CELL, Facing, INTERACT, Mood, Npc};
use quintet_core::lattice::WAYS;
use quintet_core::{Buttons, Rect, Vec2};

/// Enemies with more health than this are not meant to be fought.
const MOST_HEALTH: i32 = 60;

impl Moment<'_> {
    fn breed(&self, npc: &Npc) -> Option<Breed> {
        npc.plan(self.level).breed
    }

    /// Enemies are spared where their weight is needed on a plate.
    fn spares(&self) -> bool {
        let blocks = self.game.blocks.iter().filter(|block| ROOMS.at(block.place.now) == self.game.visit.room);
        self.unsolved(Trigger::Plate).count() > blocks.count() + 1
    }

    fn prey(&self) -> impl Iterator<Item = &Npc> {
        let spares = self.spares();
        self.foes.iter().filter(move |npc| match self.breed(npc) {
            Some(Breed::Wisp | Breed::Watcher) => self.game.quest.lantern,
            Some(_) => !spares && npc.health <= MOST_HEALTH,
            None => !spares,
        })
    }

    /// The places to keep out of.
    pub fn dangers(&self) -> Vec<Rect> {
        let danger = |npc: &Npc| match (self.breed(npc)?, npc.mood) {
            (Breed::Gulp, Mood::Rushing) => Some(Rect::around(npc.aim, npc.size(self.level) + 40.0)),
            (Breed::Boar, Mood::Bracing | Mood::Rushing) => {
                Some(npc.bounds(self.level).union(npc.bounds(self.level).moved(npc.facing.direction() * 900.0)))
            }
            (Breed::Beetle | Breed::Bramble | Breed::Filcher, _) | (_, Mood::Dazed) => None,
            _ => Some(npc.bounds(self.level)),
        };
        self.foes.iter().filter_map(danger).collect()
    }

    /// Adds the cells from which each enemy can be beaten. While one is dazed, no other matters.
    pub fn hunt(&self, errands: &mut Errands) {
        let any_dazed = self.prey().any(|npc| npc.mood == Mood::Dazed);
        let dangers = self.dangers();
        for npc in self.prey().filter(|npc| npc.mood == Mood::Dazed || !any_dazed) {
            let (at, cell) = (npc.place.now, CELLS.at(npc.place.now));
            let at_range = |cells: Vec<_>, near: f32, far: f32| -> Vec<_> {
                cells
                    .into_iter()
                    .filter(|cell| (near..far).contains(&(CELLS.center(*cell).distance(at) / CELL)))
                    .collect()
            };
            let in_line = || self.in_line(cell).into_iter().map(|(from, _)| from).collect();
            let cells = match self.breed(npc) {
                _ if npc.mood == Mood::Dazed => vec![cell],
                Some(Breed::Sentry) => WAYS
                    .into_iter()
                    .filter(|way| way.as_vec2() != npc.facing.direction())
                    .map(|way| cell + way)
                    .collect(),
                Some(Breed::Spitter) => at_range(in_line(), 2.9, 12.0),
                Some(Breed::Boar) if npc.mood == Mood::Calm => at_range(in_line(), 2.5, 12.0),
                Some(Breed::Wisp | Breed::Watcher) => at_range(in_line(), 1.9, 12.0),
                Some(Breed::Boar | Breed::Gulp) => at_range(room_cells(self.game.visit.room).collect(), 3.0, 20.0),
                _ => vec![cell],
            };
            let is_safe = |cell: &_| !dangers.iter().any(|danger| danger.grown(20.0).contains(CELLS.center(*cell)));
            errands.extend(cells.into_iter().filter(is_safe).map(|cell| (cell.to_array(), Deed::Stand)));
        }
    }

    /// What will not wait for a route: a blow, a parry or a flash of the lantern.
    pub fn reflex(&self) -> Option<Buttons> {
        let (game, here) = (self.game, self.here);
        let swing = |target: Rect| {
            let facing = Facing::along(target.center() - here);
            let turn = facing.action().when(game.player.facing != facing);
            self.content.sword_box(here, facing).overlaps(target).then(|| turn | ATTACK.when(game.sword.is_none()))
        };
        let is_coming = |at: Vec2, velocity: Vec2| {
            (here - at).dot(velocity) > 0.0 && (here - at).perp_dot(velocity.normalize_or_zero()).abs() < 46.0
        };
        let shots = self.shots.iter().filter(|shot| !shot.parried && is_coming(shot.place.now, shot.velocity));
        let parry = shots.filter_map(|shot| swing(Rect::around(shot.place.now, Vec2::splat(36.0)))).next();
        let open = self.prey().filter(|npc| !npc.is_guarded(self.level, Facing::along(npc.place.now - here)));
        let blow = open.filter_map(|npc| swing(npc.bounds(self.level).grown(-3.0))).next();
        let flash = self.prey().find_map(|npc| {
            let offset = npc.place.now - here;
            let is_ripe = matches!(
                (self.breed(npc), npc.mood),
                (Some(Breed::Wisp), Mood::Calm) | (Some(Breed::Watcher), Mood::Bracing)
            );
            let is_aimed = offset.abs().min_element() < npc.size(self.level).y / 2.0 + 16.0 && npc.chasing;
            (is_ripe && is_aimed && game.lantern_ticks == 0).then(|| Facing::along(offset).action() | INTERACT)
        });
        parry.or(blow).or(flash)
    }
}
