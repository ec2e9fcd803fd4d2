//! Objects. What one does not say comes from its template, and then from its tile.

use super::files::{Document, Documents};
use super::node::Node;
use super::notes::Notes;
use super::properties;
use super::tileset::{TileRef, Tilesets};
use crate::ACTIONS;
use crate::level::Role;
use crate::level::classes::{object_classes, role_of, tile_of};
use quintet_content::suggestion;
use quintet_core::{Buttons, Rect, TICK_RATE, Vec2, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The longest name, in characters, which is as much as a tablet can show.
const LONGEST_NAME: usize = 600;
const LONGEST_SECONDS: f32 = 3600.0;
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
    pub documents: &'a mut Documents<'d>,
    /// The tilesets of each template, by its name.
    template_tilesets: BTreeMap<String, Rc<Tilesets>>,
}

/// An object's element, with those that it inherits from.
struct Lineage<'a> {
    own: &'a Node,
    template: Option<&'a Node>,
    tile: Option<TileRef<'a>>,
}

impl<'a, 'd> ObjectReader<'a, 'd> {
    pub fn new(map: &'a Document<'d>, tilesets: &'a Tilesets, documents: &'a mut Documents<'d>) -> Self {
        Self { map, tilesets, documents, template_tilesets: BTreeMap::new() }
    }

    /// Reads an object of a layer that is drawn `offset` px from its place. A note, or a hidden object, is none.
    pub fn read(&mut self, own: &Node, offset: Vec2, notes: &mut Notes) -> Option<Object> {
        let file = match own.get("template") {
            Some(written) => Some(self.documents.open_part(&self.map.name, "template", own, written, notes)?),
            None => None,
        };
        let template_tilesets = file.as_ref().map(|file| {
            let read = || Rc::new(Tilesets::of(file, self.documents, &mut Notes::new(file.source, notes.problems)));
            self.template_tilesets.entry(file.name.clone()).or_insert_with(read).clone()
        });
        let template = file.as_ref().and_then(|file| file.root.first("object"));
        let tile = match notes.whole(own, "gid") {
            Some(id) => self.tilesets.tile(id),
            None => template_tilesets.as_ref().and_then(|tilesets| tilesets.tile(template?.get("gid")?.parse().ok()?)),
        };
        Lineage { own, template, tile }.read(offset, notes)
    }
}

impl<'a> Lineage<'a> {
    fn nodes(&self) -> impl Iterator<Item = &'a Node> + use<'a> {
        [self.own].into_iter().chain(self.template)
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.nodes().find_map(|node| node.get(name))
    }

