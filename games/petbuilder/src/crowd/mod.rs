//! Moves up to some hundred thousand equal circles, which chase a point and push one another.
//!
//! The members are stored in flat arrays that are sorted by grid cell on every tick. So the members near a point
//! lie in a few short ranges of indices, called runs. Sums are made in integers, so the vector width, the thread count
//! and the order of visits cannot change a result. `docs/crowds.md` explains the design.

mod cells;
mod steer;

pub use cells::MAX_IN_A_CELL;
pub use steer::{Overlap, Steering};

use cells::Cells;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use quintet_core::geometry::circle_hit_by;
use quintet_core::{Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How many members a vector instruction works on at once.
pub(crate) const LANES: usize = 8;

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

    /// Copies the members of `from`, in the order of the indices in `order`.
    #[inline(always)]
    fn gather(&mut self, from: &Self, order: &[u32]) {
        let x = &from.x[..order.len()];
        let y = &from.y[..order.len()];
        let vx = &from.vx[..order.len()];
        let vy = &from.vy[..order.len()];
        let positions = self.x.iter_mut().zip(&mut self.y);
        let velocities = self.vx.iter_mut().zip(&mut self.vy);
        let members = &from.members[..order.len()];
        for ((((to_x, to_y), (to_vx, to_vy)), member), &index) in
            positions.zip(velocities).zip(&mut self.members).zip(order)
        {
            let index = index as usize;
            *to_x = x[index];
            *to_y = y[index];
            *to_vx = vx[index];
            *to_vy = vy[index];
            *member = members[index];
        }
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
    /// The set of vector instructions to use. The default is the processor's best, and every set gives the same bits.
    #[serde(skip, default = "Level::new")]
    pub level: Level,
}

/// Loads the vector that starts at an index of an array.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, column: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &column[at..at + LANES])
}

/// The whole chunks of `N` values in a slice, without the remainder.
#[inline(always)]
pub(crate) fn chunks<T, const N: usize>(values: &[T]) -> &[[T; N]] {
    let (whole, _) = values.as_chunks();
    whole
}

/// Like [`chunks`], but mutable.
#[inline(always)]
fn chunks_mut<T, const N: usize>(values: &mut [T]) -> &mut [[T; N]] {
    let (whole, _) = values.as_chunks_mut();
    whole
}

/// A mask of the first `count` lanes.
#[inline(always)]
pub(crate) fn first_lanes<S: Simd>(simd: S, count: usize) -> fearless_simd::mask32x8<S> {
    fearless_simd::i32x8::from_fn(simd, |lane| lane as i32).simd_lt(count as i32)
}

impl<T: Member> Crowd<T> {
    /// A crowd with no members, whose members will stay within `bounds`.
    pub fn new(radius: f32, bounds: Rect) -> Self {
        let mut columns = Columns::default();
        columns.resize(0);
        Self { radius, bounds, columns, spare: Columns::default(), cells: Cells::default(), level: Level::new() }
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
        dispatch!(self.level, simd => self.move_and_sort(simd));
    }

    #[inline(always)]
    fn move_and_sort<S: Simd>(&mut self, simd: S) {
        let count = self.members().len();
        let Columns { x, y, vx, vy, .. } = &mut self.columns;
        let [min_x, max_x] = move_along_axis(simd, &mut x[..count], vx, self.bounds.min.x, self.bounds.max.x);
        let [min_y, max_y] = move_along_axis(simd, &mut y[..count], vy, self.bounds.min.y, self.bounds.max.y);
        let extent = Rect { min: vec2(min_x, min_y), max: vec2(max_x, max_y) };
        let order = self.cells.sort(simd, extent, self.radius, &self.columns.x[..count], &self.columns.y[..count]);
        self.spare.resize(count);
        self.spare.gather(&self.columns, order);
        std::mem::swap(&mut self.columns, &mut self.spare);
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
        for member in self.cells.bounded_runs(Rect::spanning(from, to).grown(self.radius)).flatten() {
            if let Some(fraction) = circle_hit_by(self.position(member), self.radius, from, to)
                && first.is_none_or(|(earliest, _)| fraction < earliest)
                && can_hit(&self.members()[member])
            {
                first = Some((fraction, member));
            }
        }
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
