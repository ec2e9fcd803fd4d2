//! Adapts a Hunt to a tuning that was edited during play.

use super::{Hunt, Menu, Owned, Source};
use crate::hunt_rows::HuntTuning;
use quintet_content::tuning::{Roster, RowId};

/// The id that a row has after an edit, if it is still there.
fn moved<Row>(old: &Roster<Row>, new: &Roster<Row>, id: RowId<Row>) -> Option<RowId<Row>> {
    new.find(old.name(id))
}

fn are_same<Row>(old: &Roster<Row>, new: &Roster<Row>) -> bool {
    old.names().eq(new.names())
}

impl Hunt {
    /// The state refers to rows by their indices, which change when a row is added or removed. Returns whether any did.
    pub(crate) fn adapt(&mut self, old: &HuntTuning, new: &HuntTuning) -> bool {
        if are_same(&old.mutations, &new.mutations)
            && are_same(&old.weapons, &new.weapons)
            && are_same(&old.foes, &new.foes)
            && are_same(&old.arenas, &new.arenas)
            && are_same(&old.layouts, &new.layouts)
            && are_same(&old.errands, &new.errands)
            && are_same(&old.dangers, &new.dangers)
        {
            return false;
        }
        self.danger = moved(&old.dangers, &new.dangers, self.danger).unwrap_or(RowId::nth(0));
        self.arena = moved(&old.arenas, &new.arenas, self.arena).unwrap_or(RowId::nth(0));
        self.layout = self.layout.and_then(|layout| moved(&old.layouts, &new.layouts, layout));
        self.visited = vec![self.arena];
        self.errand = None;
        self.bullets.clear();
        self.pools.clear();
        self.adapt_foes(old, new);
        self.adapt_builds(old, new);
        true
    }

    fn adapt_foes(&mut self, old: &HuntTuning, new: &HuntTuning) {
        let moved_kind = |kind| moved(&old.foes, &new.foes, kind);
        self.featured = moved_kind(self.featured).unwrap_or(RowId::nth(0));
        self.met = self.met.iter().copied().filter_map(moved_kind).collect();
        self.defeated = self.defeated.iter().copied().filter_map(moved_kind).collect();
        for foe in &mut self.foes {
            foe.kind = moved_kind(foe.kind).unwrap_or(RowId::nth(0));
            foe.burn = None;
            foe.venom = None;
        }
    }

    fn adapt_builds(&mut self, old: &HuntTuning, new: &HuntTuning) {
        let moved_id = |id| moved(&old.mutations, &new.mutations, id);
        for hunter in &mut self.hunters {
            let build = &mut hunter.build;
            let pet = moved_id(build.pet()).unwrap_or(Self::pets(new)[0]);
            let ids = std::iter::once(pet).chain(build.ids().skip(1).filter_map(moved_id));
            let owned: Vec<Owned> = ids.map(|id| Owned { id, ready_at: 0 }).collect();
            build.owned = owned;
            build.gun = moved(&old.weapons, &new.weapons, build.gun).unwrap_or(Self::guns(new)[0]);
            hunter.menu = Menu::default();
            hunter.last_harm = None;
            let moved_entry = |&(source, dealt): &(Source, f32)| match source {
                Source::Mutation(id) => Some((Source::Mutation(moved_id(id)?), dealt)),
                _ => Some((source, dealt)),
            };
            hunter.damage = hunter.damage.iter().filter_map(moved_entry).collect();
        }
    }
}
