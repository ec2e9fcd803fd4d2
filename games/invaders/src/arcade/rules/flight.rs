//! Where an alien is. That is a pure function of the fleet's clock, so a bot can look ahead along it.

use crate::FIELD;
use crate::arcade::content::{Attack, Motion, Path};
use quintet_core::{Vec2, math, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// An alien in formation stays this far from the sides, so that a ship can get under either half of it.
const SIDE_MARGIN: f32 = 44.0;
/// A ripple's phase moves on by one radian over this many pixels.
const RIPPLE_LENGTH: f32 = 70.0;
/// A diver leaves the field at this height, and comes back from the next.
const DIVE_END_Y: f32 = 660.0;
const DIVE_RETURN_Y: f32 = -50.0;
/// A diver is over its target after this share of the dive. The rest is straight down.
const DIVE_TURN_SHARE: f32 = 0.7;
/// The way back takes this share of the time of the way down.
const DIVE_RETURN_SHARE: f32 = 0.5;

/// What a squad is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Wave,
    Boss,
    Escort,
    Saucer,
    Bonus,
}

impl Role {
    /// Whether it leaves at the end of its path, and so never forms up.
    pub fn flies_past(self) -> bool {
        matches!(self, Self::Saucer | Self::Bonus)
    }
}

/// How one squad moves. It holds copies of its content, so a live edit does not disturb it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flight {
    pub role: Role,
    pub path: Path,
    pub motion: Motion,
    pub center: Vec2,
    pub is_mirrored: bool,
    /// The clock when it was sent.
    pub began: f32,
    pub beat_ticks: f32,
    /// Pixels a tick.
    pub sink: f32,
}

impl Flight {
    /// Whether an alien that set out at `entered` has reached the end of the path.
    pub fn has_arrived(&self, entered: f32, clock: f32) -> bool {
        clock >= entered + self.path.ticks
    }

    /// Where an alien is, unless it is diving.
    pub fn position(&self, slot: Vec2, entered: f32, clock: f32) -> Vec2 {
        let progress = ((clock - entered) / self.path.ticks).clamp(0.0, 1.0);
        let points = self.path.points.as_slice();
        let position = match self.role {
            Role::Saucer | Role::Bonus => match points.split_last() {
                Some((&end, before)) => curve(before, end, progress),
                None => self.center,
            },
            // A boss arrives as one body.
            Role::Boss => {
                let body = self.place(Vec2::ZERO, clock);
                curve(points, body, progress) + self.place(slot, clock) - body
            }
            Role::Wave | Role::Escort => curve(points, self.place(slot, clock), progress),
        };
        if self.is_mirrored { position.with_x(FIELD.x - position.x) } else { position }
    }

    /// Where a slot of the formation is.
    fn place(&self, slot: Vec2, clock: f32) -> Vec2 {
        let motion = &self.motion;
        let age = clock - self.began;
        let angle = TAU * age / (motion.beats * self.beat_ticks);
        let side = slot.x.round().clamp(-1.0, 1.0);

        let mut offset = Vec2::from_angle(angle * motion.spin).rotate(slot) * vec2(1.0, motion.squash);
        offset += motion.sway * vec2(math::sin(angle), math::sin(2.0 * angle));
        offset.x += side * motion.split * (1.0 - math::cos(angle)) / 2.0;
        offset.y += motion.ripple * math::sin(2.0 * angle + slot.x / RIPPLE_LENGTH);
        offset.y += self.sink * age;
        let place = self.center + offset;
        place.with_x(place.x.clamp(SIDE_MARGIN, FIELD.x - SIDE_MARGIN))
    }
}

/// A point on the Catmull-Rom spline through `points` and then `end`. `progress` runs from 0 to 1.
fn curve(points: &[Vec2], end: Vec2, progress: f32) -> Vec2 {
    if progress >= 1.0 {
        return end;
    }
    let along = progress * points.len() as f32;
    let leg = along as usize;
    let t = along.fract();
    let indices = [leg.saturating_sub(1), leg, leg + 1, leg + 2];
    let [before, from, to, after] = indices.map(|index| points.get(index).copied().unwrap_or(end));
    let linear = to - before;
    let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
    let cubic = 3.0 * (from - to) + after - before;
    from + 0.5 * t * (linear + t * (square + t * cubic))
}

/// An attack, from the start of its wind-up to its end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Strike {
    pub attack: Attack,
    /// The clock at which the wind-up ends.
    pub at: f32,
    /// How long a beam burns, or a dive takes.
    pub ticks: f32,
    /// Where it is aimed. That is settled when the wind-up begins, so it can be shown.
    pub aim_x: f32,
    pub is_released: bool,
}

impl Strike {
    fn progress(self, clock: f32) -> f32 {
        (clock - self.at) / self.ticks
    }

    /// Whether this is a beam that is burning, or a dive on its way down.
    pub fn is_active(self, attack: Attack, clock: f32) -> bool {
        self.attack == attack && (0.0..1.0).contains(&self.progress(clock))
    }

    pub fn is_over(self, clock: f32) -> bool {
        match self.attack {
            Attack::Drop | Attack::Aim | Attack::Fan | Attack::Curtain => self.is_released,
            Attack::Beam => self.progress(clock) >= 1.0,
            Attack::Dive => self.progress(clock) >= 1.0 + DIVE_RETURN_SHARE,
        }
    }

    /// Where the attacker is, if it would otherwise be at `home`.
    pub fn position(self, home: Vec2, clock: f32) -> Vec2 {
        let progress = self.progress(clock);
        if self.attack != Attack::Dive || progress < 0.0 {
            return home;
        }
        if progress >= 1.0 {
            let returned = math::ease_out((progress - 1.0) / DIVE_RETURN_SHARE);
            return home.with_y(math::lerp(DIVE_RETURN_Y, home.y, returned));
        }
        let turned = math::smooth(progress / DIVE_TURN_SHARE);
        let fallen = (progress + progress * progress) / 2.0;
        vec2(math::lerp(home.x, self.aim_x, turned), math::lerp(home.y, DIVE_END_Y, fallen))
    }
}
