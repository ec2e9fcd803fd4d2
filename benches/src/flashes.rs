//! Counts the flashes in each game's pictures, by the general and the red flash thresholds of WCAG 2.2.
//!
//! A flash is a pair of opposite changes. There may be three in any second, over a quarter of a field that is a third of
//! the screen's width and height. Scrolling and shaking also change each pixel, but not in step with its neighbours, so
//! there are two counts: of flashes that cover such an area at once, which is judged, and of those of any phase.

use image::RgbaImage;
use quintet_content::{Problems, Request};
use quintet_core::{Outcome, Progress, Start, TICK_RATE, Vec3, math};
use quintet_runtime::{Director, Session};
use quintet_shell::clip::Camera;
use std::collections::VecDeque;

const WIDTH: u32 = 160;
const MAX_FLASHES: usize = 3;
/// The bot plays each mode for at most this long. Drawing it all would take hours, so the busiest stretches are drawn.
const MAX_TICKS: u32 = 10 * 60 * TICK_RATE;
const STRETCH_TICKS: u32 = 3 * TICK_RATE;
const STRETCHES: usize = 4;
/// Changes that are at most this many frames apart are in step.
const IN_STEP_FRAMES: u32 = 3;

/// The changes of one pixel's luminance, or of its redness.
#[derive(Clone, Default)]
struct Changes {
    /// The highest or lowest value since the last change.
    extreme: Option<f32>,
    is_rising: Option<bool>,
    /// The frames of the changes within the last second.
    frames: VecDeque<u32>,
}

impl Changes {
    /// The flashes in the last second.
    fn flashes(&self) -> usize {
        self.frames.len() / 2
    }

    /// Whether it has just risen, or just fallen.
    fn has_just_changed(&self, frame: u32, is_rising: bool) -> bool {
        self.is_rising == Some(is_rising) && self.frames.back().is_some_and(|last| frame - last <= IN_STEP_FRAMES)
    }

    fn follow(&mut self, frame: u32, value: f32, is_change: fn(f32, f32) -> bool) {
        let extreme = *self.extreme.get_or_insert(value);
        let is_rising = value > extreme;
        if self.is_rising == Some(is_rising) {
            self.extreme = Some(value);
        } else if is_change(extreme, value) {
            *self = Self { extreme: Some(value), is_rising: Some(is_rising), frames: std::mem::take(&mut self.frames) };
            self.frames.push_back(frame);
        }
        self.frames.retain(|change| change + TICK_RATE > frame);
    }
}

fn linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { math::pow((value + 0.055) / 1.055, 2.4) }
}

/// A pixel's relative luminance, and how much saturated red it has.
fn luminance_and_redness(pixel: &image::Rgba<u8>) -> [f32; 2] {
    let rgb = Vec3::from([0, 1, 2].map(|channel| linear(pixel[channel])));
    let is_red = rgb.x >= 0.8 * rgb.element_sum();
    [rgb.dot(Vec3::new(0.2126, 0.7152, 0.0722)), if is_red { (rgb.x - rgb.y - rgb.z) * 320.0 } else { 0.0 }]
}

/// For each of those, whether going from one value to another counts.
const IS_CHANGE: [fn(f32, f32) -> bool; 2] =
    [|a, b| (a - b).abs() >= 0.1 && a.min(b) < 0.8, |a, b| (a - b).abs() > 20.0];

/// The indices of the pixels of each field. The fields overlap.
fn fields(width: usize, height: usize) -> Vec<Vec<usize>> {
    let mut fields = Vec::new();
    for top in (0..=height - height / 3).step_by(8) {
        for left in (0..=width - width / 3).step_by(8) {
            let row = |y: usize| y * width + left..y * width + left + width / 3;
            fields.push((top..top + height / 3).flat_map(row).collect());
        }
    }
    fields
}

/// The most flashes in any second, over a quarter of a field.
#[derive(Default)]
struct Flashes {
    in_step: usize,
    of_any_phase: usize,
}

