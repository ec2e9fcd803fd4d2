//! Equal circles that chase a point and push one another, by the hundred thousand.
//!
//! The members lie in flat arrays that are sorted by grid cell on every tick, so all that is near a point
//! is in a few short runs of them. Sums are made in integers: no vector width, thread count or visiting
//! order can change a result. `docs/crowds.md` explains the design.

mod cells;
mod steer;

pub use cells::MOST_IN_A_CELL;
pub use steer::{Press, Steering};

use cells::Cells;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use quintet_core::geometry::circle_hit_by;
use quintet_core::{Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The members that a vector instruction works on at once.
pub(crate) const LANES: usize = 8;

/// A place that is out of every member's reach.
const FAR: f32 = 1e6;

/// What a crowd needs to know of a member, beyond its place and velocity.
pub trait Member: Copy + Default + Send + Sync {
    /// How fast it wants to close on the target, in units a second.
    fn speed(&self) -> f32;
}

/// An array for each of the members' parts. Those of numbers end in [`LANES`] of [`FAR`], so a vector can start anywhere.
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

    /// Fills each place from the one that `order` names.
    #[inline(always)]
    fn gather(&mut self, from: &Self, order: &[u32]) {
        let x = &from.x[..order.len()];
        let y = &from.y[..order.len()];
        let vx = &from.vx[..order.len()];
        let vy = &from.vy[..order.len()];
        let places = self.x.iter_mut().zip(&mut self.y);
        let velocities = self.vx.iter_mut().zip(&mut self.vy);
        let members = &from.members[..order.len()];
        for ((((to_x, to_y), (to_vx, to_vy)), member), &place) in
            places.zip(velocities).zip(&mut self.members).zip(order)
        {
            let place = place as usize;
            *to_x = x[place];
            *to_y = y[place];
            *to_vx = vx[place];
            *to_vy = vy[place];
            *member = members[place];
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

/// Some circles of one radius.
///
/// A member is known by its place in the arrays, which changes in [`advance`](Self::advance) and
/// [`remove`](Self::remove). Searches work from one `advance` until a member is added or removed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crowd<T: Member> {
    radius: f32,
    bounds: Rect,
    columns: Columns<T>,
    /// What the next sort fills.
    #[serde(skip)]
    spare: Columns<T>,
    #[serde(skip)]
    cells: Cells,
    /// The vector instructions that it uses: the best that the processor has. All give the same bits.
    #[serde(skip, default = "Level::new")]
    pub level: Level,
}

/// The vector that starts at a place in an array.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, column: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &column[at..at + LANES])
}

/// A mask of the first `count` lanes.
#[inline(always)]
pub(crate) fn first_lanes<S: Simd>(simd: S, count: usize) -> fearless_simd::mask32x8<S> {
    fearless_simd::i32x8::from_fn(simd, |lane| lane as i32).simd_lt(count as i32)
}

impl<T: Member> Crowd<T> {
    /// A crowd with no members, which will keep within some bounds.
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

    /// The members, to change.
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
    pub fn kick(&mut self, member: usize, by: Vec2) {
        self.columns.vx[member] += by.x;
        self.columns.vy[member] += by.y;
    }

    /// Scales the velocity of every member that is in a circle and closing on its centre.
    pub fn brake(&mut self, center: Vec2, radius: f32, factor: f32) {
        for member in self.cells.runs(Rect::around(center, Vec2::splat(2.0 * radius))).flatten() {
            let offset = center - self.position(member);
            if offset.length() < radius && offset.dot(self.velocity(member)) > 0.0 {
                self.columns.vx[member] *= factor;
                self.columns.vy[member] *= factor;
            }
        }
    }

    /// Adds a member, at rest.
    pub fn add(&mut self, at: Vec2, member: T) {
        let (last, at) = (self.members().len(), self.bounds.nearest(at));
        self.columns.resize(last + 1);
        self.columns.numbers().into_iter().zip([at.x, at.y, 0.0, 0.0]).for_each(|(column, value)| column[last] = value);
        self.columns.members[last] = member;
    }

    /// Removes a member, whose place the last one takes.
    pub fn remove(&mut self, member: usize) {
        self.columns.members.swap_remove(member);
        let last = self.members().len();
        self.columns.numbers().into_iter().for_each(|column| column[member] = column[last]);
        self.columns.resize(last);
    }

    /// Moves every member by its velocity for a tick, within the bounds, and sorts them by cell.
    pub fn advance(&mut self) {
        dispatch!(self.level, simd => self.move_and_sort(simd));
    }

    #[inline(always)]
    fn move_and_sort<S: Simd>(&mut self, simd: S) {
        let (count, Columns { x, y, vx, vy, .. }) = (self.members().len(), &mut self.columns);
        let across = travel(simd, &mut x[..count], vx, self.bounds.min.x, self.bounds.max.x);
        let up = travel(simd, &mut y[..count], vy, self.bounds.min.y, self.bounds.max.y);
        let extent = Rect { min: vec2(across[0], up[0]), max: vec2(across[1], up[1]) };
        let order = self.cells.sort(simd, extent, self.radius, &self.columns.x[..count], &self.columns.y[..count]);
        self.spare.resize(count);
        self.spare.gather(&self.columns, order);
        std::mem::swap(&mut self.columns, &mut self.spare);
    }

    /// The runs of members that hold all whose centres are in an area.
    pub fn runs(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.cells.runs(area)
    }

    /// The members whose circles reach into a circle.
    pub fn touching(&self, center: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let reach = radius + self.radius;
        let near = self.runs(Rect::around(center, Vec2::splat(2.0 * reach))).flatten();
        near.filter(move |&member| self.position(member).distance_squared(center) < reach * reach)
    }

    /// The first member that a point meets on its way, among those that `counts`, and at what share of the way.
    pub fn first_hit(&self, from: Vec2, to: Vec2, counts: impl Fn(&T) -> bool) -> Option<(f32, usize)> {
        let mut first: Option<(f32, usize)> = None;
        for member in self.cells.bounded_runs(Rect::spanning(from, to).grown(self.radius)).flatten() {
            if let Some(share) = circle_hit_by(self.position(member), self.radius, from, to)
                && first.is_none_or(|(earliest, _)| share < earliest)
                && counts(&self.members()[member])
            {
                first = Some((share, member));
            }
        }
        first
    }
}

/// Moves along one axis. Returns the lowest and highest place.
#[inline(always)]
fn travel<S: Simd>(simd: S, places: &mut [f32], velocities: &[f32], low: f32, high: f32) -> [f32; 2] {
    let (mut least, mut most) = (f32x8::splat(simd, high), f32x8::splat(simd, low));
    let (blocks, rest) = places.as_chunks_mut::<LANES>();
    let whole = blocks.len() * LANES;
    for (block, velocity) in blocks.iter_mut().zip(velocities.as_chunks::<LANES>().0) {
        let moved = (load(simd, block, 0) + load(simd, velocity, 0) * TICK).max(low).min(high);
        (least, most, *block) = (least.min(moved), most.max(moved), moved.to_array());
    }
    rest.iter_mut()
        .zip(&velocities[whole..])
        .for_each(|(place, velocity)| *place = (*place + velocity * TICK).clamp(low, high));
    rest.iter()
        .fold([least.reduce_min(), most.reduce_max()], |[least, most], &place| [least.min(place), most.max(place)])
}
