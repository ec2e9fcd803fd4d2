//! Keeps a sound device open, even if it is unplugged or the program starts without one.
//!
//! The mixer does not report that its device has gone, and a browser does not report that it has muted a page. In both
//! cases the device stops asking for sound, so this module watches for that.

use super::{Audio, Soundtrack};
use kira::backend::{Backend, DefaultBackend};
use kira::clock::ClockTime;

/// A device is closed once it has asked for no sound for this many seconds and frames. Frames count too, because in a
/// page one long frame also stops the sound.
const STALL_SECONDS: f64 = 2.0;
const STALL_FRAMES: u32 = 10;
/// The seconds between attempts to open a device. The wait doubles after each failure.
const SHORTEST_WAIT: f64 = 1.0;
const LONGEST_WAIT: f64 = 16.0;

/// Whether sound can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It is too early to say.
    Unknown,
    /// A device is asking for sound.
    Working,
    /// There is no device, or it asks for none.
    Silent,
}

/// The sound device, whenever there is one.
pub struct Speaker<B: Backend = DefaultBackend> {
    open: Box<dyn FnMut() -> Option<Audio<B>>>,
    /// The device, while it is open.
    pub audio: Option<Audio<B>>,
    /// Whether sound can be heard.
    pub state: State,
    /// The device's clock when it was last seen to move.
    last_clock: Option<ClockTime>,
    stalled_frames: u32,
    /// When to open a device, or while one is open, when to close it.
    deadline: f64,
    wait: f64,
}

impl<B: Backend> Speaker<B> {
    /// A speaker that gets its devices from `open`, and opens none until it is [woken](Self::wake).
    pub fn new(open: impl FnMut() -> Option<Audio<B>> + 'static) -> Self {
        Self {
            open: Box::new(open),
            audio: None,
            state: State::Unknown,
            last_clock: None,
            stalled_frames: 0,
            deadline: f64::INFINITY,
            wait: SHORTEST_WAIT,
        }
    }

    /// Makes the next frame try to open a device, unless one works.
    pub fn wake(&mut self) {
        let is_being_tried = self.state == State::Unknown && self.audio.is_some();
        if self.state != State::Working && !is_being_tried {
            self.audio = None;
            self.deadline = f64::NEG_INFINITY;
            self.wait = SHORTEST_WAIT;
        }
    }

    /// Plays a frame's soundtrack, if it can. `now` is in seconds.
    pub fn play(&mut self, track: &Soundtrack, now: f64) {
        self.stalled_frames = self.stalled_frames.saturating_add(1);
        match &mut self.audio {
            Some(audio) if Some(audio.time()) != self.last_clock => {
                self.last_clock = Some(audio.time());
                self.stalled_frames = 0;
                self.deadline = now + STALL_SECONDS;
                self.wait = SHORTEST_WAIT;
                self.state = State::Working;
            }
            Some(_) if now >= self.deadline && self.stalled_frames > STALL_FRAMES => self.close_and_wait(now),
            None if now >= self.deadline => {
                self.audio = (self.open)();
                self.last_clock = self.audio.as_ref().map(Audio::time);
                self.stalled_frames = 0;
                self.deadline = now + STALL_SECONDS;
                if self.audio.is_none() {
                    self.close_and_wait(now);
                }
            }
            _ => {}
        }
        if self.state != State::Silent
            && let Some(audio) = &mut self.audio
        {
            audio.play(track);
        }
    }

    fn close_and_wait(&mut self, now: f64) {
        self.audio = None;
        self.state = State::Silent;
        self.deadline = now + self.wait;
        self.wait = (self.wait * 2.0).min(LONGEST_WAIT);
    }
}
