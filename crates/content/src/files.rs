//! Where a game's files come from: its mods, then the game's own, then those that all games share.

use crate::paths::{SEALED, find, is_junk_file, resolve};
use crate::remote::Remote;
use crate::{Dir, File, MAX_MEDIA_BYTES, MAX_TEXT_BYTES, PackedMedia, Problems, Source, disk};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The name of a user's assets file.
pub(crate) const ASSETS_FILE: &str = "assets.txt";

/// Unpacking an archive may leave a mod inside extra folders. This many are searched.
const MAX_MOD_NESTING: usize = 3;

/// Embeds the `assets/` folder of the crate that calls it. For the web, `cargo xtask web` makes a copy of that folder
/// with placeholders for the art and sound.
#[macro_export]
macro_rules! assets {
    () => {{
        #[cfg(not(target_family = "wasm"))]
        let folder = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
        #[cfg(target_family = "wasm")]
        let folder = include_dir::include_dir!("$QUINTET_WEB_ASSETS/$CARGO_PKG_NAME");
        folder
    }};
}

static SHARED: Dir = assets!();

/// A game's files by name, such as `sounds/shot.ogg`.
#[derive(Clone, Debug)]
pub struct Files {
    /// The folder that each mod's files are in. Later ones win.
    mod_folders: Vec<PathBuf>,
    packed: Option<Arc<PackedMedia>>,
    game: &'static Dir<'static>,
}

impl Files {
    /// The files of a game. A mod's file replaces the file of the same name in the game and in earlier mods.
    pub fn new(game: &'static Dir<'static>, mods: &[PathBuf]) -> Self {
        let unmodded = Self { mod_folders: Vec::new(), packed: None, game };
        Self { mod_folders: mods.iter().map(|folder| unmodded.find_mod_root(folder)).collect(), ..unmodded }
    }

    /// The built-in folders, in the order in which they are searched.
    fn roots(&self) -> [&'static Dir<'static>; 2] {
        [self.game, &SHARED]
    }

