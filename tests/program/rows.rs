//! A mod adds enemies and guns as rows of its tuning, with pictures of its own.

use crate::Folder;
use quintet_content::script::Script;
use quintet_content::{Problems, Request, disk};
use quintet_core::draw::{DrawList, Transcript};
use quintet_core::{Canvas, Input, Rect, Scene, Start};
use quintet_runtime::Session;
use serde_json::json;
use std::path::{Path, PathBuf};

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/mods").join(name)
}

/// A run of an example mod, which must load with no warning.
fn start(game: &str, name: &str, level: Option<&str>, set: &[&str]) -> Box<dyn Session> {
    let cartridge = quintet::cartridges().into_iter().find(|cartridge| cartridge.info.id == game).unwrap();
    let file = level.map(|level| example(name).join(level));
    let set = set.iter().map(ToString::to_string).collect();
    let request = Request { mods: vec![example(name)], file, set, ..Request::default() };
    let mut problems = Problems::default();
    let loaded = cartridge.load(&request, &mut problems);
    assert!(problems.list().is_empty(), "{problems}");
    let mut run = loaded.unwrap().start(&Start::default());
    run.show();
    run
}

fn draws_sprite(run: &dyn Session, name: &str) -> bool {
    let image = run.loaded().sheet().sprites[name].frames[0].image;
    let mut list = DrawList::default();
    let size = run.info().size;
    run.draw(
        &Scene::plain(run.info()),
        Rect::sized(size),
        &mut Canvas::new(&mut list, &mut Transcript::default(), size),
    );
    list.batches().any(|batch| batch.image == Some(image))
}

fn wait(run: &mut dyn Session, ticks: u32) {
    for _ in 0..ticks {
        run.step(Input::default());
    }
}

#[test]
fn each_example_mod_is_at_most_ten_lines_of_tuning_and_level() {
    for name in ["notlink-bat", "knight-bat", "petbuilder-bat", "petbuilder-crossbow"] {
        let files = disk::list(&example(name)).unwrap();
        let typed = files.iter().filter(|file| file.extension().is_some_and(|end| end == "toml" || end == "txt"));
        let lines: usize = typed.map(|file| std::fs::read_to_string(file).unwrap().lines().count()).sum();
        assert!((1..=10).contains(&lines), "{name} has {lines} lines");
    }
}

#[test]
fn a_mods_bat_is_drawn_in_notlink_and_flies_over_a_wall_that_stops_a_walker() {
    let mut run = start("notlink", "notlink-bat", Some("levels/bats.txt"), &[]);
    wait(&mut *run, 1);
    assert!(draws_sprite(&*run, "bat"));
    assert_eq!(run.report()["state"]["npcs"][0]["name"], "bat");

    let folder = Folder::new();
    let wall: String = (0..12).map(|y| format!("Tile Water 0 0 8 {y} 1 0;")).collect();
    folder.write("level.txt", &format!("Player 352 352 48 48 4 30;{wall}Enemy bat 0 0 10 5"));
    let x_after_two_seconds = |flies: bool| {
        folder.write("mine/tuning.toml", &format!("[enemies.bat];like = 'Bramble';flies = {flies}"));
        folder.report("run notlink level.txt --mod mine --ticks 150")["state"]["npcs"][0]["x"].as_f64().unwrap()
    };
    assert!(x_after_two_seconds(true) < 512.0 && x_after_two_seconds(false) > 576.0);
}

#[test]
fn a_mods_bat_hangs_in_the_air_in_knight_until_it_comes_down_to_attack() {
    let mut run = start("knight", "knight-bat", None, &[]);
    let bat = |run: &dyn Session| run.report()["state"]["enemies"][0].clone();
    let roost = bat(&*run);
    wait(&mut *run, 60);
    assert!(draws_sprite(&*run, "bat"));
    assert_eq!((&roost["kind"], &bat(&*run)["y"]), (&json!("bat"), &roost["y"]));

    for _ in 0..40 {
        run.step(quintet_knight::RIGHT.into());
    }
    wait(&mut *run, 400);
    assert!(run.report()["state"]["player"]["health"].as_i64().unwrap() < 100);
}

