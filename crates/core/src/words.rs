//! The words that players read, as [Fluent](https://projectfluent.org) messages.
//!
//! Rules and stored files hold a [`Message`], which is an id with arguments. A view turns it into text when it draws.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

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

/// A syntax error in a `.ftl` file.
#[derive(Debug)]
pub struct WordsError {
    /// The line, counted from 1.
    pub line: u32,
    /// What is wrong.
    pub message: String,
}

/// The messages of one language.
#[derive(Clone)]
pub struct Words(Arc<FluentBundle<FluentResource>>);

impl Words {
    /// Reads `.ftl` files. A message in a later file replaces one with the same id. Entries with errors are left out.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en is a language tag")]);
        // The fonts have no glyphs for the direction marks that Fluent would put round each variable.
        bundle.set_use_isolating(false);
        for text in files {
            let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self(Arc::new(bundle))
    }

    /// The syntax errors in a `.ftl` file.
    pub fn errors(text: &str) -> Vec<WordsError> {
        let Err((_, errors)) = FluentResource::try_new(text.into()) else { return Vec::new() };
        let breaks: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line = |offset: usize| breaks.partition_point(|&line_break| line_break < offset) as u32 + 1;
        errors.iter().map(|error| WordsError { line: line(error.pos.start), message: error.to_string() }).collect()
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// What to call a row of content: the message `KIND-NAME`, such as `enemy-bat`, or else the name itself.
    pub fn title(&self, kind: &str, name: &str) -> String {
        let id = format!("{kind}-{}", name.to_lowercase());
        if self.has(&id) { self.translate(&Message::id(id)) } else { name.replace(['-', '_'], " ") }
    }

    /// The text of a message.
    pub fn translate(&self, message: &Message) -> String {
        let (id, args) = match message {
            Message::Text(text) => return text.clone(),
            Message::Id { id, args } => (id, args),
        };
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else { return id.to_string() };
        let mut values = FluentArgs::new();
        for (name, argument) in args {
            match argument {
                Argument::Number(number) => values.set(name.as_ref(), *number),
                Argument::Message(inner) => values.set(name.as_ref(), self.translate(inner)),
            }
        }
        // Fluent writes a variable that has no value as its name in braces, so the errors need no other report.
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::new([])
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Words").field(&self.0.locales).finish()
    }
}

/// Makes a [`Message`] from an id and the values of its variables: `message!("wave", number = 3)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::id($id)$(.with(stringify!($name), $value))*
    };
}

/// Makes a message and translates it at once: `tr!(sheet, "wave", number = 3)`.
#[macro_export]
macro_rules! tr {
    ($words:expr, $($message:tt)+) => {
        $words.translate(&$crate::message!($($message)+))
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str =
        "lives = { $count ->\n [one] One life\n *[other] { $count } lives\n}\nat = At { $place }\ncave = the cave";

    #[test]
    fn a_number_selects_its_plural_form() {
        let words = Words::new([FILE]);
        assert_eq!([1, 3].map(|count| tr!(words, "lives", count = count)), ["One life", "3 lives"]);
    }

    #[test]
    fn a_users_text_is_never_taken_for_an_id() {
        let words = Words::new([FILE]);
        assert_eq!(tr!(words, "at", place = message!("cave")), "At the cave");
        assert_eq!(tr!(words, "at", place = "cave"), "At cave");
        assert_eq!(words.translate(&Message::text("cave")), "cave");
    }

    #[test]
    fn a_later_file_replaces_a_message() {
        assert_eq!(tr!(Words::new([FILE, "cave = the pit"]), "cave"), "the pit");
    }

    #[test]
    fn a_syntax_error_names_its_line() {
        assert_eq!(Words::errors("good = Fine\nbad text\n")[0].line, 2);
    }
}
