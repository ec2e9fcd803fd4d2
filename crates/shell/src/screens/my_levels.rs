//! My levels: the player's own levels for the selected game, and the templates that a new one begins as.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::{Answer, Route, Subject, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use anyhow::Result;
use quintet_content::editing::{Picture, Template};
use quintet_content::{Media, Problems, Request};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, Vec2, hud, message, tr, vec2};
use quintet_editor::ThumbnailOf;
use quintet_editor::library::{self, BadName, Deleted};
use quintet_runtime::LoadedGame;
use quintet_runtime::share::clear;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

const PANEL: Rect = Rect::new(50.0, 36.0, 1180.0, 664.0);
const GRID: Rect = Rect::new(84.0, 134.0, 1112.0, 474.0);
const COLUMNS: usize = 4;
const ROWS: usize = 2;
const GAP: f32 = 16.0;
/// The height of the words under a card's picture.
const CAPTION_HEIGHT: f32 = 62.0;
const BACK: Rect = Rect::new(84.0, 626.0, 266.0, 46.0);
/// Where one level's card is, and what can be done with it.
const LARGE_CARD: Rect = Rect::new(84.0, 134.0, 760.0, 474.0);
const ACTIONS: Rect = Rect::new(876.0, 134.0, 320.0, 474.0);

pub struct MyLevels {
    /// The index of the game that is listed.
    game: usize,
    /// The game that the pictures are drawn from.
    loaded: Option<Rc<dyn LoadedGame>>,
    templates: Vec<(&'static Template, Option<Picture>)>,
    levels: Vec<PathBuf>,
    /// What has been read of the levels that have been in sight.
    cards: BTreeMap<PathBuf, Card>,
    /// Whether another screen may have changed the levels since they were listed.
    is_stale: bool,
    /// What Undo brings back, the latest last.
    deleted: Vec<Deleted>,
    new_name: Answer,
    page: Page,
    /// The first row of cards that is in sight.
    first_row: usize,
    focus: Focus,
}

struct Card {
    /// A level that cannot be read has none.
    picture: Option<Picture>,
    best_ticks: Option<u32>,
    has_unsaved_work: bool,
}

#[derive(Clone, PartialEq)]
enum Page {
    List,
    Templates,
    Level(PathBuf),
}

#[derive(Clone, PartialEq)]
enum MenuAction {
    Open(Page),
    Template(usize),
    Level(LevelAction),
    UndoDelete,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum LevelAction {
    Edit,
    Play,
    Share,
    Rename,
    Copy,
    Delete,
}

/// The place of a card in a grid with some columns and rows.
fn card_rect(index: usize, columns: usize, rows: usize) -> Rect {
    let spacing = (GRID.size() + GAP) / vec2(columns as f32, rows as f32);
    Rect::sized(spacing - GAP).moved(GRID.min + vec2((index % columns) as f32, (index / columns) as f32) * spacing)
}

fn thumbnail(cx: &Context, loaded: Option<&dyn LoadedGame>, subject: ThumbnailOf) -> Option<Picture> {
    (flows::level_editing(cx)?.thumbnail)(loaded?, subject).ok()
}

/// Tells the player of a failure.
fn reported<T>(cx: &mut Context, result: Result<T>) -> Option<T> {
    result.map_err(|error| cx.notify(format!("{error:#}"))).ok()
}

fn edit(cx: &mut Context, level: &Path) -> Transition {
    flows::open_editor(cx, &Request::of_level(level))
        .map_or(Transition::Stay, |editor| Transition::open(Route::Editor(editor)))
}

/// Saves a level's unsaved work, and then goes on. If that cannot be done without a question, its editor opens instead.
fn once_saved(cx: &mut Context, level: &Path, then: impl FnOnce(&mut Context) -> Transition) -> Transition {
    if library::has_unsaved_work(&cx.store, level)
        && let Some(mut editor) = flows::open_editor(cx, &Request::of_level(level))
        && !editor.save()
    {
        return Transition::open(Route::Editor(editor));
    }
    then(cx)
}

/// Draws a card's plate and its words, and returns the place for its picture.
fn draw_card(canvas: &mut Canvas, button: &Button<MenuAction>, is_focused: bool) -> Rect {
    let rect = if is_focused { button.rect.grown(4.0) } else { button.rect };
    let color = ui::draw_plate(canvas, rect, is_focused);
    let width = rect.size().x - 28.0;
    let caption = rect.point(0.5, 1.0) - vec2(0.0, CAPTION_HEIGHT);
    canvas.text(Text::new(&button.label, caption + vec2(0.0, 21.0), 16.0).centered().color(color).fit(width));
    let detail = Text::new(&button.detail, caption + vec2(0.0, 44.0), 11.0).centered().fit(width);
    canvas.text(detail.color(if is_focused { EARTH1 } else { STEEL3 }));
    let place = Rect { min: rect.min + 9.0, max: rect.max - vec2(9.0, CAPTION_HEIGHT) };
    canvas.rounded(place.grown(2.0), 4.0, INK);
    place
}

impl MyLevels {
    pub fn new(cx: &mut Context) -> Self {
        let is_built_in = cx.selected().request == Request::default();
        let loaded = if is_built_in {
            cx.selected_mut().load()
        } else {
            cx.selected().cartridge.load(&Request::default(), &mut Problems::default())
        };
        let templates = flows::level_editing(cx).map_or(&[][..], |editing| editing.format.templates);
        let with_picture = |template: &'static Template| {
            (template, thumbnail(cx, loaded.as_deref(), ThumbnailOf::Text(template.text)))
        };
        let mut screen = Self {
            game: cx.game,
            templates: templates.iter().map(with_picture).collect(),
            loaded,
            levels: Vec::new(),
            cards: BTreeMap::new(),
            is_stale: true,
            deleted: Vec::new(),
            new_name: Answer::default(),
            page: Page::List,
            first_row: 0,
            focus: Focus::default(),
        };
        screen.refresh(cx);
        screen
    }

