//! The first screen: a card for each game, and a live preview of the chosen one.

use super::browser::{self, Wanted};
use super::fetching::once_fetched;
use super::menu::{self, Menu};
use super::{Go, Screen, editing::Editing, runs::RunList, settings::SettingsScreen};
use crate::IN_A_PAGE;
use crate::context::Context;
use crate::store::Record;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, hud, math, vec2};

const PANEL: Rect = Rect::new(362.0, 30.0, 880.0, 490.0);
const PREVIEW: Rect = Rect::new(368.0, 36.0, 868.0, 404.0);

#[derive(Default)]
pub struct Launcher {
    focus: Focus,
    /// Whether a frame has been shown. The first does not wait for a game's content.
    shown: bool,
}

#[derive(Clone)]
enum Act {
    Continue(Record),
    Play,
    Replays,
    Open,
    Edit,
    Settings,
}

fn buttons(cx: &Context) -> Vec<Button<Act>> {
    let resume = cx.data.runs.of(cx.info().id).find(|run| run.suspended).map(|run| Button {
        detail: run.caption().to_uppercase(),
        ..Button::new(Act::Continue(run.clone()), "icon-continue", "CONTINUE")
    });
    let always = [
        Button::new(Act::Play, "icon-play", "PLAY"),
        Button::new(Act::Open, "icon-open", "OPEN A FILE"),
        Button::new(Act::Replays, "icon-replay", "REPLAYS"),
        Button::new(Act::Edit, "icon-edit", "MAKE A LEVEL"),
        Button::new(Act::Settings, "icon-settings", "SETTINGS"),
    ];
    let always =
        always.into_iter().filter(|button| !matches!(button.act, Act::Edit) || cx.shelf().cartridge.editor.is_some());
    ui::column(Rect::new(40.0, 146.0, 296.0, guide_top(cx) - 154.0), resume.into_iter().chain(always))
}

fn guide_top(cx: &Context) -> f32 {
    (492.0 - ui::guide_rows(cx) as f32 * 24.0).max(352.0)
}

fn card(cx: &Context, game: usize) -> Rect {
    let pitch = 245.5_f32.min(1228.0 / cx.games.len() as f32);
    let x = ui::MIDDLE + (game as f32 - (cx.games.len() - 1) as f32 / 2.0) * pitch;
    Rect::around(vec2(x, 631.0), vec2(pitch - 25.0, 146.0))
}

/// Opens the menu of the game in hand, and takes up one of its unfinished runs over that.
pub fn continue_run(cx: &mut Context, run: Record) -> Go {
    once_fetched(cx, move |cx| Go::To {
        close: 0,
        open: [Box::new(Menu::default()) as _].into_iter().chain(menu::resume(cx, &run)).collect(),
    })
}

impl Launcher {
    fn choose(&mut self, cx: &mut Context, game: usize) -> Go {
        (cx.game, self.focus) = (game, Focus(0));
        cx.sound("ui-move");
        Go::Stay
    }
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        let count = cx.games.len();
        let act = match signal.command() {
            Some(Command::Back) if !IN_A_PAGE && (signal.key().is_some() || cx.devices.pad_is_latest) => {
                return Go::close(1);
            }
            Some(Command::Move(way)) if way.x != 0.0 => {
                return self.choose(cx, (cx.game + if way.x > 0.0 { 1 } else { count - 1 }) % count);
            }
            Some(Command::Click(point)) if PANEL.contains(point) || card(cx, cx.game).contains(point) => {
                cx.sound("ui-select");
                Some(Act::Play)
            }
            Some(Command::Click(point)) if let Some(game) = (0..count).find(|&game| card(cx, game).contains(point)) => {
                return self.choose(cx, game);
            }
            _ => self.focus.follow(cx, signal, &buttons(cx)),
        };
        match act {
            Some(Act::Open) => return browser::choose(cx, Wanted::Playable),
            Some(Act::Settings) => return Go::open(SettingsScreen::default()),
            Some(Act::Replays) => return once_fetched(cx, |_| Go::open(RunList::default())),
            Some(Act::Edit) => return once_fetched(cx, Editing::of_own_level),
            Some(Act::Play) => {
                self.focus = Focus(0);
                return once_fetched(cx, |cx| {
                    cx.shelf_mut().load();
                    let problems = std::mem::take(&mut cx.shelf_mut().problems);
                    cx.notify_problems(problems.list());
                    Go::open(Menu::default())
                });
            }
            Some(Act::Continue(run)) => {
                self.focus = Focus(0);
                return continue_run(cx, run);
            }
            None => {}
        }
        Go::Stay
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        if std::mem::replace(&mut self.shown, true) {
            cx.shelf_mut().run_demo(seconds);
        }
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        ui::sky(cx, canvas);
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let logo = cx.sheet.get("logo");
            canvas.draw(logo.over(Rect::new(36.0, 26.0, 304.0, 90.0).fit(logo.bounds.size())));
            let count = ["ONE GAME", "TWO GAMES", "THREE GAMES", "FOUR GAMES", "FIVE GAMES"].get(cx.games.len() - 1);
            let tagline = format!("{} IN ONE", count.unwrap_or(&"MANY GAMES"));
            canvas.text(Text::new(&tagline, vec2(188.0, 128.0), 12.5).centered().color(STEEL3));
            self.focus.draw(cx, canvas, &buttons(cx));

