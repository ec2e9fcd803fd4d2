//! The classes that a map gives to its tiles and objects. `docs/knight.md` lists them.

use super::{Role, Tile};
use crate::{Kind, Ware};
use quintet_core::Buttons;

/// The class of the tile that is scenery behind other tiles.
pub const BACK_WALL: &str = "back-wall";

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

/// Every class of tile.
pub fn tile_classes() -> impl Iterator<Item = &'static str> + Clone {
    TILES.into_iter().map(|(class, _)| class).chain([BACK_WALL])
}

/// Every class of object.
pub fn object_classes() -> impl Iterator<Item = &'static str> + Clone {
    ROLES.into_iter().map(|(class, _)| class).chain(PROPS.split(' '))
}

/// The tile of a class, however it is cased or spaced. The back wall is none.
pub fn tile_of(class: &str) -> Option<Tile> {
    TILES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(class.trim())).map(|(_, tile)| tile)
}

/// The role of a class of object, with the values that it has when no property sets them.
pub fn role_of(class: &str) -> Option<Role> {
    let mut known = ROLES.into_iter().chain(PROPS.split(' ').map(|prop| (prop, Role::Prop(prop))));
    known.find(|(known, _)| known.eq_ignore_ascii_case(class.trim())).map(|(_, role)| role)
}
