//! The lines that the player is shown for a few seconds. Those that there is no room for wait their turn.

const SECONDS: f64 = 7.0;
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub struct Notices {
    /// Each with the seconds that it has left. The first few are on the screen.
    queue: Vec<(String, f64)>,
}

impl Notices {
    /// Adds a line. One that is already here gets its full time again.
    pub fn add(&mut self, line: String) {
        match self.queue.iter_mut().find(|(old, _)| *old == line) {
            Some((_, left)) => *left = SECONDS,
            None => self.queue.push((line, SECONDS)),
        }
    }

    pub fn update(&mut self, seconds: f64) {
        for (_, left) in self.queue.iter_mut().take(MOST_SHOWN) {
            *left -= seconds;
        }
        self.queue.retain(|(_, left)| *left > 0.0);
    }

    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().take(MOST_SHOWN).map(|(line, _)| line.as_str())
    }

    pub fn waiting(&self) -> usize {
        self.queue.len().saturating_sub(MOST_SHOWN)
    }

    /// The seconds until one goes.
    pub fn next_change_in(&self) -> Option<f64> {
        self.queue.iter().take(MOST_SHOWN).map(|(_, left)| *left).min_by(f64::total_cmp)
    }
}
