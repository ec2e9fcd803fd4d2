//! A WebSocket that never blocks: a thread's on a desktop, and the browser's in a page.

mod event;
#[cfg_attr(target_family = "wasm", path = "page.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod system;

pub use event::SocketEvent;
pub use system::Socket;
