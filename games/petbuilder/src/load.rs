//! Loads the game's files.

use crate::hunt_rows::HuntTuning;
use crate::rows::MAX_GUNS;
use crate::{Item, Petbuilder, Tuning, migrate};
use quintet_content::{Dir, Load, Problems, Rules, tuning};

static FILES: Dir = quintet_content::assets!();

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
        for fault in tuning.hunt.iter().flat_map(HuntTuning::unknown_names) {
            problems.file_error(tuning::FILE, fault);
        }
        Some(tuning)
    }

    fn extra_choices(tuning: &Tuning) -> Vec<String> {
        Item::all(tuning).skip(Item::KEYS.len()).map(|item| item.key(tuning).into()).collect()
    }
}
