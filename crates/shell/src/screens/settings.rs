//! Sound, speed, comfort and each game's options.

use super::browser::{self, Wanted};
use super::{Go, Screen, controls::Controls};
use crate::context::Context;
use crate::devices::Control;
use crate::store::{Layout, Settings};
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Mouse};
use quintet_core::{Canvas, Rect, Text, hud, vec2};
use std::ops::RangeInclusive;

const PANEL: Rect = Rect::new(320.0, 20.0, 640.0, 696.0);
/// What a press moves a slider by, in percent.
const STEP: i32 = 5;

#[derive(Default)]
pub struct SettingsScreen {
    focus: Focus,
}

#[derive(Clone)]
enum Row {
    Slider(fn(&mut Settings) -> &mut i32, RangeInclusive<i32>),
    Toggle(fn(&mut Settings) -> &mut bool),
    /// One of a game's own, by its name in the settings.
    Option(String),
    Controls,
    Export,
    Import,
    Back,
}

fn rows(cx: &Context) -> Vec<Button<Row>> {
    let shared = [
        ("Music", Row::Slider(|settings| &mut settings.music, Settings::VOLUMES)),
        ("Effects", Row::Slider(|settings| &mut settings.effects, Settings::VOLUMES)),
        ("Game speed", Row::Slider(|settings| &mut settings.speed, Settings::SPEEDS)),
        ("Stick dead zone", Row::Slider(|settings| &mut settings.dead_zone, Settings::DEAD_ZONES)),
        ("Full screen", Row::Toggle(|settings| &mut settings.fullscreen)),
        ("Screen shake", Row::Toggle(|settings| &mut settings.shake)),
        ("Flashes", Row::Toggle(|settings| &mut settings.flashes)),
        ("Picture quality", Row::Slider(|settings| &mut settings.quality, Settings::QUALITIES)),
        ("Lower it when slow", Row::Toggle(|settings| &mut settings.auto_quality)),
    ];
    let options = cx.cartridges().flat_map(|cartridge| {
        let actions = cartridge.info.actions.iter().filter(|action| action.bindings.contains(&Binding::Setting));
        actions.map(|action| {
            Button::new(
                Row::Option(Layout::option(cartridge.info, action)),
                "",
                format!("{}: {}", cartridge.info.title, action.label),
            )
        })
    });
    let last = [
        Button::new(Row::Controls, "icon-controls", format!("{} controls", cx.info().title)),
        Button::new(Row::Export, "icon-continue", "Export all of your data"),
        Button::new(Row::Import, "icon-open", "Import data, and keep yours"),
        Button::new(Row::Back, "icon-back", "Back"),
    ];
    let shared = shared.into_iter().filter(|(label, _)| !crate::IN_A_PAGE || *label != "Full screen");
    let all = shared.map(|(label, row)| Button::new(row, "", label)).chain(options).chain(last);
    ui::column(Rect { min: PANEL.min + vec2(28.0, 100.0), max: PANEL.max - 28.0 }, all)
}

fn track(row: Rect) -> Rect {
    Rect::around(row.point(0.65, 0.52), vec2(220.0, 18.0))
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        let rows = rows(cx);
        let picked = self.focus.follow(cx, signal, &rows).is_some();
        let row = &rows[self.focus.0];
        let sideways = if let Some(Command::Move(way)) = signal.command() { way.x as i32 } else { 0 };
        let dragged = cx.devices.held().any(|held| held == Control::Mouse(Mouse::Left));
        match &row.act {
            _ if signal.command() == Some(Command::Back) => return Go::back(cx),
            Row::Slider(field, range) => {
                let low = *range.start();
                let high = *range.end();
                let track = track(row.rect);
                let pointer = cx.pointer_in(ui::SIZE);
                let old = *field(&mut cx.data.settings.clone());
                let new = match dragged && track.grown(16.0).contains(pointer) {
                    true => {
                        low + ((pointer.x - track.min.x) / track.size().x * (high - low) as f32 / STEP as f32).round()
                            as i32
                            * STEP
                    }
                    false => old.saturating_add(sideways * STEP),
                };
                if new.clamp(low, high) != old {
                    let field = *field;
                    cx.change_settings(move |settings| *field(settings) = new.clamp(low, high));
                    cx.sound("ui-move");
                }
            }
            _ if !picked && (sideways == 0 || matches!(signal, Signal::Repeat(_))) => {}
            &Row::Toggle(field) => {
                let is_on = !*field(&mut cx.data.settings.clone());
                cx.change_settings(move |settings| *field(settings) = is_on);
            }
            Row::Option(name) => {
                let (name, was_on) = (name.clone(), cx.data.settings.options.contains(name));
                cx.change_settings(move |settings| {
                    if was_on {
                        settings.options.remove(&name);
                    } else {
                        settings.options.insert(name.clone());
                    }
                });
            }
            Row::Export if picked => cx.export(),
            Row::Import if picked => return browser::choose(cx, Wanted::Export),
            Row::Controls if picked => return Go::open(Controls::default()),
            Row::Back if picked => return Go::close(1),
            Row::Controls | Row::Export | Row::Import | Row::Back => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let settings = &mut cx.data.settings.clone();
        ui::in_page(canvas, |canvas| {
            ui::dialog(
                cx,
                canvas,
                PANEL,
                "Settings",
                &[ui::MOVE, (&["Left", "Right"], "pad-dpad", "Change"), ui::BACK, (&["F12"], "", "Screenshot")],
            );
            for (index, row) in rows(cx).into_iter().enumerate() {
                let focused = index == self.focus.0;
                let (value, share) = match &row.act {
                    Row::Slider(field, range) => {
                        let value = *field(settings);
                        (
                            format!("{value}%"),
                            Some((value as f32 - *range.start() as f32) / (range.end() - range.start()) as f32),
                        )
                    }
                    Row::Toggle(field) => (if *field(settings) { "On" } else { "Off" }.into(), None),
                    Row::Option(name) => (if settings.options.contains(name) { "On" } else { "Off" }.into(), None),
                    Row::Controls | Row::Export | Row::Import | Row::Back => {
                        row.draw(cx, canvas, focused);
                        continue;
                    }
                };
                let (ink, middle) = (row.plate(canvas, focused), |x: f32| row.rect.point(x, 0.52));
                canvas.text(Text::new(&row.label, middle(0.035), 16.0).color(ink));
                canvas.text(Text::new(&value, middle(0.965), 16.0).right().color(ink));
                match share {
                    Some(share) => hud::bar(canvas, track(row.rect), share, 0.0, SEA3),
                    None => {
                        let on = value == "On";
                        let well = Rect::around(track(row.rect).point(0.89, 0.5), vec2(48.0, 24.0));
                        canvas.rounded(well, 12.0, INK);
                        canvas.rounded(well.grown(-2.5), 10.0, if on { SEA2 } else { NIGHT2 });
                        canvas.circle(
                            well.point(if on { 0.75 } else { 0.25 }, 0.5),
                            8.0,
                            if on { CREAM } else { STEEL2 },
                        );
                    }
                }
                if focused {
                    canvas.draw(cx.sheet.get("arrow").at(middle(-0.022)).tinted(GOLD2));
                }
            }
        });
    }
}
