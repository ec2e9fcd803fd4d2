//! The assists, and what an assisted lap does and does not earn.

use crate::{Run, head, map};
use quintet_core::features::{Campaign, Racing};
use quintet_core::{Game, Outcome, Progress};
use quintet_snake::{Event, Movement, Phase, Snake};

#[test]
fn the_damage_assist_turns_the_snake_away_from_a_wall() {
    let run = &mut map("...#/...#/S..#/...#/...#");
    run.play("75 assist-damage");
    assert!(run.events.contains(&Event::Bumped));
    assert!(run.game.head.heading().x < 0.5);
    assert_eq!(run.play("600 assist-damage").game.outcome(), Outcome::Playing);
}

#[test]
fn the_damage_assist_bounces_a_falling_snake_off_the_top_of_a_wall() {
    let run = &mut map("S.#......");
    run.game.head.at = quintet_core::vec3(5.0, 2.5, 1.0);
    run.game.head.movement = Movement::Falling { vertical_speed: -90.0 };
    run.play("80 assist-damage");
    assert_eq!((run.game.phase, run.game.head.movement), (Phase::Racing, Movement::OnGround));
}

#[test]
fn with_the_damage_assist_a_mine_takes_half_the_points_and_never_ends_the_game() {
    assert_eq!(map("S.oo*.....").play("110 assist-damage").game.points, 1);
    let run = &mut map("S.*......");
    assert_eq!((run.play("80 assist-damage").heard("mine"), run.game.outcome()), (1, Outcome::Playing));
}

#[test]
fn the_time_assist_slows_the_snake() {
    let [usual, slow] = ["60", "60 assist-time"].map(|script| head(map("S........").play(script)).x - 1.0);
    assert!((slow / usual - 0.6).abs() < 0.01, "{slow} of {usual}");
}

#[test]
fn an_assisted_lap_sets_no_record_but_unlocks_the_next_map() {
    for assist in ["assist-damage", "assist-time", "assist-skip"] {
        let run = &mut map("S.G.");
        run.play(&format!("1 {assist}; 60"));
        assert_eq!((run.game.outcome(), run.heard("medal")), (Outcome::Won, 0), "{assist}");
        assert!(run.game.lap().is_some_and(|lap| !lap.finished), "{assist}");
        assert!(run.events.iter().any(|event| matches!(event, Event::Passed { .. })), "{assist}");
    }
    let mut progress = Progress::default();
    Snake::update_progress(&Event::Passed { map: "01-orchard-run".into() }, &mut progress);
    assert_eq!(Snake::openings(&Run::new(&[]).content, &progress)[2].start.level, "02-slalom");
    assert_eq!(progress.get("01-orchard-run.ticks", u32::MAX), None);
}

#[test]
fn skipping_every_map_wins_for_no_points() {
    let run = &mut Run::new(&[]);
    assert_eq!(run.play("1 assist-skip; 180").game.map, "02-slalom");
    for _ in 0..9 {
        run.play("1 assist-skip; 180");
    }
    assert_eq!((run.game.outcome(), run.game.score()), (Outcome::Won, 0));
}
