//! Chase and separation, a vector of members at a time.

use super::cells::{Cells, bounded};
use super::{Columns, Crowd, LANES, Member, first_lanes, load};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x4, f32x8, i32x4, i32x8};
use quintet_core::{IVec2, Rng, TICK, Vec2, ivec2};
use rayon::prelude::*;
use std::ops::Range;

/// What 1 is in the integer sums.
const UNIT: f32 = 4096.0;
/// The depth of two members whose centres all but coincide, and of a member against itself.
const DEEPEST: f32 = 255.0 * UNIT;
/// A smaller crowd is done before a second thread has woken.
const THREADS_FROM: usize = 8192;
/// The members that a thread takes at a time.
const SHARE: usize = 2048;
/// The members whose presses are found before any of them is steered. Short loops overlap better than one long one.
const BATCH: usize = 64;
const HALF: usize = LANES / 2;

/// How a crowd moves. Rates are for a second.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Steering {
    /// The most that a member's own legs change its velocity by, along each axis.
    pub acceleration: f32,
    /// The acceleration for each unit of push.
    pub stiffness: f32,
    /// The greatest acceleration from all pushes together, along each axis.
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

/// For two members, the push in x, the push in y and the depth, each spread over half of the lanes.
type Sums<S> = [i32x8<S>; 3];

/// What is worked out for each two members of a batch.
struct Batch<S: Simd> {
    /// The x and y from each of the three runs.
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
    touching: f32,
}

