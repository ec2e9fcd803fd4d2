//! The touch controls of a replay. Their units are points.

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Message, Rect, Text, Vec2, hud, message, vec2};

const BUTTON: f32 = 48.0;
const GAP: f32 = 6.0;
/// The size of a button that shows its label, in a wide window.
const LABELLED: Vec2 = vec2(104.0, 68.0);
/// A narrower window has no room for the timeline between the buttons.
const LEAST_WIDTH_OF_ONE_ROW: f32 = 560.0;

/// Something on the bar that a finger can press.
#[derive(Clone, Copy, PartialEq)]
pub enum ReplayControl {
    Back,
    Timeline,
    StepBack,
    Pause,
    StepOn,
    Slower,
    Faster,
    TakeOver,
    Clip,
    Share,
}

impl ReplayControl {
    pub fn icon_and_label(self, is_paused: bool) -> (&'static str, Message) {
        match self {
            Self::Back => ("icon-back", message!("hint-back")),
            Self::Timeline => ("", message!("viewer-timeline")),
            Self::StepBack => ("icon-step", message!("viewer-step-back")),
            Self::Pause if is_paused => ("icon-play", message!("viewer-play")),
            Self::Pause => ("icon-pause", message!("viewer-pause")),
            Self::StepOn => ("icon-step", message!("viewer-step-on")),
            Self::Slower => ("icon-rewind", message!("viewer-slower")),
            Self::Faster => ("icon-rewind", message!("viewer-faster")),
            Self::TakeOver => ("icon-controls", message!("hint-take-over")),
            Self::Clip => ("icon-clip", message!("viewer-clip")),
            Self::Share => ("icon-link", message!("share-button")),
        }
    }
}

/// Where the controls are in a window.
pub struct ReplayBar {
    pub controls: Vec<(ReplayControl, Rect)>,
    /// What is left for the game.
    pub game: Rect,
    /// The line that the timeline's knob moves along.
    pub track: Rect,
    /// The places of the time and of the speed.
    pub time: Rect,
    pub speed: Rect,
}

impl ReplayBar {
    pub fn new(window: Vec2) -> Self {
        use ReplayControl::*;
        let step = BUTTON + GAP;
        let inside = Rect::sized(window).grown(-GAP);
        let row = Rect { min: vec2(inside.min.x, inside.max.y - BUTTON), ..inside };
        let from_left = |column: f32| Rect::new(row.min.x + column * step, row.min.y, BUTTON, BUTTON);
        let from_right = |column: f32| Rect::new(row.max.x - BUTTON - column * step, row.min.y, BUTTON, BUTTON);
        let mut controls = vec![
            (Back, Rect::new(GAP, GAP, BUTTON, BUTTON)),
            (StepBack, from_left(0.0)),
            (Pause, from_left(1.0)),
            (StepOn, from_left(2.0)),
            (Slower, from_right(2.0)),
            (Faster, from_right(0.0)),
        ];
        let (timeline, game, first_labelled, spacing);
        if window.x >= LEAST_WIDTH_OF_ONE_ROW {
            timeline = row.grown_by(vec2(-3.0 * step, 0.0));
            first_labelled = Rect::sized(LABELLED).moved(vec2(inside.max.x - LABELLED.x, GAP));
            spacing = Vec2::Y * (LABELLED.y + GAP);
            game = Rect { min: vec2(step + GAP, 0.0), max: vec2(first_labelled.min.x, row.min.y) - GAP };
        } else {
            timeline = row.moved(Vec2::NEG_Y * step);
            spacing = Vec2::X * (row.size().x + GAP) / 3.0;
            first_labelled = Rect::new(GAP, timeline.min.y - GAP - LABELLED.y, spacing.x - GAP, LABELLED.y);
            game = Rect { min: vec2(0.0, step + GAP), max: vec2(window.x, first_labelled.min.y - GAP) };
        }
        controls.push((Timeline, timeline));
        for (index, control) in [TakeOver, Clip, Share].into_iter().enumerate() {
            controls.push((control, first_labelled.moved(spacing * index as f32)));
        }
        Self {
            controls,
            game,
            track: Rect::around(timeline.point(0.5, 0.66), vec2(timeline.size().x - 40.0, 12.0)),
            time: Rect { max: timeline.point(1.0, 0.5), ..timeline },
            speed: from_right(1.0),
        }
    }

    pub fn control_at(&self, point: Vec2) -> Option<ReplayControl> {
        self.controls.iter().find(|(_, place)| place.contains(point)).map(|(control, _)| *control)
    }

    /// Draws the buttons, and the timeline's plate.
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, is_paused: bool, pressed: Option<ReplayControl>) {
        use ReplayControl::*;
        for &(control, place) in &self.controls {
            let is_lit = pressed == Some(control) && control != Timeline;
            let color = super::button::draw_plate(canvas, place, is_lit);
            if control == Timeline {
                continue;
            }
            let (icon, label) = control.icon_and_label(is_paused);
            let mut icon_at = place.center();
            if matches!(control, TakeOver | Clip | Share) {
                icon_at = place.point(0.5, 0.35);
                let label = cx.translate(&label);
                let label = Text::new(&label, place.point(0.5, 0.75), 9.5).centered();
                canvas.text(label.color(color).fit(place.size().x - 12.0));
            }
            let is_mirrored = matches!(control, StepBack | Faster);
            canvas.draw(cx.sheet.get(icon).at(icon_at).flipped(is_mirrored).tinted(color));
        }
        hud::plate(canvas, self.speed, NIGHT1, INK);
    }
}
