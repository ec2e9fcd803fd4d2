//! A map's tile layers. Each is written again in the encoding that it was read in.

use super::markup;
use crate::level::tiled::node::Node;
use crate::level::tiled::{cells, xml};
use base64::Engine;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use quintet_content::editing::Area;
use quintet_content::editing::splice::spliced;
use quintet_core::IVec2;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use std::io::Read;

#[derive(Clone, PartialEq)]
pub struct TileLayer {
    /// Where its element starts. A new layer has no element yet.
    pub byte: Option<usize>,
    pub size: IVec2,
    /// The cell of the map that its first cell lies on.
    pub shift: IVec2,
    /// Global tile ids, row by row.
    pub ids: Vec<u32>,
    /// Whether it takes part in play.
    pub is_shown: bool,
    /// Whether back walls belong on it, and not the other tiles.
    pub is_back: bool,
}

impl TileLayer {
    /// A layer with no tiles.
    pub fn empty(size: IVec2, is_back: bool) -> Self {
        let ids = vec![0; size.element_product() as usize];
        Self { byte: None, size, shift: IVec2::ZERO, ids, is_shown: true, is_back }
    }

    /// Returns `None` if its data is damaged. Such a layer is left as it is.
    pub fn read(node: &Node, size: IVec2) -> Option<Self> {
        let mut layer =
            Self { byte: Some(node.byte), ..Self::empty(size, node.name().to_lowercase().contains("back")) };
        if let Some(data) = node.first("data").filter(|data| !data.text.trim().is_empty()) {
            layer.ids = cells::decode(data, layer.ids.len()).ok().filter(|ids| ids.len() == layer.ids.len())?;
        }
        Some(layer)
    }

    /// The index in `ids` of a cell of the map, if the layer covers it.
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let own = cell - self.shift;
        Area::sized(self.size).contains(own).then(|| (own.y * self.size.x + own.x) as usize)
    }

    /// The cells that have a tile, each with its global id.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, u32)> {
        Area::sized(self.size).moved(self.shift).cells().zip(self.ids.iter().copied()).filter(|(_, id)| *id != 0)
    }

    /// Adds or cuts columns at the right, and rows at the bottom.
    pub fn resize(&mut self, size: IVec2) {
        let cells = Area::sized(size).moved(self.shift).cells();
        self.ids = cells.map(|cell| self.index(cell).map_or(0, |index| self.ids[index])).collect();
        self.size = size;
    }

    /// A layer's element, with this layer's size and tiles.
    pub fn written_into(&self, element: String) -> String {
        let element = markup::with_attribute(element, "width", self.size.x);
        let element = markup::with_attribute(element, "height", self.size.y);
        let Ok(node) = xml::read(&element) else { return element };
        let splice = match node.first("data") {
            Some(data) => {
                markup::rewrite(&element, data.byte, |_| self.data(data.get("encoding"), data.get("compression")))
            }
            None => markup::append(&element, 0, " ", &format!("  {}", self.data(Some("csv"), None))),
        };
        spliced(&element, vec![splice])
    }

    /// Its `data` element.
    fn data(&self, encoding: Option<&str>, compression: Option<&str>) -> String {
        match encoding {
            None => {
                let tile =
                    |id: &u32| if *id == 0 { "   <tile/>\n".into() } else { format!("   <tile gid=\"{id}\"/>\n") };
                format!("<data>\n{}  </data>", String::from_iter(self.ids.iter().map(tile)))
            }
            Some("base64") => {
                let bytes: Vec<u8> = self.ids.iter().flat_map(|id| id.to_le_bytes()).collect();
                let (attribute, packed) = match compression {
                    Some(method @ ("zlib" | "gzip" | "zstd")) => {
                        (format!(" compression=\"{method}\""), pack(&bytes, method))
                    }
                    _ => (String::new(), bytes),
                };
                let text = base64::prelude::BASE64_STANDARD.encode(packed);
                format!("<data encoding=\"base64\"{attribute}>\n   {text}\n  </data>")
            }
            Some(_) => {
                let row = |ids: &[u32]| Vec::from_iter(ids.iter().map(u32::to_string)).join(",");
                let rows: Vec<String> = self.ids.chunks(self.size.x as usize).map(row).collect();
                format!("<data encoding=\"csv\">\n{}\n</data>", rows.join(",\n"))
            }
        }
    }
}

fn pack(bytes: &[u8], method: &str) -> Vec<u8> {
    let mut encoder: Box<dyn Read> = match method {
        "zlib" => Box::new(ZlibEncoder::new(bytes, Compression::default())),
        "gzip" => Box::new(GzEncoder::new(bytes, Compression::default())),
        _ => return compress_to_vec(bytes, CompressionLevel::Fastest),
    };
    let mut packed = Vec::new();
    encoder.read_to_end(&mut packed).expect("bytes in memory can be read");
    packed
}
