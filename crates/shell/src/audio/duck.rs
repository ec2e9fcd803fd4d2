//! Lowers a bus for a while, to make way for a more important sound.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;
use quintet_core::math::approach;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// The bus keeps this share of its amplitude: 9 dB less.
const DUCKED_GAIN: f32 = 0.355;
const ATTACK_SECONDS: f32 = 0.015;
const RELEASE_SECONDS: f32 = 0.4;

/// Asks a [`Duck`] to lower its bus.
#[derive(Clone, Default)]
pub struct DuckHandle {
    requested_milliseconds: Arc<AtomicU32>,
}

impl DuckHandle {
    /// The effect that this controls.
    pub fn effect(&self) -> Box<dyn Effect> {
        Box::new(Duck { handle: self.clone(), seconds_left: 0.0, gain: 1.0 })
    }

    pub fn duck_for(&self, duration: Duration) {
        self.requested_milliseconds.fetch_max(duration.as_millis() as u32, Relaxed);
    }
}

/// It keeps its own time, so the bus rises again even while the program draws no frames.
struct Duck {
    handle: DuckHandle,
    seconds_left: f32,
    gain: f32,
}

impl Effect for Duck {
    fn process(&mut self, frames: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let step = seconds_per_frame as f32;
        let requested = self.handle.requested_milliseconds.swap(0, Relaxed) as f32 / 1000.0;
        self.seconds_left = (self.seconds_left - step * frames.len() as f32).max(requested);
        let (target, seconds) =
            if self.seconds_left > 0.0 { (DUCKED_GAIN, ATTACK_SECONDS) } else { (1.0, RELEASE_SECONDS) };
        for frame in frames {
            self.gain = approach(self.gain, target, step / seconds);
            *frame *= self.gain;
        }
    }
}
