//! What a mod changes, and what is wrong with it.

use crate::package::Package;
use crate::{Cartridge, LoadedGame, games_of_mod, identify};
use anyhow::{Result, ensure};
use quintet_content::mods::{self, ModFile};
use quintet_content::{File, MAX_TEXT_BYTES, Problems, Request, Severity};
use std::path::Path;
use std::rc::Rc;

/// The result of loading a game with one mod.
pub struct ModReport {
    /// The game that it is a mod of.
    pub cartridge: Cartridge,
    /// The game with the mod, unless that has errors.
    pub loaded: Option<Rc<dyn LoadedGame>>,
    /// Its files that take the place of built-in ones.
    pub replaces: Vec<ModFile>,
    /// Its files that the game has none of.
    pub adds: Vec<ModFile>,
    /// Its files that the game does not read.
    pub unused: Vec<ModFile>,
    /// All that is wrong with it.
    pub problems: Problems,
}

impl ModReport {
    /// Loads a game with a mod, and then checks each of the mod's files.
    pub fn new(cartridge: &Cartridge, folder: &Path) -> Self {
        let request = Request::of_mod(folder);
        let mut problems = Problems::default();
        let loaded = cartridge.load(&request, &mut problems);
        let cartridge = cartridge.clone();
        let mut report =
            Self { cartridge, loaded, replaces: Vec::new(), adds: Vec::new(), unused: Vec::new(), problems };
        for file in mods::list(&report.cartridge.files, folder).unwrap_or_default() {
            if is_reported_unused(&file.path, &report.problems) {
                report.unused.push(file);
                continue;
            }
            report.problems.merge(&lint_level(&report.cartridge, &file.path, &request), Severity::Warning);
            if file.replaces.is_some() {
                report.replaces.push(file);
            } else {
                report.adds.push(file);
            }
        }
        report
    }

    /// A folder may be a mod of several games. This reports on the game for which it has the fewest problems.
    /// There is no report if it has no file of any game.
    pub fn of_any(cartridges: &[Cartridge], folder: &Path) -> Option<Self> {
        let games = if cartridges.len() == 1 { vec![0] } else { games_of_mod(&Vec::from_iter(cartridges), folder) };
        let reports = games.into_iter().map(|game| Self::new(&cartridges[game], folder));
        reports.min_by_key(|report| report.problems.list().len())
    }

    /// The files that the game uses. Any other file in the folder is private, and is left out.
    ///
    /// # Errors
    /// If the mod has errors or no such file, or is past a limit.
    pub fn package(&self) -> Result<Package> {
        ensure!(self.loaded.is_some(), "it has errors, which must be mended first");
        // Past the limit, the list of problems no longer names each unused file, so a private one could be packed.
        let is_list_whole = self.problems.list().len() <= Problems::MAX_KEPT;
        ensure!(is_list_whole, "it has more than {} warnings: move its unused files elsewhere", Problems::MAX_KEPT);
        let used = self.replaces.iter().chain(&self.adds);
        let package = Package::read(used.map(|file| (file.name.as_str(), file.path.as_path())))?;
        ensure!(!package.entries().is_empty(), "{} uses none of its files", self.cartridge.info.title);
        Ok(package)
    }
}

fn is_reported_unused(path: &Path, problems: &Problems) -> bool {
    let name = path.display().to_string();
    problems.list().iter().any(|problem| problem.file == name && problem.message.starts_with(mods::UNUSED))
}

/// A level can load and still have mistakes, such as a key that cannot be reached. This returns all of a level's
/// problems, and none for any other kind of file.
fn lint_level(cartridge: &Cartridge, path: &Path, request: &Request) -> Problems {
    let mut problems = Problems::default();
    if let Ok(file) = File::read(path, MAX_TEXT_BYTES)
        && let Some(identified) = identify([cartridge], &file, &mut Problems::default())
        && identified.format.kind == "level"
    {
        let request = Request { file: Some(path.into()), ..request.clone() };
        (identified.format.check)(&identified.source, &request, &mut problems);
    }
    problems
}
