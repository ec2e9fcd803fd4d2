//! The head's path, kept by distance, so that the body follows it exactly and never cuts a corner.

use super::head::REST;
use super::{Head, Terrain};
use quintet_core::{Vec2, Vec3, Vec3Swizzles, math};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The distance between two marks.
const SPACING: f32 = 0.25;

/// A point of the path, and the way that the snake's back pointed there.
type Mark = [Vec3; 2];

/// As much of the path as the longest body needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trail {
    head: Mark,
    /// The newest first.
    marks: VecDeque<Mark>,
    /// How far the head went in the latest tick.
    pub moved: f32,
}

impl Trail {
    /// A path that winds back from the head, and bends away from what is in the way.
    pub(super) fn behind(head: &Head, terrain: Terrain, length: f32) -> Self {
        let (mut at, mut way) = (head.at, -head.heading());
        let mut next = |mark: usize| {
            let is_open = |turn: &f32| {
                let ahead = at.xz() + Vec2::from_angle(*turn).rotate(way) * 1.4;
                !terrain.blocks(at.xz(), ahead, at.y - REST, 0.3) && terrain.ground(ahead) > at.y - REST - 1.5
            };
            let sway = 0.1 * math::wave(mark as f32 + 9.0, 36.0);
            let turn = [sway, 0.6, -0.6, 1.3, -1.3, 2.2, -2.2].into_iter().find(is_open).unwrap_or(3.0);
            let mark = [at, Vec3::Y];
            way = Vec2::from_angle(turn.clamp(-0.45, 0.45)).rotate(way);
            at += way.extend(0.0).xzy() * SPACING;
            at.y = math::approach(at.y, terrain.ground(at.xz()) + REST, SPACING);
            mark
        };
        Self {
            head: [head.at, Vec3::Y],
            marks: (0..(length / SPACING) as usize + 12).map(&mut next).collect(),
            moved: 0.0,
        }
    }

    pub(super) fn follow(&mut self, head: &Head) {
        self.moved += self.head[0].distance(head.at);
        self.head = [head.at, head.facing * Vec3::Y];
        while self.marks[0][0].distance(head.at) >= SPACING {
            self.marks.pop_back();
            self.marks.push_front([self.marks[0][0].move_towards(head.at, SPACING), self.head[1]]);
        }
    }

    /// The point of the path at a distance behind the head, from the head, and the way of the back there.
    pub fn sample(&self, distance: f32) -> [Vec3; 2] {
        let (distance, lead) = (distance.max(0.0), self.head[0].distance(self.marks[0][0]));
        let place = ((distance - lead) / SPACING).clamp(0.0, (self.marks.len() - 2) as f32);
        let (from, to, share) = if distance < lead {
            (self.head, self.marks[0], distance / lead)
        } else {
            (self.marks[place as usize], self.marks[place as usize + 1], place.fract())
        };
        [(from[0] - self.head[0]).lerp(to[0] - self.head[0], share), from[1].lerp(to[1], share)]
    }
}
