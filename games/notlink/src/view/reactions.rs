//! The particles, labels and shakes that events start.

use super::creatures::{BOSS_FOOT, WATCHER_EYE};
use super::{FallenBoss, NotLinkView, Timed};
use crate::level::Loot;
use crate::{Event, catalog};
use quintet_core::color::palette::*;
use quintet_core::effects::{Effects, Particle};
use quintet_core::{Vec2, tr, vec2};

/// The player respawns beside a camp. Resting this soon after a death shows no effect.
const RESPAWN_TICKS: u32 = 5;

impl NotLinkView {
    pub(super) fn react(&mut self, event: &Event, tick: u32) {
        self.flash_for(event);
        let clock = self.clock;
        let sheet = &self.sheet;
        let effects = &mut self.effects;

        let shimmer = |effects: &mut Effects, at, color| {
            effects.add(sheet.particle("ring", at, 0.4, color, 22).growing(4.0));
            effects.burst(sheet.particle("spark", at, 0.7, color, 34).falling(-0.08).slowing(0.06), 12, 4.0);
        };
        let dust = |effects: &mut Effects, at, count: u32| {
            effects.burst(
                sheet.particle("puff", at, 0.8, EARTH5.faded(0.8), 24).slowing(0.12).growing(0.4),
                count,
                2.0 + count as f32 / 2.0,
            );
        };
        let ray = |effects: &mut Effects, from: Vec2, to: Vec2, color| {
            for step in 0..=(from.distance(to) / 20.0) as u32 {
                let at = from.move_towards(to, step as f32 * 20.0);
                effects.add(Particle::new(sheet.glow(at, 40.0, color), 18).growing(0.3));
                effects.add(Particle::new(sheet.glow(at, 16.0, CREAM), 10).growing(0.5));
            }
        };
        let rise = |effects: &mut Effects, loot, at| {
            effects.add(
                Particle::new(sheet.get(catalog::icon(loot)).at(at).scaled(1.2), 40)
                    .moving(vec2(0.0, -6.0))
                    .slowing(0.1),
            );
        };
        match *event {
            Event::EnemyHit { npc, at } => {
                self.npc_effects.entry(npc).or_default().hit_at = Some(clock);
                effects.add(Particle::new(sheet.glow(at, 60.0, RED3.faded(0.4)), 10));
                effects.add(sheet.particle("hit", at, 0.5, GOLD2, 9).growing(1.6));
                effects.add(sheet.particle("hit", at, 0.3, CREAM, 7).growing(1.4).spinning(0.1));
                effects.burst(sheet.particle("spark", at, 0.45, CREAM, 14).slowing(0.12), 5, 7.0);
                effects.shake(3.0);
            }
            Event::EnemyDied { at, .. } if sheet.custom.contains_key("Explosion") => {
                self.explosions.push(Timed { value: at, began: tick })
            }
            Event::EnemyDied { at, .. } => {
                effects.burst(sheet.particle("puff", at, 1.1, NIGHT4, 26).slowing(0.12).growing(0.4), 9, 6.0);
                effects.burst(sheet.particle("puff", at, 0.9, CREAM, 20).slowing(0.14).growing(0.3), 6, 5.0);
                effects.burst(
                    sheet.particle("leaf", at, 1.2, LEAF5, 40).slowing(0.08).falling(0.07).spinning(0.3),
                    8,
                    8.0,
                );
                effects.add(sheet.particle("ring", at, 0.5, CREAM, 14).growing(3.6));
                effects.shake(5.0);
            }
            Event::BossDied { npc, at } => {
                self.fallen_boss = Some(Timed { value: FallenBoss { npc, at }, began: clock });
                effects.shake(12.0);
            }
            Event::PlayerHit { at } => {
                effects.add(sheet.particle("hit", at, 0.7, RED2, 10).growing(1.7));
                effects.burst(sheet.particle("spark", at, 0.6, RED3, 20).slowing(0.1), 8, 7.0);
                effects.shake(9.0);
            }
            Event::PlayerDied { at, .. } => {
                effects.burst(sheet.particle("puff", at, 1.2, RED3, 40).slowing(0.1).growing(0.3), 12, 6.0);
                self.death = Some(Timed { value: at, began: tick });
                self.slide = None;
            }
            Event::HeartTaken { at, thief } => {
                shimmer(effects, at, if thief.is_some() { ROSE1 } else { ROSE3 });
                let label = if thief.is_some() { tr!(sheet, "label-stolen") } else { tr!(sheet, "label-healed") };
                effects.label(label, at - vec2(0.0, 36.0), 15.0, ROSE3);
            }
            Event::Teleported { from, to } => {
                shimmer(effects, from, SEA4);
                shimmer(effects, to, SEA4);
                self.teleported_at = clock;
                self.slide = None;
            }
            Event::LootGained { loot, at } => {
                // The player holds a tool up instead.
                if catalog::tool_name(loot).is_none() {
                    rise(effects, loot, at);
                }
                shimmer(effects, at, if loot == Loot::Heart { ROSE3 } else { GOLD2 });
                if !matches!(loot, Loot::Coin | Loot::Heart) {
                    self.treasure = Some(Timed { value: loot, began: tick });
                }
            }
            Event::BountyPaid(at) => rise(effects, Loot::Coin, at),
            Event::Rested(_) if self.death.is_some_and(|death| tick - death.began < RESPAWN_TICKS) => {}
            Event::Rested(at) => {
                shimmer(effects, at, GOLD1);
                effects.label(tr!(sheet, "label-rested"), at - vec2(0.0, 60.0), 15.0, GOLD2);
            }
            Event::Refused(at) => effects.add(sheet.particle("ring", at, 0.6, RED3, 14).growing(2.0)),
            Event::DoorUnlocked(at) | Event::ThingToggled(at) => {
                dust(effects, at, 7);
                effects.shake(4.0);
            }
            Event::ThicketCut(at) => effects.burst(
                sheet.particle("leaf", at, 1.4, LEAF4, 40).slowing(0.08).falling(0.09).spinning(0.3),
                12,
                7.0,
            ),
            Event::BlockPushed(at) | Event::ShotDestroyed(at) | Event::ShotFired(at) | Event::ChestOpened(at) => {
                dust(effects, at, 3)
            }
            Event::SwitchTurnedOn(at) | Event::EnemyStunned(at) => shimmer(effects, at, SEA4),
            Event::LanternUsed { from, to } => ray(effects, from, to, GOLD2.faded(0.5)),
            Event::PulledToWaystone { from, to } => {
                shimmer(effects, from, GOLD2);
                shimmer(effects, to, GOLD2);
            }
            Event::ShotParried(at) | Event::HitBlocked(at) => {
                effects.add(sheet.particle("hit", at, 0.4, STEEL4, 8).growing(1.5));
                effects.burst(sheet.particle("spark", at, 0.4, GOLD2, 14).slowing(0.1), 6, 8.0);
            }
            Event::Crashed(at) | Event::Landed(at) => {
                dust(effects, at, 12);
                effects.shake(10.0);
            }
            Event::BeamFired { from, to, hit } => {
                let eye = from + BOSS_FOOT + WATCHER_EYE;
                ray(effects, eye, if hit { to } else { eye.move_towards(to, 130.0) }, RED3);
                effects.shake(6.0);
            }
            Event::PodBurst(at) => {
                effects.add(sheet.particle("hit", at, 1.5, GOLD2, 12).growing(1.7));
                effects.add(sheet.particle("hit", at, 1.0, CREAM, 9).growing(1.5).spinning(0.1));
                effects.add(sheet.particle("ring", at, 1.0, CREAM, 16).growing(3.4));
                effects.burst(
                    sheet.particle("puff", at, 1.6, NIGHT3, 40).slowing(0.1).falling(-0.05).growing(0.4),
                    12,
                    9.0,
                );
                effects.burst(sheet.particle("puff", at, 1.4, GOLD1, 22).slowing(0.12).growing(0.3), 12, 11.0);
                effects.burst(sheet.particle("spark", at, 0.6, GOLD2, 30).slowing(0.07), 12, 12.0);
                effects.shake(12.0);
            }
            Event::RubbleCleared(at) | Event::JarBroken(at) | Event::Surfaced(at) => {
                dust(effects, at, 6);
                effects.burst(sheet.particle("pebbles", at, 1.2, EARTH3, 34).falling(0.25).spinning(0.3), 8, 7.0);
            }
            Event::IceMelted(at) | Event::TideTurned(at) => {
                effects.burst(
                    sheet.particle("puff", at, 1.1, SEA4.faded(0.8), 44).slowing(0.1).falling(-0.08),
                    10,
                    4.0,
                );
                effects.shake(4.0);
            }
            Event::HookThrown { from, to } => self.ropes.push(Timed { value: [from, to], began: clock }),
            Event::SpinCharged(at) | Event::MirrorSet(at) | Event::PrismTurned(at) => shimmer(effects, at, GOLD2),
            Event::Spun(at) => effects.add(sheet.particle("ring", at, 1.4, CREAM.faded(0.7), 14).growing(2.6)),
            Event::GongStruck(at) => effects.add(sheet.particle("ring", at, 0.6, GOLD2, 26).growing(4.0)),
            Event::PodSet(at) | Event::PodStruck(at) | Event::MoleMissed(at) => dust(effects, at, 3),
            Event::MoleHit { at, streak } => {
                effects.add(sheet.particle("hit", at, 0.5, GOLD2, 9).growing(1.6));
                effects.label(streak.to_string(), at - vec2(0.0, 40.0), 20.0, GOLD2);
            }
            Event::Enraged(at) => {
                effects.ripple(at);
                effects.add(sheet.particle("ring", at, 1.0, RED3, 26).growing(6.0));
                effects.shake(12.0);
            }
            Event::Revived(at) => {
                shimmer(effects, at, ROSE3);
                effects.label(tr!(sheet, "label-revived"), at - vec2(0.0, 60.0), 15.0, ROSE3);
            }
            Event::ToolChosen | Event::JarLifted | Event::JarThrown => {}
            Event::Spotted { npc } => self.npc_effects.entry(npc).or_default().alerted_at = Some(clock),
            Event::RoomEntered => self.entered_at = Some(tick),
            Event::Swing | Event::Cleared | Event::LevelEntered | Event::Bought | Event::ChannelTurnedOn => {}
            Event::WindupStarted(_) | Event::MapToggled | Event::Saved(_) | Event::Skipped => {}
        }
    }
}
