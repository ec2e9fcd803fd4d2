//! Two players.

use crate::{npc, with};
use quintet_content::Trial;
use quintet_core::features::Touch;
use quintet_core::{Buttons, Start, Vec2};
use quintet_notlink::{ATTACK, LEFT, NotLink, RIGHT};

const NOTHING: Buttons = Buttons::NONE;

fn two(records: &str) -> Trial<NotLink> {
    let mut run = with(records);
    run.restart(&Start { seats: 2, ..Start::default() });
    run
}

fn places(run: &Trial<NotLink>) -> Vec<Vec2> {
    run.game.players().map(|player| player.place.now).collect()
}

#[test]
fn each_seat_moves_its_own_player_and_swings_its_own_sword() {
    let run = &mut two("Enemy Beetle 0 0 7 5 1 0 0");
    let moved = places(run.hold(10, &[LEFT, RIGHT]));
    assert_eq!([moved[0].x, moved[1].x], [312.0, 392.0]);
    assert_eq!(run.hold(12, &[ATTACK, NOTHING]).game.npcs.len(), 1);
    assert_eq!(run.hold(12, &[NOTHING, ATTACK]).game.npcs.len(), 0);
}

#[test]
fn whoever_leaves_the_room_takes_the_other_along() {
    let run = &mut two("");
    run.hold(100, &[NOTHING, LEFT]);
    assert!(run.game.visit.room.x == -1 && places(run).iter().all(|place| place.x < 0.0));
}

#[test]
fn an_enemy_goes_for_the_nearer_player() {
    let run = &mut two("Enemy Bramble 0 0 10 5 9 0 0.5");
    run.hold(100, &[NOTHING, RIGHT]);
    let before = npc(run, 0).x;
    assert!(npc(run.hold(20, &[]), 0).x > before);
}

#[test]
fn two_players_hold_two_plates() {
    let run = &mut two("Switch 0 0 3 5 Plate a; Switch 0 0 7 5 Plate a");
    assert_eq!(run.hold(32, &[LEFT, RIGHT]).heard("Secret"), 1);
}

#[test]
fn a_fallen_player_gets_half_of_the_others_hearts_until_there_are_none_to_spare() {
    let run = &mut two("Enemy Beetle 0 0 7 5 9 3 0");
    run.hold(25, &[NOTHING, RIGHT]);
    assert_eq!((Vec::from_iter(run.game.players().map(|player| player.health)), run.game.deaths), (vec![2, 1], 0));
    assert_eq!(run.hold(70, &[]).game.deaths, 1);
}

#[test]
fn a_friend_joins_in_the_room_that_was_reached_and_it_heals_nobody() {
    use quintet_core::features::Multiplayer;
    let run = &mut Trial::<NotLink>::new(&[]);
    run.let_play(quintet_notlink::NotLinkBot::default(), 3000, |run| run.game.quest.visited.len() > 2);
    run.game.player.health = 1;
    let before = run.game.clone();
    let start = before.start_here(&run.content).unwrap();
    run.restart(&Start { seats: 2, ..start });
    assert_eq!(
        (run.game.visit.room, &run.game.quest, run.game.ticks),
        (before.visit.room, &before.quest, before.ticks)
    );
    assert_eq!((run.game.player.health, places(run).len()), (1, 2));
}

#[test]
fn each_seat_has_touch_buttons_for_its_own_hands() {
    let mut run = two("");
    run.game.partner.as_mut().unwrap().kit.has_jar = true;
    let thumb_icon = |seat| run.game.touch_controls(&run.content, seat).buttons[0].icon;
    assert_eq!([0, 1].map(thumb_icon), ["touch-sword", "touch-throw"]);
}
