//! Objects. What one does not say comes from its template, and then from its tile.

use super::files::{Document, Documents};
use super::node::Node;
use super::properties;
use super::reporter::Reporter;
use super::tileset::{TileRef, Tilesets};
use crate::level::Role;
use crate::level::classes::{object_classes, role_of, tile_of};
use crate::{ACTIONS, EnemyRow, Moves};
use quintet_content::suggestion;
use quintet_content::tuning::Roster;
use quintet_core::{Buttons, Rect, TICK_RATE, Vec2, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The longest name, in characters, which is as much as a tablet can show.
const MAX_NAME_LENGTH: usize = 600;
const MAX_SECONDS: f32 = 3600.0;
const SHAPES: [&str; 6] = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];

/// An object that takes part in play.
pub struct Object {
    pub role: Role,
    pub name: String,
    /// In the map's px.
    pub area: Rect,
}

/// Reads the objects of one map.
pub struct ObjectReader<'a, 'd> {
    map: &'a Document<'d>,
    tilesets: &'a Tilesets,
    enemies: &'a Roster<EnemyRow>,
    pub documents: &'a mut Documents<'d>,
    /// The tilesets of each template, by its name.
    template_tilesets: BTreeMap<String, Rc<Tilesets>>,
}

/// An object's element, with those that it inherits from.
struct InheritedObject<'a> {
    enemies: &'a Roster<EnemyRow>,
    own: &'a Node,
    template: Option<&'a Node>,
    tile: Option<TileRef<'a>>,
}

impl<'a, 'd> ObjectReader<'a, 'd> {
    pub fn new(
        map: &'a Document<'d>,
        tilesets: &'a Tilesets,
        enemies: &'a Roster<EnemyRow>,
        documents: &'a mut Documents<'d>,
    ) -> Self {
        Self { map, tilesets, enemies, documents, template_tilesets: BTreeMap::new() }
    }

    /// Reads an object of a layer that is drawn `offset` px from its place. A note, or a hidden object, is none.
    pub fn read(&mut self, own: &Node, offset: Vec2, reporter: &mut Reporter) -> Option<Object> {
        let file = match own.get("template") {
            Some(written) => Some(self.documents.open_part(&self.map.name, "template", own, written, reporter)?),
            None => None,
        };
        let template_tilesets = file.as_ref().map(|file| {
            let read =
                || Rc::new(Tilesets::of(file, self.documents, &mut Reporter::new(file.source, reporter.problems)));
            self.template_tilesets.entry(file.name.clone()).or_insert_with(read).clone()
        });
        let template = file.as_ref().and_then(|file| file.root.first("object"));
        let tile = match reporter.whole(own, "gid") {
            Some(id) => self.tilesets.tile(id),
            None => template_tilesets.as_ref().and_then(|tilesets| tilesets.tile(template?.get("gid")?.parse().ok()?)),
        };
        InheritedObject { enemies: self.enemies, own, template, tile }.read(offset, reporter)
    }
}

impl<'a> InheritedObject<'a> {
    fn nodes(&self) -> impl Iterator<Item = &'a Node> + use<'a> {
        [self.own].into_iter().chain(self.template)
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.nodes().find_map(|node| node.get(name))
    }

    fn number(&self, name: &str, reporter: &mut Reporter) -> Option<f32> {
        reporter.number(self.own, name).or_else(|| self.template?.get(name)?.parse().ok())
    }

