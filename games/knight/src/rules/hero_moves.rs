//! Turns the player's buttons into the knight's moves.
//!
//! In this file, `direction` is the held direction: -1 for left, 1 for right, or 0.

use super::hero::{CROUCHING_HEIGHT, STANDING_HEIGHT};
use super::{Event, Knight, Stunt, Tick};
use crate::animator::Motion;
use crate::{AREA, ATTACK, CROUCH, DOWN, HEAL, JUMP, LEFT, RIGHT, ROLL, SLIDE, SPECIAL, Tuning, UP};
use quintet_core::{Vec2, ticks};

/// Ticks from one footstep to the next.
const FOOTSTEP_PERIOD: u32 = 18;
/// The tick of that period on which a foot touches the ground.
const FOOTSTEP_TICK: u32 = 3;

impl Knight {
    pub(super) fn update_hero(&mut self, tick: &mut Tick) {
        let direction = tick.held.axis(LEFT, RIGHT);
        let hero = &mut self.hero;
        hero.update_timers(tick.events);
        hero.refill_stamina(self.gear.max_stamina(tick.tuning), tick.tuning);
        let hangs_on_ladder = hero.animator.motion == Motion::Climb && hero.velocity.y == 0.0;
        let is_pose_frozen = hero.is_frozen() && hero.animator.can_animate();
        if !hangs_on_ladder && !is_pose_frozen {
            hero.animator.advance(&tick.content.timings, direction != 0.0);
        }
        self.update_stunt(direction, tick);
        if !self.hero.is_frozen() {
            self.start_move(direction, tick);
        }
        self.hero.buffered.ticks_left = self.hero.buffered.ticks_left.saturating_sub(1);
        self.update_velocity(direction, tick);
        self.move_hero(tick);
        if self.hero.is_free() && !self.hero.is_frozen() {
            self.update_pose(direction, tick);
        }
    }

    fn start_move(&mut self, direction: f32, tick: &mut Tick) {
        let tuning = tick.tuning;
        let faces_left = if direction == 0.0 { self.hero.animator.faces_left } else { direction < 0.0 };
        // A slide may end in a gap that is too low for a crouch. He then slides again.
        if self.hero.is_free() && !self.has_headroom(CROUCHING_HEIGHT, tick.content) {
            self.hero.start_motion(Motion::Slide, faces_left, tick.events);
            return;
        }
        let Some(motion) = self.buffered_move(tick) else {
            self.grab_ladder(tick);
            return;
        };
        self.hero.buffered.ticks_left = 0;
        let cost = stamina_cost(motion, tuning);
        if self.hero.stamina < cost || !self.is_move_ready(motion, tuning) {
            tick.events.push(Event::Refused);
            return;
        }
        let hero = &mut self.hero;
        hero.start_motion(motion, faces_left, tick.events);
        hero.enemies_hit.clear();
        if cost > 0.0 {
            hero.stamina -= cost;
            hero.stamina_delay = ticks(tuning.stamina.rest);
        }
        if let Some(blow) = tuning.blows.of(motion) {
            hero.cooldowns.start(motion, ticks(blow.cooldown * self.gear.cooldown_share(motion)));
        }
        if motion == Motion::Jump {
            hero.velocity.y = -tuning.jump.speed;
            hero.coyote_ticks = 0;
            hero.can_cut_jump = true;
            hero.grounded = false;
        }
    }

