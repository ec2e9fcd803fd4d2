//! The games in the launcher, each loaded when it is first needed.

use quintet_content::collection::Catalogue;
use quintet_content::{Image, Problems, Request};
use quintet_core::clock::Clock;
use quintet_core::{Canvas, Message, Outcome, Progress, Rect, Scene, TICK_RATE, Words, message};
use quintet_runtime::{Cartridge, LoadedGame, Session};
use std::rc::Rc;

const CARD: &str = "card.png";
/// A demonstration starts again after this many ticks.
const MAX_DEMO_TICKS: u32 = 90 * TICK_RATE;

/// The deaths and losses since the program started, which decide when the assists are offered.
#[derive(Default)]
pub struct Setbacks {
    /// The stage of the latest death, and how many in a row have been there.
    pub place: Message,
    pub deaths_there: u32,
    /// The runs that were lost in a row.
    pub losses: u32,
    /// Whether the assists have been offered during play.
    pub was_offered: bool,
}

/// One game in the launcher.
pub struct GameEntry {
    pub cartridge: Cartridge,
    /// Its picture in the launcher, once that has come.
    pub card: Option<Image>,
    /// Its goals, trophies, creatures and daily twists.
    pub catalogue: Catalogue,
    /// Its built-in words, which the launcher needs before the game is loaded.
    words: Words,
    /// What its menu plays: the built-in game, unless the command line changed it.
    pub request: Request,
    pub loaded: Option<Rc<dyn LoadedGame>>,
    /// The problems that loading found, until the player is told.
    pub problems: Problems,
    /// The state of the view's switches, which is kept from run to run.
    pub scene: Scene,
    pub setbacks: Setbacks,
    /// Whether its request had errors, so that the preview does not load it again in each frame.
    has_failed: bool,
    demo: Option<Box<dyn Session>>,
    demo_clock: Clock,
}

impl GameEntry {
    pub fn new(cartridge: Cartridge) -> Self {
        Self {
            card: None,
            words: quintet_content::words::load(&cartridge.files, &mut Problems::default()),
            catalogue: Catalogue::load(&cartridge.files, &mut Problems::default()),
            request: Request::default(),
            loaded: None,
            problems: Problems::default(),
            scene: Scene::plain(cartridge.info),
            setbacks: Setbacks::default(),
            has_failed: false,
            demo: None,
            demo_clock: Clock::default(),
            cartridge,
        }
    }

    /// The words of this game and of the shell. Once it is loaded, they include its mods'.
    pub fn words(&self) -> &Words {
        self.loaded.as_ref().map_or(&self.words, |loaded| &loaded.sheet().words)
    }

    pub fn translate(&self, message: &Message) -> String {
        self.words().translate(message)
    }

    fn title_and_blurb(&self) -> Option<(Message, Message)> {
        self.loaded.as_ref()?.title_and_blurb()
    }

    /// Its name in menus. While a cart is on, this is the cart's.
    pub fn title(&self) -> String {
        self.title_and_blurb().map_or(self.cartridge.info.title.into(), |(title, _)| self.translate(&title))
    }

    /// Whether one of the game's modes can be played. Each sample cart is a named mode, and a user's cart is the unnamed
    /// one, which takes their place.
    pub fn has_mode(&self, mode: &str) -> bool {
        if !self.cartridge.plays_carts {
            return true;
        }
        let has_users_cart = self.title_and_blurb().is_some();
        if has_users_cart { mode.is_empty() } else { !mode.is_empty() }
    }

    /// The most players in a mode.
    pub fn max_seats(&self, mode: &str) -> u8 {
        self.loaded.as_ref().map_or(self.cartridge.info.max_seats(), |loaded| loaded.max_seats(mode))
    }

    /// Its sentence in the launcher and in its menu. While mods are on, this names them.
    pub fn blurb(&self) -> String {
        if let Some((_, blurb)) = self.title_and_blurb() {
            return self.translate(&blurb);
        }
        if self.request.mods.is_empty() || self.cartridge.plays_carts {
            return self.translate(&self.cartridge.info.blurb.into());
        }
        self.translate(&message!("mods-in-use", mods = self.request.mod_names().join(", ")))
    }

    /// Changes what its menu plays. That is loaded when it is next needed.
    pub fn set_request(&mut self, request: Request) {
        if request != self.request {
            self.request = request;
            self.loaded = None;
            self.has_failed = false;
            self.demo = None;
            self.problems = Problems::default();
        }
    }

    /// What players call a mode.
    pub fn mode_name(&self, mode: &str) -> String {
        self.words().title("mode", mode)
    }

    /// The text of the message `KIND-ID`, and that of `KIND-ID-about`.
    pub fn describe(&self, kind: &str, id: &str) -> (String, String) {
        let about = Message::id(format!("{kind}-{}-about", id.to_lowercase()));
        (self.words().title(kind, id), self.translate(&about))
    }

    /// The fraction of what it needs to start that has been downloaded. The first call starts the download.
    pub fn fetch_progress(&self) -> f32 {
        if self.loaded.is_some() { 1.0 } else { self.cartridge.files.fetch() }
    }

    /// Reads its picture. Returns false while that is still downloading. The first call starts the download.
    pub fn fetch_card(&mut self) -> bool {
        if self.card.is_none()
            && let Some(file) = self.cartridge.files.built_in(CARD)
        {
            let Some(file) = file.fetch() else { return false };
            self.card = Image::new(file, true).ok();
        }
        true
    }

    pub fn is_fetched(&self) -> bool {
        self.fetch_progress() >= 1.0
    }

    pub fn load(&mut self) -> Option<Rc<dyn LoadedGame>> {
        if self.loaded.is_none() && self.is_fetched() {
            self.problems = Problems::default();
            self.loaded = self.cartridge.load(&self.request, &mut self.problems);
            self.has_failed = self.loaded.is_none();
        }
        self.loaded.clone()
    }

    /// Lets the bot play on behind the menus, in the mode that a new player is offered first.
    pub fn run_demo(&mut self, seconds: f64) {
        let step = |session: &mut dyn Session| {
            let input = session.ask_bot();
            session.step(input);
        };
        let skipped = self.cartridge.info.preview_from;
        let is_over =
            |demo: &dyn Session| demo.outcome() != Outcome::Playing || demo.ticks() > skipped + MAX_DEMO_TICKS;
        if self.demo.as_deref().is_none_or(is_over) && !self.has_failed {
            self.demo = self.load().map(|loaded| {
                let first_offered = loaded.openings(&Progress::default()).into_iter().next().unwrap_or_default();
                let mut demo = loaded.start(&first_offered.start);
                for _ in 0..skipped {
                    step(&mut *demo);
                }
                demo.show();
                demo
            });
        }
        if let Some(demo) = &mut self.demo {
            for _ in 0..self.demo_clock.advance(seconds, 1.0) {
                step(&mut **demo);
            }
        }
    }

    pub fn demo_mode(&self) -> &str {
        self.demo.as_ref().map_or("", |demo| &demo.replay().header.start.mode)
    }

    pub fn draw_demo(&self, place: Rect, canvas: &mut Canvas) {
        let scene =
            Scene { blend: self.demo_clock.blend(), hud: false, shake: false, ..Scene::plain(self.cartridge.info) };
        if let Some(demo) = &self.demo {
            demo.draw(&scene, place, canvas);
        }
    }
}
