//! The sounds that a run's events start.

use super::Run;
use quintet_content::Load;
use quintet_core::Sound;

/// How far a sound at the edge of the view is panned. A sound in one ear alone is tiring on headphones.
const WIDEST_PAN: f32 = 0.7;

impl<G: Load> Run<G> {
    /// The sounds that some events start, each once. They are panned only while the run is shown.
    pub(super) fn sounds_of(&self, events: &[G::Event]) -> Vec<Sound> {
        let mut sounds: Vec<Sound> = Vec::new();
        for event in events {
            if let Some(sound) = G::sound(event)
                && sounds.iter().all(|other| other.name != sound.name)
            {
                sounds.push(Sound { pan: self.pan_of(event).unwrap_or(sound.pan), ..sound });
            }
        }
        sounds
    }

    fn pan_of(&self, event: &G::Event) -> Option<f32> {
        let position =
            (G::FEATURES.sound_position)(self.shown_game(), &self.loaded.content, self.view.as_ref()?, event)?;
        position.is_finite().then(|| (position * 2.0 - 1.0).clamp(-1.0, 1.0) * WIDEST_PAN)
    }
}
