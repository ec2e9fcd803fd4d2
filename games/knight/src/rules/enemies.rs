//! What all enemies have in common. Every attack is a wind-up, a strike and an opening.

use super::{Attack, Event, Kind, Knight, Tick};
use crate::animator::Motion;
use crate::level::{Role, Thing, standing};
use crate::{Content, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, lattice, math, ticks, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// No wind-up is shorter, in seconds.
const LEAST_WARNING: f32 = 0.4;
/// The height at which an arrow flies: over a crouch, and under a jump.
pub(super) const ARROW_HEIGHT: f32 = 96.0;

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
    Stunned,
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
    /// A boss's: 0 until it wakes, and then from 1.
    pub phase: u8,
    /// How many times as long as usual its wind-ups and openings are.
    pub(super) leisure: f32,
    pub(super) last: Attack,
}

impl Enemy {
    pub(super) fn at_post(thing: &Thing, tuning: &Tuning, leisure: f32) -> Option<Self> {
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
            leisure,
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
        let haste = self.leisure * if self.phase >= 2 { tuning.boss.haste } else { 1.0 };
        ticks(match self.act {
            Act::Windup(attack) => (tuning.attacks.of(attack).windup * haste).max(LEAST_WARNING),
            Act::Strike(attack) => tuning.attacks.of(attack).strike,
            Act::Recover(attack) => tuning.attacks.of(attack).recover * haste,
            Act::Idle | Act::Roar => 1.6,
            Act::Walk => 1.0,
            Act::Hurt => 0.33,
            Act::Stunned => tuning.boss.stunned * self.leisure,
            Act::Dying => 2.6 * f32::from(self.kind.is_boss()),
        })
    }

    /// Where an attack hurts.
    pub fn reach(&self, attack: Attack, tuning: &Tuning) -> Rect {
        let area = tuning.attacks.of(attack).area;
        let (behind, ahead, low, high) = match attack {
            Attack::Kick => (area.x, 0.0, 0.0, area.y),
            // It passes over a crouch.
            Attack::Beam => (0.0, 2400.0, 92.0, 124.0),
            _ => (area.x * f32::from(attack.is_leap()), area.x, 0.0, area.y),
        };
        Rect::spanning(
            self.feet.now - vec2(behind * self.facing, high),
            self.feet.now + vec2(ahead * self.facing, -low),
        )
    }
}

/// The enemies that have had their turn in this tick, by kind and place, so that a walker need not look at them all.
#[derive(Default)]
struct Moved {
    /// Their boxes. A kind's cells are a little larger than its body, so a box can overlap only those in cells beside its own.
    cells: BTreeMap<(Kind, [i32; 2]), Vec<Rect>>,
    count: usize,
}

impl Moved {
    /// Whether one of the walker's own kind is just ahead of it. `moved` is all that have had their turn.
    fn is_in_the_way(&mut self, moved: &[Enemy], walker: &Enemy, tuning: &Tuning) -> bool {
        let cell_of = |body: Rect, kind: Kind| (body.min / (tuning.enemies.of(kind).size + 1.0)).floor().as_ivec2();
        for other in &moved[self.count..] {
            let body = other.bounds(tuning);
            self.cells.entry((other.kind, cell_of(body, other.kind).to_array())).or_default().push(body);
        }
        self.count = moved.len();
        let ahead = walker.bounds(tuning).moved(vec2(walker.facing * 40.0, 0.0));
        let cell = cell_of(ahead, walker.kind);
        let near =
            lattice::cells(cell - 1, cell + 1).filter_map(|cell| self.cells.get(&(walker.kind, cell.to_array())));
        near.flatten().any(|body| body.overlaps(ahead))
    }
}

