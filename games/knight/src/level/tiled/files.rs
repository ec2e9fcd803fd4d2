//! The files that a map names: its tilesets, its templates and the maps that it leads to.

use super::node::Node;
use super::paths::{FIRST_MAP, PREFIX, resolve};
use super::reporter::Reporter;
use super::{migrate, properties, read_tree};
use quintet_content::{Files, Problems, Rules, Source, find};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;
use std::rc::Rc;

/// The first map among the game's files.
pub const BUILT_IN: &str = "maps/ruins.tmx";
pub const MAX_MAPS: usize = 20;
/// The most text in a chain of maps with all that they name.
const MAX_BYTES: usize = 64 << 20;

/// A map's `next` property, and the path that it holds.
pub fn next_map(map: &Node) -> Option<(&Node, &str)> {
    let property = properties::find(map, "next")?;
    Some((property, properties::value(property))).filter(|(_, path)| !path.is_empty())
}

/// The `leads-to` properties of a map's objects, and the paths that they hold.
pub fn side_maps(map: &Node) -> Vec<(&Node, &str)> {
    let mut found = Vec::new();
    map.walk(&mut |node| {
        if &*node.tag == "object" {
            found.extend(properties::find(node, "leads-to").map(|property| (property, properties::value(property))));
        }
    });
    found.retain(|(_, path)| !path.is_empty());
    found
}

/// The text of a map, and of all the files that it leads to. Faults inside them are reported when they are parsed.
pub fn gather(first: Option<&Path>, files: &Files, problems: &mut Problems) -> Rules {
    gather_edited(first, None, files, problems)
}

/// The same, but `edited` takes the place of the first map's file.
pub fn gather_edited(first: Option<&Path>, edited: Option<&Source>, files: &Files, problems: &mut Problems) -> Rules {
    // A file that is not beside a user's map may be one of the game's own, as `tiles.tsx` usually is.
    let read = |name: &str, written: &str, problems: &mut Problems| {
        let is_first = |path: &str| first.and_then(Path::file_name).is_some_and(|first| first == path);
        let Some(path) = name.strip_prefix(PREFIX).filter(|path| !is_first(path)) else {
            return match first {
                _ if edited.is_some() => edited.cloned(),
                Some(first) => Source::read(first, problems),
                None => files.text(BUILT_IN, problems),
            };
        };
        let beside = match first {
            Some(first) => first.parent().and_then(|folder| find(folder, path)),
            None => files.in_mod(&format!("maps/{path}")),
        };
        match beside {
            Some(path) => Source::read(&path, problems),
            None => {
                let own = files.text(&format!("maps/{}", path.rsplit('/').next()?), problems)?;
                if written.contains(['/', '\\']) {
                    problems.file_warning(
                        path,
                        format_args!("this file is not there, so {} is used in its place", own.name),
                    );
                }
                Some(own)
            }
        }
    };
    let mut rules = Rules::new();
    let mut asked = BTreeSet::new();
    let mut wanted = VecDeque::from([(FIRST_MAP.to_owned(), String::new())]);
    let mut bytes = 0;
    while let Some((name, written)) = wanted.pop_front() {
        let Some(source) = read(&name, &written, problems) else { continue };
        bytes += source.text.len();
        if bytes > MAX_BYTES {
            problems.file_error(&source.name, "with this file, the maps are larger than the limit of 64 MiB in all");
            break;
        }
        if let Some(root) = read_tree(&source, &mut Problems::default()) {
            let named = named_paths(&root).into_iter().map(|written| (resolve(&name, written), written.to_owned()));
            wanted.extend(named.filter(|(name, _)| asked.insert(name.clone())));
        }
        rules.insert(name, source);
    }
    rules
}

fn named_paths(root: &Node) -> BTreeSet<&str> {
    let mut paths = BTreeSet::from_iter(next_map(root).map(|(_, path)| path));
    paths.extend(side_maps(root).into_iter().map(|(_, path)| path));
    root.walk(&mut |node| match &*node.tag {
        "tileset" => paths.extend(node.get("source")),
        "object" => paths.extend(node.get("template")),
        _ => {}
    });
    paths
}

/// Tiled gives an object the size of its template or its tile, unless both of its own sides are above 0.
fn drop_partial_size(node: &mut Node) {
    let is_zero = |side| node.get(side).is_none_or(|text| text.parse() == Ok(0.0));
    if node.get("template").or(node.get("gid")).is_some() && (is_zero("width") || is_zero("height")) {
        node.remove(&["width", "height"]);
    }
}

/// A file that has been read into a tree.
pub struct Document<'a> {
    /// Its name among the rules.
    pub name: String,
    pub source: &'a Source,
    pub root: Node,
}

/// The gathered files. Each tileset and template is read once, and what is wrong with it is reported once.
pub struct Documents<'a> {
    rules: &'a Rules,
    /// Whether the rules are a replay's from before maps were read as Tiled shows them.
    pub is_old: bool,
    parts: BTreeMap<String, Option<Rc<Document<'a>>>>,
}

impl<'a> Documents<'a> {
    pub fn new(rules: &'a Rules, is_old: bool) -> Self {
        Self { rules, is_old, parts: BTreeMap::new() }
    }

    /// Whether a name is the one by which other maps know the first map's file.
    pub fn is_first_map(&self, name: &str) -> bool {
        let text = |name| self.rules.get(name).map(|source| &source.text);
        text(name) == text(FIRST_MAP)
    }

    pub fn open(&self, name: &str, problems: &mut Problems) -> Option<Document<'a>> {
        let source = self.rules.get(name)?;
        let mut root = read_tree(source, problems)?;
        if self.is_old {
            migrate::tree(&mut root);
        } else {
            root.walk_mut(&mut drop_partial_size);
        }
        Some(Document { name: name.into(), source, root })
    }

    /// Opens the file that a node names, which must have `tag` at its root.
    fn open_named(
        &self,
        name: &str,
        tag: &str,
        at: &Node,
        written: &str,
        reporter: &mut Reporter,
    ) -> Option<Document<'a>> {
        if !self.rules.contains_key(name) {
            reporter
                .error(at, format_args!("the {tag} {written} is not there: its path starts from this file's folder"));
        }
        let document = self.open(name, reporter.problems)?;
        if *document.root.tag != *tag {
            reporter.error(at, format_args!("expected {written} to be a {tag}, found a {}", document.root.tag));
            return None;
        }
        Some(document)
    }

    /// Opens the map that follows another.
    pub fn open_next(&self, map: &Document, at: &Node, written: &str, reporter: &mut Reporter) -> Option<Document<'a>> {
        let holder = if self.is_old { FIRST_MAP } else { &map.name };
        self.open_named(&resolve(holder, written), "map", at, written, reporter)
    }

    /// Opens the tileset or template, as `tag` says, that a node of the file `holder` names.
    pub fn open_part(
        &mut self,
        holder: &str,
        tag: &str,
        at: &Node,
        written: &str,
        reporter: &mut Reporter,
    ) -> Option<Rc<Document<'a>>> {
        let name = resolve(holder, written);
        if !self.parts.contains_key(&name) {
            let part = self.open_named(&name, tag, at, written, reporter);
            self.parts.insert(name.clone(), part.map(Rc::new));
        }
        self.parts[&name].clone()
    }
}
