//! Connects the [`Shell`] to a real window, GPU, sound device and gamepads.

use crate::audio::{Audio, Speaker, State};
use crate::devices::edge::{self, Pads};
use crate::quality::Quality;
use crate::{DeviceEvent, IN_A_PAGE, Shell, Stopwatch};
use anyhow::{Context, Result};
use eframe::egui::{self, ViewportCommand};
use eframe::{egui_wgpu, wgpu};
use quintet_content::{Media, Problems};
use quintet_core::{Canvas, Rect, Vec2, vec2};
use quintet_render::{Gpu, Renderer, Screen};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// The size for a first window: its natural one if that leaves room for a title bar and a task bar.
fn first_size(monitor: Vec2) -> Vec2 {
    Rect::sized((monitor - vec2(32.0, 110.0)).clamp(Vec2::splat(200.0), crate::ui::SIZE))
        .fit(crate::ui::SIZE)
        .size()
        .floor()
}

/// The graphics to ask eframe for. Its own choice fails on an adapter whose textures stop short of 8,192 px.
pub fn graphics_options() -> egui_wgpu::WgpuConfiguration {
    let mut options = egui_wgpu::WgpuConfiguration::default();
    if let egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_setup {
        setup.device_descriptor = Arc::new(|adapter| wgpu::DeviceDescriptor {
            required_limits: Gpu::needed_limits(adapter.limits()),
            ..Default::default()
        });
    }
    options
}

/// Holds why a device was lost, once it has been, as when its driver is reset or runs out of memory.
fn watch_for_loss(device: &wgpu::Device, egui: &egui::Context) -> Arc<OnceLock<String>> {
    let loss = Arc::new(OnceLock::new());
    let (noted, egui) = (loss.clone(), egui.clone());
    device.set_device_lost_callback(move |_, why| {
        noted.get_or_init(|| why);
        egui.request_repaint();
    });
    let noted = loss.clone();
    device.on_uncaptured_error(Arc::new(move |error| {
        let is_bug = matches!(error, wgpu::Error::Validation { .. }) && noted.get().is_none();
        assert!(!is_bug, "{error}");
        noted.get_or_init(|| error.to_string());
    }));
    loss
}

/// Starts the program again, given why and whether a run was being played.
type Restart = Box<dyn FnOnce(&str, bool)>;