    /// Finds the folder that holds a mod's files. This is the given folder, or the only folder inside it.
    fn find_mod_root(&self, given: &Path) -> PathBuf {
        let is_content = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default();
            let mut known = self.roots().into_iter().flat_map(|root| root.entries());
            name.eq_ignore_ascii_case(ASSETS_FILE) || known.any(|entry| name.eq_ignore_ascii_case(entry.path()))
        };
        let sealed = given.join(SEALED);
        let outermost = if disk::is_folder(&sealed) { &sealed } else { given };
        let mut folder = outermost.to_owned();
        for _ in 0..=MAX_MOD_NESTING {
            let names = disk::children(&folder).into_iter().filter(|name| !is_junk_file(name));
            let entries: Vec<_> = names.map(|name| folder.join(name)).collect();
            if entries.iter().any(is_content) {
                return folder;
            }
            let inner: Vec<_> = entries.into_iter().filter(|path| disk::is_folder(path)).collect();
            let Ok([only]) = <[_; 1]>::try_from(inner) else { break };
            folder = only;
        }
        outermost.to_owned()
    }

    /// The folder that the last mod's files are in.
    pub fn mod_folder(&self) -> Option<&Path> {
        self.mod_folders.last().map(PathBuf::as_path)
    }

    /// The same game's files, with one mod over them.
    pub fn with_mod(&self, folder: &Path) -> Self {
        Self::new(self.game, &[folder.into()])
    }

    /// The same files, with a mod that is in memory over them.
    pub(crate) fn with_packed(self, packed: Option<Arc<PackedMedia>>) -> Self {
        Self { packed, ..self }
    }

    /// Whether a mod has its own copy of a file.
    pub fn is_modded(&self, name: &str) -> bool {
        self.in_mod(name).is_some() || self.packed.as_ref().is_some_and(|packed| packed.has(name))
    }

    /// The files that all games share.
    pub fn shared() -> Self {
        Self::new(&SHARED, &[])
    }

    /// The file that ships with Quintet. In a page, art, sound and fonts are [remote](File::is_remote).
    pub fn built_in(&self, name: &str) -> Option<File> {
        let file = self.roots().into_iter().find_map(|folder| folder.get_file(name))?;
        Some(File::embedded(name, file.contents()))
    }

    /// Starts to download what the game needs in order to start, and returns the progress from 0 to 1. That is the
    /// previews of its sheets. Its sounds follow once nothing more urgent is under way. Only a browser has to wait.
    pub fn fetch(&self) -> f32 {
        let mut fractions = Vec::new();
        for remote in self.own().into_iter().filter_map(|(_, contents)| Remote::parse(contents)) {
            match remote.preview {
                Some(preview) => fractions.push(disk::fetch(preview.url)),
                None => disk::fetch_later(remote.url),
            }
        }
        // One or two files are most of the download, so the slowest counts for half.
        let slowest = fractions.iter().copied().fold(1.0, f32::min);
        // One finished file is counted too, so that an empty list gives 1.
        let mean = (fractions.iter().sum::<f32>() + 1.0) / (fractions.len() + 1) as f32;
        (slowest + mean) / 2.0
    }

    /// The text files of a folder that end in an extension, as one list for each layer: the shared files first, then the
    /// game's, then each mod's. The first two lists are always there. Each file comes with its name, less the extension.
    pub(crate) fn folder_layers(
        &self,
        folder: &str,
        extension: &str,
        problems: &mut Problems,
    ) -> Vec<Vec<(String, Source)>> {
        let mut layers = vec![Vec::new(); 2 + self.mod_folders.len()];
        for name in self.list(folder, extension) {
            let built_in = [&SHARED, self.game].map(|root| root.get_file(&name));
            let built_in = built_in.map(|file| Some(File::embedded(&name, file?.contents())));
            let mut sources = Vec::from_iter(built_in.map(|file| Source::decode(&file?, problems)));
            sources.extend(self.mod_folders.iter().map(|root| Source::read(&find(root, &name)?, problems)));
            let packed = self.packed.iter().flat_map(|packed| packed.layers(&name));
            sources.extend(packed.map(|file| Source::decode(&file, problems)));
            layers.resize(layers.len().max(sources.len()), Vec::new());
            let stem = &name[folder.len() + 1..name.len() - extension.len()];
            for (layer, source) in layers.iter_mut().zip(sources) {
                layer.extend(source.map(|source| (stem.to_owned(), source)));
            }
        }
        layers
    }

    /// The shared text file of a name, then the game's own, and then each mod's, for files that add to each other.
    pub(crate) fn text_layers(&self, name: &str, problems: &mut Problems) -> Vec<Source> {
        let built_in = [&SHARED, self.game].into_iter().filter_map(|folder| folder.get_file(name));
        let built_in = built_in.map(|file| File::embedded(name, file.contents()));
        let mut sources: Vec<_> = built_in.filter_map(|file| Source::decode(&file, problems)).collect();
        sources.extend(self.in_mods(name).filter_map(|path| Source::read(&path, problems)));
        for file in self.packed.iter().flat_map(|packed| packed.layers(name)) {
            sources.extend(Source::decode(&file, problems));
        }
        sources
    }

    /// Where each mod that has its own copy of a file keeps it, in the mods' order.
    pub(crate) fn in_mods(&self, name: &str) -> impl DoubleEndedIterator<Item = PathBuf> {
        self.mod_folders.iter().filter_map(move |folder| find(folder, name))
    }

    /// Where the last mod that has its own copy of a file keeps it.
    pub fn in_mod(&self, name: &str) -> Option<PathBuf> {
        self.in_mods(name).next_back()
    }

    /// The mod's file, or else the built-in one.
    pub fn get(&self, name: &str, problems: &mut Problems) -> Option<File> {
        self.get_up_to(name, MAX_MEDIA_BYTES, problems)
    }

    /// The mod's text file, or else the built-in one.
    pub fn text(&self, name: &str, problems: &mut Problems) -> Option<Source> {
        Source::decode(&self.get_up_to(name, MAX_TEXT_BYTES, problems)?, problems)
    }

    fn get_up_to(&self, name: &str, limit: usize, problems: &mut Problems) -> Option<File> {
        if let Some(file) = self.packed.as_ref().and_then(|packed| packed.get(name)) {
            return Some(file);
        }
        let Some(path) = self.in_mod(name) else { return self.built_in(name) };
        File::open(&path, limit, problems)
    }

    /// Every one of the game's own files, by name.
    pub fn own(&self) -> Vec<(&'static Path, &'static [u8])> {
        Self::walk(vec![self.game])
    }

    /// The names of all built-in files, the shared ones too.
    pub fn built_in_names(&self) -> BTreeSet<&'static str> {
        Self::walk(self.roots().into()).into_iter().filter_map(|(path, _)| path.to_str()).collect()
    }

    fn walk(mut folders: Vec<&'static Dir<'static>>) -> Vec<(&'static Path, &'static [u8])> {
        let mut files = Vec::new();
        while let Some(folder) = folders.pop() {
            files.extend(folder.files().map(|file| (file.path(), file.contents())));
            folders.extend(folder.dirs());
        }
        files
    }

    /// The names of the built-in files and of the mod's that are in a folder and end in an extension, in order. The
    /// folder and the extension are spelt as they were asked for, whatever their case in the mod.
    pub fn list(&self, folder: &str, extension: &str) -> BTreeSet<String> {
        let built_in = self.roots().into_iter().filter_map(|root| root.get_dir(folder)).flat_map(Dir::files);
        let mod_folders = self.mod_folders.iter().filter_map(|root| resolve(root, folder));
        let modded = mod_folders.flat_map(|folder| disk::children(&folder));
        let paths = built_in.map(|file| file.path().to_owned()).chain(modded.map(PathBuf::from));
        let paths = paths.chain(self.packed.iter().flat_map(|packed| packed.names_in(folder)).map(PathBuf::from));
        let stem = |path: PathBuf| {
            // `resolve` finds a name that is not UTF-8 again by this spelling of it.
            let name = path.file_name().filter(|name| !is_junk_file(name))?.to_string_lossy();
            let (stem, end) = name.split_at_checked(name.len().checked_sub(extension.len())?)?;
            end.eq_ignore_ascii_case(extension).then(|| stem.to_owned())
        };
        // A mod's file takes the place of a built-in one in any letter case.
        let mut seen = BTreeSet::new();
        let stems = paths.filter_map(stem).filter(|stem| seen.insert(stem.to_lowercase()));
        stems.map(|stem| format!("{folder}/{stem}{extension}")).collect()
    }

    /// Picks one file for each name in a folder, where a name may have any of some extensions. A key is the name with
    /// the first extension, and its value is the file to read, as in `sounds/shot.ogg` to `sounds/shot.mp3`.
    ///
    /// The last mod's file wins, and within one mod the earliest extension. An unchanged copy of a built-in file does
    /// not count as the mod's.
    pub fn choose(&self, folder: &str, extensions: &[&str]) -> BTreeMap<String, String> {
        let mut chosen: BTreeMap<String, (String, String)> = BTreeMap::new();
        for extension in extensions {
            for name in self.list(folder, extension) {
                let usual = format!("{}{}", &name[..name.len() - extension.len()], extensions[0]);
                let (_, best) = chosen.entry(usual.to_lowercase()).or_insert((usual, name.clone()));
                if *best != name && self.rank(&name) > self.rank(best) {
                    *best = name;
                }
            }
        }
        chosen.into_values().collect()
    }

    /// Which mod the file of a name comes from, counted from 1. It is 0 for a built-in file or an unchanged copy of one.
    fn rank(&self, name: &str) -> usize {
        if self.packed.as_ref().is_some_and(|packed| packed.has(name)) {
            return 1;
        }
        let has_own = |folder: &PathBuf| find(folder, name).is_some_and(|path| !self.is_copy(&path, name));
        self.mod_folders.iter().rposition(has_own).map_or(0, |index| index + 1)
    }

    /// Whether a file on the disk is an unchanged copy of one of the game's own, in whichever folder.
    pub fn has_copy_of(&self, path: &Path) -> bool {
        self.own().into_iter().any(|(own, bytes)| own.file_name() == path.file_name() && has_bytes(path, bytes))
    }

    /// Whether a file on the disk is the same as the built-in one of a name.
    pub(crate) fn is_copy(&self, path: &Path, name: &str) -> bool {
        let Some(original) = self.built_in(name) else { return false };
        match original.remote() {
            Some(remote) => File::read(path, MAX_MEDIA_BYTES).is_ok_and(|file| remote.has_hash(file.hash())),
            None => has_bytes(path, original.bytes.as_ref()),
        }
    }
}

/// Whether a file holds just these bytes.
pub(crate) fn has_bytes(path: &Path, bytes: &[u8]) -> bool {
    disk::read(path, bytes.len() + 1).is_ok_and(|read| read == bytes)
}
