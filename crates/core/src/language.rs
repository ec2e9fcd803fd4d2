//! The languages that the player reads.
//!
//! Like a C program's locale, they are set once for a thread, and every [`Words`](crate::Words) follows them. So a change
//! shows at once, in views that are already open. Rules never translate, so a language cannot change a run.

use std::cell::RefCell;
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::Script;

/// The language that has every message, and that stands in for any that a translation lacks.
pub const ENGLISH: &str = "en";

thread_local! {
    static PREFERRED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Sets the tags of the languages that the player reads, the best first.
pub fn set_preferred(tags: Vec<String>) {
    PREFERRED.set(tags);
}

/// The tags that were last set.
pub fn preferred() -> Vec<String> {
    PREFERRED.with_borrow(Vec::clone)
}

/// A tag in its usual spelling: `pt-BR` for `PT_br`. Returns `None` for text that is no language's tag.
pub fn parse_tag(text: &str) -> Option<String> {
    let tag: LanguageIdentifier = text.parse().ok()?;
    // The parser takes any four letters after a region for a variant, but BCP 47 keeps those for scripts.
    let has_misplaced_script = tag.variants().any(|variant| variant.as_str().parse::<Script>().is_ok());
    let is_language = (2..=3).contains(&tag.language.as_str().len());
    (is_language && !has_misplaced_script).then(|| tag.to_string())
}

/// The one of some tags that suits the player best, if any does.
pub fn choose<'a>(available: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    PREFERRED.with_borrow(|preferred| preferred.iter().find_map(|wanted| closest(wanted, available.clone())))
}

/// The same tag, or else the same language in another region.
pub fn closest<'a>(wanted: &str, mut available: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let exact = available.clone().find(|tag| tag.eq_ignore_ascii_case(wanted));
    exact.or_else(|| available.find(|tag| without_region(tag).eq_ignore_ascii_case(without_region(wanted))))
}

/// What stands between the thousands of a number.
pub fn thousands_separator() -> char {
    match choose(["de", "en", "es", "fr", "ja", "pt", "ru", "zh"].into_iter()) {
        Some("de" | "es" | "pt") => '.',
        Some("fr" | "ru") => '\u{202f}',
        _ => ',',
    }
}

fn without_region(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

#[test]
fn the_first_language_that_is_there_is_chosen_in_any_region() {
    let chosen = |preferred: &[&str]| {
        set_preferred(preferred.iter().map(|tag| tag.to_string()).collect());
        choose(["en", "fr", "pt-BR", "pt-PT"].into_iter())
    };
    assert_eq!(chosen(&["nl", "fr-CA", "en"]), Some("fr"));
    assert_eq!(chosen(&["en-GB", "fr"]), Some("en"));
    assert_eq!(chosen(&["pt-pt"]), Some("pt-PT"));
    assert_eq!(chosen(&["pt"]), Some("pt-BR"));
    assert_eq!(chosen(&["nl"]), None);
}

#[test]
fn a_tag_has_its_parts_in_order() {
    assert_eq!(parse_tag("ZH_hant_tw").as_deref(), Some("zh-Hant-TW"));
    assert_eq!(parse_tag("de-CH-1996").as_deref(), Some("de-CH-1996"));
    for text in ["zh-TW-Hant", "fr-FR-copy", "de-basic1-latn", "notes", ""] {
        assert_eq!(parse_tag(text), None, "{text}");
    }
}
