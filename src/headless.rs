//! `run` and `replay --verify`: play with no window or sound, and touch no stored data.

use crate::args::RunArgs;
use anyhow::{Context, Result, ensure};
use quintet_content::script::Script;
use quintet_content::{Problems, Source};
use quintet_core::{Outcome, Rect, Scene, Start, TICK_RATE, Vec2};
use quintet_render::{Gpu, Renderer};
use quintet_runtime::store::{Store, write_atomically};
use quintet_runtime::{Session, guarded};
use std::io::{BufWriter, Write};
use std::path::Path;

const IDLE_TICKS: u32 = 600;
pub const BOT_TICKS: u32 = 2 * 60 * 60 * TICK_RATE;

pub fn run(args: &RunArgs) -> Result<()> {
    let start = Start { seed: args.game.seed.unwrap_or(0), mode: args.game.mode(), ..Start::default() };
    let mut problems = Problems::default();
    let loaded = crate::load(&args.game)?;
    let source = args.input.as_ref().and_then(|path| Source::read(path, &mut problems));
    let script =
        source.map(|source| Script::parse(&source, args.game.game.info, &loaded.extra_choices(), &mut problems));
    eprint!("{problems}");
    let mut session = loaded.start(&start);
    if args.human {
        session.use_human_bot();
    }
    ensure!(!problems.has_errors(), "the input script cannot be played until the errors above are mended");
    if args.shot.is_some() {
        session.show();
    }

    let length = script.as_ref().map(|script| script.ticks() as u32);
    let ticks = args.ticks.or(length).unwrap_or(if args.bot { BOT_TICKS } else { IDLE_TICKS });
    let mut inputs = script.iter().flat_map(Script::inputs);
    let mut out = BufWriter::new(std::io::stdout().lock());
    guarded(
        &mut *session,
        |session| Some((session, Store::for_user())),
        |session| {
            while session.ticks() < ticks && session.outcome() == Outcome::Playing {
                if args.trace && session.ticks() > 0 {
                    writeln!(out, "{}", session.report())?;
                }
                let input = if args.bot { session.ask_bot() } else { inputs.next().unwrap_or_default() };
                session.step(input);
            }
            anyhow::Ok(())
        },
    )?;
    writeln!(out, "{}", session.report())?;
    out.flush()?;

    if let Some(path) = &args.game.record {
        write_atomically(path, &session.replay().encode())?;
    }
    args.shot.as_ref().map_or(Ok(()), |path| shoot(&*session, path))
}

/// Reports the run as far as it matched.
pub fn verify(session: &mut dyn Session, shot: Option<&Path>) -> Result<()> {
    if shot.is_some() {
        session.show();
    }
    let end = std::iter::repeat_with(|| session.play_next_tick()).find(|step| !matches!(step, Ok(true)));
    writeln!(std::io::stdout(), "{}", session.report())?;
    shot.map_or(Ok(()), |path| shoot(session, path))?;
    end.transpose().map(drop)
}

fn shoot(session: &dyn Session, path: &Path) -> Result<()> {
    let png = Camera::new(session, session.info().size.x as u32)?.shoot(session).png();
    write_atomically(path, &png.context("the frame could not be read back")?)
}

/// Draws a session's frames with no window.
pub struct Camera {
    renderer: Renderer,
    size: Vec2,
}

impl Camera {
    pub fn new(session: &dyn Session, width: u32) -> Result<Self> {
        let view = session.info().size;
        let mut renderer = Renderer::new(Gpu::headless()?);
        let mut problems = Problems::default();
        renderer.use_media(&[session.loaded().media()], &mut problems);
        eprint!("{problems}");
        Ok(Self { renderer, size: (view * width as f32 / view.x).round() })
    }

    /// Returns the renderer, which holds the picture.
    pub fn shoot(&mut self, session: &dyn Session) -> &Renderer {
        let (scene, place) = (Scene::plain(session.info()), Rect::sized(self.size));
        self.renderer.frame(self.size.as_uvec2().into(), |canvas| session.draw(&scene, place, canvas));
        &self.renderer
    }
}
