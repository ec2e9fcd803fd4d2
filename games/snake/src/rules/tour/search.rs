//! Chooses a move by playing a few short lines ahead with the real rules. Rivals and bots both steer with it.

use super::course::Course;
use super::herd::{Danger, Herd};
use super::mover::{Controls, Footing, Mover};
use crate::content::PilotTuning;
use crate::rules::event::{Act, Harm};
use quintet_core::{Least, TICK, Vec2, Vec3, Vec3Swizzles};

const fn controls(turn: f32, boost: bool, brake: bool) -> Controls {
    Controls { turn, boost, brake, easy: false }
}

/// All that four keys can ask for. The plainest come first, and so win ties.
const MOVES: [Controls; 9] = [
    controls(0.0, false, false),
    controls(-1.0, false, false),
    controls(1.0, false, false),
    controls(0.0, true, false),
    controls(-1.0, true, false),
    controls(1.0, true, false),
    controls(-1.0, false, true),
    controls(1.0, false, true),
    controls(0.0, false, true),
];
/// A move that leaves the ground is followed until it lands, or for this long.
const MAX_MOVE_TICKS: u32 = 240;
/// Dangers are foreseen this far beyond the length of a line, and within this distance.
const SPARE_FORECAST_TICKS: u32 = 30;
const FORECAST_DISTANCE: f32 = 26.0;
// Scores and prices are in seconds.
const FALL_SCORE: f32 = 100_000.0;
const ARRIVAL_BONUS: f32 = 0.5;
const BONK_PRICE: f32 = 0.6;
/// The price of a unit of length that can be spared, and of one that cannot.
const SPARE_LENGTH_PRICE: f32 = 0.04;
const NEEDED_LENGTH_PRICE: f32 = 1.5;
/// A line has reached a point when it is this near.
const POINT_REACH: f32 = 1.2;
/// What facing at a right angle to a point adds to the distance from it.
const POINT_TURN_COST: f32 = 2.0;

/// Where a search is trying to go.
pub trait Guide {
    /// How far a head has still to go.
    fn remaining(&self, mover: &Mover) -> f32;

    /// Whether a head is where it was going. Without such an end, a search would always put off arriving until the
    /// end of its lines, and so go round in circles.
    fn has_arrived(&self, mover: &Mover) -> bool;

    /// The progress of one tick's move that `remaining` cannot see.
    fn gain(&self, _from: Vec2, _to: Vec2) -> f32 {
        0.0
    }
}

/// A point guides in a straight line.
impl Guide for Vec3 {
    fn remaining(&self, mover: &Mover) -> f32 {
        let (direction, distance) = (self.xz() - mover.at.xz()).normalize_and_length();
        distance + POINT_TURN_COST * (1.0 - direction.dot(mover.heading))
    }

    fn has_arrived(&self, mover: &Mover) -> bool {
        mover.reaches(*self, POINT_REACH)
    }
}

/// One imagined future.
#[derive(Clone, Copy)]
struct Line {
    mover: Mover,
    ticks: u32,
    cost: f32,
    /// The cost, and an estimate of what is left. Lower is better.
    score: f32,
    is_hurt: bool,
    has_fallen: bool,
    has_arrived: bool,
}

/// One decision.
pub struct Search<'a> {
    course: Course<'a>,
    pilot: &'a PilotTuning,
    start: Mover,
    clock: u32,
    /// The dangers of each coming tick.
    forecast: Vec<Vec<Danger>>,
    /// Dangers that do not move.
    pub obstacles: Vec<Danger>,
    /// The search does not boost below this length.
    pub reserve: f32,
}

impl<'a> Search<'a> {
    /// Foresees where the creatures and their attacks will be, once for all the lines.
    pub fn new(course: Course<'a>, pilot: &'a PilotTuning, start: Mover, mut herd: Herd, clock: u32) -> Self {
        let rows = &course.tuning.creatures;
        let mut forecast = Vec::new();
        for _ in 0..pilot.hold * pilot.depth + SPARE_FORECAST_TICKS {
            herd.advance(rows, &[start]);
            let mut dangers = herd.dangers(rows);
            dangers.retain(|danger| danger.at.distance(start.at) < FORECAST_DISTANCE);
            forecast.push(dangers);
        }
        Self { course, pilot, start, clock, forecast, obstacles: Vec::new(), reserve: pilot.reserve }
    }

