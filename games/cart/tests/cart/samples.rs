//! The samples reward skill.

use crate::error_of;
use quintet_cart::{Cart, CartBot};
use quintet_content::Trial;
use quintet_core::{Game, Outcome, Start};

const SEEDS: u64 = 3;
const MAX_TICKS: u32 = 5 * 60 * 60;

/// The wins and the total score of some runs.
fn results(mode: &str, play: impl Fn(&mut Trial<Cart>)) -> (usize, u64) {
    let mut run = Trial::<Cart>::new(&[]);
    let mut wins = 0;
    let mut score = 0;
    for seed in 0..SEEDS {
        play(run.restart(&Start { seed, mode: mode.into(), ..Start::default() }));
        assert_eq!(error_of(&run), None);
        wins += usize::from(run.game.outcome() == Outcome::Won);
        score += run.game.score();
    }
    (wins, score)
}

fn beats_lazy_play(mode: &str) {
    let (bot_wins, bot_score) = results(mode, |run| _ = run.let_play(CartBot::default(), MAX_TICKS, |_| false));
    assert!(bot_wins > 0, "the bot scores {bot_score}");
    for lazy in ["60;", "60 a;", "60 right;", "30 left; 30 right;", "15 up; 15 right; 15 down; 15 left;", "40 a; 20;"] {
        let (wins, score) = results(mode, |run| _ = run.play(&lazy.repeat(MAX_TICKS as usize / 60)));
        assert!(wins == 0 && score < bot_score, "{lazy} wins {wins} and scores {score}, and the bot {bot_score}");
    }
}

#[test]
fn conkers_is_won_by_its_bot_and_not_by_lazy_play() {
    beats_lazy_play("conkers");
}

#[test]
fn deep_well_is_won_by_its_bot_and_not_by_lazy_play() {
    beats_lazy_play("deep-well");
}

#[test]
fn ice_sumo_is_won_by_its_bot_and_not_by_lazy_play() {
    beats_lazy_play("ice-sumo");
}

#[test]
fn each_sample_is_a_cart_folder_of_under_300_lines_with_no_warning() {
    for name in Cart::INFO.modes {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/samples").join(name);
        let mut problems = Default::default();
        let loaded = quintet_content::load::<Cart>(&quintet_content::Request::of_mod(folder), &mut problems).unwrap();
        assert!(problems.list().is_empty() && loaded.files["main.rhai"].lines().count() < 300, "{name}: {problems}");
    }
}
