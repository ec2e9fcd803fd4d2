//! Turns what older releases wrote into today's forms. No other module knows that there were any.

use quintet_content::{Rules, tuning};

/// Release 1 had only the islands, and gave a medal for any finish.
pub fn rules(rules: &mut Rules) {
    tuning::add_keys(rules, include_str!("added_keys.toml"));
}
