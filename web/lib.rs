//! What `main.js` calls. `cargo xtask web` builds it.
#![cfg(target_family = "wasm")]

use eframe::egui;
use eframe::web_sys::HtmlCanvasElement;
use quintet_shell::store::Store;
use quintet_shell::{Launch, Shell, Window};
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// The program, running in a canvas.
#[wasm_bindgen]
pub struct Quintet {
    runner: eframe::WebRunner,
    egui: Rc<OnceCell<egui::Context>>,
}

/// Opens the launcher.
///
/// # Errors
/// If the browser has neither WebGPU nor WebGL2.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, entropy: u32) -> Result<Quintet, JsValue> {
    let shell = Shell::new(quintet::cartridges(), Store::new("data".into()), Launch::Launcher, entropy.into());
    let (runner, egui) = (eframe::WebRunner::new(), Rc::new(OnceCell::new()));
    let kept = egui.clone();
    let create = move |cc: &eframe::CreationContext| {
        kept.get_or_init(|| cc.egui_ctx.clone());
        Ok(Box::new(Window::new(cc, shell)?) as _)
    };
    runner.start(canvas, eframe::WebOptions { dithering: false, ..Default::default() }, Box::new(create)).await?;
    Ok(Quintet { runner, egui })
}

#[wasm_bindgen]
impl Quintet {
    fn with_shell<R>(&self, work: impl FnOnce(&mut Shell) -> R) -> Option<R> {
        self.runner.app_mut::<Window>().map(|mut window| work(&mut window.shell))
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

    /// Shows the player a line.
    pub fn notify(&self, line: &str) {
        self.with_shell(|shell| shell.notify(line));
        self.wake();
    }

    /// Pauses and saves, because the page is going out of sight.
    pub fn hide(&self) {
        self.with_shell(|shell| shell.handle(&quintet_shell::DeviceEvent::Focus(false)));
    }

    /// As JSON: the name of the screen in front, and the report of the run on it.
    pub fn report(&self) -> Option<String> {
        self.with_shell(|shell| {
            serde_json::json!({ "screen": shell.screen(), "run": shell.session().map(|run| run.report()) }).to_string()
        })
    }

    /// What a panic said, once there has been one.
    pub fn panic(&self) -> Option<String> {
        self.runner.panic_summary().map(|summary| summary.message())
    }
}
