//! Files as people really save them. Each folder of `tests/reported` is a case, in which a `twin` is the clean form.

use crate::Folder;
use serde_json::json;

fn case(name: &str) -> Folder {
    let folder = Folder::new();
    folder.copy_in(&format!("reported/{name}"), "");
    folder
}

#[track_caller]
fn assert_says(folder: &Folder, line: &str, words: &str) {
    let said = folder.said(line);
    assert!(said.contains(words), "{line}: {said}");
}

/// The messages of a check that must pass.
fn warnings(folder: &Folder, file: &str) -> usize {
    folder.report(&format!("check --json {file}"))["problems"].as_array().unwrap().len()
}

#[test]
fn a_tiled_map_plays_as_its_twin_does() {
    let cases = [
        ("tiled-class-from-tile", "twin.tmx", &["map.tmx"][..]),
        ("tiled-json", "twin.tmx", &["map.tmj", "json-tileset.tmx"]),
        ("tiled-layer-formats", "twin.tmx", &["zstd.tmx", "xml.tmx", "no-tilecount.tmx"]),
        ("tiled-layer-offset", "twin.tmx", &["group.tmx", "layer.tmx"]),
        ("tiled-property-as-text", "vent-twin.tmx", &["vent-text.tmx"]),
        ("tiled-text-note", "twin.tmx", &["map.tmx"]),
    ];
    for (name, twin, maps) in cases {
        let folder = case(name);
        let play = |map: &str| folder.report(&format!("run knight {map} --input walk.txt"));
        let right = play(twin);
        assert_eq!((&right["outcome"], &right["tick"]), (&json!("won"), &json!(101)), "{name}");
        for map in maps {
            assert_eq!((play(map), warnings(&folder, map)), (right.clone(), 0), "{name}/{map}");
        }
    }
}

#[test]
fn a_price_may_be_text_or_a_float() {
    let folder = case("tiled-property-as-text");
    let shot = |name: &str| {
        folder.report(&format!("run knight price-{name}.tmx --input walk.txt --ticks 30 --shot a.png"));
        std::fs::read(folder.path("a.png")).unwrap()
    };
    let right = shot("twin");
    assert!(shot("text") == right && shot("float") == right);
}

#[test]
fn a_next_map_is_found_from_the_map_that_names_it_whatever_it_is_called() {
    let folder = case("tiled-next-path");
    for (map, maps) in [("sub/one.tmx", 3), ("named/one.tmx", 2)] {
        let report = folder.report(&format!("run knight {map} --input walk.txt"));
        assert_eq!(
            (warnings(&folder, map), &report["outcome"], &report["state"]["map"]),
            (0, &json!("won"), &json!(maps))
        );
    }
}

#[test]
fn a_workbook_plays_as_its_twin_does_and_its_sheet_is_named() {
    let cases = [
        ("xls-old", "map.xls", "map"),
        ("xlsx-wrong-sheet", "hidden-second.xlsx", "Sheet1"),
        ("xlsx-wrong-sheet", "empty-second.xlsx", "Sheet1"),
    ];
    for (name, file, sheet) in cases {
        let folder = case(name);
        let [report, twin] = [file, "twin.csv"].map(|file| folder.report(&format!("check --json {file}")));
        assert_eq!((&report["summary"], &report["problems"]), (&twin["summary"], &json!([])));
        assert_eq!(report["part"], format!("sheet {sheet}"));
    }
}

#[test]
fn a_file_that_cannot_be_read_as_it_was_meant_gets_its_cure() {
    let cases = [
        ("csv-windows-1252", "run snake map.csv --ticks 10", "map.csv:1: warning: this file is not UTF-8"),
        ("mod-files-ignored", "run invaders --mod txt --ticks 1", "is not used; did you mean tuning.toml?"),
        ("mod-sheet-size", "run invaders --mod mod --ticks 1", "sprites.png is 64x64, smaller than"),
        ("sound-opus", "check assets.txt", "is an Opus sound: save it as Ogg Vorbis"),
        ("sound-opus", "run invaders --mod mod --ticks 1", "is an Opus sound: save it as Ogg Vorbis"),
        ("tuning-nbsp", "check tuning.toml", "tuning.toml:2: error: this line has a no-break space"),
        ("xlsx-zero-cache", "check map.xlsx", "recalculate the workbook and save it again"),
    ];
    for (name, line, cure) in cases {
        assert_says(&case(name), line, cure);
    }
}

#[test]
fn an_atlas_frame_that_is_nearly_named_right_is_pointed_out() {
    let folder = case("atlas-frame-names");
    for (name, near) in
        [("suffix", "Idle_1"), ("extension", "Idle_1.png"), ("lower", "idle"), ("folder", "knight/Idle")]
    {
        for line in [format!("run knight --mod {name} --ticks 5"), format!("check {name}/Knight.atlas")] {
            assert_says(&folder, &line, &format!("there is no Idle animation, but there is {near}:"));
        }
    }
    assert_eq!(warnings(&folder, "twin/Knight.atlas"), 0);
}

#[test]
fn a_path_in_an_assets_file_may_have_spaces() {
    let folder = case("assets-path-space");
    assert_eq!(["bare.txt", "quoted.txt", "twin.txt"].map(|file| warnings(&folder, file)), [0; 3]);
}

#[test]
fn check_knows_an_input_script() {
    let folder = case("check-input-script");
    assert_eq!(folder.report("check --json script.txt")["kind"], "script");
    folder.write("typo", "30 rihgt;20;5 fire");
    assert_says(&folder, "check typo", "typo:1: error: unknown action rihgt; did you mean right?");
}

#[test]
fn a_mod_may_be_wrapped_and_may_hold_workbooks_wav_and_mp3() {
    let folder = case("mod-files-ignored");
    assert_eq!(folder.report("run invaders --mod nested --ticks 1")["state"]["lives"], 7);
    assert_eq!(folder.report("run snake --mod xlsx --ticks 1")["state"]["map"], "00-mine");
    for kind in ["wav", "mp3"] {
        let request = quintet_content::Request::of_mod(folder.path(kind));
        let mut problems = quintet_content::Problems::default();
        let loaded = quintet::cartridges()[1].load(&request, &mut problems).unwrap();
        assert!(loaded.media().music["title"][0].name.ends_with(kind) && problems.list().is_empty(), "{problems}");
    }
}
