//! Apples, mines, the goal, and hiding them.

use crate::{head, map, tuned};
use quintet_core::features::Cheats;
use quintet_core::{Game, Outcome};

#[test]
fn each_apple_is_a_point_and_lengthens_the_snake() {
    let run = &mut map("S.ooo....");
    assert_eq!((run.play("120").heard("apple"), run.game.points, run.game.length(&run.content.tuning)), (3, 3, 10.2));
}

#[test]
fn a_mine_takes_all_points_or_ends_the_game_at_none() {
    let run = &mut map("S.oo*..*..");
    assert_eq!((run.play("110").heard("mine"), run.game.points, run.game.outcome()), (1, 0, Outcome::Playing));
    assert_eq!((run.play("60").heard("mine"), run.game.outcome()), (1, Outcome::Lost));
}

#[test]
fn the_goal_wins() {
    let run = &mut map("S.G.");
    assert_eq!((run.play("60").heard("goal"), run.game.outcome()), (1, Outcome::Won));
}

#[test]
fn what_is_hidden_cannot_be_hit_until_it_is_shown_again() {
    for (sign, kind, sound) in
        [("#", "walls", "wall"), (">", "ramps", "ramp"), ("o", "apples", "apple"), ("*", "mines", "mine")]
    {
        let run = &mut map(&format!("S.{sign}...{sign}..."));
        assert!(run.play(&format!("1 toggle-{kind}; 85")).heard(sound) == 0 && head(run).y < 0.6, "{kind}");
        assert_eq!(run.play(&format!("1 toggle-{kind}; 50")).heard(sound), 1, "{kind}");
    }
}

#[test]
fn showing_apples_again_brings_no_eaten_one_back() {
    assert_eq!(map("So......").play("20; 1 stop; 1 toggle-apples; 1; 1 toggle-apples; 1 stop; 20").game.points, 1);
}

#[test]
fn a_run_that_hid_walls_or_mines_sets_no_record() {
    let records = ["walls", "ramps", "apples", "mines"].map(|kind| {
        let run = &mut map("S.G.");
        (run.play(&format!("1 toggle-{kind}; 1; 1 toggle-{kind}; 60")).heard("medal"), run.game.cheated())
    });
    assert_eq!(records, [(0, true), (1, false), (1, false), (0, true)]);
}

#[test]
fn walls_stay_hidden_while_the_head_is_in_one() {
    let run = &mut map("S.####......");
    assert_eq!(run.play("1 toggle-walls; 80; 1 stop; 1 toggle-walls").heard("graze"), 1);
    assert_eq!(run.play("1 stop; 150; 1 toggle-walls").game.hidden, 0);
    assert_eq!(run.game.phase, quintet_snake::Phase::Racing);
}

#[test]
fn a_fast_fall_on_to_a_wall_ends_above_it() {
    let run = &mut map("S.#.");
    run.game.head.at = quintet_core::vec3(5.0, 2.5, 1.0);
    run.game.head.movement = quintet_snake::Movement::Falling { vertical_speed: -90.0 };
    assert_eq!(run.play("1 stop; 5").game.phase, quintet_snake::Phase::Crashed);
    assert_eq!(head(run).y, 2.5);
}

#[test]
fn a_graze_costs_a_gear_and_a_squarer_hit_loses() {
    let lane = format!("S{0}/.{0}/#{1}", ".".repeat(30), "#".repeat(30));
    let grazed = &mut map(&lane);
    grazed.play("4 right; 200");
    assert_eq!((grazed.heard("graze"), grazed.game.head.gear, grazed.game.outcome()), (1, 2, Outcome::Playing));
    assert_eq!(map(&lane).play("10 right; 200").game.outcome(), Outcome::Lost);
    assert_eq!(tuned(&lane, &["body.graze=0"]).play("4 right; 200").game.outcome(), Outcome::Lost);
}

#[test]
fn the_wind_turns_a_flying_snake_back_from_the_sea() {
    let sketch = format!(".....{0}/S....{0}/.....{0}", "#".repeat(30));
    let farthest = |shore| {
        let run = &mut tuned(&sketch, &[shore]);
        run.play("10 pitch-up");
        (0..300).map(|_| head(run.play("1")).x).fold(0.0, f32::max)
    };
    assert!(farthest("flight.shore=4") < 16.0 && farthest("flight.shore=0") > 20.0);
}

#[test]
fn an_island_that_is_flown_over_earns_no_medal() {
    let run = &mut crate::Run::on("maps/1.csv", "Short,Hop,gold 60\nstart_right,0,0,goal\n", &[]);
    assert_eq!((run.play("120").game.outcome(), run.heard("medal")), (Outcome::Won, 0));
}
