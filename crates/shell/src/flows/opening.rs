//! The screens that open on a level, a mod or a replay, wherever it came from.

use super::routes_once_fetched;
use crate::context::Context;
use crate::route::Route;
use quintet_content::{Problem, Problems, Request};
use quintet_core::Start;
use quintet_core::replay::Replay;
use quintet_runtime::reopen;
use std::path::Path;

/// The screen that says why something cannot be opened.
pub fn refusal(cx: &mut Context, problems: &Problems) -> Route {
    cx.play_sound("ui-deny");
    Route::OpenError(problems.errors_first().into_iter().map(Problem::headline).collect())
}

/// Does some opening, and shows the player its warnings. Returns the screens to open, or the screen that says why not.
pub fn try_opening(
    cx: &mut Context,
    open: impl FnOnce(&mut Context, &mut Problems) -> Option<Vec<Route>>,
) -> Result<Vec<Route>, Box<Route>> {
    let mut problems = Problems::default();
    let routes = open(cx, &mut problems).ok_or_else(|| refusal(cx, &problems))?;
    cx.notify_problems(problems.list());
    Ok(routes)
}

/// The same, for a caller that opens either kind of screen.
pub fn reporting(cx: &mut Context, open: impl FnOnce(&mut Context, &mut Problems) -> Option<Vec<Route>>) -> Vec<Route> {
    try_opening(cx, open).unwrap_or_else(|refusal| vec![*refusal])
}

/// Plays a game at once.
pub fn play(cx: &mut Context, game: usize, request: Request, problems: &mut Problems) -> Option<Vec<Route>> {
    let request = request.absolute();
    let loaded = cx.games[game].cartridge.load(&request, problems)?;
    cx.start_run(loaded, request, &Start::default());
    Some(vec![Route::Menu, Route::Play])
}

/// Plays the selected game with a mod. If that would write over the mod's saved game, its menu opens instead.
pub fn open_mod(cx: &mut Context, folder: &Path, problems: &mut Problems) -> Option<Vec<Route>> {
    let request = Request::of_mod(folder).absolute();
    let has_save = cx.data.saves.games.contains_key(&request.stored_name(cx.info().id));
    let is_cart = cx.selected().cartridge.plays_carts;
    if !has_save && !is_cart {
        return play(cx, cx.game, request, problems);
    }
    let loaded = cx.selected().cartridge.load(&request, problems)?;
    cx.selected_mut().set_request(request.clone());
    cx.selected_mut().loaded = Some(loaded.clone());
    if has_save {
        return Some(vec![Route::Menu]);
    }
    // A cart stays in the launcher, so that friends can be invited to it.
    cx.start_run(loaded, request, &Start::default());
    Some(vec![Route::Menu, Route::Play])
}

/// Opens the viewer on the bytes of a replay's file.
pub fn open_replay(cx: &mut Context, name: &str, bytes: &[u8], problems: &mut Problems) -> Option<Vec<Route>> {
    let (replay, damage) = Replay::salvage(bytes).map_err(|error| problems.file_error(name, error)).ok()?;
    if let Some(damage) = damage {
        problems.file_warning(name, damage);
    }
    cx.select_game(&replay.header.game);
    if cx.selected().is_fetched() {
        return view(cx, name, replay, problems);
    }
    let name = name.to_owned();
    Some(routes_once_fetched(cx, move |cx| reporting(cx, |cx, problems| view(cx, &name, replay, problems))))
}

fn view(cx: &Context, name: &str, replay: Replay, problems: &mut Problems) -> Option<Vec<Route>> {
    let session = reopen(replay, cx.cartridges(), &Request::default(), &mut Problems::default());
    let session = session.map_err(|error| problems.file_error(name, error)).ok()?;
    Some(vec![Route::Viewer { session, request: Request::default() }])
}
