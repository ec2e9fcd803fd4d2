//! The horde: how it chases, pushes and dies.

use super::{Blast, Event, Mode, Petbuilder, Tick, Topic, ticks};
use crate::crowd::{Crowd, Member};
use crate::{Kind, Part, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

/// The fastest that blows can throw an enemy, in units a second.
const MOST_KNOCKBACK: f32 = 70.0;

/// All of an enemy but its place and velocity.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// What is left. At 0 it is dead, and is removed before the tick ends.
    pub health: f32,
    /// How fast it now wants to close in.
    pub speed: f32,
    /// Its class.
    pub kind: Kind,
    /// Tells it from others of its class: which drawing it has, and when it acts.
    pub look: u8,
    /// Ticks until its wind-up ends, or 0.
    pub winding: u16,
}

impl Default for Enemy {
    fn default() -> Self {
        Self { health: 1.0, speed: 0.0, kind: Kind::Shambler, look: 0, winding: 0 }
    }
}

impl Member for Enemy {
    #[inline]
    fn speed(&self) -> f32 {
        self.speed
    }
}

/// An enemy's crowd, and its place there. It holds for the rest of the tick.
type Which = (usize, usize);

/// Every enemy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Horde {
    /// Common enemies, brutes and bosses.
    pub crowds: [Crowd<Enemy>; 3],
    /// Those that died in this tick.
    #[serde(skip)]
    fallen: Vec<Which>,
}

impl std::ops::Index<Which> for Horde {
    type Output = Enemy;

    fn index(&self, (size, member): Which) -> &Enemy {
        &self.crowds[size].members()[member]
    }
}

impl Horde {
    /// The place in [`crowds`](Self::crowds) of the common enemies.
    pub const COMMON: usize = 0;
    /// That of the brutes.
    pub const BRUTES: usize = 1;
    /// That of the bosses.
    pub const BOSSES: usize = 2;

    pub(super) fn new(tuning: &Tuning, bounds: Rect) -> Self {
        Self { crowds: tuning.crowd.radii.map(|radius| Crowd::new(radius, bounds)), fallen: Vec::new() }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.crowds.iter().map(|crowd| crowd.members().len()).sum()
    }

    pub(super) fn position(&self, (size, member): Which) -> Vec2 {
        self.crowds[size].position(member)
    }

    /// The living that reach into a circle.
    pub(super) fn touching(&self, center: Vec2, radius: f32) -> impl Iterator<Item = Which> {
        let all = self
            .crowds
            .iter()
            .enumerate()
            .flat_map(move |(size, crowd)| crowd.touching(center, radius).map(move |member| (size, member)));
        all.filter(|&which| self[which].health > 0.0)
    }

    /// The first living one on a bullet's path.
    pub(super) fn first_hit(&self, path: Track) -> Option<(f32, Which)> {
        let crowds = self.crowds.iter().enumerate().filter(|(_, crowd)| !crowd.members().is_empty());
        let hits = crowds.filter_map(|(size, crowd)| {
            crowd
                .first_hit(path.before, path.now, |enemy| enemy.health > 0.0)
                .map(|(share, member)| (share, (size, member)))
        });
        hits.least(|(share, _)| *share)
    }

    /// Hurts a living enemy. The larger it is, the less it is thrown.
    pub(super) fn wound(&mut self, (size, member): Which, damage: f32, knockback: Vec2) {
        let crowd = &mut self.crowds[size];
        let velocity = crowd.velocity(member);
        crowd.kick(member, (velocity + knockback * [1.0, 0.2, 0.0][size]).clamp_length_max(MOST_KNOCKBACK) - velocity);
        crowd.members_mut()[member].health -= damage;
        if crowd.members()[member].health <= 0.0 {
            self.fallen.push((size, member));
        }
    }

    /// Hurts all in a circle, and throws them from its centre. Returns whether there were any.
    pub(super) fn wound_all(&mut self, center: Vec2, radius: f32, damage: f32, knockback: f32) -> bool {
        let mut any = false;
        for size in 0..self.crowds.len() {
            let reach = radius + self.crowds[size].radius();
            let area = Rect::around(center, Vec2::splat(2.0 * reach));
            for row in 0.. {
                let Some(run) = self.crowds[size].runs(area).nth(row) else { break };
                for which in run.map(|member| (size, member)) {
                    let (way, distance) = (self.position(which) - center).normalize_and_length();
                    if distance < reach && self[which].health > 0.0 {
                        self.wound(which, damage, way * knockback);
                        any = true;
                    }
                }
            }
        }
        any
    }
}

