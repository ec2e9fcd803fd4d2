//! The menu over a room's run. The run goes on behind it.

use super::Screen;
use crate::context::Context;
use crate::devices::Scheme;
use crate::route::{Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::{Canvas, Outcome, Rect, tr, vec2};

const PANEL: Rect = Rect::new(420.0, 160.0, 440.0, 420.0);

#[derive(Default)]
pub struct OnlineMenu {
    focus: Focus,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Resume,
    TakeSeat,
    Invite,
    Controls,
    Settings,
    Assists,
    Leave,
}

/// Whether the player only watches, and a bot has a seat.
fn can_take_seat(cx: &Context) -> bool {
    let Some(online) = &cx.online else { return false };
    let has_free_seat = online.room.table().is_some_and(|table| table.players().count() < table.seats.len());
    has_free_seat && online.room.seat().is_none()
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let mut buttons = vec![Button::new(MenuAction::Resume, "icon-play", tr!(cx, "online-resume"))];
    if can_take_seat(cx) {
        buttons.push(Button::new(MenuAction::TakeSeat, "icon-bot", tr!(cx, "online-take-seat")));
    }
    buttons.extend([
        Button::new(MenuAction::Invite, "icon-together", tr!(cx, "online-invite")),
        Button::new(MenuAction::Controls, "icon-controls", tr!(cx, "pause-controls")),
        Button::new(MenuAction::Settings, "icon-settings", tr!(cx, "pause-settings")),
        Button::new(MenuAction::Assists, "icon-assist", tr!(cx, "assists-title")),
        Button::new(MenuAction::Leave, "icon-quit", tr!(cx, "online-leave")),
    ]);
    ui::column(Rect { min: PANEL.min + vec2(28.0, 102.0), max: PANEL.max - 28.0 }, buttons)
}

impl Screen for OnlineMenu {
    fn name(&self) -> &'static str {
        "online-menu"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if matches!(signal.command(), Some(Command::Back | Command::Pause)) {
            return Transition::back(cx);
        }
        match self.focus.handle(cx, signal, &buttons(cx)) {
            Some(MenuAction::Resume) => Transition::close(1),
            Some(MenuAction::TakeSeat) => {
                if let Some(online) = &mut cx.online {
                    online.room.profile.takes_any_seat = true;
                }
                Transition::close(1)
            }
            Some(MenuAction::Invite) => Transition::open(Route::Lobby),
            Some(MenuAction::Controls) => Transition::open(Route::Controls(Scheme::Usual)),
            Some(MenuAction::Settings) => Transition::open(Route::Settings),
            Some(MenuAction::Assists) => Transition::open(Route::Assists),
            Some(MenuAction::Leave) => Transition::close(2),
            None => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        let is_playing = cx.run.as_ref().is_some_and(|run| run.session.outcome() == Outcome::Playing);
        if is_playing { Transition::Stay } else { Transition::close(1) }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(cx, &buttons(cx)).titled(tr!(cx, "online-menu-title"))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "online-menu-title"), &Hint::for_menu());
            self.focus.draw(cx, canvas, &buttons(cx));
        });
    }
}
