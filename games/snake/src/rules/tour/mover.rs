//! How a head boosts, drifts, leaps, glides and bridges. It is small and `Copy`, so that a search can try many moves.

use super::course::Course;
use crate::content::Tuning;
use crate::map::{CELL, CELLS, Cell, Ground, MINE};
use crate::rules::event::{Act, Harm};
use crate::{ASSIST_TIME, FASTER, LEFT, RIGHT, SLOWER};
use quintet_core::{Buttons, Input, TICK, Vec2, Vec3, Vec3Swizzles, math, ticks};
use serde::{Deserialize, Serialize};

/// The radius of a head.
pub const HEAD_RADIUS: f32 = 0.45;
/// A head sets off a mine that is this near. It is less than half a cell.
const MINE_REACH: f32 = 0.95;
/// A head follows the ground down a drop of this height.
const MAX_STEP_DOWN: f32 = 0.6;
/// Braking becomes a drift with more than this share of a full turn.
const DRIFT_TILT: f32 = 0.3;
/// A wall is hit head-on when the cosine of the angle to it is above this.
const HEAD_ON: f32 = 0.85;
/// A wall is grazed when that cosine is above this. A lighter touch only turns the head.
const GRAZING: f32 = 0.3;
/// The share of its speed that a head keeps when it scrapes a wall.
const GRAZE_SPEED_SHARE: f32 = 0.92;
/// A head that hits a lone obstacle this near to its corner slips round it.
const CORNER_CLIP: f32 = 0.6;
/// The share of its speed at which a head slips sideways round a corner.
const SLIP_SPEED_SHARE: f32 = 0.7;
/// A head leaps if it leaves a ramp above this share of its height, and faces uphill by at least this cosine.
const LEAP_HEIGHT_SHARE: f32 = 0.7;
const LEAP_FACING: f32 = 0.3;
/// A head is lost when it is this far under water.
const DROWNING_DEPTH: f32 = 0.3;
/// The share of its distance that a snake covers on the ground with the time assist.
const ASSISTED_PACE: f32 = 0.7;

/// What a player asks of a snake on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// From -1 at the left to 1 at the right.
    pub turn: f32,
    /// This boosts on the ground, and glides in the air.
    pub boost: bool,
    /// This brakes on a straight, and drifts in a turn.
    pub brake: bool,
    /// Whether the time assist is on.
    pub easy: bool,
}

impl Controls {
    /// What an input asks for.
    pub fn of(input: Input) -> Self {
        let held = input.buttons;
        let tilt = input.stick.tilt().x;
        let turn = if tilt == 0.0 { held.axis(LEFT, RIGHT) } else { tilt };
        Self { turn, boost: held.has(FASTER), brake: held.has(SLOWER), easy: held.has(ASSIST_TIME) }
    }

    /// The keys that ask for this.
    pub fn keys(self) -> Buttons {
        LEFT.when(self.turn < 0.0) | RIGHT.when(self.turn > 0.0) | FASTER.when(self.boost) | SLOWER.when(self.brake)
    }
}

/// What holds a head up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    /// The floor.
    Ground,
    /// The rest of the body, while the head reaches out over water.
    Bridging,
    /// Nothing.
    Air,
}

/// A head, and the length that it has to spend.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mover {
    /// The position of its underside.
    pub at: Vec3,
    /// The direction that it faces.
    pub heading: Vec2,
    /// Its velocity over the ground, which lags behind its heading in a skid.
    pub velocity: Vec2,
    /// The speed that it drives at.
    pub speed: f32,
    /// What holds it up.
    pub footing: Footing,
    /// The length of the body.
    pub length: f32,
    /// Whether it is spending length, or in the air, gliding.
    pub is_boosting: bool,
    /// How long the present drift has lasted.
    pub drift_ticks: u32,
    /// The ticks of free boost that are left.
    pub burst_ticks: u32,
    /// Its upward speed.
    rise: f32,
    /// How far it has gone since it left the land.
    overhang: f32,
}

impl Mover {
    pub(super) fn new(at: Vec3, heading: Vec2, length: f32) -> Self {
        Self {
            at,
            heading,
            velocity: Vec2::ZERO,
            speed: 0.0,
            footing: Footing::Ground,
            length,
            is_boosting: false,
            drift_ticks: 0,
            burst_ticks: 0,
            rise: 0.0,
            overhang: 0.0,
        }
    }

    /// Adds some length, or with a negative amount spends it.
    pub(super) fn grow(&mut self, amount: f32, tuning: &Tuning) {
        self.length = (self.length + amount).min(tuning.length.longest).max(tuning.length.shortest);
    }

    /// Whether ending the drift now would give a burst.
    pub fn is_charged(&self, tuning: &Tuning) -> bool {
        self.drift_ticks >= ticks(tuning.moves.drift_charge)
    }

