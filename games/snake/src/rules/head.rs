//! How the head steers, flies, falls and lands.
//!
//! Euler angles would fail at the vertical points of a loop. The orientation is therefore one unit quaternion, which
//! turns about its own axes.

use super::event::Event;
use super::terrain::Terrain;
use crate::content::Tuning;
use crate::map::{CELL, CELLS, RAMPS};
use crate::{FASTER, LEFT, PITCH_DOWN, PITCH_UP, RIGHT, SLOWER, STOP};
use quintet_core::{Buttons, Input, Quat, TICK, Vec2, Vec3, Vec3Swizzles, math, ticks};
use serde::{Deserialize, Serialize};

/// The height of the head's centre above the ground that it lies on.
pub const REST_HEIGHT: f32 = 0.55;
/// The longest distance that the head moves between two collision tests.
const MAX_SUBSTEP: f32 = 0.25;
/// The head follows the ground down a drop of this height. At a higher drop, it falls.
const MAX_STEP_DOWN: f32 = 2.0 * MAX_SUBSTEP;
/// How far the head can rise in one substep, in addition to the distance that it moves.
const CLIMB_PER_SUBSTEP: f32 = 0.3;
/// How fast a flying head rolls back to upright, in radians per tick.
const MAX_ROLL: f32 = 0.04;
/// The share of its vertical speed that the head keeps when the flight meter runs out.
const STALL_SPEED_SHARE: f32 = 0.5;
/// Without this margin, a rounding error could put a resting head on the level below.
const LEVEL_MARGIN: f32 = 0.01;
/// How much the head's up vector adds to its heading. It matters only when the head points straight up or down.
const VERTICAL_HEADING_WEIGHT: f32 = 0.01;
/// The turns that a head tries, in order, when it glances off something. They are in radians.
const GLANCING_TURNS: [f32; 11] = [0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.7, -1.7, 2.3, -2.3];
/// It takes the first way that is clear for this distance.
const GLANCING_ROOM: f32 = 1.5;
/// The shares of the widest graze by which a head tries to turn along a wall, in order.
const GRAZING_TURNS: [f32; 8] = [0.25, -0.25, 0.5, -0.5, 0.75, -0.75, 1.0, -1.0];
/// How fast the wind turns a head back from the sea, in radians per tick.
const WIND_TURN: f32 = 0.14;
/// The wind blows up to this far beyond the shore.
const WIND_RANGE: f32 = 10.0;
/// The upward speed at which a falling head bounces.
const BOUNCE_SPEED: f32 = 7.0;

/// How the head is moving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Movement {
    /// It follows the ground.
    OnGround,
    /// It goes where it points.
    Flying,
    /// Gravity pulls it down.
    Falling {
        /// Units per second. A positive value is upward.
        vertical_speed: f32,
    },
}

/// The snake's head.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Head {
    /// The position of its centre.
    pub at: Vec3,
    /// Its orientation. In its own space, z is forward, y is up and x is left.
    pub facing: Quat,
    /// How it is moving.
    pub movement: Movement,
    /// Units per second.
    pub speed: f32,
    /// The gear, counted from 1.
    pub gear: u32,
    /// Whether the player has stopped the snake.
    pub stopped: bool,
    /// The seconds of flight that are left.
    pub flight: f32,
    ticks_in_gear: u32,
    on_ramp: bool,
}

/// The upright orientation that faces in a direction over the ground.
fn upright(direction: Vec2) -> Quat {
    Quat::from_rotation_y(math::atan2(direction.x, direction.y))
}

impl Head {
    pub(super) fn new(terrain: Terrain, tuning: &Tuning) -> Self {
        let start = terrain.map.start;
        let center = CELLS.center(start.coords);
        let gear = tuning.speed.first.min(tuning.speed.gears);
        Self {
            at: center.extend(terrain.ground(center) + REST_HEIGHT).xzy(),
            facing: upright(start.direction.as_vec2()),
            movement: Movement::OnGround,
            speed: tuning.gear_speed(gear),
            gear,
            stopped: false,
            flight: tuning.flight.meter,
            ticks_in_gear: 0,
            on_ramp: false,
        }
    }

    /// The floor level that the head is at, counted from 0.
    pub fn level(&self) -> u32 {
        ((self.at.y - REST_HEIGHT) / CELL + LEVEL_MARGIN) as u32
    }

    /// The direction of travel over the ground. A head that points straight up uses the direction of its belly, and one
    /// that points straight down uses that of its back.
    pub fn heading(&self) -> Vec2 {
        let forward = self.facing * Vec3::Z;
        let up = self.facing * Vec3::Y;
        (forward.xz() - up.xz() * forward.y * VERTICAL_HEADING_WEIGHT).normalize_or(Vec2::Y)
    }

