//! A game with its type erased, so that the shell can hold a list of them.

use crate::LoadedGame;
use quintet_content::{Files, Format, Load, Problems, Request, script, tuning};
use quintet_core::features::MergeProgress;
use quintet_core::replay::Files as Recorded;
use quintet_core::{Info, Progress};
use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

type Loader = fn(&Request, Option<&Recorded>, &mut Problems) -> Option<Rc<dyn LoadedGame>>;

/// A game whose content is not loaded yet.
#[derive(Clone)]
pub struct Cartridge {
    /// Its names, size and controls.
    pub info: &'static Info,
    /// Its built-in files.
    pub files: Files,
    /// Makes the extra files that `quintet new` writes, each with its name.
    pub tools: fn() -> Vec<(&'static str, Vec<u8>)>,
    /// Combines two players' progress in this game.
    pub merge_progress: MergeProgress,
    /// Turns a saved game that an older release stored into today's.
    pub migrate_progress: fn(&mut Progress),
    /// See [`Load::PLAYS_CARTS`].
    pub plays_carts: bool,
    extensions: Vec<Arc<dyn Any + Send + Sync>>,
    pub(crate) formats: Vec<Format>,
    loader: Loader,
}

impl Cartridge {
    /// The cartridge of a game.
    pub fn of<G: Load>() -> Self {
        Self {
            info: G::INFO,
            files: Files::new(G::FILES, &[]),
            tools: G::tools,
            plays_carts: G::PLAYS_CARTS,
            extensions: Vec::new(),
            merge_progress: G::FEATURES.merge_progress,
            migrate_progress: |progress| (G::FEATURES.migrate_progress)(progress, None),
            formats: [G::FORMATS, &[tuning::format::<G>(), script::format::<G>()]].concat(),
            loader: |request, recorded, problems| {
                let loaded = match recorded {
                    Some(files) => quintet_content::load_recorded::<G>(files, request, problems),
                    None => quintet_content::load::<G>(request, problems),
                };
                Some(Rc::new(loaded?))
            },
        }
    }

    /// Attaches something that a higher crate defines, such as a level editor.
    #[must_use]
    pub fn with(mut self, extension: impl Any + Send + Sync) -> Self {
        self.extensions.push(Arc::new(extension));
        self
    }

    /// The extension of a type, if one was [attached](Self::with).
    pub fn extension<T: Any>(&self) -> Option<&T> {
        self.extensions.iter().find_map(|extension| extension.downcast_ref())
    }

    /// Loads the content. There is none if `problems` gains an error.
    pub fn load(&self, request: &Request, problems: &mut Problems) -> Option<Rc<dyn LoadedGame>> {
        (self.loader)(request, None, problems)
    }

    /// Loads a replay's rules, with the art and sound of `media`.
    pub fn load_recorded(
        &self,
        files: &Recorded,
        media: &Request,
        problems: &mut Problems,
    ) -> Option<Rc<dyn LoadedGame>> {
        (self.loader)(media, Some(files), problems)
    }
}

/// Each game's function for combining two players' progress, by the game's id.
pub fn progress_merges<'a>(cartridges: impl IntoIterator<Item = &'a Cartridge>) -> BTreeMap<String, MergeProgress> {
    cartridges.into_iter().map(|cartridge| (cartridge.info.id.into(), cartridge.merge_progress)).collect()
}