/// The shell, as an application for eframe to run in a window or in a page.
pub struct Window {
    /// The program's behaviour.
    pub shell: Shell,
    /// What to do once the graphics device is lost and all is saved. Eframe cannot go on with another device.
    pub restart: Option<Restart>,
    loss: Arc<OnceLock<String>>,
    /// Whether the browser's window has the focus. Eframe knows only whether the canvas has it within the page.
    page_has_focus: bool,
    speaker: Speaker,
    age: Stopwatch,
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
    /// Whether the window was last asked to fill the screen, and whether it last said that it does.
    fullscreen: bool,
    seen_fullscreen: Option<bool>,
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
            age: Stopwatch::start(),
            restart: None,
            loss: watch_for_loss(&gpu.device, &egui),
            page_has_focus: true,
            seen_fullscreen: None,
            pads: Pads::new(egui),
            quality: Quality::default(),
            fullscreen: shell.settings().fullscreen,
            shell,
            speaker: Speaker::new(|| Audio::new(Default::default())),
            gpu,
            media: Vec::new(),
            picture: None,
            last_frame: None,
            fitted: IN_A_PAGE,
        })
    }

    /// Tells a page whether the browser shows it and gives it the keys.
    pub fn set_page_focus(&mut self, has_focus: bool) {
        self.page_has_focus = has_focus;
        if !has_focus {
            self.shell.handle(&DeviceEvent::Focus(false));
        }
    }

    /// Saves, and has the program start again, because nothing more can be drawn.
    pub fn lose_graphics(&mut self, why: &str) {
        self.loss.get_or_init(|| why.into());
        let was_playing = self.shell.prepare_to_restart();
        if let Some(restart) = self.restart.take() {
            restart(why, was_playing);
        }
    }

    /// Returns whether the graphics device is lost.
    fn follow_loss(&mut self) -> bool {
        let Some(why) = self.loss.get().cloned() else { return false };
        self.lose_graphics(&why);
        true
    }

    fn take_input(&mut self, egui: &egui::Context) {
        // A press on the inspector is not for the game, and nor is what is typed into it.
        let inspecting = self.shell.context().inspecting;
        let on_panel = inspecting && egui.is_pointer_over_egui();
        let typing = inspecting && egui.text_edit_focused();
        let (events, dropped) = egui.input(|input| (input.raw.events.clone(), input.raw.dropped_files.clone()));
        let mut events: Vec<_> =
            events.iter().filter_map(|event| edge::from_egui(event, egui.pixels_per_point())).collect();
        events.retain(|event| self.page_has_focus || *event != DeviceEvent::Focus(true));
        let had_focus = self.shell.is_focused();
        let pad_events = self.pads.poll();
        // A browser lets a page make sound only after a press.
        if IN_A_PAGE && events.iter().chain(&pad_events).any(DeviceEvent::is_press) {
            self.speaker.wake();
        }
        for event in events {
            if !(on_panel && matches!(event, DeviceEvent::Mouse { down: true, .. })
                || typing && matches!(event, DeviceEvent::Key { down: true, .. }))
            {
                self.shell.handle(&event);
            }
        }
        self.shell.follow_focus(self.page_has_focus && egui.input(|input| input.focused));
        for event in &pad_events {
            self.shell.handle(event);
        }
        // A desktop may have been given a sound device while the player was elsewhere.
        if !IN_A_PAGE && self.picture.is_some() && self.shell.is_focused() && !had_focus {
            self.speaker.wake();
        }
        if let Some(file) = dropped.first().filter(|_| !IN_A_PAGE) {
            self.shell.open(file.path());
        }
    }

    fn size_window(&mut self, egui: &egui::Context) {
        // The system has its own ways in and out of full screen, such as the green button of macOS.
        let seen = egui.input(|input| input.viewport().fullscreen);
        let before = std::mem::replace(&mut self.seen_fullscreen, seen);
        if let Some((before, now)) = before.zip(seen).filter(|_| !IN_A_PAGE)
            && now != before
            && now != self.fullscreen
        {
            self.fullscreen = now;
            self.shell.set_fullscreen(now);
        }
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
            self.shell.context().notify_problems(problems.list());
            self.media = media;
        }
        let (renderer, watch) = (&mut self.renderer, Stopwatch::start());
        let scale = self.quality.scale(self.shell.settings());
        renderer.detail = self.quality.detail(self.shell.settings());
        let pixels = (size * scale).round();
        let draw = |shell: &Shell, canvas: &mut Canvas| {
            canvas.viewport(Rect::sized(pixels), Rect::sized(size), |canvas| shell.draw(canvas))
        };
        // A panic that a lost device causes is no bug, and leaves no replay.
        let target = crate::guarded(
            &mut self.shell,
            |shell| shell.wreck().filter(|_| self.loss.get().is_none()),
            |shell| renderer.frame(pixels.as_uvec2().into(), |canvas| draw(shell, canvas)),
        );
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
        if !audible {
            soundtrack.music_volume = 0.0;
        }
        let before = self.speaker.state;
        self.speaker.play(&soundtrack, self.age.elapsed().as_secs_f64());
        if self.speaker.state == State::Silent && before != State::Silent {
            if IN_A_PAGE {
                self.shell.notify("The browser keeps this page silent until you press a key or click.");
            } else {
                eprintln!("quintet: there is no sound device, so the games are silent until there is one");
                self.shell.notify("There is no sound device, so the games are silent until there is one.");
            }
        }
        for notice in self.speaker.audio.iter_mut().flat_map(|audio| audio.notices.drain(..)) {
            self.shell.notify(notice);
        }
    }
}

impl Drop for Window {
    /// A device that is lost in the middle of a frame makes the drawing panic, and this is all that runs then.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.follow_loss();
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
        if self.follow_loss() {
            return;
        }
        let is_first_frame = self.picture.is_none();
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
        // The first frame does not wait for the sound device.
        if is_first_frame && !IN_A_PAGE {
            self.speaker.wake();
            egui.request_repaint();
        }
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
        if self.shell.context().has_unsaved() {
            eprintln!("quintet: the latest changes could not be saved");
        }
    }
}

#[test]
fn the_first_window_fits_the_screen() {
    assert_eq!(first_size(vec2(1920.0, 1080.0)), vec2(1280.0, 768.0));
    assert_eq!(first_size(vec2(1366.0, 768.0)), vec2(1096.0, 658.0));
}
