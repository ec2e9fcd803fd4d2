//! A run being played.

use super::{Go, Screen, ending::Ending, pause::Pause};
use crate::Session;
use crate::context::Context;
use crate::devices::{Control, Controller};
use crate::store::Settings;
use crate::ui::{self, Command, Signal};
use quintet_core::clock::Clock;
use quintet_core::{Buttons, Canvas, Outcome, Rect, hud, math};

/// Seconds for which the controls are shown on a first play.
const INTRODUCTION: f32 = 9.0;

pub struct Play {
    clock: Clock,
    controller: Controller,
    /// Seconds left of showing the controls.
    introduction: f32,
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
        let mut play = Self { clock: Clock::default(), controller: Controller::default(), introduction: 0.0 };
        play.introduce(cx);
        play
    }

    /// Shows the controls the first time that a game is played on the keyboard, and the first time on a pad.
    fn introduce(&mut self, cx: &mut Context) {
        let key = format!("{}.{}", cx.info().id, if cx.devices.pad_is_latest { "pad" } else { "keys" });
        if !cx.settings.introduced.contains(&key) {
            cx.change_settings(|settings| _ = settings.introduced.insert(key));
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
                cx.save_run();
                return Go::back(cx);
            }
            Signal::Press(_, Some(Command::Pause)) | Signal::Interrupted => {
                self.controller = Controller::default();
                return Go::open(Pause::new(cx));
            }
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
        let (info, pointer) = (cx.info(), cx.pointer_in(cx.info().size));
        let ticks = self.clock.advance(seconds, Settings::share(cx.settings.speed, Settings::SPEEDS).into());
        cx.shelf_mut().scene.blend = self.clock.blend();
        for _ in 0..ticks {
            let Some(run) = &mut cx.run else { return Go::close(1) };
            let aim = info.aims.then(|| run.session.point_in_world(pointer));
            run.session.step(self.controller.next(&cx.devices, aim));
            cx.sounds.extend(run.session.sounds());
            let over = run.session.outcome() != Outcome::Playing;
            cx.save_progress();
            if over {
                cx.save_run();
                return Go::replace(1, Ending::new(cx));
            }
        }
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        cx.draw_run(canvas);
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        if self.introduction > 0.0 {
            ui::in_page(canvas, |canvas| {
                let shown = math::ease_out(self.introduction.min(INTRODUCTION - self.introduction) * 3.0);
                let height = ui::guide_rows(cx) as f32 * 28.0 + 24.0;
                let panel =
                    Rect::new(canvas.visible().min.x - 310.0 + 328.0 * shown, 400.0 - height / 2.0, 290.0, height);
                hud::panel(canvas, panel);
                ui::guide(cx, canvas, panel.grown_by(quintet_core::vec2(-16.0, -12.0)));
            });
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn music(&self, cx: &Context) -> Option<(&'static str, f32)> {
        Some((self.session(cx)?.music(), 1.0))
    }

    fn session<'a>(&'a self, cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*cx.run.as_ref()?.session)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.save_run();
    }
}
