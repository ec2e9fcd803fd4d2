//! A game's own menu, over its bot's play.

use super::confirm::{LOSES_RUN, at_the_cost_of};
use super::{Go, Screen, Screens, controls::Controls, pause, play::Play, resuming::Resuming, scores::ScoreTable};
use crate::context::Context;
use crate::store::Record;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::game::Opening;
use quintet_core::{Canvas, Rect, Text, Vec2, vec2};

const MOST_IN_A_COLUMN: usize = 8;
const MOST_CONTINUES: usize = 5;

#[derive(Default)]
pub struct Menu {
    focus: Focus,
}

#[derive(Clone)]
enum Act {
    Continue(Record),
    Start(Opening),
    OtherSave,
    Scores,
    Controls,
    Quit,
}

/// The screens that take up an unfinished run: at once if it is still in memory, else from its replay.
pub fn resume(cx: &mut Context, record: &Record) -> Screens {
    if cx.run.as_ref().is_some_and(|run| run.record() == Record { starred: false, ..record.clone() }) {
        return pause::held(cx);
    }
    Resuming::new(cx, record).into_iter().map(|screen| Box::new(screen) as _).collect()
}

fn begin(cx: &mut Context, opening: Opening) -> Go {
    let request = cx.shelf().request.clone();
    let custom = !request.is_built_in();
    let new =
        Record { game: cx.info().id.into(), mode: opening.start.mode.clone(), custom, request, ..Record::default() };
    let rivals = cx.data.runs.runs.iter().filter(|run| run.suspended && run.is_long() && run.is_rival(&new));
    // The question is about one run: the latest.
    let given_up = Vec::from_iter(rivals.map(|run| run.id).next());
    let cost = match opening.warning {
        warning if !warning.is_empty() && !custom => warning,
        _ if !given_up.is_empty() => LOSES_RUN,
        _ => "",
    };
    at_the_cost_of(cost, cx, move |cx| {
        let Some(loaded) = cx.shelf_mut().load() else { return Go::close(0) };
        cx.begin(loaded, cx.shelf().request.clone(), &opening.start);
        if let Some(run) = &mut cx.run {
            run.given_up.clone_from(&given_up);
        }
        // Its files may have been saved while the menu was up.
        cx.reload_if_custom();
        Go::open(Play::new(cx))
    })
}

/// What Continue is called for a run, since a game can have several.
fn continue_label(run: &Record) -> String {
    match (run.request.paths().find_map(|path| path.file_name()), run.mode.as_str()) {
        (Some(name), _) => format!("Continue: {}", name.display()),
        _ if run.custom => "Continue: unscored".into(),
        (_, "") => "Continue".into(),
        (_, mode) => format!("Continue: {mode}"),
    }
}

/// The unfinished runs that the menu has room for, the latest first. The latest on each content is preferred, and then
/// the built-in game's. The others are continued from the list of replays.
fn unfinished(cx: &Context) -> Vec<&Record> {
    let all: Vec<_> = cx.data.runs.of(cx.info().id).filter(|run| run.suspended).collect();
    let mut order: Vec<_> = (0..all.len()).collect();
    order.sort_by_cached_key(|&index| (all[..index].iter().any(|later| later.is_rival(all[index])), all[index].custom));
    order.truncate(MOST_CONTINUES);
    order.sort_unstable();
    order.into_iter().map(|index| all[index]).collect()
}

