//! Start-up time, memory and frame rate in a real window, beside an empty one. It needs a display, and Linux.

use crate::time::{MINUTE, long_run};
use eframe::egui;
use quintet_benches::{judge, medians, time};
use quintet_shell::store::Store;
use quintet_shell::{DeviceEvent, Launch, Shell, Window};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

/// Seconds for the picture quality to settle, and then those in which frames are counted.
const SECONDS: [f64; 2] = [9.0, 5.0];

fn resident_mib() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<f64>().ok());
    kib.expect("it has a size") / 1024.0
}

/// Says when its first frame has been shown, and later what its memory and frame rate are.
struct Watched(Option<Window>, u32);

impl eframe::App for Watched {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if ui.cumulative_frame_nr() == 1 {
            println!("shown");
        }
        if let Some(window) = &mut self.0 {
            window.ui(ui, frame);
        }
        let now = ui.input(|input| input.time);
        self.1 += u32::from(now > SECONDS[0]);
        if now > SECONDS[0] + SECONDS[1] {
            println!("{} {}", resident_mib(), f64::from(self.1) / SECONDS[1]);
            std::process::exit(0);
        }
        ui.request_repaint();
    }
}

/// Opens a window on nothing, on the launcher, or on a game's replay at the end of an hour's history.
pub fn child(subject: &str) -> bool {
    let home = tempfile::tempdir().expect("there is room for a folder");
    let launch = match subject {
        "empty" => None,
        "launcher" => Some(Launch::Launcher),
        _ => {
            let mut run = long_run(subject, if subject == "swarm" { 2 } else { 60 } * MINUTE, |_| {});
            let at = if subject == "swarm" { run.ticks() - MINUTE / 2 } else { 6 * MINUTE };
            run.seek(at, Duration::MAX).expect("it matches");
            Some(Launch::Replay(run))
        }
    };
    let create = |cc: &eframe::CreationContext| {
        let mut shell =
            launch.map(|launch| Shell::new(quintet::cartridges(), Store::new(home.path().into()), launch, 0));
        if let Some(shell) = &mut shell {
            shell.handle(&DeviceEvent::Focus(true));
        }
        Ok(Box::new(Watched(shell.map(|shell| Window::new(cc, shell)).transpose()?, 0)) as _)
    };
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 768.0]);
    eframe::run_native(
        "Quintet",
        eframe::NativeOptions { viewport, dithering: false, ..Default::default() },
        Box::new(create),
    )
    .is_ok()
}

/// Plays a game for three hours with its view but no window, and says what its memory is after each.
pub fn hours(subject: &str) -> bool {
    long_run(subject, 180 * MINUTE, |run| match run.ticks() {
        1 => run.show(),
        ticks if ticks.is_multiple_of(60 * MINUTE) => print!("{} ", resident_mib()),
        _ => {}
    });
    println!();
    true
}

/// One of the lines that a child prints.
fn line_of(job: &str, subject: &str, line: usize) -> String {
    let program = std::env::current_exe().expect("it has a path");
    let mut child = Command::new(program)
        .args([job, subject])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("it starts");
    let said = BufReader::new(child.stdout.take().expect("it is piped")).lines().nth(line);
    child.kill().and_then(|()| child.wait()).expect("it ends");
    said.expect("a window opens").expect("it is text")
}

pub fn run() -> bool {
    let start = |subject| time(|| _ = line_of("child", subject, 0));
    let [empty, launcher] = medians(9, [&mut || start("empty"), &mut || start("launcher")]);
    println!("To the first frame: {empty:.0} ms for an empty window, {launcher:.0} ms for the launcher");
    let figures = |job, subject, line| {
        line_of(job, subject, line).split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<f64>>()
    };
    let (mut met, bare) = (judge("  ratio", launcher / empty, ..=2.0), figures("child", "empty", 1));
    println!("An empty window: {:.0} MiB, {:.0} frames a second", bare[0], bare[1]);
    for subject in ["notlink", "invaders", "petbuilder", "knight", "snake", "swarm"] {
        let its = figures("child", subject, 1);
        println!("{subject}:");
        met &= judge("  MiB beyond the empty window", its[0] - bare[0], ..300.0)
            & judge("  frames a second", its[1], 30.0..);
        if subject != "swarm" {
            let hourly = figures("hours", subject, 0);
            met &= judge("  MiB more for each later hour", (hourly[2] - hourly[0]) / 2.0, ..3.0);
        }
    }
    met
}
