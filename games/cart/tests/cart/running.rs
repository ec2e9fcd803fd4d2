//! The state, live edits and a cart's files.

use crate::{compile, error_of, script, trial};
use quintet_cart::Cart;
use quintet_content::{Problems, Request, Trial, load};
use quintet_core::Game;
use quintet_core::game::hash;
use serde_json::json;
use std::fs;

fn edit(trial: &mut Trial<Cart>, script: &str) {
    let content = compile(script).unwrap();
    trial.game.adapt(&trial.content, &content);
    trial.content = content;
}

#[test]
fn the_state_reads_back_from_each_format_with_the_same_hash() {
    let game = trial(&script("this.a = [1, 1.0, -0.0, (), true, \"é\", #{ b: [[]], \"c d\": #{} }];", "", "")).game;
    let from_postcard: Cart = postcard::from_bytes(&postcard::to_stdvec(&game).unwrap()).unwrap();
    let from_message_pack: Cart = rmp_serde::from_slice(&rmp_serde::to_vec_named(&game).unwrap()).unwrap();
    let from_json: Cart = serde_json::from_slice(&serde_json::to_vec(&game).unwrap()).unwrap();
    assert_eq!([hash(&from_postcard), hash(&from_message_pack), hash(&from_json)], [hash(&game); 3]);
}

#[test]
fn drawing_changes_neither_the_state_nor_its_random_numbers() {
    let script = script("this.n = 0;", "this.n += random();", "this.n = 99; random();");
    let mut drawn = trial(&script);
    for _ in 0..5 {
        assert_eq!(error_of(drawn.play("1")), None);
    }
    assert_eq!(hash(&drawn.game), hash(&trial(&script).play("5").game));
}

#[test]
fn a_tick_that_fails_is_undone_and_a_fix_goes_on_from_there() {
    let mut run = trial(&script("this.n = 0;", "this.n += 1; if this.n == 3 { win(); [][0]; }", ""));
    assert!(error_of(run.play("9")).is_some());
    assert_eq!((run.state(), run.game.outcome()), (json!({ "n": 2 }), Default::default()));
    edit(&mut run, &script("this.n = 0; this.by = 10;", "this.n += this.by;", ""));
    assert_eq!((error_of(run.play("1")), run.state()), (None, json!({ "by": 10, "n": 12 })));
}

#[test]
fn a_start_that_failed_runs_again_once_it_is_mended() {
    let mut run = trial(&script("this.n = 1 / 0;", "this.n += 1;", ""));
    assert!(error_of(&run).unwrap().starts_with("main.rhai:1"));
    edit(&mut run, &script("this.n = 5;", "this.n += 1;", ""));
    assert_eq!(run.play("1").state(), json!({ "n": 6 }));
}

#[test]
fn a_cart_plays_its_own_sounds_by_name_and_is_warned_of_those_that_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let sound = include_bytes!("../../assets/sounds/coin.ogg");
    for name in ["sounds/Quack.OGG", "music/pond.ogg"] {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), sound).unwrap();
    }
    let text = script("music(\"pond\");", "sound(\"quack\"); sound(\"qauck\");", "this.n = 1;");
    fs::write(folder.path().join("Main.rhai"), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();

    let mut problems = Problems::default();
    let loaded = load::<Cart>(&Request::of_mod(folder.path()), &mut problems).unwrap();
    assert!(loaded.media.sounds.contains_key("quack"));
    let mut run = Trial::<Cart>::of(loaded.content);
    assert_eq!((run.play("1").sounds(), run.game.music(&run.content)), (vec!["quack"], "pond"));
    let warnings = Vec::from_iter(problems.list().iter().map(|problem| (problem.line, problem.message.as_str())));
    let expected = [
        (Some(2), "there is no sounds/qauck.ogg; did you mean quack?"),
        (Some(3), "draw() works on a copy of the state, so this is lost; do it in step()"),
    ];
    assert_eq!(warnings, expected);
}
