//! Steers members towards a target and away from each other, a vector of members at a time.
//!
//! This is the hottest code in the game. It uses `min`, `max` and masks instead of `if`, because a branch for each
//! neighbour would be much slower. For the same reason it writes out small arrays instead of calling `map`, which the
//! compiler might not inline into the code for each instruction set.

use super::cells::{Cells, bounded};
use super::{Columns, Crowd, LANES, Member, chunks, chunks_mut, first_lanes, load};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x4, f32x8, i32x4, i32x8};
use quintet_core::{IVec2, Rect, Rng, TICK, Vec2, ivec2};
use rayon::prelude::*;
use std::ops::Range;

/// The sums are fixed-point integers, in which this stands for 1.
const UNIT: f32 = 4096.0;
/// The depth of two members that have almost the same centre. It is also the depth of a member against itself.
const MAX_DEPTH: f32 = 255.0 * UNIT;
/// A smaller crowd is finished before a second thread could wake up.
const MIN_MEMBERS_FOR_THREADS: usize = 8192;
/// How many members a thread takes at a time.
const MEMBERS_PER_TASK: usize = 2048;
/// How many members' overlaps are found before any of them is steered. Short loops run faster than one long loop.
const BATCH: usize = 64;
const HALF: usize = LANES / 2;
/// On each tick, a member tries to close this fraction of the gap between its velocity and the one that it wants.
const STEERING_RATE: f32 = 0.5;

// The indices of the three vectors in `Sums`.
const PUSH_X: usize = 0;
const PUSH_Y: usize = 1;
const DEPTH: usize = 2;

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

/// How much a member overlaps its neighbours, in 4096ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlap {
    /// The sum of its offsets from the neighbours, each multiplied by its depth.
    pub push: IVec2,
    /// The sum of the depths. A depth is (touching distance / distance)² − 1, which is 0 at a touch.
    pub depth: i32,
}

impl Overlap {
    /// The overlap of two members that are `offset` apart, computed without vectors.
    pub fn between(offset: Vec2, radius: f32) -> Self {
        let depth = (4.0 * radius * radius * UNIT / offset.length_squared() - UNIT).clamp(0.0, MAX_DEPTH);
        Self { push: (offset * depth).as_ivec2(), depth: depth as i32 }
    }
}

/// The push in x, the push in y and the depth, for a pair of members. Each member has half of the lanes.
type Sums<S> = [i32x8<S>; 3];

/// The working memory for each pair of members in a batch.
struct Batch<S: Simd> {
    /// The x and y offsets from the neighbours in each of the three runs.
    offsets: [[[f32x8<S>; 2]; 3]; BATCH / 2],
    sums: [Sums<S>; BATCH / 2],
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { offsets: [[[f32x8::splat(simd, 1.0); 2]; 3]; BATCH / 2], sums: [[i32x8::splat(simd, 0); 3]; BATCH / 2] }
    }
}

/// The arrays that a tick's steering reads.
#[derive(Clone, Copy)]
struct Neighbours<'a, S: Simd> {
    simd: S,
    cells: &'a Cells,
    x: &'a [f32],
    y: &'a [f32],
    /// The square of the distance at which two members touch, in 4096ths.
    touch_distance_squared: f32,
}

