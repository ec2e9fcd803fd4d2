//! The assists, and runs of one map.

use crate::{Run, feet, hall, ticks_until};
use quintet_core::{Game, Outcome, Start};
use quintet_knight::{EnemyState, Event};

#[test]
fn the_damage_assist_halves_what_a_hit_takes() {
    let lost = |held| {
        let run = &mut hall("  k s", &[]);
        ticks_until(run, held, |run| run.game.hero.health < 100);
        100 - run.game.hero.health
    };
    assert_eq!([lost(""), lost("assist-damage")], [14, 7]);
}

#[test]
fn the_time_assist_makes_a_wind_up_half_as_long_again() {
    let windup = |held| {
        let run = &mut hall("  k s", &[]);
        ticks_until(run, held, |run| matches!(run.game.enemies[0].state, EnemyState::Windup(_)));
        ticks_until(run, held, |run| matches!(run.game.enemies[0].state, EnemyState::Strike(_)))
    };
    assert_eq!([windup(""), windup("assist-time")], [36, 54]);
}

#[test]
fn skipping_a_fight_fells_the_boss_for_no_gold() {
    let run = &mut hall("  k      m            e", &[]);
    run.play("10; 1 assist-skip; 300");
    assert!(run.game.enemies.is_empty());
    assert_eq!(run.game.score(), 0);
}

#[test]
fn skipping_elsewhere_goes_to_the_next_shrine() {
    let run = &mut hall("  k     t       t     e", &[]);
    assert_eq!(feet(run.play("1 assist-skip; 5")).x, 8.5 * 64.0);
    assert_eq!(feet(run.play("1 assist-skip; 5")).x, 16.5 * 64.0);
}

#[test]
fn skipping_alone_reaches_the_sunrise_with_no_points() {
    let run = &mut Run::new(&[]);
    assert!((0..40).any(|_| run.play("5; 1 assist-skip").game.outcome() == Outcome::Won));
    assert!(run.game.has_ended_storm(&run.content));
    assert_eq!(run.game.score(), 0);
}

#[test]
fn a_run_of_one_map_ends_where_it_began_and_saves_nothing() {
    let run = &mut Run::new(&["campaign.one_map=true"]);
    run.restart(&Start { level: "underworld".into(), ..Start::default() });
    for _ in 0..20 {
        run.play("5; 1 assist-skip");
        assert!(!run.events.iter().any(|event| matches!(event, Event::Saved(_))));
        if run.game.outcome() == Outcome::Won {
            break;
        }
    }
    assert_eq!((run.game.outcome(), run.game.level_index), (Outcome::Won, 1));
}
