//! The sound of each event, and how the music and the echo follow the play.

use crate::animator::Motion;
use crate::level::{CELLS, Theme};
use crate::view::KnightView;
use crate::{Attack, Content, Enemy, EnemyState, Event, Knight, VIEW};
use quintet_core::features::{Ambience, Soundscape};
use quintet_core::{Rect, Sound, Vec2, vec2};

/// An enemy that is busy inside a box of this size round him brings in the drums.
const DANGER_AREA: Vec2 = vec2(1700.0, 600.0);

impl Soundscape for Knight {
    fn ambience(&self, content: &Content) -> Ambience {
        let area = Rect::around(self.hero.feet.now, DANGER_AREA);
        let is_threat =
            |enemy: &Enemy| enemy.health > 0 && enemy.state != EnemyState::Idle && area.contains(enemy.feet.now);
        let danger = match self.boss() {
            // A boss's piece gains a layer with each later phase.
            Some(boss) if boss.health > 0 => boss.phase - 1,
            Some(_) => 0,
            None => u8::from(self.arena.is_some() || self.enemies.iter().any(is_threat)),
        };
        let level = self.level(content);
        let is_indoors = level.is_indoors(CELLS.at(self.hero.bounds().center()));
        let reverb = match level.theme {
            Theme::Underworld if is_indoors => 0.8,
            Theme::Underworld => 0.6,
            Theme::Ruins | Theme::Olympus if is_indoors => 0.55,
            Theme::Ruins => 0.05,
            Theme::Olympus => 0.15,
        };
        Ambience { danger, reverb, music_ticks: None }
    }

    fn sound_position(&self, _: &Content, view: &KnightView, event: &Event) -> Option<f32> {
        let enemy_in = |state: EnemyState| self.enemies.iter().find(|enemy| enemy.state == state && enemy.ticks == 0);
        let point = match *event {
            Event::Hit { at, .. }
            | Event::Killed { at, .. }
            | Event::CoinCollected(at)
            | Event::Smashed(at)
            | Event::Slammed(at)
            | Event::Blocked(at)
            | Event::Parried(at)
            | Event::Splashed(at, _)
            | Event::Thunder(at)
            | Event::Crumbled(at)
            | Event::LeverPulled(at) => at,
            Event::WoundUp(attack) => enemy_in(EnemyState::Windup(attack))?.feet.now,
            Event::Struck(attack) => enemy_in(EnemyState::Strike(attack))?.feet.now,
            Event::Roared(_) => enemy_in(EnemyState::Roar)?.feet.now,
            _ => return None,
        };
        Some((view.point_in_view(point, 1.0).x / VIEW.x).clamp(0.0, 1.0))
    }
}

pub fn of(event: &Event) -> Option<Sound> {
    Some(match *event {
        Event::MotionStarted(Motion::Jump) => Sound::noise("jump"),
        Event::MotionStarted(Motion::Roll) => Sound::noise("roll"),
        Event::MotionStarted(Motion::Slide) => Sound::noise("slide"),
        Event::MotionStarted(Motion::Death) => Sound::note("death"),
        Event::MotionStarted(_) | Event::Died(_) | Event::Respawned | Event::Saved(_) => return None,
        Event::Stepped => Sound::noise("step"),
        Event::Landed => Sound::noise("land"),
        Event::Swung(Motion::Attack3) => Sound::noise("swing-heavy"),
        Event::Swung(Motion::Special) => Sound::noise("special"),
        Event::Swung(Motion::Area) => Sound::noise("area"),
        Event::Swung(_) => Sound::noise("swing"),
        Event::Hit { heavy, .. } => Sound::noise(if heavy { "hit-heavy" } else { "hit" }),
        Event::Hurt => Sound::noise("hurt"),
        Event::Healed => Sound::note("heal"),
        Event::Refused => Sound::note("refused"),
        Event::Frozen => Sound::noise("freeze"),
        Event::Thawed => Sound::noise("thaw"),
        Event::CoinCollected(_) => Sound::noise("coin"),
        Event::GoldRecovered(_) => Sound::note("gold-back"),
        Event::Rested(_) => Sound::note("shrine"),
        Event::Smashed(_) => Sound::noise("smash"),
        Event::GatesMoved => Sound::noise("gate"),
        Event::WoundUp(attack) => Sound::noise(attack_sounds(attack).windup),
        Event::Struck(attack) => Sound::noise(attack_sounds(attack).strike),
        Event::Slammed(_) => Sound::noise("slam"),
        Event::Roared(roar) => Sound::noise(roar.into()),
        Event::Thunder(_) => Sound::noise("thunder"),
        Event::Killed { is_boss, .. } => Sound::noise(if is_boss { "boss-die" } else { "skeleton-die" }),
        Event::Blocked(_) => Sound::noise("clang"),
        Event::Parried(_) => Sound::noise("parry"),
        Event::Splashed(..) | Event::Burnt => Sound::noise("burn"),
        Event::Crackled => Sound { volume: 0.4, ..Sound::noise("crackle") },
        Event::Petrified => Sound::noise("petrify"),
        Event::Lifted | Event::Skipped => Sound::noise("gust"),
        Event::Crumbled(_) => Sound::noise("crumble"),
        Event::LeverPulled(_) => Sound::noise("lever"),
        Event::LevelEntered => Sound::noise("door"),
        Event::Bought(_) => Sound::note("buy"),
        Event::TortoiseFound(_) => Sound::note("tortoise"),
        Event::OwlShot => Sound::noise("owl"),
        Event::TimeStopped => Sound::note("time-stop"),
        Event::TimeResumed => Sound::note("time-go"),
    })
}

struct AttackSounds {
    windup: &'static str,
    strike: &'static str,
}

fn attack_sounds(attack: Attack) -> AttackSounds {
    match attack {
        Attack::Slash => AttackSounds { windup: "skeleton-windup", strike: "skeleton-swing" },
        Attack::Shot => AttackSounds { windup: "bow-draw", strike: "bow-shot" },
        Attack::Chop | Attack::Sweep => AttackSounds { windup: "snort", strike: "axe-swing" },
        Attack::Charge => AttackSounds { windup: "roar", strike: "charge" },
        Attack::Leap => AttackSounds { windup: "snort", strike: "jump" },
        Attack::Bite | Attack::Kick | Attack::Pounce => AttackSounds { windup: "growl", strike: "bite" },
        Attack::Breath => AttackSounds { windup: "growl", strike: "fire" },
        Attack::Howl => AttackSounds { windup: "growl", strike: "howl" },
        Attack::Gaze => AttackSounds { windup: "gaze", strike: "beam" },
        Attack::Spit => AttackSounds { windup: "hiss", strike: "spit" },
        Attack::Lash | Attack::Dart => AttackSounds { windup: "hiss", strike: "swing-heavy" },
        Attack::Stomp | Attack::Hammer => AttackSounds { windup: "grunt", strike: "axe-swing" },
        Attack::Hurl => AttackSounds { windup: "grunt", strike: "hurl" },
        Attack::Beam => AttackSounds { windup: "gaze", strike: "beam" },
        Attack::Swing | Attack::Slam => AttackSounds { windup: "crackle", strike: "axe-swing" },
        Attack::Bolt | Attack::Smite | Attack::Storm => AttackSounds { windup: "crackle", strike: "bolt" },
    }
}
