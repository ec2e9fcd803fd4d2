//! How the head steers, flies, falls and meets the ground.
//!
//! Its orientation is one unit quaternion, turned about its own axes, so a loop has no angle at which it breaks.

use super::Event;
use crate::map::{self, CELL, CELLS, Cell, Map};
use crate::{FASTER, LEFT, PITCH_DOWN, PITCH_UP, RIGHT, SLOWER, STOP, Tuning};
use quintet_core::{Buttons, IVec2, Input, Quat, Rect, TICK, Vec2, Vec3, Vec3Swizzles, lattice, math, ticks};
use serde::{Deserialize, Serialize};

/// The height of its middle above what it lies on.
pub const REST: f32 = 0.55;
/// The highest step that it gets over.
const STEP: f32 = 0.9;
/// The longest move between two looks at the ground.
const STRIDE: f32 = 0.25;

/// A map, less what is hidden.
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    /// The map.
    pub map: &'a Map,
    /// The flags of what is hidden.
    pub hidden: u8,
}

impl Terrain<'_> {
    /// A cell, unless it is off the map.
    pub fn cell(self, place: IVec2) -> Option<Cell> {
        let mut cell = self.map.get(place)?;
        cell.things &= !self.hidden;
        Some(cell)
    }

    /// The height of the ground at a point.
    pub fn ground(self, at: Vec2) -> f32 {
        self.cell(CELLS.at(at)).map_or(0.0, |cell| cell.surface(at / CELL - CELLS.at(at).as_vec2()))
    }

    /// Whether a head whose underside is at some height meets a wall, a cliff or the edge on its way.
    pub fn blocks(self, from: Vec2, to: Vec2, underside: f32, radius: f32) -> bool {
        let path = Rect::spanning(from, to).grown(radius);
        let leaving = Rect::around(from, Vec2::splat(2.0 * radius));
        lattice::cells(CELLS.at(path.min), CELLS.at(path.max)).any(|place| {
            let square = CELLS.bounds(place);
            let is_solid = match self.cell(place) {
                None => true,
                Some(cell) if cell.has(map::WALL) => underside < self.map.wall_top(place),
                // A ledge that it has just fallen from is only brushed, unless it turns into it.
                Some(cell) => cell.floor() > underside + STEP && (!square.overlaps(leaving) || square.contains(to)),
            };
            is_solid && square.grown(radius).hit_by(from, to).is_some()
        })
    }
}

/// What holds the head up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Footing {
    /// The ground.
    Ground,
    /// Its own flight.
    Flying,
    /// Nothing: it has this upward speed.
    Falling(f32),
}

/// The head.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Head {
    /// Its middle.
    pub at: Vec3,
    /// It turns z to its front, y to its top and x to its left.
    pub facing: Quat,
    /// What holds it up.
    pub footing: Footing,
    /// In u/s.
    pub speed: f32,
    /// From 1.
    pub gear: u32,
    /// Whether it was told to stand.
    pub stopped: bool,
    /// The seconds of flight that are left.
    pub flight: f32,
    /// Ticks since the gear changed.
    shifted: u32,
    on_ramp: bool,
}

fn level_facing(way: Vec2) -> Quat {
    Quat::from_rotation_y(math::atan2(way.x, way.y))
}

impl Tuning {
    /// The speed of a gear.
    pub fn pace(&self, gear: u32) -> f32 {
        self.speed.slowest + self.speed.step * (gear - 1) as f32
    }
}

impl Head {
    pub(super) fn new(terrain: Terrain, tuning: &Tuning) -> Self {
        let [place, way] = terrain.map.start;
        let gear = tuning.speed.first.min(tuning.speed.gears);
        Self {
            at: CELLS.center(place).extend(terrain.ground(CELLS.center(place)) + REST).xzy(),
            facing: level_facing(way.as_vec2()),
            footing: Footing::Ground,
            speed: tuning.pace(gear),
            gear,
            stopped: false,
            flight: tuning.flight.meter,
            shifted: 0,
            on_ramp: false,
        }
    }

    /// The level of its height, from 0.
    pub fn level(&self) -> u32 {
        ((self.at.y - REST) / CELL + 0.01) as u32
    }

    /// The way that it heads over the ground. Straight up or down, that is where its belly or back points.
    pub fn heading(&self) -> Vec2 {
        let [front, top] = [Vec3::Z, Vec3::Y].map(|axis| self.facing * axis);
        (front.xz() - top.xz() * front.y * 0.01).normalize_or(Vec2::Y)
    }

