//! Writes the records back into the text of the map that they were read from.

use super::layers::TileLayer;
use super::map_file::{MapFile, Origin};
use super::markup::{self, with_attribute, with_property};
use super::record::{KnightRecord, MapSettings, Object, PROPERTIES};
use crate::level::TILE;
use crate::level::classes::BACK_WALL;
use crate::level::tiled::node::Node;
use quintet_content::Problem;
use quintet_content::editing::splice::{Splice, spliced};
use quintet_content::editing::{Area, LevelText};
use quintet_core::{IVec2, Vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

const LAYER_TAGS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];
/// What comes before an object's element.
const OBJECT_INDENT: &str = "  ";

impl LevelText<KnightRecord> for MapFile {
    fn records(&self) -> &[KnightRecord] {
        &self.records
    }

    fn write(&self, records: &[Option<KnightRecord>]) -> String {
        let mut text = self.text.clone();
        if let (Some(KnightRecord::Map(old)), Some(Some(KnightRecord::Map(new)))) =
            (self.records.first(), records.first())
        {
            let mut writer = Writer::new(self, old, new);
            writer.write_tiles(records);
            writer.write_objects(records);
            text = writer.finish();
        }
        if self.is_crlf { text.replace('\n', "\r\n") } else { text }
    }

    fn locate(&self, problem: &Problem) -> Option<IVec2> {
        self.cell_of(problem)
    }
}

/// Hands out the ids of new layers or objects.
struct Counter {
    /// The attribute of the map that holds the next id.
    attribute: &'static str,
    first: u64,
    next: u64,
}

impl Counter {
    fn new(map: &Node, attribute: &'static str, tags: &[&str]) -> Self {
        let number =
            |node: &Node, name: &str| node.get(name).and_then(|text| text.parse::<u32>().ok()).map_or(0, u64::from);
        let mut next = number(map, attribute).max(1);
        map.walk(&mut |node| {
            if tags.contains(&&*node.tag) {
                next = next.max(number(node, "id") + 1);
            }
        });
        Self { attribute, first: next, next }
    }

    fn take(&mut self) -> u64 {
        self.next += 1;
        self.next - 1
    }
}

struct Writer<'a> {
    file: &'a MapFile,
    old: &'a MapSettings,
    new: &'a MapSettings,
    layers: Vec<TileLayer>,
    /// The classes of tile that no tileset of the map has. They go in a new one, in this order.
    new_classes: Vec<Rc<str>>,
    /// The elements of the new objects.
    new_objects: Vec<String>,
    layer_ids: Counter,
    object_ids: Counter,
    splices: Vec<Splice>,
}

/// A length as Tiled writes it, with at most three decimals.
fn rounded(px: f32) -> f64 {
    (f64::from(px) * 1000.0).round() / 1000.0
}

impl<'a> Writer<'a> {
    fn new(file: &'a MapFile, old: &'a MapSettings, new: &'a MapSettings) -> Self {
        let mut layers = file.layers.clone();
        for layer in layers.iter_mut().filter(|layer| layer.size == old.size && new.size != old.size) {
            layer.resize(new.size);
        }
        Self {
            file,
            old,
            new,
            layers,
            new_classes: Vec::new(),
            new_objects: Vec::new(),
            layer_ids: Counter::new(&file.root, "nextlayerid", &LAYER_TAGS),
            object_ids: Counter::new(&file.root, "nextobjectid", &["object"]),
            splices: Vec::new(),
        }
    }

    fn write_tiles(&mut self, records: &[Option<KnightRecord>]) {
        let file = self.file;
        let changed = || records.iter().enumerate().filter(|(id, record)| record.as_ref() != file.records.get(*id));
        let old_tile = |id: usize| match (file.records.get(id)?, file.origins[id]) {
            (KnightRecord::Tile { class, cell }, Origin::Tile { layer, gid }) => Some((class, *cell, layer, gid)),
            _ => None,
        };
        for (_, cell, layer, _) in changed().filter_map(|(id, _)| old_tile(id)) {
            if let Some(index) = self.layers[layer].index(cell) {
                self.layers[layer].ids[index] = 0;
            }
        }
        for (id, record) in changed() {
            let Some(KnightRecord::Tile { class, cell }) = record else { continue };
            if !Area::sized(self.new.size).contains(*cell) {
                continue;
            }
            // A tile that has only moved keeps its picture and its flips.
            let gid = match old_tile(id) {
                Some((old_class, _, _, gid)) if old_class == class => gid,
                _ => self.gid(class),
            };
            self.paint(*cell, gid, &**class == BACK_WALL, old_tile(id).map(|(_, _, layer, _)| layer));
        }
    }