fn buttons(cx: &Context) -> Vec<Button<Act>> {
    let Some(loaded) = &cx.shelf().loaded else { return Vec::new() };
    let unfinished = unfinished(cx).into_iter().map(|run| Button {
        detail: run.caption(),
        ..Button::new(Act::Continue(run.clone()), "icon-continue", continue_label(run))
    });
    // With a list to choose from, S moves down it.
    let openings = loaded.openings(&cx.progress());
    let shortcut = (openings.len() == 1).then_some("S");
    let starts = openings.into_iter().map(|opening| Button {
        shortcut,
        detail: opening.detail.clone(),
        ..Button::new(Act::Start(opening.clone()), "icon-play", opening.title)
    });
    let rest = [
        Button { shortcut: Some("H"), ..Button::new(Act::Scores, "icon-scores", "High scores") },
        Button::new(Act::Controls, "icon-controls", "Controls"),
        Button { shortcut: Some("Q"), ..Button::new(Act::Quit, "icon-quit", "Quit to the launcher") },
    ];
    let others = cx.data.saves.others.get(cx.info().id).map_or(0, Vec::len);
    let other_save = (others > 0).then(|| Button {
        detail: format!("You have {}, and all are kept", others + 1),
        ..Button::new(Act::OtherSave, "icon-open", "Change to the next saved game")
    });
    let all = unfinished
        .chain(starts)
        .chain(other_save)
        .chain(rest)
        .map(|button| Button { font: loaded.sheet().menu_font, ..button });
    match Vec::from_iter(all) {
        all if all.len() <= MOST_IN_A_COLUMN => ui::column(Rect::new(440.0, 270.0, 400.0, 430.0), all),
        all => ui::columns(Rect::new(230.0, 250.0, 820.0, 460.0), all),
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        let signal = match signal {
            Signal::Press(_, Some(Command::Back)) => return Go::back(cx),
            Signal::Press(control, Some(Command::Move(Vec2::X))) if signal.key() == Some("D") => {
                Signal::Press(control, Some(Command::Select))
            }
            other => other,
        };
        let Some(act) = self.focus.follow(cx, signal, &buttons(cx)) else { return Go::Stay };
        match act {
            Act::Continue(run) => Go::To { close: 0, open: resume(cx, &run) },
            Act::Start(opening) => {
                self.focus = Focus(0);
                begin(cx, opening)
            }
            Act::OtherSave => {
                let game = cx.info().id;
                cx.store.change(&mut cx.data.saves, move |saves| saves.rotate(game));
                Go::Stay
            }
            Act::Scores => Go::open(ScoreTable::new("", None)),
            Act::Controls => Go::open(Controls::default()),
            Act::Quit => Go::close(1),
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        cx.shelf_mut().run_demo(seconds);
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        // Large enough to cover the window.
        let size = cx.info().size * (cx.window / cx.info().size).max_element();
        cx.shelf().draw_demo(Rect::around(cx.window / 2.0, size), canvas);
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let font = cx.shelf().loaded.as_ref().map(|loaded| loaded.sheet().menu_font).unwrap_or_default();
        ui::in_page(canvas, |canvas| {
            canvas.fill(INK.faded(0.5));
            canvas.draw(cx.sheet.get("glow").at(vec2(ui::MIDDLE, 170.0)).stretched(11.0, 3.5).tinted(INK.faded(0.8)));
            canvas.draw(cx.sheet.get("glow").at(vec2(ui::MIDDLE, 340.0)).stretched(9.0, 10.0).tinted(INK.faded(0.9)));
            let title = cx.info().title.to_uppercase();
            for (drop, color) in [(7.0, cx.info().accent), (0.0, CREAM)] {
                let text = Text::new(&title, vec2(ui::MIDDLE, 134.0 + drop), 76.0)
                    .centered()
                    .font(font)
                    .color(color)
                    .fit(1100.0);
                canvas.text(if drop > 0.0 { text.edged() } else { text });
            }
            canvas.text(
                Text::new(cx.info().blurb, vec2(ui::MIDDLE, 218.0), 16.0)
                    .centered()
                    .edged()
                    .font(font)
                    .color(EARTH5)
                    .fit(1100.0),
            );
            self.focus.draw(cx, canvas, &buttons(cx));
            ui::footer(cx, canvas, &[ui::MOVE, ui::SELECT, ui::BACK]);
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        Some(("title", 1.0))
    }
}
