//! Saves the run when the program panics or loses its graphics device.

use super::Shell;
use crate::flows;
use crate::ui::Signal;
use quintet_core::message;
use quintet_runtime::store::Store;
use quintet_runtime::{Session, guarded};

impl Shell {
    /// Pauses and saves, because the program must start again. Returns whether a run was being played.
    pub fn prepare_to_restart(&mut self) -> bool {
        let was_playing = self.screens.iter().any(|screen| screen.name() == "play");
        self.send(Signal::Interrupted);
        self.leave_screens();
        was_playing
    }

    /// Continues the run that [`prepare_to_restart`](Self::prepare_to_restart) saved, and tells the player what happened.
    pub fn recover(&mut self, was_playing: bool) {
        self.notify(message!("notice-graphics-lost"));
        if was_playing && let Some(record) = self.cx.data.runs.runs.first().filter(|run| run.suspended).cloned() {
            self.cx.select_game(&record.game);
            self.screens.truncate(1);
            let transition = flows::continue_run(&mut self.cx, record);
            self.apply(transition);
        }
    }

    /// Does some work. If it panics, the replay of the run on screen is saved for a bug report.
    pub fn guarded<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        guarded(self, Self::run_to_save, work)
    }

    /// The run to save after a panic, and the store to save it in.
    pub(crate) fn run_to_save(&self) -> Option<(&dyn Session, Store)> {
        Some((self.session()?, self.cx.store.clone()))
    }
}