    fn gid(&mut self, class: &Rc<str>) -> u32 {
        if let Some(gid) = self.file.gids.get(class) {
            return *gid;
        }
        let index = self.new_classes.iter().position(|other| other == class).unwrap_or(self.new_classes.len());
        if index == self.new_classes.len() {
            self.new_classes.push(class.clone());
        }
        self.file.free_gid.saturating_add(index as u32)
    }

    /// Puts a tile on the layer that it was on, or else on the first of its sort that has room, or else on a new one.
    fn paint(&mut self, cell: IVec2, gid: u32, is_back: bool, old_layer: Option<usize>) {
        let has_room = |layer: &TileLayer| layer.index(cell).is_some_and(|index| layer.ids[index] == 0);
        let suits = |layer: &TileLayer| layer.is_shown && layer.is_back == is_back && has_room(layer);
        let chosen =
            old_layer.filter(|index| has_room(&self.layers[*index])).or_else(|| self.layers.iter().position(suits));
        let chosen = chosen.unwrap_or_else(|| {
            self.layers.push(TileLayer::empty(self.new.size, is_back));
            self.layers.len() - 1
        });
        let layer = &mut self.layers[chosen];
        if let Some(index) = layer.index(cell) {
            layer.ids[index] = gid;
        }
    }

    fn write_objects(&mut self, records: &[Option<KnightRecord>]) {
        let file = self.file;
        let mut nodes = BTreeMap::new();
        file.root.walk(&mut |node| _ = nodes.insert(node.byte, node));
        for (id, record) in records.iter().enumerate() {
            let old = match (file.records.get(id), file.origins.get(id)) {
                (Some(KnightRecord::Object(old)), Some(Origin::Object { byte, .. })) => Some((old, nodes[byte])),
                _ => None,
            };
            let new = if let Some(KnightRecord::Object(new)) = record { Some(new) } else { None };
            match (old, new) {
                (Some((old, _)), Some(new)) if old == new => {}
                (Some((old, node)), Some(new)) if old.class == new.class && old.is_resizable == new.is_resizable => {
                    let splice =
                        markup::rewrite(&file.text, node.byte, |element| self.changed_object(element, node, old, new));
                    self.splices.push(splice);
                }
                _ => {
                    self.splices.extend(old.map(|(_, node)| markup::remove(&file.text, node.byte)));
                    if let Some(new) = new {
                        self.add_object(new);
                    }
                }
            }
        }
    }

    /// The map's px for each of the game's.
    fn scale(&self) -> Vec2 {
        self.file.cell_size / TILE
    }

    /// An object's element with only those things changed that differ between two of its records.
    fn changed_object(&self, mut element: String, node: &Node, old: &Object, new: &Object) -> String {
        let anchor =
            |object: &Object| if object.is_resizable { object.area().min } else { object.area().point(0.5, 1.0) };
        let shift = (anchor(new) - anchor(old)) * self.scale();
        for (axis, [place, side]) in [["x", "width"], ["y", "height"]].into_iter().enumerate() {
            if shift[axis] != 0.0 {
                let written: f64 = node.get(place).and_then(|text| text.trim().parse().ok()).unwrap_or(0.0);
                let moved = ((written + f64::from(shift[axis])) * 1000.0).round() / 1000.0;
                element = with_attribute(element, place, moved);
            }
            if new.is_resizable && new.bounds.size()[axis] != old.bounds.size()[axis] {
                element = with_attribute(element, side, rounded((new.bounds.size() * self.scale())[axis]));
            }
        }
        if new.name != old.name {
            // Until now its name may have stood for its class.
            if node.class().is_none() {
                element = with_attribute(element, "type", &new.class);
            }
            element = with_attribute(element, "name", &new.name);
        }
        for (name, kind, _) in PROPERTIES {
            if let Some(value) = new.properties.get(name).filter(|value| old.properties.get(name) != Some(value)) {
                element = with_property(element, OBJECT_INDENT, name, kind, value);
            }
        }
        element
    }

