//! Turns what older releases wrote into today's forms.
//!
//! Maps are migrated as trees of nodes, so that part lives beside their reader, in `level/tiled/migrate.rs`.

use crate::Content;
use quintet_content::{Rules, tuning};
use quintet_core::Progress;

/// The maps of release 1, in the order that it played them.
const RELEASE_1_MAPS: [&str; 3] = ["ruins", "underworld", "olympus"];
/// Release 1 added this to the id of a thing for each map before its own.
const RELEASE_1_IDS_PER_MAP: u32 = 1_000_000;

/// The winged sandals lie just past the minotaur, so a saved game that is past him has them.
const RELEASE_1_MINOTAUR: &str = "used ruins:65";
const DASH_RELIC: &str = "used ruins:167";

/// Gives an older replay's tuning the keys that it lacks, with the values under which it plays as it did.
pub fn rules(rules: &mut Rules) {
    tuning::add_keys(rules, include_str!("added_keys.toml"));
}

/// Release 1 named a map by its place in the chain: `map = 1`, `shrine = 1000033` and `used 1000010`.
pub fn progress(progress: &mut Progress, recorded_on: Option<&Content>) {
    let maps = match recorded_on {
        Some(content) => content.levels.iter().map(|level| level.id.as_str()).collect(),
        None => RELEASE_1_MAPS.to_vec(),
    };
    let stable_name = |id: u32| {
        let map = maps.get((id / RELEASE_1_IDS_PER_MAP) as usize)?;
        Some(format!("{map}:{}", id % RELEASE_1_IDS_PER_MAP))
    };
    let map = progress.get("map", maps.len() as u32 - 1);
    let shrine = progress.get("shrine", u32::MAX).and_then(stable_name);
    progress.rename(|name| match name.strip_prefix("used ").map(str::parse) {
        Some(Ok(id)) => Some(format!("used {}", stable_name(id)?)),
        _ if name == "map" || name == "shrine" => None,
        _ => Some(name.into()),
    });
    if recorded_on.is_none() && map.is_some() && progress.get(RELEASE_1_MINOTAUR, 1).is_some() {
        progress.mark(DASH_RELIC);
    }
    if let Some(index) = map {
        progress.mark(format!("map {}", maps[index as usize]));
    }
    if let Some(shrine) = shrine {
        progress.mark(format!("shrine {shrine}"));
    }
}
