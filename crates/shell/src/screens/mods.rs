//! The selected game's installed mods: switching them on, ordering them, and seeing what each does.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::{FilePurpose, Question, Route, Subject, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Role, Signal};
use quintet_content::mods::ModFile;
use quintet_content::{Problems, Severity, disk};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, Vec2, message, tr, vec2};
use quintet_runtime::store::mods;
use quintet_runtime::{ModReport, games_of_mod};

const PANEL: Rect = Rect::new(50.0, 36.0, 1180.0, 664.0);
const LIST: Rect = Rect::new(90.0, 140.0, 520.0, 400.0);
const DETAILS: Rect = Rect::new(640.0, 140.0, 560.0, 470.0);
const ROWS: usize = 8;
const ROW_HEIGHT: f32 = 50.0;
/// A longer name would run into the row's switch.
const MAX_LABEL_CHARS: usize = 26;
const MAX_FILES_SHOWN: usize = 10;
const MAX_PROBLEMS_LISTED: usize = 10;

pub struct Mods {
    /// The index of the game that is listed.
    game: usize,
    /// Every game's mods, as they were when the list was made.
    installed: Vec<String>,
    /// This game's.
    names: Vec<String>,
    /// The mod whose details are shown.
    chosen: Option<(String, ModReport)>,
    /// The index of the mod in the top row.
    first: usize,
    focus: Focus,
    /// Whether a list shows the chosen mod's details, which have no room beside it.
    shows_details: bool,
}

#[derive(Clone, PartialEq)]
enum MenuAction {
    Switch(String),
    Details(String),
    Add,
    Back,
    Move { is_up: bool },
    Share,
    Remove,
}

impl Mods {
    pub fn new(cx: &Context) -> Self {
        let installed = mods::installed(&cx.store);
        let cartridges = Vec::from_iter(cx.cartridges());
        let on = cx.mods_on();
        let is_listed = |name: &&String| {
            on.contains(name) || games_of_mod(&cartridges, &mods::folder(&cx.store, name)).contains(&cx.game)
        };
        let names = installed.iter().filter(is_listed).cloned().collect();
        let mut screen = Self {
            game: cx.game,
            installed,
            names,
            chosen: None,
            first: 0,
            focus: Focus::default(),
            shows_details: false,
        };
        screen.choose_focused(cx);
        screen
    }

    /// The mods that are on, in their order, and then the others.
    fn rows(&self, cx: &Context) -> Vec<String> {
        let on = cx.mods_on();
        let mut rows = self.names.clone();
        rows.sort_by_key(|name| on.iter().position(|other| other == name).unwrap_or(on.len()));
        rows
    }

    fn is_on_details(&self, cx: &Context) -> bool {
        self.shows_details && cx.wants_lists()
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let back =
            Button::new(MenuAction::Back, "icon-back", tr!(cx, "share-back")).at(Rect::new(90.0, 626.0, 520.0, 46.0));
        let add = Button {
            detail: tr!(cx, "mods-add-detail"),
            ..Button::new(MenuAction::Add, "icon-open", tr!(cx, "mods-add")).at(Rect::new(90.0, 556.0, 520.0, 62.0))
        };
        let mut buttons = Vec::new();
        if self.is_on_details(cx) {
            buttons.extend(self.actions(cx));
            buttons.push(back);
        } else if cx.wants_lists() {
            for name in self.rows(cx) {
                buttons.push(switch_button(cx, &name));
                let label = tr!(cx, "mods-details", name = name.as_str());
                buttons.push(Button::new(MenuAction::Details(name), "icon-mods", label));
            }
            buttons.extend([add, back]);
        } else {
            for (row, name) in self.rows(cx).iter().skip(self.first).take(ROWS).enumerate() {
                let rect = Rect::new(LIST.min.x, LIST.min.y + row as f32 * ROW_HEIGHT, LIST.size().x, ROW_HEIGHT - 6.0);
                buttons.push(switch_button(cx, name).at(rect));
            }
            buttons.extend([add, back]);
            buttons.extend(self.actions(cx));
        }
        buttons
    }

