//! The level's file, and its unsaved work, which is kept in the data folder.
//!
//! The *draft* is the level's whole text as of the author's last pause. The [journal] has the edits since then.

use super::journal;
use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use quintet_content::{File, MAX_TEXT_BYTES, disk};
use quintet_core::Message;
use quintet_runtime::store::{Store, write_atomically};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

/// A draft's first line is this text, followed by its base hash.
const DRAFT_HEADER: &str = "# draft of ";

/// A level's file. It is saved in the encoding that it was read in.
pub struct LevelFile {
    pub path: PathBuf,
    store: Store,
    /// The file's text when it was last read or written.
    pub saved_text: String,
    /// The hash of the file's bytes before the unsaved edits.
    base_hash: u64,
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
    /// The text of the journal.
    journal: String,
}

/// The contents of a draft.
struct Draft<'a> {
    base_hash: u64,
    text: &'a str,
}

impl<'a> Draft<'a> {
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let after_header = str::from_utf8(bytes).ok()?.strip_prefix(DRAFT_HEADER)?;
        let (base_hash, text) = after_header.split_once('\n')?;
        Some(Self { base_hash: base_hash.trim().parse().ok()?, text })
    }
}

/// Reads a file. A file that does not exist yet counts as empty.
fn read_or_empty(path: &Path) -> Result<Vec<u8>> {
    if !disk::exists(path) {
        return Ok(Vec::new());
    }
    let file = File::read(path, MAX_TEXT_BYTES).map_err(|reason| anyhow!("{} {reason}", path.display()))?;
    Ok(file.bytes.as_ref().to_vec())
}

/// The names in the data folder of a level's draft and of its journal.
pub fn unsaved_work_names(level: &Path) -> [String; 2] {
    let draft = Store::draft_name(&level.canonicalize().unwrap_or(level.into()));
    let journal = format!("{draft}{}", Store::JOURNAL_SUFFIX);
    [draft, journal]
}

impl LevelFile {
    pub fn open(path: &Path, store: &Store) -> Result<Self> {
        let bytes = read_or_empty(path)?;
        // Windows-1252 gives every byte a character, so a file in any other old encoding is also saved unchanged.
        let fallback = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or((fallback, 0));
        let (byte_order_mark, body) = bytes.split_at(mark_length);
        let (text, is_malformed) = encoding.decode_without_bom_handling(body);
        let is_text = !is_malformed && !text.contains('\0');
        ensure!(is_text, "{} is not text; if it should be, save it as UTF-8, and a workbook as CSV", path.display());
        let mut store = store.clone();
        store.notices.clear();
        Ok(Self {
            path: path.canonicalize().unwrap_or(path.into()),
            store,
            saved_text: text.into(),
            base_hash: xxh3_64(&bytes),
            encoding,
            byte_order_mark: byte_order_mark.to_vec(),
            journal: String::new(),
        })
    }

    pub fn reopen(&self) -> Result<Self> {
        Self::open(&self.path, &self.store)
    }

    fn draft_name(&self) -> String {
        Store::draft_name(&self.path)
    }

    fn journal_name(&self) -> String {
        format!("{}{}", self.draft_name(), Store::JOURNAL_SUFFIX)
    }

    /// The lines of the journal, if its edits were made to this text.
    pub fn recover_journal(&self, text: &str) -> Option<String> {
        let bytes = self.store.read_bytes(&self.journal_name(), 8 * MAX_TEXT_BYTES).ok()?;
        Some(str::from_utf8(&bytes).ok()?.strip_prefix(&journal::header(text))?.into())
    }

    /// Adds lines to the journal. Returns a notice if that failed.
    pub fn add_to_journal(&mut self, lines: &str) -> Option<Message> {
        self.journal.push_str(lines);
        self.store.write(&self.journal_name(), self.journal.as_bytes());
        self.store.notices.pop()
    }

    /// Keeps a draft that the game cannot read under another name. Returns the notice that says so.
    pub fn set_draft_aside(&mut self) -> Result<Option<Message>> {
        self.store.set_aside(&self.draft_name())?;
        Ok(self.store.notices.pop())
    }

    /// Returns the text of the draft, if it differs from the file's text.
    ///
    /// If the file has changed since the draft was written, [`has_changed`](Self::has_changed) then returns true.
    ///
    /// # Errors
    /// If a draft exists but cannot be read now. Editing would overwrite that draft.
    pub fn recover_draft(&mut self) -> Result<Option<String>> {
        let name = self.draft_name();
        let bytes = match self.store.read_bytes(&name, 2 * MAX_TEXT_BYTES) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            result => result.with_context(|| format!("the unsaved work in {name} cannot be read"))?,
        };
        let Some(draft) = Draft::parse(&bytes) else {
            self.store.set_aside(&name)?;
            return Ok(None);
        };
        if draft.text == self.saved_text {
            return Ok(None);
        }
        self.base_hash = draft.base_hash;
        Ok(Some(draft.text.into()))
    }

    /// Writes the draft, or removes it if the file already has this text, and starts the journal again from there.
    /// Returns a notice if that failed.
    pub fn update_draft(&mut self, text: &str) -> Option<Message> {
        let name = self.draft_name();
        if text == self.saved_text {
            self.store.remove(&name);
        } else {
            self.store.write(&name, format!("{DRAFT_HEADER}{}\n{text}", self.base_hash).as_bytes());
        }
        self.store.remove(&self.journal_name());
        self.journal = journal::header(text);
        self.store.notices.pop()
    }

    /// Removes the draft, and with it the unsaved work.
    pub fn discard_draft(&mut self) {
        let saved_text = self.saved_text.clone();
        self.update_draft(&saved_text);
    }

    /// Whether another program has written the file. A file that cannot be read counts as changed.
    pub fn has_changed(&self) -> bool {
        if !disk::exists(&self.path) {
            return false;
        }
        match read_or_empty(&self.path) {
            Ok(bytes) => xxh3_64(&bytes) != self.base_hash,
            Err(_) => true,
        }
    }

    pub fn save(&mut self, text: &str) -> Result<()> {
        let bytes = self.encode(text)?;
        ensure!(bytes.len() <= MAX_TEXT_BYTES, "the level is larger than the limit of 32 MiB");
        if let Some(folder) = self.path.parent() {
            disk::make_folder(folder)?;
        }
        write_atomically(&self.path, &bytes)?;
        self.saved_text = text.into();
        self.base_hash = xxh3_64(&bytes);
        self.discard_draft();
        // A new file's draft had the name of its path as it was given. From now on it has that of the real path.
        self.path = self.path.canonicalize().unwrap_or(self.path.clone());
        Ok(())
    }

    fn encode(&self, text: &str) -> Result<Vec<u8>> {
        let mut bytes = self.byte_order_mark.clone();
        // encoding_rs can read UTF-16, but cannot write it.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            let (encoded, _, is_lossy) = self.encoding.encode(text);
            ensure!(!is_lossy, "the file is not UTF-8, and cannot hold one of the letters that were typed");
            bytes.extend_from_slice(&encoded);
        }
        Ok(bytes)
    }
}
