use crate::wire::Refusal;

/// Something that happened to a socket.
pub enum SocketEvent {
    Message(Vec<u8>),
    /// The relay closed it, and said why.
    Refused(Refusal),
    /// It could not be opened, or it broke. The text is the system's reason, which a browser does not give.
    Closed(String),
}

impl SocketEvent {
    /// The event for a close frame.
    pub fn closed_with(code: u16) -> Self {
        Refusal::from_close_code(code).map_or(Self::Closed(String::new()), Self::Refused)
    }
}
