//! Pictures of a run, made with no window: one frame, a clip, or a sheet of twelve frames.

use anyhow::{Result, ensure};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage, imageops};
use quintet_content::Problems;
use quintet_core::{Outcome, Rect, Scene, TICK_RATE, Vec2, hud};
use quintet_render::{Gpu, Renderer};
use quintet_runtime::{Director, Session};
use std::time::Duration;

/// GIF counts time in hundredths of a second. Three ticks are exactly five hundredths.
const TICKS_PER_FRAME: u32 = 3;
const MAX_CLIP_TICKS: u32 = 120 * TICK_RATE;
/// The view starts this long before the first frame, so that its camera and effects are already in motion.
const WARM_UP_TICKS: u32 = 2 * TICK_RATE;
/// How often progress is reported during a seek.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// From 1, which gives the best colours, to 30, which is the fastest.
const ENCODER_SPEED: i32 = 12;
const SHEET_COLUMNS: u32 = 3;
const SHEET_ROWS: u32 = 4;

/// Draws a session's frames with no window.
pub struct Camera {
    renderer: Renderer,
    size: Vec2,
}

impl Camera {
    /// A camera whose pictures are this many pixels wide.
    ///
    /// # Errors
    /// If there is no graphics adapter.
    pub fn new(session: &dyn Session, width: u32) -> Result<Self> {
        let view = session.info().size;
        let mut renderer = Renderer::new(Gpu::headless()?);
        let mut problems = Problems::default();
        renderer.use_media(&[session.loaded().media()], &mut problems);
        eprint!("{problems}");
        Ok(Self { renderer, size: (view * width as f32 / view.x).round() })
    }

    /// Draws the current frame. Returns the renderer, which holds the picture.
    pub fn shoot(&mut self, session: &dyn Session, director: &Director) -> &Renderer {
        let (scene, place) = (Scene::plain(session.info()), Rect::sized(self.size));
        self.renderer.frame(self.size.as_uvec2().into(), |canvas| director.draw(session, &scene, place, canvas));
        &self.renderer
    }
}

/// The part of a replay to make pictures of.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Its first tick.
    pub from: u32,
    /// Its last tick. The replay may end before this.
    pub to: u32,
    /// The width of a frame, in pixels.
    pub width: u32,
    /// Whether its cutscenes are played.
    pub has_cutscenes: bool,
}

/// A callback that receives the tick that has been reached. It returns an error to stop the work.
pub type Progress<'a> = &'a dyn Fn(u32) -> Result<()>;

/// A part of a replay, as a viewer sees it.
struct Clip<'a> {
    session: &'a mut dyn Session,
    director: Director,
    has_cutscenes: bool,
    from: u32,
    to: u32,
    progress: Progress<'a>,
}

impl<'a> Clip<'a> {
    fn new(session: &'a mut dyn Session, part: Part, progress: Progress<'a>) -> Result<Self> {
        let length = session.replay().ticks();
        let from = part.from;
        let to = part.to.min(length);
        ensure!(
            from < to,
            "the clip is empty: the replay has {length} ticks ({}), and --from must come before --to",
            hud::stopwatch(length)
        );
        Ok(Self { session, director: Director::default(), has_cutscenes: part.has_cutscenes, from, to, progress })
    }

    fn go_to_start(&mut self) -> Result<()> {
        while !self.session.seek(self.from.saturating_sub(WARM_UP_TICKS), PROGRESS_INTERVAL)? {
            (self.progress)(self.session.ticks())?;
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

    /// Advances by up to `ticks`, and returns how many passed before the clip was over. Those for which a cutscene holds
    /// the run count too.
    fn advance(&mut self, ticks: u32) -> Result<u32> {
        for passed in 0..ticks {
            if self.is_over() {
                return Ok(passed);
            }
            if self.director.advance(self.session) {
                self.session.play_next_tick()?;
                self.cue_cutscenes();
                (self.progress)(self.session.ticks())?;
            }
        }
        Ok(ticks)
    }
}

/// The bytes of a GIF.
///
/// # Errors
/// If the part is empty or longer than two minutes, or there is no graphics adapter.
pub fn gif(session: &mut dyn Session, part: Part, progress: Progress) -> Result<Vec<u8>> {
    let mut clip = Clip::new(session, part, progress)?;
    ensure!(
        clip.to - clip.from <= MAX_CLIP_TICKS,
        "the clip is longer than the limit of two minutes: choose a part with --from and --to"
    );
    let mut camera = Camera::new(clip.session, part.width)?;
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
    Ok(bytes)
}

/// The bytes of a PNG of twelve frames. Each is from the middle of its twelfth of the part.
///
/// # Errors
/// If the part is empty, or there is no graphics adapter.
pub fn sheet(session: &mut dyn Session, part: Part, progress: Progress) -> Result<Vec<u8>> {
    const FRAMES: u32 = SHEET_COLUMNS * SHEET_ROWS;
    let mut clip = Clip::new(session, part, progress)?;
    let mut camera = Camera::new(clip.session, part.width)?;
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
    let mut png = std::io::Cursor::new(Vec::new());
    sheet.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}
