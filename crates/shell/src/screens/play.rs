//! A run being played.

use super::{Music, Screen};
use crate::context::Context;
use crate::devices::{Control, Player, Sofa};
use crate::flows;
use crate::route::{Route, Transition};
use crate::ui::{self, Command, MenuDescription, Signal};
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::replay::MAX_TICKS;
use quintet_core::{Canvas, Outcome, Rect, Text, hud, math, message, tr, vec2};
use quintet_runtime::store::Settings;
use quintet_runtime::{Session, Stopwatch};
use std::time::Duration;

/// Seconds for which the controls are shown on a first play.
const GUIDE_SECONDS: f32 = 14.0;
/// A rewind begins at the speed of play, and speeds up until it is this many times as fast.
const MAX_REWIND_SPEED: f64 = 60.0;
/// Its speed grows by this much, times the square of the seconds for which it has been held.
const REWIND_ACCELERATION: f64 = 0.6;
const REWIND_MUSIC_VOLUME: f32 = 0.4;
/// A slow frame advances the guide and the speed of a rewind by at most this many seconds.
const MAX_FRAME_SECONDS: f64 = 0.1;
const MAX_ERRORS_SHOWN: usize = 4;
/// The time that a frame spends on rebuilding a continued run's history, during play and while a rewind waits for it.
const REBUILD_IN_PLAY: Duration = Duration::from_micros(500);
const REBUILD_FOR_REWIND: Duration = Duration::from_millis(80);

pub struct Play {
    clock: Clock,
    sofa: Sofa,
    /// Seconds left of showing the controls.
    guide_seconds_left: f32,
    /// Seconds for which time has been running backwards, if it is.
    rewind_seconds: Option<f64>,
    /// The fraction of a continued run's history that has been rebuilt. Rewinding waits for all of it.
    history_ready: f32,
}

/// What plays each seat of the current run.
fn players(cx: &Context) -> &[Player] {
    Sofa::players(&cx.party, cx.run.as_ref().map_or(1, |run| run.session.seats()))
}

