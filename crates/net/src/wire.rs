//! What a member and the relay say to each other, and the limits on it.
//!
//! A member opens a WebSocket on `/CODE?version=V&open=true`. Each binary message then holds one or more postcard values.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Members can share a room only if this is the same for all. The first number is that of the protocol.
pub const VERSION: &str = concat!("1-", env!("CARGO_PKG_VERSION"));
/// The largest message that a member may send.
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// The most that the relay holds for a member who is slow to read. It is also the largest message that the relay sends.
pub const MAX_BACKLOG_BYTES: usize = 512 << 10;
/// The most members of a room: four players, and eight who watch.
pub const MAX_MEMBERS: usize = 12;
/// The WebSocket close codes from here on are free for an application's own use.
const FIRST_CLOSE_CODE: u16 = 4000;

/// A member's number in a room. A later member has a higher one, and none is used twice.
pub type MemberId = u32;

/// What a member says to the relay.
#[derive(Debug, Serialize, Deserialize)]
pub enum ToRelay<'a> {
    /// Passes some bytes on.
    Send {
        /// The member to pass them to, or none for all of the others.
        to: Option<MemberId>,
        /// The bytes, which mean nothing to the relay.
        body: &'a [u8],
    },
    /// Asks for a [`FromRelay::Pong`] with the same number.
    Ping(u64),
    /// Says whether the others wait for this member. The relay drops such a member after a much shorter silence.
    Playing(bool),
}

/// What the relay says to a member. All members get joins, leaves and messages in the same order.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum FromRelay<'a> {
    Welcome { you: MemberId, others: Vec<MemberId> },
    Joined(MemberId),
    Left(MemberId),
    Message { from: MemberId, body: &'a [u8] },
    Pong(u64),
}

/// Adds a value to a message.
pub fn append(message: &mut Vec<u8>, value: &impl Serialize) {
    *message = postcard::to_extend(value, std::mem::take(message)).expect("it is plain data");
}

/// The values in a message, or none if any is malformed.
pub fn split<'a, T: Deserialize<'a>>(mut message: &'a [u8]) -> Option<Vec<T>> {
    let mut values = Vec::new();
    while !message.is_empty() {
        let (value, rest) = postcard::take_from_bytes(message).ok()?;
        values.push(value);
        message = rest;
    }
    Some(values)
}

/// Why the relay closes a connection. The WebSocket's close frame has its number and its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::FromRepr)]
#[repr(u16)]
#[expect(missing_docs, reason = "the texts say it all")]
pub enum Refusal {
    #[error("there is no such room")]
    NoSuchRoom,
    #[error("the room is full: it has 12 members")]
    Full,
    #[error("the room was opened by another version of Quintet")]
    OtherVersion,
    #[error("the relay is at its limit of rooms or connections")]
    Busy,
    #[error("a message was larger than the limit of 64 KiB")]
    TooLarge,
    #[error("messages came faster than the limit of 300, or 2.4 MB, a second")]
    TooFast,
    #[error("more than the limit of 512 KiB was waiting to be read")]
    TooSlow,
    #[error("nothing was heard for too long")]
    Silent,
    #[error("a message could not be read")]
    Malformed,
}

impl Refusal {
    /// Its WebSocket close code.
    pub fn close_code(self) -> u16 {
        FIRST_CLOSE_CODE + self as u16
    }

    /// The refusal that a close code stands for.
    pub fn from_close_code(code: u16) -> Option<Self> {
        Self::from_repr(code.checked_sub(FIRST_CLOSE_CODE)?)
    }
}

/// A token bucket. A message costs one token, and more by its size.
#[derive(Clone, Debug)]
pub(crate) struct RateLimit {
    tokens: f64,
    burst: f64,
    per_second: f64,
    refilled_at: Duration,
}

impl RateLimit {
    const BYTES_PER_TOKEN: f64 = 8192.0;
    /// What the relay allows.
    #[cfg(not(target_family = "wasm"))]
    pub const RELAY: Self = Self::new(600.0, 300.0);
    /// What a member keeps to. It is well under the relay's, because a network delivers messages in bursts.
    pub const MEMBER: Self = Self::new(60.0, 200.0);

    const fn new(burst: f64, per_second: f64) -> Self {
        Self { tokens: burst, burst, per_second, refilled_at: Duration::ZERO }
    }

    /// Pays for a message, if there are enough tokens. `now` is the time since the connection began.
    pub fn take(&mut self, bytes: usize, now: Duration) -> bool {
        let refill = now.saturating_sub(self.refilled_at).as_secs_f64() * self.per_second;
        self.tokens = (self.tokens + refill).min(self.burst);
        self.refilled_at = now;
        let cost = 1.0 + bytes as f64 / Self::BYTES_PER_TOKEN;
        let can_pay = self.tokens >= cost;
        if can_pay {
            self.tokens -= cost;
        }
        can_pay
    }
}
