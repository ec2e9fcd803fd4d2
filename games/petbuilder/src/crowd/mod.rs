//! Moves up to some hundred thousand equal circles, which chase a point and push one another.
//!
//! The members are stored in flat arrays that are sorted by grid cell on every tick. So the members near a point
//! lie in a few short ranges of indices, called runs. Sums are made in integers, so the vector width, the thread count
//! and the order of visits cannot change a result. `docs/crowds.md` explains the design.

mod cells;
mod overlap;
mod sort;
mod steer;

pub use cells::MAX_IN_A_CELL;
pub use overlap::Overlap;
pub use steer::Steering;

use crate::lanes::{LANES, chunks, first_lanes, load, set_bits};
use cells::Cells;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use quintet_core::{Rect, TICK, Vec2, vec2};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sort::Sorter;

/// A smaller crowd is finished before a second thread could wake up.
pub(crate) const MIN_MEMBERS_FOR_THREADS: usize = 8192;
/// A thread's share of the members is a multiple of this.
const SHARE_STEP: usize = 64;

/// A coordinate that is out of every member's reach.
const FAR: f32 = 1e6;

/// What a crowd needs to know of a member, besides its position and velocity.
pub trait Member: Copy + Default + Send + Sync {
    /// How fast it wants to move towards the target, in units a second.
    fn speed(&self) -> f32;
}

/// The members, as one array for each field. A vector load can start at any member, so each array of numbers is
/// padded with [`LANES`] copies of [`FAR`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Columns<T> {
    x: Vec<f32>,
    y: Vec<f32>,
    vx: Vec<f32>,
    vy: Vec<f32>,
    members: Vec<T>,
}

impl<T: Member> Columns<T> {
    fn numbers(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy]
    }

    fn resize(&mut self, count: usize) {
        self.members.resize(count, T::default());
        for column in self.numbers() {
            column.resize(count + LANES, FAR);
            column[count..].fill(FAR);
        }
    }
}

/// A set of circles with the same radius.
///
/// A member is identified by its index in the arrays, which changes in [`advance`](Self::advance) and
/// [`remove`](Self::remove). Searches are valid from one `advance` until a member is added or removed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crowd<T: Member> {
    radius: f32,
    bounds: Rect,
    columns: Columns<T>,
    /// The buffer that the next sort writes to.
    #[serde(skip)]
    spare: Columns<T>,
    #[serde(skip)]
    cells: Cells,
    #[serde(skip)]
    sorter: Sorter,
    /// The set of vector instructions to use. The default is the processor's best, and every set gives the same bits.
    #[serde(skip, default = "Level::new")]
    pub level: Level,
}

/// Each thread takes one share of the members in every pass, so that it finds them in its own cache.
fn members_per_thread(count: usize) -> usize {
    count.div_ceil(rayon::current_num_threads()).next_multiple_of(SHARE_STEP)
}

impl<T: Member> Crowd<T> {
    /// A crowd with no members, whose members will stay within `bounds`.
    pub fn new(radius: f32, bounds: Rect) -> Self {
        let mut columns = Columns::default();
        columns.resize(0);
        Self {
            radius,
            bounds,
            columns,
            spare: Columns::default(),
            cells: Cells::default(),
            sorter: Sorter::default(),
            level: Level::new(),
        }
    }

    /// Each member's radius.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// The members.
    pub fn members(&self) -> &[T] {
        &self.columns.members
    }

    /// The members, mutably.
    pub fn members_mut(&mut self) -> &mut [T] {
        &mut self.columns.members
    }

    /// A member's centre.
    #[inline]
    pub fn position(&self, member: usize) -> Vec2 {
        vec2(self.columns.x[member], self.columns.y[member])
    }

