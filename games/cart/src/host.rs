//! All that a script can reach besides its own state. It has no file, network or clock.

use crate::picture::Picture;
use quintet_core::{Color, Outcome, Rng, Vec2};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Which part of a script is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Constants,
    /// `start` or `step`.
    Rules,
    Draw,
    Bot,
}

/// Something that a script's `step` asked to be heard or seen.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each is made by the script's function of the same name")]
pub enum Event {
    Sound { name: &'static str, volume: f32 },
    Burst { at: Vec2, color: Color, count: u32 },
    Popup { text: String, at: Vec2, color: Color },
    Shake(f32),
    Print(String),
}

pub struct Host {
    pub phase: Phase,
    pub rng: Rng,
    pub ticks: u32,
    pub seats: u8,
    /// The names of the sounds and the music that exist.
    pub audio_names: Rc<BTreeSet<&'static str>>,
    pub events: Vec<Event>,
    /// The music that the script has asked for, if it has.
    pub music: Option<String>,
    /// How the script has ended the run, with its line for the end screen.
    pub ending: Option<(Outcome, String)>,
    pub picture: Picture,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            phase: Phase::default(),
            rng: Rng::new(0),
            ticks: 0,
            seats: 1,
            audio_names: Rc::default(),
            events: Vec::new(),
            music: None,
            ending: None,
            picture: Picture::default(),
        }
    }
}
