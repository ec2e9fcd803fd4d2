//! A bot that aims ahead of the aliens, shoots the outer columns first, and dodges their shots.

use crate::content::Tuning;
use crate::rules::{Event, Invaders, SHOT_RADIUS, Side};
use crate::{ACTIONS, FIELD, FIRE, LEFT, RIGHT};
use quintet_core::{Bot, Input, Least, Reflexes, TICK, Vec2};

/// How far ahead the bot predicts the formation. This covers a shot's longest flight plus the bot's reaction time.
const PREDICTION_TICKS: usize = 90;
/// How far ahead the bot predicts the aliens' shots.
const DODGE_TICKS: usize = 40;
/// The gap that the bot keeps between the ship and a shot, in pixels.
const DODGE_MARGIN: f32 = 4.0;
/// A human-like bot allows this many ticks for its fingers to change direction.
const FINGER_TICKS: usize = 8;
/// The bot fires only if its shot will hit at least this far inside an alien's edge, in pixels.
const AIM_MARGIN: f32 = 3.0;
/// The largest aiming error of a human-like bot, in pixels.
const MAX_AIM_ERROR: f32 = 22.0;
/// A narrower formation takes longer to reach each edge, so an inner column counts as this many pixels farther away.
const INNER_COLUMN_COST: f32 = 130.0;
/// A target behind a shield counts as this many pixels farther away.
const SHIELDED_COST: f32 = 220.0;
/// Two ships take half of the columns each, so one in the other's half counts as this many pixels farther away.
const OTHER_HALF_COST: f32 = 400.0;

// The moves that the ship can make in one tick.
const MOVE_LEFT: f32 = -1.0;
const STAY: f32 = 0.0;
const MOVE_RIGHT: f32 = 1.0;

/// Invaders' bot.
#[derive(Clone, Debug, Default)]
pub struct InvadersBot {
    reflexes: Reflexes<Invaders>,
    /// How far to the right of its target the bot aims, in pixels.
    aim_error: f32,
    pub(crate) seat: usize,
}

impl Bot<Invaders> for InvadersBot {
    fn play(&mut self, game: &Invaders, tuning: &Tuning) -> Input {
        let is_about_to_fire = game.ships[self.seat].cooldown == 1;
        if is_about_to_fire && let Some(rng) = self.reflexes.errors() {
            self.aim_error = rng.between(-MAX_AIM_ERROR, MAX_AIM_ERROR);
        }
        let delay = self.reflexes.late() as usize;
        let seen = self.reflexes.see(game.clone());
        let drift = predict_drift(&seen, tuning, delay);
        let situation = Situation { game, seat: self.seat, tuning, seen, delay, drift };

        let targets = situation.targets(self.aim_error);
        let goal = situation.choose_target(&targets);
        let direction = situation.choose_move(goal);
        let fire = situation.should_fire(situation.ship_x_after(direction), &targets, goal);
        let wanted = LEFT.when(direction == MOVE_LEFT) | RIGHT.when(direction == MOVE_RIGHT) | FIRE.when(fire);
        self.reflexes.press(wanted, ACTIONS.len()).into()
    }

    /// It reacts late, aims badly, and does not predict the turn at an edge.
    fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    fn cause_of_death(_: &Invaders, _: &Tuning, events: &[Event]) -> Option<String> {
        if events.iter().any(|event| matches!(event, Event::Landed)) {
            return Some("landing".into());
        }
        events.iter().any(|event| matches!(event, Event::ShipHit { .. })).then(|| "shot".into())
    }
}

/// How far the formation will have moved sideways after each of the next ticks.
fn predict_drift(seen: &Invaders, tuning: &Tuning, delay: usize) -> Vec<f32> {
    let formation = &seen.formation;
    if delay > 0 {
        // A human-like bot assumes that the formation keeps its velocity.
        return (1..=PREDICTION_TICKS).map(|ticks| formation.velocity * TICK * ticks as f32).collect();
    }
    let mut future = formation.clone();
    let mut drift = Vec::with_capacity(PREDICTION_TICKS);
    for _ in 0..PREDICTION_TICKS {
        future.march(&tuning.formation, 1.0);
        drift.push(future.corner.now.x - formation.corner.now.x);
    }
    drift
}

/// What the bot knows on one tick.
struct Situation<'a> {
    /// The present state. The bot reads only its own ship and the shields from it.
    game: &'a Invaders,
    seat: usize,
    tuning: &'a Tuning,
    /// The state of `delay` ticks ago. The bot reads the aliens and the shots from it.
    seen: Invaders,
    delay: usize,
    /// The result of [`predict_drift`].
    drift: Vec<f32>,
}

