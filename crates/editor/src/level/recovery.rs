//! Opens a level with its unsaved work.

use super::document::Document;
use super::file::LevelFile;
use super::journal;
use anyhow::{Result, anyhow};
use quintet_content::editing::Editable;
use quintet_content::{Loaded, Request};
use quintet_core::{Message, message};

/// Reads a text of the level that a request names.
pub fn read<G: Editable>(loaded: &Loaded<G>, request: &Request, text: &str) -> Result<G::Text> {
    let path = request.file.clone().unwrap_or_default();
    G::read_level(loaded, request, text).map_err(|reason| anyhow!("{} {reason}", path.display()))
}

/// The level of a file, and what to tell its author. Unsaved work comes back as one undo step.
pub fn open<G: Editable>(
    loaded: &Loaded<G>,
    request: &Request,
    file: &mut LevelFile,
) -> Result<(Document<G>, Option<Message>)> {
    let saved = match G::FORMAT.templates.last() {
        Some(template) if file.saved_text.trim().is_empty() => template.text.into(),
        _ => file.saved_text.clone(),
    };
    let mut document = Document::new(read(loaded, request, &saved)?);
    let mut latest = file.recover_draft()?.unwrap_or_else(|| saved.clone());
    if let Some(lines) = file.recover_journal(&latest)
        && let Ok(text) = read(loaded, request, &latest)
    {
        let mut edited = Document::<G>::new(text);
        journal::replay(&mut edited, &lines);
        latest = edited.text();
    }
    if latest == saved {
        return Ok((document, None));
    }
    let Ok(text) = read(loaded, request, &latest) else { return Ok((document, file.set_draft_aside()?)) };
    document.replace(text);
    Ok((document, Some(message!("editor-status-recovered"))))
}
