//! Grids of equal cells, with lines and flood fills over them.

use crate::{IVec2, Least, Rect, Vec2, ivec2};

/// The offsets of a cell's four neighbours.
pub const DIRECTIONS: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y];

/// Cells of this size, of which cell (0, 0) begins at the origin.
#[derive(Clone, Copy, Debug)]
pub struct TileGrid(pub Vec2);

impl TileGrid {
    /// The cell that holds a point.
    pub fn at(self, point: Vec2) -> IVec2 {
        (point / self.0).floor().as_ivec2()
    }

    /// A cell's middle.
    pub fn center(self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.0
    }

    /// A cell's rectangle.
    pub fn bounds(self, cell: IVec2) -> Rect {
        Rect::sized(self.0).moved(cell.as_vec2() * self.0)
    }

    /// The cells that an area reaches into, row by row. One that it only touches is left out.
    pub fn under(self, area: Rect) -> impl Iterator<Item = IVec2> {
        cells(self.at(area.min), (area.max / self.0).ceil().as_ivec2() - 1)
    }
}

/// The cells from `first` to `last`, both included, row by row.
pub fn cells(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

/// The cells along the line from one to another, both included, each a step from the last.
pub fn path(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let line = (to - from).as_vec2();
    std::iter::successors(Some(from), move |&cell| {
        let direction = (to - cell).signum();
        let steps = [direction.with_y(0), direction.with_x(0)].into_iter().filter(|step| *step != IVec2::ZERO);
        steps.map(|step| cell + step).least(|next| (next - from).as_vec2().perp_dot(line).abs())
    })
}

/// A cell, and every open cell that can be reached from it, the nearest first.
pub fn flood(from: IVec2, is_open: impl Fn(IVec2) -> bool) -> impl Iterator<Item = IVec2> {
    pathfinding::directed::bfs::bfs_reach(from, move |&cell| {
        DIRECTIONS.map(|way| Some(cell + way).filter(|&next| is_open(next))).into_iter().flatten()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_that_ends_on_a_line_is_not_in_the_cell_beyond() {
        let under = TileGrid(Vec2::splat(10.0)).under(Rect::new(-10.0, 0.0, 20.0, 10.0));
        assert_eq!(Vec::from_iter(under), [ivec2(-1, 0), ivec2(0, 0)]);
    }

    #[test]
    fn a_path_never_cuts_a_corner() {
        let walked = Vec::from_iter(path(ivec2(0, 0), ivec2(2, -1)));
        assert_eq!(walked, [ivec2(0, 0), ivec2(1, 0), ivec2(1, -1), ivec2(2, -1)]);
    }

    #[test]
    fn a_flood_stops_at_a_wall() {
        let is_open = |cell: IVec2| cell.x != 2 && cell.min_element() >= 0 && cell.max_element() < 4;
        assert_eq!(flood(IVec2::ZERO, is_open).count(), 8);
    }
}
