//! The state of a run, and the systems that change it on each tick.
//!
//! A *turn* starts with a countdown. It ends when no ship is left on the field, or no alien.

mod assists;
mod formation;
mod shields;
mod ships;
mod shots;

pub(crate) use assists::Assists;
pub use formation::{Alien, Formation};
pub use shields::Shields;
pub use ships::Ship;
pub(crate) use shots::SHOT_RADIUS;
pub use shots::{Shot, Side};

use crate::content::Tuning;
use quintet_core::geometry::Track;
use quintet_core::{Inputs, Rng, Start, Vec2};
use serde::{Deserialize, Serialize};

/// The first number that a countdown shows.
pub(crate) const COUNTDOWN_FROM: u32 = 3;

/// How far a full formation marches between two beats, in pixels.
const BEAT_DISTANCE: f32 = 56.0;
/// The march sounds faster as aliens die. This share of [`BEAT_DISTANCE`] is always needed for a beat.
const BEAT_FIXED_SHARE: f32 = 0.45;
/// This share of [`BEAT_DISTANCE`] shrinks with the number of living aliens.
const BEAT_SHRINKING_SHARE: f32 = 0.55;
/// Without a limit, the notes of a very fast formation would run together.
const MAX_BEATS_PER_TICK: f32 = 0.15;

/// Something that happened during a tick. The sound and the view react to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The countdown reached this number. Play starts at 0.
    Countdown(u32),
    /// The march reached the beat with this number.
    Beat(u32),
    /// The formation reached an edge and moved down.
    Dropped,
    /// The formation dropped so low that its next drop will land it.
    AboutToLand,
    /// A ship fired a shot.
    ShipFired {
        /// Whose ship it is.
        seat: usize,
        /// Where the shot starts.
        at: Vec2,
    },
    /// An alien fired a shot from this point.
    AlienFired(Vec2),
    /// A shot destroyed the shield cell at this point.
    ShieldHit(Vec2),
    /// An alien's shot hit another alien at this point, and did no harm.
    Absorbed(Vec2),
    /// The player's shot killed an alien.
    AlienKilled {
        /// The alien's index in the formation.
        alien: u32,
        /// The alien's centre.
        at: Vec2,
    },
    /// A ship was destroyed.
    ShipHit {
        /// Whose ship it was.
        seat: usize,
        /// Where it was.
        at: Vec2,
    },
    /// A ship that was hit came back in the middle of a turn.
    ShipReturned {
        /// Whose ship it is.
        seat: usize,
        /// Where it is.
        at: Vec2,
    },
    /// An alien came down as far as the shields.
    Landed,
    /// The last alien died, and the next level began.
    LevelCleared,
    /// An assist began the next level.
    LevelSkipped,
}

/// The whole state of a run of Invaders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invaders {
    /// The level's number, counted from 1.
    pub level: u32,
    /// The lives that are left, including the one in play.
    pub lives: u32,
    /// Ticks until play starts.
    pub countdown: u32,
    /// One ship for each seat.
    pub ships: Vec<Ship>,
    /// The aliens.
    pub formation: Formation,
    /// The shields.
    pub shields: Shields,
    /// The shots of both sides, oldest first.
    pub shots: Vec<Shot>,
    pub(crate) score: u64,
    /// The beats of the march in this turn. The fraction is the progress towards the next beat.
    pub(crate) beats: f32,
    /// Ticks since the countdown ended.
    turn_ticks: u32,
    rng: Rng,
}

impl Invaders {
    pub(crate) fn new(tuning: &Tuning, start: &Start) -> Self {
        let level = 1;
        Self {
            level,
            lives: tuning.starting_lives(start.seats.into()),
            countdown: tuning.game.countdown_ticks,
            ships: Ship::line_up(tuning, start.seats.into()),
            formation: Formation::new(&tuning.formation, level),
            shields: Shields::new(&tuning.shields),
            shots: Vec::new(),
            score: 0,
            beats: 0.0,
            turn_ticks: 0,
            rng: Rng::new(start.seed),
        }
    }

    /// Runs each system once.
    pub(crate) fn tick(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        let assists = Assists::new(&tuning.assists, inputs);
        if assists.skip {
            self.skip_level(tuning, events);
        }
        if self.countdown > 0 {
            self.count_down(tuning, events);
            return;
        }
        self.turn_ticks += 1;
        self.return_ships(tuning, events);
        self.move_ships(tuning, inputs);
        self.move_aliens(tuning, assists.pace, events);
        self.count_beats(tuning, events);
        let ships_hit = self.move_shots(tuning, assists, events);
        self.fire_from_ships(tuning, inputs, events);
        self.fire_from_aliens(tuning, assists.pace, events);
        self.check_end_of_turn(tuning, ships_hit, events);
    }

