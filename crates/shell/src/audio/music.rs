//! Plays a piece of music in layers, which come and go on the bar.
//!
//! The layers are decoded side by side as the device asks for them. So they cannot drift apart, a piece takes no more
//! memory than its files, and a page, which has no thread to decode on, plays it in the same way.

use super::beat::Metronome;
use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use quintet_content::{File, SoundReader, Stereo};
use quintet_core::TICK_RATE;
use quintet_core::features::Ambience;
use quintet_core::math::approach;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering::Relaxed};

const FADE_IN_SECONDS: f32 = 0.4;
const FADE_OUT_SECONDS: f32 = 1.2;
/// A layer enters almost at once, so that its first beat is heard, and leaves gently.
const LAYER_IN_SECONDS: f32 = 0.01;
const LAYER_OUT_SECONDS: f32 = 1.5;
/// A layer stays for this long after the danger has gone, so that a lull in a fight does not drop it.
const HOLD_SECONDS: f64 = 4.0;
/// The bar of a piece whose own is not known.
const USUAL_BAR_SECONDS: f64 = 2.0;
/// A shorter bar counts as not known.
const MIN_BAR_SECONDS: f64 = 0.1;
/// Music that must skip fades out and in again in this time, and meanwhile is decoded this many times as fast.
const SKIP_FADE_SECONDS: f32 = 0.02;
const SKIP_SPEED: u64 = 24;

#[derive(Default)]
struct Controls {
    danger: AtomicU8,
    /// The run's `music_ticks`, or 0 if it has none.
    ticks: AtomicU32,
    is_stopping: AtomicBool,
}

/// Controls a piece that is playing. Dropping it fades the piece out.
pub struct MusicHandle(Arc<Controls>);

impl MusicHandle {
    /// Sets the layers that should play from the next bar on, and the beat to follow.
    pub fn follow(&self, ambience: Ambience) {
        self.0.danger.store(ambience.danger, Relaxed);
        self.0.ticks.store(ambience.music_ticks.unwrap_or(0), Relaxed);
    }
}

impl Drop for MusicHandle {
    fn drop(&mut self) {
        self.0.is_stopping.store(true, Relaxed);
    }
}

struct Layer {
    file: File,
    reader: SoundReader,
    decoded: std::vec::IntoIter<Stereo>,
    gain: f32,
}

impl Layer {
    fn open(file: &File) -> Result<Self, String> {
        let named = |error: String| format!("{} {error}", file.name);
        let mut reader = SoundReader::new(file).map_err(named)?;
        let first = reader.next_frames().ok_or_else(|| named("holds no sound: it is empty, or cut short".into()))?;
        Ok(Self { file: file.clone(), reader, decoded: first.into_iter(), gain: 0.0 })
    }

    fn next_frame(&mut self) -> Option<Frame> {
        if self.decoded.len() == 0 {
            self.decoded = self.reader.next_frames()?.into_iter();
        }
        self.decoded.next().map(|[left, right]| Frame::new(left, right))
    }

    fn rewind(&mut self) {
        if let Ok(fresh) = Self::open(&self.file) {
            *self = Self { gain: self.gain, ..fresh };
        }
    }
}

/// A piece that loops at the end of its first layer.
pub struct Music {
    layers: Vec<Layer>,
    controls: Arc<Controls>,
    /// The files' frames a second.
    rate: f64,
    bar_seconds: f64,
    /// The files' frames since the loop began, and the bars that have begun since then.
    position: u64,
    bars: u32,
    /// How many layers above the first are playing, and the seconds since that many were last wanted.
    danger: u8,
    calm_seconds: f64,
    volume: f32,
    metronome: Metronome,
    /// The frames that it has yet to skip, and the gain that hides the skip.
    frames_to_skip: u64,
    skip_gain: f32,
    /// The four latest frames, and how far the device is between the middle two.
    recent: [Frame; 4],
    fraction: f64,
}

impl Music {
    /// Opens a piece's first layer.
    pub fn open(file: &File, bar_seconds: f64) -> Result<Self, String> {
        let first = Layer::open(file)?;
        Ok(Self {
            rate: first.reader.rate.into(),
            layers: vec![first],
            controls: Arc::default(),
            bar_seconds: if bar_seconds >= MIN_BAR_SECONDS { bar_seconds } else { USUAL_BAR_SECONDS },
            position: 0,
            bars: 0,
            danger: 0,
            calm_seconds: 0.0,
            volume: 0.0,
            metronome: Metronome::default(),
            frames_to_skip: 0,
            skip_gain: 1.0,
            recent: [Frame::ZERO; 4],
            fraction: 0.0,
        })
    }

