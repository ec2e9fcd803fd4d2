//! Petbuilder's rules, its crowd and its balance.

mod assists;
mod balance;
mod beacons;
mod combat;
mod crowds;
mod hud;
mod hunt;
mod rows;
mod store;
mod story;
mod survival;
mod team;

use crate::rows::*;
use quintet_content::{Problems, Request, Trial, load};
use quintet_core::{Sheet, Start, vec2};
use quintet_petbuilder::{Kind, Petbuilder};
use std::sync::Arc;

type Run = Trial<Petbuilder>;

/// A first wave that sends no enemy and never ends, because one that cannot move waits far out in the fog.
fn stage(set: &[&str]) -> Run {
    let mut run = Run::new(&[&["enemies.lich.speed=0", "attacks.boss_seconds=60"], set].concat());
    run.game.wave.enemies_to_spawn = 0;
    put(&mut run, LICH, -79.0, -59.0);
    run
}

fn put(run: &mut Run, kind: Kind, x: f32, y: f32) -> &mut Run {
    run.game.spawn(&run.content, kind, vec2(x, y));
    run
}

/// The first tick of the first break, with some quid.
fn at_break(quid: u64) -> Run {
    let mut run = Run::new(&[]);
    run.game.wave.enemies_to_spawn = 0;
    run.play("1").game.seats[0].quid = quid;
    run
}

/// The health of each common enemy.
fn healths(run: &Run) -> Vec<f32> {
    run.game.horde.crowds[0].members().iter().map(|enemy| enemy.health).collect()
}

fn sheet() -> Arc<Sheet> {
    load::<Petbuilder>(&Request::default(), &mut Problems::default()).unwrap().sheet
}

fn mode(mode: &str) -> Start {
    Start { mode: mode.into(), ..Start::default() }
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.02, "{found} is not {expected}");
}