    /// Changes speed and orientation for a tick.
    pub fn control(
        &mut self,
        input: Input,
        pressed: Buttons,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        self.change_speed(input.buttons, pressed, tuning, events);
        if self.stopped {
            return;
        }
        let tilt = input.stick.tilt().x;
        let turn = if tilt == 0.0 { input.buttons.axis(RIGHT, LEFT) } else { -tilt };
        let pitch = input.buttons.axis(PITCH_DOWN, PITCH_UP);
        let takes_off = pitch > 0.0 || pitch < 0.0 && self.footing != Footing::Ground;
        if takes_off && self.footing != Footing::Flying && (self.flight > 0.0 || !terrain.map.has_goal) {
            self.footing = Footing::Flying;
            events.push(Event::TookOff);
        }
        let flying = self.footing == Footing::Flying;
        self.facing *= Quat::from_rotation_y(turn * tuning.steering.turn * TICK)
            * Quat::from_rotation_x(-pitch * f32::from(flying) * tuning.steering.pitch * TICK);
        if flying && pitch == 0.0 {
            // Left to itself it rolls its belly down, the more slowly the steeper it flies.
            let [left, top, front] = Vec3::AXES.map(|axis| self.facing * axis);
            self.facing *=
                Quat::from_rotation_z(math::atan2(-left.y, top.y).clamp(-0.04, 0.04) * front.xz().length_squared());
        }
        self.facing = self.facing.normalize();
        if flying && terrain.map.has_goal {
            self.flight = (self.flight - TICK).max(0.0);
            if self.flight == 0.0 {
                (self.footing, self.facing) =
                    (Footing::Falling((self.facing * Vec3::Z).y * self.speed * 0.5), level_facing(self.heading()));
                events.push(Event::Winded);
            }
        }
    }

    fn change_speed(&mut self, held: Buttons, pressed: Buttons, tuning: &Tuning, events: &mut Vec<Event>) {
        self.shifted += 1;
        let shift = if self.shifted >= ticks(tuning.speed.repeat) { held } else { pressed }.axis(SLOWER, FASTER);
        let gear = self.gear.saturating_add_signed(shift as i32).clamp(1, tuning.speed.gears);
        if gear != self.gear {
            (self.gear, self.shifted) = (gear, 0);
            events.push(Event::Shifted(shift > 0.0));
        }
        if pressed.has(STOP) {
            self.stopped ^= true;
            events.push(Event::Stopped(self.stopped));
        }
        self.speed = if self.stopped {
            0.0
        } else {
            math::approach(self.speed, tuning.pace(self.gear), tuning.speed.acceleration * TICK)
        };
    }

    /// The seconds of each stride of this tick.
    pub fn strides(&self) -> impl Iterator<Item = f32> + use<> {
        let count = (self.speed * TICK / STRIDE).ceil().max(1.0);
        std::iter::repeat_n(TICK / count, count as usize)
    }

    /// Moves for some seconds. Returns false, and stays, if it would hit something.
    pub fn stride(&mut self, seconds: f32, terrain: Terrain, tuning: &Tuning, events: &mut Vec<Event>) -> bool {
        let mut to = self.at + self.facing * Vec3::Z * self.speed * seconds;
        if let Footing::Falling(rise) = &mut self.footing {
            *rise -= tuning.flight.gravity * seconds;
            to.y += *rise * seconds;
        }
        let rest = terrain.ground(to.xz()) + REST;
        // At the lowest that it gets, or a fast fall would end inside a wall.
        let lowest = self.at.y.min(to.y.max(rest));
        if terrain.blocks(self.at.xz(), to.xz(), lowest - REST, tuning.body.radius) {
            return false;
        }
        let on_ramp = terrain.cell(CELLS.at(to.xz())).is_some_and(|cell| cell.has(map::RAMPS));
        match self.footing {
            Footing::Ground if rest < to.y - 2.0 * STRIDE => self.footing = Footing::Falling(0.0),
            // Up the side of a ramp it scrambles, and does not jump.
            Footing::Ground => to.y = rest.min(to.y + 0.3 + self.speed * seconds),
            _ if to.y < rest && to.y <= self.at.y => {
                (self.footing, self.facing, to.y) = (Footing::Ground, level_facing(self.heading()), rest);
                events.push(Event::Landed);
            }
            _ => to.y = to.y.max(rest).min(tuning.flight.ceiling),
        }
        let on_ramp = on_ramp && self.footing == Footing::Ground;
        events.extend((on_ramp && !self.on_ramp).then_some(Event::Ramp));
        (self.at, self.on_ramp) = (to, on_ramp);
        true
    }
}