impl Knight {
    /// The boss that is awake.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.phase > 0)
    }

    pub(super) fn enemies_act(&mut self, tick: &mut Tick) {
        let mut moved = Moved::default();
        for mut enemy in std::mem::take(&mut self.enemies) {
            if self.gear.stopped > 0 && enemy.health > 0 {
                self.enemies.push(Enemy { feet: Track::at(enemy.feet.now), ..enemy });
                continue;
            }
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
            let is_queued = enemy.act == Act::Walk && moved.is_in_the_way(&self.enemies, &enemy, tick.tuning);
            self.move_enemy(&mut enemy, is_queued, tick);
            self.enemies.push(enemy);
        }
    }

    /// One in an arena waits for its gates to shut.
    fn notices(&self, enemy: &Enemy, content: &Content) -> bool {
        let offset = self.hero.feet.now - enemy.feet.now;
        let eyes = standing(enemy.feet.now - Vec2::Y * ARROW_HEIGHT, Vec2::ONE);
        let in_sight = || {
            offset.abs().cmplt(vec2(content.tuning.enemies.of(enemy.kind).sight, 200.0)).all()
                && self.sweep(content, eyes, offset * Vec2::X, false).x == offset.x
        };
        let near = self.level(content).arenas.near(Rect::around(enemy.feet.now, Vec2::ZERO));
        let around = near.filter(|(_, arena)| arena.area.grown(1.0).contains(enemy.feet.now));
        let home = around.min_by_key(|(order, _)| *order).map(|(_, arena)| arena);
        self.hero.health > 0 && home.map_or_else(|| enemy.phase > 0 || in_sight(), |home| self.arena == Some(home.area))
    }

    fn decide(&mut self, enemy: &mut Enemy, tick: &mut Tick) {
        let (tuning, offset) = (tick.tuning, self.hero.feet.now.x - enemy.feet.now.x);
        if !self.notices(enemy, tick.content) {
            enemy.act = Act::Idle;
            return;
        }
        let was_behind = std::mem::replace(&mut enemy.facing, offset.signum()) != offset.signum();
        if enemy.kind.is_boss() && enemy.phase < enemy.due_phase(tuning) {
            enemy.phase += 1;
            tick.events.push(Event::Roared(enemy.kind));
            return enemy.begin(Act::Roar);
        }
        let attack = self.choose(enemy, offset.abs(), was_behind, tuning);
        enemy.facing *= if attack == Some(Attack::Kick) { -1.0 } else { 1.0 };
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
            _ if attack.is_leap() => vec2(
                (self.hero.feet.now.x - enemy.feet.now.x) / tuned.strike,
                -tick.tuning.jump.gravity * tuned.strike / 2.0,
            ),
            Attack::Stomp => Vec2::ZERO,
            _ => vec2(enemy.facing * tuned.speed * f32::from(tuned.area != Vec2::ZERO), 0.0),
        };
    }

    /// A rush ends at a wall, and a leap hurts only as it lands.
    fn strike(&mut self, enemy: &mut Enemy, attack: Attack, done: bool, tick: &mut Tick) {
        let reach = enemy.reach(attack, tick.tuning);
        let crashed = attack.is_rush() && enemy.velocity.x == 0.0;
        if reach.size() != Vec2::ZERO && reach.overlaps(self.hero.bounds()) && (!attack.is_leap() || done) {
            self.hurt(
                tick.tuning.attacks.of(attack).damage,
                if attack == Attack::Kick { -enemy.facing } else { enemy.facing },
                tick,
            );
        }
        self.unleash(enemy, attack, tick);
        if done || crashed {
            enemy.begin(Act::Recover(attack));
            enemy.velocity.x = 0.0;
            self.shake_the_ground(enemy, attack, crashed, tick);
        }
    }

    /// An enemy never leaves a ledge, keeps out of the one ahead, and holds the knight off unless he rolls.
    fn move_enemy(&mut self, enemy: &mut Enemy, is_queued: bool, Tick { content, tuning, .. }: &mut Tick) {
        let (body, hero) = (enemy.bounds(tuning), self.hero.bounds());
        enemy.velocity.x = match enemy.act {
            Act::Walk if !is_queued => enemy.facing * tuning.enemies.of(enemy.kind).speed,
            Act::Strike(_) => enemy.velocity.x,
            _ => math::approach(enemy.velocity.x, 0.0, 1800.0 * TICK),
        };
        enemy.velocity.y = (enemy.velocity.y + tuning.jump.gravity * TICK).min(tuning.jump.fall);
        let at_ledge = self.is_floor(content, enemy.feet.now)
            && !self.is_floor(content, enemy.feet.now + Vec2::X * enemy.velocity.x.signum() * body.size().x / 2.0);
        let across = self.sweep(content, body, enemy.velocity * Vec2::X * TICK * f32::from(!at_ledge), true);
        let down = self.sweep(content, body.moved(across), enemy.velocity * Vec2::Y * TICK, true);
        enemy.velocity *= vec2(f32::from(across.x != 0.0), f32::from(down.y != 0.0));
        enemy.feet.move_to((enemy.feet.now + across + down).min(self.level(content).bounds().max + 1000.0));
        if enemy.health > 0
            && body.overlaps(hero)
            && self.hero.animator.motion != Motion::Roll
            && !matches!(enemy.act, Act::Strike(_))
        {
            let out = (hero.center().x - body.center().x).signum() * body.within(hero).size().x.min(10.0);
            self.hero.feet.now += self.sweep(content, hero, vec2(out, 0.0), true);
        }
    }
}
