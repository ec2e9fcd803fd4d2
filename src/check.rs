//! `check`: says what is wrong with files, whatever they are named.

use anyhow::{Result, ensure};
use quintet_content::{File, MOST_TEXT_BYTES, Problems, Request};
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn run(files: &[PathBuf], as_json: bool, assets: Option<&Path>) -> Result<()> {
    let (mut out, mut failed) = (std::io::stdout(), 0);
    for file in files {
        let (name, mut problems) = (file.display().to_string(), Problems::default());
        let request = Request { file: Some(file.clone()), assets: assets.map(Into::into), ..Request::default() };
        let (kind, summary) = examine(file, &request, &mut problems).unwrap_or(("unknown", json!({})));
        let ok = !problems.has_errors();
        failed += usize::from(!ok);
        if as_json {
            writeln!(
                out,
                "{}",
                json!({ "file": name, "kind": kind, "ok": ok, "problems": problems.list(), "summary": summary })
            )?;
        } else {
            writeln!(
                out,
                "{problems}{name}: {} ({})",
                if ok { "ok" } else { "cannot be used" },
                in_words(kind, &summary)
            )?;
        }
    }
    ensure!(failed == 0, "errors in {failed} of {} files", files.len());
    Ok(())
}

fn examine(file: &Path, request: &Request, problems: &mut Problems) -> Option<(&'static str, Value)> {
    let file = File::open(file, MOST_TEXT_BYTES, problems)?;
    let (_, format, source) = quintet_shell::identify(&quintet::cartridges(), &file, problems)?;
    Some((format.kind, (format.check)(&source, request, problems)))
}

fn in_words(kind: &str, summary: &Value) -> String {
    let fields = summary.as_object().into_iter().flatten().map(|(name, value)| match value {
        Value::Array(items) => format!(", {name}: {}", items.len()),
        Value::String(text) => format!(", {name}: {text}"),
        other => format!(", {name}: {other}"),
    });
    format!("{kind}{}", fields.collect::<String>())
}
