//! What both kinds of socket report.

use crate::wire::Refusal;
use quintet_runtime::Stopwatch;

/// Something that happened to a socket.
pub enum SocketEvent {
    /// A message, and a stopwatch that started when it arrived.
    Message { bytes: Vec<u8>, waiting: Stopwatch },
    /// The relay closed it, and said why.
    Refused(Refusal),
    /// It could not be opened, or it broke. The text is the system's reason, which a browser does not give.
    Closed(String),
}

impl SocketEvent {
    /// The event for a message that has just arrived.
    pub fn arrived(bytes: Vec<u8>) -> Self {
        Self::Message { bytes, waiting: Stopwatch::start() }
    }

    /// The event for a close frame.
    pub fn closed_with(code: u16) -> Self {
        Refusal::from_close_code(code).map_or(Self::Closed(String::new()), Self::Refused)
    }
}
