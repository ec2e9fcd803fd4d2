//! What rules and stored files hold in place of words: an id, with arguments. A view turns it into text when it draws.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// Something to tell the player, before it is put into a language. Make one with [`message!`](crate::message).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Message {
    /// Text that is shown as it is, such as the title that a user gave their level.
    Text(String),
    /// A message of a `.ftl` file.
    Id {
        /// Its id. If no file has this id, the id itself is shown.
        id: Cow<'static, str>,
        /// The values of its variables.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        args: BTreeMap<Cow<'static, str>, Argument>,
    },
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    /// A whole number, which can select a plural form.
    Number(i64),
    /// Text, or another message.
    Message(Message),
}

impl Message {
    /// The message with this id.
    pub fn id(id: impl Into<Cow<'static, str>>) -> Self {
        Self::Id { id: id.into(), args: BTreeMap::new() }
    }

    /// Text that is shown as it is.
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    /// The same message, with a variable set.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Self::Id { args, .. } = &mut self {
            args.insert(name.into(), value.into());
        }
        self
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::text("")
    }
}

/// A string in the source code is an id.
impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::id(id)
    }
}

/// A string that was made or read at run time is text.
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A borrowed string, such as a level's title, is text too.
impl From<&String> for Message {
    fn from(text: &String) -> Self {
        Self::text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Message(Message::Text(text))
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Message(Message::text(text))
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64);

/// Makes a [`Message`] from an id and the values of its variables: `message!("wave", number = 3)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::id($id)$(.with(stringify!($name), $value))*
    };
}
