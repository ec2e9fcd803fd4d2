//! One round's ggrs session. It exchanges inputs with the other players, and guesses those that have not come yet.
//!
//! ggrs asks its user to save, load and advance states. Here a state is only a place in the list of guesses, and
//! [`Session::predict`](quintet_runtime::Session::predict) turns that list into a picture.

mod input;
mod packet;

use crate::wire::MemberId;
use ggrs::{GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use input::PackedInput;
use packet::{Channel, WINDOW};
use quintet_core::{Input, Inputs};
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

/// The relay says when a player has gone, so ggrs must never decide that.
const NEVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// No honest player sends more packets than this in one message.
const MAX_PACKETS_AT_ONCE: usize = 256;

struct Config;

impl ggrs::Config for Config {
    type Input = PackedInput;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = ();
    type Address = MemberId;
}

#[derive(Default)]
struct Mail {
    channels: BTreeMap<MemberId, Channel>,
    incoming: Vec<(MemberId, ggrs::Message)>,
}

/// What ggrs takes for a socket.
#[derive(Clone, Default)]
struct Mailbox(Rc<RefCell<Mail>>);

impl ggrs::NonBlockingSocket<MemberId> for Mailbox {
    fn send_to(&mut self, packet: &ggrs::Message, to: &MemberId) {
        if let Some(channel) = self.0.borrow_mut().channels.get_mut(to) {
            channel.queue(packet);
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(MemberId, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

pub struct Rollback {
    session: P2PSession<Config>,
    mailbox: Mailbox,
    /// The seats whose inputs this member gives: its own, and the leader's bots.
    local_seats: Vec<usize>,
    /// The inputs of the frames that have been played, from the first that has not been taken as known.
    guesses: VecDeque<Inputs>,
    /// The frames that have been taken as known.
    known_frames: usize,
    /// Whether ggrs has this member's inputs for the present frame, and waits for another player's.
    is_waiting: bool,
}

impl Rollback {
    /// `members` has the member who plays each seat, and `me` is among them.
    pub fn new(members: &[MemberId], me: MemberId) -> Self {
        let mailbox = Mailbox::default();
        let mut builder = SessionBuilder::<Config>::new()
            .with_max_prediction_window(WINDOW)
            .with_disconnect_timeout(NEVER)
            .with_num_players(members.len())
            .expect("there is a seat");
        for (seat, &member) in members.iter().enumerate() {
            let player = if member == me { PlayerType::Local } else { PlayerType::Remote(member) };
            builder = builder.add_player(player, seat).expect("each seat is added once");
            if member != me {
                let seats = members.iter().filter(|other| **other == member).count();
                mailbox.0.borrow_mut().channels.insert(member, Channel::new(seats));
            }
        }
        Self {
            session: builder.start_p2p_session(mailbox.clone()).expect("every seat has a player"),
            mailbox,
            local_seats: (0..members.len()).filter(|seat| members[*seat] == me).collect(),
            guesses: VecDeque::new(),
            known_frames: 0,
            is_waiting: false,
        }
    }

    /// Takes another player's packets.
    pub fn receive(&mut self, from: MemberId, packets: Vec<ggrs::Message>) {
        let frame = self.session.current_frame();
        let Mail { channels, incoming } = &mut *self.mailbox.0.borrow_mut();
        if packets.len() <= MAX_PACKETS_AT_ONCE
            && let Some(channel) = channels.get_mut(&from)
        {
            incoming.extend(
                packets.into_iter().filter(|packet| channel.accepts(packet, frame)).map(|packet| (from, packet)),
            );
        }
    }

    /// Lets ggrs read what has come, and answer it.
    pub fn poll(&mut self) {
        self.session.poll_remote_clients();
    }

    /// Whether any packet waits to be sent.
    pub fn has_outgoing(&self) -> bool {
        self.mailbox.0.borrow().channels.values().any(|channel| !channel.outgoing.is_empty())
    }

    /// The packets for each other player.
    pub fn take_outgoing(&mut self) -> Vec<(MemberId, Vec<ggrs::Message>)> {
        let channels = &mut self.mailbox.0.borrow_mut().channels;
        channels.iter_mut().map(|(member, channel)| (*member, std::mem::take(&mut channel.outgoing))).collect()
    }

    /// Whether the players have greeted each other, so that frames can be played.
    pub fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// The frames by which this member is ahead of the slowest other player.
    pub fn frames_ahead(&self) -> i32 {
        self.session.frames_ahead()
    }

    /// Corrects the guesses, and plays a frame unless too many are guesses already. Returns whether it played one.
    /// `input` gives a local seat's input, and is asked once for each frame.
    pub fn advance(&mut self, mut input: impl FnMut(usize) -> Input) -> bool {
        if !self.is_running() {
            return false;
        }
        if !self.is_waiting {
            for &seat in &self.local_seats {
                self.session.add_local_input(seat, input(seat).into()).expect("the seat is local");
            }
        }
        let frame = self.session.current_frame();
        for request in self.session.advance_frame().expect("the session runs, and has each local input") {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => self.guesses.truncate(frame as usize - self.known_frames),
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut guess = Inputs::default();
                    for (seat, (input, _)) in inputs.into_iter().enumerate() {
                        guess[seat] = input.into();
                    }
                    self.guesses.push_back(guess);
                }
            }
        }
        self.is_waiting = self.session.current_frame() == frame;
        !self.is_waiting
    }

    /// Takes the next frame whose inputs are no longer guesses. Call it straight after [`advance`](Self::advance), because
    /// a later [`poll`](Self::poll) brings inputs that the guesses have not been corrected by.
    pub fn take_known(&mut self) -> Option<Inputs> {
        if self.known_frames as i32 > self.session.confirmed_frame() {
            return None;
        }
        let inputs = self.guesses.pop_front()?;
        self.known_frames += 1;
        Some(inputs)
    }

    /// The inputs of the frames after those that are known.
    pub fn guesses(&self) -> impl ExactSizeIterator<Item = Inputs> {
        self.guesses.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quintet_core::{Buttons, Rng};

    /// Plays two members for some frames. `carry` takes each packet from the first to the second.
    fn play(seed: u64, mut carry: impl FnMut(ggrs::Message, &mut Rng) -> Option<ggrs::Message>) -> [Vec<Inputs>; 2] {
        let rng = &mut Rng::new(seed);
        let mut peers = [0, 1].map(|me| Rollback::new(&[0, 1, 0], me));
        let mut known = [Vec::new(), Vec::new()];
        for _ in 0..600 {
            let me = rng.below(2) as usize;
            peers[me].poll();
            for _ in 0..rng.below(12) {
                peers[me].advance(|_| Buttons::nth(rng.below(3) as usize).into());
                known[me].extend(std::iter::from_fn(|| peers[me].take_known()));
            }
            for (to, packets) in peers[me].take_outgoing() {
                let packets = if me == 0 {
                    packets.into_iter().filter_map(|packet| carry(packet, rng)).collect()
                } else {
                    packets
                };
                peers[to as usize].receive(me as MemberId, packets);
            }
        }
        known
    }

    #[test]
    fn every_honest_packet_passes_the_check_and_both_members_know_the_same_inputs() {
        for seed in 0..20 {
            let [first, second] = play(seed, |packet, _| Some(packet));
            let common = first.len().min(second.len());
            assert!(common > 1000 && first[..common] == second[..common], "seed {seed}: {common} frames");
        }
    }

    #[test]
    fn no_damaged_packet_makes_ggrs_panic() {
        let mut damaged = 0;
        for seed in 0..150 {
            play(seed, |packet, rng| {
                let mut bytes = postcard::to_stdvec(&packet).unwrap();
                if rng.chance(0.2) {
                    // Most of what ggrs trusts is near the start.
                    let place = rng.below(bytes.len().min(24) as u32) as usize;
                    bytes[place] = rng.bits() as u8;
                    damaged += 1;
                }
                postcard::from_bytes(&bytes).ok()
            });
        }
        assert!(damaged > 1000, "{damaged}");
    }
}
