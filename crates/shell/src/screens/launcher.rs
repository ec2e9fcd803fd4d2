//! The first screen: a card for each game, and a live preview of the chosen one.

use super::{Music, Screen};
use crate::context::Context;
use crate::flows;
use crate::route::{FilePurpose, Route, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, Item, MenuDescription, Role, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, Vec2, hud, math, message, tr, vec2};
use quintet_runtime::IS_WEB;
use quintet_runtime::store::Record;

const PANEL: Rect = Rect::new(362.0, 30.0, 880.0, 490.0);
const PREVIEW: Rect = Rect::new(368.0, 36.0, 868.0, 404.0);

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
    Replays,
    Open,
    Edit,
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
    buttons.push(button(MenuAction::Open, "icon-open", tr!(cx, "launcher-open")));
    buttons.push(button(MenuAction::Replays, "icon-replay", tr!(cx, "launcher-replays")));
    if flows::has_editor(cx) {
        buttons.push(button(MenuAction::Edit, "icon-edit", tr!(cx, "launcher-make-level")));
    }
    buttons.push(button(MenuAction::Settings, "icon-settings", tr!(cx, "launcher-settings")));
    ui::column(Rect::new(40.0, 146.0, 296.0, guide_top(cx) - 154.0), buttons)
}

fn hints() -> Vec<Hint> {
    let mut hints = vec![
        Hint::left_right(message!("hint-choose-game")),
        Hint::up_down(message!("hint-menu")),
        Hint::select(),
        Hint::keys_only(&["F11"], message!("hint-full-screen")),
    ];
    if !IS_WEB {
        hints.push(Hint::new(&["Escape"], "pad-east", message!("hint-quit")));
    }
    hints
}

fn guide_top(cx: &Context) -> f32 {
    (492.0 - ui::guide_rows(cx) as f32 * 24.0).max(352.0)
}

