//! The classes that a map gives to its tiles and objects. `docs/knight.md` lists them.

use super::{Role, Tile};
use crate::{EnemyRow, Move, Prize, Trap, Ware};
use quintet_content::tuning::Roster;
use quintet_core::Buttons;

/// The class of the tile that is scenery behind other tiles.
pub const BACK_WALL: &str = "back-wall";

const TILES: [(&str, Tile); 15] = [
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
    ("rough", Tile::Rough),
    ("gourd", Tile::Gourd),
    ("ring", Tile::Ring),
    ("veil", Tile::Veil),
];
const ROLES: [(&str, Role); 31] = [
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
    ("passage", Role::Passage),
    ("dash", Role::Prize { prize: Prize::Relic(Move::Dash), price: 0 }),
    ("wall-jump", Role::Prize { prize: Prize::Relic(Move::WallJump), price: 0 }),
    ("plunge", Role::Prize { prize: Prize::Relic(Move::Plunge), price: 0 }),
    ("grapple", Role::Prize { prize: Prize::Relic(Move::Grapple), price: 0 }),
    ("charm", Role::Prize { prize: Prize::Charm, price: 0 }),
    ("clasp", Role::Prize { prize: Prize::Clasp, price: 0 }),
    ("hoard", Role::Prize { prize: Prize::Hoard, price: 0 }),
    ("tide", Role::Trap { trap: Trap::Tide, period: 300, delay: 0 }),
    ("bramble", Role::Trap { trap: Trap::Bramble, period: 150, delay: 0 }),
    ("press", Role::Trap { trap: Trap::Press, period: 150, delay: 0 }),
    ("ariadne", Role::Person { figure: "ariadne", from: 0, until: u32::MAX }),
    ("icarus", Role::Person { figure: "icarus", from: 0, until: u32::MAX }),
    ("persephone", Role::Person { figure: "persephone", from: 0, until: u32::MAX }),
];
const PROPS: &str = "anvil banner bones brazier chains column column-broken cypress dead-tree drape eagle ferry fountain \
    hell-gate ivy lintel marble-column merchant olive petrified rubble sky-gate soul-lamp stalagmite statue throne \
    spout coral shell-lamp pomegranate lantern-flower moon-gate cog crucible furnace great-drain great-clock great-moon";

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
    let fixed = fixed_role_of(class);
    match fixed {
        // A mod may have named an enemy like one of these classes. The enemy then wins.
        None | Some(Role::Passage | Role::Prize { .. } | Role::Trap { .. } | Role::Person { .. }) => {
            enemies.find(class.trim()).map(Role::Enemy).or(fixed)
        }
        Some(_) => fixed,
    }
}

/// The same, for all but enemies, whose classes are the rows of the tuning.
pub fn fixed_role_of(class: &str) -> Option<Role> {
    let mut known = ROLES.into_iter().chain(PROPS.split(' ').map(|prop| (prop, Role::Prop(prop))));
    known.find(|(known, _)| known.eq_ignore_ascii_case(class.trim())).map(|(_, role)| role)
}
