//! Helpers for the benchmarks. Each benchmark measures its subjects in one run, so their ratio holds on a busy machine.

#[expect(clippy::disallowed_types, reason = "a benchmark needs a clock")]
type Instant = std::time::Instant;

/// The milliseconds of a 60 Hz frame.
pub const FRAME: f64 = 1000.0 / 60.0;

/// The milliseconds that a call takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Measures each subject once in each round, and returns the median of each subject.
pub fn medians<const N: usize>(rounds: usize, mut subjects: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let rows: Vec<[f64; N]> = (0..rounds).map(|_| subjects.each_mut().map(|measure| measure())).collect();
    std::array::from_fn(|subject| {
        let mut samples: Vec<f64> = rows.iter().map(|row| row[subject]).collect();
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
    })
}

/// Prints a measurement beside its target. Returns whether the target is met.
pub fn check_target(label: &str, value: f64, target: impl std::ops::RangeBounds<f64> + std::fmt::Debug) -> bool {
    let met = target.contains(&value);
    println!("{label}: {value:.3} (target {target:?}: {})", if met { "met" } else { "MISSED" });
    met
}
