//! A map and its layers.

use super::files::{BUILT_IN, Document, Documents};
use super::node::Node;
use super::objects::{Object, ObjectReader};
use super::paths::PREFIX;
use super::reporter::Reporter;
use super::tiles::TileReader;
use super::tileset::Tilesets;
use super::{FIRST_MAP, MAX_CELLS_PER_SIDE, properties};
use crate::EnemyRow;
use crate::level::{AreaIndex, IDS_PER_MAP, Level, Role, TILE, Theme, Thing};
use quintet_content::Problems;
use quintet_content::tuning::Roster;
use quintet_core::{Rect, Vec2, ivec2, vec2};
use std::collections::BTreeSet;

const MAX_THINGS: usize = 200_000;
/// Scenery may stand this far outside the map. Nothing else may.
const SCENERY_MARGIN: f32 = 16.0 * TILE;

/// Where a map is among the others.
pub struct Place {
    pub index: u32,
    pub is_side_area: bool,
}

/// Makes a level of a map. `cells_left` limits the cells of its layers.
pub fn read<'d>(
    document: &Document<'d>,
    place: Place,
    enemies: &Roster<EnemyRow>,
    documents: &mut Documents<'d>,
    cells_left: &mut usize,
    problems: &mut Problems,
) -> Option<Level> {
    let map = &document.root;
    let reporter = &mut Reporter::new(document.source, problems);
    let [columns, rows, cell_width, cell_height] =
        ["width", "height", "tilewidth", "tileheight"].map(|name| reporter.whole(map, name).unwrap_or(0));
    let refusal = if &*map.tag != "map" {
        Some(format!("this is not a Tiled map: it is a {}", map.tag))
    } else if map.get("infinite") == Some("1") {
        Some("the map is infinite: untick Infinite in Map Properties".into())
    } else if map.get("orientation").is_some_and(|orientation| orientation != "orthogonal") {
        Some("the map must be orthogonal: set its Orientation in Map Properties".into())
    } else if [columns, rows, cell_width, cell_height].contains(&0) {
        Some("the map or its tiles have no size".into())
    } else if columns.max(rows) > MAX_CELLS_PER_SIDE {
        Some("the map is larger than the limit of 2,048 cells a side".into())
    } else {
        None
    };
    if let Some(why) = refusal {
        reporter.error(map, why);
        return None;
    }
    properties::warn_of_mistakes(&[map], &["look", "next"], reporter);
    let cell_size = vec2(cell_width as f32, cell_height as f32);
    let tilesets = Tilesets::of(document, documents, reporter);
    let mut reader = MapReader {
        level: Level {
            id: map_id(&document.name),
            theme: theme(map, reporter),
            is_side_area: place.is_side_area,
            size: ivec2(columns as i32, rows as i32),
            cells: vec![Default::default(); (columns * rows) as usize],
            ..Level::default()
        },
        tiles: TileReader::new(&tilesets, enemies, cell_size, cells_left),
        objects: ObjectReader::new(document, &tilesets, enemies, documents),
        scale: TILE / cell_size,
        first_id: place.index * IDS_PER_MAP,
        ids: Ids::of(map),
    };
    reader.layers(map, Vec2::ZERO, reporter)?;
    let level = finish(reader.level, map, reporter);
    (!problems.has_errors()).then_some(level)
}

/// `maps/ruins.tmx` is `ruins`. The first map has that id whatever file it came from.
pub fn map_id(file_name: &str) -> String {
    let name = if file_name == FIRST_MAP { BUILT_IN.strip_prefix("maps/") } else { file_name.strip_prefix(PREFIX) };
    let name = name.unwrap_or(file_name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).into()
}

fn theme(map: &Node, reporter: &mut Reporter) -> Theme {
    let Some(property) = properties::find(map, "look") else { return Theme::default() };
    let look = properties::value(property);
    let theme = Theme::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(look));
    if theme.is_none() && !look.is_empty() {
        reporter.warning(
            property,
            format_args!(
                "expected the look ruins, underworld, olympus, cistern, orchard or forge, found {look}: ruins is used"
            ),
        );
    }
    theme.unwrap_or_default()
}

/// Gives each object an id of its own. A map that a script wrote may have none, or the same one twice.
struct Ids {
    written: BTreeSet<u32>,
    given: BTreeSet<u32>,
    last_spare: u32,
}

