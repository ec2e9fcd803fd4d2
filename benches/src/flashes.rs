//! Counts the flashes in each game's pictures, by the general and the red flash thresholds of WCAG 2.2.
//!
//! A flash is a pair of opposite changes. There may be three in any second, over a quarter of a field that is a third of
//! the screen's width and height.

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
    /// Follows a value, and returns the number of flashes in the last second.
    fn follow(&mut self, frame: u32, value: f32, is_change: fn(f32, f32) -> bool) -> usize {
        let extreme = *self.extreme.get_or_insert(value);
        let is_rising = value > extreme;
        if self.is_rising == Some(is_rising) {
            self.extreme = Some(value);
        } else if is_change(extreme, value) {
            *self = Self { extreme: Some(value), is_rising: Some(is_rising), frames: std::mem::take(&mut self.frames) };
            self.frames.push_back(frame);
        }
        self.frames.retain(|change| change + TICK_RATE > frame);
        self.frames.len() / 2
    }
}

fn linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { math::pow((value + 0.055) / 1.055, 2.4) }
}

/// The most flashes a second that a quarter of some field shows.
fn flashes_over_area(counts: &[usize], width: usize) -> usize {
    let height = counts.len() / width;
    let mut most = 0;
    for top in (0..=height - height / 3).step_by(4) {
        for left in (0..=width - width / 3).step_by(4) {
            let rows = counts.chunks(width).skip(top).take(height / 3);
            let mut field: Vec<usize> = rows.flat_map(|row| &row[left..left + width / 3]).copied().collect();
            let quarter = field.len() * 3 / 4;
            most = most.max(*field.select_nth_unstable(quarter).1);
        }
    }
    most
}

/// The most flashes in any second of some frames.
fn count(frames: &[RgbaImage]) -> usize {
    let width = frames[0].width() as usize;
    let mut pixels = vec![[Changes::default(), Changes::default()]; frames[0].pixels().len()];
    let mut most = 0;
    for (frame, picture) in (0..).zip(frames) {
        let follow = |(pixel, [luminances, reds]): (&image::Rgba<u8>, &mut [Changes; 2])| {
            let rgb = Vec3::from([0, 1, 2].map(|channel| linear(pixel[channel])));
            let luminance = rgb.dot(Vec3::new(0.2126, 0.7152, 0.0722));
            let is_red = rgb.x >= 0.8 * rgb.element_sum();
            let redness = if is_red { (rgb.x - rgb.y - rgb.z) * 320.0 } else { 0.0 };
            let general = luminances.follow(frame, luminance, |a, b| (a - b).abs() >= 0.1 && a.min(b) < 0.8);
            general.max(reds.follow(frame, redness, |a, b| (a - b).abs() > 20.0))
        };
        let counts: Vec<usize> = picture.pixels().zip(&mut pixels).map(follow).collect();
        most = most.max(flashes_over_area(&counts, width));
    }
    most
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

fn most_flashes(session: &mut dyn Session, camera: &mut Camera) -> usize {
    let mut most = 0;
    for tick in busiest_stretches(session) {
        session.seek(tick, std::time::Duration::MAX).expect("its own replay plays");
        session.show();
        let mut frames = Vec::new();
        for _ in 0..STRETCH_TICKS {
            session.play_next_tick().expect("its own replay plays");
            frames.push(camera.shoot(session, &Director::default()).picture().expect("the device works"));
        }
        most = most.max(count(&frames));
    }
    most
}

pub fn run() -> bool {
    let strobe = Vec::from_iter(
        (0..60).map(|frame| RgbaImage::from_pixel(24, 24, [if frame / 6 % 2 == 0 { 0 } else { 255 }; 4].into())),
    );
    assert!(count(&strobe) > MAX_FLASHES, "a strobe at 5 Hz must fail");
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
            let flashes = most_flashes(&mut *session, &mut camera);
            println!("{} {mode}: at most {flashes} flashes a second (limit {MAX_FLASHES})", cartridge.info.id);
            is_safe &= flashes <= MAX_FLASHES;
        }
    }
    is_safe
}
