//! A mod never fails in silence.

use crate::{Folder, media_file};
use quintet_content::disk;
use serde_json::json;
use std::fs;

#[test]
fn check_accepts_all_that_new_writes_file_by_file_and_as_a_whole() {
    for game in quintet::cartridges().iter().map(|cartridge| cartridge.info.id) {
        let folder = Folder::new();
        folder.run(&format!("new {game} mine"));
        let files = disk::list(&folder.path("mine")).unwrap();
        let output = folder.command("check --json mine").args(&files).output().unwrap();
        let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        let reports: Vec<_> = reports.map(Result::unwrap).collect();
        assert_eq!((reports.len(), &reports[0]["summary"]["game"]), (files.len() + 1, &json!(game)));
        for report in reports {
            assert!(report["problems"] == json!([]) && report["kind"] != "unknown", "{}", report["problems"]);
        }
    }
}

#[test]
fn each_unused_file_is_named_with_its_near_miss() {
    let folder = Folder::new();
    let cases = [
        ("sounds/jupm.ogg", "did you mean sounds/jump.ogg?"),
        ("sound/jump.ogg", "did you mean sounds/jump.ogg?"),
        ("music/title.flac", "did you mean music/title.ogg?"),
        ("tunning.toml", "did you mean tuning.toml?"),
        ("card.png", "Knight does not read it from a mod"),
        ("notes.docx", "Knight has no file of such a name"),
        ("maps/cave.tmx", "no map names it as its next"),
    ];
    for name in cases.map(|(name, _)| name).iter().chain(&[".DS_Store", "Thumbs.db", "__MACOSX/a", "sounds/Jump.OGG"]) {
        fs::copy(media_file("beep.ogg"), folder.write(&format!("mine/{name}"), "")).unwrap();
    }
    let said = folder.said("run knight --mod mine --ticks 0");
    for (name, hint) in cases {
        let is_told =
            |line: &str| line.replace('\\', "/").contains(&format!("{name}: warning")) && line.ends_with(hint);
        assert!(said.lines().any(is_told), "{name}: {said}");
    }
    assert_eq!(said.matches("warning").count(), cases.len(), "{said}");
}

#[test]
fn check_says_what_a_mod_replaces_adds_and_leaves_unused() {
    let folder = Folder::new();
    folder.write("mine/tuning.toml", "[sword];damage = 2");
    folder.write("mine/levels/new.txt", "Player 352 352 48 48 4 3;Door 0 0 8 5 Key");
    folder.write("mine/other.txt", "Player 352 352 48 48 4 3");
    let report = folder.report("check --json mine");
    let summary =
        json!({ "game": "notlink", "replaces": ["tuning.toml"], "adds": ["levels/new.txt"], "unused": ["other.txt"] });
    assert_eq!((&report["kind"], &report["summary"]), (&json!("mod"), &summary));
    let said = folder.said("check mine");
    assert!(said.contains("did you mean levels/other.txt?") && said.contains("no key for this door"), "{said}");
    assert_eq!(folder.run("check mine --game snake").status.code(), Some(1));
}

#[test]
fn a_mods_levels_are_not_called_unused_while_one_file_is_played() {
    let folder = Folder::new();
    folder.write("mine/levels/new.txt", "Player 352 352 48 48 4 3");
    folder.write("level.txt", "Player 352 352 48 48 4 3");
    assert!(folder.run("run notlink level.txt --mod mine --ticks 0").stderr.is_empty());
}

#[test]
fn a_replay_takes_its_look_from_an_assets_file_or_a_mod() {
    let folder = Folder::new();
    folder.copy_in("reported/assets-path-space", "mine");
    fs::rename(folder.path("mine/twin.txt"), folder.path("mine/assets.txt")).unwrap();
    folder.write("level.txt", "Player 352 352 48 48 4 3;Tile Bush 0 0 3 3 1 1");
    let shot = |line: &str| {
        folder.report(&format!("{line} --shot a.png"));
        fs::read(folder.path("a.png")).unwrap()
    };
    let played = shot("run notlink level.txt --assets mine/assets.txt --ticks 5 --record a.replay");
    assert!(shot("replay a.replay --assets mine/assets.txt") == played && shot("replay a.replay --mod mine") == played);
    assert!(shot("replay a.replay") != played);
    assert!(folder.said("replay a.replay --verify --mod gone").contains("the mod folder does not exist"));
}

#[test]
fn of_two_files_for_one_name_the_usual_kind_wins_unless_it_is_unchanged() {
    let folder = Folder::new();
    folder.run("new invaders mine");
    fs::copy(media_file("beep.wav"), folder.path("mine/sounds/shot.wav")).unwrap();
    assert_eq!(folder.report("check --json mine")["problems"], json!([]));
    fs::copy(media_file("beep.ogg"), folder.path("mine/sounds/shot.ogg")).unwrap();
    assert!(
        folder
            .said("check mine")
            .contains("shot.wav: warning: this file is not used: sounds/shot.ogg is used in its place")
    );
}
