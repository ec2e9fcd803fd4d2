//! The words in a map: tablets, and the names of its area, shrines, passages, arenas and charms.
//!
//! A map holds plain text, so that it reads well in an editor. Text that is the English of one of the game's `map-`
//! messages stands for that message. Any other text is shown as it was written.

use crate::level::{Theme, Thing};
use quintet_core::Message;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The id of each `map-` message, by its English. Each of these messages is one line of plain text.
static IDS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../assets/words/en.ftl").lines().filter(|line| line.starts_with("map-"));
    lines.filter_map(|line| line.split_once(" = ")).map(|(id, english)| (english, id)).collect()
});

impl Thing {
    /// Its name, as players read it.
    pub fn title(&self) -> Message {
        match IDS.get(self.name.as_str()) {
            Some(id) => Message::id(*id),
            None => Message::text(&self.name),
        }
    }

    /// What the charm of its name does.
    pub(crate) fn charm_description(&self) -> Message {
        Message::id(format!("charm-{}-about", self.name))
    }
}

impl Theme {
    /// The name of its area, as players read it.
    pub(crate) fn title(self) -> Message {
        Message::id(format!("stage-{}", self.name()))
    }
}