impl<'a, S: Simd> Neighbours<'a, S> {
    #[inline(always)]
    fn new(simd: S, cells: &'a Cells, [x, y]: [&'a [f32]; 2], radius: f32) -> Self {
        Self { simd, cells, x, y: &y[..x.len()], touch_distance_squared: 4.0 * radius * radius * UNIT }
    }

    /// [`Overlap::between`], for a vector of offsets.
    #[inline(always)]
    fn overlap(self, [dx, dy]: [f32x8<S>; 2]) -> Sums<S> {
        let depth = (self.touch_distance_squared / (dx * dx + dy * dy) - UNIT).max(0.0).min(MAX_DEPTH);
        [(dx * depth).to_int(), (dy * depth).to_int(), depth.to_int()]
    }

    /// Whether each of a member's three runs fits in half a vector, as it does in a packed crowd. The lanes past the
    /// end of a run hold members that are too far away to add anything, provided that they are not in the next run.
    #[inline(always)]
    fn are_short(self, [low, middle, high]: &[Range<usize>; 3]) -> bool {
        let fits = |run: &Range<usize>, next: usize| run.end <= run.start + HALF && run.start + HALF <= next;
        fits(low, middle.start) && fits(middle, high.start) && fits(high, self.x.len())
    }

    /// The offsets of two members from the half vectors that start at the indices `a` and `b`.
    #[inline(always)]
    fn offsets(self, [x, y]: [f32x8<S>; 2], a: usize, b: usize) -> [f32x8<S>; 2] {
        let others_x = f32x4::from_slice(self.simd, &self.x[a..a + HALF])
            .combine(f32x4::from_slice(self.simd, &self.x[b..b + HALF]));
        let others_y = f32x4::from_slice(self.simd, &self.y[a..a + HALF])
            .combine(f32x4::from_slice(self.simd, &self.y[b..b + HALF]));
        [x - others_x, y - others_y]
    }

    /// One member's half of the sums. This is the slow path, which works for runs of any length.
    #[inline(always)]
    fn sum_long_runs(self, member: usize, key: u32) -> [i32x4<S>; 3] {
        let simd = self.simd;
        let zero = i32x8::splat(simd, 0);
        let mut sums = [zero; 3];
        for run in self.cells.neighbourhoods().runs(key) {
            let mut run = bounded(run);
            while run.start < run.end {
                let dx = self.x[member] - load(simd, self.x, run.start);
                let dy = self.y[member] - load(simd, self.y, run.start);
                let terms = self.overlap([dx, dy]);
                for (sum, term) in sums.iter_mut().zip(terms) {
                    *sum += first_lanes(simd, run.end - run.start).select(term, zero);
                }
                run.start += LANES;
            }
        }
        let (x_low, x_high) = sums[PUSH_X].split();
        let (y_low, y_high) = sums[PUSH_Y].split();
        let (depth_low, depth_high) = sums[DEPTH].split();
        [x_low + x_high, y_low + y_high, depth_low + depth_high]
    }

    /// Finds the sums of `count` members from `first`, two at a time. The few with long runs are done afterwards.
    #[inline(always)]
    fn sum_overlaps(self, first: usize, count: usize, Batch { offsets, sums }: &mut Batch<S>) {
        let simd = self.simd;
        let mut keys = [[0; LANES]; BATCH / LANES];
        // This has one bit for each pair that needs the slow path.
        let mut slow_pairs = 0_u32;
        for (keys, first) in keys.iter_mut().zip((first..first + count).step_by(LANES)) {
            *keys = self.cells.keys_of(load(simd, self.x, first), load(simd, self.y, first));
        }
        let keys = keys.as_flattened();
        let neighbourhoods = self.cells.neighbourhoods();
        let positions = chunks::<_, 2>(&self.x[first..first + count]).iter().zip(chunks::<_, 2>(&self.y[first..]));
        let pairs = offsets.iter_mut().zip(chunks::<_, 2>(keys)).zip(positions);
        for (pair, ((offsets, &[key_a, key_b]), (&[ax, bx], &[ay, by]))) in pairs.enumerate() {
            let a = neighbourhoods.runs(key_a);
            let b = neighbourhoods.runs(key_b);
            if self.are_short(&a) && self.are_short(&b) {
                let at = [f32x4::splat(simd, ax).combine(bx), f32x4::splat(simd, ay).combine(by)];
                let [a_low, a_middle, a_high] = a;
                let [b_low, b_middle, b_high] = b;
                *offsets = [
                    self.offsets(at, a_low.start, b_low.start),
                    self.offsets(at, a_middle.start, b_middle.start),
                    self.offsets(at, a_high.start, b_high.start),
                ];
            } else {
                slow_pairs |= 1 << pair;
            }
        }
        for (sums, [low, middle, high]) in sums.iter_mut().zip(&offsets[..count / 2]) {
            let low = self.overlap(*low);
            let middle = self.overlap(*middle);
            let high = self.overlap(*high);
            *sums = [
                low[PUSH_X] + middle[PUSH_X] + high[PUSH_X],
                low[PUSH_Y] + middle[PUSH_Y] + high[PUSH_Y],
                low[DEPTH] + middle[DEPTH] + high[DEPTH],
            ];
        }
        // With an odd count, the last member has no partner.
        if count % 2 == 1 {
            slow_pairs |= 1 << (count / 2);
        }
        while slow_pairs != 0 {
            let pair = slow_pairs.trailing_zeros() as usize;
            let a = 2 * pair;
            let b = (a + 1).min(count - 1);
            let a = self.sum_long_runs(first + a, keys[a]);
            let b = self.sum_long_runs(first + b, keys[b]);
            sums[pair] = [a[PUSH_X].combine(b[PUSH_X]), a[PUSH_Y].combine(b[PUSH_Y]), a[DEPTH].combine(b[DEPTH])];
            // This clears the lowest bit.
            slow_pairs &= slow_pairs - 1;
        }
    }

    /// Sets the velocities of some members, the first of which is `first`.
    #[inline(always)]
    fn steer<T: Member>(
        self,
        first: usize,
        members: &[T],
        [vx, vy]: [&mut [f32]; 2],
        targets: &[Vec2],
        steering: Steering,
    ) {
        let simd = self.simd;
        let mut batch = Batch::new(simd);
        let mut speeds = [0.0; BATCH];
        let scale = steering.stiffness * TICK / UNIT;
        let max_push = steering.max_push * TICK;
        let max_steer = steering.acceleration * TICK;
        let batches = members.chunks(BATCH).zip(vx.chunks_mut(BATCH)).zip(vy.chunks_mut(BATCH));
        for (first, ((members, vx), vy)) in (first..).step_by(BATCH).zip(batches) {
            self.sum_overlaps(first, members.len(), &mut batch);
            for (speed, member) in speeds.iter_mut().zip(members) {
                *speed = member.speed();
            }
            let velocities = chunks_mut::<_, LANES>(vx).iter_mut().zip(chunks_mut::<_, LANES>(vy));
            let blocks = velocities.zip(chunks::<_, HALF>(&batch.sums).iter().zip(chunks::<_, LANES>(&speeds)));
            for (((vx, vy), (sums, speed)), first) in blocks.zip((first..first + members.len()).step_by(LANES)) {
                let [x, y, depth] = totals(sums);
                let mut push = [
                    clamp_magnitude(x.to_float::<f32x8<S>>() * scale, max_push),
                    clamp_magnitude(y.to_float::<f32x8<S>>() * scale, max_push),
                ];
                if depth.simd_ge(MAX_DEPTH as i32).any_true() {
                    separate_coincident(first, depth, &mut push, max_push);
                }
                let speed_factor = (1.0 - depth.to_float::<f32x8<S>>() * (1.0 / (steering.stop_depth * UNIT))).max(0.0);
                let [dx, dy] = to_nearest(load(simd, self.x, first), load(simd, self.y, first), targets);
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

/// Adds adjacent lanes, and so turns two vectors into one.
#[inline(always)]
fn add_adjacent<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> i32x8<S> {
    let (even, odd) = a.deinterleave(b);
    even + odd
}

/// The sums of a vector of members, with one member in each lane. Each member's overlap with itself is subtracted.
#[inline(always)]
fn totals<S: Simd>([a, b, c, d]: &[Sums<S>; HALF]) -> Sums<S> {
    [
        add_adjacent(add_adjacent(a[PUSH_X], b[PUSH_X]), add_adjacent(c[PUSH_X], d[PUSH_X])),
        add_adjacent(add_adjacent(a[PUSH_Y], b[PUSH_Y]), add_adjacent(c[PUSH_Y], d[PUSH_Y])),
        add_adjacent(add_adjacent(a[DEPTH], b[DEPTH]), add_adjacent(c[DEPTH], d[DEPTH])) - MAX_DEPTH as i32,
    ]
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
                neighbours.steer(first, members, velocities, targets, steering)
            });
        };
        if members.len() < MIN_MEMBERS_FOR_THREADS {
            steer(0, members, [vx, vy]);
        } else {
            let tasks = members
                .par_chunks(MEMBERS_PER_TASK)
                .zip(vx.par_chunks_mut(MEMBERS_PER_TASK))
                .zip(vy.par_chunks_mut(MEMBERS_PER_TASK))
                .enumerate();
            tasks.for_each(|(task, ((members, vx), vy))| steer(task * MEMBERS_PER_TASK, members, [vx, vy]));
        }
        // The last vector may have overwritten the padding, so it is restored.
        self.columns.resize(self.members().len());
    }

    /// A member's overlap with its neighbours, as [`steer`](Self::steer) computes it.
    pub fn overlap(&self, member: usize) -> Overlap {
        dispatch!(self.level, simd => {
            let mut batch = Batch::new(simd);
            let count = (self.members().len() - member).min(2);
            let neighbours = Neighbours::new(simd, &self.cells, self.coordinates(), self.radius);
            neighbours.sum_overlaps(member, count, &mut batch);
            let [x, y, depth] = totals(&chunks::<_, HALF>(&batch.sums)[0]);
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