    /// Whether the floor or a fan holds it up.
    pub fn is_supported(&self, course: Course) -> bool {
        self.footing == Footing::Ground || course.cell_under(self.at).ground == Ground::Fan
    }

    /// Whether it is near enough to take something that stands at a point.
    pub fn reaches(&self, point: Vec3, reach: f32) -> bool {
        self.at.xz().distance_squared(point.xz()) < reach * reach && (self.at.y - point.y).abs() < CELL - 0.1
    }

    /// Whether it touches the place of a mine.
    pub(super) fn is_on_mine(&self, course: Course) -> bool {
        let cell = course.cell_under(self.at);
        let center = CELLS.center(CELLS.at(self.at.xz()));
        cell.has(MINE) && self.reaches(center.extend(cell.floor()).xzy(), MINE_REACH)
    }

    /// Moves for one tick, and returns the most notable thing that happened.
    pub fn step(&mut self, controls: Controls, course: Course, clock: u32) -> Option<Act> {
        let cell = course.cell_under(self.at);
        let driven = self.drive(controls, cell, course.tuning);
        let mut velocity = self.velocity;
        if self.footing == Footing::Ground {
            velocity += course.flow(cell);
            if controls.easy {
                velocity *= ASSISTED_PACE;
            }
        }
        let bumped = self.slide(velocity * TICK, course, clock);
        let settled = self.settle(cell, course, clock);
        if self.at.y < course.tide - DROWNING_DEPTH {
            return Some(Act::Hurt(Harm::Fall));
        }
        bumped.or(settled).or(driven)
    }

    /// Applies the controls to the heading and the velocity.
    fn drive(&mut self, controls: Controls, cell: Cell, tuning: &Tuning) -> Option<Act> {
        let moves = &tuning.moves;
        let is_airborne = self.footing == Footing::Air;
        let is_drifting = !is_airborne && controls.brake && controls.turn.abs() > DRIFT_TILT;
        let drifted = self.update_drift(is_drifting, tuning);
        let boosted = self.update_boost(controls, tuning);
        self.speed = math::approach(self.speed, self.wanted_speed(controls, tuning), moves.acceleration * TICK);

        if controls.turn != 0.0 {
            let rate = if is_drifting { moves.drift_turn } else { moves.turn };
            self.heading = Vec2::from_angle(controls.turn * rate * TICK).rotate(self.heading).normalize_or(Vec2::Y);
        }
        let grip = if !is_airborne && cell.ground == Ground::Ice {
            moves.ice_grip
        } else if is_airborne || is_drifting {
            moves.drift_grip
        } else {
            moves.grip
        };
        self.velocity = self.velocity.lerp(self.heading * self.speed, grip);
        drifted.or(boosted)
    }

    fn update_drift(&mut self, is_drifting: bool, tuning: &Tuning) -> Option<Act> {
        self.burst_ticks = self.burst_ticks.saturating_sub(1);
        if is_drifting {
            self.drift_ticks += 1;
            return (self.drift_ticks == 1).then_some(Act::Drift);
        }
        let was_charged = self.is_charged(tuning);
        self.drift_ticks = 0;
        if was_charged {
            self.burst_ticks = ticks(tuning.moves.burst);
        }
        was_charged.then_some(Act::Burst)
    }

    fn update_boost(&mut self, controls: Controls, tuning: &Tuning) -> Option<Act> {
        let was_boosting = self.is_boosting;
        let is_airborne = self.footing == Footing::Air;
        let can_pay = self.length > tuning.length.shortest && !controls.brake;
        self.is_boosting = controls.boost && (is_airborne || can_pay);
        if self.is_boosting && !is_airborne && self.burst_ticks == 0 {
            self.grow(-tuning.length.boost * TICK, tuning);
        }
        (self.is_boosting && !was_boosting).then_some(Act::Boost)
    }

    fn wanted_speed(&self, controls: Controls, tuning: &Tuning) -> f32 {
        let moves = &tuning.moves;
        if self.footing == Footing::Air {
            self.speed.max(if self.is_boosting { moves.glide } else { moves.brake })
        } else if self.drift_ticks > 0 {
            moves.drift
        } else if controls.brake {
            moves.brake
        } else if self.is_boosting || self.burst_ticks > 0 {
            moves.boost
        } else {
            moves.cruise
        }
    }

    /// Moves along each axis in turn, so that a wall stops only the part of the move that goes into it.
    fn slide(&mut self, stride: Vec2, course: Course, clock: u32) -> Option<Act> {
        let mut act = None;
        for axis in [Vec2::X, Vec2::Y] {
            let distance = stride.dot(axis);
            let way = axis * distance.signum();
            let to = self.at + (axis * distance).extend(0.0).xzy();
            if !course.blocks(to + (way * HEAD_RADIUS).extend(0.0).xzy(), clock) {
                self.at = to;
            } else if self.footing != Footing::Air {
                let contact = match self.way_round_corner(way, course, clock) {
                    Some(side) => self.slip(way, side),
                    None => self.bump(way, course.tuning),
                };
                act = act.or(contact);
            }
        }
        act
    }