impl<'a, S: Simd> Neighbours<'a, S> {
    #[inline(always)]
    fn new(simd: S, cells: &'a Cells, [x, y]: [&'a [f32]; 2], radius: f32) -> Self {
        Self { simd, cells, x, y: &y[..x.len()], touching: 4.0 * radius * radius * UNIT }
    }

    /// [`Press::between`], for a vector of offsets.
    #[inline(always)]
    fn press(self, dx: f32x8<S>, dy: f32x8<S>) -> Sums<S> {
        let depth = (self.touching / (dx * dx + dy * dy) - UNIT).max(0.0).min(DEEPEST);
        [(dx * depth).to_int(), (dy * depth).to_int(), depth.to_int()]
    }

    /// In a packed crowd, half a vector holds each of a member's three runs. What it holds beyond its run is out of
    /// reach and adds nothing, unless it reaches into the next run.
    #[inline(always)]
    fn are_short(self, [low, middle, high]: &[Range<usize>; 3]) -> bool {
        let fits = |run: &Range<usize>, next: usize| run.end <= run.start + HALF && run.start + HALF <= next;
        fits(low, middle.start) && fits(middle, high.start) && fits(high, self.x.len())
    }

    /// The offsets of two members from the half vectors that start at two places.
    #[inline(always)]
    fn offsets(self, [x, y]: [f32x8<S>; 2], a: usize, b: usize) -> [f32x8<S>; 2] {
        let others_x = f32x4::from_slice(self.simd, &self.x[a..a + HALF])
            .combine(f32x4::from_slice(self.simd, &self.x[b..b + HALF]));
        let others_y = f32x4::from_slice(self.simd, &self.y[a..a + HALF])
            .combine(f32x4::from_slice(self.simd, &self.y[b..b + HALF]));
        [x - others_x, y - others_y]
    }

    /// One member's half of the sums, however its runs lie.
    #[inline(always)]
    fn press_by_any_runs(self, member: usize, key: u32) -> [i32x4<S>; 3] {
        let (simd, none) = (self.simd, i32x8::splat(self.simd, 0));
        let mut sums = [none; 3];
        for run in self.cells.surroundings().of(key) {
            let mut run = bounded(run);
            while run.start < run.end {
                let terms = self.press(
                    self.x[member] - load(simd, self.x, run.start),
                    self.y[member] - load(simd, self.y, run.start),
                );
                for (sum, term) in sums.iter_mut().zip(terms) {
                    *sum += first_lanes(simd, run.end - run.start).select(term, none);
                }
                run.start += LANES;
            }
        }
        let (x, y, depth) = (sums[0].split(), sums[1].split(), sums[2].split());
        [x.0 + x.1, y.0 + y.1, depth.0 + depth.1]
    }

    /// Finds the sums of `count` members from `first`, two at a time. The few with long runs are done afterwards.
    #[inline(always)]
    fn press_on_each(self, first: usize, count: usize, Batch { offsets, sums }: &mut Batch<S>) {
        let (simd, mut keys, mut awkward) = (self.simd, [[0; LANES]; BATCH / LANES], 0_u32);
        for (keys, first) in keys.iter_mut().zip((first..first + count).step_by(LANES)) {
            *keys = self.cells.keys_of(load(simd, self.x, first), load(simd, self.y, first));
        }
        let (keys, surroundings) = (keys.as_flattened(), self.cells.surroundings());
        let places = self.x[first..first + count].as_chunks().0.iter().zip(self.y[first..].as_chunks().0);
        for (pair, ((offsets, &[a, b]), (&[ax, bx], &[ay, by]))) in
            offsets.iter_mut().zip(keys.as_chunks().0).zip(places).enumerate()
        {
            let (a, b) = (surroundings.of(a), surroundings.of(b));
            if self.are_short(&a) && self.are_short(&b) {
                let at = [f32x4::splat(simd, ax).combine(bx), f32x4::splat(simd, ay).combine(by)];
                *offsets = [
                    self.offsets(at, a[0].start, b[0].start),
                    self.offsets(at, a[1].start, b[1].start),
                    self.offsets(at, a[2].start, b[2].start),
                ];
            } else {
                awkward |= 1 << pair;
            }
        }
        for (sums, [low, middle, high]) in sums.iter_mut().zip(&offsets[..count / 2]) {
            let low = self.press(low[0], low[1]);
            let middle = self.press(middle[0], middle[1]);
            let high = self.press(high[0], high[1]);
            *sums = [low[0] + middle[0] + high[0], low[1] + middle[1] + high[1], low[2] + middle[2] + high[2]];
        }
        awkward |= if count % 2 == 1 { 1 << (count / 2) } else { 0 };
        while awkward != 0 {
            let pair = awkward.trailing_zeros() as usize;
            let (a, b) = (2 * pair, (2 * pair + 1).min(count - 1));
            let a = self.press_by_any_runs(first + a, keys[a]);
            let b = self.press_by_any_runs(first + b, keys[b]);
            sums[pair] = [a[0].combine(b[0]), a[1].combine(b[1]), a[2].combine(b[2])];
            awkward &= awkward - 1;
        }
    }

    /// Sets the velocities of some members, the first of which is `first`.
    #[inline(always)]
    fn steer<T: Member>(
        self,
        first: usize,
        members: &[T],
        [vx, vy]: [&mut [f32]; 2],
        target: Vec2,
        steering: Steering,
    ) {
        let (simd, mut batch, mut speeds) = (self.simd, Batch::new(self.simd), [0.0; BATCH]);
        let scale = steering.stiffness * TICK / UNIT;
        let hardest = steering.hardest * TICK;
        let effort = steering.acceleration * TICK;
        let batches = members.chunks(BATCH).zip(vx.chunks_mut(BATCH)).zip(vy.chunks_mut(BATCH));
        for (first, ((members, vx), vy)) in (first..).step_by(BATCH).zip(batches) {
            self.press_on_each(first, members.len(), &mut batch);
            speeds.iter_mut().zip(members).for_each(|(speed, member)| *speed = member.speed());
            let velocities = vx.as_chunks_mut::<LANES>().0.iter_mut().zip(vy.as_chunks_mut::<LANES>().0);
            let blocks = velocities.zip(batch.sums.as_chunks().0.iter().zip(speeds.as_chunks::<LANES>().0));
            for (((vx, vy), (sums, speed)), first) in blocks.zip((first..first + members.len()).step_by(LANES)) {
                let [x, y, depth] = totals(sums);
                let mut push = [
                    within(x.to_float::<f32x8<S>>() * scale, hardest),
                    within(y.to_float::<f32x8<S>>() * scale, hardest),
                ];
                if depth.simd_ge(DEEPEST as i32).any_true() {
                    part_the_coincident(first, depth, &mut push, hardest);
                }
                let will = (1.0 - depth.to_float::<f32x8<S>>() * (1.0 / (steering.patience * UNIT))).max(0.0);
                let dx = target.x - load(simd, self.x, first);
                let dy = target.y - load(simd, self.y, first);
                let pace = load(simd, speed, 0) * will / (dx * dx + dy * dy).max(1.0).sqrt();
                let (old_x, old_y) = (load(simd, vx, 0), load(simd, vy, 0));
                let own_x = within((dx * pace - old_x) * 0.5, effort);
                let own_y = within((dy * pace - old_y) * 0.5, effort);
                *vx = (old_x + own_x + push[0]).to_array();
                *vy = (old_y + own_y + push[1]).to_array();
            }
        }
    }
}

