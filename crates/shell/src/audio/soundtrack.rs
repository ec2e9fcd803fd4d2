//! What the shell hands to the mixer in each frame.

use quintet_content::Media;
use quintet_content::staging::Mixing;
use quintet_core::Sound;
use quintet_core::features::Ambience;
use std::sync::Arc;

/// What should be heard, and felt, in one frame.
#[derive(Clone, Debug, Default)]
pub struct Soundtrack {
    /// Where to look for each name, in order.
    pub media: Vec<Arc<Media>>,
    /// The effects to start.
    pub sounds: Vec<Sound>,
    /// The names of further effects, which a cutscene starts.
    pub cued_sounds: Vec<String>,
    /// Whether they are played backwards, and more softly.
    pub backwards: bool,
    /// The music to be playing, or nothing.
    pub music: String,
    /// The music's layers, and the effects' reverb.
    pub ambience: Ambience,
    /// The volume of the music bus, from 0 to 1.
    pub music_volume: f32,
    /// The volume of the effects bus, from 0 to 1.
    pub effects_volume: f32,
    /// Whether effects may make pads rumble.
    pub rumbles: bool,
}

impl Soundtrack {
    /// Each effect to start, by its name.
    pub(super) fn effects(&self) -> impl Iterator<Item = (&str, Sound)> {
        let cued = self.cued_sounds.iter().map(|name| (name.as_str(), Sound::note("")));
        self.sounds.iter().map(|sound| (sound.name, *sound)).chain(cued)
    }

    /// What an effect does besides being heard.
    pub fn mixing(&self, name: &str) -> Mixing {
        self.media.iter().find_map(|media| media.mix.get(name)).copied().unwrap_or_default()
    }

    /// How hard pads should start to rumble, from 0 to 1.
    pub fn rumble(&self) -> f32 {
        if !self.rumbles || self.backwards {
            return 0.0;
        }
        self.effects().map(|(name, sound)| self.mixing(name).rumble * sound.volume).fold(0.0, f32::max).min(1.0)
    }
}
