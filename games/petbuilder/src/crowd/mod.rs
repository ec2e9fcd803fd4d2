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
use quintet_core::geometry::circle_hit_by;
use quintet_core::{Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};
use wide::f32x4;

/// The members that a vector instruction works on at once.
pub(crate) const LANES: usize = 4;

/// What a crowd needs to know of a member, beyond its place and velocity.
pub trait Member: Copy + Default + Send + Sync {
    /// How fast it wants to close on the target, in units a second.
    fn speed(&self) -> f32;
}

/// An array for each of the members' parts. Those of numbers end in [`LANES`] zeros, so a vector can start anywhere.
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
            column.resize(count + LANES, 0.0);
            column[count..].fill(0.0);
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
}

/// The vector that starts at a place in an array.
#[inline(always)]
pub(crate) fn load(column: &[f32], at: usize) -> f32x4 {
    f32x4::from_array(column[at..at + LANES].try_into().expect("the slice is a vector long"))
}

impl<T: Member> Crowd<T> {
    /// A crowd with no members, which will keep within some bounds.
    pub fn new(radius: f32, bounds: Rect) -> Self {
        let mut columns = Columns::default();
        columns.resize(0);
        Self { radius, bounds, columns, spare: Columns::default(), cells: Cells::default() }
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
        (self.columns.x[last], self.columns.y[last], self.columns.members[last]) = (at.x, at.y, member);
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
        let (count, Columns { x, y, vx, vy, .. }) = (self.members().len(), &mut self.columns);
        let [across, up] = [(x, vx, 0), (y, vy, 1)].map(|(place, velocity, axis)| {
            travel(&mut place[..count], velocity, self.bounds.min[axis], self.bounds.max[axis])
        });
        let extent = Rect { min: vec2(across[0], up[0]), max: vec2(across[1], up[1]) };
        let order = self.cells.sort(extent, self.radius, &self.columns.x[..count], &self.columns.y[..count]);
        self.spare.resize(count);
        for (to, from) in self.spare.numbers().into_iter().zip(self.columns.numbers()) {
            gather(to, from, order);
        }
        gather(&mut self.spare.members, &self.columns.members, order);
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
fn travel(places: &mut [f32], velocities: &[f32], low: f32, high: f32) -> [f32; 2] {
    let (mut least, mut most) = (f32x4::splat(high), f32x4::splat(low));
    let (blocks, rest) = places.as_chunks_mut::<LANES>();
    let whole = blocks.len() * LANES;
    for (block, velocity) in blocks.iter_mut().zip(velocities.as_chunks().0) {
        let moved = (f32x4::from_array(*block) + f32x4::from_array(*velocity) * TICK)
            .fast_max(low.into())
            .fast_min(high.into());
        (least, most, *block) = (least.fast_min(moved), most.fast_max(moved), moved.to_array());
    }
    rest.iter_mut()
        .zip(&velocities[whole..])
        .for_each(|(place, velocity)| *place = (*place + velocity * TICK).clamp(low, high));
    let ends = least.to_array().into_iter().zip(most.to_array()).chain(rest.iter().map(|&place| (place, place)));
    ends.fold([high, low], |[least, most], (a, b)| [least.min(a), most.max(b)])
}

fn gather<T: Copy>(to: &mut [T], from: &[T], order: &[u32]) {
    to.iter_mut().zip(order).for_each(|(to, &place)| *to = from[place as usize]);
}
