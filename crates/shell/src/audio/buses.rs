//! The mixer's routing.
//!
//! ```text
//! music -------------> duck -> volume --+
//! effects -> reverb -> duck -+          +-> limiter
//! warnings and stingers -----+-> volume +
//! ```

use super::duck::DuckHandle;
use kira::backend::Backend;
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Mix, Tween};
use quintet_content::staging::Role;
use quintet_core::math;
use std::time::Duration;

const VOLUME_FADE: Duration = Duration::from_millis(150);
const REVERB_FADE: Duration = Duration::from_millis(800);
/// The share of the signal's power that is echo, in the largest hall.
const MAX_REVERB_MIX: f32 = 0.22;
/// How much of the echo echoes again, in the smallest room and in the largest hall.
const MIN_FEEDBACK: f32 = 0.65;
const MAX_FEEDBACK: f32 = 0.86;
/// The end of an effect is a quiet tail, so others make way for only this share of it.
const LOUD_SHARE: f32 = 0.75;

/// What the buses are set to.
#[derive(Clone, Copy, PartialEq)]
pub struct Levels {
    pub music: f32,
    pub effects: f32,
    pub reverb: f32,
}

pub struct Buses {
    pub music: TrackHandle,
    effects: TrackHandle,
    /// Ordinary effects play on one of these two. The room is paused in the open, where it would only cost time.
    open_air: TrackHandle,
    room: TrackHandle,
    reverb: ReverbHandle,
    music_duck: DuckHandle,
    effects_duck: DuckHandle,
    levels: Option<Levels>,
}

/// Loudness is heard as roughly the square of a slider's position.
pub fn decibels(volume: f32) -> Decibels {
    Decibels((40.0 * math::log10(volume)).max(Decibels::SILENCE.0))
}

pub fn tween(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

impl Buses {
    pub fn new<B: Backend>(manager: &mut AudioManager<B>) -> Option<Self> {
        let music_duck = DuckHandle::default();
        let effects_duck = DuckHandle::default();
        let mut effects = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let mut open_air = effects.add_sub_track(TrackBuilder::new().with_built_effect(effects_duck.effect())).ok()?;
        let mut room = TrackBuilder::new();
        let reverb = room.add_effect(ReverbBuilder::new().damping(0.5).mix(Mix::DRY));
        Some(Self {
            music: manager.add_sub_track(TrackBuilder::new().with_built_effect(music_duck.effect())).ok()?,
            room: open_air.add_sub_track(room).ok()?,
            effects,
            open_air,
            reverb,
            music_duck,
            effects_duck,
            levels: None,
        })
    }

    pub fn set_levels(&mut self, levels: Levels) {
        let old = self.levels.replace(levels);
        if old == Some(levels) {
            return;
        }
        let fade = |duration| tween(if old.is_some() { duration } else { Duration::ZERO });
        self.music.set_volume(decibels(levels.music), fade(VOLUME_FADE));
        self.effects.set_volume(decibels(levels.effects), fade(VOLUME_FADE));
        if old.is_some_and(|old| old.reverb == levels.reverb) {
            return;
        }
        if levels.reverb > 0.0 {
            let feedback = math::lerp(MIN_FEEDBACK, MAX_FEEDBACK, levels.reverb);
            self.room.resume(Tween::default());
            self.reverb.set_mix(Mix(levels.reverb * MAX_REVERB_MIX), fade(REVERB_FADE));
            self.reverb.set_feedback(f64::from(feedback), fade(REVERB_FADE));
        } else {
            // The pause is slow, so that what is playing there has ended by then.
            self.room.pause(fade(REVERB_FADE * 4));
        }
    }

    /// The bus for an effect that is about to play. All that must make way for it is lowered.
    pub fn make_way_for(&mut self, role: Role, duration: Duration) -> &mut TrackHandle {
        if role != Role::Effect {
            self.music_duck.duck_for(duration.mul_f32(LOUD_SHARE));
        }
        if role == Role::Warning {
            self.effects_duck.duck_for(duration.mul_f32(LOUD_SHARE));
        }
        match role {
            Role::Stinger | Role::Warning => &mut self.effects,
            Role::Effect if self.levels.is_some_and(|levels| levels.reverb > 0.0) => &mut self.room,
            Role::Effect => &mut self.open_air,
        }
    }
}
