//! The two steps from files to a game's content.

use crate::{Dir, Files, Format, Media, Problems, Request, Severity, Source, assets, mods, sheet, tuning};
use quintet_core::{Game, Sheet};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// The text of a game's rules, by a name that does not depend on where the files lie.
pub type Rules = BTreeMap<String, Source>;

/// Content while it is being gathered.
#[derive(Debug)]
pub struct Parts {
    /// The game's files.
    pub files: Files,
    /// The rules so far. `tuning.toml` is already among them.
    pub rules: Rules,
    /// The sprites.
    pub sheet: Sheet,
    /// The images, fonts and sounds.
    pub media: Media,
    /// The user's files that were read, besides those that hold the rules and the media.
    pub paths: Vec<PathBuf>,
}

/// A game that can be loaded from files.
pub trait Load: Game {
    /// Its embedded `assets/` folder.
    const FILES: &'static Dir<'static>;

    /// The kinds of file that it reads, besides its tuning.
    const FORMATS: &'static [Format] = &[];

    /// Adds the game's levels and any user's art to `parts`.
    fn gather(request: &Request, _parts: &mut Parts, problems: &mut Problems) {
        if let Some(file) = &request.file {
            problems.file_error(&file.display().to_string(), format_args!("{} takes no such file", Self::INFO.title));
        }
    }

    /// Makes the content from the text of the rules alone.
    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Self::Content>;

    /// Files that `quintet new` writes besides a copy of the game's own, by name.
    fn tools() -> Vec<(&'static str, Vec<u8>)> {
        Vec::new()
    }
}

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
    /// The same art and sound, on other rules.
    pub fn with_rules(&self, files: BTreeMap<String, String>, problems: &mut Problems) -> Option<Self> {
        let content = G::parse(&recorded(&files), problems).filter(|_| !problems.has_errors())?;
        Some(Self { content, files, sheet: self.sheet.clone(), media: self.media.clone(), paths: self.paths.clone() })
    }
}

fn recorded(files: &BTreeMap<String, String>) -> Rules {
    files.iter().map(|(name, text)| (name.clone(), Source::new(format!("the replay's {name}"), text))).collect()
}

/// Loads a game. There is no result if there is any error.
pub fn load<G: Load>(request: &Request, problems: &mut Problems) -> Option<Loaded<G>> {
    let parts = Parts::gather::<G>(request, problems);
    if request.mod_folder.is_some() && !problems.has_errors() {
        // A mod's levels are not read while one file is played, and that does not make them unused.
        let of_whole_game = Request { file: None, ..request.clone() };
        let whole = request.file.is_some().then(|| Parts::gather::<G>(&of_whole_game, &mut Problems::default()));
        let used = whole.iter().chain([&parts]).flat_map(Parts::sources).collect();
        mods::warn_of_unused::<G>(&parts.files, request, &used, problems);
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
    let mut of_media = Problems::default();
    let mut parts = Parts::gather::<G>(media, &mut of_media);
    if media.file.is_none() && !of_media.has_errors() {
        mods::warn_of_unused::<G>(&parts.files, media, &parts.sources().collect(), &mut of_media);
    }
    problems.merge(&of_media, Severity::Warning);
    parts.rules = recorded(files);
    // Whoever watches a replay cannot mend its rules, so their warnings are of no use.
    let mut of_rules = Problems::default();
    let loaded = parts.finish(&mut of_rules);
    if loaded.is_none() {
        problems.merge(&of_rules, Severity::Error);
    }
    loaded
}

impl Parts {
    /// A game's media, and no rules yet.
    pub fn new<G: Load>(request: &Request, problems: &mut Problems) -> Self {
        let files = Files::new(G::FILES, request.mod_folder.as_deref());
        let (media, sheet) = Media::load(&files, problems);
        let paths =
            [tuning::FILE, sheet::IMAGE, sheet::INDEX].into_iter().filter_map(|name| files.in_mod(name)).collect();
        Self { files, rules: Rules::new(), sheet, media, paths }
    }

    /// All that a request names, read from its files.
    fn gather<G: Load>(request: &Request, problems: &mut Problems) -> Self {
        if let Some(folder) = request.mod_folder.as_ref().filter(|folder| !folder.is_dir()) {
            let why =
                if folder.exists() { "a mod is a folder: unpack this first" } else { "the mod folder does not exist" };
            problems.file_error(&folder.display().to_string(), why);
        }
        let takes_assets = G::FORMATS.iter().any(|format| format.kind == assets::FORMAT.kind);
        if let Some(file) = request.assets.as_ref().filter(|_| !takes_assets) {
            problems.file_error(&file.display().to_string(), format_args!("{} takes no assets file", G::INFO.title));
        }
        let mut parts = Self::new::<G>(request, problems);
        parts.rules.insert(tuning::FILE.into(), tuning::gather(&parts.files, &request.set, problems));
        G::gather(request, &mut parts, problems);
        parts
    }

    /// The name of each file that it was read from, as messages give it.
    fn sources(&self) -> impl Iterator<Item = String> {
        let media = self.media.images.iter().map(|image| &image.file).chain(self.media.fonts.values());
        let media = media.chain(self.media.sounds.values().chain(self.media.music.values()).flatten());
        let names = media.map(|file| &file.name).chain(self.rules.values().map(|source| &source.name));
        names.cloned().chain(self.paths.iter().map(|path| path.display().to_string()))
    }

    /// Adds to the rules each text file of a folder that ends in an extension, a mod's new ones too.
    pub fn add_folder(&mut self, folder: &str, extension: &str, problems: &mut Problems) {
        for name in self.files.list(folder, extension) {
            self.rules.extend(self.files.text(&name, problems).map(|source| (name, source)));
        }
    }

    fn finish<G: Load>(self, problems: &mut Problems) -> Option<Loaded<G>> {
        let content = G::parse(&self.rules, problems).filter(|_| !problems.has_errors())?;
        let mut paths: Vec<_> = self.sources().map(PathBuf::from).filter(|path| path.is_absolute()).collect();
        paths.extend(self.paths);
        let files = self.rules.into_iter().map(|(name, source)| (name, source.text)).collect();
        Some(Loaded { content, files, sheet: Arc::new(self.sheet), media: Arc::new(self.media), paths })
    }
}
