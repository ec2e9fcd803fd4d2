//! Loads a game: gathers its files, then parses them.

use crate::{
    Files, Load, Media, Parts, Problems, Request, Rules, Severity, Source, assets, disk, mods, sheet, staging, tuning,
    words,
};
use quintet_core::{Game, Sheet};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// A game's content, ready to play.
pub struct Loaded<G: Game> {
    /// What the rules read.
    pub content: G::Content,
    /// The text that it came from, for replays.
    pub files: BTreeMap<String, String>,
    /// The sprites.
    pub sheet: Arc<Sheet>,
    /// The images, fonts and sounds.
    pub media: Arc<Media>,
    /// The user's files that it was read from.
    pub paths: Vec<PathBuf>,
}

impl<G: Load> Loaded<G> {
    /// A copy with other rules, and the same art and sound.
    pub fn with_rules(&self, files: BTreeMap<String, String>, problems: &mut Problems) -> Option<Self> {
        let mut rules = replay_rules(&files);
        let content = parse_without_errors::<G>(&mut rules, problems)?;
        let files = rules.into_iter().map(|(name, source)| (name, source.text)).collect();
        Some(Self { content, files, sheet: self.sheet.clone(), media: self.media.clone(), paths: self.paths.clone() })
    }
}

fn parse_without_errors<G: Load>(rules: &mut Rules, problems: &mut Problems) -> Option<G::Content> {
    G::migrate_rules(rules);
    let content = G::parse(rules, problems);
    if problems.has_errors() { None } else { content }
}

fn replay_rules(files: &BTreeMap<String, String>) -> Rules {
    files.iter().map(|(name, text)| (name.clone(), Source::new(format!("the replay's {name}"), text))).collect()
}

/// Loads a game. There is no result if there is any error.
pub fn load<G: Load>(request: &Request, problems: &mut Problems) -> Option<Loaded<G>> {
    let parts = Parts::gather::<G>(request, problems);
    if !request.mods.is_empty() && !problems.has_errors() {
        // A mod's levels are not read while one file is played, and that does not make them unused.
        let whole_game_request = Request { file: None, ..request.clone() };
        let whole = request.file.is_some().then(|| Parts::gather::<G>(&whole_game_request, &mut Problems::default()));
        let used = whole.iter().chain([&parts]).flat_map(Parts::sources).collect();
        for folder in &request.mods {
            mods::warn_of_unused::<G>(&parts.files, folder, &used, problems);
        }
    }
    parts.finish(problems)
}

/// Loads a game on the rules that a replay carries. Only the art and sound come from `media`,
/// and what is wrong with those is a warning.
pub fn load_recorded<G: Load>(
    files: &BTreeMap<String, String>,
    media: &Request,
    problems: &mut Problems,
) -> Option<Loaded<G>> {
    let mut media_problems = Problems::default();
    let mut parts = Parts::gather::<G>(media, &mut media_problems);
    if media.file.is_none() && !media_problems.has_errors() {
        for folder in &media.mods {
            mods::warn_of_unused::<G>(&parts.files, folder, &parts.sources().collect(), &mut media_problems);
        }
    }
    problems.merge(&media_problems, Severity::Warning);
    parts.rules = replay_rules(files);
    // A viewer cannot fix a replay's rules, so warnings about them are not shown.
    let mut rule_problems = Problems::default();
    let loaded = parts.finish(&mut rule_problems);
    if loaded.is_none() {
        problems.merge(&rule_problems, Severity::Error);
    }
    loaded
}

impl Parts {
    /// A game's media, and no rules yet.
    pub fn new<G: Load>(request: &Request, problems: &mut Problems) -> Self {
        let files = Files::new(G::FILES, &request.mods).with_packed(request.packed.clone());
        let (media, sheet) = Media::load(&files, problems);
        let sheets = sheet::list(&files);
        let names = sheets.iter().flat_map(|names| [names.image.as_str(), &names.index]);
        let mut paths: Vec<_> = names.filter_map(|name| files.in_mod(name)).collect();
        // These files add to each other, so every mod's is read.
        for name in staging::FILES.into_iter().chain([tuning::FILE]).map(String::from).chain(words::file_names(&files))
        {
            paths.extend(files.in_mods(&name));
        }
        Self { files, rules: Rules::new(), sheet, media, paths }
    }

    /// Reads all the files that a request names.
    fn gather<G: Load>(request: &Request, problems: &mut Problems) -> Self {
        for folder in request.mods.iter().filter(|folder| !disk::is_folder(folder)) {
            let why = if disk::exists(folder) { "a mod is a folder or a zip" } else { "the mod folder does not exist" };
            problems.file_error(&folder.display().to_string(), why);
        }
        let takes_assets = G::FORMATS.iter().any(|format| format.kind == assets::FORMAT.kind);
        if let Some(file) = &request.assets
            && !takes_assets
        {
            problems.file_error(&file.display().to_string(), format_args!("{} takes no assets file", G::INFO.title));
        }
        let mut parts = Self::new::<G>(request, problems);
        parts.rules.insert(tuning::FILE.into(), tuning::gather(&parts.files, &request.set, problems));
        G::gather(request, &mut parts, problems);
        parts
    }

    /// The name of each file that it was read from, as messages give it.
    fn sources(&self) -> impl Iterator<Item = String> {
        let names = self.media.files().map(|file| &file.name).chain(self.rules.values().map(|source| &source.name));
        names.cloned().chain(self.paths.iter().map(|path| path.display().to_string()))
    }

    fn finish<G: Load>(mut self, problems: &mut Problems) -> Option<Loaded<G>> {
        let content = parse_without_errors::<G>(&mut self.rules, problems)?;
        if let Some(source) = self.rules.get(tuning::FILE) {
            tuning::warn_of_missing_sprites(source, &self.sheet, problems);
        }
        let mut paths: Vec<_> = self.sources().map(PathBuf::from).filter(|path| path.is_absolute()).collect();
        paths.extend(self.paths);
        let files = self.rules.into_iter().map(|(name, source)| (name, source.text)).collect();
        Some(Loaded { content, files, sheet: Arc::new(self.sheet), media: Arc::new(self.media), paths })
    }
}
