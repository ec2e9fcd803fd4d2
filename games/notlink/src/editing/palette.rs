//! All that can be painted, each as the record that it writes.

use super::preview::LevelPreview;
use super::record::NotLinkRecord;
use crate::NotLink;
use crate::catalog::{self, LOOKS, Look};
use crate::level::Loot;
use crate::view::portrait;
use quintet_content::Loaded;
use quintet_content::editing::{CELLS, Illustrated, Preview, SwatchGroup};
use quintet_core::color::palette::ROSE3;
use quintet_core::draw::Figure;
use quintet_core::{Rect, Sheet, Vec2, ivec2, vec2};
use strum::VariantArray;

type Swatch = quintet_content::editing::Swatch<NotLinkRecord>;

pub const PLAYER: &str = "Player 0 0 44 44 4.5 5";
/// The tile that the editor starts with.
const FIRST_TILE: &str = "Bush";

/// The id of each one's name, its picture and its record.
const ADVENTURE: [(&str, &str, &str); 36] = [
    ("room", "crypt-floor", "Room 0 0 Meadow meadow A new room"),
    ("goal", "star", "Goal At @"),
    ("treasure-chest", "chest", "Chest @ Key"),
    ("door", "lock-door", "Door @ Key"),
    ("great-door", "boss-door", "Door @ BossKey"),
    ("gate", "gate", "Gate @ one"),
    ("trap", "gate-down", "Trap @ one"),
    ("plate", "plate", "Switch @ Plate one"),
    ("crystal", "crystal-off", "Switch @ Crystal one"),
    ("timed-crystal", "crystal-on", "Switch @ Timer one"),
    ("when-clear", "foe", "Switch @ Clear one"),
    ("while-unseen", "alert", "Switch @ Unseen one"),
    ("block", "push-block", "Block @"),
    ("thicket", "thicket", "Thicket @ Nothing"),
    ("signpost", "sign", "Sign @ Post Hello"),
    ("shop", "stall", "Shop @ Container 30"),
    ("warp", "portal", "Warp @ 0 0 10 6 Portal"),
    ("waystone", "waystone", "Waystone @"),
    ("camp", "campfire", "Camp @"),
    ("gong", "gong", "Switch @ Gong one"),
    ("lens", "lens", "Switch @ Lens one"),
    ("mole", "mole-up", "Switch @ Mole one"),
    ("rubble", "rubble", "Rubble @"),
    ("ice", "ice", "Ice @"),
    ("mooring", "mooring", "Mooring @"),
    ("tide-lever", "lever", "Lever @"),
    ("basin", "basin", "Basin @"),
    ("raft", "raft", "Raft @"),
    ("sunbeam", "sun-well", "Sunbeam @ East"),
    ("prism", "prism", "Prism @ North"),
    ("jar", "jar", "Jar @"),
    ("hole", "hole", "Warp @ 0 0 10 6 Hole"),
    ("character", "kit", "Folk @ Kit Nothing Nothing"),
    ("trader", "angler", "Folk @ Angler Bun Reel"),
    ("remark", "alert", "Remark @ Kit start Hello"),
    ("room-needs-a-tool", "loot-hook", "Needs @ Hook"),
];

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

/// The tab that a built-in tile is on.
fn tab(look: Look) -> &'static str {
    match look {
        Look::Path | Look::Water | Look::Rock | Look::Bridge | Look::Waterfall | Look::Flat(_) | Look::Afloat(_) => {
            "land"
        }
        Look::Tree(_) | Look::TallGrass | Look::Flowers | Look::Prop(["bush", ..]) => "land",
        Look::Wall | Look::Pit | Look::Rug | Look::Seal | Look::Furniture(_) => "dungeon",
        Look::Teleporter | Look::Heart => "items",
        Look::Creature(_) => "enemies",
        _ => "props",
    }
}

fn swatch(sheet: &Sheet, name: String, picture: &str, words: &str) -> Swatch {
    let sprite = NotLink::picture(sheet, picture).frame(0);
    Swatch::of_figure(name, Figure(vec![sprite.at(Vec2::ZERO)]), NotLinkRecord::new(words))
}

/// No one sprite shows ground that joins up by itself, so its picture is a small level with a patch of it.
fn patch_swatch(loaded: &Loaded<NotLink>, name: String, tile: &str, words: &str) -> Swatch {
    let is_indoors = tab(Look::of(tile)) == "dungeon";
    let mut text = String::from(if is_indoors { "Room 0 0 Crypt crypt\n" } else { "" });
    for cell in ["4 4", "5 4", "4 5", "5 5"] {
        text += &format!("Tile {tile} 0 0 {cell} 0 0\n");
    }
    let preview = LevelPreview::of_text(loaded, &text);
    let patch = Rect::spanning(CELLS.center(ivec2(4, 4)), CELLS.center(ivec2(5, 5))).grown(44.0);
    Swatch {
        name,
        picture: Box::new(move |canvas, place| canvas.viewport(place, patch, |canvas| preview.draw(canvas))),
        record: NotLinkRecord::new(words),
    }
}

