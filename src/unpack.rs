//! Turns the links and zips on a command line into files and folders that a game can load.

use crate::args::GameArgs;
use anyhow::{Context, Result, anyhow, ensure};
use quintet_content::{File, Problems, Request, SEALED, disk, mods};
use quintet_runtime::share::{self, Body, Shared, link};
use quintet_runtime::store::Store;
use quintet_runtime::{LoadedGame, is_mod_zip, package};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tempfile::TempDir;

/// What messages call a link that is given as text.
const LINK_NAME: &str = "the link";

pub struct Unpacker {
    /// The folder to unpack into. Without one, a temporary folder is made when it is needed.
    root: Option<PathBuf>,
    temporary: Option<TempDir>,
    /// Each path that was unpacked to, and what the user calls it.
    names: Vec<(PathBuf, String)>,
}

/// An argument, as something on the disk.
pub struct Unpacked {
    pub path: PathBuf,
    /// What it came in, if it is a link.
    pub shared: Option<Shared>,
}

impl Unpacked {
    /// The id of the game that a link is for.
    pub fn game(&self) -> Option<&str> {
        self.shared.as_ref().map(|shared| shared.game.as_str())
    }
}

/// What messages call an argument.
pub fn name_of(argument: &Path) -> String {
    if link_in(argument).is_some() { LINK_NAME.into() } else { argument.display().to_string() }
}

fn link_in(argument: &Path) -> Option<&str> {
    argument.to_str().filter(|text| link::is_in(text) && !argument.exists())
}

impl Unpacker {
    /// What it unpacks is removed when it is dropped.
    pub fn temporary() -> Self {
        Self { root: None, temporary: None, names: Vec::new() }
    }

    /// It unpacks into the data folder, so that a run can be continued later.
    pub fn lasting() -> Self {
        Self { root: Some(Store::for_user().path(quintet_shell::DROPPED)), ..Self::temporary() }
    }

    fn root(&mut self) -> Result<PathBuf> {
        let root = match &self.root {
            Some(root) => root,
            None => {
                let folder = tempfile::tempdir().context("there is no room to unpack it")?;
                self.root.insert(self.temporary.insert(folder).path().into())
            }
        };
        Ok(std::path::absolute(root)?)
    }

    /// Unpacks a link, a file that holds one, or a mod's zip. Any other path stays as it is.
    pub fn unpack(&mut self, argument: &Path) -> Result<Unpacked> {
        // Only a plain file is looked into. A pipe can be read only once, so that is left to the game.
        let file = if argument.is_file() { File::read(argument, package::MAX_BYTES).ok() } else { None };
        let text = link_in(argument).map(String::from).or_else(|| link::in_file(file.as_ref()?));
        let unpacked = if let Some(text) = text {
            let shared = link::decode(&text)?;
            Unpacked { path: shared.unpack(&self.root()?)?, shared: Some(shared) }
        } else if file.is_some_and(|file| is_mod_zip(&quintet::cartridges(), &file)) {
            Unpacked { path: share::unpack_mod(argument, &self.root()?)?, shared: None }
        } else {
            return Ok(Unpacked { path: argument.into(), shared: None });
        };
        for path in [unpacked.path.join(SEALED), unpacked.path.clone()] {
            self.names.push((path, name_of(argument)));
        }
        Ok(unpacked)
    }

    /// The same, with the argument's name in an error.
    pub fn path(&mut self, argument: &Path) -> Result<PathBuf> {
        Ok(self.unpack(argument).with_context(|| name_of(argument))?.path)
    }

    /// The same, for several.
    pub fn paths(&mut self, arguments: &[PathBuf]) -> Result<Vec<PathBuf>> {
        arguments.iter().map(|argument| self.path(argument)).collect()
    }

    /// Makes problems name what the user gave, and not where it was unpacked.
    pub fn rename(&self, problems: &mut Problems) {
        for (path, name) in &self.names {
            problems.rename(path, name);
        }
    }

    /// What the user calls a file that may have been unpacked.
    pub fn known_name(&self, file: &str) -> String {
        self.names.iter().fold(file.into(), |file, (path, name)| file.replace(&path.display().to_string(), name))
    }

    /// Loads a game, and prints all that is wrong with its files.
    pub fn load(&mut self, args: &GameArgs) -> Result<(Rc<dyn LoadedGame>, Request)> {
        let info = args.game.info;
        let mut request = args.request();
        request.mods = self.paths(&request.mods)?;
        if let Some(argument) = request.file.take() {
            let unpacked = self.unpack(&argument).with_context(|| name_of(&argument))?;
            if let Some(shared) = &unpacked.shared {
                ensure!(!matches!(shared.body, Body::Replay(_)), "the link holds a replay: give it to `replay`");
                ensure!(shared.game == info.id, "the link is for {:?}, and not {:?}", shared.game, info.id);
            }
            if disk::is_folder(&unpacked.path) {
                request.mods.insert(0, unpacked.path);
            } else if args.game.plays_carts && unpacked.path.ends_with(mods::CART_SCRIPT) && unpacked.path.exists() {
                // A cart's script stands for the folder that it is in.
                if let Some(folder) = std::path::absolute(&unpacked.path)?.parent() {
                    request.mods.insert(0, folder.into());
                }
            } else {
                request.file = Some(unpacked.path);
            }
        }
        let is_own_cart = args.game.plays_carts && !request.mods.is_empty();
        ensure!(!is_own_cart || args.mode().is_empty(), "--mode names a sample, so it cannot be given with a cart");
        let mut problems = Problems::default();
        let loaded = args.game.load(&request, &mut problems);
        self.rename(&mut problems);
        eprint!("{problems}");
        let loaded = loaded.ok_or_else(|| anyhow!("{} cannot start until the errors above are mended", info.title))?;
        Ok((loaded, request))
    }
}
