//! Walking, tiles and the camera.

use crate::{PLAYER, level, player, with};
use quintet_content::Trial;
use quintet_core::{Game, Scene, Sheet, View, vec2};
use quintet_notlink::{CAMERA, NotLink, NotLinkView};
use serde_json::json;
use std::collections::BTreeSet;

#[test]
fn the_player_moves_at_the_levels_speed() {
    for (way, step) in [("up", [0.0, -40.0]), ("down", [0.0, 40.0]), ("left", [-40.0, 0.0]), ("right", [40.0, 0.0])] {
        assert_eq!(player(with("").play(&format!("10 {way}"))), vec2(352.0 + step[0], 352.0 + step[1]));
    }
}

#[test]
fn of_two_axes_held_the_later_press_wins() {
    assert_eq!(player(with("").play("5 right; 5 right up")), vec2(372.0, 332.0));
    assert_eq!(player(with("").play("5 up; 5 right up")), vec2(372.0, 332.0));
    assert_eq!(player(with("").play("5 up; 5 right up; 5 up")), vec2(372.0, 312.0));
}

#[test]
fn opposite_directions_stand_still() {
    let mut run = with("");
    assert_eq!(player(run.play("1 right; 9 left right")), vec2(356.0, 352.0));
    assert_eq!(run.game.animation(), "StandRight");
}

#[test]
fn the_animation_follows_state_and_direction_and_left_mirrors_right() {
    for (way, name) in [("up", "Up"), ("down", "Down"), ("left", "Right"), ("right", "Right")] {
        let mut run = with("");
        for (script, pose) in [(format!("2 {way}"), "Run"), ("1".into(), "Stand"), ("1 attack".into(), "Atk")] {
            let state = run.play(&script).state();
            assert_eq!(state["player"]["animation"], format!("{pose}{name}"));
            assert_eq!(state["player"]["flipped"], way == "left");
        }
    }
}

#[test]
fn only_tiles_that_block_movement_stop_the_player() {
    assert_eq!(player(with("Tile Bush 0 0 7 5 1 0").play("60 right")).x, 448.0 - 24.0);
    assert_eq!(player(with("Tile Bush 0 0 7 5 0 1").play("60 right")).x, 592.0);
}

#[test]
fn the_players_box_comes_from_the_level() {
    assert_eq!(player(level("Player 352 352 20 48 4 3; Tile Bush 0 0 7 5 1 0").play("60 right")).x, 438.0);
}

#[test]
fn the_player_slips_round_a_corner_clipped_by_a_few_pixels() {
    let past = |y: u32| player(level(&format!("Player 352 {y} 48 48 4 3; Tile Bush 0 0 7 5 1 0")).play("60 right")).x;
    assert!(past(302) > 512.0);
    assert_eq!(past(316), 424.0);
}

#[test]
fn nothing_tunnels_at_any_speed() {
    for speed in [63, 200, 10_000] {
        let wall = "Tile Bush 0 0 9 5 1 0";
        assert_eq!(player(level(&format!("Player 352 352 48 48 {speed} 3; {wall}")).play("9 right")).x, 552.0);
        let mut run = with(&format!("{wall}; NPC Knight 0 0 19 5 0 0 1 1 Follow {speed}"));
        assert_eq!(crate::npc(run.play("30"), 0).x, 640.0 + 28.0);
    }
    let mut run = level("Player 352 352 48 48 900 3; Tile Heart 0 0 9 5 0 0; NPC Knight 0 0 12 5 0 0 1 1 Follow 0");
    assert_eq!(run.play("1 right").sounds(), ["Alert", "LinkHit", "GetItem"]);
}

#[test]
fn a_black_tile_leads_to_a_random_other_one() {
    let mut run = with("Tile Black 0 0 6 5 0 0; Tile Black 1 0 3 3 0 0; Tile TileBlack 0 -1 3 3 0 0");
    let ends: BTreeSet<_> = (0..20).map(|seed| player(run.seed(seed).play("3 right")).as_ivec2().to_array()).collect();
    assert_eq!(ends, BTreeSet::from([[224, -544], [1504, 224]]));
}

#[test]
fn a_black_tile_rearms_once_the_player_has_stepped_off() {
    let mut run = with("Tile Black 0 0 6 5 0 0; Tile Black 0 0 15 5 0 0");
    assert_eq!(run.play("3 right; 60; 5 left; 5 right").heard("Teleport"), 1);
    assert_eq!(run.play("20 right").heard("Teleport"), 0);
    assert_eq!(run.play("7 left").heard("Teleport"), 1);
    assert_eq!(player(&run), vec2(416.0, 352.0));
}

#[test]
fn a_lone_black_tile_leads_nowhere() {
    assert_eq!(player(with("Tile Black 0 0 6 5 0 0; Tile Black 0 0 6 5 0 0").play("30 right")).x, 472.0);
}

#[test]
fn the_room_camera_centres_on_the_players_room_even_off_the_map() {
    let mut run = with("");
    assert_eq!(run.play("88 left").state()["camera"], json!({ "x": 640.0, "y": 384.0 }));
    assert_eq!(run.play("1 left; 89 up").state()["camera"], json!({ "x": -640.0, "y": -384.0 }));
}

#[test]
fn the_follow_camera_centres_on_the_player() {
    let mut run = Trial::<NotLink>::on("levels/test.txt", PLAYER, &["camera.follow=true"]);
    assert_eq!(run.play("2 left").state()["camera"], json!({ "x": 344.0, "y": 352.0 }));
}

#[test]
fn the_camera_switch_changes_between_the_two_cameras() {
    let run = with("");
    let view = NotLinkView::new(&run.game, &run.content, Sheet::default().into());
    let mut scene = Scene::plain(NotLink::INFO);
    for center in [vec2(352.0, 352.0), vec2(640.0, 384.0)] {
        scene.press(CAMERA);
        assert_eq!(view.camera(&run.game, &run.content, &scene).center(), center);
    }
}
