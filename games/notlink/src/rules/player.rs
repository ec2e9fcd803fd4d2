//! Walking.

use super::obstacles::Obstacles;
use super::{NotLink, Tick};
use crate::level::{Level, ROOMS};
use crate::{DOWN, LEFT, RIGHT, UP};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Least, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The way that the player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Facing {
    Up,
    Down,
    Left,
    Right,
}

impl Facing {
    /// The nearest to a direction.
    pub fn along(direction: Vec2) -> Self {
        match direction.x.abs() > direction.y.abs() {
            true if direction.x < 0.0 => Self::Left,
            true => Self::Right,
            false if direction.y < 0.0 => Self::Up,
            false => Self::Down,
        }
    }

    /// As a unit vector.
    pub fn direction(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X][self as usize]
    }

    /// The action that walks this way.
    pub fn action(self) -> Buttons {
        [UP, DOWN, LEFT, RIGHT][self as usize]
    }
}

/// What the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pose {
    Stand,
    Run,
    Attack,
}

/// The player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// The centre of their box.
    pub place: Track,
    /// Health left.
    pub health: i32,
    /// The way they face.
    pub facing: Facing,
    /// Whether a direction is held.
    pub walking: bool,
    /// Ticks of invincibility left.
    pub safe_ticks: u32,
    /// Whether left or right was pressed more lately than up or down.
    sideways_is_later: bool,
    /// What is left of a blow's throw, in px a tick.
    pub(super) shove: Vec2,
}

impl Player {
    pub(super) fn new(at: Vec2, health: i32) -> Self {
        Self {
            place: Track::at(at),
            health,
            shove: Vec2::ZERO,
            facing: Facing::Down,
            walking: false,
            safe_ticks: 0,
            sideways_is_later: false,
        }
    }

    /// Their box.
    pub fn bounds(&self, level: &Level) -> Rect {
        Rect::around(self.place.now, level.player.size)
    }

    /// Opposite directions cancel. Of two axes held, the later press wins.
    pub(super) fn steer(&mut self, held: Buttons, pressed: Buttons) {
        if pressed.has(LEFT | RIGHT | UP | DOWN) {
            self.sideways_is_later = !pressed.has(UP | DOWN);
        }
        let wish = Vec2::new(held.axis(LEFT, RIGHT), held.axis(UP, DOWN));
        self.walking = wish != Vec2::ZERO;
        if self.walking {
            let sideways = wish.y == 0.0 || (wish.x != 0.0 && self.sideways_is_later);
            self.facing = Facing::along(wish * if sideways { Vec2::X } else { Vec2::Y });
        }
    }
}

impl NotLink {
    /// What the player is doing.
    pub fn pose(&self) -> Pose {
        match self.sword {
            Some(_) => Pose::Attack,
            None if self.player.walking => Pose::Run,
            None => Pose::Stand,
        }
    }

    /// The name of the player's animation. Left is right, mirrored.
    pub fn animation(&self) -> &'static str {
        const NAMES: [[&str; 4]; 3] = [
            ["StandUp", "StandDown", "StandRight", "StandRight"],
            ["RunUp", "RunDown", "RunRight", "RunRight"],
            ["AtkUp", "AtkDown", "AtkRight", "AtkRight"],
        ];
        NAMES[self.pose() as usize][self.player.facing as usize]
    }

    pub(super) fn move_player(&mut self, Tick { level, tuning, crowd, .. }: &Tick) {
        let obstacles = Obstacles { game: self, level, crowd, walker: None };
        let from = self.player.place.now;
        let plan = &level.player;
        let direction = self.player.facing.direction();
        let axis = usize::from(direction.y != 0.0);
        let distance = if self.player.walking { direction[axis] * plan.speed } else { 0.0 };

        let mut to = obstacles.slide(from, plan.size, axis, distance);
        if to == from && distance != 0.0 {
            let slip =
                way_round(&obstacles, self.player.bounds(level), axis, direction[axis], tuning.player.corner_slip);
            to = obstacles.slide(from, plan.size, 1 - axis, slip.clamp(-plan.speed, plan.speed));
        }
        let mut throw = self.player.shove;
        if throw != Vec2::ZERO {
            // A blow never throws them out of the room.
            let room = ROOMS.bounds(ROOMS.at(from)).grown(-1.0).union(Rect::spanning(from, from));
            to = room.nearest(obstacles.shove(from, plan.size, &mut throw));
        }
        self.player.shove = throw;
        self.player.place.move_to(to);
    }
}

/// The shortest sidestep, of at most `limit`, that clears the way for a blocked box. 0 if there is none.
fn way_round(obstacles: &Obstacles, walker: Rect, axis: usize, forward: f32, limit: f32) -> f32 {
    let side = 1 - axis;
    obstacles
        .ahead(walker, axis, forward)
        .flat_map(|(solid, _)| [solid.min[side] - walker.max[side], solid.max[side] - walker.min[side]])
        .filter(|step| step.abs() <= limit)
        .filter(|&step| obstacles.ahead(walker.moved(Vec2::AXES[side] * step), axis, forward).next().is_none())
        .least(|step| step.abs())
        .unwrap_or(0.0)
}
