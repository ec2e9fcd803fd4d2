//! The time that each frame takes.

use crate::Session;
use eframe::egui::{self, Color32};
use std::collections::VecDeque;

const FRAMES: usize = 180;
/// The milliseconds of a 60 Hz frame.
const BUDGET: f32 = 1000.0 / 60.0;
const PARTS: [(&str, Color32); 2] =
    [("rules", Color32::from_rgb(255, 203, 79)), ("drawing", Color32::from_rgb(69, 198, 207))];

/// The latest frames' milliseconds, for each of [`PARTS`].
#[derive(Default)]
pub struct Timing(VecDeque<[f32; 2]>);

impl Timing {
    pub fn played_in(&mut self, milliseconds: f32) {
        self.0.truncate(FRAMES - 1);
        self.0.push_front([milliseconds, 0.0]);
    }

    pub fn drew_in(&mut self, milliseconds: f32) {
        if let Some(frame) = self.0.front_mut() {
            frame[1] = milliseconds;
        }
    }

    pub fn show(&self, ui: &mut egui::Ui, session: &dyn Session) {
        let (area, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 120.0), egui::Sense::hover());
        let painter = ui.painter_at(area);
        let width = area.width() / FRAMES as f32;
        let scale = area.height() / BUDGET / 1.5;
        painter.rect_filled(area, 4.0, Color32::from_gray(16));
        for (age, frame) in self.0.iter().enumerate() {
            let mut foot = egui::pos2(area.right() - (age as f32 + 0.5) * width, area.bottom());
            for (milliseconds, (_, color)) in frame.iter().zip(PARTS) {
                let top = foot - egui::vec2(0.0, milliseconds * scale);
                painter.line_segment([std::mem::replace(&mut foot, top), top], (width, color));
            }
        }
        painter.hline(area.x_range(), area.bottom() - BUDGET * scale, (1.0, Color32::GRAY));
        for (part, (name, color)) in PARTS.into_iter().enumerate() {
            let times = || self.0.iter().map(|frame| frame[part]);
            let mean = times().sum::<f32>() / self.0.len().max(1) as f32;
            let worst = times().fold(0.0, f32::max);
            ui.colored_label(color, format!("{name}: {mean:.2} ms a frame, {worst:.2} at worst"));
        }
        ui.label(format!(
            "The line is 1/60 s. Rewind history: {:.1} MiB.",
            session.history_bytes() as f32 / (1 << 20) as f32
        ));
    }
}
