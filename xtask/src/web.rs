//! `cargo xtask web`: makes the static folder that plays in a browser.

use crate::{list, workspace};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";

struct Site {
    folder: PathBuf,
    /// The length of each file that the page shows the progress of.
    sizes: BTreeMap<String, usize>,
}

impl Site {
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.sizes.insert(name.into(), bytes.len());
        Ok(fs::write(self.folder.join(name), bytes)?)
    }

    /// Copies a game's assets for its build to embed. Art and sound go to the site, and leave their addresses behind.
    fn split(&mut self, from: &Path, to: &Path) -> Result<()> {
        fs::create_dir_all(to)?;
        for path in list(from, "")? {
            let name = path.file_name().unwrap_or_default();
            let kind = path.extension().unwrap_or_default().to_string_lossy();
            if path.is_dir() {
                self.split(&path, &to.join(name))?;
                continue;
            }
            let mut bytes = fs::read(&path)?;
            if matches!(&*kind, "png" | "ogg") && name != "card.png" {
                let url = format!("media/{:016x}.{kind}", xxhash_rust::xxh3::xxh3_64(&bytes));
                self.add(&url, &bytes)?;
                bytes = format!("\0fetch:{url}").into();
            }
            fs::write(to.join(name), bytes)?;
        }
        Ok(())
    }
}

fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn build() -> Result<()> {
    let root = workspace();
    let target = std::path::absolute(std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from))?;
    let embedded = emptied(target.join("web-assets"))?;
    let mut site = Site { folder: emptied(root.join("target/site"))?, sizes: BTreeMap::new() };
    fs::create_dir(site.folder.join("media"))?;
    for game in list(&root.join("games"), "")? {
        site.split(&game.join("assets"), &embedded.join(format!("quintet-{}", crate::base_name(&game))))?;
    }

    // The script finds a Rust that has the target. Where there is no shell, rustup's own will do.
    let mut cargo = Command::new(if cfg!(unix) { root.join("scripts/cross") } else { "cargo".into() });
    cargo.args(cfg!(unix).then_some("cargo")).current_dir(&root).env("QUINTET_WEB_ASSETS", &embedded);
    cargo.args(["build", "--locked", "--package", "quintet-web", "--profile", "web", "--target", TARGET]);
    ensure!(cargo.status().context("running cargo")?.success(), "the build for {TARGET} failed");

    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(target.join(TARGET).join("web/quintet_web.wasm"))
        .out_name("quintet")
        .remove_name_section(true)
        .typescript(true)
        .web(true)?
        .generate(&site.folder)?;
    let code = site.folder.join("quintet_bg.wasm");
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(&fs::read(&code)?)?;
    fs::remove_file(code)?;
    site.add("quintet.bin", &packer.finish()?)?;
    fs::write(site.folder.join("sizes.js"), format!("export default {};\n", serde_json::to_string(&site.sizes)?))?;
    for file in ["web/index.html", "web/main.js", "web/disk.js", "web/database.js", "crates/content/assets/icon.png"]
        .map(Path::new)
    {
        fs::copy(root.join(file), site.folder.join(file.file_name().unwrap_or_default()))?;
    }
    println!(
        "Serve target/site with any web server. The launcher needs {:.1} MB.",
        site.sizes["quintet.bin"] as f64 / 1e6
    );
    Ok(())
}
