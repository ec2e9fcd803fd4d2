//! Keeps a sound device open: through being unplugged, and from a start with none.
//!
//! The mixer gives no word when its device has gone, and a browser gives none while it holds a page silent. In both
//! cases the device stops asking for sound, which is what this watches for.

use super::{Audio, Soundtrack};
use kira::backend::{Backend, DefaultBackend};
use kira::clock::ClockTime;

/// The seconds and the frames for which a device may ask for no sound. In a page, one long frame holds up the sound too.
const STALL: f64 = 2.0;
const STALL_FRAMES: u32 = 10;
/// The seconds between tries to open one. They double from the first to the second.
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
    seen: Option<ClockTime>,
    frames_since: u32,
    /// When to open a device, or while one is open, when to give it up.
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
            seen: None,
            frames_since: 0,
            deadline: f64::INFINITY,
            wait: SHORTEST_WAIT,
        }
    }

    /// Has the next frame try for a device, unless one works.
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
        self.frames_since = self.frames_since.saturating_add(1);
        match &mut self.audio {
            Some(audio) if Some(audio.time()) != self.seen => {
                self.seen = Some(audio.time());
                self.frames_since = 0;
                self.deadline = now + STALL;
                self.wait = SHORTEST_WAIT;
                self.state = State::Working;
            }
            Some(_) if now >= self.deadline && self.frames_since > STALL_FRAMES => self.give_up(now),
            None if now >= self.deadline => {
                self.audio = (self.open)();
                self.seen = self.audio.as_ref().map(Audio::time);
                self.frames_since = 0;
                self.deadline = now + STALL;
                if self.audio.is_none() {
                    self.give_up(now);
                }
            }
            _ => {}
        }
        if let Some(audio) = self.audio.as_mut().filter(|_| self.state != State::Silent) {
            audio.play(track);
        }
    }

    fn give_up(&mut self, now: f64) {
        self.audio = None;
        self.state = State::Silent;
        self.deadline = now + self.wait;
        self.wait = (self.wait * 2.0).min(LONGEST_WAIT);
    }
}