impl Flashes {
    fn count(&mut self, frames: &[RgbaImage]) {
        let fields = fields(frames[0].width() as usize, frames[0].height() as usize);
        for (kind, is_change) in IS_CHANGE.into_iter().enumerate() {
            let mut pixels = vec![Changes::default(); frames[0].pixels().len()];
            // Each field counts as 1 from when a quarter of it rises, and as 0 from when a quarter falls. A pattern that
            // shakes rises as much as it falls, so the two areas are set against each other.
            let mut whole_fields = vec![Changes::default(); fields.len()];
            for (frame, picture) in (0..).zip(frames) {
                for (changes, pixel) in pixels.iter_mut().zip(picture.pixels()) {
                    changes.follow(frame, luminance_and_redness(pixel)[kind], is_change);
                }
                for (field, whole) in fields.iter().zip(&mut whole_fields) {
                    let area =
                        |holds: &dyn Fn(&Changes) -> bool| field.iter().filter(|&&index| holds(&pixels[index])).count();
                    let [fallen, risen] =
                        [false, true].map(|is_rising| area(&|pixel| pixel.has_just_changed(frame, is_rising)));
                    let has_changed = risen.abs_diff(fallen) * 4 > field.len();
                    let level = if has_changed { f32::from(risen > fallen) } else { whole.extreme.unwrap_or(0.5) };
                    whole.follow(frame, level, |a, b| a != b);
                    self.in_step = self.in_step.max(whole.flashes());
                    while area(&|pixel| pixel.flashes() > self.of_any_phase) * 4 > field.len() {
                        self.of_any_phase += 1;
                    }
                }
            }
        }
    }
}

/// Plays the bot's run, and returns the first ticks of the stretches in which the most sounds start.
fn busiest_stretches(session: &mut dyn Session) -> Vec<u32> {
    let mut sounds = Vec::new();
    while session.ticks() < MAX_TICKS && session.outcome() == Outcome::Playing {
        let input = session.ask_bot();
        session.step(input);
        sounds.push(session.sounds().len());
    }
    let totals = sounds.chunks_exact(STRETCH_TICKS as usize).map(|stretch| stretch.iter().sum::<usize>());
    let mut stretches: Vec<(usize, u32)> = totals.zip((0..).step_by(STRETCH_TICKS as usize)).collect();
    stretches.sort_unstable();
    stretches.into_iter().rev().take(STRETCHES).map(|(_, tick)| tick).collect()
}

fn most_flashes(session: &mut dyn Session, camera: &mut Camera) -> Flashes {
    let mut most = Flashes::default();
    for tick in busiest_stretches(session) {
        session.seek(tick, std::time::Duration::MAX).expect("its own replay plays");
        session.show();
        let mut frames = Vec::new();
        for _ in 0..STRETCH_TICKS {
            session.play_next_tick().expect("its own replay plays");
            frames.push(camera.shoot(session, &Director::default()).picture().expect("the device works"));
        }
        most.count(&frames);
    }
    most
}

pub fn run() -> bool {
    let strobe = Vec::from_iter(
        (0..60).map(|frame| RgbaImage::from_pixel(24, 24, [if frame / 6 % 2 == 0 { 0 } else { 255 }; 4].into())),
    );
    let mut of_strobe = Flashes::default();
    of_strobe.count(&strobe);
    assert!(of_strobe.in_step > MAX_FLASHES, "a strobe at 5 Hz must fail");
    let mut is_safe = true;
    for cartridge in quintet::cartridges().into_iter().filter(|cartridge| !cartridge.plays_carts) {
        let loaded = cartridge.load(&Request::default(), &mut Problems::default()).expect("it loads");
        let openings = loaded.openings(&Progress::default());
        for mode in [""].iter().chain(cartridge.info.modes) {
            let offered = openings.iter().find(|opening| opening.start.mode == *mode);
            let start =
                offered.map_or(Start { mode: mode.to_string(), ..Start::default() }, |opening| opening.start.clone());
            let mut session = loaded.clone().start(&start);
            let mut camera = Camera::new(&*session, WIDTH).expect("there is a graphics adapter");
            let Flashes { in_step, of_any_phase } = most_flashes(&mut *session, &mut camera);
            let game = cartridge.info.id;
            println!(
                "{game} {mode}: {in_step} flashes a second (limit {MAX_FLASHES}), and {of_any_phase} of any phase"
            );
            is_safe &= in_step <= MAX_FLASHES;
        }
    }
    is_safe
}