    /// What can be done with the chosen mod.
    fn actions(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let Some((name, _)) = &self.chosen else { return Vec::new() };
        let on = cx.mods_on();
        let mut actions =
            vec![(MenuAction::Share, tr!(cx, "share-button")), (MenuAction::Remove, tr!(cx, "mods-remove"))];
        if on.contains(name) && on.len() > 1 {
            actions.push((MenuAction::Move { is_up: true }, tr!(cx, "mods-earlier")));
            actions.push((MenuAction::Move { is_up: false }, tr!(cx, "mods-later")));
        }
        let place = |index: usize| Rect::new(DETAILS.min.x + index as f32 * 142.0, 626.0, 134.0, 46.0);
        actions
            .into_iter()
            .enumerate()
            .map(|(index, (action, label))| Button::new(action, "", label).at(place(index)))
            .collect()
    }

    /// What to know of the whole list.
    fn note(&self, cx: &Context) -> Option<String> {
        if self.names.is_empty() {
            return Some(tr!(cx, "mods-none", game = cx.info().title));
        }
        (cx.mods_on().len() > 1).then(|| tr!(cx, "mods-order"))
    }

    /// Shows the details of the mod whose row has the focus, if a row has it.
    fn choose_focused(&mut self, cx: &Context) {
        let buttons = self.buttons(cx);
        let Some(MenuAction::Switch(name) | MenuAction::Details(name)) =
            buttons.get(self.focus.index).map(|button| &button.action)
        else {
            return;
        };
        if self.chosen.as_ref().is_none_or(|(chosen, _)| chosen != name) {
            let folder = mods::folder(&cx.store, name);
            let mut report = ModReport::new(&cx.selected().cartridge, &folder);
            // Problems show the mod's name in place of its long path.
            let files = cx.selected().cartridge.files.with_mod(&folder);
            report.problems.rename(files.mod_folder().unwrap_or(&folder), name);
            self.chosen = Some((name.clone(), report));
        }
    }

    /// Scrolls to a button if need be, and gives it the focus.
    fn focus_on(&mut self, cx: &Context, action: &MenuAction) {
        if let MenuAction::Switch(name) = action {
            let row = self.rows(cx).iter().position(|other| other == name).unwrap_or(0);
            self.first = self.first.clamp((row + 1).saturating_sub(ROWS), row);
        }
        if let Some(index) = self.buttons(cx).iter().position(|button| button.action == *action) {
            self.focus = Focus::on(index);
        }
    }

    /// Lists the mods again if one has come or gone, and shows a new one.
    fn refresh(&mut self, cx: &Context) {
        if self.game == cx.game && self.installed == mods::installed(&cx.store) {
            return;
        }
        let old = std::mem::replace(self, Self::new(cx));
        if let Some(new) = self.names.iter().find(|name| !old.installed.contains(name)).cloned() {
            self.focus_on(cx, &MenuAction::Switch(new));
            self.choose_focused(cx);
        }
    }

    fn switch(&mut self, cx: &mut Context, name: String) {
        let mut on = cx.mods_on();
        on.retain(|other| self.names.contains(other));
        if on.contains(&name) {
            on.retain(|other| *other != name);
        } else if self.chosen.as_ref().is_some_and(|(_, report)| report.loaded.is_none()) {
            cx.play_sound("ui-deny");
            return cx.notify(message!("mods-has-errors", name = name));
        } else if cx.selected().cartridge.plays_carts {
            on = vec![name.clone()];
        } else {
            on.push(name.clone());
        }
        cx.set_mods_on(on);
        self.focus_on(cx, &MenuAction::Switch(name));
    }

    fn perform(&mut self, cx: &mut Context, action: MenuAction, signal: Signal) -> Transition {
        let chosen = self.chosen.as_ref().map(|(name, _)| name.clone()).unwrap_or_default();
        match action {
            MenuAction::Switch(name) => self.switch(cx, name),
            MenuAction::Add => return flows::choose_file(cx, FilePurpose::Install, signal),
            MenuAction::Details(_) => {
                self.shows_details = true;
                self.focus = Focus::default();
            }
            MenuAction::Back if self.is_on_details(cx) => {
                self.shows_details = false;
                self.focus_on(cx, &MenuAction::Details(chosen));
            }
            MenuAction::Back => return Transition::close(1),
            MenuAction::Move { is_up } => {
                let mut on = cx.mods_on();
                let from = on.iter().position(|name| *name == chosen).unwrap_or(0);
                let to = if is_up { from.saturating_sub(1) } else { (from + 1).min(on.len() - 1) };
                on.swap(from, to);
                cx.set_mods_on(on);
            }
            MenuAction::Share => return Transition::open(Route::Share(Subject::Mod(mods::folder(&cx.store, &chosen)))),
            MenuAction::Remove => return ask_to_remove(chosen),
        }
        Transition::Stay
    }

