//! The real program in a real window, under Xvfb, with keys pressed by xdotool.

use crate::{Folder, Process};
use quintet_core::color::palette::GOLD2;
use quintet_runtime::store::{Scores, Store};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A laptop's screen, of this test's own.
struct Desktop {
    display: String,
    folder: Folder,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

fn sleep(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

fn wait_for(what: &str, mut happened: impl FnMut() -> bool) {
    assert!((0..3000).inspect(|_| sleep(100)).any(|_| happened()), "still waiting for {what}");
}

impl Desktop {
    fn new() -> Self {
        // Software rendering wants every core.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1366x768x24".split(' '))
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Process(server.expect("`make test` installs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), folder: Folder::new(), _server: server, _turn: turn }
    }

    fn xdotool(&self, line: &str) -> String {
        let output = Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// Starts the program with no sound device, and waits until it takes keys.
    fn start(&self, line: &str) -> Process {
        let mut command = self.folder.command(line);
        command
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", self.folder.write("alsa.conf", ""))
            .stderr(Stdio::piped());
        let (program, mut window) = (Process(command.spawn().unwrap()), String::new());
        wait_for("the window", || {
            window = self.xdotool("search --onlyvisible --name ^Quintet$");
            !window.is_empty()
        });
        self.xdotool(&format!("windowfocus --sync {window}"));
        sleep(500);
        self.screenshot();
        program
    }

    fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 150 {keys}"));
    }

    /// The picture that F12 saves, which also shows that all earlier keys have been taken.
    fn screenshot(&self) -> image::RgbaImage {
        let file = self.folder.path("home/screenshots/quintet-001.png");
        self.press("F12");
        wait_for("a screenshot", || file.exists());
        let picture = image::open(&file).unwrap().into_rgba8();
        std::fs::remove_file(file).unwrap();
        picture
    }

    /// Leaves by Esc, and returns what the program said.
    fn leave(&self, mut program: Process) -> String {
        wait_for("the program to end", || {
            self.press("Escape");
            program.0.try_wait().unwrap().inspect(|status| assert!(status.success())).is_some()
        });
        let mut said = String::new();
        program.0.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        said
    }
}

#[test]
fn a_player_walks_kills_an_enemy_and_leaves_with_escape() {
    let desktop = Desktop::new();
    // The wall stops the player within a sword's reach of the enemy, however long the key is held.
    desktop
        .folder
        .write("level", "Player 352 352 48 48 4 3; Tile Water 0 0 7 5 1 0; NPC Tektite 0 0 7 5 0 0 1 0 Patrol 0 1 7 5");
    let program = desktop.start("play notlink level --record game.replay");
    desktop.xdotool("keydown d");
    wait_for("the player to reach the wall", || {
        desktop.press("p p");
        desktop.folder.path("game.replay").exists()
            && desktop.folder.report("replay game.replay --verify")["state"]["player"]["x"] == 424.0
    });
    desktop.xdotool("keyup d");
    desktop.press("space");
    let (width, height) = desktop.screenshot().dimensions();
    assert!(width <= 1366 && height <= 700, "the first window fits the screen");
    assert_eq!(desktop.leave(program).matches("no sound device").count(), 1);
    assert_eq!(desktop.folder.report("replay game.replay --verify")["state"]["npcs"], serde_json::json!([]));
}

#[test]
fn a_score_entered_after_a_game_of_invaders_is_there_after_a_restart() {
    let desktop = Desktop::new();
    let program = desktop.start("");
    let is_unfinished = || desktop.folder.runs().runs.iter().any(|run| run.suspended);
    // The gold pixels where the table's first row has its score.
    let first_score = |keys| {
        desktop.press(keys);
        let picture = desktop.screenshot();
        let scale = picture.width() as f32 / 1280.0;
        let place = quintet_core::Rect::new(800.0 * scale, 250.0 * scale, 150.0 * scale, 40.0 * scale);
        picture
            .enumerate_pixels()
            .filter(|(x, y, pixel)| pixel.0 == GOLD2.0 && place.contains([*x as f32, *y as f32].into()))
            .count()
    };
    assert_eq!(first_score("Right Return h"), 0);
    desktop.press("Escape s");
    wait_for("the run to begin", || {
        desktop.press("p p");
        is_unfinished()
    });
    desktop.xdotool("keydown space");
    wait_for("the run to end", || !is_unfinished());
    desktop.xdotool("keyup space");
    // The end screen takes no press for a moment, and name entry ignores a leading space.
    for _ in 0..15 {
        desktop.screenshot();
        desktop.press("space");
    }
    desktop.press("Z e d Return");
    desktop.leave(program);
    let scores: Scores = Store::new(desktop.folder.path("home")).read();
    assert!(matches!(scores.table("invaders"), [entry] if entry.name == "Zed" && entry.score > 0), "{scores:?}");
    let _again = desktop.start("");
    assert!(first_score("Return h") > 0);
}

#[test]
fn a_run_that_is_killed_continues_from_its_last_whole_second() {
    let desktop = Desktop::new();
    desktop.folder.write("level", "Player 352 352 48 48 4 3");
    let mut program = desktop.start("play notlink level");
    desktop.xdotool("keydown d");
    let file = || desktop.folder.runs().runs.first().map(|run| desktop.folder.path("home").join(run.file()));
    let recorded =
        || file().and_then(|file| quintet_runtime::read_replay(&file).ok()).map_or(0, |replay| replay.ticks());
    wait_for("three seconds of play", || recorded() >= 180);
    program.0.kill().unwrap();
    program.0.wait().unwrap();
    let ticks = recorded();
    let mut seat = crate::seat::Seat::in_folder(desktop.folder);
    assert_eq!(seat.keys("Enter").wait(30).screen(), "pause");
    assert!(seat.shell.session().unwrap().ticks() == ticks && seat.place("player").x > 352.0);
}
