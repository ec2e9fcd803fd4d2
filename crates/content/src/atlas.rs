//! libGDX's `.atlas` files, in the legacy layout and the newer one. `docs/knight.md` describes them.

use crate::{File, Format, Image, MAX_MEDIA_BYTES, Problems, Request, Source, find, suggestion};
use quintet_core::{Rect, Sprite};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;

const MAX_PAGES_AND_REGIONS: usize = 50_000;
/// The `index` of a region that is not a numbered frame.
const NO_INDEX: i32 = -1;
const PAGE_KEYS: [&str; 5] = ["size", "format", "filter", "repeat", "pma"];
const REGION_KEYS: [&str; 8] = ["xy", "size", "offset", "orig", "bounds", "offsets", "rotate", "index"];
const FORMATS: [&str; 7] = ["Alpha", "Intensity", "LuminanceAlpha", "RGB565", "RGBA4444", "RGB888", "RGBA8888"];
const FILTERS: [&str; 7] = [
    "Nearest",
    "Linear",
    "MipMap",
    "MipMapNearestNearest",
    "MipMapLinearNearest",
    "MipMapNearestLinear",
    "MipMapLinearLinear",
];

/// An atlas, for `quintet check`.
pub const FORMAT: Format = Format {
    kind: "atlas",
    playable: false,
    binary: None,
    match_score: |source| {
        let keys = source.text.lines().filter_map(|line| Some(line.split_once(':')?.0.trim().to_lowercase()));
        keys.filter(|key| PAGE_KEYS.iter().chain(&REGION_KEYS).any(|known| known == key)).count()
    },
    check: |source, request, problems| serde_json::json!(check(source, request, problems)),
};

/// Reads the atlas that is a request's file, and finds its problems and those of its images.
pub fn check(source: &Source, request: &Request, problems: &mut Problems) -> Atlas {
    let atlas = Atlas::parse(source, problems);
    if let Some(path) = &request.file {
        let images = atlas.images(source, |name| read_beside(path, name), problems);
        crate::check::decode_images(images.iter().flatten(), problems);
    }
    atlas
}

/// Named parts of some images.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Atlas {
    /// In file order.
    pub pages: Vec<Page>,
    /// In file order.
    pub regions: Vec<Region>,
}

/// One image of an atlas.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Page {
    /// Its path, from the atlas's folder.
    pub file: String,
    /// The width that the atlas states. The image's real size is used instead.
    pub width: i32,
    /// The height that the atlas states.
    pub height: i32,
    #[serde(skip)]
    smooth: bool,
    #[serde(skip)]
    premultiplied: bool,
    #[serde(skip)]
    line: u32,
}

/// One frame. Its size and offsets are those of the upright picture, and `offset_y` is from the bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "they are libGDX's names")]
pub struct Region {
    pub name: String,
    pub page: usize,
    pub index: i32,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub offset_x: i32,
    pub offset_y: i32,
    pub original_width: i32,
    pub original_height: i32,
    pub degrees: i32,
    #[serde(skip)]
    line: u32,
}

/// Reads a file that an atlas names.
///
/// # Errors
/// Says why it cannot be read.
pub fn read_beside(atlas: &Path, name: &str) -> Result<File, String> {
    let path = atlas.parent().and_then(|folder| find(folder, name)).ok_or("is not beside the atlas")?;
    File::read(&path, MAX_MEDIA_BYTES)
}

fn numbers<const N: usize>(values: &str, fields: [&mut i32; N]) -> Result<(), String> {
    let mut parsed = values.split(',').map(|value| value.trim().parse::<i32>());
    let expected =
        || if N == 1 { "a whole number".to_owned() } else { format!("{N} whole numbers with commas between") };
    for field in fields {
        *field = parsed.next().and_then(Result::ok).ok_or_else(expected)?;
    }
    Ok(())
}

fn word<'a>(value: &'a str, known: &[&str]) -> Result<&'a str, String> {
    let value = value.trim();
    if known.contains(&value) { Ok(value) } else { Err(format!("one of {}", known.join(", "))) }
}

impl Page {
    fn set(&mut self, key: &str, values: &str) -> Result<(), String> {
        match key {
            "size" => numbers(values, [&mut self.width, &mut self.height])?,
            "format" => {
                word(values, &FORMATS)?;
            }
            "filter" => {
                let (minify, magnify) = values.split_once(',').unwrap_or((values, ""));
                word(minify, &FILTERS)?;
                self.smooth = word(magnify, &FILTERS)? != "Nearest";
            }
            "pma" => self.premultiplied = values == "true",
            _ => {}
        }
        Ok(())
    }
}

impl Region {
    fn set(&mut self, key: &str, values: &str) -> Result<(), String> {
        let Self { x, y, width, height, offset_x, offset_y, original_width, original_height, degrees, index, .. } =
            self;
        match key {
            "xy" => numbers(values, [x, y]),
            "size" => numbers(values, [width, height]),
            "bounds" => numbers(values, [x, y, width, height]),
            "offset" => numbers(values, [offset_x, offset_y]),
            "orig" => numbers(values, [original_width, original_height]),
            "offsets" => numbers(values, [offset_x, offset_y, original_width, original_height]),
            "index" => numbers(values, [index]),
            "rotate" => numbers(&values.replace("true", "90").replace("false", "0"), [degrees])
                .map_err(|_| "true, false or whole degrees".into()),
            _ => Ok(()),
        }
    }

