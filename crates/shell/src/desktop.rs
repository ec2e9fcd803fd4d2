//! Opens the program's window on a desktop.

use crate::{Launch, Shell, Window, graphics_options};
use anyhow::{Result, anyhow};
use eframe::egui;
use quintet_content::Files;
use quintet_runtime::store::Store;
use quintet_runtime::{Cartridge, Stopwatch};
use std::hash::{BuildHasher, RandomState};
use std::process::{Command, exit};

/// Set for a program that starts again after its graphics device was lost. It says whether a run was being played.
const RECOVER_VARIABLE: &str = "QUINTET_RECOVER";
/// A program that loses its device again within this many seconds of starting again gives up.
const MIN_SECONDS_BETWEEN_RESTARTS: u64 = 20;

/// Whether a window can be opened. Only X11 and Wayland systems can be without a display.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Runs the program in a window until the player quits. A [language](quintet_core::language) that is already set wins
/// over the settings.
///
/// # Errors
/// If no window or graphics adapter is available.
pub fn open_window(cartridges: Vec<Cartridge>, launch: Launch) -> Result<()> {
    let asked_language = quintet_core::language::preferred().into_iter().next();
    let mut shell = Shell::new(cartridges, Store::for_user(), launch, RandomState::new().hash_one(()));
    shell.set_languages(asked_language, sys_locale::get_locales().collect());
    let recovery = std::env::var(RECOVER_VARIABLE).ok();
    if let Some(was_playing) = &recovery {
        shell.recover(was_playing == "true");
    }
    shell.context().has_file_dialogs = true;
    let local_relays = shell.context().local_relays.clone();
    let icon = Files::shared()
        .built_in("icon.png")
        .and_then(|file| eframe::icon_data::from_png_bytes(file.bytes.as_ref()).ok());
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("quintet")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(crate::ui::SIZE.to_array())
        .with_fullscreen(shell.settings().fullscreen);
    let options =
        eframe::NativeOptions { viewport, dithering: false, wgpu_options: graphics_options(), ..Default::default() };
    let create = |cc: &eframe::CreationContext| {
        let mut window = Window::new(cc, shell)?;
        let uptime = Stopwatch::start();
        window.restart = Some(Box::new(move |reason, was_playing| {
            eprintln!("quintet: the graphics device was lost ({reason}). The run is saved");
            if recovery.is_none() || uptime.elapsed().as_secs() >= MIN_SECONDS_BETWEEN_RESTARTS {
                restart_program(was_playing);
            }
            exit(1);
        }));
        #[cfg(windows)]
        close_own_console();
        Ok(Box::new(window) as _)
    };
    eframe::run_native("Quintet", options, Box::new(create))
        .map_err(|error| anyhow!("the window could not be opened: {error}"))?;
    local_relays.wait();
    Ok(())
}

/// Replaces the program with a new copy that has the same arguments. Returns only if that cannot be started.
fn restart_program(was_playing: bool) {
    let Ok(program) = std::env::current_exe() else { return };
    let mut command = Command::new(program);
    command.args(std::env::args_os().skip(1)).env(RECOVER_VARIABLE, was_playing.to_string());
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    if command.spawn().is_ok() {
        exit(0);
    }
}

/// Windows gives a console to a program that is started from its icon. This closes it, but not a terminal's.
#[cfg(windows)]
fn close_own_console() {
    use win32console::console::WinConsole;
    // The list is padded with zeros.
    if WinConsole::get_process_list().is_ok_and(|ids| ids.iter().filter(|id| **id != 0).count() == 1) {
        WinConsole::free_console().ok();
    }
}
