//! The knight's animation controller.
//!
//! It is part of the game's state, and the rules trigger it with what he really did. So the screen always shows what he
//! is doing, and a move lasts exactly as long as its animation.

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

/// The animation of one motion.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    /// The motion that it shows.
    pub motion: Motion,
    right_name: &'static str,
    left_name: &'static str,
    /// The number of frames in the built-in atlas. A fallback is fitted into as many, so the move feels the same.
    default_frames: u32,
    ticks_per_frame: u32,
    mode: PlayMode,
    /// The motion whose frames are used if the atlas has this clip in neither direction.
    fallback: Motion,
}

impl Clip {
    const fn once(
        motion: Motion,
        right_name: &'static str,
        left_name: &'static str,
        default_frames: u32,
        ticks_per_frame: u32,
        fallback: Motion,
    ) -> Self {
        Self { motion, right_name, left_name, default_frames, ticks_per_frame, mode: PlayMode::Normal, fallback }
    }

    const fn looping(
        motion: Motion,
        right_name: &'static str,
        left_name: &'static str,
        default_frames: u32,
        ticks_per_frame: u32,
        fallback: Motion,
    ) -> Self {
        Self {
            mode: PlayMode::Loop,
            ..Self::once(motion, right_name, left_name, default_frames, ticks_per_frame, fallback)
        }
    }

    /// Its name in the atlas.
    pub fn name(&self, faces_left: bool) -> &'static str {
        if faces_left { self.left_name } else { self.right_name }
    }
}

/// An atlas should have this many of [`CLIPS`], from the first. The others are optional.
pub const REQUIRED_CLIPS: usize = 11;

/// Every clip, in the order of [`Motion`].
pub const CLIPS: [Clip; 18] = {
    use Motion::*;
    // The columns: motion, right name, left name, default frames, ticks per frame, fallback.
    [
        Clip::looping(Idle, "Idle", "LeftIdle", 8, 6, Idle),
        Clip::looping(Run, "Run", "LeftRun", 6, 6, Idle),
        Clip::once(Attack, "Attacks", "LeftAttacks", 4, 6, Run),
        Clip::once(Slide, "Slide", "LeftSlide", 5, 6, Roll),
        Clip::looping(Crouch, "crouchidle", "Leftcrouchidle", 6, 6, Idle),
        Clip::once(Jump, "Jump", "LeftJump", 3, 6, Run),
        Clip::once(Roll, "Roll", "LeftRoll", 4, 6, Crouch),
        Clip::once(Death, "death", "leftdeath", 7, 6, Hurt),
        Clip::once(Heal, "health", "lefthealth", 8, 6, Idle),
        Clip::looping(Climb, "climb", "climb", 6, 9, Idle),
        Clip::once(Hurt, "hurt", "lefthurt", 3, 6, Idle),
        Clip::once(Attack2, "Attack2", "LeftAttack2", 4, 5, Attack),
        Clip::once(Attack3, "Attack3", "LeftAttack3", 6, 5, Attack),
        Clip::once(Special, "Special", "LeftSpecial", 6, 6, Attack),
        Clip::once(Area, "Area", "LeftArea", 7, 6, Attack),
        Clip::looping(Fall, "Fall", "LeftFall", 2, 6, Jump),
        Clip::once(Land, "Land", "LeftLand", 2, 4, Crouch),
        Clip::looping(CrouchWalk, "CrouchWalk", "LeftCrouchWalk", 6, 7, Crouch),
    ]
};

/// The animation of an atlas that plays for a motion.
pub(crate) struct ResolvedClip {
    pub name: &'static str,
    pub is_mirrored: bool,
    /// Whether it belongs to another motion.
    pub is_fallback: bool,
}

/// An atlas may lack an animation. This tries the one that faces the other way, and then each fallback in turn.
pub(crate) fn resolve(motion: Motion, faces_left: bool, atlas_has: impl Fn(&str) -> bool) -> Option<ResolvedClip> {
    let mut clip = CLIPS[motion as usize];
    loop {
        for is_mirrored in [false, true] {
            let name = clip.name(faces_left != is_mirrored);
            if atlas_has(name) {
                return Some(ResolvedClip { name, is_mirrored, is_fallback: clip.motion != motion });
            }
        }
        if clip.fallback == clip.motion {
            return None;
        }
        clip = CLIPS[clip.fallback as usize];
    }
}

/// The timing of each motion, in the order of [`CLIPS`].
#[derive(Clone, Debug)]
pub struct Timings {
    right: [Timing; CLIPS.len()],
    left: [Timing; CLIPS.len()],
}

impl Timings {
    /// The timings that an atlas's frames give.
    pub fn of(atlas: &Atlas) -> Self {
        let animations = atlas.animations();
        let timing = |clip: Clip, faces_left: bool| {
            let frames = match resolve(clip.motion, faces_left, |name| animations.contains_key(name)) {
                Some(found) if !found.is_fallback => animations[found.name].len() as u32,
                _ => clip.default_frames,
            };
            Timing { frames, ticks_per_frame: clip.ticks_per_frame, mode: clip.mode }
        };
        Self { right: CLIPS.map(|clip| timing(clip, false)), left: CLIPS.map(|clip| timing(clip, true)) }
    }
}

/// The animation that is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animator {
    /// What he is doing.
    pub motion: Motion,
    /// Whether he faces left.
    pub faces_left: bool,
    /// Ticks since the motion began.
    pub ticks: u32,
}

impl Default for Animator {
    fn default() -> Self {
        Self { motion: Motion::Idle, faces_left: false, ticks: 0 }
    }
}

impl Animator {
    /// The name of its animation.
    pub fn name(&self) -> &'static str {
        CLIPS[self.motion as usize].name(self.faces_left)
    }

    /// The timing of its animation.
    pub fn timing(&self, timings: &Timings) -> Timing {
        let by_motion = if self.faces_left { &timings.left } else { &timings.right };
        by_motion[self.motion as usize]
    }

    /// 1 when he faces right, and -1 when he faces left.
    pub fn facing(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    /// Whether another motion can start. Nothing interrupts hurt or death.
    pub fn can_animate(&self) -> bool {
        !matches!(self.motion, Motion::Hurt | Motion::Death)
    }

    /// Starts a motion, unless hurt or death is playing. Death overrides hurt, and a loop that is playing goes on.
    /// Returns whether it started.
    pub fn trigger(&mut self, motion: Motion, faces_left: bool) -> bool {
        let dies_while_hurt = self.motion == Motion::Hurt && motion == Motion::Death;
        if !self.can_animate() && !dies_while_hurt {
            return false;
        }
        let starts = motion != self.motion || CLIPS[motion as usize].mode == PlayMode::Normal;
        self.motion = motion;
        self.faces_left = faces_left;
        if starts {
            self.ticks = 0;
        }
        starts
    }

    /// Advances one tick. A finished jump goes to run or idle, death stays, and any other one-shot goes to idle.
    pub fn advance(&mut self, timings: &Timings, moving: bool) {
        self.ticks += 1;
        let timing = self.timing(timings);
        if timing.mode == PlayMode::Normal && self.ticks >= timing.ticks() && self.motion != Motion::Death {
            self.motion = if self.motion == Motion::Jump && moving { Motion::Run } else { Motion::Idle };
            self.ticks = 0;
        }
    }
}
