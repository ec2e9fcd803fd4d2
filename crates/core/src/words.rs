//! The words that players read, as [Fluent](https://projectfluent.org) messages, in each language.

use crate::language::{self, ENGLISH};
use crate::{Argument, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{Arc, OnceLock};

/// The text of the `.ftl` files of one folder, by the tag of their language.
pub type WordFiles = BTreeMap<String, String>;

/// A syntax error in a `.ftl` file.
#[derive(Debug)]
pub struct WordsError {
    /// The line, counted from 1.
    pub line: u32,
    /// What is wrong.
    pub message: String,
}

/// Messages in several languages. It answers in the one that suits [the player](language) best.
#[derive(Clone)]
pub struct Words(Arc<Languages>);

struct Languages {
    layers: Vec<WordFiles>,
    /// Each is parsed when it is first needed. English is always there.
    translations: BTreeMap<String, OnceLock<Translation>>,
}

struct Translation {
    /// It holds the English messages too, so that a translated one can refer to any other.
    bundle: FluentBundle<FluentResource>,
    /// The ids of the messages that it lacks, or whose English a later layer has changed.
    untranslated: BTreeSet<String>,
}

fn parse(text: &str) -> FluentResource {
    FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable)
}

/// The ids of the messages that each of some layers adds or changes.
fn changed_ids(layers: &[FluentResource]) -> Vec<Vec<String>> {
    let mut latest = BTreeMap::new();
    let mut changes = Vec::new();
    for layer in layers {
        let mut changed = Vec::new();
        for entry in layer.entries() {
            if let Entry::Message(message) = entry
                && latest.insert(message.id.name, &message.value) != Some(&message.value)
            {
                changed.push(message.id.name.to_owned());
            }
        }
        changes.push(changed);
    }
    changes
}

impl Translation {
    fn new(layers: &[WordFiles], tag: &str) -> Self {
        let resources_of =
            |tag: &str| Vec::from_iter(layers.iter().map(|layer| parse(layer.get(tag).map_or("", String::as_str))));
        let mut resources = resources_of(ENGLISH);
        let mut untranslated = BTreeSet::new();
        if tag != ENGLISH {
            let translated = resources_of(tag);
            for (in_english, in_language) in changed_ids(&resources).into_iter().zip(changed_ids(&translated)) {
                untranslated.extend(in_english);
                for id in in_language {
                    untranslated.remove(&id);
                }
            }
            resources.extend(translated);
        }
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The fonts have no glyphs for the direction marks that Fluent would put round each variable.
        bundle.set_use_isolating(false);
        for resource in resources {
            bundle.add_resource_overriding(resource);
        }
        Self { bundle, untranslated }
    }
}

impl Words {
    /// Reads English `.ftl` files. A message in a later file replaces one with the same id.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a str>) -> Self {
        Self::in_languages(files.into_iter().map(|text| [(ENGLISH.into(), text.into())].into()).collect())
    }

    /// Reads folders of `.ftl` files, of which later ones win. Entries with errors are left out.
    pub fn in_languages(layers: Vec<WordFiles>) -> Self {
        let tags = layers.iter().flat_map(BTreeMap::keys).cloned().chain([ENGLISH.into()]);
        let translations = tags.map(|tag| (tag, OnceLock::new())).collect();
        Self(Arc::new(Languages { layers, translations }))
    }

    /// The syntax errors in a `.ftl` file.
    pub fn errors(text: &str) -> Vec<WordsError> {
        let Err((_, errors)) = FluentResource::try_new(text.into()) else { return Vec::new() };
        let breaks: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line = |offset: usize| breaks.partition_point(|&line_break| line_break < offset) as u32 + 1;
        errors.iter().map(|error| WordsError { line: line(error.pos.start), message: error.to_string() }).collect()
    }

    /// The tag of each of its languages.
    pub fn languages(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.translations.keys().map(String::as_str)
    }

    /// The tag of the language that it answers in.
    pub fn language(&self) -> &str {
        language::choose(self.languages()).unwrap_or(ENGLISH)
    }

    /// The ids of the messages that one of its [languages](Self::languages) shows in English.
    pub fn untranslated(&self, tag: &str) -> Vec<&str> {
        self.translation(tag).untranslated.iter().map(String::as_str).collect()
    }

    fn translation(&self, tag: &str) -> &Translation {
        self.0.translations[tag].get_or_init(|| Translation::new(&self.0.layers, tag))
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.translation(self.language()).bundle.has_message(id)
    }

    /// What to call a row of content: the message `KIND-NAME`, such as `enemy-bat`, or else the name itself.
    pub fn title(&self, kind: &str, name: &str) -> String {
        let id = format!("{kind}-{}", name.to_lowercase());
        if self.has(&id) { self.translate(&Message::id(id)) } else { name.replace(['-', '_'], " ") }
    }

    /// The text of a message.
    pub fn translate(&self, message: &Message) -> String {
        self.translate_into(self.language(), message)
    }

    /// The text of a message in one of its [languages](Self::languages).
    pub fn translate_into(&self, tag: &str, message: &Message) -> String {
        let (id, args) = match message {
            Message::Text(text) => return text.clone(),
            Message::Id { id, args } => (id, args),
        };
        let is_translated = !self.translation(tag).untranslated.contains(id.as_ref());
        let bundle = &self.translation(if is_translated { tag } else { ENGLISH }).bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else { return id.to_string() };
        let mut values = FluentArgs::new();
        for (name, argument) in args {
            match argument {
                Argument::Number(number) => values.set(name.as_ref(), *number),
                Argument::Message(inner) => values.set(name.as_ref(), self.translate_into(tag, inner)),
            }
        }
        // Fluent writes a variable that has no value as its name in braces, so the errors need no other report.
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::new([])
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.languages()).finish()
    }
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
    use crate::message;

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

    fn layer(files: &[(&str, &str)]) -> WordFiles {
        files.iter().map(|&(tag, text)| (tag.into(), text.into())).collect()
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_english_fills_its_gaps() {
        let russian = "lives = { $count ->\n [one] жизнь\n [few] жизни\n *[many] жизней\n}";
        let words = Words::in_languages(vec![layer(&[("en", FILE), ("ru", russian)])]);
        language::set_preferred(vec!["ru-RU".into()]);
        assert_eq!([21, 3, 11].map(|count| tr!(words, "lives", count = count)), ["жизнь", "жизни", "жизней"]);
        assert_eq!(tr!(words, "cave"), "the cave");
        assert_eq!(words.untranslated("ru"), ["at", "cave"]);
    }

    #[test]
    fn a_mods_change_to_the_english_hides_the_old_translation_and_a_copy_does_not() {
        let game = layer(&[("en", "cave = the cave\nbat = bat"), ("fr", "cave = la grotte\nbat = chauve-souris")]);
        let mut changed = game.clone();
        changed.insert("en".into(), "cave = the pit\nbat = bat".into());
        let words = Words::in_languages(vec![game, changed]);
        language::set_preferred(vec!["fr".into()]);
        assert_eq!([tr!(words, "cave"), tr!(words, "bat")], ["the pit", "chauve-souris"]);
    }
}
