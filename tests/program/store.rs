//! Settings, scores and unfinished runs on the disk.

use crate::Folder;
use crate::seat::Seat;
use quintet_runtime::store::{Entry, Scores, Settings, Store};
use std::fs;

fn enter(store: &mut Store, table: &str, name: &str, score: u64) -> Scores {
    let mut scores = store.open::<Scores>();
    let (table, entry) = (table.to_owned(), Entry { name: name.into(), score, ..Entry::default() });
    store.change(&mut scores, move |scores| _ = scores.add(&table, entry.clone()));
    scores.clone()
}

#[test]
fn a_table_has_five_rows_and_a_tie_ranks_below_the_older_score() {
    let folder = Folder::new();
    let store = &mut Store::new(folder.path("home"));
    for (name, score) in [("a", 5), ("b", 9), ("c", 5), ("d", 1), ("e", 7), ("f", 1), ("g", 2)] {
        enter(store, "game", name, score);
    }
    assert_eq!(
        store.read::<Scores>().table("game").iter().map(|entry| entry.name.as_str()).collect::<String>(),
        "beacg"
    );
}

#[test]
fn settings_are_remembered() {
    let mut seat = Seat::new();
    seat.keys("Up Enter Left Down Right Down Left Down Right Down Down Enter Down Enter F11");
    let changed = Settings {
        music: 75,
        effects: 85,
        speed: 95,
        dead_zone: 25,
        fullscreen: true,
        shake: false,
        flashes: false,
        ..Settings::default()
    };
    assert_eq!(*seat.restart().shell.settings(), changed);
}

/// The real program is given a limit on file size, so that its write stops half way.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.write("game.replay", "the old one");
    let line = "trap '' XFSZ; ulimit -f 1; exec \"$0\" run notlink --record game.replay";
    let mut limited = std::process::Command::new("sh");
    let output = limited.args(["-c", line, env!("CARGO_BIN_EXE_quintet")]).current_dir(&folder.0).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("game.replay could not be written"));
    assert_eq!(fs::read(folder.path("game.replay")).unwrap(), b"the old one");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let folder = Folder::new();
    folder.write("home", "a file where the folder should be");
    let seat = &mut Seat::in_folder(folder);
    assert!(seat.keys("Right Enter S").wait(5).shows("Not saved") && seat.screen() == "play");
}

#[test]
fn an_empty_cut_or_garbled_file_is_kept_aside_and_the_player_is_told() {
    let damages: [&[u8]; 4] =
        [b"", b"format = 1\nlast_name = \"Al", b"\xff\x00\x13garbled", b"format = 1\nmusic = []\nruns = 1\ntables = 1"];
    for (file, damaged) in
        ["settings.toml", "scores.toml", "runs.toml"].into_iter().flat_map(|file| damages.map(|bytes| (file, bytes)))
    {
        let folder = Folder::new();
        fs::write(folder.write(&format!("home/{file}"), ""), damaged).unwrap();
        let mut seat = Seat::in_folder(folder);
        assert!(seat.wait(1).shows(&format!("{file} could not be read")));
        assert_eq!(fs::read(seat.folder.path(&format!("home/{file}.damaged-1"))).unwrap(), damaged);
        assert_eq!(seat.restart().wait(1).shell.notices().count(), 0);
    }
}

#[test]
fn a_mistake_in_a_stored_file_is_named_with_its_line() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "format = 1\nmusic = \"35\"");
    assert!(Seat::in_folder(folder).wait(1).shows("settings.toml:2: error: invalid type: string"));
}

#[test]
fn a_damaged_unfinished_run_is_kept_aside_and_no_longer_offered() {
    let mut seat = Seat::in_invaders().restart();
    let file = format!("home/{}", seat.folder.runs().runs[0].file());
    seat.folder.write(&file, "garbled");
    assert!(seat.keys("Enter").wait(1).shows("cannot be continued") && !seat.shows("Continue"));
    assert!(seat.folder.path(&format!("{file}.damaged-1")).exists());
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let folder = Folder::new();
    let file = folder.write("home/scores.toml", "format = 99");
    let store = &mut Store::new(folder.path("home"));
    assert_eq!(enter(store, "game", "a", 5).best("game"), 5);
    assert!(crate::in_english(&store.notices[0]).contains("newer") && fs::read(file).unwrap() == b"format = 99");
}

#[test]
fn a_file_saved_again_by_a_windows_editor_still_opens() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "\u{feff}format = 1\r\nmusic = 35\r\n");
    assert_eq!(Seat::in_folder(folder).shell.settings().music, 35);
}

#[test]
fn two_copies_at_once_lose_no_score() {
    let folder = Folder::new();
    let tables = |copy: u32| (0..15).map(move |table| format!("{copy}-{table}"));
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let home = folder.path("home");
            scope
                .spawn(move || tables(copy).for_each(|table| _ = enter(&mut Store::new(home.clone()), &table, "a", 1)));
        }
    });
    let scores: Scores = Store::new(folder.path("home")).read();
    assert_eq!(tables(0).chain(tables(1)).map(|table| scores.best(&table)).sum::<u64>(), 30);
}
