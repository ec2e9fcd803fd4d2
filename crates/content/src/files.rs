//! Where a game's files come from: a mod folder, then the game's own, then those that all games share.

use crate::{Dir, MOST_TEXT_BYTES, Problems, Source, disk};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The largest image, font or sound file.
pub const MOST_MEDIA_BYTES: usize = 256 << 20;

/// How many folders deep a mod may be wrapped, as unpacking an archive leaves it.
const MOST_WRAPPINGS: usize = 3;

/// How a built-in file begins whose contents are the address to fetch it from. The web build has such stand-ins.
const STAND_IN: &[u8] = b"\0fetch:";

/// Embeds the `assets/` folder of the crate that calls it. For the web, `cargo xtask web` makes a copy of that folder
/// with stand-ins for the art and sound.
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

fn address(contents: &[u8]) -> Option<&str> {
    str::from_utf8(contents.strip_prefix(STAND_IN)?).ok()
}

static SHARED: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

/// A file's contents, cheap to clone.
#[derive(Clone, Debug)]
pub struct Bytes(Arc<Cow<'static, [u8]>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A file in memory.
#[derive(Clone, Debug)]
pub struct File {
    /// The name as the user knows it.
    pub name: String,
    /// What it holds.
    pub bytes: Bytes,
}

impl File {
    /// A file that is already in memory.
    pub fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes: Bytes(Arc::new(bytes.into())) }
    }

    /// Reads a file of at most `limit` bytes.
    ///
    /// # Errors
    /// Says why it cannot be read, or names the limit.
    pub fn read(path: &Path, limit: usize) -> Result<Self, String> {
        let bytes = disk::read(path, limit + 1).map_err(|error| format!("cannot be read: {error}"))?;
        if bytes.len() > limit {
            return Err(format!("is larger than the limit of {} MiB", limit >> 20));
        }
        Ok(Self::new(path.display().to_string(), bytes))
    }

    /// The same, with a failure added to `problems`.
    pub fn open(path: &Path, limit: usize, problems: &mut Problems) -> Option<Self> {
        Self::read(path, limit).map_err(|why| problems.file_error(&path.display().to_string(), why)).ok()
    }

    /// Whether it begins as a zip archive does.
    pub fn is_zip(&self) -> bool {
        self.bytes.as_ref().starts_with(b"PK\x03\x04")
    }

    /// A hash of the contents.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.bytes.as_ref())
    }
}

/// A game's files by name, such as `sounds/shot.ogg`.
#[derive(Clone, Debug)]
pub struct Files {
    mod_folder: Option<PathBuf>,
    built_in: [&'static Dir<'static>; 2],
}

impl Files {
    /// The files of a game, under those of a mod.
    pub fn new(game: &'static Dir<'static>, mod_folder: Option<&Path>) -> Self {
        let plain = Self { mod_folder: None, built_in: [game, &SHARED] };
        Self { mod_folder: mod_folder.map(|folder| plain.unwrap_mod(folder)), ..plain }
    }

