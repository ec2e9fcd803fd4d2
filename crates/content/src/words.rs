//! `words/TAG.ftl`: the words that players read, in the language with that tag. The shared file comes first, then the
//! game's, then a mod's.

use crate::{Files, Format, Problems, Source};
use quintet_core::{WordFiles, Words, language};

const FOLDER: &str = "words";
const EXTENSION: &str = ".ftl";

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
    // Some scripts have no capitals.
    let begins_sentence = |letter: char| letter.is_alphabetic() && !letter.is_lowercase();
    message_lines(source).filter(|text| text.starts_with(begins_sentence) && !is_toml(text)).count()
}

fn warn_of_errors(source: &Source, problems: &mut Problems) {
    for error in Words::errors(&source.text).iter().take(Problems::MAX_KEPT + 1) {
        problems.warning(source, error.line, format_args!("this message is not used: {}", error.message));
    }
}

/// The name of each language's file.
pub(crate) fn file_names(files: &Files) -> impl Iterator<Item = String> + use<> {
    files.list(FOLDER, EXTENSION).into_iter()
}

/// The words among some files. A mod's file needs only the messages that it adds or changes.
pub fn load(files: &Files, problems: &mut Problems) -> Words {
    let mut layers = Vec::new();
    for (index, sources) in files.folder_layers(FOLDER, EXTENSION, problems).into_iter().enumerate() {
        // The first two are built in, and a test has checked them.
        let is_users = index >= 2;
        let mut layer = WordFiles::new();
        for (stem, source) in sources {
            let Some(tag) = language::parse_tag(&stem) else {
                let advice = "name it by its language's tag, such as it.ftl or pt-PT.ftl";
                problems.file_warning(&source.name, format_args!("these words are not used: {advice}"));
                continue;
            };
            if is_users {
                warn_of_errors(&source, problems);
            }
            layer.insert(tag, source.text);
        }
        layers.push(layer);
    }
    Words::in_languages(layers)
}
