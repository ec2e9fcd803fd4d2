//! Who has which seat, and which game they play.

use crate::wire::MemberId;
use quintet_core::{MAX_SEATS, Start};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a member says about itself, whenever that changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The player's name. It may be empty.
    pub name: String,
    /// A member who comes back with the same ticket gets the same seat.
    pub ticket: u64,
    /// Whether it has the content, and has caught up with the game.
    pub is_ready: bool,
    /// Whether its window is hidden, so that it cannot play.
    pub is_away: bool,
    /// Whether it would take a seat that somebody else has left.
    pub takes_any_seat: bool,
    /// The milliseconds that a message takes to the relay and back.
    pub delay: u16,
}

/// One place in the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Nobody has it yet.
    Open,
    /// The leader's bot plays it.
    Bot,
    /// It is a player's.
    Player {
        /// Their name.
        name: String,
        /// Their [ticket](Status::ticket).
        ticket: u64,
        /// Their connection. While they have none, a bot stands in for them.
        member: Option<MemberId>,
    },
}

impl Seat {
    fn of(member: MemberId, status: &Status) -> Self {
        Self::Player { name: status.name.clone(), ticket: status.ticket, member: Some(member) }
    }

    /// The member who plays it now.
    pub fn member(&self) -> Option<MemberId> {
        match self {
            Self::Player { member, .. } => *member,
            Self::Open | Self::Bot => None,
        }
    }

    /// Whether its player has dropped, or is away.
    pub fn is_vacant(&self) -> bool {
        matches!(self, Self::Player { member: None, .. })
    }
}

/// What all members of a room agree on. Only the [leader](Self::leader) changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The game's id.
    pub game: String,
    /// How the run begins.
    pub start: Start,
    /// The seats. During play, none is open.
    pub seats: Vec<Seat>,
    /// Whether play starts by itself, once no seat is open.
    pub starts_when_full: bool,
    /// How many runs have begun in the room. It is 0 in the lobby.
    pub run: u32,
    /// This goes up whenever a seat changes hands. ggrs cannot change its players, so each round has a session of its own.
    pub round: u32,
}

impl Table {
    /// Whether the lobby is over.
    pub fn is_playing(&self) -> bool {
        self.run > 0
    }

    /// The members who have a seat.
    pub fn players(&self) -> impl Iterator<Item = MemberId> {
        self.seats.iter().filter_map(Seat::member)
    }

