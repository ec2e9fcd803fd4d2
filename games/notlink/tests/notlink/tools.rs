//! The pods, the hook, the mirror, the spin and jars, and what they do to each other's things.

use crate::{player, with};
use quintet_content::Trial;
use quintet_core::vec2;
use quintet_notlink::NotLink;
use quintet_notlink::level::Loot;

/// The usual player, who has just picked up some tools and faces right. The last is in hand.
fn holding(tools: &[&str], records: &str) -> Trial<NotLink> {
    let items: String = tools.iter().map(|tool| format!("Item 0 0 5 5 {tool} #id={tool};")).collect();
    let mut run = with(&format!("{items} {records}"));
    run.play("1 right; 1");
    run
}

#[test]
fn the_next_tool_and_the_number_keys_choose_only_among_those_found() {
    let run = &mut holding(&["Lantern", "Hook"], "");
    let chosen = ["1 next-tool", "1 pods", "1 hook"].map(|script| run.play(script).game.kit.tool);
    assert_eq!(chosen, [Loot::Lantern, Loot::Lantern, Loot::Hook]);
}

#[test]
fn a_pod_bursts_over_nine_cells_and_hurts_a_player_who_stays() {
    let run = &mut holding(&["Pods"], "Rubble 0 0 7 6; Rubble 0 0 8 5");
    assert_eq!((run.play("1 interact; 110").heard("Crash"), run.game.player.health), (1, 2));
    assert_eq!(holding(&["Pods"], "").play("1 interact; 20 left; 90").game.player.health, 3);
}

#[test]
fn a_struck_pod_floats_over_water_until_it_meets_something() {
    let run = &mut holding(&["Pods"], "Tile Water 0 0 8 5 1 0; Rubble 0 0 14 5");
    assert_eq!(run.play("1 interact; 1 attack; 160").heard("Crash"), 1);
}

#[test]
fn the_lantern_sets_a_pod_off_and_the_hook_fetches_one() {
    let sent = "1 interact; 1 attack; 50";
    assert_eq!(
        holding(&["Lantern", "Pods"], "Rubble 0 0 11 5").play(&format!("{sent}; 1 lantern interact; 2")).heard("Blast"),
        1
    );
    let run = &mut holding(&["Hook", "Pods"], "Rubble 0 0 11 5");
    assert_eq!(run.play(&format!("{sent}; 1 hook interact; 30")).game.pods[0].place.now.x, 416.0);
}

#[test]
fn gongs_ring_together_only_from_one_blast_or_one_spin() {
    let gongs = "Spin 30; Switch 0 0 6 4 Gong a; Switch 0 0 6 6 Gong a";
    let solved = |script: &str| holding(&["Pods"], gongs).play(script).heard("Secret");
    let scripts = ["15 right; 1 up attack; 10; 1 down attack; 5", "1 interact; 110", "40 attack; 2"];
    assert_eq!(scripts.map(solved), [0, 1, 1]);
}

#[test]
fn a_level_without_a_spin_record_has_no_spin() {
    assert_eq!(with("").play("200 attack; 2").heard("Spin"), 0);
}

#[test]
fn the_hook_pulls_the_player_to_a_mooring_within_its_reach_but_not_through_a_gate() {
    let end = |records: &str| {
        player(holding(&["Hook"], &format!("Tile Pit 0 0 7 5 1 0; {records}")).play("1 interact; 40")).x
    };
    let cases = ["Mooring 0 0 12 5", "Mooring 0 0 13 5", "Mooring 0 0 12 5; Gate 0 0 9 5 a"];
    assert_eq!(cases.map(end), [736.0, 356.0, 356.0]);
}

#[test]
fn the_hook_brings_a_block_over_a_pit_and_fetches_an_item() {
    let run = &mut holding(&["Hook"], "Tile Pit 0 0 8 5 1 0; Item 0 0 9 5 Purse; Block 0 0 11 5");
    assert_eq!((run.play("1 interact; 60").game.blocks[0].place.now.x, run.game.quest.coins), (416.0, 20));
}

#[test]
fn a_lever_turns_the_tide_which_lifts_rafts_and_drowns_basins() {
    let end =
        |floor: &str, script: &str| player(with(&format!("Lever 0 0 5 6; {floor} 0 0 7 5")).play(script)).x > 450.0;
    let ends = ["Basin", "Raft"].map(|floor| [end(floor, "50 right"), end(floor, "1 attack; 12; 50 right")]);
    assert_eq!(ends, [[true, false], [false, true]]);
}

#[test]
fn the_mirror_turns_a_sunbeam_on_to_ice() {
    let melted = |script: &str| holding(&["Mirror"], "Sunbeam 0 0 5 1 South; Ice 0 0 12 5").play(script).heard("Melt");
    assert_eq!([melted("5"), melted("1 interact; 1"), melted("1 left interact; 1")], [0, 1, 0]);
}

#[test]
fn a_prism_turns_when_it_is_struck_and_takes_the_lantern_round_a_corner() {
    let run = &mut holding(&["Lantern"], "Prism 0 0 6 5 East; Waystone 0 0 6 9");
    assert_eq!(player(run.play("1 interact; 30")).y, 352.0);
    assert_eq!(player(run.play("1 attack; 12; 1 interact")), vec2(416.0, 608.0));
}

#[test]
fn a_jar_is_lifted_and_thrown_over_a_pit_at_a_crystal() {
    let run = &mut holding(&[], "Jar 0 0 6 5; Tile Pit 0 0 8 5 1 0; Switch 0 0 12 5 Crystal a");
    assert!(run.play("1 interact").game.kit.has_jar);
    assert_eq!(run.play("1 attack; 50").heard("Secret"), 1);
}

#[test]
fn a_mole_that_ducks_ends_the_streak() {
    let run = &mut holding(&[], "Switch 0 0 6 5 Mole a; Switch 0 0 4 5 Mole a");
    let both = "1 left attack; 20; 1 right attack; 20;";
    assert!(run.play(both).game.visit.moles.streak > 0);
    assert_eq!(run.play("140").game.visit.moles.streak, 0);
    assert_eq!([run.play(&both.repeat(5)).heard("Secret"), run.play(&both.repeat(2)).heard("Secret")], [0, 1]);
}

#[test]
fn the_eight_way_setting_walks_diagonally_at_the_same_speed() {
    let moved = |script: &str| player(with("").play(script)) - 352.0;
    assert_eq!(moved("10 right down"), vec2(0.0, 40.0));
    assert_eq!(moved("10 right down eight-way").round(), vec2(28.0, 28.0));
}
