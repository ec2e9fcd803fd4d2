//! A game's images, fonts and sounds. They stay as the bytes of their files until a device needs them.

use crate::file_type::FileType;
use crate::staging::{self, Mixing, Piece};
use crate::{File, Files, Image, Problems, SoundReader, loose_sprites, sheet, words};
use quintet_core::Sheet;
use quintet_core::cutscene::Cutscenes;
use quintet_core::draw::FontId;
use std::collections::BTreeMap;

/// The folders of the effects and of the music.
pub(crate) const SOUND_FOLDERS: [&str; 2] = ["sounds", "music"];
/// The extension of the built-in sounds.
const BUILT_IN_EXTENSION: &str = ".ogg";
/// The extensions that a sound file may have.
pub(crate) const SOUND_EXTENSIONS: [&str; 3] = [BUILT_IN_EXTENSION, ".mp3", ".wav"];

/// All that a game shows and plays.
#[derive(Clone, Debug, Default)]
pub struct Media {
    /// The images that its sprites are cut from.
    pub images: Vec<Image>,
    /// Its fonts. The default id is Quintet's own.
    pub fonts: BTreeMap<FontId, File>,
    /// The fonts for the letters that those lack, each by the tag of the language that it is best for.
    pub language_fonts: BTreeMap<String, File>,
    /// For each effect, the files to try, in order of preference.
    pub sounds: BTreeMap<String, Vec<File>>,
    /// For each piece of music, the files to try. The further layers of `NAME` are `NAME.2`, `NAME.3` and so on.
    pub music: BTreeMap<String, Vec<File>>,
    /// The titles and bars of the pieces.
    pub pieces: BTreeMap<String, Piece>,
    /// What some of the effects do besides being heard.
    pub mix: BTreeMap<String, Mixing>,
    /// Its cutscenes.
    pub cutscenes: Cutscenes,
}

impl Media {
    /// Every file that it holds.
    pub fn files(&self) -> impl Iterator<Item = &File> {
        let images = self.images.iter().map(|image| &image.file);
        let sounds = self.sounds.values().chain(self.music.values()).flatten();
        images.chain(self.fonts.values()).chain(self.language_fonts.values()).chain(sounds)
    }

    /// The files of a piece's layers above its first, from the calmest up. A built-in layer would not fit a user's own
    /// piece, so that has only the user's own layers.
    pub fn upper_layers(&self, piece: &str) -> Vec<File> {
        // A user's file comes before the built-in one among the choices. A mere copy of that does not count.
        let is_users =
            |choices: &[File]| matches!(choices, [own, .., built_in] if own.bytes.as_ref() != built_in.bytes.as_ref());
        let is_users_piece = self.music.get(piece).is_some_and(|choices| is_users(choices));
        let layers = (2..).map_while(|layer| self.music.get(&format!("{piece}.{layer}")));
        layers
            .take_while(|choices| !is_users_piece || is_users(choices))
            .filter_map(|choices| choices.first().cloned())
            .collect()
    }

    /// The sprites, words, font, effects and music among some files.
    pub fn load(files: &Files, problems: &mut Problems) -> (Self, Sheet) {
        let [sounds, music] = SOUND_FOLDERS.map(|folder| load_sounds(files, folder, problems));
        let mut media = Self {
            sounds,
            music,
            language_fonts: load_language_fonts(files, problems),
            pieces: staging::pieces(files, problems),
            mix: staging::mix(files, problems),
            cutscenes: staging::cutscenes(files, problems),
            ..Self::default()
        };
        if let Some(font) = files.get("font.ttf", problems) {
            match check_font(&font) {
                Ok(()) => {
                    media.fonts.insert(FontId::default(), font);
                }
                Err(why) => problems.file_warning(&font.name, why),
            }
        }
        let mut sheet = Sheet::default();
        for names in sheet::list(files) {
            media.images.extend(sheet::load(files, &names, &mut sheet, problems));
        }
        media.images.extend(loose_sprites::load(files, &mut sheet, problems));
        sheet.words = words::load(files, problems);
        sheet.lighting = staging::lighting(files, problems);
        (media, sheet)
    }
}

/// Each sound of a folder by its name: the mod's file if it can be played, and then the built-in one.
fn load_sounds(files: &Files, folder: &str, problems: &mut Problems) -> BTreeMap<String, Vec<File>> {
    let mut sounds = BTreeMap::new();
    for (usual, chosen) in files.choose(folder, &SOUND_EXTENSIONS) {
        let mut choices = Vec::from_iter(files.built_in(&usual));
        if files.is_modded(&chosen)
            && let Some(modded) = files.get(&chosen, problems)
        {
            match SoundReader::new(&modded) {
                Ok(_) => choices.insert(0, modded),
                Err(why) => problems.file_warning(&modded.name, why),
            }
        }
        let name = usual[folder.len() + 1..].trim_end_matches(BUILT_IN_EXTENSION);
        if !choices.is_empty() {
            sounds.insert(name.to_owned(), choices);
        }
    }
    sounds
}

/// Each `fonts/TAG.otf` or `fonts/TAG.ttf`, by its tag.
fn load_language_fonts(files: &Files, problems: &mut Problems) -> BTreeMap<String, File> {
    let mut fonts = BTreeMap::new();
    for (usual, chosen) in files.choose("fonts", &[".otf", ".ttf"]) {
        let Some(font) = files.get(&chosen, problems) else { continue };
        if !font.is_remote()
            && let Err(why) = check_font(&font)
        {
            problems.file_warning(&font.name, why);
            continue;
        }
        fonts.insert(usual.trim_start_matches("fonts/").trim_end_matches(".otf").to_owned(), font);
    }
    fonts
}

/// Checks that a font can be read. The typesetter relies on this check.
pub(crate) fn check_font(file: &File) -> Result<(), String> {
    use skrifa::raw::TableProvider;
    let font = skrifa::FontRef::from_index(file.bytes.as_ref(), 0);
    match font.and_then(|font| Ok((font.head()?.units_per_em(), font.cmap()?))) {
        Ok((1.., _)) => Ok(()),
        _ => Err(match FileType::of(file) {
            Some(found) => format!("is not a TTF or OTF font that can be read: it is {found}"),
            None => "is not a TTF or OTF font".into(),
        }),
    }
}
