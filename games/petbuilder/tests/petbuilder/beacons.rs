//! Swarm's beacons and its lance.

use crate::rows::*;
use crate::{Run, mode, put};
use quintet_core::{Bot, Game, Outcome};
use quintet_petbuilder::PetbuilderBot;

fn empty_swarm(set: &[&str]) -> Run {
    let mut run = Run::new(&[&["swarm.first=0", "swarm.rate=0"], set].concat());
    run.restart(&mode("swarm"));
    run
}

#[test]
fn lighting_the_last_beacon_wins() {
    let run = &mut empty_swarm(&["swarm.beacons=2", "swarm.beacon_seconds=1"]);
    run.let_play(PetbuilderBot::default(), 1800, |_| false);
    assert_eq!((run.game.outcome(), run.game.beacon.unwrap().lit), (Outcome::Won, 2));
}

#[test]
fn the_lance_kills_in_its_lane_and_nowhere_else() {
    let run = &mut empty_swarm(&["guns.machine.damage=[0.01,0.01]", "enemies.shambler.speed=0"]);
    put(put(run, SHAMBLER, 340.0, 180.0), SHAMBLER, 340.0, 220.0).play("60 fire aim=400,180");
    assert_eq!(Vec::from_iter(run.game.horde.crowds[0].positions().map(|at| at.y > 200.0)), [true]);
}

#[test]
fn kills_score_nothing_until_a_beacon_is_lit() {
    let run = &mut empty_swarm(&[]);
    put(run, SHAMBLER, 260.0, 180.0).play("50 fire aim=400,180");
    assert_eq!((run.game.horde.count(), run.game.score()), (0, 0));
}

#[test]
fn standing_still_and_spinning_scores_far_less_than_going_for_the_beacons() {
    let small_swarm = || empty_swarm(&["swarm.first=300", "swarm.rate=20", "swarm.beacon_seconds=2"]);
    let spinner = &mut small_swarm();
    for _ in 0..15 {
        spinner.play("10 fire aim=340,180; 10 fire aim=240,280; 10 fire aim=140,180; 10 fire aim=240,80");
    }
    let walker = &mut small_swarm();
    walker.let_play(PetbuilderBot::human(0), 600, |run| run.game.ticks >= 599);
    assert!(walker.game.score() > 10 * spinner.game.score(), "{} and {}", walker.game.score(), spinner.game.score());
}
