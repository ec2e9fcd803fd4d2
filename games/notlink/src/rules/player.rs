//! Walking.

use super::obstacles::Obstacles;
use super::{NotLink, Tick};
use crate::level::{Level, ROOMS};
use crate::{DOWN, EIGHT_WAY, LEFT, RIGHT, UP};
use quintet_core::geometry::Track;
use quintet_core::sweep::{X_AXIS, Y_AXIS, other_axis};
use quintet_core::{Buttons, Least, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The direction that the player or an enemy faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Facing {
    Up,
    Down,
    Left,
    Right,
}

impl Facing {
    /// The facing that is nearest to a direction.
    pub fn from_direction(direction: Vec2) -> Self {
        if direction.x.abs() > direction.y.abs() {
            if direction.x < 0.0 { Self::Left } else { Self::Right }
        } else if direction.y < 0.0 {
            Self::Up
        } else {
            Self::Down
        }
    }

    /// As a unit vector.
    pub fn direction(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
        }
    }

    /// The action that walks this way.
    pub fn action(self) -> Buttons {
        match self {
            Self::Up => UP,
            Self::Down => DOWN,
            Self::Left => LEFT,
            Self::Right => RIGHT,
        }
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
    /// Hit points.
    pub health: i32,
    /// The way they face.
    pub facing: Facing,
    /// Whether a direction is held.
    pub walking: bool,
    /// Ticks of invincibility left.
    pub safe_ticks: u32,
    /// Whether left or right was pressed more recently than up or down.
    sideways_is_later: bool,
    /// The knockback velocity, in px a tick.
    pub(super) knockback: Vec2,
}

impl Player {
    pub(super) fn new(at: Vec2, health: i32) -> Self {
        Self {
            place: Track::at(at),
            health,
            knockback: Vec2::ZERO,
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

    /// What they are doing.
    pub fn pose(&self, is_swinging: bool) -> Pose {
        if is_swinging {
            Pose::Attack
        } else if self.walking {
            Pose::Run
        } else {
            Pose::Stand
        }
    }

    /// The name of their animation.
    pub fn animation(&self, is_swinging: bool) -> &'static str {
        match (self.pose(is_swinging), self.facing) {
            (Pose::Stand, Facing::Up) => "StandUp",
            (Pose::Stand, Facing::Down) => "StandDown",
            (Pose::Stand, Facing::Left | Facing::Right) => "StandRight",
            (Pose::Run, Facing::Up) => "RunUp",
            (Pose::Run, Facing::Down) => "RunDown",
            (Pose::Run, Facing::Left | Facing::Right) => "RunRight",
            (Pose::Attack, Facing::Up) => "AtkUp",
            (Pose::Attack, Facing::Down) => "AtkDown",
            (Pose::Attack, Facing::Left | Facing::Right) => "AtkRight",
        }
    }

    /// Opposite directions cancel. Of two axes held, the later press wins.
    fn steer(&mut self, held: Buttons, pressed: Buttons) {
        if pressed.has(LEFT | RIGHT | UP | DOWN) {
            self.sideways_is_later = !pressed.has(UP | DOWN);
        }
        let held_direction = Vec2::new(held.axis(LEFT, RIGHT), held.axis(UP, DOWN));
        self.walking = held_direction != Vec2::ZERO;
        if self.walking {
            let sideways = held_direction.y == 0.0 || (held_direction.x != 0.0 && self.sideways_is_later);
            self.facing = Facing::from_direction(held_direction * if sideways { Vec2::X } else { Vec2::Y });
        }
    }
}

impl NotLink {
    /// What the player is doing.
    pub fn pose(&self) -> Pose {
        self.player.pose(self.sword.is_some())
    }

    /// The name of the player's animation. Facing left uses the right one, mirrored.
    pub fn animation(&self) -> &'static str {
        self.player.animation(self.sword.is_some())
    }

    pub(super) fn move_player(&mut self, Tick { level, tuning, npc_grid, pressed, .. }: &mut Tick) {
        if self.follow_hook(tuning.tools.hook_speed) {
            return;
        }
        self.player.steer(self.held, *pressed);
        let obstacles = Obstacles { game: self, level, npc_grid, walker: None };
        let from = self.player.place.now;
        let spec = &level.player;
        let direction = self.player.facing.direction();
        let axis = if direction.y == 0.0 { X_AXIS } else { Y_AXIS };
        let distance = if self.player.walking { direction[axis] * spec.speed } else { 0.0 };

        let diagonal = Vec2::new(self.held.axis(LEFT, RIGHT), self.held.axis(UP, DOWN));
        let mut to = if self.held.has(EIGHT_WAY) && diagonal.x != 0.0 && diagonal.y != 0.0 {
            obstacles.slide_both_axes(from, spec.size, diagonal.normalize() * spec.speed)
        } else {
            obstacles.slide(from, spec.size, axis, distance)
        };
        if to == from && distance != 0.0 {
            let slip =
                sidestep(&obstacles, self.player.bounds(level), axis, direction[axis], tuning.player.corner_slip);
            to = obstacles.slide(from, spec.size, other_axis(axis), slip.clamp(-spec.speed, spec.speed));
        }
        let mut knockback = self.player.knockback;
        if knockback != Vec2::ZERO {
            // Knockback never pushes the player out of the room.
            let room = ROOMS.bounds(ROOMS.at(from)).grown(-1.0).union(Rect::spanning(from, from));
            to = room.nearest(obstacles.apply_knockback(from, spec.size, &mut knockback));
        }
        self.player.knockback = knockback;
        self.player.place.move_to(to);
    }
}

/// The shortest sidestep, of at most `limit`, that clears the way for a blocked box. 0 if there is none.
fn sidestep(obstacles: &Obstacles, walker: Rect, axis: usize, forward: f32, limit: f32) -> f32 {
    let side = other_axis(axis);
    obstacles
        .ahead(walker, axis, forward)
        .flat_map(|(solid, _)| [solid.min[side] - walker.max[side], solid.max[side] - walker.min[side]])
        .filter(|step| step.abs() <= limit)
        .filter(|&step| obstacles.ahead(walker.moved(Vec2::AXES[side] * step), axis, forward).next().is_none())
        .least(|step| step.abs())
        .unwrap_or(0.0)
}
