//! Sound, speed, comfort and each game's options, and a second page for seeing, hearing and pressing.

use super::Screen;
use crate::context::Context;
use crate::devices::{Layout, Scheme};
use crate::flows;
use crate::route::{Field, FilePurpose, Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Role, Signal};
use quintet_core::color::palette::STEEL3;
use quintet_core::controls::Binding;
use quintet_core::{Buttons, Canvas, Rect, Text, message, tr, vec2};
use quintet_runtime::store::Settings;
use std::ops::RangeInclusive;

const PANEL: Rect = Rect::new(40.0, 40.0, 1200.0, 660.0);

#[derive(Clone, Copy)]
pub enum Page {
    General,
    Access,
}

pub struct SettingsScreen {
    page: Page,
    focus: Focus,
}

#[derive(Clone)]
enum MenuAction {
    SetNumber(fn(&mut Settings) -> &mut i32),
    SetFlag(fn(&mut Settings) -> &mut bool),
    /// Sets one of a game's own options, by its name in the settings.
    SetOption(String),
    Language,
    Access,
    Relay,
    Controls,
    Export,
    Import,
    Back,
}

fn slider(
    cx: &Context,
    label: String,
    field: fn(&mut Settings) -> &mut i32,
    range: RangeInclusive<i32>,
) -> Button<MenuAction> {
    let value = *field(&mut cx.data.settings.clone());
    let role = Role::Slider { value, min: *range.start(), max: *range.end() };
    Button {
        role,
        detail: tr!(cx, "settings-percent", value = value),
        ..Button::new(MenuAction::SetNumber(field), "", label)
    }
}

fn toggle(cx: &Context, label: String, action: MenuAction, is_on: bool) -> Button<MenuAction> {
    let detail = if is_on { tr!(cx, "settings-on") } else { tr!(cx, "settings-off") };
    Button { role: Role::Toggle { is_on }, detail, ..Button::new(action, "", label) }
}

fn flag(cx: &Context, label: String, field: fn(&mut Settings) -> &mut bool) -> Button<MenuAction> {
    toggle(cx, label, MenuAction::SetFlag(field), *field(&mut cx.data.settings.clone()))
}

fn access_buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    vec![
        slider(cx, tr!(cx, "settings-text-size"), |settings| &mut settings.text_size, Settings::TEXT_SIZES),
        flag(cx, tr!(cx, "settings-high-contrast"), |settings| &mut settings.high_contrast),
        flag(cx, tr!(cx, "settings-captions"), |settings| &mut settings.captions),
        flag(cx, tr!(cx, "settings-toggles"), |settings| &mut settings.toggles),
        flag(cx, tr!(cx, "settings-patient-text"), |settings| &mut settings.patient_text),
        slider(cx, tr!(cx, "settings-touch-size"), |settings| &mut settings.touch_size, Settings::TOUCH_SIZES),
        flag(cx, tr!(cx, "settings-touch-left"), |settings| &mut settings.touch_left),
        Button::new(MenuAction::Back, "icon-back", tr!(cx, "settings-back")),
    ]
}

fn general_buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let mut buttons = vec![
        slider(cx, tr!(cx, "settings-music"), |settings| &mut settings.music, Settings::VOLUMES),
        slider(cx, tr!(cx, "settings-effects"), |settings| &mut settings.effects, Settings::VOLUMES),
        slider(cx, tr!(cx, "settings-speed"), |settings| &mut settings.speed, Settings::SPEEDS),
        slider(cx, tr!(cx, "settings-dead-zone"), |settings| &mut settings.dead_zone, Settings::DEAD_ZONES),
    ];
    if !quintet_runtime::IS_WEB {
        buttons.push(flag(cx, tr!(cx, "settings-full-screen"), |settings| &mut settings.fullscreen));
    }
    buttons.extend([
        flag(cx, tr!(cx, "settings-shake"), |settings| &mut settings.shake),
        flag(cx, tr!(cx, "settings-flashes"), |settings| &mut settings.flashes),
        flag(cx, tr!(cx, "settings-light"), |settings| &mut settings.light),
        slider(cx, tr!(cx, "settings-quality"), |settings| &mut settings.quality, Settings::QUALITIES),
        flag(cx, tr!(cx, "settings-auto-quality"), |settings| &mut settings.auto_quality),
        flag(cx, tr!(cx, "settings-cutscenes"), |settings| &mut settings.cutscenes),
        flag(cx, tr!(cx, "settings-rumble"), |settings| &mut settings.rumble),
    ]);
    for entry in &cx.games {
        let info = entry.cartridge.info;
        for (index, action) in info.actions.iter().enumerate() {
            if !action.bindings.contains(&Binding::Setting) || info.assists.has(Buttons::nth(index)) {
                continue;
            }
            let name = Layout::option(info, action);
            let is_on = cx.data.settings.options.contains(&name);
            let option = entry.translate(&action.label.into());
            let label = tr!(cx, "settings-game-option", game = info.title, option = option);
            buttons.push(toggle(cx, label, MenuAction::SetOption(name), is_on));
        }
    }
    let relay = match cx.data.settings.relay.as_str() {
        "" if quintet_runtime::IS_WEB => tr!(cx, "settings-relay-page"),
        "" => tr!(cx, "settings-relay-here"),
        address => tr!(cx, "settings-relay", address = address),
    };
    buttons.extend([
        Button::new(MenuAction::Language, "icon-language", tr!(cx, "language-title")),
        Button::new(MenuAction::Access, "icon-access", tr!(cx, "settings-access")),
        Button::new(MenuAction::Relay, "icon-host", relay),
        Button::new(MenuAction::Controls, "icon-controls", tr!(cx, "controls-title", game = cx.info().title)),
        Button::new(MenuAction::Export, "icon-continue", tr!(cx, "settings-export")),
        Button::new(MenuAction::Import, "icon-open", tr!(cx, "settings-import")),
        Button::new(MenuAction::Back, "icon-back", tr!(cx, "settings-back")),
    ]);
    buttons
}

