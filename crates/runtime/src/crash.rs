//! Saves the replay that leads to a panic, so that the player can send it with a bug report.

use crate::Session;
use crate::store::Store;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Calls `work` on `holder`. If that panics, the replay of the session that `run_to_save` finds in `holder` is saved in
/// the data folder, its path is printed, and the panic continues.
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
                let request = "so please send it with your report";
                eprintln!("quintet: this is a bug. It came after tick {tick} of this replay, {request}:");
                eprintln!("{}", store.path(&name).display());
            }
            for notice in &store.notices {
                eprintln!("quintet: {}", session.loaded().sheet().translate(notice));
            }
        }
        resume_unwind(panic)
    })
}
