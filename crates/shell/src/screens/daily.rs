//! A game's daily challenge: its twists, and the player's best result.

use super::{Music, Screen};
use crate::context::Context;
use crate::flows;
use crate::route::Transition;
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::replay::MAX_BYTES;
use quintet_core::{Canvas, Rect, Text, hud, message, tr, vec2};
use quintet_runtime::daily::Daily;
use quintet_runtime::store::{DailyResult, Record};

const PANEL: Rect = Rect::new(220.0, 50.0, 840.0, 640.0);

pub struct DailyScreen {
    date: String,
    focus: Focus,
}

#[derive(Clone)]
enum MenuAction {
    Play,
    Continue(Box<Record>),
    Copy,
    SaveReplay(Box<Record>),
    Back,
}

impl DailyScreen {
    pub fn new(date: String) -> Self {
        Self { date, focus: Focus::default() }
    }

    fn daily(&self, cx: &Context) -> Option<Daily> {
        Daily::of(cx.info().id, &cx.selected().catalogue, &self.date)
    }

    fn best<'a>(&self, cx: &'a Context) -> Option<&'a DailyResult> {
        cx.data.collection.of(cx.info().id).dailies.get(&self.date)
    }

    fn best_in_words(&self, cx: &Context) -> String {
        self.best(cx).map_or_else(|| tr!(cx, "daily-not-played"), |best| describe(cx, best))
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let unfinished =
            cx.data.runs.of(cx.info().id).find(|run| run.suspended && run.request.daily.as_ref() == Some(&self.date));
        let mut buttons = Vec::new();
        if let Some(run) = unfinished {
            buttons.push(Button::new(
                MenuAction::Continue(Box::new(run.clone())),
                "icon-continue",
                tr!(cx, "menu-continue"),
            ));
        }
        buttons.push(Button::new(MenuAction::Play, "icon-play", tr!(cx, "launcher-play")));
        if let Some(best) = self.best(cx) {
            buttons.push(Button::new(MenuAction::Copy, "icon-copy", tr!(cx, "daily-copy")));
            if let Some(run) = cx.data.runs.get(best.run) {
                buttons.push(Button::new(
                    MenuAction::SaveReplay(Box::new(run.clone())),
                    "icon-replay",
                    tr!(cx, "daily-save-replay"),
                ));
            }
        }
        buttons.push(Button::new(MenuAction::Back, "icon-back", tr!(cx, "settings-back")));
        ui::column(Rect::new(440.0, PANEL.min.y + 410.0, 400.0, 204.0), buttons)
    }

    /// The result in one line, to paste in a message.
    fn result_line(&self, cx: &Context) -> Option<String> {
        let best = self.best(cx)?;
        let twists: Vec<_> =
            self.daily(cx)?.twists.iter().map(|twist| cx.selected().describe("twist", &twist.id).0).collect();
        Some(tr!(
            cx,
            "daily-line",
            game = cx.info().title,
            date = self.date.as_str(),
            twists = twists.join(" + "),
            result = describe(cx, best)
        ))
    }

    fn save_replay(&self, cx: &mut Context, run: &Record) {
        let stem = format!("{}-daily-{}", cx.info().id, self.date);
        let bytes = cx.store.read_bytes(&run.file(), MAX_BYTES).map_err(anyhow::Error::from);
        match bytes.and_then(|bytes| cx.store.save_download(&stem, "replay", bytes)) {
            Ok(path) => cx.notify(message!("daily-replay-saved", path = path.display().to_string())),
            Err(error) => cx.notify(message!("notice-not-saved", reason = format!("{error:#}"))),
        }
    }
}

fn describe(cx: &Context, result: &DailyResult) -> String {
    let reached = if result.won { message!("runs-tag-won") } else { result.stage.clone() };
    let time = hud::stopwatch(result.ticks);
    let mut parts = vec![tr!(cx, "daily-result", score = hud::thousands(result.score), reached = reached, time = time)];
    if result.rewound {
        parts.push(tr!(cx, "scores-rewound"));
    }
    if result.assisted {
        parts.push(tr!(cx, "scores-assisted"));
    }
    ui::joined(cx, parts)
}

impl Screen for DailyScreen {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) {
            return Transition::back(cx);
        }
        let buttons = self.buttons(cx);
        match self.focus.handle(cx, signal, &buttons) {
            Some(MenuAction::Play) => {
                return self.daily(cx).map_or(Transition::Stay, |daily| flows::begin_daily(cx, &daily));
            }
            Some(MenuAction::Continue(run)) => return Transition::open_all(flows::resume(cx, &run)),
            Some(MenuAction::Copy) => {
                cx.copied = self.result_line(cx);
                cx.notify(message!("daily-copied"));
            }
            Some(MenuAction::SaveReplay(run)) => self.save_replay(cx, &run),
            Some(MenuAction::Back) => return Transition::close(1),
            None => {}
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut lines = vec![tr!(cx, "daily-about", date = self.date.as_str())];
        for twist in self.daily(cx).iter().flat_map(|daily| &daily.twists) {
            let (name, about) = cx.selected().describe("twist", &twist.id);
            lines.push(tr!(cx, "list-labelled", label = name, value = about));
        }
        lines.push(tr!(cx, "list-labelled", label = message!("daily-best"), value = self.best_in_words(cx)));
        let title = tr!(cx, "daily-title", game = cx.info().title);
        self.focus.describe(cx, &self.buttons(cx)).titled(title).with_lines(lines)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(daily) = self.daily(cx) else { return };
        ui::in_page(canvas, |canvas| {
            let title = tr!(cx, "daily-title", game = cx.info().title);
            let bottom = self.buttons(cx).last().map_or(PANEL.max.y, |button| button.rect.max.y + 28.0);
            ui::dialog(cx, canvas, Rect { max: PANEL.max.with_y(bottom), ..PANEL }, &title, &Hint::for_menu());
            let line =
                |text, y: f32, height| Text::new(text, vec2(ui::MIDDLE, PANEL.min.y + y), height).centered().fit(780.0);
            let about = tr!(cx, "daily-about", date = self.date.as_str());
            canvas.text(line(&about, 106.0, 14.0).color(EARTH5));
            for (column, twist) in daily.twists.iter().enumerate() {
                let card = Rect::new(PANEL.min.x + 30.0 + 396.0 * column as f32, PANEL.min.y + 136.0, 384.0, 160.0);
                let (name, about) = cx.selected().describe("twist", &twist.id);
                hud::plate(canvas, card, cx.info().accent, NIGHT2);
                canvas.draw(
                    cx.sheet.get("icon-daily").at(card.min + vec2(38.0, 42.0)).scaled(1.3).tinted(cx.info().accent),
                );
                canvas.text(Text::new(&name.to_uppercase(), card.min + vec2(68.0, 42.0), 20.0).fit(296.0));
                canvas.text(
                    Text::new(&about, card.min + vec2(24.0, 88.0), 14.0).color(STEEL4).wrap(336.0).fit_height(70.0),
                );
            }
            let heading = tr!(cx, "daily-best").to_uppercase();
            let best = self.best_in_words(cx);
            canvas.text(line(&heading, 332.0, 11.5).color(STEEL3));
            canvas.text(line(&best, 366.0, 20.0).color(GOLD2));
            self.focus.draw(cx, canvas, &self.buttons(cx));
        });
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        Some(Music::whole("title"))
    }
}
