//! `check`: reports the problems in files and mods. It tells a file's kind by its contents, not by its name.

use anyhow::{Result, ensure};
use quintet_content::{File, MAX_MEDIA_BYTES, MAX_TEXT_BYTES, Problems, Request, Severity, check, mods};
use quintet_core::replay::{self, Replay};
use quintet_runtime::store::Settings;
use quintet_runtime::{Cartridge, games_of_mod, identify};
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn run(files: &[PathBuf], as_json: bool, assets: Option<&Path>, game: Option<Cartridge>) -> Result<()> {
    let cartridges = game.map_or_else(quintet::cartridges, |game| vec![game]);
    let mut out = std::io::stdout();
    let mut failed = 0;
    for file in files {
        let name = file.display().to_string();
        let request = Request { file: Some(file.clone()), assets: assets.map(Into::into), ..Request::default() };
        let mut problems = Problems::default();
        let finding = check_path(&cartridges, file, &request, &mut problems).unwrap_or(Finding::new("unknown", None));
        if problems.has_errors() {
            failed += 1;
        }
        if as_json {
            writeln!(out, "{}", finding.to_json(&name, &problems))?;
        } else {
            let verdict = if problems.has_errors() { "cannot be used" } else { "ok" };
            writeln!(out, "{problems}{name}: {verdict} ({})", finding.describe())?;
        }
    }
    ensure!(failed == 0, "errors in {failed} of {} files", files.len());
    Ok(())
}

/// The kind of a file or a mod, and a summary of its contents.
struct Finding {
    kind: &'static str,
    summary: Value,
    /// The part that was read, such as one sheet of a workbook. It is empty if the whole file was read.
    part: String,
}

impl Finding {
    fn new(kind: &'static str, summary: Option<Value>) -> Self {
        Self { kind, summary: summary.unwrap_or(json!({})), part: String::new() }
    }

    fn to_json(&self, file_name: &str, problems: &Problems) -> Value {
        let mut report = json!({
            "file": file_name,
            "kind": self.kind,
            "ok": !problems.has_errors(),
            "problems": problems.list(),
            "summary": self.summary,
        });
        if !self.part.is_empty() {
            report["part"] = self.part.as_str().into();
        }
        report
    }

    /// The finding as one line, such as `level, tiles: 40, npcs: 2`.
    fn describe(&self) -> String {
        let mut line = self.kind.to_owned();
        if !self.part.is_empty() {
            line += &format!(" on {}", self.part);
        }
        for (name, value) in self.summary.as_object().into_iter().flatten() {
            let text = match value {
                Value::Array(items) => items.len().to_string(),
                Value::String(text) => text.clone(),
                other => other.to_string(),
            };
            line += &format!(", {name}: {text}");
        }
        line
    }
}

fn check_path(cartridges: &[Cartridge], path: &Path, request: &Request, problems: &mut Problems) -> Option<Finding> {
    if path.is_dir() {
        return Some(Finding::new("mod", check_folder(cartridges, path, problems)));
    }
    let file = File::open(path, MAX_MEDIA_BYTES, problems)?;
    if file.bytes.as_ref().starts_with(replay::MAGIC) {
        return Some(Finding::new("replay", check_replay(&file, problems)));
    }
    if let Some((kind, summary)) = check::media_file(&file, problems) {
        return Some(Finding::new(kind, Some(summary)));
    }
    let identified = identify(cartridges, &file, problems)?;
    drop(file);
    // Some formats decode the file again, and find the same problems again. Merging drops those duplicates.
    let mut format_problems = Problems::default();
    let summary = (identified.format.check)(&identified.source, request, &mut format_problems);
    problems.merge(&format_problems, Severity::Error);
    if identified.format.kind == Settings::CHECK.kind {
        let settings = serde_json::from_value(summary.clone()).unwrap_or_default();
        for warning in quintet_shell::unknown_keys(&settings) {
            problems.file_warning(&identified.source.name, warning);
        }
    }
    Some(Finding { kind: identified.format.kind, summary, part: identified.source.part })
}

fn check_replay(file: &File, problems: &mut Problems) -> Option<Value> {
    let replay = Replay::decode(file.bytes.as_ref()).map_err(|error| problems.file_error(&file.name, error)).ok()?;
    if replay.cut_short {
        problems.file_error(&file.name, "the replay is cut short");
    }
    Some(json!({ "game": replay.header.game, "ticks": replay.ticks() }))
}

/// A folder may be a mod of several games. This reports on the game for which it has the fewest problems.
fn check_folder(cartridges: &[Cartridge], folder: &Path, problems: &mut Problems) -> Option<Value> {
    let candidates = if cartridges.len() == 1 { vec![0] } else { games_of_mod(&Vec::from_iter(cartridges), folder) };
    let results = candidates.into_iter().map(|index| {
        let mut game_problems = Problems::default();
        let summary = check_mod(&cartridges[index], folder, &mut game_problems);
        (summary, game_problems)
    });
    let Some((summary, game_problems)) = results.min_by_key(|(_, game_problems)| game_problems.list().len()) else {
        let reason = "this folder has no file of any game: name one with --game to see what is wrong with each file";
        problems.file_error(&folder.display().to_string(), reason);
        return None;
    };
    *problems = game_problems;
    Some(summary)
}

/// Loads a game with a mod, and then checks each of the mod's files.
fn check_mod(cartridge: &Cartridge, folder: &Path, problems: &mut Problems) -> Value {
    let request = Request { mod_folder: Some(folder.into()), ..Request::default() };
    if let Some(loaded) = cartridge.load(&request, problems) {
        check::decode_media(loaded.media(), problems);
    }
    let mut replaces = Vec::new();
    let mut adds = Vec::new();
    let mut unused = Vec::new();
    for file in mods::list(&cartridge.files.with_mod(folder), folder).unwrap_or_default() {
        if is_reported_unused(&file.path, problems) {
            unused.push(file.name);
            continue;
        }
        problems.merge(&lint_level(cartridge, &file.path, &request), Severity::Warning);
        if file.replaces.is_some() {
            replaces.push(file.name);
        } else {
            adds.push(file.name);
        }
    }
    json!({ "game": cartridge.info.id, "replaces": replaces, "adds": adds, "unused": unused })
}

fn is_reported_unused(path: &Path, problems: &Problems) -> bool {
    let name = path.display().to_string();
    problems.list().iter().any(|problem| problem.file == name && problem.message.starts_with(mods::UNUSED))
}

/// A level can load and still have mistakes, such as a key that cannot be reached. This returns all of a level's
/// problems, and none for any other kind of file.
fn lint_level(cartridge: &Cartridge, path: &Path, request: &Request) -> Problems {
    let mut problems = Problems::default();
    if let Ok(file) = File::read(path, MAX_TEXT_BYTES)
        && let Some(identified) = identify([cartridge], &file, &mut Problems::default())
        && identified.format.kind == "level"
    {
        let request = Request { file: Some(path.into()), ..request.clone() };
        (identified.format.check)(&identified.source, &request, &mut problems);
    }
    problems
}
