//! Choosing a file to open.

use super::open::{PANEL, import_file, open_file};
use super::{Go, Screen};
use crate::context::Context;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, vec2};
use std::path::{Path, PathBuf};

const ROWS: usize = 12;

/// What a file is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Playable,
    Export,
}

impl Wanted {
    /// A file of any other name can still be dropped on the window.
    fn lists(self, path: &Path) -> bool {
        let known: &[&str] = match self {
            Self::Playable => {
                &["txt", "csv", "tsv", "xlsx", "xls", "ods", "tmx", "tmj", "json", "toml", "atlas", "replay"]
            }
            Self::Export => &["zip"],
        };
        path.extension().is_some_and(|extension| known.iter().any(|it| extension.eq_ignore_ascii_case(it)))
    }
}

/// Lets the player choose a file: from a list, or in a page with the browser's own dialog.
pub fn choose(cx: &mut Context, wanted: Wanted) -> Go {
    if crate::IN_A_PAGE {
        #[cfg(target_family = "wasm")]
        quintet_content::disk::choose_file();
        cx.notify("Choose a file, or drop it on this page.");
        return Go::Stay;
    }
    let downloads = Some(cx.store.downloads()).filter(|folder| wanted == Wanted::Export && folder.is_dir());
    Go::open(Browser::at(downloads.map_or_else(|| std::env::current_dir().unwrap_or_default(), Into::into), wanted))
}

/// The roots of the drives, which Windows has in place of one folder above all others. Other systems have none.
fn drives() -> Vec<PathBuf> {
    let roots = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    roots.filter(|root| cfg!(windows) && root.is_dir()).collect()
}

/// A list of one folder's folders and files.
struct Browser {
    wanted: Wanted,
    folder: PathBuf,
    /// Each with whether it is a folder. The first is the folder above.
    entries: Vec<(PathBuf, bool)>,
    /// The entry in the top row.
    first: usize,
    focus: Focus,
    /// The part of a row that the wheel has turned by.
    turned: f32,
}

impl Browser {
    fn at(folder: PathBuf, wanted: Wanted) -> Self {
        let listed = folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut entries: Vec<_> = listed
            .map(|entry| entry.path())
            .filter(|path| path.is_dir() || path.is_file() && wanted.lists(path))
            .map(|path| (path.clone(), path.is_dir()))
            .collect();
        entries.sort_by_cached_key(|(path, is_folder)| (!is_folder, path.to_string_lossy().to_lowercase()));
        if folder.parent().is_none() {
            entries.splice(..0, drives().into_iter().filter(|drive| *drive != folder).map(|drive| (drive, true)));
        }
        entries.insert(0, (folder.parent().unwrap_or(&folder).to_owned(), true));
        Self { wanted, folder, focus: Focus(usize::from(entries.len() > 1)), entries, first: 0, turned: 0.0 }
    }

    fn buttons(&self) -> Vec<Button<usize>> {
        let rows =
            self.entries.iter().enumerate().skip(self.first).take(ROWS).map(|(index, (path, is_folder))| match index {
                0 => Button::new(index, "icon-back", "Up one folder"),
                _ => Button::new(
                    index,
                    if *is_folder { "icon-open" } else { "icon-play" },
                    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(),
                ),
            });
        let place = |(row, button): (usize, Button<usize>)| {
            button.at(Rect::new(PANEL.min.x + 28.0, PANEL.min.y + 120.0 + row as f32 * 43.5, 732.0, 40.0))
        };
        rows.enumerate().map(place).collect()
    }

    /// Returns whether the list moved.
    fn scroll(&mut self, rows: isize) -> bool {
        let first = self.first.saturating_add_signed(rows).min(self.entries.len().saturating_sub(ROWS));
        std::mem::replace(&mut self.first, first) != first
    }
}

impl Screen for Browser {
    fn name(&self) -> &'static str {
        "open"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        let at_end = |way: f32| self.focus.0 == if way > 0.0 { ROWS - 1 } else { 0 };
        match (signal, signal.command()) {
            (_, Some(Command::Back)) => return Go::back(cx),
            (Signal::Wheel(lines), _) => {
                self.turned += lines;
                self.scroll(self.turned as isize);
                self.turned = self.turned.fract();
            }
            (_, Some(Command::Move(way))) if way.x != 0.0 => _ = self.scroll(way.x as isize * ROWS as isize),
            (_, Some(Command::Move(way))) if at_end(way.y) => _ = self.scroll(way.y as isize),
            _ => match self.focus.follow(cx, signal, &self.buttons()).map(|index| self.entries[index].clone()) {
                Some((folder, true)) => *self = Self::at(folder, self.wanted),
                Some((file, false)) if self.wanted == Wanted::Export => {
                    return import_file(cx, &file).map_or(Go::close(1), |open| Go::To { close: 0, open });
                }
                Some((file, false)) => {
                    let open = open_file(cx, &file);
                    // After a refusal, the player is still choosing.
                    return Go::To { close: usize::from(open.first().is_none_or(|it| it.name() != "refusal")), open };
                }
                None => {}
            },
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(
                cx,
                canvas,
                PANEL,
                if self.wanted == Wanted::Export { "Import your data" } else { "Open a level, map or replay" },
                &[ui::MOVE, (&["Left", "Right"], "pad-dpad", "Page"), ui::SELECT, ui::BACK],
            );
            canvas.text(
                Text::new(&self.folder.to_string_lossy(), vec2(ui::MIDDLE, PANEL.min.y + 99.0), 12.0)
                    .centered()
                    .color(STEEL3)
                    .fit(740.0),
            );
            self.focus.draw(cx, canvas, &self.buttons());
            if self.entries.len() > ROWS {
                let rail = Rect::new(PANEL.max.x - 26.0, PANEL.min.y + 120.0, 8.0, 518.0);
                let all = self.entries.len() as f32;
                canvas.rounded(rail, 4.0, INK);
                canvas.rounded(
                    Rect {
                        min: rail.point(0.0, self.first as f32 / all),
                        max: rail.point(1.0, (self.first + ROWS) as f32 / all),
                    },
                    4.0,
                    NIGHT4,
                );
            }
        });
    }
}
