//! The state of a run, and its systems.

use crate::{FIELD, FIRE, Formation, LEFT, RIGHT, Shields, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Least, Rect, Rng, TICK_RATE, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Half the width of a shot.
pub(crate) const SHOT_RADIUS: f32 = 3.0;
/// The px that a full formation marches between two beats. The last alien takes less than half as many.
const BEAT_STRIDE: f32 = 56.0;

/// Whose a shot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// It flies up.
    Player,
    /// It falls.
    Alien,
}

/// A shot in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// Its centre.
    pub place: Track,
    /// Who fired it.
    pub by: Side,
}

/// Something that happened in a tick, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    /// The countdown reached this number. At 0 the turn begins.
    Count(u32),
    /// The march reached this beat.
    Beat(u32),
    Dropped,
    Fired(Side, Vec2),
    ShieldHit(Vec2),
    Absorbed(Vec2),
    AlienKilled {
        alien: u32,
        at: Vec2,
    },
    ShipHit(Vec2),
    Landed,
    LevelCleared,
}

/// A run of Invaders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invaders {
    /// From 1.
    pub level: u32,
    /// The one in play included.
    pub lives: u32,
    /// Ticks until the turn begins.
    pub countdown: u32,
    /// The ship's centre.
    pub ship: Track,
    /// Ticks until the ship can fire.
    pub reload: u32,
    /// The aliens.
    pub formation: Formation,
    /// The shields.
    pub shields: Shields,
    /// The shots of both sides, oldest first.
    pub shots: Vec<Shot>,
    pub(crate) score: u64,
    /// Beats marched, with the part of the next.
    pub(crate) beats: f32,
    turn_ticks: u32,
    rng: Rng,
}

/// What a shot can meet.
enum Target {
    Cell(Vec2),
    Alien(u32),
    Ship,
}

impl Invaders {
    pub(crate) fn new(tuning: &Tuning, seed: u64) -> Self {
        Self {
            level: 1,
            lives: tuning.game.lives,
            countdown: tuning.game.countdown_ticks,
            ship: Track::at(vec2(FIELD.x / 2.0, tuning.ship.y)),
            reload: 0,
            formation: Formation::new(&tuning.formation, 1),
            shields: Shields::new(&tuning.shields),
            shots: Vec::new(),
            score: 0,
            beats: 0.0,
            turn_ticks: 0,
            rng: Rng::new(seed),
        }
    }

    pub(crate) fn tick(&mut self, tuning: &Tuning, held: Buttons, events: &mut Vec<Event>) {
        if self.countdown > 0 {
            return self.count_down(tuning, events);
        }
        self.turn_ticks += 1;
        self.move_ship(tuning, held);
        self.march(tuning, events);
        let ship_hit = self.move_shots(tuning, events);
        self.fire(tuning, held.has(FIRE), events);
        self.aliens_fire(tuning, events);
        self.end_turn(tuning, ship_hit, events);
    }

    /// The number that the countdown shows: 3, 2, 1, or 0 during play.
    pub fn count(&self, tuning: &Tuning) -> u32 {
        (self.countdown * 3).div_ceil(tuning.game.countdown_ticks.max(1))
    }

    fn count_down(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let before = (self.countdown < tuning.game.countdown_ticks).then(|| self.count(tuning));
        self.countdown -= 1;
        if before != Some(self.count(tuning)) {
            events.push(Event::Count(self.count(tuning)));
        }
    }

    fn move_ship(&mut self, tuning: &Tuning, held: Buttons) {
        let (half, stride) = (tuning.ship.size.x / 2.0, tuning.ship.speed / TICK_RATE as f32);
        let x = (self.ship.now.x + held.axis(LEFT, RIGHT) * stride).clamp(half, FIELD.x - half);
        self.ship.move_to(self.ship.now.with_x(x));
    }

    fn march(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        events.extend(self.formation.march(&tuning.formation).then_some(Event::Dropped));
        let living = self.formation.aliens(&tuning.formation).count() as f32 / self.formation.alive.len() as f32;
        let before = self.beats as u32;
        self.beats += (self.formation.corner.travel().x.abs() / (BEAT_STRIDE * (0.45 + 0.55 * living))).min(0.15);
        events.extend((self.beats as u32 > before).then_some(Event::Beat(before)));
    }

