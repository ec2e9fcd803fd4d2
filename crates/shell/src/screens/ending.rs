//! Game over, or victory.

use super::{Music, Screen};
use crate::context::Context;
use crate::devices::{Control, system};
use crate::flows;
use crate::route::{Field, Route, Subject, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, Item, MenuDescription, Signal, Trigger};
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::controls::Pad;
use quintet_core::{Canvas, Outcome, Rect, Text, hud, math, message, tr, vec2};
use quintet_runtime::Session;
use std::path::PathBuf;

const PANEL: Rect = Rect::new(380.0, 130.0, 520.0, 512.0);
/// The player may still be pressing buttons when the panel appears, so it ignores them for this many seconds.
const INPUT_DELAY: f32 = 0.6;
/// With no cutscene, the run's last moment is shown for this many seconds before the panel appears.
const DELAY_AFTER_LOSS: f32 = 0.9;
const DELAY_AFTER_VICTORY: f32 = 2.5;
/// A slow frame advances the screen by at most this many seconds.
const MAX_FRAME_SECONDS: f64 = 0.5;

pub struct Ending {
    focus: Focus,
    clock: Clock,
    /// The seconds since the panel appeared. It is negative before that.
    age: f32,
    /// Whether the score has a row of the table.
    is_high_score: bool,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Next,
    Again,
    Assists,
    Leave,
}

/// A line of text, `y` below the top of the panel.
fn centered_line(text: &str, y: f32, height: f32) -> Text<'_> {
    Text::new(text, vec2(ui::MIDDLE, PANEL.min.y + y), height).centered().fit(470.0)
}

fn title(cx: &Context, outcome: Outcome) -> String {
    if outcome == Outcome::Won { tr!(cx, "gameover-title-won") } else { tr!(cx, "gameover-title-lost") }
}

fn leave(cx: &mut Context) -> Transition {
    cx.leave_room();
    Transition::back(cx)
}

fn is_in_cutscene(cx: &Context) -> bool {
    cx.run.as_ref().is_some_and(|run| run.director.is_playing())
}

/// Whether a press asks to try a lost run again. It works at once, so it must be a control that the game does not use.
fn is_retry(cx: &Context, signal: Signal) -> bool {
    let Signal::Press(control @ (Control::Key { label: "R", .. } | Control::Pad(Pad::Start)), _) = signal else {
        return false;
    };
    let is_lost = cx.run.as_ref().is_some_and(|run| run.session.outcome() == Outcome::Lost);
    is_lost && cx.online.is_none() && !cx.layout().uses(control)
}

fn daily_date(cx: &Context) -> Option<String> {
    cx.run.as_ref()?.request.daily.clone()
}

/// The file of the user's level that the run is on.
fn own_level(cx: &Context) -> Option<PathBuf> {
    cx.run.as_ref()?.request.lone_level().cloned()
}

