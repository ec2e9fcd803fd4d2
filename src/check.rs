//! `check`: reports the problems in files and mods. It tells a file's kind by its contents, not by its name.

use crate::unpack::{Unpacker, name_of};
use anyhow::{Result, ensure};
use quintet_content::{File, MAX_MEDIA_BYTES, Problems, Request, Severity, check};
use quintet_core::replay::{self, Replay};
use quintet_runtime::share::clear;
use quintet_runtime::store::Settings;
use quintet_runtime::{Cartridge, ModReport, identify};
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn run(files: &[PathBuf], as_json: bool, assets: Option<&Path>, game: Option<Cartridge>) -> Result<()> {
    let cartridges = game.map_or_else(quintet::cartridges, |game| vec![game]);
    let mut out = std::io::stdout();
    let mut failed = 0;
    for file in files {
        let name = name_of(file);
        let mut problems = Problems::default();
        let finding = check_argument(&cartridges, file, assets, &mut problems).unwrap_or(Finding::new("unknown", None));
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

fn check_argument(
    cartridges: &[Cartridge],
    argument: &Path,
    assets: Option<&Path>,
    problems: &mut Problems,
) -> Option<Finding> {
    let mut unpacker = Unpacker::temporary();
    let unpacked = unpacker.unpack(argument);
    let unpacked = unpacked.map_err(|error| problems.file_error(&name_of(argument), format_args!("{error:#}"))).ok()?;
    let links_game = cartridges.iter().find(|cartridge| Some(cartridge.info.id) == unpacked.game());
    let request = Request { assets: assets.map(Into::into), ..Request::of_level(&unpacked.path) };
    let mut finding =
        check_path(links_game.map_or(cartridges, std::slice::from_ref), &unpacked.path, &request, problems);
    if let Some((finding, cartridge)) = finding.as_mut().zip(links_game)
        && let Some(ticks) = check_clear(cartridge, &unpacked.path, problems)
    {
        finding.summary["clear_ticks"] = ticks.into();
    }
    unpacker.rename(problems);
    finding
}

fn check_path(cartridges: &[Cartridge], path: &Path, request: &Request, problems: &mut Problems) -> Option<Finding> {
    if path.is_dir() {
        return Some(check_folder(cartridges, path, problems));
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

fn check_folder(cartridges: &[Cartridge], folder: &Path, problems: &mut Problems) -> Finding {
    let Some(report) = ModReport::of_any(cartridges, folder) else {
        let reason = "this folder has no file of any game: name one with --game to see what is wrong with each file";
        problems.file_error(&folder.display().to_string(), reason);
        return Finding::new("mod", None);
    };
    *problems = report.problems;
    if let Some(loaded) = &report.loaded {
        check::decode_media(loaded.media(), problems);
    }
    let [replaces, adds, unused] = [report.replaces, report.adds, report.unused]
        .map(|files| Vec::from_iter(files.into_iter().map(|file| file.name)));
    let summary = json!({ "game": report.cartridge.info.id, "replaces": replaces, "adds": adds, "unused": unused });
    Finding::new(if report.cartridge.plays_carts { "cart" } else { "mod" }, Some(summary))
}

/// The length in ticks of the clear that came with a level. One that does not win it is an error.
fn check_clear(cartridge: &Cartridge, level: &Path, problems: &mut Problems) -> Option<u32> {
    let loaded = cartridge.load(&Request::of_level(level), &mut Problems::default())?;
    match clear::of_maker(level, loaded) {
        Ok(clear) => clear.map(|run| run.ticks()),
        Err(error) => {
            problems.file_error(&level.display().to_string(), error);
            None
        }
    }
}
