//! What is particular to each enemy: which attack it chooses, what that throws, and where it can be hurt.

use super::enemies::ARROW_HEIGHT;
use super::missiles::{ARC_GRAVITY, Missile, Shot};
use super::{Act, Attack, Enemy, Event, Kind, Knight, Tick};
use crate::Tuning;
use crate::animator::Animator;
use quintet_core::{Rect, Vec2, ticks, vec2};

impl Enemy {
    /// The phase that its wounds call for.
    pub(super) fn due_phase(&self, tuning: &Tuning) -> u8 {
        let left = self.health as f32 / tuning.enemies.of(self.kind).health as f32;
        match self.kind {
            Kind::Zeus => 1 + u8::from(left <= 2.0 / 3.0) + u8::from(left <= 1.0 / 3.0),
            _ => 1 + u8::from(left <= tuning.boss.second_phase),
        }
    }

    /// Where a blow from some x can hurt it now. Cerberus's heads guard his front, the cyclops is armoured but for
    /// his eye, and Zeus's storm shields him until he is brought down.
    pub fn weak_spot(&self, from: f32, tuning: &Tuning) -> Option<Rect> {
        let body = self.bounds(tuning);
        let eye = |ahead: f32, height: f32| {
            Rect::around(self.feet.now + vec2(ahead * self.facing, -height), vec2(150.0, 90.0))
        };
        match (self.kind, self.act) {
            (Kind::Cerberus, _) => ((from - self.feet.now.x) * self.facing < 0.0).then_some(body),
            (Kind::Cyclops, Act::Strike(Attack::Beam) | Act::Recover(Attack::Beam)) => Some(eye(100.0, 115.0)),
            (Kind::Cyclops, Act::Recover(Attack::Hammer)) => Some(eye(120.0, 170.0)),
            (Kind::Cyclops, _) => Some(eye(25.0, body.size().y - 45.0)),
            (Kind::Zeus, act) => matches!(act, Act::Stunned | Act::Recover(Attack::Slam)).then_some(body),
            _ => Some(body),
        }
    }
}

impl Knight {
    /// The attack that an enemy begins at some distance from the knight, or none if it should walk on.
    pub(super) fn choose(&mut self, enemy: &Enemy, distance: f32, was_behind: bool, tuning: &Tuning) -> Option<Attack> {
        use Attack::*;
        let within = |attack| distance < tuning.attacks.of(attack).area.x * 0.95;
        // Its attacks from close by and from afar, of which the first few are for its first phase.
        let (close, near, far): (_, &[&[Attack]], &[&[Attack]]) = match enemy.kind {
            Kind::Skeleton => return within(Slash).then_some(Slash),
            Kind::Archer => return Some(Shot),
            Kind::Cerberus if was_behind && within(Kick) && enemy.last != Kick => return Some(Kick),
            Kind::Zeus if enemy.last != Bolt && distance > 330.0 => return Some(Bolt),
            Kind::Minotaur => (Chop, &[&[Chop, Sweep, Charge], &[Leap]], &[&[Charge], &[Leap]]),
            Kind::Cerberus => (Bite, &[&[Bite, Bite, Breath], &[Howl, Pounce]], &[&[Breath], &[Pounce, Howl]]),
            Kind::Medusa => (Lash, &[&[Lash, Lash, Gaze, Spit], &[Dart]], &[&[Gaze, Spit], &[Dart]]),
            Kind::Cyclops => (Hammer, &[&[Hammer, Stomp, Beam], &[Hurl]], &[&[Hurl, Beam], &[Stomp]]),
            Kind::Zeus => (Swing, &[&[Swing, Bolt], &[Smite], &[Slam, Storm]], &[&[], &[Smite], &[Slam, Storm]]),
        };
        let known = if within(close) {
            near
        } else if enemy.ticks > 45 {
            far
        } else {
            &[]
        };
        let known = known.iter().take(enemy.phase.into()).copied().flatten().copied();
        // One that has only one attack from afar uses it again if it is kept waiting.
        let fresh: Vec<_> = known.filter(|attack| *attack != enemy.last || enemy.ticks > 200).collect();
        self.rng.pick(&fresh).copied()
    }

