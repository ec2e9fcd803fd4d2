//! The knight's own state.

use super::Event;
use crate::animator::{Animator, Motion};
use crate::level::standing_box;
use crate::{AREA, ATTACK, HEAL, JUMP, ROLL, SLIDE, SPECIAL, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, IVec2, Rect, TICK, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

const WIDTH: f32 = 44.0;
pub(super) const STANDING_HEIGHT: f32 = 116.0;
/// A roll has this height too.
pub(super) const CROUCHING_HEIGHT: f32 = 84.0;
pub(super) const SLIDING_HEIGHT: f32 = 56.0;
/// The buttons that start a move. Of several that are pressed on one tick, the first in this list counts.
const MOVE_BUTTONS: [Buttons; 7] = [ROLL, JUMP, SLIDE, SPECIAL, AREA, ATTACK, HEAL];
/// A press for the combo's next blow must outlast the current blow, so it is buffered for this much longer.
const COMBO_BUFFER_TICKS: u32 = 12;

/// The knight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    /// The middle of the bottom edge of his box.
    pub feet: Track,
    /// In px/s.
    pub velocity: Vec2,
    /// What he is doing, and which way he faces.
    pub animator: Animator,
    /// Whether he stands on something.
    pub grounded: bool,
    /// Hit points.
    pub health: i32,
    /// Stamina points, which rolls, slides and blows cost.
    pub stamina: f32,
    /// How many more times he can heal.
    pub flasks: u32,
    /// Ticks left in which nothing hurts him.
    pub invulnerable_ticks: u32,
    /// Ticks left in which he cannot act, after frost or Medusa's gaze.
    pub frozen_ticks: u32,
    /// True when Medusa's gaze froze him, not frost.
    pub is_petrified: bool,
    /// The waits before he can attack again.
    pub cooldowns: Cooldowns,
    /// The ids of the enemies that the current blow has already hit.
    pub(super) enemies_hit: Vec<u32>,
    /// Where he last stood with floor on both sides and no hazard near.
    pub(super) safe_ground: Vec2,
    pub(super) height: f32,
    /// Ticks until stamina starts to refill.
    pub(super) stamina_delay: u32,
    /// Ticks left in which he can still jump after he has left the ground.
    pub(super) coyote_ticks: u32,
    /// Whether releasing the button would still shorten the current jump.
    pub(super) can_cut_jump: bool,
    pub(super) buffered: BufferedPress,
    /// The earned move that he is making in the air.
    #[serde(default)]
    pub stunt: Stunt,
    /// Whether he has dashed since he last touched anything.
    #[serde(default)]
    pub(super) has_dashed: bool,
    /// The cell of the ring that he last swung from. He must touch something else before he can use it again.
    #[serde(default)]
    pub(super) last_ring: Option<IVec2>,
    /// Ticks left in which his next blow is stronger.
    #[serde(default)]
    pub bonus_ticks: u32,
    /// The share of its damage that is added to that blow.
    #[serde(default)]
    pub(super) bonus: f32,
    /// Ticks until a charm can take another hit for him.
    #[serde(default)]
    pub ward_cooldown: u32,
    /// Ticks until his chain can pull another enemy.
    #[serde(default)]
    pub yank_cooldown: u32,
    /// Ticks for which he has stood still and looked up.
    #[serde(default)]
    pub(super) gazing_ticks: u32,
    /// Whether he has been hurt since his last turn. The thorns charm answers on his next one, because while an enemy
    /// strikes, the enemies are taken out of [`Knight::enemies`](super::Knight::enemies) and cannot be hurt.
    #[serde(default)]
    pub(super) owes_thorns: bool,
    /// Whether a shrine keeps him from all harm.
    #[serde(default)]
    pub(super) is_sheltered: bool,
}

/// An earned move that takes over the knight's motion in the air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stunt {
    /// There is none.
    #[default]
    None,
    /// He dashes for this many more ticks.
    Dash(u32),
    /// He slides down the wall that he faces.
    Cling,
    /// His sword points down.
    Plunge,
    /// His chain pulls him to a ring.
    Pull {
        /// The ring's centre.
        ring: Vec2,
        /// He lets go after this many more ticks, if something is in the way.
        ticks_left: u32,
    },
}

