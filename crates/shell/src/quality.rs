//! On a machine that cannot keep up, turns light off and then draws fewer pixels, for as long as that helps.

use quintet_render::Detail;
use quintet_runtime::store::Settings;

/// The fractions of the window's width and height that the world is drawn with, from the best step to the worst.
/// Only the first step has light.
const SCALES: [f32; 6] = [1.0, 1.0, 0.75, 0.6, 0.5, 0.4];
/// At this scale and below, the picture is coarse.
const COARSE: f32 = 0.6;
/// A median frame time above this many seconds is too slow.
const SLOW_FRAME: f64 = 1.0 / 36.0;
/// A median frame time below this many seconds leaves room for a better picture.
const FAST_FRAME: f64 = SLOW_FRAME * 0.7;
/// Frame times are judged in samples of at least this many seconds and frames.
const SAMPLE_SECONDS: f64 = 1.5;
const MIN_SAMPLE_FRAMES: usize = 5;
/// A frame time counts as shorter than another only if it is below this fraction of it.
const CLEARLY_FASTER: f64 = 0.88;
/// A better picture is tried after this many fast samples. The number doubles each time that the picture is too slow.
const FAST_SAMPLES_TO_RAISE: u32 = 8;
const MAX_DOUBLINGS: u32 = 6;

/// The median frame time at one index of [`SCALES`].
#[derive(Clone, Copy)]
struct Measurement {
    step: usize,
    frame_time: f64,
}

#[derive(Default)]
pub struct Quality {
    /// The id of the game that is being measured.
    game: &'static str,
    /// An index of [`SCALES`].
    step: usize,
    /// Whether the game has ever been too slow, in play or behind a menu.
    was_slow: bool,
    /// Whether the latest frame showed a run. The game behind a menu keeps all of its pixels.
    is_playing: bool,
    /// The frame times of the current sample.
    frame_times: Vec<f64>,
    /// While the quality is being lowered: the latest step that made frames faster, or else the first step.
    last_gain: Option<Measurement>,
    /// A frame time that fewer pixels do not shorten, as on a 30 Hz screen or under a battery saver.
    min_frame_time: Option<f64>,
    /// The number of fast samples in a row.
    fast_samples: u32,
    /// How many times the game has become too slow.
    slowdowns: u32,
}

impl Quality {
    /// Records how long a frame of a game or of its menu took. Each game begins at the best quality.
    pub fn record_frame(&mut self, game: &'static str, is_playing: bool, seconds: f64) {
        if self.game != game {
            *self = Self { game, ..Self::default() };
        }
        let was_playing = std::mem::replace(&mut self.is_playing, is_playing);
        if was_playing != is_playing || seconds == 0.0 {
            self.frame_times.clear();
            return;
        }
        self.frame_times.push(seconds);
        if self.frame_times.len() >= MIN_SAMPLE_FRAMES && self.frame_times.iter().sum::<f64>() >= SAMPLE_SECONDS {
            // The median is used, so that one stall changes nothing.
            self.frame_times.sort_by(f64::total_cmp);
            let median = self.frame_times[self.frame_times.len() / 2];
            self.adjust(median);
            self.frame_times.clear();
        }
    }

    fn adjust(&mut self, frame_time: f64) {
        self.min_frame_time = self.min_frame_time.filter(|min| frame_time > min * CLEARLY_FASTER);
        let is_slow = frame_time > self.min_frame_time.map_or(SLOW_FRAME, |min| min / CLEARLY_FASTER);
        self.was_slow |= is_slow;
        if !self.is_playing {
            return;
        }
        if is_slow {
            self.lower(frame_time);
            return;
        }
        self.last_gain = None;
        self.fast_samples = if frame_time < FAST_FRAME { self.fast_samples + 1 } else { 0 };
        let doublings = self.slowdowns.saturating_sub(1).min(MAX_DOUBLINGS);
        if self.fast_samples >= FAST_SAMPLES_TO_RAISE << doublings {
            self.fast_samples = 0;
            self.step = self.step.saturating_sub(1);
        }
    }

