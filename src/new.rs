//! `new`: writes a copy of a game's content, which `--mod` then plays, or a small cart.

use crate::shell_words;
use anyhow::{Context, Result};
use quintet_runtime::Cartridge;
use quintet_runtime::store::write_atomically;
use std::path::Path;

pub fn run(game: &Cartridge, folder: &Path) -> Result<()> {
    let tools = (game.tools)();
    let tool_files = tools.iter().map(|(name, bytes)| (Path::new(name), bytes.as_slice()));
    // Every cart can use the built-in art and sound, so a new one needs no copy of them.
    let own_files = if game.plays_carts { Vec::new() } else { game.files.own() };
    for (name, bytes) in own_files.into_iter().chain(tool_files) {
        let path = folder.join(name);
        if path.exists() {
            eprintln!("quintet: {} is already there, and is kept", path.display());
            continue;
        }
        std::fs::create_dir_all(path.parent().unwrap_or(folder))
            .with_context(|| format!("{} could not be made", folder.display()))?;
        write_atomically(&path, bytes)?;
    }
    let play_command = format!("{} play {}", shell_words::program(), game.info.id);
    let quoted = |path: &Path| shell_words::quoted(&path.to_string_lossy());
    if game.plays_carts {
        println!("{play_command} {}", quoted(folder));
        return Ok(());
    }
    println!("{play_command} --mod {}", quoted(folder));
    for (name, _) in &tools {
        println!("{play_command} {}", quoted(&folder.join(name)));
    }
    Ok(())
}
