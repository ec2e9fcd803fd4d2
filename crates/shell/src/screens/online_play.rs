//! A room's run. The context plays it; this screen gives it the player's presses, and shows it.

use super::{Music, Screen};
use crate::context::{Context, Online};
use crate::devices::{Control, Controller};
use crate::flows;
use crate::route::{Route, Transition};
use crate::ui::{self, Command, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Message, Outcome, Rect, Text, hud, math, message, vec2};
use quintet_runtime::Session;

/// A wait is pointed out once it has lasted this many seconds.
const NOTICEABLE_WAIT: f64 = 0.5;
/// Seconds for which the controls are shown. A guest may never have seen the game before.
const GUIDE_SECONDS: f32 = 8.0;

pub struct OnlinePlay {
    began_at: f32,
}

impl OnlinePlay {
    pub fn new(cx: &Context) -> Self {
        Self { began_at: cx.time }
    }
}

/// What the player should know about the connection, and how far along it is.
fn state_line(online: &Online) -> Option<(Message, Option<f32>)> {
    let room = &online.room;
    if room.is_reconnecting() {
        Some((message!("online-reconnecting"), None))
    } else if let Some(progress) = room.progress() {
        Some((message!("online-catching-up"), Some(progress)))
    } else if online.waiting_seconds > NOTICEABLE_WAIT {
        Some((message!("online-waiting"), None))
    } else if room.seat().is_none() {
        Some((message!("online-watching"), None))
    } else {
        None
    }
}

impl Screen for OnlinePlay {
    fn name(&self) -> &'static str {
        "online"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        let layout = cx.layout();
        if let Signal::Press(control, _) = signal {
            flows::press_switches(cx, control);
        }
        let chosen = if let Signal::Entry(entry) = signal { flows::game_menu_inputs(cx, entry) } else { None };
        let (Some(online), Some(run)) = (&mut cx.online, &cx.run) else { return Transition::Stay };
        if let Some((_, inputs)) = chosen {
            online.controller.queue(&inputs);
        }
        let close_action = online.room.seat().and_then(|seat| run.session.close_action(seat));
        let opens_menu = match signal {
            Signal::Press(Control::Key { .. }, Some(Command::Back)) if let Some(action) = close_action => {
                online.controller.tap(action);
                false
            }
            Signal::Press(Control::Key { .. }, Some(Command::Back)) => true,
            Signal::Press(control, Some(Command::Pause)) => !layout.uses(control),
            _ => false,
        };
        if opens_menu {
            online.has_controls = false;
            online.controller = Controller::default();
            cx.play_sound("ui-pause");
            return Transition::open(Route::OnlineMenu);
        }
        online.controller.update(&cx.devices, &layout);
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        let (Some(online), Some(run)) = (&mut cx.online, &cx.run) else { return Transition::close(1) };
        online.has_controls = run.session.outcome() == Outcome::Playing;
        if online.has_controls { Transition::Stay } else { Transition::open(Route::Ending) }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        flows::describe_game_menu(cx)
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        cx.draw_run(canvas, true);
        ui::in_page(canvas, |canvas| ui::script_error(cx, canvas));
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(online) = &cx.online else { return };
        ui::in_page(canvas, |canvas| {
            let age = cx.time - self.began_at;
            if age < GUIDE_SECONDS && online.room.seat().is_some() {
                ui::guide_strip(cx, canvas, math::ease_out(age.min(GUIDE_SECONDS - age) * 3.0));
            }
            let Some((line, progress)) = state_line(online) else { return };
            let line = cx.translate(&line);
            let text = Text::new(&line, vec2(ui::MIDDLE, 140.0), 13.0).centered();
            let panel = Rect::around(vec2(ui::MIDDLE, 139.0), vec2(canvas.measure(text).x + 48.0, 40.0));
            hud::panel(canvas, panel);
            canvas.text(text);
            if let Some(progress) = progress {
                hud::bar(canvas, Rect::around(vec2(ui::MIDDLE, 176.0), vec2(300.0, 18.0)), progress, 0.0, SEA3);
            }
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        Music::of_current_run(cx, 1.0)
    }

    fn session<'a>(&'a self, cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*cx.run.as_ref()?.session)
    }
}
