//! `check`: says what is wrong with files, whatever they are named, and with whole mods.

use anyhow::{Result, ensure};
use quintet_content::{File, MOST_MEDIA_BYTES, MOST_TEXT_BYTES, Problems, Request, Severity, check, mods};
use quintet_core::replay::{self, Replay};
use quintet_shell::{Cartridge, games_of_mod, identify};
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn run(files: &[PathBuf], as_json: bool, assets: Option<&Path>, game: Option<Cartridge>) -> Result<()> {
    let cartridges = game.map_or_else(quintet::cartridges, |game| vec![game]);
    let (mut out, mut failed) = (std::io::stdout(), 0);
    for file in files {
        let (name, mut problems) = (file.display().to_string(), Problems::default());
        let request = Request { file: Some(file.clone()), assets: assets.map(Into::into), ..Request::default() };
        let Finding { kind, summary, part } =
            examine(&cartridges, file, &request, &mut problems).unwrap_or(Finding::new("unknown", None));
        let ok = !problems.has_errors();
        failed += usize::from(!ok);
        if as_json {
            let mut report =
                json!({ "file": name, "kind": kind, "ok": ok, "problems": problems.list(), "summary": summary });
            if !part.is_empty() {
                report["part"] = part.into();
            }
            writeln!(out, "{report}")?;
        } else {
            let verdict = if ok { "ok" } else { "cannot be used" };
            let subject = if part.is_empty() { kind.into() } else { format!("{kind} on {part}") };
            writeln!(out, "{problems}{name}: {verdict} ({})", in_words(&subject, &summary))?;
        }
    }
    ensure!(failed == 0, "errors in {failed} of {} files", files.len());
    Ok(())
}

/// What a file or a mod was found to be.
struct Finding {
    kind: &'static str,
    summary: Value,
    /// The part of it that was read, such as a workbook's sheet, or nothing.
    part: String,
}

impl Finding {
    fn new(kind: &'static str, summary: Option<Value>) -> Self {
        Self { kind, summary: summary.unwrap_or(json!({})), part: String::new() }
    }
}

fn examine(cartridges: &[Cartridge], path: &Path, request: &Request, problems: &mut Problems) -> Option<Finding> {
    if path.is_dir() {
        return Some(Finding::new("mod", examine_folder(cartridges, path, problems)));
    }
    let file = File::open(path, MOST_MEDIA_BYTES, problems)?;
    if file.bytes.as_ref().starts_with(replay::MAGIC) {
        return Some(Finding::new("replay", examine_replay(&file, problems)));
    }
    if let Some((kind, summary)) = check::media_file(&file, problems) {
        return Some(Finding::new(kind, Some(summary)));
    }
    let found = identify(cartridges, &file, problems)?;
    drop(file);
    // A format that reads the file again for itself tells again what decoding it found.
    let mut of_format = Problems::default();
    let summary = (found.format.check)(&found.source, request, &mut of_format);
    problems.merge(&of_format, Severity::Error);
    Some(Finding { kind: found.format.kind, summary, part: found.source.part })
}

fn examine_replay(file: &File, problems: &mut Problems) -> Option<Value> {
    let replay = Replay::decode(file.bytes.as_ref()).map_err(|error| problems.file_error(&file.name, error)).ok()?;
    if replay.cut_short {
        problems.file_error(&file.name, "the replay is cut short");
    }
    Some(json!({ "game": replay.header.game, "ticks": replay.ticks() }))
}

/// Of the games that a folder may be a mod of, it is taken for the one in which least is wrong with it.
fn examine_folder(cartridges: &[Cartridge], folder: &Path, problems: &mut Problems) -> Option<Value> {
    let games = if cartridges.len() == 1 { vec![0] } else { games_of_mod(&Vec::from_iter(cartridges), folder) };
    let results = games.into_iter().map(|game| {
        let mut found = Problems::default();
        (examine_mod(&cartridges[game], folder, &mut found), found)
    });
    let Some((summary, found)) = results.min_by_key(|(_, found)| found.list().len()) else {
        let why = "this folder has no file of any game: name one with --game to see what is wrong with each file";
        problems.file_error(&folder.display().to_string(), why);
        return None;
    };
    *problems = found;
    Some(summary)
}

/// Loads a game with a mod, and then looks at each of the mod's files as closely as at one alone.
fn examine_mod(cartridge: &Cartridge, folder: &Path, problems: &mut Problems) -> Value {
    let request = Request { mod_folder: Some(folder.into()), ..Request::default() };
    if let Some(loaded) = cartridge.load(&request, problems) {
        check::decode_media(loaded.media(), problems);
    }
    let (mut replaces, mut adds, mut unused) = (Vec::new(), Vec::new(), Vec::new());
    for file in mods::list(&cartridge.files.with_mod(folder), folder).unwrap_or_default() {
        let shown = file.path.display().to_string();
        if problems.list().iter().any(|problem| problem.file == shown && problem.message.starts_with(mods::UNUSED)) {
            unused.push(file.name);
            continue;
        }
        // Only this finds what is well formed in a level and yet cannot be meant, such as a key that is out of reach.
        let mut of_level = Problems::default();
        let found = File::read(&file.path, MOST_TEXT_BYTES)
            .ok()
            .and_then(|it| identify([cartridge], &it, &mut Problems::default()));
        if let Some(found) = found.filter(|found| found.format.kind == "level") {
            (found.format.check)(&found.source, &Request { file: Some(file.path), ..request.clone() }, &mut of_level);
        }
        problems.merge(&of_level, Severity::Warning);
        if file.replaces.is_some() {
            replaces.push(file.name);
        } else {
            adds.push(file.name);
        }
    }
    json!({ "game": cartridge.info.id, "replaces": replaces, "adds": adds, "unused": unused })
}

fn in_words(kind: &str, summary: &Value) -> String {
    let fields = summary.as_object().into_iter().flatten().map(|(name, value)| match value {
        Value::Array(items) => format!(", {name}: {}", items.len()),
        Value::String(text) => format!(", {name}: {text}"),
        other => format!(", {name}: {other}"),
    });
    format!("{kind}{}", fields.collect::<String>())
}
