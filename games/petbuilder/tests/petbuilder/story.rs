//! The moments that cutscenes and trophies wait for.

use crate::{Run, stage};
use quintet_core::features::Story;
use quintet_core::{Journal, Start};

/// The moments of the latest script that a run played, as if on one tick.
fn moments(run: &Run) -> Journal {
    let mut journal = Journal::new(&Start::default());
    journal.advance();
    run.game.note_moments(&run.content, &run.events, &mut journal);
    journal
}

#[test]
fn a_boss_is_met_as_its_wave_begins() {
    let journal = moments(Run::new(&["waves.boss_every=1"]).play("1"));
    assert_eq!([journal.count("boss-met/digger"), journal.count("met/digger")], [1, 1]);
}

#[test]
fn a_skipped_wave_does_not_count_as_cleared() {
    let journal = moments(Run::new(&[]).play("1 assist-skip"));
    assert_eq!([journal.count("skip"), journal.count("wave-clear")], [1, 0]);
}

#[test]
fn a_defeat_is_named_for_its_cause() {
    let journal = moments(stage(&[]).play("600 up"));
    assert_eq!([journal.count("defeat/sanity"), journal.count("death")], [1, 1]);
}

#[test]
fn an_alarm_sounds_once_on_entering_the_fog() {
    assert_eq!(stage(&[]).play("120 up").heard("fog-alarm"), 1);
}
