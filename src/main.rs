//! The `quintet` program. `docs/command-line.md` describes its commands.

mod args;
mod balance;
mod check;
mod clip;
mod headless;
mod new;
mod online;
mod seats;
mod serve;
mod shell_words;
mod transfer;

use anyhow::{Result, bail};
use args::{Args, Command, GameArgs, PlayArgs};
use clap::Parser;
use quintet_content::{Problems, Request};
use quintet_runtime::store::Store;
use quintet_runtime::{LoadedGame, read_replay, reopen, salvage_replay};
use quintet_shell::Launch;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::rc::Rc;

fn main() -> ExitCode {
    match dispatch(Args::parse().command) {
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
            window(Launch::Game {
                id: game.game.info.id,
                mode: game.mode(),
                seats: game.seats(),
                loaded: load(&game)?,
                request: Box::new(game.request().absolute()),
                seed: game.seed,
                room: online,
                record: game.record,
            })
        }
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Run(run)) => headless::run(&run),
        Some(Command::Balance(args)) => balance::run(&args),
        Some(Command::Replay { file, verify, shot, clip, mod_folder, assets }) => {
            let is_watched = !verify && shot.is_none() && clip.gif.is_none() && clip.sheet.is_none();
            let replay = if is_watched { salvage_replay(&file)? } else { read_replay(&file)? };
            let mut problems = Problems::default();
            let media = Request { mod_folder, assets, ..Request::default() };
            let mut session = reopen(replay, &quintet::cartridges(), &media, &mut problems)?;
            eprint!("{problems}");
            if is_watched {
                return window(Launch::Replay(session));
            }
            let cut = session
                .replay()
                .cut_short
                .then(|| format!("{} is cut short, after {} ticks", file.display(), session.replay().ticks()));
            match (&clip.gif, &clip.sheet) {
                (Some(path), _) => clip::export_gif(&mut *session, path, &clip)?,
                (_, Some(path)) => clip::export_sheet(&mut *session, path, &clip)?,
                (None, None) => headless::verify(&mut *session, shot.as_deref())?,
            }
            match cut {
                Some(cut) if verify => bail!(cut),
                Some(cut) => eprintln!("quintet: {cut}"),
                None => {}
            }
            Ok(())
        }
        Some(Command::Edit { file, mod_folder, assets }) => {
            let request = Request { file: Some(file), mod_folder, assets, ..Request::default() }.absolute();
            window(Launch::Editor {
                id: "notlink",
                editor: quintet_editor::open_editor::<quintet_notlink::NotLink>(&request, &Store::for_user())?,
            })
        }
        Some(Command::Check { files, json, assets, game }) => check::run(&files, json, assets.as_deref(), game),
        Some(Command::New { game, folder }) => new::run(&game, &folder),
        Some(Command::Export { file }) => transfer::export(&file),
        Some(Command::Import { file }) => transfer::import(&file),
    }
}

/// Loads a game, and prints all that is wrong with its files.
fn load(args: &GameArgs) -> Result<Rc<dyn LoadedGame>> {
    let mut problems = Problems::default();
    let loaded = args.game.load(&args.request(), &mut problems);
    eprint!("{problems}");
    loaded.ok_or_else(|| anyhow::anyhow!("{} cannot start until the errors above are mended", args.game.info.title))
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
