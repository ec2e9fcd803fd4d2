//! The benchmarks that need no other engine. `docs/performance.md` gives their methods and results.

mod cart;
mod flashes;
mod growth;
mod mix;
mod network;
mod relay;
mod rollback;
mod scale;
mod soak;
mod time;
mod window;

use soak::Soak;
use std::process::ExitCode;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let targets_met = match args[..] {
        // `&` runs every benchmark, even after one has missed its target.
        [] => scale::run() & growth::run() & time::run() & rollback::run() & mix::run() & cart::run(),
        ["cart"] => cart::run(),
        ["flashes"] => flashes::run(),
        ["mix"] => mix::run(),
        ["rollback"] => rollback::run(),
        ["network"] => network::run(),
        ["relay"] => relay::run(),
        ["relay-child"] => relay::run_child(),
        ["growth"] => growth::run(),
        ["soak"] => Soak { game: None, ticks: soak::USUAL_TICKS, modes: &[] }.run(),
        ["soak", game] => Soak { game: Some(game), ticks: soak::USUAL_TICKS, modes: &[] }.run(),
        ["soak", game, ticks, ref modes @ ..] if let Ok(ticks) = ticks.parse() => {
            Soak { game: Some(game), ticks, modes }.run()
        }
        ["window"] => window::run(),
        ["child", subject] => window::run_child_window(subject),
        ["hours", subject] => window::run_child_for_hours(subject),
        _ => {
            eprintln!(
                "usage: quintet-benches [cart|flashes|growth|mix|rollback|network|relay|soak [GAME [TICKS [MODE...]]]|window]"
            );
            false
        }
    };
    if targets_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
