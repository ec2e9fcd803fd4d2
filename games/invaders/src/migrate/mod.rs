//! Turns what older releases wrote into today's forms. No other module knows that there were any.

use quintet_content::{Rules, tuning};

/// Release 1 was for one player, and had no assists.
pub fn rules(rules: &mut Rules) {
    tuning::add_keys(rules, include_str!("added_keys.toml"));
}
