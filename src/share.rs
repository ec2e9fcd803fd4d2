//! `pack`, `share` and `site`: hand something to somebody else as a zip, a link or a website.

use crate::args::SubjectArgs;
use crate::unpack::{Unpacker, name_of};
use anyhow::{Context, Result, anyhow, bail, ensure};
use quintet_content::{File, Problems, Request};
use quintet_core::replay::{self, Replay};
use quintet_net::RelayAddress;
use quintet_net::relay::usual_site;
use quintet_runtime::share::{Shared, clear, link, site};
use quintet_runtime::store::{Settings, Store, write_atomically};
use quintet_runtime::{Cartridge, ModReport, identify, read_replay};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Loads a mod, and prints all that is wrong with it. That names each file that is left out.
fn inspect(cartridges: &[Cartridge], folder: &Path, unpacker: &Unpacker) -> Result<ModReport> {
    ensure!(folder.is_dir(), "there is no such folder");
    let mut report = ModReport::of_any(cartridges, folder).context("it has no file of any game")?;
    unpacker.rename(&mut report.problems);
    eprint!("{}", report.problems);
    Ok(report)
}

pub fn pack(folder: &Path, zip: &Path, game: Option<Cartridge>) -> Result<()> {
    let cartridges = game.map_or_else(quintet::cartridges, |game| vec![game]);
    let report = inspect(&cartridges, folder, &Unpacker::temporary());
    let package = report.and_then(|report| report.package());
    let package = package.with_context(|| format!("{} cannot be packed", folder.display()))?;
    write_atomically(zip, &package.to_zip()?)?;
    eprintln!("quintet: files in {}: {}", zip.display(), package.entries().len());
    Ok(())
}

fn read_level(cartridges: &[Cartridge], path: &Path, file: &File, given_clear: Option<&Path>) -> Result<Shared> {
    let mut problems = Problems::default();
    let found = identify(cartridges, file, &mut problems).with_context(|| problems.to_string())?;
    let game = found.game.filter(|_| found.format.playable);
    let game =
        game.with_context(|| format!("a {} file is not played by itself: share its folder", found.format.kind))?;
    let cartridge = &cartridges[game];
    let mut run = None;
    if let Some(loaded) = cartridge.load(&Request::of_level(path), &mut Problems::default()) {
        run = match given_clear {
            Some(given) => Some(clear::verify(read_replay(given)?, loaded)?),
            None => {
                let best = clear::best(&Store::for_user(), cartridge.info.id, path);
                best.and_then(|best| clear::verify(best, loaded).ok())
            }
        };
    }
    Shared::level(cartridge, path, run.as_ref().map(|run| run.replay()))
}

fn read_subject(args: &SubjectArgs) -> Result<Shared> {
    let cartridges = args.game.clone().map_or_else(quintet::cartridges, |game| vec![game]);
    let mut unpacker = Unpacker::temporary();
    let unpacked = unpacker.unpack(&args.file)?;
    if let Some(shared) = unpacked.shared.filter(|_| args.clear.is_none()) {
        return Ok(shared);
    }
    let path = unpacked.path;
    let file = if path.is_dir() {
        None
    } else {
        Some(File::read(&path, replay::MAX_BYTES).map_err(|reason| anyhow!("it {reason}"))?)
    };
    match file {
        Some(file) if !file.bytes.as_ref().starts_with(replay::MAGIC) => {
            read_level(&cartridges, &path, &file, args.clear.as_deref())
        }
        _ if args.clear.is_some() => bail!("only a level has a clear"),
        Some(file) => Ok(Shared::replay(&Replay::decode(file.bytes.as_ref())?)),
        None => Shared::of_mod(&inspect(&cartridges, &path, &unpacker)?, &path),
    }
}

fn subject(args: &SubjectArgs) -> Result<Shared> {
    read_subject(args).with_context(|| format!("{} cannot be shared", name_of(&args.file)))
}

pub fn link(args: &SubjectArgs, page: Option<RelayAddress>, out: Option<&Path>) -> Result<()> {
    let page = page.or_else(|| Store::for_user().read::<Settings>().relay.parse().ok()).unwrap_or_default();
    let link = link::encode(&page.page(), &subject(args)?)?;
    if let Some(path) = out {
        return write_atomically(path, format!("{link}\n").as_bytes());
    }
    ensure!(
        link.len() <= link::MAX_CHARS,
        "the link would have {} characters, and the limit is {}. With --out FILE.{}, it goes in a file to send",
        link.len(),
        link::MAX_CHARS,
        link::EXTENSION
    );
    Ok(writeln!(std::io::stdout(), "{link}")?)
}

pub fn site(args: &SubjectArgs, out: &Path, page: Option<PathBuf>) -> Result<()> {
    let page = page.or_else(usual_site).context("there is no page beside the program: name its folder with --site")?;
    let site = site::build(&page, &subject(args)?)?;
    if out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        return write_atomically(out, &site.to_zip()?);
    }
    ensure!(quintet_content::disk::children(out).is_empty(), "{} is not empty: name a new folder", out.display());
    site.write(out)
}
