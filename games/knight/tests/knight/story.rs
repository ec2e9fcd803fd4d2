//! The moments that a run notes.

use crate::{Run, hall};
use quintet_core::features::Story;
use quintet_core::{Buttons, Game, Journal, Start};
use quintet_knight::ASSIST_SKIP;

fn play(run: &mut Run, journal: &mut Journal, ticks: u32, held: Buttons) {
    for _ in 0..ticks {
        let mut events = Vec::new();
        run.game.step(&run.content, held.into(), &mut events);
        journal.advance();
        run.game.note_moments(&run.content, &events, journal);
    }
}

#[test]
fn a_boss_makes_its_entrance_once_however_often_he_dies() {
    let run = &mut hall("  k      m", &["knight.health=1"]);
    let journal = &mut Journal::new(&Start::default());
    play(run, journal, 2000, Buttons::NONE);
    assert!(journal.count("death") > 1 && journal.count("fight/minotaur") > 1);
    assert_eq!([journal.count("boss-met/minotaur"), journal.count("met/minotaur")], [1, 1]);
}

#[test]
fn a_skipped_boss_does_not_count_as_beaten() {
    let run = &mut hall("  k      m", &[]);
    let journal = &mut Journal::new(&Start::default());
    play(run, journal, 10, Buttons::NONE);
    play(run, journal, 200, ASSIST_SKIP);
    assert_eq!([journal.count("boss-fell"), journal.count("ending/exit")], [0, 1]);
}
