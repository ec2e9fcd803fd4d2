//! The few things that Quintet does with users' files. In a browser, the page keeps them.

#[cfg_attr(target_family = "wasm", path = "page.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod system;

pub use system::{
    append, children, exists, fetch, fetch_later, is_file, is_folder, list, lock, make_folder, read, remove,
    remove_folder, rename, replace,
};
#[cfg(target_family = "wasm")]
pub use system::{choose_file, download};
