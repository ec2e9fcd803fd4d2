//! Less damage, more time, and skipping a wave.

use crate::rows::*;
use crate::{Run, assert_near, at_break, mode, put, stage};
use quintet_core::{Buttons, Game, Outcome, Start};
use quintet_petbuilder::{ASSIST_SKIP, Event};

#[test]
fn less_damage_halves_wounds() {
    let [usual, assisted] = ["60", "60 assist-damage"]
        .map(|script| 10.0 - put(&mut stage(&[]), SHAMBLER, 40.5, 30.0).play(script).game.seats[0].player.health);
    assert!(usual > 0.5);
    assert_near(assisted, usual / 2.0);
}

#[test]
fn more_time_slows_hunger_and_the_fog() {
    assert_near(stage(&[]).play("240 assist-time").game.seats[0].pet.nourishment, 9.4);
    let [usual, assisted] =
        ["120 up", "120 up assist-time"].map(|script| 10.0 - stage(&[]).play(script).game.seats[0].player.sanity);
    assert_near(assisted, usual * 0.6);
}

#[test]
fn more_time_slows_the_horde() {
    let [usual, assisted] = ["60", "60 assist-time"]
        .map(|script| put(&mut stage(&[]), RUNNER, 0.0, 30.0).play(script).game.horde.crowds[0].position(0).x);
    assert!(0.0 < assisted && assisted < usual * 0.85, "{assisted} against {usual}");
}

#[test]
fn a_skipped_wave_pays_its_quid_but_no_points() {
    let run = &mut Run::new(&[]);
    run.play("60; 1 assist-skip; 5");
    assert!(run.game.wave.in_break() && run.game.seats[0].quid >= 13);
    assert_eq!((run.game.score(), run.game.horde.count()), (0, 0));
}

#[test]
fn a_skip_does_nothing_in_a_break() {
    let run = &mut at_break(0);
    assert!(!run.play("1 assist-skip").events.contains(&Event::WaveSkipped));
    assert_eq!((run.game.wave.number, run.game.seats[0].quid), (1, 0));
}

#[test]
fn skipping_the_last_wave_wins() {
    assert_eq!(Run::new(&["waves.last=1"]).play("1; 1 assist-skip").game.outcome(), Outcome::Won);
}

#[test]
fn a_skip_in_the_swarm_begins_the_next_wave() {
    let run = &mut Run::new(&[]);
    run.restart(&mode("swarm")).play("1; 1 assist-skip");
    assert!(run.game.wave.number == 2 && !run.game.wave.in_break() && run.game.horde.count() < 100);
}

#[test]
fn any_seat_can_skip_for_the_team() {
    let run = &mut Run::new(&[]);
    run.restart(&Start { seats: 2, ..Start::default() }).hold(1, &[Buttons::NONE, ASSIST_SKIP]);
    assert!(run.game.wave.in_break() && run.game.seats.iter().all(|seat| seat.quid > 0));
}
