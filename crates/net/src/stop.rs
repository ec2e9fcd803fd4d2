//! The reasons why online play stops.

use crate::wire::Refusal;
use quintet_core::{Message, TICK_RATE, message};

/// Why a member could not join a room, or can no longer play in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The relay said why.
    Refused(Refusal),
    /// The relay could not be reached. The text is the system's reason, if it gave one.
    NoAnswer(String),
    /// The connection broke, and could not be made again.
    ConnectionLost,
    /// Nobody in the room sent the game.
    NoHost,
    /// The host's game cannot be loaded, for this reason.
    BadContent(String),
    /// Two members had different states after this tick.
    Mismatch(u32),
}

impl Stop {
    /// What to tell the player.
    pub fn message(&self) -> Message {
        match self {
            Self::Refused(Refusal::NoSuchRoom) => message!("online-no-such-room"),
            Self::Refused(Refusal::Full) => message!("online-full"),
            Self::Refused(Refusal::OtherVersion) => message!("online-other-version"),
            Self::Refused(Refusal::Busy) => message!("online-busy"),
            Self::Refused(other) => message!("online-refused", reason = other.to_string()),
            Self::NoAnswer(reason) if reason.is_empty() => message!("online-no-answer"),
            Self::NoAnswer(reason) => message!("online-no-answer-because", reason = reason.as_str()),
            Self::ConnectionLost => message!("online-connection-lost"),
            Self::NoHost => message!("online-no-host"),
            Self::BadContent(reason) => message!("online-bad-content", reason = reason.as_str()),
            Self::Mismatch(tick) => message!("online-mismatch", second = tick / TICK_RATE),
        }
    }
}
