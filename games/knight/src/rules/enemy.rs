//! One enemy's state. Every attack has three stages: a wind-up, a strike and a recovery.

use crate::level::{Role, Thing, is_in_arena, standing_box};
use crate::{Attack, Kind, Tuning, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

/// An enemy looks and shoots arrows at this height, which is above a crouch and below a jump.
pub(super) const EYE_HEIGHT: f32 = 96.0;

/// The player always gets at least this long to react.
const MIN_WINDUP_SECONDS: f32 = 0.4;
const IDLE_CYCLE_SECONDS: f32 = 1.6;
const WALK_CYCLE_SECONDS: f32 = 1.0;
const ROAR_SECONDS: f32 = 1.6;
const HURT_SECONDS: f32 = 0.33;
const PULLED_SECONDS: f32 = 1.4;
const BOSS_DEATH_SECONDS: f32 = 2.6;

/// The cyclops's beam passes over a crouch.
const BEAM_BOTTOM: f32 = 92.0;
const BEAM_TOP: f32 = 124.0;
const BEAM_LENGTH: f32 = 2400.0;

const CYCLOPS_EYE_SIZE: Vec2 = vec2(150.0, 90.0);
/// How far ahead of his feet, and how high, the cyclops's eye is when he bends down for these attacks.
const CYCLOPS_EYE_IN_BEAM: Vec2 = vec2(100.0, 115.0);
const CYCLOPS_EYE_AFTER_HAMMER: Vec2 = vec2(120.0, 170.0);
/// Where his eye is when he stands upright.
const CYCLOPS_EYE_AHEAD: f32 = 25.0;
const CYCLOPS_EYE_BELOW_TOP: f32 = 45.0;

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum EnemyState {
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
    /// The id of its object in the map.
    pub id: u32,
    /// Which kind of enemy it is.
    pub kind: Kind,
    /// The middle of the bottom edge of its box.
    pub feet: Track,
    /// In px/s.
    pub velocity: Vec2,
    /// 1 for right and -1 for left.
    pub facing: f32,
    /// Hit points.
    pub health: i32,
    /// What it is doing.
    pub state: EnemyState,
    /// Ticks since that state began. A change between `Idle` and `Walk` does not reset the count.
    pub ticks: u32,
    /// A boss's phase, counted from 1. It is 0 for a boss that has not woken, and for other enemies.
    pub phase: u8,
    /// The easier setting and the assist multiply the length of wind-ups and recoveries by this.
    pub(super) time_scale: f32,
    pub(super) last_attack: Attack,
}

impl Enemy {
    /// The enemy that a thing of the map stands for, if it is one.
    pub(super) fn spawn(thing: &Thing, tuning: &Tuning, time_scale: f32) -> Option<Self> {
        let Role::Enemy(kind) = thing.role else { return None };
        Some(Self {
            id: thing.id,
            kind,
            feet: Track::at(thing.foot()),
            velocity: Vec2::ZERO,
            facing: -1.0,
            health: tuning.enemies[kind].health,
            state: EnemyState::Idle,
            ticks: 0,
            phase: 0,
            time_scale,
            last_attack: Attack::Slash,
        })
    }

    /// Its collision box.
    pub fn bounds(&self, tuning: &Tuning) -> Rect {
        standing_box(self.feet.now, tuning.enemies[self.kind].size)
    }

    /// Its health as a share of its full health, from 0 to 1.
    pub fn health_share(&self, tuning: &Tuning) -> f32 {
        self.health as f32 / tuning.enemies[self.kind].health as f32
    }

    /// Whether it is a boss that is awake, or is shut in the arena. The dying do not count.
    pub(crate) fn is_fighting(&self, arena: Option<Rect>) -> bool {
        let is_shut_in = arena.is_some_and(|arena| is_in_arena(arena, self.feet.now));
        self.health > 0 && (self.phase > 0 || is_shut_in)
    }

    /// The point that is `offset.x` ahead of its feet and `offset.y` above them.
    pub(super) fn point_ahead(&self, offset: Vec2) -> Vec2 {
        self.feet.now + vec2(offset.x * self.facing, -offset.y)
    }

    pub(super) fn set_state(&mut self, state: EnemyState) {
        self.state = state;
        self.ticks = 0;
    }

    /// How many ticks its state lasts. For standing and walking, this is the length of one cycle.
    pub fn duration(&self, tuning: &Tuning) -> u32 {
        let haste = if self.phase >= 2 { tuning.boss.haste } else { 1.0 };
        let scale = self.time_scale * haste;
        let seconds = match self.state {
            EnemyState::Windup(attack) => (tuning.attacks[attack].windup * scale).max(MIN_WINDUP_SECONDS),
            EnemyState::Strike(attack) => tuning.attacks[attack].strike,
            EnemyState::Recover(attack) => tuning.attacks[attack].recover * scale,
            EnemyState::Idle => IDLE_CYCLE_SECONDS,
            EnemyState::Walk => WALK_CYCLE_SECONDS,
            EnemyState::Roar => ROAR_SECONDS,
            EnemyState::Hurt => HURT_SECONDS,
            EnemyState::Stunned if !tuning.enemies[self.kind].is_boss() => PULLED_SECONDS,
            EnemyState::Stunned => tuning.boss.stunned * self.time_scale,
            EnemyState::Dying if tuning.enemies[self.kind].is_boss() => BOSS_DEATH_SECONDS,
            EnemyState::Dying => 0.0,
        };
        ticks(seconds)
    }

    /// The area in which one of its attacks hurts.
    pub fn hitbox(&self, attack: Attack, tuning: &Tuning) -> Rect {
        let size = tuning.attacks[attack].area;
        let (back_top, front_bottom) = match attack {
            Attack::Kick => (vec2(-size.x, size.y), Vec2::ZERO),
            Attack::Beam => (vec2(0.0, BEAM_TOP), vec2(BEAM_LENGTH, BEAM_BOTTOM)),
            _ if attack.is_leap() || attack.is_all_round() => (vec2(-size.x, size.y), vec2(size.x, 0.0)),
            _ => (vec2(0.0, size.y), vec2(size.x, 0.0)),
        };
        Rect::spanning(self.point_ahead(back_top), self.point_ahead(front_bottom))
    }

    /// The phase that a boss should be in with its current health.
    pub(super) fn phase_for_health(&self, tuning: &Tuning) -> u8 {
        let share = self.health_share(tuning);
        match tuning.enemies[self.kind].phases {
            3 if share <= 1.0 / 3.0 => 3,
            3 if share <= 2.0 / 3.0 => 2,
            2 if share <= tuning.boss.second_phase => 2,
            _ => 1,
        }
    }

    /// The area in which a blow from `attacker_x` can hurt it now.
    pub fn weak_spot(&self, attacker_x: f32, tuning: &Tuning) -> Option<Rect> {
        let body = self.bounds(tuning);
        let is_from_behind = (attacker_x - self.feet.now.x) * self.facing < 0.0;
        let is_off_guard = matches!(self.state, EnemyState::Recover(_) | EnemyState::Stunned | EnemyState::Hurt);
        match tuning.enemies[self.kind].hurt {
            Weakness::FromBehind => is_from_behind.then_some(body),
            Weakness::InTheEye => {
                let eye = match self.state {
                    EnemyState::Strike(Attack::Beam) | EnemyState::Recover(Attack::Beam) => CYCLOPS_EYE_IN_BEAM,
                    EnemyState::Recover(Attack::Hammer) => CYCLOPS_EYE_AFTER_HAMMER,
                    _ => vec2(CYCLOPS_EYE_AHEAD, body.size().y - CYCLOPS_EYE_BELOW_TOP),
                };
                Some(Rect::around(self.point_ahead(eye), CYCLOPS_EYE_SIZE))
            }
            Weakness::WhenUnshielded => {
                let is_shield_down = matches!(self.state, EnemyState::Stunned | EnemyState::Recover(Attack::Slam));
                is_shield_down.then_some(body)
            }
            Weakness::PastItsShield => (is_from_behind || is_off_guard).then_some(body),
            Weakness::WhenOpen => is_off_guard.then_some(body),
            Weakness::Always => Some(body),
        }
    }
}
