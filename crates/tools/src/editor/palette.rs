//! All that can be painted, each as the record that it writes.

use super::record::Record;
use quintet_core::Sheet;
use quintet_notlink::catalog::{self, LOOKS, Look};
use quintet_notlink::level::{Breed, Loot};

pub struct Swatch {
    pub name: String,
    /// The sprite or the user's animation that shows it.
    pub picture: String,
    pub record: Record,
}

pub const PLAYER: &str = "Player 0 0 44 44 4.5 5";

const ADVENTURE: [(&str, &str, &str); 19] = [
    ("Room", "crypt-floor", "Room 0 0 Meadow meadow A new room"),
    ("Goal", "star", "Goal At @"),
    ("Treasure chest", "chest", "Chest @ Key"),
    ("Door", "lock-door", "Door @ Key"),
    ("Great door", "boss-door", "Door @ BossKey"),
    ("Gate", "gate", "Gate @ one"),
    ("Trap", "gate-down", "Trap @ one"),
    ("Plate", "plate", "Switch @ Plate one"),
    ("Crystal", "crystal-off", "Switch @ Crystal one"),
    ("Timed crystal", "crystal-on", "Switch @ Timer one"),
    ("When clear", "foe", "Switch @ Clear one"),
    ("While unseen", "alert", "Switch @ Unseen one"),
    ("Block", "push-block", "Block @"),
    ("Thicket", "thicket", "Thicket @ Nothing"),
    ("Signpost", "sign", "Sign @ Post Hello"),
    ("Shop", "stall", "Shop @ Container 30"),
    ("Warp", "portal", "Warp @ 0 0 10 6 Portal"),
    ("Waystone", "waystone", "Waystone @"),
    ("Camp", "campfire", "Camp @"),
];

fn swatch(name: &str, picture: &str, words: &str) -> Swatch {
    Swatch { name: name.into(), picture: picture.into(), record: Record::new(words) }
}

/// What a look blocks, unless its author says otherwise.
fn blocks(look: Look) -> &'static str {
    match look {
        Look::TallGrass | Look::Furniture("crypt-veil") => "0 1",
        Look::Water
        | Look::Waterfall
        | Look::Afloat(_)
        | Look::Pit
        | Look::Furniture("crypt-torch" | "crypt-clutter") => "1 0",
        Look::Prop(["fence" | "stump" | "pot" | "log" | "lamp-post" | "sign"]) => "1 0",
        Look::Rock
        | Look::Wall
        | Look::Tree(_)
        | Look::Elder(_)
        | Look::Prop(_)
        | Look::Furniture(_)
        | Look::Unknown => "1 1",
        _ => "0 0",
    }
}

/// In groups, each with its name.
pub fn swatches(sheet: &Sheet) -> Vec<(&'static str, Vec<Swatch>)> {
    let tile = |name: &str| swatch(name, name, &format!("Tile {name} @ {}", blocks(Look::of(name))));
    let mut looks: Vec<_> = LOOKS.iter().map(|(look, names)| (*look, names[0])).collect();
    looks.dedup_by_key(|(look, _)| *look);
    let (npcs, tiles): (Vec<_>, Vec<_>) = looks.into_iter().partition(|(look, _)| matches!(look, Look::Creature(_)));
    let npcs =
        npcs.iter().map(|(_, name)| swatch(&format!("NPC {name}"), name, &format!("NPC {name} @ 0 0 2 1 Follow 1.5")));
    let enemies = Breed::ALL.iter().zip(Breed::WORDS).map(|(breed, name)| {
        swatch(
            &format!("Enemy {name}"),
            catalog::walk(*breed),
            &format!("Enemy {name} @ {} 1 1.6", if breed.is_boss() { 12 } else { 2 }),
        )
    });
    let items = Loot::ALL.iter().zip(Loot::WORDS).skip(1);
    let items =
        items.map(|(loot, name)| swatch(&format!("Item {name}"), catalog::icon(*loot), &format!("Item @ {name}")));
    vec![
        ("Your own", sheet.custom.keys().map(|name| tile(name)).collect()),
        ("Tiles", tiles.iter().map(|(_, name)| tile(name)).collect()),
        ("Creatures", [swatch("Player's start", "StandDown", PLAYER)].into_iter().chain(npcs).chain(enemies).collect()),
        (
            "Adventure",
            ADVENTURE.iter().map(|(name, picture, words)| swatch(name, picture, words)).chain(items).collect(),
        ),
    ]
}
