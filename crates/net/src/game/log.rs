//! The inputs of a run that this member knows, and how it gets those that it lacks.

use crate::message::GameMessage;
use quintet_core::Inputs;
use quintet_core::replay::{MAX_TICKS, Replay};
use std::time::Duration;

/// The most ticks in one message. With the longest inputs, they are within the limit on its size.
pub const MAX_TICKS_SENT: u32 = 1000;
/// A watcher asks for more this long after the last answer.
const FETCH_INTERVAL: Duration = Duration::from_millis(80);
/// An answer that has not come in this time is asked for again.
const RETRY_TIME: Duration = Duration::from_secs(2);

pub struct Log {
    /// A replay is used as a compact list of inputs. The run keeps the real one.
    inputs: Replay,
    /// The ticks that every player knows. These can never change, whoever drops, so only these are played.
    pub confirmed: u32,
    next_fetch: Duration,
}

impl Log {
    pub fn new(seats: u8) -> Self {
        let mut inputs = Replay::default();
        inputs.header.start.seats = seats;
        Self { inputs, confirmed: 0, next_fetch: Duration::ZERO }
    }

    /// The number of ticks whose inputs this member knows.
    pub fn known(&self) -> u32 {
        self.inputs.ticks()
    }

    pub fn push(&mut self, inputs: &Inputs) {
        if (self.known() as usize) < MAX_TICKS {
            self.inputs.record(inputs);
        }
    }

    /// Confirms the ticks that both this member and all of the other players know.
    pub fn confirm_up_to(&mut self, known_by_others: u32) {
        self.confirmed = self.confirmed.max(self.known().min(known_by_others));
    }

    /// The known inputs of every tick after the first `ticks`.
    pub fn after(&self, ticks: u32) -> impl Iterator<Item = Inputs> {
        (ticks..self.known()).map_while(|tick| self.inputs.inputs(tick))
    }

    /// Forgets the ticks that are not confirmed. The other players may go on without them.
    pub fn drop_unconfirmed(&mut self) {
        self.inputs.truncate(self.confirmed);
        self.next_fetch = Duration::ZERO;
    }

    /// The request for more inputs, if it is time for one.
    pub fn fetch(&mut self, now: Duration) -> Option<GameMessage> {
        if now < self.next_fetch {
            return None;
        }
        self.next_fetch = now + RETRY_TIME;
        Some(GameMessage::FetchInputs { from: self.known() })
    }

    /// Makes the next [`fetch`](Self::fetch) ask at once.
    pub fn fetch_at_once(&mut self) {
        self.next_fetch = Duration::ZERO;
    }

    /// The answer to a request, with the ticks before `end`.
    pub fn answer(&self, from: u32, end: u32) -> GameMessage {
        let count = end.saturating_sub(from).min(MAX_TICKS_SENT);
        GameMessage::Inputs { from, inputs: self.after(from).take(count as usize).collect(), confirmed: self.confirmed }
    }

    /// Adds the ticks of an answer that follow the known ones, up to `end`.
    pub fn receive(&mut self, from: u32, inputs: &[Inputs], end: u32, now: Duration) {
        let Some(already_known) = self.known().checked_sub(from) else { return };
        let wanted = end.saturating_sub(self.known());
        for inputs in inputs.iter().skip(already_known as usize).take(wanted as usize) {
            self.push(inputs);
        }
        self.next_fetch = if self.known() < end { now } else { now + FETCH_INTERVAL };
    }
}
