//! All that can be painted, each as the record that it writes.

use super::record::NotLinkRecord;
use crate::catalog::{self, LOOKS, Look};
use crate::level::{EnemyRow, Loot};
use crate::view::portrait;
use quintet_content::editing::SwatchGroup;
use quintet_content::tuning::Roster;
use quintet_core::Sheet;
use strum::VariantArray;

type Swatch = quintet_content::editing::Swatch<NotLinkRecord>;

pub const PLAYER: &str = "Player 0 0 44 44 4.5 5";

const ADVENTURE: [(&str, &str, &str); 36] = [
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
    ("Gong", "gong", "Switch @ Gong one"),
    ("Lens", "lens", "Switch @ Lens one"),
    ("Mole", "mole-up", "Switch @ Mole one"),
    ("Rubble", "rubble", "Rubble @"),
    ("Ice", "ice", "Ice @"),
    ("Mooring", "mooring", "Mooring @"),
    ("Tide lever", "lever", "Lever @"),
    ("Basin", "basin", "Basin @"),
    ("Raft", "raft", "Raft @"),
    ("Sunbeam", "sun-well", "Sunbeam @ East"),
    ("Prism", "prism", "Prism @ North"),
    ("Jar", "jar", "Jar @"),
    ("Hole", "hole", "Warp @ 0 0 10 6 Hole"),
    ("Character", "kit", "Folk @ Kit Nothing Nothing"),
    ("Trader", "angler", "Folk @ Angler Bun Reel"),
    ("Remark", "alert", "Remark @ Kit start Hello"),
    ("Room needs a tool", "loot-hook", "Needs @ Hook"),
];

fn swatch(name: &str, picture: &str, words: &str) -> Swatch {
    Swatch { name: name.into(), picture: picture.into(), record: NotLinkRecord::new(words) }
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

/// The whole palette.
pub fn groups(sheet: &Sheet, enemies: &Roster<EnemyRow>) -> Vec<SwatchGroup<NotLinkRecord>> {
    let tile = |name: &str| swatch(name, name, &format!("Tile {name} @ {}", blocks(Look::of(name))));
    let mut tiles = Vec::new();
    let mut creatures = vec![swatch("Player's start", "StandDown", PLAYER)];
    let mut looks: Vec<_> = LOOKS.iter().map(|(look, names)| (*look, names[0])).collect();
    looks.dedup_by_key(|(look, _)| *look);
    for (look, name) in looks {
        if matches!(look, Look::Creature(_)) {
            creatures.push(swatch(&format!("NPC {name}"), name, &format!("NPC {name} @ 0 0 2 1 Follow 1.5")));
        } else {
            tiles.push(tile(name));
        }
    }
    for (id, row) in enemies.iter() {
        let name = enemies.name(id);
        let words = format!("Enemy {name} @ {} {} {}", row.health, row.damage, row.speed);
        creatures.push(swatch(&format!("Enemy {name}"), &portrait(sheet, row), &words));
    }
    let mut adventure: Vec<_> = ADVENTURE.iter().map(|(name, picture, words)| swatch(name, picture, words)).collect();
    for &loot in Loot::VARIANTS.iter().filter(|loot| **loot != Loot::Nothing) {
        adventure.push(swatch(&format!("Item {loot:?}"), catalog::icon(loot), &format!("Item @ {loot:?}")));
    }
    vec![
        SwatchGroup { name: "Your own", swatches: sheet.custom.keys().map(|name| tile(name)).collect() },
        SwatchGroup { name: "Tiles", swatches: tiles },
        SwatchGroup { name: "Creatures", swatches: creatures },
        SwatchGroup { name: "Adventure", swatches: adventure },
    ]
}
