//! The sound of each event, where it comes from, and when the music grows.

use super::content::{Attack, Content};
use super::rules::{Arcade, Event, Phase};
use crate::FIELD;
use quintet_core::Sound;
use quintet_core::features::{Ambience, Soundscape};

/// A pentatonic scale that suits every sector's music.
const NOTES: [&str; 6] = ["pop-1", "pop-2", "pop-3", "pop-4", "pop-5", "pop-6"];
/// The kills of a chain play this tune on it.
const CHAIN_TUNE: [usize; 16] = [0, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 5, 4, 3, 2, 1];
/// The gun fires several times a second, so it is kept under the music.
const GUN_VOLUME: f32 = 0.55;
const REVERB: f32 = 0.15;

pub fn of_event(event: Event) -> Option<Sound> {
    Some(match event {
        Event::SectorBegan | Event::ShipReturned { .. } => Sound::note("go"),
        Event::WaveCleared | Event::BonusWon => Sound::note("wave-clear"),
        Event::SaucerCame => Sound::note("saucer"),
        Event::BonusOpened | Event::ForkOpened | Event::BranchTaken => Sound::note("unlock"),
        Event::BonusMissed | Event::ChainBroke => Sound::note("chain-end"),
        Event::BossCame => Sound::note("alarm"),
        Event::BossArrived => Sound::note("boss-roar"),
        Event::BossFell => Sound::noise("boss-fall"),
        Event::Countdown => Sound::note("count"),
        Event::Fired { .. } => Sound { volume: GUN_VOLUME, ..Sound::note("shot") },
        Event::Hurled { .. } => Sound::noise("hurl"),
        Event::Wounded(_) => Sound::noise("absorb"),
        Event::Blocked(_) => Sound::noise("clank"),
        Event::Reflected(_) => Sound::note("reflect"),
        Event::Dodged(_) => Sound::noise("hop"),
        Event::Blast { .. } | Event::Crashed(_) | Event::Killed { colour: None, .. } => Sound::noise("blast"),
        Event::Killed { chain, .. } => Sound::note(NOTES[CHAIN_TUNE[chain as usize % CHAIN_TUNE.len()]]),
        Event::SetMade { .. } | Event::MultiplierRose => Sound::note("set"),
        Event::GunTaken { .. } => Sound::note("gun-up"),
        Event::FeverBegan => Sound::note("fever"),
        Event::WoundUp { attack: Attack::Drop | Attack::Fan, .. } => return None,
        Event::WoundUp { .. } => Sound::note("wind-up"),
        Event::Attacked { attack: Attack::Beam, .. } => Sound::note("beam"),
        Event::Attacked { attack: Attack::Dive, .. } => Sound::noise("dive"),
        Event::Attacked { .. } => Sound::noise("alien-shot"),
        Event::ShieldHit(_) => Sound::noise("shield-hit"),
        Event::ShieldMended(_) => Sound::note("mend"),
        Event::ShipHit { .. } => Sound::noise("ship-die"),
    })
}

impl Soundscape for Arcade {
    fn ambience(&self, _: &Content) -> Ambience {
        let is_intense = self.scoring.is_fever() || matches!(self.route.phase, Phase::Boss | Phase::Bonus);
        Ambience { danger: u8::from(is_intense), reverb: REVERB, music_ticks: Some(self.music_ticks) }
    }

    fn sound_position(&self, _: &Content, _: &Self::View, event: &Event) -> Option<f32> {
        match *event {
            Event::Fired { at, .. }
            | Event::Hurled { at, .. }
            | Event::Wounded(at)
            | Event::Blocked(at)
            | Event::Reflected(at)
            | Event::Dodged(at)
            | Event::Blast { at, .. }
            | Event::Killed { at, .. }
            | Event::WoundUp { at, .. }
            | Event::Attacked { at, .. }
            | Event::Crashed(at)
            | Event::ShieldHit(at)
            | Event::ShipHit { at, .. } => Some((at.x / FIELD.x).clamp(0.0, 1.0)),
            _ => None,
        }
    }
}
