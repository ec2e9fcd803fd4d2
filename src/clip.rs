//! `replay --gif`: exports a part of a replay.

use crate::args::ClipArgs;
use crate::headless::Camera;
use anyhow::{Result, ensure};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame};
use indicatif::{ProgressBar, ProgressStyle};
use quintet_core::{TICK_RATE, hud};
use quintet_shell::Session;
use quintet_shell::store::write_atomically;
use std::path::Path;
use std::time::Duration;

/// GIF counts in hundredths of a second, and three ticks are exactly five.
const TICKS_A_FRAME: u32 = 3;
const LONGEST: u32 = 120 * TICK_RATE;
/// Ticks that the view follows before the first frame, so that the camera and the effects are under way.
const RUN_UP: u32 = 2 * TICK_RATE;

pub fn export(session: &mut dyn Session, path: &Path, args: &ClipArgs) -> Result<()> {
    let length = session.replay().ticks();
    let (from, to) = (args.from.unwrap_or(0), args.to.unwrap_or(length).min(length));
    ensure!(
        from < to,
        "the clip is empty: the replay has {length} ticks ({}), and --from must come before --to",
        hud::stopwatch(length)
    );
    ensure!(
        to - from <= LONGEST,
        "the clip is longer than the limit of two minutes: choose a part with --from and --to"
    );
    let mut camera = Camera::new(session, args.width)?;
    let bar = ProgressBar::new(to.into()).with_style(ProgressStyle::with_template("{msg:9} {wide_bar} {percent:>3}%")?);
    bar.set_message("seeking");
    while !session.seek(from.saturating_sub(RUN_UP), Duration::from_millis(100))? {
        bar.set_position(session.ticks().into());
    }
    session.show();
    bar.set_message("drawing");
    bar.set_length((to - from).into());
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, 12);
    encoder.set_repeat(Repeat::Infinite)?;
    for tick in (from..to).step_by(TICKS_A_FRAME as usize) {
        while session.ticks() < tick && session.play_on()? {}
        let delay = Delay::from_numer_denom_ms(TICKS_A_FRAME * 1000, TICK_RATE);
        encoder.encode_frame(Frame::from_parts(camera.shoot(session).picture()?, 0, 0, delay))?;
        bar.set_position((tick - from).into());
    }
    drop(encoder);
    bar.finish_and_clear();
    write_atomically(path, &bytes)
}
