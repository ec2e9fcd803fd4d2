//! Files that a release wrote. They are never made again: each later release must open them as they are.

use crate::Folder;
use crate::seat::Seat;
use quintet_shell::store::{Saves, Scores, Store};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

#[test]
fn each_games_replay_ends_with_the_outcome_and_score_that_it_did() {
    let (folder, ends): (_, Value) =
        (Folder::new(), serde_json::from_slice(&fs::read(fixture("replays.json")).unwrap()).unwrap());
    copy(&fixture(""), &folder.path(""));
    for id in quintet::cartridges().iter().map(|cartridge| cartridge.info.id) {
        let report = folder.report(&format!("replay {id}.replay --verify"));
        assert_eq!(
            ["tick", "outcome", "score"].map(|key| &report[key]),
            ["tick", "outcome", "score"].map(|key| &ends[id][key]),
            "{id}"
        );
    }
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let folder = Folder::new();
    copy(&fixture("home"), &folder.path("home"));
    let mut store = Store::new(folder.path("home"));
    let mut seat = Seat::in_folder(folder);
    let settings = seat.shell.settings();
    let scores = store.read::<Scores>();
    let saves = store.read::<Saves>();
    assert_eq!((settings.music, settings.shake, &settings.bindings["invaders"]["left"][2][..]), (75, false, "key:J"));
    assert!(matches!(scores.table("invaders"), [entry] if entry.name == "Zoë" && entry.score > 0 && entry.rewound));
    assert!(saves.games["notlink"].count("coins", 99) == 4 && saves.games["knight"].count("shrine", 99) == 18);
    assert!(seat.keys("Enter").wait(30).screen() == "pause" && seat.state()["coins"] == 11);
    assert_eq!(seat.keys("Escape Escape Escape Left Left Enter H Down Enter").screen(), "replay");
    assert_eq!((seat.shell.notices().count(), store.notices.len()), (0, 0));
}

#[test]
fn a_ghost_of_format_1_still_races() {
    let groups = |has_ghost: bool| {
        let folder = Folder::new();
        if has_ghost {
            copy(&fixture("home/ghosts"), &folder.path("home/ghosts"));
        }
        Seat::in_folder(folder).keys("Left Enter Enter").wait(60).frame().0.stage.unwrap().0.groups.len()
    };
    assert!(groups(true) > groups(false));
}
