//! What the leader decides: who sits where, and when a run begins.

use super::Room;
use crate::message::Message;
use crate::table::{Seat, Table};
use crate::wire::MemberId;

impl Room {
    pub(super) fn leader(&self) -> Option<MemberId> {
        self.table.as_ref()?.leader(self.connection.members.iter().copied())
    }

    /// Whether this member decides. At first that is the host, and after that the player who has been there longest.
    pub fn is_leader(&self) -> bool {
        self.stop.is_none() && self.me().is_some() && self.leader() == self.me()
    }

    /// Whether this member can begin a run now.
    pub fn can_start(&self) -> bool {
        self.is_leader()
            && self.table.as_ref().is_some_and(|table| table.is_playing() || table.can_start(&self.statuses))
    }

    /// Begins a run with those who are seated, if this member [can](Self::can_start).
    pub fn start(&mut self, seed: u64) {
        if self.can_start() {
            self.change_table(|table| {
                table.start.seed = seed;
                table.begin_run();
            });
        }
    }

    /// Gives an open seat of the lobby to a bot, or takes it from the bot again.
    pub fn toggle_bot(&mut self, seat: usize) {
        self.change_table(|table| match table.seats.get(seat) {
            _ if table.is_playing() => {}
            Some(Seat::Open) => table.seats[seat] = Seat::Bot,
            Some(Seat::Bot) => table.seats[seat] = Seat::Open,
            Some(Seat::Player { .. }) | None => {}
        });
    }

    /// Changes the table and tells the others, if this member is the leader.
    fn change_table(&mut self, change: impl FnOnce(&mut Table)) {
        let Some(mut table) = self.table.clone() else { return };
        change(&mut table);
        if self.is_leader() && self.table.as_ref() != Some(&table) {
            table.round = table.round.wrapping_add(1);
            self.connection.broadcast(&Message::Table(table.clone()));
            self.set_table(table);
        }
    }

    /// Makes the seats agree with who is in the room.
    pub(super) fn reseat(&mut self) {
        if self.is_leader() {
            let statuses = self.statuses.clone();
            let members = self.connection.members.clone();
            self.change_table(|table| table.reseat(&statuses, |member| members.contains(&member)));
        }
    }

    /// Opens the lobby, because this member is the first.
    pub(super) fn open_lobby(&mut self) {
        let Some(offer) = self.offer.clone() else { return };
        self.table = Some(Table {
            game: offer.content.loaded.info().id.into(),
            seats: vec![Seat::Open; offer.start.seats.into()],
            start: offer.start,
            starts_when_full: offer.starts_when_full,
            run: 0,
            round: 0,
        });
        self.content = Some(offer.content);
    }
}
