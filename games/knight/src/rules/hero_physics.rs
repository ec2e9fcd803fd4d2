//! The knight's velocity, and how he moves through the map.

use super::hero::{CROUCHING_HEIGHT, SLIDING_HEIGHT, STANDING_HEIGHT};
use super::{Event, Knight, Tick};
use crate::animator::Motion;
use crate::level::{CELLS, Level, Tile, standing_box};
use crate::{Content, DOWN, JUMP, UP};
use quintet_core::{Rect, TICK, Vec2, math, ticks, vec2};

/// The part of his body that must be on a ladder.
const LADDER_REACH: Vec2 = vec2(12.0, 60.0);
/// While he climbs, he moves to the ladder's middle at this many px/s for each px that he is away from it.
const LADDER_PULL: f32 = 15.0;
/// The coyote timer counts down before a jump reads it, so it starts this much higher.
const COYOTE_EXTRA_TICKS: u32 = 2;
/// The height of the part of him that tar slows.
const TAR_HEIGHT: f32 = 8.0;
/// The height of the part of him that an updraft lifts, and how much narrower than him it is on each side.
const UPDRAFT_HEIGHT: f32 = 60.0;
const UPDRAFT_INSET: f32 = 16.0;
/// An updraft's acceleration, as a multiple of gravity.
const UPDRAFT_STRENGTH: f32 = 2.0;
/// The share of gravity that acts at the top of a held jump.
const APEX_GRAVITY: f32 = 0.5;
/// The shares of the usual acceleration that slow him when he is hurt, and when he attacks or drinks.
const HURT_FRICTION: f32 = 0.3;
const ACTION_FRICTION: f32 = 0.7;
/// A fall faster than this, in px/s, ends in the landing animation.
const HARD_LANDING_SPEED: f32 = 500.0;

impl Knight {
    /// Whether he fits where he is if he takes this height.
    pub(super) fn has_headroom(&self, height: f32, content: &Content) -> bool {
        height <= self.hero.height || self.fits(content, self.hero.bounds_with_height(height))
    }

    /// The ladder tile behind the middle of his body.
    pub(super) fn ladder_behind(&self, level: &Level) -> Option<Rect> {
        let probe = standing_box(self.hero.feet.now + vec2(0.0, -1.0), LADDER_REACH);
        level.find(Tile::Ladder, probe).map(|cell| CELLS.bounds(cell))
    }

    /// The ladder tile just under his feet.
    pub(super) fn ladder_below(&self, level: &Level) -> Option<Rect> {
        let probe = standing_box(self.hero.feet.now + vec2(0.0, 2.0), vec2(LADDER_REACH.x, 1.0));
        level.find(Tile::Ladder, probe).map(|cell| CELLS.bounds(cell))
    }

    pub(super) fn update_velocity(&mut self, direction: f32, tick: &mut Tick) {
        let level = self.level(tick.content);
        if self.hero.animator.motion == Motion::Climb
            && !self.hero.is_frozen()
            && let Some(ladder) = self.ladder_behind(level).or(self.ladder_below(level))
        {
            self.climb(ladder, direction, tick);
        } else {
            self.update_horizontal_speed(direction, tick);
            self.update_vertical_speed(tick);
            self.steer_stunt(tick.tuning);
        }
    }

    fn climb(&mut self, ladder: Rect, direction: f32, tick: &Tick) {
        let hero = &mut self.hero;
        let speed = tick.tuning.run.climb;
        let climb = tick.held.axis(UP, DOWN);
        let sideways =
            if climb == 0.0 { direction * speed } else { (ladder.center().x - hero.feet.now.x) * LADDER_PULL };
        hero.velocity = vec2(sideways, climb * speed);
        hero.coyote_ticks = COYOTE_EXTRA_TICKS;
    }

    fn update_horizontal_speed(&mut self, direction: f32, tick: &Tick) {
        let level = self.level(tick.content);
        let run = &tick.tuning.run;
        let hero = &mut self.hero;
        let is_in_tar = hero.grounded && level.find(Tile::Tar, hero.bounds_with_height(TAR_HEIGHT)).is_some();
        let speed_factor = if hero.is_frozen() {
            0.0
        } else if is_in_tar {
            run.in_tar
        } else {
            1.0
        };
        let facing = hero.animator.facing();
        let (target_speed, acceleration_factor) = match hero.animator.motion {
            Motion::Roll => (facing * run.roll, f32::INFINITY),
            Motion::Slide => (facing * run.slide, f32::INFINITY),
            Motion::Hurt | Motion::Death => (0.0, HURT_FRICTION),
            Motion::Crouch | Motion::CrouchWalk => (direction * run.speed * run.crouched, 1.0),
            _ if !hero.grounded => (direction * run.speed, run.air_control),
            _ if hero.is_free() => (direction * run.speed, 1.0),
            _ => (0.0, ACTION_FRICTION),
        };
        let max_change = acceleration_factor * run.acceleration * TICK;
        hero.velocity.x = math::approach(hero.velocity.x, target_speed * speed_factor, max_change);
    }

