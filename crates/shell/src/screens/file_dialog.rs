//! The wait for the system's file dialog.

use super::Screen;
use crate::context::Context;
use crate::flows;
use crate::route::{FilePurpose, Route, Transition};
use crate::ui::{self, Command, Hint, MenuDescription, Signal};
use quintet_core::{Canvas, Rect, tr};
use quintet_runtime::Stopwatch;
use std::pin::Pin;
use std::task::{self, Poll, Waker};
use std::time::Duration;

/// A desktop that has no file dialog answers as if it was cancelled, but sooner than a person could.
const SHORTEST_CANCEL: Duration = Duration::from_millis(400);

pub struct FileDialog {
    purpose: FilePurpose,
    answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>>>>,
    age: Stopwatch,
}

impl FileDialog {
    pub fn new(cx: &Context, purpose: FilePurpose) -> Self {
        let title = cx.translate(&purpose.title());
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(&title)
            .set_directory(flows::first_folder(cx, purpose))
            .add_filter("Quintet", purpose.extensions());
        Self { purpose, answer: Box::pin(dialog.pick_file()), age: Stopwatch::start() }
    }
}

impl Screen for FileDialog {
    fn name(&self) -> &'static str {
        "file-dialog"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) { Transition::back(cx) } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        let purpose = self.purpose;
        match self.answer.as_mut().poll(&mut task::Context::from_waker(Waker::noop())) {
            Poll::Pending => Transition::Stay,
            Poll::Ready(Some(file)) => {
                let open = flows::use_file(cx, purpose, file.path()).unwrap_or_else(|refusal| vec![*refusal]);
                Transition::To { close: 1, open }
            }
            Poll::Ready(None) if self.age.elapsed() < SHORTEST_CANCEL => {
                Transition::replace(1, Route::Browser { folder: flows::first_folder(cx, purpose), purpose })
            }
            Poll::Ready(None) => Transition::close(1),
        }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        MenuDescription::default().titled(cx.translate(&self.purpose.title())).with_lines([tr!(cx, "browser-waiting")])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, Rect::new(340.0, 310.0, 600.0, 110.0), &tr!(cx, "browser-waiting"), &[Hint::back()]);
        });
    }

    fn is_moving(&self) -> bool {
        true
    }
}
