//! Skeletons, archers and the minotaur. Every attack is a wind-up, a strike and an opening.

use super::{Event, Knight, Tick};
use crate::animator::Motion;
use crate::content::{AttackTuning, Attacks, Enemies, EnemyTuning};
use crate::level::{Role, Thing, standing};
use crate::{Content, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, math, ticks, vec2};
use serde::{Deserialize, Serialize};

/// No wind-up is shorter, in seconds.
const LEAST_WARNING: f32 = 0.4;
/// The height at which an arrow flies: over a crouch, and under a jump.
const ARROW_HEIGHT: f32 = 96.0;

/// A class of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Kind {
    Skeleton,
    Archer,
    Minotaur,
}

/// An enemy's attack: the skeleton's, the archer's, the minotaur's three, and the one of his second phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Attack {
    Slash,
    Shot,
    Chop,
    Sweep,
    Charge,
    Leap,
}

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Act {
    Idle,
    Walk,
    Windup(Attack),
    Strike(Attack),
    Recover(Attack),
    Hurt,
    Roar,
    Dying,
}

/// One enemy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// Its object's id in the map.
    pub id: u32,
    /// Its class.
    pub kind: Kind,
    /// The middle of its soles.
    pub feet: Track,
    /// In px/s.
    pub velocity: Vec2,
    /// 1 for right and -1 for left.
    pub facing: f32,
    /// What is left.
    pub health: i32,
    /// What it is doing.
    pub act: Act,
    /// For how long it has been.
    pub ticks: u32,
    /// The minotaur's: 0 until he wakes, then 1, then 2.
    pub phase: u8,
    last: Attack,
}

/// An arrow or a shockwave.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// Its centre.
    pub place: Track,
    /// In px/s, to the right.
    pub speed: f32,
    /// Whether it is a shockwave.
    pub is_wave: bool,
}

impl Enemies {
    /// A class's numbers.
    pub fn of(&self, kind: Kind) -> &EnemyTuning {
        [&self.skeleton, &self.archer, &self.minotaur][kind as usize]
    }
}

impl Attacks {
    /// An attack's numbers.
    pub fn of(&self, attack: Attack) -> &AttackTuning {
        [&self.slash, &self.shot, &self.chop, &self.sweep, &self.charge, &self.leap][attack as usize]
    }
}

impl Enemy {
    pub(super) fn at_post(thing: &Thing, tuning: &Tuning) -> Option<Self> {
        let Role::Enemy(kind) = thing.role else { return None };
        let (feet, health) = (Track::at(thing.foot()), tuning.enemies.of(kind).health);
        Some(Self {
            id: thing.id,
            kind,
            feet,
            velocity: Vec2::ZERO,
            facing: -1.0,
            health,
            act: Act::Idle,
            ticks: 0,
            phase: 0,
            last: Attack::Slash,
        })
    }

    /// Its box.
    pub fn bounds(&self, tuning: &Tuning) -> Rect {
        standing(self.feet.now, tuning.enemies.of(self.kind).size)
    }

    pub(super) fn begin(&mut self, act: Act) {
        (self.act, self.ticks) = (act, 0);
    }

    /// The ticks that its act lasts, or for standing and walking, that one cycle of them does.
    pub fn duration(&self, tuning: &Tuning) -> u32 {
        let haste = if self.phase == 2 { tuning.boss.haste } else { 1.0 };
        ticks(match self.act {
            Act::Windup(attack) => (tuning.attacks.of(attack).windup * haste).max(LEAST_WARNING),
            Act::Strike(attack) => tuning.attacks.of(attack).strike,
            Act::Recover(attack) => tuning.attacks.of(attack).recover * haste,
            Act::Idle | Act::Roar => 1.6,
            Act::Walk => 1.0,
            Act::Hurt => 0.33,
            Act::Dying => 2.6 * f32::from(self.kind == Kind::Minotaur),
        })
    }

    /// Where an attack hurts.
    pub fn reach(&self, attack: Attack, tuning: &Tuning) -> Rect {
        let area = tuning.attacks.of(attack).area;
        let behind = if attack == Attack::Leap { area.x } else { 0.0 };
        Rect::spanning(
            self.feet.now - vec2(behind * self.facing, area.y),
            self.feet.now + vec2(area.x * self.facing, 0.0),
        )
    }
}

