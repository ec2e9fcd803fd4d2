//! What release 1 wrote keeps its meaning when tuning gains keys and levels are edited.

use crate::Folder;
use quintet_content::{Problems, Request};
use quintet_core::{Progress, Start};
use quintet_knight::Knight;
use quintet_notlink::NotLink;
use quintet_runtime::store::{Saves, Store};
use quintet_runtime::{Cartridge, Run, Session};
use std::fs;

/// A folder with release 1's data in `home`, and the text files that its `new` wrote in a folder for each game.
fn release_1() -> Folder {
    let folder = Folder::new();
    folder.copy_in("fixtures/release-1", "");
    let mods = fs::File::open(folder.path("mods.zip")).unwrap();
    zip::ZipArchive::new(mods).unwrap().extract(folder.path("")).unwrap();
    folder
}

fn saved_game(folder: &Folder, game: &str) -> Progress {
    Store::new(folder.path("home")).read::<Saves>().games[game].clone()
}

/// Starts a saved game as the menu does, on the built-in game with one file edited.
fn continued(cartridge: &Cartridge, file: &str, edit: impl Fn(&str) -> String) -> Box<dyn Session> {
    let folder = release_1();
    let built_in = cartridge.files.text(file, &mut Problems::default()).unwrap().text;
    fs::write(folder.write(&format!("edited/{file}"), ""), edit(&built_in)).unwrap();
    let request = Request::of_mod(folder.path("edited"));
    let mut problems = Problems::default();
    let loaded = cartridge.load(&request, &mut problems).unwrap_or_else(|| panic!("{problems}"));
    let start: Start = loaded.openings(&saved_game(&folder, cartridge.info.id)).remove(0).start;
    loaded.start(&start)
}

fn replace_once(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

#[test]
fn a_mod_that_release_1_wrote_loads_with_no_warning_and_plays_as_the_game_does() {
    let folder = release_1();
    for game in crate::five_games().iter().map(|cartridge| cartridge.info.id) {
        let modded = format!("run {game} --bot --ticks 3000 --mod {game}");
        assert_eq!(String::from_utf8_lossy(&folder.run(&modded).stderr), "");
        if game == "knight" {
            // Its mod holds the smaller world of its time, and has a test of its own.
            continue;
        }
        // NotLink's mod holds the shorter adventure of its time, so its trials are compared.
        let mode = if game == "notlink" { "--mode trials" } else { "" };
        let state = |command: &str| folder.report(format!("{command} {mode}").trim_end())["state"].take();
        assert_eq!(state(&modded), state(&format!("run {game} --bot --ticks 3000")));
    }
}

#[test]
fn the_inputs_that_won_knight_in_release_1_play_the_same_on_a_mod_that_it_wrote() {
    let folder = release_1();
    let recorded = quintet_runtime::read_replay(&folder.path("knight.replay")).unwrap();
    let request = Request::of_mod(folder.path("knight"));
    let loaded = Cartridge::of::<Knight>().load(&request, &mut Problems::default()).unwrap();
    // A replay stops with an error at the first second that differs from its recording.
    let mut run = loaded.open(recorded);
    assert!(run.seek(u32::MAX, std::time::Duration::MAX).unwrap());
    assert_eq!(run.outcome(), quintet_core::Outcome::Won);
}

#[test]
fn notlinks_saved_game_of_release_1_survives_a_new_room_and_moved_things() {
    let run = continued(&Cartridge::of::<NotLink>(), "levels/adventure.txt", |text| {
        // The opened chest moves, a new one takes its old cell, and the camp moves to a new room.
        let text = replace_once(
            text,
            "Chest 0 2 1 8 Purse #id=chest_1_32",
            "Chest 0 2 1 8 Purse #id=new\nChest 9 0 5 5 Purse #id=chest_1_32",
        );
        let text = replace_once(&text, "Camp 1 2 12 8 #id=camp_32_32", "Camp 9 0 9 5 #id=camp_32_32");
        format!("Room 9 0 Meadow meadow New Field #id=new_field\n{text}")
    });
    let quest = &Run::<NotLink>::of(&*run).unwrap().game.quest;
    let is_done = |name| quest.done.contains(&quintet_notlink::level::ThingId::of(name));
    assert!(is_done("chest_1_32") && !is_done("new"));
    assert_eq!((quest.done.len(), quest.coins), (23, 57));
    assert_eq!(run.report()["state"]["room"], serde_json::json!([9, 0]));
}

#[test]
fn all_that_release_1_saved_of_notlink_is_still_in_the_adventure() {
    let run = continued(&Cartridge::of::<NotLink>(), "levels/adventure.txt", str::to_owned);
    let run = Run::<NotLink>::of(&*run).unwrap();
    let things = &run.game.level(&run.loaded.content).things;
    let found = things.iter().filter(|thing| run.game.quest.done.contains(&thing.id));
    assert_eq!((found.count(), run.game.quest.visited.len()), (23, 12));
}

#[test]
fn each_thing_that_the_adventure_saves_has_an_id_of_its_own() {
    let files = Cartridge::of::<NotLink>().files;
    let text = files.text("levels/adventure.txt", &mut Problems::default()).unwrap().text;
    let saved = ["Room ", "Item ", "Chest ", "Shop ", "Door ", "Thicket ", "Camp ", "Enemy Gulp ", "Enemy Watcher "];
    let mut ids = std::collections::BTreeSet::new();
    for line in text.lines().filter(|line| saved.iter().any(|keyword| line.starts_with(keyword))) {
        assert!(line.split_once("#id=").is_some_and(|(_, id)| ids.insert(id)), "{line}");
    }
    assert!(ids.len() > 100);
}

#[test]
fn knights_saved_game_of_release_1_survives_a_new_map_before_its_own() {
    let knight = Cartridge::of::<Knight>();
    let plain = continued(&knight, "maps/ruins.tmx", str::to_owned);
    let plain_game = &Run::<Knight>::of(&*plain).unwrap().game;
    assert_eq!(plain_game.used.len(), 39);
    let levels = &Run::<Knight>::of(&*plain).unwrap().loaded.content.levels;
    assert_eq!(
        Vec::from_iter(levels.iter().map(|level| &level.id)),
        ["ruins", "underworld", "olympus", "cistern", "orchard", "forge"]
    );

    // A save in the second map stays there when another map is put between the first and the second.
    let folder = Folder::new();
    folder.run("new knight mine");
    let ruins = fs::read_to_string(folder.path("mine/maps/ruins.tmx")).unwrap();
    fs::write(folder.path("mine/maps/detour.tmx"), &ruins).unwrap();
    fs::write(folder.path("mine/maps/ruins.tmx"), replace_once(&ruins, "underworld.tmx", "detour.tmx")).unwrap();
    let request = Request::of_mod(folder.path("mine"));
    let loaded = knight.load(&request, &mut Problems::default()).unwrap();
    let mut release_1_progress = Progress::default();
    release_1_progress.set("map", 1_u32);
    let start = loaded.openings(&release_1_progress).remove(0).start;
    let run = loaded.start(&start);
    let run = Run::<Knight>::of(&*run).unwrap();
    assert_eq!((run.game.level(&run.loaded.content).id.as_str(), run.game.level_index), ("underworld", 2));
}
