//! Watching a replay, with time under the viewer's hand.

use super::{Go, Screen, pause};
use crate::context::Context;
use crate::current::Current;
use crate::devices::Control;
use crate::ui::{self, Command, Signal};
use crate::{Session, Stopwatch};
use quintet_content::Request;
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::controls::{Mouse, Pad};
use quintet_core::{Buttons, Canvas, Outcome, Rect, Scene, TICK_RATE, Text, Vec2, hud, vec2};
use std::time::Duration;

const SPEEDS: [(f64, &str); 7] =
    [(0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8"), (16.0, "16")];
const PANEL: Rect = Rect::new(24.0, 668.0, 1232.0, 50.0);
const TIMELINE: Rect = Rect::new(190.0, 684.0, 730.0, 18.0);
/// What a frame may spend on playing, so that a long seek shows its progress.
const PATIENCE: Duration = Duration::from_millis(60);
const SKIP: u32 = 5 * TICK_RATE;

pub struct Viewer {
    /// It is gone once the player has taken it over.
    session: Option<Box<dyn Session>>,
    /// Where its art came from.
    request: Request,
    clock: Clock,
    paused: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// The tick that a seek is on its way to.
    goal: Option<u32>,
    scrubbing: bool,
    /// The tick past which it cannot be played, and why.
    fault: Option<(u32, String)>,
}

#[derive(Clone, Copy)]
enum Act {
    Pause,
    Step(bool),
    Speed(bool),
    TakeOver,
}

/// What a pointer can press, each with its icon and whether that is mirrored.
fn buttons(paused: bool) -> [(Act, Rect, &'static str, bool); 6] {
    let place = |x: f32, width: f32| Rect::new(x, PANEL.min.y + 8.0, width, 34.0);
    [
        (Act::Step(false), place(40.0, 40.0), "icon-step", true),
        (Act::Pause, place(84.0, 40.0), if paused { "icon-play" } else { "icon-pause" }, false),
        (Act::Step(true), place(128.0, 40.0), "icon-step", false),
        (Act::Speed(false), place(1084.0, 36.0), "icon-rewind", false),
        (Act::Speed(true), place(1166.0, 36.0), "icon-rewind", true),
        (Act::TakeOver, place(1206.0, 40.0), "icon-controls", false),
    ]
}

impl Viewer {
    pub fn new(cx: &mut Context, mut session: Box<dyn Session>, request: Request) -> Self {
        session.show();
        cx.choose(session.info().id);
        let clock = Clock::default();
        Self {
            session: Some(session),
            request,
            clock,
            paused: false,
            speed: 2,
            goal: None,
            scrubbing: false,
            fault: None,
        }
    }

    /// The tick that it is at or bound for, and the last that it can get to.
    fn span(&self) -> [u32; 2] {
        let Some(session) = &self.session else { return [0; 2] };
        [self.goal.unwrap_or(session.ticks()), self.fault.as_ref().map_or(session.replay().ticks(), |fault| fault.0)]
    }

    fn go_to(&mut self, tick: u32) {
        self.goal = Some(tick.min(self.span()[1]));
    }

    fn scrub(&mut self, point: Vec2) {
        let length = self.session.as_ref().map_or(0, |session| session.replay().ticks());
        self.go_to(((point.x - TIMELINE.min.x) / TIMELINE.size().x * length as f32).round() as u32);
    }

    fn act(&mut self, cx: &mut Context, act: Act) -> Go {
        let [now, end] = self.span();
        match act {
            Act::Pause if now >= end => (self.goal, self.paused) = (Some(0), false),
            Act::Pause => self.paused ^= true,
            Act::Step(forwards) => {
                self.paused = true;
                self.go_to(if forwards { now + 1 } else { now.saturating_sub(1) });
                return Go::Stay;
            }
            Act::Speed(up) => {
                self.speed = if up { self.speed + 1 } else { self.speed.saturating_sub(1) }.min(SPEEDS.len() - 1)
            }
            Act::TakeOver => return self.take_over(cx),
        }
        cx.sound("ui-move");
        Go::Stay
    }

    fn take_over(&mut self, cx: &mut Context) -> Go {
        let Some(mut session) = self.session.take_if(|session| session.outcome() == Outcome::Playing) else {
            cx.sound("ui-deny");
            cx.notify("The run is over here: go back a little to take it over.");
            return Go::Stay;
        };
        session.cut();
        let mut run = Current::new(session, self.request.clone(), cx.new_id());
        run.borrowed = true;
        cx.adopt(run);
        cx.notify("The run is yours. One that was taken over enters no score table.");
        Go::To { close: 1, open: pause::held(cx) }
    }

    fn play(&mut self, cx: &mut Context, seconds: f64) -> anyhow::Result<()> {
        let ([now, end], moving) = (self.span(), self.is_moving());
        let Some(session) = &mut self.session else { return Ok(()) };
        cx.shelf_mut().scene.blend = 1.0;
        if let Some(goal) = self.goal.take() {
            let arrived =
                if goal == session.ticks() + 1 { session.play_on()? } else { session.seek(goal, PATIENCE)? };
            self.goal = (!arrived).then_some(goal);
        } else if moving {
            let (speed, watch) = (SPEEDS[self.speed].0, Stopwatch::start());
            for _ in
                (now..end).take(self.clock.advance(seconds, speed) as usize).take_while(|_| watch.elapsed() < PATIENCE)
            {
                session.play_on()?;
                cx.sounds.extend(session.sounds().into_iter().filter(|_| speed <= 2.0));
            }
            cx.shelf_mut().scene.blend = self.clock.blend();
        }
        Ok(())
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        self.scrubbing &= cx.devices.held().any(|held| held == Control::Mouse(Mouse::Left));
        let [now, _] = self.span();
        let act = match (signal, signal.command()) {
            (_, Some(Command::Back)) => return Go::back(cx),
            (Signal::Press(Control::Key { label: "T", .. } | Control::Pad(Pad::West), _), _) => Act::TakeOver,
            (Signal::Step(forwards), _) => Act::Step(forwards),
            (_, Some(Command::Select | Command::Pause)) => Act::Pause,
            (_, Some(Command::Move(way))) if way.y != 0.0 => Act::Speed(way.y < 0.0),
            (_, Some(Command::Move(way))) if self.paused => Act::Step(way.x > 0.0),
            (_, Some(Command::Click(point))) if !TIMELINE.grown(14.0).contains(point) => buttons(self.paused)
                .iter()
                .find(|button| button.1.contains(point))
                .map_or(Act::Pause, |button| button.0),
            (signal, command) => {
                self.scrubbing |= matches!(command, Some(Command::Click(_)));
                match (signal, command) {
                    (_, Some(Command::Move(way))) => self.go_to(now.saturating_add_signed(way.x as i32 * SKIP as i32)),
                    (_, Some(Command::Click(point))) | (Signal::Point(point), _) if self.scrubbing => self.scrub(point),
                    (Signal::Press(control, _), _) => super::play::work_switches(cx, control),
                    _ => {}
                }
                return Go::Stay;
            }
        };
        self.act(cx, act)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        if cx.devices.rewinding() {
            self.go_to(self.span()[0].saturating_sub(2));
        }
        if let Err(error) = self.play(cx, seconds) {
            self.fault = Some((self.span()[0], format!("Stopped: {error}.")));
        }
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        // Above the timeline, so that none of the game is hidden.
        let place = Rect::sized(cx.window - Vec2::Y * Rect::sized(cx.window).fit(ui::SIZE).size().y * 0.135);
        if let Some(session) = &self.session {
            session.draw(&Scene { pointer: None, ..cx.scene() }, place, canvas);
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (Some(session), [bound_for, end]) = (&self.session, self.span()) else { return };
        let (now, length) = (session.ticks(), session.replay().ticks());
        ui::in_page(canvas, |canvas| {
            hud::panel(canvas, PANEL);
            for (_, rect, icon, mirrored) in buttons(self.paused || now >= end) {
                canvas.rounded(rect, 9.0, if rect.contains(cx.pointer_in(ui::SIZE)) { NIGHT3 } else { INK.faded(0.6) });
                canvas.draw(cx.sheet.get(icon).at(rect.center()).scaled(0.8).flipped(mirrored).tinted(CREAM));
            }
            let share = |tick: u32| tick as f32 / length.max(1) as f32;
            hud::bar(canvas, TIMELINE, share(now), share(bound_for), cx.info().accent);
            canvas.circle(TIMELINE.point(share(bound_for), 0.5), 13.0, INK);
            canvas.circle(TIMELINE.point(share(bound_for), 0.5), 10.0, CREAM);
            let time = format!("{} / {}", hud::stopwatch(now), hud::stopwatch(length));
            canvas.text(Text::new(&time, vec2(940.0, 694.0), 13.0).fit(136.0));
            canvas.text(
                Text::new(&format!("{}x", SPEEDS[self.speed].1), vec2(1143.0, 694.0), 13.0)
                    .centered()
                    .fit(42.0)
                    .color(GOLD2),
            );
            draw_input(canvas, &**session);
            let hints = [
                (&["Space"][..], "pad-south", if self.paused { "Play" } else { "Pause" }),
                (&["Left", "Right"], "pad-dpad", if self.paused { "Step" } else { "Skip" }),
                (&["Up", "Down"], "pad-dpad", "Speed"),
                (&["T"], "pad-west", "Take over from here"),
                ui::BACK,
            ];
            ui::footer(cx, canvas, &hints);
            let why = match &self.fault {
                Some((_, why)) => why,
                None if session.replay().cut_short => "The replay's file ends here, cut short.",
                None => "The end of the replay.",
            };
            if now >= end {
                let line = Text::new(why, vec2(ui::MIDDLE, 590.0), 16.0);
                canvas.text(line.centered().edged().fit(1200.0));
            }
        });
    }

    fn is_moving(&self) -> bool {
        let [now, end] = self.span();
        self.goal.is_some() || !self.paused && !self.scrubbing && now < end
    }

    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        Some((self.session.as_ref()?.music(), if self.paused { 0.6 } else { 1.0 }))
    }

    fn session<'a>(&'a self, _cx: &'a Context) -> Option<&'a dyn Session> {
        self.session.as_deref()
    }
}

/// The stick's tilt, and the name of each action that the latest tick held.
fn draw_input(canvas: &mut Canvas, session: &dyn Session) {
    let Some(input) = session.ticks().checked_sub(1).and_then(|tick| session.replay().input(tick)) else { return };
    let (info, mut at) = (session.info(), vec2(30.0, 644.0));
    if input.stick.tilt() != Vec2::ZERO {
        canvas.circle(at + vec2(17.0, 0.0), 17.0, INK.faded(0.8));
        canvas.circle(at + vec2(17.0, 0.0) + input.stick.tilt() * 11.0, 7.0, GOLD2);
        at.x += 42.0;
    }
    let held = info.actions.iter().enumerate().filter(|(index, _)| input.buttons.has(Buttons::nth(*index)));
    let chosen = usize::from(input.choice).checked_sub(1).and_then(|choice| info.choices.get(choice));
    for name in held.map(|(_, action)| action.name).chain(chosen.copied()).map(str::to_uppercase) {
        let text = Text::new(&name, at + vec2(12.0, 0.0), 12.0).color(INK);
        let chip = Rect::new(at.x, at.y - 14.0, canvas.measure(text).x + 24.0, 28.0);
        hud::plate(canvas, chip, CREAM, GOLD2);
        canvas.text(text);
        at.x = chip.max.x + 6.0;
    }
}
