//! Connects the [`Shell`] to a real window, GPU, sound device and gamepads.

use crate::audio::Audio;
use crate::devices::edge::{self, Pads};
use crate::quality::Quality;
use crate::{DeviceEvent, IN_A_PAGE, Shell, Stopwatch};
use anyhow::{Context, Result};
use eframe::egui::{self, ViewportCommand};
use eframe::{egui_wgpu, wgpu};
use quintet_content::{Media, Problem, Problems};
use quintet_core::{Canvas, Rect, Vec2, vec2};
use quintet_render::{Gpu, Renderer, Screen};
use std::sync::Arc;
use std::time::Duration;

/// The size for a first window: its natural one if that leaves room for a title bar and a task bar.
fn first_size(monitor: Vec2) -> Vec2 {
    Rect::sized((monitor - vec2(32.0, 110.0)).clamp(Vec2::splat(200.0), crate::ui::SIZE))
        .fit(crate::ui::SIZE)
        .size()
        .floor()
}

/// The shell, as an application for eframe to run in a window or in a page.
pub struct Window {
    /// The program's behaviour.
    pub shell: Shell,
    /// The sound device, once it has been asked for.
    audio: Option<Option<Audio>>,
    pads: Pads,
    quality: Quality,
    gpu: Gpu,
    renderer: Renderer,
    /// What the renderer was last given.
    media: Vec<Arc<Media>>,
    /// The renderer's target, and what shows it.
    picture: Option<wgpu::TextureView>,
    screen: Screen,
    /// When the last frame was, if the picture was moving then.
    last_frame: Option<f64>,
    fullscreen: bool,
    fitted: bool,
}

impl Window {
    /// # Errors
    /// If eframe has no graphics device.
    pub fn new(cc: &eframe::CreationContext, shell: Shell) -> Result<Self> {
        let state = cc.wgpu_render_state.as_ref().context("the window has no graphics device")?;
        let gpu = Gpu { device: state.device.clone(), queue: state.queue.clone() };
        let egui = cc.egui_ctx.clone();
        egui.set_theme(egui::Theme::Dark);
        egui.style_mut_of(egui::Theme::Dark, crate::ui::dress);
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        Ok(Self {
            renderer: Renderer::new(gpu.clone()),
            screen: Screen::new(&gpu, state.target_format),
            pads: Pads::new(egui),
            quality: Quality::default(),
            fullscreen: shell.settings().fullscreen,
            shell,
            audio: None,
            gpu,
            media: Vec::new(),
            picture: None,

            last_frame: None,
            fitted: IN_A_PAGE,
        })
    }

    fn take_input(&mut self, egui: &egui::Context) {
        // A press on the inspector is not for the game, and nor is what is typed into it.
        let inspecting = self.shell.context().inspecting;
        let on_panel = inspecting && egui.is_pointer_over_egui();
        let typing = inspecting && egui.text_edit_focused();
        let (events, dropped) = egui.input(|input| (input.raw.events.clone(), input.raw.dropped_files.clone()));
        // A browser lets a page make sound only once it has been touched. On a desktop, the first frame does not wait.
        let is_pressed =
            |event: &egui::Event| matches!(event, egui::Event::Key { .. } | egui::Event::PointerButton { .. });
        if self.audio.is_none() && if IN_A_PAGE { events.iter().any(is_pressed) } else { self.picture.is_some() } {
            self.open_sound();
        }
        let events = events.iter().filter_map(|event| edge::from_egui(event, egui.pixels_per_point()));
        for event in events.chain(self.pads.poll()) {
            if !(on_panel && matches!(event, DeviceEvent::Mouse { down: true, .. })
                || typing && matches!(event, DeviceEvent::Key { down: true, .. }))
            {
                self.shell.handle(&event);
            }
        }
        if let Some(file) = dropped.first().filter(|_| !IN_A_PAGE) {
            self.shell.open(file.path());
        }
    }

    fn open_sound(&mut self) {
        if self.audio.insert(Audio::new(Default::default())).is_none() {
            eprintln!("quintet: there is no sound device, so the games are silent");
            self.shell.notify("There is no sound device, so the games are silent.");
        }
    }

