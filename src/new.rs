//! `new`: writes a copy of a game's content, which `--mod` then plays.

use crate::shell_words;
use anyhow::{Context, Result};
use quintet_shell::Cartridge;
use quintet_shell::store::write_atomically;
use std::path::Path;

pub fn run(game: &Cartridge, folder: &Path) -> Result<()> {
    let tools = (game.tools)();
    for (name, bytes) in
        game.files.own().into_iter().chain(tools.iter().map(|(name, bytes)| (Path::new(name), &bytes[..])))
    {
        let path = folder.join(name);
        if path.exists() {
            eprintln!("quintet: {} is already there, and is kept", path.display());
            continue;
        }
        std::fs::create_dir_all(path.parent().unwrap_or(folder))
            .with_context(|| format!("{} could not be made", folder.display()))?;
        write_atomically(&path, bytes)?;
    }
    let play = format!("{} play {}", shell_words::program(), game.info.id);
    let word = |path: &Path| shell_words::quoted(&path.to_string_lossy());
    println!("{play} --mod {}", word(folder));
    for (name, _) in &tools {
        println!("{play} {}", word(&folder.join(name)));
    }
    Ok(())
}
