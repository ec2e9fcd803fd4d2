//! The state of a run of Arcade or Blitz, and the systems that change it on each tick.

mod attacks;
mod beat;
mod bolts;
mod event;
mod fleet;
mod flight;
mod hazards;
mod route;
mod scoring;
mod shields;
mod ships;
mod streak;

pub use bolts::Bolt;
pub use event::{Cause, Event};
pub use fleet::{Alien, Defence, Fleet, Squad};
pub use flight::{Role, Strike};
pub use hazards::{SHOT_RADIUS, Shot};
pub use route::Phase;
pub use ships::{Capsule, SHIP_MARGIN, Ship, gun_of_colour};
pub use streak::Streak;

use super::content::{Content, Sector};
use crate::BLITZ;
use crate::rules::Assists;
use beat::Beat;
use quintet_core::{Inputs, Outcome, Rect, Rng, Start, TICK_RATE};
use route::Route;
use scoring::{Fallen, Scoring};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The height of the ships' centres.
pub const SHIP_Y: f32 = 546.0;
/// The height at which a ship's bolts start.
pub const MUZZLE_Y: f32 = 520.0;
/// An alien whose centre sinks to this height has landed.
pub const LANDING_Y: f32 = 452.0;
/// Where the shields stand.
pub const SHIELDS: [Rect; 3] =
    [Rect::new(112.0, 476.0, 96.0, 24.0), Rect::new(352.0, 476.0, 96.0, 24.0), Rect::new(592.0, 476.0, 96.0, 24.0)];
/// Each of this many seconds at the end of a Blitz is counted aloud.
pub const COUNTDOWN_SECONDS: u32 = 10;

/// The whole state of a run of Arcade or Blitz.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arcade {
    /// The lives that are left, including the one in play. The players share them.
    pub lives: u32,
    /// The ticks that are left of a Blitz. Arcade has no limit.
    pub time_left: Option<u32>,
    /// Where the run has got to.
    pub route: Route,
    /// The ticks since the sector's music began.
    pub music_ticks: u32,
    /// One ship for each seat.
    pub ships: Vec<Ship>,
    /// The strength that each shield has left.
    pub shields: [u32; 3],
    /// The aliens.
    pub fleet: Fleet,
    /// The players' shots, oldest first.
    pub bolts: Vec<Bolt>,
    /// The aliens' shots.
    pub shots: Vec<Shot>,
    /// The guns that are falling.
    pub capsules: Vec<Capsule>,
    /// The aliens that have been killed, and burst on the next pulse. A pulse is a sixteenth note of the music.
    pub fallen: Vec<Fallen>,
    /// The points, the chain and the fever.
    pub scoring: Scoring,
    /// The names of the kinds and bosses that have been slain.
    pub defeated: BTreeSet<String>,
    pub(crate) outcome: Outcome,
    shots_fired: u32,
    rng: Rng,
}

impl Arcade {
    pub(crate) fn new(content: &Content, start: &Start) -> Self {
        let tuning = &content.tuning;
        let is_blitz = start.mode == BLITZ;
        let sector = if is_blitz { &tuning.blitz.sector } else { &tuning.arcade.sector };
        // A level's id is the number of a sector.
        let skipped = start.level.parse().map_or(0, |number: usize| number.saturating_sub(1));
        let partners = u32::from(start.seats.saturating_sub(1));
        let mut game = Self {
            lives: tuning.arcade.ships + tuning.arcade.partner_lives * partners,
            time_left: is_blitz.then_some(tuning.blitz.seconds * TICK_RATE),
            route: Route::after_skipping(content, sector, skipped),
            music_ticks: 0,
            ships: Ship::line_up(start.seats.into()),
            shields: [tuning.barriers.strength; 3],
            fleet: Fleet::default(),
            bolts: Vec::new(),
            shots: Vec::new(),
            capsules: Vec::new(),
            fallen: Vec::new(),
            scoring: Scoring::default(),
            defeated: BTreeSet::new(),
            outcome: Outcome::Playing,
            shots_fired: 0,
            rng: Rng::new(start.seed),
        };
        game.begin_wave(content, tuning.arcade.first_wave - 1);
        game
    }

    /// Runs each system once.
    pub(crate) fn tick(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let assists = Assists::new(&tuning.assists, inputs);
        self.music_ticks += 1;
        if assists.skip {
            self.end_phase(content, events);
        }
        self.follow_route(content, events);
        self.move_ships(tuning, inputs, events);
        self.use_weapons(content, inputs, events);
        self.fleet.advance(assists.pace);
        self.fleet.cast_veils(tuning);
        self.release_attacks(content, events);
        self.begin_attacks(content, events);
        self.crash_divers(content, events);
        self.move_bolts(content, events);
        self.burst_fallen(content, events);
        self.fleet.remove_dead();
        self.move_shots(assists.pace, events);
        self.hit_ships(content, assists.ship_width, events);
        self.check_landing(content, events);
        self.move_capsules(tuning, events);
        self.count_down_guns();
        self.count_down_chain_and_fever(tuning, events);
        self.check_end(events);
    }

    pub(crate) fn sector<'a>(&self, content: &'a Content) -> &'a Sector {
        &content.sectors[self.route.sector]
    }

    pub(crate) fn beat(&self, content: &Content) -> Beat {
        Beat { ticks: self.music_ticks, length: self.sector(content).beat_ticks }
    }

    fn check_end(&mut self, events: &mut Vec<Event>) {
        if self.lives == 0 {
            self.outcome = Outcome::Lost;
        }
        let Some(ticks) = &mut self.time_left else { return };
        *ticks = ticks.saturating_sub(1);
        if *ticks == 0 {
            self.outcome = Outcome::Won;
        } else if *ticks <= COUNTDOWN_SECONDS * TICK_RATE && ticks.is_multiple_of(TICK_RATE) {
            events.push(Event::Countdown);
        }
    }

    /// Fits the state to edited content. If rows were added or removed, their ids are stale, so the phase starts again.
    pub(crate) fn apply_content(&mut self, old: &Content, new: &Content) {
        self.route.sector = new.find_sector(&self.sector(old).name).unwrap_or(0);
        self.shields = self.shields.map(|strength| strength.min(new.tuning.barriers.strength));
        if !old.tuning.guns.names().eq(new.tuning.guns.names()) {
            self.bolts.clear();
        }
        if !old.tuning.enemies.names().eq(new.tuning.enemies.names()) {
            self.begin_phase(self.route.phase);
        }
    }
}
