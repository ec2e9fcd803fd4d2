//! What gives each seat its input in a run with no window: a script, the bot, or nothing.

use crate::args::RunArgs;
use anyhow::{Result, ensure};
use quintet_content::script::Script;
use quintet_content::{Problems, Source};
use quintet_core::{Input, Inputs, TICK_RATE};
use quintet_runtime::{LoadedGame, Session};

/// How long a run lasts with no `--ticks` and no script: with no bot, and with one.
const IDLE_TICKS: u32 = 600;
pub const BOT_TICKS: u32 = 2 * 60 * 60 * TICK_RATE;

/// Plays one tick, in which `input` says what each seat does.
pub fn step_all(session: &mut dyn Session, mut input: impl FnMut(&mut dyn Session, usize) -> Input) {
    let mut inputs = Inputs::default();
    for (seat, seats_input) in inputs.iter_mut().enumerate().take(session.seats()) {
        *seats_input = input(session, seat);
    }
    session.step_seats(&inputs);
}

pub struct Players {
    /// The input of each tick, for each script that was given.
    scripts: Vec<Vec<Input>>,
    are_bots: bool,
    /// The tick at which the run stops, if it has not ended by then.
    pub last_tick: u32,
}

impl Players {
    /// Reads the scripts, and prints all that is wrong with them.
    pub fn new(args: &RunArgs, game: &dyn LoadedGame) -> Result<Self> {
        let mut problems = Problems::default();
        let mut scripts: Vec<Vec<Input>> = Vec::new();
        for path in &args.input {
            if let Some(source) = Source::read(path, &mut problems) {
                let script = Script::parse(&source, game.info(), &game.extra_choices(), &mut problems);
                scripts.push(script.inputs().collect());
            }
        }
        eprint!("{problems}");
        ensure!(!problems.has_errors(), "the input script cannot be played until the errors above are mended");
        let longest = scripts.iter().map(|script| script.len() as u32).max();
        let last_tick = args.ticks.or(longest).unwrap_or(if args.bot { BOT_TICKS } else { IDLE_TICKS });
        Ok(Self { scripts, are_bots: args.bot, last_tick })
    }

    /// A seat's input after some ticks. `script` is the index of the script that plays it.
    pub fn input(&self, session: &mut dyn Session, seat: usize, script: usize, tick: u32) -> Input {
        if self.are_bots {
            return session.ask_seat_bot(seat);
        }
        self.scripts.get(script).and_then(|script| script.get(tick as usize)).copied().unwrap_or_default()
    }
}
