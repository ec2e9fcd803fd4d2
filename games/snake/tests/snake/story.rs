//! The moments that start cutscenes and earn awards.

use crate::{Run, map};
use quintet_core::features::Story;
use quintet_core::{Bot, Game, Journal, Outcome, Progress, Start};
use quintet_snake::{Snake, SnakeBot};

/// The journal of the bot's play, from a map to the end of the run.
fn journal_from(level: &str) -> Journal {
    let start = Start { level: level.into(), ..Start::default() };
    let run = &mut Run::new(&[]);
    run.restart(&start);
    let mut journal = Journal::new(&start);
    let mut bot = SnakeBot::default();
    while run.game.outcome() == Outcome::Playing && journal.ticks() < 20_000 {
        let input = bot.play(&run.game, &run.content);
        run.step(input);
        journal.advance();
        run.game.note_moments(&run.content, &run.events, &mut journal);
    }
    journal
}

#[test]
fn a_gold_medal_is_celebrated_unless_the_ending_follows() {
    let journal = journal_from("09-the-coil");
    let counts = ["opening", "gold", "celebration", "ending/campaign", "met/ring"].map(|name| journal.count(name));
    assert_eq!(counts, [0, 2, 1, 1, 1]);
}

#[test]
fn a_skipped_map_is_not_a_finish() {
    let run = &mut map("S....G");
    let mut journal = Journal::default();
    run.play("1 assist-skip");
    run.game.note_moments(&run.content, &run.events, &mut journal);
    assert_eq!(["finish", "ring", "ending"].map(|name| journal.count(name)), [0, 0, 1]);
}

#[test]
fn the_tour_and_the_arena_have_their_openings_when_chosen_from_the_menu() {
    let openings = Snake::openings(&Run::new(&[]).content, &Progress::default());
    for mode in ["tour", "arena"] {
        let opening = openings.iter().find(|opening| opening.start.mode == mode).unwrap();
        assert_eq!(Journal::new(&opening.start).count(&format!("opening/{mode}")), 1, "{mode}");
    }
}
