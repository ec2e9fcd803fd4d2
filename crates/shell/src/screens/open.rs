//! Opening a level or a replay from the disk.

use super::{Go, Screen, Screens, menu::Menu, play::Play, viewer::Viewer};
use crate::context::Context;
use crate::ui::{self, Command, Signal};
use crate::{identify, read_replay, reopen};
use quintet_content::{File, MOST_TEXT_BYTES, Problem, Problems, Request};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Start, Text, replay, vec2};
use std::path::Path;

pub const PANEL: Rect = Rect::new(240.0, 36.0, 800.0, 664.0);

/// The screens, over the launcher, that play a file or say why it cannot be played.
pub fn open_file(cx: &mut Context, path: &Path) -> Screens {
    let mut problems = Problems::default();
    let opened = open(cx, path, &mut problems);
    let lines = problems.list().iter().map(Problem::headline);
    match opened {
        Some(screens) => {
            cx.store.notices.extend(lines.take(3));
            screens
        }
        None => {
            cx.sound("ui-deny");
            let mut lines: Vec<String> = lines.collect();
            lines.sort_by_key(|line| !line.contains(": error: "));
            vec![Box::new(Refusal(lines))]
        }
    }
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
    let file = File::read(path, MOST_TEXT_BYTES.max(replay::MOST_BYTES))
        .map_err(|why| problems.file_error(&name, why))
        .ok()?;
    if file.bytes.as_ref().starts_with(replay::MAGIC) {
        let replay = read_replay(path);
        if let Ok(replay) = &replay {
            cx.choose(&replay.header.game);
        }
        if cx.shelf().fetched() < 1.0 {
            return Some(later(cx, path));
        }
        let session = replay.and_then(|replay| reopen(replay, cx.cartridges(), &Request::default()));
        let session = session.map_err(|error| problems.file_error(&name, error.root_cause())).ok()?;
        return Some(vec![Box::new(Viewer::new(cx, session, Request::default()))]);
    }
    let (game, format, _) = identify(cx.cartridges(), &file, problems)?;
    if cx.games[game].fetched() < 1.0 {
        cx.game = game;
        return Some(later(cx, path));
    }
    // A tuning file, an atlas or an assets file is played as a part of the mod whose folder it lies in.
    let (file, folder) = (Some(path.to_owned()), path.parent().map(Into::into));
    let request = match format.playable {
        true => Request { file, ..Request::default() },
        false if format.kind == "assets" => Request { assets: file, ..Request::default() },
        false if cx.games[game].cartridge.files.built_in(&name).is_some() => {
            Request { mod_folder: folder, ..Request::default() }
        }
        false => {
            problems.file_error(
                &name,
                format_args!("this {} file is used only under the name that quintet new gives it", format.kind),
            );
            return None;
        }
    };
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
            ui::dialog(cx, canvas, PANEL, "This file cannot be played", &[ui::BACK]);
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
