//! The music's time, which guns, attacks and kills keep to.

/// A *pulse* is a sixteenth note.
const PULSES_PER_BEAT: u32 = 4;

/// One tick's place in the music.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// The ticks since the music began.
    pub ticks: u32,
    /// The ticks in one beat.
    pub length: u32,
}

impl Beat {
    /// Whether this tick begins a group of some beats.
    pub fn is_every(self, beats: u32) -> bool {
        self.ticks.is_multiple_of(self.length * beats)
    }

    /// Whether this is the first tick of a pulse. A pulse need not last a whole number of ticks.
    pub fn is_pulse(self) -> bool {
        (self.ticks % self.length * PULSES_PER_BEAT) % self.length < PULSES_PER_BEAT
    }

    /// The tick after this one.
    pub fn next(self) -> Self {
        Self { ticks: self.ticks + 1, ..self }
    }

    /// The beats since the music began.
    pub fn count(self) -> f32 {
        self.ticks as f32 / self.length as f32
    }
}
