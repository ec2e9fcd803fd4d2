//! Mods as zips, several at once, and the Mods screen.

use crate::Folder;
use crate::seat::Seat;
use quintet_content::disk;
use quintet_runtime::package::Package;
use quintet_runtime::store::{Collection, Scores, Store};
use serde_json::json;
use std::fs;
use std::io::Write;

/// A folder with two mods of Invaders. Both set the lives, and each changes something of its own.
fn with_two_mods() -> Folder {
    let folder = Folder::new();
    folder.write("tough/tuning.toml", "[game];lives = 7;[formation];columns = 4");
    folder.write("frail/tuning.toml", "[game];lives = 1;[formation];rows = 2");
    folder
}

fn write_zip(folder: &Folder, name: &str, files: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path(name)).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

fn at_mods_screen(folder: Folder, dropped: &[&str]) -> Seat {
    let mut seat = Seat::in_folder(folder);
    seat.keys("Right").choose("mods");
    for name in dropped {
        seat.shell.open(&seat.folder.path(name));
    }
    seat
}

#[test]
fn mods_add_to_each_other_and_the_later_one_wins() {
    let folder = with_two_mods();
    let lives_and_aliens = |mods: &str| {
        let state = folder.report(&format!("run invaders {mods} --ticks 1"))["state"].take();
        (state["lives"].as_u64().unwrap(), state["aliens"].as_array().unwrap().len())
    };
    assert_eq!(lives_and_aliens("--mod tough --mod frail"), (1, 8));
    assert_eq!(lives_and_aliens("--mod frail --mod tough"), (7, 8));
    assert_eq!(folder.said("run invaders --mod frail --mod tough").matches("warning").count(), 0);

    for name in ["tough/sounds/shot.ogg", "frail/sounds/shot.ogg"] {
        fs::copy(crate::media_file("beep.ogg"), folder.write(name, "")).unwrap();
    }
    let said = folder.said("run invaders --mod tough --mod frail").replace('\\', "/");
    assert!(said.contains("tough/sounds/shot.ogg: warning: this file is not used: a later mod"), "{said}");
}

#[test]
fn a_packed_mod_plays_and_checks_as_its_folder_does_and_leaves_private_files_out() {
    let folder = with_two_mods();
    folder.write("tough/diary.txt", "private");
    assert!(folder.said("pack tough tough.zip").contains("diary.txt: warning"));
    assert_eq!(Vec::from_iter(Package::of_mod(&folder.path("tough.zip")).unwrap().entries().keys()), ["tuning.toml"]);
    assert_eq!(folder.report("run invaders --mod tough.zip"), folder.report("run invaders --mod tough"));
    let report = folder.report("check --json tough.zip");
    assert_eq!((&report["kind"], &report["summary"]["replaces"]), (&json!("mod"), &json!(["tuning.toml"])));
    assert!(!folder.path("home").exists());

    folder.write("tough/tuning.toml", "[game];lives = many");
    assert!(folder.said("pack tough other.zip").contains("has errors") && !folder.path("other.zip").exists());
}

#[test]
fn tuning_whose_keys_several_games_have_is_for_the_game_that_accepts_it() {
    let folder = Folder::new();
    folder.write("wasps/tuning.toml", "[enemies.wasp];like = 'runner';health = 9");
    assert_eq!(folder.report("check --json wasps")["summary"]["game"], "petbuilder");
}

#[test]
fn a_zip_as_each_system_makes_it_plays_the_same() {
    let folder = with_two_mods();
    let tuning = &fs::read(folder.path("tough/tuning.toml")).unwrap()[..];
    let expected = folder.report("run invaders --mod tough");
    let zips: [&[(&str, &[u8])]; 3] = [
        &[("My mod/Tuning.toml", tuning), ("__MACOSX/My mod/._Tuning.toml", b"x"), ("My mod/.DS_Store", b"x")],
        &[("mod\\tuning.toml", tuning), ("mod\\Thumbs.db", b"x")],
        &[("./tuning.toml", tuning)],
    ];
    for files in zips {
        write_zip(&folder, "MOD.ZIP", files);
        assert_eq!(folder.report("run invaders --mod MOD.ZIP"), expected);
        assert_eq!(folder.report("check --json MOD.ZIP")["problems"], json!([]));
    }
}

