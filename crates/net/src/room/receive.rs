//! What a member does with all that reaches it.

use super::Room;
use crate::connection::{Connection, Event};
use crate::content::Content;
use crate::download::{self, Download};
use crate::game::OnlineGame;
use crate::message::{Blob, Message};
use crate::stop::Stop;
use crate::table::{Seat, Status, Table};
use crate::wire::{MemberId, Refusal};
use quintet_core::TICK_RATE;
use quintet_runtime::Stopwatch;
use quintet_runtime::store::Scores;
use std::time::Duration;

/// A broken connection is tried again this often, for this long.
const RECONNECT_INTERVAL: Duration = Duration::from_secs(1);
const RECONNECT_TIME: Duration = Duration::from_secs(20);
/// How long a new member waits to be told the game.
const TABLE_TIME: Duration = Duration::from_secs(20);
/// The most events that one call reads, so that a flood cannot hold up the frame.
const MAX_EVENTS_AT_ONCE: usize = 4096;

impl Room {
    /// Reads all that has come, and answers it.
    pub fn receive(&mut self) {
        if self.is_closed {
            self.reconnect();
            return;
        }
        for _ in 0..MAX_EVENTS_AT_ONCE {
            match self.connection.next_event() {
                Some(Event::Closed(cause)) => return self.handle_close(cause),
                Some(Event::Welcome) => self.handle_welcome(),
                Some(Event::Joined) => self.greet(),
                Some(Event::Left(member)) => _ = self.statuses.remove(&member),
                Some(Event::Message(from, message)) => self.handle_message(from, message),
                None => break,
            }
        }
        if self.stop.is_none() && self.me().is_some() {
            self.stop = self.update().err();
        }
    }

    fn update(&mut self) -> Result<(), Stop> {
        self.download_content()?;
        self.update_status();
        self.reseat();
        let Some(leader) = self.leader() else {
            return if self.connection.now() > TABLE_TIME { Err(Stop::NoHost) } else { Ok(()) };
        };
        let has_seat = self.game.as_ref().is_some_and(|game| game.seat().is_some());
        self.connection.set_playing(has_seat && !self.profile.is_away);
        let Some(game) = &mut self.game else { return Ok(()) };
        game.update(leader, &mut self.connection);
        if let Some(second) = game.hashes.mismatch {
            game.announce_mismatch(second, &mut self.connection);
            return Err(Stop::Mismatch(second.saturating_mul(TICK_RATE)));
        }
        Ok(())
    }

    fn handle_welcome(&mut self) {
        self.outage = None;
        self.owes_status = true;
        if self.connection.members.len() == 1 {
            self.open_lobby();
        } else {
            self.offer = None;
        }
    }

    /// A new member needs the table, and everybody's status.
    fn greet(&mut self) {
        self.owes_status = true;
        if self.is_leader()
            && let Some(table) = &self.table
        {
            self.connection.broadcast(&Message::Table(table.clone()));
        }
    }

    fn handle_close(&mut self, cause: Stop) {
        let was_in_room = self.me().is_some() || self.outage.is_some();
        self.is_closed = true;
        self.connection.me = None;
        self.statuses.clear();
        self.download = None;
        self.table = None;
        if let Some(game) = &mut self.game {
            game.leave_seat();
            self.offer = None;
        }
        let is_temporary =
            matches!(cause, Stop::NoAnswer(_) | Stop::Refused(Refusal::Silent | Refusal::TooSlow | Refusal::Busy));
        let stop = match cause {
            _ if was_in_room && is_temporary => {
                self.outage.get_or_insert_with(Stopwatch::start);
                return;
            }
            // The room closed while this member was cut off from it.
            Stop::Refused(Refusal::NoSuchRoom) if was_in_room => Stop::ConnectionLost,
            other => other,
        };
        self.outage = None;
        self.stop.get_or_insert(stop);
    }

    fn reconnect(&mut self) {
        let Some(outage) = &self.outage else { return };
        if outage.elapsed() > RECONNECT_TIME || self.stop.is_some() {
            self.outage = None;
            self.stop.get_or_insert(Stop::ConnectionLost);
        } else if self.connection.now() >= RECONNECT_INTERVAL {
            self.connection = Connection::new(&self.address, self.offer.is_some());
            self.is_closed = false;
        }
    }

