//! `cargo xtask web`: makes the static folder that plays in a browser.
//!
//! Every file of the page but its index, manifest and worker has a hash in its path. So no browser or cache can ever mix
//! two builds' files.

mod media;
mod preview;
mod words;

use crate::folder::{self, Contents};
use anyhow::{Context, Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use media::Media;
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use xxhash_rust::xxh3::Xxh3;

const TARGET: &str = "wasm32-unknown-unknown";
/// The compressed program.
const PROGRAM: &str = "quintet.bin";
/// In the index and the manifest, this stands for the folder of the program and its scripts.
const APP_FOLDER: &str = "{{app}}";

pub fn build(root: &Path) -> Result<()> {
    let target = std::path::absolute(std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from))?;
    let embedded = target.join("web-assets");
    let media = Media::take_from_assets(root, &embedded, &target.join("web-previews"))?;
    compile(root, &embedded)?;

    let mut app = bind(&target.join(TARGET).join("web/quintet_web.wasm"), &target.join("web-bindings"))?;
    let program_bytes = app[Path::new(PROGRAM)].len();
    let sizes: BTreeMap<_, _> = media.files.iter().map(|file| (&file.url, file.bytes.len())).collect();
    let facts = json!({ "programBytes": program_bytes, "sizes": sizes, "words": words::of_page(root)? });
    app.insert("build.js".into(), format!("export default {facts};\n").into());
    // TypeScript checks the page's scripts against these.
    let types: Contents = app.extract_if(.., |name, _| name.extension() == Some("ts".as_ref())).collect();
    folder::write(&root.join("target/site-types"), &types)?;
    app.extend(
        folder::read(&root.join("web/page"))?.into_iter().filter(|(name, _)| name.extension() == Some("js".as_ref())),
    );
    app.insert("icon.png".into(), fs::read(root.join("crates/content/assets/icon.png"))?);

    folder::write(&root.join("target/site"), &assemble(root, app, media)?)?;
    println!("Serve target/site with any web server. The program is {:.2} MB.", program_bytes as f64 / 1e6);
    Ok(())
}

/// All of the site's files.
fn assemble(root: &Path, app: Contents, media: Media) -> Result<Contents> {
    let mut hash = Xxh3::new();
    for bytes in app.values() {
        hash.update(bytes);
    }
    let app_folder = format!("app/{:016x}", hash.digest());
    let read =
        |name: &str| fs::read_to_string(root.join("web").join(name)).map(|text| text.replace(APP_FOLDER, &app_folder));
    let index = read("index.html")?;
    let app_urls = Vec::from_iter(app.keys().map(|name| format!("{app_folder}/{}", name.display())));

    // The worker holds the index, so that the two always change together.
    let listed = media.files.iter().map(|file| json!({ "url": file.url, "game": file.game, "isExtra": file.is_extra }));
    let build = json!({ "index": index, "app": app_urls, "media": Vec::from_iter(listed) });
    let worker = format!("const BUILD = {build};\n{}", read("worker/worker.js")?);

    // An exported site copies the files that all games need, and those of its own game. This lists them.
    let mut contents_list = vec!["index.html".to_owned(), "LICENSES-OF-FONTS.txt".to_owned()];
    contents_list.extend(app_urls.iter().cloned());
    contents_list.extend(media.files.iter().map(|file| format!("{} {}", file.url, file.game).trim_end().to_owned()));

    let mut site: Contents = app_urls.into_iter().map(PathBuf::from).zip(app.into_values()).collect();
    site.extend(media.files.into_iter().map(|file| (file.url.into(), file.bytes)));
    site.insert("manifest.json".into(), read("manifest.json")?.into());
    site.insert("LICENSES-OF-FONTS.txt".into(), fs::read(root.join("crates/content/assets/fonts/LICENSE"))?);
    site.insert("index.html".into(), index.into());
    site.insert("worker.js".into(), worker.into());
    site.insert("contents.txt".into(), (contents_list.join("\n") + "\n").into());
    Ok(site)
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
    fs::write(&bound, gzip(&fs::read(&bound)?)?)?;
    fs::rename(bound, cache.join(PROGRAM))?;
    folder::read(cache)
}

/// Libdeflate's best level packs the program 4% smaller than zlib's does.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
