//! A game with its type erased, so that the shell can hold a list of them.

use crate::{Run, Session};
use eframe::egui;
use quintet_content::{File, Files, Format, Load, Loaded, Media, Problems, Request, Source, tuning};
use quintet_core::game::Opening;
use quintet_core::{Canvas, Info, Progress, Scene, Sheet, Start};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// The text of the rules, as a replay holds it.
type Recorded = BTreeMap<String, String>;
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
    formats: Vec<Format>,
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
            formats: [G::FORMATS, &[tuning::format::<G>()]].concat(),
            loader: |request, recorded, problems| {
                let loaded = match recorded {
                    Some(files) => quintet_content::load_recorded::<G>(files, request, problems),
                    None => quintet_content::load::<G>(request, problems),
                };
                Some(Rc::new(loaded?))
            },
        }
    }

    /// With a panel that F1 opens.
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

/// The game, by its place among `cartridges`, and the format that a file is most like, with its text.
pub fn identify<'a>(
    cartridges: impl IntoIterator<Item = &'a Cartridge>,
    file: &File,
    problems: &mut Problems,
) -> Option<(usize, Format, Source)> {
    let formats = cartridges.into_iter().enumerate();
    let mut formats = formats.flat_map(|(game, cartridge)| cartridge.formats.iter().map(move |format| (game, *format)));
    if file.is_zip()
        && let Some((game, format)) = formats.find(|(_, format)| format.unzip.is_some())
    {
        return Some((game, format, format.text(file, problems)?));
    }
    let source = Source::decode(file, problems)?;
    let rated = formats.map(|(game, format)| ((format.likeness)(&source), game, format)).filter(|rated| rated.0 > 0);
    let Some((_, game, format)) = rated.min_by_key(|rated| std::cmp::Reverse(rated.0)) else {
        problems.file_error(
            &file.name,
            "expected a level, map, atlas, assets file or tuning file, but no line belongs to any of them",
        );
        return None;
    };
    Some((game, format, source))
}

/// A game whose content is loaded.
pub trait LoadedGame {
    /// Begins a run.
    fn start(self: Rc<Self>, start: &Start) -> Box<dyn Session>;
    /// The ways to begin that its menu offers.
    fn openings(&self, progress: &Progress) -> Vec<Opening>;
    /// Its sprites.
    fn sheet(&self) -> &Sheet;
    /// Its images, fonts and sounds.
    fn media(&self) -> &Arc<Media>;
}

impl<G: Load> LoadedGame for Loaded<G> {
    fn start(self: Rc<Self>, start: &Start) -> Box<dyn Session> {
        Box::new(Run::new(self, start))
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

/// A panel for one game, which finds its state with [`Run::of`].
pub trait Tool {
    /// Shows the panel.
    fn ui(&mut self, ui: &mut egui::Ui, session: &dyn Session, scene: &mut Scene);
    /// Draws over the game, in the units of its view.
    fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas);
}
