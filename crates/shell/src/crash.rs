//! Bugs report themselves: a panic leaves the replay that reaches it.

use crate::Session;
use crate::store::Store;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Does some work on what holds a session. If that panics, the session's replay is saved in the data folder, its
/// place is printed, and the panic goes on.
pub fn guarded<T: ?Sized, R>(
    holder: &mut T,
    wreck: impl FnOnce(&T) -> Option<(&dyn Session, Store)>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    catch_unwind(AssertUnwindSafe(|| work(holder))).unwrap_or_else(|panic| {
        if let Some((session, mut store)) = wreck(holder) {
            let name = store.free_name(|n| format!("crashes/{}-{n}.replay", session.info().id));
            if store.write(&name, &session.replay().encode()) {
                let (tick, path) = (session.ticks(), store.path(&name));
                eprintln!("quintet: this is a bug. It came after tick {tick} of this replay, so please send it with your report:\n{}", path.display());
            }
            for notice in &store.notices {
                eprintln!("quintet: {notice}");
            }
        }
        resume_unwind(panic)
    })
}
