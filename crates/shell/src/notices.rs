//! The notices that the player is shown for a few seconds. If the screen is full, the later ones wait.

const SECONDS_SHOWN: f64 = 7.0;
const MAX_SHOWN: usize = 4;

struct Notice {
    text: String,
    seconds_left: f64,
}

#[derive(Default)]
pub struct Notices {
    /// The first [`MAX_SHOWN`] are on the screen.
    queue: Vec<Notice>,
}

impl Notices {
    /// Adds a notice. If the queue has it already, that one gets its full time again.
    pub fn add(&mut self, text: String) {
        match self.queue.iter_mut().find(|notice| notice.text == text) {
            Some(notice) => notice.seconds_left = SECONDS_SHOWN,
            None => self.queue.push(Notice { text, seconds_left: SECONDS_SHOWN }),
        }
    }

    pub fn update(&mut self, seconds: f64) {
        for notice in self.queue.iter_mut().take(MAX_SHOWN) {
            notice.seconds_left -= seconds;
        }
        self.queue.retain(|notice| notice.seconds_left > 0.0);
    }

    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().take(MAX_SHOWN).map(|notice| notice.text.as_str())
    }

    pub fn waiting(&self) -> usize {
        self.queue.len().saturating_sub(MAX_SHOWN)
    }

    /// The seconds until a notice disappears.
    pub fn next_change_in(&self) -> Option<f64> {
        self.queue.iter().take(MAX_SHOWN).map(|notice| notice.seconds_left).min_by(f64::total_cmp)
    }
}