    /// The move that the buffered press asks for, if his pose allows it now.
    fn buffered_move(&self, tick: &Tick) -> Option<Motion> {
        let hero = &self.hero;
        if hero.buffered.ticks_left == 0 {
            return None;
        }
        let current = hero.animator.motion;
        let can_cancel = self.can_cancel_blow(tick.content);
        let can_stand = self.has_headroom(STANDING_HEIGHT, tick.content);
        let can_act = hero.is_free() && current != Motion::Climb;
        let has_footing = hero.grounded || hero.coyote_ticks > 0;
        match hero.buffered.button {
            JUMP if (hero.is_free() || can_cancel) && can_stand && has_footing => Some(Motion::Jump),
            ROLL if (can_act || can_cancel) && hero.grounded => Some(Motion::Roll),
            SLIDE if can_act && hero.grounded => Some(Motion::Slide),
            ATTACK if current == Motion::Attack && can_cancel => Some(Motion::Attack2),
            ATTACK if current == Motion::Attack2 && can_cancel => Some(Motion::Attack3),
            ATTACK if can_act && can_stand && hero.cooldowns.combo == 0 => Some(Motion::Attack),
            SPECIAL if (can_act || can_cancel) && can_stand => Some(Motion::Special),
            AREA if (can_act || can_cancel) && can_stand && hero.grounded => Some(Motion::Area),
            HEAL if can_act && can_stand && hero.grounded => Some(Motion::Heal),
            _ => None,
        }
    }

    fn is_move_ready(&self, motion: Motion, tuning: &Tuning) -> bool {
        let hero = &self.hero;
        match motion {
            Motion::Special => hero.cooldowns.special == 0,
            Motion::Area => hero.cooldowns.area == 0,
            Motion::Heal => hero.flasks > 0 && hero.health < self.gear.max_health(tuning),
            _ => true,
        }
    }

    fn grab_ladder(&mut self, tick: &mut Tick) {
        let climb = tick.held.axis(UP, DOWN);
        let can_grab = self.hero.is_free() && self.hero.animator.motion != Motion::Jump;
        if climb == 0.0 || !can_grab || !self.has_headroom(STANDING_HEIGHT, tick.content) {
            return;
        }
        let level = self.level(tick.content);
        let ladder = if climb > 0.0 { self.ladder_below(level) } else { self.ladder_behind(level) };
        if ladder.is_some() {
            self.hero.start_motion(Motion::Climb, self.hero.animator.faces_left, tick.events);
        }
    }

    /// Between moves, picks the animation that matches what his body is doing.
    fn update_pose(&mut self, direction: f32, tick: &mut Tick) {
        let hero = &self.hero;
        let current = hero.animator.motion;
        let is_moving = direction != 0.0;
        let wants_to_crouch = hero.grounded && tick.held.has(CROUCH | DOWN);
        let is_crouching = wants_to_crouch || !self.has_headroom(STANDING_HEIGHT, tick.content);
        let motion = match current {
            Motion::Climb if !hero.grounded && self.ladder_behind(self.level(tick.content)).is_some() => Motion::Climb,
            Motion::Jump if !hero.grounded => Motion::Jump,
            _ if is_crouching && is_moving => Motion::CrouchWalk,
            _ if is_crouching => Motion::Crouch,
            _ if !hero.grounded => Motion::Fall,
            _ if is_moving => Motion::Run,
            Motion::Land => Motion::Land,
            _ => Motion::Idle,
        };
        let hero = &mut self.hero;
        if is_moving && !matches!(hero.stunt, Stunt::Dash(_)) {
            hero.animator.faces_left = direction < 0.0;
        }
        if motion != current {
            hero.start_motion(motion, hero.animator.faces_left, tick.events);
            // His climbing speed would throw him into the air at the top of a ladder, so he loses it.
            if current == Motion::Climb {
                hero.velocity.y = 0.0;
            }
        }
        let has_footsteps = matches!(motion, Motion::Run | Motion::CrouchWalk | Motion::Climb);
        if has_footsteps && hero.feet.travel() != Vec2::ZERO && hero.animator.ticks % FOOTSTEP_PERIOD == FOOTSTEP_TICK {
            tick.events.push(Event::Stepped);
        }
    }
}

fn stamina_cost(motion: Motion, tuning: &Tuning) -> f32 {
    match motion {
        Motion::Roll => tuning.stamina.roll,
        Motion::Slide => tuning.stamina.slide,
        _ => tuning.blows.of(motion).map_or(0.0, |blow| blow.stamina),
    }
}
