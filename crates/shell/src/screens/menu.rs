//! A game's own menu, over its bot's play.

use super::{Music, Screen};
use crate::context::Context;
use crate::devices::Scheme;
use crate::flows;
use crate::route::{Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::game::Opening;
use quintet_core::{Canvas, Rect, Text, Vec2, tr, vec2};
use quintet_runtime::store::Record;

const MAX_IN_A_COLUMN: usize = 8;
const MAX_CONTINUES: usize = 5;

#[derive(Default)]
pub struct Menu {
    focus: Focus,
}

#[derive(Clone)]
enum MenuAction {
    Continue(Record),
    Start(Opening),
    OtherSave,
    Scores,
    Controls,
    Quit,
}

/// The label of a run's Continue button. A game can have several, so it names the run's file or mode.
fn continue_label(cx: &Context, run: &Record) -> String {
    if let Some(file) = run.request.paths().find_map(|path| path.file_name()) {
        tr!(cx, "menu-continue-file", file = file.display().to_string())
    } else if let Some(date) = &run.request.daily {
        tr!(cx, "menu-continue-daily", date = date.as_str())
    } else if run.extra_seats > 0 {
        tr!(cx, "menu-continue-together", count = run.extra_seats.saturating_add(1))
    } else if run.custom {
        tr!(cx, "menu-continue-unscored")
    } else if run.mode.is_empty() {
        tr!(cx, "menu-continue")
    } else {
        tr!(cx, "menu-continue-mode", mode = cx.selected().mode_name(&run.mode))
    }
}

/// The unfinished runs that the menu has room for, the latest first. The latest in each Continue slot is preferred,
/// and then the built-in game's. The others are continued from the list of replays.
fn unfinished(cx: &Context) -> Vec<&Record> {
    let all: Vec<_> = cx.data.runs.of(cx.info().id).filter(|run| run.suspended).collect();
    let mut order: Vec<_> = (0..all.len()).collect();
    order.sort_by_cached_key(|&index| {
        let has_newer_in_slot = all[..index].iter().any(|newer| newer.shares_continue_slot(all[index]));
        (has_newer_in_slot, all[index].custom)
    });
    order.truncate(MAX_CONTINUES);
    order.sort_unstable();
    order.into_iter().map(|index| all[index]).collect()
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let Some(loaded) = &cx.selected().loaded else { return Vec::new() };
    let mut buttons = Vec::new();
    for run in unfinished(cx) {
        buttons.push(Button {
            detail: cx.translate(&run.caption()),
            ..Button::new(MenuAction::Continue(run.clone()), "icon-continue", continue_label(cx, run))
        });
    }
    let openings = loaded.openings(&cx.progress());
    // S starts the game if there is one way to start, or one that asks for it. Otherwise it moves down the list.
    let is_only_one = openings.len() == 1;
    for opening in openings {
        let shortcut = (is_only_one || opening.has_shortcut).then_some("S");
        let title = cx.translate(&opening.title);
        let detail = cx.translate(&opening.detail);
        buttons.push(Button { shortcut, detail, ..Button::new(MenuAction::Start(opening), "icon-play", title) });
    }
    let other_saves = cx.data.saves.others.get(&cx.stored_name()).map_or(0, Vec::len);
    if other_saves > 0 {
        buttons.push(Button {
            detail: tr!(cx, "menu-save-count", count = other_saves + 1),
            ..Button::new(MenuAction::OtherSave, "icon-open", tr!(cx, "menu-next-save"))
        });
    }
    buttons.extend([
        Button { shortcut: Some("H"), ..Button::new(MenuAction::Scores, "icon-scores", tr!(cx, "menu-scores")) },
        Button::new(MenuAction::Controls, "icon-controls", tr!(cx, "menu-controls")),
        Button { shortcut: Some("Q"), ..Button::new(MenuAction::Quit, "icon-quit", tr!(cx, "menu-quit")) },
    ]);
    for button in &mut buttons {
        button.font = loaded.sheet().menu_font;
    }
    if buttons.len() <= MAX_IN_A_COLUMN {
        ui::column(Rect::new(440.0, 270.0, 400.0, 430.0), buttons)
    } else {
        ui::columns(Rect::new(230.0, 250.0, 820.0, 460.0), buttons)
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        let signal = match signal {
            Signal::Press(_, Some(Command::Back)) => return Transition::back(cx),
            // D selects, so that a hand on Z Q S D or W A S D need not reach for Enter.
            Signal::Press(control, Some(Command::Move(Vec2::X))) if signal.key() == Some("D") => {
                Signal::Press(control, Some(Command::Select))
            }
            other => other,
        };
        let Some(action) = self.focus.handle(cx, signal, &buttons(cx)) else { return Transition::Stay };
        match action {
            MenuAction::Continue(run) => Transition::open_all(flows::resume(cx, &run)),
            MenuAction::Start(opening) => {
                self.focus = Focus::default();
                flows::begin(cx, opening)
            }
            MenuAction::OtherSave => {
                let game = cx.stored_name();
                cx.store.change(&mut cx.data.saves, move |saves| saves.rotate(&game));
                Transition::Stay
            }
            MenuAction::Scores => {
                let mut modes = [""].iter().chain(cx.info().modes);
                let mode = modes.find(|mode| cx.selected().has_mode(mode)).unwrap_or(&"").to_string();
                Transition::open(Route::Scores { game: cx.stored_name(), mode, seats: 1, new_row: None })
            }
            MenuAction::Controls => Transition::open(Route::Controls(Scheme::Usual)),
            MenuAction::Quit => Transition::close(1),
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        cx.selected_mut().run_demo(seconds);
        Transition::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        // The demo is scaled to cover the whole window.
        let size = cx.info().size * (cx.window / cx.info().size).max_element();
        cx.selected().draw_demo(Rect::around(cx.window / 2.0, size), canvas);
        true
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(cx, &buttons(cx)).titled(cx.selected().title()).with_lines([cx.selected().blurb()])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let font = cx.selected().loaded.as_ref().map(|loaded| loaded.sheet().menu_font).unwrap_or_default();
        ui::in_page(canvas, |canvas| {
            canvas.fill(INK.faded(0.5));
            canvas.draw(cx.sheet.get("glow").at(vec2(ui::MIDDLE, 170.0)).stretched(11.0, 3.5).tinted(INK.faded(0.8)));
            canvas.draw(cx.sheet.get("glow").at(vec2(ui::MIDDLE, 340.0)).stretched(9.0, 10.0).tinted(INK.faded(0.9)));
            let title = cx.selected().title().to_uppercase();
            let title_at = |y: f32| Text::new(&title, vec2(ui::MIDDLE, y), 76.0).centered().font(font).fit(1100.0);
            // The first copy is the title's coloured shadow.
            canvas.text(title_at(141.0).color(cx.info().accent).outlined());
            canvas.text(title_at(134.0).color(CREAM));
            let blurb = cx.selected().blurb();
            let blurb = Text::new(&blurb, vec2(ui::MIDDLE, 218.0), 16.0).centered().outlined();
            canvas.text(blurb.font(font).color(EARTH5).fit(1100.0));
            self.focus.draw(cx, canvas, &buttons(cx));
            ui::footer(cx, canvas, &Hint::for_menu());
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn is_decoration(&self) -> bool {
        true
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        Some(Music::whole("title"))
    }
}
