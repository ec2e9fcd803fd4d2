//! Old Gulp, who is dazed by his own seeds, and the Watcher, who is dazed by the lantern.

use super::breeds::{Mood, Senses, Shot};
use super::{Event, Npc, Tick};
use crate::level::{Ai, Breed};
use quintet_core::Vec2;
use std::f32::consts::TAU;

impl Npc {
    /// Whether a boss is down to half of its health.
    pub fn is_enraged(&self, full: i32) -> bool {
        self.health * 2 <= full
    }

    fn ring(&self, count: u32, speed: f32) -> impl Iterator<Item = Shot> {
        (0..count).map(move |i| {
            self.shoot(Vec2::from_angle((i as f32 + self.rounds as f32 * 0.5) * TAU / count as f32), speed)
        })
    }

    fn is_awake_again(&self, Tick { tuning, .. }: &Tick) -> bool {
        self.ticks >= tuning.bosses.dazed || self.blows >= tuning.bosses.blows
    }

    /// He leaps at the player, or when hurt at a heart, and after each two leaps he spits. Enraged, he lands in a
    /// ring of seeds.
    pub(super) fn gulp(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let here = self.place.now;
        let bosses = &tick.tuning.bosses;
        let speed = tick.tuning.breeds.seed_speed;
        let is_enraged = self.is_enraged(senses.plan.health);
        match self.mood {
            Mood::Calm if self.ticks >= bosses.windup => {
                self.rounds += 1;
                self.begin(if self.rounds.is_multiple_of(3) { Mood::Swelling } else { Mood::Bracing });
                tick.events.push(Event::Braced(Breed::Gulp));
            }
            Mood::Bracing if self.ticks >= bosses.windup => {
                self.aim =
                    senses.heart.filter(|_| self.health + bosses.meal <= senses.plan.health).unwrap_or(senses.player);
                self.begin(Mood::Rushing);
            }
            Mood::Rushing if self.ticks >= bosses.leap => {
                self.begin(Mood::Calm);
                tick.events.push(Event::Landed(here));
                shots.extend(self.ring(6, speed * 0.8).filter(|_| is_enraged && self.rounds % 3 == 1));
            }
            Mood::Rushing => return here.lerp(self.aim, 1.0 / (bosses.leap - self.ticks) as f32),
            Mood::Swelling if self.ticks >= bosses.windup => {
                let way = (senses.player - here).normalize_or(Vec2::Y);
                shots.extend([-0.45, 0.0, 0.45].map(|turn| self.shoot(Vec2::from_angle(turn).rotate(way), speed)));
                tick.events.push(Event::Spat(here));
                self.begin(Mood::Resting);
            }
            Mood::Resting if self.ticks >= tick.tuning.breeds.rest => self.begin(Mood::Calm),
            Mood::Dazed if self.is_awake_again(tick) => {
                self.rounds = 0;
                self.begin(Mood::Calm);
            }
            _ => {}
        }
        here
    }

    /// Shut, it drifts to its next post and throws a ring of orbs. Then it opens, and burns a player whom it still
    /// sees when its gaze is full. Enraged, it throws a second ring as it opens.
    pub(super) fn watch(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let here = self.place.now;
        let bosses = &tick.tuning.bosses;
        let speed = tick.tuning.breeds.seed_speed * 0.75;
        let is_enraged = self.is_enraged(senses.plan.health);
        match self.mood {
            Mood::Calm => {
                let post = if let Ai::Patrol(points) = &senses.plan.ai {
                    points[self.rounds as usize % points.len()]
                } else {
                    senses.plan.home
                };
                if post == here && self.ticks >= bosses.windup || self.ticks > 600 {
                    self.rounds += 1;
                    self.begin(Mood::Swelling);
                }
                return here.move_towards(post, senses.plan.speed);
            }
            Mood::Swelling if self.ticks >= bosses.windup => {
                shots.extend(self.ring(if is_enraged { 12 } else { 8 }, speed));
                tick.events.push(Event::Spat(here));
                self.begin(Mood::Resting);
            }
            Mood::Resting if self.ticks >= bosses.windup => {
                shots.extend(self.ring(5, speed * 0.7).filter(|_| is_enraged));
                tick.events.push(Event::Braced(Breed::Watcher));
                self.begin(Mood::Bracing);
            }
            Mood::Bracing if self.ticks >= bosses.gaze => {
                tick.events.push(Event::Beamed { from: here, to: senses.player, hit: senses.sees });
                self.begin(Mood::Rushing);
            }
            Mood::Rushing if self.ticks >= 24 => self.begin(Mood::Calm),
            Mood::Dazed if self.is_awake_again(tick) => self.begin(Mood::Calm),
            _ => {}
        }
        here
    }
}
