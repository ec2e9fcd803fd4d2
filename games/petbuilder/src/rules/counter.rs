//! The store's counter, which lies over the arena while the store is open.
//!
//! A replay stores a click as a point in the world, so the rules must know which item is at that point. All sizes here
//! are in world units, with y up. Changing one would change what stored replays buy.
//!
//! ```text
//! pistol     machine    fangs  horns   tail
//! handgun    ring       snout  wings   magnet
//! shotgun    homing     shell  quills  lantern
//! first aid  book       [        exit        ]
//! ```
//!
//! With more than six guns, three narrower columns take the place of the first two.

use super::Item;
use crate::{Part, Tuning};
use quintet_core::{Least, Rect, Vec2, vec2};

const OPEN_BUTTON: Rect = Rect::new(61.0 + 23.0 / 32.0, 1.25, 17.0 + 1.0 / 32.0, 5.0);

const TOP_LEFT: Vec2 = vec2(3.125, 44.6875);
const TILE_SIZE: f32 = 9.0625;
const TILE_GAP: f32 = 0.625;
const TILE_SPACING: f32 = TILE_SIZE + TILE_GAP;
const GUNS_PER_COLUMN: usize = 3;
const FIRST_PART_COLUMN: usize = 2;
/// The extra space between the guns and the parts.
const SECTION_GAP: f32 = 1.5625;
const BOTTOM_ROW: usize = 3;
const BOTTOM_ROW_HEIGHT: f32 = 7.5;
const EXIT_WIDTH: f32 = 3.0 * TILE_SIZE + 2.0 * TILE_GAP;
/// The keys move the cursor only to a tile that begins more than this far from the centre of the current tile.
const MIN_CURSOR_MOVE: f32 = 3.125;

/// One place on the counter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// The item that it sells, or `None` for the exit.
    pub item: Option<Item>,
    /// The part of the arena that it covers.
    pub area: Rect,
}

impl Tile {
    fn new(item: Option<Item>, guns: usize) -> Self {
        let (column, row) = match item {
            Some(Item::Gun(gun)) => (gun.index() / GUNS_PER_COLUMN, gun.index() % GUNS_PER_COLUMN),
            Some(Item::Part(part)) => {
                (FIRST_PART_COLUMN + part as usize % Part::PER_LINE, part as usize / Part::PER_LINE)
            }
            Some(Item::FirstAid) => (0, BOTTOM_ROW),
            Some(Item::Book) => (1, BOTTOM_ROW),
            None => (FIRST_PART_COLUMN, BOTTOM_ROW),
        };
        let mut left = TOP_LEFT.x + column as f32 * TILE_SPACING;
        if column >= FIRST_PART_COLUMN {
            left += SECTION_GAP;
        }
        let top = TOP_LEFT.y - row as f32 * TILE_SPACING;
        let mut width = if item.is_some() { TILE_SIZE } else { EXIT_WIDTH };
        let gun_columns = guns.div_ceil(GUNS_PER_COLUMN);
        if matches!(item, Some(Item::Gun(_))) && gun_columns > FIRST_PART_COLUMN {
            let spacing = TILE_SPACING * FIRST_PART_COLUMN as f32 / gun_columns as f32;
            left = TOP_LEFT.x + column as f32 * spacing;
            width = spacing - TILE_GAP;
        }
        let height = if row == BOTTOM_ROW { BOTTOM_ROW_HEIGHT } else { TILE_SIZE };
        Self { item, area: Rect::new(left, top - height, width, height) }
    }
}

/// A click here opens the store during a break. A team's panels take the bottom of the view, so theirs is higher.
pub fn open_button(is_team: bool) -> Rect {
    if is_team { OPEN_BUTTON.moved(vec2(0.0, 6.0)) } else { OPEN_BUTTON }
}

/// A tile for each of [`Item::all`], and then the exit.
pub fn tiles(tuning: &Tuning) -> impl Iterator<Item = Tile> + use<> {
    let guns = tuning.guns.ids().len();
    Item::all(tuning).map(Some).chain([None]).map(move |item| Tile::new(item, guns))
}

/// The index of the tile at a point. A point in the gap between two tiles belongs to the nearer one.
pub(super) fn tile_at(tuning: &Tuning, point: Vec2) -> Option<usize> {
    tiles(tuning).position(|tile| tile.area.grown(TILE_GAP / 2.0).contains(point))
}

/// The index of the nearest tile in a direction from another tile.
pub(super) fn next_tile(tuning: &Tuning, from: usize, direction: Vec2) -> Option<usize> {
    let area = tiles(tuning).nth(from)?.area;
    let center = area.center();
    let edge = center + direction * area.size() / 2.0;
    let is_ahead = |tile: &Tile| (tile.area.nearest(center) - center).dot(direction) > MIN_CURSOR_MOVE;
    let ahead = tiles(tuning).enumerate().filter(|(_, tile)| is_ahead(tile));
    let (index, _) = ahead.least(|(_, tile)| tile.area.nearest(edge).distance(center))?;
    Some(index)
}