    /// What an attack does on each tick of its strike, besides hurting what it reaches.
    pub(super) fn unleash(&mut self, enemy: &Enemy, attack: Attack, tick: &mut Tick) {
        let tuned = tick.tuning.attacks.of(attack);
        let target = self.hero.feet.now;
        let facing = enemy.facing;
        let from = |ahead: f32, height: f32| enemy.feet.now + vec2(ahead * facing, -height);
        let beat = |every| enemy.ticks % every == 1;
        let level = Vec2::X * facing * tuned.speed;
        let ground = |x: f32| vec2(x, enemy.feet.now.y);
        let mut throw = |shot, at, velocity| self.missiles.push(Missile::new(shot, at, velocity, tuned.damage));
        let lob = |at: Vec2, x: f32| {
            let seconds = ((x - at.x).abs() / tuned.speed.max(1.0)).clamp(0.75, 3.0);
            (ground(x) - Vec2::Y * 40.0 - at) / seconds - Vec2::Y * ARC_GRAVITY * seconds / 2.0
        };
        match attack {
            Attack::Shot if enemy.ticks == 1 => throw(Shot::Arrow, from(30.0, ARROW_HEIGHT), level),
            Attack::Breath if beat(9) && enemy.ticks < 20 => throw(Shot::Fire, from(170.0, 32.0), level),
            Attack::Howl if beat(7) => {
                let x = target.x + [0.0, -260.0, 260.0, -520.0, 520.0][(enemy.ticks / 7) as usize % 5];
                throw(Shot::Ember, ground(x) - Vec2::Y * 560.0, Vec2::Y * tuned.speed);
            }
            Attack::Spit if enemy.ticks == 1 => {
                for spread in [0.0, -210.0, 210.0].into_iter().take(2 * usize::from(enemy.phase) - 1) {
                    throw(Shot::Venom, from(103.0, 100.0), lob(from(103.0, 100.0), target.x + spread));
                }
            }
            Attack::Hurl if enemy.ticks == 1 => {
                throw(Shot::Boulder, from(37.0, 390.0), lob(from(37.0, 390.0), target.x))
            }
            Attack::Bolt if enemy.ticks == 1 => throw(Shot::Bolt, from(100.0, 100.0), level),
            Attack::Smite if beat(32) => throw(Shot::Lightning, ground(target.x), Vec2::ZERO),
            Attack::Storm if beat(24) => {
                let step = 200.0 + (enemy.ticks / 24) as f32 * 230.0;
                for ahead in [step, -step] {
                    throw(Shot::Lightning, from(ahead, 0.0), Vec2::ZERO);
                }
            }
            Attack::Gaze => self.gaze(enemy, tuned.damage, tick),
            _ => {}
        }
    }

    /// It turns to stone a knight who is in front of her and faces her. No roll escapes it.
    fn gaze(&mut self, enemy: &Enemy, damage: i32, tick: &mut Tick) {
        let hero = &mut self.hero;
        let is_ahead = (hero.feet.now.x - enemy.feet.now.x) * enemy.facing > 0.0;
        if is_ahead && hero.animator.facing() != enemy.facing && hero.frozen == 0 && hero.safe == 0 && hero.health > 0 {
            hero.animator = Animator { left: hero.animator.left, ..Animator::default() };
            self.hurt(damage, enemy.facing, tick);
            self.hero.frozen = ticks(tick.tuning.boss.petrified) * u32::from(self.hero.health > 0);
            self.hero.stone = true;
            tick.events.push(Event::Petrified);
        }
    }

    /// A heavy blow to the ground sends waves along it, and in the cyclops's second phase brings the roof down.
    pub(super) fn shake_the_ground(&mut self, enemy: &Enemy, attack: Attack, crashed: bool, tick: &mut Tick) {
        let (ahead, waves, pace) = match attack {
            Attack::Chop => (220.0, usize::from(enemy.phase == 2), Attack::Leap),
            Attack::Hammer => (270.0, usize::from(enemy.phase == 2), Attack::Stomp),
            Attack::Leap | Attack::Slam | Attack::Stomp => (60.0, 2, attack),
            _ if crashed || attack.is_leap() => (60.0, 0, attack),
            _ => return,
        };
        let (at, tuning) = (enemy.feet.now + Vec2::X * enemy.facing * ahead, tick.tuning);
        tick.events.push(Event::Slammed(at));
        for way in [enemy.facing, -enemy.facing].into_iter().take(waves) {
            self.missiles.push(Missile::new(
                Shot::Wave,
                at - Vec2::Y * 26.0,
                Vec2::X * way * tuning.attacks.of(pace).speed,
                tuning.boss.wave,
            ));
        }
        if (attack, enemy.phase) == (Attack::Stomp, 2) {
            let over = vec2(self.hero.feet.now.x, at.y - 560.0);
            self.missiles.push(Missile::new(Shot::Boulder, over, Vec2::NEG_Y * 300.0, tuning.attacks.hurl.damage));
        }
    }
}
