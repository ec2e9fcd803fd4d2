//! Loads Knight's content from its own files or a mod's.

use crate::animator::Timings;
use crate::{Content, FILES, Knight, Tuning, level, migrate, skin};
use quintet_content::atlas::Atlas;
use quintet_content::{Dir, Files, Format, Load, Parts, Problems, Request, Rules, tuning};
use serde_json::json;

/// A map, for `quintet check`.
const MAP_FORMAT: Format = Format {
    kind: "tiled-map",
    playable: true,
    binary: None,
    match_score: level::map_match_score,
    check: |_, request, problems| {
        let files = Files::new(&FILES, &request.mods);
        let enemies = tuning::of_files::<Knight, Tuning>(&files).enemies;
        let rules = level::gather(request.file.as_deref(), &files, problems);
        let levels = level::parse_all(&rules, &enemies, problems);
        let level = levels.and_then(|levels| levels.into_iter().next()).unwrap_or_default();
        json!({ "columns": level.size.x, "rows": level.size.y, "objects": level.things.len() })
    },
};

/// A tileset or an object template, for `quintet check`.
const PART_FORMAT: Format = Format {
    kind: "tileset",
    playable: false,
    binary: None,
    match_score: level::part_match_score,
    check: |source, request, problems| {
        let files = Files::new(&FILES, &request.mods);
        let enemies = tuning::of_files::<Knight, Tuning>(&files).enemies;
        level::check_part(source, &enemies, problems).map_or(json!({}), |tiles| json!({ "tiles": tiles }))
    },
};

impl Load for Knight {
    const FILES: &'static Dir<'static> = &FILES;
    const FORMATS: &'static [Format] = &[MAP_FORMAT, PART_FORMAT, skin::ATLAS_FORMAT, skin::RIG_FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        skin::gather(parts, problems);
        parts.rules.extend(level::gather(request.file.as_deref(), &parts.files, problems));
    }

    fn migrate_rules(rules: &mut Rules) {
        migrate::rules(rules);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        let tuning = tuning::parse::<Self, Tuning>(rules, problems)?;
        let levels = level::parse_all(rules, &tuning.enemies, problems);
        let atlas = rules.get(skin::ATLAS).map(|source| Atlas::parse(source, problems)).unwrap_or_default();
        Some(Content::new(tuning, levels?, Timings::of(&atlas)))
    }
}
