//! The knight's animation controller.
//!
//! It is part of the state, and the rules trigger it with what he really did. So what shows is what he is doing,
//! and a move lasts exactly as long as its animation.

use quintet_content::atlas::Atlas;
use quintet_core::animation::{PlayMode, Timing};
use serde::{Deserialize, Serialize};

/// What the knight is doing. The first eleven are in every atlas; the rest may borrow their frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Motion {
    Idle,
    Run,
    Attack,
    Slide,
    Crouch,
    Jump,
    Roll,
    Death,
    Heal,
    Climb,
    Hurt,
    Attack2,
    Attack3,
    Special,
    Area,
    Fall,
    Land,
    CrouchWalk,
}

/// A motion's animation.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    /// Whose.
    pub motion: Motion,
    /// Its name in the atlas, facing right and facing left.
    pub names: [&'static str; 2],
    ticks_per_frame: u32,
    mode: PlayMode,
    /// What plays if the atlas has it in neither direction.
    stand_in: Motion,
}

/// How many of [`CLIPS`] an atlas is expected to have.
pub const EXPECTED: usize = 11;

/// Every clip, in the order of [`Motion`].
pub const CLIPS: [Clip; 18] = {
    use {Motion::*, PlayMode::*};
    const fn clip(
        motion: Motion,
        right: &'static str,
        left: &'static str,
        ticks_per_frame: u32,
        mode: PlayMode,
        stand_in: Motion,
    ) -> Clip {
        Clip { motion, names: [right, left], ticks_per_frame, mode, stand_in }
    }
    [
        clip(Idle, "Idle", "LeftIdle", 6, Loop, Idle),
        clip(Run, "Run", "LeftRun", 6, Loop, Idle),
        clip(Attack, "Attacks", "LeftAttacks", 6, Normal, Run),
        clip(Slide, "Slide", "LeftSlide", 6, Normal, Roll),
        clip(Crouch, "crouchidle", "Leftcrouchidle", 6, Loop, Idle),
        clip(Jump, "Jump", "LeftJump", 6, Normal, Run),
        clip(Roll, "Roll", "LeftRoll", 6, Normal, Crouch),
        clip(Death, "death", "leftdeath", 6, Normal, Hurt),
        clip(Heal, "health", "lefthealth", 6, Normal, Idle),
        clip(Climb, "climb", "climb", 9, Loop, Idle),
        clip(Hurt, "hurt", "lefthurt", 6, Normal, Idle),
        clip(Attack2, "Attack2", "LeftAttack2", 5, Normal, Attack),
        clip(Attack3, "Attack3", "LeftAttack3", 5, Normal, Attack),
        clip(Special, "Special", "LeftSpecial", 6, Normal, Attack),
        clip(Area, "Area", "LeftArea", 6, Normal, Attack),
        clip(Fall, "Fall", "LeftFall", 6, Loop, Jump),
        clip(Land, "Land", "LeftLand", 4, Normal, Crouch),
        clip(CrouchWalk, "CrouchWalk", "LeftCrouchWalk", 7, Loop, Crouch),
    ]
};

/// The frames of each clip in the built-in atlas. A stand-in is squeezed into as many, so the move feels the same.
const USUAL_FRAMES: [u32; CLIPS.len()] = [8, 6, 4, 5, 6, 3, 4, 7, 8, 6, 3, 4, 6, 6, 7, 2, 2, 6];

/// The animation of an atlas that plays for a motion, whether it is mirrored, and whether it is the motion's own.
pub(crate) fn resolve(motion: Motion, left: bool, has: impl Fn(&str) -> bool) -> Option<(&'static str, bool, bool)> {
    let chain = std::iter::successors(Some(motion), |&motion| {
        Some(CLIPS[motion as usize].stand_in).filter(|next| *next != motion)
    });
    let choices = chain.flat_map(|choice| {
        [false, true]
            .map(|mirrored| (CLIPS[choice as usize].names[usize::from(left != mirrored)], mirrored, choice == motion))
    });
    choices.into_iter().find(|(name, ..)| has(name))
}

/// Each motion's timing, facing right and facing left.
#[derive(Clone, Debug)]
pub struct Timings([[Timing; 2]; CLIPS.len()]);

impl Timings {
    /// The timings that an atlas's frames give.
    pub fn of(atlas: &Atlas) -> Self {
        let animations = atlas.animations();
        Self(CLIPS.map(|Clip { motion, ticks_per_frame, mode, .. }| {
            [false, true].map(|left| match resolve(motion, left, |name| animations.contains_key(name)) {
                Some((name, _, true)) => Timing { frames: animations[name].len() as u32, ticks_per_frame, mode },
                _ => Timing { frames: USUAL_FRAMES[motion as usize], ticks_per_frame, mode },
            })
        }))
    }
}

/// What is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animator {
    /// Which motion.
    pub motion: Motion,
    /// Whether he faces left.
    pub left: bool,
    /// Since it began.
    pub ticks: u32,
}

impl Default for Animator {
    fn default() -> Self {
        Self { motion: Motion::Idle, left: false, ticks: 0 }
    }
}

impl Animator {
    /// The name of its animation.
    pub fn name(&self) -> &'static str {
        CLIPS[self.motion as usize].names[usize::from(self.left)]
    }

    /// The timing of its animation.
    pub fn timing(&self, timings: &Timings) -> Timing {
        timings.0[self.motion as usize][usize::from(self.left)]
    }

    /// 1 when he faces right, and -1 when he faces left.
    pub fn facing(&self) -> f32 {
        if self.left { -1.0 } else { 1.0 }
    }

    /// Nothing interrupts hurt or death.
    pub fn can_animate(&self) -> bool {
        !matches!(self.motion, Motion::Hurt | Motion::Death)
    }

    /// Starts a motion, unless hurt or death is playing. Death overrides hurt, and a loop that is playing goes on.
    /// Returns whether it started.
    pub fn trigger(&mut self, motion: Motion, left: bool) -> bool {
        if !self.can_animate() && (self.motion, motion) != (Motion::Hurt, Motion::Death) {
            return false;
        }
        let starts = motion != self.motion || CLIPS[motion as usize].mode == PlayMode::Normal;
        *self = Self { motion, left, ticks: if starts { 0 } else { self.ticks } };
        starts
    }

    /// Lets a tick pass. A finished jump goes to run or idle, death stays, and any other one-shot goes to idle.
    pub fn advance(&mut self, timings: &Timings, moving: bool) {
        self.ticks += 1;
        let timing = self.timing(timings);
        if timing.mode == PlayMode::Normal && self.ticks >= timing.ticks() && self.motion != Motion::Death {
            self.motion = if self.motion == Motion::Jump && moving { Motion::Run } else { Motion::Idle };
            self.ticks = 0;
        }
    }
}
