//! Which frame of an animation shows when. The modes are libGDX's, and time is counted in whole ticks.

use crate::{Rng, ivec2};

/// The order in which frames are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayMode {
    /// Plays once, and then holds the last frame.
    Normal,
    /// Plays once backwards, and then holds the first frame.
    Reversed,
    /// Repeats.
    Loop,
    /// Repeats backwards.
    LoopReversed,
    /// Repeats forwards and then backwards.
    LoopPingPong,
    /// Shows the first frame, and then random ones. They depend only on the time, so a replay shows the same.
    LoopRandom,
}

/// The timing of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// How many frames it has. At least 1.
    pub frames: u32,
    /// How long each frame shows. At least 1.
    pub ticks_per_frame: u32,
    /// The order of the frames.
    pub mode: PlayMode,
}

impl Timing {
    /// The ticks after which it counts as finished, in any mode.
    pub fn ticks(self) -> u32 {
        self.frames * self.ticks_per_frame
    }

    /// The frame that shows after some ticks.
    pub fn frame(self, ticks: u32) -> u32 {
        let step = ticks / self.ticks_per_frame;
        let last = self.frames - 1;
        match self.mode {
            PlayMode::Normal => step.min(last),
            PlayMode::Reversed => last.saturating_sub(step),
            PlayMode::Loop => step % self.frames,
            PlayMode::LoopReversed => last - step % self.frames,
            PlayMode::LoopPingPong => last - last.abs_diff(step.checked_rem(2 * last).unwrap_or(0)),
            PlayMode::LoopRandom if step == 0 => 0,
            PlayMode::LoopRandom => Rng::at(ivec2(step as i32, 0), 0).below(self.frames),
        }
    }
}

#[test]
fn each_mode_plays_its_frames_in_libgdxs_order() {
    use PlayMode::*;
    let order = |mode, frames| {
        (0..10)
            .map(|step| Timing { frames, ticks_per_frame: 6, mode }.frame(step * 6 + 5).to_string())
            .collect::<String>()
    };
    let modes = [Normal, Reversed, Loop, LoopReversed, LoopPingPong];
    assert_eq!(
        modes.map(|mode| order(mode, 4)),
        ["0123333333", "3210000000", "0123012301", "3210321032", "0123210123"]
    );
    assert!(modes.into_iter().chain([LoopRandom]).all(|mode| order(mode, 1) == "0000000000"));
    let random = order(LoopRandom, 4);
    assert!(
        random.starts_with('0')
            && random.chars().all(|frame| frame < '4')
            && random != order(Loop, 4)
            && random != "0000000000"
    );
}
