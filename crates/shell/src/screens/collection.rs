//! All that the player has found and earned, with a page for each game.

use super::{Music, Screen};
use crate::context::Context;
use crate::route::Transition;
use crate::ui::{self, Button, Command, Focus, Hint, Item, MenuDescription, Role, Signal, Trigger};
use quintet_content::collection::{Award, Creature};
use quintet_core::color::palette::*;
use quintet_core::journal::{MET, WON};
use quintet_core::{Canvas, Message, Rect, TICK_RATE, Text, Vec2, hud, message, tr, vec2};
use quintet_runtime::store::Finds;

const SHELVES: Rect = Rect::new(30.0, 84.0, 870.0, 528.0);
const SIDE: Rect = Rect::new(912.0, 84.0, 338.0, 528.0);
const CAPTION: Rect = Rect::new(30.0, 620.0, 1220.0, 94.0);
const GOALS_TOP: f32 = 126.0;
const TROPHIES_TOP: f32 = 230.0;
const CREATURES: Rect = Rect::new(46.0, 358.0, 838.0, 244.0);
const MUSIC: Rect = Rect::new(926.0, 364.0, 310.0, 238.0);
/// These pieces are heard outside any run.
const MENU_PIECES: [&str; 2] = ["title", "launcher"];

pub struct CollectionScreen {
    focus: Focus,
    /// The piece that the player has put on.
    piece: Option<String>,
    /// A list shows one shelf at a time, or with none, what leads to each.
    shelf: Option<Shelf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Goals,
    Trophies,
    Creatures,
    Music,
}

impl Shelf {
    const ALL: [Self; 4] = [Self::Goals, Self::Trophies, Self::Creatures, Self::Music];

    fn icon(self) -> &'static str {
        match self {
            Self::Goals => "icon-star",
            Self::Trophies => "icon-scores",
            Self::Creatures => "icon-collection",
            Self::Music => "icon-music",
        }
    }

    /// Its name, and how much of it has been found.
    fn heading(self, cx: &Context, buttons: &[Button<Exhibit>]) -> Message {
        let title = match self {
            Self::Goals => message!("collection-goals"),
            Self::Trophies => message!("collection-trophies"),
            Self::Creatures => message!("collection-creatures"),
            Self::Music => message!("collection-music"),
        };
        let exhibits = buttons.iter().map(|button| &button.action).filter(|exhibit| exhibit.shelf() == Some(self));
        let found = exhibits.clone().filter(|exhibit| exhibit.is_found(cx)).count();
        message!("collection-heading", title = title, found = found, count = exhibits.count())
    }
}

/// Each holds an index into its list, except a piece, which holds its name.
#[derive(Clone, PartialEq)]
enum Exhibit {
    Tab(usize),
    Goal(usize),
    Trophy(usize),
    Creature(usize),
    Piece(String),
}

impl Exhibit {
    fn shelf(&self) -> Option<Shelf> {
        match self {
            Self::Tab(_) => None,
            Self::Goal(_) => Some(Shelf::Goals),
            Self::Trophy(_) => Some(Shelf::Trophies),
            Self::Creature(_) => Some(Shelf::Creatures),
            Self::Piece(_) => Some(Shelf::Music),
        }
    }

    fn is_found(&self, cx: &Context) -> bool {
        let catalogue = &cx.selected().catalogue;
        match self {
            Self::Tab(_) => true,
            Self::Goal(index) => is_earned(cx, &catalogue.goals[*index]),
            Self::Trophy(index) => is_earned(cx, &catalogue.trophies[*index]),
            Self::Creature(index) => is_met(cx, &catalogue.creatures[*index]),
            Self::Piece(name) => is_heard(cx, name),
        }
    }
}

fn finds(cx: &Context) -> &Finds {
    cx.data.collection.of(cx.info().id)
}

fn is_earned(cx: &Context, award: &Award) -> bool {
    finds(cx).earned.contains(&award.id)
}

fn is_met(cx: &Context, creature: &Creature) -> bool {
    finds(cx).has_seen(MET, &creature.id)
}

fn is_heard(cx: &Context, piece: &str) -> bool {
    MENU_PIECES.contains(&piece) || finds(cx).has_seen(Finds::HEARD, piece)
}

