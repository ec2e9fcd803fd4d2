//! The messages that the page's own scripts show, in each language. They are needed before the program has come.

use crate::folder;
use anyhow::Result;
use quintet_core::{Message, WordFiles, Words, language};
use std::collections::BTreeMap;
use std::path::Path;

/// Besides those whose ids begin with `page-`.
const OTHER_IDS: [&str; 4] = ["hint-back", "notice-all-saved", "notice-not-saved", "viewer-recording"];

/// Each message's text by its id, for each language's tag. A variable stands in the text as `{$name}`.
pub fn of_page(root: &Path) -> Result<BTreeMap<String, BTreeMap<String, String>>> {
    let mut files = WordFiles::new();
    for (name, bytes) in folder::read(&root.join("crates/content/assets/words"))? {
        files.insert(name.with_extension("").display().to_string(), String::from_utf8(bytes)?);
    }
    let page_lines = files[language::ENGLISH].lines().filter(|line| line.starts_with("page-"));
    let ids: Vec<String> =
        page_lines.filter_map(|line| line.split(' ').next()).chain(OTHER_IDS).map(Into::into).collect();
    let words = Words::in_languages(vec![files]);
    let texts = |tag| ids.iter().map(|id| (id.clone(), words.translate_into(tag, &Message::id(id.clone())))).collect();
    Ok(words.languages().map(|tag| (tag.to_owned(), texts(tag))).collect())
}