fn card_rect(cx: &Context, game: usize) -> Rect {
    let spacing = 245.5_f32.min(1228.0 / cx.games.len() as f32);
    let x = ui::MIDDLE + (game as f32 - (cx.games.len() - 1) as f32 / 2.0) * spacing;
    Rect::around(vec2(x, 631.0), vec2(spacing - 25.0, 146.0))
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
            && pasted.contains("://")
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
            Some(MenuAction::Open) => return flows::choose_file(cx, FilePurpose::Play),
            Some(MenuAction::Together) => {
                return flows::once_fetched(cx, |cx| {
                    cx.selected_mut().load();
                    Transition::open(Route::Together)
                });
            }
            Some(MenuAction::Settings) => return Transition::open(Route::Settings),
            Some(MenuAction::Replays) => return flows::once_fetched(cx, |_| Transition::open(Route::Runs)),
            Some(MenuAction::Edit) => return flows::once_fetched(cx, flows::edit_own_level),
            Some(MenuAction::Play) => {
                self.focus = Focus::default();
                return flows::once_fetched(cx, |cx| {
                    cx.selected_mut().load();
                    let problems = std::mem::take(&mut cx.selected_mut().problems);
                    cx.notify_problems(problems.list());
                    Transition::open(Route::Menu)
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
        }
        self.has_updated = true;
        Transition::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        ui::sky(cx, canvas);
        true
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = self.focus.describe(&buttons(cx));
        for (game, entry) in cx.games.iter().enumerate() {
            let role = Role::Tab { is_selected: game == cx.game };
            menu.items.push(Item::new(entry.cartridge.info.title, role, card_rect(cx, game)));
        }
        menu
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let logo = cx.sheet.get("logo");
            canvas.draw(logo.over(Rect::new(36.0, 26.0, 304.0, 90.0).fit(logo.bounds.size())));
            let tagline = tr!(cx, "launcher-tagline", count = cx.games.len()).to_uppercase();
            canvas.text(Text::new(&tagline, vec2(188.0, 128.0), 12.5).centered().color(STEEL3));
            self.focus.draw(cx, canvas, &buttons(cx));

            let top = guide_top(cx);
            canvas.rounded(Rect { min: vec2(38.0, top), max: vec2(338.0, 520.0) }, 12.0, INK.faded(0.55));
            let heading = tr!(cx, "launcher-controls").to_uppercase();
            canvas.text(Text::new(&heading, vec2(54.0, top + 15.0), 11.5).color(STEEL3));
            canvas.rect(Rect::new(152.0, top + 14.0, 168.0, 1.5), NIGHT3);
            ui::guide(cx, canvas, Rect { min: vec2(54.0, top + 26.0), max: vec2(326.0, 517.0) });

            draw_preview(cx, canvas);
            for game in 0..cx.games.len() {
                draw_card(cx, canvas, game);
            }
            ui::footer(cx, canvas, &hints());
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        Some(Music { name: "launcher", volume: 1.0 })
    }
}

fn draw_preview(cx: &Context, canvas: &mut Canvas) {
    let info = cx.info();
    let best = cx.data.scores.best(info.id);
    canvas.rounded(PANEL, 16.0, INK);
    // The view is wider than any game's, so it shows a band of the game that drifts from its top to its bottom.
    let size = info.size * PREVIEW.size().x / info.size.x;
    let drift = math::smooth(0.5 + 0.9 * math::wave(cx.time + 3.0, 18.0));
    let place = Rect::sized(size).moved(PREVIEW.min - vec2(0.0, (size.y - PREVIEW.size().y) * drift));
    canvas.viewport(PREVIEW, PREVIEW, |canvas| cx.selected().draw_demo(place, canvas));
    if !cx.selected().is_fetched() {
        hud::bar(
            canvas,
            Rect::around(PREVIEW.center(), vec2(400.0, 22.0)),
            cx.selected().fetch_progress(),
            0.0,
            info.accent,
        );
    }
    canvas.outline(PANEL, 16.0, 8.0, INK);
    canvas.outline(PANEL.grown(-2.0), 14.0, 3.0, NIGHT3);

    let tag = Rect::around(PREVIEW.point(0.5, 1.0), vec2(148.0, 28.0));
    canvas.rounded(tag, 14.0, INK);
    canvas.circle(tag.point(0.0, 0.5) + vec2(18.0, 0.0), 4.5, RED3);
    let label = tr!(cx, "launcher-live-preview").to_uppercase();
    canvas.text(Text::new(&label, tag.point(0.0, 0.5) + vec2(30.0, 0.0), 11.0).fit(108.0));

    canvas.rounded(Rect::new(388.0, 454.0, 6.0, 50.0), 3.0, info.accent);
    canvas.text(Text::new(&info.title.to_uppercase(), vec2(406.0, 468.0), 27.0));
    let blurb = cx.translate(&info.blurb.into()).to_uppercase();
    canvas.text(Text::new(&blurb, vec2(406.0, 498.0), 12.5).color(EARTH5).fit(600.0));
    let heading = tr!(cx, "launcher-best-score").to_uppercase();
    canvas.text(Text::new(&heading, vec2(1214.0, 461.0), 11.5).right().color(STEEL3));
    let score = if best > 0 { hud::thousands(best) } else { "–".into() };
    let width = canvas.text(Text::new(&score, vec2(1214.0, 489.0), 26.0).right().color(GOLD2).fit(140.0)).x;
    canvas.draw(cx.sheet.get("trophy").at(vec2(1176.0 - width.max(100.0), 478.0)));
}

fn draw_card(cx: &Context, canvas: &mut Canvas, game: usize) {
    let entry = &cx.games[game];
    let is_selected = game == cx.game;
    let info = entry.cartridge.info;
    let rect = if is_selected { card_rect(cx, game).grown(8.0).moved(vec2(0.0, -3.0)) } else { card_rect(cx, game) };
    let frame = if is_selected { GOLD2 } else { NIGHT1 };
    let text_color = if is_selected { INK } else { CREAM };
    if is_selected {
        canvas.draw(cx.sheet.glow(rect.center(), 190.0, GOLD1.faded(0.75)).stretched(1.15, 0.85));
        let tip = rect.point(0.5, 0.0) - vec2(0.0, 6.0 + 1.5 * math::wave(cx.time, 1.2));
        canvas.draw(cx.sheet.get("arrow").at(tip).scaled(1.3).facing(-Vec2::Y).tinted(GOLD2));
    }
    canvas.rounded(rect.grown(2.0), 15.0, INK);
    canvas.rounded(rect, 13.0, frame);
    let picture = Rect { max: rect.max - vec2(4.0, 38.0), min: rect.min + 4.0 };
    if let Some(card) = &entry.card {
        let tint = if is_selected { Color::WHITE } else { STEEL3.mix(STEEL4, 0.5) };
        canvas.draw(card.sprite().over(picture).tinted(tint));
    }
    canvas.rect(Rect { min: picture.point(0.0, 1.0) - vec2(0.0, 3.0), ..picture }, info.accent);
    canvas.outline(rect, 13.0, 5.0, frame);
    if !is_selected {
        canvas.outline(rect, 13.0, 1.5, NIGHT3);
    }
    let genre = entry.translate(&info.genre.into()).to_uppercase();
    let genre_color = if is_selected { INK } else { STEEL3 };
    let genre_width = canvas.text(Text::new(&genre, rect.max - vec2(11.0, 19.0), 10.5).right().color(genre_color)).x;
    let room = rect.size().x - genre_width - 30.0;
    let title = info.title.to_uppercase();
    canvas.text(Text::new(&title, rect.point(0.0, 1.0) + vec2(11.0, -19.0), 15.0).color(text_color).fit(room));
}
