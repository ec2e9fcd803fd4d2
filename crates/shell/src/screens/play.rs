//! A run being played.

use super::{Go, Screen, editing::Editing, ending::Ending, pause::Pause};
use crate::Session;
use crate::context::Context;
use crate::devices::{Control, Controller};
use crate::store::Settings;
use crate::ui::{self, Command, Signal};
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::replay::MOST_TICKS;
use quintet_core::{Buttons, Canvas, Outcome, Rect, Text, hud, math, vec2};

/// Seconds for which the controls are shown on a first play.
const INTRODUCTION: f32 = 14.0;
/// A rewind begins at the speed of play, and gains on it until it is this many times as fast.
const FASTEST_REWIND: f64 = 60.0;

pub struct Play {
    clock: Clock,
    controller: Controller,
    /// Seconds left of showing the controls.
    introduction: f32,
    /// Seconds for which time has been running backwards, if it is.
    rewinding: Option<f64>,
}

/// Works the switches that a press is bound to.
pub fn work_switches(cx: &mut Context, control: Control) {
    let pressed = cx.layout().switches_of(control);
    for switch in (0..cx.info().switches.len()).map(Buttons::nth).filter(|switch| pressed.has(*switch)) {
        cx.shelf_mut().scene.press(switch);
        cx.sound("ui-move");
    }
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        let mut play =
            Self { clock: Clock::default(), controller: Controller::default(), introduction: 0.0, rewinding: None };
        play.introduce(cx);
        play
    }

    fn pause(&mut self, cx: &mut Context) -> Go {
        self.controller = Controller::default();
        Go::open(Pause::new(cx))
    }

    fn rewind(&mut self, cx: &mut Context, seconds: f64) {
        let held = self.rewinding.insert(self.rewinding.unwrap_or(0.0) + seconds.min(0.1));
        let ticks = self.clock.advance(seconds, (1.0 + *held * *held * 0.6).min(FASTEST_REWIND));
        cx.shelf_mut().scene.blend = 1.0 - self.clock.blend();
        if let Some(run) = cx.run.as_mut().filter(|run| ticks > 0 && run.session.ticks() > 0) {
            run.rewind(ticks);
            cx.sounds.extend(run.session.sounds());
            cx.backwards = true;
        }
    }

    /// Shows the controls the first time that a game is played on the keyboard, and the first time on a pad.
    fn introduce(&mut self, cx: &mut Context) {
        let key = format!("{}.{}", cx.info().id, if cx.devices.pad_is_latest { "pad" } else { "keys" });
        if !cx.data.settings.introduced.contains(&key) {
            cx.change_settings(move |settings| _ = settings.introduced.insert(key.clone()));
            self.introduction = INTRODUCTION;
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        match signal {
            Signal::Press(Control::Key { .. }, Some(Command::Back)) => {
                if let Some(closer) = self.session(cx).and_then(Session::closer) {
                    self.controller.tap(closer);
                    return Go::Stay;
                }
                cx.save_run();
                return Go::back(cx);
            }
            // On some layouts the key that prints P is in a place that the game uses. The one in P's place pauses there.
            Signal::Press(control, Some(Command::Pause)) if !cx.layout().uses(control) => return self.pause(cx),
            Signal::Interrupted => return self.pause(cx),
            Signal::Press(control, _) if control.rewinds() => cx.sound("ui-rewind"),
            Signal::Press(Control::Key { place: "F2", .. }, _) => return Editing::of_run(cx),
            Signal::Press(control, _) => {
                work_switches(cx, control);
                self.controller.spell(control, &cx.devices, &cx.layout());
                self.introduce(cx);
            }
            Signal::Changed => {}
            _ => return Go::Stay,
        }
        self.controller.follow(&cx.devices, &cx.layout());
        Go::Stay
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        self.introduction -= seconds.min(0.1) as f32;
        self.controller.follow(&cx.devices, &cx.layout());
        if cx.devices.rewinding() {
            self.rewind(cx, seconds);
            return Go::Stay;
        }
        if self.rewinding.take().is_some() {
            self.controller = Controller::default();
            self.controller.follow(&cx.devices, &cx.layout());
        }
        cx.watch_files(seconds);
        let (info, pointer) = (cx.info(), cx.pointer_in(cx.info().size));
        let ticks = self.clock.advance(seconds, Settings::share(cx.data.settings.speed, Settings::SPEEDS).into());
        cx.shelf_mut().scene.blend = self.clock.blend();
        for _ in 0..ticks {
            let Some(run) = &mut cx.run else { return Go::close(1) };
            if run.session.ticks() as usize >= MOST_TICKS {
                cx.notify("A run can last 24 hours, and this one has.");
                return Go::open(Pause::new(cx));
            }
            if run.session.outcome() == Outcome::Playing {
                let aim = info.aims.then(|| run.session.point_in_world(pointer));
                run.session.step(self.controller.next(&cx.devices, aim));
                cx.sounds.extend(run.session.sounds());
                cx.keep_tick();
            }
            if self.session(cx).is_some_and(|session| session.outcome() != Outcome::Playing) {
                return Go::replace(1, Ending::new(cx));
            }
        }
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        cx.draw_run(canvas, true);
        if let Some(run) = cx.run.as_ref().filter(|run| !run.watch.errors.is_empty()) {
            ui::in_page(canvas, |canvas| draw_errors(canvas, &run.watch.errors));
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        if let Some((held, session)) = self.rewinding.zip(self.session(cx)) {
            ui::in_page(canvas, |canvas| draw_rewind(cx, canvas, session, held as f32));
        } else if self.introduction > 0.0 {
            let shown = math::ease_out(self.introduction.min(INTRODUCTION - self.introduction) * 3.0);
            ui::in_page(canvas, |canvas| ui::guide_strip(cx, canvas, shown));
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, cx: &Context) -> Option<(&'static str, f32)> {
        Some((self.session(cx)?.music(), if self.rewinding.is_some() { 0.4 } else { 1.0 }))
    }

    fn session<'a>(&'a self, cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*cx.run.as_ref()?.session)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.save_run();
    }
}

