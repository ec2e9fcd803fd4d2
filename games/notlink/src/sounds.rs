//! The sound of each event, where it is heard, and how the music follows the danger.

use crate::level::{Attack, Loot, ROOMS, Theme, room_center};
use crate::{Content, Event, NotLink, NotLinkView, Npc, ROOM};
use quintet_core::features::{Ambience, Soundscape};
use quintet_core::{Sound, Vec2};

/// An enemy that is this near is a danger even if it has not seen the player, in px.
const DANGER_RANGE: f32 = 240.0;

pub fn of_event(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Swing => Sound::noise("Slash"),
        Event::EnemyHit { .. } => Sound::noise("EnemyHit"),
        Event::EnemyDied { .. } => Sound::noise("EnemyDie"),
        Event::PlayerHit { .. } => Sound::noise("LinkHit"),
        Event::PlayerDied { .. } => Sound::note("LinkDie"),
        Event::HeartTaken { thief: None, .. } => Sound::note("GetItem"),
        Event::HeartTaken { .. } => Sound::note("HeartStolen"),
        Event::Teleported { .. } => Sound::note("Teleport"),
        Event::Spotted { .. } => Sound::noise("Alert"),
        Event::Cleared => Sound::note("Cleared"),
        Event::LootGained { loot: Loot::Coin | Loot::Purse, .. } | Event::BountyPaid(_) => Sound::note("Coin"),
        Event::LootGained { loot: Loot::Key, .. } => Sound::note("Key"),
        Event::LootGained { loot: Loot::Heart, .. } | Event::Rested(_) => Sound::note("GetItem"),
        Event::LootGained { .. } => Sound::note("Treasure"),
        Event::ChestOpened(_) => Sound::noise("Chest"),
        Event::Bought => Sound::note("Buy"),
        Event::Refused(_) => Sound::note("Refused"),
        Event::DoorUnlocked(_) => Sound::noise("Unlock"),
        Event::ThicketCut(_) | Event::ShotDestroyed(_) => Sound::noise("Cut"),
        Event::BlockPushed(_) => Sound::noise("Push"),
        Event::SwitchTurnedOn(_) => Sound::note("Switch"),
        Event::ChannelTurnedOn | Event::Skipped => Sound::note("Secret"),
        Event::ThingToggled(_) => Sound::noise("Gate"),
        Event::LanternUsed { .. } => Sound::noise("Lantern"),
        Event::PulledToWaystone { .. } => Sound::noise("Blink"),
        Event::EnemyStunned(_) => Sound::note("Reveal"),
        Event::WindupStarted(Attack::Leap) => Sound::noise("Croak"),
        Event::WindupStarted(Attack::Gaze) => Sound::note("Gaze"),
        Event::WindupStarted(Attack::Ambush) => Sound::noise("Rumble"),
        Event::WindupStarted(Attack::Lob) => Sound::noise("Fuse"),
        Event::WindupStarted(_) => Sound::noise("Snort"),
        Event::ShotFired(_) => Sound::noise("Spit"),
        Event::ShotParried(_) => Sound::noise("Parry"),
        Event::HitBlocked(_) => Sound::noise("Clank"),
        Event::Crashed(_) => Sound::noise("Crash"),
        Event::Landed(_) => Sound::noise("Thud"),
        Event::BeamFired { .. } => Sound::noise("Beam"),
        Event::BossDied { .. } => Sound::note("BossDie"),
        Event::MapToggled => Sound::noise("Map"),
        Event::ToolChosen => Sound::noise("Choose"),
        Event::SpinCharged(_) => Sound::note("Charged"),
        Event::Spun(_) => Sound::noise("Spin"),
        Event::PodSet(_) => Sound::noise("Fuse"),
        Event::PodStruck(_) | Event::MoleHit { .. } => Sound::noise("Bonk"),
        Event::PodBurst(_) => Sound::noise("Blast"),
        Event::HookThrown { .. } => Sound::noise("Hook"),
        Event::MirrorSet(_) | Event::PrismTurned(_) => Sound::note("Glass"),
        Event::RubbleCleared(_) | Event::Surfaced(_) => Sound::noise("Crash"),
        Event::IceMelted(_) => Sound::noise("Melt"),
        Event::TideTurned(_) => Sound::noise("Tide"),
        Event::GongStruck(_) => Sound::note("Gong"),
        Event::JarLifted => Sound::noise("Push"),
        Event::JarThrown => Sound::noise("Slash"),
        Event::JarBroken(_) => Sound::noise("Shatter"),
        Event::MoleMissed(_) => Sound::note("Refused"),
        Event::Enraged(_) => Sound::noise("Roar"),
        Event::Revived(_) => Sound::note("GetItem"),
        Event::LevelEntered | Event::RoomEntered | Event::Saved(_) => return None,
    })
}

/// Where in the world an event is heard. Events that happen to the player are heard in the middle.
fn source(event: &Event) -> Option<Vec2> {
    match *event {
        Event::EnemyHit { at, .. }
        | Event::EnemyDied { at, .. }
        | Event::HeartTaken { at, .. }
        | Event::BeamFired { from: at, .. }
        | Event::BountyPaid(at)
        | Event::DoorUnlocked(at)
        | Event::ThicketCut(at)
        | Event::BlockPushed(at)
        | Event::SwitchTurnedOn(at)
        | Event::ThingToggled(at)
        | Event::EnemyStunned(at)
        | Event::ShotFired(at)
        | Event::ShotParried(at)
        | Event::ShotDestroyed(at)
        | Event::HitBlocked(at)
        | Event::PodBurst(at)
        | Event::PodStruck(at)
        | Event::JarBroken(at)
        | Event::GongStruck(at)
        | Event::IceMelted(at)
        | Event::Surfaced(at)
        | Event::Crashed(at)
        | Event::Landed(at) => Some(at),
        _ => None,
    }
}

impl Soundscape for NotLink {
    fn ambience(&self, content: &Content) -> Ambience {
        let level = self.level(content);
        let is_threat = |npc: &Npc| {
            let is_near = npc.place.now.distance(self.player.place.now) < DANGER_RANGE;
            ROOMS.at(npc.place.now) == self.visit.room && (npc.chasing || is_near)
        };
        let danger = match self.boss(level) {
            Some(boss) if boss.is_enraged(boss.spec(level).health) => 2,
            Some(_) => 1,
            None if !self.shots.is_empty() || self.npcs.iter().any(is_threat) => 1,
            None => 0,
        };
        let reverb = match level.theme(self.visit.room) {
            Theme::Meadow | Theme::Autumn | Theme::Shore => 0.0,
            Theme::Dusk | Theme::Cinder | Theme::Snow => 0.2,
            Theme::Crypt | Theme::Cave | Theme::Kiln => 0.55,
            Theme::Vault | Theme::Cistern | Theme::Spire => 0.85,
        };
        Ambience { danger, reverb, music_ticks: None }
    }

    fn sound_position(&self, content: &Content, _view: &NotLinkView, event: &Event) -> Option<f32> {
        let at = match *event {
            Event::Spotted { npc } => self.npcs[self.npc_index(npc).ok()?].place.now,
            _ => source(event)?,
        };
        let player = self.player.place.now;
        let middle = if content.tuning.camera.follow { player } else { room_center(player) };
        Some((0.5 + (at.x - middle.x) / ROOM.x).clamp(0.0, 1.0))
    }
}