impl Ending {
    pub fn new(cx: &mut Context) -> Self {
        let run = cx.run.as_ref();
        let is_high_score = run.is_some_and(|run| cx.data.scores.row_of(&run.table(), run.id).is_some());
        let won = run.is_some_and(|run| run.session.outcome() == Outcome::Won);
        if !is_in_cutscene(cx) {
            cx.play_sound(if won { "ui-victory" } else { "ui-defeat" });
        }
        let delay = if won { DELAY_AFTER_VICTORY } else { DELAY_AFTER_LOSS };
        Self { focus: Focus::default(), clock: Clock::default(), age: -delay, is_high_score }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button<MenuAction>> {
        let next = if daily_date(cx).is_some() {
            tr!(cx, "gameover-daily")
        } else if own_level(cx).is_some() {
            tr!(cx, "share-button")
        } else if self.is_high_score {
            tr!(cx, "gameover-enter-name")
        } else {
            tr!(cx, "gameover-scores")
        };
        let mut buttons = vec![Button::new(MenuAction::Next, "icon-scores", next)];
        if cx.online.as_ref().is_none_or(|online| online.room.can_start()) {
            buttons.push(Button::new(MenuAction::Again, "icon-restart", tr!(cx, "gameover-play-again")));
        }
        if cx.offers_assists() {
            buttons.push(Button::new(MenuAction::Assists, "icon-assist", tr!(cx, "gameover-assists")));
        }
        buttons.push(Button::new(MenuAction::Leave, "icon-back", tr!(cx, "gameover-leave")));
        ui::column(Rect::new(460.0, 462.0, 360.0, 160.0), buttons)
    }
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if flows::returns_to_editor(cx, signal) {
            return leave(cx);
        }
        // The list's only entry is Rewind. It cannot be held, so that rewind goes on until the next press.
        let is_rewind_chosen = matches!(signal, Signal::Entry(_));
        if is_rewind_chosen {
            cx.devices.is_rewind_latched = true;
        }
        let is_rewind_pressed = matches!(signal, Signal::Press(control, _) if cx.rewinds(control));
        if (is_rewind_chosen || is_rewind_pressed) && cx.online.is_none() {
            cx.play_sound("ui-rewind");
            if let Some(run) = &mut cx.run {
                run.director.skip_all();
            }
            return Transition::replace(1, Route::Play);
        }
        if is_retry(cx, signal) {
            cx.restart();
            return Transition::replace(1, Route::Play);
        }
        if let Some(run) = &mut cx.run {
            flows::skip_cutscene(&mut run.director, &*run.session, signal);
        }
        if self.age < INPUT_DELAY {
            return Transition::Stay;
        }
        if signal.command() == Some(Command::Back) {
            return leave(cx);
        }
        let buttons = self.buttons(cx);
        match self.focus.handle(cx, signal, &buttons) {
            Some(MenuAction::Next) if let Some(date) = daily_date(cx) => Transition::replace(1, Route::Daily(date)),
            Some(MenuAction::Next) if let Some(path) = own_level(cx) => {
                Transition::replace(1, Route::Share(Subject::Level { path, can_play: true }))
            }
            Some(MenuAction::Next) if self.is_high_score => Transition::replace(1, Route::TextEntry(Field::ScoreName)),
            Some(MenuAction::Next) => Transition::replace(1, Route::scores_of_run(cx, None)),
            Some(MenuAction::Again) if cx.online.is_some() => {
                let seed = cx.new_seed();
                if let Some(online) = &mut cx.online {
                    online.room.start(seed);
                }
                Transition::Stay
            }
            Some(MenuAction::Again) => {
                cx.restart();
                Transition::replace(1, Route::Play)
            }
            Some(MenuAction::Assists) => Transition::open(Route::Assists),
            Some(MenuAction::Leave) => leave(cx),
            None => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        cx.selected_mut().scene.blend = 1.0;
        let Some(run) = &mut cx.run else { return Transition::Stay };
        for _ in 0..self.clock.advance(seconds, 1.0) {
            run.director.advance(&mut *run.session);
        }
        cx.cued_sounds.extend(run.director.take_sounds());
        if !run.director.is_playing() {
            let age = if run.director.has_finale() { self.age.max(0.0) } else { self.age };
            self.age = age + seconds.min(MAX_FRAME_SECONDS) as f32;
        }
        Transition::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        cx.draw_run(canvas, self.age < 0.0);
        true
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let Some(run) = cx.run.as_ref().filter(|_| self.age >= 0.0) else { return MenuDescription::default() };
        let buttons = if self.age < INPUT_DELAY { Vec::new() } else { self.buttons(cx) };
        let mut menu = self.focus.describe(cx, &buttons).titled(title(cx, run.session.outcome()));
        if !buttons.is_empty() && cx.online.is_none() && cx.wants_lists() {
            let rewind = Item::unplaced(tr!(cx, "gameover-rewind"), Trigger::Entry(0));
            menu.items.push(rewind.with_icon(cx.sheet.get("icon-rewind")));
        }
        let status = run.session.status();
        let record = (self.is_high_score && status.score > 0).then(|| message!("gameover-high-score"));
        let remark = record.or(run.race_result()).or(run.why_unranked());
        let waits = cx.online.as_ref().is_some_and(|online| !online.room.can_start());
        let score = message!("gameover-score", score = hud::thousands(status.score));
        let lines = [status.end_message, score, run.record().caption()].into_iter().chain(remark);
        menu.with_lines(lines.chain(waits.then(|| message!("gameover-host-decides"))).map(|line| cx.translate(&line)))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(run) = &cx.run else { return };
        if self.age < 0.0 {
            if run.director.has_letterbox() {
                ui::in_page(canvas, |canvas| ui::skip_hint(cx, canvas));
            }
            return;
        }
        let status = run.session.status();
        let won = run.session.outcome() == Outcome::Won;
        let title = title(cx, run.session.outcome());
        let mut hints = vec![Hint::select(), Hint::back()];
        if cx.online.is_none() {
            hints.insert(1, Hint::of_system(cx, system::REWIND, message!("hint-rewind")));
        }
        if cx.online.is_none() && !won {
            hints.insert(1, Hint::new(&["R"], "pad-start", message!("gameover-play-again")));
        }
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &title, &hints);
            canvas.text(centered_line(&cx.translate(&status.end_message), 112.0, 14.0).color(EARTH5));

            // The score counts up while the panel appears.
            let fraction = f64::from(math::ease_out(self.age / INPUT_DELAY));
            let score = hud::thousands((status.score as f64 * fraction).round() as u64);
            let glow = cx.sheet.glow(vec2(ui::MIDDLE, PANEL.min.y + 178.0), 150.0, GOLD1.faded(0.3));
            canvas.draw(glow.stretched(1.5, 0.6));
            canvas.text(centered_line(&score, 178.0, 52.0).color(GOLD2));
            canvas.text(centered_line(&cx.translate(&run.record().caption()), 232.0, 14.0).color(STEEL3));
            if self.is_high_score && status.score > 0 {
                let y = PANEL.min.y + 284.0;
                canvas.draw(cx.sheet.get("trophy").at(vec2(ui::MIDDLE - 104.0, y)));
                canvas.text(Text::new(&tr!(cx, "gameover-high-score"), vec2(ui::MIDDLE - 70.0, y), 21.0).fit(310.0));
            } else if let Some(result) = run.race_result() {
                canvas.text(centered_line(&cx.translate(&result), 284.0, 16.0).color(SEA4));
            } else if let Some(reason) = run.why_unranked() {
                canvas.text(centered_line(&cx.translate(&reason), 284.0, 12.0).color(STEEL3));
            }
            if cx.online.as_ref().is_some_and(|online| !online.room.can_start()) {
                canvas.text(centered_line(&tr!(cx, "gameover-host-decides"), 470.0, 12.0).color(STEEL3));
            }
            if self.age >= INPUT_DELAY {
                self.focus.draw(cx, canvas, &self.buttons(cx));
            }
        });
    }

    fn is_moving(&self) -> bool {
        self.age < INPUT_DELAY
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.run.as_ref()?.director.music().map_or(Music::NONE, Music::whole))
    }

    fn session<'a>(&'a self, cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*cx.run.as_ref()?.session)
    }
}
