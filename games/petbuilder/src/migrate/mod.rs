//! Turns what older releases wrote into today's forms. No other module knows that there were any.
//!
//! Progress has always named guns and parts by their keys, so it needs no change.

use quintet_content::{Rules, tuning};

/// Release 1 was for one player, and had the behaviours of its enemies and guns in the code.
pub fn rules(rules: &mut Rules) {
    tuning::add_keys(rules, include_str!("added_keys.toml"));
}
