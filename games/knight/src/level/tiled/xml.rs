//! The XML form: `.tmx`, `.tsx` and `.tx`.

use super::node::{Malformed, Node, Size};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

pub fn read(text: &str) -> Result<Node, Malformed> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Node> = Vec::new();
    let mut size = Size::default();
    loop {
        let byte = reader.buffer_position() as usize;
        let malformed = |why: &dyn ToString| Malformed { byte, why: why.to_string() };
        let words = match reader.read_event().map_err(|error| malformed(&error))? {
            Event::Start(start) => {
                let node = element(&start, byte).map_err(|error| malformed(&error))?;
                if !is_cell(&node, open.last()) {
                    size.add(&node, open.len())?;
                }
                open.push(node);
                continue;
            }
            Event::End(_) => {
                let node = open.pop().ok_or_else(|| malformed(&"an element ends that did not begin"))?;
                match open.last_mut() {
                    Some(parent) => adopt(parent, node),
                    None => return Ok(node),
                }
                continue;
            }
            Event::Text(text) => text.xml10_content(),
            Event::CData(text) => text.xml10_content(),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.xml10_content());
                escape::unescape(&entity).map_err(|error| malformed(&error))?.into_owned().into()
            }
            Event::Eof => return Err(malformed(&"it is empty, or cut short")),
            _ => continue,
        };
        if let Some(node) = open.last_mut().filter(|node| matches!(&*node.tag, "data" | "property" | "text")) {
            node.text += &words;
        }
    }
}

fn element(start: &BytesStart, byte: usize) -> quick_xml::Result<Node> {
    let mut node = Node::new(start.name().as_ref(), byte);
    // The check for an attribute that is given twice takes time with the square of their number.
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Explicit1_0)?;
        node.attributes.push((attribute.key.as_ref().into(), value.into()));
    }
    node.attributes.shrink_to_fit();
    Ok(node)
}

/// Whether a node is one cell of a layer in the oldest encoding, which has an element for each.
fn is_cell(node: &Node, parent: Option<&Node>) -> bool {
    &*node.tag == "tile" && parent.is_some_and(|parent| &*parent.tag == "data")
}

/// Such cells become CSV, since a node for each would take too much memory.
fn adopt(parent: &mut Node, child: Node) {
    if is_cell(&child, Some(parent)) {
        parent.text += child.get("gid").unwrap_or("0");
        parent.text.push(',');
    } else {
        parent.children.push(child);
    }
}
