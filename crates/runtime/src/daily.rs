//! The daily challenge. It follows from the date alone, so it is the same for everybody and needs no server.

use quintet_content::Request;
use quintet_content::collection::{Catalogue, Twist};
use quintet_core::{Rng, Start};
use std::time::Duration;

/// One day's challenge in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Its seed, mode and level.
    pub start: Start,
    /// Two of the game's twists, which set no key in common.
    pub twists: Vec<Twist>,
    /// What to load for it.
    pub request: Request,
}

/// Today's date in UTC, as in `2027-01-31`. The day changes at one moment for the whole world.
#[allow(clippy::disallowed_types, reason = "the date only picks a run's start")]
pub fn today() -> String {
    let since_1970 = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or(Duration::ZERO);
    (time::OffsetDateTime::UNIX_EPOCH + since_1970).date().to_string()
}

fn keys(twist: &Twist) -> impl Iterator<Item = &str> {
    twist.set.iter().filter_map(|pair| pair.split('=').next()).map(str::trim)
}

impl Daily {
    /// A game's challenge on a date. A game with no twists has none.
    pub fn of(game: &str, catalogue: &Catalogue, date: &str) -> Option<Self> {
        let mut rng = Rng::new(xxhash_rust::xxh3::xxh3_64(format!("{game} {date}").as_bytes()));
        let seed = rng.bits().into();
        let level = rng.pick(&catalogue.daily.levels).cloned().unwrap_or_default();
        let first = rng.pick(&catalogue.twists)?;
        let goes_with_first = |twist: &&Twist| keys(twist).all(|key| keys(first).all(|taken| taken != key));
        let others: Vec<&Twist> = catalogue.twists.iter().filter(goes_with_first).collect();
        let twists = vec![first.clone(), (*rng.pick(&others)?).clone()];
        let set = catalogue.daily.set.iter().chain(twists.iter().flat_map(|twist| &twist.set)).cloned().collect();
        Some(Self {
            start: Start { seed, mode: catalogue.daily.mode.clone(), level, ..Start::default() },
            request: Request { set, daily: Some(date.into()), ..Request::default() },
            twists,
        })
    }
}
