//! Reads a `.tmx` file into records, and notes where in the file each came from.
//!
//! What takes no part in play, such as a hidden layer or a note, gets no record. So no edit can touch it.

use super::layers::TileLayer;
use super::record::{KnightRecord, MapSettings, Object};
use crate::EnemyRow;
use crate::level::classes::{BACK_WALL, object_classes, role_of};
use crate::level::tiled::files::Documents;
use crate::level::tiled::node::Node;
use crate::level::tiled::objects::ObjectReader;
use crate::level::tiled::reporter::Reporter;
use crate::level::tiled::tileset::{FLIPS, Tilesets};
use crate::level::tiled::{MAX_CELLS_PER_SIDE, properties};
use crate::level::{FIRST_MAP, Role, TILE};
use quintet_content::tuning::Roster;
use quintet_content::{Problem, Problems, Rules};
use quintet_core::{IVec2, Rect, Vec2, ivec2, vec2};
use std::collections::BTreeMap;
use std::mem::discriminant;
use std::rc::Rc;

/// The most tiles and objects of a map in the editor.
pub const MAX_RECORDS: usize = 1_000_000;
/// The most cells in all of its layers, empty ones too.
const MAX_LAYER_CELLS: usize = 16 * MAX_RECORDS;
const TOO_MANY_RECORDS: &str = "has more than the editor's limit of 1,000,000 tiles and objects";
const TOO_MANY_CELLS: &str = "has layers larger than the editor's limit of 2,048 cells a side and 16,000,000 in all";
/// An object that is farther from the map than this, in px, is left as it is.
const MAX_DISTANCE: f32 = 2.0 * MAX_CELLS_PER_SIDE as f32 * TILE;

/// Where in the file a record came from.
#[derive(Clone, Copy)]
pub enum Origin {
    Map,
    Tile { layer: usize, gid: u32 },
    Object { byte: usize, id: Option<u32> },
}

pub struct MapFile {
    pub text: String,
    /// Whether the file's lines end in `\r\n`. Those of `text` then end in `\n`.
    pub is_crlf: bool,
    pub root: Node,
    /// The size of a cell, in the map's px.
    pub cell_size: Vec2,
    /// The first is the map's settings.
    pub records: Vec<KnightRecord>,
    pub origins: Vec<Origin>,
    pub layers: Vec<TileLayer>,
    /// The global id that paints each class of tile.
    pub gids: BTreeMap<Rc<str>, u32>,
    /// The first global id that no tileset and no tile has.
    pub free_gid: u32,
    /// Where the layer that takes new objects starts.
    pub object_layer: Option<usize>,
}

/// The class of object that has a role, whatever its properties are.
fn class_of(role: Role, enemies: &Roster<EnemyRow>) -> Option<&str> {
    let is_same_class = |other: Role| match (role, other) {
        (Role::Ware { ware: a, .. }, Role::Ware { ware: b, .. }) => a == b,
        (Role::Prize { prize: a, .. }, Role::Prize { prize: b, .. }) => a == b,
        (Role::Trap { trap: a, .. }, Role::Trap { trap: b, .. }) => a == b,
        (Role::Person { figure: a, .. }, Role::Person { figure: b, .. }) => a == b,
        _ => discriminant(&role) == discriminant(&other),
    };
    match role {
        Role::Enemy(kind) => Some(enemies.name(kind)),
        Role::Prop(name) => Some(name),
        _ => object_classes(enemies).into_iter().find(|class| role_of(class, enemies).is_some_and(is_same_class)),
    }
}

fn property(owner: &Node, name: &str) -> Option<String> {
    properties::find(owner, name).map(|property| properties::value(property).into())
}

/// The whole number that follows some words in a message.
fn number_after(message: &str, words: &str) -> Option<i32> {
    message.rsplit_once(words)?.1.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}