#[test]
fn a_mods_bat_joins_petbuilders_waves() {
    let mut run = start("petbuilder", "petbuilder-bat", None, &[]);
    let has_come = (0..60).any(|_| {
        wait(&mut *run, 10);
        draws_sprite(&*run, "bat")
    });
    assert!(has_come && run.report()["state"]["enemy_kinds"]["bat"].as_u64() > Some(0));
}

#[test]
fn a_mods_gun_is_bought_by_name_and_drawn_and_its_replay_needs_no_mod() {
    let mut run = start("petbuilder", "petbuilder-crossbow", None, &["player.quid=60"]);
    while run.report()["state"]["in_break"] == false {
        let input = run.ask_bot();
        run.step(input);
    }
    let script = "1 buy=crossbow\n5 fire aim=10,0";
    for input in Script::expand(script, run.info(), &run.loaded().extra_choices()) {
        run.step(input);
    }
    let state = &run.report()["state"];
    assert!(state["gun"] == "crossbow" && draws_sprite(&*run, "crossbow"), "{state}");

    let folder = Folder::new();
    std::fs::write(folder.path("game.replay"), run.replay().encode()).unwrap();
    assert_eq!(folder.report("replay game.replay --verify")["hash"], run.report()["hash"]);
}

#[test]
fn a_faulty_row_is_named_with_its_line_and_its_near_miss() {
    let cases = [
        ("[enemies.bat];like = 'runer'", "tuning.toml:2", "did you mean runner?"),
        ("[enemies.bat];health = 3", "tuning.toml:2", "like"),
        ("[enemies.bat];like = 'runner';moves = 'chse'", "tuning.toml:3", "did you mean chase?"),
        ("[enemies.bat];like = 'runner';helth = 3", "tuning.toml:3", "did you mean enemies.bat.health?"),
        ("[enemies.a];like = 'b';[enemies.b];like = 'a'", "tuning.toml:", "like"),
        ("[enemies.'a b'];like = 'runner'", "tuning.toml:2", "cannot name"),
    ];
    for (tuning, place, hint) in cases {
        let folder = Folder::new();
        folder.write("mine/tuning.toml", tuning);
        let line = "run petbuilder --mod mine --ticks 1";
        let said = folder.said(line);
        assert!(said.contains(place) && said.contains(hint) && folder.run(line).status.code() == Some(1), "{said}");
    }
}

#[test]
fn a_row_without_its_picture_gets_a_warning_and_too_many_rows_are_refused() {
    let folder = Folder::new();
    folder.write("mine/tuning.toml", "[enemies.bat];like = 'runner';sprite = 'moth'");
    assert!(folder.said("run petbuilder --mod mine --ticks 1").contains("needs the file sprites/moth.png"));
    for (roster, like, count, limit) in [("enemies", "runner", 200, "200"), ("guns", "pistol", 4, "9")] {
        let rows: String = (0..count).map(|number| format!("[{roster}.new{number}];like = '{like}';")).collect();
        folder.write("mine/tuning.toml", &rows);
        let said = folder.said("run petbuilder --mod mine --ticks 1");
        assert!(said.contains("error") && said.contains(limit), "{said}");
    }
}

#[test]
fn a_loose_picture_replaces_one_built_in_sprite() {
    let folder = Folder::new();
    let shot = |line: &str| {
        folder.report(&format!("run petbuilder --ticks 5 --shot a.png {line}"));
        std::fs::read(folder.path("a.png")).unwrap()
    };
    std::fs::copy(example("petbuilder-crossbow/sprites/crossbow.png"), folder.write("mine/sprites/gun-pistol.png", ""))
        .unwrap();
    assert!(shot("--mod mine") != shot(""));
    assert_eq!(folder.report("check --json --game petbuilder mine")["problems"], json!([]));
}

#[test]
fn set_takes_a_word_with_or_without_quotes() {
    let folder = Folder::new();
    let hash = |set: &str| folder.report(&format!("run petbuilder --ticks 300 {set}"))["hash"].take();
    let bare = hash("--set enemies.shambler.moves=keep-away");
    assert!(bare == hash("--set enemies.shambler.moves='keep-away'") && bare != hash(""));
}
