//! Renders the shell's frame, and shows it behind egui's panels.

use super::Window;
use anyhow::Result;
use eframe::{egui, egui_wgpu, wgpu};
use quintet_content::Problems;
use quintet_core::{Vec2, message};
use quintet_render::Draws;
use quintet_runtime::{IS_WEB, Stopwatch};
use std::sync::Arc;

/// No phone's shorter side has more points than this.
const PHONE_SIZE: f32 = 500.0;

impl Window {
    /// Draws a frame of `size` pixels into the place that `background` reserves among egui's shapes.
    pub(super) fn paint(&mut self, ui: &egui::Ui, size: Vec2, background: egui::layers::ShapeIdx) {
        self.upload_media();
        let stopwatch = Stopwatch::start();
        let renderer = &mut self.renderer;
        renderer.world_scale = self.quality.scale(self.shell.settings());
        renderer.detail = self.quality.detail(self.shell.settings());
        // A panic that a lost device causes is not a bug, so it saves no replay.
        let draws = quintet_runtime::guarded(
            &mut self.shell,
            |shell| if self.device_loss.get().is_none() { shell.run_to_save() } else { None },
            |shell| renderer.frame(size.as_uvec2().into(), |canvas| shell.draw(canvas)).clone(),
        );
        self.shell.record_draw_time(stopwatch.elapsed().as_secs_f32() * 1000.0);
        let backdrop = Backdrop { draws };
        ui.painter().set(background, egui_wgpu::Callback::new_paint_callback(ui.viewport_rect(), backdrop));
    }

    /// Gives the renderer the shell's images and fonts, if they have changed.
    fn upload_media(&mut self) {
        let media = self.shell.media();
        if !media.iter().map(Arc::as_ptr).eq(self.media.iter().map(Arc::as_ptr)) {
            let mut problems = Problems::default();
            self.renderer.use_media(&media.iter().map(Arc::as_ref).collect::<Vec<_>>(), &mut problems);
            self.shell.context().notify_problems(problems.list());
            self.media = media;
        }
        // A phone shows too little of the whole sheets' detail for them to be worth their memory.
        if IS_WEB && self.shell.context().points().min_element() > PHONE_SIZE {
            self.renderer.sharpen(&self.media.iter().map(Arc::as_ref).collect::<Vec<_>>());
        }
    }

    pub(super) fn save_screenshot(&mut self, name: &str) -> Result<()> {
        let png = self.renderer.png()?;
        let cx = self.shell.context();
        if cx.store.write(name, &png) {
            cx.play_sound("ui-shutter");
            let path = cx.store.path(name).display().to_string();
            cx.notify(message!("notice-screenshot-saved", path = path));
        }
        Ok(())
    }
}

/// The game's picture, under egui's panels.
struct Backdrop {
    draws: Draws,
}

impl egui_wgpu::CallbackTrait for Backdrop {
    fn paint(
        &self,
        info: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        _: &egui_wgpu::CallbackResources,
    ) {
        self.draws.draw(pass, info.screen_size_px);
    }
}
