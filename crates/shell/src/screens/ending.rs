//! Game over, or victory.

use super::{Go, Screen, name::NameEntry, play::Play, scores::ScoreTable};
use crate::Session;
use crate::context::Context;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Outcome, Rect, Text, hud, math, vec2};

const PANEL: Rect = Rect::new(380.0, 130.0, 520.0, 512.0);
/// Seconds in which the screen comes up, and takes no press: the player may still be hammering a button.
const GRACE: f32 = 0.6;
/// Seconds before that, in which the run's last moment plays out: after a loss, and after a victory.
const LINGER: [f32; 2] = [0.9, 2.5];

pub struct Ending {
    focus: Focus,
    clock: Clock,
    /// Seconds since the panel came up.
    age: f32,
    /// Whether the score has a row of the table.
    ranks: bool,
}

#[derive(Clone, Copy)]
enum Act {
    Next,
    Again,
    Leave,
}

impl Ending {
    pub fn new(cx: &mut Context) -> Self {
        let run = cx.run.as_ref();
        let ranks = run.is_some_and(|run| cx.data.scores.row_of(&run.table(), run.id).is_some());
        let won = run.is_some_and(|run| run.session.outcome() == Outcome::Won);
        cx.sound(if won { "ui-victory" } else { "ui-defeat" });
        Self { focus: Focus::default(), clock: Clock::default(), age: -LINGER[usize::from(won)], ranks }
    }

    fn buttons(&self) -> Vec<Button<Act>> {
        let buttons = [
            Button::new(Act::Next, "icon-scores", if self.ranks { "Enter your name" } else { "High scores" }),
            Button::new(Act::Again, "icon-restart", "Play again"),
            Button::new(Act::Leave, "icon-back", "Leave"),
        ];
        ui::column(Rect::new(460.0, 462.0, 360.0, 160.0), buttons)
    }
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        if matches!(signal, Signal::Press(control, _) if control.rewinds()) {
            cx.sound("ui-rewind");
            return Go::replace(1, Play::new(cx));
        }
        if self.age < GRACE {
            return Go::Stay;
        }
        let back = (signal.command() == Some(Command::Back)).then_some(Act::Leave);
        match back.or_else(|| self.focus.follow(cx, signal, &self.buttons())) {
            Some(Act::Next) if self.ranks => Go::replace(1, NameEntry::new(cx)),

            Some(Act::Next) => Go::replace(1, ScoreTable::of_run(cx, None)),
            Some(Act::Again) => {
                cx.restart();
                Go::replace(1, Play::new(cx))
            }
            Some(Act::Leave) => Go::back(cx),
            None => Go::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        cx.shelf_mut().scene.blend = 1.0;
        self.age += seconds.min(0.5) as f32;
        for _ in 0..self.clock.advance(seconds, 1.0) {
            if let Some(run) = &mut cx.run {
                run.session.linger();
            }
        }
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        cx.draw_run(canvas, self.age < 0.0);
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(run) = cx.run.as_ref().filter(|_| self.age >= 0.0) else { return };
        let session = &run.session;
        ui::in_page(canvas, |canvas| {
            let title = if session.outcome() == Outcome::Won { "Victory!" } else { "Game over" };
            ui::dialog(
                cx,
                canvas,
                PANEL,
                title,
                &[ui::SELECT, (&["Backspace"], "pad-select", "Hold to rewind"), ui::BACK],
            );
            let line =
                |text, y: f32, height| Text::new(text, vec2(ui::MIDDLE, PANEL.min.y + y), height).centered().fit(470.0);
            canvas.text(line(session.epitaph(), 112.0, 14.0).color(EARTH5));
            let counted =
                hud::thousands((session.score() as f64 * f64::from(math::ease_out(self.age / GRACE))).round() as u64);
            canvas.draw(
                cx.sheet.glow(vec2(ui::MIDDLE, PANEL.min.y + 178.0), 150.0, GOLD1.faded(0.3)).stretched(1.5, 0.6),
            );
            canvas.text(line(&counted, 178.0, 52.0).color(GOLD2));
            let caption = run.record().caption();
            canvas.text(line(&caption, 232.0, 14.0).color(STEEL3));
            if self.ranks && session.score() > 0 {
                canvas.draw(cx.sheet.get("trophy").at(vec2(ui::MIDDLE - 104.0, PANEL.min.y + 284.0)));
                canvas.text(Text::new("A high score!", vec2(ui::MIDDLE - 70.0, PANEL.min.y + 284.0), 21.0));
            } else if let Some(why) = run.why_unranked() {
                canvas.text(line(why, 284.0, 12.0).color(STEEL3));
            }
            if self.age >= GRACE {
                self.focus.draw(cx, canvas, &self.buttons());
            }
        });
    }

    fn is_moving(&self) -> bool {
        self.age < GRACE
    }

    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        Some(("", 1.0))
    }

    fn session<'a>(&'a self, cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*cx.run.as_ref()?.session)
    }
}
