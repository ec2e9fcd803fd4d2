//! A Tiled file as a tree, with the names of the XML form.

/// The deepest that groups and other elements may lie within each other.
pub const MAX_DEPTH: usize = 64;
/// The most elements and attributes in one file, which bounds the tree's memory.
const MAX_PARTS: usize = 2_500_000;

/// An element.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub tag: Box<str>,
    pub attributes: Vec<(Box<str>, Box<str>)>,
    pub children: Vec<Node>,
    pub text: String,
    /// Where it begins in its file.
    pub byte: usize,
}

/// Why a text has no tree, and where.
pub struct Malformed {
    pub byte: usize,
    pub why: String,
}

/// Counts the parts of a tree while it is built.
#[derive(Default)]
pub struct Size(usize);

impl Size {
    /// Counts a node, with its attributes, at some depth.
    pub fn add(&mut self, node: &Node, depth: usize) -> Result<(), Malformed> {
        self.0 += 1 + node.attributes.len();
        let why = if depth > MAX_DEPTH {
            "it is nested deeper than the limit of 64"
        } else if self.0 > MAX_PARTS {
            "it has more than the limit of 2,500,000 elements and attributes"
        } else {
            return Ok(());
        };
        Err(Malformed { byte: node.byte, why: why.into() })
    }
}

impl Node {
    pub fn new(tag: &str, byte: usize) -> Self {
        Self { tag: tag.into(), byte, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| **known == *name).map(|(_, value)| &**value)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(&[name]);
        self.attributes.push((name.into(), value.into()));
    }

    pub fn remove(&mut self, names: &[&str]) {
        self.attributes.retain(|(name, _)| !names.contains(&&**name));
    }

    /// Its children that have a tag.
    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Node> {
        self.children.iter().filter(move |child| *child.tag == *tag)
    }

    pub fn first<'a>(&'a self, tag: &'a str) -> Option<&'a Node> {
        self.all(tag).next()
    }

    pub fn name(&self) -> &str {
        self.get("name").unwrap_or_default()
    }

    /// Its class, which Tiled 1.9 writes as `class` and other versions as `type`.
    pub fn class(&self) -> Option<&str> {
        ["type", "class"].into_iter().filter_map(|name| self.get(name)).find(|class| !class.trim().is_empty())
    }

    /// Whether Tiled shows it.
    pub fn is_shown(&self) -> bool {
        let is_clear = self.get("opacity").and_then(|text| text.parse().ok()) == Some(0.0);
        let has_clear_tint =
            self.get("tintcolor").is_some_and(|color| color.len() == "#AARRGGBB".len() && color.starts_with("#00"));
        self.get("visible") != Some("0") && !is_clear && !has_clear_tint
    }

    /// Calls `visit` on it and then on everything within it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        visit(self);
        for child in &self.children {
            child.walk(visit);
        }
    }

    /// The same, to change them.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Node)) {
        visit(self);
        for child in &mut self.children {
            child.walk_mut(visit);
        }
    }
}
