//! The `quintet` program. `docs/command-line.md` describes its commands.

mod args;
mod balance;
mod check;
mod headless;
mod new;
mod online;
mod replay;
mod seats;
mod serve;
mod share;
mod shell_words;
mod transfer;
mod unpack;

use anyhow::{Context, Result, bail};
use args::{Args, Command, PlayArgs};
use clap::Parser;
use quintet_content::Request;
use quintet_editor::{LevelEditing, library};
use quintet_runtime::store::Store;
use quintet_shell::Launch;
use std::io::ErrorKind;
use std::process::ExitCode;
use unpack::Unpacker;

fn main() -> ExitCode {
    let Args { command, lang } = Args::parse();
    quintet_core::language::set_preferred(Vec::from_iter(lang));
    match dispatch(command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading the reports has seen enough.
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("quintet: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Option<Command>) -> Result<()> {
    match command {
        None => window(Launch::Launcher),
        Some(Command::Play(PlayArgs { game, online })) => {
            if online.is_some() {
                game.require_online();
            }
            let (mode, seats) = (game.mode(), game.seats());
            let (loaded, request) = Unpacker::lasting().load(&game)?;
            args::require_language(&*loaded);
            game.require_seats(&*loaded, seats.unwrap_or(if online.is_some() { 2 } else { 1 }));
            window(Launch::Game {
                id: game.game.info.id,
                mode,
                seats,
                loaded,
                request: Box::new(request.absolute()),
                seed: game.seed,
                room: online,
                record: game.record,
            })
        }
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Run(run)) => headless::run(&run),
        Some(Command::Balance(args)) => balance::run(&args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Edit { file, mods, assets }) => {
            let mut unpacker = Unpacker::temporary();
            let request =
                Request { file: Some(file), mods: unpacker.paths(&mods)?, assets, ..Request::default() }.absolute();
            window(editor(&request)?)
        }
        Some(Command::Check { files, json, assets, game }) => check::run(&files, json, assets.as_deref(), game),
        Some(Command::New { game, folder }) => new::run(&game, &folder),
        Some(Command::Pack { folder, zip, game }) => share::pack(&folder, &zip, game),
        Some(Command::Share { subject, page, out }) => share::link(&subject, page, out.as_deref()),
        Some(Command::Site { subject, out, site }) => share::site(&subject, &out, site),
        Some(Command::Export { file }) => transfer::export(&file),
        Some(Command::Import { file }) => transfer::import(&file),
    }
}

/// Opens the editor of the game that a request's file is a level of.
fn editor(request: &Request) -> Result<Launch> {
    let cartridges = quintet::cartridges();
    let game = request.file.as_ref().and_then(|file| library::game_of(&Vec::from_iter(&cartridges), file));
    let cartridge = &cartridges[game.context("there is no file to edit")?];
    let editing: &LevelEditing = cartridge.extension().context("that game has no editor")?;
    Ok(Launch::Editor { id: cartridge.info.id, editor: (editing.open)(request, &Store::for_user())? })
}

fn window(launch: Launch) -> Result<()> {
    if !quintet_shell::has_display() {
        let program = shell_words::program();
        bail!(
            "there is no display to open a window on. This plays a level without one and saves a picture:\n\n    \
             {program} run notlink --bot --ticks 300 --shot notlink.png\n"
        );
    }
    quintet_shell::open_window(quintet::cartridges(), launch)
}