    fn handle_message(&mut self, from: MemberId, message: Message) {
        match message {
            Message::Status(status) => {
                self.statuses.insert(from, Status { name: Scores::sanitize_name(&status.name), ..status });
            }
            Message::Table(mut table) => {
                for seat in &mut table.seats {
                    if let Seat::Player { name, .. } = seat {
                        *name = Scores::sanitize_name(name);
                    }
                }
                if table.is_valid() && self.leader().is_none_or(|leader| leader == from) {
                    self.set_table(table);
                }
            }
            Message::Fetch { blob: Blob::Content, offset } => {
                if let Some(content) = &self.content {
                    download::serve(&mut self.connection, from, Blob::Content, &content.file, offset);
                }
            }
            Message::Chunk { blob: Blob::Content, offset, total, bytes } => {
                if let Some(download) = &mut self.download {
                    download.receive(from, offset, total, &bytes);
                }
            }
            Message::Fetch { blob: Blob::Evidence, offset } => self.serve_evidence(from, offset),
            Message::Chunk { blob: Blob::Evidence, offset, total, bytes } => {
                if let Some(exchange) = &mut self.evidence {
                    exchange.receive(from, offset, total, &bytes);
                }
            }
            Message::Game(number, message) => {
                if let Some(game) = self.game.as_mut().filter(|game| game.number == number)
                    && let Some(table) = &self.table
                {
                    game.receive(from, message, table, &mut self.connection);
                }
            }
        }
    }

    pub(super) fn set_table(&mut self, table: Table) {
        self.table = Some(table);
        if self.stop.is_none() {
            self.stop = self.follow_table().err();
        }
    }

    /// Begins the table's run or its round, if either is new.
    fn follow_table(&mut self) -> Result<(), Stop> {
        let (Some(table), Some(content), Some(me)) = (&self.table, &self.content, self.connection.me) else {
            return Ok(());
        };
        let info = content.loaded.info();
        if table.game != info.id || table.seats.len() > info.max_seats().into() || !info.plays_online(&table.start.mode)
        {
            return Err(Stop::Refused(Refusal::OtherVersion));
        }
        if !table.is_playing() {
            return Ok(());
        }
        if self.game.as_ref().is_none_or(|game| !game.is_run_of(table)) {
            self.game = Some(OnlineGame::new(table));
            self.new_run = Some(content.loaded.clone().start(&table.start));
        }
        if let Some(game) = &mut self.game {
            game.follow(table, me, &mut self.connection);
        }
        Ok(())
    }

    /// Downloads the content from the leader, and loads it.
    fn download_content(&mut self) -> Result<(), Stop> {
        let Some(leader) = self.leader() else { return Ok(()) };
        let (Some(table), None) = (&self.table, &self.content) else { return Ok(()) };
        let cartridge = self.cartridges.iter().find(|cartridge| cartridge.info.id == table.game);
        let cartridge = cartridge.ok_or(Stop::Refused(Refusal::OtherVersion))?;
        // A page also has the game's own art to download.
        let has_art = cartridge.files.fetch() >= 1.0;

        self.download.take_if(|download| download.source != leader && download.file().is_none());
        let download = self.download.get_or_insert_with(|| Download::new(Blob::Content, leader));
        match download.file() {
            Some(file) if has_art => {
                self.content = Some(Content::of_guest(cartridge, file)?);
                self.download = None;
                self.follow_table()
            }
            Some(_) => Ok(()),
            None if self.connection.me == Some(leader) => Err(Stop::NoHost),
            None => {
                download.update(&mut self.connection);
                Ok(())
            }
        }
    }

    /// Tells the others if this member's status has changed.
    fn update_status(&mut self) {
        let Some(me) = self.me() else { return };
        let status = Status {
            name: Scores::sanitize_name(&self.profile.name),
            // A ticket differs from room to room, so nobody can follow a player by it.
            ticket: xxhash_rust::xxh3::xxh3_64_with_seed(self.address.code.to_string().as_bytes(), self.profile.key),
            is_ready: self.table.is_some() && self.progress().is_none(),
            is_away: self.profile.is_away,
            takes_any_seat: self.profile.takes_any_seat,
            delay: self.connection.delay.as_millis().try_into().unwrap_or(u16::MAX),
        };
        if std::mem::take(&mut self.owes_status) || self.statuses.get(&me) != Some(&status) {
            self.connection.broadcast(&Message::Status(status.clone()));
            self.statuses.insert(me, status);
        }
    }
}
