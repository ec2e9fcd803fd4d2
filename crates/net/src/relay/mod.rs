//! The relay. It passes messages between the members of each room, and serves the page.
//!
//! It simulates nothing and stores nothing, and it runs on one thread. More rooms only need more relays.

mod member;
mod rooms;
mod server;
mod site;

pub use server::{Options, Relay};
pub use site::usual_site;