fn award_button(cx: &Context, exhibit: Exhibit, award: &Award, rect: Rect) -> Button<Exhibit> {
    let (title, about) = cx.selected().describe("award", &award.id);
    let label = if is_earned(cx, award) { tr!(cx, "collection-earned", award = title) } else { title };
    Button { detail: about, ..Button::new(exhibit, "", label).at(rect) }
}

/// The tabs, and then all that the selected game's page shows. The caption shows a button's label and detail.
fn buttons(cx: &Context) -> Vec<Button<Exhibit>> {
    let entry = cx.selected();
    let catalogue = &entry.catalogue;
    let mut buttons = Vec::new();
    // Carts have no collection.
    let games = cx.games.iter().enumerate().filter(|(_, other)| !other.cartridge.plays_carts);
    let width = 1228.0 / games.clone().count() as f32;
    for (game, other) in games {
        let info = other.cartridge.info;
        let tab = Button::new(Exhibit::Tab(game), "", info.title).at(Rect::new(
            30.0 + width * game as f32,
            22.0,
            width - 8.0,
            52.0,
        ));
        let detail = other.translate(&info.blurb.into());
        buttons.push(Button { role: Role::Tab { is_selected: game == cx.game }, detail, ..tab });
    }
    for (index, goal) in catalogue.goals.iter().enumerate() {
        buttons.push(award_button(
            cx,
            Exhibit::Goal(index),
            goal,
            Rect::new(48.0 + 281.0 * index as f32, GOALS_TOP, 272.0, 60.0),
        ));
    }
    for (index, trophy) in catalogue.trophies.iter().enumerate() {
        let side = CREATURES.size().x / catalogue.trophies.len().max(10) as f32;
        let rect = Rect::new(CREATURES.min.x + side * index as f32, TROPHIES_TOP, side, side);
        buttons.push(award_button(cx, Exhibit::Trophy(index), trophy, rect.grown(-2.0)));
    }
    for (index, creature) in catalogue.creatures.iter().enumerate() {
        let unknown = || (tr!(cx, "collection-unknown"), tr!(cx, "collection-not-met"));
        let (name, about) = if is_met(cx, creature) { entry.describe("creature", &creature.id) } else { unknown() };
        let rect = grid_cell(CREATURES, catalogue.creatures.len(), index);
        buttons.push(Button { detail: about, ..Button::new(Exhibit::Creature(index), "", name).at(rect) });
    }
    let pieces = entry.loaded.iter().flat_map(|loaded| &loaded.media().pieces);
    let spacing = (MUSIC.size().y / pieces.clone().count() as f32).min(38.0);
    for (row, (name, piece)) in pieces.enumerate() {
        let (label, detail) = if is_heard(cx, name) {
            let id = format!("music-{name}");
            let title = if entry.words().has(&id) { entry.translate(&Message::id(id)) } else { piece.title.clone() };
            (title, tr!(cx, "collection-play-piece"))
        } else {
            (tr!(cx, "collection-unknown"), tr!(cx, "collection-not-heard"))
        };
        let rect = Rect::new(MUSIC.min.x, MUSIC.min.y + spacing * row as f32, MUSIC.size().x, spacing - 3.0);
        buttons.push(Button { detail, ..Button::new(Exhibit::Piece(name.clone()), "", label).at(rect) });
    }
    buttons
}

/// One of some cells, which are as large as lets them all fit in an area.
fn grid_cell(area: Rect, count: usize, index: usize) -> Rect {
    let size_for = |rows: usize| area.size() / vec2(count.div_ceil(rows).max(5) as f32, rows as f32);
    let rows = (1..=4).max_by_key(|rows| size_for(*rows).min_element() as u32).unwrap_or(1);
    let columns = count.div_ceil(rows).max(5);
    let size = size_for(rows);
    Rect::sized(size).moved(area.min + size * vec2((index % columns) as f32, (index / columns) as f32)).grown(-3.0)
}

