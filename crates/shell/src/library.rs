//! The games in the collection, each loaded when it is first needed.

use crate::{Cartridge, LoadedGame, Session};
use quintet_content::{Image, Problems, Request};
use quintet_core::clock::Clock;
use quintet_core::{Canvas, Outcome, Rect, Scene, Start, TICK_RATE};
use std::rc::Rc;

/// A demonstration starts again after this many ticks.
const LONGEST_DEMO: u32 = 90 * TICK_RATE;

/// One game of the collection.
pub struct Shelf {
    pub cartridge: Cartridge,
    /// Its picture in the launcher.
    pub card: Option<Image>,
    /// What its menu plays: the built-in game, unless the command line changed it.
    pub request: Request,
    pub loaded: Option<Rc<dyn LoadedGame>>,
    /// What loading it found, until the player is told.
    pub problems: Problems,
    /// The switches, which outlast a run.
    pub scene: Scene,
    demo: Option<Box<dyn Session>>,
    demo_clock: Clock,
}

impl Shelf {
    pub fn new(cartridge: Cartridge) -> Self {
        Self {
            card: cartridge.files.built_in("card.png").and_then(|file| Image::new(file, true).ok()),
            request: Request::default(),
            loaded: None,
            problems: Problems::default(),
            scene: Scene::plain(cartridge.info),
            demo: None,
            demo_clock: Clock::default(),
            cartridge,
        }
    }

    /// The share of its art and sound that is here. Asking begins any download.
    pub fn fetched(&self) -> f32 {
        if self.loaded.is_some() { 1.0 } else { self.cartridge.files.fetch() }
    }

    pub fn load(&mut self) -> Option<Rc<dyn LoadedGame>> {
        if self.loaded.is_none() && self.fetched() >= 1.0 {
            self.loaded = self.cartridge.load(&self.request, &mut self.problems);
        }
        self.loaded.clone()
    }

    /// Lets the bot play on behind the menus.
    pub fn run_demo(&mut self, seconds: f64) {
        let step = |session: &mut dyn Session| {
            let input = session.ask_bot();
            session.step(input);
        };
        let skipped = self.cartridge.info.preview_from;
        let over = |demo: &dyn Session| demo.outcome() != Outcome::Playing || demo.ticks() > skipped + LONGEST_DEMO;
        if self.demo.as_deref().is_none_or(over) {
            self.demo = self.load().map(|loaded| {
                let mut demo = loaded.start(&Start::default());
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

    pub fn draw_demo(&self, place: Rect, canvas: &mut Canvas) {
        let scene =
            Scene { blend: self.demo_clock.blend(), hud: false, shake: false, ..Scene::plain(self.cartridge.info) };
        if let Some(demo) = &self.demo {
            demo.draw(&scene, place, canvas);
        }
    }
}
