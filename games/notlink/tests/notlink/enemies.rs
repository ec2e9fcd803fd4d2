//! The enemies of the moor, the shore and the mountain, and the bosses.

use crate::{npc, until, with};
use quintet_content::Trial;
use quintet_notlink::{NotLink, NotLinkBot, NpcState};

fn swing(run: &mut Trial<NotLink>) -> usize {
    run.play("1 right attack; 10").heard("EnemyHit")
}

#[test]
fn armour_opens_only_to_its_own_tool() {
    let stunned = |enemy: &str, tool: &str| {
        let run = &mut with(&format!("Item 0 0 5 5 {tool}; Enemy {enemy} 0 0 9 5 9 0 0"));
        run.play("1 right; 1 interact; 1 attack; 25").game.npcs[0].state == NpcState::Stunned
    };
    let results = ["Clinker", "Pincer"].map(|enemy| [stunned(enemy, "Pods"), stunned(enemy, "Hook")]);
    assert_eq!(results, [[true, false], [false, true]]);
    assert_eq!(swing(&mut with("Enemy Clinker 0 0 6 5 9 0 0")), 0);
}

#[test]
fn the_moth_falls_only_to_the_sun_from_the_mirror_and_knocks_it_over() {
    let moth = "Item 0 0 5 5 Mirror; Enemy Moth 0 0 12 5 9 0 0";
    assert_ne!(with(&format!("{moth}; Sunbeam 0 0 12 1 South")).play("5").game.npcs[0].state, NpcState::Stunned);
    let run = &mut with(&format!("{moth}; Sunbeam 0 0 5 1 South"));
    assert_eq!((run.play("1 right; 1 interact").game.npcs[0].state, run.game.visit.mirror), (NpcState::Stunned, None));
}

#[test]
fn an_echo_parries_a_swing_but_not_a_spin() {
    let run = &mut with("Spin 30; Enemy Echo 0 0 6 5 9 0 0");
    assert_eq!((swing(run), run.play("40 attack; 1").heard("EnemyHit")), (0, 1));
}

#[test]
fn a_player_who_cannot_hold_a_button_beats_echoes_and_the_shadow_with_pods() {
    for enemy in ["Echo", "Shadow"] {
        let run = &mut with(&format!("Item 0 0 5 5 Pods; Enemy {enemy} 0 0 9 5 3 0 0"));
        assert!(run.play("1 right; 1 interact; 1 attack; 25").game.npcs.is_empty(), "{enemy}");
    }
}

#[test]
fn a_lurker_can_be_hit_only_once_it_has_come_up() {
    let run = &mut with("Enemy Lurker 0 0 6 5 9 0 0");
    assert_eq!(swing(run), 0);
    until(run, |game| game.npcs[0].state == NpcState::Recovering);
    assert_eq!(swing(run), 1);
}

#[test]
fn a_fizz_bursts_after_it_is_felled() {
    let run = &mut with("Enemy Fizz 0 0 6 5 1 2 0");
    assert_eq!((swing(run), run.game.player.health), (1, 3));
    assert_eq!(run.play("70").game.player.health, 1);
}

#[test]
fn a_sappers_pod_can_be_sent_back() {
    let run = &mut with("Enemy Sapper 0 0 14 5 3 0 0");
    until(run, |game| game.pods.iter().any(|pod| pod.place.now == pod.target));
    assert!(run.play("16 left; 1 right attack; 60").game.npcs.is_empty());
}

#[test]
fn a_flit_bounces_and_stays_in_its_room() {
    let run = &mut with("Enemy Flit 0 0 10 8 9 0 3");
    let depths = [0; 12].map(|_| npc(run.play("30"), 0).y);
    assert!(depths.iter().any(|y| *y > 600.0) && depths.iter().any(|y| *y < 200.0));
}

#[test]
fn a_boss_changes_its_attack_at_half_health() {
    let run = &mut with("Enemy Foreman 0 0 6 5 4 0 0");
    assert_eq!([0; 2].map(|_| run.play("1 right attack; 10").heard("Roar")), [0, 1]);
}

#[test]
fn a_boss_waits_while_the_player_stays_in_the_doorway() {
    let run =
        &mut crate::level("Player 640 740 48 48 4 3; Enemy Gulp 0 0 10 4; Trap 0 0 9 11 a; Switch 0 0 0 0 Clear a");
    assert_eq!(run.play("600").heard("Croak"), 0);
    assert!(run.play("40 up; 100").heard("Croak") > 0);
}

#[test]
fn traps_stay_open_for_a_player_who_lacks_the_tool() {
    let closed = |records: &str| {
        with(&format!("Trap 0 0 0 5 a; Needs 0 0 1 0 Hook; {records}")).play("3").game.visit.traps_closed
    };
    assert_eq!([closed(""), closed("Item 0 0 5 5 Hook")], [false, true]);
}

#[test]
fn a_boss_takes_no_fourth_blow_and_no_stun_until_its_bubble_has_gone() {
    let run = &mut with("Item 0 0 5 5 Hook; Enemy Stoker 0 0 7 5 99 0 0");
    run.game.npcs[0].state = NpcState::Stunned;
    assert_eq!([0; 4].map(|_| swing(run)), [1, 1, 1, 0]);

    let run = &mut with("Item 0 0 5 5 Hook; Enemy Dowager 0 0 9 5 99 0 0");
    let hook = |run: &mut Trial<NotLink>| run.play("1 right; 1 interact").game.npcs[0].state == NpcState::Stunned;
    run.game.npcs[0].bubble_ticks = 30;
    assert_eq!([hook(run), hook(run.play("30"))], [false, true]);
}

#[test]
fn the_bot_beats_an_echo_whose_steps_undo_its_own() {
    let run = &mut with("Spin 40; Enemy Echo 0 0 6 1 4 0 1");
    run.let_play(NotLinkBot::default(), 1500, |run| run.game.npcs.is_empty());
    assert!(run.game.npcs.is_empty());
}
