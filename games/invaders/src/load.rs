//! Tells the engine where the game's files are, and how to read them.

use crate::content::Tuning;
use crate::rules::Invaders;
use quintet_content::{Dir, Load, Problems, Rules, tuning};

static FILES: Dir = quintet_content::assets!();

impl Load for Invaders {
    const FILES: &'static Dir<'static> = &FILES;

    fn migrate_rules(rules: &mut Rules) {
        crate::migrate::rules(rules);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Tuning> {
        tuning::parse::<Self, _>(rules, problems)
    }
}
