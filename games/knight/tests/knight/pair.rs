//! Two knights, and the rush.

use crate::{Run, hall};
use quintet_core::features::{Multiplayer, Racing};
use quintet_core::{Bot, Buttons, Game, Inputs, Outcome, Start};
use quintet_knight::{ASSIST_SKIP, Hero, Knight, KnightBot, Move, RIGHT};

fn pair(row: &str) -> Run {
    let mut run = hall(row, &[]);
    run.restart(&Start { seats: 2, ..Start::default() });
    run
}

fn partner(run: &Run) -> &Hero {
    run.game.partner.as_ref().unwrap()
}

fn played_by_bots(mode: &str, seats: u8, done: impl Fn(&Knight) -> bool) -> Run {
    let mut run = Run::new(&[]);
    run.restart(&Start { mode: mode.into(), seats, ..Start::default() });
    let mut bots = [KnightBot::default(), KnightBot::default()];
    Knight::seat_bot(&mut bots[1], 1);
    while run.game.outcome() == Outcome::Playing && run.game.ticks < 100_000 && !done(&run.game) {
        let mut inputs = Inputs::default();
        for (input, bot) in inputs.iter_mut().zip(&mut bots).take(seats.into()) {
            *input = bot.play(&run.game, &run.content);
        }
        run.game.step_seats(&run.content, &inputs, &mut Vec::new());
    }
    run
}

#[test]
fn the_second_knight_moves_by_himself_and_is_fetched_when_he_is_left_behind() {
    let run = &mut pair("  k");
    assert_eq!(partner(run).feet.now.x, 104.0);
    run.hold(28, &[Buttons::NONE, RIGHT]);
    assert!(run.game.hero.feet.now.x == 160.0 && partner(run).feet.now.x > 250.0);
    run.hold(185, &[RIGHT]);
    assert!(partner(run).feet.now.x > 1300.0);
}

#[test]
fn a_fallen_knight_gets_up_beside_the_other_and_nothing_is_reset() {
    let run = &mut pair("  k");
    run.game.gold = 9;
    run.game.hero.health = 1;
    run.game.hero.feet.now.y += 1000.0;
    assert_eq!(run.hold(400, &[]).game.hero.health, 0);
    assert_eq!((run.hold(200, &[]).game.hero.health, run.game.gold), (50, 9));
}

#[test]
fn the_bot_wins_the_rush_alone_and_as_a_pair() {
    for seats in [1, 2] {
        let run = played_by_bots("rush", seats, |_| false);
        assert!(run.game.defeated.len() == 8 && run.game.lap().unwrap().finished, "{}", run.state());
    }
}

#[test]
fn a_pair_of_bots_goes_through_passages_and_shrines_and_earns_the_wall_jump() {
    let run = played_by_bots("", 2, |game| game.gear.moves[Move::WallJump]);
    assert!(run.game.gear.moves[Move::WallJump], "{}", run.state());
}

#[test]
fn a_rush_that_was_skipped_through_sets_no_ghost() {
    let run = &mut Run::new(&[]);
    run.restart(&Start { mode: "rush".into(), ..Start::default() });
    for _ in 0..9 {
        run.hold(5, &[]).hold(200, &[ASSIST_SKIP]);
    }
    assert!(run.game.outcome() == Outcome::Won && !run.game.lap().unwrap().finished);
}