impl CollectionScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self { focus: Focus::on(cx.game), piece: None, shelf: None }
    }

    fn item(&self, cx: &Context, button: &Button<Exhibit>) -> Item {
        let item = button.item(cx);
        match &button.action {
            Exhibit::Tab(_) => item,
            exhibit if !exhibit.is_found(cx) => item.with_icon(cx.sheet.get("icon-lock")),
            Exhibit::Piece(name) => Item {
                role: Role::Toggle { is_on: self.piece.as_ref() == Some(name) },
                value: String::new(),
                ..item.with_icon(cx.sheet.get("icon-music"))
            },
            _ => item.with_icon(cx.sheet.get("icon-check")),
        }
    }

    fn describe_shelf(&self, cx: &Context, shelf: Shelf, buttons: &[Button<Exhibit>]) -> MenuDescription {
        let on_shelf = buttons.iter().filter(|button| button.action.shelf() == Some(shelf));
        MenuDescription {
            title: cx.translate(&shelf.heading(cx, buttons)),
            page: shelf.icon().into(),
            picture: matches!(shelf, Shelf::Trophies | Shelf::Creatures).then_some(1.0),
            items: on_shelf.map(|button| self.item(cx, button)).collect(),
            ..MenuDescription::default()
        }
    }

    /// The games, the selected game's shelves, and its totals.
    fn describe_shelves(cx: &Context, buttons: &[Button<Exhibit>]) -> MenuDescription {
        let mut menu = MenuDescription::default().titled(tr!(cx, "launcher-collection"));
        menu.items.extend(buttons.iter().filter(|button| button.action.shelf().is_none()).map(|tab| tab.item(cx)));
        menu.focused = Some(cx.game);
        for (index, shelf) in Shelf::ALL.into_iter().enumerate() {
            let item = Item::unplaced(cx.translate(&shelf.heading(cx, buttons)), Trigger::Entry(index));
            menu.items.push(item.with_icon(cx.sheet.get(shelf.icon())));
        }
        for (label, value) in totals(cx) {
            menu.items.push(Item { label, value, role: Role::Disabled, ..Item::default() });
        }
        menu
    }
}

