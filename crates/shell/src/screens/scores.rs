//! A game's high scores.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::Transition;
use crate::ui::{self, Command, Hint, Item, MenuDescription, Role, Signal, Trigger};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, hud, message, tr, vec2};
use quintet_runtime::store::{Entry, Scores};

const PANEL: Rect = Rect::new(290.0, 140.0, 700.0, 440.0);

/// The colour behind each row's number: gold, silver, bronze and then plain.
const RANK_COLORS: [Color; Scores::ROWS] = [GOLD2, STEEL3, EARTH3, NIGHT4, NIGHT4];

pub struct ScoreTable {
    /// The name that the game's tables are stored under.
    game: String,
    mode: String,
    seats: u8,
    /// The row that was just entered.
    new_row: Option<usize>,
    /// The row whose replay would be shown.
    chosen: Option<usize>,
}

fn row_rect(row: usize) -> Rect {
    Rect::new(PANEL.min.x + 28.0, PANEL.min.y + 102.0 + row as f32 * 63.0, 644.0, 56.0)
}

impl ScoreTable {
    pub fn new(game: &str, mode: &str, seats: u8, new_row: Option<usize>) -> Self {
        Self { game: game.into(), mode: mode.into(), seats, new_row, chosen: None }
    }

    fn table_name(&self) -> String {
        Scores::table_name(&self.game, &self.mode, self.seats)
    }

    /// The mode and number of players of each table that can be shown. A team's is left out while it is empty.
    fn tables(&self, cx: &Context) -> Vec<(&'static str, u8)> {
        let mut tables = Vec::new();
        for seats in 1..=cx.info().max_seats() {
            for &mode in [""].iter().chain(cx.info().modes) {
                let has_rows = !cx.data.scores.table(&Scores::table_name(&self.game, mode, seats)).is_empty();
                if (seats == 1 && cx.selected().has_mode(mode))
                    || has_rows
                    || (mode == self.mode && seats == self.seats)
                {
                    tables.push((mode, seats));
                }
            }
        }
        tables
    }

    fn title(&self, cx: &Context, mode: &str, seats: u8) -> String {
        let mut title = if mode.is_empty() {
            tr!(cx, "scores-title")
        } else {
            tr!(cx, "scores-title-mode", mode = cx.selected().mode_name(mode))
        };
        if let Some((_, mods)) = self.game.split_once('+') {
            title = tr!(cx, "scores-title-mods", title = title, mods = mods);
        }
        if seats > 1 {
            title = tr!(cx, "scores-title-team", title = title, count = seats);
        }
        title
    }

    fn row_item(&self, cx: &Context, row: usize, entry: &Entry) -> Item {
        let name = Scores::sanitize_name(&entry.name);
        let label = tr!(cx, "scores-row", rank = row + 1, name = name, score = hud::thousands(entry.score));
        let remarks = [
            Some(entry.stage.clone()),
            entry.rewound.then(|| message!("scores-rewound")),
            entry.assisted.then(|| message!("scores-assisted")),
            (self.new_row == Some(row)).then(|| message!("scores-new")),
        ];
        let role = if entry.run.is_some() { Role::Button } else { Role::Disabled };
        Item {
            value: ui::joined(cx, remarks.iter().flatten().map(|remark| cx.translate(remark))),
            icon: entry.run.map(|_| cx.sheet.get("icon-replay")),
            ..Item::new(label, role, row_rect(row))
        }
    }

    fn next_table(&mut self, cx: &mut Context, forwards: bool) {
        let tables = self.tables(cx);
        let index = tables.iter().position(|&(mode, seats)| mode == self.mode && seats == self.seats).unwrap_or(0);
        let (mode, seats) = tables[ui::cycle(index, tables.len(), forwards)];
        *self = Self::new(&self.game, mode, seats, None);
        cx.play_sound("ui-move");
    }

    fn hints(&self, has_rows: bool, has_other_tables: bool) -> Vec<Hint> {
        let mut hints = Vec::new();
        if has_rows {
            hints.push(Hint::up_down(message!("hint-choose-replay")));
        }
        if self.chosen.is_some() {
            hints.push(Hint::enter(message!("hint-watch")));
        }
        if has_other_tables {
            hints.push(Hint::left_right(message!("hint-mode")));
        }
        hints.push(Hint::back());
        hints
    }