    /// The pages that the list's cards open. The first makes a new level.
    fn listed(&self) -> impl Iterator<Item = Page> {
        [Page::Templates].into_iter().chain(self.levels.iter().cloned().map(Page::Level))
    }

    /// The cards that the grid has room for. When menus are lists, that is all of them, since a list scrolls by itself.
    fn listed_in_sight(&self, cx: &Context) -> Vec<Page> {
        if cx.wants_lists() {
            return self.listed().collect();
        }
        self.listed().skip(self.first_row * COLUMNS).take(ROWS * COLUMNS).collect()
    }

    fn max_first_row(&self) -> usize {
        (self.levels.len() + 1).div_ceil(COLUMNS).saturating_sub(ROWS)
    }

    /// Lists the levels again if need be, and reads those that have come into sight.
    fn refresh(&mut self, cx: &mut Context) {
        if let (Some(name), Page::Level(level)) = (self.new_name.take(), self.page.clone()) {
            self.rename(cx, &level, &name);
        }
        if std::mem::take(&mut self.is_stale) {
            self.levels = library::list(&cx.store, &Vec::from_iter(cx.cartridges()), self.game);
            self.cards.clear();
            self.first_row = self.first_row.min(self.max_first_row());
        }
        let pages: Vec<_> = if self.page == Page::List { self.listed_in_sight(cx) } else { vec![self.page.clone()] };
        for page in pages {
            let Page::Level(level) = page else { continue };
            self.cards.entry(level).or_insert_with_key(|level| Card {
                picture: thumbnail(cx, self.loaded.as_deref(), ThumbnailOf::File(level, &cx.store)),
                best_ticks: clear::best(&cx.store, cx.info().id, level).map(|best| best.ticks()),
                has_unsaved_work: library::has_unsaved_work(&cx.store, level),
            });
        }
    }

