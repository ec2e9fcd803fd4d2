//! `words/en.ftl`: the words that players read. The shared file comes first, then the game's, then a mod's.

use crate::{Files, Format, Problems, Source};
use quintet_core::Words;

/// The file's name.
pub const FILE: &str = "words/en.ftl";

/// A file of messages, for `quintet check`.
pub const FORMAT: Format = Format {
    kind: "words",
    playable: false,
    binary: None,
    match_score: count_prose_messages,
    check: |source, _, problems| {
        warn_of_errors(source, problems);
        serde_json::json!({ "messages": message_lines(source).count() })
    },
};

/// The text after the id of each line that starts a message.
fn message_lines(source: &Source) -> impl Iterator<Item = &str> {
    let is_id = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    };
    let lines = source.text.lines().filter_map(|line| line.split_once('='));
    lines.filter(move |(id, _)| is_id(id.trim_end())).map(|(_, text)| text.trim())
}

/// A message looks like a line of TOML, except that its text has no quotes.
fn count_prose_messages(source: &Source) -> usize {
    let is_toml = |text: &str| format!("key = {text}").parse::<toml::Table>().is_ok();
    message_lines(source).filter(|text| text.starts_with(char::is_uppercase) && !is_toml(text)).count()
}

fn warn_of_errors(source: &Source, problems: &mut Problems) {
    for error in Words::errors(&source.text).iter().take(Problems::MAX_KEPT + 1) {
        problems.warning(source, error.line, format_args!("this message is not used: {}", error.message));
    }
}

/// The words among some files. A mod's file needs only the messages that it adds or changes.
pub fn load(files: &Files, problems: &mut Problems) -> Words {
    let sources = files.text_layers(FILE, problems);
    for source in &sources {
        warn_of_errors(source, problems);
    }
    Words::new(sources.iter().map(|source| source.text.as_str()))
}
