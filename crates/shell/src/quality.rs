//! Draws fewer pixels on a machine that cannot keep up, for as long as that helps.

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
/// A frame time counts as shorter than another only below this share of it.
const CLEARLY_FASTER: f64 = 0.88;
/// The fast spells after which a better picture is tried. The wait doubles each time that one proves too slow.
const FIRST_PATIENCE: u32 = 8;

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
    /// The latest step of this descent that made frames faster, or the one that it began on, and its frame time.
    last_gain: Option<(usize, f64)>,
    /// A frame time that fewer pixels do not shorten, as on a 30 Hz screen or under a battery saver.
    floor: Option<f64>,
    fast_spells: u32,
    /// How many descents there have been.
    descents: u32,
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
            self.judge(self.frames[self.frames.len() / 2]);
            self.frames.clear();
        }
    }

    fn judge(&mut self, frame: f64) {
        self.floor = self.floor.filter(|floor| frame > floor * CLEARLY_FASTER);
        let is_slow = frame > self.floor.map_or(SLOWEST, |floor| floor / CLEARLY_FASTER);
        self.was_slow |= is_slow;
        if !self.is_playing {
            return;
        }
        if is_slow {
            return self.descend(frame);
        }
        self.last_gain = None;
        self.fast_spells = if frame < SLOWEST * 0.7 { self.fast_spells + 1 } else { 0 };
        if self.fast_spells >= FIRST_PATIENCE << self.descents.saturating_sub(1).min(6) {
            self.fast_spells = 0;
            self.step = self.step.saturating_sub(1);
        }
    }

    /// Goes down a step. From the bottom, it goes back up to the last step that was of any use.
    fn descend(&mut self, frame: f64) {
        self.fast_spells = 0;
        if self.last_gain.is_none() {
            self.descents += 1;
        }
        if self.last_gain.is_none_or(|(_, before)| frame < before * CLEARLY_FASTER) {
            self.last_gain = Some((self.step, frame));
        }
        if self.step + 1 < SCALES.len() {
            self.step += 1;
        } else if let Some((step, frame)) = self.last_gain.take() {
            self.step = step;
            self.floor = Some(frame);
            self.was_slow = step > 0;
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

/// Plays for some seconds on a machine whose frames take a time that depends on the share drawn. Returns the last share.
#[cfg(test)]
fn play(quality: &mut Quality, mut seconds: f64, frame_time: impl Fn(f64) -> f64) -> f32 {
    while seconds > 0.0 {
        let frame = frame_time(quality.scale(&Settings::default()).into());
        quality.follow("game", true, frame);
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
    assert_eq!(play(quality, 60.0, |share| 0.045 * share * share), 0.75);
    assert_eq!(play(quality, 60.0, |share| 0.3 * share * share), 0.4);
    assert_eq!(quality.scale(&Settings { auto_quality: false, ..Settings::default() }), 1.0);
}

#[test]
fn a_30_hz_screen_keeps_the_whole_picture() {
    let quality = &mut Quality::default();
    play(quality, 9.0, |_| 1.0 / 30.0);
    assert!((0..100).all(|_| play(quality, 1.0, |_| 1.0 / 30.0) == 1.0));
    assert_eq!(quality.detail(&Settings::default()), Detail::Full);
}

#[test]
fn quality_comes_back_once_the_machine_is_fast_again() {
    let quality = &mut Quality::default();
    assert_eq!(play(quality, 20.0, |share| 0.3 * share * share), 0.4);
    assert_eq!(play(quality, 60.0, |_| 0.016), 1.0);
}

#[test]
fn a_slow_menu_keeps_its_pixels_and_gives_up_its_shadows() {
    let (mut quality, settings) = (Quality::default(), &Settings::default());
    for _ in 0..50 {
        quality.follow("game", false, 0.1);
    }
    assert_eq!((quality.scale(settings), quality.detail(settings)), (1.0, Detail::Plain));
}
