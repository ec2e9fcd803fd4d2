//! How the music follows the fight, and where each sound comes from.

use crate::{Event, Petbuilder, Tuning, VIEW, view};
use quintet_core::features::{Ambience, Soundscape};

/// The drums come in with this many enemies alive.
const CROWD_FOR_DRUMS: usize = 8;
/// The last layer of the boss's music comes in below this share of its health.
const BOSS_HEALTH_FOR_FINALE: f32 = 0.5;
/// Stones and walls give the graveyard a little echo, and the fog has a lot.
const GRAVEYARD_REVERB: f32 = 0.15;
const FOG_REVERB: f32 = 0.9;

impl Soundscape for Petbuilder {
    fn ambience(&self, tuning: &Tuning) -> Ambience {
        let danger = match self.boss() {
            Some((_, boss)) if boss.health < self.full_health(tuning, boss.kind) * BOSS_HEALTH_FOR_FINALE => 2,
            Some(_) => 1,
            None => u8::from(self.horde.count() >= CROWD_FOR_DRUMS),
        };
        let is_anyone_in_fog = (0..self.seats.len()).any(|seat| self.in_fog(seat));
        Ambience { danger, reverb: if is_anyone_in_fog { FOG_REVERB } else { GRAVEYARD_REVERB } }
    }

    fn sound_position(&self, _: &Tuning, _: &Self::View, event: &Event) -> Option<f32> {
        let at = match *event {
            Event::Hit { at, .. } | Event::Killed { at, .. } | Event::PartUsed { at, .. } | Event::PickedUp(at) => at,
            Event::Exploded(blast) => blast.at,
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
