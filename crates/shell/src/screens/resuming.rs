//! Continuing an unfinished run: the ticks after its snapshot are played at full speed, and then the run opens
//! paused. There are usually no such ticks, so this screen is not seen.

use super::Screen;
use crate::context::{Context, CurrentRun};
use crate::route::{Route, Transition};
use crate::ui::{self, Command, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, hud, message, tr, vec2};
use quintet_runtime::Session;
use quintet_runtime::store::Record;
use std::time::Duration;

/// How long a frame may play for, so that the progress bar still moves.
const TIME_BUDGET: Duration = Duration::from_millis(80);

pub struct Resuming {
    session: Option<Box<dyn Session>>,
    record: Record,
}

impl Resuming {
    pub fn new(session: Box<dyn Session>, record: Record) -> Self {
        Self { session: Some(session), record }
    }

    fn progress(&self) -> f32 {
        self.session.as_ref().map_or(1.0, |session| session.ticks() as f32 / session.replay().ticks().max(1) as f32)
    }
}

impl Screen for Resuming {
    fn name(&self) -> &'static str {
        "resuming"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) { Transition::back(cx) } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        let Some(mut session) = self.session.take() else { return Transition::Stay };
        match session.seek(u32::MAX, TIME_BUDGET) {
            Ok(true) => {}
            Ok(false) => {
                self.session = Some(session);
                return Transition::Stay;
            }
            Err(error) => {
                cx.notify(message!("notice-cannot-resume", reason = error.to_string()));
                return Transition::close(1);
            }
        }
        let mut run = CurrentRun::new(session, self.record.request.clone(), self.record.id);
        run.resumed = true;
        run.had_bots = self.record.had_bots;
        run.from_replay_or_editor = self.record.borrowed;
        cx.set_run(run);
        cx.reload_if_custom();
        Transition::To { close: 1, open: Route::paused_run() }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        MenuDescription::waiting(tr!(cx, "runs-resuming-title"), self.progress()).with_lines([tr!(cx, "runs-resuming")])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(
                cx,
                canvas,
                Rect::new(400.0, 270.0, 480.0, 190.0),
                &tr!(cx, "runs-resuming-title"),
                &[Hint::back()],
            );
            hud::bar(canvas, Rect::new(436.0, 376.0, 408.0, 24.0), self.progress(), 0.0, cx.info().accent);
            let line = tr!(cx, "runs-resuming");
            canvas.text(Text::new(&line, vec2(ui::MIDDLE, 426.0), 12.0).centered().color(STEEL3).fit(440.0));
        });
    }

    fn is_moving(&self) -> bool {
        true
    }
}
