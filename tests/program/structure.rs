//! The shape of the code that `docs/architecture.md` draws, and the words that it asks for.

use quintet_content::{Files, Problems, disk, words};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn games() -> Vec<&'static str> {
    quintet::cartridges().iter().map(|cartridge| cartridge.info.id).collect()
}

/// Every crate that one of Quintet's is built from, directly or not.
fn dependencies(name: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--frozen", "--edges", "normal", "--prefix", "none", "--package", &format!("quintet-{name}")]);
    let output = cargo.current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    tree.lines().skip(1).filter_map(|line| line.split(' ').next()).map(String::from).collect()
}

#[test]
fn each_crate_imports_only_those_below_it_and_only_the_shell_needs_devices() {
    let mut rules: Vec<(&str, &[&str])> = vec![
        ("core", &[]),
        ("content", &["core"]),
        ("runtime", &["content", "core"]),
        ("render", &["content", "core"]),
        ("editor", &["content", "core", "runtime"]),
        ("net", &["content", "core", "runtime"]),
        ("shell", &["content", "core", "editor", "net", "render", "runtime"]),
    ];
    rules.extend(games().into_iter().map(|game| (game, &["content", "core"][..])));
    for (name, allowed) in rules {
        let all = dependencies(name);
        let ours: Vec<&str> = all.iter().filter_map(|other| other.strip_prefix("quintet-")).collect();
        assert_eq!(ours, allowed, "{name}");
        assert_eq!(all.contains("wgpu"), name == "render" || name == "shell", "{name}");
        for device_crate in ["winit", "kira", "gilrs"] {
            assert_eq!(all.contains(device_crate), name == "shell", "{name} and {device_crate}");
        }
    }
}

/// The ids in each `message!("id"` and `tr!(sheet, "id"` of the source files in some folders.
fn message_ids(folders: &[PathBuf]) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for file in folders.iter().flat_map(|folder| disk::list(folder).unwrap()) {
        let source = std::fs::read_to_string(file).unwrap();
        for call in ["message!(", "tr!("] {
            let starts_call = |&(start, _): &(usize, _)| !source[..start].ends_with(['s', '`']);
            for (start, _) in source.match_indices(call).filter(starts_call) {
                ids.extend(source[start..].split('"').nth(1).map(String::from));
            }
        }
    }
    ids
}

#[test]
fn each_message_that_the_code_names_is_in_a_words_file_without_errors() {
    let engine = ["shell", "editor", "net", "runtime"].map(|name| root().join("crates").join(name).join("src"));
    let mut parts = vec![(Files::shared(), engine.to_vec())];
    for cartridge in quintet::cartridges() {
        parts.push((cartridge.files, vec![root().join("games").join(cartridge.info.id).join("src")]));
    }
    for (files, folders) in parts {
        let mut problems = Problems::default();
        let words = words::load(&files, &mut problems);
        let ids = message_ids(&folders);
        let missing: Vec<_> = ids.iter().filter(|id| !words.has(id)).collect();
        assert!(!ids.is_empty() && missing.is_empty() && problems.list().is_empty(), "{missing:?} {problems}");
    }
}
