//! Live editing: gives the running game its files again whenever one is saved.

use super::Context;
use quintet_content::{Problem, Problems, Severity};
use quintet_core::message;

impl Context {
    /// Lets time pass, and reloads the current run if its files have changed.
    pub fn watch_files(&mut self, seconds: f64) {
        if self.run.as_mut().is_some_and(|run| run.watcher.poll(seconds)) {
            self.reload();
        }
    }

    /// Reloads the current run at once, if it has any files of the user's.
    pub fn reload_if_custom(&mut self) {
        if self.run.as_ref().is_some_and(|run| run.watcher.has_files()) {
            self.reload();
        }
    }

    /// Loads the current run's files again. If they have errors, the run keeps its old content.
    pub fn reload(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| !run.from_replay_or_editor) else { return };
        let mut problems = Problems::default();
        let entry = &mut self.games[self.game];
        let Some(loaded) = entry.cartridge.load(&run.request, &mut problems) else {
            let errors = problems.list().iter().filter(|problem| problem.severity == Severity::Error);
            run.watcher.errors = errors.map(Problem::headline).collect();
            self.play_sound("ui-deny");
            return;
        };
        if !run.session.reload(loaded.clone()) {
            self.notify(message!("notice-edit-limit"));
            return;
        }
        let new_warnings = run.watcher.restart(&run.request, &*loaded, problems.list());
        if entry.request == run.request {
            entry.loaded = Some(loaded);
        }
        self.notify_problems(&new_warnings);
        self.play_sound("ui-select");
    }
}
