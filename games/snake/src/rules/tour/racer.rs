//! One snake: its head, its body, and what it has gathered.

use super::course::Course;
use super::mover::{Controls, Mover};
use crate::rules::head::REST_HEIGHT;
use crate::rules::terrain::Terrain;
use crate::rules::trail::Trail;
use quintet_core::{IVec2, Vec2, Vec3, Vec3Swizzles, math, ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::f32::consts::TAU;

/// The body is tested at points this far apart.
const JOINT_SPACING: f32 = 0.8;
/// The head cannot touch the joints that are nearer to it than this.
const NECK_JOINTS: usize = 6;
/// A head touches a body whose middle is this near.
pub const BODY_REACH: f32 = 0.95;
/// How far the body leans into a drift.
const DRIFT_LEAN: f32 = 0.5;
/// A snake that has come back waits this long before it moves.
const RETURN_TICKS: u32 = 40;

/// One snake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Racer {
    /// Its head.
    pub mover: Mover,
    /// The path of the middle of its head.
    pub trail: Trail,
    /// The hits that it can still take.
    pub hearts: u32,
    /// Ticks in which nothing hurts it.
    pub safe_ticks: u32,
    /// Ticks until it moves.
    pub wait_ticks: u32,
    /// The cells whose pip it has.
    pub pips: BTreeSet<[i32; 2]>,
    /// Whether it has this map's gem.
    pub has_gem: bool,
    /// Its points on this map.
    pub points: u32,
    /// How often it has been hurt on this map.
    pub hits: u32,
    /// The cells of the flags that it has touched.
    pub(crate) flags: BTreeSet<[i32; 2]>,
    /// What it did on the latest tick. A rival keeps to this between its decisions.
    pub(super) controls: Controls,
    /// Where it comes back after a fall, and the way that it faces there.
    pub(super) checkpoint: (Vec3, Vec2),
    /// A snake that comes back is short, and regains its length as it moves. This is how much it has so far.
    emerged: f32,
    /// How far it has moved since it started or came back.
    travelled: f32,
}

fn trail_behind(mover: &Mover, course: Course) -> Trail {
    let terrain = Terrain { map: course.map, hidden: 0 };
    Trail::behind(mover.at + Vec3::Y * REST_HEIGHT, mover.heading, terrain, course.tuning.length.longest)
}

impl Racer {
    pub(super) fn new(at: Vec3, heading: Vec2, course: Course) -> Self {
        let tuning = course.tuning;
        let mut mover = Mover::new(at, heading, tuning.length.start);
        // This brings the starting length within its limits.
        mover.grow(0.0, tuning);
        Self {
            mover,
            trail: trail_behind(&mover, course),
            hearts: tuning.hearts.count,
            safe_ticks: 0,
            wait_ticks: 0,
            pips: BTreeSet::new(),
            has_gem: false,
            points: 0,
            hits: 0,
            flags: BTreeSet::new(),
            controls: Controls::default(),
            checkpoint: (at, heading),
            emerged: mover.length,
            travelled: 0.0,
        }
    }

    /// Puts the snake at its checkpoint, with the length that it has.
    pub(super) fn come_back(&mut self, course: Course) {
        let tuning = course.tuning;
        let (at, heading) = self.checkpoint;
        self.mover = Mover::new(at, heading, self.mover.length);
        self.trail = trail_behind(&self.mover, course);
        self.emerged = tuning.length.shortest;
        self.travelled = 0.0;
        self.wait_ticks = RETURN_TICKS;
        self.safe_ticks = RETURN_TICKS + ticks(tuning.hearts.safe);
    }

    /// The middle of the head.
    pub fn center(&self) -> Vec3 {
        self.mover.at + Vec3::Y * REST_HEIGHT
    }

    /// The length of the body as it lies.
    pub fn body_length(&self) -> f32 {
        self.mover.length.min(self.emerged)
    }

    /// Whether it has the pip of a cell.
    pub fn has_pip(&self, coords: IVec2) -> bool {
        self.pips.contains(&coords.to_array())
    }

    pub(super) fn extend_trail(&mut self) {
        let lean = if self.mover.drift_ticks > 0 { self.controls.turn * DRIFT_LEAN } else { 0.0 };
        let up = (self.mover.heading.perp() * lean).extend(1.0).xzy().normalize();
        self.trail.extend_to(self.center(), up);
        self.emerged += self.trail.moved;
        self.travelled += self.trail.moved;
    }

    /// Points along the underside of the body, from the head to the tail.
    pub fn joints(&self) -> impl Iterator<Item = Vec3> {
        let count = (self.body_length() / JOINT_SPACING) as usize;
        (0..=count).map(move |index| self.mover.at + self.trail.sample(index as f32 * JOINT_SPACING).offset)
    }

    /// At a cramped start the body may be laid out across the head's way, so only the part that has moved counts.
    pub(super) fn is_crossing_itself(&self) -> bool {
        let moved_joints = (self.travelled / JOINT_SPACING) as usize;
        self.joints().take(moved_joints).skip(NECK_JOINTS).any(|joint| joint.distance(self.mover.at) < BODY_REACH)
    }

    /// The most turns that any front part of the body makes round a point.
    pub fn turns_round(&self, center: Vec3) -> f32 {
        let mut previous = (self.mover.at - center).xz();
        let mut angle: f32 = 0.0;
        let mut widest: f32 = 0.0;
        for joint in self.joints() {
            let arm = (joint - center).xz();
            angle += math::atan2(previous.perp_dot(arm), previous.dot(arm));
            widest = widest.max(angle.abs());
            previous = arm;
        }
        widest / TAU
    }
}
