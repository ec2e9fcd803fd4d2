//! Tests of the whole program, and of what all games share.

mod access;
mod audio;
mod carts;
mod ceremony;
mod collection;
mod command_line;
mod devices;
mod editor;
mod every_game;
mod fixtures;
mod languages;
mod light;
mod links;
mod live;
mod losses;
mod media;
mod menus;
mod migration;
mod mod_sets;
mod mods;
mod online;
mod panel;
mod phone;
mod prediction;
mod relay;
mod render;
mod reported;
mod rows;
mod seat;
mod snapshots;
mod sofa;
mod store;
mod structure;
mod time;
mod touch;
mod transfer;
#[cfg(target_os = "linux")]
mod window;

use quintet_runtime::store::{Runs, Store};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};

/// A scratch folder, whose name is as awkward as users' are.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("Zoë's 游戏 data").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a text whose lines end in semicolons.
    fn write(&self, name: &str, lines: &str) -> PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), lines.replace(';', "\n")).unwrap();
        self.path(name)
    }

    /// The real program, with no display, started in this folder and keeping its data in `home` there.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quintet"));
        command.args(line.split_whitespace()).current_dir(&self.0).env("QUINTET_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Copies a folder of `tests` to a folder in this one.
    fn copy_in(&self, from: &str, to: &str) -> &Self {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(from);
        for file in quintet_content::disk::list(&from).unwrap() {
            let copy = self.path(to).join(file.strip_prefix(&from).unwrap());
            std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
            std::fs::copy(file, copy).unwrap();
        }
        self
    }

    /// What a command writes to standard output and then to standard error.
    fn said(&self, line: &str) -> String {
        let output = self.run(line);
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
    }

    fn runs(&self) -> Runs {
        Store::new(self.path("home")).read()
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The lines that a command prints, which must succeed.
    fn reports(&self, line: &str) -> Vec<Value> {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
    }

    fn report(&self, line: &str) -> Value {
        self.reports(line).pop().unwrap()
    }
}

/// The five games, without the one that plays carts.
fn five_games() -> Vec<quintet_runtime::Cartridge> {
    quintet::cartridges().into_iter().filter(|cartridge| !cartridge.plays_carts).collect()
}

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A font or sound, such as users have.
fn media_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("games/notlink/tests/media").join(name)
}

/// The text of one of the shared messages.
fn in_english(message: &quintet_core::Message) -> String {
    quintet_content::words::load(&quintet_content::Files::shared(), &mut Default::default()).translate(message)
}
