//! A file's name may not match its contents. This finds the real type from the first bytes, for use in messages.

use crate::File;
use std::fmt;

/// The kind of content in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Image,
    Sound,
    Font,
    Other,
}

/// A type of file, which displays as its name with an article.
#[derive(Clone, Copy, Debug)]
pub struct FileType {
    pub category: Category,
    name: &'static str,
}

const PNG: &str = "a PNG image";
const JPEG: &str = "a JPEG image";
const GIF: &str = "a GIF image";
const BMP: &str = "a BMP image";
const VORBIS: &str = "an Ogg Vorbis sound";
const WAV: &str = "a WAV sound";
const MP3: &str = "an MP3 sound";

/// The offset of a signature, the signature, and the type of file that has it. The first match is used.
const SIGNATURES: [(usize, &[u8], Category, &str); 31] = [
    (0, b"\x89PNG", Category::Image, PNG),
    (0, b"\xff\xd8\xff", Category::Image, JPEG),
    (0, b"GIF8", Category::Image, GIF),
    (8, b"WEBP", Category::Image, "a WebP image"),
    (0, b"II*\0", Category::Image, "a TIFF image"),
    (0, b"MM\0*", Category::Image, "a TIFF image"),
    (4, b"ftypavif", Category::Image, "an AVIF image"),
    (4, b"ftypheic", Category::Image, "a HEIC image"),
    (0, b"8BPS", Category::Image, "a Photoshop file"),
    (0, b"gimp xcf", Category::Image, "a GIMP file"),
    (4, b"\xe0\xa5", Category::Image, "an Aseprite file"),
    (0, b"<svg", Category::Image, "an SVG drawing"),
    (28, b"\x01vorbis", Category::Sound, VORBIS),
    (28, b"OpusHead", Category::Sound, "an Opus sound"),
    (28, b"\x7fFLAC", Category::Sound, "a FLAC sound"),
    (0, b"OggS", Category::Sound, "an Ogg file that is cut short or does not hold Vorbis"),
    (8, b"WAVE", Category::Sound, WAV),
    (0, b"ID3", Category::Sound, MP3),
    (0, b"\xff\xf1", Category::Sound, "an AAC sound"),
    (4, b"ftyp", Category::Sound, "an AAC or MP4 file"),
    (0, b"fLaC", Category::Sound, "a FLAC sound"),
    (8, b"AIF", Category::Sound, "an AIFF sound"),
    (0, b"MThd", Category::Sound, "a MIDI file"),
    (0, b"\x30\x26\xb2\x75", Category::Sound, "a WMA sound"),
    (0, b"\x1a\x45\xdf\xa3", Category::Sound, "a WebM or Matroska file"),
    (0, b"\0\x01\0\0", Category::Font, "a TTF font"),
    (0, b"OTTO", Category::Font, "an OTF font"),
    (0, b"ttcf", Category::Font, "a collection of fonts"),
    (0, b"wOF", Category::Font, "a web font"),
    (0, b"version https://git-lfs", Category::Other, "a Git LFS pointer, and not the file that it stands for"),
    (0, b"<!DOCTYPE html", Category::Other, "a web page"),
];

impl FileType {
    pub fn of(file: &File) -> Option<Self> {
        let bytes = file.bytes.as_ref();
        let has = |offset: usize, signature: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(signature));
        if bytes.is_empty() {
            return Some(Self { category: Category::Other, name: "an empty file" });
        }
        // An MP3 with no tag begins with eleven set bits, a version, and the bits of layer 3.
        if matches!(bytes, [0xff, second, ..] if second & 0b1110_0110 == 0b1110_0010) {
            return Some(Self { category: Category::Sound, name: MP3 });
        }
        // Its signature is two plain letters, so the zeros that follow its length are needed too.
        if has(0, b"BM") && has(6, &[0; 4]) {
            return Some(Self { category: Category::Image, name: BMP });
        }
        SIGNATURES
            .into_iter()
            .find(|(offset, signature, ..)| has(*offset, signature))
            .map(|(.., category, name)| Self { category, name })
    }

    pub fn is_usable_image(self) -> bool {
        [PNG, JPEG, GIF, BMP].contains(&self.name)
    }

    pub fn is_usable_sound(self) -> bool {
        [VORBIS, WAV, MP3].contains(&self.name)
    }
}

impl fmt::Display for FileType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