fn built_in_swatch(loaded: &Loaded<NotLink>, look: Look, animation: &str) -> Swatch {
    let sheet = &loaded.sheet;
    let name = sheet.words.title("tile", animation);
    let tile = format!("Tile {animation} @ {}", blocks(look));
    match look {
        Look::Creature(_) => swatch(sheet, name, animation, &format!("NPC {animation} @ 0 0 2 1 Follow 1.5")),
        _ if sheet.custom.contains_key(animation) => swatch(sheet, name, animation, &tile),
        Look::Path
        | Look::Water
        | Look::Rock
        | Look::Bridge
        | Look::TallGrass
        | Look::Flowers
        | Look::Wall
        | Look::Pit
        | Look::Rug => patch_swatch(loaded, name, animation, &tile),
        Look::Elder(part) => part_swatch(sheet, name, animation, &tile, part.into()),
        _ => swatch(sheet, name, animation, &tile),
    }
}

/// Loot that looks like some other is drawn so that the two can be told apart.
fn loot_figure(sheet: &Sheet, loot: Loot) -> Figure {
    let sprite = NotLink::picture(sheet, catalog::icon(loot)).frame(0);
    let at = |x, y| sprite.at(vec2(x, y) * sprite.bounds.size());
    Figure(match loot {
        Loot::Purse => vec![at(0.0, -0.55), at(-0.4, 0.0), at(0.4, 0.0)],
        Loot::BossKey => vec![at(0.0, 0.0).tinted(ROSE3)],
        _ => vec![at(0.0, 0.0)],
    })
}

/// One of the six cells of the old tree.
fn part_swatch(sheet: &Sheet, name: String, tile: &str, words: &str, part: i32) -> Swatch {
    let sprite = NotLink::picture(sheet, tile).frame(0);
    let middle = sprite.bounds.point((part % 3 + 1) as f32 / 4.0, (part / 3 + 1) as f32 / 3.0);
    let view = Rect::around(middle, Vec2::splat(sprite.bounds.size().x / 2.0));
    Swatch {
        name,
        picture: Box::new(move |canvas, place| {
            canvas.viewport(place, view, |canvas| canvas.draw(sprite.at(Vec2::ZERO)))
        }),
        record: NotLinkRecord::new(words),
    }
}

/// The whole palette.
pub fn groups(loaded: &Loaded<NotLink>) -> Vec<SwatchGroup<NotLinkRecord>> {
    let sheet = &loaded.sheet;
    let words = &sheet.words;
    let mut all = Vec::new();
    let mut looks: Vec<_> = LOOKS.iter().map(|(look, names)| (*look, names[0])).collect();
    looks.dedup_by_key(|(look, _)| *look);
    looks.sort_by_key(|&(look, name)| (name != FIRST_TILE, matches!(look, Look::Elder(_))));
    for (look, name) in looks {
        all.push((tab(look), built_in_swatch(loaded, look, name)));
    }
    all.push(("quest", swatch(sheet, words.title("swatch", "start"), "StandDown", PLAYER)));
    for (id, picture, record) in ADVENTURE {
        all.push(("quest", swatch(sheet, words.title("swatch", id), picture, record)));
    }
    let enemies = &loaded.content.tuning.enemies;
    for (id, row) in enemies.iter() {
        let name = enemies.name(id);
        let record = format!("Enemy {name} @ {} {} {}", row.health, row.damage, row.speed);
        all.push(("enemies", swatch(sheet, words.title("creature", name), &portrait(sheet, row), &record)));
    }
    for &loot in Loot::VARIANTS.iter().filter(|loot| **loot != Loot::Nothing) {
        let name = words.title("choice", &format!("{loot:?}"));
        let record = NotLinkRecord::new(&format!("Item @ {loot:?}"));
        all.push(("items", Swatch::of_figure(name, loot_figure(sheet, loot), record)));
    }
    for name in sheet.custom.keys() {
        all.push(("own", swatch(sheet, name.clone(), name, &format!("Tile {name} @ {}", blocks(Look::of(name))))));
    }
    let group = |id| {
        let swatches = all.extract_if(.., |(tab, _)| *tab == id).map(|(_, swatch)| swatch).collect();
        SwatchGroup { id, swatches }
    };
    ["land", "props", "dungeon", "enemies", "quest", "items", "own"].map(group).into()
}
