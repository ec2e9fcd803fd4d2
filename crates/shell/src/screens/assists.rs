//! The selected game's assists.

use super::Screen;
use crate::context::Context;
use crate::devices::Layout;
use crate::route::Transition;
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Role, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::{Action, Binding};
use quintet_core::{Buttons, Canvas, Message, Outcome, Rect, Text, tr, vec2};

const PANEL: Rect = Rect::new(300.0, 130.0, 680.0, 480.0);

#[derive(Default)]
pub struct Assists {
    focus: Focus,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Toggle(&'static Action),
    Press(Buttons, &'static Action),
    Back,
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let is_paused = cx.run.as_ref().is_some_and(|run| run.session.outcome() == Outcome::Playing && !run.is_online);
    let mut buttons = Vec::new();
    for (button, action) in cx.assists() {
        let label = cx.translate(&action.label.into());
        if action.bindings.contains(&Binding::Setting) {
            let is_on = cx.is_assist_on(action);
            let detail = if is_on { tr!(cx, "settings-on") } else { tr!(cx, "settings-off") };
            buttons.push(Button {
                role: Role::Toggle { is_on },
                detail,
                ..Button::new(MenuAction::Toggle(action), "", label)
            });
        } else if is_paused {
            buttons.push(Button::new(MenuAction::Press(button, action), "icon-continue", label));
        }
    }
    buttons.push(Button::new(MenuAction::Back, "icon-back", tr!(cx, "settings-back")));
    ui::column(Rect::new(PANEL.min.x + 40.0, PANEL.min.y + 164.0, 600.0, 210.0), buttons)
}

fn paragraph(text: &str, y: f32) -> Text<'_> {
    Text::new(text, PANEL.min + vec2(44.0, y), 14.0).wrap(592.0).fit_height(56.0)
}

fn about(cx: &Context, action: MenuAction) -> String {
    match action {
        MenuAction::Toggle(action) | MenuAction::Press(_, action) => {
            cx.translate(&Message::id(format!("{}-about", action.label)))
        }
        MenuAction::Back => String::new(),
    }
}

impl Screen for Assists {
    fn name(&self) -> &'static str {
        "assists"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        let buttons = buttons(cx);
        let picked = self.focus.handle(cx, signal, &buttons);
        let focused = &buttons[self.focus.index];
        if let MenuAction::Toggle(action) = focused.action
            && let Some(Role::Toggle { is_on }) = focused.changed_role(cx, signal, picked.is_some())
        {
            cx.set_option(Layout::option(cx.info(), action), is_on);
        }
        match picked {
            Some(MenuAction::Press(button, _)) => {
                cx.pressed_assists = button;
                // The pause menu closes too.
                Transition::close(2)
            }
            Some(MenuAction::Back) => Transition::close(1),
            Some(MenuAction::Toggle(_)) | None => Transition::Stay,
        }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut buttons = buttons(cx);
        for button in &mut buttons {
            button.detail = about(cx, button.action);
        }
        self.focus.describe(cx, &buttons).titled(tr!(cx, "assists-title")).with_lines([tr!(cx, "assists-welcome")])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let buttons = buttons(cx);
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "assists-title"), &Hint::for_menu());
            let welcome = tr!(cx, "assists-welcome");
            canvas.text(paragraph(&welcome, 112.0).color(EARTH5));
            self.focus.draw(cx, canvas, &buttons);
            if let Some(focused) = buttons.get(self.focus.index) {
                let about = about(cx, focused.action);
                canvas.text(paragraph(&about, 408.0).color(STEEL3));
            }
        });
    }
}