    /// Shows the list, with the focus on the card of a page.
    fn show_in_list(&mut self, cx: &mut Context, page: &Page) {
        self.page = Page::List;
        self.refresh(cx);
        let index = self.listed().position(|listed| listed == *page).unwrap_or(0);
        self.first_row = self.first_row.clamp((index / COLUMNS + 1).saturating_sub(ROWS), index / COLUMNS);
        self.focus = Focus::on(if cx.wants_lists() { index } else { index - self.first_row * COLUMNS });
    }

    fn card_button(&self, cx: &Context, page: Page) -> Button<MenuAction> {
        let (label, detail) = match &page {
            Page::Level(level) => {
                let detail = match self.cards.get(level) {
                    Some(Card { has_unsaved_work: true, .. }) => tr!(cx, "levels-unsaved"),
                    Some(Card { best_ticks: Some(ticks), .. }) => tr!(cx, "levels-best", time = hud::stopwatch(*ticks)),
                    _ => tr!(cx, "levels-not-cleared"),
                };
                (library::name(level), detail)
            }
            Page::Templates | Page::List => (tr!(cx, "levels-new"), tr!(cx, "levels-new-detail")),
        };
        let icon = if page == Page::Templates { "icon-plus" } else { "icon-edit" };
        Button { detail, ..Button::new(MenuAction::Open(page), icon, label) }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let mut buttons: Vec<_> = match &self.page {
            Page::List => {
                let cards = self.listed_in_sight(cx).into_iter().map(|page| self.card_button(cx, page));
                cards.enumerate().map(|(index, card)| card.at(card_rect(index, COLUMNS, ROWS))).collect()
            }
            Page::Templates => {
                let cards = self.templates.iter().enumerate().map(|(index, (template, _))| {
                    let (label, detail) = cx.selected().describe("template", template.id);
                    let rect = card_rect(index, self.templates.len(), 1).grown_by(vec2(0.0, -100.0));
                    Button { detail, ..Button::new(MenuAction::Template(index), "", label).at(rect) }
                });
                cards.collect()
            }
            Page::Level(_) => {
                let actions = [
                    (LevelAction::Edit, "icon-edit", tr!(cx, "levels-edit")),
                    (LevelAction::Play, "icon-play", tr!(cx, "levels-play")),
                    (LevelAction::Share, "icon-link", tr!(cx, "share-button")),
                    (LevelAction::Rename, "icon-brush", tr!(cx, "levels-rename")),
                    (LevelAction::Copy, "icon-copy", tr!(cx, "levels-copy")),
                    (LevelAction::Delete, "icon-bin", tr!(cx, "levels-delete")),
                ];
                ui::column(
                    ACTIONS,
                    actions.map(|(action, icon, label)| Button::new(MenuAction::Level(action), icon, label)),
                )
            }
        };
        buttons.push(Button::new(MenuAction::Back, "icon-back", tr!(cx, "share-back")).at(BACK));
        if let (Page::List, Some(deleted)) = (&self.page, self.deleted.last()) {
            let label = tr!(cx, "levels-undo-delete", name = library::name(&deleted.level));
            let rect = Rect::new(BACK.max.x + GAP, BACK.min.y, 548.0, BACK.size().y);
            buttons.push(Button {
                shortcut: Some("U"),
                ..Button::new(MenuAction::UndoDelete, "icon-undo", label).at(rect)
            });
        }
        buttons
    }

    /// Scrolls the list by a row, if a signal asks for that. The focus stays where it is on the page.
    fn scroll(&mut self, cx: &Context, signal: Signal) -> bool {
        let row = self.focus.index / COLUMNS;
        let step = match (signal, signal.command()) {
            (Signal::Wheel(lines), _) if lines != 0.0 => lines,
            (_, Some(Command::Move(Vec2::NEG_Y))) if row == 0 => -1.0,
            (_, Some(Command::Move(Vec2::Y))) if row == ROWS - 1 => 1.0,
            _ => return false,
        };
        let first_row = self.first_row.saturating_add_signed(step.signum() as isize).min(self.max_first_row());
        let has_scrolled = std::mem::replace(&mut self.first_row, first_row) != first_row;
        if has_scrolled {
            self.focus.index = self.focus.index.min(self.listed_in_sight(cx).len() - 1);
        }
        has_scrolled
    }

