//! Connects the [`Shell`] to a real window, GPU, sound device and gamepads.

mod graphics;
mod input;
mod paint;
mod size;
mod sound;

pub use graphics::graphics_options;

use crate::audio::{Audio, Speaker};
use crate::devices::backend::Pads;
use crate::quality::Quality;
use crate::{DeviceEvent, Shell};
use anyhow::{Context, Result};
use eframe::egui::{self, ViewportCommand};
use quintet_content::{Files, Media};
use quintet_core::{message, vec2};
use quintet_render::{Gpu, Renderer};
use quintet_runtime::{IS_WEB, Stopwatch};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// How often a hidden window answers the room that it is in.
const HIDDEN_INTERVAL: Duration = Duration::from_millis(100);

/// How often a still picture is drawn again while it waits for a download.
const DOWNLOAD_INTERVAL: Duration = Duration::from_millis(100);

/// Restarts the program. Its arguments are the reason, and whether a run was being played.
type Restart = Box<dyn FnOnce(&str, bool)>;

/// The shell, as an application for eframe to run in a window or in a page.
pub struct Window {
    /// The program's behaviour.
    pub shell: Shell,
    /// What to do once the graphics device is lost and all is saved. Eframe cannot go on with another device.
    pub restart: Option<Restart>,
    /// Why the graphics device was lost, if it was.
    device_loss: Arc<OnceLock<String>>,
    /// Whether the browser's window has the focus. Eframe knows only whether the canvas has it within the page.
    page_has_focus: bool,
    speaker: Speaker,
    uptime: Stopwatch,
    pads: Pads,
    quality: Quality,
    renderer: Renderer,
    /// The media that the renderer was last given.
    media: Vec<Arc<Media>>,
    has_drawn: bool,
    /// The time of the last frame, if the picture was moving then.
    last_frame: Option<f64>,
    /// Whether the window was last asked to fill the screen.
    requested_fullscreen: bool,
    /// Whether the window last reported that it does.
    reported_fullscreen: Option<bool>,
    fits_monitor: bool,
}

/// A page has none of egui's fonts, so its inspector is set in Quintet's.
fn own_font_alone() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::empty();
    if let Some(file) = Files::shared().built_in("font.ttf") {
        fonts.font_data.insert(file.name.clone(), Arc::new(egui::FontData::from_blob(Arc::new(file.bytes), 0)));
        for family in fonts.families.values_mut() {
            family.push(file.name.clone());
        }
    }
    fonts
}

impl Window {
    /// Connects a shell to the window that eframe has made.
    ///
    /// # Errors
    /// If eframe has no graphics device.
    pub fn new(cc: &eframe::CreationContext, shell: Shell) -> Result<Self> {
        let state = cc.wgpu_render_state.as_ref().context("the window has no graphics device")?;
        let gpu = Gpu { device: state.device.clone(), queue: state.queue.clone(), format: state.target_format };
        let egui = cc.egui_ctx.clone();
        if IS_WEB {
            egui.set_fonts(own_font_alone());
        }
        egui.set_theme(egui::Theme::Dark);
        egui.style_mut_of(egui::Theme::Dark, crate::ui::apply_theme);
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        Ok(Self {
            renderer: Renderer::new(gpu.clone()),
            uptime: Stopwatch::start(),
            restart: None,
            device_loss: graphics::watch_for_loss(&gpu.device, &egui),
            page_has_focus: true,
            reported_fullscreen: None,
            pads: Pads::new(egui),
            quality: Quality::default(),
            requested_fullscreen: shell.settings().fullscreen,
            shell,
            speaker: Speaker::new(|| Audio::new(Default::default())),
            media: Vec::new(),
            has_drawn: false,
            last_frame: None,
            fits_monitor: IS_WEB,
        })
    }

    /// What a screen reader should read out as it appears: the notices, and the story in the latest frame.
    pub fn news(&self) -> String {
        let story = self.renderer.list().texts.iter().filter(|text| text.is_story);
        self.shell.notices().chain(story.map(|text| text.text.as_str())).collect::<Vec<_>>().join("\n")
    }
}

impl eframe::App for Window {
    /// While the window is hidden, eframe calls only this. It asks for no more frames, except to stay in a room.
    fn logic(&mut self, egui: &egui::Context, _frame: &mut eframe::Frame) {
        if egui.input(|input| input.viewport().visible() == Some(false)) {
            self.shell.handle(&DeviceEvent::Focus(false));
            for event in self.pads.poll() {
                self.shell.handle(&event);
            }
            self.last_frame = None;
            self.shell.update_hidden();
            if self.shell.room().is_some() {
                egui.request_repaint_after(HIDDEN_INTERVAL);
            }
            self.play_soundtrack(false);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let egui = ui.ctx().clone();
        if self.handle_device_loss() {
            return;
        }
        let is_first_frame = !self.has_drawn;
        let points = egui.viewport_rect().size();
        let size = (vec2(points.x, points.y) * egui.pixels_per_point()).round();
        self.shell.resize(size);
        self.shell.set_pixels_per_point(egui.pixels_per_point());
        self.handle_input(&egui);
        let now = egui.input(|input| input.time);
        let seconds = self.last_frame.map_or(0.0, |last| now - last);
        let is_playing = self.shell.session().is_some() && !self.shell.is_paused();
        self.quality.record_frame(self.shell.context().info().id, is_playing, seconds);
        self.shell.update(seconds);
        if self.shell.screen().is_none() {
            egui.send_viewport_cmd(ViewportCommand::Close);
            return;
        }

        self.sync_fullscreen(&egui);
        self.fit_to_monitor(&egui);
        let background = ui.painter().add(egui::Shape::Noop);
        self.shell.ui(ui);
        self.paint(ui, size, background);
        self.has_drawn = true;
        #[cfg(not(target_family = "wasm"))]
        self.shell.serve_screen_reader(ui, &self.news());
        self.allow_input_method(&egui);
        if let Some(name) = self.shell.take_screenshot_name()
            && let Err(error) = self.save_screenshot(&name)
        {
            self.shell.notify(message!("notice-screenshot-failed", reason = error.to_string()));
        }
        self.play_soundtrack(true);
        // The first frame does not wait for the sound device.
        if is_first_frame && !IS_WEB {
            self.speaker.wake();
            egui.request_repaint();
        }
        if let Some(text) = self.shell.take_copied() {
            egui.copy_text(text);
        }
        if self.shell.hides_pointer() {
            egui.set_cursor_icon(egui::CursorIcon::None);
        }
        if self.renderer.is_waiting_for_font() {
            egui.request_repaint_after(DOWNLOAD_INTERVAL);
        }
        let wait = self.shell.next_frame_in();
        self.last_frame = if wait.is_some() { Some(now) } else { None };
        if let Some(seconds) = wait {
            egui.request_repaint_after(Duration::from_secs_f64(seconds));
        }
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }

    #[cfg(target_family = "wasm")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn on_exit(&mut self) {
        self.shell.leave_screens();
        let cx = self.shell.context();
        for notice in &cx.store.notices {
            eprintln!("quintet: {}", cx.translate(notice));
        }
        if self.shell.context().has_unsaved() {
            eprintln!("quintet: the latest changes could not be saved");
        }
    }
}
