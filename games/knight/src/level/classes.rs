//! The classes that a map gives to its tiles and objects. `docs/knight.md` lists them.

use super::{Role, Tile};
use crate::{EnemyRow, Ware};
use quintet_content::tuning::Roster;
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
const ROLES: [(&str, Role); 17] = [
    ("start", Role::Start),
    ("coin", Role::Coin),
    ("amphora", Role::Amphora),
    ("shrine", Role::Shrine),
    ("tablet", Role::Tablet(Buttons::NONE)),
    ("vent", Role::Vent { on_ticks: 1, off_ticks: 0 }),
    ("arena", Role::Arena),
    ("exit", Role::Exit),
    ("rod", Role::Rod { period: 150, delay: 0 }),
    ("lever", Role::Lever),
    ("door", Role::Door),
    ("tortoise", Role::Tortoise),
    ("owl", Role::Ware { ware: Ware::Owl, price: 60 }),
    ("vigour", Role::Ware { ware: Ware::Vigour, price: 40 }),
    ("edge", Role::Ware { ware: Ware::Edge, price: 50 }),
    ("wind", Role::Ware { ware: Ware::Wind, price: 30 }),
    ("flask", Role::Ware { ware: Ware::Flask, price: 45 }),
];
const PROPS: &str = "anvil banner bones brazier chains column column-broken cypress dead-tree drape eagle ferry fountain \
    hell-gate ivy lintel marble-column merchant olive petrified rubble sky-gate soul-lamp stalagmite statue throne";

/// Every class of tile.
pub fn tile_classes() -> impl Iterator<Item = &'static str> + Clone {
    TILES.into_iter().map(|(class, _)| class).chain([BACK_WALL])
}

/// Every class of object.
pub fn object_classes(enemies: &Roster<EnemyRow>) -> Vec<&str> {
    ROLES.into_iter().map(|(class, _)| class).chain(PROPS.split(' ')).chain(enemies.names()).collect()
}

/// The tile of a class, however it is cased or spaced. The back wall is none.
pub fn tile_of(class: &str) -> Option<Tile> {
    TILES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(class.trim())).map(|(_, tile)| tile)
}

/// The role of a class of object, with the values that it has when no property sets them.
pub fn role_of(class: &str, enemies: &Roster<EnemyRow>) -> Option<Role> {
    fixed_role_of(class).or_else(|| enemies.find(class.trim()).map(Role::Enemy))
}

/// The same, for all but enemies, whose classes are the rows of the tuning.
pub fn fixed_role_of(class: &str) -> Option<Role> {
    let mut known = ROLES.into_iter().chain(PROPS.split(' ').map(|prop| (prop, Role::Prop(prop))));
    known.find(|(known, _)| known.eq_ignore_ascii_case(class.trim())).map(|(_, role)| role)
}
