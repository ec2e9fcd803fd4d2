//! The JSON form: `.tmj`, `.tsj` and `.tj`. It becomes the tree that the XML form of the same file has.

use super::node::{Malformed, Node, Size};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// A JSON object, whose values are still text. That keeps their places, and a layer's cells small.
type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub fn read(text: &str) -> Result<Node, Malformed> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| Malformed {
        byte: text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum(),
        why: error.to_string(),
    })?;
    let mut reader = Reader { text, size: Size::default() };
    let fields: Fields = reader.parse(root)?;
    let tag = if fields.contains_key("layers") {
        "map"
    } else if fields.contains_key("object") {
        "template"
    } else {
        "tileset"
    };
    reader.node(tag, root, 0)
}

struct Reader<'a> {
    text: &'a str,
    size: Size,
}

impl<'a> Reader<'a> {
    fn byte_of(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn parse<T: Deserialize<'a>>(&self, value: &'a RawValue) -> Result<T, Malformed> {
        let why = "this part is not laid out as Tiled 1.2 and later write it: open the file in Tiled and save it again";
        serde_json::from_str(value.get()).map_err(|_| Malformed { byte: self.byte_of(value), why: why.into() })
    }

    fn node(&mut self, tag: &str, value: &'a RawValue, depth: usize) -> Result<Node, Malformed> {
        let mut node = Node::new(tag, self.byte_of(value));
        let fields: Fields = self.parse(value)?;
        let (nested, plain): (Vec<_>, Vec<_>) =
            fields.into_iter().partition(|(name, value)| name == "data" || value.get().starts_with(['[', '{']));
        for (name, value) in plain {
            let text = match value.get() {
                "null" => continue,
                "true" if name != "value" => "1".into(),
                "false" if name != "value" => "0".into(),
                quoted if quoted.starts_with('"') => self.parse(value)?,
                other => other.trim_end_matches(".0").to_owned(),
            };
            node.attributes.push((name.into(), text.into()));
        }
        self.size.add(&node, depth)?;
        for (name, value) in nested {
            self.add_children(&mut node, &name, value, depth + 1)?;
        }
        match tag {
            "layer" => name_layer(&mut node),
            "object" => add_plain_shape(&mut node),
            "text" => node.text = node.get("text").unwrap_or_default().into(),
            _ => {}
        }
        Ok(node)
    }

    fn list(&mut self, tag: &str, list: &'a RawValue, depth: usize) -> Result<Vec<Node>, Malformed> {
        self.parse::<Vec<&RawValue>>(list)?.into_iter().map(|item| self.node(tag, item, depth)).collect()
    }

    /// Adds what one field holds to a node. The fields that are left out change nothing in play.
    fn add_children(
        &mut self,
        node: &mut Node,
        name: &str,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<(), Malformed> {
        let mut child = Node::new(name, self.byte_of(value));
        match name {
            "layers" | "objects" | "tilesets" | "tiles" => {
                node.children.extend(self.list(name.trim_end_matches('s'), value, depth)?);
                return Ok(());
            }
            "properties" => child.children = self.list("property", value, depth)?,
            "object" | "tileset" | "tileoffset" | "objectgroup" | "text" => child = self.node(name, value, depth)?,
            "polygon" | "polyline" => {
                #[derive(Deserialize)]
                struct Point {
                    x: f32,
                    y: f32,
                }
                let points = self.parse::<Vec<Point>>(value)?;
                let points: Vec<_> = points.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
                child.set("points", &points.join(" "));
            }
            "chunks" => {
                child.tag = "data".into();
                child.children.push(Node::new("chunk", child.byte));
            }
            "data" if value.get().starts_with('[') => child.text = value.get().trim_matches(['[', ']']).into(),
            "data" => {
                child.text = self.parse(value)?;
                child.set("encoding", "base64");
                child.set("compression", node.get("compression").unwrap_or_default());
            }
            _ => return Ok(()),
        }
        node.children.push(child);
        Ok(())
    }
}

/// JSON gives a layer's kind as its `type`, and XML as its tag.
fn name_layer(layer: &mut Node) {
    if let Some(kind) = layer.get("type").filter(|kind| *kind != "tilelayer") {
        layer.tag = kind.into();
    }
    layer.remove(&["type"]);
}

/// JSON gives these shapes as flags, and XML as children.
fn add_plain_shape(object: &mut Node) {
    if let Some(shape) = ["point", "ellipse", "capsule"].into_iter().find(|shape| object.get(shape) == Some("1")) {
        object.children.push(Node::new(shape, object.byte));
    }
}
