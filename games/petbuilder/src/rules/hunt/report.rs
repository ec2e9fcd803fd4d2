//! What the Hunt adds to a report's `state`.

use super::{Hunt, Hunter, Source};
use crate::hunt_rows::{Family, HuntTuning, Kind, Mutation};
use serde_json::{Value, json};
use std::collections::BTreeMap;

impl Hunter {
    /// A source's name in reports.
    pub fn source_key<'a>(&self, rules: &'a HuntTuning, source: Source) -> &'a str {
        match source {
            Source::Gun => rules.weapons.name(self.build.gun),
            Source::Bite => "bite",
            Source::Bursts => "bursts",
            Source::Mutation(id) => rules.mutations.name(id),
        }
    }

    fn report(&self, rules: &HuntTuning, wave: u32) -> Value {
        let build = &self.build;
        let name = |id: Mutation| rules.mutations.name(id);
        let of_kind = |kind: Kind| build.of_kind(rules, kind).map(name).collect::<Vec<_>>();
        let bought: Vec<_> = build.ids().filter(|&id| rules.mutations[id].kind.is_for_sale()).map(name).collect();
        let sizes = Family::ALL.iter().map(|&family| (family.key(), build.family_size(rules, family)));
        let families: BTreeMap<_, _> = sizes.filter(|&(_, size)| size > 0).collect();
        let family = families.iter().max_by_key(|&(_, size)| *size).map(|(family, _)| *family);
        let damage: BTreeMap<_, _> =
            self.damage.iter().map(|&(source, dealt)| (self.source_key(rules, source), dealt.round())).collect();
        let gun = rules.weapons.name(build.gun);
        let offers = self.menu.offers.map(|offer| offer.map(|offer| name(offer.id)));
        json!({
            "pet": name(build.pet()),
            "gun": gun,
            "guns": [gun],
            "mutations": bought,
            "parts": of_kind(Kind::Part),
            "evolutions": of_kind(Kind::Evolution),
            "bonuses": of_kind(Kind::Bonus),
            "family": family,
            "families": families,
            "offers": offers,
            "appetite": build.appetite(rules),
            "expected_food": build.expected_food(rules, wave),
            "hits_taken": self.hits_taken,
            "damage": damage,
        })
    }
}

impl Hunt {
    /// The first seat's build is at the top level, and every seat's is in `builds`.
    pub(crate) fn add_to_report(&self, rules: &HuntTuning, wave: u32, state: &mut Value) {
        let mut kinds = BTreeMap::<_, u32>::new();
        for foe in &self.foes {
            *kinds.entry(rules.foes.name(foe.kind)).or_default() += 1;
        }
        let builds: Vec<Value> = self.hunters.iter().map(|hunter| hunter.report(rules, wave)).collect();
        let defeated: Vec<_> = self.defeated.iter().map(|&kind| rules.foes.name(kind)).collect();
        let bosses = self.met.iter().filter(|&&kind| rules.foes[kind].boss);
        let bosses: Vec<_> = bosses.map(|&kind| rules.foes.name(kind)).collect();
        let feats: BTreeMap<_, _> = self.feats.iter().map(|(feat, &figure)| (feat.key(), figure)).collect();
        let run = json!({
            "phase": self.phase,
            "danger": self.danger.index() + 1,
            "arena": rules.arenas.name(self.arena),
            "layout": self.layout.map(|layout| rules.layouts.name(layout)),
            "enemies": self.foes.len(),
            "enemy_kinds": kinds,
            "bullets": self.bullets.len(),
            "defeated": defeated,
            "bosses": bosses,
            "feats": feats,
            "builds": builds,
        });
        for table in builds.iter().take(1).chain([&run]).filter_map(Value::as_object) {
            for (key, value) in table {
                state[key.as_str()] = value.clone();
            }
        }
    }
}
