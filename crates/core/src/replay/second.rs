//! One second of a replay.

use crate::{Input, Inputs, TICK_RATE};
use serde::{Deserialize, Serialize};

/// The most sync values that one second may store.
const MAX_SYNC_VALUES: usize = 64;

/// An input, and the number of ticks that it was held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct HeldInput {
    ticks: u8,
    input: Input,
}

/// One seat's inputs, run-length encoded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct SeatInputs(Vec<HeldInput>);

impl SeatInputs {
    fn iter(&self) -> impl Iterator<Item = Input> {
        self.0.iter().flat_map(|run| std::iter::repeat_n(run.input, run.ticks.into()))
    }

    fn ticks(&self) -> u32 {
        self.0.iter().map(|run| u32::from(run.ticks)).sum()
    }

    fn record(&mut self, input: Input) {
        match self.0.last_mut() {
            Some(run) if run.input == input => run.ticks += 1,
            _ => self.0.push(HeldInput { ticks: 1, input }),
        }
        if self.ticks() == TICK_RATE {
            self.0.shrink_to_fit();
        }
    }
}

/// Up to a second of play.
///
/// The first seat is apart from the others because it comes before the sync values in the file, and they come after.
/// A snapshot's fingerprint hashes these fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Second {
    first_seat: SeatInputs,
    /// The [`sync_values`](super::sync_values) after the last tick.
    pub sync_values: Vec<i64>,
    other_seats: Vec<SeatInputs>,
}

impl Second {
    pub(super) fn new(seats: u8) -> Self {
        Self { other_seats: vec![SeatInputs::default(); usize::from(seats) - 1], ..Self::default() }
    }

    fn seats(&self) -> impl Iterator<Item = &SeatInputs> {
        std::iter::once(&self.first_seat).chain(&self.other_seats)
    }

    /// The first seat's input on each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.first_seat.iter()
    }

    /// Every seat's input on one of its ticks.
    pub fn inputs_at(&self, tick: u32) -> Option<Inputs> {
        let mut inputs = Inputs::default();
        for (input, seat) in inputs.iter_mut().zip(self.seats()) {
            *input = seat.iter().nth(tick as usize)?;
        }
        Some(inputs)
    }

    pub(super) fn ticks(&self) -> u32 {
        self.first_seat.ticks()
    }

    pub(super) fn record(&mut self, inputs: &Inputs) {
        let seats = std::iter::once(&mut self.first_seat).chain(&mut self.other_seats);
        for (seat, input) in seats.zip(inputs) {
            seat.record(*input);
        }
    }

    /// The body of its record. The header has the number of seats, so that is not repeated here.
    pub(super) fn encode(&self) -> Vec<u8> {
        let mut bytes = postcard::to_stdvec(&(&self.first_seat, &self.sync_values)).expect("it is plain data");
        for seat in &self.other_seats {
            bytes = postcard::to_extend(seat, bytes).expect("it is plain data");
        }
        bytes
    }

    pub(super) fn decode(bytes: &[u8], seats: u8) -> Option<Self> {
        let ((first_seat, sync_values), mut rest) = postcard::take_from_bytes(bytes).ok()?;
        let mut second = Self { first_seat, sync_values, other_seats: Vec::new() };
        for _ in 1..seats {
            let (seat, after) = postcard::take_from_bytes(rest).ok()?;
            second.other_seats.push(seat);
            rest = after;
        }
        second.is_valid().then_some(second)
    }

    fn is_valid(&self) -> bool {
        self.seats().all(|seat| seat.0.len() <= TICK_RATE as usize && seat.ticks() == self.ticks())
            && (1..=TICK_RATE).contains(&self.ticks())
            && self.sync_values.len() <= MAX_SYNC_VALUES
    }
}