impl Situation<'_> {
    fn ship(&self) -> Vec2 {
        self.game.ships[self.seat].position.now
    }

    /// The positions of one side's shots.
    fn shots(&self, by: Side) -> impl Iterator<Item = Vec2> {
        self.seen.shots.iter().filter(move |shot| shot.by == by).map(|shot| shot.position.now)
    }

    /// The x that an alien will have when a shot from the height `from_y` reaches it.
    fn intercept_x(&self, alien: u32, from_y: f32) -> f32 {
        let bounds = self.seen.formation.bounds(&self.tuning.formation, alien);
        let flight_ticks = (from_y - bounds.max.y) / (self.tuning.ship.shot_speed * TICK);
        let ticks = (flight_ticks as usize + self.delay).min(PREDICTION_TICKS - 1);
        bounds.center().x + self.drift[ticks]
    }

    /// For each column, the x to fire from. Aliens that a shot in flight will kill count as dead.
    fn targets(&self, aim_error: f32) -> Vec<f32> {
        let tuning = &self.tuning.formation;
        let half_width = tuning.alien.x / 2.0;
        let mut survivors = self.seen.formation.clone();
        for shot in self.shots(Side::Player) {
            let is_on_path = |&alien: &u32| (self.intercept_x(alien, shot.y) - shot.x).abs() < half_width;
            let victim = survivors.lowest_aliens(tuning).into_iter().filter(is_on_path).max();
            if let Some(alien) = victim {
                survivors.alive[alien as usize] = false;
            }
        }
        let muzzle_y = self.ship().y - self.tuning.ship.size.y;
        let aliens = survivors.lowest_aliens(tuning);
        aliens.into_iter().map(|alien| self.intercept_x(alien, muzzle_y) + aim_error).collect()
    }

    fn is_shielded(&self, x: f32) -> bool {
        self.game.shields.column_at(&self.tuning.shields, x).next().is_some()
    }

    /// The x that the ship should move towards.
    fn choose_target(&self, targets: &[f32]) -> f32 {
        let ship_x = self.ship().x;
        let cost = |&index: &usize| {
            let mut cost = (targets[index] - ship_x).abs();
            let is_outer = index == 0 || index == targets.len() - 1;
            if !is_outer {
                cost += INNER_COLUMN_COST;
            }
            let half = index * self.game.ships.len() / targets.len();
            if half != self.seat {
                cost += OTHER_HALF_COST;
            }
            if self.is_shielded(targets[index]) {
                cost += SHIELDED_COST;
            }
            cost
        };
        (0..targets.len()).least(cost).map_or(ship_x, |index| targets[index])
    }

    /// Half the size of the box round the ship that the bot keeps shots out of.
    fn danger_zone(&self) -> Vec2 {
        self.tuning.ship.size / 2.0 + SHOT_RADIUS + DODGE_MARGIN
    }

    /// Where the ship will be after some moves. A negative number of moves goes left.
    fn ship_x_after(&self, moves: f32) -> f32 {
        let distance_per_move = self.tuning.ship.speed * TICK;
        let x = self.ship().x + moves * distance_per_move;
        // The margin round the ship may leave the field, but the ship may not.
        let half_width = self.danger_zone().x;
        let margin = SHOT_RADIUS + DODGE_MARGIN;
        x.clamp(half_width - margin, FIELD.x - half_width + margin)
    }

    /// Whether every shot misses the ship if it makes the `first` move and then repeats the `later` move.
    fn escapes(&self, first: f32, later: f32) -> bool {
        let zone = self.danger_zone();
        let first_ticks = if self.delay > 0 { FINGER_TICKS } else { 1 };
        for shot in self.shots(Side::Alien) {
            for ticks in 1..DODGE_TICKS {
                let shot_y = shot.y + self.tuning.formation.shot_speed * TICK * (ticks + self.delay) as f32;
                let moves = first * ticks.min(first_ticks) as f32 + later * ticks.saturating_sub(first_ticks) as f32;
                let ship_x = self.ship_x_after(moves);
                if (shot_y - self.ship().y).abs() <= zone.y && (shot.x - ship_x).abs() <= zone.x {
                    return false;
                }
            }
        }
        true
    }

    /// The move that ends nearest to `goal`. The bot prefers any safe move to an unsafe one.
    fn choose_move(&self, goal: f32) -> f32 {
        let cost = |&first: &f32| {
            let distance = (self.ship_x_after(first) - goal).abs();
            let is_safe = [MOVE_LEFT, STAY, MOVE_RIGHT].into_iter().any(|later| self.escapes(first, later));
            if is_safe { distance } else { distance + FIELD.x }
        };
        [STAY, MOVE_LEFT, MOVE_RIGHT].into_iter().least(cost).unwrap_or(STAY)
    }

    /// The bot fires when it is under any target. It shoots through a shield only when it has reached its goal.
    fn should_fire(&self, ship_x: f32, targets: &[f32], goal: f32) -> bool {
        let tolerance = self.tuning.formation.alien.x / 2.0 - AIM_MARGIN;
        let is_under_target = targets.iter().any(|target| (target - ship_x).abs() < tolerance);
        let is_at_goal = (ship_x - goal).abs() < self.tuning.ship.speed * TICK;
        is_under_target && (is_at_goal || !self.is_shielded(ship_x))
    }
}
