//! Several players.

use crate::rows::*;
use crate::{Run, mode, put};
use quintet_core::features::Campaign;
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Game, Outcome, Progress, Start, vec2};
use quintet_petbuilder::{AUTO_AIM, Coin, Event, FIRE, LEFT, Loss, Petbuilder, RIGHT, STORE, UP};

const NONE: Buttons = Buttons::NONE;

fn team(seats: u8, set: &[&str]) -> Run {
    let mut run = Run::new(&[&["enemies.lich.speed=0", "attacks.boss_seconds=60"], set].concat());
    run.restart(&Start { seats, ..Start::default() });
    run
}

/// A team in a wave that sends no enemy and never ends.
fn quiet_team(seats: u8) -> Run {
    let mut run = team(seats, &[]);
    run.game.wave.enemies_to_spawn = 0;
    put(&mut run, LICH, -79.0, -59.0);
    run
}

fn team_at_break(set: &[&str]) -> Run {
    let mut run = team(2, set);
    run.game.wave.enemies_to_spawn = 0;
    run.hold(1, &[]);
    run
}

#[test]
fn waves_and_bosses_grow_with_the_team() {
    let sizes = [1, 2, 4].map(|seats| team(seats, &[]).game.wave.enemies_to_spawn);
    assert_eq!(sizes, [13, 22, 40]);
    let run = team(4, &[]);
    assert_eq!([LICH, SHAMBLER].map(|kind| run.game.full_health(&run.content, kind).round()), [9920.0, 4.0]);
}

#[test]
fn an_enemy_goes_for_the_nearest_player_who_stands() {
    let mut run = quiet_team(2);
    let enemy_x = |run: &Run| run.game.horde.crowds[0].position(0).x;
    put(&mut run, SHAMBLER, 42.0, 50.0).hold(60, &[]);
    assert!(enemy_x(&run) > 43.0);
    run.game.seats[1].player.health = 0.0;
    assert!(enemy_x(run.hold(60, &[])) < 40.0);
}

#[test]
fn a_friend_raises_a_fallen_player_by_standing_near_for_two_seconds() {
    let mut run = quiet_team(2);
    run.game.seats[1].player.health = 0.0;
    run.hold(200, &[NONE, UP | FIRE]);
    assert_eq!((run.game.seats[1].fallen, run.game.outcome()), (Some(Loss::Health), Outcome::Playing));
    assert!(run.heard("pistol") <= 1 && run.game.seats[1].position().y < 31.0);

    run.hold(20, &[RIGHT]).hold(100, &[]);
    assert!(!run.game.seats[1].is_standing());
    assert!(run.hold(20, &[]).events.contains(&Event::Raised(1)));
    assert_eq!(run.game.seats[1].player.health, 5.0);
}

#[test]
fn the_run_is_lost_only_when_all_have_fallen_and_a_cleared_wave_raises_everybody() {
    let mut run = team(2, &[]);
    run.game.seats[0].pet.nourishment = 0.0;
    run.hold(1, &[]).game.seats[1].player.sanity = 0.0;
    assert_eq!(run.hold(1, &[]).game.loss, Some(Loss::Sanity));

    let mut run = team_at_break(&[]);
    run.game.wave.break_ticks = None;
    run.game.seats[0].fallen = Some(Loss::Health);
    assert_eq!(run.hold(1, &[]).game.standing().count(), 2);
}

#[test]
fn every_coin_pays_every_player_and_nothing_is_lost_to_rounding() {
    let mut run = quiet_team(2);
    for _ in 0..18 {
        run.game.coins.push(Coin { position: run.game.seats[0].player.position, quid: 1, attracted: false });
        run.hold(1, &[]);
    }
    assert_eq!([0, 1].map(|seat| run.game.seats[seat].quid), [10, 10]);
}

#[test]
fn each_player_buys_for_themselves_and_the_night_waits_for_the_last() {
    let mut run = team_at_break(&[]);
    run.game.seats[1].quid = 100;
    let ticks = run.hold(1, &[STORE, STORE]).game.ticks;
    run.hold(1, &[]).hold(1, &[STORE, FIRE]).hold(30, &[]);
    assert_eq!([0, 1].map(|seat| run.game.seats[seat].slots[0].level), [1, 2]);
    assert_eq!(run.game.ticks, ticks);
    assert_eq!(run.hold(5, &[NONE, STORE]).game.ticks, ticks + 5);
}

#[test]
fn nobody_can_hold_the_store_open_past_its_time() {
    let mut run = team_at_break(&["together.store_seconds=1"]);
    assert!(run.hold(59, &[STORE]).game.is_paused());
    assert!(!run.hold(1, &[]).game.is_paused());
    assert!(!run.hold(1, &[STORE]).game.is_paused());
}

#[test]
fn the_camera_holds_players_who_run_opposite_ways_into_the_fog() {
    let mut run = quiet_team(3);
    for _ in 0..150 {
        let camera = run.hold(1, &[LEFT, UP, RIGHT]).game.camera(1.0);
        assert!(run.game.seats.iter().all(|seat| camera.grown(-2.0).contains(seat.position())));
    }
    assert_eq!(run.game.seats[0].position().x, -8.0);
}

#[test]
fn auto_aim_turns_the_gun_to_the_nearest_enemy() {
    let mut run = quiet_team(2);
    run.game.seats[1].player.position = Track::at(vec2(60.0, 30.0));
    put(&mut run, SHAMBLER, 60.0, 45.0).hold(2, &[NONE, AUTO_AIM]);
    assert_eq!([0, 1].map(|seat| run.game.seats[seat].player.aim.round()), [vec2(1.0, 0.0), vec2(0.0, 1.0)]);
}

#[test]
fn a_teams_victory_is_kept_beside_a_lone_players_and_endless_goes_on_from_it() {
    let mut progress = Progress::default();
    for (seats, quid) in [(1, 11), (2, 22), (1, 33)] {
        let mut run = team(seats, &["waves.last=1"]);
        run.game.wave.enemies_to_spawn = 0;
        run.game.seats[usize::from(seats) - 1].quid = quid;
        for event in &run.hold(1, &[]).events {
            Petbuilder::update_progress(event, &mut progress);
        }
    }
    let quids = |seats| {
        let mut run = Run::new(&[]);
        run.restart(&Start { seats, progress: progress.clone(), ..mode("endless") });
        Vec::from_iter(run.game.seats.iter().map(|seat| seat.quid))
    };
    assert_eq!([1, 2, 3].map(quids), [vec![33], vec![0, 22], vec![0, 0, 0]]);
}
