//! Choosing the language.

use super::Screen;
use crate::context::Context;
use crate::route::Transition;
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::STEEL3;
use quintet_core::{Canvas, Rect, Text, message, tr, vec2};

const PANEL: Rect = Rect::new(240.0, 90.0, 800.0, 560.0);

pub struct Languages {
    focus: Focus,
}

/// Each button's action is a language's tag. That of the system's language is empty.
fn buttons(cx: &Context) -> Vec<Button<String>> {
    let chosen = cx.asked_language.as_ref().unwrap_or(&cx.data.settings.language);
    let button = |tag: &str, label| Button::new(tag.to_owned(), if tag == chosen { "icon-check" } else { "" }, label);
    let mut buttons = vec![button("", tr!(cx, "language-of-system"))];
    for tag in cx.words().languages() {
        let has_name = !cx.words().untranslated(tag).contains(&"language-name");
        let name = if has_name { cx.words().translate_into(tag, &message!("language-name")) } else { tag.into() };
        buttons.push(button(tag, name));
    }
    ui::columns(Rect { min: PANEL.min + vec2(34.0, 104.0), max: PANEL.max - vec2(34.0, 70.0) }, buttons)
}

/// Whether a language can be shown. A page may still be downloading its font.
fn has_font(cx: &Context, tag: &str) -> bool {
    cx.media.language_fonts.get(tag).is_none_or(|font| font.fetch().is_some())
}

impl Languages {
    pub fn new(cx: &Context) -> Self {
        Self { focus: Focus::on(buttons(cx).iter().position(|button| !button.icon.is_empty()).unwrap_or(0)) }
    }
}

impl Screen for Languages {
    fn name(&self) -> &'static str {
        "languages"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        match self.focus.handle(cx, signal, &buttons(cx)) {
            Some(tag) if has_font(cx, &tag) => {
                cx.asked_language = None;
                cx.change_settings(move |settings| settings.language.clone_from(&tag));
            }
            Some(_) => cx.notify(message!("language-font-missing")),
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(cx, &buttons(cx)).titled(tr!(cx, "language-title")).with_lines([tr!(cx, "language-note")])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "language-title"), &Hint::for_menu());
            self.focus.draw(cx, canvas, &buttons(cx));
            let note = tr!(cx, "language-note");
            canvas.text(Text::new(&note, PANEL.point(0.5, 0.93), 12.5).centered().color(STEEL3).fit(740.0));
        });
    }
}
