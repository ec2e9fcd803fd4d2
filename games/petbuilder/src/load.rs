//! Loads the game's files.

use crate::hunt_rows::HuntTuning;
use crate::rows::MAX_GUNS;
use crate::{Item, Petbuilder, Tuning, migrate};
use quintet_content::{Dir, Load, Problems, Rules, tuning};
use serde::Deserialize;
use serde::de::IgnoredAny;

static FILES: Dir = quintet_content::assets!();

/// Tells whether a tuning has the table `[hunt]`.
#[derive(Deserialize)]
struct HuntMarker {
    hunt: Option<IgnoredAny>,
}

impl Load for Petbuilder {
    const FILES: &'static Dir<'static> = &FILES;

    fn migrate_rules(rules: &mut Rules) {
        migrate::rules(rules);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Tuning> {
        let tuning: Tuning = tuning::parse::<Self, _>(rules, problems)?;
        if !(1..=MAX_GUNS).contains(&tuning.guns.ids().len()) {
            problems.file_error(tuning::FILE, format_args!("there must be from 1 to {MAX_GUNS} guns"));
        }
        // A flattened `Option` is `None` for tables that are faulty, as well as for those that are absent.
        if tuning.hunt.is_none() && tuning::parse::<Self, HuntMarker>(rules, problems)?.hunt.is_some() {
            tuning::parse::<Self, HuntTuning>(rules, problems)?;
        }
        for fault in tuning.hunt.iter().flat_map(HuntTuning::unknown_names) {
            problems.file_error(tuning::FILE, fault);
        }
        Some(tuning)
    }

    fn extra_choices(tuning: &Tuning) -> Vec<String> {
        Item::all(tuning).skip(Item::KEYS.len()).map(|item| item.key(tuning).into()).collect()
    }
}