fn has_letterbox(cx: &Context) -> bool {
    cx.run.as_ref().is_some_and(|run| run.director.has_letterbox())
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        let mut play = Self {
            clock: Clock::default(),
            sofa: Sofa::new(cx.info(), players(cx)),
            guide_seconds_left: 0.0,
            rewind_seconds: None,
            history_ready: 1.0,
        };
        play.show_guide_once(cx);
        play
    }

    fn pause(&mut self, cx: &Context) -> Transition {
        self.sofa = Sofa::new(cx.info(), players(cx));
        Transition::open(Route::Pause)
    }

    fn rebuild_history(&mut self, cx: &mut Context, time_budget: Duration) {
        if let Some(run) = &mut cx.run {
            self.history_ready = run.session.rebuild_history(time_budget);
        }
    }

    fn rewind(&mut self, cx: &mut Context, seconds: f64) {
        self.rebuild_history(cx, REBUILD_FOR_REWIND);
        if self.history_ready < 1.0 {
            self.rewind_seconds = Some(0.0);
            return;
        }
        let held_seconds = self.rewind_seconds.unwrap_or(0.0) + seconds.min(MAX_FRAME_SECONDS);
        self.rewind_seconds = Some(held_seconds);
        let speed = (1.0 + held_seconds * held_seconds * REWIND_ACCELERATION).min(MAX_REWIND_SPEED);
        let ticks = self.clock.advance(seconds, speed);
        cx.selected_mut().scene.blend = 1.0 - self.clock.blend();
        let Some(run) = &mut cx.run else { return };
        let ticks = run.director.rewind(ticks);
        if ticks > 0 && run.session.ticks() > 0 {
            run.rewind(ticks);
            cx.sounds.extend(run.session.sounds());
            cx.backwards = true;
        }
    }

    /// Shows the controls the first time that a game is played on the keyboard, and the first time on a pad.
    fn show_guide_once(&mut self, cx: &mut Context) {
        let key = format!("{}.{}", cx.info().id, if cx.devices.is_using_pad { "pad" } else { "keys" });
        // With several players, the screen that gives out the seats has shown each their controls.
        if players(cx).len() == 1 && !cx.devices.is_using_touch && !cx.data.settings.introduced.contains(&key) {
            cx.change_settings(move |settings| {
                settings.introduced.insert(key.clone());
            });
            self.guide_seconds_left = GUIDE_SECONDS;
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        // While the run goes on under a cutscene, the game's own controls are for the game.
        let is_games_control = matches!(signal, Signal::Press(control, _) if cx.layout().uses(control));
        if let Some(run) = &mut cx.run
            && (run.director.holds_play() || (!is_games_control && run.director.has_letterbox()))
            && flows::skip_cutscene(&mut run.director, &*run.session, signal)
        {
            if let Signal::Press(control, _) = signal {
                cx.devices.consume(control);
            }
            return Transition::Stay;
        }
        match signal {
            _ if flows::returns_to_editor(cx, signal) => return flows::edit_running_level(cx),
            Signal::Press(Control::Key { .. }, Some(Command::Back)) => {
                if cx.run.as_ref().is_some_and(|run| self.sofa.close_overlays(&*run.session)) {
                    return Transition::Stay;
                }
                cx.save_run();
                return Transition::back(cx);
            }
            // On some keyboards the game uses the key labelled P. There, only the key in the US place of P pauses.
            Signal::Press(control, Some(Command::Pause)) if !cx.layout().uses(control) => return self.pause(cx),
            Signal::Interrupted => return self.pause(cx),
            Signal::Press(control, _) if cx.rewinds(control) => cx.play_sound("ui-rewind"),
            Signal::Entry(entry) if let Some((seat, inputs)) = flows::game_menu_inputs(cx, entry) => {
                self.sofa.queue(seat, &inputs);
            }
            Signal::Press(Control::Key { place: "F2", .. }, _) => return flows::edit_running_level(cx),
            Signal::Press(control, _) => {
                flows::press_switches(cx, control);
                self.sofa.type_letter(control, &cx.devices, &cx.layout());
                self.show_guide_once(cx);
            }
            Signal::Changed => {}
            _ => return Transition::Stay,
        }
        self.sofa.update(&cx.devices, &cx.data.settings);
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if !has_letterbox(cx) {
            self.guide_seconds_left -= seconds.min(MAX_FRAME_SECONDS) as f32;
        }
        if self.session(cx).is_some_and(|session| session.seats() != players(cx).len()) {
            return Transition::open(Route::Seats(None));
        }
        if !self.sofa.is_for(players(cx)) {
            self.sofa = Sofa::new(cx.info(), players(cx));
        }
        self.sofa.update(&cx.devices, &cx.data.settings);
        if cx.is_rewinding() {
            self.rewind(cx, seconds);
            return Transition::Stay;
        }
        if self.rewind_seconds.take().is_some() {
            self.sofa = Sofa::new(cx.info(), players(cx));
            self.sofa.update(&cx.devices, &cx.data.settings);
        }
        cx.watch_files(seconds);
        self.rebuild_history(cx, REBUILD_IN_PLAY);
        let pointer = cx.pointer_in(cx.info().size);
        let ticks = self.clock.advance(seconds, Settings::fraction(cx.data.settings.speed, Settings::SPEEDS).into());
        self.sofa.tap(std::mem::take(&mut cx.pressed_assists));
        for _ in 0..ticks {
            let Some(run) = &mut cx.run else { return Transition::close(1) };
            if run.session.ticks() as usize >= MAX_TICKS {
                cx.notify(message!("notice-run-too-long"));
                return Transition::open(Route::Pause);
            }
            if run.session.script_error().is_some() {
                self.sofa.forget_presses();
                break;
            }
            let is_held = run.director.holds_play();
            let is_tick_due = run.director.advance(&mut *run.session);
            cx.cued_sounds.extend(run.director.take_sounds());
            if is_held {
                // Presses that were made meanwhile must not all happen once play goes on.
                self.sofa.forget_presses();
            }
            if is_tick_due {
                let aim = run.session.point_in_world(pointer);
                let inputs = self.sofa.next(&cx.devices, aim, &mut *run.session);
                run.had_bots |= self.sofa.has_bots();
                let stopwatch = Stopwatch::start();
                run.session.step_seats(&inputs);
                run.work_since_snapshot += stopwatch.elapsed();
                cx.sounds.extend(run.session.sounds());
                cx.save_tick();
            }
            if self.session(cx).is_some_and(|session| session.outcome() != Outcome::Playing) {
                return Transition::replace(1, Route::Ending);
            }
        }
        if let Some(run) = &cx.run {
            cx.selected_mut().scene.blend = run.director.blend(self.clock.blend());
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        flows::describe_game_menu(cx)
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        cx.draw_run(canvas, true);
        if let Some(run) = cx.run.as_ref().filter(|run| !run.watcher.errors.is_empty()) {
            ui::in_page(canvas, |canvas| draw_errors(cx, canvas, &run.watcher.errors));
        } else {
            ui::in_page(canvas, |canvas| ui::script_error(cx, canvas));
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        if self.rewind_seconds.is_some() && self.history_ready < 1.0 {
            ui::in_page(canvas, |canvas| draw_preparing(cx, canvas, self.history_ready));
        } else if let Some((held, session)) = self.rewind_seconds.zip(self.session(cx)) {
            ui::in_page(canvas, |canvas| draw_rewind(cx, canvas, session, held as f32));
        } else if has_letterbox(cx) {
            ui::in_page(canvas, |canvas| ui::skip_hint(cx, canvas));
        } else if self.guide_seconds_left > 0.0 {
            let shown = math::ease_out(self.guide_seconds_left.min(GUIDE_SECONDS - self.guide_seconds_left) * 3.0);
            ui::in_page(canvas, |canvas| ui::guide_strip(cx, canvas, shown));
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        let volume = if self.rewind_seconds.is_some() { REWIND_MUSIC_VOLUME } else { 1.0 };
        Music::of_current_run(cx, volume)
    }

    fn session<'a>(&'a self, cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*cx.run.as_ref()?.session)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.save_run();
    }
}

/// Draws the progress bar before the first rewind of a continued run.
fn draw_preparing(cx: &Context, canvas: &mut Canvas, fraction: f32) {
    let panel = Rect::around(vec2(ui::MIDDLE, 690.0), vec2(440.0, 52.0));
    hud::panel(canvas, panel);
    canvas.text(Text::new(&tr!(cx, "rewind-preparing"), panel.min + vec2(18.0, 27.0), 13.0).fit(180.0));
    hud::bar(canvas, Rect::new(panel.min.x + 210.0, panel.min.y + 18.0, 212.0, 18.0), fraction, 0.0, SEA3);
}

/// Draws the rewind effect: a blue tint, rolling bands as on a video tape, and the position in the run.
fn draw_rewind(cx: &Context, canvas: &mut Canvas, session: &dyn Session, seconds: f32) {
    let all = canvas.visible();
    let shown = math::ease_out(seconds * 6.0);
    canvas.fill(SEA1.faded(0.22 * shown));
    hud::vignette(canvas, &cx.sheet, SEA2.faded(0.7 * shown));
    for band in 0..3 {
        let at = all.point(0.5, 1.0 - (seconds * 0.5 + band as f32 / 3.0).fract());
        canvas.rect(Rect::around(at, vec2(all.size().x, 4.0 + 9.0 * band as f32)), SEA4.faded(0.07));
    }
    let panel = Rect::around(vec2(ui::MIDDLE, 760.0 - 70.0 * shown), vec2(440.0, 52.0));
    hud::panel(canvas, panel);
    canvas.draw(cx.sheet.get("icon-rewind").at(panel.min + vec2(34.0, 27.0)).tinted(SEA4));
    let fraction = session.ticks() as f32 / session.replay().ticks().max(1) as f32;
    hud::bar(canvas, Rect::new(panel.min.x + 62.0, panel.min.y + 18.0, 260.0, 18.0), fraction, 0.0, SEA3);
    canvas.text(Text::new(&hud::stopwatch(session.ticks()), panel.max - vec2(18.0, 25.0), 16.0).right().fit(92.0));
}

/// Draws the errors in the files that were just saved.
fn draw_errors(cx: &Context, canvas: &mut Canvas, errors: &[String]) {
    let lines = errors[..errors.len().min(MAX_ERRORS_SHOWN)].join("\n");
    let text = Text::new(&lines, vec2(164.0, 158.0), 12.0).wrap(952.0);
    let height = canvas.measure(text).y + 62.0;
    hud::plate(canvas, Rect::new(140.0, 100.0, 1000.0, height), RED3, NIGHT1);
    canvas.text(Text::new(&tr!(cx, "notice-reload-failed"), vec2(164.0, 128.0), 14.0).color(ROSE3));
    canvas.text(text);
}
