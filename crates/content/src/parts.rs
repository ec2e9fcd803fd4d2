//! The trait that a game implements to be loaded, and the parts that it gathers.

use crate::{Dir, Files, Format, Media, Problem, Problems, Request, Source};
use quintet_core::{Game, Message, Sheet};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The text of a game's rules, by a name that does not depend on where the files lie.
pub type Rules = BTreeMap<String, Source>;

/// Content while it is being gathered.
#[derive(Debug)]
pub struct Parts {
    /// The game's files.
    pub files: Files,
    /// The rules so far. `tuning.toml` is already among them.
    pub rules: Rules,
    /// The sprites.
    pub sheet: Sheet,
    /// The images, fonts and sounds.
    pub media: Media,
    /// The user's files that were read, besides those that hold the rules and the media.
    pub paths: Vec<PathBuf>,
}

impl Parts {
    /// Adds to the rules each text file of a folder that ends in an extension, a mod's new ones too.
    pub fn add_folder(&mut self, folder: &str, extension: &str, problems: &mut Problems) {
        for name in self.files.list(folder, extension) {
            if let Some(source) = self.files.text(&name, problems) {
                self.rules.insert(name, source);
            }
        }
    }
}

/// A game that can be loaded from files.
pub trait Load: Game {
    /// Its embedded `assets/` folder.
    const FILES: &'static Dir<'static>;

    /// Whether a mod of it is a cart: a whole game of its own. Only one is on at a time.
    const PLAYS_CARTS: bool = false;

    /// The kinds of file that it reads, besides its tuning.
    const FORMATS: &'static [Format] = &[];

    /// Adds the game's levels and any user's art to `parts`.
    fn gather(request: &Request, _parts: &mut Parts, problems: &mut Problems) {
        if let Some(file) = &request.file {
            problems.file_error(&file.display().to_string(), format_args!("{} takes no such file", Self::INFO.title));
        }
    }

    /// Turns rules that an older release wrote into today's. The rules of every replay and mod pass through this
    /// before [`parse`](Self::parse). It must leave today's rules as they are.
    fn migrate_rules(_rules: &mut Rules) {}

    /// Makes the content from the text of the rules alone.
    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Self::Content>;

    /// The names that this content adds after [`Info::choices`](quintet_core::Info::choices), such as a mod's guns.
    fn extra_choices(_content: &Self::Content) -> Vec<String> {
        Vec::new()
    }

    /// What menus show in place of the title and the blurb of [`Game::INFO`], for content that is a game of its own.
    fn title_and_blurb(_content: &Self::Content) -> Option<(Message, Message)> {
        None
    }

    /// The most players in a mode of this content. It is never more than [`Game::INFO`] allows.
    fn max_seats(_content: &Self::Content, _mode: &str) -> u8 {
        Self::INFO.max_seats()
    }

    /// For content that holds a script, the error that keeps the run from going on.
    fn script_error(&self, _content: &Self::Content) -> Option<Problem> {
        None
    }

    /// Files that `quintet new` writes besides a copy of the game's own, by name. A new cart has only these.
    fn tools() -> Vec<(&'static str, Vec<u8>)> {
        Vec::new()
    }
}