    /// Adds the next layer.
    pub fn add_layer(&mut self, file: &File) -> Result<(), String> {
        let layer = Layer::open(file)?;
        if f64::from(layer.reader.rate) != self.rate {
            return Err(format!("{} is left out: it needs its first layer's rate of {} Hz", file.name, self.rate));
        }
        self.layers.push(layer);
        Ok(())
    }

    /// Sets the danger that it starts with.
    pub fn with_danger(self, danger: u8) -> Self {
        self.controls.danger.store(danger, Relaxed);
        self
    }

    fn follow_danger(&mut self, wanted: u8) {
        self.calm_seconds = if wanted < self.danger { self.calm_seconds + 1.0 / self.rate } else { 0.0 };
        if self.position as f64 >= f64::from(self.bars) * self.bar_seconds * self.rate {
            self.bars += 1;
            if wanted > self.danger || self.calm_seconds >= HOLD_SECONDS {
                self.danger = wanted;
            }
        }
    }

    fn follow_beat(&mut self, seconds: f64) {
        let ticks = self.controls.ticks.load(Relaxed);
        if ticks == 0 || self.frames_to_skip > 0 {
            return;
        }
        let lag = f64::from(ticks) / f64::from(TICK_RATE) - self.position as f64 / self.rate;
        if let Some(skip) = self.metronome.seconds_to_skip(seconds, lag, self.bar_seconds) {
            self.frames_to_skip = (skip * self.rate) as u64;
        }
    }

    /// Skips a few of the frames that are to be skipped, once nobody can hear it.
    fn skip(&mut self, seconds: f32, wanted_danger: u8) {
        let target = if self.frames_to_skip > 0 { 0.0 } else { 1.0 };
        self.skip_gain = approach(self.skip_gain, target, seconds / SKIP_FADE_SECONDS);
        if self.skip_gain == 0.0 {
            for _ in 0..self.frames_to_skip.min(SKIP_SPEED) {
                self.next_frame(wanted_danger);
                self.frames_to_skip -= 1;
            }
        }
    }

    /// The mix of the layers' next frames.
    fn next_frame(&mut self, wanted_danger: u8) -> Frame {
        let mut mix = self.layers[0].next_frame().unwrap_or_else(|| {
            self.layers.iter_mut().for_each(Layer::rewind);
            self.position = 0;
            self.bars = 0;
            self.layers[0].next_frame().unwrap_or(Frame::ZERO)
        });
        self.follow_danger(wanted_danger);
        self.position += 1;
        for (level, layer) in self.layers.iter_mut().enumerate().skip(1) {
            let is_on = level <= self.danger.into();
            let (target, seconds) = if is_on { (1.0, LAYER_IN_SECONDS) } else { (0.0, LAYER_OUT_SECONDS) };
            layer.gain = approach(layer.gain, target, 1.0 / (seconds * self.rate as f32));
            mix += layer.next_frame().unwrap_or(Frame::ZERO) * layer.gain;
        }
        mix
    }
}

impl SoundData for Music {
    type Error = ();
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), ()> {
        let handle = MusicHandle(self.controls.clone());
        Ok((Box::new(self), handle))
    }
}

impl Sound for Music {
    fn process(&mut self, out: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let danger = self.controls.danger.load(Relaxed);
        let is_stopping = self.controls.is_stopping.load(Relaxed);
        let (target, fade_seconds) = if is_stopping { (0.0, FADE_OUT_SECONDS) } else { (1.0, FADE_IN_SECONDS) };
        self.follow_beat(out.len() as f64 * seconds_per_frame);
        for frame in out {
            self.skip(seconds_per_frame as f32, danger);
            self.fraction += self.rate * seconds_per_frame;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                let [_, before, now, next] = self.recent;
                self.recent = [before, now, next, self.next_frame(danger)];
            }
            self.volume = approach(self.volume, target, seconds_per_frame as f32 / fade_seconds);
            let [before, now, next, after] = self.recent;
            let gain = self.volume * self.volume * self.skip_gain;
            *frame = kira::interpolate_frame(before, now, next, after, self.fraction as f32) * gain;
        }
    }

    fn finished(&self) -> bool {
        self.volume == 0.0 && self.controls.is_stopping.load(Relaxed)
    }
}
