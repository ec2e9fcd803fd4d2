//! Tilesets: what a tile's number stands for.

use super::files::{Document, Documents};
use super::node::Node;
use super::reporter::Reporter;
use crate::EnemyRow;
use crate::level::classes::{object_classes, tile_classes};
use quintet_content::suggestion;
use quintet_content::tuning::Roster;
use quintet_core::{Vec2, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The bits of a global tile id that mirror and turn the tile.
pub const FLIPS: u32 = 0xf000_0000;
/// Those of them that move its top: the vertical flip and the diagonal one.
pub const VERTICAL_FLIPS: u32 = 0x6000_0000;

pub struct Tileset {
    /// The `tile` element of each tile that has one.
    tiles: BTreeMap<u32, Node>,
    /// How many tiles are cut from its one image, if it says. A collection of images has none.
    cut_tiles: Option<u32>,
    tile_size: Vec2,
    /// How far its tiles are drawn from their places.
    pub offset: Vec2,
    /// Whether its tiles are drawn at the size of the map's cells, whatever their own.
    pub fits_grid: bool,
    /// The point of a tile object that its x and y give, from (0, 0) at the top left to (1, 1).
    pub anchor: Vec2,
}

/// A tile of some tileset.
#[derive(Clone, Copy)]
pub struct TileRef<'a> {
    pub tileset: &'a Tileset,
    pub node: Option<&'a Node>,
    /// Whether the tileset has no such tile.
    pub is_missing: bool,
}

impl<'a> TileRef<'a> {
    pub fn class(self) -> Option<&'a str> {
        self.node?.class()
    }

    /// In a collection of images, each tile has a size of its own.
    pub fn size(self) -> Vec2 {
        let side = |name: &str, json_name: &str| {
            let tile = self.node?;
            tile.get(name).or(tile.get(json_name)).or_else(|| tile.first("image")?.get(name))?.parse().ok()
        };
        let usual = self.tileset.tile_size;
        vec2(side("width", "imagewidth").unwrap_or(usual.x), side("height", "imageheight").unwrap_or(usual.y))
    }
}

/// The tilesets of a map or a template, by the global id of their first tile.
pub struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    pub fn of(document: &Document, documents: &mut Documents, reporter: &mut Reporter) -> Self {
        let mut tilesets = BTreeMap::new();
        let mut external: BTreeMap<String, Rc<Tileset>> = BTreeMap::new();
        for node in document.root.all("tileset") {
            let first = reporter.whole(node, "firstgid").unwrap_or(1);
            let Some(written) = node.get("source") else {
                tilesets.insert(first, Rc::new(Tileset::read(node, reporter)));
                continue;
            };
            let Some(file) = documents.open_part(&document.name, "tileset", node, written, reporter) else { continue };
            let read = || Rc::new(Tileset::read(&file.root, &mut Reporter::new(file.source, reporter.problems)));
            tilesets.insert(first, external.entry(file.name.clone()).or_insert_with(read).clone());
        }
        Self(tilesets)
    }

    /// The global id and the class of each tile that has a class.
    pub fn classes(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0.iter().flat_map(|(first, tileset)| {
            tileset.tiles.iter().filter_map(|(id, node)| Some((first.checked_add(*id)?, node.class()?)))
        })
    }

    /// The first global id after those of every tileset.
    pub fn end(&self) -> u32 {
        let ends = self.0.iter().map(|(first, tileset)| {
            let listed = tileset.tiles.last_key_value().map_or(0, |(id, _)| id.saturating_add(1));
            first.saturating_add(listed.max(tileset.cut_tiles.unwrap_or(1)))
        });
        ends.max().unwrap_or(1)
    }

    /// The tile of a global id. Id 0 is none.
    pub fn tile(&self, id: u32) -> Option<TileRef<'_>> {
        let id = Some(id & !FLIPS).filter(|id| *id > 0)?;
        let (first, tileset) = self.0.range(..=id).next_back()?;
        let node = tileset.tiles.get(&(id - first));
        let is_missing = node.is_none() && tileset.cut_tiles.is_some_and(|count| id - first >= count);
        Some(TileRef { tileset, node, is_missing })
    }
}

impl Tileset {
    fn read(node: &Node, reporter: &mut Reporter) -> Self {
        let anchor = match node.get("objectalignment").unwrap_or_default() {
            "topleft" => vec2(0.0, 0.0),
            "top" => vec2(0.5, 0.0),
            "topright" => vec2(1.0, 0.0),
            "left" => vec2(0.0, 0.5),
            "center" => vec2(0.5, 0.5),
            "right" => vec2(1.0, 0.5),
            "bottom" => vec2(0.5, 1.0),
            "bottomright" => vec2(1.0, 1.0),
            _ => vec2(0.0, 1.0),
        };
        Self {
            tiles: node.all("tile").filter_map(|tile| Some((reporter.whole(tile, "id")?, tile.clone()))).collect(),
            cut_tiles: if node.get("columns") == Some("0") { Some(0) } else { reporter.whole(node, "tilecount") },
            tile_size: reporter.pair(node, ["tilewidth", "tileheight"], Vec2::ZERO),
            offset: node.first("tileoffset").map_or(Vec2::ZERO, |offset| reporter.pair(offset, ["x", "y"], Vec2::ZERO)),
            fits_grid: node.get("tilerendersize") == Some("grid"),
            anchor,
        }
    }
}

/// For a tileset or template that is checked by itself. In a map, an unknown class is an error where it is used.
pub fn warn_of_unknown_classes(root: &Node, enemies: &Roster<EnemyRow>, reporter: &mut Reporter) {
    let known = || object_classes(enemies).into_iter().chain(tile_classes().map(|class| class as &str));
    for node in root.all("tile").chain(root.all("object")) {
        if let Some(class) = node.class().filter(|class| !known().any(|it| it.eq_ignore_ascii_case(class.trim()))) {
            reporter.warning(node, format_args!("the class {class} is unknown{}", suggestion(class, known())));
        }
    }
}
