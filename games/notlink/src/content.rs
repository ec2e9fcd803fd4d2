//! NotLink's tuning and levels, and how they are loaded.

use crate::level::{self, Level};
use crate::{NotLink, catalog, skin};
use quintet_content::assets::{self, Assets};
use quintet_content::{Dir, Format, Load, Parts, Problems, Request, Rules, Source, tuning};
use quintet_core::Vec2;
use std::collections::BTreeMap;

/// The folder of the levels, among the game's files and among the rules.
pub(crate) const LEVELS: &str = "levels/";

/// The id of the level that the game opens on, if it is there.
pub(crate) const ADVENTURE: &str = "adventure";

static FILES: Dir = quintet_content::assets!();

/// All that the rules read.
#[derive(Clone, Debug)]
pub struct Content {
    /// The numbers of `tuning.toml`.
    pub tuning: Tuning,
    /// The levels by id, which is the order they are played in. There is at least one.
    pub levels: BTreeMap<String, Level>,
    /// The sword's box when it points right, up and down.
    pub sword_sizes: [Vec2; 3],
    /// The frame size of each of a user's animations.
    pub sizes: skin::Sizes,
}

quintet_content::tables! {
    Tuning { player: PlayerTuning, sword: SwordTuning, npc: NpcTuning, camera: CameraTuning, score: ScoreTuning, quest: QuestTuning, breeds: BreedTuning, bosses: BossTuning }
    PlayerTuning { safe_ticks: u32, corner_slip: f32 }
    SwordTuning { ticks: u32, reach: f32, damage: i32 }
    NpcTuning { waypoint_reach: f32 }
    QuestTuning { push_ticks: u32, timer_ticks: u32, alarm_ticks: u32, lantern_ticks: u32, purse: u32, bounty: u32 }
    BreedTuning { windup: u32, rest: u32, dazed: u32, lit: u32, turn: u32, shy: f32, seed_speed: f32, charge_speed: f32 }
    BossTuning { windup: u32, leap: u32, gaze: u32, dazed: u32, blows: u32, meal: i32 }
    CameraTuning { follow: bool }
    ScoreTuning { per_health: u64, death: u64, par_seconds: u64, per_second: u64, treasure: u64, goal: u64, quest_seconds: u64 }
}

const LEVEL_FORMAT: Format = Format {
    kind: "level",
    playable: true,
    binary: None,
    likeness: |source| level::GRAMMAR.likeness(source),
    check: |source, request, problems| {
        let mut parts = Parts::new::<NotLink>(request, problems);
        // An assets file that was only found is checked when it is named itself.
        let quiet = &mut Problems::default();
        gather_assets(request, &mut parts, if request.assets.is_some() { problems } else { quiet });
        let level = Level::parse(source, &skin::sizes(parts.rules.get(skin::SIZES), problems), problems);
        level.lint(source, problems);
        serde_json::json!({ "tiles": level.tiles.len(), "npcs": level.npcs.len() })
    },
};

fn gather_assets(request: &Request, parts: &mut Parts, problems: &mut Problems) {
    let in_mod =
        || parts.files.in_mod(assets::FILE).or_else(|| parts.files.in_mod(&format!("{LEVELS}{}", assets::FILE)));
    let found = || assets::beside(request.file.as_ref()?);
    let Some(path) = request.assets.clone().or_else(found).or_else(in_mod) else { return };
    parts.paths.push(path.clone());
    if let Some(source) = Source::read(&path, problems) {
        skin::apply(Assets::load(&source, Some(&path), problems), parts);
    }
}

impl Load for NotLink {
    const FILES: &'static Dir<'static> = &FILES;
    const FORMATS: &'static [Format] = &[LEVEL_FORMAT, assets::FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        gather_assets(request, parts, problems);
        if let Some(file) = &request.file {
            parts.rules.extend(Source::read(file, problems).map(|source| (format!("{LEVELS}file.txt"), source)));
            return;
        }
        parts.add_folder("levels", ".txt", problems);
        // A mod may keep its assets file or its notes among its levels.
        let is_level = |source: &Source| source.text.trim().is_empty() || level::GRAMMAR.likeness(source) > 0;
        parts.rules.retain(|name, source| !name.starts_with(LEVELS) || is_level(source));
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        let sizes = skin::sizes(rules.get(skin::SIZES), problems);
        let mut levels = BTreeMap::new();
        for (name, source) in rules {
            if let Some(id) = name.strip_prefix(LEVELS) {
                levels.insert(id.trim_end_matches(".txt").to_owned(), Level::parse(source, &sizes, problems));
            }
        }
        let tuning = tuning::parse::<Self, _>(rules, problems)?;
        if levels.is_empty() {
            problems.file_error(LEVELS, "there is no level to play");
        }
        let size = |name: &str| sizes.get(name).copied();
        let turned = |size: Vec2| Vec2::new(size.y, size.x);
        let right = size("SwordRight").or(size("SwordUp").map(turned)).unwrap_or(catalog::SWORD);
        let up = size("SwordUp").unwrap_or(turned(right));
        Some(Content { tuning, levels, sword_sizes: [right, up, size("SwordDown").unwrap_or(up)], sizes })
    }
}
