//! What every screen can see and change.

use crate::devices::Devices;
use crate::library::Shelf;
use crate::store::{Bookmark, Bookmarks, Layout, Saves, Scores, Settings, Store, write_atomically};
use crate::{Cartridge, LoadedGame, Session};
use quintet_content::{Files, Media, Problems, Request};
use quintet_core::{Canvas, Info, Outcome, Progress, Rect, Rng, Scene, Sheet, Sound, Start, Vec2};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

/// The run that is being played, or was played last.
pub struct Current {
    pub session: Box<dyn Session>,
    /// What was loaded for it.
    pub request: Request,
    /// Its content, unless that came from a replay.
    pub loaded: Option<Rc<dyn LoadedGame>>,
}

impl Current {
    pub fn bookmark(&self) -> Bookmark {
        let (game, stage, ticks) = (self.session.info().id.into(), self.session.stage(), self.session.ticks());
        Bookmark { game, stage, ticks, request: self.request.clone() }
    }

    /// The name of its game's and mode's score table.
    pub fn table(&self) -> String {
        Scores::table_name(self.session.info().id, &self.session.replay().header.start.mode)
    }

    /// Only the built-in game, played fairly, enters the tables.
    pub fn is_ranked(&self) -> bool {
        self.request == Request::default() && !self.session.cheated()
    }
}

pub struct Context {
    pub games: Vec<Shelf>,
    /// The place in `games` of the game in hand.
    pub game: usize,
    pub run: Option<Current>,
    pub store: Store,
    pub settings: Settings,
    pub scores: Scores,
    pub bookmarks: Bookmarks,
    saves: Saves,
    pub devices: Devices,
    /// The shell's own sprites, and its media with the launcher's cards.
    pub sheet: Sheet,
    pub media: Arc<Media>,
    /// The window's size in pixels.
    pub window: Vec2,
    /// Seconds for which the screen has been moving.
    pub time: f32,
    /// The effects to start in this frame.
    pub sounds: Vec<Sound>,
    /// Where `--record` writes the latest run.
    pub record: Option<PathBuf>,
    /// The seed of every run, if `--seed` gave one.
    pub seed: Option<u64>,
    /// Whether a game's F1 panel is open.
    pub inspecting: bool,
    seeds: Rng,
}

impl Context {
    pub fn new(cartridges: Vec<Cartridge>, mut store: Store, seed: u64) -> Self {
        let games: Vec<Shelf> = cartridges.into_iter().map(Shelf::new).collect();
        let (mut media, sheet) = Media::load(&Files::shared(), &mut Problems::default());
        media.images.extend(games.iter().filter_map(|shelf| shelf.card.clone()));
        Self {
            games,
            game: 0,
            run: None,
            settings: store.read(),
            scores: store.read(),
            bookmarks: store.read(),
            saves: store.read(),
            store,
            devices: Devices::default(),
            sheet,
            media: Arc::new(media),
            window: crate::ui::SIZE,
            time: 0.0,
            sounds: Vec::new(),
            record: None,
            seed: None,
            inspecting: false,
            seeds: Rng::new(seed),
        }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.games[self.game]
    }

    pub fn shelf_mut(&mut self) -> &mut Shelf {
        &mut self.games[self.game]
    }

    pub fn info(&self) -> &'static Info {
        self.shelf().cartridge.info
    }

    pub fn cartridges(&self) -> impl Iterator<Item = &Cartridge> {
        self.games.iter().map(|shelf| &shelf.cartridge)
    }

    /// Takes the game of this id in hand.
    pub fn choose(&mut self, id: &str) {
        self.game = self.games.iter().position(|shelf| shelf.cartridge.info.id == id).unwrap_or(self.game);
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.info(), &self.settings)
    }

    pub fn sound(&mut self, name: &'static str) {
        self.sounds.push(Sound::note(name));
    }

    /// Shows the player a line for a few seconds.
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.store.notices.push(notice.into());
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.change(&mut self.settings, change);
    }

    /// Where a point of the window lies in a view of some size that is letterboxed into it.
    pub fn pointer_in(&self, size: Vec2) -> Vec2 {
        let place = Rect::sized(self.window.max(Vec2::ONE)).fit(size);
        (self.devices.pointer - place.min) * size / place.size()
    }

    /// What the game in hand is drawn with.
    pub fn scene(&self) -> Scene {
        let table = self
            .run
            .as_ref()
            .filter(|run| run.session.info().id == self.info().id)
            .map_or(self.info().id.into(), Current::table);
        Scene {
            best: self.scores.best(&table),
            shake: self.settings.shake,
            pointer: (!self.devices.pad_is_latest).then(|| self.pointer_in(self.info().size)),
            prompts: self.layout().prompts(self.devices.pad_is_latest),
            ..self.shelf().scene.clone()
        }
    }

    /// Draws the current run over the whole window.
    pub fn draw_run(&self, canvas: &mut Canvas) {
        self.run.iter().for_each(|run| run.session.draw(&self.scene(), Rect::sized(self.window), canvas));
    }

    /// Starts a run with a new seed, and makes it the current one.
    pub fn begin(&mut self, loaded: Rc<dyn LoadedGame>, request: Request, start: &Start) {
        let seed = self.seed.unwrap_or_else(|| self.seeds.bits().into());
        let session = loaded.clone().start(&Start { seed, ..start.clone() });
        self.adopt(Current { session, request, loaded: Some(loaded) });
    }

    pub fn adopt(&mut self, mut run: Current) {
        run.session.show();
        self.choose(run.session.info().id);
        self.run = Some(run);
    }

    /// Starts the current run's game again.
    pub fn restart(&mut self) {
        let Some(run) = self.run.take() else { return };
        let header = &run.session.replay().header;
        let recorded = || self.shelf().cartridge.load_recorded(&header.files, &run.request, &mut Problems::default());
        if let Some(loaded) = run.loaded.clone().or_else(recorded) {
            self.begin(loaded, run.request.clone(), &run.session.retry());
        }
    }

    /// The progress of the game in hand.
    pub fn progress(&self) -> Progress {
        self.saves.games.get(self.info().id).cloned().unwrap_or_default()
    }

    /// Stores what the current run's latest tick achieved, if anything.
    pub fn save_progress(&mut self) {
        let Some(run) = self.run.as_ref().filter(|run| run.is_ranked()) else { return };
        let mut achieved = Progress::new();
        run.session.keep(&mut achieved);
        if !achieved.is_empty() {
            let game = run.session.info().id.into();
            self.store.change(&mut self.saves, |saves| run.session.keep(saves.games.entry(game).or_default()));
        }
    }

    /// Stores the current run so that Continue finds it, or forgets it if it is over.
    pub fn save_run(&mut self) {
        let Some(run) = self.run.as_ref().filter(|run| run.session.ticks() > 0) else { return };
        let (bookmark, replay, over) =
            (run.bookmark(), run.session.replay().encode(), run.session.outcome() != Outcome::Playing);
        if let Some(Err(error)) = self.record.as_ref().map(|path| write_atomically(path, &replay)) {
            self.notify(format!("{error:#}"));
        }
        if over {
            self.store.change(&mut self.bookmarks, |bookmarks| bookmarks.remove(&bookmark));
            std::fs::remove_file(self.store.path(&bookmark.file())).ok();
        } else {
            self.store.write(&bookmark.file(), &replay);
            self.store.change(&mut self.bookmarks, |bookmarks| {
                bookmarks.remove(&bookmark);
                bookmarks.runs.insert(0, bookmark);
            });
        }
    }
}
