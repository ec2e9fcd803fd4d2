//! The shell on a touch screen, with real fonts.

use crate::seat::Seat;
use quintet_content::{Media, Problems};
use quintet_core::draw::{DrawList, LayerId, PlacedText, Quad};
use quintet_core::{Canvas, Rect, Vec2, vec2};
use quintet_render::{Fonts, Gpu, Renderer};
use quintet_shell::{DeviceEvent, Phase, Touch};
use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

/// A small phone's screen, in points.
pub const UPRIGHT: Vec2 = vec2(360.0, 740.0);
pub const SIDEWAYS: Vec2 = vec2(740.0, 360.0);
pub const DESKTOP: Vec2 = vec2(1280.0, 768.0);
/// The least width and height of anything that a finger presses.
pub const LEAST_TARGET: f32 = 44.0;
/// Text that has shrunk to less than this share of its size, in order to fit, counts as overflowing.
const LEAST_SCALE: f32 = 0.6;

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::default();
    static RENDERER: RefCell<Option<Renderer>> = const { RefCell::new(None) };
}

/// Draws a frame with real fonts. Its list holds all of its text.
pub fn typeset(media: &[Arc<Media>], size: Vec2, draw: impl FnOnce(&mut Canvas)) -> DrawList {
    let mut list = DrawList::default();
    FONTS.with_borrow_mut(|fonts| {
        fonts.use_media(&Vec::from_iter(media.iter().map(Arc::as_ref)));
        fonts.begin_frame();
        let mut canvas = Canvas::new(&mut list, fonts, size);
        canvas.lists_all_text = true;
        draw(&mut canvas);
    });
    list
}

/// The characters of some text that no font has, of those that the latest frame was [typeset] with.
pub fn missing_glyphs(text: &str) -> String {
    FONTS.with_borrow_mut(|fonts| {
        text.chars().filter(|&letter| !letter.is_control() && !fonts.has_glyph(letter)).collect()
    })
}

/// Whether some text runs over the side of the smallest plate that its middle is on.
fn leaves_its_plate(list: &DrawList, text: &PlacedText) -> bool {
    let quads = [LayerId::Back, LayerId::Front].into_iter().flat_map(|layer| &list.layer(layer).quads);
    let plates = quads.filter(|quad| quad.kind == Quad::ROUNDED).map(Quad::bounds);
    let is_under = |plate: &Rect| plate.contains(text.bounds.center()) && plate.size().y >= text.bounds.size().y;
    let plate =
        plates.filter(is_under).min_by(|a, b| a.size().element_product().total_cmp(&b.size().element_product()));
    plate.is_some_and(|plate| text.bounds.min.x < plate.min.x - 1.0 || text.bounds.max.x > plate.max.x + 1.0)
}

/// The text of a frame that is shrunk too far, cut off at a side, over the edge of its plate, or over other text.
pub fn overflows(list: &DrawList) -> Vec<String> {
    let shown: Vec<_> =
        list.texts.iter().filter(|text| !text.text.is_empty() && text.bounds.overlaps(text.clip)).collect();
    let core = |text: &PlacedText| text.bounds.grown_by(vec2(-1.0, -text.cap_height * 0.45)).within(text.clip);
    let mut faults = Vec::new();
    for text in &shown {
        let covers =
            |other: &&PlacedText| other.text != text.text && core(other).within(core(text)).size().min_element() > 0.0;
        let fault = if text.scale < LEAST_SCALE {
            "is shrunk too far"
        } else if text.bounds.min.x < text.clip.min.x - 1.0 || text.bounds.max.x > text.clip.max.x + 1.0 {
            "is cut off"
        } else if text.clip.contains(text.bounds.center()) && leaves_its_plate(list, text) {
            "leaves its plate"
        } else if shown.iter().any(covers) {
            "covers other text"
        } else {
            continue;
        };
        faults.push(format!("{:?} {fault}", text.text));
    }
    faults
}

impl Seat {
    /// Makes the window a touch screen of some size. A point is a pixel.
    pub fn on_phone(mut self, size: Vec2) -> Self {
        self.shell.expect_touch();
        self.turn(size);
        self
    }

    /// Changes the window's size.
    pub fn turn(&mut self, size: Vec2) -> &mut Self {
        self.window = size;
        self.shell.resize(size);
        self
    }

    pub fn in_language(&mut self, tag: &str) -> &mut Self {
        self.shell.set_languages(None, vec![tag.into()]);
        self
    }

    pub fn typeset(&self) -> DrawList {
        typeset(&self.shell.media(), self.window, |canvas| self.shell.draw(canvas))
    }

    pub fn finger(&mut self, finger: u64, phase: Phase, at: Vec2) -> &mut Self {
        self.send(DeviceEvent::Touch(Touch { finger, phase, at }))
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.finger(9, Phase::Start, at).finger(9, Phase::End, at)
    }

    /// All that a finger could press now.
    pub fn targets(&mut self) -> Vec<(String, Rect)> {
        self.shell.update(0.0);
        self.typeset();
        self.shell.touch_targets()
    }

    /// The middle of the target whose label holds some text. A list is scrolled to it, with a finger.
    #[track_caller]
    pub fn target(&mut self, label: &str) -> Vec2 {
        let label = label.to_lowercase();
        // A label that is just this text wins over longer ones.
        let is_exact = self.shell.menu().items.iter().any(|item| item.label.to_lowercase() == label);
        let matches = |(text, place): &(String, Rect)| {
            let is_named = if is_exact { text.to_lowercase() == label } else { text.to_lowercase().contains(&label) };
            is_named && place.size().min_element() >= LEAST_TARGET
        };
        for step in 0..80 {
            if let Some((_, place)) = self.targets().into_iter().find(matches) {
                return place.center();
            }
            assert!(!self.shell.menu().title.is_empty(), "{} has no {label}: {:?}", self.screen(), self.targets());
            let start = self.window * vec2(0.8, 0.7);
            let end = start + vec2(0.0, if step < 40 { -150.0 } else { 150.0 });
            self.finger(9, Phase::Start, start).finger(9, Phase::Move, end).finger(9, Phase::End, end);
        }
        panic!("{} has no {label}: {:?}", self.screen(), self.shell.menu().items);
    }

    /// Taps the target whose label holds some text.
    #[track_caller]
    pub fn tap(&mut self, label: &str) -> &mut Self {
        let at = self.target(label);
        self.tap_at(at)
    }

    /// If `QUINTET_SHOTS` names a folder, saves a picture of the window there, at two pixels to a phone's point.
    pub fn shoot(&mut self, name: &str) -> &mut Self {
        let Some(folder) = std::env::var_os("QUINTET_SHOTS") else { return self };
        let pixels_per_point = if self.window == DESKTOP { 1.0 } else { 2.0 };
        let size = self.window * pixels_per_point;
        self.shell.resize(size);
        self.shell.set_pixels_per_point(pixels_per_point);
        RENDERER.with_borrow_mut(|renderer| {
            let renderer = renderer.get_or_insert_with(|| Renderer::new(Gpu::headless().unwrap()));
            renderer.use_media(&Vec::from_iter(self.shell.media().iter().map(Arc::as_ref)), &mut Problems::default());
            renderer.frame(size.as_uvec2().into(), |canvas| self.shell.draw(canvas));
            std::fs::create_dir_all(&folder).unwrap();
            std::fs::write(Path::new(&folder).join(format!("{name}.png")), renderer.png().unwrap()).unwrap();
        });
        self.shell.set_pixels_per_point(1.0);
        self.turn(self.window)
    }
}
