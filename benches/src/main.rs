//! The benchmarks that need no other engine. `docs/performance.md` gives their methods and results.

mod growth;
mod scale;
mod soak;
mod time;
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let met = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => scale::run() & growth::run() & time::run(),
        ["growth"] => growth::run(),
        ["soak"] => soak::run(),
        ["window"] => window::run(),
        ["child", subject] => window::child(subject),
        ["hours", subject] => window::hours(subject),
        _ => {
            eprintln!("usage: quintet-benches [growth|soak|window]");
            false
        }
    };
    ExitCode::from(u8::from(!met))
}