impl MapFile {
    pub fn read(rules: &Rules, is_crlf: bool, enemies: &Roster<EnemyRow>) -> Result<Self, String> {
        let mut problems = Problems::default();
        let mut documents = Documents::new(rules, false);
        let Some(document) = documents.open(FIRST_MAP, &mut problems) else {
            let reason = problems.list().first().map(|problem| problem.message.as_str());
            return Err(format!("cannot be edited: {}", reason.unwrap_or_default()));
        };
        let root = &document.root;
        let reporter = &mut Reporter::new(document.source, &mut problems);
        let [columns, rows, cell_width, cell_height] =
            ["width", "height", "tilewidth", "tileheight"].map(|name| reporter.whole(root, name).unwrap_or(0));
        let is_orthogonal = root.get("orientation").is_none_or(|orientation| orientation == "orthogonal");
        if document.source.text.trim_start().starts_with('{') {
            return Err("is in JSON: save it from Tiled as a .tmx file to edit it here".into());
        } else if &*root.tag != "map" || [columns, rows, cell_width, cell_height].contains(&0) {
            return Err("is not a Tiled map".into());
        } else if !is_orthogonal || root.get("infinite") == Some("1") {
            return Err("is infinite, or not orthogonal: change that in Tiled's Map Properties".into());
        } else if columns.max(rows) > MAX_CELLS_PER_SIDE {
            return Err("is larger than the limit of 2,048 cells a side".into());
        }

        let size = ivec2(columns as i32, rows as i32);
        let look = property(root, "look").unwrap_or("ruins".into());
        let settings = MapSettings { size, look, next: property(root, "next").unwrap_or_default() };
        let tilesets = Tilesets::of(&document, &mut documents, reporter);
        let mut gids = BTreeMap::new();
        for (gid, class) in tilesets.classes() {
            gids.entry(class.trim().to_lowercase().into()).or_insert(gid);
        }
        let file = Self {
            text: document.source.text.clone(),
            is_crlf,
            root: root.clone(),
            cell_size: vec2(cell_width as f32, cell_height as f32),
            records: vec![KnightRecord::Map(Box::new(settings))],
            origins: vec![Origin::Map],
            layers: Vec::new(),
            gids,
            free_gid: tilesets.end(),
            object_layer: None,
        };
        let objects = ObjectReader::new(&document, &tilesets, enemies, &mut documents);
        let mut reader = Reader { file, size, enemies, tilesets: &tilesets, objects, cells_left: MAX_LAYER_CELLS };
        reader.layers(root, Vec2::ZERO, true, reporter)?;
        Ok(reader.file)
    }

    /// The game's messages name a tile by its cell and an object by its id, or else are on the object's line.
    pub fn cell_of(&self, problem: &Problem) -> Option<IVec2> {
        let message = &problem.message;
        if let Some(x) = number_after(message, "the tile at ") {
            return Some(ivec2(x, number_after(message, &format!("the tile at {x}, "))?));
        }
        let named = number_after(message, "object ").or_else(|| number_after(message, "of door "));
        let line = problem.line.map(|line| {
            let mut lengths = self.text.split_inclusive('\n').map(str::len);
            let start: usize = lengths.by_ref().take(line as usize - 1).sum();
            start..start + lengths.next().unwrap_or(0)
        });
        let index = self.origins.iter().position(|origin| match (*origin, named) {
            (Origin::Object { id, .. }, Some(named)) => id == Some(named as u32),
            (Origin::Object { byte, .. }, None) => line.as_ref().is_some_and(|line| line.contains(&byte)),
            _ => false,
        })?;
        if let KnightRecord::Object(object) = &self.records[index] { Some(object.cell) } else { None }
    }
}

struct Reader<'a, 'd> {
    file: MapFile,
    size: IVec2,
    enemies: &'a Roster<EnemyRow>,
    tilesets: &'a Tilesets,
    objects: ObjectReader<'a, 'd>,
    cells_left: usize,
}

