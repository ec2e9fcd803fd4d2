//! The two steps from files to a game's content.

use crate::{Dir, File, Files, Media, Problems, Source, assets, tuning};
use quintet_core::{Game, Sheet};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// What a player asks to have loaded. The default is the game as it ships.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Request {
    /// A level or map to play.
    pub file: Option<PathBuf>,
    /// A folder whose files replace the built-in ones of the same name.
    pub mod_folder: Option<PathBuf>,
    /// An assets file.
    pub assets: Option<PathBuf>,
    /// Tuning values to override, each as `KEY=VALUE`.
    pub set: Vec<String>,
}

impl Request {
    /// Whether it asks for the game as it ships.
    pub fn is_built_in(&self) -> bool {
        *self == Self::default()
    }

    /// With paths that mean the same from any working folder.
    pub fn absolute(self) -> Self {
        let absolute = |path: Option<PathBuf>| path.map(|path| std::path::absolute(&path).unwrap_or(path));
        Self {
            file: absolute(self.file),
            mod_folder: absolute(self.mod_folder),
            assets: absolute(self.assets),
            set: self.set,
        }
    }
}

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

/// A kind of file that `quintet check` knows.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Its `kind` in the report.
    pub kind: &'static str,
    /// Whether a game can be started on such a file.
    pub playable: bool,
    /// How many of a text's lines or keys belong to this kind. The highest count decides.
    pub likeness: fn(&Source) -> usize,
    /// Finds the problems of the request's file, whose text is given, and returns its summary.
    pub check: fn(&Source, &Request, &mut Problems) -> serde_json::Value,
    /// For a kind that may also come as a zip archive, such as a workbook, what gets its text out.
    pub unzip: Option<fn(&File, &mut Problems) -> Option<Source>>,
}

impl Format {
    /// A file's text, as this kind reads it.
    pub fn text(&self, file: &File, problems: &mut Problems) -> Option<Source> {
        self.unzip.filter(|_| file.is_zip()).unwrap_or(Source::decode)(file, problems)
    }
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
    if let Some(folder) = request.mod_folder.as_ref().filter(|folder| !folder.is_dir()) {
        problems.file_error(&folder.display().to_string(), "the mod folder does not exist");
    }
    if let Some(file) = request.assets.as_ref().filter(|_| G::FORMATS.iter().all(|it| it.kind != assets::FORMAT.kind)) {
        problems.file_error(&file.display().to_string(), format_args!("{} takes no assets file", G::INFO.title));
    }
    let mut parts = Parts::new::<G>(request, problems);
    parts.rules.insert(tuning::FILE.into(), tuning::gather(&parts.files, &request.set, problems));
    G::gather(request, &mut parts, problems);
    parts.finish(problems)
}

/// Loads a game on the rules that a replay carries. Only the art and sound come from `media`,
/// and only as far as they can still be found.
pub fn load_recorded<G: Load>(
    files: &BTreeMap<String, String>,
    media: &Request,
    problems: &mut Problems,
) -> Option<Loaded<G>> {
    let ignored = &mut Problems::default();
    let mut parts = Parts::new::<G>(media, ignored);
    G::gather(media, &mut parts, ignored);
    parts.rules = recorded(files);
    parts.finish(problems)
}

impl Parts {
    /// A game's media, and no rules yet.
    pub fn new<G: Load>(request: &Request, problems: &mut Problems) -> Self {
        let files = Files::new(G::FILES, request.mod_folder.as_deref());
        let (media, sheet) = Media::load(&files, problems);
        Self { files, rules: Rules::new(), sheet, media, paths: Vec::new() }
    }

    /// Adds to the rules each text file of a folder that ends in an extension, a mod's new ones too.
    pub fn add_folder(&mut self, folder: &str, extension: &str, problems: &mut Problems) {
        for name in self.files.list(folder, extension) {
            self.rules.extend(self.files.text(&name, problems).map(|source| (name, source)));
        }
    }

    fn finish<G: Load>(self, problems: &mut Problems) -> Option<Loaded<G>> {
        let content = G::parse(&self.rules, problems).filter(|_| !problems.has_errors())?;
        let media = self.media.images.iter().map(|image| &image.file).chain(self.media.fonts.values());
        let media = media.chain(self.media.sounds.values().chain(self.media.music.values()).flatten());
        let names = media.map(|file| &file.name).chain(self.rules.values().map(|source| &source.name));
        let paths = names.map(PathBuf::from).filter(|path| path.is_absolute()).chain(self.paths).collect();
        let files = self.rules.into_iter().map(|(name, source)| (name, source.text)).collect();
        Some(Loaded { content, files, sheet: Arc::new(self.sheet), media: Arc::new(self.media), paths })
    }
}