    fn draw_row(&self, cx: &Context, canvas: &mut Canvas, row: usize, entry: Option<&Entry>) {
        let rect = row_rect(row);
        let is_new = self.new_row == Some(row);
        let is_chosen = self.chosen == Some(row);
        let at = |x: f32| rect.point(0.0, 0.5) + vec2(x, 0.0);
        canvas.rounded(rect, 12.0, if is_new || is_chosen { NIGHT3 } else { INK.faded(0.6) });
        canvas.circle(at(32.0), 18.0, RANK_COLORS[row]);
        canvas.text(Text::new(&(row + 1).to_string(), at(32.0), 17.0).centered().color(INK));
        let Some(entry) = entry else {
            canvas.text(Text::new("–", at(68.0), 19.0).color(NIGHT3));
            return;
        };
        canvas.text(Text::new(&Scores::sanitize_name(&entry.name), at(68.0), 19.0).fit(240.0));
        let marks = [
            (entry.rewound, "icon-rewind", message!("scores-rewound")),
            (entry.assisted, "icon-assist", message!("scores-assisted")),
        ];
        let rise = vec2(0.0, if entry.rewound || entry.assisted { 9.0 } else { 0.0 });
        canvas.text(Text::new(&cx.translate(&entry.stage), at(324.0) - rise, 12.5).color(STEEL3).fit(140.0));
        let room = if entry.rewound && entry.assisted { 76.0 } else { 150.0 };
        let mut x = 332.0;
        for (_, icon, label) in marks.into_iter().filter(|(is_marked, ..)| *is_marked) {
            canvas.draw(cx.sheet.get(icon).at(at(x) + rise).scaled(0.6).tinted(SEA3));
            x +=
                canvas.text(Text::new(&cx.translate(&label), at(x + 14.0) + rise, 11.0).color(SEA3).fit(room)).x + 30.0;
        }
        if is_chosen {
            canvas.draw(cx.sheet.get("icon-replay").at(at(656.0)).scaled(0.7).tinted(GOLD2));
        }
        canvas.text(Text::new(&hud::thousands(entry.score), at(624.0), 21.0).right().color(GOLD2).fit(150.0));
        if is_new {
            canvas.outline(rect, 12.0, 2.5, GOLD2);
            canvas.draw(cx.sheet.get("arrow").at(at(-12.0)).tinted(GOLD2));
        }
    }
}

impl Screen for ScoreTable {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if let Signal::Entry(index) = signal
            && let Some(&(mode, seats)) = self.tables(cx).get(index)
        {
            *self = Self::new(&self.game, mode, seats, None);
            cx.play_sound("ui-move");
        }
        let has_other_tables = self.tables(cx).len() > 1;
        let table = cx.data.scores.table(&self.table_name());
        if let Signal::PointerMoved(point) | Signal::Press(_, Some(Command::Click(point))) = signal {
            self.chosen = (0..table.len()).find(|row| row_rect(*row).contains(point));
        }
        match signal.command() {
            Some(Command::Select | Command::Click(_))
                if let Some(run) = self.chosen.and_then(|row| table.get(row)?.run) =>
            {
                return flows::watch(cx, run);
            }
            Some(Command::Move(direction)) if direction.y != 0.0 && !table.is_empty() => {
                self.chosen = Some(self.chosen.map_or(0, |row| ui::cycle(row, table.len(), direction.y > 0.0)));
                cx.play_sound("ui-move");
            }
            Some(Command::Move(direction)) if has_other_tables && direction.x != 0.0 => {
                self.next_table(cx, direction.x > 0.0)
            }
            Some(Command::Click(point)) if has_other_tables && (PANEL.min.y..PANEL.min.y + 90.0).contains(&point.y) => {
                self.next_table(cx, point.x > ui::MIDDLE)
            }
            Some(Command::Select | Command::Back | Command::Click(_)) => return Transition::back(cx),
            _ => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let table = cx.data.scores.table(&self.table_name());
        let mut menu = MenuDescription::default().titled(self.title(cx, &self.mode, self.seats));
        menu.page = self.table_name();
        if table.is_empty() {
            menu.lines.push(tr!(cx, "scores-empty"));
        }
        menu.items
            .extend(table.iter().take(Scores::ROWS).enumerate().map(|(row, entry)| self.row_item(cx, row, entry)));
        // Until a row is chosen, Enter goes back.
        menu.focused = Some(self.chosen.unwrap_or(menu.items.len()));
        menu.items.push(ui::back_item(cx));
        for (index, (mode, seats)) in self.tables(cx).into_iter().enumerate() {
            if mode != self.mode || seats != self.seats {
                let other = Item::unplaced(self.title(cx, mode, seats), Trigger::Entry(index));
                menu.items.push(other.with_icon(cx.sheet.get("icon-scores")));
            }
        }
        menu
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let table = cx.data.scores.table(&self.table_name());
        let has_other_tables = self.tables(cx).len() > 1;
        let title = self.title(cx, &self.mode, self.seats);
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &title, &self.hints(!table.is_empty(), has_other_tables));
            if has_other_tables {
                for x in [0.06, 0.94] {
                    let arrow = cx.sheet.get("arrow").at(PANEL.point(x, 0.105));
                    canvas.draw(arrow.scaled(1.4).flipped(x < 0.5).tinted(STEEL3));
                }
            }
            for row in 0..Scores::ROWS {
                self.draw_row(cx, canvas, row, table.get(row));
            }
        });
    }
}
