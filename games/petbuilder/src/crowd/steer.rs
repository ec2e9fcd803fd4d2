//! Chase and separation, a vector of members at a time.

use super::cells::{Cells, bounded};
use super::{Columns, Crowd, LANES, Member, load};
use quintet_core::{IVec2, Rng, TICK, Vec2, ivec2};
use rayon::prelude::*;
use std::ops::Range;
use wide::{f32x4, i32x4};

/// What 1 is in the integer sums.
const UNIT: f32 = 4096.0;
/// The depth of two members whose centres all but coincide, and of a member against itself.
const DEEPEST: f32 = 255.0 * UNIT;
/// A smaller crowd is done before a second thread has woken.
const THREADS_FROM: usize = 8192;
/// The members that a thread takes at a time.
const SHARE: usize = 2048;
/// For each count of members, a mask of that many lanes.
const FIRST: [i32x4; LANES + 1] = [
    i32x4::from_array([0; 4]),
    i32x4::from_array([-1, 0, 0, 0]),
    i32x4::from_array([-1, -1, 0, 0]),
    i32x4::from_array([-1, -1, -1, 0]),
    i32x4::from_array([-1; 4]),
];

/// How a crowd moves. Rates are for a second.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Steering {
    /// The most that a member's own legs change its velocity by.
    pub acceleration: f32,
    /// The acceleration for each unit of push.
    pub stiffness: f32,
    /// The greatest acceleration from all pushes together.
    pub hardest: f32,
    /// The depth at which a member stops pressing on. Without this a large crowd would crush its middle.
    pub patience: f32,
}

/// What a member's neighbours do to it, in 4096ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Press {
    /// The sum of their offsets, each times its depth.
    pub push: IVec2,
    /// The sum of their depths. A depth is (touching distance / distance)² − 1: 0 at a touch, and rising ever faster.
    pub depth: i32,
}

impl Press {
    /// What one member does to another at an offset from it, in plain arithmetic.
    pub fn between(offset: Vec2, radius: f32) -> Self {
        let depth = (4.0 * radius * radius * UNIT / offset.length_squared() - UNIT).clamp(0.0, DEEPEST);
        Self { push: (offset * depth).as_ivec2(), depth: depth as i32 }
    }
}

/// The arrays that a tick's steering reads.
struct Neighbours<'a> {
    cells: &'a Cells,
    x: &'a [f32],
    y: &'a [f32],
    touching: f32x4,
}

impl Neighbours<'_> {
    /// [`Press::between`] one member and the first vector of a run.
    #[inline(always)]
    fn press(&self, [x, y]: [f32x4; 2], run: &Range<usize>, sums: &mut [i32x4; 3]) {
        let (dx, dy) = (x - load(self.x, run.start), y - load(self.y, run.start));
        let depth = (self.touching / (dx * dx + dy * dy) - UNIT).fast_max(f32x4::ZERO).fast_min(DEEPEST.into());
        let depth = depth & f32x4::from_bits(FIRST[(run.end - run.start).min(LANES)].cast_unsigned());
        for (sum, term) in sums.iter_mut().zip([dx * depth, dy * depth, depth]) {
            *sum += term.fast_trunc_int();
        }
    }

    /// A member's sums of push and depth, spread over the lanes.
    #[inline(always)]
    fn press_on(&self, member: usize, key: u32) -> [i32x4; 3] {
        let (at, runs, mut sums) =
            ([self.x[member].into(), self.y[member].into()], self.cells.around(key), [i32x4::ZERO; 3]);
        // Nearly always one vector of each run is all of it, so this has one branch, which is well predicted.
        runs.iter().for_each(|run| self.press(at, run, &mut sums));
        if runs.iter().fold(0, |longest, run| longest.max(run.end - run.start)) > LANES {
            for run in runs {
                let mut rest = bounded(run.clone());
                rest.start = rest.start.max(run.start + LANES);
                while rest.start < rest.end {
                    self.press(at, &rest, &mut sums);
                    rest.start += LANES;
                }
            }
        }
        sums
    }

    /// The push in x, the push in y and the depth of `count` members from `first`, a member to a lane.
    #[inline(always)]
    fn press_on_block(&self, first: usize, count: usize) -> [i32x4; 3] {
        let (keys, mut sums) =
            (self.cells.keys_of(load(self.x, first), load(self.y, first)), [[i32x4::ZERO; LANES]; 3]);
        for (lane, key) in keys.into_iter().enumerate().take(count) {
            [sums[0][lane], sums[1][lane], sums[2][lane]] = self.press_on(first + lane, key);
        }
        let total = |sums| i32x4::transpose(sums).into_iter().fold(i32x4::ZERO, |total, part| total + part);
        [total(sums[0]), total(sums[1]), total(sums[2]) - DEEPEST as i32]
    }

    /// Sets the velocities of some members, the first of which is `first`.
    fn steer<T: Member>(
        &self,
        first: usize,
        members: &[T],
        [vx, vy]: [&mut [f32]; 2],
        target: Vec2,
        steering: Steering,
    ) {
        let blocks = members.chunks(LANES).zip(vx.as_chunks_mut().0).zip(vy.as_chunks_mut().0);
        for (first, ((members, vx), vy)) in (first..).step_by(LANES).zip(blocks) {
            let [push_x, push_y, depth] = self.press_on_block(first, members.len());
            let scale = steering.stiffness * TICK / UNIT;
            let mut push =
                limited([push_x.round_float() * scale, push_y.round_float() * scale], steering.hardest * TICK);
            if depth.simd_ge(i32x4::splat(DEEPEST as i32)).any() {
                part_the_coincident(first, depth, &mut push, steering.hardest * TICK);
            }
            let speed = f32x4::from_array(std::array::from_fn(|lane| members.get(lane).map_or(0.0, T::speed)));
            let will = (1.0 - depth.round_float() * (1.0 / (steering.patience * UNIT)))
                .fast_max(f32x4::ZERO)
                .fast_min(f32x4::ONE);
            let (dx, dy) = (target.x - load(self.x, first), target.y - load(self.y, first));
            let pace = speed * will / (dx * dx + dy * dy).fast_max(f32x4::ONE).sqrt();
            let (old_x, old_y) = (f32x4::from_array(*vx), f32x4::from_array(*vy));
            let effort = limited([(dx * pace - old_x) * 0.5, (dy * pace - old_y) * 0.5], steering.acceleration * TICK);
            (*vx, *vy) = ((old_x + effort[0] + push[0]).to_array(), (old_y + effort[1] + push[1]).to_array());
        }
    }
}

