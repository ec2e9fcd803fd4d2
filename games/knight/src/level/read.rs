//! Tiled's `.tmx` maps. `docs/knight.md` lists the tiles and objects.

use super::{Level, Role, TILE, Theme, Thing, Tile};
use crate::{ACTIONS, Kind, Ware};
use quintet_content::{Files, Format, Problems, Rules, Source, suggestion};
use quintet_core::{Buttons, Rect, TICK_RATE, Vec2, ivec2, lattice, vec2};
use std::cell::RefCell;
use std::io::{self, Cursor};
use std::path::Path;
use tiled::{LayerType, ObjectShape, PropertyValue, TileLayer};

/// The map's name among the rules. The files that it names are there under the paths that it gives.
const MAP: &str = "map.tmx";
const BUILT_IN: &str = "maps/ruins.tmx";
const MOST_CELLS_A_SIDE: u32 = 2048;
const MOST_MAPS: usize = 20;
const IDS_A_MAP: u32 = 1_000_000;
const MOST_THINGS: usize = 200_000;

const TILES: [(&str, Tile); 11] = [
    ("stone", Tile::Stone),
    ("beam", Tile::Beam),
    ("ladder", Tile::Ladder),
    ("spikes", Tile::Spikes),
    ("tar", Tile::Tar),
    ("slab", Tile::Slab),
    ("grate", Tile::Grate),
    ("cracked", Tile::Cracked),
    ("lava", Tile::Lava),
    ("crumble", Tile::Crumble),
    ("updraft", Tile::Updraft),
];
const ROLES: [(&str, Role); 24] = [
    ("start", Role::Start),
    ("skeleton", Role::Enemy(Kind::Skeleton)),
    ("archer", Role::Enemy(Kind::Archer)),
    ("minotaur", Role::Enemy(Kind::Minotaur)),
    ("coin", Role::Coin),
    ("amphora", Role::Amphora),
    ("shrine", Role::Shrine),
    ("tablet", Role::Tablet(Buttons::NONE)),
    ("vent", Role::Vent([1, 0])),
    ("arena", Role::Arena),
    ("exit", Role::Exit),
    ("cerberus", Role::Enemy(Kind::Cerberus)),
    ("medusa", Role::Enemy(Kind::Medusa)),
    ("cyclops", Role::Enemy(Kind::Cyclops)),
    ("zeus", Role::Enemy(Kind::Zeus)),
    ("rod", Role::Rod([150, 0])),
    ("lever", Role::Lever),
    ("door", Role::Door),
    ("tortoise", Role::Tortoise),
    ("owl", Role::Ware(Ware::Owl, 60)),
    ("vigour", Role::Ware(Ware::Vigour, 40)),
    ("edge", Role::Ware(Ware::Edge, 50)),
    ("wind", Role::Ware(Ware::Wind, 30)),
    ("flask", Role::Ware(Ware::Flask, 45)),
];
const PROPS: &str = "anvil banner bones brazier chains column column-broken cypress dead-tree drape eagle ferry fountain \
    hell-gate ivy lintel marble-column merchant olive petrified rubble sky-gate soul-lamp stalagmite statue throne";

pub const FORMAT: Format = Format {
    kind: "tiled-map",
    playable: true,
    unzip: None,
    likeness: |source| if source.text.contains("<map ") { source.text.lines().count() * 2 } else { 0 },
    check: |_, request, problems| {
        let rules = gather(request.file.as_deref(), &Files::new(&crate::content::FILES, None), problems);
        let level = Level::parse_all(&rules, problems).and_then(|levels| levels.into_iter().next()).unwrap_or_default();
        serde_json::json!({ "columns": level.size.x, "rows": level.size.y, "objects": level.things.len() })
    },
};

fn text<'a>(properties: &'a tiled::Properties, name: &str) -> Option<&'a str> {
    let (PropertyValue::StringValue(text) | PropertyValue::FileValue(text)) = properties.get(name)? else {
        return None;
    };
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn load(name: &str, read: impl Fn(&str) -> Option<Source>) -> Result<tiled::Map, tiled::Error> {
    let reader = |path: &Path| {
        read(&path.to_string_lossy().replace('\\', "/"))
            .map(|source| Cursor::new(source.text))
            .ok_or(io::Error::from(io::ErrorKind::NotFound))
    };
    tiled::Loader::with_reader(reader).load_tmx_map(name)
}

