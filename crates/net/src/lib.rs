//! Online play for any game with seats.
//!
//! ```text
//! Room --- Connection --- WebSocket --- relay --- the other members' Rooms
//!  |-- Table      who has which seat. One member, the leader, decides it
//!  |-- Content    the host's rules and mod, which a guest downloads
//!  '-- OnlineGame the inputs that are agreed on, and a ggrs session for those that are not yet
//! ```
//!
//! A *member* is anybody in a room. A *player* is a member with a seat, and the others are *watchers*. The *leader* is the
//! member whom the screens and the manual call the host.
//!
//! The [`relay`] only passes messages on, in one order for all. `docs/online.md` explains the design.
//! Start reading at [`Room`].

mod address;
mod connection;
mod content;
mod download;
mod game;
mod hashes;
mod message;
#[cfg(not(target_family = "wasm"))]
pub mod relay;
mod rollback;
mod room;
mod socket;
mod stop;
mod table;
pub mod wire;

pub use address::{AddressError, Code, DEFAULT_PORT, RelayAddress, RoomAddress, secret_number};
pub use content::Content;
pub use room::{Evidence, Offer, Profile, Room};
pub use stop::Stop;
pub use table::{Seat, Status, Table};
