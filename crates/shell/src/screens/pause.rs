//! The menu over a paused run.

use super::confirm::{LOSES_RUN, at_the_cost_of};
use super::play::{Play, work_switches};
use super::{Go, Screen, Screens, controls::Controls, editing::Editing, settings::SettingsScreen};
use crate::context::Context;
use crate::devices::Control;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::{Canvas, Outcome, Rect, Text, vec2};

const PANEL: Rect = Rect::new(440.0, 170.0, 400.0, 386.0);

pub struct Pause {
    focus: Focus,
}

#[derive(Clone, Copy)]
enum Act {
    Resume,
    Restart,
    Controls,
    Settings,
    Edit,
    Leave,
}

fn buttons(cx: &Context) -> Vec<Button<Act>> {
    let buttons = [
        Button::new(Act::Resume, "icon-play", "Resume"),
        Button::new(Act::Restart, "icon-restart", "Restart"),
        Button::new(Act::Controls, "icon-controls", "Controls"),
        Button::new(Act::Settings, "icon-settings", "Settings"),
        Button { shortcut: Some("F2"), ..Button::new(Act::Edit, "icon-edit", "Edit this level") },
        Button::new(Act::Leave, "icon-quit", "Save and leave"),
    ];
    let buttons =
        buttons.into_iter().filter(|button| !matches!(button.act, Act::Edit) || cx.shelf().cartridge.editor.is_some());
    ui::column(Rect { min: PANEL.min + vec2(28.0, 102.0), max: PANEL.max - 28.0 }, buttons)
}

/// A step forwards past the end of the replay holds what the last tick held.
fn step(cx: &mut Context, forwards: bool) {
    cx.shelf_mut().scene.blend = 1.0;
    let Some(run) = &mut cx.run else { return };
    if !forwards {
        run.rewind(1);
    } else if run.session.play_on().is_ok_and(|played| !played) && run.session.outcome() == Outcome::Playing {
        let held = run.session.replay().input(run.session.ticks().saturating_sub(1));
        run.session.step(held.unwrap_or_default());
        cx.keep_tick();
    }
}

/// The current run, paused so that the player's hands can get to the controls.
pub fn held(cx: &mut Context) -> Screens {
    vec![Box::new(Play::new(cx)), Box::new(Pause::new(cx))]
}

impl Pause {
    pub fn new(cx: &mut Context) -> Self {
        cx.save_run();
        cx.sound("ui-pause");
        Self { focus: Focus::default() }
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        match signal {
            Signal::Press(control, _) if control.rewinds() => return Go::close(1),
            Signal::Press(_, Some(Command::Pause | Command::Back)) => return Go::back(cx),
            Signal::Press(control @ Control::Key { .. }, None) => work_switches(cx, control),
            Signal::Step(forwards) => step(cx, forwards),
            _ if cx.inspecting => return Go::Stay,
            _ => {}
        }
        match self.focus.follow(cx, signal, &buttons(cx)) {
            Some(Act::Resume) => Go::close(1),
            Some(Act::Restart) => {
                let is_long = cx.run.as_ref().is_some_and(|run| run.record().is_long());
                at_the_cost_of(if is_long { LOSES_RUN } else { "" }, cx, |cx| {
                    cx.restart();
                    Go::replace(2, Play::new(cx))
                })
            }
            Some(Act::Controls) => Go::open(Controls::default()),
            Some(Act::Settings) => Go::open(SettingsScreen::default()),
            Some(Act::Edit) => Editing::of_run(cx).after(1),
            Some(Act::Leave) => Go::close(2),
            None => Go::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        cx.watch_files(seconds);
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            // The menu would hide what is being inspected.
            if cx.inspecting {
                canvas.text(Text::new("PAUSED", vec2(ui::MIDDLE, 44.0), 22.0).centered().edged());
                return;
            }
            ui::dialog(cx, canvas, PANEL, "Paused", &[ui::MOVE, ui::SELECT, (&["P"], "pad-start", "Resume")]);
            self.focus.draw(cx, canvas, &buttons(cx));
        });
    }

    fn music(&self, cx: &Context) -> Option<(&'static str, f32)> {
        Some((cx.run.as_ref()?.session.music(), 0.6))
    }
}
