//! `replay`: shows a replay, verifies it, or makes pictures of it.

use crate::args::{ClipArgs, ReplayArgs, require_language};
use crate::headless;
use crate::unpack::{Unpacker, name_of};
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use quintet_content::{Problems, Request};
use quintet_runtime::store::write_atomically;
use quintet_runtime::{Session, read_replay, reopen, salvage_replay};
use quintet_shell::Launch;
use quintet_shell::clip::{self, Part, Progress};
use std::path::Path;

pub fn run(ReplayArgs { file, verify, shot, clip, mods, assets }: ReplayArgs) -> Result<()> {
    let is_watched = !verify && shot.is_none() && clip.gif.is_none() && clip.sheet.is_none();
    let mut unpacker = Unpacker::temporary();
    let path = unpacker.path(&file)?;
    let replay = if is_watched { salvage_replay(&path)? } else { read_replay(&path)? };
    let mut problems = Problems::default();
    let media = Request { mods: unpacker.paths(&mods)?, assets, ..Request::default() };
    let mut session = reopen(replay, &quintet::cartridges(), &media, &mut problems)?;
    unpacker.rename(&mut problems);
    eprint!("{problems}");
    require_language(&*session.loaded());
    if is_watched {
        return crate::window(Launch::Replay(session));
    }
    match (&clip.gif, &clip.sheet) {
        (Some(path), _) => export(&mut *session, &clip, path, clip::gif)?,
        (_, Some(path)) => export(&mut *session, &clip, path, clip::sheet)?,
        (None, None) => headless::verify(&mut *session, shot.as_deref())?,
    }
    if session.replay().cut_short {
        let cut = format!("{} is cut short, after {} ticks", name_of(&file), session.replay().ticks());
        if verify {
            bail!(cut);
        }
        eprintln!("quintet: {cut}");
    }
    Ok(())
}

fn export(
    session: &mut dyn Session,
    args: &ClipArgs,
    path: &Path,
    make: fn(&mut dyn Session, Part, Progress) -> Result<Vec<u8>>,
) -> Result<()> {
    let to = args.to.unwrap_or(u32::MAX).min(session.replay().ticks());
    let part = Part { from: args.from.unwrap_or(0), to, width: args.width, has_cutscenes: args.cutscenes };
    let bar = ProgressBar::new(to.into()).with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%")?);
    let bytes = make(session, part, &|tick| {
        bar.set_position(tick.into());
        Ok(())
    });
    bar.finish_and_clear();
    write_atomically(path, &bytes?)
}
