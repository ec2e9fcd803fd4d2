//! Watching a replay. The player can pause it, seek in it, change its speed, take it over and share it.

mod inputs;
mod touch;

use super::{Music, Screen};
use crate::context::{Context, CurrentRun};
use crate::devices::{Control, Phase, Touch};
use crate::flows;
use crate::route::{Route, Subject, Transition};
use crate::ui::{self, Button, Command, Hint, MenuDescription, ReplayBar, ReplayControl, Signal};
use quintet_content::Request;
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::controls::{Mouse, Pad};
use quintet_core::{Canvas, Message, Outcome, Rect, Scene, TICK_RATE, Text, Vec2, hud, message, tr, vec2};
use quintet_runtime::{Director, Session, Stopwatch};
use std::time::Duration;

struct Speed {
    factor: f64,
    label: &'static str,
}

const SPEEDS: [Speed; 7] = [
    Speed { factor: 0.25, label: "1/4" },
    Speed { factor: 0.5, label: "1/2" },
    Speed { factor: 1.0, label: "1" },
    Speed { factor: 2.0, label: "2" },
    Speed { factor: 4.0, label: "4" },
    Speed { factor: 8.0, label: "8" },
    Speed { factor: 16.0, label: "16" },
];
/// The index in [`SPEEDS`] of the speed of play.
const NORMAL_SPEED: usize = 2;
/// Above this speed, sound effects and cutscenes are not played.
const MAX_SPEED_WITH_SOUND: f64 = 2.0;
/// How far each frame goes back while the rewind control is held.
const REWIND_TICKS: u32 = 2;
const PANEL: Rect = Rect::new(24.0, 668.0, 1232.0, 50.0);
const TIMELINE: Rect = Rect::new(190.0, 684.0, 730.0, 18.0);
/// The share of the page's height that the panel and the footer cover.
const CONTROLS_SHARE: f32 = 0.135;
/// How long a frame may play for, so that a long seek shows its progress.
const TIME_BUDGET: Duration = Duration::from_millis(60);
/// How far left and right skip.
const SKIP_TICKS: u32 = 5 * TICK_RATE;
/// A clip ends by itself after this long.
const MAX_CLIP_TICKS: u32 = 30 * TICK_RATE;

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// Starts to record the canvas, or stops and hands the player the video.
    #[wasm_bindgen(js_name = quintetRecord)]
    fn record_canvas(is_on: bool);
}

pub struct Viewer {
    /// It is `None` once the player has taken it over.
    session: Option<Box<dyn Session>>,
    /// The files that its art and sound came from.
    request: Request,
    clock: Clock,
    director: Director,
    paused: bool,
    /// An index of [`SPEEDS`].
    speed: usize,
    /// The tick that an unfinished seek is going to.
    seek_target: Option<u32>,
    scrubbing: bool,
    /// The finger that is on a touch control.
    press: Option<(u64, ReplayControl)>,
    failure: Option<Failure>,
    /// The tick on which the clip that is being marked begins.
    clip_start: Option<u32>,
}

/// The tick past which a replay cannot be played, and the reason.
struct Failure {
    tick: u32,
    message: Message,
}

#[derive(Clone, Copy)]
enum MenuAction {
    Pause,
    Step { forwards: bool },
    Slower,
    Faster,
    TakeOver,
    Share,
    Clip,
}

