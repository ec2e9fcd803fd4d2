//! The Frames tab: a graph of the time that each recent frame took.

use egui::Color32;
use quintet_runtime::Session;
use std::collections::VecDeque;

const MAX_FRAMES: usize = 180;
/// The milliseconds of a 60 Hz frame.
const FRAME_BUDGET: f32 = 1000.0 / 60.0;
/// The height of the graph, in points.
const GRAPH_HEIGHT: f32 = 120.0;
/// The top of the graph stands for this many frame budgets.
const GRAPH_BUDGETS: f32 = 1.5;
const RULES_COLOR: Color32 = Color32::from_rgb(255, 203, 79);
const DRAWING_COLOR: Color32 = Color32::from_rgb(69, 198, 207);
const BYTES_PER_MIB: f32 = 1024.0 * 1024.0;

/// The milliseconds that the parts of one frame took.
struct FrameTime {
    rules: f32,
    drawing: f32,
}

/// The times of the recent frames.
#[derive(Default)]
pub struct Timing {
    /// The newest frame is first.
    frames: VecDeque<FrameTime>,
}

impl Timing {
    /// Adds a frame, with the time that its rules took.
    pub fn record_rules_time(&mut self, milliseconds: f32) {
        self.frames.truncate(MAX_FRAMES - 1);
        self.frames.push_front(FrameTime { rules: milliseconds, drawing: 0.0 });
    }

    /// Records the time that the newest frame took to draw.
    pub fn record_draw_time(&mut self, milliseconds: f32) {
        if let Some(frame) = self.frames.front_mut() {
            frame.drawing = milliseconds;
        }
    }

    /// Shows the graph, and a summary below it.
    pub fn show(&self, ui: &mut egui::Ui, session: &dyn Session) {
        self.show_graph(ui);
        ui.colored_label(RULES_COLOR, self.summary("rules", |frame| frame.rules));
        ui.colored_label(DRAWING_COLOR, self.summary("drawing", |frame| frame.drawing));
        let history_mib = session.history_bytes() as f32 / BYTES_PER_MIB;
        ui.label(format!("The line is 1/60 s. Rewind history: {history_mib:.1} MiB."));
    }

    fn show_graph(&self, ui: &mut egui::Ui) {
        let (area, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), GRAPH_HEIGHT), egui::Sense::hover());
        let painter = ui.painter_at(area);
        let bar_width = area.width() / MAX_FRAMES as f32;
        let points_per_ms = area.height() / FRAME_BUDGET / GRAPH_BUDGETS;
        painter.rect_filled(area, 4.0, Color32::from_gray(16));
        for (age, frame) in self.frames.iter().enumerate() {
            let bottom = egui::pos2(area.right() - (age as f32 + 0.5) * bar_width, area.bottom());
            let middle = bottom - egui::vec2(0.0, frame.rules * points_per_ms);
            let top = middle - egui::vec2(0.0, frame.drawing * points_per_ms);
            painter.line_segment([bottom, middle], (bar_width, RULES_COLOR));
            painter.line_segment([middle, top], (bar_width, DRAWING_COLOR));
        }
        painter.hline(area.x_range(), area.bottom() - FRAME_BUDGET * points_per_ms, (1.0, Color32::GRAY));
    }

    /// The mean and the worst time of one part of the frames.
    fn summary(&self, name: &str, part: fn(&FrameTime) -> f32) -> String {
        let mean = self.frames.iter().map(part).sum::<f32>() / self.frames.len().max(1) as f32;
        let worst = self.frames.iter().map(part).fold(0.0, f32::max);
        format!("{name}: {mean:.2} ms a frame, {worst:.2} at worst")
    }
}