    fn create(&mut self, cx: &mut Context, template: &Template) -> Transition {
        let Some(editing) = flows::level_editing(cx) else { return Transition::Stay };
        let added = library::add(
            &cx.store,
            &tr!(cx, "levels-first-name"),
            editing.format.extensions[0],
            template.text.as_bytes(),
        );
        let Some(level) = reported(cx, added) else { return Transition::Stay };
        self.is_stale = true;
        self.show_in_list(cx, &Page::Level(level.clone()));
        edit(cx, &level)
    }

    fn rename(&mut self, cx: &mut Context, level: &Path, name: &str) {
        let renamed = match library::renamed(&cx.store, level, name) {
            Ok(path) => library::rename(&mut cx.store, level, path),
            Err(reason) => {
                cx.play_sound("ui-deny");
                return cx.notify(match reason {
                    BadName::NotAllowed => message!("levels-bad-name", limit = library::MAX_NAME_CHARS),
                    BadName::Taken => message!("levels-name-taken", name = name.to_owned()),
                });
            }
        };
        if let Some(level) = reported(cx, renamed) {
            self.page = Page::Level(level);
            self.is_stale = true;
        }
    }

    /// Shows the list after a level was added to it.
    fn show_added(&mut self, cx: &mut Context, added: Result<PathBuf>) {
        if let Some(level) = reported(cx, added) {
            self.is_stale = true;
            self.show_in_list(cx, &Page::Level(level));
        }
    }

    fn act_on(&mut self, cx: &mut Context, level: &Path, action: LevelAction) -> Transition {
        match action {
            LevelAction::Edit => return edit(cx, level),
            LevelAction::Play => return once_saved(cx, level, |cx| flows::play_level(cx, level)),
            LevelAction::Share => {
                let subject = Subject::Level { path: level.into(), can_play: true };
                return once_saved(cx, level, |_| Transition::open(Route::Share(subject)));
            }
            LevelAction::Rename => {
                let title = tr!(cx, "levels-rename");
                let text = library::name(level);
                return Transition::open(Route::Prompt { title, text, answer: self.new_name.clone() });
            }
            LevelAction::Copy => {
                let copy = library::copy(&mut cx.store, level);
                self.show_added(cx, copy);
            }
            LevelAction::Delete => {
                let deleted = library::delete(&mut cx.store, level);
                self.deleted.extend(reported(cx, deleted));
                self.is_stale = true;
                self.show_in_list(cx, &Page::Templates);
            }
        }
        Transition::Stay
    }

    fn perform(&mut self, cx: &mut Context, action: MenuAction) -> Transition {
        match (action, self.page.clone()) {
            (MenuAction::Open(page), _) => {
                self.page = page;
                self.focus = Focus::default();
            }
            (MenuAction::Template(index), _) => return self.create(cx, self.templates[index].0),
            (MenuAction::Level(action), Page::Level(level)) => return self.act_on(cx, &level, action),
            (MenuAction::Level(_), _) => {}
            (MenuAction::UndoDelete, _) => {
                if let Some(deleted) = self.deleted.pop() {
                    let restored = library::restore(&mut cx.store, &deleted);
                    self.show_added(cx, restored);
                }
            }
            (MenuAction::Back, Page::List) => return Transition::back(cx),
            (MenuAction::Back, page) => {
                cx.play_sound("ui-back");
                self.show_in_list(cx, &page);
            }
        }
        Transition::Stay
    }

    fn draw_level_picture(&self, cx: &Context, canvas: &mut Canvas, level: &Path, place: Rect) {
        let Some(card) = self.cards.get(level) else { return };
        match &card.picture {
            Some(picture) => picture(canvas, place),
            None => canvas.draw(cx.sheet.get("icon-warning").at(place.center()).scaled(2.0).tinted(GOLD2)),
        }
        if card.best_ticks.is_some() && !card.has_unsaved_work {
            let corner = place.point(1.0, 0.0) + vec2(-22.0, 22.0);
            canvas.circle(corner, 18.0, INK);
            canvas.circle(corner, 15.5, GOLD2);
            canvas.draw(cx.sheet.get("icon-check").at(corner).scaled(0.8).tinted(INK));
        }
    }

