//! `replay --gif` and `replay --sheet`: export a part of a replay.

use crate::args::ClipArgs;
use crate::headless::Camera;
use anyhow::{Result, ensure};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage, imageops};
use indicatif::{ProgressBar, ProgressStyle};
use quintet_core::{Outcome, TICK_RATE, hud};
use quintet_runtime::store::write_atomically;
use quintet_runtime::{Director, Session};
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
const SHEET_COLUMNS: u32 = 3;
const SHEET_ROWS: u32 = 4;

/// A part of a replay, as a viewer sees it.
struct Clip<'a> {
    session: &'a mut dyn Session,
    director: Director,
    has_cutscenes: bool,
    from: u32,
    to: u32,
    bar: ProgressBar,
}

impl<'a> Clip<'a> {
    fn new(session: &'a mut dyn Session, args: &ClipArgs) -> Result<Self> {
        let length = session.replay().ticks();
        let from = args.from.unwrap_or(0);
        let to = args.to.unwrap_or(length).min(length);
        ensure!(
            from < to,
            "the clip is empty: the replay has {length} ticks ({}), and --from must come before --to",
            hud::stopwatch(length)
        );
        let bar = ProgressBar::new(to.into()).with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%")?);
        Ok(Self { session, director: Director::default(), has_cutscenes: args.cutscenes, from, to, bar })
    }

    fn go_to_start(&mut self) -> Result<()> {
        while !self.session.seek(self.from.saturating_sub(WARM_UP_TICKS), PROGRESS_INTERVAL)? {
            self.bar.set_position(self.session.ticks().into());
        }
        self.session.show();
        while self.session.ticks() < self.from && self.session.play_next_tick()? {}
        self.director.skip_all();
        self.cue_cutscenes();
        Ok(())
    }

    fn cue_cutscenes(&mut self) {
        if self.has_cutscenes {
            self.director.follow(self.session);
        }
    }

    /// A cutscene that has begun is shown to its end, if it holds the run.
    fn is_over(&self) -> bool {
        let is_waiting = self.director.holds_play() || self.session.outcome() != Outcome::Playing;
        self.session.ticks() >= self.to && !(self.director.is_playing() && is_waiting)
    }

    /// Lets up to some sixtieths of a second pass, and returns how many did before the clip was over.
    fn advance(&mut self, ticks: u32) -> Result<u32> {
        for passed in 0..ticks {
            if self.is_over() {
                return Ok(passed);
            }
            if self.director.advance(self.session) {
                self.session.play_next_tick()?;
                self.cue_cutscenes();
                self.bar.set_position(self.session.ticks().into());
            }
        }
        Ok(ticks)
    }
}

pub fn export_gif(session: &mut dyn Session, path: &Path, args: &ClipArgs) -> Result<()> {
    let mut clip = Clip::new(session, args)?;
    ensure!(
        clip.to - clip.from <= MAX_CLIP_TICKS,
        "the clip is longer than the limit of two minutes: choose a part with --from and --to"
    );
    let mut camera = Camera::new(clip.session, args.width)?;
    clip.go_to_start()?;
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, ENCODER_SPEED);
    encoder.set_repeat(Repeat::Infinite)?;
    while !clip.is_over() {
        let delay = Delay::from_numer_denom_ms(TICKS_PER_FRAME * 1000, TICK_RATE);
        let picture = camera.shoot(clip.session, &clip.director).picture()?;
        encoder.encode_frame(Frame::from_parts(picture, 0, 0, delay))?;
        clip.advance(TICKS_PER_FRAME)?;
    }
    drop(encoder);
    clip.bar.finish_and_clear();
    write_atomically(path, &bytes)
}

/// Each frame is from the middle of its twelfth of the clip.
pub fn export_sheet(session: &mut dyn Session, path: &Path, args: &ClipArgs) -> Result<()> {
    const FRAMES: u32 = SHEET_COLUMNS * SHEET_ROWS;
    let mut clip = Clip::new(session, args)?;
    let mut camera = Camera::new(clip.session, args.width)?;
    let mut length = clip.to - clip.from;
    if clip.has_cutscenes {
        clip.go_to_start()?;
        length = clip.advance(u32::MAX)?;
    }
    clip.go_to_start()?;
    let size = camera.size.as_uvec2();
    let mut sheet = RgbaImage::new(size.x * SHEET_COLUMNS, size.y * SHEET_ROWS);
    let mut passed = 0;
    for frame in 0..FRAMES {
        passed += clip.advance(length * (2 * frame + 1) / (2 * FRAMES) - passed)?;
        let picture = camera.shoot(clip.session, &clip.director).picture()?;
        imageops::replace(
            &mut sheet,
            &picture,
            (frame % SHEET_COLUMNS * size.x).into(),
            (frame / SHEET_COLUMNS * size.y).into(),
        );
    }
    clip.bar.finish_and_clear();
    let mut png = std::io::Cursor::new(Vec::new());
    sheet.write_to(&mut png, image::ImageFormat::Png)?;
    write_atomically(path, png.get_ref())
}
