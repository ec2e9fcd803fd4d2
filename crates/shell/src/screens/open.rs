//! Opening a level or a replay from the disk.

use super::{Go, Screen, Screens, menu::Menu, play::Play, viewer::Viewer};
use crate::context::Context;
use crate::store::archive;
use crate::ui::{self, Command, Signal};
use crate::{games_of_mod, identify, reopen};
use quintet_content::{File, Problem, Problems, Request, Severity};
use quintet_core::color::palette::*;
use quintet_core::replay::{self, Replay};
use quintet_core::{Canvas, Rect, Start, Text, vec2};
use std::path::Path;

pub const PANEL: Rect = Rect::new(240.0, 36.0, 800.0, 664.0);

/// The screens, over the launcher, that play a file or a mod's folder, or say why it cannot be played. An export is imported.
pub fn open_file(cx: &mut Context, path: &Path) -> Screens {
    let mut problems = Problems::default();
    let Some(screens) = open(cx, path, &mut problems) else { return refusal(cx, &problems) };
    cx.notify_problems(problems.list());
    screens
}

/// Imports an export. Returns the screen that says why not, if it cannot.
pub fn import_file(cx: &mut Context, path: &Path) -> Option<Screens> {
    let problems = &mut Problems::default();
    let imported = File::open(path, archive::MOST_BYTES, problems).and_then(|file| cx.import(&file, problems));
    imported.is_none().then(|| refusal(cx, problems))
}

fn refusal(cx: &mut Context, problems: &Problems) -> Screens {
    cx.sound("ui-deny");
    let mut problems = problems.list().to_vec();
    problems.sort_by_key(|problem| problem.severity != Severity::Error);
    vec![Box::new(Refusal(problems.iter().map(Problem::headline).collect()))]
}

/// The wait for the game in hand, after which the file is opened again.
fn later(cx: &mut Context, path: &Path) -> Screens {
    let path = path.to_owned();
    match super::fetching::once_fetched(cx, move |cx| Go::To { close: 0, open: open_file(cx, &path) }) {
        Go::To { open, .. } => open,
        Go::Stay => Vec::new(),
    }
}

fn open(cx: &mut Context, path: &Path, problems: &mut Problems) -> Option<Screens> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mod_of = |cx: &Context, folder: &Path| {
        let games = games_of_mod(&Vec::from_iter(cx.cartridges()), folder);
        if games.contains(&cx.game) { Some(cx.game) } else { games.first().copied() }
    };
    if path.is_dir() {
        let Some(game) = mod_of(cx, path) else {
            problems.file_error(&name, "this folder is not a mod: it has no file of any game");
            return None;
        };
        return play(cx, game, Request { mod_folder: Some(path.into()), ..Request::default() }, problems);
    }
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let limit = if is_zip { archive::MOST_BYTES } else { replay::MOST_BYTES };
    let file = File::read(path, limit).map_err(|why| problems.file_error(&name, why)).ok()?;
    if archive::is_export(&file) {
        return cx.import(&file, problems).map(|()| Vec::new());
    }
    if file.bytes.as_ref().starts_with(replay::MAGIC) {
        let (replay, damage) =
            Replay::salvage(file.bytes.as_ref()).map_err(|error| problems.file_error(&name, error)).ok()?;
        cx.choose(&replay.header.game);
        if cx.shelf().fetched() < 1.0 {
            return Some(later(cx, path));
        }
        if let Some(damage) = damage {
            problems.file_warning(&name, damage);
        }
        let session = reopen(replay, cx.cartridges(), &Request::default(), &mut Problems::default());
        let session = session.map_err(|error| problems.file_error(&name, error)).ok()?;
        return Some(vec![Box::new(Viewer::new(cx, session, Request::default()))]);
    }
    // Its problems are found again when it is loaded.
    let mut of_text = Problems::default();
    let Some(found) = identify(cx.cartridges(), &file, &mut of_text) else {
        problems.merge(&of_text, Severity::Error);
        return None;
    };
    let folder = path.parent().unwrap_or(path);
    let game = found.game.or_else(|| mod_of(cx, folder)).unwrap_or(cx.game);
    if cx.games[game].fetched() < 1.0 {
        cx.game = game;
        return Some(later(cx, path));
    }
    let request = if found.format.playable {
        Request { file: Some(cx.keep_dropped(path, &file)), ..Request::default() }
    } else if found.format.kind == "assets" {
        Request { assets: Some(path.into()), ..Request::default() }
    } else if cx.games[game].cartridge.files.built_in(&name).is_some() {
        // A tuning file or an atlas is played as a part of the mod whose folder it lies in.
        Request { mod_folder: Some(folder.into()), ..Request::default() }
    } else {
        let kind = found.format.kind;
        problems.file_error(&name, format_args!("this {kind} file is not played by itself, or not under this name"));
        return None;
    };
    play(cx, game, request, problems)
}

fn play(cx: &mut Context, game: usize, request: Request, problems: &mut Problems) -> Option<Screens> {
    let request = request.absolute();
    let loaded = cx.games[game].cartridge.load(&request, problems)?;
    cx.begin(loaded, request, &Start::default());
    Some(vec![Box::new(Menu::default()), Box::new(Play::new(cx))])
}

/// Why a file cannot be played.
struct Refusal(Vec<String>);

impl Screen for Refusal {
    fn name(&self) -> &'static str {
        "refusal"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        if matches!(signal.command(), Some(Command::Select | Command::Back | Command::Click(_))) {
            Go::back(cx)
        } else {
            Go::Stay
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, "This file cannot be opened", &[ui::BACK]);
            let mut at = PANEL.min + vec2(36.0, 116.0);
            for line in &self.0 {
                if at.y > PANEL.max.y - 110.0 {
                    canvas.text(Text::new("There is more: quintet check FILE lists it all.", at, 13.0).color(STEEL3));
                    break;
                }
                at.y += canvas.text(Text::new(line, at, 13.0).wrap(728.0)).y + 12.0;
            }
        });
    }
}
