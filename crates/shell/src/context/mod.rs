//! What every screen can see and change.

mod assists;
mod collecting;
mod current_run;
mod data_folder;
mod library;
#[cfg(not(target_family = "wasm"))]
mod local_relay;
mod mods;
mod online;
mod presentation;
mod race;
mod reload;
mod saving;
mod scene;
mod system_controls;
mod watcher;

pub use current_run::CurrentRun;
pub use data_folder::{DROPPED, RETRY_SECONDS};
#[cfg(not(target_family = "wasm"))]
pub use local_relay::LocalRelays;
pub use online::{Hosting, Online, OnlineChange};
pub use watcher::INTERVAL as WATCH_INTERVAL;

use crate::devices::{Devices, Layout, Party, Scheme};
use collecting::Recount;
use library::GameEntry;
use quintet_content::{Files, Media, Problem, Problems, Request};
use quintet_core::touch::TouchControls;
use quintet_core::{Buttons, Info, Message, Outcome, Progress, Rect, Rng, Sheet, Sound, Start, Vec2, journal, message};
use quintet_net::RelayAddress;
use quintet_runtime::store::{Data, Settings, Store};
use quintet_runtime::{Cartridge, LoadedGame};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

/// The size of the page that menus are laid out on.
pub const PAGE_SIZE: Vec2 = Vec2::new(1280.0, 768.0);

/// The state that all screens share. Its methods are in this module's files, one for each subject.
pub struct Context {
    pub games: Vec<GameEntry>,
    /// The index in `games` of the selected game.
    pub game: usize,
    pub run: Option<CurrentRun>,
    pub store: Store,
    pub data: Data,
    pub devices: Devices,
    /// Who has which device, in a run for several players on this machine.
    pub party: Party,
    /// The room that the player is in.
    pub online: Option<Online>,
    /// In a page, the relay that the page came from.
    pub page_relay: Option<RelayAddress>,
    #[cfg(not(target_family = "wasm"))]
    pub local_relays: LocalRelays,
    /// Text that is waiting to be put on the clipboard.
    pub copied: Option<String>,
    /// The shell's own sprites, and its media with the launcher's cards.
    pub sheet: Sheet,
    pub media: Arc<Media>,
    /// Whether `media` has those cards yet.
    pub has_cards: bool,
    /// The window's size in pixels.
    pub window: Vec2,
    pub pixels_per_point: f32,
    /// The tag that `--lang` gave, until the player chooses a language.
    pub asked_language: Option<String>,
    /// The tags of the system's languages, the best first.
    pub system_languages: Vec<String>,
    /// What the fingers of the player at this screen can do in the current run.
    pub touch_controls: TouchControls,
    /// Seconds for which the screen has been moving.
    pub time: f32,
    /// The effects to start in this frame.
    pub sounds: Vec<Sound>,
    /// The names of further effects, which a cutscene starts.
    pub cued_sounds: Vec<String>,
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
    /// Whether there is a window for the system's file dialogs to open over.
    #[cfg(not(target_family = "wasm"))]
    pub has_file_dialogs: bool,
    /// The assists that were asked for in a menu, which the next tick of play presses.
    pub pressed_assists: Buttons,
    recount: Recount,
    seed_rng: Rng,
    id_rng: Rng,
}

impl Context {
    pub fn new(cartridges: Vec<Cartridge>, mut store: Store, seed: u64) -> Self {
        let games: Vec<GameEntry> = cartridges.into_iter().map(GameEntry::new).collect();
        let (media, sheet) = Media::load(&Files::shared(), &mut Problems::default());
        let mut cx = Self {
            games,
            game: 0,
            run: None,
            data: Data::open(&mut store),
            store,
            devices: Devices::default(),
            party: Party::default(),
            online: None,
            page_relay: None,
            #[cfg(not(target_family = "wasm"))]
            local_relays: LocalRelays::default(),
            copied: None,
            sheet,
            media: Arc::new(media),
            window: PAGE_SIZE,
            pixels_per_point: 1.0,
            asked_language: None,
            system_languages: Vec::new(),
            touch_controls: TouchControls::default(),
            time: 0.0,
            sounds: Vec::new(),
            cued_sounds: Vec::new(),
            backwards: false,
            record: None,
            seed: None,
            inspecting: false,
            editing: false,
            #[cfg(not(target_family = "wasm"))]
            has_file_dialogs: false,
            pressed_assists: Buttons::NONE,
            recount: Recount::default(),
            seed_rng: Rng::new(seed),
            id_rng: Rng::new(!seed),
            has_cards: false,
        };
        cx.take_fetched_media();
        cx.apply_language();
        cx
    }

    /// A page shows the launcher before its cards have come. This adds them when they have.
    pub fn take_fetched_media(&mut self) {
        if self.has_cards {
            return;
        }
        // Every game is asked, so that all the downloads start at once.
        let mut has_all = true;
        for entry in &mut self.games {
            if !entry.fetch_card() {
                has_all = false;
            }
        }
        if has_all {
            self.has_cards = true;
            Arc::make_mut(&mut self.media).images.extend(self.games.iter().filter_map(|entry| entry.card.clone()));
        }
    }

    pub fn selected(&self) -> &GameEntry {
        &self.games[self.game]
    }

    pub fn selected_mut(&mut self) -> &mut GameEntry {
        &mut self.games[self.game]
    }

