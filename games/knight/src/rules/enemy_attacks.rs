//! How an enemy chooses its attack, and the missiles and effects of each attack.

use super::enemy::EYE_HEIGHT;
use super::missiles::ARC_GRAVITY;
use super::{Cause, Enemy, Event, Knight, Missile, Tick};
use crate::animator::{Animator, Motion};
use crate::level::is_in_arena;
use crate::{Attack, Choice, Counter, MissileKind, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Vec2, ticks, vec2};

const NO_ATTACKS: &Vec<Attack> = &Vec::new();
/// An enemy starts a melee attack when the knight is within this share of the attack's range.
const RANGE_SHARE: f32 = 0.95;
/// A boss walks for this many ticks before it attacks from a distance.
const RANGED_ATTACK_DELAY: u32 = 45;
/// A boss repeats its last attack only after it has walked for this many ticks.
const REPEAT_DELAY: u32 = 200;
/// Beyond this distance, every second attack of an enemy that counters with bolts is a thunderbolt.
const BOLT_DISTANCE: f32 = 330.0;

// Where each missile starts: how far ahead of the enemy's feet, and how high.
const ARROW_ORIGIN: Vec2 = vec2(30.0, EYE_HEIGHT);
const FIRE_ORIGIN: Vec2 = vec2(170.0, 32.0);
const VENOM_ORIGIN: Vec2 = vec2(103.0, 100.0);
const BOULDER_ORIGIN: Vec2 = vec2(37.0, 390.0);
const BUBBLE_ORIGIN: Vec2 = vec2(50.0, 90.0);
const STAR_ORIGIN: Vec2 = vec2(60.0, 240.0);
const BOLT_ORIGIN: Vec2 = vec2(100.0, 100.0);

// The ticks between the missiles of each attack that has several.
const BREATH_PERIOD: u32 = 9;
const HOWL_PERIOD: u32 = 7;
const SMITE_PERIOD: u32 = 32;
const STORM_PERIOD: u32 = 24;
const BUBBLE_PERIOD: u32 = 22;
const SURGE_PERIOD: u32 = 40;
const STAR_PERIOD: u32 = 40;
const ECLIPSE_PERIOD: u32 = 60;

/// The fan of stars, in radians from the line to the knight.
const STAR_ANGLES: [f32; 3] = [-0.4, 0.0, 0.4];
/// Where moonbeams fall together, from the knight's x.
const ECLIPSE_OFFSETS: [f32; 3] = [-380.0, 0.0, 380.0];
/// How far behind the knight a blinking enemy appears.
const BLINK_GAP: f32 = 110.0;
/// A swoop or a gore begins within this share of the distance that it covers.
const RUN_UP_SHARE: f32 = 0.7;

/// Cerberus breathes fire only for this many ticks of the strike.
const BREATH_TICKS: u32 = 20;
/// Where the embers fall in turn, from the knight's x.
const EMBER_OFFSETS: [f32; 5] = [0.0, -260.0, 260.0, -520.0, 520.0];
/// Where the drops of venom land, from the knight's x. Medusa's first phase has only the first.
const VENOM_OFFSETS: [f32; 3] = [0.0, -210.0, 210.0];
/// The storm's lightning starts this far from Zeus, and moves outwards in steps.
const STORM_START: f32 = 200.0;
const STORM_STEP: f32 = 230.0;
/// The height from which embers and rocks fall.
const DROP_HEIGHT: f32 = 560.0;
/// The rock of a stomp starts upwards at this speed, in px/s, which delays its fall.
const ROCK_LIFT_SPEED: f32 = 300.0;
/// A thrown missile is aimed at this height above the ground.
const THROW_TARGET_HEIGHT: f32 = 40.0;
const MIN_THROW_SECONDS: f32 = 0.75;
const MAX_THROW_SECONDS: f32 = 3.0;
const WAVE_HEIGHT: f32 = 26.0;

