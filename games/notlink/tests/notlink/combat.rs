//! The sword, enemies' touch and hearts.

use crate::{level, player, with};
use quintet_core::{Game, Outcome, vec2};
use serde_json::json;

/// Stands one cell below the player, who faces it.
const BELOW: &str = "NPC Knight 0 0 5 6 0 0 2 1 Follow 0";

#[test]
fn the_sword_lasts_ten_ticks_and_plays_slash() {
    let mut run = with("");
    assert_eq!(run.play("1 attack").sounds(), ["Slash"]);
    assert!(run.play("9").game.sword.is_some());
    assert!(run.play("1").game.sword.is_none());
}

#[test]
fn the_sword_follows_the_player_64_px_out() {
    let mut run = with("");
    assert_eq!(run.play("1 attack").state()["sword"], json!({ "x": 352.0, "y": 416.0 }));
    assert_eq!(run.play("3 left").state()["sword"], json!({ "x": 276.0, "y": 352.0 }));
}

#[test]
fn no_swing_starts_until_the_last_is_gone() {
    assert_eq!(with("").play(&"1 attack; 1;".repeat(5)).heard("Slash"), 1);
    assert_eq!(with("").play(&"1 attack; 1;".repeat(6)).heard("Slash"), 2);
}

#[test]
fn a_swing_does_one_damage_once_and_plays_enemy_hit() {
    let mut run = with(BELOW);
    assert_eq!(run.play("1 attack; 20").sounds(), ["Alert", "Slash", "EnemyHit"]);
    assert_eq!(run.game.npcs[0].health, 1);
}

#[test]
fn the_sword_stays_armed_until_it_touches_an_enemy() {
    let mut run = with("NPC Knight 0 0 5 7 0 0 2 1 Follow 0");
    assert_eq!(run.play("1").play("1 attack up").heard("EnemyHit"), 0);
    assert_eq!(run.play("6 down").heard("EnemyHit"), 1);
}

#[test]
fn the_sword_hurts_all_that_it_overlaps_and_none_after() {
    let mut run = with(&format!("{BELOW}; {BELOW}; NPC Knight 0 0 6 5 0 0 2 1 Follow 0"));
    run.play("1 attack; 1 right; 8");
    assert_eq!(run.game.npcs.iter().map(|npc| npc.health).collect::<Vec<_>>(), [1, 1, 2]);
}

#[test]
fn an_enemy_at_no_health_is_destroyed_with_enemy_die_and_leaves_no_box() {
    let mut run = with("NPC Knight 0 0 5 6 1 1 1 1 Follow 0");
    assert_eq!(run.play("1 attack; 30 down").sounds(), ["Alert", "Slash", "EnemyHit", "EnemyDie"]);
    assert_eq!((run.game.npcs.len(), player(&run).y), (0, 472.0));
}

#[test]
fn a_touch_takes_the_enemys_damage_and_plays_link_hit() {
    for blocks in [0, 1] {
        let mut run = with(&format!("NPC Knight 0 0 5 6 {blocks} 0 2 2 Follow 0"));
        assert_eq!(run.play("5 down").sounds(), ["Alert", "LinkHit"]);
        assert_eq!(run.game.player.health, 1);
    }
}

#[test]
fn a_hit_makes_the_player_invincible_for_30_ticks() {
    let mut run = with("NPC Knight 0 0 5 5 0 0 2 1 Follow 0");
    assert_eq!(run.play("30").heard("LinkHit"), 1);
    assert_eq!(run.state()["player"]["invincible"], true);
    assert_eq!(run.play("1").heard("LinkHit"), 1);
}

#[test]
fn at_no_health_the_player_respawns_and_link_die_plays() {
    let mut run = with("NPC Knight 0 0 5 8 0 0 2 9 Follow 0");
    assert_eq!(run.play("36 down").heard("LinkDie"), 1);
    assert_eq!((player(&run), run.game.player.health), (vec2(352.0, 352.0), 3));
}

#[test]
fn a_heart_fills_the_players_health_and_is_gone() {
    let mut run = with("NPC Knight 0 0 5 5 0 0 2 2 Follow 0; Tile Heart 0 0 7 5 0 0");
    assert_eq!(run.play("25 right").sounds(), ["Alert", "LinkHit", "GetItem"]);
    assert_eq!((run.game.player.health, &run.state()["tiles"]), (3, &json!(0)));
}

#[test]
fn a_heart_fills_an_npcs_health_and_is_gone() {
    let mut run = with("NPC Knight 0 0 5 6 0 0 5 1 Patrol 2 1 9 6; Tile TileHeart 0 0 8 6 0 0");
    assert_eq!(run.play("1 attack").game.npcs[0].health, 4);
    assert_eq!(run.play("120").game.npcs[0].health, 5);
    assert_eq!(run.state()["tiles"], 0);
}

#[test]
fn only_a_level_with_a_goal_ends_when_it_is_clear() {
    for (goal, outcome) in [("Goal Clear", Outcome::Won), ("", Outcome::Playing)] {
        let mut run = level(&format!("Player 352 352 48 48 4 3; NPC Knight 0 0 5 6 0 0 1 1 Follow 0; {goal}"));
        assert_eq!(run.play("1 attack; 300").game.outcome(), outcome);
    }
}
