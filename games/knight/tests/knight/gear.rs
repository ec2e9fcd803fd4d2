//! The shop, the owl, tortoises, the later areas' hazards, and the way from map to map.

use crate::{Run, feet, hall, map, ticks_until, tmx};
use quintet_content::{Problems, Request, load};
use quintet_core::features::Campaign;
use quintet_core::{Game, Outcome, Progress, Start};
use quintet_knight::Knight;

const DUMMY: [&str; 2] = ["enemies.skeleton.sight=0", "enemies.skeleton.health=1000"];

fn with_gold(run: &mut Run, gold: u32) -> &mut Run {
    let mut start = Start::default();
    start.progress.set("gold", gold);
    run.restart(&start)
}

#[test]
fn a_ware_costs_gold_is_sold_once_and_is_saved() {
    let run = &mut hall("kg", &[]);
    assert_eq!(with_gold(run, 39).play("8 right; 1 interact").heard("refused"), 1);
    with_gold(run, 90).play("8 right; 1 interact; 5; 1 interact");
    assert_eq!((run.game.gold, run.game.hero.health), (50, 115));
    let mut progress = Progress::default();
    for event in &run.events {
        Knight::update_progress(event, &mut progress);
    }
    assert_eq!((run.restart(&Start { progress, ..Start::default() }).game.gold, run.game.hero.health), (50, 115));
}

#[test]
fn the_owl_shoots_only_at_what_he_last_struck_and_only_for_a_while() {
    let run = &mut hall("ko s s", &DUMMY);
    assert_eq!(with_gold(run, 60).play("8 right; 1 interact; 200").heard("owl"), 0);
    assert_eq!(run.play("1 attack; 900").heard("owl"), 6);
    assert_eq!([0, 1].map(|index| 1000 - run.game.enemies[index].health), [10 + 6 * 3, 0]);
}

#[test]
fn three_tortoises_let_him_stop_enemies_for_four_seconds() {
    assert_eq!(hall("kTT", &[]).play("30 right; 1 freeze").heard("time-stop"), 0);
    let run = &mut hall("kTTT      s", &[]);
    let place = run.play("30 right; 1 freeze").game.enemies[0].feet.now;
    assert_eq!(run.play("238").game.enemies[0].feet.now, place);
    assert!(run.play("30; 1 freeze").heard("refused") == 1 && run.game.enemies[0].feet.now != place);
}

#[test]
fn a_crumbling_ledge_drops_him_in_the_lava_and_grows_back() {
    let run = &mut map("/k/###.#/###&#/#####");
    run.play("27 right; 8");
    assert!(feet(run).x > 214.0, "{}", feet(run));
    assert!((20..60).contains(&ticks_until(run, "", |run| run.heard("burn") > 0)) && run.game.hero.health == 78);
    assert!(run.play("200").game.crumbling.is_empty());
}

#[test]
fn an_updraft_lifts_him_higher_than_a_jump() {
    let run = &mut map("/ / /  |/  |/  |/  |/  |/k |/####");
    run.play("17 right; 60");
    assert!(feet(run).y < 4.0 * 64.0, "{}", feet(run));
}

#[test]
fn a_rod_warns_and_then_draws_lightning() {
    let run = &mut hall("kr", &[]);
    ticks_until(run.play("9 right"), "", |run| run.heard("crackle") > 0);
    assert_eq!(ticks_until(run, "", |run| run.heard("hurt") > 0), 45);
}

#[test]
fn a_lever_opens_the_door_of_its_name() {
    let door = r#"<object id="99" type="door" x="384" y="0" width="64" height="384"/></objectgroup>"#;
    let run = &mut Run::on(
        quintet_knight::level::FIRST_MAP,
        &tmx("/////k l/############").replace("</objectgroup>", door),
        &[],
    );
    assert_eq!(feet(run.play("90 right")).x, 362.0);
    assert!(feet(run.play("20 left; 1 attack; 30; 90 right")).x > 500.0);
}

#[test]
fn an_exit_leads_to_the_map_that_its_own_names_and_the_last_wins() {
    let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
    let leading_to = |next: &str| {
        tmx("/k e/####").replacen(
            "<tileset",
            &format!(r#"<properties><property name="next" value="{next}"/></properties><tileset"#),
            1,
        )
    };
    let mut open = |second: String| {
        std::fs::write(folder.path().join("a.tmx"), leading_to("b.tmx")).unwrap();
        std::fs::write(folder.path().join("b.tmx"), second).unwrap();
        load::<Knight>(&Request { file: Some(folder.path().join("a.tmx")), ..Request::default() }, &mut problems)
    };
    let run = &mut Run::of(open(tmx("/k    e/######")).unwrap().content);
    assert_eq!((run.play("30 right").game.level_index, run.game.outcome()), (1, Outcome::Playing));
    assert_eq!(run.play("60 right").game.outcome(), Outcome::Won);
    assert!(open(leading_to("b.tmx")).is_none() && problems.to_string().contains("go round in a circle"));
}

/// The maps that are loaded from the first of some files.
fn maps_loaded_from(files: &[(&str, String)], problems: &mut Problems) -> Option<usize> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    Some(load::<Knight>(&Request::of_level(folder.path().join(files[0].0)), problems)?.content.levels.len())
}

fn leads_to(map: &str) -> String {
    format!(r#"<properties><property name="leads-to" value="{map}"/></properties>"#)
}

/// A map with one more object.
fn with_object(sketch: &str, object: &str) -> String {
    tmx(sketch).replace("</objectgroup>", &format!("{object}</objectgroup>"))
}

#[test]
fn a_passage_that_names_the_first_map_does_not_load_it_again() {
    let passage = |to| format!(r#"<object id="90" type="passage" name="one" x="160" y="64">{}</object>"#, leads_to(to));
    let files = [
        ("a.tmx", with_object("k   e/#####", &passage("b.tmx"))),
        ("b.tmx", with_object("c/#####", &passage("a.tmx"))),
    ];
    assert_eq!(maps_loaded_from(&files, &mut Problems::default()), Some(2));
}

#[test]
fn a_passage_cannot_take_its_destination_from_a_template() {
    let template = format!(r#"<template><object type="passage" name="one">{}</object></template>"#, leads_to("b.tmx"));
    let map = with_object("k   e/#####", r#"<object id="90" template="door.tx" x="160" y="64"/>"#);
    let problems = &mut Problems::default();
    assert_eq!(maps_loaded_from(&[("a.tmx", map), ("door.tx", template)], problems), None);
    assert!(problems.to_string().contains("must be set on the passage itself"), "{problems}");
}
