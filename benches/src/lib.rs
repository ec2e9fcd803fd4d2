//! What the benchmarks share. Each compares its subjects in one run, so its ratio holds on a busy machine.

#[expect(clippy::disallowed_types, reason = "a benchmark needs a clock")]
type Instant = std::time::Instant;

/// The milliseconds of a 60 Hz frame.
pub const FRAME: f64 = 1000.0 / 60.0;

/// The milliseconds that a call takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

/// Takes a sample of each subject in turn, for some rounds, and returns each one's median.
pub fn medians<const N: usize>(rounds: usize, mut subjects: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let rows: Vec<[f64; N]> = (0..rounds).map(|_| subjects.each_mut().map(|sample| sample())).collect();
    std::array::from_fn(|subject| {
        let mut samples: Vec<f64> = rows.iter().map(|row| row[subject]).collect();
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
    })
}

/// Prints a figure beside its target. Returns whether it meets it.
pub fn judge(what: &str, figure: f64, target: impl std::ops::RangeBounds<f64> + std::fmt::Debug) -> bool {
    let met = target.contains(&figure);
    println!("{what}: {figure:.3} (target {target:?}: {})", if met { "met" } else { "MISSED" });
    met
}
