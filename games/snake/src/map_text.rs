//! The title and the hint of a map, as messages.
//!
//! A map's file holds its text in English, and the words have the same text as `map-ID` and `map-ID-hint`. Text that
//! differs from its message was written by a user, or comes from an old replay, and is shown as it is.

use crate::content::{Content, OPENED_MAP};
use crate::map::Map;
use quintet_core::language::ENGLISH;
use quintet_core::{Message, Words, message};
use std::sync::LazyLock;

static BUILT_IN_WORDS: LazyLock<Words> = LazyLock::new(|| Words::new([include_str!("../assets/words/en.ftl")]));

/// The message with this id if its English is `text`, or else the text itself.
fn translatable(id: &str, text: &str) -> Message {
    let message = Message::id(id.to_lowercase());
    if BUILT_IN_WORDS.translate_into(ENGLISH, &message) == text { message } else { Message::text(text) }
}

impl Content {
    fn any_map(&self, id: &str) -> Option<&Map> {
        [&self.maps, &self.worlds, &self.arenas].into_iter().find_map(|maps| maps.get(id))
    }

    /// The title to show for a map. A map does not need to have one of its own.
    pub fn title(&self, id: &str) -> Message {
        let title = self.any_map(id).map_or("", |map| map.title.as_str());
        if !title.is_empty() {
            translatable(&format!("map-{id}"), title)
        } else if id == OPENED_MAP {
            message!("map-untitled")
        } else {
            Message::text(id)
        }
    }

    /// The hint to show for a map. It may be empty.
    pub fn hint(&self, id: &str) -> Message {
        let hint = self.any_map(id).map_or("", |map| map.hint.as_str());
        translatable(&format!("map-{id}-hint"), hint)
    }
}
