//! Tile layers.

use super::cells;
use super::node::Node;
use super::reporter::Reporter;
use super::tileset::{TileRef, Tilesets, VERTICAL_FLIPS};
use crate::EnemyRow;
use crate::level::classes::{BACK_WALL, role_of, tile_classes, tile_of};
use crate::level::{Level, Tile};
use quintet_content::suggestion;
use quintet_content::tuning::Roster;
use quintet_core::{IVec2, Vec2, ivec2};
use std::collections::BTreeMap;

/// What a tile does to the cell that it is painted in.
#[derive(Clone, Copy)]
enum Paint {
    Nothing,
    Tile(Tile),
    BackWall,
}

/// Paints a map's tile layers into its level.
pub struct TileReader<'a> {
    tilesets: &'a Tilesets,
    enemies: &'a Roster<EnemyRow>,
    /// The size of the map's cells, in its px.
    cell_size: Vec2,
    /// How many more cells may be read.
    cells_left: &'a mut usize,
    /// What each global id that has been met paints, so that what is wrong with it is reported once.
    paints: BTreeMap<u32, Paint>,
}

impl<'a> TileReader<'a> {
    pub fn new(
        tilesets: &'a Tilesets,
        enemies: &'a Roster<EnemyRow>,
        cell_size: Vec2,
        cells_left: &'a mut usize,
    ) -> Self {
        Self { tilesets, enemies, cell_size, cells_left, paints: BTreeMap::new() }
    }

    /// Paints a layer that is drawn `offset` px from its place. Returns nothing past the limit of cells.
    pub fn read(&mut self, layer: &Node, offset: Vec2, level: &mut Level, reporter: &mut Reporter) -> Option<()> {
        let width = reporter.whole(layer, "width").unwrap_or(level.size.x as u32) as usize;
        let height = reporter.whole(layer, "height").unwrap_or(level.size.y as u32) as usize;
        if width.max(height) > super::MAX_CELLS_PER_SIDE as usize {
            reporter.error(layer, "this layer is larger than the limit of 2,048 cells a side");
            return None;
        }
        let Some(left) = self.cells_left.checked_sub(width * height) else {
            reporter
                .error(layer, "the tile layers are more than the limit of 32 layers of 2,048 by 2,048 cells in all");
            return None;
        };
        *self.cells_left = left;
        if let Some(class) = layer.class().filter(|class| tile_classes().any(|it| it.eq_ignore_ascii_case(class))) {
            reporter.warning(layer, format_args!("a layer's class is not used: give the class {class} to its tiles"));
        }
        let shift = self.shift(layer, offset, reporter);
        let mut is_cropped = false;
        for (index, id) in ids(layer, width * height, reporter).into_iter().enumerate().filter(|(_, id)| *id != 0) {
            let cell = ivec2((index % width) as i32, (index / width) as i32) + shift;
            if cell.min_element() < 0 || cell.cmpge(level.size).any() {
                is_cropped = true;
                continue;
            }
            let paint = *self.paints.entry(id).or_insert_with(|| match self.tilesets.tile(id) {
                Some(tile) => paint_of(tile, id, self.cell_size, self.enemies, layer, cell, reporter),
                None => Paint::Nothing,
            });
            let target = &mut level.cells[(cell.y * level.size.x + cell.x) as usize];
            match paint {
                Paint::Nothing => {}
                Paint::Tile(painted) => target.tile = painted,
                Paint::BackWall => target.has_back_wall = true,
            }
        }
        if is_cropped {
            reporter.warning(
                layer,
                "some of this layer's tiles lie outside the map, and are left out: use Map > Resize Map",
            );
        }
        Some(())
    }

    /// The whole cells that a layer is moved by.
    fn shift(&self, layer: &Node, offset: Vec2, reporter: &mut Reporter) -> IVec2 {
        let cells = offset / self.cell_size + reporter.pair(layer, ["x", "y"], Vec2::ZERO);
        if cells != cells.round() {
            let advice = "make its Offset, and its group's, a multiple of the tile size";
            let (x, y) = offset.into();
            reporter
                .warning(layer, format_args!("this layer's offset of {x}, {y} is rounded to whole tiles: {advice}"));
        }
        cells.round().clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2()
    }
}

/// A layer's global tile ids, or none if it has an error.
fn ids(layer: &Node, expected: usize, reporter: &mut Reporter) -> Vec<u32> {
    let Some(data) = layer.first("data").filter(|data| !data.text.trim().is_empty() || !data.children.is_empty())
    else {
        return Vec::new();
    };
    let mut ids = match cells::decode(data, expected) {
        Ok(ids) if ids.len() >= expected => ids,
        Ok(short) => {
            reporter.error(data, format_args!("this layer has {} cells: expected {expected}", short.len()));
            Vec::new()
        }
        Err(why) => {
            reporter.error(data, format_args!("this layer {why}"));
            Vec::new()
        }
    };
    if ids.len() > expected {
        reporter
            .warning(data, format_args!("this layer has more than its {expected} cells, and the rest are left out"));
        ids.truncate(expected);
    }
    ids
}

/// What a tile paints. It is first met in `cell` of `layer`.
fn paint_of(
    tile: TileRef,
    id: u32,
    cell_size: Vec2,
    enemies: &Roster<EnemyRow>,
    layer: &Node,
    cell: IVec2,
    reporter: &mut Reporter,
) -> Paint {
    let class = tile.class().unwrap_or("stone").trim();
    let which = format!("the tile at {}, {}", cell.x, cell.y);
    if tile.is_missing {
        reporter.warning(layer, format_args!("{which} is not in its tileset, and plays as stone: paint it again"));
        return Paint::Tile(Tile::Stone);
    }
    if class.eq_ignore_ascii_case(BACK_WALL) {
        return Paint::BackWall;
    }
    let Some(painted) = tile_of(class) else {
        if role_of(class, enemies).is_some() {
            reporter.error(layer, format_args!("{which} is a {class}: put it on an object layer, with Insert Tile"));
        } else {
            let hint = suggestion(class, tile_classes());
            reporter.error(layer, format_args!("{which} is of the unknown class {class}{hint}"));
        }
        return Paint::Nothing;
    };
    let has_top =
        matches!(painted, Tile::Beam | Tile::Spikes | Tile::Slab | Tile::Crumble | Tile::Updraft | Tile::Ladder);
    if has_top && id & VERTICAL_FLIPS != 0 {
        reporter.warning(layer, format_args!("{which} is flipped or rotated, but {class} always plays upright"));
    }
    let is_other_size = !tile.tileset.fits_grid && tile.size() != cell_size && tile.size() != Vec2::ZERO;
    if is_other_size || tile.tileset.offset != Vec2::ZERO {
        let advice = "give its tileset the map's tile size, and no Drawing Offset";
        reporter
            .warning(layer, format_args!("{which} is not drawn on exactly one cell, but fills one in play: {advice}"));
    }
    if tile.node.and_then(|node| node.first("objectgroup")).is_some_and(|shapes| shapes.first("object").is_some()) {
        reporter.warning(
            layer,
            format_args!("{which} has collision shapes, which are not used: its class gives its shape"),
        );
    }
    Paint::Tile(painted)
}
