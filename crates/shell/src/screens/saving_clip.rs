//! The wait while a part of a replay is saved as a GIF. Another thread plays and draws it.

use super::Screen;
use crate::clip::{self, Part};
use crate::context::Context;
use crate::route::Transition;
use crate::ui::{self, Command, MenuDescription, Signal};
use anyhow::{Result, anyhow};
use quintet_content::{Problems, Request};
use quintet_core::replay::Replay;
use quintet_core::{Canvas, language, message, tr};
use quintet_runtime::reopen;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

/// The width of the clip, in pixels.
const WIDTH: u32 = 640;

pub struct SavingClip {
    worker: Option<JoinHandle<Result<Vec<u8>>>>,
    /// The ticks that the worker reaches. It stops once this is dropped.
    reached: Receiver<u32>,
    ticks: Range<u32>,
    fraction: f32,
}

impl SavingClip {
    pub fn new(cx: &Context, replay: Replay, request: Request, ticks: Range<u32>) -> Self {
        let cartridge = cx.selected().cartridge.clone();
        let part = Part { from: ticks.start, to: ticks.end, width: WIDTH, has_cutscenes: cx.data.settings.cutscenes };
        let (sender, reached) = mpsc::channel();
        let languages = language::preferred();
        let worker = std::thread::spawn(move || {
            language::set_preferred(languages);
            let mut session = reopen(replay, [&cartridge], &request, &mut Problems::default())?;
            clip::gif(&mut *session, part, &|tick| Ok(sender.send(tick)?))
        });
        Self { worker: Some(worker), reached, ticks, fraction: 0.0 }
    }
}

impl Screen for SavingClip {
    fn name(&self) -> &'static str {
        "saving-clip"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) { Transition::back(cx) } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        if let Some(tick) = self.reached.try_iter().last() {
            self.fraction = tick.saturating_sub(self.ticks.start) as f32 / self.ticks.len() as f32;
        }
        let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) else { return Transition::Stay };
        let gif = worker.join().unwrap_or_else(|_| Err(anyhow!("drawing it failed")));
        match gif.and_then(|gif| cx.store.save_download(cx.info().id, "gif", gif)) {
            Ok(path) => cx.notify(message!("share-saved", path = path.display().to_string())),
            Err(error) => cx.notify(message!("clip-failed", reason = format!("{error:#}"))),
        }
        Transition::close(1)
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        MenuDescription::waiting(tr!(cx, "clip-saving"), self.fraction)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::progress_dialog(cx, canvas, &tr!(cx, "clip-saving"), self.fraction);
    }

    fn is_moving(&self) -> bool {
        true
    }
}
