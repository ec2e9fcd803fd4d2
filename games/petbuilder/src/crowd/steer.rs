//! Steers members towards a target and away from each other, a vector of members at a time.

use super::overlap::{BATCH, Batch, MAX_DEPTH, Neighbours, Overlap, UNIT};
use super::{Columns, Crowd, MIN_MEMBERS_FOR_THREADS, Member, members_per_thread};
use crate::lanes::{LANES, chunks, chunks_mut, load};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x8};
use quintet_core::{IVec2, Rect, Rng, TICK, Vec2, ivec2};
use rayon::prelude::*;

/// On each tick, a member tries to close this fraction of the gap between its velocity and the one that it wants.
const STEERING_RATE: f32 = 0.5;

/// How a crowd moves. Rates are per second.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Steering {
    /// The greatest acceleration towards the target, along each axis.
    pub acceleration: f32,
    /// The acceleration for each unit of push.
    pub stiffness: f32,
    /// The greatest acceleration from all pushes together, along each axis.
    #[serde(rename = "hardest")]
    pub max_push: f32,
    /// A large crowd would crush its middle, so a member stops moving towards the target at this depth of overlap.
    #[serde(rename = "patience")]
    pub stop_depth: f32,
}

/// Sets the velocities of some members, the first of which is `first`.
#[inline(always)]
fn steer_some<S: Simd, T: Member>(
    neighbours: Neighbours<S>,
    first: usize,
    members: &[T],
    [vx, vy]: [&mut [f32]; 2],
    targets: &[Vec2],
    steering: Steering,
) {
    let Neighbours { simd, x: all_x, y: all_y, .. } = neighbours;
    let mut batch = Batch::new(simd);
    let mut speeds = [0.0; BATCH];
    let scale = steering.stiffness * TICK / UNIT;
    let max_push = steering.max_push * TICK;
    let max_steer = steering.acceleration * TICK;
    let batches = members.chunks(BATCH).zip(vx.chunks_mut(BATCH)).zip(vy.chunks_mut(BATCH));
    for (first, ((members, vx), vy)) in (first..).step_by(BATCH).zip(batches) {
        neighbours.sum_overlaps(first, members.len(), &mut batch);
        for (speed, member) in speeds.iter_mut().zip(members) {
            *speed = member.speed();
        }
        let velocities = chunks_mut::<_, LANES>(vx).iter_mut().zip(chunks_mut::<_, LANES>(vy));
        let blocks = velocities.zip(chunks::<_, LANES>(&speeds));
        for (((vx, vy), speed), member) in blocks.zip((0..members.len()).step_by(LANES)) {
            let first = first + member;
            let [x, y, depth] = batch.totals(simd, member);
            let mut push = [
                clamp_magnitude(x.to_float::<f32x8<S>>() * scale, max_push),
                clamp_magnitude(y.to_float::<f32x8<S>>() * scale, max_push),
            ];
            if depth.simd_ge(MAX_DEPTH as i32).any_true() {
                separate_coincident(first, depth, &mut push, max_push);
            }
            let speed_factor = (1.0 - depth.to_float::<f32x8<S>>() * (1.0 / (steering.stop_depth * UNIT))).max(0.0);
            let [dx, dy] = to_nearest(load(simd, all_x, first), load(simd, all_y, first), targets);
            let speed_per_distance = load(simd, speed, 0) * speed_factor / (dx * dx + dy * dy).max(1.0).sqrt();
            let old_x = load(simd, vx, 0);
            let old_y = load(simd, vy, 0);
            let steer_x = clamp_magnitude((dx * speed_per_distance - old_x) * STEERING_RATE, max_steer);
            let steer_y = clamp_magnitude((dy * speed_per_distance - old_y) * STEERING_RATE, max_steer);
            let [push_x, push_y] = push;
            *vx = (old_x + steer_x + push_x).to_array();
            *vy = (old_y + steer_y + push_y).to_array();
        }
    }
}