impl SettingsScreen {
    pub fn new(page: Page) -> Self {
        Self { page, focus: Focus::default() }
    }

    fn title(&self, cx: &Context) -> String {
        match self.page {
            Page::General => tr!(cx, "settings-title"),
            Page::Access => tr!(cx, "settings-access"),
        }
    }

    fn note(&self, cx: &Context) -> String {
        match self.page {
            Page::General => String::new(),
            Page::Access => tr!(cx, "settings-access-note"),
        }
    }

    fn panel(&self) -> Rect {
        match self.page {
            Page::General => PANEL,
            Page::Access => PANEL.grown_by(vec2(0.0, -115.0)),
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let buttons = match self.page {
            Page::General => general_buttons(cx),
            Page::Access => access_buttons(cx),
        };
        let panel = self.panel();
        ui::columns(Rect { min: panel.min + vec2(34.0, 100.0), max: panel.max - vec2(28.0, 20.0) }, buttons)
    }
}

/// Stores the new value of a slider or a toggle.
fn store(cx: &mut Context, action: MenuAction, role: Role) {
    match (action, role) {
        (MenuAction::SetNumber(field), Role::Slider { value, .. }) => {
            cx.change_settings(move |settings| *field(settings) = value);
            cx.play_sound("ui-move");
        }
        (MenuAction::SetFlag(field), Role::Toggle { is_on }) => {
            cx.change_settings(move |settings| *field(settings) = is_on)
        }
        (MenuAction::SetOption(name), Role::Toggle { is_on }) => cx.set_option(name, is_on),
        _ => {}
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        match self.page {
            Page::General => "settings",
            Page::Access => "access",
        }
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        let buttons = self.buttons(cx);
        let picked = self.focus.handle_list(cx, signal, &buttons);
        let focused = &buttons[self.focus.index];
        if let Some(role) = focused.changed_role(cx, signal, picked.is_some()) {
            store(cx, focused.action.clone(), role);
        }
        match picked {
            Some(MenuAction::Export) => cx.export(),
            Some(MenuAction::Import) => return flows::choose_file(cx, FilePurpose::Import, signal),
            Some(MenuAction::Controls) => return Transition::open(Route::Controls(Scheme::Usual)),
            Some(MenuAction::Language) => return Transition::open(Route::Languages),
            Some(MenuAction::Access) => return Transition::open(Route::Access),
            Some(MenuAction::Relay) => return Transition::open(Route::TextEntry(Field::Relay)),
            Some(MenuAction::Back) => return Transition::close(1),
            Some(MenuAction::SetNumber(_) | MenuAction::SetFlag(_) | MenuAction::SetOption(_)) | None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(cx, &self.buttons(cx)).titled(self.title(cx)).with_lines([self.note(cx)])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let mut hints = vec![Hint::move_focus(), Hint::left_right(message!("hint-change")), Hint::back()];
            if !quintet_runtime::IS_WEB {
                hints.push(Hint::keys_only(&["F12"], message!("hint-screenshot")));
            }
            ui::dialog(cx, canvas, self.panel(), &self.title(cx), &hints);
            self.focus.draw(cx, canvas, &self.buttons(cx));
            canvas.text(
                Text::new(&self.note(cx), self.panel().point(0.5, 0.92), 13.0).centered().color(STEEL3).fit(1140.0),
            );
        });
    }
}
