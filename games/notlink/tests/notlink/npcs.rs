//! Following, patrolling and line of sight.

use crate::{npc, player, with};
use quintet_core::vec2;

/// Seven cells to the player's right.
const FOLLOWER: &str = "NPC Knight 0 0 12 5 0 0 2 1 Follow 2";

#[test]
fn a_follower_that_sees_the_player_heads_for_them_at_its_speed() {
    assert_eq!(npc(with(FOLLOWER).play("10"), 0), vec2(780.0, 352.0));
    let diagonal = npc(with("NPC Knight 0 0 9 8 0 0 2 1 Follow 5").play("10"), 0);
    assert!(diagonal.distance(vec2(568.0, 514.0)) < 0.01);
}

#[test]
fn only_what_blocks_vision_hides_the_player() {
    let screens = ["Tile Bush 0 0 8 5 0 {}", "NPC Knight 0 0 8 5 0 {} 1 1 Follow 0"];
    for (screen, (blocks, x)) in screens.into_iter().flat_map(|screen| [(screen, ("1", 800.0)), (screen, ("0", 780.0))])
    {
        assert_eq!(npc(with(&format!("{FOLLOWER}; {}", screen.replace("{}", blocks))).play("10"), 0).x, x, "{screen}");
    }
}

#[test]
fn a_follower_that_blocks_vision_does_not_blind_itself() {
    assert_eq!(npc(with("NPC Knight 0 0 12 5 1 1 2 1 Follow 2").play("10"), 0).x, 780.0);
}

#[test]
fn a_follower_that_loses_sight_goes_home_and_rests_without_jitter() {
    let mut run = with("NPC Knight 0 0 12 5 0 0 2 1 Follow 1.7; Tile Bush 0 0 6 3 0 1");
    assert_ne!(npc(run.play("36 up"), 0), vec2(800.0, 352.0));
    run.play("100");
    for _ in 0..10 {
        assert_eq!(npc(run.play("1"), 0), vec2(800.0, 352.0));
    }
}

#[test]
fn a_patrol_visits_its_points_in_order_and_loops() {
    let mut run = with("NPC Tektite 0 0 10 1 0 0 1 1 Patrol 4 3 12 1 12 3 10 1");
    let mut visited: Vec<u32> = (0..130).map(|_| run.play("1").game.npcs[0].waypoint).collect();
    visited.dedup();
    assert_eq!(visited, [0, 1, 2, 0]);
}

#[test]
fn a_patrol_point_is_reached_within_5_px() {
    let mut run = with("NPC Tektite 0 0 10 1 0 0 1 1 Patrol 1 2 11 1 10 1");
    let farthest = (0..100).map(|_| npc(run.play("1"), 0).x).fold(0.0, f32::max);
    assert_eq!(farthest, 736.0 - 5.0);
}

#[test]
fn patrol_points_lie_in_the_room_on_the_npcs_line() {
    assert_eq!(npc(with("NPC Tektite -1 2 0 0 0 0 1 1 Patrol 8 1 3 0").play("60"), 0), vec2(-1056.0, 1568.0));
}

#[test]
fn a_speed_of_0_stands_still() {
    for ai in ["Follow 0", "Patrol 0 2 1 1 9 9"] {
        assert_eq!(npc(with(&format!("NPC Knight 0 0 12 5 0 0 1 1 {ai}")).play("60"), 0), vec2(800.0, 352.0));
    }
}

#[test]
fn tiles_stop_npcs() {
    assert_eq!(npc(with(&format!("{FOLLOWER}; Tile WaterMM 0 0 9 5 1 0")).play("200"), 0).x, 668.0);
}

#[test]
fn an_npc_that_blocks_movement_stops_the_player_and_other_npcs() {
    let mut run = with(&format!("{FOLLOWER}; NPC Knight 0 0 8 5 1 0 1 0 Follow 0"));
    run.play("200 right");
    assert_eq!((player(&run).x, npc(&run, 0).x), (544.0 - 52.0, 544.0 + 56.0));
}