/// Vectors, shortened to at most a length above 0.
#[inline(always)]
fn limited([x, y]: [f32x4; 2], length: f32) -> [f32x4; 2] {
    let scale = length / (x * x + y * y).sqrt().fast_max(length.into());
    [x * scale, y * scale]
}

/// Members on the same spot have no direction to push in, so each takes one of its own.
#[cold]
fn part_the_coincident(first: usize, depth: i32x4, [x, y]: &mut [f32x4; 2], strength: f32) {
    for lane in (0..LANES).filter(|&lane| depth.as_array()[lane] >= DEEPEST as i32) {
        let nudge = Rng::at(ivec2((first + lane) as i32, 0), 0).scatter(strength);
        x.as_mut_array()[lane] += nudge.x;
        y.as_mut_array()[lane] += nudge.y;
    }
}

impl<T: Member> Crowd<T> {
    /// Accelerates every member towards a target and away from those that it overlaps.
    pub fn steer(&mut self, target: Vec2, steering: Steering) {
        let Columns { x, y, vx, vy, members } = &mut self.columns;
        let neighbours =
            Neighbours { cells: &self.cells, x, y, touching: (4.0 * self.radius * self.radius * UNIT).into() };
        if members.len() < THREADS_FROM {
            neighbours.steer(0, members, [vx, vy], target, steering);
        } else {
            let shares =
                members.par_chunks(SHARE).zip(vx.par_chunks_mut(SHARE)).zip(vy.par_chunks_mut(SHARE)).enumerate();
            shares.for_each(|(share, ((members, vx), vy))| {
                neighbours.steer(share * SHARE, members, [vx, vy], target, steering)
            });
        }
        // The last vector may have run over the end.
        self.columns.resize(self.members().len());
    }

    /// What [`steer`](Self::steer) finds that a member's neighbours do to it.
    pub fn press(&self, member: usize) -> Press {
        let Columns { x, y, .. } = &self.columns;
        let neighbours =
            Neighbours { cells: &self.cells, x, y, touching: (4.0 * self.radius * self.radius * UNIT).into() };
        let [x, y, depth] = neighbours.press_on_block(member, 1).map(|sum| sum.to_array()[0]);
        Press { push: ivec2(x, y), depth }
    }

    /// Pushes apart the members of this crowd and of one of smaller circles, which give way the more.
    pub fn jostle(&mut self, smaller: &mut Self, steering: Steering) {
        let (reach, weight) =
            (self.radius + smaller.radius, smaller.radius * smaller.radius / (self.radius * self.radius));
        for member in 0..self.members().len() {
            let (center, mut back) = (self.position(member), IVec2::ZERO);
            for other in
                smaller.cells.bounded_runs(quintet_core::Rect::around(center, Vec2::splat(2.0 * reach))).flatten()
            {
                let offset = smaller.position(other) - center;
                if offset.length_squared() < reach * reach {
                    let (way, distance) = offset.normalize_and_length();
                    let push = way * (2.0 * (reach - distance) * steering.stiffness).min(steering.hardest) * TICK;
                    smaller.columns.vx[other] += push.x;
                    smaller.columns.vy[other] += push.y;
                    back -= (push * UNIT).as_ivec2();
                }
            }
            self.kick(member, (back.as_vec2() * weight / UNIT).clamp_length_max(steering.hardest * TICK));
        }
    }
}