    /// A member's seat.
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.member() == Some(member))
    }

    /// The member who decides: the player who has been in the room longest, or with no player, any member who has.
    pub(crate) fn leader(&self, members: impl Iterator<Item = MemberId>) -> Option<MemberId> {
        members.min_by_key(|member| (self.seat_of(*member).is_none(), *member))
    }

    /// Whether a table that another member sent can be used.
    pub(crate) fn is_valid(&self) -> bool {
        let has_seats = (1..=MAX_SEATS).contains(&self.seats.len());
        let has_one_each = self.players().all(|player| self.players().filter(|other| *other == player).count() == 1);
        let fits_start = !self.is_playing() || self.seats.len() == usize::from(self.start.seats);
        has_seats && has_one_each && fits_start
    }

    /// Whether there are enough players to begin, and each has the content.
    pub(crate) fn can_start(&self, statuses: &BTreeMap<MemberId, Status>) -> bool {
        let taken = self.seats.iter().filter(|seat| **seat != Seat::Open).count();
        let is_ready = |member| statuses.get(&member).is_some_and(|status| status.is_ready);
        taken >= self.seats.len().min(2) && self.players().all(is_ready)
    }

    /// Begins a run with the seats that are taken.
    pub(crate) fn begin_run(&mut self) {
        self.seats.retain(|seat| *seat != Seat::Open);
        self.start.seats = self.seats.len() as u8;
        self.run = self.run.saturating_add(1);
    }

    /// Frees the seats of those who have gone, and seats those who have come.
    pub(crate) fn reseat(&mut self, statuses: &BTreeMap<MemberId, Status>, is_present: impl Fn(MemberId) -> bool) {
        if self.is_playing() {
            self.vacate(|member| !is_present(member));
            // If everybody is away, the game waits for them instead of being played by bots.
            let is_away = |member| statuses.get(&member).is_some_and(|status| status.is_away);
            if !self.players().all(is_away) {
                self.vacate(is_away);
            }
            self.seat_returning_players(statuses);
        } else {
            self.fill_lobby(statuses, is_present);
        }
    }

    fn vacate(&mut self, has_gone: impl Fn(MemberId) -> bool) {
        for seat in &mut self.seats {
            if let Seat::Player { member, .. } = seat {
                member.take_if(|member| has_gone(*member));
            }
        }
    }

    /// A seat goes to its own player before it goes to anybody who would take any.
    fn seat_returning_players(&mut self, statuses: &BTreeMap<MemberId, Status>) {
        for only_own_seat in [true, false] {
            for (&member, status) in statuses {
                if !status.is_ready || status.is_away || self.seat_of(member).is_some() {
                    continue;
                }
                let is_free = |seat: &&mut Seat| match seat {
                    Seat::Player { ticket, member: None, .. } if only_own_seat => *ticket == status.ticket,
                    Seat::Player { member: None, .. } | Seat::Bot => !only_own_seat && status.takes_any_seat,
                    _ => false,
                };
                if let Some(seat) = self.seats.iter_mut().find(is_free) {
                    *seat = Seat::of(member, status);
                }
            }
        }
    }

    fn fill_lobby(&mut self, statuses: &BTreeMap<MemberId, Status>, is_present: impl Fn(MemberId) -> bool) {
        for seat in &mut self.seats {
            if seat.member().is_some_and(|member| !is_present(member)) {
                *seat = Seat::Open;
            }
        }
        for (&member, status) in statuses {
            let open = self.seats.iter().position(|seat| *seat == Seat::Open);
            if let Some(index) = self.seat_of(member).or(open) {
                self.seats[index] = Seat::of(member, status);
            }
        }
        if self.starts_when_full && !self.seats.contains(&Seat::Open) && self.can_start(statuses) {
            self.begin_run();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reseats a table among some members, each with a ticket, and returns the member in each seat.
    fn reseat(
        table: &mut Table,
        members: &[(MemberId, u64)],
        change: impl Fn(MemberId, &mut Status),
    ) -> Vec<Option<MemberId>> {
        let mut statuses = BTreeMap::new();
        for &(member, ticket) in members {
            change(member, statuses.entry(member).or_insert(Status { ticket, is_ready: true, ..Status::default() }));
        }
        table.reseat(&statuses, |member| statuses.contains_key(&member));
        table.seats.iter().map(Seat::member).collect()
    }

    fn playing() -> Table {
        let seats = vec![Seat::Open; 2];
        let mut table =
            Table { game: String::new(), start: Start::default(), seats, starts_when_full: true, run: 0, round: 0 };
        assert_eq!(reseat(&mut table, &[(0, 10), (1, 11), (2, 12)], |_, _| {}), [Some(0), Some(1)]);
        assert!(table.is_playing());
        table
    }

    #[test]
    fn a_dropped_players_seat_waits_for_them_and_not_for_a_watcher() {
        let table = &mut playing();
        assert_eq!(reseat(table, &[(1, 11), (2, 12)], |_, _| {}), [None, Some(1)]);
        assert_eq!(table.leader([1, 2].into_iter()), Some(1));
        let all_take_any = |_, status: &mut Status| status.takes_any_seat = true;
        assert_eq!(reseat(table, &[(1, 11), (2, 12), (3, 10)], all_take_any), [Some(3), Some(1)]);
    }

    #[test]
    fn a_player_who_is_away_gives_up_the_seat_unless_all_are() {
        let members = [(0, 10), (1, 11)];
        assert_eq!(reseat(&mut playing(), &members, |member, status| status.is_away = member == 0), [None, Some(1)]);
        assert_eq!(reseat(&mut playing(), &members, |_, status| status.is_away = true), [Some(0), Some(1)]);
    }
}