#[test]
fn a_faulty_zip_is_refused_by_its_own_name() {
    let folder = Folder::new();
    write_zip(&folder, "a.zip", &[("tuning.toml", b"[game]\nlives = 0\n")]);
    assert!(folder.said("check a.zip").replace('\\', "/").contains("a.zip/tuning.toml:2: error"));
    let whole = fs::read(folder.path("a.zip")).unwrap();
    fs::write(folder.path("a.zip"), &whole[..whole.len() - 30]).unwrap();
    assert!(folder.said("run invaders --mod a.zip").contains("damaged or cut short"));
    write_zip(&folder, "a.zip", &[("../../evil.toml", b"x")]);
    assert!(folder.said("check a.zip").contains("not a safe name"));

    // The index at its end claims that the file has 2 GiB.
    let mut huge = whole;
    let index = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[index + 27] = 0x80;
    fs::write(folder.path("a.zip"), huge).unwrap();
    assert!(folder.said("check a.zip").contains("limit of 256 MiB"));
}

#[test]
fn dropped_mods_are_switched_on_ordered_and_remembered() {
    let folder = with_two_mods();
    folder.run("pack frail frail.zip");
    let mut seat = at_mods_screen(folder, &["tough", "frail.zip", "frail.zip"]);
    assert_eq!(disk::children(&seat.folder.path("home/mods")), ["frail", "tough"]);
    assert!(seat.shows("REPLACES") && seat.shows("tuning.toml"));
    seat.choose("tough").choose("frail");
    let lives = |seat: &mut Seat| seat.keys("Escape").choose("play").keys("S").wait(1).state()["lives"].take();
    assert_eq!(lives(&mut seat), 1);

    seat.keys("Escape Escape").choose("mods").choose("move down");
    assert_eq!(lives(&mut seat), 7);
    let seat = &mut seat.restart();
    assert!(seat.shows("With mods: frail, tough"));
    seat.choose("mods").choose("remove").choose("remove").wait(1);
    assert_eq!(disk::children(&seat.folder.path("home/mods")), ["tough"]);
    assert!(seat.keys("Escape").shows("With mods: tough."));
}

#[test]
fn a_mod_with_errors_shows_them_and_cannot_be_switched_on() {
    let folder = Folder::new();
    folder.write("bad/tuning.toml", "[formation];columns = 4;[game];lives = 0");
    folder.write("photos/cat.txt", "a cat");
    let seat = &mut at_mods_screen(folder, &["bad"]);
    assert!(seat.shows("tuning.toml:4: error"));
    assert!(seat.choose("bad").shell.settings().mods.is_empty());
    seat.shell.open(&seat.folder.path("photos"));
    assert!(seat.shows("not a mod") && !seat.folder.path("home/mods/photos").exists());
}

#[test]
fn each_set_of_mods_has_its_own_scores_and_earns_no_trophy() {
    let mut seat = at_mods_screen(with_two_mods(), &["frail"]);
    seat.choose("frail").keys("Escape").choose("play").keys("S").lose();
    let mut store = Store::new(seat.folder.path("home"));
    let scores: Scores = store.read();
    assert_eq!([scores.table("invaders+frail").len(), scores.table("invaders").len()], [1, 0]);
    assert_eq!(store.read::<Collection>().of("invaders").total("runs"), 0);
}

#[test]
fn a_mods_saved_game_is_apart_from_the_plain_games() {
    let folder = Folder::new();
    folder.write("sharp/tuning.toml", "[sword];damage = 2");
    folder.write("home/progress.toml", "format = 2;[games.\"notlink+sharp\"];coins = 5");
    let mut seat = Seat::in_folder(folder);
    assert!(!seat.choose("play").shows("From the last camp"));
    seat.shell.open(&seat.folder.path("sharp"));
    assert!(seat.shows("From the last camp"));
}
