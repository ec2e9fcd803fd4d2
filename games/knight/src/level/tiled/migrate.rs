//! Maps in replays of format 1.
//!
//! Those were played by a reader that passed over much of what Tiled shows. Such a replay must still reach its
//! recorded end, so all that its reader passed over is taken out of the tree before today's reader sees it.

use super::node::Node;
use super::paths::{FIRST_MAP, resolve};
use crate::level::classes::fixed_role_of;
use quintet_content::Rules;

/// What those replays call their first map.
const OLD_FIRST_MAP: &str = "map.tmx";
/// The characters of an object's name that counted.
const OLD_MAX_NAME_LENGTH: usize = 120;

const OLD_ENEMIES: [&str; 7] = ["skeleton", "archer", "minotaur", "cerberus", "medusa", "cyclops", "zeus"];

/// Old rules under today's names, or nothing if they are not old.
pub fn rules(rules: &Rules) -> Option<Rules> {
    let first = (FIRST_MAP.to_owned(), rules.get(OLD_FIRST_MAP)?.clone());
    Some(rules.iter().map(|(name, source)| (resolve(FIRST_MAP, name), source.clone())).chain([first]).collect())
}

pub fn tree(root: &mut Node) {
    root.walk_mut(&mut |node| {
        node.remove(&["visible", "opacity", "tintcolor", "rotation"]);
        if node.get("type").is_some() {
            node.remove(&["class"]);
        }
        // Of several lists of properties, only the last counted.
        let last = node.all("properties").last().map(|list| list.byte);
        node.children.retain(|child| &*child.tag != "properties" || Some(child.byte) == last);
        match &*node.tag {
            "layer" => node.remove(&["x", "y", "offsetx", "offsety"]),
            "objectgroup" => node.remove(&["x", "y"]),
            "group" => keep_tiles_in_place(node),
            "tileset" => tileset(node),
            "object" => object(node),
            "property" => property(node),
            "text" | "polygon" | "polyline" | "capsule" => node.tag = "point".into(),
            _ => {}
        }
    });
}

/// A group's offset moved its objects and not its tiles, so it is handed down to the layers that it moved.
fn keep_tiles_in_place(group: &mut Node) {
    for axis in ["offsetx", "offsety"] {
        let offset_of = |node: &Node| node.get(axis).and_then(|text| text.parse::<f32>().ok()).unwrap_or(0.0);
        let outer = offset_of(group);
        for layer in &mut group.children {
            let sum = outer + offset_of(layer);
            layer.set(axis, &sum.to_string());
        }
        group.remove(&[axis]);
    }
}

/// A tile gave an object nothing: no class, properties, size or alignment.
fn tileset(tileset: &mut Node) {
    tileset.remove(&["objectalignment", "tilewidth", "tileheight"]);
    tileset.children.retain(|child| &*child.tag == "tile");
    for tile in &mut tileset.children {
        tile.children.clear();
        tile.remove(&["width", "height"]);
        if tile.class().is_some_and(is_object_class) {
            tile.remove(&["type", "class"]);
        }
    }
}

fn is_object_class(class: &str) -> bool {
    fixed_role_of(class).is_some() || OLD_ENEMIES.iter().any(|enemy| enemy.eq_ignore_ascii_case(class.trim()))
}

fn object(object: &mut Node) {
    if object.get("template").is_some() {
        object.remove(&["class"]);
        // An empty class hid the template's, so that the name stood for one.
        if let (Some(""), Some(name)) = (object.get("type"), object.get("name").map(str::to_owned)) {
            object.set("type", &name);
            object.set("name", "");
        }
    }
    if let Some(name) = object.get("name") {
        let cut: String = name.chars().take(OLD_MAX_NAME_LENGTH).collect();
        object.set("name", &cut);
    }
}

/// A property counted only in lower case. With a type that was not expected it had no value, and still hid its template's.
fn property(property: &mut Node) {
    let types: &[&str] = match property.name() {
        "look" | "next" => &["string", "file"],
        "on" | "off" | "every" | "late" => &["int", "float"],
        "price" => &["int"],
        "actions" => &["string"],
        _ => return property.set("name", ""),
    };
    let kind = property.get("type").unwrap_or("string");
    if !types.contains(&kind) {
        property.set("value", "");
    } else if kind == "float" && property.get("value").and_then(|text| text.parse().ok()).is_some_and(f32::is_nan) {
        property.set("value", "0");
    }
}
