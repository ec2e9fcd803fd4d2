//! All that can be painted.

use super::record::{KnightRecord, Object};
use crate::level::Role;
use crate::level::classes::{object_classes, role_of, tile_classes};
use crate::{Knight, Prize, Trap};
use quintet_content::Loaded;
use quintet_content::editing::SwatchGroup;
use quintet_core::color::palette::*;
use quintet_core::draw::Figure;
use quintet_core::{Game, IVec2, Sheet, TICK_RATE, Vec2, vec2};

type Swatch = quintet_content::editing::Swatch<KnightRecord>;

/// The sprite of each class of tile or object that has none of its own name.
const SPRITES: [(&str, &str); 14] = [
    ("stone", "stone-top"),
    ("cracked", "cracked-wall"),
    ("ring", "grapple-ring"),
    ("vent", "frost-vent"),
    ("vigour", "icon-vigour"),
    ("edge", "icon-edge"),
    ("wind", "icon-wind"),
    ("dash", "relic-dash"),
    ("wall-jump", "relic-wall-jump"),
    ("plunge", "relic-plunge"),
    ("grapple", "relic-grapple"),
    ("tide", "crest"),
    ("door", "gate"),
    ("rough", "stone"),
];

fn picture(sheet: &Sheet, class: &str) -> Figure {
    let name = SPRITES.iter().find(|(known, _)| *known == class).map_or(class, |(_, sprite)| sprite);
    let at = |name: &str, x: f32| sheet.get(name).at(vec2(x, 0.0));
    Figure(match class {
        "rough" => vec![at(name, 0.0), at("holds", 64.0), at("holds", 0.0).flipped(true)],
        "door" => vec![at(name, 0.0).tinted(GOLD2)],
        "arena" => vec![at("gate", -110.0), at("gate", 110.0), at("bones", 0.0)],
        "exit" => vec![sheet.glow(Vec2::Y * -110.0, 130.0, GOLD2), at("sky-gate", 0.0).scaled(0.5)],
        "cypress" => vec![at(name, 0.0).tinted(NIGHT2)],
        _ => vec![at(name, 0.0)],
    })
}

/// The tab that an object is on.
fn tab(role: Role) -> &'static str {
    match role {
        Role::Enemy(_) => "enemies",
        Role::Prop(_) | Role::Person { .. } => "scenery",
        Role::Ware { .. } | Role::Prize { .. } | Role::Tortoise => "items",
        _ => "quest",
    }
}

/// The swatches of a class of object. A charm has one for each row of the tuning.
fn object_swatches(loaded: &Loaded<Knight>, class: &str, role: Role) -> Vec<Swatch> {
    let sheet = &loaded.sheet;
    let figure = |name| (Knight::FEATURES.figure)(&loaded.content, sheet, name, "idle", 0.0);
    let mut object = Object::new(class, role);
    let mut name = sheet.words.title("swatch", class);
    let mut shown = picture(sheet, class);
    match role {
        Role::Start => shown = figure("knight"),
        Role::Enemy(_) => {
            name = sheet.words.title("creature", class);
            shown = figure(class);
        }
        Role::Vent { .. } => object = Object::new(class, Role::Vent { on_ticks: TICK_RATE, off_ticks: 2 * TICK_RATE }),
        Role::Trap { trap: Trap::Tide | Trap::Bramble, .. } => object.bounds.min.y += 64.0,
        Role::Lever | Role::Door | Role::Passage => object.name = "one".into(),
        Role::Tablet(_) => object.name = sheet.words.title("swatch", "tablet-text"),
        Role::Person { figure, .. } => object.name = format!("{figure}-1"),
        Role::Prize { prize: Prize::Charm, .. } => {
            let charms = &loaded.content.tuning.charms;
            let charm = |(id, row): (_, &crate::content::CharmRow)| {
                let record = Object { name: charms.name(id).into(), ..object.clone() };
                Swatch::of_figure(
                    sheet.words.title("charm", charms.name(id)),
                    picture(sheet, &row.sprite),
                    record.into(),
                )
            };
            return charms.iter().map(charm).collect();
        }
        _ => {}
    }
    vec![Swatch::of_figure(name, shown, object.into())]
}

/// The whole palette.
pub fn groups(loaded: &Loaded<Knight>) -> Vec<SwatchGroup<KnightRecord>> {
    let sheet = &loaded.sheet;
    let enemies = &loaded.content.tuning.enemies;
    let mut groups =
        ["land", "quest", "enemies", "items", "scenery"].map(|id| SwatchGroup { id, swatches: Vec::new() });
    for class in tile_classes() {
        let record = KnightRecord::Tile { class: class.into(), cell: IVec2::ZERO };
        groups[0].swatches.push(Swatch::of_figure(sheet.words.title("swatch", class), picture(sheet, class), record));
    }
    for class in object_classes(enemies) {
        if let Some(role) = role_of(class, enemies)
            && let Some(group) = groups.iter_mut().find(|group| group.id == tab(role))
        {
            group.swatches.extend(object_swatches(loaded, class, role));
        }
    }
    groups.into()
}
