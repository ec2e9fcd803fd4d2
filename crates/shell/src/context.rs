//! What every screen can see and change.

use crate::current::Current;
use crate::devices::Devices;
use crate::library::Shelf;
use crate::store::{Data, Layout, Settings, Store};
use crate::{Cartridge, LoadedGame};
use quintet_content::{Files, Media, Problem, Problems, Request};
use quintet_core::{Canvas, Info, Progress, Rect, Rng, Scene, Sheet, Sound, Start, Vec2};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

pub struct Context {
    pub games: Vec<Shelf>,
    /// The place in `games` of the game in hand.
    pub game: usize,
    pub run: Option<Current>,
    pub store: Store,
    pub data: Data,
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
    /// Whether they are played backwards.
    pub backwards: bool,
    /// Where `--record` writes the latest run.
    pub record: Option<PathBuf>,
    /// The seed of every run, if `--seed` gave one.
    pub seed: Option<u64>,
    /// Whether the inspector is open.
    pub inspecting: bool,
    /// Whether an editor is among the screens.
    pub editing: bool,
    seeds: Rng,
    ids: Rng,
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
            data: Data::open(&mut store),
            store,
            devices: Devices::default(),
            sheet,
            media: Arc::new(media),
            window: crate::ui::SIZE,
            time: 0.0,
            sounds: Vec::new(),
            backwards: false,
            record: None,
            seed: None,
            inspecting: false,
            editing: false,
            seeds: Rng::new(seed),
            ids: Rng::new(!seed),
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
        Layout::new(self.info(), &self.data.settings)
    }

    pub fn sound(&mut self, name: &'static str) {
        self.sounds.push(Sound::note(name));
    }

    /// Shows the player a line for a few seconds.
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.store.notices.push(notice.into());
    }

    /// Shows the player what is wrong with some files: all of it, unless it would take minutes.
    pub fn notify_problems(&mut self, problems: &[Problem]) {
        const MOST: usize = 12;
        self.store.notices.extend(problems.iter().take(MOST).map(Problem::headline));
        if problems.len() > MOST {
            self.notify(format!("There are {} more: quintet check lists them all.", problems.len() - MOST));
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.store.change(&mut self.data.settings, change);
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
        let layout = self.layout();
        Scene {
            best: self.data.scores.best(&table),
            shake: self.data.settings.shake,
            pointer: (!self.devices.pad_is_latest).then(|| self.pointer_in(self.info().size)),
            prompts: layout.prompts(&layout.actions, self.devices.pad_is_latest),
            switch_prompts: layout.prompts(&layout.switches, self.devices.pad_is_latest),
            ..self.shelf().scene.clone()
        }
    }

    /// Draws the current run over the whole window.
    pub fn draw_run(&self, canvas: &mut Canvas, hud: bool) {
        if let Some(run) = &self.run {
            run.session.draw(&Scene { hud, ..self.scene() }, Rect::sized(self.window), canvas);
        }
    }

    /// Starts a run with a new seed, and makes it the current one.
    pub fn begin(&mut self, loaded: Rc<dyn LoadedGame>, request: Request, start: &Start) {
        let seed = self.seed.unwrap_or_else(|| self.seeds.bits().into());
        let run = Current::new(loaded.start(&Start { seed, ..start.clone() }), request, self.new_id());
        self.adopt(run);
    }

    /// An id that no run has.
    pub fn new_id(&mut self) -> u32 {
        std::iter::repeat_with(|| self.ids.bits()).find(|id| self.data.runs.get(*id).is_none()).unwrap_or_default()
    }

    pub fn adopt(&mut self, mut run: Current) {
        run.session.show();
        run.began_blind = !self.data.saves.is_read();
        self.choose(run.session.info().id);
        self.run = Some(run);
    }

    /// Starts the current run's game again, on its files as they are now if they can be read.
    pub fn restart(&mut self) {
        let Some(old) = self.run.take() else { return };
        let is_stale = old.resumed && !old.borrowed;
        let fresh = is_stale.then(|| self.shelf().cartridge.load(&old.request, &mut Problems::default())).flatten();
        self.begin(fresh.unwrap_or_else(|| old.session.loaded()), old.request, &old.session.retry());
        if let Some(run) = &mut self.run {
            run.borrowed = old.borrowed;
            run.watch = old.watch;
            run.given_up = [old.given_up, vec![old.id]].concat();
        }
    }

    /// The progress of the game in hand.
    pub fn progress(&self) -> Progress {
        self.data.saves.games.get(self.info().id).cloned().unwrap_or_default()
    }
}
