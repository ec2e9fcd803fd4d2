//! Sends a file from one member to another. The receiver asks for each chunk, so a slow one is never flooded.

use crate::connection::Connection;
use crate::message::{Blob, Message};
use crate::wire::MemberId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Duration;

/// The largest file, packed or unpacked.
pub const MAX_BYTES: usize = 32 << 20;
const CHUNK_BYTES: usize = 32 << 10;
const CHUNKS_IN_FLIGHT: usize = 4;
/// Chunks that have not come in this time are asked for again.
const RETRY_TIME: Duration = Duration::from_secs(3);
const COMPRESSION_LEVEL: u8 = 3;

/// The file that holds a value, unless that is past [`MAX_BYTES`].
pub fn pack(value: &impl Serialize) -> Option<Vec<u8>> {
    let bytes = postcard::to_stdvec(value).ok().filter(|bytes| bytes.len() <= MAX_BYTES)?;
    Some(miniz_oxide::deflate::compress_to_vec(&bytes, COMPRESSION_LEVEL)).filter(|packed| packed.len() <= MAX_BYTES)
}

pub fn unpack<T: DeserializeOwned>(file: &[u8]) -> Option<T> {
    postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_with_limit(file, MAX_BYTES).ok()?).ok()
}

/// Answers a [`Message::Fetch`]. Returns whether the chunk was the last.
pub fn serve(connection: &mut Connection, to: MemberId, blob: Blob, file: &[u8], offset: u32) -> bool {
    let Some(rest) = file.get(offset as usize..) else { return false };
    let bytes = rest[..rest.len().min(CHUNK_BYTES)].to_vec();
    connection.send_bulk(to, &Message::Chunk { blob, offset, total: file.len() as u32, bytes });
    rest.len() <= CHUNK_BYTES
}

/// A file on its way from one member.
pub struct Download {
    blob: Blob,
    pub source: MemberId,
    bytes: Vec<u8>,
    /// The file's length, once the first chunk has told it.
    total: Option<usize>,
    /// The offset of the first chunk that has not been asked for.
    asked: usize,
    retry_at: Duration,
}

impl Download {
    pub fn new(blob: Blob, source: MemberId) -> Self {
        Self { blob, source, bytes: Vec::new(), total: None, asked: 0, retry_at: Duration::ZERO }
    }

    /// Asks for the next chunks.
    pub fn update(&mut self, connection: &mut Connection) {
        if connection.now() >= self.retry_at {
            self.asked = self.bytes.len();
        }
        let wanted = self.total.unwrap_or(CHUNK_BYTES).min(self.bytes.len() + CHUNKS_IN_FLIGHT * CHUNK_BYTES);
        while self.asked < wanted {
            connection.send(self.source, &Message::Fetch { blob: self.blob, offset: self.asked as u32 });
            self.asked += CHUNK_BYTES;
            self.retry_at = connection.now() + RETRY_TIME;
        }
    }

    /// Takes a chunk, if it is the next one.
    pub fn receive(&mut self, from: MemberId, offset: u32, total: u32, bytes: &[u8]) {
        let total = self.total.unwrap_or(total as usize);
        let is_next = from == self.source && offset as usize == self.bytes.len();
        if is_next && total <= MAX_BYTES && self.bytes.len() + bytes.len() <= total {
            self.total = Some(total);
            self.bytes.extend(bytes);
        }
    }

    /// The fraction that has come.
    pub fn progress(&self) -> f32 {
        self.total.map_or(0.0, |total| self.bytes.len() as f32 / total.max(1) as f32)
    }

    /// The file, once all of it has come.
    pub fn file(&self) -> Option<&[u8]> {
        (self.total == Some(self.bytes.len())).then_some(&self.bytes)
    }
}
