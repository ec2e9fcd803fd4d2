//! Finds the message for a name, a hint, a sign or a remark of a level.
//!
//! Level files hold plain text, so that they read well in an editor and a replay carries its own words. The text of the
//! built-in levels is also in `words/en.ftl`, and is looked up there by its English.

use quintet_core::Message;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const ENGLISH: &str = include_str!("../assets/words/en.ftl");
/// How the ids of those messages begin. Each is one line of plain text.
const PREFIXES: [&str; 5] = ["level-name-", "level-hint-", "place-", "sign-", "remark-"];

static IDS_BY_TEXT: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let messages = ENGLISH.lines().filter_map(|line| line.split_once(" = "));
    let of_levels = messages.filter(|(id, _)| PREFIXES.iter().any(|prefix| id.starts_with(prefix)));
    of_levels.map(|(id, text)| (text, id)).collect()
});

/// The message for some text of a level. Text that no built-in level has is shown as it was written.
pub fn message_for(text: &str) -> Message {
    IDS_BY_TEXT.get(text).map_or_else(|| Message::text(text), |id| Message::id(*id))
}