/// A cold tint, bands that roll as on a tape, and how far back it has got.
fn draw_rewind(cx: &Context, canvas: &mut Canvas, session: &dyn Session, seconds: f32) {
    let (all, shown) = (canvas.visible(), math::ease_out(seconds * 6.0));
    canvas.fill(SEA1.faded(0.22 * shown));
    hud::vignette(canvas, &cx.sheet, SEA2.faded(0.7 * shown));
    for band in 0..3 {
        let at = all.point(0.5, 1.0 - (seconds * 0.5 + band as f32 / 3.0).fract());
        canvas.rect(Rect::around(at, vec2(all.size().x, 4.0 + 9.0 * band as f32)), SEA4.faded(0.07));
    }
    let panel = Rect::around(vec2(ui::MIDDLE, 760.0 - 70.0 * shown), vec2(440.0, 52.0));
    hud::panel(canvas, panel);
    canvas.draw(cx.sheet.get("icon-rewind").at(panel.min + vec2(34.0, 27.0)).tinted(SEA4));
    let share = session.ticks() as f32 / session.replay().ticks().max(1) as f32;
    hud::bar(canvas, Rect::new(panel.min.x + 62.0, panel.min.y + 18.0, 260.0, 18.0), share, 0.0, SEA3);
    canvas.text(Text::new(&hud::stopwatch(session.ticks()), panel.max - vec2(18.0, 25.0), 16.0).right().fit(92.0));
}

/// What is wrong with the files that were just saved.
fn draw_errors(canvas: &mut Canvas, errors: &[String]) {
    let lines = errors[..errors.len().min(4)].join("\n");
    let text = Text::new(&lines, vec2(164.0, 158.0), 12.0).wrap(952.0);
    let height = canvas.measure(text).y + 62.0;
    hud::plate(canvas, Rect::new(140.0, 100.0, 1000.0, height), RED3, NIGHT1);
    canvas.text(
        Text::new("The game goes on with the last good version until this is mended", vec2(164.0, 128.0), 14.0)
            .color(ROSE3),
    );
    canvas.text(text);
}
