//! The level's file, and the draft in the data folder that holds what is not saved.

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use quintet_content::{File, MOST_TEXT_BYTES, disk};
use quintet_shell::store::{Store, write_atomically};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

pub struct Disk {
    pub path: PathBuf,
    store: Store,
    /// The file's text when it was last read or written.
    pub saved: String,
    /// The hash of the bytes that the edits began from.
    base: u64,
    encoding: &'static Encoding,
    mark: Vec<u8>,
}

/// A file that is not there yet is empty.
fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let file = disk::exists(path).then(|| File::read(path, MOST_TEXT_BYTES)).transpose();
    Ok(file.map_err(|why| anyhow!("{} {why}", path.display()))?.map_or(Vec::new(), |file| file.bytes.as_ref().to_vec()))
}

impl Disk {
    pub fn open(path: &Path, store: &Store) -> Result<Self> {
        let bytes = bytes_of(path)?;
        // Windows-1252 gives every byte a character, so any other old encoding comes back unchanged too.
        let plain = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((plain, 0));
        let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
        ensure!(
            !is_damaged && !text.contains('\0'),
            "{} is not text; if it should be, save it as UTF-8",
            path.display()
        );
        let (path, mut store) = (path.canonicalize().unwrap_or(path.into()), store.clone());
        store.notices.clear();
        Ok(Self { path, store, saved: text.into(), base: xxh3_64(&bytes), encoding, mark: bytes[..mark].into() })
    }

    pub fn reopen(&self) -> Result<Self> {
        Self::open(&self.path, &self.store)
    }

    fn draft_name(&self) -> String {
        Store::draft_name(&self.path)
    }

    /// The work that was left unsaved. If the file has changed since, [`has_changed`](Self::has_changed) will say so.
    ///
    /// # Errors
    /// If there is a draft that cannot be read now, which editing would write over.
    pub fn recover(&mut self) -> Result<Option<String>> {
        let name = self.draft_name();
        let bytes = match self.store.read_bytes(&name, 2 * MOST_TEXT_BYTES) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            bytes => bytes.with_context(|| format!("the unsaved work in {name} cannot be read"))?,
        };
        let parts = str::from_utf8(&bytes).ok().and_then(|draft| draft.strip_prefix("# draft of ")?.split_once('\n'));
        let Some((Ok(base), text)) = parts.map(|(base, text)| (base.trim().parse(), text)) else {
            self.store.set_aside(&name)?;
            return Ok(None);
        };
        if text == self.saved {
            return Ok(None);
        }
        self.base = base;
        Ok(Some(text.into()))
    }

    /// Writes the draft, or drops it if the text is the file's. Returns what went wrong.
    pub fn keep(&mut self, text: &str) -> Option<String> {
        let name = self.draft_name();
        if text == self.saved {
            self.store.remove(&name);
        } else {
            self.store.write(&name, format!("# draft of {}\n{text}", self.base).as_bytes());
        }
        self.store.notices.pop()
    }

    /// Whether something else has written the file.
    pub fn has_changed(&self) -> bool {
        disk::exists(&self.path) && bytes_of(&self.path).ok().is_none_or(|bytes| xxh3_64(&bytes) != self.base)
    }

    pub fn save(&mut self, text: &str) -> Result<()> {
        let mut bytes = self.mark.clone();
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(if self.encoding == UTF_16LE {
                u16::to_le_bytes
            } else {
                u16::to_be_bytes
            }));
        } else {
            let (encoded, _, is_lossy) = self.encoding.encode(text);
            ensure!(!is_lossy, "the file is not UTF-8, and cannot hold one of the letters that were typed");
            bytes.extend_from_slice(&encoded);
        }
        self.path.parent().map(disk::make_folder).transpose()?;
        write_atomically(&self.path, &bytes)?;
        (self.saved, self.base) = (text.into(), xxh3_64(&bytes));
        self.keep(text);
        Ok(())
    }
}
