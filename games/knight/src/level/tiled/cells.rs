//! A tile layer's data, in each of Tiled's encodings.

use super::node::Node;
use base64::Engine;
use std::io::Read;

/// A layer's global tile ids, row by row. It unpacks no more than one beyond those `expected`.
pub fn decode(data: &Node, expected: usize) -> Result<Vec<u32>, String> {
    const ADVICE: &str = "choose CSV under Map Properties > Tile Layer Format";
    if data.first("chunk").is_some() {
        return Err("is in chunks, as an infinite map's are: open the map in Tiled and save it again".into());
    }
    match data.get("encoding").unwrap_or("csv") {
        "csv" => {
            let cells = data.text.trim().trim_end_matches(',').split(',').map(str::trim).take(expected + 1);
            cells
                .map(|cell| {
                    cell.trim_end_matches(".0")
                        .parse()
                        .map_err(|_| format!("has \"{cell}\" where a tile's number should be"))
                })
                .collect()
        }
        "base64" => {
            let text: String = data.text.split_whitespace().collect();
            let packed = base64::prelude::BASE64_STANDARD.decode(text).map_err(damaged)?;
            let unpacked: Box<dyn Read> = match data.get("compression").unwrap_or_default() {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
                "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(damaged)?),
                other => return Err(format!("has the unknown compression {other}: {ADVICE}")),
            };
            let mut bytes = Vec::new();
            unpacked.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes).map_err(damaged)?;
            Ok(bytes.as_chunks().0.iter().map(|id| u32::from_le_bytes(*id)).collect())
        }
        other => Err(format!("has the unknown encoding {other}: {ADVICE}")),
    }
}

fn damaged(error: impl std::fmt::Display) -> String {
    format!("is damaged or cut short ({error})")
}
