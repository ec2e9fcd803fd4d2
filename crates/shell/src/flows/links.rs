//! Opening what a link holds.

use super::opening::{open_mod, open_replay, play, reporting};
use super::routes_once_fetched;
use crate::context::Context;
use crate::route::Route;
use anyhow::{Context as _, Result};
use quintet_content::{Problems, Request};
use quintet_runtime::share::{Body, Shared, link};
use std::path::PathBuf;

/// What problems call a link.
const NAME: &str = "the link";

/// The screens, over the launcher, that play what a link holds, or say why it cannot be played.
pub fn open_link(cx: &mut Context, text: &str) -> Vec<Route> {
    reporting(cx, |cx, problems| {
        let shared = report(link::decode(text), problems)?;
        let path = report(unpack(cx, &shared), problems)?;
        Some(open_unpacked(cx, shared, path))
    })
}

/// The same, but the game's menu plays it too.
pub fn open_site(cx: &mut Context, shared: &Shared) -> Vec<Route> {
    reporting(cx, |cx, problems| {
        let path = report(unpack(cx, shared), problems)?;
        match shared.body {
            Body::Level { .. } => cx.selected_mut().set_request(Request::of_level(&path)),
            Body::Mod(_) => cx.selected_mut().set_request(Request::of_mod(&path)),
            Body::Replay(_) => {}
        }
        if !matches!(shared.body, Body::Mod(_)) {
            return Some(open_unpacked(cx, shared.clone(), path));
        }
        // A whole game has modes and saves to choose from.
        Some(routes_once_fetched(cx, |cx| {
            cx.selected_mut().load();
            vec![Route::Menu]
        }))
    })
}

fn report<T>(result: Result<T>, problems: &mut Problems) -> Option<T> {
    result.map_err(|error| problems.file_error(NAME, format_args!("{error:#}"))).ok()
}

/// Selects its game, and writes its files into the data folder, so that a run on them can be continued.
fn unpack(cx: &mut Context, shared: &Shared) -> Result<PathBuf> {
    let game = cx.cartridges().position(|cartridge| cartridge.info.id == shared.game);
    cx.game = game.with_context(|| format!("this Quintet has no game called {:?}", shared.game))?;
    shared.unpack(&cx.dropped_folder())
}

fn open_unpacked(cx: &mut Context, shared: Shared, path: PathBuf) -> Vec<Route> {
    routes_once_fetched(cx, move |cx| {
        reporting(cx, |cx, problems| {
            let routes = match &shared.body {
                Body::Level { .. } => play(cx, cx.game, Request::of_level(&path), problems),
                Body::Replay(bytes) => open_replay(cx, NAME, bytes, problems),
                Body::Mod(_) => open_mod(cx, &path, problems),
            };
            problems.rename(&path, &shared.title());
            routes
        })
    })
}