/// The text of a map, and of the tilesets, templates and later maps that it names. `tiles.tsx` need not lie beside a user's map.
pub fn gather(file: Option<&Path>, files: &Files, problems: &mut Problems) -> Rules {
    let Some(map) =
        file.map_or_else(|| files.text(BUILT_IN, &mut Problems::default()), |file| Source::read(file, problems))
    else {
        return Rules::new();
    };
    let rules = RefCell::new(Rules::from([(MAP.into(), map)]));
    let named = |name: &str| {
        let beside = file.map(|file| file.with_file_name("").join(name)).filter(|path| path.is_file());
        let quiet = &mut Problems::default();
        match beside {
            Some(path) => Source::read(&path, quiet),
            None => files.text(&format!("maps/{}", name.rsplit('/').next()?), quiet),
        }
    };
    // What is wrong is found again, and told, when the rules are parsed.
    let read = |name: &str| {
        let known = rules.borrow().get(name).cloned();
        known.or_else(|| named(name).inspect(|source| _ = rules.borrow_mut().insert(name.into(), source.clone())))
    };
    let next = |name: &String| Some(text(&load(name, read).ok()?.properties, "next")?.to_owned());
    let mut name = MAP.to_owned();
    for _ in 0..MOST_MAPS {
        let Some(after) = next(&name) else { break };
        name = after;
    }
    rules.into_inner()
}

struct Reader<'a> {
    source: &'a Source,
    problems: &'a mut Problems,
    level: Level,
    /// What is added to the ids of its objects.
    first_id: u32,
    /// Our px for each of the map's.
    scale: Vec2,
}

impl Level {
    /// Reads the map among some rules, and each that the one before it names as its `next`.
    pub(crate) fn parse_all(rules: &Rules, problems: &mut Problems) -> Option<Vec<Self>> {
        let (mut levels, mut next) = (Vec::new(), Some(MAP.to_owned()));
        while let Some(name) = next.take() {
            if !rules.contains_key(&name) || levels.len() == MOST_MAPS {
                let why = if levels.len() == MOST_MAPS {
                    "the maps go round in a circle, or are more than the limit of 20"
                } else {
                    "there is no map that can be read"
                };
                if !problems.has_errors() {
                    problems.file_error(if name == MAP { BUILT_IN } else { &name }, why);
                }
                return None;
            }
            let (level, after) = Self::parse(&name, levels.len() as u32 * IDS_A_MAP, rules, problems)?;
            levels.push(level);
            next = after;
        }
        Some(levels)
    }

    fn parse(name: &str, first_id: u32, rules: &Rules, problems: &mut Problems) -> Option<(Self, Option<String>)> {
        let source = &rules[name];
        let map = load(name, |name| rules.get(name).cloned())
            .map_err(|error| {
                problems.file_error(&source.name, format_args!("this is not a Tiled map that can be read: {error}"))
            })
            .ok()?;
        let refusal = match map.width.max(map.height) {
            _ if map.infinite() => Some("the map is infinite: untick Infinite in Map Properties"),
            _ if map.orientation != tiled::Orientation::Orthogonal => Some("the map must be orthogonal"),
            _ if [map.width, map.height, map.tile_width, map.tile_height].contains(&0) => {
                Some("the map or its tiles have no size")
            }
            side if side > MOST_CELLS_A_SIDE => Some("the map is larger than the limit of 2,048 cells a side"),
            _ => None,
        };
        refusal.map_or(Some(()), |why| {
            problems.file_error(&source.name, why);
            None
        })?;
        let look = text(&map.properties, "look").unwrap_or("ruins");
        let theme = [Theme::Ruins, Theme::Underworld, Theme::Olympus]
            .into_iter()
            .find(|it| it.name().eq_ignore_ascii_case(look));
        if theme.is_none() {
            problems.error_near(
                source,
                "name=\"look\"",
                format_args!("expected the look ruins, underworld or olympus, found {look}"),
            );
        }
        let level = Self {
            theme: theme?,
            doors: Vec::new(),
            size: ivec2(map.width as i32, map.height as i32),
            cells: vec![Default::default(); (map.width * map.height) as usize],
            things: Vec::new(),
        };
        let mut reader = Reader {
            source,
            problems,
            level,
            first_id,
            scale: TILE / vec2(map.tile_width as f32, map.tile_height as f32),
        };
        reader.count_cells()?;
        // The tiled crate panics on a packed layer that is cut short, and has no way to ask a layer's length.
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            for layer in map.layers() {
                reader.layer(layer, Vec2::ZERO);
            }
        }))
        .is_err()
        {
            reader.problems.file_error(&source.name, "a tile layer is cut short");
        }
        Some((reader.finish()?, text(&map.properties, "next").map(Into::into)))
    }
}

