//! `assets.txt`: a user's own textures, animations, fonts and sounds.

use crate::files::ASSETS_FILE;
use crate::find;
use crate::media::check_font;
use crate::records::{Fields, Grammar, Refused};
use crate::{File, Format, Image, MAX_MEDIA_BYTES, Problems, SoundReader, Source};
use quintet_core::draw::Animation;
use quintet_core::{Rect, Sprite, Vec2};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The name under which an assets file is found.
pub const FILE: &str = ASSETS_FILE;

const GRAMMAR: Grammar = Grammar { keywords: &["Texture", "Animation", "Font", "Sound"], inner: &[] };

/// An assets file, for `quintet check`.
pub const FORMAT: Format = Format {
    kind: "assets",
    playable: false,
    binary: None,
    match_score: |source| GRAMMAR.match_score(source),
    check: |source, request, problems| {
        let assets = Assets::load(source, request.file.as_deref(), problems);
        crate::check::decode_images(assets.textures.values(), problems);
        let RecordCounts { textures, animations, fonts, sounds } = assets.records;
        serde_json::json!({ "textures": textures, "animations": animations, "fonts": fonts, "sounds": sounds })
    },
};

/// The assets that an assets file names. One that cannot be read is left out, with a warning.
#[derive(Debug, Default)]
pub struct Assets {
    /// Textures by name.
    pub textures: BTreeMap<String, Image>,
    /// Animations by name.
    pub animations: BTreeMap<String, Animation>,
    /// Fonts, in file order.
    pub fonts: Vec<File>,
    /// Sounds by name.
    pub sounds: BTreeMap<String, File>,
    /// Every file that it names and that is there.
    pub paths: Vec<PathBuf>,
    records: RecordCounts,
}

/// How many records of each kind a file has, whether or not their files could be read.
#[derive(Debug, Default)]
struct RecordCounts {
    textures: usize,
    animations: usize,
    fonts: usize,
    sounds: usize,
}

/// An Animation record, which may come before its texture's.
struct Strip<'a> {
    name: &'a str,
    texture: &'a str,
    frames: u32,
    ticks_per_frame: u32,
    line: u32,
}

/// The assets file that goes with a level: `assets.txt` beside it or one folder up.
pub fn beside(level: &Path) -> Option<PathBuf> {
    find_near(level, FILE)
}

/// Finds a path that is written in `file`. It starts from that file's folder, or from the one above.
fn find_near(file: &Path, written: &str) -> Option<PathBuf> {
    let folder = file.parent()?;
    find(folder, written).or_else(|| find(&folder.join(".."), written))
}

impl Assets {
    /// Reads the text of the assets file at `path`, and the files that it names.
    pub fn load(source: &Source, path: Option<&Path>, problems: &mut Problems) -> Self {
        let mut assets = Self::default();
        let mut strips = Vec::new();
        let mut textures = BTreeMap::new();
        let mut cache = FileCache { path, files: BTreeMap::new() };
        GRAMMAR.read(source, problems, |keyword, fields| {
            let name = fields.word("a name")?;
            match keyword {
                "Texture" => {
                    let image = cache.open(fields, |file| Image::new(file, false))?;
                    if image.as_ref().is_some_and(Image::is_animated) {
                        fields.warn("only the first frame of an animated image is used: put the frames side by side");
                    }
                    textures.insert(name, image);
                    assets.records.textures += 1;
                }
                "Font" => {
                    if let Some(file) = cache.open(fields, |file| check_font(&file).map(|()| file))? {
                        assets.fonts.push(file);
                    }
                    assets.records.fonts += 1;
                }
                "Sound" => {
                    if let Some(file) = cache.open(fields, |file| SoundReader::new(&file).map(|_| file))? {
                        assets.sounds.insert(name.to_owned(), file);
                    }
                    assets.records.sounds += 1;
                }
                _ => {
                    strips.push(Strip {
                        name,
                        texture: fields.word("a texture's name")?,
                        frames: fields.integer("the frame count", 1..=1024)? as u32,
                        ticks_per_frame: fields.integer("the ticks that a frame lasts", 0..=1_000_000)? as u32,
                        line: fields.line(),
                    });
                    assets.records.animations += 1;
                }
            }
            Ok(())
        });

        for strip in strips {
            let Strip { name, texture, frames, line, .. } = strip;
            match textures.get(texture) {
                Some(Some(image)) if image.width() >= frames => {
                    assets.animations.insert(name.into(), strip.animation(image));
                }
                Some(Some(_)) => {
                    problems.warning(source, line, format_args!("{texture} is too narrow for {frames} frames"))
                }
                Some(None) => {}
                None => {
                    let hint = crate::suggestion(texture, textures.keys().copied());
                    problems.warning(source, line, format_args!("{name} uses the unknown texture {texture}{hint}"));
                }
            }
        }
        assets.textures = textures.into_iter().filter_map(|(name, image)| Some((name.to_owned(), image?))).collect();
        assets.paths = cache.files.into_keys().collect();
        assets
    }
}

/// Reads each named file once, however many records name it.
struct FileCache<'a> {
    path: Option<&'a Path>,
    files: BTreeMap<PathBuf, Result<File, String>>,
}

impl FileCache<'_> {
    fn open<T>(
        &mut self,
        fields: &mut Fields,
        check: impl Fn(File) -> Result<T, String>,
    ) -> Result<Option<T>, Refused> {
        let written = fields.path(|written| self.path.and_then(|path| find_near(path, written)).is_some())?;
        let file = match self.path.and_then(|path| find_near(path, written)) {
            Some(path) => self.files.entry(path).or_insert_with_key(|path| File::read(path, MAX_MEDIA_BYTES)).clone(),
            None => Err("is not in this file's folder or the one above".into()),
        };
        let warn =
            |why| fields.warn(format_args!("{written} {why}; anything built in under this name is used instead"));
        Ok(file.and_then(check).map_err(warn).ok())
    }
}

impl Strip<'_> {
    /// Frames lie side by side. Where the width does not divide evenly, the spare columns go unused.
    fn animation(&self, image: &Image) -> Animation {
        let width = image.width() / self.frames;
        let height = image.height();
        let bounds = Rect::around(Vec2::ZERO, Vec2::new(width as f32, height as f32));
        let frame = |i| Sprite {
            image: image.id,
            texels: [i * width, 0, (i + 1) * width, height].map(|n| n as u16),
            bounds,
            turns: 0,
        };
        Animation { frames: (0..self.frames).map(frame).collect(), ticks_per_frame: self.ticks_per_frame }
    }
}