    fn add_object(&mut self, object: &Object) {
        let corner = object.area().min * self.scale();
        let size = object.bounds.size() * self.scale();
        let name =
            if object.name.is_empty() { String::new() } else { format!(" name=\"{}\"", markup::escape(&object.name)) };
        let shape = if size == Vec2::ZERO {
            format!(">\n{OBJECT_INDENT} <point/>\n{OBJECT_INDENT}</object>")
        } else {
            format!(" width=\"{}\" height=\"{}\"/>", rounded(size.x), rounded(size.y))
        };
        let id = self.object_ids.take();
        let class = markup::escape(&object.class);
        let [x, y] = corner.to_array().map(rounded);
        let mut element = format!("<object id=\"{id}\"{name} type=\"{class}\" x=\"{x}\" y=\"{y}\"{shape}");
        for (name, kind, _) in PROPERTIES {
            if let Some(value) = object.properties.get(name).filter(|value| !value.is_empty()) {
                element = with_property(element, OBJECT_INDENT, name, kind, value);
            }
        }
        self.new_objects.push(format!("{OBJECT_INDENT}{element}"));
    }

    /// A tileset inside the map, whose tiles have only a class. So the map needs no other file.
    fn new_tileset(&self) -> String {
        let first = self.file.free_gid;
        let (width, height) = self.file.cell_size.into();
        let count = self.new_classes.len();
        let mut element = format!(
            "<tileset firstgid=\"{first}\" name=\"classes\" tilewidth=\"{width}\" tileheight=\"{height}\" \
             tilecount=\"{count}\" columns=\"0\">\n"
        );
        for (id, class) in self.new_classes.iter().enumerate() {
            element += &format!("  <tile id=\"{id}\" type=\"{}\"/>\n", markup::escape(class));
        }
        element + " </tileset>"
    }

    /// Adds the splices for the layers, and for all that is new.
    fn write_elements(&mut self) {
        let file = self.file;
        let mut first_elements = Vec::new();
        let mut last_elements = Vec::new();
        if !self.new_classes.is_empty() {
            first_elements.push(self.new_tileset());
        }
        for (index, layer) in
            self.layers.iter().enumerate().filter(|(index, layer)| file.layers.get(*index) != Some(layer))
        {
            if let Some(byte) = layer.byte {
                self.splices.push(markup::rewrite(&file.text, byte, |element| layer.written_into(element)));
                continue;
            }
            let (name, elements) =
                if layer.is_back { ("back", &mut first_elements) } else { ("ground", &mut last_elements) };
            elements
                .push(layer.written_into(format!("<layer id=\"{}\" name=\"{name} {index}\"/>", self.layer_ids.take())));
        }
        if !self.new_objects.is_empty() {
            let objects = self.new_objects.join("\n");
            match file.object_layer {
                Some(byte) => self.splices.push(markup::append(&file.text, byte, " ", &objects)),
                None => {
                    let id = self.layer_ids.take();
                    last_elements
                        .push(format!("<objectgroup id=\"{id}\" name=\"things\">\n{objects}\n </objectgroup>"));
                }
            }
        }
        match file.root.children.iter().find(|child| LAYER_TAGS.contains(&&*child.tag)) {
            Some(first_layer) => {
                let elements = first_elements.iter().map(|element| format!("{element}\n ")).collect();
                self.splices.push(Splice::insert(first_layer.byte, elements));
            }
            None => _ = last_elements.splice(..0, first_elements),
        }
        if !last_elements.is_empty() {
            self.splices.push(markup::append(
                &file.text,
                file.root.byte,
                "",
                &format!(" {}", last_elements.join("\n ")),
            ));
        }
    }

    /// The map's element with its new settings.
    fn changed_map(&self, mut element: String) -> String {
        if self.new.size != self.old.size {
            element = with_attribute(element, "width", self.new.size.x);
            element = with_attribute(element, "height", self.new.size.y);
        }
        for counter in [&self.layer_ids, &self.object_ids] {
            if counter.next != counter.first {
                element = with_attribute(element, counter.attribute, counter.next);
            }
        }
        if self.new.look != self.old.look {
            element = with_property(element, "", "look", "", &self.new.look);
        }
        if self.new.next != self.old.next {
            element = with_property(element, "", "next", "file", &self.new.next);
        }
        element
    }

    fn finish(mut self) -> String {
        self.write_elements();
        let text = spliced(&self.file.text, std::mem::take(&mut self.splices));
        let map = markup::rewrite(&text, self.file.root.byte, |element| self.changed_map(element));
        spliced(&text, vec![map])
    }
}