impl Petbuilder {
    /// The boss's place and state, while one lives.
    pub fn boss(&self) -> Option<(Vec2, Enemy)> {
        let bosses = &self.horde.crowds[Horde::BOSSES];
        bosses.members().first().map(|boss| (bosses.position(0), *boss))
    }

    /// Adds an enemy, as strong as the wave makes it.
    pub fn spawn(&mut self, tuning: &Tuning, kind: Kind, at: Vec2) {
        let (health, speed) = (self.full_health(tuning, kind), self.wave.speed(tuning, kind));
        self.horde.crowds[kind.size()].add(at, Enemy { health, speed, kind, look: self.rng.bits() as u8, winding: 0 });
    }

    /// The health that an enemy of this wave begins with.
    pub fn full_health(&self, tuning: &Tuning, kind: Kind) -> f32 {
        tuning.enemies[kind].health * self.wave.toughness(tuning) * self.heft(tuning)
    }

    /// How many times as hard as usual an enemy is to kill and to push back. Only a swarm's grows.
    pub(super) fn heft(&self, tuning: &Tuning) -> f32 {
        let waves = f32::from(self.mode == Mode::Swarm) * (self.wave.number - 1) as f32;
        quintet_core::math::pow(1.0 + tuning.swarm.toughness, waves).min(1e6)
    }

    /// Moves the enemies, and lets those that touch the player hurt them.
    pub(super) fn enemy_ai(&mut self, tick: &mut Tick) {
        self.horde.crowds.iter_mut().for_each(Crowd::advance);
        let touching = self.horde.touching(self.player.place.now, tick.tuning.player.radius);
        let rate: f32 = touching.map(|which| tick.tuning.enemies[self.horde[which].kind].contact).sum();
        if rate > 0.0 {
            self.hurt(rate.min(tick.tuning.player.most_contact) * TICK, tick);
        }
    }

    /// Steers each at the player and out of its neighbours.
    pub(super) fn enemy_collision(&mut self, tick: &mut Tick) {
        let steering = tick.tuning.crowd.steering;
        for crowd in &mut self.horde.crowds {
            crowd.steer(self.player.place.now, steering);
        }
        let [common, brutes, bosses] = &mut self.horde.crowds;
        brutes.jostle(common, steering);
        bosses.jostle(common, steering);
        bosses.jostle(brutes, steering);
    }

    /// What a kill of a class drops.
    pub(super) fn bounty(&mut self, tuning: &Tuning, kind: Kind) -> u32 {
        let most = tuning.enemies[kind].quid;
        let fetchers = [Part::Snout, Part::Wings].into_iter().filter(|part| self.pet.has(*part));
        let worth = (most / 2 + self.rng.below(most - most / 2 + 1)) as f32
            * fetchers.map(|part| tuning.parts[part].power).product::<f32>();
        // Rounded up as often as the fraction says.
        ((worth + self.rng.unit()) as u32).min(1_000_000)
    }

    pub(super) fn enemy_death(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        // From the last, since a removal moves the last member.
        self.horde.fallen.sort_unstable();
        while let Some(which) = self.horde.fallen.pop() {
            let (at, kind) = (self.horde.position(which), self.horde[which].kind);
            self.horde.crowds[which.0].remove(which.1);
            let quid = self.bounty(tuning, kind);
            self.drop_coin(at, quid);
            self.score += u64::from(tuning.enemies[kind].quid) * 5;
            self.pet.nourishment = (self.pet.nourishment + self.food(tuning)).min(tuning.pet.nourishment);
            tick.events.push(Event::Killed { at, kind });
            if kind == Kind::Bloater {
                self.blasts.push(Blast::new(at, tuning.attacks.burst_radius, ticks(tuning.attacks.warning), true));
            } else if kind.is_boss() {
                self.pet.nourishment = tuning.pet.nourishment;
                self.say(Topic::BossDead, tick);
            }
        }
    }
}