    /// The nodes whose properties it has, the nearest first.
    fn owners(&self) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.nodes().chain(self.tile.and_then(|tile| tile.node))
    }

    fn property(&self, name: &str) -> Option<&'a str> {
        self.owners()
            .find_map(|owner| properties::find(owner, name))
            .map(properties::value)
            .filter(|text| !text.is_empty())
    }

    /// Its shape, unless it is a rectangle or a tile.
    fn shape(&self) -> Option<&'a Node> {
        self.nodes().flat_map(|node| &node.children).find(|child| SHAPES.contains(&&*child.tag))
    }

    /// What messages call it.
    fn label(&self) -> String {
        self.own.get("id").map_or("an object".into(), |id| format!("object {id}"))
    }

    fn read(&self, offset: Vec2, reporter: &mut Reporter) -> Option<Object> {
        let text = self.shape().filter(|shape| &*shape.tag == "text").map(|shape| shape.text.as_str());
        let mut name = self.get("name").unwrap_or_default();
        let tile_class = self.tile.and_then(TileRef::class);
        let is_object_class = |class: &str| role_of(class, self.enemies).is_some();
        let written_class = self.nodes().find_map(Node::class);
        let class = match written_class.or(tile_class.filter(|class| is_object_class(class))) {
            Some(class) => class,
            // A text with no class is the author's note.
            None if text.is_some() && !is_object_class(name) => return None,
            // With no class, its name stands for one.
            None => std::mem::take(&mut name),
        };
        if self.get("visible") == Some("0") || !self.own.is_shown() {
            reporter.warning(self.own, format_args!("{} is hidden, so it is left out of play", self.label()));
            return None;
        }
        let Some(role) = role_of(class, self.enemies) else {
            if text.is_some() {
                let hint = suggestion(class, object_classes(self.enemies));
                reporter.warning(
                    self.own,
                    format_args!("{} is taken as a note: the class \"{class}\" is unknown{hint}", self.label()),
                );
            } else {
                self.report_bad_class(if class.is_empty() { tile_class.unwrap_or_default() } else { class }, reporter);
            }
            return None;
        };
        if name.is_empty() {
            name = text.unwrap_or_default();
        }
        if name.chars().nth(MAX_NAME_LENGTH).is_some() {
            reporter
                .warning(self.own, format_args!("the name of {} is cut at the limit of 600 characters", self.label()));
        }
        let name = name.chars().take(MAX_NAME_LENGTH).collect();
        Some(Object { role: self.with_properties(role, reporter), name, area: self.area(role, offset, reporter) })
    }

    fn report_bad_class(&self, class: &str, reporter: &mut Reporter) {
        let label = self.label();
        if tile_of(class).is_some() {
            reporter.error(self.own, format_args!("{label} is {class}, which is painted on a tile layer"));
        } else if class.is_empty() {
            reporter.error(self.own, format_args!("{label} has no class: set its Class (or Type), or delete it"));
        } else {
            let hint = suggestion(class, object_classes(self.enemies));
            reporter.error(self.own, format_args!("{label} is of the unknown class \"{class}\"{hint}"));
        }
    }

    /// The upright box round it.
    fn area(&self, role: Role, offset: Vec2, reporter: &mut Reporter) -> Rect {
        let place = reporter.pair(self.own, ["x", "y"], Vec2::ZERO);
        let outline = self.outline(reporter);
        let degrees = self.number("rotation", reporter).unwrap_or(0.0);
        let is_other_shape = self.shape().is_some_and(|shape| !matches!(&*shape.tag, "point" | "text"));
        if matches!(role, Role::Door | Role::Arena | Role::Exit) && (is_other_shape || degrees % 90.0 != 0.0) {
            let label = self.label();
            reporter.warning(self.own, format_args!("{label} plays as the upright rectangle round it: make it one"));
        }
        if matches!(role, Role::Door | Role::Arena) && outline.size().min_element() == 0.0 {
            reporter.warning(
                self.own,
                format_args!("{} has no size, so it holds nothing back: make it a rectangle", self.label()),
            );
        }
        if degrees == 0.0 {
            let corner = offset + (place + outline.min);
            return Rect::spanning(corner, corner + outline.size());
        }
        let turn = Vec2::from_angle(degrees.to_radians());
        // Quarter turns are exact.
        let turn = if degrees % 90.0 == 0.0 { turn.round() } else { turn };
        let turned = |point: Vec2| offset + place + turn.rotate(point);
        match self.shape() {
            Some(shape) if &*shape.tag == "ellipse" => {
                let [across, down] = Vec2::AXES.map(|axis| turn.rotate(outline.size() * axis));
                let size = vec2(vec2(across.x, down.x).length(), vec2(across.y, down.y).length());
                Rect::around(turned(outline.center()), size)
            }
            Some(shape) if let Some(points) = shape.get("points") => bounding_box(corners(points).map(turned)),
            _ => {
                bounding_box([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| turned(outline.point(x, y))))
            }
        }
    }

    /// Its box before it is turned, from the point that its x and y give.
    fn outline(&self, reporter: &mut Reporter) -> Rect {
        let natural = self.tile.map_or(Vec2::ZERO, TileRef::size);
        let width = self.number("width", reporter).unwrap_or(natural.x);
        let size = vec2(width, self.number("height", reporter).unwrap_or(natural.y));
        match (self.shape(), self.tile) {
            (Some(shape), _) if &*shape.tag == "point" => Rect::default(),
            (Some(shape), _) if let Some(points) = shape.get("points") => bounding_box(corners(points)),
            (_, Some(TileRef { tileset, .. })) => {
                let nudge = tileset.offset * size / natural.max(Vec2::ONE);
                Rect::sized(size).moved(nudge - size * tileset.anchor)
            }
            _ => Rect::sized(size),
        }
    }

    /// A role with the values that the object's properties give.
    fn with_properties(&self, role: Role, reporter: &mut Reporter) -> Role {
        let mut ticks = |name: &str, usual: u32| {
            self.amount(name, MAX_SECONDS, reporter).map_or(usual, |seconds| (seconds * TICK_RATE as f32) as u32)
        };
        let (role, read): (_, &[&str]) = match role {
            Role::Vent { .. } => {
                let on_ticks = ticks("on", TICK_RATE).max(1);
                let off_ticks = ticks("off", 0);
                (Role::Vent { on_ticks, off_ticks }, &["on", "off"])
            }
            Role::Rod { period, .. } => {
                let period = ticks("every", period).max(TICK_RATE);
                let delay = ticks("late", 0);
                (Role::Rod { period, delay }, &["every", "late"])
            }
            Role::Ware { ware, price } => {
                (Role::Ware { ware, price: self.price(reporter).unwrap_or(price) }, &["price"])
            }
            Role::Trap { trap, period, .. } => {
                let period = ticks("every", period).max(TICK_RATE);
                let delay = ticks("late", 0);
                (Role::Trap { trap, period, delay }, &["every", "late"])
            }
            Role::Prize { prize, price } => {
                (Role::Prize { prize, price: self.price(reporter).unwrap_or(price) }, &["price"])
            }
            Role::Person { figure, from, until } => {
                let mut moves =
                    |name| self.amount(name, Moves::default().len() as f32, reporter).map(|count| count as u32);
                let from = moves("from-moves").unwrap_or(from);
                let until = moves("until-moves").unwrap_or(until);
                (Role::Person { figure, from, until }, &["from-moves", "until-moves"])
            }
            Role::Passage => {
                if self.property("leads-to").is_some() && properties::find(self.own, "leads-to").is_none() {
                    reporter
                        .error(self.own, "leads-to must be set on the passage itself, and not on its template or tile");
                }
                (role, &["leads-to"])
            }
            Role::Tablet(_) => (Role::Tablet(self.actions(reporter)), &["actions"]),
            other => (other, &[]),
        };
        if matches!(role, Role::Rod { .. })
            && self.property("every").and_then(|it| it.parse().ok()).is_some_and(|it: f32| it < 1.0)
        {
            reporter.warning(self.own, format_args!("{} strikes once a second, which is the most often", self.label()));
        }
        properties::warn_of_mistakes(&Vec::from_iter(self.owners()), read, reporter);
        role
    }

    /// A property that is a number from 0 to `most`. One that is not gets a warning.
    fn amount(&self, name: &str, most: f32, reporter: &mut Reporter) -> Option<f32> {
        let text = self.property(name)?;
        let number = text.parse().ok().filter(|number: &f32| !number.is_nan());
        if number.is_none_or(|number| !(0.0..=most).contains(&number)) {
            let outcome = if number.is_some() { "the nearest such is used" } else { "it is not used" };
            let expected = format!("a number from 0 to {most}, with a point before any decimals");
            reporter.warning(
                self.own,
                format_args!("{name} of {} is \"{text}\": expected {expected}, so {outcome}", self.label()),
            );
        }
        Some(number?.clamp(0.0, most))
    }

    fn price(&self, reporter: &mut Reporter) -> Option<u32> {
        if let Ok(whole) = self.property("price")?.parse() {
            return Some(whole);
        }
        let price = self.amount("price", 1e9, reporter)?;
        if price.fract() != 0.0 {
            reporter.warning(self.own, format_args!("the price of {} is rounded to whole coins", self.label()));
        }
        Some(price.round() as u32)
    }

    fn actions(&self, reporter: &mut Reporter) -> Buttons {
        let mut actions = Buttons::NONE;
        let words = self
            .property("actions")
            .unwrap_or_default()
            .split(|sign: char| sign.is_whitespace() || ",;".contains(sign));
        for word in words.filter(|word| !word.is_empty()) {
            match ACTIONS.iter().position(|action| action.name.eq_ignore_ascii_case(word)) {
                Some(index) => actions |= Buttons::nth(index),
                None => {
                    let hint = suggestion(word, ACTIONS.iter().map(|action| action.name));
                    reporter.warning(self.own, format_args!("{} names the unknown action {word}{hint}", self.label()));
                }
            }
        }
        actions
    }
}

/// The points of a polygon or a polyline.
fn corners(points: &str) -> impl Iterator<Item = Vec2> {
    points.split_whitespace().filter_map(|point| {
        let (x, y) = point.split_once(',')?;
        Some(vec2(x.parse().ok()?, y.parse().ok()?)).filter(|point| point.is_finite())
    })
}

fn bounding_box(points: impl IntoIterator<Item = Vec2>) -> Rect {
    points.into_iter().map(|point| Rect::spanning(point, point)).reduce(Rect::union).unwrap_or_default()
}