/// The buttons beside the timeline.
fn buttons(cx: &Context, paused: bool) -> Vec<Button<MenuAction>> {
    let place = |x: f32, width: f32| Rect::new(x, PANEL.min.y + 8.0, width, 34.0);
    let above = vec2(0.0, -50.0);
    let play_or_pause = if paused {
        Button::new(MenuAction::Pause, "icon-play", tr!(cx, "viewer-play"))
    } else {
        Button::new(MenuAction::Pause, "icon-pause", tr!(cx, "viewer-pause"))
    };
    vec![
        Button::new(MenuAction::Step { forwards: false }, "icon-step", tr!(cx, "viewer-step-back"))
            .at(place(40.0, 40.0)),
        play_or_pause.at(place(84.0, 40.0)),
        Button::new(MenuAction::Step { forwards: true }, "icon-step", tr!(cx, "viewer-step-on")).at(place(128.0, 40.0)),
        Button::new(MenuAction::Slower, "icon-rewind", tr!(cx, "viewer-slower")).at(place(1084.0, 36.0)),
        Button::new(MenuAction::Faster, "icon-rewind", tr!(cx, "viewer-faster")).at(place(1166.0, 36.0)),
        Button::new(MenuAction::TakeOver, "icon-controls", tr!(cx, "viewer-take-over")).at(place(1206.0, 40.0)),
        Button::new(MenuAction::Clip, "icon-clip", tr!(cx, "viewer-clip")).at(place(1162.0, 40.0).moved(above)),
        Button::new(MenuAction::Share, "icon-link", tr!(cx, "share-button")).at(place(1206.0, 40.0).moved(above)),
    ]
}

impl Viewer {
    pub fn new(cx: &mut Context, mut session: Box<dyn Session>, request: Request) -> Self {
        session.show();
        cx.select_game(session.info().id);
        let mut director = Director::default();
        if cx.data.settings.cutscenes && request.file.is_none() && session.ticks() == 0 {
            director.follow(&*session);
        }
        Self {
            session: Some(session),
            request,
            clock: Clock::default(),
            director,
            paused: false,
            speed: NORMAL_SPEED,
            seek_target: None,
            scrubbing: false,
            press: None,
            failure: None,
            clip_start: None,
        }
    }

    /// The current tick, or the target of a seek while one is unfinished.
    fn position(&self) -> u32 {
        let Some(session) = &self.session else { return 0 };
        self.seek_target.unwrap_or(session.ticks())
    }

    /// The last tick that can be reached.
    fn last_tick(&self) -> u32 {
        let Some(session) = &self.session else { return 0 };
        self.failure.as_ref().map_or(session.replay().ticks(), |failure| failure.tick)
    }

    fn go_to(&mut self, tick: u32) {
        self.director.skip_all();
        self.seek_target = Some(tick.min(self.last_tick()));
    }

    fn scrub(&mut self, point: Vec2, track: Rect) {
        let length = self.session.as_ref().map_or(0, |session| session.replay().ticks());
        self.go_to(((point.x - track.min.x) / track.size().x * length as f32).round() as u32);
    }

