//! How the music follows the fight, and where each sound comes from.

use crate::hunt::HuntEvent;
use crate::{Event, Petbuilder, Tuning, VIEW, view};
use quintet_core::Sound;
use quintet_core::features::{Ambience, Soundscape};

/// The drums come in with this many enemies alive.
const CROWD_FOR_DRUMS: usize = 8;
/// The last layer of the boss's music comes in below this share of its health.
const BOSS_HEALTH_FOR_FINALE: f32 = 0.5;
/// Stones and walls give the graveyard a little echo, and the fog has a lot.
const GRAVEYARD_REVERB: f32 = 0.15;
const FOG_REVERB: f32 = 0.9;

/// The sound that one of the Hunt's own events makes.
pub(crate) fn of_hunt(event: &HuntEvent) -> Option<Sound> {
    Some(match *event {
        HuntEvent::Fired(_, sound) => Sound::noise(sound.into()),
        HuntEvent::Hit { is_blocked, .. } => Sound::noise(if is_blocked { "blocked" } else { "hit" }),
        HuntEvent::Killed { is_boss, .. } => Sound::noise(if is_boss { "boss-die" } else { "enemy-die" }),
        HuntEvent::Burst { .. } => Sound::noise("pop"),
        HuntEvent::Arced { .. } => Sound::noise("zap"),
        HuntEvent::Mended { .. } | HuntEvent::Healed(_) => Sound::noise("mend"),
        HuntEvent::PetBit(_) | HuntEvent::Stolen(_) => Sound::noise("pet-bite"),
        HuntEvent::PetAte(_) => Sound::noise("gulp"),
        HuntEvent::PetTurned(_) => Sound::noise("pet-growl"),
        HuntEvent::Shielded(_) => Sound::noise("pet-guard"),
        HuntEvent::Took(..) => Sound::note("pet-grow"),
        HuntEvent::BossChangedPhase(_) => Sound::noise("boss-roar"),
        HuntEvent::ErrandBegan(_) => Sound::note("errand"),
        HuntEvent::ErrandDone(_) => Sound::note("purchase"),
        HuntEvent::Evolved(..) | HuntEvent::Met(_) | HuntEvent::Rose(_) | HuntEvent::Achieved(_) => return None,
    })
}

impl Soundscape for Petbuilder {
    fn ambience(&self, tuning: &Tuning) -> Ambience {
        let boss_health = match self.hunt_with(tuning) {
            Some((hunt, rules)) => hunt.bosses(rules).next().map(|boss| (boss.health, boss.full_health)),
            None => self.boss().map(|(_, boss)| (boss.health, self.full_health(tuning, boss.kind))),
        };
        let danger = match boss_health {
            Some((health, full_health)) if health < full_health * BOSS_HEALTH_FOR_FINALE => 2,
            Some(_) => 1,
            None if self.enemy_count() >= CROWD_FOR_DRUMS => 1,
            None => 0,
        };
        let is_anyone_in_fog = (0..self.seats.len()).any(|seat| self.in_fog(seat));
        Ambience { danger, reverb: if is_anyone_in_fog { FOG_REVERB } else { GRAVEYARD_REVERB }, music_ticks: None }
    }

    fn sound_position(&self, _: &Tuning, _: &Self::View, event: &Event) -> Option<f32> {
        let at = match *event {
            Event::Hit { at, .. } | Event::Killed { at, .. } | Event::PartUsed { at, .. } | Event::PickedUp(at) => at,
            Event::Exploded(blast) => blast.at,
            Event::Hunt(
                HuntEvent::Hit { at, .. }
                | HuntEvent::Killed { at, .. }
                | HuntEvent::Burst { at, .. }
                | HuntEvent::ErrandBegan(at),
            ) => at,
            Event::BossWindup => self.boss()?.0,
            Event::Fired { seat, .. }
            | Event::Fell { seat, .. }
            | Event::Hurt(seat)
            | Event::EnteredFog(seat)
            | Event::Raised(seat) => self.seats.get(seat)?.position(),
            _ => return None,
        };
        Some((view::point_in_view(self, at).x / VIEW.x).clamp(0.0, 1.0))
    }
}