// How far ahead of the enemy's feet each of these hits the ground.
const AXE_IMPACT: f32 = 220.0;
const HAMMER_IMPACT: f32 = 270.0;
const FIST_IMPACT: f32 = 130.0;
const BODY_IMPACT: f32 = 60.0;

impl Knight {
    /// The attack that an enemy starts at this distance from the knight, or `None` if it should keep walking.
    pub(super) fn choose_attack(
        &mut self,
        enemy: &Enemy,
        distance: f32,
        hero_was_behind: bool,
        tuning: &Tuning,
    ) -> Option<Attack> {
        let row = &tuning.enemies[enemy.kind];
        let is_in_range = |attack: Attack| distance < starting_range(attack, tuning);
        let is_rolling_by = hero_was_behind || self.nearest_knight(enemy.feet.now).animator.motion == Motion::Roll;
        let counter = match row.counter {
            Counter::Kick if hero_was_behind && is_in_range(Attack::Kick) => Some(Attack::Kick),
            Counter::Bolt if distance > BOLT_DISTANCE => Some(Attack::Bolt),
            Counter::Spin if is_rolling_by && is_in_range(Attack::Spin) => Some(Attack::Spin),
            Counter::Whirl if is_rolling_by && is_in_range(Attack::Whirl) => Some(Attack::Whirl),
            Counter::None | Counter::Kick | Counter::Bolt | Counter::Spin | Counter::Whirl => None,
        };
        if counter.is_some_and(|counter| counter != enemy.last_attack) {
            return counter;
        }
        let first = row.attacks.first().copied();
        let is_near = first.is_some_and(|attack| attack.is_ranged() || is_in_range(attack));
        let by_phase = match row.chooses {
            Choice::First => return if is_near { first } else { None },
            Choice::AtRandom if is_near => [&row.attacks, &row.attacks_2, &row.attacks_3],
            Choice::AtRandom if enemy.ticks > RANGED_ATTACK_DELAY => {
                [&row.far_attacks, &row.far_attacks_2, &row.far_attacks_3]
            }
            // Picking from no attacks still draws a random number, and stored replays depend on that.
            Choice::AtRandom => [NO_ATTACKS; 3],
        };
        let unlocked = by_phase.into_iter().take(enemy.phase.max(1).into()).flatten().copied();
        // A boss with only one attack for this distance would never attack again, so it may repeat after a while.
        let may_repeat = enemy.ticks > REPEAT_DELAY;
        let choices: Vec<_> = unlocked.filter(|attack| may_repeat || *attack != enemy.last_attack).collect();
        self.rng.pick(&choices).copied()
    }

