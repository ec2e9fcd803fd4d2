//! A game's recorded runs, to watch and to star.

use super::{Go, Screen, continue_run, resuming::open_record, viewer::Viewer};
use crate::context::Context;
use crate::devices::Control;
use crate::store::Record;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Outcome, Rect, Text, hud, vec2};

const PANEL: Rect = Rect::new(240.0, 36.0, 800.0, 664.0);
const ROWS: usize = 9;
const ORDERS: [&str; 3] = ["Recent", "Best", "Starred"];

#[derive(Default)]
pub struct RunList {
    /// A place in [`ORDERS`].
    order: usize,
    /// The run in the top row.
    first: usize,
    focus: Focus,
}

/// Opens the viewer on the run of an id, or says why it cannot.
pub fn watch(cx: &mut Context, id: u32) -> Go {
    let Some(record) = cx.data.runs.get(id).cloned() else { return Go::Stay };
    open_record(cx, &record, "shown").map_or(Go::Stay, |session| Go::open(Viewer::new(cx, session, record.request)))
}

fn tab(order: usize) -> Rect {
    Rect::new(PANEL.min.x + 160.0 + order as f32 * 162.0, PANEL.min.y + 94.0, 156.0, 36.0)
}

impl RunList {
    fn records<'a>(&self, cx: &'a Context) -> Vec<&'a Record> {
        let mut records: Vec<_> =
            cx.data.runs.of(cx.info().id).filter(|run| [true, !run.custom, run.starred][self.order]).collect();
        if ORDERS[self.order] == "Best" {
            records.sort_by_key(|run| std::cmp::Reverse(run.score));
        }
        records
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<u32>> {
        let row = |(row, run): (usize, &Record)| {
            let rect = Rect::new(PANEL.min.x + 28.0, PANEL.min.y + 142.0 + row as f32 * 53.0, 744.0, 48.0);
            Button::new(run.id, "", run.caption()).at(rect)
        };
        self.records(cx).into_iter().skip(self.first).take(ROWS).enumerate().map(row).collect()
    }

    fn scroll(&mut self, cx: &Context, rows: isize) {
        self.first = self.first.saturating_add_signed(rows).min(self.records(cx).len().saturating_sub(ROWS));
    }

    fn star(&mut self, cx: &mut Context, id: u32) {
        let starred = cx.data.runs.get(id).is_some_and(|run| !run.starred);
        cx.store.change(&mut cx.data.runs, move |runs| runs.update(id, |run| run.starred = starred));
        cx.sound("ui-select");
        self.scroll(cx, 0);
    }

    fn sort(&mut self, cx: &mut Context, order: usize) {
        *self = Self { order, ..Self::default() };
        cx.sound("ui-move");
    }
}

impl Screen for RunList {
    fn name(&self) -> &'static str {
        "runs"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        let buttons = self.buttons(cx);
        let on_star =
            |point| buttons.iter().find(|row| Rect { max: row.rect.point(0.08, 1.0), ..row.rect }.contains(point));
        match (signal, signal.command()) {
            (_, Some(Command::Back)) => return Go::back(cx),
            (Signal::Press(Control::Key { label: "F", .. } | Control::Pad(Pad::North), _), _) => {
                if let Some(row) = buttons.get(self.focus.0) {
                    self.star(cx, row.act);
                }
            }
            (Signal::Press(Control::Key { label: "C", .. } | Control::Pad(Pad::West), _), _) => {
                let run = buttons.get(self.focus.0).and_then(|row| cx.data.runs.get(row.act));
                match run.filter(|run| run.outcome == Outcome::Playing).cloned() {
                    Some(run) => return continue_run(cx, run).after(1),
                    None => cx.sound("ui-deny"),
                }
            }
            (_, Some(Command::Click(point))) if let Some(row) = on_star(point) => self.star(cx, row.act),
            (_, Some(Command::Click(point))) if let Some(order) = (0..3).find(|it| tab(*it).contains(point)) => {
                self.sort(cx, order)
            }
            (Signal::Wheel(lines), _) => self.scroll(cx, lines.round() as isize),
            (_, Some(Command::Move(way))) if way.x != 0.0 => {
                self.sort(cx, (self.order + if way.x > 0.0 { 1 } else { 2 }) % 3)
            }
            (_, Some(Command::Move(way))) if self.focus.0 == if way.y > 0.0 { ROWS - 1 } else { 0 } => {
                self.scroll(cx, way.y as isize)
            }
            _ => return self.focus.follow(cx, signal, &buttons).map_or(Go::Stay, |id| watch(cx, id)),
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let buttons = self.buttons(cx);
        ui::in_page(canvas, |canvas| {
            let hints = [
                ui::MOVE,
                (&["Left", "Right"], "pad-dpad", "List"),
                (&["Enter"], "pad-south", "Watch"),
                (&["C"], "pad-west", "Continue"),
                (&["F"], "pad-north", "Star"),
                ui::BACK,
            ];
            ui::dialog(cx, canvas, PANEL, &format!("{} replays", cx.info().title), &hints);
            for (order, name) in ORDERS.into_iter().enumerate() {
                canvas.rounded(tab(order), 18.0, if order == self.order { cx.info().accent } else { INK.faded(0.6) });
                canvas.text(Text::new(name, tab(order).center(), 14.0).centered().color(if order == self.order {
                    INK
                } else {
                    STEEL3
                }));
            }
            if buttons.is_empty() {
                let line = [
                    "Every run that you play is recorded here.",
                    "Runs of the built-in game are ranked here.",
                    "Star a run, and it is kept for good.",
                ];
                canvas.text(Text::new(line[self.order], PANEL.center(), 15.0).centered().color(STEEL3));
            }
            for (index, (row, run)) in
                buttons.iter().filter_map(|row| Some((row, cx.data.runs.get(row.act)?))).enumerate()
            {
                let focused = index == self.focus.0.min(buttons.len() - 1);
                let ink = row.plate(canvas, focused);
                let at = |x: f32| row.rect.point(0.0, 0.52) + vec2(x, 0.0);
                let star = if run.starred { [GOLD2, INK] } else { [NIGHT3, GOLD1] }[usize::from(focused)];
                canvas.draw(
                    cx.sheet.get("icon-star").at(at(30.0)).scaled(if run.starred { 1.0 } else { 0.7 }).tinted(star),
                );
                canvas.text(Text::new(&row.label, at(60.0), 15.0).color(ink).fit(300.0));
                let marks = [
                    (run.outcome == Outcome::Won, "won"),
                    (run.suspended, "unfinished"),
                    (run.rewound, "rewound"),
                    (run.custom, "unscored"),
                ];
                let marks: Vec<_> = marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)).collect();
                canvas.text(Text::new(&marks.join(", "), at(380.0), 11.5).color(ink.faded(0.7)).fit(200.0));
                canvas.text(Text::new(&hud::thousands(run.score), at(722.0), 17.0).right().color(ink).fit(130.0));
                if focused {
                    let path = format!("To share it, send {}", cx.store.path(&run.file()).display());
                    canvas.text(Text::new(&path, PANEL.point(0.5, 0.963), 11.0).centered().color(STEEL3).fit(750.0));
                }
            }
        });
    }
}