#[inline(always)]
fn within<S: Simd>(values: f32x8<S>, most: f32) -> f32x8<S> {
    values.max(-most).min(most)
}

/// Adds each lane to its neighbour, which makes one vector of two.
#[inline(always)]
fn fold<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> i32x8<S> {
    let (even, odd) = a.deinterleave(b);
    even + odd
}

/// The sums of a vector of members, a member to a lane, less what each does to itself.
#[inline(always)]
fn totals<S: Simd>([a, b, c, d]: &[Sums<S>; HALF]) -> Sums<S> {
    [
        fold(fold(a[0], b[0]), fold(c[0], d[0])),
        fold(fold(a[1], b[1]), fold(c[1], d[1])),
        fold(fold(a[2], b[2]), fold(c[2], d[2])) - DEEPEST as i32,
    ]
}

/// Members on the same spot have no direction to push in, so each takes one of its own.
#[inline(always)]
fn part_the_coincident<S: Simd>(first: usize, depth: i32x8<S>, [x, y]: &mut [f32x8<S>; 2], strength: f32) {
    for lane in (0..LANES).filter(|&lane| depth[lane] >= DEEPEST as i32) {
        let nudge = Rng::at(ivec2((first + lane) as i32, 0), 0).scatter(strength);
        x[lane] += nudge.x;
        y[lane] += nudge.y;
    }
}

impl<T: Member> Crowd<T> {
    /// Accelerates every member towards a target and away from those that it overlaps.
    pub fn steer(&mut self, target: Vec2, steering: Steering) {
        let Columns { x, y, vx, vy, members } = &mut self.columns;
        let steer = |first, members: &[T], velocities: [&mut [f32]; 2]| {
            dispatch!(self.level, simd => Neighbours::new(simd, &self.cells, [x, y], self.radius).steer(first, members, velocities, target, steering));
        };
        if members.len() < THREADS_FROM {
            steer(0, members, [vx, vy]);
        } else {
            let shares =
                members.par_chunks(SHARE).zip(vx.par_chunks_mut(SHARE)).zip(vy.par_chunks_mut(SHARE)).enumerate();
            shares.for_each(|(share, ((members, vx), vy))| steer(share * SHARE, members, [vx, vy]));
        }
        // The last vector may have run over the end.
        self.columns.resize(self.members().len());
    }

    /// What [`steer`](Self::steer) finds that a member's neighbours do to it.
    pub fn press(&self, member: usize) -> Press {
        dispatch!(self.level, simd => {
            let mut batch = Batch::new(simd);
            let count = (self.members().len() - member).min(2);
            Neighbours::new(simd, &self.cells, self.coordinates(), self.radius).press_on_each(member, count, &mut batch);
            let [x, y, depth] = totals(&batch.sums.as_chunks().0[0]);
            Press { push: ivec2(x[0], y[0]), depth: depth[0] }
        })
    }

    /// Pushes apart the members of this crowd and of one of smaller circles, which give way the more.
    pub fn jostle(&mut self, smaller: &mut Self, steering: Steering) {
        let reach = self.radius + smaller.radius;
        let weight = smaller.radius * smaller.radius / (self.radius * self.radius);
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
