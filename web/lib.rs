//! The functions that `page/main.js` calls. `cargo xtask web` builds it.
//!
//! Only `web/tests` calls `verify`, `report`, `translate`, `ask_bot`, `advance` and `memory_bytes`.
#![cfg(target_family = "wasm")]

mod mirror;
mod thumbs;

use eframe::egui;
use eframe::web_sys::HtmlCanvasElement;
use quintet_core::replay::Replay;
use quintet_core::{Message, TICK_RATE, vec2};
use quintet_runtime::reopen;
use quintet_runtime::share::link;
use quintet_runtime::store::Store;
use quintet_shell::{Launch, Phase, Shell, Touch, Window, graphics_options};
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Reloads the page. If a run was being played, the new page continues it.
    #[wasm_bindgen(js_name = quintetRestart)]
    fn restart(was_playing: bool);
}

/// The program, running in a canvas.
#[wasm_bindgen]
pub struct Quintet {
    runner: eframe::WebRunner,
    egui: Rc<OnceCell<egui::Context>>,
}

/// Opens the launcher, or on an exported site the link `game`. `address` is where the page came from, and
/// `languages` are the tags of the browser's.
///
/// # Errors
/// If the browser has neither WebGPU nor WebGL2, or the site's game is damaged.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    entropy: u32,
    address: &str,
    languages: Vec<String>,
    game: Option<String>,
) -> Result<Quintet, JsValue> {
    let mut cartridges = quintet::cartridges();
    let mut launch = Launch::Launcher;
    if let Some(game) = game {
        let shared = link::decode(&game).map_err(|error| error.to_string())?;
        // The site has no other game's art or sound.
        cartridges.retain(|cartridge| cartridge.info.id == shared.game);
        if cartridges.is_empty() {
            return Err("this site's game is for another release".into());
        }
        launch = Launch::Site(Box::new(shared));
    }
    let mut shell = Shell::new(cartridges, Store::new("data".into()), launch, entropy.into());
    shell.set_languages(None, languages);
    if let Ok(relay) = address.parse() {
        shell.set_page_relay(relay);
    }
    let runner = eframe::WebRunner::new();
    let egui = Rc::new(OnceCell::new());
    let shared_egui = egui.clone();
    let create_app = move |creation: &eframe::CreationContext| {
        shared_egui.get_or_init(|| creation.egui_ctx.clone());
        let mut window = Window::new(creation, shell)?;
        window.restart = Some(Box::new(|_, was_playing| restart(was_playing)));
        Ok(Box::new(window) as _)
    };
    let options = eframe::WebOptions { dithering: false, wgpu_options: graphics_options(), ..Default::default() };
    runner.start(canvas, options, Box::new(create_app)).await?;
    Ok(Quintet { runner, egui })
}

/// Plays a replay to its end with no picture, as `quintet replay --verify` does, and returns the report as JSON.
///
/// # Errors
/// If the replay cannot be read, or goes differently from how it was recorded.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, JsError> {
    let describe = |error| JsError::new(&format!("{error:#}"));
    let replay = Replay::decode(replay)?;
    let session = reopen(replay, &quintet::cartridges(), &Default::default(), &mut Default::default());
    let mut session = session.map_err(describe)?;
    while session.play_next_tick().map_err(describe)? {}
    Ok(session.report().to_string())
}

#[wasm_bindgen]
impl Quintet {
    fn with_shell<R>(&self, action: impl FnOnce(&mut Shell) -> R) -> Option<R> {
        self.runner.app_mut::<Window>().map(|mut window| action(&mut window.shell))
    }

    /// Asks for a frame.
    pub fn wake(&self) {
        if let Some(egui) = self.egui.get() {
            egui.request_repaint();
        }
    }

    /// Plays a file that the page holds.
    pub fn open(&self, name: &str) {
        self.with_shell(|shell| shell.open(name.as_ref()));
        self.wake();
    }

    /// Opens what a link holds, or joins the room that it names.
    pub fn join(&self, link: &str) {
        self.with_shell(|shell| shell.join(link));
        self.wake();
    }

    /// The link of the room that the player is in.
    pub fn room_link(&self) -> Option<String> {
        self.with_shell(|shell| Some(shell.room()?.address().link())).flatten()
    }

    /// Chooses an item of the menu, by its index in [`describe`](Self::describe).
    pub fn activate(&self, index: usize) {
        self.with_shell(|shell| shell.activate(index));
        self.wake();
    }

