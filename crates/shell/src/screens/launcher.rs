//! The first screen: a night fair with a booth for each game, and a live preview of the chosen one.

use super::{Music, Screen};
use crate::context::Context;
use crate::flows;
use crate::route::{FilePurpose, Route, Transition};
use crate::ui::{self, Button, Command, Exit, Focus, Hint, Item, MenuDescription, Role, Signal};
use quintet_content::Image;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, hud, message, tr, vec2};
use quintet_runtime::share::link;
use quintet_runtime::store::Record;
use quintet_runtime::{IS_WEB, daily};

/// The marquee's opening. The picture is at its left, the controls at its right, and the caption under both.
const PANEL: Rect = Rect::new(372.0, 44.0, 860.0, 476.0);
const PICTURE: Rect = Rect::new(372.0, 44.0, 632.0, 386.0);
const CONTROLS: Rect = Rect::new(1020.0, 84.0, 180.0, 330.0);
const CAPTION_TOP: f32 = 435.0;

#[derive(Default)]
pub struct Launcher {
    focus: Focus,
    /// False until the first frame, which must not wait for a game to load.
    has_updated: bool,
}

#[derive(Clone)]
enum MenuAction {
    Continue(Box<Record>),
    Play,
    Together,
    Daily,
    Collection,
    Replays,
    Open,
    MyLevels,
    Mods,
    Settings,
}

fn buttons(cx: &Context) -> Vec<Button<MenuAction>> {
    let button =
        |action: MenuAction, icon: &'static str, label: String| Button::new(action, icon, label.to_uppercase());
    let mut buttons = Vec::new();
    if let Some(run) = cx.data.runs.of(cx.info().id).find(|run| run.suspended) {
        buttons.push(Button {
            detail: cx.translate(&run.caption()).to_uppercase(),
            ..button(MenuAction::Continue(Box::new(run.clone())), "icon-continue", tr!(cx, "launcher-continue"))
        });
    }
    buttons.push(button(MenuAction::Play, "icon-play", tr!(cx, "launcher-play")));
    buttons.push(button(MenuAction::Together, "icon-together", tr!(cx, "launcher-together")));
    if !cx.selected().catalogue.twists.is_empty() {
        buttons.push(button(MenuAction::Daily, "icon-daily", tr!(cx, "launcher-daily")));
    }
    if !cx.selected().cartridge.plays_carts {
        buttons.push(button(MenuAction::Collection, "icon-collection", tr!(cx, "launcher-collection")));
    }
    buttons.push(button(MenuAction::Open, "icon-open", tr!(cx, "launcher-open")));
    buttons.push(button(MenuAction::Replays, "icon-replay", tr!(cx, "launcher-replays")));
    if flows::level_editing(cx).is_some() {
        buttons.push(button(MenuAction::MyLevels, "icon-edit", tr!(cx, "levels-title")));
    }
    let mods = if cx.selected().cartridge.plays_carts { tr!(cx, "mods-title-carts") } else { tr!(cx, "mods-title") };
    buttons.push(button(MenuAction::Mods, "icon-mods", mods));
    buttons.push(button(MenuAction::Settings, "icon-settings", tr!(cx, "launcher-settings")));
    ui::column(Rect::new(40.0, 146.0, 296.0, 374.0), buttons)
}

fn hints() -> Vec<Hint> {
    let mut hints =
        vec![Hint::left_right(message!("hint-choose-game")), Hint::up_down(message!("hint-menu")), Hint::select()];
    if !IS_WEB {
        hints.push(Hint::keys_only(&["F11"], message!("hint-full-screen")));
        hints.push(Hint::new(&["Escape"], "pad-east", message!("hint-quit")));
    }
    hints
}