    /// The first move of the best line. Each first move has a beam of its own, so that a cautious one is never
    /// crowded out by quick ones that fail later.
    pub fn best_move(&self, guide: &impl Guide) -> Controls {
        MOVES.into_iter().least(|&first| self.best_score(first, guide)).unwrap_or_default()
    }

    fn best_score(&self, first: Controls, guide: &impl Guide) -> f32 {
        let root = Line {
            mover: self.start,
            ticks: 0,
            cost: 0.0,
            score: 0.0,
            is_hurt: false,
            has_fallen: false,
            has_arrived: false,
        };
        let mut beam = vec![self.extend(root, first, guide)];
        for _ in 1..self.pilot.depth {
            beam = beam.iter().flat_map(|&line| MOVES.map(|controls| self.extend(line, controls, guide))).collect();
            beam.sort_by(|a, b| a.score.total_cmp(&b.score));
            beam.dedup_by(|a, b| a.mover.at == b.mover.at);
            beam.truncate(self.pilot.width as usize);
        }
        beam[0].score
    }

    /// Adds one move to a line. A place in the air cannot be judged, so the move goes on until something supports it.
    fn extend(&self, mut line: Line, mut controls: Controls, guide: &impl Guide) -> Line {
        for tick in 0..MAX_MOVE_TICKS {
            let is_past_hold = tick >= self.pilot.hold;
            if line.has_fallen || (is_past_hold && line.mover.is_supported(self.course)) {
                break;
            }
            if is_past_hold && line.mover.footing == Footing::Air {
                controls.turn = 0.0;
            }
            self.advance(&mut line, controls, guide);
        }
        line.score = if line.has_fallen {
            // A later fall leaves more chances to avoid it.
            FALL_SCORE - line.ticks as f32
        } else if line.has_arrived {
            line.cost - ARRIVAL_BONUS
        } else {
            line.cost + guide.remaining(&line.mover) / self.course.tuning.moves.cruise
        };
        line
    }

    fn advance(&self, line: &mut Line, controls: Controls, guide: &impl Guide) {
        let tuning = self.course.tuning;
        let before = line.mover;
        match line.mover.step(controls, self.course, self.clock + line.ticks + 1) {
            Some(Act::Hurt(Harm::Fall)) => line.has_fallen = true,
            Some(Act::Bonk) => line.cost += BONK_PRICE,
            _ => {}
        }
        let mover = line.mover;
        let price = if mover.length < self.reserve { NEEDED_LENGTH_PRICE } else { SPARE_LENGTH_PRICE };
        line.cost += (before.length - mover.length) * price;
        if mover.footing != Footing::Air && (mover.is_boosting || mover.drift_ticks > 0) {
            line.cost += tuning.bot.move_cost * TICK;
        }
        if !line.is_hurt && self.is_in_danger(&mover, line.ticks) {
            line.is_hurt = true;
            line.cost += tuning.bot.hurt_cost;
        }
        if !line.has_arrived {
            line.cost += TICK - guide.gain(before.at.xz(), mover.at.xz()) / tuning.moves.cruise;
            line.has_arrived = guide.has_arrived(&mover);
        }
        line.ticks += 1;
    }

    fn is_in_danger(&self, mover: &Mover, tick: u32) -> bool {
        // The margin grows in, so that a head which is already inside it still tries to escape.
        let margin = self.pilot.margin * (tick as f32 / self.pilot.hold as f32).min(1.0);
        let mut dangers = self.forecast.get(tick as usize).into_iter().flatten().chain(&self.obstacles);
        mover.is_on_mine(self.course) || dangers.any(|danger| danger.touches(mover.at, margin))
    }
}
