//! Opens the program's window on a desktop.

use crate::store::Store;
use crate::{Cartridge, Launch, Shell, Window};
use anyhow::{Result, anyhow};
use eframe::egui;
use quintet_content::Files;
use std::hash::{BuildHasher, RandomState};

/// Whether a window can be opened. Only X11 and Wayland systems can be without a display.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Runs the program in a window until the player quits.
///
/// # Errors
/// If no window or graphics adapter can be had.
pub fn open_window(cartridges: Vec<Cartridge>, launch: Launch) -> Result<()> {
    let shell = Shell::new(cartridges, Store::for_user(), launch, RandomState::new().hash_one(()));
    let icon = Files::shared()
        .built_in("icon.png")
        .and_then(|file| eframe::icon_data::from_png_bytes(file.bytes.as_ref()).ok());
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("quintet")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(crate::ui::SIZE.to_array())
        .with_fullscreen(shell.settings().fullscreen);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = |cc: &eframe::CreationContext| Ok(Box::new(Window::new(cc, shell)?) as _);
    eframe::run_native("Quintet", options, Box::new(create))
        .map_err(|error| anyhow!("the window could not be opened: {error}"))
}
