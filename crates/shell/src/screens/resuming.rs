//! Taking up an unfinished run: its replay is played as fast as it goes, and then handed over, paused.

use super::{Go, Screen, pause};
use crate::context::Context;
use crate::current::Current;
use crate::store::Record;
use crate::ui::{self, Command, Signal};
use crate::{Session, reopen};
use anyhow::Context as _;
use quintet_content::Problems;
use quintet_core::color::palette::*;
use quintet_core::replay::{self, Error, Replay};
use quintet_core::{Canvas, Rect, Text, hud, vec2};
use std::time::Duration;

pub struct Resuming {
    session: Option<Box<dyn Session>>,
    record: Record,
}

/// A session at the start of a recorded run. If there can be none, the player is told why, and the run stays on the list.
pub fn open_record(cx: &mut Context, record: &Record, to_be: &str) -> Option<Box<dyn Session>> {
    let session = read_record(cx, record)
        .and_then(|replay| reopen(replay, cx.cartridges(), &record.request, &mut Problems::default()));
    session.map_err(|error| cx.notify(format!("That run cannot be {to_be}: {error:#}."))).ok()
}

/// A run's replay. A damaged file is kept aside, and the seconds before the damage take its place.
fn read_record(cx: &mut Context, record: &Record) -> anyhow::Result<Replay> {
    let name = record.file();
    let bytes = cx.store.read_bytes(&name, replay::MOST_BYTES).with_context(|| format!("{name} cannot be read"))?;
    match Replay::salvage(&bytes) {
        Ok((replay, None)) => Ok(replay),
        Ok((replay, Some(damage))) => {
            cx.store.set_aside(&name)?;
            cx.store.write(&name, &replay.encode_open());
            cx.notify(format!("The run stops early, since {damage}."));
            Ok(replay)
        }
        Err(error @ (Error::NotAReplay | Error::Header)) => {
            cx.store.set_aside(&name)?;
            let id = record.id;
            cx.store.change(&mut cx.data.runs, move |runs| runs.update(id, |run| run.suspended = false));
            Err(error.into())
        }
        Err(error) => Err(error.into()),
    }
}

impl Resuming {
    pub fn new(cx: &mut Context, record: &Record) -> Option<Self> {
        Some(Self { session: Some(open_record(cx, record, "continued")?), record: record.clone() })
    }
}

impl Screen for Resuming {
    fn name(&self) -> &'static str {
        "resuming"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        if signal.command() == Some(Command::Back) { Go::back(cx) } else { Go::Stay }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Go {
        let arrived = self.session.as_mut().map(|session| session.seek(u32::MAX, Duration::from_millis(80)));
        let Some(session) = self.session.take_if(|_| !matches!(arrived, Some(Ok(false)))) else { return Go::Stay };
        if let Some(Err(error)) = arrived {
            cx.notify(format!("That run cannot be continued: {error}. Your saved progress is in the menu."));
            return Go::close(1);
        }
        let mut run = Current::new(session, self.record.request.clone(), self.record.id);
        (run.resumed, run.borrowed) = (true, self.record.borrowed);
        cx.adopt(run);
        cx.reload_if_custom();
        Go::To { close: 1, open: pause::held(cx) }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, Rect::new(400.0, 270.0, 480.0, 190.0), "Continuing", &[ui::BACK]);
            let progress =
                self.session.as_ref().map_or(1.0, |it| it.ticks() as f32 / it.replay().ticks().max(1) as f32);
            hud::bar(canvas, Rect::new(436.0, 376.0, 408.0, 24.0), progress, 0.0, cx.info().accent);
            let line = Text::new("Playing the run again to where you left it", vec2(ui::MIDDLE, 426.0), 12.0);
            canvas.text(line.centered().color(STEEL3));
        });
    }

    fn is_moving(&self) -> bool {
        true
    }
}
