//! Reads a cart's files, and checks that the art and sound that its script names are there.

use crate::content::{AUDIO_LIST, SAMPLES, Script, sample_path};
use quintet_content::mods::CART_SCRIPT;
use quintet_content::{Format, Parts, Problems, Request, Source, suggestion};
use std::collections::BTreeSet;

/// A script by itself, for `quintet check`.
pub const FORMAT: Format = Format {
    kind: "cart",
    playable: false,
    binary: None,
    // The lines between the functions may look like those of a tuning file, so each function counts for many.
    match_score: |source| source.text.lines().filter(|line| line.trim_start().starts_with("fn ")).count() * 1000,
    check: |source, _, problems| match Script::compile(source, problems) {
        Some(script) => serde_json::json!({ "title": script.title, "seats": script.max_seats }),
        None => serde_json::json!({}),
    },
};

pub fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
    if let Some(file) = &request.file {
        let reason = format!("this is not a cart: give the folder or zip that holds {CART_SCRIPT}");
        problems.file_error(&file.display().to_string(), reason);
    }
    // A script's names match files in any letter case. Sprites are lower case already.
    for files in [&mut parts.media.sounds, &mut parts.media.music] {
        *files = std::mem::take(files).into_iter().map(|(name, choices)| (name.to_lowercase(), choices)).collect();
    }
    let names: BTreeSet<_> = parts.media.sounds.keys().chain(parts.media.music.keys()).map(String::as_str).collect();
    parts.rules.insert(AUDIO_LIST.into(), Source::new(AUDIO_LIST, &Vec::from_iter(names).join("\n")));

    let paths = match request.mods.first() {
        None => SAMPLES.map(sample_path).into(),
        Some(_) if parts.files.is_modded(CART_SCRIPT) => vec![CART_SCRIPT.to_owned()],
        Some(folder) => {
            let reason = format!("a cart needs a {CART_SCRIPT}: `quintet new cart` writes one");
            return problems.file_error(&folder.display().to_string(), reason);
        }
    };
    for path in paths {
        if let Some(source) = parts.files.text(&path, problems) {
            warn_of_missing_media(&source, parts, problems);
            parts.rules.insert(path, source);
        }
    }
}

fn warn_of_missing_media(source: &Source, parts: &Parts, problems: &mut Problems) {
    // Parsing the rules reports the script's own errors.
    let Some(script) = Script::compile(source, &mut Problems::default()) else { return };
    for mention in &script.program.mentions {
        let (known, folder, extension): (Vec<&String>, _, _) = match mention.function {
            "sprite" => (parts.sheet.sprites.keys().collect(), "sprites", "png"),
            "sound" => (parts.media.sounds.keys().collect(), "sounds", "ogg"),
            "music" if !mention.text.is_empty() => (parts.media.music.keys().collect(), "music", "ogg"),
            _ => continue,
        };
        let name = mention.text.to_lowercase();
        if !known.contains(&&name) {
            let hint = suggestion(&name, known.iter().map(|known| known.as_str()));
            problems.warning(source, mention.line, format_args!("there is no {folder}/{name}.{extension}{hint}"));
        }
    }
}
