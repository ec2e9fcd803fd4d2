//! Draws fewer pixels on a machine that cannot keep up.

use crate::store::Settings;

/// The shares of the window's width and height that are drawn, from the best down.
const SCALES: [f32; 4] = [1.0, 0.75, 0.6, 0.5];
/// Frames that take longer than this on the whole, in seconds, are too slow.
const SLOWEST: f64 = 1.0 / 32.0;
/// The seconds of play that are judged at a time.
const SPELL: f64 = 1.5;

#[derive(Default)]
pub struct Quality {
    /// The game that is being judged, and its place in [`SCALES`].
    game: &'static str,
    step: usize,
    /// Whether the latest frame was of play. A menu is always drawn at the best.
    is_playing: bool,
    frames: Vec<f64>,
}

impl Quality {
    /// Sees a frame of some game's play, or of a menu. Each game begins at the best.
    pub fn follow(&mut self, game: Option<&'static str>, seconds: f64) {
        self.is_playing = game.is_some();
        let Some(game) = game.filter(|_| seconds > 0.0) else { return self.frames.clear() };
        if self.game != game {
            *self = Self { game, is_playing: true, ..Self::default() };
        }
        self.frames.push(seconds);
        if self.frames.len() >= 5 && self.frames.iter().sum::<f64>() >= SPELL {
            // The median, so that one stall changes nothing.
            self.frames.sort_by(f64::total_cmp);
            self.step = (self.step + usize::from(self.frames[self.frames.len() / 2] > SLOWEST)).min(SCALES.len() - 1);
            self.frames.clear();
        }
    }

    /// The share to draw.
    pub fn scale(&self, settings: &Settings) -> f32 {
        Settings::share(settings.quality, Settings::QUALITIES)
            .min(SCALES[if settings.auto_quality && self.is_playing { self.step } else { 0 }])
    }
}

#[test]
fn quality_drops_while_frames_are_slow_but_not_for_one_stall() {
    let after = |frames: &[(f64, usize)]| {
        let mut quality = Quality::default();
        for it in frames.iter().flat_map(|(seconds, count)| vec![*seconds; *count]) {
            quality.follow(Some("game"), it);
        }
        [true, false].map(|auto_quality| quality.scale(&Settings { auto_quality, ..Settings::default() }))
    };
    assert_eq!(after(&[(0.016, 50), (3.0, 1), (0.016, 500)]), [1.0, 1.0]);
    assert_eq!(after(&[(0.05, 31), (0.03, 500)]), [0.75, 1.0]);
    assert_eq!(after(&[(0.1, 500)]), [0.5, 1.0]);
}