    /// Every member's centre.
    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        self.columns.x.iter().zip(&self.columns.y).take(self.members().len()).map(|(&x, &y)| vec2(x, y))
    }

    /// The arrays of x and of y, for [`load`].
    pub(crate) fn coordinates(&self) -> [&[f32]; 2] {
        [&self.columns.x, &self.columns.y]
    }

    /// The velocity that a member's next move will have.
    #[inline]
    pub fn velocity(&self, member: usize) -> Vec2 {
        vec2(self.columns.vx[member], self.columns.vy[member])
    }

    /// Adds to a member's velocity.
    #[inline]
    pub fn add_velocity(&mut self, member: usize, change: Vec2) {
        self.columns.vx[member] += change.x;
        self.columns.vy[member] += change.y;
    }

    /// Scales the velocity of every member that is in a circle and is moving towards its centre.
    pub fn brake(&mut self, center: Vec2, radius: f32, factor: f32) {
        for member in self.cells.runs(Rect::around(center, Vec2::splat(2.0 * radius))).flatten() {
            let offset = center - self.position(member);
            if offset.length() < radius && offset.dot(self.velocity(member)) > 0.0 {
                self.columns.vx[member] *= factor;
                self.columns.vy[member] *= factor;
            }
        }
    }

    /// Multiplies the velocity of every member.
    pub fn slow(&mut self, factor: f32) {
        let count = self.members().len();
        for speed in self.columns.vx[..count].iter_mut().chain(&mut self.columns.vy[..count]) {
            *speed *= factor;
        }
    }

    /// Adds a member, at rest.
    pub fn add(&mut self, at: Vec2, member: T) {
        let last = self.members().len();
        let at = self.bounds.nearest(at);
        self.columns.resize(last + 1);
        self.columns.x[last] = at.x;
        self.columns.y[last] = at.y;
        self.columns.vx[last] = 0.0;
        self.columns.vy[last] = 0.0;
        self.columns.members[last] = member;
    }

    /// Removes a member. The last member takes its index.
    pub fn remove(&mut self, member: usize) {
        self.columns.members.swap_remove(member);
        let last = self.members().len();
        for column in self.columns.numbers() {
            column[member] = column[last];
        }
        self.columns.resize(last);
    }

    /// Moves every member by its velocity for a tick, within the bounds, and sorts them by cell.
    pub fn advance(&mut self) {
        let extent = self.move_members();
        self.cells.cover(extent, self.radius);
        self.sorter.sort(self.level, &mut self.cells, &self.columns, &mut self.spare);
        std::mem::swap(&mut self.columns, &mut self.spare);
    }

    /// Returns the smallest rectangle that holds the members' new centres.
    fn move_members(&mut self) -> Rect {
        let count = self.members().len();
        let Columns { x, y, vx, vy, .. } = &mut self.columns;
        let Rect { min, max } = self.bounds;
        let move_some = |first: usize, x: &mut [f32], y: &mut [f32]| {
            dispatch!(self.level, simd => {
                let [min_x, max_x] = move_along_axis(simd, x, &vx[first..], min.x, max.x);
                let [min_y, max_y] = move_along_axis(simd, y, &vy[first..], min.y, max.y);
                Rect { min: vec2(min_x, min_y), max: vec2(max_x, max_y) }
            })
        };
        if count < MIN_MEMBERS_FOR_THREADS {
            return move_some(0, &mut x[..count], &mut y[..count]);
        }
        let share = members_per_thread(count);
        let tasks = x[..count].par_chunks_mut(share).zip(y[..count].par_chunks_mut(share));
        let extents = tasks.enumerate().map(|(task, (x, y))| move_some(task * share, x, y));
        extents.reduce(|| Rect { min: max, max: min }, |a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
    }

    /// Runs that include every member whose centre is in an area. They can include other members too.
    pub fn runs(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.cells.runs(area)
    }

    /// The members whose circles overlap a circle.
    pub fn touching(&self, center: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let reach = radius + self.radius;
        let near = self.runs(Rect::around(center, Vec2::splat(2.0 * reach))).flatten();
        near.filter(move |&member| self.position(member).distance_squared(center) < reach * reach)
    }

    /// The first member on a segment that passes `can_hit`. Returns how far along it is (0 to 1), and its index.
    pub fn first_hit(&self, from: Vec2, to: Vec2, can_hit: impl Fn(&T) -> bool) -> Option<(f32, usize)> {
        let mut first: Option<(f32, usize)> = None;
        dispatch!(self.level, simd => {
            for run in self.cells.bounded_runs(Rect::spanning(from, to).grown(self.radius)) {
                for start in run.clone().step_by(LANES) {
                    let centers = [load(simd, &self.columns.x, start), load(simd, &self.columns.y, start)];
                    let fractions = circles_hit_by(centers, self.radius, from, to);
                    let earliest = first.map_or(1.0, |(fraction, _)| fraction);
                    let candidates = fractions.simd_le(earliest) & first_lanes(simd, run.end - start);
                    for lane in set_bits(candidates.to_bitmask()) {
                        let is_earlier = first.is_none_or(|(earliest, _)| fractions[lane] < earliest);
                        if is_earlier && can_hit(&self.members()[start + lane]) {
                            first = Some((fractions[lane], start + lane));
                        }
                    }
                }
            }
        });
        first
    }
}

/// Moves every member along one axis, between `low` and `high`. Returns the lowest and the highest coordinate.
#[inline(always)]
fn move_along_axis<S: Simd>(simd: S, positions: &mut [f32], velocities: &[f32], low: f32, high: f32) -> [f32; 2] {
    let mut lowest = f32x8::splat(simd, high);
    let mut highest = f32x8::splat(simd, low);
    let (blocks, remainder) = positions.as_chunks_mut::<LANES>();
    let remainder_start = blocks.len() * LANES;
    for (block, velocity) in blocks.iter_mut().zip(chunks::<_, LANES>(velocities)) {
        let moved = (load(simd, block, 0) + load(simd, velocity, 0) * TICK).max(low).min(high);
        lowest = lowest.min(moved);
        highest = highest.max(moved);
        *block = moved.to_array();
    }
    let mut lowest: f32 = lowest.reduce_min();
    let mut highest: f32 = highest.reduce_max();
    for (position, velocity) in remainder.iter_mut().zip(&velocities[remainder_start..]) {
        *position = (*position + velocity * TICK).clamp(low, high);
        lowest = lowest.min(*position);
        highest = highest.max(*position);
    }
    [lowest, highest]
}

/// [`circle_hit_by`](quintet_core::geometry::circle_hit_by), for a vector of circles. A miss gives more than 1.
#[inline(always)]
fn circles_hit_by<S: Simd>([x, y]: [f32x8<S>; 2], radius: f32, from: Vec2, to: Vec2) -> f32x8<S> {
    let travel = to - from;
    let dx = from.x - x;
    let dy = from.y - y;
    let outside = dx * dx + dy * dy - radius * radius;
    let closing = -(dx * travel.x + dy * travel.y);
    let discriminant = closing * closing - outside * travel.length_squared();
    let fraction = (closing - discriminant.sqrt()) / travel.length_squared();
    let fraction = (closing.simd_gt(0.0) & discriminant.simd_ge(0.0)).select(fraction, f32x8::splat(x.simd, FAR));
    outside.simd_le(0.0).select(f32x8::splat(x.simd, 0.0), fraction)
}
