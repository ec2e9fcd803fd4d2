//! What a file really is, by its first bytes, so that a message can say so whatever the file is named.

use crate::File;
use std::fmt;

/// What a type of file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Image,
    Sound,
    Font,
    Other,
}

/// A type of file, which displays as its name with an article.
#[derive(Clone, Copy, Debug)]
pub struct FileType {
    pub holds: Holds,
    name: &'static str,
}

const USABLE_IMAGES: [&str; 4] = ["a PNG image", "a JPEG image", "a GIF image", "a BMP image"];
const USABLE_SOUNDS: [&str; 3] = ["an Ogg Vorbis sound", "a WAV sound", "an MP3 sound"];

/// Where a type's mark stands in a file, the mark, and the type. The first that fits counts.
const MARKS: [(usize, &[u8], Holds, &str); 31] = [
    (0, b"\x89PNG", Holds::Image, USABLE_IMAGES[0]),
    (0, b"\xff\xd8\xff", Holds::Image, USABLE_IMAGES[1]),
    (0, b"GIF8", Holds::Image, USABLE_IMAGES[2]),
    (8, b"WEBP", Holds::Image, "a WebP image"),
    (0, b"II*\0", Holds::Image, "a TIFF image"),
    (0, b"MM\0*", Holds::Image, "a TIFF image"),
    (4, b"ftypavif", Holds::Image, "an AVIF image"),
    (4, b"ftypheic", Holds::Image, "a HEIC image"),
    (0, b"8BPS", Holds::Image, "a Photoshop file"),
    (0, b"gimp xcf", Holds::Image, "a GIMP file"),
    (4, b"\xe0\xa5", Holds::Image, "an Aseprite file"),
    (0, b"<svg", Holds::Image, "an SVG drawing"),
    (28, b"\x01vorbis", Holds::Sound, USABLE_SOUNDS[0]),
    (28, b"OpusHead", Holds::Sound, "an Opus sound"),
    (28, b"\x7fFLAC", Holds::Sound, "a FLAC sound"),
    (0, b"OggS", Holds::Sound, "an Ogg file that is cut short or does not hold Vorbis"),
    (8, b"WAVE", Holds::Sound, USABLE_SOUNDS[1]),
    (0, b"ID3", Holds::Sound, USABLE_SOUNDS[2]),
    (0, b"\xff\xf1", Holds::Sound, "an AAC sound"),
    (4, b"ftyp", Holds::Sound, "an AAC or MP4 file"),
    (0, b"fLaC", Holds::Sound, "a FLAC sound"),
    (8, b"AIF", Holds::Sound, "an AIFF sound"),
    (0, b"MThd", Holds::Sound, "a MIDI file"),
    (0, b"\x30\x26\xb2\x75", Holds::Sound, "a WMA sound"),
    (0, b"\x1a\x45\xdf\xa3", Holds::Sound, "a WebM or Matroska file"),
    (0, b"\0\x01\0\0", Holds::Font, "a TTF font"),
    (0, b"OTTO", Holds::Font, "an OTF font"),
    (0, b"ttcf", Holds::Font, "a collection of fonts"),
    (0, b"wOF", Holds::Font, "a web font"),
    (0, b"version https://git-lfs", Holds::Other, "a Git LFS pointer, and not the file that it stands for"),
    (0, b"<!DOCTYPE html", Holds::Other, "a web page"),
];

impl FileType {
    pub fn of(file: &File) -> Option<Self> {
        let bytes = file.bytes.as_ref();
        let has = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
        if bytes.is_empty() {
            return Some(Self { holds: Holds::Other, name: "an empty file" });
        }
        // An MP3 with no tag begins with eleven set bits, a version, and the bits of layer 3.
        if matches!(bytes, [0xff, second, ..] if second & 0b1110_0110 == 0b1110_0010) {
            return Some(Self { holds: Holds::Sound, name: USABLE_SOUNDS[2] });
        }
        // Its mark is two plain letters, so the zeros that follow its length are needed too.
        if has(0, b"BM") && has(6, &[0; 4]) {
            return Some(Self { holds: Holds::Image, name: USABLE_IMAGES[3] });
        }
        MARKS.into_iter().find(|(offset, mark, ..)| has(*offset, mark)).map(|(.., holds, name)| Self { holds, name })
    }

    pub fn is_usable_image(self) -> bool {
        USABLE_IMAGES.contains(&self.name)
    }

    pub fn is_usable_sound(self) -> bool {
        USABLE_SOUNDS.contains(&self.name)
    }
}

impl fmt::Display for FileType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