impl Reader<'_, '_> {
    /// Reads the layers of the map or of a group, which is drawn `offset` px from its place.
    fn layers(&mut self, group: &Node, offset: Vec2, is_shown: bool, reporter: &mut Reporter) -> Result<(), String> {
        for layer in &group.children {
            let offset = offset + reporter.pair(layer, ["offsetx", "offsety"], Vec2::ZERO);
            let is_shown = is_shown && layer.is_shown();
            match &*layer.tag {
                "group" => self.layers(layer, offset, is_shown, reporter)?,
                "layer" => self.tiles(layer, offset, is_shown, reporter)?,
                "objectgroup" if is_shown => {
                    if offset == Vec2::ZERO {
                        self.file.object_layer.get_or_insert(layer.byte);
                    }
                    for object in layer.all("object") {
                        self.object(object, offset, reporter)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add(&mut self, record: KnightRecord, origin: Origin) -> Result<(), String> {
        if self.file.records.len() == MAX_RECORDS {
            return Err(TOO_MANY_RECORDS.into());
        }
        self.file.records.push(record);
        self.file.origins.push(origin);
        Ok(())
    }

    fn tiles(&mut self, node: &Node, offset: Vec2, is_shown: bool, reporter: &mut Reporter) -> Result<(), String> {
        let columns = reporter.whole(node, "width").unwrap_or(self.size.x as u32);
        let rows = reporter.whole(node, "height").unwrap_or(self.size.y as u32);
        if columns.max(rows) > MAX_CELLS_PER_SIDE {
            return Err(TOO_MANY_CELLS.into());
        }
        self.cells_left = self.cells_left.checked_sub((columns * rows) as usize).ok_or(TOO_MANY_CELLS)?;
        let Some(mut layer) = TileLayer::read(node, ivec2(columns as i32, rows as i32)) else { return Ok(()) };
        let shift = offset / self.file.cell_size + reporter.pair(node, ["x", "y"], Vec2::ZERO);
        layer.shift = shift.round().clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2();
        layer.is_shown = is_shown;

        let mut classes: BTreeMap<u32, Option<Rc<str>>> = BTreeMap::new();
        let mut back_wall_lead = 0;
        for (cell, gid) in layer.tiles() {
            let read = || Some(self.tilesets.tile(gid)?.class().unwrap_or("stone").trim().to_lowercase().into());
            let Some(class) = classes.entry(gid).or_insert_with(read).clone().filter(|_| is_shown) else { continue };
            back_wall_lead += if &*class == BACK_WALL { 1 } else { -1 };
            self.add(KnightRecord::Tile { class, cell }, Origin::Tile { layer: self.file.layers.len(), gid })?;
        }
        for (gid, class) in classes {
            self.file.free_gid = self.file.free_gid.max((gid & !FLIPS) + 1);
            if let Some(class) = class {
                self.file.gids.entry(class).or_insert(gid & !FLIPS);
            }
        }
        if back_wall_lead != 0 {
            layer.is_back = back_wall_lead > 0;
        }
        self.file.layers.push(layer);
        Ok(())
    }

    fn object(&mut self, node: &Node, offset: Vec2, reporter: &mut Reporter) -> Result<(), String> {
        let scale = TILE / self.file.cell_size;
        let mut object = match self.objects.read(node, offset, reporter) {
            Some(read) => {
                let area = Rect::spanning(read.area.min * scale, read.area.max * scale);
                let class = class_of(read.role, self.enemies).unwrap_or_default();
                Object { name: read.name, ..Object::covering(class, read.role, area) }
            }
            None if !node.is_shown() || node.first("text").is_some() => return Ok(()),
            // The game refuses it. It gets a record, so that it can be erased.
            None => {
                let place = (offset + reporter.pair(node, ["x", "y"], Vec2::ZERO)) * scale;
                Object::covering(node.class().unwrap_or_default(), Role::Coin, Rect::spanning(place, place))
            }
        };
        if !Rect::default().grown(MAX_DISTANCE).contains(object.area().center()) {
            return Ok(());
        }
        let is_plain = ["gid", "template", "rotation"].iter().all(|name| node.get(name).is_none())
            && node.children.iter().all(|child| &*child.tag == "properties");
        object.is_resizable &= is_plain;
        if let Some(leads_to) = object.properties.get_mut("leads-to") {
            *leads_to = property(node, "leads-to").unwrap_or_default();
        }
        let id = node.get("id").and_then(|id| id.parse().ok());
        self.add(object.into(), Origin::Object { byte: node.byte, id })
    }
}
