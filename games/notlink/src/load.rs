//! Finds, reads and checks NotLink's files.

use crate::content::{Content, LEVELS, SwordSizes, Tuning};
use crate::level::{self, Level, Vocabulary};
use crate::sizes::{self, Sizes};
use crate::{NotLink, catalog, migrate, skin};
use quintet_content::assets::{self, Assets};
use quintet_content::{Dir, Files, Format, Load, Parts, Problems, Request, Rules, Source, tuning};
use quintet_core::Vec2;
use std::collections::BTreeMap;

static FILES: Dir = quintet_content::assets!();

const LEVEL_FORMAT: Format = Format {
    kind: "level",
    playable: true,
    binary: None,
    match_score: |source| level::GRAMMAR.match_score(source),
    check: check_level,
};

fn check_level(source: &Source, request: &Request, problems: &mut Problems) -> serde_json::Value {
    let mut parts = Parts::new::<NotLink>(request, problems);
    // The problems of an assets file are reported only if the user named that file.
    if request.assets.is_some() {
        gather_assets(request, &mut parts, problems);
    } else {
        gather_assets(request, &mut parts, &mut Problems::default());
    }
    let sizes = sizes::parse(parts.rules.get(sizes::FILE), problems);
    let enemies = tuning::of_files::<NotLink, Tuning>(&parts.files).enemies;
    let level = Level::parse(source, &Vocabulary { sizes, enemies }, problems);
    level.lint(source, problems);
    serde_json::json!({ "tiles": level.tiles.len(), "npcs": level.npcs.len() })
}

fn gather_assets(request: &Request, parts: &mut Parts, problems: &mut Problems) {
    let in_mod =
        || parts.files.in_mod(assets::FILE).or_else(|| parts.files.in_mod(&format!("{LEVELS}{}", assets::FILE)));
    let beside_level = || assets::beside(request.file.as_ref()?);
    let Some(path) = request.assets.clone().or_else(beside_level).or_else(in_mod) else { return };
    parts.paths.push(path.clone());
    if let Some(source) = Source::read(&path, problems) {
        skin::apply(Assets::load(&source, Some(&path), problems), parts);
    }
}

/// A sword that the user has not drawn takes its size from one that they have.
fn sword_sizes(sizes: &Sizes) -> SwordSizes {
    let size = |name: &str| sizes.get(name).copied();
    let turned = |size: Vec2| Vec2::new(size.y, size.x);
    let right = size("SwordRight").or(size("SwordUp").map(turned)).unwrap_or(catalog::SWORD);
    let up = size("SwordUp").unwrap_or(turned(right));
    let down = size("SwordDown").unwrap_or(up);
    SwordSizes { right, up, down }
}

/// The built-in enemies, and no user's animations.
impl Default for Vocabulary {
    fn default() -> Self {
        let enemies = tuning::of_files::<NotLink, Tuning>(&Files::new(&FILES, &[])).enemies;
        Self { sizes: Sizes::new(), enemies }
    }
}

impl Load for NotLink {
    const FILES: &'static Dir<'static> = &FILES;
    const FORMATS: &'static [Format] = &[LEVEL_FORMAT, assets::FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        gather_assets(request, parts, problems);
        if let Some(file) = &request.file {
            if let Some(source) = Source::read(file, problems) {
                parts.rules.insert(format!("{LEVELS}file.txt"), source);
            }
            return;
        }
        parts.add_folder("levels", ".txt", problems);
        // A mod may keep its assets file or its notes among its levels.
        let is_level = |source: &Source| source.text.trim().is_empty() || level::GRAMMAR.match_score(source) > 0;
        parts.rules.retain(|name, source| !name.starts_with(LEVELS) || is_level(source));
    }

    fn migrate_rules(rules: &mut Rules) {
        migrate::rules(rules);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        let sizes = sizes::parse(rules.get(sizes::FILE), problems);
        let tuning = tuning::parse::<Self, Tuning>(rules, problems)?;
        let vocabulary = Vocabulary { sizes, enemies: tuning.enemies.clone() };
        let mut levels = BTreeMap::new();
        for (name, source) in rules {
            if let Some(id) = name.strip_prefix(LEVELS) {
                levels.insert(id.trim_end_matches(".txt").to_owned(), Level::parse(source, &vocabulary, problems));
            }
        }
        if levels.is_empty() {
            problems.file_error(LEVELS, "there is no level to play");
        }
        Some(Content { tuning, levels, sword_sizes: sword_sizes(&vocabulary.sizes), vocabulary })
    }
}