impl Knight {
    /// The minotaur, once he is awake.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.phase > 0)
    }

    pub(super) fn enemies_act(&mut self, tick: &mut Tick) {
        for mut enemy in std::mem::take(&mut self.enemies) {
            enemy.ticks += 1;
            let done = enemy.ticks >= enemy.duration(tick.tuning);
            match enemy.act {
                Act::Idle | Act::Walk => self.decide(&mut enemy, tick),
                Act::Windup(attack) if done => self.let_fly(&mut enemy, attack, tick),
                Act::Strike(attack) => self.strike(&mut enemy, attack, done, tick),
                Act::Dying if done => continue,
                _ if done => enemy.begin(Act::Idle),
                _ => {}
            }
            self.move_enemy(&mut enemy, tick);
            self.enemies.push(enemy);
        }
    }

    /// One in an arena waits for its gates to shut.
    fn notices(&self, enemy: &Enemy, content: &Content) -> bool {
        let (offset, eyes) =
            (self.hero.feet.now - enemy.feet.now, standing(enemy.feet.now - Vec2::Y * ARROW_HEIGHT, Vec2::ONE));
        let in_sight = || {
            offset.abs().cmplt(vec2(content.tuning.enemies.of(enemy.kind).sight, 200.0)).all()
                && self.sweep(content, eyes, offset * Vec2::X, false).x == offset.x
        };
        let home = content.level.all(Role::Arena).find(|arena| arena.area.grown(1.0).contains(enemy.feet.now));
        self.hero.health > 0 && home.map_or_else(|| enemy.phase > 0 || in_sight(), |home| self.arena == Some(home.area))
    }

    fn decide(&mut self, enemy: &mut Enemy, tick: &mut Tick) {
        let (tuning, offset) = (tick.tuning, self.hero.feet.now.x - enemy.feet.now.x);
        if !self.notices(enemy, tick.content) {
            enemy.act = Act::Idle;
            return;
        }
        enemy.facing = offset.signum();
        let wounded = enemy.health as f32 <= tuning.enemies.minotaur.health as f32 * tuning.boss.second_phase;
        if enemy.kind == Kind::Minotaur && enemy.phase < 1 + u8::from(wounded) {
            enemy.phase += 1;
            tick.events.push(Event::Roared);
            return enemy.begin(Act::Roar);
        }
        let within = |attack| offset.abs() < tuning.attacks.of(attack).area.x * 0.95;
        let attack = match enemy.kind {
            Kind::Skeleton => within(Attack::Slash).then_some(Attack::Slash),
            Kind::Archer => Some(Attack::Shot),
            _ if enemy.phase == 2 && enemy.last != Attack::Leap && enemy.ticks == 1 && self.rng.chance(0.35) => {
                Some(Attack::Leap)
            }
            _ if within(Attack::Chop) => Some(self.rng.one_of([Attack::Chop, Attack::Sweep, Attack::Charge]))
                .filter(|attack| *attack != enemy.last),
            _ => (enemy.ticks > 50 && enemy.last != Attack::Charge).then_some(Attack::Charge),
        };
        enemy.act = Act::Walk;
        if let Some(attack) = attack {
            enemy.last = attack;
            enemy.begin(Act::Windup(attack));
            tick.events.push(Event::WoundUp(attack));
        }
    }

    fn let_fly(&mut self, enemy: &mut Enemy, attack: Attack, tick: &mut Tick) {
        let tuned = tick.tuning.attacks.of(attack);
        enemy.begin(Act::Strike(attack));
        tick.events.push(Event::Struck(attack));
        enemy.velocity = match attack {
            Attack::Leap => vec2(
                (self.hero.feet.now.x - enemy.feet.now.x) / tuned.strike,
                -tick.tuning.jump.gravity * tuned.strike / 2.0,
            ),
            Attack::Shot => Vec2::ZERO,
            _ => vec2(enemy.facing * tuned.speed, 0.0),
        };
        if attack == Attack::Shot {
            let place = Track::at(enemy.feet.now + vec2(enemy.facing * 30.0, -ARROW_HEIGHT));
            self.missiles.push(Missile { place, speed: enemy.facing * tuned.speed, is_wave: false });
        }
    }

    /// A charge ends at a wall, and a leap hurts only as it lands. In his second phase, blows to the ground send waves.
    fn strike(&mut self, enemy: &mut Enemy, attack: Attack, done: bool, tick: &mut Tick) {
        let (reach, crashed) = (enemy.reach(attack, tick.tuning), attack == Attack::Charge && enemy.velocity.x == 0.0);
        if reach.overlaps(self.hero.bounds()) && attack != Attack::Shot && (attack != Attack::Leap || done) {
            self.hurt(tick.tuning.attacks.of(attack).damage, enemy.facing, tick);
        }
        if !done && !crashed {
            return;
        }
        enemy.begin(Act::Recover(attack));
        enemy.velocity.x = 0.0;
        if crashed || matches!(attack, Attack::Chop | Attack::Leap) {
            let at = enemy.feet.now + vec2(enemy.facing * if attack == Attack::Chop { 220.0 } else { 60.0 }, 0.0);
            tick.events.push(Event::Slammed(at));
            let ways = [enemy.facing, -enemy.facing].into_iter().take(if attack == Attack::Leap {
                2
            } else {
                usize::from(enemy.phase == 2 && !crashed)
            });
            self.missiles.extend(ways.map(|way| Missile {
                place: Track::at(at - Vec2::Y * 26.0),
                speed: way * tick.tuning.attacks.leap.speed,
                is_wave: true,
            }));
        }
    }

    /// An enemy never leaves a ledge, keeps out of the one ahead, and holds the knight off unless he rolls.
    fn move_enemy(&mut self, enemy: &mut Enemy, Tick { content, tuning, .. }: &mut Tick) {
        let (body, hero) = (enemy.bounds(tuning), self.hero.bounds());
        let queued = self.enemies.iter().any(|other| {
            other.kind == enemy.kind && other.bounds(tuning).overlaps(body.moved(vec2(enemy.facing * 40.0, 0.0)))
        });
        enemy.velocity.x = match enemy.act {
            Act::Walk if !queued => enemy.facing * tuning.enemies.of(enemy.kind).speed,
            Act::Strike(_) => enemy.velocity.x,
            _ => math::approach(enemy.velocity.x, 0.0, 1800.0 * TICK),
        };
        enemy.velocity.y = (enemy.velocity.y + tuning.jump.gravity * TICK).min(tuning.jump.fall);
        let at_ledge = self.is_floor(content, enemy.feet.now)
            && !self.is_floor(content, enemy.feet.now + Vec2::X * enemy.velocity.x.signum() * body.size().x / 2.0);
        let across = self.sweep(content, body, enemy.velocity * Vec2::X * TICK * f32::from(!at_ledge), true);
        let down = self.sweep(content, body.moved(across), enemy.velocity * Vec2::Y * TICK, true);
        enemy.velocity *= vec2(f32::from(across.x != 0.0), f32::from(down.y != 0.0));
        enemy.feet.move_to((enemy.feet.now + across + down).min(content.level.bounds().max + 1000.0));
        if enemy.health > 0
            && body.overlaps(hero)
            && self.hero.animator.motion != Motion::Roll
            && !matches!(enemy.act, Act::Strike(_))
        {
            let out = (hero.center().x - body.center().x).signum() * body.within(hero).size().x.min(10.0);
            self.hero.feet.now += self.sweep(content, hero, vec2(out, 0.0), true);
        }
    }

    pub(super) fn move_missiles(&mut self, tick: &mut Tick) {
        for mut missile in std::mem::take(&mut self.missiles) {
            let (by, tuning) = (vec2(missile.speed * TICK, 0.0), tick.tuning);
            let (size, damage) = if missile.is_wave {
                (vec2(40.0, 48.0), tuning.boss.wave)
            } else {
                (vec2(30.0, 6.0), tuning.attacks.shot.damage)
            };
            let body = Rect::around(missile.place.now, size);
            let hit = body.union(body.moved(by)).overlaps(self.hero.bounds()) && self.hurt(damage, by.x.signum(), tick);
            missile.place.move_to(missile.place.now + by);
            let flies_on =
                by.x != 0.0 && self.fits(tick.content, body) && self.sweep(tick.content, body, by, false) == by;
            self.missiles.extend((!hit && flies_on).then_some(missile));
        }
    }
}
