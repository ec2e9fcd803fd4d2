//! The shell with a player in front of it, and no window.

use crate::Folder;
use quintet_content::{Problems, Request};
use quintet_core::controls::{Binding, Mouse, Pad};
use quintet_core::draw::{DrawList, Quad, Transcript};
use quintet_core::space::Stage;
use quintet_core::{Buttons, Canvas, Vec2};
use quintet_runtime::store::Store;
use quintet_shell::{DeviceEvent, Launch, Shell};
use serde_json::Value;

pub struct Seat {
    pub shell: Shell,
    pub folder: Folder,
    /// The window's size.
    pub window: Vec2,
    /// Most tests are not about cutscenes, and end each as it begins.
    pub watches_cutscenes: bool,
}

impl Seat {
    /// At the launcher, with the data folder that is `home` in a folder.
    pub fn in_folder(folder: Folder) -> Self {
        Self::launch(folder, Launch::Launcher)
    }

    pub fn new() -> Self {
        Self::in_folder(Folder::new())
    }

    pub fn launch(folder: Folder, launch: Launch) -> Self {
        let mut shell = Shell::new(quintet::cartridges(), Store::new(folder.path("home")), launch, 7);
        shell.handle(&DeviceEvent::Focus(true));
        Self { shell, folder, window: crate::phone::DESKTOP, watches_cutscenes: false }
    }

    /// As `quintet play GAME` begins.
    pub fn at_game(folder: Folder, id: &'static str, request: Request) -> Self {
        Self::in_mode(folder, id, request, "")
    }

    /// As `quintet play GAME --mode MODE` begins.
    pub fn in_mode(folder: Folder, id: &'static str, request: Request, mode: &str) -> Self {
        let cartridge = quintet::cartridges().into_iter().find(|cartridge| cartridge.info.id == id).unwrap();
        let loaded = cartridge.load(&request, &mut Problems::default()).unwrap();
        Self::launch(
            folder,
            Launch::Game {
                id,
                loaded,
                request: Box::new(request),
                seed: None,
                mode: mode.into(),
                seats: None,
                room: None,
                record: None,
            },
        )
    }

    /// In a NotLink level, as a player who starts at (352, 352) and walks 4 px a tick.
    pub fn in_level(records: &str) -> Self {
        let folder = Folder::new();
        let file = Some(folder.write("level.txt", &format!("Player 352 352 48 48 4 3; {records}")));
        Self::at_game(folder, "notlink", Request { file, ..Request::default() })
    }

    /// In Invaders, with the countdown over.
    pub fn in_invaders() -> Self {
        let mut seat = Self::new();
        seat.keys("Right Enter S").wait(120);
        seat
    }

    /// Ends the program, and starts it again.
    pub fn restart(mut self) -> Self {
        self.shell.leave_screens();
        Self::in_folder(self.folder)
    }

    pub fn send(&mut self, event: DeviceEvent) -> &mut Self {
        self.shell.handle(&event);
        self.end_unwatched_cutscenes();
        self
    }

    fn end_unwatched_cutscenes(&mut self) {
        if !self.watches_cutscenes {
            self.shell.end_cutscenes();
        }
    }

    /// Presses or releases a key of a US keyboard.
    pub fn key(&mut self, name: &'static str, down: bool) -> &mut Self {
        self.send(DeviceEvent::Key { place: name, label: name, down })
    }

    /// Holds the first key of each of some actions of the game in play, and lets go of the others'.
    pub fn hold(&mut self, buttons: Buttons) -> &mut Self {
        for (index, action) in self.shell.session().unwrap().info().actions.iter().enumerate() {
            if let Some(Binding::Key(key)) = action.bindings.first() {
                self.key(key, buttons.has(Buttons::nth(index)));
            }
        }
        self
    }

    /// Taps some keys in turn, with no time between.
    pub fn keys(&mut self, names: &'static str) -> &mut Self {
        names.split(' ').fold(self, |seat, name| seat.key(name, true).key(name, false))
    }

    /// Chooses the item of the menu whose label holds some text.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let items = self.shell.menu().items;
        let index = items.iter().position(|item| item.label.to_lowercase().contains(&label.to_lowercase()));
        self.shell.activate(index.unwrap_or_else(|| panic!("{} has no {label}: {items:?}", self.screen())));
        self
    }

    pub fn pad(&mut self, buttons: &[Pad]) -> &mut Self {
        self.nth_pad(0, buttons)
    }

    pub fn nth_pad(&mut self, pad: usize, buttons: &[Pad]) -> &mut Self {
        let events =
            buttons.iter().flat_map(|&button| [true, false].map(|down| DeviceEvent::PadButton { pad, button, down }));
        events.fold(self, Self::send)
    }

    pub fn click(&mut self, pixel: Vec2) -> &mut Self {
        let press = [true, false].map(|down| DeviceEvent::Mouse { button: Mouse::Left, down });
        press.into_iter().fold(self.send(DeviceEvent::Pointer(pixel)), Self::send)
    }

    /// Lets frames pass at 60 Hz.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.end_unwatched_cutscenes();
            self.shell.update(1.0 / 60.0);
        }
        self
    }

    /// Lets frames pass until a screen is in front.
    #[track_caller]
    pub fn wait_for(&mut self, screen: &str) -> &mut Self {
        assert!((0..5000).any(|_| self.wait(1).screen() == screen), "{} is not {screen}", self.screen());
        self
    }

    /// Waits until the run is over and its end screen takes presses.
    pub fn lose(&mut self) -> &mut Self {
        assert!((0..600).any(|_| self.wait(60).screen() == "ending"));
        self.wait(200)
    }

    pub fn screen(&self) -> &'static str {
        self.shell.screen().unwrap_or("none")
    }

    pub fn state(&self) -> Value {
        self.shell.session().unwrap().report()["state"].take()
    }

    /// The x and y of something in the state.
    pub fn place(&self, name: &str) -> Vec2 {
        ["x", "y"].map(|axis| self.state()[name][axis].as_f64().unwrap() as f32).into()
    }

    /// A frame, and the text in it.
    pub fn frame(&self) -> (DrawList, Transcript) {
        let (mut list, mut text) = (DrawList::default(), Transcript::default());
        self.shell.draw(&mut Canvas::new(&mut list, &mut text, self.window));
        (list, text)
    }

    pub fn quads(&self) -> Vec<Quad> {
        self.frame().0.quads().copied().collect()
    }

    pub fn stage(&self) -> Stage {
        self.frame().0.world.unwrap().stages.remove(0).0
    }

    pub fn shows(&self, text: &str) -> bool {
        self.frame().1.0.iter().any(|(shown, _)| shown.contains(text))
    }
}
