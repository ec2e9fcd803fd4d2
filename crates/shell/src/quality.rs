//! Draws fewer pixels on a machine that cannot keep up.

use crate::store::Settings;
use quintet_render::Detail;

/// The shares of the window's width and height that are drawn, from the best down.
const SCALES: [f32; 5] = [1.0, 0.75, 0.6, 0.5, 0.4];
/// At this share and below, the picture is coarse.
const COARSE: f32 = 0.6;
/// Frames that take longer than this on the whole, in seconds, are too slow.
const SLOWEST: f64 = 1.0 / 36.0;
/// The seconds of play that are judged at a time.
const SPELL: f64 = 1.5;

#[derive(Default)]
pub struct Quality {
    /// The game that is being judged, and its place in [`SCALES`].
    game: &'static str,
    step: usize,
    /// Whether it has been too slow at all, behind a menu too.
    was_slow: bool,
    /// Whether the latest frame was of a run. A menu keeps all of its pixels, for the sake of its text.
    is_playing: bool,
    frames: Vec<f64>,
}

impl Quality {
    /// Sees a frame of a run of some game, or of a menu over it. Each game begins at the best.
    pub fn follow(&mut self, game: &'static str, is_playing: bool, seconds: f64) {
        if self.game != game {
            *self = Self { game, ..Self::default() };
        }
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing || seconds == 0.0 {
            return self.frames.clear();
        }
        self.frames.push(seconds);
        if self.frames.len() >= 5 && self.frames.iter().sum::<f64>() >= SPELL {
            // The median, so that one stall changes nothing.
            self.frames.sort_by(f64::total_cmp);
            if self.frames[self.frames.len() / 2] > SLOWEST {
                self.was_slow = true;
                self.step = (self.step + usize::from(is_playing)).min(SCALES.len() - 1);
            }
            self.frames.clear();
        }
    }

    /// The share to draw.
    pub fn scale(&self, settings: &Settings) -> f32 {
        let step = if settings.auto_quality && self.is_playing { self.step } else { 0 };
        Settings::share(settings.quality, Settings::QUALITIES).min(SCALES[step])
    }

    pub fn detail(&self, settings: &Settings) -> Detail {
        match self.scale(settings) {
            ..=COARSE => Detail::Coarse,
            1.0 if !(settings.auto_quality && self.was_slow && !self.is_playing) => Detail::Full,
            _ => Detail::Plain,
        }
    }
}

#[test]
fn quality_drops_while_frames_are_slow_but_not_for_one_stall() {
    let after = |frames: &[(f64, usize)]| {
        let mut quality = Quality::default();
        for it in frames.iter().flat_map(|(seconds, count)| vec![*seconds; *count]) {
            quality.follow("game", true, it);
        }
        [true, false].map(|auto_quality| quality.scale(&Settings { auto_quality, ..Settings::default() }))
    };
    assert_eq!(after(&[(0.016, 50), (3.0, 1), (0.016, 500)]), [1.0, 1.0]);
    assert_eq!(after(&[(0.05, 32), (0.025, 500)]), [0.75, 1.0]);
    assert_eq!(after(&[(0.1, 500)]), [0.4, 1.0]);
}

#[test]
fn a_slow_menu_keeps_its_pixels_and_gives_up_its_shadows() {
    let (mut quality, settings) = (Quality::default(), &Settings::default());
    for _ in 0..50 {
        quality.follow("game", false, 0.1);
    }
    assert_eq!((quality.scale(settings), quality.detail(settings)), (1.0, Detail::Plain));
}
