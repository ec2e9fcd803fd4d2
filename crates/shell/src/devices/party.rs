//! The players on one sofa, and the device that each has.

use super::{Scheme, Source};

/// What plays one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Device(Source),
    /// Its pad was unplugged. The next pad that has no seat takes its place.
    Unplugged {
        pad: usize,
    },
    Bot,
}

impl Player {
    /// The set of bindings that it uses in a seat. A bot has none.
    pub fn scheme(self, seat: usize) -> Option<Scheme> {
        match self {
            Self::Device(Source::All | Source::Touch) => Some(Scheme::Usual),
            Self::Device(Source::LeftKeys) => Some(Scheme::LeftKeys),
            Self::Device(Source::RightKeys) => Some(Scheme::RightKeys),
            Self::Device(Source::Pad(_)) | Self::Unplugged { .. } => Some(Scheme::Pad(seat)),
            Self::Bot => None,
        }
    }
}

/// What plays each seat of a run for several players.
#[derive(Clone, Debug, Default)]
pub struct Party {
    pub players: Vec<Player>,
}

impl Party {
    pub fn seat_of(&self, source: Source) -> Option<usize> {
        self.players.iter().position(|player| *player == Player::Device(source))
    }

    pub fn has_pad(&self) -> bool {
        self.players.iter().any(|player| matches!(player, Player::Device(Source::Pad(_))))
    }

    /// Notes that a pad has gone, and returns its seat.
    pub fn unplug(&mut self, pad: usize) -> Option<usize> {
        let seat = self.seat_of(Source::Pad(pad))?;
        self.players[seat] = Player::Unplugged { pad };
        Some(seat)
    }

    /// Gives a pad that has no seat one that has lost its pad, and returns that. A pad's own seat comes first.
    pub fn plug_in(&mut self, pad: usize) -> Option<usize> {
        if self.seat_of(Source::Pad(pad)).is_some() {
            return None;
        }
        let own = self.players.iter().position(|player| *player == Player::Unplugged { pad });
        let seat = own.or_else(|| self.players.iter().position(|player| matches!(player, Player::Unplugged { .. })))?;
        self.players[seat] = Player::Device(Source::Pad(pad));
        Some(seat)
    }
}
