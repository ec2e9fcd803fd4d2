//! The tiles, objects and settings of a map.

use crate::level::classes::{BACK_WALL, fixed_role_of};
use crate::level::tiled::MAX_CELLS_PER_SIDE;
use crate::level::{CELLS, Role, TILE};
use crate::{ACTIONS, Prize};
use quintet_content::editing::{Area, Channel, End, Field, FieldKind, HandleKind, Layer, Record};
use quintet_core::{Buttons, IVec2, Rect, TICK_RATE, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_SIDE: i32 = MAX_CELLS_PER_SIDE as i32;
const LOOKS: &[&str] = &["ruins", "underworld", "olympus", "cistern", "orchard", "forge"];
/// The properties that the editor offers, each with the type that Tiled gives it and with what it can hold.
pub const PROPERTIES: [(&str, &str, FieldKind); 9] = [
    ("on", "float", FieldKind::Number(0.0..=3600.0)),
    ("off", "float", FieldKind::Number(0.0..=3600.0)),
    ("every", "float", FieldKind::Number(1.0..=3600.0)),
    ("late", "float", FieldKind::Number(0.0..=3600.0)),
    ("price", "int", FieldKind::Whole(0..=99_999)),
    ("actions", "", FieldKind::Prose),
    ("leads-to", "file", FieldKind::Prose),
    ("from-moves", "int", FieldKind::Whole(0..=4)),
    ("until-moves", "int", FieldKind::Whole(0..=4)),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KnightRecord {
    Tile { class: Rc<str>, cell: IVec2 },
    Object(Box<Object>),
    Map(Box<MapSettings>),
}

/// What is set for the whole map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapSettings {
    pub size: IVec2,
    pub look: String,
    pub next: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub class: String,
    pub name: String,
    /// The cell that it stands in. A rectangle stands in its bottom left one.
    pub cell: IVec2,
    /// Its box, in px from the top left corner of that cell.
    pub bounds: Rect,
    /// Whether it is a plain rectangle whose size matters to the game.
    pub is_resizable: bool,
    /// The values of those of the [`PROPERTIES`] that its class has.
    pub properties: BTreeMap<String, String>,
}

/// Whether an object of this role fills a rectangle.
pub fn fills_rectangle(role: Role) -> bool {
    matches!(role, Role::Door | Role::Arena | Role::Exit | Role::Trap { .. })
}

/// The properties that give a role its values.
fn properties_of(role: Role) -> BTreeMap<String, String> {
    let seconds = |ticks: u32| ((ticks as f32 * 100.0 / TICK_RATE as f32).round() / 100.0).to_string();
    let values = match role {
        Role::Vent { on_ticks, off_ticks } => vec![("on", seconds(on_ticks)), ("off", seconds(off_ticks))],
        Role::Rod { period, delay } | Role::Trap { period, delay, .. } => {
            vec![("every", seconds(period)), ("late", seconds(delay))]
        }
        Role::Ware { price, .. } | Role::Prize { price, .. } => vec![("price", price.to_string())],
        Role::Person { from, until, .. } => {
            let until = if until == u32::MAX { String::new() } else { until.to_string() };
            vec![("from-moves", from.to_string()), ("until-moves", until)]
        }
        Role::Tablet(actions) => {
            let shown = ACTIONS.iter().enumerate().filter(|(index, _)| actions.has(Buttons::nth(*index)));
            vec![("actions", Vec::from_iter(shown.map(|(_, action)| action.name)).join(" "))]
        }
        Role::Passage => vec![("leads-to", String::new())],
        _ => Vec::new(),
    };
    values.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

impl Object {
    /// An object that covers a box of the map.
    pub fn covering(class: &str, role: Role, area: Rect) -> Self {
        let is_rectangle = fills_rectangle(role) && area.size().min_element() > 0.0;
        let foot = if is_rectangle { area.point(0.0, 1.0) + Vec2::X } else { area.point(0.5, 1.0) };
        let cell = CELLS.at(foot - Vec2::Y);
        Self {
            class: class.into(),
            name: String::new(),
            cell,
            bounds: area.moved(-CELLS.bounds(cell).min),
            is_resizable: is_rectangle,
            properties: properties_of(role),
        }
    }

    /// An object as the palette has it, in the first cell.
    pub fn new(class: &str, role: Role) -> Self {
        let rectangle = |columns: f32, rows: f32| Rect::new(0.0, TILE - rows * TILE, columns * TILE, rows * TILE);
        let point = |y: f32| Rect::around(vec2(TILE / 2.0, y), Vec2::ZERO);
        let area = match role {
            Role::Door => rectangle(1.0, 4.0),
            Role::Exit => rectangle(1.0, 3.0),
            Role::Arena => rectangle(16.0, 8.0),
            Role::Trap { .. } => rectangle(2.0, 3.0),
            Role::Coin => point(TILE / 2.0),
            _ => point(TILE),
        };
        Self::covering(class, role, area)
    }

    /// Its box in the map.
    pub fn area(&self) -> Rect {
        self.bounds.moved(CELLS.bounds(self.cell).min)
    }

    /// The cell of a rectangle's top right corner.
    fn far_corner(&self) -> IVec2 {
        CELLS.at(self.area().point(1.0, 0.0) + vec2(-1.0, 1.0))
    }

    /// Makes it fill whole cells.
    fn fill(&mut self, cells: Area) {
        self.cell = ivec2(cells.min.x, cells.max.y);
        self.bounds = cells.bounds().moved(-CELLS.bounds(self.cell).min);
    }

    fn fields(&self) -> Vec<Field> {
        let name_id = match fixed_role_of(&self.class) {
            Some(Role::Tablet(_)) => Some("says"),
            Some(Role::Lever | Role::Door | Role::Passage) => Some("channel"),
            Some(Role::Shrine | Role::Arena | Role::Person { .. } | Role::Prize { prize: Prize::Charm, .. }) => {
                Some("name")
            }
            _ => None,
        };
        let mut fields = Vec::from_iter(name_id.map(|id| Field::new(id, FieldKind::Prose, &self.name)));
        if self.is_resizable {
            let size = (self.far_corner() - self.cell).abs() + 1;
            fields.push(Field::new("columns", FieldKind::Whole(1..=MAX_SIDE), size.x));
            fields.push(Field::new("rows", FieldKind::Whole(1..=MAX_SIDE), size.y));
        }
        for (id, _, kind) in PROPERTIES {
            fields.extend(self.properties.get(id).map(|value| Field::new(id, kind, value)));
        }
        fields
    }

    fn set_field(&mut self, id: &str, value: &str) {
        let cells = value.parse().unwrap_or(1) - 1;
        match id {
            "says" | "channel" | "name" => self.name = value.into(),
            "columns" => self.fill(Area::from_corners(self.cell, self.far_corner().with_x(self.cell.x + cells))),
            "rows" => self.fill(Area::from_corners(self.cell, self.far_corner().with_y(self.cell.y - cells))),
            _ => _ = self.properties.insert(id.into(), value.into()),
        }
    }
}

impl From<Object> for KnightRecord {
    fn from(object: Object) -> Self {
        Self::Object(Box::new(object))
    }
}

impl KnightRecord {
    /// Pasted text may hold any numbers.
    fn is_within_limits(&self) -> bool {
        let is_near = |cell: IVec2| Area::one_cell(IVec2::ZERO).grown(2 * MAX_SIDE).contains(cell);
        match self {
            Self::Tile { cell, .. } => is_near(*cell),
            Self::Object(object) => {
                let Rect { min, max } = object.bounds;
                is_near(object.cell) && is_near(CELLS.at(min)) && is_near(CELLS.at(max)) && min.cmple(max).all()
            }
            Self::Map(settings) => Area::sized(IVec2::splat(MAX_SIDE)).moved(IVec2::ONE).contains(settings.size),
        }
    }
}

impl Record for KnightRecord {
    fn kind(&self) -> String {
        match self {
            Self::Tile { class, .. } => class.to_string(),
            Self::Object(object) => object.class.clone(),
            Self::Map(_) => "map".into(),
        }
    }

    fn layer(&self) -> Layer {
        match self {
            Self::Tile { class, .. } if &**class == BACK_WALL => Layer::Back,
            Self::Tile { .. } => Layer::Ground,
            Self::Object(object) => match fixed_role_of(&object.class) {
                Some(Role::Start) => Layer::Player,
                Some(Role::Prop(_)) => Layer::Scenery,
                Some(_) => Layer::Thing,
                None => Layer::Creature,
            },
            Self::Map(_) => Layer::Room,
        }
    }

    fn is_tile(&self) -> bool {
        matches!(self, Self::Tile { .. })
    }

    fn cell(&self) -> Option<IVec2> {
        match self {
            Self::Tile { cell, .. } => Some(*cell),
            Self::Object(object) => Some(object.cell),
            Self::Map(_) => None,
        }
    }

    fn at(&self, new_cell: IVec2) -> Self {
        let mut moved = self.clone();
        match &mut moved {
            Self::Tile { cell, .. } => *cell = new_cell,
            Self::Object(object) => object.cell = new_cell,
            Self::Map(_) => {}
        }
        moved
    }

    fn fields(&self) -> Vec<Field> {
        match self {
            Self::Tile { .. } => Vec::new(),
            Self::Object(object) => object.fields(),
            Self::Map(settings) => vec![
                Field::new("look", FieldKind::Choice(LOOKS), &settings.look),
                Field::new("columns", FieldKind::Whole(1..=MAX_SIDE), settings.size.x),
                Field::new("rows", FieldKind::Whole(1..=MAX_SIDE), settings.size.y),
                Field::new("next", FieldKind::Prose, &settings.next),
            ],
        }
    }

    fn set_field(&mut self, id: &str, value: &str) {
        match (self, id) {
            (Self::Object(object), _) => object.set_field(id, value),
            (Self::Map(settings), "look") => settings.look = value.into(),
            (Self::Map(settings), "next") => settings.next = value.into(),
            (Self::Map(settings), "columns") => settings.size.x = value.parse().unwrap_or(settings.size.x),
            (Self::Map(settings), "rows") => settings.size.y = value.parse().unwrap_or(settings.size.y),
            _ => {}
        }
    }

    fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }

    fn from_lines(text: &str) -> Vec<Self> {
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).filter(Self::is_within_limits).collect()
    }

    /// A rectangle of one cell has no handle, so that it can be moved. Its fields make it larger.
    fn handles(&self) -> Vec<IVec2> {
        match self {
            Self::Object(object) if object.is_resizable && object.far_corner() != object.cell => {
                vec![object.far_corner()]
            }
            _ => Vec::new(),
        }
    }

    fn set_handles(&mut self, cells: &[IVec2]) {
        if let (Self::Object(object), [corner]) = (self, cells) {
            let corner = ivec2(corner.x.max(object.cell.x), corner.y.min(object.cell.y));
            object.fill(Area::from_corners(object.cell, corner));
        }
    }

    fn handle_kind(&self) -> HandleKind {
        HandleKind::Corner
    }

    fn channel(&self) -> Option<Channel> {
        let Self::Object(object) = self else { return None };
        let end = match object.class.as_str() {
            "lever" => End::Sender,
            "door" => End::Receiver,
            "passage" => End::Twin,
            _ => return None,
        };
        Some(Channel { name: object.name.clone(), end })
    }

    fn map_size(&self) -> Option<IVec2> {
        if let Self::Map(settings) = self { Some(settings.size) } else { None }
    }

    fn set_map_size(&mut self, size: IVec2) {
        if let Self::Map(settings) = self {
            settings.size = size;
        }
    }
}