    pub fn info(&self) -> &'static Info {
        self.selected().cartridge.info
    }

    /// The mode of the current run.
    pub fn run_mode(&self) -> &str {
        self.run.as_ref().map_or("", |run| &run.session.replay().header.start.mode)
    }

    /// The name that the scores and saves of the selected game, with its mods, are stored under.
    pub fn stored_name(&self) -> String {
        self.selected().request.stored_name(self.info().id)
    }

    pub fn cartridges(&self) -> impl Iterator<Item = &Cartridge> {
        self.games.iter().map(|entry| &entry.cartridge)
    }

    /// Selects the game with this id, if there is one.
    pub fn select_game(&mut self, id: &str) {
        self.game = self.games.iter().position(|entry| entry.cartridge.info.id == id).unwrap_or(self.game);
    }

    /// The text of a message of the shell or of the selected game.
    pub fn translate(&self, message: &Message) -> String {
        self.selected().translate(message)
    }

    pub fn layout(&self) -> Layout {
        self.layout_of(Scheme::Usual)
    }

    pub fn layout_of(&self, scheme: Scheme) -> Layout {
        Layout::new(self.info(), scheme, &self.data.settings)
    }

    pub fn play_sound(&mut self, name: &'static str) {
        self.sounds.push(Sound::note(name));
    }

    /// Shows the player a line for a few seconds.
    pub fn notify(&mut self, notice: impl Into<Message>) {
        self.store.notices.push(notice.into());
    }

    /// Shows the player the problems in some files. A long list is cut short, because it would take minutes to show.
    pub fn notify_problems(&mut self, problems: &[Problem]) {
        const MAX_SHOWN: usize = 12;
        self.store.notices.extend(problems.iter().take(MAX_SHOWN).map(|problem| Message::text(problem.headline())));
        if problems.len() > MAX_SHOWN {
            self.notify(message!("notice-more-problems", count = problems.len() - MAX_SHOWN));
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.store.change(&mut self.data.settings, change);
        self.apply_language();
    }

    /// Turns one of a game's options or assists on or off.
    pub fn set_option(&mut self, name: String, is_on: bool) {
        self.change_settings(move |settings| {
            if is_on {
                settings.options.insert(name.clone());
            } else {
                settings.options.remove(&name);
            }
        });
    }

    /// Where the pointer is in a view of this size, which is letterboxed into the window.
    pub fn pointer_in(&self, size: Vec2) -> Vec2 {
        let place = Rect::sized(self.window.max(Vec2::ONE)).fit(size);
        (self.devices.pointer - place.min) * size / place.size()
    }

    /// Starts a run, and makes it the current one. It gets a new seed, unless it is a daily challenge.
    pub fn start_run(&mut self, loaded: Rc<dyn LoadedGame>, request: Request, start: &Start) {
        let seed = if request.daily.is_some() { start.seed } else { self.new_seed() };
        let run = CurrentRun::new(loaded.start(&Start { seed, ..start.clone() }), request, self.new_id());
        self.set_run(run);
    }

    /// Starts the cutscenes that the current run's latest tick calls for.
    pub fn cue_cutscenes(&mut self) {
        let Some(run) = self.run.as_mut().filter(|_| self.data.settings.cutscenes) else { return };
        // The other players in a room do not wait.
        let would_hold_others = run.is_online && run.session.outcome() == Outcome::Playing;
        // The opening cutscene would delay a retry, and its story is not that of a user's level or of a daily challenge.
        let skips_opening = run.is_retry || run.request.file.is_some() || run.request.daily.is_some();
        let is_skipped_opening = skips_opening && run.session.journal().is_now(journal::OPENING);
        if !would_hold_others && !is_skipped_opening {
            run.director.follow(&*run.session);
            run.director.waits_for_reader = self.data.settings.patient_text;
        }
    }

    pub fn new_seed(&mut self) -> u64 {
        self.seed.unwrap_or_else(|| self.seed_rng.bits().into())
    }

    /// An id that no run has.
    pub fn new_id(&mut self) -> u32 {
        std::iter::repeat_with(|| self.id_rng.bits()).find(|id| self.data.runs.get(*id).is_none()).unwrap_or_default()
    }

    /// Makes a run the current one, and selects its game.
    pub fn set_run(&mut self, mut run: CurrentRun) {
        if !run.is_online {
            self.leave_room();
        }
        run.session.show();
        // A room's run may be of somebody else's saved game.
        let stored = self.data.saves.games.get(&run.stored_name());
        let is_of_other_save = run.is_online && stored != Some(&run.session.replay().header.start.progress);
        run.keeps_old_save = is_of_other_save || !self.data.saves.is_read();
        self.select_game(run.session.info().id);
        self.find_rival(&mut run);
        self.run = Some(run);
    }

    /// Starts the current run's game again. It uses the latest version of the files, if that can be read.
    pub fn restart(&mut self) {
        let Some(old) = self.run.take() else { return };
        let may_be_stale = old.resumed && !old.from_replay_or_editor;
        let reloaded =
            if may_be_stale { self.selected().cartridge.load(&old.request, &mut Problems::default()) } else { None };
        let retry = if old.request.daily.is_some() { None } else { old.session.status().retry };
        let start = retry.unwrap_or_else(|| old.session.replay().header.start.clone());
        self.start_run(reloaded.unwrap_or_else(|| old.session.loaded()), old.request, &start);
        if let Some(run) = &mut self.run {
            run.from_replay_or_editor = old.from_replay_or_editor;
            run.is_retry = true;
            run.watcher = old.watcher;
            run.abandoned_runs = old.abandoned_runs;
            run.abandoned_runs.push(old.id);
        }
    }

    /// The player's stored progress in the selected game.
    pub fn progress(&self) -> Progress {
        self.data.saves.games.get(&self.stored_name()).cloned().unwrap_or_default()
    }
}