fn card_rect(cx: &Context, game: usize) -> Rect {
    let spacing = 245.5_f32.min(1228.0 / cx.games.len() as f32);
    let x = ui::MIDDLE + (game as f32 - (cx.games.len() - 1) as f32 / 2.0) * spacing;
    Rect::around(vec2(x, 640.0), vec2(spacing - 25.0, 146.0))
}

impl Launcher {
    fn select(&mut self, cx: &mut Context, game: usize) -> Transition {
        cx.game = game;
        self.focus = Focus::default();
        cx.play_sound("ui-move");
        Transition::Stay
    }
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if let Signal::Text(pasted) = signal
            && (pasted.contains("://") || link::is_in(pasted))
        {
            return flows::join(cx, pasted);
        }
        let count = cx.games.len();
        let action = match signal.command() {
            Some(Command::Back) if !IS_WEB && (signal.key().is_some() || cx.devices.is_using_pad) => {
                return Transition::close(1);
            }
            Some(Command::Move(direction)) if direction.x != 0.0 => {
                let game = ui::cycle(cx.game, count, direction.x > 0.0);
                return self.select(cx, game);
            }
            Some(Command::Click(point)) if PANEL.contains(point) || card_rect(cx, cx.game).contains(point) => {
                cx.play_sound("ui-select");
                Some(MenuAction::Play)
            }
            Some(Command::Click(point))
                if let Some(game) = (0..count).find(|&game| card_rect(cx, game).contains(point)) =>
            {
                return self.select(cx, game);
            }
            _ => self.focus.handle(cx, signal, &buttons(cx)),
        };
        match action {
            Some(MenuAction::Open) => return flows::choose_file(cx, FilePurpose::Play, signal),
            Some(MenuAction::Mods) => return flows::once_fetched(cx, |_| Transition::open(Route::Mods)),
            Some(MenuAction::Together) => {
                return flows::once_fetched(cx, |cx| {
                    cx.selected_mut().load();
                    Transition::open(Route::Together(None))
                });
            }
            Some(MenuAction::Daily) => {
                return flows::once_fetched(cx, |_| Transition::open(Route::Daily(daily::today())));
            }
            Some(MenuAction::Collection) => return Transition::open(Route::Collection),
            Some(MenuAction::Settings) => return Transition::open(Route::Settings),
            Some(MenuAction::Replays) => return flows::once_fetched(cx, |_| Transition::open(Route::Runs)),
            Some(MenuAction::MyLevels) => return flows::once_fetched(cx, |_| Transition::open(Route::MyLevels)),
            Some(MenuAction::Play) => {
                self.focus = Focus::default();
                return flows::once_fetched(cx, |cx| {
                    let is_loaded = cx.selected_mut().load().is_some();
                    let problems = std::mem::take(&mut cx.selected_mut().problems);
                    cx.notify_problems(problems.list());
                    // Only a mod can keep a game from loading.
                    Transition::open(if is_loaded { Route::Menu } else { Route::Mods })
                });
            }
            Some(MenuAction::Continue(run)) => {
                self.focus = Focus::default();
                return flows::continue_run(cx, *run);
            }
            None => {}
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if self.has_updated {
            cx.selected_mut().run_demo(seconds);
            cx.recount_old_runs();
        }
        self.has_updated = true;
        Transition::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        ui::fair(cx, canvas);
        true
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = self.focus.describe(cx, &buttons(cx)).titled("Quintet").with_lines([cx.selected().blurb()]);
        menu.picture = Some(cx.info().size.x / cx.info().size.y);
        menu.exit = if IS_WEB { Exit::None } else { Exit::Back };
        let tabs = cx.games.iter().enumerate().map(|(game, entry)| Item {
            icon: entry.card.as_ref().filter(|_| cx.has_cards).map(Image::sprite),
            ..Item::new(entry.cartridge.info.title, Role::Tab { is_selected: game == cx.game }, card_rect(cx, game))
        });
        menu.led_by(tabs.collect())
    }