            let top = guide_top(cx);
            canvas.rounded(Rect { min: vec2(38.0, top), max: vec2(338.0, 520.0) }, 12.0, INK.faded(0.55));
            canvas.text(Text::new("CONTROLS", vec2(54.0, top + 15.0), 11.5).color(STEEL3));
            canvas.rect(Rect::new(152.0, top + 14.0, 168.0, 1.5), NIGHT3);
            ui::guide(cx, canvas, Rect { min: vec2(54.0, top + 26.0), max: vec2(326.0, 517.0) });

            preview(cx, canvas);
            for game in 0..cx.games.len() {
                draw_card(cx, canvas, game);
            }
            let choose = (&["Left", "Right"][..], "pad-dpad", "Choose game");
            let quit = (&["Escape"][..], "pad-east", "Quit");
            let hints =
                [choose, (&["Up", "Down"], "pad-dpad", "Menu"), ui::SELECT, (&["F11"], "", "Full screen"), quit];
            ui::footer(cx, canvas, &hints[..hints.len() - usize::from(IN_A_PAGE)]);
        });
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        Some(("launcher", 1.0))
    }
}

fn preview(cx: &Context, canvas: &mut Canvas) {
    let (info, best) = (cx.info(), cx.data.scores.best(cx.info().id));
    canvas.rounded(PANEL, 16.0, INK);
    // The view is wider than any game's, so it shows a band of the game that drifts from its top to its foot.
    let size = info.size * PREVIEW.size().x / info.size.x;
    let drift = math::smooth(0.5 + 0.9 * math::wave(cx.time + 3.0, 18.0));
    let place = Rect::sized(size).moved(PREVIEW.min - vec2(0.0, (size.y - PREVIEW.size().y) * drift));
    canvas.viewport(PREVIEW, PREVIEW, |canvas| cx.shelf().draw_demo(place, canvas));
    if cx.shelf().fetched() < 1.0 {
        hud::bar(canvas, Rect::around(PREVIEW.center(), vec2(400.0, 22.0)), cx.shelf().fetched(), 0.0, info.accent);
    }
    canvas.outline(PANEL, 16.0, 8.0, INK);
    canvas.outline(PANEL.grown(-2.0), 14.0, 3.0, NIGHT3);

    let tag = Rect::around(PREVIEW.point(0.5, 1.0), vec2(148.0, 28.0));
    canvas.rounded(tag, 14.0, INK);
    canvas.circle(tag.point(0.0, 0.5) + vec2(18.0, 0.0), 4.5, RED3);
    canvas.text(Text::new("LIVE PREVIEW", tag.point(0.0, 0.5) + vec2(30.0, 0.0), 11.0).fit(108.0));

    canvas.rounded(Rect::new(388.0, 454.0, 6.0, 50.0), 3.0, info.accent);
    canvas.text(Text::new(&info.title.to_uppercase(), vec2(406.0, 468.0), 27.0));
    canvas.text(Text::new(&info.blurb.to_uppercase(), vec2(406.0, 498.0), 12.5).color(EARTH5).fit(600.0));
    canvas.text(Text::new("BEST SCORE", vec2(1214.0, 461.0), 11.5).right().color(STEEL3));
    let shown = if best > 0 { hud::thousands(best) } else { "–".into() };
    let width = canvas.text(Text::new(&shown, vec2(1214.0, 489.0), 26.0).right().color(GOLD2).fit(140.0)).x;
    canvas.draw(cx.sheet.get("trophy").at(vec2(1176.0 - width.max(100.0), 478.0)));
}

fn draw_card(cx: &Context, canvas: &mut Canvas, game: usize) {
    let (shelf, chosen) = (&cx.games[game], game == cx.game);
    let info = shelf.cartridge.info;
    let rect = if chosen { card(cx, game).grown(8.0).moved(vec2(0.0, -3.0)) } else { card(cx, game) };
    let (frame, ink) = if chosen { (GOLD2, INK) } else { (NIGHT1, CREAM) };
    if chosen {
        canvas.draw(cx.sheet.glow(rect.center(), 190.0, GOLD1.faded(0.75)).stretched(1.15, 0.85));
        let tip = rect.point(0.5, 0.0) - vec2(0.0, 6.0 + 1.5 * math::wave(cx.time, 1.2));
        canvas.draw(cx.sheet.get("arrow").at(tip).scaled(1.3).facing(-quintet_core::Vec2::Y).tinted(GOLD2));
    }
    canvas.rounded(rect.grown(2.0), 15.0, INK);
    canvas.rounded(rect, 13.0, frame);
    let picture = Rect { max: rect.max - vec2(4.0, 38.0), min: rect.min + 4.0 };
    if let Some(card) = &shelf.card {
        canvas.draw(card.sprite().over(picture).tinted(if chosen {
            quintet_core::Color::WHITE
        } else {
            STEEL3.mix(STEEL4, 0.5)
        }));
    }
    canvas.rect(Rect { min: picture.point(0.0, 1.0) - vec2(0.0, 3.0), ..picture }, info.accent);
    canvas.outline(rect, 13.0, 5.0, frame);
    if !chosen {
        canvas.outline(rect, 13.0, 1.5, NIGHT3);
    }
    let genre = info.genre.to_uppercase();
    let taken = canvas
        .text(Text::new(&genre, rect.max - vec2(11.0, 19.0), 10.5).right().color(if chosen { INK } else { STEEL3 }))
        .x;
    let title = info.title.to_uppercase();
    canvas.text(
        Text::new(&title, rect.point(0.0, 1.0) + vec2(11.0, -19.0), 15.0).color(ink).fit(rect.size().x - taken - 30.0),
    );
}
