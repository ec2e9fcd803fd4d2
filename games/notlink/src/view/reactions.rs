//! The particles, labels and shakes that events start.

use super::Picture;
use super::creatures::EYE;
use crate::level::Loot;
use crate::{Event, catalog};
use quintet_core::color::palette::*;
use quintet_core::effects::{Effects, Particle};
use quintet_core::{Vec2, vec2};

impl Picture {
    pub(super) fn react(&mut self, event: &Event, tick: u32) {
        let (sheet, effects) = (&self.sheet, &mut self.effects);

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
                self.marks.entry(npc).or_default().hit = Some(tick);
                effects.add(Particle::new(sheet.glow(at, 60.0, RED3.faded(0.4)), 10));
                effects.add(sheet.particle("hit", at, 0.5, GOLD2, 9).growing(1.6));
                effects.add(sheet.particle("hit", at, 0.3, CREAM, 7).growing(1.4).spinning(0.1));
                effects.burst(sheet.particle("spark", at, 0.45, CREAM, 14).slowing(0.12), 5, 7.0);
                effects.shake(3.0);
            }
            Event::EnemyDied { at } if sheet.custom.contains_key("Explosion") => self.explosions.push((at, tick)),
            Event::EnemyDied { at } => {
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
            Event::BossDied(at) => {
                effects.burst(sheet.particle("puff", at, 2.4, NIGHT4, 80).slowing(0.06).growing(0.3), 30, 12.0);
                effects.burst(sheet.particle("star", at, 0.5, CREAM, 90).slowing(0.04).spinning(0.2), 24, 14.0);
                effects.add(sheet.particle("ring", at, 1.0, GOLD2, 40).growing(14.0));
                effects.shake(18.0);
            }
            Event::PlayerHit { at } => {
                effects.add(sheet.particle("hit", at, 0.7, RED2, 10).growing(1.7));
                effects.burst(sheet.particle("spark", at, 0.6, RED3, 20).slowing(0.1), 8, 7.0);
                effects.shake(9.0);
            }
            Event::PlayerDied { at } => {
                effects.burst(sheet.particle("puff", at, 1.2, RED3, 40).slowing(0.1).growing(0.3), 12, 6.0);
                (self.fell, self.slide) = (Some(tick), None);
            }
            Event::HeartTaken { at, thief } => {
                shimmer(effects, at, if thief.is_some() { ROSE1 } else { ROSE3 });
                effects.label(if thief.is_some() { "Stolen!" } else { "Healed" }, at - vec2(0.0, 36.0), 15.0, ROSE3);
            }
            Event::Teleported { from, to } => {
                shimmer(effects, from, SEA4);
                shimmer(effects, to, SEA4);
                (self.arrived, self.slide) = (tick, None);
            }
            Event::Gained { loot, at } => {
                rise(effects, loot, at);
                shimmer(effects, at, if loot == Loot::Heart { ROSE3 } else { GOLD2 });
                self.treasure = (!matches!(loot, Loot::Coin | Loot::Heart)).then_some((loot, tick)).or(self.treasure);
            }
            Event::Bounty(at) => rise(effects, Loot::Coin, at),
            Event::Rested(_) if self.fell.is_some_and(|fell| tick - fell < 5) => {}
            Event::Rested(at) => {
                shimmer(effects, at, GOLD1);
                effects.label("Rested", at - vec2(0.0, 60.0), 15.0, GOLD2);
            }
            Event::Locked(at) => effects.add(sheet.particle("ring", at, 0.6, RED3, 14).growing(2.0)),
            Event::Unlocked(at) | Event::Moved(at) => {
                dust(effects, at, 7);
                effects.shake(4.0);
            }
            Event::Cut(at) => effects.burst(
                sheet.particle("leaf", at, 1.4, LEAF4, 40).slowing(0.08).falling(0.09).spinning(0.3),
                12,
                7.0,
            ),
            Event::Pushed(at) | Event::Fizzled(at) | Event::Spat(at) | Event::Opened(at) => dust(effects, at, 3),
            Event::Switched(at) | Event::Dazzled(at) => shimmer(effects, at, SEA4),
            Event::Shone { from, to } => ray(effects, from, to, GOLD2.faded(0.5)),
            Event::Blinked { from, to } => [from, to].into_iter().for_each(|at| shimmer(effects, at, GOLD2)),
            Event::Parried(at) | Event::Clanked(at) => {
                effects.add(sheet.particle("hit", at, 0.4, STEEL4, 8).growing(1.5));
                effects.burst(sheet.particle("spark", at, 0.4, GOLD2, 14).slowing(0.1), 6, 8.0);
            }
            Event::Crashed(at) | Event::Landed(at) => {
                dust(effects, at, 12);
                effects.shake(10.0);
            }
            Event::Beamed { from, to, hit } => {
                let eye = from + vec2(0.0, 51.0) + EYE;
                ray(effects, eye, if hit { to } else { eye.move_towards(to, 130.0) }, RED3);
                effects.shake(6.0);
            }
            Event::Spotted { npc } => self.marks.entry(npc).or_default().startled = Some(tick),
            Event::RoomEntered => self.entered = Some(tick),
            Event::Swing | Event::Cleared | Event::Entered | Event::Bought | Event::Solved => {}
            Event::Braced(_) | Event::Folded | Event::Saved(_) => {}
        }
    }
}
