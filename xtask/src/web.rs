//! `cargo xtask web`: makes the static folder that plays in a browser.

use crate::folder::{self, Contents};
use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";
/// The compressed program.
const PROGRAM: &str = "quintet.bin";
/// The page's files that are copied as they are.
const PAGE_FILES: [&str; 7] = [
    "web/index.html",
    "web/main.js",
    "web/disk.js",
    "web/database.js",
    "web/dropped.js",
    "web/recorder.js",
    "crates/content/assets/icon.png",
];

pub fn build(root: &Path) -> Result<()> {
    let target = std::path::absolute(std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from))?;
    let embedded = target.join("web-assets");
    let mut site = Contents::new();
    // An exported site copies the files that all games need, and those of its own game. This lists them.
    let mut contents_list = String::new();
    for game in root.join("games").read_dir()? {
        let game = game?;
        let mut assets = folder::read(&game.path().join("assets"))?;
        for url in move_to_site(&mut assets, &mut site, is_art_or_sound) {
            contents_list += &format!("{url} {}\n", game.file_name().display());
        }
        folder::write(&embedded.join(format!("quintet-{}", game.file_name().display())), &assets)?;
    }
    // Of the files that all games share, the launcher can start without the music.
    let mut shared = folder::read(&root.join("crates/content/assets"))?;
    for url in move_to_site(&mut shared, &mut site, |name| name.starts_with("music")) {
        contents_list += &format!("{url}\n");
    }
    folder::write(&embedded.join("quintet-content"), &shared)?;

    compile(root, &embedded)?;
    site.extend(bind(&target.join(TARGET).join("web/quintet_web.wasm"), &target.join("web-bindings"))?);
    site.insert("sizes.js".into(), download_sizes(&site).into());
    for file in PAGE_FILES.map(Path::new) {
        site.insert(file.file_name().unwrap_or_default().into(), fs::read(root.join(file))?);
    }
    for name in site.keys().filter(|name| !name.starts_with("media") && name.extension() != Some("ts".as_ref())) {
        contents_list += &format!("{}\n", name.to_string_lossy().replace('\\', "/"));
    }
    site.insert("contents.txt".into(), contents_list.into());
    folder::write(&root.join("target/site"), &site)?;
    let megabytes = site[Path::new(PROGRAM)].len() as f64 / 1e6;
    println!("Serve target/site with any web server. The launcher needs {megabytes:.2} MB.");
    Ok(())
}

fn is_art_or_sound(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension == "png" || extension == "ogg")
}

/// The program embeds its assets. For the page, some go to the site instead, and leave their URLs behind.
/// Returns those URLs.
fn move_to_site(assets: &mut Contents, site: &mut Contents, is_moved: fn(&Path) -> bool) -> Vec<String> {
    let mut urls = Vec::new();
    for (name, bytes) in assets {
        let extension = name.extension().unwrap_or_default();
        if is_moved(name) {
            let url = format!("media/{:016x}.{}", xxhash_rust::xxh3::xxh3_64(bytes), extension.display());
            let placeholder = format!("\0fetch:{url}").into();
            site.insert(PathBuf::from(&url), std::mem::replace(bytes, placeholder));
            urls.push(url);
        }
    }
    urls
}

fn compile(root: &Path, embedded: &Path) -> Result<()> {
    // The script finds a Rust that has the target. Where there is no shell, rustup's own will do.
    let mut cargo = Command::new(if cfg!(unix) { root.join("scripts/cross") } else { "cargo".into() });
    if cfg!(unix) {
        cargo.arg("cargo");
    }
    cargo.args(["build", "--locked", "--package", "quintet-web", "--profile", "web", "--target", TARGET]);
    cargo.current_dir(root).env("QUINTET_WEB_ASSETS", embedded);
    ensure!(cargo.status().context("running cargo")?.success(), "the build for {TARGET} failed");
    Ok(())
}

/// The compressed program and its JavaScript bindings. They are kept in `cache` until the program or this tool changes.
fn bind(wasm: &Path, cache: &Path) -> Result<Contents> {
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified());
    let inputs_changed = modified(wasm)?.max(modified(&std::env::current_exe()?)?);
    if modified(&cache.join(PROGRAM)).is_ok_and(|cached| cached > inputs_changed) {
        return folder::read(cache);
    }
    folder::write(cache, &Contents::new())?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("quintet").remove_name_section(true).typescript(true).web(true)?;
    bindgen.generate(cache)?;

    let bound = cache.join("quintet_bg.wasm");
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(&bound)?)?;
    fs::write(&bound, encoder.finish()?)?;
    fs::rename(bound, cache.join(PROGRAM))?;
    folder::read(cache)
}

/// A module with the length of each file that the page shows the progress of.
fn download_sizes(site: &Contents) -> String {
    let downloads = site.iter().filter(|(name, _)| name.starts_with("media") || *name == Path::new(PROGRAM));
    let entries: String = downloads.map(|(name, bytes)| format!("\"{}\":{},", name.display(), bytes.len())).collect();
    format!("export default {{{entries}}};\n")
}
