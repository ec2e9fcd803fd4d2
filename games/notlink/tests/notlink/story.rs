//! The moments that cutscenes and trophies wait for.

use crate::with;
use quintet_content::Trial;
use quintet_core::features::Story;
use quintet_core::{Journal, Start};
use quintet_notlink::NotLink;

/// The journal of a run in which each step holds some actions for some ticks.
fn journal(mut run: Trial<NotLink>, steps: &[(u32, &str)]) -> Journal {
    let mut journal = Journal::new(&Start::default());
    for (ticks, actions) in steps {
        for _ in 0..*ticks {
            run.play(&format!("1 {actions}"));
            journal.advance();
            run.game.note_moments(&run.content, &run.events, &mut journal);
        }
    }
    journal
}

#[test]
fn a_boss_makes_one_entrance_however_often_it_is_fought() {
    let journal = journal(with("Enemy Gulp -1 0 5 5"), &[(95, "left"), (20, "right"), (20, "left")]);
    assert_eq!([journal.count("boss-met/gulp"), journal.count("boss-fight/gulp")], [1, 2]);
}

#[test]
fn a_boss_that_is_skipped_has_not_fallen() {
    let journal = journal(with("Enemy Gulp 0 0 15 5; Switch 0 0 0 0 Clear a"), &[(1, "assist-skip"), (5, "")]);
    assert_eq!(["boss-fell", "kill", "solved"].map(|moment| journal.count(moment)), [0; 3]);
}

#[test]
fn a_plain_npc_counts_as_the_creature_that_it_looks_like() {
    let journal = journal(with("NPC Tektite 0 0 5 6 0 0 1 0 Follow 0"), &[(1, "attack")]);
    assert_eq!([journal.count("met/beetle"), journal.count("kill/beetle")], [1, 1]);
}
