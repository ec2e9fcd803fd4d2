//! One member's connection to a room: who else is there, and messages to and from them.

use crate::RoomAddress;
use crate::message::Message;
use crate::socket::{Socket, SocketEvent};
use crate::stop::Stop;
use crate::wire::{self, FromRelay, MAX_MEMBERS, MAX_MESSAGE_BYTES, MemberId, RateLimit, Refusal, ToRelay};
use quintet_runtime::Stopwatch;
use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

const PING_INTERVAL: Duration = Duration::from_secs(1);
/// The connection is given up once the relay has left this many pings unanswered. Counting pings instead of seconds keeps
/// a program that was itself frozen from blaming the relay.
const MAX_UNANSWERED_PINGS: u32 = 8;
/// More large messages than this are not queued. Whoever asked for them asks again.
const MAX_BULK_QUEUED: usize = 64;

pub enum Event {
    /// The relay has let this member in.
    Welcome,
    Joined,
    Left(MemberId),
    Message(MemberId, Message),
    Closed(Stop),
}

pub struct Connection {
    socket: Socket,
    /// This member's id, once the relay has let it in.
    pub me: Option<MemberId>,
    /// Every member, this one too, as of the latest event.
    pub members: BTreeSet<MemberId>,
    /// The time that a message takes to the relay and back.
    pub delay: Duration,
    /// The relay's latest message, and how much of it has been read.
    incoming: Vec<u8>,
    read: usize,
    /// When that message arrived. It may have waited for a frame before it was read.
    arrived_at: Duration,
    outgoing: VecDeque<Vec<u8>>,
    /// Large messages, which wait for all others.
    bulk: VecDeque<Vec<u8>>,
    rate: RateLimit,
    clock: Stopwatch,
    next_ping: Duration,
    unanswered_pings: u32,
    is_playing: bool,
}

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("it is plain data")
}

impl Connection {
    /// With `may_open`, a room that does not exist is opened.
    pub fn new(address: &RoomAddress, may_open: bool) -> Self {
        Self {
            socket: Socket::connect(format!("{address}?version={}&open={may_open}", wire::VERSION)),
            me: None,
            members: BTreeSet::new(),
            delay: Duration::ZERO,
            incoming: Vec::new(),
            read: 0,
            arrived_at: Duration::ZERO,
            outgoing: VecDeque::new(),
            bulk: VecDeque::new(),
            rate: RateLimit::MEMBER,
            clock: Stopwatch::start(),
            next_ping: Duration::ZERO,
            unanswered_pings: 0,
            is_playing: false,
        }
    }

    /// The time since it was made.
    pub fn now(&self) -> Duration {
        self.clock.elapsed()
    }

    pub fn send(&mut self, to: MemberId, message: &Message) {
        self.queue(&ToRelay::Send { to: Some(to), body: &encode(message) });
    }

    /// Sends a message to all of the other members.
    pub fn broadcast(&mut self, message: &Message) {
        self.queue(&ToRelay::Send { to: None, body: &encode(message) });
    }

    /// Sends a large answer, which must not hold up the game.
    pub fn send_bulk(&mut self, to: MemberId, message: &Message) {
        if self.bulk.len() < MAX_BULK_QUEUED {
            self.bulk.push_back(encode(&ToRelay::Send { to: Some(to), body: &encode(message) }));
        }
    }

    /// Tells the relay whether the others wait for this member.
    pub fn set_playing(&mut self, is_playing: bool) {
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing {
            self.queue(&ToRelay::Playing(is_playing));
        }
    }

    fn queue(&mut self, value: &ToRelay) {
        let bytes = encode(value);
        match self.outgoing.back_mut() {
            Some(last) if last.len() + bytes.len() <= MAX_MESSAGE_BYTES => last.extend(bytes),
            _ => self.outgoing.push_back(bytes),
        }
    }

    /// Whether all but the large messages have been handed to the socket.
    pub fn is_flushed(&self) -> bool {
        self.outgoing.is_empty()
    }

    /// Sends what is queued, as far as the limit on the rate allows.
    pub fn flush(&mut self) {
        let now = self.now();
        if now >= self.next_ping {
            self.next_ping = now + PING_INTERVAL;
            self.unanswered_pings += 1;
            if self.me.is_some() {
                self.queue(&ToRelay::Ping(now.as_micros() as u64));
            }
        }
        for queue in [&mut self.outgoing, &mut self.bulk] {
            while let Some(message) = queue.pop_front_if(|message| self.rate.take(message.len(), now)) {
                self.socket.send(message);
            }
            if !queue.is_empty() {
                break;
            }
        }
    }

    /// Sends the last messages, and closes the connection.
    pub fn close(mut self) {
        for message in self.outgoing.into_iter().chain(self.bulk) {
            self.socket.send(message);
        }
        self.socket.close();
    }

    pub fn next_event(&mut self) -> Option<Event> {
        loop {
            if self.read < self.incoming.len() {
                match self.read_value() {
                    Some(event) => return Some(event),
                    None => continue,
                }
            }
            match self.socket.next_event() {
                Some(SocketEvent::Message { bytes, waiting }) => {
                    self.incoming = bytes;
                    self.arrived_at = self.now().saturating_sub(waiting.elapsed());
                    self.read = 0;
                    self.unanswered_pings = 0;
                }
                Some(SocketEvent::Refused(refusal)) => return Some(Event::Closed(Stop::Refused(refusal))),
                Some(SocketEvent::Closed(reason)) => return Some(Event::Closed(Stop::NoAnswer(reason))),
                None if self.unanswered_pings > MAX_UNANSWERED_PINGS => {
                    return Some(Event::Closed(Stop::NoAnswer(String::new())));
                }
                None => return None,
            }
        }
    }

    /// Reads the next value of the relay's message. Not every value is an event.
    fn read_value(&mut self) -> Option<Event> {
        let Ok((value, rest)) = postcard::take_from_bytes(&self.incoming[self.read..]) else {
            self.read = self.incoming.len();
            return Some(Event::Closed(Stop::Refused(Refusal::Malformed)));
        };
        self.read = self.incoming.len() - rest.len();
        match value {
            FromRelay::Welcome { you, others } if self.me.is_none() && others.len() < MAX_MEMBERS => {
                self.me = Some(you);
                self.members = others.into_iter().chain([you]).collect();
                self.next_ping = Duration::ZERO;
                Some(Event::Welcome)
            }
            FromRelay::Joined(member) if self.members.len() < MAX_MEMBERS => {
                self.members.insert(member);
                Some(Event::Joined)
            }
            FromRelay::Left(member) if Some(member) != self.me => {
                self.members.remove(&member);
                Some(Event::Left(member))
            }
            FromRelay::Message { from, body } if self.members.contains(&from) && Some(from) != self.me => {
                // What another member has garbled is no reason to leave the room.
                Some(Event::Message(from, postcard::from_bytes(body).ok()?))
            }
            FromRelay::Pong(sent_at) => {
                self.delay = self.arrived_at.saturating_sub(Duration::from_micros(sent_at));
                None
            }
            _ => Some(Event::Closed(Stop::Refused(Refusal::Malformed))),
        }
    }
}