/// The offset from each of a vector of members to the target that is nearest to it.
#[inline(always)]
fn to_nearest<S: Simd>(x: f32x8<S>, y: f32x8<S>, targets: &[Vec2]) -> [f32x8<S>; 2] {
    let mut dx = targets[0].x - x;
    let mut dy = targets[0].y - y;
    for target in &targets[1..] {
        let other_dx = target.x - x;
        let other_dy = target.y - y;
        let is_nearer = (other_dx * other_dx + other_dy * other_dy).simd_lt(dx * dx + dy * dy);
        dx = is_nearer.select(other_dx, dx);
        dy = is_nearer.select(other_dy, dy);
    }
    [dx, dy]
}

#[inline(always)]
fn clamp_magnitude<S: Simd>(values: f32x8<S>, limit: f32) -> f32x8<S> {
    values.max(-limit).min(limit)
}

/// Members with the same centre have no direction to push each other in, so each gets a random push.
#[inline(always)]
fn separate_coincident<S: Simd>(first: usize, depth: i32x8<S>, [x, y]: &mut [f32x8<S>; 2], strength: f32) {
    for lane in (0..LANES).filter(|&lane| depth[lane] >= MAX_DEPTH as i32) {
        let nudge = Rng::at(ivec2((first + lane) as i32, 0), 0).scatter(strength);
        x[lane] += nudge.x;
        y[lane] += nudge.y;
    }
}

impl<T: Member> Crowd<T> {
    /// Accelerates every member towards the nearest of one or more targets, and away from the members that it overlaps.
    pub fn steer(&mut self, targets: &[Vec2], steering: Steering) {
        let Columns { x, y, vx, vy, members } = &mut self.columns;
        let steer = |first, members: &[T], velocities: [&mut [f32]; 2]| {
            dispatch!(self.level, simd => {
                let neighbours = Neighbours::new(simd, &self.cells, [x, y], self.radius);
                steer_some(neighbours, first, members, velocities, targets, steering)
            });
        };
        if members.len() < MIN_MEMBERS_FOR_THREADS {
            steer(0, members, [vx, vy]);
        } else {
            let share = members_per_thread(members.len());
            let tasks =
                members.par_chunks(share).zip(vx.par_chunks_mut(share)).zip(vy.par_chunks_mut(share)).enumerate();
            tasks.for_each(|(task, ((members, vx), vy))| steer(task * share, members, [vx, vy]));
        }
        // The last vector may have overwritten the padding, so it is restored.
        self.columns.resize(self.members().len());
    }

    /// A member's overlap with its neighbours, as [`steer`](Self::steer) computes it.
    pub fn overlap(&self, member: usize) -> Overlap {
        dispatch!(self.level, simd => {
            let mut batch = Batch::new(simd);
            let neighbours = Neighbours::new(simd, &self.cells, self.coordinates(), self.radius);
            neighbours.sum_overlaps(member, 1, &mut batch);
            let [x, y, depth] = batch.totals(simd, 0);
            Overlap { push: ivec2(x[0], y[0]), depth: depth[0] }
        })
    }

    /// Pushes apart this crowd's members and those of a crowd of smaller circles. The smaller circles move more.
    pub fn separate_from(&mut self, smaller: &mut Self, steering: Steering) {
        let reach = self.radius + smaller.radius;
        let mass_ratio = smaller.radius * smaller.radius / (self.radius * self.radius);
        for member in 0..self.members().len() {
            let center = self.position(member);
            let area = Rect::around(center, Vec2::splat(2.0 * reach));
            let mut reaction = IVec2::ZERO;
            for other in smaller.cells.bounded_runs(area).flatten() {
                let offset = smaller.position(other) - center;
                if offset.length_squared() < reach * reach {
                    let (direction, distance) = offset.normalize_and_length();
                    let acceleration = (2.0 * (reach - distance) * steering.stiffness).min(steering.max_push);
                    let push = direction * acceleration * TICK;
                    smaller.columns.vx[other] += push.x;
                    smaller.columns.vy[other] += push.y;
                    reaction -= (push * UNIT).as_ivec2();
                }
            }
            let recoil = reaction.as_vec2() * mass_ratio / UNIT;
            self.add_velocity(member, recoil.clamp_length_max(steering.max_push * TICK));
        }
    }
}
