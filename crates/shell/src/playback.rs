//! Plays a replay again, and checks it as it goes.

use crate::{Cartridge, Session};
use anyhow::{Context, Result, anyhow, bail};
use quintet_content::{File, Problems, Request};
use quintet_core::replay::{self, Replay};
use quintet_core::{Input, Outcome};
use std::collections::VecDeque;
use std::path::Path;

/// Reads a replay file.
///
/// # Errors
/// Says why it cannot be read.
pub fn read_replay(path: &Path) -> Result<Replay> {
    let file = File::read(path, replay::MOST_BYTES).map_err(|why| anyhow!("{} {why}", path.display()))?;
    Replay::decode(file.bytes.as_ref()).with_context(|| file.name)
}

/// A replay being played.
pub struct Playback {
    /// The run, as far as it has been played.
    pub session: Box<dyn Session>,
    replay: Replay,
    length: usize,
    /// How many seconds have been begun, and what is left of the latest.
    begun: usize,
    inputs: VecDeque<Input>,
}

impl Playback {
    /// Starts the replay's game on the replay's own rules, with the art and sound of `media`.
    ///
    /// # Errors
    /// If there is no such game, or the rules cannot be read.
    pub fn new<'a>(
        replay: Replay,
        cartridges: impl IntoIterator<Item = &'a Cartridge>,
        media: &Request,
    ) -> Result<Self> {
        let header = &replay.header;
        let cartridge = cartridges.into_iter().find(|cartridge| cartridge.info.id == header.game);
        let cartridge = cartridge.with_context(|| format!("this Quintet has no game called {:?}", header.game))?;
        let mut problems = Problems::default();
        let loaded = cartridge.load_recorded(&header.files, media, &mut problems);
        let loaded = loaded
            .with_context(|| format!("the replay's rules cannot be read; is it from a newer release?\n{problems}"))?;
        Ok(Self {
            session: loaded.start(&header.start),
            length: replay.ticks(),
            replay,
            begun: 0,
            inputs: VecDeque::new(),
        })
    }

    /// Plays a tick. Returns false, and plays none, at the end.
    ///
    /// # Errors
    /// At the end of the first second that differs from the recording.
    pub fn step(&mut self) -> Result<bool> {
        while self.inputs.is_empty() {
            let Some(second) = self.replay.seconds.get(self.begun) else { return Ok(false) };
            self.inputs.extend(second.inputs());
            self.begun += 1;
        }
        let ended_early = self.session.outcome() != Outcome::Playing;
        if let Some(input) = self.inputs.pop_front().filter(|_| !ended_early) {
            self.session.step(input);
        }
        if ended_early
            || self.inputs.is_empty() && self.session.figures() != self.replay.seconds[self.begun - 1].figures
        {
            let (then, now) = (self.replay.header.rules, self.session.info().rules);
            let why = if then == now {
                String::new()
            } else {
                format!(": it was recorded under rules {then}, and these are rules {now}")
            };
            bail!("the replay no longer matches, from second {} on{why}", self.begun);
        }
        Ok(true)
    }

    /// The share of it that has been played.
    pub fn progress(&self) -> f32 {
        self.session.ticks() as f32 / self.length.max(1) as f32
    }

    /// Whether its file ended in the middle of a record.
    pub fn is_cut_short(&self) -> bool {
        self.replay.cut_short
    }
}