    /// Whether the head is inside a wall or a cliff, or outside the map.
    pub(super) fn is_stuck(&self, terrain: Terrain, tuning: &Tuning) -> bool {
        terrain.blocks(self.at.xz(), self.at.xz(), self.at.y - REST_HEIGHT, tuning.body.radius)
    }

    /// Applies one tick of input to the speed and the orientation. `pressed` is the buttons that went down on this
    /// tick.
    pub fn control(
        &mut self,
        input: Input,
        pressed: Buttons,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        self.change_gear(input.buttons, pressed, tuning, events);
        self.change_speed(pressed, tuning, events);
        if self.stopped {
            return;
        }
        let tilt = input.stick.tilt().x;
        let turn = if tilt == 0.0 { input.buttons.axis(RIGHT, LEFT) } else { -tilt };
        let pitch = input.buttons.axis(PITCH_DOWN, PITCH_UP);
        let flight_is_limited = terrain.map.has_goal;
        if self.wants_to_take_off(pitch) && (self.flight > 0.0 || !flight_is_limited) {
            self.movement = Movement::Flying;
            events.push(Event::TookOff);
        }
        self.steer(turn, pitch, tuning);
        if self.movement == Movement::Flying && flight_is_limited {
            self.drain_flight_meter(events);
        }
    }

    fn change_gear(&mut self, held: Buttons, pressed: Buttons, tuning: &Tuning, events: &mut Vec<Event>) {
        self.ticks_in_gear += 1;
        // A new press acts at once, and a held button repeats after a delay.
        let buttons = if self.ticks_in_gear >= ticks(tuning.speed.repeat) { held } else { pressed };
        let change = buttons.axis(SLOWER, FASTER) as i32;
        let gear = self.gear.saturating_add_signed(change).clamp(1, tuning.speed.gears);
        if gear != self.gear {
            self.gear = gear;
            self.ticks_in_gear = 0;
            events.push(if change > 0 { Event::GearUp } else { Event::GearDown });
        }
    }

    fn change_speed(&mut self, pressed: Buttons, tuning: &Tuning, events: &mut Vec<Event>) {
        if pressed.has(STOP) {
            self.stopped = !self.stopped;
            events.push(if self.stopped { Event::Stopped } else { Event::Resumed });
        }
        if self.stopped {
            self.speed = 0.0;
        } else {
            self.speed = math::approach(self.speed, tuning.gear_speed(self.gear), tuning.speed.acceleration * TICK);
        }
    }

    fn wants_to_take_off(&self, pitch: f32) -> bool {
        match self.movement {
            Movement::OnGround => pitch > 0.0,
            Movement::Falling { .. } => pitch != 0.0,
            Movement::Flying => false,
        }
    }

    /// `turn` is positive to the left, and `pitch` is positive upward.
    fn steer(&mut self, turn: f32, pitch: f32, tuning: &Tuning) {
        let flying = self.movement == Movement::Flying;
        let turn_angle = turn * tuning.steering.turn * TICK;
        let pitch_angle = if flying { -pitch * tuning.steering.pitch * TICK } else { 0.0 };
        self.facing *= Quat::from_rotation_y(turn_angle) * Quat::from_rotation_x(pitch_angle);
        if flying && pitch == 0.0 {
            self.roll_towards_upright();
        }
        self.facing = self.facing.normalize();
    }

    /// "Upright" has no meaning in vertical flight, so the head rolls more slowly when it flies steeply.
    fn roll_towards_upright(&mut self) {
        let left = self.facing * Vec3::X;
        let up = self.facing * Vec3::Y;
        let forward = self.facing * Vec3::Z;
        let roll = math::atan2(-left.y, up.y).clamp(-MAX_ROLL, MAX_ROLL);
        self.facing *= Quat::from_rotation_z(roll * forward.xz().length_squared());
    }

    fn drain_flight_meter(&mut self, events: &mut Vec<Event>) {
        self.flight = (self.flight - TICK).max(0.0);
        if self.flight == 0.0 {
            let forward = self.facing * Vec3::Z;
            self.movement = Movement::Falling { vertical_speed: forward.y * self.speed * STALL_SPEED_SHARE };
            self.facing = upright(self.heading());
            events.push(Event::FlightRanOut);
        }
    }

    /// Gives some seconds back to the meter of a head that is flying.
    pub(super) fn refund_flight(&mut self, seconds: f32, tuning: &Tuning) {
        if self.movement == Movement::Flying {
            self.flight = (self.flight + seconds).min(tuning.flight.meter);
        }
    }

