//! The two screens that play a replay: to watch it, and to take up an unfinished run.

use super::{Go, Screen, pause::Pause, play::Play};
use crate::context::{Context, Current};
use crate::store::Bookmark;
use crate::ui::{self, Command, Signal};
use crate::{Playback, Session, read_replay};
use quintet_content::Request;
use quintet_core::clock::Clock;
use quintet_core::color::palette::*;
use quintet_core::replay::Error;
use quintet_core::{Canvas, Rect, Text, hud, vec2};
use std::time::Duration;

pub struct Viewer {
    playback: Playback,
    clock: Clock,
    paused: bool,
    /// Why it has stopped for good.
    end: Option<String>,
}

impl Viewer {
    pub fn new(cx: &mut Context, mut playback: Playback) -> Self {
        playback.session.show();
        cx.choose(playback.session.info().id);
        Self { playback, clock: Clock::default(), paused: false, end: None }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        match signal {
            Signal::Press(_, Some(Command::Back)) => return Go::back(cx),
            Signal::Press(_, Some(Command::Select | Command::Pause | Command::Click(_))) => self.paused ^= true,
            Signal::Press(control, _) => super::play::work_switches(cx, control),
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Go {
        for _ in 0..self.clock.advance(if self.is_moving() { seconds } else { 0.0 }, 1.0) {
            self.end = match self.playback.step() {
                Ok(true) => None,
                Ok(false) if self.playback.is_cut_short() => Some("The replay's file ends here, cut short.".into()),
                Ok(false) => Some("The end of the replay.".into()),
                Err(error) => Some(format!("Stopped: {error}.")),
            };
            if self.end.is_some() {
                break;
            }
            cx.sounds.extend(self.playback.session.sounds());
        }
        cx.shelf_mut().scene.blend = self.clock.blend();
        Go::Stay
    }

    fn backdrop(&self, cx: &Context, canvas: &mut Canvas) -> bool {
        self.playback.session.draw(&cx.scene(), Rect::sized(cx.window), canvas);
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::footer(cx, canvas, &[(&["Space"], "pad-south", if self.paused { "Play" } else { "Pause" }), ui::BACK]);
            hud::bar(canvas, Rect::new(420.0, 737.0, 820.0, 18.0), self.playback.progress(), 0.0, cx.info().accent);
            ui::notices(canvas, self.end.as_deref().into_iter());
        });
    }

    fn is_moving(&self) -> bool {
        !self.paused && self.end.is_none()
    }

    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        Some((self.playback.session.music(), 1.0))
    }

    fn session<'a>(&'a self, _cx: &'a Context) -> Option<&'a dyn Session> {
        Some(&*self.playback.session)
    }
}

/// Plays an unfinished run's replay as fast as it can, and then hands it to the player, paused.
pub struct Resuming {
    playback: Option<Playback>,
    request: Request,
}

impl Resuming {
    /// If the run cannot be read, the player is told why.
    pub fn new(cx: &mut Context, bookmark: &Bookmark) -> Option<Self> {
        let replay = read_replay(&cx.store.path(&bookmark.file())).map_err(|error| {
            cx.notify(format!("That run cannot be continued: {}.", error.root_cause()));
            // A later release's file is left for that release.
            if !matches!(error.downcast_ref(), Some(Error::Newer(_))) {
                cx.store.set_aside(&bookmark.file()).ok();
                cx.store.change(&mut cx.bookmarks, |bookmarks| bookmarks.remove(bookmark));
            }
        });
        let playback = Playback::new(replay.ok()?, cx.cartridges(), &bookmark.request);
        let playback = playback.map_err(|error| cx.notify(format!("That run cannot be continued: {error}"))).ok()?;
        Some(Self { playback: Some(playback), request: bookmark.request.clone() })
    }
}

impl Screen for Resuming {
    fn name(&self) -> &'static str {
        "resuming"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        if signal.command() == Some(Command::Back) { Go::back(cx) } else { Go::Stay }
    }

    #[expect(clippy::disallowed_types, reason = "the clock only decides when to show progress")]
    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Go {
        let began = std::time::Instant::now();
        let Some(mut playback) = self.playback.take() else { return Go::close(1) };
        while playback.step().map_err(|error| cx.notify(format!("Continuing from here: {error}."))) == Ok(true) {
            if began.elapsed() > Duration::from_millis(80) {
                self.playback = Some(playback);
                return Go::Stay;
            }
        }
        cx.adopt(Current { session: playback.session, request: self.request.clone(), loaded: None });
        Go::To { close: 1, open: vec![Box::new(Play::new(cx)), Box::new(Pause::new(cx))] }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, Rect::new(400.0, 270.0, 480.0, 190.0), "Continuing", &[ui::BACK]);
            let progress = self.playback.as_ref().map_or(1.0, Playback::progress);
            hud::bar(canvas, Rect::new(436.0, 376.0, 408.0, 24.0), progress, 0.0, cx.info().accent);
            canvas.text(
                Text::new("Playing the run again to where you left it", vec2(ui::MIDDLE, 426.0), 12.0)
                    .centered()
                    .color(STEEL3),
            );
        });
    }

    fn is_moving(&self) -> bool {
        true
    }
}
