//! Decides when music must skip ahead to be in step with a run's beat.

/// The lag is measured this often, in seconds.
const CHECK_SECONDS: f64 = 0.5;
/// A lag of less than this is left alone. The two clocks are read up to a frame apart, so it cannot be much smaller.
const TOLERANCE_SECONDS: f64 = 0.05;
/// A lag that changed by more than this between two checks is still changing.
const STEADY_SECONDS: f64 = 0.03;

/// Watches how far the music's bars are behind the run's.
///
/// It waits for a lag that holds steady, so the music plays on undisturbed while the run is paused, slowed or rewound.
#[derive(Default)]
pub struct Metronome {
    seconds_since_check: f64,
    last_lag: Option<f64>,
}

impl Metronome {
    /// Lets some seconds pass, at the end of which the music is `lag` seconds behind. Returns the seconds to skip.
    pub fn seconds_to_skip(&mut self, seconds: f64, lag: f64, bar_seconds: f64) -> Option<f64> {
        self.seconds_since_check += seconds;
        if self.seconds_since_check < CHECK_SECONDS {
            return None;
        }
        self.seconds_since_check = 0.0;
        let off_the_bar = |seconds: f64| seconds.rem_euclid(bar_seconds).min((-seconds).rem_euclid(bar_seconds));
        let is_steady = self.last_lag.replace(lag).is_some_and(|last| off_the_bar(lag - last) < STEADY_SECONDS);
        (is_steady && off_the_bar(lag) > TOLERANCE_SECONDS).then(|| lag.rem_euclid(bar_seconds))
    }
}
