//! `replay --gif`: exports a part of a replay.

use crate::args::ClipArgs;
use crate::headless::Camera;
use anyhow::{Result, ensure};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame};
use indicatif::{ProgressBar, ProgressStyle};
use quintet_core::{TICK_RATE, hud};
use quintet_runtime::Session;
use quintet_runtime::store::write_atomically;
use std::path::Path;
use std::time::Duration;

/// GIF counts time in hundredths of a second. Three ticks are exactly five hundredths.
const TICKS_PER_FRAME: u32 = 3;
const MAX_CLIP_TICKS: u32 = 120 * TICK_RATE;
/// The view starts this long before the first frame, so that its camera and effects are already in motion.
const WARM_UP_TICKS: u32 = 2 * TICK_RATE;
/// How often the progress bar moves during a seek.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// From 1, which gives the best colours, to 30, which is the fastest.
const ENCODER_SPEED: i32 = 12;

pub fn export(session: &mut dyn Session, path: &Path, args: &ClipArgs) -> Result<()> {
    let length = session.replay().ticks();
    let from = args.from.unwrap_or(0);
    let to = args.to.unwrap_or(length).min(length);
    ensure!(
        from < to,
        "the clip is empty: the replay has {length} ticks ({}), and --from must come before --to",
        hud::stopwatch(length)
    );
    ensure!(
        to - from <= MAX_CLIP_TICKS,
        "the clip is longer than the limit of two minutes: choose a part with --from and --to"
    );
    let mut camera = Camera::new(session, args.width)?;
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {percent:>3}%")?;
    let bar = ProgressBar::new(to.into()).with_style(style);
    bar.set_message("seeking");
    while !session.seek(from.saturating_sub(WARM_UP_TICKS), PROGRESS_INTERVAL)? {
        bar.set_position(session.ticks().into());
    }
    session.show();
    bar.set_message("drawing");
    bar.set_length((to - from).into());
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, ENCODER_SPEED);
    encoder.set_repeat(Repeat::Infinite)?;
    for tick in (from..to).step_by(TICKS_PER_FRAME as usize) {
        while session.ticks() < tick && session.play_next_tick()? {}
        let delay = Delay::from_numer_denom_ms(TICKS_PER_FRAME * 1000, TICK_RATE);
        let picture = camera.shoot(session).picture()?;
        encoder.encode_frame(Frame::from_parts(picture, 0, 0, delay))?;
        bar.set_position((tick - from).into());
    }
    drop(encoder);
    bar.finish_and_clear();
    write_atomically(path, &bytes)
}
