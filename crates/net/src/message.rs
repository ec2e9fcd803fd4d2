//! What the members of a room say to each other. The relay passes these on without reading them.

use crate::table::{Status, Table};
use quintet_core::Inputs;
use serde::{Deserialize, Serialize};

/// A file that one member downloads from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blob {
    Content,
    Evidence,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message {
    Status(Status),
    /// From the leader.
    Table(Table),
    /// Asks for the chunk of a file that begins at an offset.
    Fetch {
        blob: Blob,
        offset: u32,
    },
    Chunk {
        blob: Blob,
        offset: u32,
        total: u32,
        bytes: Vec<u8>,
    },
    /// Something about the run with this number.
    Game(u32, GameMessage),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GameMessage {
    /// A player has seen the round begin, and knows the inputs of this many ticks. The round goes on from the most.
    Stopped { round: u32, known: u32 },
    /// ggrs's packets for one player, and the number of ticks whose inputs the sender knows.
    Packets { round: u32, known: u32, packets: Vec<ggrs::Message> },
    /// Asks for the inputs from a tick on.
    FetchInputs { from: u32 },
    /// Some of them, and the number of ticks that every player knows.
    Inputs { from: u32, inputs: Vec<Inputs>, confirmed: u32 },
    /// The hash of the state after some seconds.
    Hash { second: u32, hash: u64 },
    /// The sender's hash differs from another player's.
    Mismatch { second: u32 },
}
