//! Finds Arcade's files, and checks one for `quintet check`.

use super::content::{self, Content, FOLDER, Tuning};
use super::rules::Arcade;
use crate::Invaders;
use quintet_content::{Dir, Files, Format, Load, Parts, Problems, Request, Rules, Source, tuning};
use serde_json::{Value, json};

const EXTENSION: &str = ".toml";
/// How the headers of the tables in Arcade's files begin.
const HEADERS: [&str; 6] = ["[paths", "[formations.", "[waves.", "[bonuses.", "[bosses.", "[sectors."];

const FORMAT: Format = Format { kind: "arcade", playable: false, binary: None, match_score, check };

impl Load for Arcade {
    const FILES: &'static Dir<'static> = Invaders::FILES;
    const FORMATS: &'static [Format] = &[FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        Invaders::gather(request, parts, problems);
        parts.add_folder(FOLDER, EXTENSION, problems);
    }

    /// Rules that have none of Arcade's files give no content and no error.
    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        content::sources(rules).next()?;
        let tuning: Tuning = tuning::parse::<Self, _>(rules, problems)?;
        Content::new(tuning, content::sources(rules), problems)
    }
}

/// How likely a file is to be one of Arcade's. The format with the highest score gets to check the file.
fn match_score(source: &Source) -> usize {
    let is_header = |line: &str| HEADERS.iter().any(|header| line.starts_with(header));
    if source.text.lines().any(is_header) { source.text.lines().count() * 2 } else { 0 }
}

/// Reads a file after the game's own, since it may use their names.
fn check(source: &Source, request: &Request, problems: &mut Problems) -> Value {
    let files = Files::new(Arcade::FILES, &request.mods);
    let names = files.list(FOLDER, EXTENSION);
    let others: Vec<Source> = names.iter().filter_map(|name| files.text(name, problems)).collect();
    let others = others.iter().filter(|other| other.name != source.name);
    let content = Content::new(tuning::of_files::<Arcade, Tuning>(&files), others.chain([source]), problems);
    json!({ "sectors": content.map_or(0, |content| content.sectors.len()) })
}
