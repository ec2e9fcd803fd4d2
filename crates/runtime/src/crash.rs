//! Saves the replay that leads to a panic, so that the player can send it with a bug report.

use crate::Session;
use crate::store::Store;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Does some work on what holds a session. If that panics, the session's replay is saved in the data folder, its
/// path is printed, and the panic continues.
pub fn guarded<T: ?Sized, R>(
    holder: &mut T,
    run_to_save: impl FnOnce(&T) -> Option<(&dyn Session, Store)>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    catch_unwind(AssertUnwindSafe(|| work(holder))).unwrap_or_else(|panic| {
        if let Some((session, mut store)) = run_to_save(holder) {
            let name = store.free_name(|n| format!("crashes/{}-{n}.replay", session.info().id));
            if store.write(&name, &session.replay().encode()) {
                let tick = session.ticks();
let path = store.path(&name);
                eprintln!("quintet: this is a bug. It came after tick {tick} of this replay, so please send it with your report:\n{}", path.display());
            }
            for notice in &store.notices {
                eprintln!("quintet: {}", session.loaded().sheet().translate(notice));
            }
        }
        resume_unwind(panic)
    })
}
