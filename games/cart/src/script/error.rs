//! A mistake in a script.

use serde::{Deserialize, Serialize};

/// The most characters in a message. A message may quote the script's own text.
const MAX_MESSAGE_CHARS: usize = 300;

/// What went wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptError {
    /// The line, counted from 1. It is 0 until it is known.
    pub line: u32,
    /// What happened. A hint follows a semicolon.
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Box<ScriptError>>;

impl ScriptError {
    #[cold]
    pub fn new(message: impl ToString) -> Box<Self> {
        Box::new(Self { line: 0, message: message.to_string().chars().take(MAX_MESSAGE_CHARS).collect() })
    }

    /// Gives the error a line, unless it has one.
    pub fn at(mut self: Box<Self>, line: u32) -> Box<Self> {
        if self.line == 0 {
            self.line = line;
        }
        self
    }
}

/// Returns an error with a formatted message.
macro_rules! fail {
    ($($message:tt)+) => {
        return Err($crate::script::ScriptError::new(format_args!($($message)+)).into())
    };
}
pub(crate) use fail;