/// The ticks until each attack can be used again.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cooldowns {
    /// For the first blow of the combo.
    pub combo: u32,
    /// For the special attack.
    pub special: u32,
    /// For the area attack.
    pub area: u32,
}

impl Cooldowns {
    pub(super) fn start(&mut self, motion: Motion, ticks: u32) {
        match motion {
            Motion::Attack | Motion::Attack2 | Motion::Attack3 => self.combo = ticks,
            Motion::Special => self.special = ticks,
            Motion::Area => self.area = ticks,
            _ => {}
        }
    }
}

/// The latest press of a move's button. Players often press early, so a press waits until the move is possible.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct BufferedPress {
    pub button: Buttons,
    pub ticks_left: u32,
}

impl Hero {
    pub(super) fn new(feet: Vec2) -> Self {
        Self {
            feet: Track::at(feet),
            velocity: Vec2::ZERO,
            animator: Animator::default(),
            grounded: false,
            health: 0,
            stamina: 0.0,
            flasks: 0,
            invulnerable_ticks: 0,
            frozen_ticks: 0,
            is_petrified: false,
            cooldowns: Cooldowns::default(),
            enemies_hit: Vec::new(),
            safe_ground: feet,
            height: STANDING_HEIGHT,
            stamina_delay: 0,
            coyote_ticks: 0,
            can_cut_jump: false,
            buffered: BufferedPress::default(),
            stunt: Stunt::None,
            has_dashed: false,
            last_ring: None,
            bonus_ticks: 0,
            bonus: 0.0,
            ward_cooldown: 0,
            yank_cooldown: 0,
            gazing_ticks: 0,
            owes_thorns: false,
            is_sheltered: false,
        }
    }

    /// His collision box.
    pub fn bounds(&self) -> Rect {
        self.bounds_with_height(self.height)
    }

    pub(super) fn bounds_with_height(&self, height: f32) -> Rect {
        standing_box(self.feet.now, vec2(WIDTH, height))
    }

    /// Whether the player controls him. That is not so during an attack, a roll, a slide, a drink, a hurt or death.
    pub fn is_free(&self) -> bool {
        use Motion::*;
        matches!(self.animator.motion, Idle | Run | Jump | Fall | Land | Crouch | CrouchWalk | Climb)
    }

    /// Whether frost or Medusa's gaze holds him.
    pub fn is_frozen(&self) -> bool {
        self.frozen_ticks > 0
    }

    /// Stores a press of a move's button. This runs even during a hit-stop.
    pub(super) fn buffer_press(&mut self, pressed: Buttons, tuning: &Tuning) {
        let Some(button) = MOVE_BUTTONS.into_iter().find(|button| pressed.has(*button)) else { return };
        let mut ticks_left = ticks(tuning.jump.buffer);
        if button == ATTACK && matches!(self.animator.motion, Motion::Attack | Motion::Attack2) {
            ticks_left += COMBO_BUFFER_TICKS;
        }
        self.buffered = BufferedPress { button, ticks_left };
    }

    pub(super) fn update_timers(&mut self, events: &mut Vec<Event>) {
        if self.frozen_ticks == 1 {
            events.push(Event::Thawed);
        }
        let timers = [
            &mut self.invulnerable_ticks,
            &mut self.frozen_ticks,
            &mut self.stamina_delay,
            &mut self.coyote_ticks,
            &mut self.cooldowns.combo,
            &mut self.cooldowns.special,
            &mut self.cooldowns.area,
            &mut self.bonus_ticks,
            &mut self.ward_cooldown,
            &mut self.yank_cooldown,
        ];
        for timer in timers {
            *timer = timer.saturating_sub(1);
        }
    }

    pub(super) fn refill_stamina(&mut self, max_stamina: f32, tuning: &Tuning) {
        if self.stamina_delay == 0 {
            self.stamina += tuning.stamina.refill * TICK;
        }
        self.stamina = self.stamina.min(max_stamina);
    }

    /// Triggers the animator, and adds an event if the motion started.
    pub(super) fn start_motion(&mut self, motion: Motion, faces_left: bool, events: &mut Vec<Event>) {
        if self.animator.trigger(motion, faces_left) {
            events.push(Event::MotionStarted(motion));
        }
    }
}
