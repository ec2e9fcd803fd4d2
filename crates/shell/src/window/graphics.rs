//! Sets up the graphics device, and restarts the program if the device is lost.

use super::Window;
use eframe::{egui, egui_wgpu, wgpu};
use quintet_render::Gpu;
use std::sync::{Arc, OnceLock};

/// The graphics options for eframe. Its default options fail on an adapter whose largest texture is under 8,192 px.
pub fn graphics_options() -> egui_wgpu::WgpuConfiguration {
    let mut options = egui_wgpu::WgpuConfiguration::default();
    if let egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_setup {
        setup.device_descriptor = Arc::new(|adapter| wgpu::DeviceDescriptor {
            required_limits: Gpu::needed_limits(adapter.limits()),
            // The default keeps a block of up to 128 MiB through which the images were uploaded.
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        });
    }
    options
}

/// A device is lost when its driver is reset or runs out of memory. Returns a cell that then receives the reason.
pub(super) fn watch_for_loss(device: &wgpu::Device, egui: &egui::Context) -> Arc<OnceLock<String>> {
    let device_loss = Arc::new(OnceLock::new());
    let loss = device_loss.clone();
    let egui = egui.clone();
    device.set_device_lost_callback(move |_, reason| {
        loss.get_or_init(|| reason);
        egui.request_repaint();
    });
    let loss = device_loss.clone();
    device.on_uncaptured_error(Arc::new(move |error| {
        let is_bug = matches!(error, wgpu::Error::Validation { .. }) && loss.get().is_none();
        assert!(!is_bug, "{error}");
        loss.get_or_init(|| error.to_string());
    }));
    device_loss
}

impl Window {
    /// Saves and restarts the program, because nothing more can be drawn.
    pub fn lose_graphics(&mut self, reason: &str) {
        self.device_loss.get_or_init(|| reason.into());
        let was_playing = self.shell.prepare_to_restart();
        if let Some(restart) = self.restart.take() {
            restart(reason, was_playing);
        }
    }

    /// Restarts the program if the graphics device is lost. Returns whether it is lost.
    pub(super) fn handle_device_loss(&mut self) -> bool {
        let Some(reason) = self.device_loss.get().cloned() else { return false };
        self.lose_graphics(&reason);
        true
    }
}

impl Drop for Window {
    /// If the device is lost in the middle of a frame, the drawing panics. This is then the only chance to save.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.handle_device_loss();
        }
    }
}
