//! A game's recorded runs, to watch and to star.

use super::Screen;
use crate::context::Context;
use crate::devices::Control;
use crate::flows;
use crate::route::Transition;
use crate::ui::{
    self, Button, Command, Focus, Hint, Item, LIST_PANEL as PANEL, MenuDescription, Role, Signal, Trigger,
};
use quintet_core::color::palette::*;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Message, Outcome, Rect, Text, Vec2, hud, message, tr, vec2};
use quintet_runtime::store::Record;

const ROWS: usize = 9;

/// Which runs are listed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Recent,
    Best,
    Starred,
}

impl Tab {
    /// From left to right.
    const ALL: [Self; 3] = [Self::Recent, Self::Best, Self::Starred];

    fn at(point: Vec2) -> Option<Self> {
        Self::ALL.into_iter().find(|tab| tab.rect().contains(point))
    }

    fn index(self) -> usize {
        self as usize
    }

    fn next(self, forwards: bool) -> Self {
        Self::ALL[ui::cycle(self.index(), Self::ALL.len(), forwards)]
    }

    fn rect(self) -> Rect {
        Rect::new(PANEL.min.x + 160.0 + self.index() as f32 * 162.0, PANEL.min.y + 94.0, 156.0, 36.0)
    }

    fn includes(self, run: &Record) -> bool {
        match self {
            Self::Recent => true,
            Self::Best => !run.custom,
            Self::Starred => run.starred,
        }
    }

    fn label(self) -> Message {
        match self {
            Self::Recent => message!("runs-tab-recent"),
            Self::Best => message!("runs-tab-best"),
            Self::Starred => message!("runs-tab-starred"),
        }
    }

    /// What to show in place of an empty list.
    fn empty_message(self) -> Message {
        match self {
            Self::Recent => message!("runs-empty-recent"),
            Self::Best => message!("runs-empty-best"),
            Self::Starred => message!("runs-empty-starred"),
        }
    }
}

#[derive(Default)]
pub struct RunList {
    tab: Tab,
    /// The index of the run in the top row.
    first: usize,
    focus: Focus,
    /// The id of the run whose own page is open. When menus are lists, that page has buttons to watch, star and continue
    /// it, since a finger has no keys for those.
    opened: Option<u32>,
}

fn row_rect(row: usize) -> Rect {
    Rect::new(PANEL.min.x + 28.0, PANEL.min.y + 142.0 + row as f32 * 53.0, 744.0, 48.0)
}

/// A run's score and its tags.
fn summary(cx: &Context, run: &Record) -> String {
    let score = tr!(cx, "gameover-score", score = hud::thousands(run.score));
    ui::joined(cx, [score].into_iter().chain(tags(cx, run)))
}

fn where_stored(cx: &Context, run: &Record) -> String {
    tr!(cx, "runs-share", path = cx.store.path(&run.file()).display().to_string())
}

/// The items that star and continue the current run.
fn actions(cx: &Context, run: &Record) -> Vec<Item> {
    let star = Item::unplaced(tr!(cx, "hint-star"), Trigger::Key("F")).with_icon(cx.sheet.get("icon-star"));
    let mut items = vec![Item { role: Role::Toggle { is_on: run.starred }, ..star }];
    if run.outcome == Outcome::Playing {
        items
            .push(Item::unplaced(tr!(cx, "hint-continue"), Trigger::Key("C")).with_icon(cx.sheet.get("icon-continue")));
    }
    items
}

/// The page of one run.
fn describe_run(cx: &Context, run: &Record) -> MenuDescription {
    let mut menu = MenuDescription::default().titled(cx.translate(&run.caption())).with_lines([summary(cx, run)]);
    menu.page = run.file();
    let watch = Item::unplaced(tr!(cx, "hint-watch"), Trigger::Entry(run.id as usize));
    menu.items.push(watch.with_icon(cx.sheet.get("icon-replay")));
    menu
}