impl Reader<'_> {
    fn count_cells(&mut self) -> Option<()> {
        let layers = self.source.text.split("encoding=\"csv\">").skip(1).filter_map(|rest| rest.split('<').next());
        let Some(wrong) = layers.into_iter().find(|layer| layer.split(',').count() != self.level.cells.len()) else {
            return Some(());
        };
        self.problems.error_near(
            self.source,
            wrong,
            format!("this layer has {} cells: expected {}", wrong.split(',').count(), self.level.cells.len()),
        );
        None
    }

    fn layer(&mut self, layer: tiled::Layer, offset: Vec2) {
        let offset = offset + vec2(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.tiles(&layer.name, &tiles),
            LayerType::Objects(objects) => objects.objects().for_each(|object| self.object(&object, offset)),
            LayerType::Group(group) => group.layers().for_each(|layer| self.layer(layer, offset)),
            LayerType::Image(_) => {}
        }
    }

    fn tiles(&mut self, layer: &str, tiles: &TileLayer) {
        for (place, cell) in lattice::cells(Default::default(), self.level.size - 1).enumerate() {
            let Some(tile) = tiles.get_tile(cell.x, cell.y) else { continue };
            let class = tile.get_tile().map(|tile| tile.user_type.trim().to_lowercase()).unwrap_or_default();
            match TILES.iter().find(|(name, _)| *name == class) {
                Some((_, tile)) => self.level.cells[place].0 = *tile,
                None if class == "back-wall" => self.level.cells[place].1 = true,
                None if class.is_empty() => self.level.cells[place].0 = Tile::Stone,
                None => {
                    let hint = suggestion(&class, TILES.map(|(name, _)| name));
                    return self.problems.error_near(
                        self.source,
                        &format!("name=\"{layer}\""),
                        format_args!("the tile at {}, {} is of the unknown class {class}{hint}", cell.x, cell.y),
                    );
                }
            }
        }
    }

    fn object(&mut self, object: &tiled::Object, offset: Vec2) {
        let written = if object.user_type.is_empty() { &object.name } else { &object.user_type };
        let class = written.trim().to_lowercase();
        let here = format!("<object id=\"{}\"", object.id());
        let known = ROLES.into_iter().chain(PROPS.split(' ').map(|prop| (prop, Role::Prop(prop))));
        let seconds = |name: &str, usual: u32| match object.properties.get(name) {
            Some(PropertyValue::FloatValue(value)) => (value.clamp(0.0, 3600.0) * TICK_RATE as f32) as u32,
            Some(PropertyValue::IntValue(value)) => *value.clamp(&0, &3600) as u32 * TICK_RATE,
            _ => usual,
        };
        let role = match known.clone().find(|(name, _)| *name == class).map(|(_, role)| role) {
            Some(Role::Vent(_)) => Role::Vent([seconds("on", TICK_RATE).max(1), seconds("off", 0)]),
            Some(Role::Rod([every, _])) => Role::Rod([seconds("every", every).max(TICK_RATE), seconds("late", 0)]),
            Some(Role::Ware(ware, _)) if let Some(PropertyValue::IntValue(price)) = object.properties.get("price") => {
                Role::Ware(ware, *price.max(&0) as u32)
            }
            Some(Role::Tablet(_)) if let Some(PropertyValue::StringValue(words)) = object.properties.get("actions") => {
                let named = ACTIONS
                    .iter()
                    .enumerate()
                    .filter(|(_, action)| words.split([' ', ',']).any(|word| word.eq_ignore_ascii_case(action.name)));
                Role::Tablet(named.fold(Buttons::NONE, |all, (index, _)| all | Buttons::nth(index)))
            }
            Some(role) => role,
            None => {
                let hint = suggestion(&class, known.clone().map(|(name, _)| name));
                return self.problems.error_near(
                    self.source,
                    &here,
                    format_args!("object {} is of the unknown class \"{written}\"{hint}", object.id()),
                );
            }
        };
        let size = if let ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } = object.shape {
            vec2(width, height)
        } else {
            Vec2::ZERO
        };
        // Tiled places a tile object by its bottom edge, and any other by its top.
        let corner = offset + vec2(object.x, object.y - if object.tile_data().is_some() { size.y } else { 0.0 });
        let area = Rect::spanning(corner * self.scale, (corner + size) * self.scale);
        let room = self.level.bounds().grown(if matches!(role, Role::Prop(_)) { 16.0 * TILE } else { 0.0 });
        if !room.contains(corner * self.scale) || !room.contains((corner + size) * self.scale) {
            return self.problems.error_near(
                self.source,
                &here,
                format_args!("the {class}, object {}, lies outside the map", object.id()),
            );
        }
        let name = if object.user_type.is_empty() { String::new() } else { object.name.chars().take(120).collect() };
        self.level.things.push(Thing { id: self.first_id + object.id() % IDS_A_MAP, role, name, area });
    }

    fn finish(self) -> Option<Level> {
        let (mut level, file) = (self.level, &self.source.name);
        level.doors = level.all(Role::Door).cloned().collect();
        for door in level.doors.iter().filter(|door| level.all(Role::Lever).all(|lever| lever.name != door.name)) {
            self.problems.file_warning(
                file,
                format_args!("no lever has the name \"{}\" of door {}", door.name, door.id % IDS_A_MAP),
            );
        }
        match level.all(Role::Start).count() {
            0 => self.problems.file_error(file, "there is no start: add an object of the class start"),
            1 => {}
            _ => self.problems.file_warning(file, "there are several starts, and the first is used"),
        }
        if level.things.len() > MOST_THINGS {
            self.problems.file_error(file, "the map has more than the limit of 200,000 objects");
        }
        (!self.problems.has_errors()).then_some(level)
    }
}