impl Ids {
    fn of(map: &Node) -> Self {
        let mut written = BTreeSet::new();
        map.walk(&mut |node| {
            if &*node.tag == "object" {
                written.extend(node.get("id").and_then(|id| id.parse::<u32>().ok()).map(|id| id % IDS_PER_MAP));
            }
        });
        Self { written, given: BTreeSet::new(), last_spare: IDS_PER_MAP }
    }

    fn unique(&mut self, wanted: u32) -> u32 {
        if self.given.insert(wanted) {
            return wanted;
        }
        self.last_spare = (0..self.last_spare).rfind(|id| !self.written.contains(id)).unwrap_or(0);
        self.last_spare
    }
}

struct MapReader<'a, 'd> {
    level: Level,
    tiles: TileReader<'a>,
    objects: ObjectReader<'a, 'd>,
    /// Our px for each of the map's.
    scale: Vec2,
    /// What is added to the ids of its objects.
    first_id: u32,
    ids: Ids,
}

impl MapReader<'_, '_> {
    /// Reads the layers of the map or of a group, which is drawn `offset` px from its place. Returns nothing past a limit.
    fn layers(&mut self, group: &Node, offset: Vec2, reporter: &mut Reporter) -> Option<()> {
        let is_layer = |node: &&Node| matches!(&*node.tag, "layer" | "objectgroup" | "imagelayer" | "group");
        for layer in group.children.iter().filter(is_layer) {
            let name = layer.name();
            if &*layer.tag == "imagelayer" {
                reporter.warning(
                    layer,
                    format_args!("the image layer \"{name}\" is not drawn: the map's look gives the scenery"),
                );
                continue;
            }
            if !layer.is_shown() {
                reporter.warning(layer, format_args!("the layer \"{name}\" is hidden, so it is left out of play"));
                continue;
            }
            if reporter.pair(layer, ["parallaxx", "parallaxy"], Vec2::ONE) != Vec2::ONE {
                reporter.warning(
                    layer,
                    format_args!("the layer \"{name}\" does not scroll apart: set its Parallax Factor to 1"),
                );
            }
            properties::warn_of_mistakes(&[layer], &[], reporter);
            let offset = offset + reporter.pair(layer, ["offsetx", "offsety"], Vec2::ZERO);
            match &*layer.tag {
                "layer" => self.tiles.read(layer, offset, &mut self.level, reporter)?,
                "group" => self.layers(layer, offset, reporter)?,
                _ => layer.all("object").try_for_each(|object| self.object(object, offset, reporter))?,
            }
        }
        Some(())
    }

    fn object(&mut self, node: &Node, offset: Vec2, reporter: &mut Reporter) -> Option<()> {
        let Some(Object { role, name, area }) = self.objects.read(node, offset, reporter) else { return Some(()) };
        if self.level.things.len() == MAX_THINGS {
            reporter.error(node, "the map has more than the limit of 200,000 objects");
            return None;
        }
        let written = reporter.whole(node, "id").unwrap_or(0);
        let area = Rect::spanning(area.min * self.scale, area.max * self.scale);
        let room = self.level.bounds().grown(if matches!(role, Role::Prop(_)) { SCENERY_MARGIN } else { 0.0 });
        // What only overhangs the edge is trimmed to it.
        let area = Rect { min: area.min.max(room.min), max: area.max.min(room.max) };
        if !area.min.cmple(area.max).all() {
            reporter.error(
                node,
                format_args!("object {written} lies outside the map: move it in, or use Map > Resize Map"),
            );
        }
        let id = written % IDS_PER_MAP;
        let id = if self.objects.documents.is_old { id } else { self.ids.unique(id) };
        self.level.things.push(Thing { id: self.first_id + id, role, name, area });
        Some(())
    }
}

fn finish(mut level: Level, map: &Node, reporter: &mut Reporter) -> Level {
    level.doors = AreaIndex::new(level.all(Role::Door).cloned().collect(), 2.0);
    level.arenas = AreaIndex::new(level.all(Role::Arena).cloned().collect(), 16.0);
    let levers: BTreeSet<_> = level.all(Role::Lever).map(|lever| &lever.name).collect();
    for door in level.all(Role::Door).filter(|door| !levers.contains(&door.name)) {
        reporter
            .warning(map, format_args!("no lever has the name \"{}\" of door {}", door.name, door.id % IDS_PER_MAP));
    }
    match level.all(Role::Start).count() {
        0 if level.is_side_area => {}
        0 => reporter.error(map, "there is no start: add an object of the class start"),
        1 => {}
        _ => reporter.warning(map, "there are several starts, and the first is used"),
    }
    level
}