impl Screen for CollectionScreen {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            if self.shelf.take().is_none() || !cx.wants_lists() {
                return Transition::back(cx);
            }
            cx.play_sound("ui-back");
        }
        let buttons = buttons(cx);
        if let Signal::Entry(index) = signal {
            self.shelf = Shelf::ALL.get(index).copied();
            self.focus = Focus::on(buttons.iter().position(|button| button.action.shelf() == self.shelf).unwrap_or(0));
            cx.play_sound("ui-select");
        }
        let picked = self.focus.handle(cx, signal, &buttons);
        let step = if let Some(Command::Move(direction)) = signal.command() { direction } else { Vec2::ZERO };
        match buttons[self.focus.index].action.clone() {
            // Coming up to the tabs must not turn the page.
            Exhibit::Tab(_) if step.y != 0.0 => self.focus = Focus::on(cx.game),
            Exhibit::Tab(game) if step.x != 0.0 || picked.is_some() => {
                cx.game = game;
                self.piece = None;
            }
            Exhibit::Piece(name) if picked.is_some() && is_heard(cx, &name) => {
                self.piece = if self.piece.as_ref() == Some(&name) { None } else { Some(name) };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        cx.selected_mut().load();
        cx.recount_old_runs();
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let buttons = buttons(cx);
        if cx.wants_lists() {
            return match self.shelf {
                Some(shelf) => self.describe_shelf(cx, shelf, &buttons),
                None => Self::describe_shelves(cx, &buttons),
            };
        }
        let headings = Shelf::ALL.map(|shelf| cx.translate(&shelf.heading(cx, &buttons)));
        let totals =
            totals(cx).into_iter().map(|(label, value)| tr!(cx, "list-labelled", label = label, value = value));
        self.focus.describe(cx, &buttons).titled(tr!(cx, "launcher-collection")).with_lines(headings).with_lines(totals)
    }

    fn draw_picture(&self, cx: &Context, canvas: &mut Canvas, place: Rect) {
        canvas.rect(place, NIGHT1);
        if let Some(chosen) = buttons(cx).into_iter().nth(self.focus.index) {
            // An exhibit is drawn at its size on the page, and enlarged.
            let size = Rect::sized(Vec2::splat(150.0));
            canvas.viewport(place, size, |canvas| self.draw_exhibit(cx, canvas, &chosen.at(size.grown(-8.0)), true));
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let buttons = buttons(cx);
        let hints = [Hint::left_right(message!("hint-choose-game")), Hint::move_focus(), Hint::select(), Hint::back()];
        ui::in_page(canvas, |canvas| {
            canvas.fill(INK.faded(0.45));
            for panel in [SHELVES, SIDE, CAPTION] {
                hud::panel(canvas, panel);
            }
            for (shelf, y) in
                [(Shelf::Goals, GOALS_TOP), (Shelf::Trophies, TROPHIES_TOP), (Shelf::Creatures, CREATURES.min.y)]
            {
                draw_heading(cx, canvas, &shelf.heading(cx, &buttons), Rect::new(50.0, y, 830.0, 0.0));
            }
            draw_heading(cx, canvas, &message!("collection-music"), MUSIC);
            draw_totals(cx, canvas);
            for (index, button) in buttons.iter().enumerate() {
                self.draw_exhibit(cx, canvas, button, index == self.focus.index);
            }
            if let Some(focused) = buttons.get(self.focus.index) {
                canvas.text(
                    Text::new(&focused.label.to_uppercase(), CAPTION.min + vec2(26.0, 32.0), 19.0)
                        .color(GOLD2)
                        .fit(1160.0),
                );
                canvas.text(Text::new(&focused.detail, CAPTION.min + vec2(26.0, 66.0), 15.0).fit(1160.0));
            }
            ui::footer(cx, canvas, &hints);
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    /// A piece that the player has put on plays on while they are in another window.
    fn is_decoration(&self) -> bool {
        self.piece.is_none()
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        self.piece.as_deref().map(Music::whole)
    }
}

impl CollectionScreen {
    fn draw_exhibit(&self, cx: &Context, canvas: &mut Canvas, button: &Button<Exhibit>, focused: bool) {
        let catalogue = &cx.selected().catalogue;
        let rect = button.rect;
        let left = rect.point(0.0, 0.5);
        match &button.action {
            Exhibit::Tab(game) => draw_tab(cx, canvas, button, *game),
            Exhibit::Goal(index) => {
                let goal = &catalogue.goals[*index];
                let color = if is_earned(cx, goal) { CREAM } else { STEEL2 };
                canvas.rounded(rect, 12.0, if is_earned(cx, goal) { NIGHT3 } else { INK.faded(0.6) });
                ui::award_badge(cx, canvas, *index, is_earned(cx, goal), left + vec2(34.0, 0.0), 1.4);
                let title = cx.selected().describe("award", &goal.id).0;
                canvas.text(Text::new(&title, left + vec2(66.0, 0.0), 16.0).color(color).fit(194.0));
            }
            Exhibit::Trophy(index) => {
                let trophy = &catalogue.trophies[*index];
                let medal = if is_earned(cx, trophy) { "medal" } else { "medal-locked" };
                canvas.draw(cx.sheet.get(medal).over(rect));
                draw_figure(
                    cx,
                    canvas,
                    &trophy.figure,
                    rect.grown(-rect.size().x * 0.23),
                    is_earned(cx, trophy),
                    focused,
                );
            }
            Exhibit::Creature(index) => {
                let creature = &catalogue.creatures[*index];
                canvas.rounded(rect, 12.0, NIGHT2);
                canvas.draw(cx.sheet.shadow(rect.point(0.5, 0.88), rect.size().min_element() * 0.4, INK.faded(0.6)));
                let place = Rect::around(rect.center(), Vec2::splat(130.0).min(rect.size() - 18.0));
                draw_figure(
                    cx,
                    canvas,
                    creature.figure.as_ref().unwrap_or(&creature.id),
                    place,
                    is_met(cx, creature),
                    focused,
                );
            }
            Exhibit::Piece(name) => {
                let is_playing = self.piece.as_ref() == Some(name);
                let (icon, color) = match (is_playing, is_heard(cx, name)) {
                    (true, _) => ("icon-play", GOLD2),
                    (false, true) => ("icon-music", CREAM),
                    (false, false) => ("icon-lock", STEEL2),
                };
                canvas.rounded(rect, 8.0, INK.faded(0.6));
                canvas.draw(cx.sheet.get(icon).at(left + vec2(20.0, 0.0)).scaled(0.65).tinted(color));
                canvas.text(Text::new(&button.label, left + vec2(40.0, 0.0), 12.5).color(color).fit(260.0));
            }
        }
        if focused {
            canvas.outline(rect.grown(3.0), 14.0, 3.0, GOLD2);
        }
    }
}

fn draw_tab(cx: &Context, canvas: &mut Canvas, button: &Button<Exhibit>, game: usize) {
    let entry = &cx.games[game];
    let info = entry.cartridge.info;
    let (rim, face) = if game == cx.game { (info.accent, NIGHT3) } else { (NIGHT3, NIGHT1) };
    hud::plate(canvas, button.rect, rim, face);
    canvas.text(
        Text::new(&info.title.to_uppercase(), button.rect.point(0.07, 0.52), 15.0).fit(button.rect.size().x - 110.0),
    );
    for (index, goal) in entry.catalogue.goals.iter().enumerate() {
        let is_earned = cx.data.collection.of(info.id).earned.contains(&goal.id);
        ui::award_badge(
            cx,
            canvas,
            index,
            is_earned,
            button.rect.point(1.0, 0.52) + vec2(25.0 * index as f32 - 74.0, 0.0),
            0.75,
        );
    }
}

/// Draws a title and a rule just above an area.
fn draw_heading(cx: &Context, canvas: &mut Canvas, title: &Message, area: Rect) {
    let at = area.min - vec2(0.0, 18.0);
    let width =
        canvas.text(Text::new(&cx.translate(title).to_uppercase(), at, 12.0).color(STEEL3).fit(area.size().x - 20.0)).x;
    canvas.rect(Rect { min: at + vec2(width + 12.0, -1.0), max: vec2(area.max.x, at.y + 0.5) }, NIGHT3);
}

/// What has not been found is a silhouette. The focused figure moves.
fn draw_figure(cx: &Context, canvas: &mut Canvas, name: &str, place: Rect, is_found: bool, is_moving: bool) {
    let Some(loaded) = &cx.selected().loaded else { return };
    let frame = loaded.figure(name, "", 0.0).bounds();
    let figure = loaded.figure(name, "", if is_moving && is_found { cx.time * TICK_RATE as f32 } else { 0.0 });
    let figure = if is_found { figure } else { figure.map(|sprite| sprite.tinted(INK).flashed(0.16)) };
    figure.draw(canvas, frame, place, false);
}

/// The label and the value of each of the selected game's totals.
fn totals(cx: &Context) -> Vec<(String, String)> {
    let finds = finds(cx);
    let minutes = finds.total(Finds::TIME) / 60;
    let mut rows = vec![
        (tr!(cx, "collection-time"), tr!(cx, "collection-hours", hours = minutes / 60, minutes = minutes % 60)),
        (
            tr!(cx, "collection-runs"),
            tr!(cx, "collection-runs-won", runs = finds.total(Finds::RUNS), won = finds.total(WON)),
        ),
        (tr!(cx, "collection-dailies"), finds.dailies.len().to_string()),
    ];
    for name in &cx.selected().catalogue.statistics {
        rows.push((cx.selected().describe("statistic", name).0, hud::thousands(finds.total(name))));
    }
    rows
}

fn draw_totals(cx: &Context, canvas: &mut Canvas) {
    let area = Rect::new(SIDE.min.x + 18.0, GOALS_TOP, 302.0, 200.0);
    draw_heading(cx, canvas, &message!("collection-figures"), area);
    let rows = totals(cx);
    let spacing = (area.size().y / rows.len() as f32).min(28.0);
    for (row, (label, value)) in rows.iter().enumerate() {
        let y = area.min.y + spacing * (row as f32 + 0.4);
        canvas.text(Text::new(label, vec2(area.min.x, y), 12.5).color(STEEL4).fit(170.0));
        canvas.text(Text::new(value, vec2(area.max.x, y), 12.5).right().color(GOLD2).fit(125.0));
    }
}
