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

/// The value that a fraction of some samples are at or below.
pub fn percentile(samples: &mut [f64], fraction: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * fraction) as usize]
}

/// The MiB that a process has in memory, by its id or `self`. This needs Linux.
pub fn resident_mib(process: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("this is Linux");
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    let kib: f64 = size.and_then(|size| size.parse().ok()).expect("it has a size");
    kib / 1024.0
}

/// The seconds of processor time that a process has had, by its id or `self`. This needs Linux.
pub fn processor_seconds(process: &str) -> f64 {
    const CLOCK_TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).expect("this is Linux");
    let (_name, fields) = stat.rsplit_once(')').expect("it has a name");
    let user_and_system = fields.split_whitespace().skip(11).take(2);
    user_and_system.filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / CLOCK_TICKS_A_SECOND
}

/// Prints a measurement beside its target. Returns whether the target is met.
pub fn check_target(label: &str, value: f64, target: impl std::ops::RangeBounds<f64> + std::fmt::Debug) -> bool {
    let met = target.contains(&value);
    println!("{label}: {value:.3} (target {target:?}: {})", if met { "met" } else { "MISSED" });
    met
}
