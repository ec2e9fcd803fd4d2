//! Checks ggrs's packets before ggrs sees them.
//!
//! ggrs trusts its peers: a packet with a gap in its frames, or with a false length, makes it panic or allocate without
//! limit. Its packets' fields are private, so this module reads them through a copy of their layout.

use super::input::PackedInput;
use serde::Deserialize;

/// The most ticks that are guessed before the game waits. It outlasts the stall that one lost TCP segment causes.
pub const WINDOW: usize = 48;
/// ggrs stores each frame's inputs after their length in two bytes.
const LENGTH_BYTES: usize = 2;
/// The most by which an honest player can be ahead of what it has heard.
const MAX_LEAD: i64 = WINDOW as i64 + 2;
/// A packet repeats every frame that is not acknowledged yet. An honest one has fewer frames than this.
const MAX_FRAMES_IN_PACKET: usize = 3 * MAX_LEAD as usize;
/// An answer to a ping that is older than this many milliseconds would overflow ggrs's arithmetic.
const MAX_PING_AGE: u128 = 60_000;

#[derive(Deserialize)]
struct Packet {
    _magic: u16,
    body: Body,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "a field that is not checked must still be read past")]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input(InputBody),
    InputAck(i32),
    QualityReport { frame_advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport(u128, i32),
    KeepAlive,
}

#[derive(Deserialize)]
struct InputBody {
    players: Vec<PlayerStatus>,
    disconnect_requested: bool,
    start_frame: i32,
    ack_frame: i32,
    /// The inputs of some frames, run-length encoded.
    bytes: Vec<u8>,
}

#[derive(Deserialize)]
struct PlayerStatus {
    disconnected: bool,
    _last_frame: i32,
}

fn body(packet: &ggrs::Message) -> Option<Body> {
    let packet: Packet = postcard::from_bytes(&postcard::to_stdvec(packet).ok()?).ok()?;
    Some(packet.body)
}

/// The length of some run-length encoded bytes once they are decoded, unless they are malformed.
///
/// Each run begins with a varint. If its lowest bit is set, the run repeats one byte, which the next bit gives, and the
/// other bits are its length. If not, the other bits are the number of literal bytes that follow.
fn decoded_length(mut bytes: &[u8]) -> Option<usize> {
    let mut total: usize = 0;
    while !bytes.is_empty() {
        let (header, rest) = postcard::take_from_bytes::<u16>(bytes).ok()?;
        let is_repeat = header & 1 == 1;
        let length = usize::from(if is_repeat { header >> 2 } else { header >> 1 });
        bytes = if is_repeat { rest } else { rest.get(length..)? };
        total += length;
    }
    Some(total)
}

/// The packets between this member and one other player.
pub struct Channel {
    /// The bytes of one frame of that player's inputs.
    frame_bytes: usize,
    has_inputs: bool,
    latest_ping: u128,
    /// The packets that wait to be sent.
    pub outgoing: Vec<ggrs::Message>,
}

impl Channel {
    /// The channel to a player who plays some seats.
    pub fn new(seats: usize) -> Self {
        Self {
            frame_bytes: LENGTH_BYTES + seats * size_of::<PackedInput>(),
            has_inputs: false,
            latest_ping: 0,
            outgoing: Vec::new(),
        }
    }

    /// Queues a packet. One with inputs repeats all that are not acknowledged, so it replaces any that still waits.
    pub fn queue(&mut self, packet: &ggrs::Message) {
        match body(packet) {
            Some(Body::Input(_)) => {
                self.outgoing.retain(|old| !matches!(body(old), Some(Body::Input(_) | Body::InputAck(_))))
            }
            Some(Body::InputAck(_)) => self.outgoing.retain(|old| !matches!(body(old), Some(Body::InputAck(_)))),
            Some(Body::QualityReport { ping, .. }) => self.latest_ping = ping,
            _ => {}
        }
        self.outgoing.push(packet.clone());
    }

    /// Whether ggrs can safely be given a packet from this player while it is at a frame.
    pub fn accepts(&mut self, packet: &ggrs::Message, frame: i32) -> bool {
        match body(packet) {
            Some(Body::Input(input)) => {
                let is_safe = self.is_safe(&input, frame);
                self.has_inputs |= is_safe;
                is_safe
            }
            Some(Body::QualityReply { pong }) => {
                self.latest_ping > 0 && pong.saturating_add(MAX_PING_AGE) >= self.latest_ping
            }
            Some(Body::ChecksumReport(..)) | None => false,
            Some(_) => true,
        }
    }

    fn is_safe(&self, input: &InputBody, frame: i32) -> bool {
        let Some(length) = decoded_length(&input.bytes) else { return false };
        let end = i64::from(input.start_frame) + length.div_ceil(self.frame_bytes) as i64;
        // Players come and go by rounds, never through ggrs.
        let disconnects = input.disconnect_requested || input.players.iter().any(|player| player.disconnected);
        let starts_well = input.start_frame == 0 || input.start_frame > 0 && self.has_inputs;
        let is_too_far_ahead = end > i64::from(frame.min(input.ack_frame)) + MAX_LEAD + 1;
        let is_too_long = length > self.frame_bytes * MAX_FRAMES_IN_PACKET;
        starts_well && !disconnects && !is_too_far_ahead && !is_too_long
    }
}
