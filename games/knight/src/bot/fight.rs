//! The answer to each attack, and when to strike back.

use crate::level::standing;
use crate::{
    ATTACK, Act, Attack, CROUCH, Content, Enemy, FREEZE, HEAL, JUMP, Kind, Knight, LEFT, Missile, RIGHT, ROLL, SPECIAL,
    Shot,
};
use quintet_core::{Buttons, Least, TICK, Vec2, vec2};

/// What the bot has to go by in one tick.
pub struct Fight<'a> {
    pub game: &'a Knight,
    pub content: &'a Content,
    /// As they were `late` ticks ago.
    pub enemies: &'a [Enemy],
    pub missiles: &'a [Missile],
    pub late: u32,
    /// The ticks by which it misjudges a blow.
    pub error: f32,
}

fn towards(way: f32) -> Buttons {
    if way < 0.0 { LEFT } else { RIGHT }
}

impl Fight<'_> {
    /// The ticks that are left of an enemy's act.
    fn left(&self, enemy: &Enemy) -> f32 {
        enemy.duration(&self.content.tuning) as f32 - (enemy.ticks + self.late) as f32 + self.game.gear.stopped as f32
    }

    /// The ticks until an enemy's blow would land on the knight, if it is coming at him.
    fn ticks_to_harm(&self, enemy: &Enemy) -> Option<f32> {
        let (Act::Windup(attack) | Act::Strike(attack)) = enemy.act else { return None };
        let tuning = &self.content.tuning;
        let hero = &self.game.hero;
        let is_warning = enemy.act == Act::Windup(attack);
        let tuned = tuning.attacks.of(attack);
        let ahead = (hero.feet.now.x - enemy.feet.now.x) * enemy.facing;
        let run_up = (ahead - tuned.area.x - 22.0).max(0.0) / (tuned.speed * TICK);
        match is_warning {
            true if attack.is_rush() => (ahead > 0.0).then(|| self.left(enemy) + run_up),
            false if attack.is_rush() => (ahead > 0.0).then_some(run_up - self.late as f32),
            _ if attack.is_leap() => Some(self.left(enemy) + f32::from(is_warning) * tuned.strike / TICK),
            true if tuned.area != Vec2::ZERO => {
                enemy.reach(attack, tuning).grown(50.0).overlaps(hero.bounds()).then(|| self.left(enemy))
            }
            _ => None,
        }
    }

    /// The ticks until a missile would reach him where he stands.
    fn ticks_to_impact(&self, mut missile: Missile) -> Option<f32> {
        let body = self.game.hero.bounds().grown(6.0);
        let ticks = (0..self.late + 50).find(|tick| {
            missile.fly();
            *tick >= self.late && missile.is_harmful(&self.content.tuning) && missile.bounds().overlaps(body)
        });
        Some((ticks? - self.late) as f32 + self.error / 3.0)
    }

    /// The nearest enemy that he is shut in with or can walk up to.
    fn foe(&self) -> Option<&Enemy> {
        let (game, content, feet) = (self.game, self.content, self.game.hero.feet.now);
        let is_reachable = |enemy: &&Enemy| {
            let offset = enemy.feet.now - feet;
            let is_level = || {
                offset.x.abs() < 130.0
                    || (0..=4).all(|step| game.is_floor(content, feet + offset * Vec2::X * step as f32 / 5.0))
            };
            let is_near = offset.abs().cmplt(vec2(if enemy.kind.is_boss() { 900.0 } else { 200.0 }, 80.0)).all();
            let is_shut_in = game.arena.is_some_and(|arena| arena.grown(1.0).contains(enemy.feet.now));
            let is_awake = game.boss().is_some_and(|boss| boss.id == enemy.id);
            enemy.health > 0
                && game.enemies.iter().any(|it| it.id == enemy.id)
                && (is_awake
                    || is_shut_in
                    || is_near
                        && (enemy.phase > 0 || !enemy.kind.is_boss())
                        && is_level()
                        && game.sweep(content, standing(feet - Vec2::Y * 90.0, Vec2::ONE), offset * Vec2::X, false).x
                            == offset.x)
        };
        self.enemies.iter().filter(is_reachable).least(|enemy| enemy.feet.now.distance(feet))
    }

    /// None if there is nothing to fight or to dodge.
    pub fn answer(&self) -> Option<Buttons> {
        let game = self.game;
        let hero = &self.game.hero;
        let feet = self.game.hero.feet.now;
        let foe = self.foe();
        let blows = self.enemies.iter().filter_map(|enemy| Some((self.ticks_to_harm(enemy)? + self.error, enemy)));
        let blow = blows.filter(|(ticks, _)| *ticks > 0.0).least(|(ticks, _)| *ticks);
        // On the road, lightning is the route's business.
        let missiles = self.missiles.iter().filter(|it| it.shot != Shot::Lightning || foe.is_some());
        let missile = missiles.filter_map(|it| Some((self.ticks_to_impact(*it)?, it))).least(|(ticks, _)| *ticks);
        let face = |x: f32| towards(x - feet.x).when((x - feet.x) * hero.animator.facing() < 0.0);
        let glare = foe.and_then(|foe| match foe.act {
            Act::Windup(attack @ (Attack::Gaze | Attack::Beam)) if self.left(foe) + self.error < 34.0 => {
                Some((attack, foe))
            }
            Act::Strike(attack @ (Attack::Gaze | Attack::Beam)) if self.left(foe) > -2.0 => Some((attack, foe)),
            _ => None,
        });
        let time =
            blow.map_or(f32::INFINITY, |(ticks, _)| ticks).min(missile.map_or(f32::INFINITY, |(ticks, _)| ticks));
        Some(match (blow, missile.map(|(ticks, it)| (ticks, it.shot, it.place.now.x)), glare) {
            (Some((ticks, enemy)), ..) if ticks < 7.0 && foe.is_some() => ROLL | towards(enemy.feet.now.x - feet.x),
            (_, Some((..15.0, Shot::Arrow, _)), _) => CROUCH,
            (_, Some((..13.0, Shot::Wave | Shot::Fire, _)), _) => JUMP,
            (_, Some((ticks, Shot::Bolt, x)), _) => face(x) | ATTACK.when(ticks < 17.0),
            (_, Some((ticks, Shot::Ember | Shot::Venom | Shot::Boulder | Shot::Lightning, _)), _) if ticks < 8.0 => {
                ROLL | towards(foe.map_or(1.0, |foe| foe.feet.now.x - feet.x))
            }
            (.., Some((Attack::Gaze, foe))) => face(2.0 * feet.x - foe.feet.now.x),
            (.., Some(_)) => CROUCH,
            _ if hero.health <= 45
                && hero.flasks > 0
                && time > 55.0
                && hero.grounded
                && foe.is_none_or(|foe| {
                    matches!(foe.act, Act::Recover(_) | Act::Roar | Act::Stunned) || foe.feet.now.distance(feet) > 400.0
                }) =>
            {
                HEAL
            }
            _ if foe.is_some_and(|foe| foe.phase > 1 && foe.weak_spot(feet.x, &self.content.tuning).is_some())
                && game.gear.can_freeze(&self.content.tuning)
                && game.gear.recharge == 0 =>
            {
                FREEZE
            }
            _ => self.press(foe?, if foe?.act == Act::Windup(Attack::Gaze) { self.left(foe?) - 20.0 } else { time }),
        })
    }

    /// Goes for an enemy's weak spot, with so many ticks to spare.
    fn press(&self, foe: &Enemy, time: f32) -> Buttons {
        let tuning = &self.content.tuning;
        let hero = &self.game.hero;
        let feet = self.game.hero.feet.now;
        let (offset, size) = (foe.feet.now.x - feet.x, tuning.enemies.of(foe.kind).size);
        let gap = offset.abs() - size.x / 2.0;
        let turn = towards(offset).when(offset * hero.animator.facing() < 0.0);
        let spare = hero.stamina - tuning.stamina.roll - if foe.kind.is_boss() { 4.0 } else { 0.0 };
        let blow = match hero.cooldowns[1] == 0 && spare > tuning.blows.special.stamina && time > 45.0 {
            true => SPECIAL,
            false => ATTACK.when(spare > 12.0 && time > 30.0),
        };
        match foe.weak_spot(feet.x, tuning) {
            None if foe.kind == Kind::Zeus
                && gap < 380.0
                && self.game.fits(self.content, hero.bounds().moved(Vec2::X * -offset.signum() * 40.0)) =>
            {
                towards(-offset)
            }
            None if foe.kind == Kind::Zeus => turn,
            None if gap < 30.0
                && matches!(foe.act, Act::Recover(_) | Act::Windup(Attack::Breath | Attack::Howl))
                && self.left(foe) > 30.0 =>
            {
                ROLL | towards(offset)
            }
            None => towards(offset).when(gap >= 30.0),
            Some(_) if gap >= 100.0 => towards(offset),
            Some(spot) if spot.max.y < foe.feet.now.y - 150.0 => match hero.grounded {
                true => turn | JUMP.when(spare > 12.0 && time > 50.0),
                false => turn | blow.when(foe.feet.now.y - feet.y > 90.0),
            },
            Some(_) => turn | blow,
        }
    }
}