    fn scroll(&mut self, rows: isize) -> bool {
        let old = self.first;
        self.first = self.first.saturating_add_signed(rows).min(self.names.len().saturating_sub(ROWS));
        self.first != old
    }
}

fn title(cx: &Context) -> String {
    if cx.selected().cartridge.plays_carts { tr!(cx, "mods-title-carts") } else { tr!(cx, "mods-title") }
}

fn switch_button(cx: &Context, name: &str) -> Button<MenuAction> {
    let is_on = cx.mods_on().iter().any(|other| other == name);
    let label: String = name.chars().take(MAX_LABEL_CHARS).collect();
    Button {
        role: Role::Toggle { is_on },
        detail: if is_on { tr!(cx, "mods-on") } else { tr!(cx, "mods-off") },
        ..Button::new(MenuAction::Switch(name.into()), "", label)
    }
}

fn file_names(cx: &Context, files: &[ModFile]) -> String {
    let names = files.iter().take(MAX_FILES_SHOWN).map(|file| file.name.clone());
    let rest = (files.len() > MAX_FILES_SHOWN).then(|| tr!(cx, "mods-more", count = files.len() - MAX_FILES_SHOWN));
    ui::joined(cx, names.chain(rest))
}

/// A mod's details, a paragraph each.
fn details(cx: &Context, name: &str, report: &ModReport) -> Vec<String> {
    let mut lines = Vec::new();
    let on = cx.mods_on();
    if let Some(index) = on.iter().position(|other| other == name).filter(|_| on.len() > 1) {
        lines.push(tr!(cx, "mods-place", place = index + 1, count = on.len()));
    }
    for (heading, files) in [(message!("mods-replaces"), &report.replaces), (message!("mods-adds"), &report.adds)] {
        if !files.is_empty() {
            lines.push(tr!(cx, "list-labelled", label = heading, value = file_names(cx, files)));
        }
    }
    let problems = report.problems.errors_first();
    lines.push(tr!(cx, "mods-problem-count", count = problems.len()));
    lines.extend(problems.iter().take(MAX_PROBLEMS_LISTED).map(|problem| problem.headline()));
    if problems.len() > MAX_PROBLEMS_LISTED {
        lines.push(tr!(cx, "mods-more", count = problems.len() - MAX_PROBLEMS_LISTED));
    }
    lines
}

fn ask_to_remove(name: String) -> Transition {
    let question = Question {
        title: message!("mods-remove-title"),
        warning: message!("mods-remove-warning", name = name.as_str()),
        no: message!("mods-remove-no"),
        yes: message!("mods-remove"),
        yes_icon: "icon-warning",
    };
    let then = move |cx: &mut Context| {
        let others = cx.mods_on().into_iter().filter(|other| *other != name).collect();
        cx.set_mods_on(others);
        if let Err(error) = disk::remove_folder(mods::folder(&cx.store, &name)) {
            cx.notify(message!("mods-remove-failed", name = name, reason = error.to_string()));
        }
        Transition::close(0)
    };
    Transition::open(Route::Confirm { question, then: Box::new(then) })
}

