//! The ways to play with friends: on one sofa, as the host of a room, or as a guest.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::{Field, Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::game::Opening;
use quintet_core::{Canvas, Rect, Text, message, tr, vec2};

const PANEL: Rect = Rect::new(340.0, 120.0, 600.0, 490.0);

pub struct Together {
    /// The only opening, if friends are being invited into a run.
    invitation: Option<Opening>,
    focus: Focus,
    /// The index of the chosen one among the game's openings.
    opening: usize,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Sofa,
    Host,
    Join,
    NextOpening,
    Back,
}

impl Together {
    pub fn new(invitation: Option<Opening>) -> Self {
        Self { invitation, focus: Focus::default(), opening: 0 }
    }

    fn openings(&self, cx: &Context) -> Vec<Opening> {
        if let Some(opening) = &self.invitation {
            return vec![opening.clone()];
        }
        let Some(loaded) = &cx.selected().loaded else { return Vec::new() };
        let mut openings = loaded.openings(&cx.progress());
        openings.retain(|opening| loaded.max_seats(&opening.start.mode) > 1);
        openings
    }

    /// How many can play.
    fn summary(&self, cx: &Context) -> String {
        let seats =
            self.openings(cx).get(self.opening).map_or(1, |opening| cx.selected().max_seats(&opening.start.mode));
        tr!(cx, "together-seats", game = cx.selected().title(), count = seats)
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let button = |action, icon, label, detail| Button { detail, ..Button::new(action, icon, label) };
        let openings = self.openings(cx);
        let mut buttons = Vec::new();
        if let Some(opening) = openings.get(self.opening) {
            let host_detail = match flows::usual_relay(cx) {
                _ if !cx.info().plays_online(&opening.start.mode) => tr!(cx, "together-sofa-only"),
                Ok(Some(relay)) => tr!(cx, "together-host-on", relay = relay.to_string()),
                Ok(None) | Err(_) => tr!(cx, "together-host-here"),
            };
            buttons.push(button(
                MenuAction::Sofa,
                "icon-controls",
                tr!(cx, "together-sofa"),
                tr!(cx, "together-sofa-detail"),
            ));
            buttons.push(button(MenuAction::Host, "icon-host", tr!(cx, "together-host"), host_detail));
        }
        buttons.push(button(MenuAction::Join, "icon-link", tr!(cx, "together-join"), tr!(cx, "together-join-detail")));
        if openings.len() > 1 {
            let label = tr!(cx, "together-mode", mode = openings[self.opening].title.clone());
            buttons.push(Button::new(MenuAction::NextOpening, "icon-restart", label));
        }
        buttons.push(Button::new(MenuAction::Back, "icon-back", tr!(cx, "together-back")));
        ui::column(Rect { min: PANEL.min + vec2(40.0, 140.0), max: PANEL.max - vec2(40.0, 28.0) }, buttons)
    }
}

impl Screen for Together {
    fn name(&self) -> &'static str {
        "together"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        let buttons = self.buttons(cx);
        let Some(action) = self.focus.handle(cx, signal, &buttons) else { return Transition::Stay };
        let openings = self.openings(cx);
        let opening = openings.get(self.opening).cloned().unwrap_or_default();
        match action {
            MenuAction::Sofa => return Transition::open(Route::Seats(Some(opening))),
            MenuAction::Host if cx.info().plays_online(&opening.start.mode) => return flows::host(cx, opening.start),
            MenuAction::Host => {
                cx.play_sound("ui-deny");
                cx.notify(message!("together-sofa-only"));
            }
            MenuAction::Join => return Transition::open(Route::TextEntry(Field::Link)),
            MenuAction::NextOpening => self.opening = ui::cycle(self.opening, openings.len(), true),
            MenuAction::Back => return Transition::close(1),
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(cx, &self.buttons(cx)).titled(tr!(cx, "together-title")).with_lines([self.summary(cx)])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let line = self.summary(cx);
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "together-title"), &Hint::for_menu());
            canvas.text(
                Text::new(&line, vec2(ui::MIDDLE, PANEL.min.y + 108.0), 14.0).centered().color(EARTH5).fit(540.0),
            );
            self.focus.draw(cx, canvas, &self.buttons(cx));
        });
    }
}
