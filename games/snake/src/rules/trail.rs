//! The path that the head has taken.
//!
//! The body must follow the head exactly at any speed, so the points are a fixed distance apart, not a fixed time.

use super::head::{Head, REST_HEIGHT};
use super::terrain::Terrain;
use quintet_core::{Vec2, Vec3, Vec3Swizzles, math};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The distance between two points.
const SPACING: f32 = 0.25;
/// The view samples a little beyond the tail, so the trail has this many more points than the longest body needs.
const SPARE_POINTS: usize = 12;

// These constants lay out the body at the start of a map. Angles are in radians.
/// How far ahead the layout looks for obstacles.
const PROBE_LENGTH: f32 = 1.4;
const PROBE_RADIUS: f32 = 0.3;
/// The body is not laid over a drop that is higher than this.
const MAX_DROP: f32 = 1.5;
/// On open ground the body lies in a wave. The period and the phase are counted in points.
const WAVE_TURN: f32 = 0.1;
const WAVE_PERIOD: f32 = 36.0;
const WAVE_PHASE: f32 = 9.0;
/// The turns to try, in order, when something is in the way.
const AVOIDING_TURNS: [f32; 6] = [0.6, -0.6, 1.3, -1.3, 2.2, -2.2];
/// The sharpest bend between two points.
const MAX_TURN: f32 = 0.45;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TrailPoint {
    at: Vec3,
    /// The head's up vector when it was here.
    up: Vec3,
}

/// A point on the trail, relative to the head.
#[derive(Clone, Copy, Debug)]
pub struct TrailSample {
    /// The vector from the head to the point.
    pub offset: Vec3,
    /// The direction in which the snake's back faces there.
    pub up: Vec3,
}

/// As much of the head's path as the longest body needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trail {
    head: TrailPoint,
    /// The newest point is first.
    points: VecDeque<TrailPoint>,
    /// How far the head moved in the latest tick.
    pub moved: f32,
}

/// How far the starting body bends at the point with this index.
fn choose_turn(terrain: Terrain, at: Vec3, direction: Vec2, index: usize) -> f32 {
    let underside = at.y - REST_HEIGHT;
    let is_clear = |turn: f32| {
        let ahead = at.xz() + Vec2::from_angle(turn).rotate(direction) * PROBE_LENGTH;
        !terrain.blocks(at.xz(), ahead, underside, PROBE_RADIUS) && terrain.ground(ahead) > underside - MAX_DROP
    };
    let wave = WAVE_TURN * math::wave(index as f32 + WAVE_PHASE, WAVE_PERIOD);
    let turn = std::iter::once(wave).chain(AVOIDING_TURNS).find(|&turn| is_clear(turn));
    turn.unwrap_or(MAX_TURN).clamp(-MAX_TURN, MAX_TURN)
}

impl Trail {
    /// The head has no path at the start of a map. This makes one that winds back from it and avoids obstacles.
    pub(super) fn behind(head: &Head, terrain: Terrain, length: f32) -> Self {
        let count = (length / SPACING) as usize + SPARE_POINTS;
        let mut points = VecDeque::with_capacity(count);
        let mut at = head.at;
        let mut direction = -head.heading();
        for index in 0..count {
            points.push_back(TrailPoint { at, up: Vec3::Y });
            let turn = choose_turn(terrain, at, direction, index);
            direction = Vec2::from_angle(turn).rotate(direction);
            at += direction.extend(0.0).xzy() * SPACING;
            at.y = math::approach(at.y, terrain.ground(at.xz()) + REST_HEIGHT, SPACING);
        }
        Self { head: TrailPoint { at: head.at, up: Vec3::Y }, points, moved: 0.0 }
    }

    /// A path that comes to a point in a straight line.
    pub(super) fn straight(at: Vec3, heading: Vec2, length: f32) -> Self {
        let back = -heading.extend(0.0).xzy() * SPACING;
        let point = |index: usize| TrailPoint { at: at + back * index as f32, up: Vec3::Y };
        let count = (length / SPACING) as usize + SPARE_POINTS;
        Self { head: point(0), points: (0..count).map(point).collect(), moved: 0.0 }
    }

    fn newest(&self) -> TrailPoint {
        self.points[0]
    }

    pub(super) fn follow(&mut self, head: &Head) {
        self.extend_to(head.at, head.facing * Vec3::Y);
    }

    pub(super) fn extend_to(&mut self, head: Vec3, up: Vec3) {
        self.moved += self.head.at.distance(head);
        self.head = TrailPoint { at: head, up };
        while self.newest().at.distance(head) >= SPACING {
            let at = self.newest().at.move_towards(head, SPACING);
            self.points.pop_back();
            self.points.push_front(TrailPoint { at, up: self.head.up });
        }
    }

    /// The point that lies `distance` behind the head, measured along the path.
    pub fn sample(&self, distance: f32) -> TrailSample {
        let distance = distance.max(0.0);
        let first_gap = self.head.at.distance(self.newest().at);
        if distance < first_gap {
            return self.interpolate(self.head, self.newest(), distance / first_gap);
        }
        let last_segment = (self.points.len() - 2) as f32;
        let segment = ((distance - first_gap) / SPACING).clamp(0.0, last_segment);
        let index = segment as usize;
        self.interpolate(self.points[index], self.points[index + 1], segment.fract())
    }

    fn interpolate(&self, from: TrailPoint, to: TrailPoint, share: f32) -> TrailSample {
        // Floats are coarse far from the origin, so the points are made relative to the head before they are mixed.
        let offset = (from.at - self.head.at).lerp(to.at - self.head.at, share);
        TrailSample { offset, up: from.up.lerp(to.up, share) }
    }
}