    /// A curved wall is a staircase of cells, so a head that runs along it meets each step squarely. This finds the
    /// side on which such a step ends, if the floor there is dry.
    fn way_round_corner(&self, way: Vec2, course: Course, clock: u32) -> Option<Vec2> {
        if self.heading.dot(way) <= HEAD_ON {
            return None;
        }
        let is_floor = |offset: Vec2| {
            let at = self.at + offset.extend(0.0).xzy();
            !course.blocks(at, clock) && course.floor(course.cell_under(at), at.xz(), clock).is_some()
        };
        let is_open = |aside: Vec2| is_floor(aside) && is_floor(aside + way * CELL / 2.0);
        let only_open_side = |distance: f32| match [distance, -distance].map(|aside| is_open(way.perp() * aside)) {
            [true, false] => Some(way.perp()),
            [false, true] => Some(-way.perp()),
            _ => None,
        };
        only_open_side(CORNER_CLIP).or_else(|| only_open_side(CELL))
    }

    /// Moves a head sideways along a corner. A light touch is not a graze.
    fn slip(&mut self, way: Vec2, side: Vec2) -> Option<Act> {
        let impact = self.velocity.dot(way).max(0.0);
        self.velocity -= way * impact;
        self.at += (side * self.speed * SLIP_SPEED_SHARE * TICK).extend(0.0).xzy();
        if self.heading.dot(side) < 0.0 {
            self.heading = way;
        }
        let is_firm = impact > self.speed / 2.0;
        if is_firm {
            self.speed *= GRAZE_SPEED_SHARE;
        }
        is_firm.then_some(Act::Graze)
    }

    /// A head that meets a wall squarely bounces off it. Any other is turned along it.
    fn bump(&mut self, way: Vec2, tuning: &Tuning) -> Option<Act> {
        let into = self.heading.dot(way);
        self.velocity -= way * self.velocity.dot(way).max(0.0);
        if into > HEAD_ON {
            self.heading -= way * 2.0 * into;
            self.speed = 0.0;
            self.burst_ticks = 0;
            self.grow(-tuning.length.bonk, tuning);
            return Some(Act::Bonk);
        }
        if into > 0.0 {
            self.heading = (self.heading - way * into).normalize_or(way.perp());
        }
        let is_glancing_blow = into > GRAZING;
        if is_glancing_blow {
            self.speed *= GRAZE_SPEED_SHARE;
        }
        is_glancing_blow.then_some(Act::Graze)
    }

    /// Finds the new height. `previous_cell` is the cell that the head was in before it moved.
    fn settle(&mut self, previous_cell: Cell, course: Course, clock: u32) -> Option<Act> {
        let tuning = course.tuning;
        let cell = course.cell_under(self.at);
        let floor = course.floor(cell, self.at.xz(), clock);
        if cell.ground == Ground::Fan && self.at.y < cell.floor() + tuning.things.fan_height {
            self.rise = self.rise.max(tuning.things.fan_speed);
            if self.footing != Footing::Air {
                self.footing = Footing::Air;
                return Some(Act::Leap);
            }
        }
        if self.footing == Footing::Air {
            return self.fall(floor, tuning);
        }
        match floor {
            Some(floor) if floor >= self.at.y - MAX_STEP_DOWN => self.stand_on(floor),
            _ if self.is_leaping_from(previous_cell) => {
                self.footing = Footing::Air;
                self.rise = tuning.moves.leap;
                return Some(Act::Leap);
            }
            None if self.overhang < self.length * tuning.length.bridge => {
                self.footing = Footing::Bridging;
                self.overhang += self.speed * TICK;
            }
            _ => self.footing = Footing::Air,
        }
        None
    }

    fn is_leaping_from(&self, cell: Cell) -> bool {
        let faces_uphill = cell.uphill().is_some_and(|uphill| uphill.as_vec2().dot(self.heading) > LEAP_FACING);
        faces_uphill && self.at.y > cell.floor() + CELL * LEAP_HEIGHT_SHARE
    }

    fn fall(&mut self, floor: Option<f32>, tuning: &Tuning) -> Option<Act> {
        self.rise -= tuning.moves.gravity * TICK;
        if self.is_boosting {
            self.rise = self.rise.max(-tuning.moves.sink);
        }
        self.at.y += self.rise * TICK;
        let floor = floor.filter(|&floor| self.at.y <= floor)?;
        self.stand_on(floor);
        Some(Act::Land)
    }

    fn stand_on(&mut self, floor: f32) {
        self.at.y = floor;
        self.footing = Footing::Ground;
        self.rise = 0.0;
        self.overhang = 0.0;
    }
}
