//! Gives each finger to the list, to the game's touch controls, or to the screen in front.

use super::Shell;
use crate::devices::{Control, Phase, Touch, TouchInput};
use crate::ui::{self, Command, PadButton, Signal, Target, TouchPad};
use quintet_core::touch::TouchControls;
use quintet_core::{Canvas, Rect, Text, hud, tr, vec2};

impl Shell {
    /// Tells the shell that the screen is a touch screen, before any finger has shown that.
    pub fn expect_touch(&mut self) {
        self.cx.devices.is_using_touch = true;
    }

    /// All that a finger could press in the latest frame, each with its label and its place in points.
    pub fn touch_targets(&self) -> Vec<(String, Rect)> {
        if let Some(menu) = self.listed_menu() {
            let label = |index: usize| menu.items.get(index).map_or("", |item| &item.label);
            let labelled = |(target, place)| match target {
                Target::Exit => (tr!(self.cx, "hint-back"), place),
                Target::Item(index) => (label(index).into(), place),
                Target::Less(index) => (format!("{} -", label(index)), place),
                Target::More(index) => (format!("{} +", label(index)), place),
            };
            return self.list.borrow().targets().map(labelled).collect();
        }
        if self.is_in_cutscene() {
            return vec![(tr!(self.cx, "hint-skip-cutscene"), self.skip_button())];
        }
        if self.is_in_play() {
            return TouchPad::buttons(&self.cx);
        }
        self.screens.last().map(|screen| screen.touch_targets(&self.cx)).unwrap_or_default()
    }

    /// How far a finger goes, in points, for a stick's full tilt and for dragging the player by one unit of the view.
    pub fn touch_scales(&self) -> (f32, f32) {
        TouchPad::scales(&self.cx)
    }

    /// Whether a cutscene has taken the place of play.
    fn is_in_cutscene(&self) -> bool {
        let Some(run) = &self.cx.run else { return false };
        match self.screen() {
            Some("play") => run.director.holds_play() && run.director.has_letterbox(),
            Some("ending") => run.director.is_playing(),
            _ => false,
        }
    }

    fn skip_button(&self) -> Rect {
        Rect::new(self.cx.points().x - 138.0, 6.0, 130.0, 48.0)
    }

    fn shows_touch_pad(&self) -> bool {
        self.cx.devices.is_using_touch && self.is_in_play() && self.listed_menu().is_none()
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        let in_points = Touch { at: touch.at / self.cx.pixels_per_point, ..touch };
        if touch.phase == Phase::Start && self.stop_latched_rewind() {
            return;
        }
        if self.listed_menu().is_some() {
            if touch.phase == Phase::Start && self.list.get_mut().is_on_notices(in_points.at) {
                // A tap dismisses the notices that are showing.
                self.notices.update(f64::INFINITY);
            } else if let Some(target) = self.list.get_mut().touch(in_points) {
                self.choose(target);
            }
        } else if self.is_in_cutscene() && touch.phase == Phase::Start {
            let command = if self.skip_button().contains(in_points.at) { Command::Back } else { Command::Select };
            self.send(Signal::Press(Control::Tap, Some(command)));
        } else if self.is_in_play() {
            self.touch_game(in_points);
        } else {
            self.send(Signal::Touch(touch));
        }
    }

    fn touch_game(&mut self, touch: Touch) {
        match self.touch_pad.touch(&self.cx, touch) {
            Some(PadButton::Pause) => _ = self.send(Signal::Press(Control::Tap, Some(Command::Pause))),
            Some(PadButton::Rewind) => {
                self.cx.devices.is_rewind_latched = self.cx.data.settings.toggles;
                self.cx.play_sound("ui-rewind");
            }
            Some(PadButton::Switch(switch)) => {
                self.cx.selected_mut().scene.press(switch);
                self.cx.play_sound("ui-move");
            }
            Some(PadButton::Action(_)) | None => {}
        }
        self.update_touch_pad(0.0);
        self.send(Signal::Changed);
    }

    /// Asks the game which controls it has now, and tells the devices what the fingers on them ask for.
    pub(super) fn update_touch_pad(&mut self, seconds: f32) {
        if !self.shows_touch_pad() || self.focused == Some(false) {
            self.touch_pad.release();
            self.cx.devices.touch = TouchInput::default();
            return;
        }
        let seat = self.session().zip(self.cx.own_seat());
        self.cx.touch_controls = seat.map_or(TouchControls::default(), |(session, seat)| session.touch_controls(seat));
        self.touch_pad.update(&self.cx, if self.is_in_cutscene() { 0.0 } else { seconds });
        self.cx.devices.touch = self.touch_pad.input(&self.cx);
    }

    pub(super) fn draw_touch_controls(&self, canvas: &mut Canvas) {
        if self.cx.devices.is_using_touch && self.is_in_cutscene() {
            let place = self.skip_button();
            let label = tr!(self.cx, "hint-skip-cutscene").to_uppercase();
            ui::in_points(&self.cx, canvas, |canvas| {
                hud::panel(canvas, place);
                canvas.text(Text::new(&label, place.center() + vec2(0.0, 1.0), 11.0).centered().fit(110.0));
            });
        } else if self.shows_touch_pad() {
            ui::in_points(&self.cx, canvas, |canvas| self.touch_pad.draw(&self.cx, canvas));
        }
    }
}