    fn fire(&mut self, tuning: &Tuning, held: bool, events: &mut Vec<Event>) {
        self.reload = self.reload.saturating_sub(1);
        if held && self.reload == 0 {
            self.reload = tuning.ship.shot_ticks;
            self.add_shot(Side::Player, self.ship.now - vec2(0.0, tuning.ship.size.y), events);
        }
    }

    fn aliens_fire(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.turn_ticks.is_multiple_of(tuning.formation.shot_ticks)
            && let Some(&alien) = self.rng.pick(&self.formation.front(&tuning.formation))
        {
            let muzzle = self.formation.bounds(&tuning.formation, alien).point(0.5, 1.0) + vec2(0.0, SHOT_RADIUS + 1.0);
            self.add_shot(Side::Alien, muzzle, events);
        }
    }

    fn add_shot(&mut self, by: Side, at: Vec2, events: &mut Vec<Event>) {
        self.shots.push(Shot { place: Track::at(at), by });
        events.push(Event::Fired(by, at));
    }

    /// Each shot ends at the first thing on its path. Returns whether one ended at the ship.
    fn move_shots(&mut self, tuning: &Tuning, events: &mut Vec<Event>) -> bool {
        let (mut shots, mut ship_hit) = (std::mem::take(&mut self.shots), false);
        shots.retain_mut(|shot| {
            let speed = if shot.by == Side::Player { -tuning.ship.shot_speed } else { tuning.formation.shot_speed };
            shot.place.move_to(shot.place.now + vec2(0.0, speed / TICK_RATE as f32));
            let Some((share, target)) = self.first_hit(tuning, *shot) else {
                return (0.0..=FIELD.y).contains(&shot.place.now.y);
            };
            match target {
                Target::Cell(center) => {
                    self.shields.make_hole(&tuning.shields, center);
                    events.push(Event::ShieldHit(center));
                }
                Target::Alien(alien) if shot.by == Side::Player => {
                    self.formation.alive[alien as usize] = false;
                    self.score += tuning.game.points;
                    events.push(Event::AlienKilled {
                        alien,
                        at: self.formation.bounds(&tuning.formation, alien).center(),
                    });
                }
                Target::Alien(_) => events.push(Event::Absorbed(shot.place.blend(share))),
                Target::Ship => ship_hit = true,
            }
            false
        });
        self.shots = shots;
        ship_hit
    }

    fn first_hit(&self, tuning: &Tuning, Shot { place, by }: Shot) -> Option<(f32, Target)> {
        // Against something that moved, the shot's path is taken as that thing saw it.
        let meets = |bounds: Rect, travel: Vec2| bounds.grown(SHOT_RADIUS).hit_by(place.before + travel, place.now);
        let cells = self.shields.column_at(&tuning.shields, place.now.x);
        let cells = cells.filter_map(|cell| Some((meets(cell, Vec2::ZERO)?, Target::Cell(cell.center()))));
        let aliens = self.formation.aliens(&tuning.formation);
        let aliens = aliens
            .filter_map(|(alien, bounds)| Some((meets(bounds, self.formation.corner.travel())?, Target::Alien(alien))));
        let ship =
            meets(Rect::around(self.ship.now, tuning.ship.size), self.ship.travel()).filter(|_| by == Side::Alien);
        cells.chain(aliens).chain(ship.map(|share| (share, Target::Ship))).least(|(share, _)| *share)
    }

    fn end_turn(&mut self, tuning: &Tuning, ship_hit: bool, events: &mut Vec<Event>) {
        let extent = self.formation.extent(&tuning.formation);
        let landed = extent.is_some_and(|extent| extent.max.y >= tuning.shields.top);
        if ship_hit || landed {
            self.lives = self.lives.saturating_sub(1);
            events.extend(landed.then_some(Event::Landed));
            events.push(Event::ShipHit(self.ship.now));
        } else if extent.is_some() {
            return;
        }
        if self.lives == 0 {
            return;
        }
        if extent.is_none() {
            self.level += 1;
            self.formation = Formation::new(&tuning.formation, self.level);
            self.shields = Shields::new(&tuning.shields);
            events.push(Event::LevelCleared);
        }
        self.formation.reset(&tuning.formation, self.level);
        self.ship = Track::at(vec2(FIELD.x / 2.0, tuning.ship.y));
        self.shots.clear();
        self.countdown = tuning.game.countdown_ticks;
        self.reload = 0;
        self.turn_ticks = 0;
        self.beats = 0.0;
    }
}