impl RunList {
    fn records<'a>(&self, cx: &'a Context) -> Vec<&'a Record> {
        let mut records: Vec<_> = cx.data.runs.of(cx.info().id).filter(|run| self.tab.includes(run)).collect();
        if self.tab == Tab::Best {
            records.sort_by_key(|run| std::cmp::Reverse(run.score));
        }
        records
    }

    /// A button for each visible run. Its action is the run's id.
    fn buttons(&self, cx: &Context) -> Vec<Button<u32>> {
        let row =
            |(row, run): (usize, &Record)| Button::new(run.id, "", cx.translate(&run.caption())).at(row_rect(row));
        self.records(cx).into_iter().skip(self.first).take(ROWS).enumerate().map(row).collect()
    }

    fn scroll(&mut self, cx: &Context, rows: isize) {
        self.first = self.first.saturating_add_signed(rows).min(self.records(cx).len().saturating_sub(ROWS));
    }

    fn opened_run<'a>(&self, cx: &'a Context) -> Option<&'a Record> {
        cx.data.runs.get(self.opened?).filter(|_| cx.wants_lists())
    }

    /// The run that is starred or continued by a key.
    fn current_run<'a>(&self, cx: &'a Context) -> Option<&'a Record> {
        if cx.wants_lists() {
            return self.opened_run(cx);
        }
        self.records(cx).get(self.first + self.focus.index).copied()
    }

    fn describe_list(&self, cx: &Context) -> MenuDescription {
        let mut menu = MenuDescription::default().titled(tr!(cx, "runs-title", game = cx.info().title));
        for (index, run) in self.records(cx).into_iter().enumerate() {
            let row = index.checked_sub(self.first).filter(|row| *row < ROWS);
            let starred = run.starred.then(|| tr!(cx, "runs-tag-starred"));
            menu.items.push(Item {
                value: ui::joined(cx, [summary(cx, run)].into_iter().chain(starred)),
                rect: row.map(row_rect).unwrap_or_default(),
                icon: Some(cx.sheet.get(if run.starred { "icon-star" } else { "icon-replay" })),
                ..Item::unplaced(cx.translate(&run.caption()), Trigger::Entry(run.id as usize))
            });
        }
        menu.focused = menu.items.len().checked_sub(1).map(|last| last.min(self.first + self.focus.index));
        if menu.items.is_empty() {
            menu.lines.push(cx.translate(&self.tab.empty_message()));
        }
        let tab_item =
            |tab: Tab| Item::new(cx.translate(&tab.label()), Role::Tab { is_selected: tab == self.tab }, tab.rect());
        menu.led_by(Tab::ALL.map(tab_item).into())
    }

    /// In a list, the first choice of a run opens its page, and the second shows its replay.
    fn choose(&mut self, cx: &mut Context, id: u32) -> Transition {
        cx.play_sound("ui-select");
        if cx.wants_lists() && self.opened.replace(id) != Some(id) {
            return Transition::Stay;
        }
        flows::watch(cx, id)
    }

    fn toggle_star(&mut self, cx: &mut Context, id: u32) {
        let starred = cx.data.runs.get(id).is_some_and(|run| !run.starred);
        cx.store.change(&mut cx.data.runs, move |runs| runs.update(id, |run| run.starred = starred));
        cx.play_sound("ui-select");
        self.scroll(cx, 0);
    }

    fn select_tab(&mut self, cx: &mut Context, tab: Tab) {
        *self = Self { tab, ..Self::default() };
        cx.play_sound("ui-move");
    }
}