    /// The number that the countdown shows: 3, 2, 1, or 0 during play.
    pub fn countdown_number(&self, tuning: &Tuning) -> u32 {
        (self.countdown * COUNTDOWN_FROM).div_ceil(tuning.game.countdown_ticks.max(1))
    }

    /// How far the lowest alien is above the height at which it lands, in pixels.
    pub(crate) fn distance_to_landing(&self, tuning: &Tuning) -> f32 {
        let lowest = self.formation.extent(&tuning.formation).map_or(0.0, |extent| extent.max.y);
        tuning.shields.top - lowest
    }

    fn count_down(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let is_first_tick = self.countdown >= tuning.game.countdown_ticks;
        let previous_number = self.countdown_number(tuning);
        self.countdown -= 1;
        let number = self.countdown_number(tuning);
        if is_first_tick || number != previous_number {
            events.push(Event::Countdown(number));
        }
    }

    fn move_aliens(&mut self, tuning: &Tuning, pace: f32, events: &mut Vec<Event>) {
        let dropped = self.formation.march(&tuning.formation, pace);
        if dropped {
            events.push(Event::Dropped);
            let distance = self.distance_to_landing(tuning);
            if distance > 0.0 && distance <= tuning.formation.drop {
                events.push(Event::AboutToLand);
            }
        }
    }

    /// The beats set the pace of the marching sound and of the aliens' animation.
    fn count_beats(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let living = self.formation.aliens(&tuning.formation).count();
        let living_share = living as f32 / self.formation.alive.len() as f32;
        let distance_per_beat = BEAT_DISTANCE * (BEAT_FIXED_SHARE + BEAT_SHRINKING_SHARE * living_share);
        let distance = self.formation.corner.travel().x.abs();

        let beat = self.beats as u32;
        self.beats += (distance / distance_per_beat).min(MAX_BEATS_PER_TICK);
        if self.beats as u32 > beat {
            events.push(Event::Beat(beat));
        }
    }

    /// `ships_hit` is how many ships the aliens' shots destroyed in this tick.
    fn check_end_of_turn(&mut self, tuning: &Tuning, ships_hit: u32, events: &mut Vec<Event>) {
        let extent = self.formation.extent(&tuning.formation);
        let cleared = extent.is_none();
        let landed = extent.is_some_and(|extent| extent.max.y >= tuning.shields.top);

        let mut lives_lost = ships_hit;
        if landed {
            // A landing destroys every ship, and costs one life.
            lives_lost = lives_lost.max(1);
            events.push(Event::Landed);
            for seat in 0..self.ships.len() {
                if self.ships[seat].is_in_play() {
                    self.destroy_ship(tuning, seat, events);
                }
            }
        }
        self.lives = self.lives.saturating_sub(lives_lost);
        if self.lives == 0 {
            return;
        }
        if cleared {
            self.start_next_level(tuning);
            events.push(Event::LevelCleared);
        }
        if cleared || !self.ships.iter().any(Ship::is_in_play) {
            self.start_turn(tuning);
        }
    }

    /// A countdown that is already running goes on.
    fn skip_level(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        self.start_next_level(tuning);
        if self.countdown == 0 {
            self.start_turn(tuning);
        }
        events.push(Event::LevelSkipped);
    }

    fn start_next_level(&mut self, tuning: &Tuning) {
        self.level += 1;
        self.formation = Formation::new(&tuning.formation, self.level);
        self.shields = Shields::new(&tuning.shields);
    }

    fn start_turn(&mut self, tuning: &Tuning) {
        self.formation.return_to_start(&tuning.formation, self.level);
        self.ships = Ship::line_up(tuning, self.ships.len());
        self.shots.clear();
        self.countdown = tuning.game.countdown_ticks;
        self.turn_ticks = 0;
        self.beats = 0.0;
    }

    /// A user can edit the tuning during a run. This updates the parts of the state that were made from the old values.
    pub(crate) fn apply_tuning(&mut self, old: &Tuning, new: &Tuning) {
        self.formation.apply_tuning(&old.formation, &new.formation, self.level);
        self.shields.apply_tuning(&old.shields, &new.shields);
        self.countdown = self.countdown.min(new.game.countdown_ticks);
        for ship in &mut self.ships {
            ship.position = Track::at(ship.position.now.with_y(new.ship.y));
        }
    }
}