    /// The folder that holds a mod's files: the given one, unless all that it has is another folder with them in it.
    fn unwrap_mod(&self, given: &Path) -> PathBuf {
        let is_content = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default();
            let mut known = self.built_in.iter().flat_map(|root| root.entries());
            name.eq_ignore_ascii_case(crate::assets::FILE) || known.any(|entry| name.eq_ignore_ascii_case(entry.path()))
        };
        let mut folder = given.to_owned();
        for _ in 0..=MOST_WRAPPINGS {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let entries: Vec<_> = entries.filter(|it| !is_litter(&it.file_name())).map(|it| it.path()).collect();
            if entries.iter().any(is_content) {
                return folder;
            }
            let inner: Vec<_> = entries.into_iter().filter(|path| path.is_dir()).collect();
            let Ok([only]) = <[_; 1]>::try_from(inner) else { break };
            folder = only;
        }
        given.to_owned()
    }

    /// The folder that the mod's files are in.
    pub fn mod_folder(&self) -> Option<&Path> {
        self.mod_folder.as_deref()
    }

    /// The same game's files, under those of a mod.
    pub fn with_mod(&self, folder: &Path) -> Self {
        Self::new(self.built_in[0], Some(folder))
    }

    /// The files that belong to no one game.
    pub fn shared() -> Self {
        Self::new(&SHARED, None)
    }

    /// The file that ships with Quintet.
    pub fn built_in(&self, name: &str) -> Option<File> {
        let file = self.built_in.iter().find_map(|folder| folder.get_file(name))?;
        let bytes = match address(file.contents()) {
            Some(url) => disk::read(Path::new(url), MOST_MEDIA_BYTES).ok()?.into(),
            None => file.contents().into(),
        };
        Some(File { name: format!("built-in {name}"), bytes: Bytes(Arc::new(bytes)) })
    }

    /// Asks for the game's art and sound, and returns the share that has come. Only a browser has to wait.
    pub fn fetch(&self) -> f32 {
        let shares: Vec<f32> =
            self.own().into_iter().filter_map(|(_, contents)| address(contents)).map(disk::fetch).collect();
        // One or two files are most of the download, so the slowest counts for half.
        let slowest = shares.iter().copied().fold(1.0, f32::min);
        (slowest + (shares.iter().sum::<f32>() + 1.0) / (shares.len() + 1) as f32) / 2.0
    }

    /// Where the mod keeps its own copy of a file, if it has one.
    pub fn in_mod(&self, name: &str) -> Option<PathBuf> {
        find(self.mod_folder.as_ref()?, name)
    }

    /// The mod's file, or else the built-in one.
    pub fn get(&self, name: &str, problems: &mut Problems) -> Option<File> {
        self.get_up_to(name, MOST_MEDIA_BYTES, problems)
    }

    /// The mod's text file, or else the built-in one.
    pub fn text(&self, name: &str, problems: &mut Problems) -> Option<Source> {
        Source::decode(&self.get_up_to(name, MOST_TEXT_BYTES, problems)?, problems)
    }

    fn get_up_to(&self, name: &str, limit: usize, problems: &mut Problems) -> Option<File> {
        let Some(path) = self.in_mod(name) else { return self.built_in(name) };
        File::open(&path, limit, problems)
    }

    /// Every one of the game's own files, by name.
    pub fn own(&self) -> Vec<(&'static Path, &'static [u8])> {
        Self::walk(vec![self.built_in[0]])
    }

    /// The names of all built-in files, the shared ones too.
    pub fn built_in_names(&self) -> BTreeSet<&'static str> {
        Self::walk(self.built_in.into()).into_iter().filter_map(|(path, _)| path.to_str()).collect()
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
        let built_in = self.built_in.iter().filter_map(|root| root.get_dir(folder)).flat_map(Dir::files);
        let modded =
            self.mod_folder.iter().filter_map(|root| follow(root, folder)?.read_dir().ok()).flatten().flatten();
        let paths = built_in.map(|file| file.path().to_owned()).chain(modded.map(|entry| entry.path()));
        let stem = |path: PathBuf| {
            // `follow` finds a name that is not UTF-8 again by this spelling of it.
            let name = path.file_name().filter(|name| !is_litter(name))?.to_string_lossy();
            let (stem, end) = name.split_at_checked(name.len().checked_sub(extension.len())?)?;
            end.eq_ignore_ascii_case(extension).then(|| stem.to_owned())
        };
        // A mod's file takes the place of a built-in one in any letter case.
        let mut seen = BTreeSet::new();
        let stems = paths.filter_map(stem).filter(|stem| seen.insert(stem.to_lowercase()));
        stems.map(|stem| format!("{folder}/{stem}{extension}")).collect()
    }

    /// The file to use for each name in a folder, where a name may have any of some extensions. The keys are the names
    /// with the first extension. Of several in a mod the first wins, unless it is still as `quintet new` wrote it.
    pub fn choose(&self, folder: &str, extensions: &[&str]) -> BTreeMap<String, String> {
        let mut chosen: BTreeMap<String, (String, String)> = BTreeMap::new();
        for extension in extensions {
            for name in self.list(folder, extension) {
                let usual = format!("{}{}", &name[..name.len() - extension.len()], extensions[0]);
                let (_, winner) = chosen.entry(usual.to_lowercase()).or_insert((usual, name.clone()));
                if *winner != name && self.in_mod(winner).is_none_or(|path| self.is_copy(&path, winner)) {
                    *winner = name;
                }
            }
        }
        chosen.into_values().collect()
    }

    /// Whether a file on the disk is the same as the built-in one of a name.
    pub(crate) fn is_copy(&self, path: &Path, name: &str) -> bool {
        self.built_in(name).is_some_and(|original| has_bytes(path, original.bytes.as_ref()))
    }
}

/// Whether a file holds just these bytes.
pub(crate) fn has_bytes(path: &Path, bytes: &[u8]) -> bool {
    disk::read(path, bytes.len() + 1).is_ok_and(|read| read == bytes)
}

/// Whether a file or folder is one that editors and systems leave beside a user's.
pub(crate) fn is_litter(name: &std::ffi::OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with(['.', '~']) || name.ends_with('~') || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// The file at a path as it was written on any system, starting from a folder.
pub fn find(folder: &Path, written: &str) -> Option<PathBuf> {
    follow(folder, written).filter(|path| path.is_file())
}

/// Follows a path with either slash, and in any letter case.
fn follow(folder: &Path, written: &str) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in Path::new(&written.replace('\\', "/")) {
        let exact = path.join(part);
        path = if exact.exists() {
            exact
        } else {
            let wanted = part.to_string_lossy().to_lowercase();
            let entries = path.join(".").read_dir().ok()?.flatten().map(|entry| entry.file_name());
            path.join(entries.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min()?)
        };
    }
    Some(path)
}