impl Screen for RunList {
    fn name(&self) -> &'static str {
        "runs"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        let buttons = self.buttons(cx);
        let row_with_star_at =
            |point| buttons.iter().find(|row| Rect { max: row.rect.point(0.08, 1.0), ..row.rect }.contains(point));
        match (signal, signal.command()) {
            (_, Some(Command::Back)) if self.opened_run(cx).is_some() => {
                self.opened = None;
                cx.play_sound("ui-back");
            }
            (_, Some(Command::Back)) => return Transition::back(cx),
            (Signal::Entry(id), _) => return self.choose(cx, id as u32),
            (Signal::Press(Control::Key { label: "F", .. } | Control::Pad(Pad::North), _), _) => {
                if let Some(id) = self.current_run(cx).map(|run| run.id) {
                    self.toggle_star(cx, id);
                }
            }
            (Signal::Press(Control::Key { label: "C", .. } | Control::Pad(Pad::West), _), _) => {
                match self.current_run(cx).filter(|run| run.outcome == Outcome::Playing).cloned() {
                    Some(run) => return flows::continue_run(cx, run).also_closing(1),
                    None => cx.play_sound("ui-deny"),
                }
            }
            (_, Some(Command::Click(point))) if let Some(row) = row_with_star_at(point) => {
                self.toggle_star(cx, row.action)
            }
            (_, Some(Command::Click(point))) if let Some(tab) = Tab::at(point) => self.select_tab(cx, tab),
            (Signal::Wheel(lines), _) => self.scroll(cx, lines.round() as isize),
            (_, Some(Command::Move(direction))) if direction.x != 0.0 => {
                self.select_tab(cx, self.tab.next(direction.x > 0.0))
            }
            (_, Some(Command::Move(direction))) if self.focus.is_at_edge(direction, ROWS) => {
                self.scroll(cx, direction.y as isize)
            }
            _ => return self.focus.handle(cx, signal, &buttons).map_or(Transition::Stay, |id| flows::watch(cx, id)),
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = self.opened_run(cx).map_or_else(|| self.describe_list(cx), |run| describe_run(cx, run));
        if let Some(run) = self.current_run(cx) {
            menu.items.extend(actions(cx, run));
            // A page's files have no path that a player could use.
            if !quintet_runtime::IS_WEB {
                menu.lines.push(where_stored(cx, run));
            }
        }
        menu
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let buttons = self.buttons(cx);
        let hints = [
            Hint::move_focus(),
            Hint::left_right(message!("hint-list")),
            Hint::enter(message!("hint-watch")),
            Hint::new(&["C"], "pad-west", message!("hint-continue")),
            Hint::new(&["F"], "pad-north", message!("hint-star")),
            Hint::back(),
        ];
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "runs-title", game = cx.info().title), &hints);
            for tab in Tab::ALL {
                let is_selected = tab == self.tab;
                canvas.rounded(tab.rect(), 18.0, if is_selected { cx.info().accent } else { INK.faded(0.6) });
                let color = if is_selected { INK } else { STEEL3 };
                canvas.text(
                    Text::new(&cx.translate(&tab.label()), tab.rect().center(), 14.0)
                        .centered()
                        .color(color)
                        .fit(140.0),
                );
            }
            if buttons.is_empty() {
                let line = cx.translate(&self.tab.empty_message());
                canvas.text(Text::new(&line, PANEL.center(), 15.0).centered().color(STEEL3).fit(750.0));
            }
            for (index, row) in buttons.iter().enumerate() {
                let focused = index == self.focus.index.min(buttons.len() - 1);
                draw_row(cx, canvas, row, focused);
            }
        });
    }
}

fn draw_row(cx: &Context, canvas: &mut Canvas, row: &Button<u32>, focused: bool) {
    let Some(run) = cx.data.runs.get(row.action) else { return };
    let text_color = row.plate(canvas, focused);
    let at = |x: f32| row.rect.point(0.0, 0.52) + vec2(x, 0.0);
    let star = cx.sheet.get("icon-star").at(at(30.0));
    if run.starred {
        canvas.draw(star.tinted(if focused { INK } else { GOLD2 }));
    } else {
        canvas.draw(star.scaled(0.7).tinted(if focused { GOLD1 } else { NIGHT3 }));
    }
    canvas.text(Text::new(&row.label, at(60.0), 15.0).color(text_color).fit(300.0));
    canvas.text(Text::new(&ui::joined(cx, tags(cx, run)), at(380.0), 11.5).color(text_color.faded(0.7)).fit(200.0));
    canvas.text(Text::new(&hud::thousands(run.score), at(722.0), 17.0).right().color(text_color).fit(130.0));
    if focused {
        let line = where_stored(cx, run);
        canvas.text(Text::new(&line, PANEL.point(0.5, 0.963), 11.0).centered().color(STEEL3).fit(750.0));
    }
}

/// The words that describe a run, such as "won".
fn tags(cx: &Context, run: &Record) -> Vec<String> {
    let mut tags = Vec::new();
    if run.outcome == Outcome::Won {
        tags.push(tr!(cx, "runs-tag-won"));
    }
    if run.suspended {
        tags.push(tr!(cx, "runs-tag-unfinished"));
    }
    if run.rewound {
        tags.push(tr!(cx, "runs-tag-rewound"));
    }
    if run.assisted {
        tags.push(tr!(cx, "scores-assisted"));
    }
    if let Some(date) = &run.request.daily {
        tags.push(tr!(cx, "runs-tag-daily", date = date.as_str()));
    } else if !run.request.mods.is_empty() {
        tags.push(run.request.mod_names().join("+"));
    } else if run.custom {
        tags.push(tr!(cx, "runs-tag-unscored"));
    }
    tags
}
