//! A game's high scores.

use super::{Go, Screen};
use crate::context::Context;
use crate::store::Scores;
use crate::ui::{self, Command, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, hud, vec2};

const PANEL: Rect = Rect::new(290.0, 140.0, 700.0, 440.0);

pub struct ScoreTable {
    mode: String,
    /// The row that was just entered.
    new_row: Option<usize>,
    /// The row whose replay would be shown.
    chosen: Option<usize>,
}

fn row_rect(row: usize) -> Rect {
    Rect::new(PANEL.min.x + 28.0, PANEL.min.y + 102.0 + row as f32 * 63.0, 644.0, 56.0)
}

impl ScoreTable {
    pub fn new(mode: &str, new_row: Option<usize>) -> Self {
        Self { mode: mode.into(), new_row, chosen: None }
    }

    /// The table of the current run's mode.
    pub fn of_run(cx: &Context, new_row: Option<usize>) -> Self {
        Self::new(cx.run.as_ref().map_or("", |run| &run.session.replay().header.start.mode), new_row)
    }

    fn next_mode(&mut self, cx: &mut Context, forward: bool) {
        let modes = [&[""], cx.info().modes].concat();
        let index = modes.iter().position(|mode| *mode == self.mode).unwrap_or(0);
        *self = Self::new(modes[(index + if forward { 1 } else { modes.len() - 1 }) % modes.len()], None);
        cx.sound("ui-move");
    }
}

impl Screen for ScoreTable {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        let has_modes = !cx.info().modes.is_empty();
        let table = cx.data.scores.table(&Scores::table_name(cx.info().id, &self.mode));
        if let Signal::Point(point) | Signal::Press(_, Some(Command::Click(point))) = signal {
            self.chosen = (0..table.len()).find(|row| row_rect(*row).contains(point));
        }
        match signal.command() {
            Some(Command::Select | Command::Click(_))
                if let Some(run) = self.chosen.and_then(|row| table.get(row)?.run) =>
            {
                return super::runs::watch(cx, run);
            }
            Some(Command::Move(way)) if way.y != 0.0 && !table.is_empty() => {
                let step = if way.y > 0.0 { 1 } else { table.len() - 1 };
                self.chosen = Some(self.chosen.map_or(0, |row| (row + step) % table.len()));
                cx.sound("ui-move");
            }
            Some(Command::Move(way)) if has_modes && way.x != 0.0 => self.next_mode(cx, way.x > 0.0),
            Some(Command::Click(point)) if has_modes && (PANEL.min.y..PANEL.min.y + 90.0).contains(&point.y) => {
                self.next_mode(cx, point.x > ui::MIDDLE)
            }
            Some(Command::Select | Command::Back | Command::Click(_)) => return Go::back(cx),
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let table = cx.data.scores.table(&Scores::table_name(cx.info().id, &self.mode));
        ui::in_page(canvas, |canvas| {
            let has_modes = !cx.info().modes.is_empty();
            let hints = [
                (!table.is_empty(), (&["Up", "Down"][..], "pad-dpad", "Choose a replay")),
                (self.chosen.is_some(), (&["Enter"], "pad-south", "Watch")),
                (has_modes, (&["Left", "Right"], "pad-dpad", "Mode")),
                (true, ui::BACK),
            ];
            let hints: Vec<_> = hints.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect();
            let title = if self.mode.is_empty() { "High scores".into() } else { format!("High scores: {}", self.mode) };
            ui::dialog(cx, canvas, PANEL, &title, &hints);
            for side in [0.06, 0.94].into_iter().filter(|_| has_modes) {
                canvas.draw(
                    cx.sheet.get("arrow").at(PANEL.point(side, 0.105)).scaled(1.4).flipped(side < 0.5).tinted(STEEL3),
                );
            }
            for row in 0..Scores::ROWS {
                let rect = row_rect(row);
                let is_new = self.new_row == Some(row);
                let at = |x: f32| rect.point(0.0, 0.5) + vec2(x, 0.0);
                canvas.rounded(rect, 12.0, if is_new || self.chosen == Some(row) { NIGHT3 } else { INK.faded(0.6) });
                canvas.circle(at(32.0), 18.0, [GOLD2, STEEL3, EARTH3, NIGHT4, NIGHT4][row]);
                canvas.text(Text::new(&(row + 1).to_string(), at(32.0), 17.0).centered().color(INK));
                let Some(entry) = table.get(row) else {
                    canvas.text(Text::new("–", at(68.0), 19.0).color(NIGHT3));
                    continue;
                };
                canvas.text(Text::new(&Scores::tidy(&entry.name), at(68.0), 19.0).fit(240.0));
                let rise = vec2(0.0, 9.0 * f32::from(entry.rewound));
                canvas.text(Text::new(&entry.stage, at(324.0) - rise, 12.5).color(STEEL3).fit(140.0));
                if entry.rewound {
                    canvas.draw(cx.sheet.get("icon-rewind").at(at(332.0) + rise).scaled(0.6).tinted(SEA3));
                    canvas.text(Text::new("rewound", at(346.0) + rise, 11.0).color(SEA3));
                }
                if self.chosen == Some(row) {
                    canvas.draw(cx.sheet.get("icon-replay").at(at(656.0)).scaled(0.7).tinted(GOLD2));
                }
                canvas.text(Text::new(&hud::thousands(entry.score), at(624.0), 21.0).right().color(GOLD2).fit(150.0));
                if is_new {
                    canvas.outline(rect, 12.0, 2.5, GOLD2);
                    canvas.draw(cx.sheet.get("arrow").at(at(-12.0)).tinted(GOLD2));
                }
            }
        });
    }
}
