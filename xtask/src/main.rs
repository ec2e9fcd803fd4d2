//! The project's build jobs. The baker is a crate of its own, so that a web build need not compile it.

mod folder;
mod web;

use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::Command;

const USAGE: &str = "usage: cargo xtask bake [FOLDER...] [--only sprites|sound]\n       cargo xtask web";

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1);
    match args.next() {
        Some(job) if job == "web" => web::build(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")),
        Some(job) if job == "bake" => {
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["run", "--quiet", "--package", "quintet-bake", "--"]).args(args);
            ensure!(cargo.status().context("running cargo")?.success(), "baking failed");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}
