//! A game with its type erased, so that the shell can hold a list of them.

use crate::store::{Merge, Store};
use crate::{Run, Session};
use eframe::egui;
use quintet_content::{Files, Format, Load, Loaded, Media, Problems, Request, script, tuning};
use quintet_core::game::Opening;
use quintet_core::replay::{Files as Recorded, Header, Replay};
use quintet_core::{Canvas, Info, Progress, Scene, Sheet, Start};
use std::any::Any;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

type OpenEditor = fn(&Request, &Store) -> anyhow::Result<Box<dyn Editor>>;
type Loader = fn(&Request, Option<&Recorded>, &mut Problems) -> Option<Rc<dyn LoadedGame>>;

/// A game whose content is not loaded yet.
#[derive(Clone)]
pub struct Cartridge {
    /// Its names, size and controls.
    pub info: &'static Info,
    /// Its built-in files.
    pub files: Files,
    /// Makes the files that help to change it, by name.
    pub tools: fn() -> Vec<(&'static str, Vec<u8>)>,
    pub(crate) tool: Option<fn() -> Box<dyn Tool>>,
    pub(crate) editor: Option<OpenEditor>,
    pub(crate) merge_progress: Merge,
    pub(crate) formats: Vec<Format>,
    loader: Loader,
}

impl Cartridge {
    /// The cartridge of a game.
    pub fn of<G: Load>() -> Self {
        Self {
            info: G::INFO,
            files: Files::new(G::FILES, None),
            tools: G::tools,
            tool: None,
            editor: None,
            merge_progress: G::merge_progress,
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

    /// With an editor of its levels, which this opens on a request's file.
    pub fn with_editor(self, open: OpenEditor) -> Self {
        Self { editor: Some(open), ..self }
    }

    /// With a tab of its own in the inspector.
    pub fn with_tool<T: Tool + Default + 'static>(self) -> Self {
        Self { tool: Some(|| Box::new(T::default())), ..self }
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

/// What joins two players' progress in each game, by the game's id.
pub fn progress_merges<'a>(cartridges: impl IntoIterator<Item = &'a Cartridge>) -> BTreeMap<String, Merge> {
    cartridges.into_iter().map(|cartridge| (cartridge.info.id.into(), cartridge.merge_progress)).collect()
}

/// A game whose content is loaded.
pub trait LoadedGame: Any {
    /// Begins a run.
    fn start(self: Rc<Self>, start: &Start) -> Box<dyn Session>;
    /// Goes to the start of a replay that begins on these rules.
    fn open(self: Rc<Self>, replay: Replay) -> Box<dyn Session>;
    /// The text of its rules.
    fn files(&self) -> &Recorded;
    /// The user's files that it was read from.
    fn paths(&self) -> &[PathBuf];
    /// The same art and sound, on other rules.
    fn with_rules(&self, files: Recorded, problems: &mut Problems) -> Option<Rc<dyn LoadedGame>>;
    /// The ways to begin that its menu offers.
    fn openings(&self, progress: &Progress) -> Vec<Opening>;
    /// Its sprites.
    fn sheet(&self) -> &Sheet;
    /// Its images, fonts and sounds.
    fn media(&self) -> &Arc<Media>;
}

impl<G: Load> LoadedGame for Loaded<G> {
    fn start(self: Rc<Self>, start: &Start) -> Box<dyn Session> {
        let (game, rules) = (G::INFO.id.into(), G::INFO.rules);
        let header = Header { game, rules, start: start.clone(), files: self.files.clone(), rewound: false };
        self.open(Replay { header, ..Replay::default() })
    }

    fn open(self: Rc<Self>, replay: Replay) -> Box<dyn Session> {
        Box::new(Run::new(self, replay))
    }

    fn files(&self) -> &Recorded {
        &self.files
    }

    fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    fn with_rules(&self, files: Recorded, problems: &mut Problems) -> Option<Rc<dyn LoadedGame>> {
        Some(Rc::new(self.with_rules(files, problems)?))
    }

    fn openings(&self, progress: &Progress) -> Vec<Opening> {
        G::openings(&self.content, progress)
    }

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn media(&self) -> &Arc<Media> {
        &self.media
    }
}

/// What an [`Editor`] asks of the shell.
pub enum Wish {
    /// To play this content, and then come back.
    Play(Rc<dyn LoadedGame>),
    /// To be closed.
    Close,
}

/// An editor of one game's levels, which has the whole window.
pub trait Editor {
    /// Shows its panels and takes its input.
    fn ui(&mut self, ui: &mut egui::Ui) -> Option<Wish>;
    /// Draws the level behind the panels, in pixels.
    fn draw(&self, canvas: &mut Canvas);
    /// What it draws from.
    fn media(&self) -> Arc<Media>;
    /// Shows the place that a run of its level has got to.
    fn look_at(&mut self, run: &dyn Session);
    /// Keeps any unsaved work, because it is being closed from outside.
    fn leave(&mut self);
}

/// A panel for one game, which finds its state with [`Run::of`].
pub trait Tool {
    /// Shows the panel.
    fn ui(&mut self, ui: &mut egui::Ui, session: &dyn Session, scene: &mut Scene);
    /// Draws over the game, in the units of its view.
    fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas);
}