    fn is_at_end(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.ticks() >= self.last_tick()) && !self.director.is_playing()
    }

    /// Why the replay goes no further, once it does not.
    fn end_line(&self, cx: &Context, session: &dyn Session) -> Option<String> {
        self.is_at_end().then(|| match &self.failure {
            Some(failure) => cx.translate(&failure.message),
            None if session.replay().cut_short => tr!(cx, "viewer-cut-short"),
            None => tr!(cx, "viewer-end"),
        })
    }

    fn speed_label(&self, cx: &Context) -> String {
        tr!(cx, "viewer-speed", speed = SPEEDS[self.speed].label)
    }

    fn perform(&mut self, cx: &mut Context, action: MenuAction) -> Transition {
        let position = self.position();
        match action {
            MenuAction::Pause if position >= self.last_tick() && !self.director.is_playing() => {
                self.go_to(0);
                self.paused = false;
            }
            MenuAction::Pause => self.paused = !self.paused,
            MenuAction::Step { forwards } => {
                self.paused = true;
                self.go_to(if forwards { position + 1 } else { position.saturating_sub(1) });
                return Transition::Stay;
            }
            MenuAction::Slower => self.speed = self.speed.saturating_sub(1),
            MenuAction::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            MenuAction::TakeOver => return self.take_over(cx),
            MenuAction::Share => {
                let Some(session) = &self.session else { return Transition::Stay };
                self.paused = true;
                return Transition::open(Route::Share(Subject::Replay(Box::new(session.replay().clone()))));
            }
            MenuAction::Clip => self.start_clip(),
        }
        cx.play_sound("ui-move");
        Transition::Stay
    }

    /// Plays on at the usual speed. The clip is of all that plays until the next press.
    fn start_clip(&mut self) {
        if self.position() >= self.last_tick() {
            self.go_to(0);
        }
        self.clip_start = Some(self.position());
        self.paused = false;
        self.speed = NORMAL_SPEED;
        #[cfg(target_family = "wasm")]
        record_canvas(true);
    }

    #[cfg(not(target_family = "wasm"))]
    fn end_clip(&mut self) -> Transition {
        self.paused = true;
        let Some((start, session)) = self.clip_start.take().zip(self.session.as_ref()) else { return Transition::Stay };
        let replay = Box::new(session.replay().clone());
        let ticks = start..session.ticks().clamp(start + 1, start + MAX_CLIP_TICKS);
        Transition::open(Route::SavingClip { replay, request: self.request.clone(), ticks })
    }

    #[cfg(target_family = "wasm")]
    fn end_clip(&mut self) -> Transition {
        self.paused = true;
        if self.clip_start.take().is_some() {
            record_canvas(false);
        }
        Transition::Stay
    }

    /// Handles skipping, dragging on the timeline and the view's switches.
    fn handle_other(&mut self, cx: &mut Context, signal: Signal) {
        match (signal, signal.command()) {
            (_, Some(Command::Move(direction))) => {
                self.go_to(self.position().saturating_add_signed(direction.x as i32 * SKIP_TICKS as i32));
            }
            (_, Some(Command::Click(point))) => {
                self.scrubbing = true;
                self.scrub(point, TIMELINE);
            }
            (Signal::PointerMoved(point), _) if self.scrubbing => self.scrub(point, TIMELINE),
            (Signal::Press(control, _), _) => flows::press_switches(cx, control),
            _ => {}
        }
    }

    fn hints(&self) -> [Hint; 7] {
        let play_or_pause = if self.paused { message!("viewer-play") } else { message!("viewer-pause") };
        let step_or_skip = if self.paused { message!("hint-step") } else { message!("hint-skip") };
        [
            Hint::new(&["Space"], "pad-south", play_or_pause),
            Hint::left_right(step_or_skip),
            Hint::up_down(message!("hint-speed")),
            Hint::new(&["T"], "pad-west", message!("hint-take-over")),
            Hint::new(&["C"], "pad-north", message!("viewer-clip")),
            Hint::new(&["L"], "pad-rb", message!("share-button")),
            Hint::back(),
        ]
    }

    fn draw_timeline(&self, cx: &Context, canvas: &mut Canvas, session: &dyn Session, track: Rect) {
        let fraction = |tick: u32| tick as f32 / session.replay().ticks().max(1) as f32;
        let target = fraction(self.position());
        let radius = track.size().y / 2.0;
        hud::bar(canvas, track, fraction(session.ticks()), target, cx.info().accent);
        canvas.circle(track.point(target, 0.5), radius + 4.0, INK);
        canvas.circle(track.point(target, 0.5), radius + 1.0, CREAM);
    }

    fn take_over(&mut self, cx: &mut Context) -> Transition {
        let Some(mut session) = self.session.take_if(|session| session.outcome() == Outcome::Playing) else {
            cx.play_sound("ui-deny");
            cx.notify(message!("notice-cannot-take-over"));
            return Transition::Stay;
        };
        session.truncate();
        let mut run = CurrentRun::new(session, self.request.clone(), cx.new_id());
        run.from_replay_or_editor = true;
        cx.set_run(run);
        cx.notify(message!("notice-taken-over"));
        Transition::To { close: 1, open: Route::paused_run() }
    }

    fn play(&mut self, cx: &mut Context, seconds: f64) -> anyhow::Result<()> {
        let last_tick = self.last_tick();
        let is_moving = self.is_moving();
        let Some(session) = &mut self.session else { return Ok(()) };
        cx.selected_mut().scene.blend = 1.0;
        if let Some(target) = self.seek_target.take() {
            let is_next_tick = target == session.ticks() + 1;
            let arrived = if is_next_tick { session.play_next_tick()? } else { session.seek(target, TIME_BUDGET)? };
            if !arrived {
                self.seek_target = Some(target);
            }
        } else if is_moving {
            let speed = SPEEDS[self.speed].factor;
            let stopwatch = Stopwatch::start();
            for _ in 0..self.clock.advance(seconds, speed) {
                if stopwatch.elapsed() >= TIME_BUDGET {
                    break;
                }
                let is_tick_due = self.director.advance(&mut **session);
                cx.cued_sounds.extend(self.director.take_sounds());
                if !is_tick_due || session.ticks() >= last_tick {
                    continue;
                }
                session.play_next_tick()?;
                if speed <= MAX_SPEED_WITH_SOUND {
                    cx.sounds.extend(session.sounds());
                    if cx.data.settings.cutscenes {
                        self.director.follow(&**session);
                    }
                }
            }
            cx.selected_mut().scene.blend = self.director.blend(self.clock.blend());
        }
        Ok(())
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if !cx.devices.is_held(Control::Mouse(Mouse::Left)) {
            self.scrubbing = false;
        }
        if self.clip_start.is_some() {
            let is_ended = matches!(
                signal,
                Signal::Press(..) | Signal::Interrupted | Signal::Touch(Touch { phase: Phase::Start, .. })
            );
            return if is_ended { self.end_clip() } else { Transition::Stay };
        }
        let action = match (signal, signal.command()) {
            (Signal::Touch(touch), _) => return self.touch(cx, touch),
            (Signal::Press(Control::Key { label: "C", .. } | Control::Pad(Pad::North), _), _) => MenuAction::Clip,
            (Signal::Press(Control::Key { label: "L", .. } | Control::Pad(Pad::RightBumper), _), _) => {
                MenuAction::Share
            }
            (_, Some(Command::Back)) => return Transition::back(cx),
            (Signal::Press(..), Some(Command::Move(Vec2::X))) if self.director.has_letterbox() => {
                self.director.skip_all();
                return Transition::Stay;
            }
            (Signal::Press(Control::Key { label: "T", .. } | Control::Pad(Pad::West), _), _) => MenuAction::TakeOver,
            (Signal::Step { forwards }, _) => MenuAction::Step { forwards },
            (_, Some(Command::Select | Command::Pause)) => MenuAction::Pause,
            (_, Some(Command::Move(direction))) if direction.y < 0.0 => MenuAction::Faster,
            (_, Some(Command::Move(direction))) if direction.y > 0.0 => MenuAction::Slower,
            (_, Some(Command::Move(direction))) if self.paused => MenuAction::Step { forwards: direction.x > 0.0 },
            (_, Some(Command::Click(point))) if !TIMELINE.grown(14.0).contains(point) => {
                let clicked = buttons(cx, self.paused).into_iter().find(|button| button.rect.contains(point));
                clicked.map_or(MenuAction::Pause, |button| button.action)
            }
            _ => {
                self.handle_other(cx, signal);
                return Transition::Stay;
            }
        };
        self.perform(cx, action)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if cx.is_rewinding() {
            let ticks = self.director.rewind(REWIND_TICKS);
            self.seek_target = Some(self.position().saturating_sub(ticks));
        }
        if let Err(error) = self.play(cx, seconds) {
            let message = message!("viewer-stopped", reason = error.to_string());
            self.failure = Some(Failure { tick: self.position(), message });
        }
        if self.clip_start.is_some_and(|start| self.position() >= start + MAX_CLIP_TICKS || !self.is_moving()) {
            return self.end_clip();
        }
        Transition::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        // The game is drawn above the timeline, so that none of it is hidden.
        let timeline_height = Rect::sized(cx.window).fit(ui::SIZE).size().y * CONTROLS_SHARE;
        let place = if self.clip_start.is_some() {
            Rect::sized(cx.window)
        } else if cx.devices.is_using_touch {
            let place = touch::game_place(cx);
            Rect { min: place.min * cx.pixels_per_point, max: place.max * cx.pixels_per_point }
        } else {
            Rect::sized(cx.window - Vec2::Y * timeline_height)
        };
        if let Some(session) = &self.session {
            self.director.draw(&**session, &Scene { pointer: None, ..cx.scene() }, place, canvas);
        }
        true
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let mut menu = MenuDescription::default();
        menu.items.extend(buttons(cx, self.paused || self.is_at_end()).iter().map(|button| button.item(cx)));
        menu.items.push(ui::back_item(cx));
        let Some(session) = self.session.as_deref() else { return menu };
        // The time is left out while it changes, or a screen reader would never stop saying it.
        let time = (!self.is_moving()).then(|| time_label(cx, session));
        menu.with_lines([self.speed_label(cx)]).with_lines(time).with_lines(self.end_line(cx, session))
    }

    fn touch_targets(&self, cx: &Context) -> Vec<(String, Rect)> {
        if !cx.devices.is_using_touch || self.clip_start.is_some() {
            return Vec::new();
        }
        let label = |control: ReplayControl| cx.translate(&control.icon_and_label(self.paused || self.is_at_end()).1);
        ReplayBar::new(cx.points()).controls.into_iter().map(|(control, place)| (label(control), place)).collect()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(session) = self.session.as_deref() else { return };
        if self.clip_start.is_some() {
            // A page records all that is drawn, so it says this outside the canvas.
            if !quintet_runtime::IS_WEB {
                let line = tr!(cx, "viewer-recording");
                ui::in_points(cx, canvas, |canvas| ui::notices(canvas, 24.0, 12.5, [line.as_str()].into_iter()));
            }
            return;
        }
        if cx.devices.is_using_touch {
            return ui::in_points(cx, canvas, |canvas| self.draw_touch_controls(cx, canvas, session));
        }
        ui::in_page(canvas, |canvas| {
            hud::panel(canvas, PANEL);
            for Button { action, rect, icon, .. } in buttons(cx, self.paused || self.is_at_end()) {
                let mirrored = matches!(action, MenuAction::Step { forwards: false } | MenuAction::Faster);
                canvas.rounded(rect, 9.0, if rect.contains(cx.pointer_in(ui::SIZE)) { NIGHT3 } else { INK.faded(0.6) });
                canvas.draw(cx.sheet.get(icon).at(rect.center()).scaled(0.8).flipped(mirrored).tinted(CREAM));
            }
            self.draw_timeline(cx, canvas, session, TIMELINE);
            canvas.text(Text::new(&time_label(cx, session), vec2(940.0, 694.0), 13.0).fit(136.0));
            canvas.text(Text::new(&self.speed_label(cx), vec2(1143.0, 694.0), 13.0).centered().fit(42.0).color(GOLD2));
            inputs::draw(cx, canvas, session);
            ui::footer(cx, canvas, &self.hints());
            if let Some(line) = self.end_line(cx, session) {
                canvas.text(Text::new(&line, vec2(ui::MIDDLE, 590.0), 16.0).centered().outlined().fit(1200.0));
            }
        });
    }

    fn is_moving(&self) -> bool {
        let has_more = self.position() < self.last_tick() || self.director.is_playing();
        let is_scrubbing = self.scrubbing || matches!(self.press, Some((_, ReplayControl::Timeline)));
        let is_playing = !self.paused && !is_scrubbing && has_more;
        is_playing || self.seek_target.is_some()
    }

    fn leave(&mut self, _cx: &mut Context) {
        self.end_clip();
    }

    fn end_cutscenes(&mut self, _cx: &mut Context) {
        self.director.skip_all();
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        let volume = if self.paused { Music::PAUSED_VOLUME } else { 1.0 };
        Some(Music::of_run(self.session.as_deref()?, &self.director, volume))
    }

    fn session<'a>(&'a self, _cx: &'a Context) -> Option<&'a dyn Session> {
        self.session.as_deref()
    }
}

fn time_label(cx: &Context, session: &dyn Session) -> String {
    tr!(cx, "viewer-time", time = hud::stopwatch(session.ticks()), length = hud::stopwatch(session.replay().ticks()))
}
