//! Puts a user's assets in the place of the built-in ones.

use crate::level::Level;
use crate::sizes;
use quintet_content::assets::Assets;
use quintet_content::{Parts, Source};
use quintet_core::Sheet;
use quintet_core::draw::FontId;
use std::collections::BTreeMap;
use std::fmt::Write;

/// The names that the game uses, each with the aliases that a user's file may have for it, in order of preference.
type Aliases = &'static [(&'static str, &'static [&'static str])];

const ANIMATIONS: Aliases = &[
    ("StandUp", &["LinkStandUp"]),
    ("StandDown", &["LinkStandDown"]),
    ("StandRight", &["LinkStandRight"]),
    ("RunUp", &["LinkMoveUp"]),
    ("RunDown", &["LinkMoveDown", "RunDow"]),
    ("RunRight", &["LinkMoveRight"]),
    ("AtkUp", &["LinkAtkUp"]),
    ("AtkDown", &["LinkAtkDown", "AtkDOwn"]),
    ("AtkRight", &["LinkAtkRight"]),
    ("SwordUp", &["LinkSwordUp", "Sword"]),
    ("SwordDown", &["LinkSwordDown"]),
    ("SwordRight", &["LinkSwordRight"]),
    ("Explosion", &["EnemyDeath"]),
];

const SOUNDS: Aliases = &[
    ("Slash", &["SSwordSlash"]),
    ("EnemyHit", &["SEnemyDamaged"]),
    ("EnemyDie", &["SEnemyDied"]),
    ("LinkHit", &["LinkHurt", "SLinkDamaged"]),
    ("LinkDie", &["SLinkDied"]),
    ("GetItem", &["SLinkPickupHeart"]),
];

const MUSIC: Aliases = &[
    ("title", &["MusicTitle", "STitleTheme"]),
    ("meadow", &["MusicPlay", "MusicLevel"]),
    ("ruins", &["MusicPlay", "MusicLevel"]),
];

/// Where no asset has the name that the game uses, copies the asset of its first alias to that name.
fn resolve_aliases<T: Clone>(assets: &mut BTreeMap<String, T>, table: Aliases) {
    for (name, aliases) in table {
        if let Some(asset) = aliases.iter().find_map(|alias| assets.get(*alias)).cloned() {
            assets.entry(name.to_string()).or_insert(asset);
        }
    }
}

pub fn apply(mut assets: Assets, parts: &mut Parts) {
    parts.paths.append(&mut assets.paths);
    resolve_aliases(&mut assets.animations, ANIMATIONS);
    resolve_aliases(&mut assets.sounds, SOUNDS);
    resolve_aliases(&mut assets.sounds, MUSIC);
    for (name, files) in parts.media.sounds.iter_mut().chain(&mut parts.media.music) {
        if let Some(file) = assets.sounds.get(name) {
            files.insert(0, file.clone());
        }
    }
    if let Some(font) = assets.fonts.into_iter().next() {
        parts.sheet.menu_font = FontId(font.hash());
        parts.media.fonts.insert(parts.sheet.menu_font, font);
    }
    let mut records = String::new();
    for (name, animation) in &assets.animations {
        let size = animation.frame(0).bounds.size();
        writeln!(records, "Size {name} {} {}", size.x, size.y).ok();
    }
    parts.rules.insert(sizes::FILE.into(), Source::new(sizes::FILE, &records));
    parts.media.images.extend(assets.textures.into_values());
    parts.sheet.custom = assets.animations;
}

/// Whether to draw a level on plain ground, because the built-in grass would not suit a user's art.
///
/// This is true if most tiles are the user's. For a level with no tiles yet, it is true if the user has any tile art,
/// so that the editor opens on the floor that the game will show.
pub fn wants_plain_ground(level: &Level, sheet: &Sheet) -> bool {
    if level.tiles.is_empty() {
        let is_role = |name: &str| ANIMATIONS.iter().any(|(role, others)| *role == name || others.contains(&name));
        let is_creature = |name: &str| level.npcs.iter().any(|npc| level.kind(npc.kind).name == name);
        return sheet.custom.keys().any(|name| !is_role(name) && !is_creature(name));
    }
    let custom = level.tiles.iter().filter(|tile| sheet.custom.contains_key(&level.kind(tile.kind).name));
    custom.count() * 2 > level.tiles.len()
}
