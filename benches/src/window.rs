//! Start-up time, memory and frame rate in a real window, beside an empty one. It needs a display, and Linux.

use crate::time::{MINUTE, SUBJECTS, SWARM, long_run};
use eframe::egui;
use quintet_benches::{check_target, medians, resident_mib, time};
use quintet_runtime::store::Store;
use quintet_shell::{DeviceEvent, Launch, Shell, Window, graphics_options};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

/// Frames are not counted until the picture quality has had this long to settle.
const WARM_UP_SECONDS: f64 = 9.0;
const MEASURED_SECONDS: f64 = 5.0;
const HOUR: u32 = 60 * MINUTE;
const START_UP_ROUNDS: usize = 9;

/// The lines that a child with a window prints, counted from 0.
const FIRST_FRAME_LINE: usize = 0;
const MEASUREMENTS_LINE: usize = 1;

/// An app that prints one line after its first frame, and later one with its memory use and frame rate.
struct MeasuredApp {
    /// `None` for the empty window.
    window: Option<Window>,
    measured_frames: u32,
}

impl eframe::App for MeasuredApp {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if ui.cumulative_frame_nr() == 1 {
            println!("shown");
        }
        if let Some(window) = &mut self.window {
            window.ui(ui, frame);
        }
        let now = ui.input(|input| input.time);
        if now > WARM_UP_SECONDS {
            self.measured_frames += 1;
        }
        if now > WARM_UP_SECONDS + MEASURED_SECONDS {
            println!("{} {}", resident_mib("self"), f64::from(self.measured_frames) / MEASURED_SECONDS);
            std::process::exit(0);
        }
        ui.request_repaint();
    }
}

/// The replay of a long run, set to start at a tick where the bot is playing.
fn long_replay(subject: &str) -> Launch {
    let is_swarm = subject == SWARM;
    let length = if is_swarm { 2 * MINUTE } else { HOUR };
    let start = if is_swarm { length - MINUTE / 2 } else { 6 * MINUTE };
    let mut run = long_run(subject, length, |_| {});
    run.seek(start, Duration::MAX).expect("it matches");
    Launch::Replay(run)
}

/// Opens a window that is empty, shows the launcher, or shows a game's replay.
pub fn run_child_window(subject: &str) -> bool {
    let home = tempfile::tempdir().expect("there is room for a folder");
    let launch = match subject {
        "empty" => None,
        "launcher" => Some(Launch::Launcher),
        _ => Some(long_replay(subject)),
    };
    let create_app = |creation: &eframe::CreationContext| {
        let mut window = None;
        if let Some(launch) = launch {
            let mut shell = Shell::new(quintet::cartridges(), Store::new(home.path().into()), launch, 0);
            shell.handle(&DeviceEvent::Focus(true));
            window = Some(Window::new(creation, shell)?);
        }
        Ok(Box::new(MeasuredApp { window, measured_frames: 0 }) as _)
    };
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 768.0]);
    let options =
        eframe::NativeOptions { viewport, dithering: false, wgpu_options: graphics_options(), ..Default::default() };
    eframe::run_native("Quintet", options, Box::new(create_app)).is_ok()
}

/// Plays a game for three hours with its view but no window, and prints its memory use after each hour.
pub fn run_child_for_hours(subject: &str) -> bool {
    long_run(subject, 3 * HOUR, |run| match run.ticks() {
        1 => run.show(),
        ticks if ticks.is_multiple_of(HOUR) => print!("{} ", resident_mib("self")),
        _ => {}
    });
    println!();
    true
}

/// Runs this program as a child process until it has printed the line with this index, and returns that line.
fn child_line(command: &str, subject: &str, index: usize) -> String {
    let program = std::env::current_exe().expect("it has a path");
    let mut child = Command::new(program)
        .args([command, subject])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("it starts");
    let line = BufReader::new(child.stdout.take().expect("it is piped")).lines().nth(index);
    child.kill().and_then(|()| child.wait()).expect("it ends");
    line.expect("a window opens").expect("it is text")
}

fn parse_numbers<const N: usize>(line: &str) -> [f64; N] {
    let numbers: Vec<f64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
    numbers.try_into().expect("the child prints all of its numbers")
}

struct WindowMeasurements {
    mib: f64,
    frame_rate: f64,
}

fn measure_window(subject: &str) -> WindowMeasurements {
    let [mib, frame_rate] = parse_numbers(&child_line("child", subject, MEASUREMENTS_LINE));
    WindowMeasurements { mib, frame_rate }
}

/// How much a game's memory use grows in each hour after the first.
fn mib_per_hour(subject: &str) -> f64 {
    let [after_one_hour, _, after_three_hours] = parse_numbers(&child_line("hours", subject, 0));
    (after_three_hours - after_one_hour) / 2.0
}

pub fn run() -> bool {
    let start_up = |subject| time(|| _ = child_line("child", subject, FIRST_FRAME_LINE));
    let [empty_ms, launcher_ms] = medians(START_UP_ROUNDS, [&mut || start_up("empty"), &mut || start_up("launcher")]);
    println!("To the first frame: {empty_ms:.0} ms for an empty window, {launcher_ms:.0} ms for the launcher");
    let mut targets_met = check_target("  ratio", launcher_ms / empty_ms, ..=2.0);
    let empty = measure_window("empty");
    println!("An empty window: {:.0} MiB, {:.0} frames a second", empty.mib, empty.frame_rate);
    for subject in SUBJECTS {
        let game = measure_window(subject);
        println!("{subject}:");
        targets_met &= check_target("  MiB beyond the empty window", game.mib - empty.mib, ..300.0);
        targets_met &= check_target("  frames a second", game.frame_rate, 30.0..);
        if subject != SWARM {
            targets_met &= check_target("  MiB more for each later hour", mib_per_hour(subject), ..3.0);
        }
    }
    targets_met
}