    /// Its left, top, right and bottom texels, if it lies on a page of some size.
    fn texels(&self, page: [u32; 2]) -> Option<[u16; 4]> {
        let [width, height] =
            if self.degrees % 180 == 90 { [self.height, self.width] } else { [self.width, self.height] };
        let [page_width, page_height] = page;
        let right = self.x.checked_add(width)?;
        let bottom = self.y.checked_add(height)?;
        let has_negative = self.x < 0 || self.y < 0 || width < 0 || height < 0;
        if has_negative || right as u32 > page_width || bottom as u32 > page_height {
            return None;
        }
        Some([self.x, self.y, right, bottom].map(|edge| edge as u16))
    }

    /// Its picture on its page, a pixel to the unit, with the pivot at the middle of its untrimmed frame's bottom edge.
    pub fn sprite(&self, page: &Image) -> Sprite {
        let height = self.height as f32;
        let left = self.offset_x as f32 - self.original_width as f32 / 2.0;
        let top = -(self.offset_y as f32) - height;
        let bounds = Rect::new(left, top, self.width as f32, height);
        let turns = if self.degrees % 90 == 0 { self.degrees / 90 } else { 0 };
        self.texels(page.size).map_or(Sprite::MISSING, |texels| Sprite {
            image: page.id,
            texels,
            bounds,
            turns: turns.rem_euclid(4) as u8,
        })
    }
}

impl Atlas {
    /// Reads an atlas as libGDX does, except that a field with too few values is an error.
    pub fn parse(source: &Source, problems: &mut Problems) -> Self {
        let mut atlas = Self::default();
        let mut page_is_open = false;
        let mut in_region = false;
        for (text, line) in source.text.lines().map(str::trim).zip(1..) {
            if atlas.pages.len() + atlas.regions.len() > MAX_PAGES_AND_REGIONS {
                problems.error(source, line, "this atlas has more than the limit of 50,000 pages and regions");
                return Self::default();
            }
            match text.split_once(':') {
                _ if text.is_empty() => {
                    page_is_open = false;
                    in_region = false;
                }
                None if page_is_open => {
                    atlas.regions.push(Region {
                        name: text.into(),
                        page: atlas.pages.len() - 1,
                        index: NO_INDEX,
                        line,
                        ..Region::default()
                    });
                    in_region = true;
                }
                None => {
                    atlas.pages.push(Page { file: text.into(), line, ..Page::default() });
                    page_is_open = true;
                }
                Some(_) if atlas.pages.is_empty() => {}
                Some(_) if !page_is_open => {
                    problems.error(source, line, "expected a page's file name after the blank line")
                }
                Some((key, values)) => atlas.set_field(in_region, key.trim(), values.trim(), source, line, problems),
            }
        }
        for region in &mut atlas.regions {
            if region.original_width == 0 && region.original_height == 0 {
                region.original_width = region.width;
                region.original_height = region.height;
            }
        }
        if atlas.regions.is_empty() {
            problems.file_warning(&source.name, "this atlas has no regions");
        }
        atlas
    }

    fn set_field(
        &mut self,
        in_region: bool,
        key: &str,
        values: &str,
        source: &Source,
        line: u32,
        problems: &mut Problems,
    ) {
        let (result, known) = match self.regions.last_mut() {
            Some(region) if in_region => (region.set(key, values), &REGION_KEYS[..]),
            _ => (self.pages.last_mut().map_or(Ok(()), |page| page.set(key, values)), &PAGE_KEYS[..]),
        };
        if let Err(expected) = result {
            problems.error(source, line, format_args!("{key} is {values}: expected {expected}"));
            return;
        }
        if known.contains(&key) {
            return;
        }
        if known.iter().any(|known| known.eq_ignore_ascii_case(key)) {
            problems.error(
                source,
                line,
                format_args!("keys are in lower case{}", suggestion(key, known.iter().copied())),
            );
        } else if REGION_KEYS.contains(&key) {
            problems.error(
                source,
                line,
                format_args!("{key} belongs to a region, but the blank line above began a new page"),
            );
        }
    }

    /// Each name's frames: by index, with those that have none last, and else in file order.
    pub fn animations(&self) -> BTreeMap<&str, Vec<&Region>> {
        let mut animations: BTreeMap<&str, Vec<&Region>> = BTreeMap::new();
        for region in &self.regions {
            animations.entry(&region.name).or_default().push(region);
        }
        for frames in animations.values_mut() {
            frames.sort_by_key(|region| (region.index == NO_INDEX, region.index));
        }
        animations
    }

    /// The pages' images, if all can be read. What is wrong with them is a warning.
    pub fn images(
        &self,
        source: &Source,
        read: impl Fn(&str) -> Result<File, String>,
        problems: &mut Problems,
    ) -> Option<Vec<Image>> {
        let load = |page: &Page| {
            let image = read(&page.file).and_then(|file| Image::new(file, page.smooth));
            let image = image.map_err(|why| problems.warning(source, page.line, format_args!("{} {why}", page.file)));
            image.ok().map(|image| Image { premultiplied: page.premultiplied, ..image })
        };
        // Every page is tried, so that each bad one gets its warning.
        let loaded: Vec<Option<Image>> = self.pages.iter().map(load).collect();
        let images: Vec<Image> = loaded.into_iter().collect::<Option<_>>()?;
        let mut outside = self.regions.iter().filter(|region| region.texels(images[region.page].size).is_none());
        if let Some(region) = outside.next() {
            let image = &images[region.page];
            let [width, height] = image.size;
            let others = match outside.count() {
                0 => String::new(),
                count => format!(", and so do {count} more regions"),
            };
            let page = format!("{}, which is {width}x{height}", image.file.name);
            problems.warning(
                source,
                region.line,
                format_args!("{} lies outside its page's image, {page}{others}", region.name),
            );
        }
        Some(images)
    }
}