impl Screen for Mods {
    fn name(&self) -> &'static str {
        "mods"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        self.refresh(cx);
        let is_on_row = self.focus.index < self.names.len().min(ROWS);
        let mut action = None;
        match (signal, signal.command()) {
            (_, Some(Command::Back)) if self.is_on_details(cx) => action = Some(MenuAction::Back),
            (_, Some(Command::Back)) => return Transition::back(cx),
            (Signal::Dropped(path), _) => {
                if let Err(refusal) = flows::use_file(cx, FilePurpose::Install, path) {
                    return Transition::open(*refusal);
                }
                self.refresh(cx);
            }
            (Signal::Wheel(lines), _) => _ = self.scroll(lines.round() as isize),
            (_, Some(Command::Move(Vec2::X))) if is_on_row => self.focus_on(cx, &MenuAction::Share),
            (_, Some(Command::Move(direction)))
                if is_on_row && self.focus.is_at_edge(direction, ROWS) && self.scroll(direction.y as isize) => {}
            _ => {
                let buttons = self.buttons(cx);
                action = self.focus.handle_indexed(cx, signal, &buttons);
            }
        }
        self.choose_focused(cx);
        action.map_or(Transition::Stay, |action| self.perform(cx, action, signal))
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        // In a page, a mod that was just installed may be of a game that has not been downloaded.
        if !cx.selected().is_fetched() {
            return flows::once_fetched(cx, |_| Transition::open(Route::Mods)).also_closing(1);
        }
        self.refresh(cx);
        Transition::Stay
    }

    fn takes_dropped_files(&self) -> bool {
        true
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = self.focus.describe(cx, &self.buttons(cx)).by_index().titled(title(cx));
        let Some((name, report)) = &self.chosen else { return menu.with_lines(self.note(cx)) };
        if self.is_on_details(cx) {
            menu.page.clone_from(name);
            return menu.titled(name).with_lines(details(cx, name, report));
        }
        // Switching a mod moves its row, and the focus has to follow it.
        menu.page = format!("{:?}", self.rows(cx));
        menu.lines.extend(self.note(cx));
        if !cx.wants_lists() {
            menu.lines.push(name.clone());
            menu.lines.extend(details(cx, name, report));
        }
        menu
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &title(cx), &Hint::for_menu());
            if let Some(note) = self.note(cx) {
                let text = if self.names.is_empty() {
                    Text::new(&note, LIST.center(), 15.0).centered()
                } else {
                    Text::new(&note, LIST.min - vec2(0.0, 16.0), 11.5)
                };
                canvas.text(text.color(STEEL3).fit(LIST.size().x));
            }
            self.focus.draw(cx, canvas, &self.buttons(cx));
            canvas.rounded(DETAILS, 12.0, INK.faded(0.55));
            if let Some((name, report)) = &self.chosen {
                draw_details(cx, canvas, name, report);
            }
        });
    }
}

/// Writes paragraphs down the panel of details, for as long as they fit.
struct Column<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    at: Vec2,
}

impl Column<'_, '_> {
    /// Returns whether there was room for it.
    fn write(&mut self, words: &str, height: f32, color: Color) -> bool {
        let text = Text::new(words, self.at, height).color(color).wrap(DETAILS.size().x - 40.0);
        let fits = self.at.y + self.canvas.measure(text).y < DETAILS.max.y - 20.0;
        if fits {
            self.at.y += self.canvas.text(text).y + 8.0;
        }
        fits
    }

    fn write_files(&mut self, cx: &Context, heading: &str, files: &[ModFile]) {
        if files.is_empty() {
            return;
        }
        self.write(&heading.to_uppercase(), 11.5, STEEL3);
        self.write(&file_names(cx, files), 12.5, CREAM);
    }

    fn write_problems(&mut self, cx: &Context, problems: &Problems) {
        self.write(&tr!(cx, "mods-problems").to_uppercase(), 11.5, STEEL3);
        let problems = problems.errors_first();
        if problems.is_empty() {
            self.write(&tr!(cx, "mods-no-problems"), 12.5, SEA4);
        }
        for (index, problem) in problems.iter().enumerate() {
            let color = if problem.severity == Severity::Error { ROSE3 } else { GOLD2 };
            if !self.write(&problem.headline(), 12.0, color) {
                let rest = tr!(cx, "mods-more", count = problems.len() - index);
                self.canvas.text(Text::new(&rest, DETAILS.max - vec2(20.0, 14.0), 11.5).right().color(STEEL3));
                break;
            }
        }
    }
}

fn draw_details(cx: &Context, canvas: &mut Canvas, name: &str, report: &ModReport) {
    let mut column = Column { canvas, at: DETAILS.min + vec2(20.0, 30.0) };
    column.write(name, 19.0, GOLD2);
    column.write_files(cx, &tr!(cx, "mods-replaces"), &report.replaces);
    column.write_files(cx, &tr!(cx, "mods-adds"), &report.adds);
    column.write_problems(cx, &report.problems);
}
