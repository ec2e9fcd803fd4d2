//! What it costs to correct a wrong prediction, all through a run with every seat taken.

use quintet_benches::{FRAME, check_target, percentile, time};
use quintet_content::{Problems, Request};
use quintet_core::{Buttons, Inputs, Outcome, Start, TICK_RATE};
use quintet_runtime::Cartridge;

const ROLLED_BACK_TICKS: usize = 8;
const RUN_TICKS: u32 = 15 * 60 * TICK_RATE;

/// The frames that one rollback takes, for each second of the bots' run.
fn measure(cartridge: &Cartridge, mode: &str) -> Vec<f64> {
    let loaded = cartridge.load(&Request::default(), &mut Problems::default()).expect("it loads");
    let seats = loaded.max_seats(mode);
    let mut run = loaded.start(&Start { mode: mode.into(), seats, ..Start::default() });
    run.show();
    let mut samples = Vec::new();
    while run.ticks() < RUN_TICKS && run.outcome() == Outcome::Playing {
        let mut inputs = Inputs::default();
        for (seat, input) in inputs.iter_mut().enumerate().take(run.seats()) {
            *input = run.ask_seat_bot(seat);
        }
        if run.ticks().is_multiple_of(TICK_RATE) {
            let mut wrong = inputs;
            wrong[1].buttons = if inputs[1].buttons == Buttons::NONE { Buttons::nth(0) } else { Buttons::NONE };
            run.predict(&[wrong; ROLLED_BACK_TICKS]);
            samples.push(time(|| _ = run.predict(&[inputs; ROLLED_BACK_TICKS])) / FRAME);
        }
        run.step_seats(&inputs);
    }
    samples
}

pub fn run() -> bool {
    let mut targets_met = true;
    for cartridge in quintet::cartridges().iter().filter(|cartridge| cartridge.info.max_seats() > 1) {
        for mode in [""].iter().chain(cartridge.info.modes) {
            let samples = &mut measure(cartridge, mode);
            let median = percentile(samples, 0.5);
            println!(
                "{} {mode}: frames to roll back 8 ticks, over {} s: median {median:.3}",
                cartridge.info.id,
                samples.len()
            );
            // A mode that is not played online is measured to show why.
            let most = if cartridge.info.plays_online(mode) { 0.25 } else { f64::INFINITY };
            targets_met &= check_target("  99th percentile", percentile(samples, 0.99), ..most);
        }
    }
    targets_met
}