    /// Lowers the quality by a step. From the lowest step, it returns to the last step that made frames faster.
    fn lower(&mut self, frame_time: f64) {
        self.fast_samples = 0;
        if self.last_gain.is_none() {
            self.slowdowns += 1;
        }
        if self.last_gain.is_none_or(|gain| frame_time < gain.frame_time * CLEARLY_FASTER) {
            self.last_gain = Some(Measurement { step: self.step, frame_time });
        }
        if self.step + 1 < SCALES.len() {
            self.step += 1;
        } else if let Some(gain) = self.last_gain.take() {
            self.step = gain.step;
            self.min_frame_time = Some(gain.frame_time);
            self.was_slow = gain.step > 0;
        }
    }

    /// The fraction of the window's width and height to draw.
    pub fn scale(&self, settings: &Settings) -> f32 {
        let step = if settings.auto_quality && self.is_playing { self.step } else { 0 };
        Settings::fraction(settings.quality, Settings::QUALITIES).min(SCALES[step])
    }

    pub fn detail(&self, settings: &Settings) -> Detail {
        let is_lowered = if self.is_playing { self.step > 0 } else { self.was_slow };
        let has_light = settings.light && !(settings.auto_quality && is_lowered);
        match self.scale(settings) {
            ..=COARSE => Detail::Coarse,
            1.0 if has_light => Detail::Full,
            _ => Detail::Plain,
        }
    }
}

/// Plays for some seconds on a machine whose frames take a time that depends on the scale drawn. Returns the last scale.
#[cfg(test)]
fn play(quality: &mut Quality, mut seconds: f64, frame_time: impl Fn(f64) -> f64) -> f32 {
    while seconds > 0.0 {
        let frame = frame_time(quality.scale(&Settings::default()).into());
        quality.record_frame("game", true, frame);
        seconds -= frame;
    }
    quality.scale(&Settings::default())
}

#[test]
fn quality_drops_while_frames_are_slow_but_not_for_one_stall() {
    let quality = &mut Quality::default();
    play(quality, 0.8, |_| 0.016);
    play(quality, 3.0, |_| 3.0);
    assert_eq!(play(quality, 3.0, |_| 0.016), 1.0);
    assert_eq!(play(quality, 60.0, |scale| 0.045 * scale * scale), 0.75);
    assert_eq!(play(quality, 60.0, |scale| 0.3 * scale * scale), 0.4);
    assert_eq!(quality.scale(&Settings { auto_quality: false, ..Settings::default() }), 1.0);
}

#[test]
fn light_goes_before_any_pixel_does() {
    let mut quality = Quality::default();
    let settings = &Settings::default();
    for _ in 0..300 {
        let frame_time = if quality.detail(settings) == Detail::Full { 0.04 } else { 0.022 };
        quality.record_frame("game", true, frame_time);
    }
    assert_eq!((quality.scale(settings), quality.detail(settings)), (1.0, Detail::Plain));
}

#[test]
fn a_30_hz_screen_keeps_the_whole_picture() {
    let quality = &mut Quality::default();
    play(quality, 11.0, |_| 1.0 / 30.0);
    assert!((0..100).all(|_| play(quality, 1.0, |_| 1.0 / 30.0) == 1.0));
    assert_eq!(quality.detail(&Settings::default()), Detail::Full);
}

#[test]
fn quality_comes_back_once_the_machine_is_fast_again() {
    let quality = &mut Quality::default();
    assert_eq!(play(quality, 20.0, |scale| 0.3 * scale * scale), 0.4);
    assert_eq!(play(quality, 70.0, |_| 0.016), 1.0);
}

#[test]
fn a_slow_menu_keeps_its_pixels_and_gives_up_its_shadows() {
    let mut quality = Quality::default();
    let settings = &Settings::default();
    for _ in 0..50 {
        quality.record_frame("game", false, 0.1);
    }
    assert_eq!((quality.scale(settings), quality.detail(settings)), (1.0, Detail::Plain));
}
