//! A link that holds the thing itself, after the `#`. A browser sends that part to no server.
//!
//! It is `PAGE#play1.LENGTH.DATA`. DATA has LENGTH characters of URL-safe Base64, which hold a CRC-32 and then the
//! deflated postcard of a [`Shared`].

use super::Shared;
use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use quintet_content::MAX_TEXT_BYTES;

/// The most characters in a link that is handed out as text. A longer one goes in a file.
pub const MAX_CHARS: usize = 64_000;
/// The extension of a file that holds a link.
pub const EXTENSION: &str = "quintet";
/// The most that a link holds once it is unpacked.
pub const MAX_BYTES: usize = 2 * MAX_TEXT_BYTES;

/// The format that this release writes, and the newest that it reads.
const FORMAT: u32 = 1;
const COMPRESSION_LEVEL: u8 = 9;
const DAMAGED: &str = "the link is damaged: ask for it again, and copy all of it";

/// What follows the mark that begins a link's fragment. Some chat programs escape the `#`.
fn after_mark(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("#play").or_else(|| text.split_once("%23play"))?;
    let (format, _) = rest.split_once('.')?;
    format.parse::<u32>().is_ok().then_some(rest)
}

/// Whether some text holds such a link, whole or not.
pub fn is_in(text: &str) -> bool {
    after_mark(text).is_some()
}

/// The link that a file holds, if it holds nothing else. A level that mentions a link is still a level.
pub fn in_file(file: &quintet_content::File) -> Option<String> {
    let start = &file.bytes.as_ref()[..file.bytes.as_ref().len().min(1024)];
    let start = String::from_utf8_lossy(start).replace('\0', "");
    if !start.split_whitespace().next().is_some_and(is_in) {
        return None;
    }
    Some(quintet_content::Source::decode(file, &mut Default::default())?.text)
}

/// The link that opens something in the page at an address.
///
/// # Errors
/// If it is past [`MAX_BYTES`].
pub fn encode(page: &str, shared: &Shared) -> Result<String> {
    let plain = postcard::to_stdvec(shared)?;
    ensure!(plain.len() <= MAX_BYTES, "it is larger than the limit of 64 MiB");
    let packed = miniz_oxide::deflate::compress_to_vec(&plain, COMPRESSION_LEVEL);
    let data = URL_SAFE_NO_PAD.encode([&crc32fast::hash(&packed).to_le_bytes(), packed.as_slice()].concat());
    Ok(format!("{page}#play{FORMAT}.{}.{data}", data.len()))
}

/// Reads a link. It may stand in a sentence, and a mail program may have broken it into lines.
///
/// # Errors
/// Says whether it is cut short, damaged, or from a newer release.
pub fn decode(text: &str) -> Result<Shared> {
    let (format, rest) =
        after_mark(text).and_then(|rest| rest.split_once('.')).context("this is not a Quintet link")?;
    ensure!(format.parse() == Ok(FORMAT), "this link has format {format}, and needs a newer Quintet");
    let (length, data) = rest.split_once('.').context("the link is cut short: copy all of it")?;
    let length: usize = length.parse().ok().context(DAMAGED)?;
    let is_line_break = |letter: &char| letter.is_whitespace() || *letter == '>';
    let letters = data.chars().filter(|letter| !is_line_break(letter));
    let data: String = letters.take(length).collect();
    if data.len() < length {
        bail!("the link is cut short: it has {} of its {length} characters. Copy all of it", data.len());
    }
    let bytes = URL_SAFE_NO_PAD.decode(data).ok().context(DAMAGED)?;
    let (checksum, packed) = bytes.split_first_chunk().context(DAMAGED)?;
    ensure!(crc32fast::hash(packed) == u32::from_le_bytes(*checksum), DAMAGED);
    let plain = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BYTES);
    let plain = plain.ok().context("the link is damaged, or holds more than the limit of 64 MiB")?;
    postcard::from_bytes(&plain)
        .ok()
        .context("the link holds files that are damaged or unsafe, or needs a newer Quintet")
}
