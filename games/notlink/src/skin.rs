//! Puts a user's assets in the place of the built-in ones.

use crate::level::Level;
use quintet_content::assets::Assets;
use quintet_content::records::Grammar;
use quintet_content::{Parts, Problems, Source};
use quintet_core::draw::FontId;
use quintet_core::{Sheet, Vec2};
use std::collections::BTreeMap;
use std::fmt::Write;

/// The rule file that holds the size of each of a user's animations. It lets a replay do without the images.
pub const SIZES: &str = "sizes.txt";

/// The frame size of each of a user's animations.
pub type Sizes = BTreeMap<String, Vec2>;

/// Roles, each with the other names that fill it, the most wanted first.
type Roles = &'static [(&'static str, &'static [&'static str])];

const ANIMATIONS: Roles = &[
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

const SOUNDS: Roles = &[
    ("Slash", &["SSwordSlash"]),
    ("EnemyHit", &["SEnemyDamaged"]),
    ("EnemyDie", &["SEnemyDied"]),
    ("LinkHit", &["LinkHurt", "SLinkDamaged"]),
    ("LinkDie", &["SLinkDied"]),
    ("GetItem", &["SLinkPickupHeart"]),
];

const MUSIC: Roles = &[
    ("title", &["MusicTitle", "STitleTheme"]),
    ("meadow", &["MusicPlay", "MusicLevel"]),
    ("ruins", &["MusicPlay", "MusicLevel"]),
];

/// Gives each role that has no asset of its own name the first of its other names that has one.
fn fill<T: Clone>(named: &mut BTreeMap<String, T>, roles: Roles) {
    for (role, others) in roles {
        if let Some(asset) = others.iter().find_map(|name| named.get(*name)).cloned() {
            named.entry(role.to_string()).or_insert(asset);
        }
    }
}

pub fn apply(mut assets: Assets, parts: &mut Parts) {
    parts.paths.append(&mut assets.paths);
    fill(&mut assets.animations, ANIMATIONS);
    fill(&mut assets.sounds, SOUNDS);
    fill(&mut assets.sounds, MUSIC);
    for (name, files) in parts.media.sounds.iter_mut().chain(&mut parts.media.music) {
        files.splice(..0, assets.sounds.get(name).cloned());
    }
    if let Some(font) = assets.fonts.into_iter().next() {
        parts.sheet.menu_font = FontId(font.hash());
        parts.media.fonts.insert(parts.sheet.menu_font, font);
    }
    let mut sizes = String::new();
    for (name, animation) in &assets.animations {
        let size = animation.frame(0).bounds.size();
        writeln!(sizes, "Size {name} {} {}", size.x, size.y).ok();
    }
    parts.rules.insert(SIZES.into(), Source::new(SIZES, &sizes));
    parts.media.images.extend(assets.textures.into_values());
    parts.sheet.custom = assets.animations;
}

/// Whether a level lies on plain ground, as a user's own art expects: if most of its tiles are the user's. One with no
/// tiles yet does so if the user has any art for tiles, so that the editor opens on the floor that the game will show.
pub fn wants_plain_ground(level: &Level, sheet: &Sheet) -> bool {
    if level.tiles.is_empty() {
        let is_role = |name: &str| ANIMATIONS.iter().any(|(role, others)| *role == name || others.contains(&name));
        let is_creature = |name: &str| level.npcs.iter().any(|npc| level.kind(npc.kind).name == name);
        return sheet.custom.keys().any(|name| !is_role(name) && !is_creature(name));
    }
    let custom = level.tiles.iter().filter(|tile| sheet.custom.contains_key(&level.kind(tile.kind).name));
    custom.count() * 2 > level.tiles.len()
}

pub fn sizes(source: Option<&Source>, problems: &mut Problems) -> Sizes {
    let mut sizes = Sizes::new();
    if let Some(source) = source {
        Grammar { keywords: &["Size"], inner: &[] }.read(source, problems, |_, fields| {
            let name = fields.word("a name")?;
            let size = Vec2::new(fields.number("the width", 0.0..=8192.0)?, fields.number("the height", 0.0..=8192.0)?);
            sizes.insert(name.into(), size);
            Ok(())
        });
    }
    sizes
}
