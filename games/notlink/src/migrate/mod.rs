//! Turns what older releases wrote into today's forms. No other module knows that there were any.

use crate::level::default_name;
use quintet_content::{Rules, tuning};
use quintet_core::{IVec2, Progress};

/// Release 1 had its enemies in the code.
pub fn rules(rules: &mut Rules) {
    tuning::add_keys(rules, include_str!("added_keys.toml"));
}

/// Release 1 named things by their cells: `done 2,44,1`, `camp 32,32` and `room 0,3`.
///
/// A record without an id gets one that is made from its cell, and the adventure's records keep the ids that they got in
/// that way. So this needs no table, and is right for any level of that release.
pub fn progress(progress: &mut Progress) {
    progress.rename(|name| Some(stable_name(name).unwrap_or_else(|| name.into())));
}

fn stable_name(old: &str) -> Option<String> {
    const CATEGORIES: [&str; 6] = ["boss", "item", "chest", "shop", "door", "thicket"];
    let (set, numbers) = old.split_once(' ')?;
    let numbers: Vec<i32> = numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (kind, x, y) = match (set, &numbers[..]) {
        ("done", &[x, y, category]) => (*CATEGORIES.get(usize::try_from(category).ok()?)?, x, y),
        ("camp" | "room", &[x, y]) => (set, x, y),
        _ => return None,
    };
    Some(format!("{set} {}", default_name(kind, IVec2::new(x, y))))
}
