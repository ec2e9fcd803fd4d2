//! Starting, continuing and watching runs.

use super::{confirm_first, once_fetched};
use crate::context::Context;
use crate::route::{Route, Transition};
use anyhow::Context as _;
use quintet_content::Problems;
use quintet_core::game::Opening;
use quintet_core::message;
use quintet_core::replay::{self, Error, Replay};
use quintet_runtime::daily::Daily;
use quintet_runtime::store::Record;
use quintet_runtime::{Session, reopen};

/// Starts one of the selected game's openings. If that would lose a saved game or a long run, it asks first.
pub fn begin(cx: &mut Context, opening: Opening) -> Transition {
    let request = cx.selected().request.clone();
    let custom = !request.is_built_in();
    let new_run = Record {
        game: cx.info().id.into(),
        mode: opening.start.mode.clone(),
        extra_seats: opening.start.seats - 1,
        custom,
        request,
        ..Record::default()
    };
    // Only the latest long run that the new one would replace is abandoned.
    let replaced =
        cx.data.runs.runs.iter().find(|run| run.suspended && run.is_long() && run.shares_continue_slot(&new_run));
    let abandoned_run = replaced.map(|run| run.id);
    let warning = match opening.warning {
        Some(warning) if new_run.request.is_scored() => Some(warning),
        _ if abandoned_run.is_some() => Some(message!("confirm-loses-run")),
        _ => None,
    };
    confirm_first(cx, warning, move |cx| {
        let Some(loaded) = cx.selected_mut().load() else { return Transition::close(0) };
        cx.start_run(loaded, cx.selected().request.clone(), &opening.start);
        if let Some(run) = &mut cx.run {
            run.abandoned_runs = Vec::from_iter(abandoned_run);
        }
        // Its files may have been saved while the menu was open.
        cx.reload_if_custom();
        cx.cue_cutscenes();
        Transition::open(Route::Play)
    })
}

/// Starts a daily challenge of the selected game, on its built-in files.
pub fn begin_daily(cx: &mut Context, daily: &Daily) -> Transition {
    let mut problems = Problems::default();
    let Some(loaded) = cx.selected().cartridge.load(&daily.request, &mut problems) else {
        cx.notify_problems(problems.list());
        return Transition::Stay;
    };
    cx.start_run(loaded, daily.request.clone(), &daily.start);
    Transition::open(Route::Play)
}

/// Opens the selected game's menu, and continues one of its unfinished runs over that.
pub fn continue_run(cx: &mut Context, run: Record) -> Transition {
    once_fetched(cx, move |cx| {
        let mut routes = vec![Route::Menu];
        routes.extend(resume(cx, &run));
        Transition::open_all(routes)
    })
}

/// The screens that continue an unfinished run, from memory or else from its files.
pub fn resume(cx: &mut Context, record: &Record) -> Vec<Route> {
    let unstarred = Record { starred: false, ..record.clone() };
    if cx.run.as_ref().is_some_and(|run| run.record() == unstarred) {
        return Route::paused_run();
    }
    match open_record(cx, record) {
        Ok(mut session) => {
            // Without a snapshot that fits, the replay is played from its start. That is slower, but loses nothing.
            if let Ok(snapshot) = cx.store.read_bytes(&record.snapshot_file(), replay::MAX_BYTES) {
                session.restore(&snapshot).ok();
            }
            vec![Route::Resuming { session, record: record.clone() }]
        }
        Err(error) => {
            cx.notify(message!("notice-cannot-continue", reason = format!("{error:#}")));
            Vec::new()
        }
    }
}

/// Opens the viewer on the run with this id, or says why it cannot.
pub fn watch(cx: &mut Context, id: u32) -> Transition {
    let Some(record) = cx.data.runs.get(id).cloned() else { return Transition::Stay };
    match open_record(cx, &record) {
        Ok(session) => Transition::open(Route::Viewer { session, request: record.request }),
        Err(error) => {
            cx.notify(message!("notice-cannot-show", reason = format!("{error:#}")));
            Transition::Stay
        }
    }
}

/// A session at the start of a recorded run.
fn open_record(cx: &mut Context, record: &Record) -> anyhow::Result<Box<dyn Session>> {
    let replay = read_record(cx, record)?;
    reopen(replay, cx.cartridges(), &record.request, &mut Problems::default())
}

/// A run's replay. A damaged file is kept under another name, and the seconds before the damage take its place.
fn read_record(cx: &mut Context, record: &Record) -> anyhow::Result<Replay> {
    let name = record.file();
    let bytes = cx.store.read_bytes(&name, replay::MAX_BYTES).with_context(|| format!("{name} cannot be read"))?;
    match Replay::salvage(&bytes) {
        Ok((replay, None)) => Ok(replay),
        Ok((replay, Some(damage))) => {
            cx.store.set_aside(&name)?;
            cx.store.write(&name, &replay.encode_open());
            cx.notify(message!("notice-run-stops-early", reason = damage.to_string()));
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
