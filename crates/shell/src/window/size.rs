//! The window's first size, and full screen.

use super::Window;
use crate::ui;
use eframe::egui::{self, ViewportCommand};
use quintet_core::{Rect, Vec2, vec2};
use quintet_runtime::IS_WEB;

/// The room to leave on the monitor for borders, a title bar and a task bar.
const MARGIN: Vec2 = Vec2::new(32.0, 110.0);
const MIN_SIZE: Vec2 = Vec2::splat(200.0);

/// The size of a new window: that of the menus' page, or less if the monitor is too small.
fn first_size(monitor: Vec2) -> Vec2 {
    let room = (monitor - MARGIN).clamp(MIN_SIZE, ui::SIZE);
    Rect::sized(room).fit(ui::SIZE).size().floor()
}

impl Window {
    /// Keeps the window and the full-screen setting in agreement, whichever of them changed.
    pub(super) fn sync_fullscreen(&mut self, egui: &egui::Context) {
        // The system has its own ways in and out of full screen, such as the green button of macOS.
        let reported = egui.input(|input| input.viewport().fullscreen);
        let reported_before = std::mem::replace(&mut self.reported_fullscreen, reported);
        if !IS_WEB
            && let Some(before) = reported_before
            && let Some(now) = reported
            && now != before
            && now != self.requested_fullscreen
        {
            self.requested_fullscreen = now;
            self.shell.set_fullscreen(now);
        }
        let fullscreen = self.shell.settings().fullscreen;
        if self.requested_fullscreen != fullscreen {
            self.requested_fullscreen = fullscreen;
            egui.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
        }
    }

    /// Sets the window's size once, when the monitor's size is known and the window does not fill the screen.
    pub(super) fn fit_to_monitor(&mut self, egui: &egui::Context) {
        if self.fits_monitor || self.shell.settings().fullscreen {
            return;
        }
        if let Some(monitor) = egui.input(|input| input.viewport().monitor_size) {
            self.fits_monitor = true;
            let size = first_size(vec2(monitor.x, monitor.y));
            egui.send_viewport_cmd(ViewportCommand::InnerSize(size.to_array().into()));
        }
    }
}

#[test]
fn the_first_window_fits_the_screen() {
    assert_eq!(first_size(vec2(1920.0, 1080.0)), vec2(1280.0, 768.0));
    assert_eq!(first_size(vec2(1366.0, 768.0)), vec2(1096.0, 658.0));
}