    fn draw_button(&self, cx: &Context, canvas: &mut Canvas, button: &Button<MenuAction>, is_focused: bool) {
        match &button.action {
            MenuAction::Open(Page::Level(level)) => {
                let place = draw_card(canvas, button, is_focused);
                self.draw_level_picture(cx, canvas, level, place);
            }
            MenuAction::Open(_) => {
                let middle = draw_card(canvas, button, is_focused).center();
                canvas.circle(middle, 44.0, cx.info().accent);
                canvas.draw(cx.sheet.get("icon-plus").at(middle).scaled(2.0).tinted(INK));
            }
            MenuAction::Template(index) => {
                let place = draw_card(canvas, button, is_focused);
                if let Some(picture) = &self.templates[*index].1 {
                    picture(canvas, place);
                }
            }
            _ => button.draw(cx, canvas, is_focused),
        }
    }
}

impl Screen for MyLevels {
    fn name(&self) -> &'static str {
        "my-levels"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        self.refresh(cx);
        let action = if signal.command() == Some(Command::Back) {
            Some(MenuAction::Back)
        } else if self.page == Page::List && self.scroll(cx, signal) {
            None
        } else {
            let buttons = self.buttons(cx);
            self.focus.handle_indexed(cx, signal, &buttons)
        };
        let transition = action.map_or(Transition::Stay, |action| self.perform(cx, action));
        self.refresh(cx);
        self.is_stale = matches!(transition, Transition::To { .. });
        transition
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = self.focus.describe(cx, &self.buttons(cx)).by_index();
        match &self.page {
            Page::List => menu.title = tr!(cx, "levels-title"),
            Page::Templates => menu.title = tr!(cx, "levels-new"),
            Page::Level(_) => {
                let card = self.card_button(cx, self.page.clone());
                menu.picture = Some(LARGE_CARD.size().x / LARGE_CARD.size().y);
                menu = menu.titled(card.label).with_lines([card.detail]);
            }
        }
        menu.page.clone_from(&menu.title);
        menu
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        // A file that was dropped on the window may have been another game's.
        if cx.game != self.game {
            return Transition::close(1);
        }
        self.refresh(cx);
        Transition::Stay
    }

    fn draw_picture(&self, cx: &Context, canvas: &mut Canvas, place: Rect) {
        if let Page::Level(level) = &self.page {
            canvas.rect(place, INK);
            self.draw_level_picture(cx, canvas, level, place);
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let title = if self.page == Page::Templates { tr!(cx, "levels-new") } else { tr!(cx, "levels-title") };
            ui::dialog(cx, canvas, PANEL, &title, &Hint::for_menu());
            if let Page::Level(_) = self.page {
                self.draw_button(cx, canvas, &self.card_button(cx, self.page.clone()).at(LARGE_CARD), false);
            }
            let buttons = self.buttons(cx);
            let focused = self.focus.describe(cx, &buttons).focused;
            for (index, button) in buttons.iter().enumerate() {
                self.draw_button(cx, canvas, button, focused == Some(index));
            }
            if self.page == Page::List && self.max_first_row() > 0 {
                let track = Rect::new(GRID.max.x + 12.0, GRID.min.y, 6.0, GRID.size().y);
                let row_height = track.size().y / (self.max_first_row() + ROWS) as f32;
                let top = track.min.y + self.first_row as f32 * row_height;
                canvas.rounded(track, 3.0, INK);
                canvas.rounded(Rect::new(track.min.x, top, 6.0, row_height * ROWS as f32), 3.0, STEEL3);
            }
        });
    }

    fn media(&self) -> Option<Arc<Media>> {
        self.loaded.as_ref().map(|loaded| loaded.media().clone())
    }

    fn is_moving(&self) -> bool {
        self.is_stale
    }
}
