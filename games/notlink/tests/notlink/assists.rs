//! The three assists.

use crate::{npc, with};
use quintet_content::Trial;
use quintet_core::{Game, Outcome};
use quintet_notlink::{NotLink, NotLinkBot, NpcState};

#[test]
fn with_less_damage_a_hit_takes_one_heart_and_the_player_is_safe_three_times_as_long() {
    let hit = |script: &str| {
        let player = with("Enemy Beetle 0 0 5 5 9 2 0").play(script).game.player.clone();
        (player.health, player.safe_ticks)
    };
    assert_eq!([hit("1"), hit("1 assist-damage")], [(1, 30), (2, 90)]);
}

#[test]
fn with_more_time_enemies_walk_more_slowly() {
    for enemy in ["NPC Knight 0 0 15 5 0 0 2 1 Follow 2", "Enemy Bramble 0 0 15 5 2 1 2"] {
        let walked = |script: &str| (992.0 - npc(with(enemy).play(script), 0).x).round();
        assert_eq!([walked("50"), walked("50 assist-time")], [100.0, 70.0]);
    }
}

#[test]
fn with_more_time_warnings_and_timed_crystals_last_twice_as_long() {
    let boar = |script: &str| with("Enemy Boar 0 0 15 5 9 0 0").play(script).game.npcs[0].state;
    assert_eq!([boar("90"), boar("90 assist-time")], [NpcState::Attacking, NpcState::WindingUp]);
    let crystals = "Switch 0 0 5 6 Timer a; Switch 0 0 5 4 Timer a";
    assert_eq!(with(crystals).play("1 attack; 600 assist-time; 1 up attack; 5").heard("Secret"), 1);
}

#[test]
fn a_skip_solves_the_room_for_no_points_and_its_boss_stays_dead() {
    let run = &mut with("Enemy Gulp 0 0 15 5; Enemy Beetle 1 0 5 5; Switch 0 0 1 1 Plate a; Gate 0 0 7 5 a");
    let game = &run.play("1 assist-skip; 5").game;
    assert!(game.quest.channels.contains("a"));
    assert_eq!((game.npcs.len(), game.quest.done.len(), game.score()), (1, 1, 0));
}

#[test]
fn a_skip_in_a_solved_room_leads_to_a_new_one_but_never_through_a_wall() {
    let rooms = "Room 0 0 Meadow meadow Here; Room 1 0 Meadow meadow There";
    let wall: String = (-1..13).map(|y| format!("Tile Rock 0 0 10 {y} 1 1;")).collect();
    let room_after = |records: &str| with(records).play("1 assist-skip").game.visit.room.x;
    assert_eq!([room_after(rooms), room_after(&format!("{wall} {rooms}"))], [1, 0]);
}

#[test]
fn a_skip_clears_a_trial_for_no_points() {
    let run = &mut with("Goal Clear; NPC Knight 0 0 15 5 1 1 2 1 Follow 2");
    let game = &run.play("1 assist-skip; 200").game;
    assert_eq!((game.outcome(), game.score()), (Outcome::Won, 0));
}

#[test]
fn the_adventure_can_be_won_with_every_puzzle_and_fight_skipped() {
    let run = &mut Trial::<NotLink>::new(&[]);
    let is_unsolved = |run: &Trial<NotLink>| run.game.is_unsolved(run.game.level(&run.content), run.game.visit.room);
    for _ in 0..200 {
        if is_unsolved(run) {
            run.play("1 assist-skip; 1");
        }
        run.let_play(NotLinkBot::default(), 30_000, is_unsolved);
    }
    assert_eq!(run.game.outcome(), Outcome::Won, "{}", run.state());
}
