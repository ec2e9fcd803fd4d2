//! The viewer by touch.

use super::{MenuAction, Viewer, time_label};
use crate::context::Context;
use crate::devices::{Phase, Touch};
use crate::route::Transition;
use crate::ui::{self, ReplayBar, ReplayControl};
use quintet_core::color::palette::GOLD2;
use quintet_core::{Canvas, Rect, Text, Vec2};
use quintet_runtime::Session;

/// Where the game is shown beside the touch controls, in points. It is at the top, which leaves room for subtitles.
pub(super) fn game_place(cx: &Context) -> Rect {
    let room = ReplayBar::new(cx.points()).game;
    let place = room.fit(cx.info().size);
    place.moved(Vec2::Y * (room.min.y - place.min.y))
}

impl Viewer {
    /// Follows a finger. The timeline answers while it moves, and a button when it is lifted.
    pub(super) fn touch(&mut self, cx: &mut Context, Touch { finger, phase, at }: Touch) -> Transition {
        let bar = ReplayBar::new(cx.points());
        let at = at / cx.pixels_per_point;
        if phase == Phase::Start {
            self.press = bar.control_at(at).map(|control| (finger, control));
        }
        let Some((_, control)) = self.press.filter(|(pressing, _)| *pressing == finger) else {
            return Transition::Stay;
        };
        if matches!(phase, Phase::End | Phase::Cancel) {
            self.press = None;
        }
        let action = match control {
            ReplayControl::Timeline => {
                self.scrub(at, bar.track);
                return Transition::Stay;
            }
            _ if phase != Phase::End || bar.control_at(at) != Some(control) => return Transition::Stay,
            ReplayControl::Back => return Transition::back(cx),
            ReplayControl::StepBack => MenuAction::Step { forwards: false },
            ReplayControl::Pause => MenuAction::Pause,
            ReplayControl::StepOn => MenuAction::Step { forwards: true },
            ReplayControl::Slower => MenuAction::Slower,
            ReplayControl::Faster => MenuAction::Faster,
            ReplayControl::TakeOver => MenuAction::TakeOver,
            ReplayControl::Clip => MenuAction::Clip,
            ReplayControl::Share => MenuAction::Share,
        };
        self.perform(cx, action)
    }

    pub(super) fn draw_touch_controls(&self, cx: &Context, canvas: &mut Canvas, session: &dyn Session) {
        let bar = ReplayBar::new(cx.points());
        bar.draw(cx, canvas, self.paused || self.is_at_end(), self.press.map(|(_, control)| control));
        self.draw_timeline(cx, canvas, session, bar.track);
        let time = time_label(cx, session);
        canvas.text(Text::new(&time, bar.time.point(0.5, 0.6), 9.5).centered().fit(bar.time.size().x - 20.0));
        canvas.text(Text::new(&self.speed_label(cx), bar.speed.center(), 12.0).centered().color(GOLD2).fit(40.0));
        if let Some(line) = self.end_line(cx, session) {
            ui::notices(canvas, game_place(cx).center().y, 10.0, [line.as_str()].into_iter());
        }
    }
}