    fn draw_picture(&self, cx: &Context, canvas: &mut Canvas, place: Rect) {
        canvas.rect(place, INK);
        if let Some(card) = cx.selected().card.as_ref().filter(|_| cx.has_cards && cx.selected().loaded.is_none()) {
            hud::icon_in(canvas, card.sprite(), place, Color::WHITE);
        }
        cx.selected().draw_demo(place, canvas);
        // In the list, the bar would move the buttons under a finger as it came and went.
        if !cx.selected().is_fetched() {
            let bar = Rect::around(place.point(0.5, 0.92), vec2(place.size().x * 0.8, 14.0));
            hud::bar(canvas, bar, cx.selected().fetch_progress(), 0.0, cx.info().accent);
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let logo = cx.sheet.get("logo");
            canvas.draw(logo.over(Rect::new(36.0, 26.0, 304.0, 90.0).fit(logo.bounds.size())));
            let games = cx.cartridges().filter(|cartridge| !cartridge.plays_carts).count();
            let tagline = tr!(cx, "launcher-tagline", count = games).to_uppercase();
            canvas.text(Text::new(&tagline, vec2(188.0, 128.0), 12.5).centered().color(STEEL3).fit(300.0));
            self.focus.draw(cx, canvas, &buttons(cx));

            draw_preview(cx, canvas);
            draw_caption(cx, canvas);
            ui::fair_life(cx, canvas);
            for game in 0..cx.games.len() {
                draw_card(cx, canvas, game);
            }
            ui::footer(cx, canvas, &hints());
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn is_decoration(&self) -> bool {
        true
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        Some(Music::whole("launcher"))
    }
}

fn draw_preview(cx: &Context, canvas: &mut Canvas) {
    let info = cx.info();
    canvas.rect(Rect { max: vec2(PANEL.max.x, PICTURE.max.y), ..PANEL }, INK);
    // The whole height of the game shows. A wide one loses a little at each side, where nothing happens.
    let place = Rect::around(PICTURE.center() + vec2(10.0, 0.0), info.size * PICTURE.size().y / info.size.y);
    canvas.viewport(PICTURE, PICTURE, |canvas| cx.selected().draw_demo(place, canvas));
    if !cx.selected().is_fetched() {
        let bar = Rect::around(PICTURE.center(), vec2(400.0, 22.0));
        hud::bar(canvas, bar, cx.selected().fetch_progress(), 0.0, info.accent);
    }
    let heading = tr!(cx, "launcher-controls").to_uppercase();
    canvas.text(Text::new(&heading, CONTROLS.min + vec2(0.0, 8.0), 11.5).color(STEEL3));
    canvas.rect(Rect::new(CONTROLS.min.x, CONTROLS.min.y + 22.0, CONTROLS.size().x, 1.5), NIGHT3);
    ui::guide(cx, canvas, Rect { min: CONTROLS.min + vec2(0.0, 30.0), max: CONTROLS.max - vec2(0.0, 70.0) });

    let best = cx.data.scores.best(&cx.stored_name());
    let heading = tr!(cx, "launcher-best-score").to_uppercase();
    let score = if best > 0 { hud::thousands(best) } else { "–".into() };
    canvas.draw(cx.sheet.get("trophy").at(CONTROLS.point(0.0, 1.0) + vec2(22.0, -26.0)).scaled(0.9));
    canvas.text(Text::new(&heading, CONTROLS.max - vec2(0.0, 42.0), 11.5).right().color(STEEL3).fit(132.0));
    canvas.text(Text::new(&score, CONTROLS.max - vec2(0.0, 16.0), 22.0).right().color(GOLD2).fit(124.0));
    canvas.draw(cx.sheet.get("fair-valance").at(PANEL.min));
}

/// Draws the selected game's title and its three goals.
fn draw_caption(cx: &Context, canvas: &mut Canvas) {
    let entry = cx.selected();
    let info = cx.info();
    canvas.rounded(Rect::new(390.0, CAPTION_TOP + 14.0, 6.0, 62.0), 3.0, info.accent);
    canvas.text(Text::new(&entry.title().to_uppercase(), vec2(408.0, CAPTION_TOP + 25.0), 23.0).fit(320.0));
    let blurb = entry.blurb();
    canvas.text(Text::new(&blurb, vec2(408.0, CAPTION_TOP + 51.0), 11.5).color(EARTH5).wrap(310.0).fit_height(42.0));
    for (index, goal) in entry.catalogue.goals.iter().enumerate() {
        let is_earned = cx.data.collection.of(info.id).earned.contains(&goal.id);
        let at = vec2(756.0, CAPTION_TOP + 20.0 + 24.0 * index as f32);
        let (_, about) = entry.describe("award", &goal.id);
        ui::award_badge(cx, canvas, index, is_earned, at, 0.8);
        canvas.text(
            Text::new(&about, at + vec2(20.0, 0.0), 12.0).color(if is_earned { GOLD2 } else { STEEL4 }).fit(440.0),
        );
    }
}

fn draw_card(cx: &Context, canvas: &mut Canvas, game: usize) {
    let entry = &cx.games[game];
    let is_selected = game == cx.game;
    let info = entry.cartridge.info;
    let rect = if is_selected { card_rect(cx, game).grown(4.0) } else { card_rect(cx, game) };
    let frame = if is_selected { GOLD2 } else { NIGHT1 };
    let text_color = if is_selected { INK } else { CREAM };
    if is_selected {
        canvas.draw(cx.sheet.glow(rect.center(), 190.0, GOLD1.faded(0.75)).stretched(1.15, 0.85));
    }
    canvas.rounded(rect.grown(2.0), 15.0, INK);
    canvas.rounded(rect, 13.0, frame);
    let picture = Rect { max: rect.max - vec2(4.0, 38.0), min: rect.min + 4.0 };
    if let Some(card) = entry.card.as_ref().filter(|_| cx.has_cards) {
        let tint = if is_selected { Color::WHITE } else { STEEL3.mix(STEEL4, 0.5) };
        canvas.draw(card.sprite().over(picture).tinted(tint));
    }
    canvas.rect(Rect { min: picture.point(0.0, 1.0) - vec2(0.0, 3.0), ..picture }, info.accent);
    canvas.outline(rect, 13.0, 5.0, frame);
    if !is_selected {
        canvas.outline(rect, 13.0, 1.5, NIGHT3);
    }
    for side in [0.0, 1.0] {
        canvas.draw(cx.sheet.get("booth-post").at(vec2(rect.point(side, 0.0).x, 716.0)));
    }
    let shade = if is_selected { 0.0 } else { 0.3 };
    let awning = cx.sheet.get("awning").at(rect.point(0.5, 0.0) + vec2(0.0, 13.0)).scaled(rect.size().x / 220.0);
    canvas.draw(awning.tinted(info.accent.mix(CREAM, 0.25).mix(NIGHT2, shade)));
    for (index, goal) in entry.catalogue.goals.iter().enumerate() {
        let is_earned = cx.data.collection.of(info.id).earned.contains(&goal.id);
        ui::award_badge(cx, canvas, index, is_earned, picture.max + vec2(26.0 * index as f32 - 70.0, -18.0), 0.8);
    }

    let genre = entry.translate(&info.genre.into()).to_uppercase();
    let genre_color = if is_selected { INK } else { STEEL3 };
    let genre_width = canvas
        .text(Text::new(&genre, rect.max - vec2(11.0, 19.0), 10.5).right().color(genre_color).fit(rect.size().x * 0.42))
        .x;
    let room = rect.size().x - genre_width - 30.0;
    let title = info.title.to_uppercase();
    canvas.text(Text::new(&title, rect.point(0.0, 1.0) + vec2(11.0, -19.0), 15.0).color(text_color).fit(room));
}
