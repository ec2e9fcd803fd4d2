//! One member of a room, from joining to leaving.

mod evidence;
mod lobby;
mod receive;

pub use evidence::Evidence;

use crate::address::RoomAddress;
use crate::connection::Connection;
use crate::content::Content;
use crate::download::Download;
use crate::game::OnlineGame;
use crate::stop::Stop;
use crate::table::{Status, Table};
use crate::wire::MemberId;
use evidence::Exchange;
use quintet_core::{Input, Sound, Start};
use quintet_runtime::{Cartridge, Session, Stopwatch};
use std::collections::BTreeMap;

/// The game that a member would open a room with.
#[derive(Clone)]
pub struct Offer {
    /// Its rules and mod.
    pub content: Content,
    /// How it begins. Its number of seats is the most that the lobby offers.
    pub start: Start,
    /// Whether play starts by itself, once every seat is taken.
    pub starts_when_full: bool,
}

/// What a member tells the others about itself.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The player's name. It may be empty.
    pub name: String,
    /// A secret that is the same each time that this player joins. It gives them their seat back.
    pub key: u64,
    /// Whether the player's window is hidden.
    pub is_away: bool,
    /// Whether the player would take a seat that somebody else has left.
    pub takes_any_seat: bool,
}

/// One member of a room. Nothing in it blocks.
///
/// For each frame, call [`receive`](Self::receive), then [`advance`](Self::advance) once for each tick that is due, then
/// [`confirm`](Self::confirm) until it returns false, and then [`send`](Self::send).
pub struct Room {
    /// This may be changed at any time.
    pub profile: Profile,
    address: RoomAddress,
    cartridges: Vec<Cartridge>,
    connection: Connection,
    /// It is used only if this member turns out to be the first.
    offer: Option<Offer>,
    table: Option<Table>,
    /// What each member last said about itself, this one too.
    statuses: BTreeMap<MemberId, Status>,
    download: Option<Download>,
    content: Option<Content>,
    game: Option<OnlineGame>,
    /// The run that has begun, until the caller takes it.
    new_run: Option<Box<dyn Session>>,
    /// The time since a connection broke, until another is made.
    outage: Option<Stopwatch>,
    /// Whether `connection` has closed.
    is_closed: bool,
    /// Whether the others have yet to hear this member's status, even if it has not changed.
    owes_status: bool,
    stop: Option<Stop>,
    evidence: Option<Exchange>,
}

impl Room {
    /// Starts to join a room. With an offer, it opens the room if nobody has.
    pub fn join(address: RoomAddress, cartridges: Vec<Cartridge>, profile: Profile, offer: Option<Offer>) -> Self {
        Self {
            profile,
            connection: Connection::new(&address, offer.is_some()),
            address,
            cartridges,
            offer,
            table: None,
            statuses: BTreeMap::new(),
            download: None,
            content: None,
            game: None,
            new_run: None,
            outage: None,
            is_closed: false,
            owes_status: true,
            stop: None,
            evidence: None,
        }
    }

    /// Where it is.
    pub fn address(&self) -> &RoomAddress {
        &self.address
    }

    /// The game and the seats, once the leader has sent them.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// What each member last said about itself.
    pub fn statuses(&self) -> &BTreeMap<MemberId, Status> {
        &self.statuses
    }

    /// The game's content, once it has been downloaded.
    pub fn content(&self) -> Option<&Content> {
        self.content.as_ref()
    }

    /// This member's id, while it is connected.
    pub fn me(&self) -> Option<MemberId> {
        self.connection.me
    }

    /// This member's seat. Without one, it watches.
    pub fn seat(&self) -> Option<usize> {
        self.table.as_ref()?.seat_of(self.me()?)
    }

    /// Why this member cannot go on, if it cannot.
    pub fn stop(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }

    /// Whether the connection broke, and is being made again.
    pub fn is_reconnecting(&self) -> bool {
        self.outage.is_some()
    }

    /// The fraction that is done of getting the content, or of catching up with the game. It is none once both are.
    pub fn progress(&self) -> Option<f32> {
        match &self.game {
            _ if self.content.is_none() => Some(self.download.as_ref().map_or(0.0, Download::progress)),
            Some(game) if game.is_behind() => Some(game.catch_up_progress()),
            _ => None,
        }
    }

    /// Takes the run that has just begun, if one has. Pass it to `advance` and `confirm` from then on.
    pub fn take_new_run(&mut self) -> Option<Box<dyn Session>> {
        self.new_run.take()
    }

    /// How fast this member's clock should run, where 1 is real time. One who is ahead of the others slows down a little.
    pub fn speed(&self) -> f64 {
        self.game.as_ref().map_or(1.0, OnlineGame::speed)
    }

    fn can_play(&self) -> bool {
        self.stop.is_none() && self.new_run.is_none() && !self.is_closed
    }

    /// Shows one more tick, and returns its sounds. Returns none if it must wait for the others.
    ///
    /// `own_input` gives this member's input, for a seat and after some ticks. It is not asked twice for a tick.
    pub fn advance(
        &mut self,
        session: &mut dyn Session,
        own_input: impl FnMut(&mut dyn Session, usize, u32) -> Input,
    ) -> Option<Vec<Sound>> {
        if !self.can_play() {
            return None;
        }
        self.game.as_mut()?.advance(session, own_input)
    }

    /// Plays the run's next tick, if that is confirmed. Returns whether it did.
    pub fn confirm(&mut self, session: &mut dyn Session) -> bool {
        self.can_play() && self.game.as_mut().is_some_and(|game| game.confirm(session, &mut self.connection))
    }

    /// Sends what is due.
    pub fn send(&mut self) {
        if self.is_closed {
            return;
        }
        // While messages wait for the limit on the rate, newer inputs replace older ones instead of joining the queue.
        if self.connection.is_flushed()
            && let Some(game) = &mut self.game
        {
            game.send(&mut self.connection);
        }
        self.connection.flush();
    }

    /// Leaves the room. It waits up to a second for its last messages to go.
    pub fn leave(mut self) {
        if let Some(game) = &mut self.game {
            game.say_goodbye(&mut self.connection);
        }
        self.connection.close();
    }
}