    /// What an attack does on each tick of its strike, apart from the damage in its hitbox.
    pub(super) fn apply_attack_effects(&mut self, enemy: &Enemy, attack: Attack, tick: &mut Tick) {
        let stats = &tick.tuning.attacks[attack];
        let target = self.nearest_knight(enemy.feet.now).bounds().center();
        let hero_x = self.nearest_knight(enemy.feet.now).feet.now.x;
        let is_first_tick = enemy.ticks == 1;
        let once_every = |period: u32| enemy.ticks % period == 1;
        let forward = Vec2::X * enemy.facing * stats.speed;
        let ground_at = |x: f32| vec2(x, enemy.feet.now.y);
        let mut launch =
            |kind, origin, velocity| self.missiles.push(Missile::new(kind, origin, velocity, stats.damage));
        match attack {
            Attack::Shot if is_first_tick => launch(MissileKind::Arrow, enemy.point_ahead(ARROW_ORIGIN), forward),
            Attack::Breath if once_every(BREATH_PERIOD) && enemy.ticks < BREATH_TICKS => {
                launch(MissileKind::Fire, enemy.point_ahead(FIRE_ORIGIN), forward);
            }
            Attack::Howl if once_every(HOWL_PERIOD) => {
                let offset = EMBER_OFFSETS[(enemy.ticks / HOWL_PERIOD) as usize % EMBER_OFFSETS.len()];
                launch(MissileKind::Ember, ground_at(hero_x + offset) - Vec2::Y * DROP_HEIGHT, Vec2::Y * stats.speed);
            }
            Attack::Spit if is_first_tick => {
                let origin = enemy.point_ahead(VENOM_ORIGIN);
                let count = if enemy.phase == 1 { 1 } else { VENOM_OFFSETS.len() };
                for offset in VENOM_OFFSETS.into_iter().take(count) {
                    launch(MissileKind::Venom, origin, throw_velocity(origin, ground_at(hero_x + offset), stats.speed));
                }
            }
            Attack::Hurl if is_first_tick => {
                let origin = enemy.point_ahead(BOULDER_ORIGIN);
                launch(MissileKind::Boulder, origin, throw_velocity(origin, ground_at(hero_x), stats.speed));
            }
            Attack::Bolt if is_first_tick => launch(MissileKind::Bolt, enemy.point_ahead(BOLT_ORIGIN), forward),
            Attack::Smite if once_every(SMITE_PERIOD) => launch(MissileKind::Lightning, ground_at(hero_x), Vec2::ZERO),
            Attack::Storm if once_every(STORM_PERIOD) => {
                let distance = STORM_START + (enemy.ticks / STORM_PERIOD) as f32 * STORM_STEP;
                for ahead in [distance, -distance] {
                    launch(MissileKind::Lightning, enemy.point_ahead(vec2(ahead, 0.0)), Vec2::ZERO);
                }
            }
            Attack::Bubble if once_every(BUBBLE_PERIOD) && (is_first_tick || enemy.phase > 0) => {
                launch(MissileKind::Bubble, enemy.point_ahead(BUBBLE_ORIGIN), forward);
            }
            Attack::Surge if once_every(SURGE_PERIOD) => launch(MissileKind::Geyser, ground_at(hero_x), Vec2::ZERO),
            Attack::Stars if once_every(STAR_PERIOD) => {
                let origin = enemy.point_ahead(STAR_ORIGIN);
                let aim = (target - origin).normalize_or(Vec2::X) * stats.speed;
                for angle in STAR_ANGLES {
                    launch(MissileKind::Star, origin, Vec2::from_angle(angle).rotate(aim));
                }
            }
            Attack::Eclipse if once_every(ECLIPSE_PERIOD) => {
                for offset in ECLIPSE_OFFSETS {
                    launch(MissileKind::Moonbeam, ground_at(hero_x + offset), Vec2::ZERO);
                }
            }
            Attack::Gaze => self.for_each_knight(tick, |game, tick| game.apply_gaze(enemy, stats.damage, tick)),
            _ => {}
        }
    }

    /// Moves an enemy to the knight's other side, if there is room and floor for it there.
    pub(super) fn blink(&self, enemy: &mut Enemy, tick: &mut Tick) {
        let body = enemy.bounds(tick.tuning);
        let hero_x = self.nearest_knight(enemy.feet.now).feet.now.x;
        let offset = Vec2::X * (hero_x + enemy.facing * (BLINK_GAP + body.size().x / 2.0) - enemy.feet.now.x);
        let place = enemy.feet.now + offset;
        let is_inside = self.arena.is_none_or(|arena| is_in_arena(arena, place));
        if is_inside && self.fits(tick.content, body.moved(offset)) && self.is_floor(tick.content, place) {
            enemy.feet = Track::at(place);
            enemy.facing = -enemy.facing;
            tick.events.extend([body.center(), body.center() + offset].map(Event::Blinked));
        }
    }

