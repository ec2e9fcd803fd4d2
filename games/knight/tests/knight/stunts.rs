//! The four earned moves, the combinations of controls, and the enemies that answer a roll.
//!
//! A map with a passage, `P`, is a world. One that holds no relic gives him every move.

use crate::{Run, feet, hall, map, motion, ticks_until};
use quintet_knight::animator::Motion;
use quintet_knight::{Attack, EnemyState, Event};

/// Whether a script takes him past a column, unhurt, on a plain map and in a world.
fn passes(sketch: &str, script: &str, column: f32) -> [bool; 2] {
    [sketch.replace('P', " "), sketch.into()].map(|sketch| {
        let run = &mut map(&sketch);
        feet(run.play(script)).x > column * 64.0 && run.heard("hurt") == 0
    })
}

#[test]
fn only_a_dash_crosses_a_gap_of_eight() {
    assert_eq!(
        passes("////P k/####        ######", "14 right; 26 right jump; 4 right roll; 50 right", 12.0),
        [false, true]
    );
}

#[test]
fn he_dashes_once_in_a_jump() {
    let run = &mut hall("P k", &[]);
    assert_eq!(run.play("10 jump; 1 roll; 15; 1 roll; 5").heard("dash"), 1);
}

#[test]
fn he_climbs_a_rough_wall_and_no_other() {
    let sketch = format!("///{}P k R###/########", "    R###/".repeat(7));
    let script = "20 right jump; 4 right;".repeat(9);
    assert_eq!(passes(&sketch, &script, 4.5), [false, true]);
    assert_eq!(passes(&sketch.replace('R', "#"), &script, 4.5), [false, false]);
}

#[test]
fn a_plunge_bounces_off_a_gourd() {
    let script = "14 right; 20 right jump; 100 right down attack";
    assert_eq!(passes("////P k/####    G    ######", script, 13.0), [false, true]);
}

#[test]
fn a_second_jump_pulls_him_to_a_ring() {
    let script = "14 right; 18 right jump; 2 right; 2 right jump; 80 right";
    assert_eq!(passes("///         O////P k/####         ######", script, 13.0), [false, true]);
}

#[test]
fn combinations_stand_for_the_other_actions_only_in_a_world() {
    let cases = [
        ("down roll", Motion::Roll, Motion::Slide),
        ("down special", Motion::Special, Motion::Area),
        ("up special", Motion::Special, Motion::Heal),
    ];
    for (held, plain, combined) in cases {
        let started = ["    k", "P   k"].map(|row| {
            let run = &mut hall(row, &[]);
            run.game.hero.health = 50;
            motion(run.play(&format!("2; 2 {held}")))
        });
        assert_eq!(started, [plain, combined]);
    }
}

#[test]
fn in_a_world_lava_spares_a_knight_who_has_just_been_hurt() {
    let health = ["  k", "P k"].map(|row| {
        let run = &mut map(&format!("//{row}/####&&&#/########"));
        ticks_until(run, "right", |run| run.heard("burn") > 0);
        ticks_until(run, "right", |run| run.heard("burn") > 0);
        run.game.hero.health
    });
    assert_eq!(health, [56, 78]);
}

fn lost_health(run: &Run) -> i32 {
    let enemy = &run.game.enemies[0];
    run.content.tuning.enemies[enemy.kind].health - enemy.health
}

#[test]
fn a_shield_stops_a_light_blow_and_not_a_heavy_one() {
    let dealt = ["attack", "special"].map(|blow| lost_health(hall("  k h", &[]).play(&format!("1 {blow}; 20"))));
    assert_eq!(dealt, [0, 32]);
}

#[test]
fn the_chain_opens_an_automaton() {
    let dealt =
        ["1", "1 up attack"].map(|first| lost_health(hall("P k A", &[]).play(&format!("{first}; 5; 1 attack; 15"))));
    assert_eq!(dealt, [0, 10]);
}

#[test]
fn a_crab_stops_a_roll() {
    let gets_past = ["  k s", "  k b"].map(|row| {
        let run = &mut hall(row, &[]);
        feet(run.play("1 right roll; 24")).x > run.game.enemies[0].feet.now.x
    });
    assert_eq!(gets_past, [true, false]);
}

#[test]
fn a_hoplite_spins_at_a_knight_who_rolls_up_to_him() {
    let run = &mut hall("  k    h", &[]);
    ticks_until(run, "", |run| run.game.enemies[0].feet.now.x - feet(run).x < 200.0);
    run.game.hero.feet.now.x += 60.0;
    assert_eq!(run.play("1 right roll").game.enemies[0].state, EnemyState::Windup(Attack::Spin));
}

#[test]
fn a_shade_blinks_to_his_other_side() {
    let run = &mut hall("      k      w", &[]);
    ticks_until(run, "", |run| run.events.iter().any(|event| matches!(event, Event::Blinked(_))));
    assert!(run.game.enemies[0].feet.now.x < feet(run).x);
}
