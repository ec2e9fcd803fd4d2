//! Custom properties. Their case and their type do not matter: a number may be typed as text.

use super::node::Node;
use super::reporter::Reporter;
use quintet_content::nearest;

/// Every property that means something, and what it is read on.
const KNOWN: [(&str, &str); 11] = [
    ("look", "the map"),
    ("next", "the map"),
    ("on", "a vent"),
    ("off", "a vent"),
    ("every", "a rod or a trap"),
    ("late", "a rod or a trap"),
    ("price", "a ware"),
    ("actions", "a tablet"),
    ("leads-to", "a passage"),
    ("from-moves", "a person"),
    ("until-moves", "a person"),
];

fn all(owner: &Node) -> impl Iterator<Item = &Node> {
    owner.all("properties").flat_map(|list| list.all("property"))
}

pub fn find<'a>(owner: &'a Node, name: &str) -> Option<&'a Node> {
    all(owner).filter(|property| property.name().trim().eq_ignore_ascii_case(name)).last()
}

/// Tiled writes a value of several lines as the element's text.
pub fn value(property: &Node) -> &str {
    property.get("value").unwrap_or(&property.text).trim()
}

/// Warns of each property that is a misspelling of one of `expected`, or that belongs on something else. Others are the
/// author's own notes. `owners` are a node and those that it inherits from.
pub fn warn_of_mistakes(owners: &[&Node], expected: &[&str], reporter: &mut Reporter) {
    let Some(owner) = owners.first() else { return };
    for name in owners.iter().flat_map(|owner| all(owner)).map(|property| property.name().trim()) {
        if expected.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            continue;
        }
        if let Some((_, place)) = KNOWN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            reporter.warning(owner, format_args!("the property {name} is not used here: it belongs on {place}"));
        } else if let Some(meant) = nearest(name, expected.iter().copied(), name.len().div_ceil(3).min(2)) {
            reporter.warning(owner, format_args!("the property {name} is not used; did you mean {meant}?"));
        }
    }
}
