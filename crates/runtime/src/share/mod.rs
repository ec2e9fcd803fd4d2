//! A level, replay, mod or cart that is handed to somebody else: in a [link], or as a [site] of its own.

pub mod clear;
pub mod link;
pub mod site;

pub use crate::package::short_name;

use crate::package::{Entries, Package, mod_name, name_of};
use crate::{Cartridge, ModReport};
use anyhow::{Context, Result, anyhow, ensure};
use quintet_content::{File, MAX_TEXT_BYTES, Problems, Request, SEALED};
use quintet_core::replay::Replay;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// What a link holds. Links are stored data, so a field is never changed and a new kind of body goes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shared {
    /// The game's id.
    pub game: String,
    /// The name of its file or folder.
    pub name: String,
    /// The thing itself.
    pub body: Body,
}

/// The kinds of thing that can be shared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    /// One level.
    Level {
        /// Its file.
        bytes: Vec<u8>,
        /// Its maker's [clear], as a replay's file.
        clear: Option<Vec<u8>>,
    },
    /// A replay's file.
    Replay(Vec<u8>),
    /// A mod or a cart.
    Mod(Package),
}

impl Shared {
    /// A level, with a clear of it if there is one.
    ///
    /// # Errors
    /// If it has errors, or needs other files of the user's.
    pub fn level(cartridge: &Cartridge, path: &Path, clear: Option<&Replay>) -> Result<Self> {
        let path = std::path::absolute(path).unwrap_or(path.into());
        let mut problems = Problems::default();
        let loaded = cartridge.load(&Request::of_level(&path), &mut problems);
        let loaded = loaded.with_context(|| format!("it has errors, which must be mended first:\n{problems}"))?;
        for other in loaded.paths().iter().filter(|other| **other != path) {
            let is_own = cartridge.files.has_copy_of(other);
            ensure!(is_own, "it also needs {}: put both in a mod, and share that", other.display());
        }
        let file = File::read(&path, MAX_TEXT_BYTES).map_err(|reason| anyhow!("it {reason}"))?;
        let clear = clear.map(|replay| clear::without_rules(replay).encode());
        let body = Body::Level { bytes: file.bytes.as_ref().into(), clear };
        Ok(Self { game: cartridge.info.id.into(), name: name_of(&path), body })
    }

    /// A recorded run.
    pub fn replay(replay: &Replay) -> Self {
        let game = replay.header.game.clone();
        Self { name: short_name(&format!("{game}.replay")), game, body: Body::Replay(replay.encode()) }
    }

    /// The mod or cart in a folder.
    ///
    /// # Errors
    /// As [`ModReport::package`] does.
    pub fn of_mod(report: &ModReport, folder: &Path) -> Result<Self> {
        Ok(Self { game: report.cartridge.info.id.into(), name: name_of(folder), body: Body::Mod(report.package()?) })
    }

    /// Its name as players read it, without an extension.
    pub fn title(&self) -> String {
        let name = short_name(&self.name);
        match (&self.body, name.rsplit_once('.')) {
            (Body::Level { .. } | Body::Replay(_), Some((stem, _))) => stem.into(),
            _ => name,
        }
    }

    /// Writes it into a folder of its own under `root`. Returns the path of the level, the replay or the mod's folder.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn unpack(&self, root: &Path) -> Result<PathBuf> {
        let hash = xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(self)?);
        let folder = root.join(format!("{hash:016x}"));
        let name = short_name(&self.name);
        let (bytes, clear) = match &self.body {
            Body::Level { bytes, clear } => (bytes, clear.as_ref()),
            Body::Replay(bytes) => (bytes, None),
            Body::Mod(package) => {
                package.write_sealed(&folder.join(&name))?;
                return Ok(folder.join(name));
            }
        };
        let mut entries = Entries::from([(format!("{SEALED}/{name}"), bytes.clone())]);
        entries.extend(clear.map(|clear| (clear::MAKERS_FILE.into(), clear.clone())));
        Package::try_from(entries)?.write(&folder)?;
        Ok(folder.join(SEALED).join(name))
    }
}

/// Copies a mod's zip or folder into a folder of its own under `root`, and returns the mod's folder.
///
/// # Errors
/// If it cannot be read, or its files cannot be written.
pub fn unpack_mod(path: &Path, root: &Path) -> Result<PathBuf> {
    Shared { game: String::new(), name: mod_name(path), body: Body::Mod(Package::of_mod(path)?) }.unpack(root)
}