    /// Moves a slider of the menu by a step.
    pub fn adjust(&self, index: usize, upwards: bool) {
        self.with_shell(|shell| shell.adjust(index, upwards));
        self.wake();
    }

    /// Leaves the screen in front.
    pub fn exit(&self) {
        self.with_shell(Shell::exit);
        self.wake();
    }

    /// Replaces the text that is being typed. With `is_done`, that is then entered.
    pub fn set_text(&self, text: &str, is_done: bool) {
        self.with_shell(|shell| shell.set_text(text, is_done));
        self.wake();
    }

    /// Lays the screens out for a finger.
    pub fn expect_touch(&self) {
        self.with_shell(Shell::expect_touch);
    }

    /// Passes on a finger at a pixel. Its phases are 0 for landing, 1 for moving, 2 for lifting and 3 for being cancelled.
    pub fn touch(&self, finger: u32, phase: usize, x: f32, y: f32) {
        let Some(&phase) = [Phase::Start, Phase::Move, Phase::End, Phase::Cancel].get(phase) else { return };
        if let Some(mut window) = self.runner.app_mut::<Window>() {
            window.touch(Touch { finger: finger.into(), phase, at: vec2(x, y) });
        }
        self.wake();
    }

    /// Returns JSON that describes the screen in front, for `mirror.js`.
    pub fn describe(&self) -> Option<String> {
        self.runner.app_mut::<Window>().map(|window| mirror::describe(&window).to_string())
    }

    /// Shows a notice to the player.
    pub fn notify(&self, text: &str) {
        self.with_shell(|shell| shell.notify(text.to_owned()));
        self.wake();
    }

    /// Sets whether the page is visible and has the keyboard focus. Without focus, the game pauses and saves at once.
    pub fn set_focus(&self, has_focus: bool) {
        if let Some(mut window) = self.runner.app_mut::<Window>() {
            window.set_page_focus(has_focus);
        }
        self.wake();
    }

    /// Saves and restarts, because the canvas has lost its WebGL context.
    pub fn lose_graphics(&self) {
        if let Some(mut window) = self.runner.app_mut::<Window>() {
            window.lose_graphics("the WebGL context was lost");
        }
    }

    /// Continues after the restart that [`lose_graphics`](Self::lose_graphics) causes.
    pub fn recover(&self, was_playing: bool) {
        self.with_shell(|shell| shell.recover(was_playing));
    }

    /// Returns JSON with the name of the current screen, the report of its run, the notices, the player's place in
    /// a room, the labels of the menu, and all that a finger could press.
    pub fn report(&self) -> Option<String> {
        self.with_shell(|shell| {
            let run = shell.session().map(|run| run.report());
            let seat = shell.room().and_then(|room| room.seat());
            let can_start = shell.room().is_some_and(|room| room.can_start());
            let notices = Vec::from_iter(shell.notices());
            let menu = shell.menu();
            let labels = Vec::from_iter(menu.items.iter().map(|item| &item.label));
            let targets =
                Vec::from_iter(shell.touch_targets().into_iter().map(|(label, place)| (label, mirror::sides(place))));
            let report = serde_json::json!({
                "screen": shell.screen(),
                "run": run,
                "notices": notices,
                "seat": seat,
                "can_start": can_start,
                "menu": labels,
                "targets": targets,
            });
            report.to_string()
        })
    }

    /// The text of the message with an id.
    pub fn translate(&self, id: String) -> Option<String> {
        self.with_shell(|shell| shell.translate(&Message::id(id)))
    }

    /// Returns JSON that says where fingers would go in order to play as the bot does.
    pub fn ask_bot(&self, last_tick: Option<u32>, combinations: Vec<String>) -> Option<String> {
        self.with_shell(|shell| Some(thumbs::ask_bot(shell, last_tick, &combinations)?.to_string())).flatten()
    }

    /// Lets a tick's time pass with no frame.
    pub fn advance(&self) {
        self.with_shell(|shell| shell.update(1.0 / f64::from(TICK_RATE)));
    }

    /// The size of the program's memory, which never shrinks.
    pub fn memory_bytes(&self) -> usize {
        const PAGE_BYTES: usize = 1 << 16;
        core::arch::wasm32::memory_size::<0>() * PAGE_BYTES
    }

    /// The panic's message, if the program has panicked.
    pub fn panic(&self) -> Option<String> {
        self.runner.panic_summary().map(|summary| summary.message())
    }
}