    /// Turns a head that could not advance towards the nearest clear way. One that fell on a wall bounces along its top.
    pub(super) fn glance_off(&mut self, terrain: Terrain, tuning: &Tuning) {
        let clear_way = self.first_clear_way(&GLANCING_TURNS, terrain, tuning);
        self.facing = upright(clear_way.unwrap_or(-self.heading()));
        if let Movement::Falling { vertical_speed } = &mut self.movement {
            *vertical_speed = BOUNCE_SPEED;
        }
    }

    /// Turns a head that could not advance along the wall, for the price of a gear. Returns false if the wall was met
    /// too squarely for that.
    pub(super) fn graze(&mut self, terrain: Terrain, tuning: &Tuning) -> bool {
        if self.movement != Movement::OnGround || tuning.body.graze == 0.0 {
            return false;
        }
        let turns = GRAZING_TURNS.map(|share| share * tuning.body.graze);
        let Some(way) = self.first_clear_way(&turns, terrain, tuning) else { return false };
        self.facing = upright(way);
        self.gear = (self.gear - 1).max(1);
        self.ticks_in_gear = 0;
        true
    }

    fn first_clear_way(&self, turns: &[f32], terrain: Terrain, tuning: &Tuning) -> Option<Vec2> {
        let from = self.at.xz();
        let underside = self.at.y - REST_HEIGHT;
        let is_clear = |way: &Vec2| !terrain.blocks(from, from + *way * GLANCING_ROOM, underside, tuning.body.radius);
        turns.iter().map(|&turn| Vec2::from_angle(turn).rotate(self.heading())).find(is_clear)
    }

    /// Turns a head that has flown beyond the shore towards the nearest floor. Returns whether it did.
    pub(super) fn meet_wind(&mut self, terrain: Terrain, tuning: &Tuning) -> bool {
        let shore = tuning.flight.shore;
        if self.movement == Movement::OnGround || shore == 0.0 {
            return false;
        }
        let at = self.at.xz();
        let floor = terrain.nearest_floor(at, shore + WIND_RANGE);
        let Some(way_back) = floor.map(|floor| floor - at).filter(|way| way.length() > shore) else { return false };
        let heading = self.heading();
        let angle = math::atan2(way_back.perp_dot(heading), way_back.dot(heading));
        self.facing = Quat::from_rotation_y(angle.clamp(-WIND_TURN, WIND_TURN)) * self.facing;
        true
    }

    /// A fast head could pass through things, so a tick is split into substeps. This gives the seconds of each.
    pub fn substeps(&self) -> impl Iterator<Item = f32> + use<> {
        let count = (self.speed * TICK / MAX_SUBSTEP).ceil().max(1.0);
        std::iter::repeat_n(TICK / count, count as usize)
    }

    /// Moves the head for one substep. If it would hit something, it stays where it is and this returns false.
    pub fn advance(&mut self, seconds: f32, terrain: Terrain, tuning: &Tuning, events: &mut Vec<Event>) -> bool {
        let mut to = self.at + self.facing * Vec3::Z * self.speed * seconds;
        if let Movement::Falling { vertical_speed } = &mut self.movement {
            *vertical_speed -= tuning.flight.gravity * seconds;
            to.y += *vertical_speed * seconds;
        }
        let rest_y = terrain.ground(to.xz()) + REST_HEIGHT;
        // A fast fall could end inside a wall, so the test uses the lowest height of the move.
        let lowest_y = self.at.y.min(to.y.max(rest_y));
        if terrain.blocks(self.at.xz(), to.xz(), lowest_y - REST_HEIGHT, tuning.body.radius) {
            return false;
        }

        if self.movement == Movement::OnGround {
            if rest_y < to.y - MAX_STEP_DOWN {
                self.movement = Movement::Falling { vertical_speed: 0.0 };
            } else {
                // The side of a ramp is a sudden step. The limit makes the head climb it instead of jumping to its top.
                to.y = rest_y.min(to.y + CLIMB_PER_SUBSTEP + self.speed * seconds);
            }
        } else if to.y < rest_y && to.y <= self.at.y {
            self.movement = Movement::OnGround;
            self.facing = upright(self.heading());
            to.y = rest_y;
            events.push(Event::Landed);
        } else {
            to.y = to.y.max(rest_y).min(tuning.flight.ceiling);
        }
        self.at = to;
        self.detect_ramp(terrain, events);
        true
    }

    fn detect_ramp(&mut self, terrain: Terrain, events: &mut Vec<Event>) {
        let is_over_ramp = terrain.cell(CELLS.at(self.at.xz())).is_some_and(|cell| cell.has(RAMPS));
        let on_ramp = is_over_ramp && self.movement == Movement::OnGround;
        if on_ramp && !self.on_ramp {
            events.push(Event::Ramp);
        }
        self.on_ramp = on_ramp;
    }
}
