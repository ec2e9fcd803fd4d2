//! Choosing a file from a list, for a player with keys or a pad.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::{FilePurpose, Transition};
use crate::ui::LIST_PANEL as PANEL;
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, message, tr, vec2};
use std::path::{Path, PathBuf};

const ROWS: usize = 12;
/// The index of the entry that leads to the parent folder.
const PARENT_INDEX: usize = 0;

fn is_offered(path: &Path, purpose: FilePurpose) -> bool {
    let extension = path.extension().unwrap_or_default();
    purpose.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The roots of the drives, which Windows has in place of one folder above all others. Other systems have none.
fn drives() -> Vec<PathBuf> {
    let roots = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    roots.filter(|root| cfg!(windows) && root.is_dir()).collect()
}

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    is_folder: bool,
}

impl Entry {
    fn folder(path: PathBuf) -> Self {
        Self { path, is_folder: true }
    }
}

/// The parent folder, then the folders in `folder`, and then its files.
fn list(folder: &Path, purpose: FilePurpose) -> Vec<Entry> {
    let mut entries = Vec::new();
    for item in folder.read_dir().into_iter().flatten().flatten() {
        let is_hidden = item.file_name().to_string_lossy().starts_with('.');
        let path = item.path();
        let is_folder = path.is_dir();
        let is_listed = is_folder || path.is_file() && is_offered(&path, purpose);
        if is_listed && !is_hidden {
            entries.push(Entry { path, is_folder });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.path.to_string_lossy().to_lowercase()));
    if folder.parent().is_none() {
        entries.splice(..0, drives().into_iter().filter(|drive| drive.as_path() != folder).map(Entry::folder));
    }
    entries.insert(PARENT_INDEX, Entry::folder(folder.parent().unwrap_or(folder).to_owned()));
    entries
}

/// A list of one folder's folders and files.
pub struct Browser {
    purpose: FilePurpose,
    folder: PathBuf,
    entries: Vec<Entry>,
    /// The index of the entry in the top row.
    first: usize,
    focus: Focus,
    /// The fraction of a row that the wheel has turned, but the list has not scrolled yet.
    wheel_remainder: f32,
}

impl Browser {
    pub fn at(folder: PathBuf, purpose: FilePurpose) -> Self {
        let entries = list(&folder, purpose);
        let focus = Focus::on(if entries.len() > 1 { PARENT_INDEX + 1 } else { PARENT_INDEX });
        Self { purpose, folder, entries, first: 0, focus, wheel_remainder: 0.0 }
    }

    /// The button of an entry. Its action is the entry's index, and it has a place only while it is in sight.
    fn button(&self, cx: &Context, index: usize) -> Button<usize> {
        let Entry { path, is_folder } = &self.entries[index];
        let button = if index == PARENT_INDEX {
            Button::new(index, "icon-back", tr!(cx, "browser-up"))
        } else {
            let icon = if *is_folder { "icon-open" } else { "icon-play" };
            Button::new(index, icon, path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
        };
        let Some(row) = index.checked_sub(self.first).filter(|row| *row < ROWS) else { return button };
        button.at(Rect::new(PANEL.min.x + 28.0, PANEL.min.y + 120.0 + row as f32 * 43.5, 732.0, 40.0))
    }

    /// The buttons that are in sight.
    fn buttons(&self, cx: &Context) -> Vec<Button<usize>> {
        (self.first..self.entries.len()).take(ROWS).map(|index| self.button(cx, index)).collect()
    }

    fn scroll(&mut self, rows: isize) {
        self.first = self.first.saturating_add_signed(rows).min(self.entries.len().saturating_sub(ROWS));
    }

    fn open(&mut self, cx: &mut Context, entry: Entry) -> Transition {
        if entry.is_folder {
            *self = Self::at(entry.path, self.purpose);
            return Transition::Stay;
        }
        match flows::use_file(cx, self.purpose, &entry.path) {
            Ok(open) => Transition::To { close: 1, open },
            // The list stays open, so that the player can choose another file.
            Err(refusal) => Transition::open(*refusal),
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let track = Rect::new(PANEL.max.x - 26.0, PANEL.min.y + 120.0, 8.0, 518.0);
        let count = self.entries.len() as f32;
        let min = track.point(0.0, self.first as f32 / count);
        let max = track.point(1.0, (self.first + ROWS) as f32 / count);
        canvas.rounded(track, 4.0, INK);
        canvas.rounded(Rect { min, max }, 4.0, NIGHT4);
    }
}

impl Screen for Browser {
    fn name(&self) -> &'static str {
        "open"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        match (signal, signal.command()) {
            (_, Some(Command::Back)) => return Transition::back(cx),
            (Signal::Entry(index), _) if let Some(entry) = self.entries.get(index).cloned() => {
                cx.play_sound("ui-select");
                return self.open(cx, entry);
            }
            (Signal::Wheel(lines), _) => {
                self.wheel_remainder += lines;
                self.scroll(self.wheel_remainder as isize);
                self.wheel_remainder = self.wheel_remainder.fract();
            }
            (_, Some(Command::Move(direction))) if direction.x != 0.0 => {
                self.scroll(direction.x as isize * ROWS as isize)
            }
            (_, Some(Command::Move(direction))) if self.focus.is_at_edge(direction, ROWS) => {
                self.scroll(direction.y as isize)
            }
            _ => {
                let buttons = self.buttons(cx);
                if let Some(index) = self.focus.handle(cx, signal, &buttons) {
                    let entry = self.entries[index].clone();
                    return self.open(cx, entry);
                }
            }
        }
        Transition::Stay
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let buttons: Vec<_> = (0..self.entries.len()).map(|index| self.button(cx, index)).collect();
        let mut menu = Focus::on(self.first + self.focus.index).describe(cx, &buttons).by_index();
        menu.page = self.folder.display().to_string();
        menu.titled(cx.translate(&self.purpose.title())).with_lines([self.folder.display().to_string()])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let title = cx.translate(&self.purpose.title());
        let hints = [Hint::move_focus(), Hint::left_right(message!("hint-page")), Hint::select(), Hint::back()];
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &title, &hints);
            let folder = self.folder.to_string_lossy();
            let at = vec2(ui::MIDDLE, PANEL.min.y + 99.0);
            canvas.text(Text::new(&folder, at, 12.0).centered().color(STEEL3).fit(740.0));
            self.focus.draw(cx, canvas, &self.buttons(cx));
            if self.entries.len() > ROWS {
                self.draw_scroll_bar(canvas);
            }
        });
    }
}