    fn size_window(&mut self, egui: &egui::Context) {
        let fullscreen = self.shell.settings().fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            egui.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
        }
        if let Some(monitor) = egui.input(|input| input.viewport().monitor_size).filter(|_| !self.fitted && !fullscreen)
        {
            self.fitted = true;
            egui.send_viewport_cmd(ViewportCommand::InnerSize(
                first_size(vec2(monitor.x, monitor.y)).to_array().into(),
            ));
        }
    }

    fn paint(&mut self, ui: &egui::Ui, size: Vec2, behind: egui::layers::ShapeIdx) {
        let media = self.shell.media();
        if !media.iter().map(Arc::as_ptr).eq(self.media.iter().map(Arc::as_ptr)) {
            let mut problems = Problems::default();
            self.renderer.use_media(&media.iter().map(Arc::as_ref).collect::<Vec<_>>(), &mut problems);
            for line in problems.list().iter().map(Problem::headline) {
                self.shell.notify(line);
            }
            self.media = media;
        }
        let (renderer, watch) = (&mut self.renderer, Stopwatch::start());
        let scale = self.quality.scale(self.shell.settings());
        renderer.detail = self.quality.detail(self.shell.settings());
        let pixels = (size * scale).round();
        let draw = |shell: &Shell, canvas: &mut Canvas| {
            canvas.viewport(Rect::sized(pixels), Rect::sized(size), |canvas| shell.draw(canvas))
        };
        let target = self.shell.guarded(|shell| renderer.frame(pixels.as_uvec2().into(), |canvas| draw(shell, canvas)));
        self.shell.drew_in(watch.elapsed().as_secs_f32() * 1000.0);
        if self.picture.as_ref() != Some(target) {
            self.screen = self.screen.showing(&self.gpu, target, scale < 1.0);
            self.picture = Some(target.clone());
        }
        ui.painter()
            .set(behind, egui_wgpu::Callback::new_paint_callback(ui.viewport_rect(), Backdrop(self.screen.clone())));
    }

    fn save_screenshot(&mut self, name: &str) -> Result<()> {
        let png = self.renderer.png()?;
        let cx = self.shell.context();
        if cx.store.write(name, &png) {
            cx.sound("ui-shutter");
            cx.notify(format!("Saved {}", cx.store.path(name).display()));
        }
        Ok(())
    }

    fn play_sound(&mut self, audible: bool) {
        let mut soundtrack = self.shell.soundtrack();
        soundtrack.music_volume *= f32::from(audible);
        if let Some(Some(audio)) = &mut self.audio {
            audio.play(&soundtrack);
            for notice in audio.notices.drain(..) {
                self.shell.notify(notice);
            }
        }
    }
}

/// The game's picture, under egui's panels.
struct Backdrop(Screen);

impl egui_wgpu::CallbackTrait for Backdrop {
    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        _: &egui_wgpu::CallbackResources,
    ) {
        self.0.draw(pass);
    }
}

impl eframe::App for Window {
    /// This alone runs while the window is hidden, and asks for no more frames.
    fn logic(&mut self, egui: &egui::Context, _frame: &mut eframe::Frame) {
        if egui.input(|input| input.viewport().visible() == Some(false)) {
            self.shell.handle(&DeviceEvent::Focus(false));
            for event in self.pads.poll() {
                self.shell.handle(&event);
            }
            self.last_frame = None;
            self.play_sound(false);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let egui = ui.ctx().clone();
        let points = egui.viewport_rect().size();
        let size = (vec2(points.x, points.y) * egui.pixels_per_point()).round();
        self.shell.resize(size);
        self.take_input(&egui);
        let now = egui.input(|input| input.time);
        let seconds = self.last_frame.map_or(0.0, |last| now - last);
        let is_playing = self.shell.session().is_some() && !self.shell.is_paused();
        self.quality.follow(self.shell.context().info().id, is_playing, seconds);
        self.shell.update(seconds);
        if self.shell.screen().is_none() {
            return egui.send_viewport_cmd(ViewportCommand::Close);
        }

        self.size_window(&egui);
        let behind = ui.painter().add(egui::Shape::Noop);
        self.shell.ui(ui);
        self.paint(ui, size, behind);
        if let Some(Err(error)) = self.shell.take_screenshot_name().map(|name| self.save_screenshot(&name)) {
            self.shell.notify(format!("No screenshot: {error}"));
        }
        self.play_sound(true);
        if self.shell.hides_pointer() {
            egui.set_cursor_icon(egui::CursorIcon::None);
        }
        let wait = self.shell.next_frame_in();
        self.last_frame = wait.map(|_| now);
        if let Some(seconds) = wait {
            egui.request_repaint_after(Duration::from_secs_f64(seconds));
        }
    }

    #[cfg(target_family = "wasm")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn on_exit(&mut self) {
        self.shell.leave_screens();
        for notice in &self.shell.context().store.notices {
            eprintln!("quintet: {notice}");
        }
    }
}

#[test]
fn the_first_window_fits_the_screen() {
    assert_eq!(first_size(vec2(1920.0, 1080.0)), vec2(1280.0, 768.0));
    assert_eq!(first_size(vec2(1366.0, 768.0)), vec2(1096.0, 658.0));
}