    fn update_vertical_speed(&mut self, tick: &mut Tick) {
        let level = self.level(tick.content);
        let tuning = tick.tuning;
        let jump = &tuning.jump;
        let hero = &mut self.hero;
        let holds_jump = tick.held.has(JUMP);
        if hero.can_cut_jump && (!holds_jump || hero.velocity.y >= 0.0) {
            hero.velocity.y = hero.velocity.y.max(hero.velocity.y * jump.release);
            hero.can_cut_jump = false;
        }
        let legs = hero.bounds_with_height(UPDRAFT_HEIGHT).grown_by(vec2(-UPDRAFT_INSET, 0.0));
        if level.find(Tile::Updraft, legs).is_some() {
            let lift = UPDRAFT_STRENGTH * jump.gravity * TICK;
            let starts_to_rise = (0.0..lift).contains(&hero.velocity.y);
            if starts_to_rise {
                tick.events.push(Event::Lifted);
            }
            hero.velocity.y = math::approach(hero.velocity.y, -tuning.hazards.updraft, lift);
            return;
        }
        let is_at_apex = holds_jump && hero.velocity.y.abs() < jump.apex;
        let gravity_factor = if is_at_apex { APEX_GRAVITY } else { 1.0 };
        hero.velocity.y = (hero.velocity.y + jump.gravity * TICK * gravity_factor).min(jump.fall);
    }

    pub(super) fn move_hero(&mut self, tick: &mut Tick) {
        let height = match self.hero.animator.motion {
            Motion::Crouch | Motion::CrouchWalk | Motion::Roll => CROUCHING_HEIGHT,
            Motion::Slide => SLIDING_HEIGHT,
            _ => STANDING_HEIGHT,
        };
        if self.has_headroom(height, tick.content) {
            self.hero.height = height;
        }
        self.hero.feet.halt();
        let fall_speed = self.hero.velocity.y;
        let was_grounded = self.hero.grounded;
        let horizontal = self.hero.velocity * Vec2::X * TICK;
        let vertical = self.hero.velocity * Vec2::Y * TICK;

        // In the air, his feet slip up over the corner of a ledge.
        let nudges: &[Vec2] = if was_grounded { &[] } else { &[Vec2::NEG_Y] };
        if !self.try_move(horizontal, nudges, tick) {
            self.hero.velocity.x = 0.0;
        }
        // On the way up, his head slips sideways past the corner of a ceiling.
        let nudges: &[Vec2] = if vertical.y < 0.0 { &[Vec2::X, Vec2::NEG_X] } else { &[] };
        let is_blocked = !self.try_move(vertical, nudges, tick);
        let hero = &mut self.hero;
        if is_blocked {
            hero.velocity.y = 0.0;
        }

        hero.grounded = is_blocked && vertical.y > 0.0;
        if hero.grounded {
            hero.coyote_ticks = ticks(tick.tuning.jump.coyote) + COYOTE_EXTRA_TICKS;
        }
        if hero.grounded && !was_grounded && fall_speed > HARD_LANDING_SPEED {
            tick.events.push(Event::Landed);
            if hero.is_free() {
                hero.start_motion(Motion::Land, hero.animator.faces_left, tick.events);
            }
        }
    }

    /// Moves him along one axis, as far as he can go. Returns whether he made the whole move.
    fn try_move(&mut self, offset: Vec2, nudges: &[Vec2], tick: &Tick) -> bool {
        let lands_on_beams = self.hero.animator.motion != Motion::Climb;
        let allowed = self.sweep(tick.content, self.hero.bounds(), offset, lands_on_beams);
        if allowed != offset
            && let Some(correction) = self.corner_correction(offset, nudges, tick)
        {
            self.hero.feet.now += correction + offset;
            return true;
        }
        self.hero.feet.now += allowed;
        allowed == offset
    }

    /// The smallest shift, in one of the directions `nudges`, after which he can make the whole of a blocked move.
    fn corner_correction(&self, offset: Vec2, nudges: &[Vec2], tick: &Tick) -> Option<Vec2> {
        let body = self.hero.bounds();
        let is_clear = |body: Rect, offset: Vec2| self.sweep(tick.content, body, offset, false) == offset;
        for distance in 1..=tick.tuning.jump.corner as u32 {
            for &nudge in nudges {
                let shift = nudge * distance as f32;
                if is_clear(body, shift) && is_clear(body.moved(shift), offset) {
                    return Some(shift);
                }
            }
        }
        None
    }
}
