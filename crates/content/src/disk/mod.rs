//! The few things that Quintet does with users' files. In a browser, the page keeps them.

#[cfg_attr(target_family = "wasm", path = "page.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod system;

pub use system::{append, exists, lock, make_folder, remove, rename, replace};
pub(crate) use system::{fetch, read};