    fn number(&self, name: &str, notes: &mut Notes) -> Option<f32> {
        notes.number(self.own, name).or_else(|| self.template?.get(name)?.parse().ok())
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

    fn read(&self, offset: Vec2, notes: &mut Notes) -> Option<Object> {
        let text = self.shape().filter(|shape| &*shape.tag == "text").map(|shape| shape.text.as_str());
        let mut name = self.get("name").unwrap_or_default();
        let tile_class = self.tile.and_then(TileRef::class);
        // With no class, its name stands for one.
        let class = match self.nodes().find_map(Node::class).or(tile_class.filter(|class| role_of(class).is_some())) {
            Some(class) => class,
            None if text.is_some() && role_of(name).is_none() => return None,
            None => std::mem::take(&mut name),
        };
        if self.get("visible") == Some("0") || !self.own.is_shown() {
            notes.warning(self.own, format_args!("{} is hidden, so it is left out of play", self.label()));
            return None;
        }
        let Some(role) = role_of(class) else {
            if text.is_some() {
                let hint = suggestion(class, object_classes());
                notes.warning(
                    self.own,
                    format_args!("{} is taken as a note: the class \"{class}\" is unknown{hint}", self.label()),
                );
            } else {
                self.refuse(if class.is_empty() { tile_class.unwrap_or_default() } else { class }, notes);
            }
            return None;
        };
        if name.is_empty() {
            name = text.unwrap_or_default();
        }
        if name.chars().nth(LONGEST_NAME).is_some() {
            notes.warning(self.own, format_args!("the name of {} is cut at the limit of 600 characters", self.label()));
        }
        let name = name.chars().take(LONGEST_NAME).collect();
        Some(Object { role: self.with_properties(role, notes), name, area: self.area(role, offset, notes) })
    }

    fn refuse(&self, class: &str, notes: &mut Notes) {
        let label = self.label();
        if tile_of(class).is_some() {
            notes.error(self.own, format_args!("{label} is {class}, which is painted on a tile layer"));
        } else if class.is_empty() {
            notes.error(self.own, format_args!("{label} has no class: set its Class (or Type), or delete it"));
        } else {
            let hint = suggestion(class, object_classes());
            notes.error(self.own, format_args!("{label} is of the unknown class \"{class}\"{hint}"));
        }
    }

    /// The upright box round it.
    fn area(&self, role: Role, offset: Vec2, notes: &mut Notes) -> Rect {
        let place = notes.pair(self.own, ["x", "y"], Vec2::ZERO);
        let outline = self.outline(notes);
        let degrees = self.number("rotation", notes).unwrap_or(0.0);
        let is_round = self.shape().is_some_and(|shape| !matches!(&*shape.tag, "point" | "text"));
        if matches!(role, Role::Door | Role::Arena | Role::Exit) && (is_round || degrees % 90.0 != 0.0) {
            let label = self.label();
            notes.warning(self.own, format_args!("{label} plays as the upright rectangle round it: make it one"));
        }
        if matches!(role, Role::Door | Role::Arena) && outline.size().min_element() == 0.0 {
            notes.warning(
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
            Some(shape) if let Some(points) = shape.get("points") => box_round(corners(points).map(turned)),
            _ => box_round([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| turned(outline.point(x, y)))),
        }
    }

    /// Its box before it is turned, from the point that its x and y give.
    fn outline(&self, notes: &mut Notes) -> Rect {
        let natural = self.tile.map_or(Vec2::ZERO, TileRef::size);
        let width = self.number("width", notes).unwrap_or(natural.x);
        let size = vec2(width, self.number("height", notes).unwrap_or(natural.y));
        match (self.shape(), self.tile) {
            (Some(shape), _) if &*shape.tag == "point" => Rect::default(),
            (Some(shape), _) if let Some(points) = shape.get("points") => box_round(corners(points)),
            (_, Some(TileRef { tileset, .. })) => {
                let nudge = tileset.offset * size / natural.max(Vec2::ONE);
                Rect::sized(size).moved(nudge - size * tileset.anchor)
            }
            _ => Rect::sized(size),
        }
    }

    /// A role with the values that the object's properties give.
    fn with_properties(&self, role: Role, notes: &mut Notes) -> Role {
        let mut ticks = |name: &str, usual: u32| {
            self.amount(name, LONGEST_SECONDS, notes).map_or(usual, |seconds| (seconds * TICK_RATE as f32) as u32)
        };
        let (role, read): (_, &[&str]) = match role {
            Role::Vent(_) => (Role::Vent([ticks("on", TICK_RATE).max(1), ticks("off", 0)]), &["on", "off"]),
            Role::Rod([every, _]) => {
                (Role::Rod([ticks("every", every).max(TICK_RATE), ticks("late", 0)]), &["every", "late"])
            }
            Role::Ware(ware, usual) => (Role::Ware(ware, self.price(notes).unwrap_or(usual)), &["price"]),
            Role::Tablet(_) => (Role::Tablet(self.actions(notes)), &["actions"]),
            other => (other, &[]),
        };
        if matches!(role, Role::Rod(_))
            && self.property("every").and_then(|it| it.parse().ok()).is_some_and(|it: f32| it < 1.0)
        {
            notes.warning(self.own, format_args!("{} strikes once a second, which is the most often", self.label()));
        }
        properties::warn_of_slips(&Vec::from_iter(self.owners()), read, notes);
        role
    }

    /// A property that is a number from 0 to `most`. One that is not gets a warning.
    fn amount(&self, name: &str, most: f32, notes: &mut Notes) -> Option<f32> {
        let text = self.property(name)?;
        let number = text.parse().ok().filter(|number: &f32| !number.is_nan());
        if number.is_none_or(|number| !(0.0..=most).contains(&number)) {
            let outcome = if number.is_some() { "the nearest such is used" } else { "it is not used" };
            let expected = format!("a number from 0 to {most}, with a point before any decimals");
            notes.warning(
                self.own,
                format_args!("{name} of {} is \"{text}\": expected {expected}, so {outcome}", self.label()),
            );
        }
        Some(number?.clamp(0.0, most))
    }

    fn price(&self, notes: &mut Notes) -> Option<u32> {
        if let Ok(whole) = self.property("price")?.parse() {
            return Some(whole);
        }
        let price = self.amount("price", 1e9, notes)?;
        if price.fract() != 0.0 {
            notes.warning(self.own, format_args!("the price of {} is rounded to whole coins", self.label()));
        }
        Some(price.round() as u32)
    }

    fn actions(&self, notes: &mut Notes) -> Buttons {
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
                    notes.warning(self.own, format_args!("{} names the unknown action {word}{hint}", self.label()));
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

fn box_round(points: impl IntoIterator<Item = Vec2>) -> Rect {
    points.into_iter().map(|point| Rect::spanning(point, point)).reduce(Rect::union).unwrap_or_default()
}