    /// Medusa's gaze turns the knight to stone if he is in front of her and faces her. A roll does not avoid it.
    fn apply_gaze(&mut self, enemy: &Enemy, damage: i32, tick: &mut Tick) {
        let hero = &mut self.hero;
        let is_in_front = (hero.feet.now.x - enemy.feet.now.x) * enemy.facing > 0.0;
        let faces_her = hero.animator.facing() != enemy.facing;
        let is_vulnerable = !hero.is_frozen() && hero.invulnerable_ticks == 0 && hero.health > 0;
        if is_in_front && faces_her && is_vulnerable {
            hero.animator = Animator { faces_left: hero.animator.faces_left, ..Animator::default() };
            self.hurt_hero(damage, enemy.facing, Cause::Attack(Attack::Gaze), tick);
            if self.hero.health > 0 {
                self.hero.frozen_ticks = ticks(tick.tuning.boss.petrified);
            }
            self.hero.is_petrified = true;
            tick.events.push(Event::Petrified);
        }
    }

    /// A heavy attack ends by hitting the ground, which may send shockwaves along it. In the cyclops's second phase, a
    /// stomp also drops a rock on the knight.
    pub(super) fn hit_ground(&mut self, enemy: &Enemy, attack: Attack, has_crashed: bool, tick: &mut Tick) {
        let tuning = tick.tuning;
        let is_second_phase = enemy.phase == 2;
        let distance = match attack {
            Attack::Chop | Attack::Quake => AXE_IMPACT,
            Attack::Pound => FIST_IMPACT,
            Attack::Hammer => HAMMER_IMPACT,
            _ if attack == Attack::Stomp || attack.is_leap() || has_crashed => BODY_IMPACT,
            _ => return,
        };
        let impact = enemy.feet.now + Vec2::X * enemy.facing * distance;
        tick.events.push(Event::Slammed(impact));
        let mut launch_wave = |direction: f32, speed: f32| {
            let origin = impact - Vec2::Y * WAVE_HEIGHT;
            self.missiles.push(Missile::new(MissileKind::Wave, origin, Vec2::X * direction * speed, tuning.boss.wave));
        };
        match attack {
            Attack::Chop if is_second_phase => launch_wave(enemy.facing, tuning.attacks[Attack::Leap].speed),
            Attack::Hammer if is_second_phase => launch_wave(enemy.facing, tuning.attacks[Attack::Stomp].speed),
            Attack::Pound => launch_wave(enemy.facing, tuning.attacks[attack].speed),
            Attack::Leap | Attack::Slam | Attack::Stomp | Attack::Quake => {
                let speed = tuning.attacks[attack].speed;
                launch_wave(enemy.facing, speed);
                launch_wave(-enemy.facing, speed);
            }
            _ => {}
        }
        if attack == Attack::Stomp && is_second_phase {
            let origin = vec2(self.nearest_knight(impact).feet.now.x, impact.y - DROP_HEIGHT);
            let velocity = Vec2::NEG_Y * ROCK_LIFT_SPEED;
            self.missiles.push(Missile::new(
                MissileKind::Boulder,
                origin,
                velocity,
                tuning.attacks[Attack::Hurl].damage,
            ));
        }
    }
}

/// How near the knight must be for an attack to begin.
fn starting_range(attack: Attack, tuning: &Tuning) -> f32 {
    let stats = &tuning.attacks[attack];
    match attack {
        Attack::Swoop | Attack::Gore => stats.speed * stats.strike * RUN_UP_SHARE,
        _ => stats.area.x * RANGE_SHARE,
    }
}

/// The velocity that carries a missile in an arc from `origin` to just above `target`.
fn throw_velocity(origin: Vec2, target: Vec2, speed: f32) -> Vec2 {
    let seconds = ((target.x - origin.x).abs() / speed.max(1.0)).clamp(MIN_THROW_SECONDS, MAX_THROW_SECONDS);
    (target - Vec2::Y * THROW_TARGET_HEIGHT - origin) / seconds - Vec2::Y * ARC_GRAVITY * seconds / 2.0
}
