//! A player's part in one round: the time from one change of seats to the next.
//!
//! When the seats change, the players may know different numbers of ticks. So each stops, and tells the others its number.
//! The new round begins after the highest, and those who know fewer ticks first fetch the rest from that player.

use crate::message::GameMessage;
use crate::rollback::Rollback;
use crate::table::Table;
use crate::wire::MemberId;
use quintet_core::Buttons;
use std::collections::BTreeMap;
use std::time::Duration;

/// Inputs are sent at once when a button changes, and otherwise this often. Between changes the guesses are right anyway.
const SEND_INTERVAL: Duration = Duration::from_millis(45);
/// A member that plays faster than real time also sends once it has this many ticks.
const MAX_UNSENT_TICKS: u32 = 8;

/// Where a round begins.
#[derive(Clone, Copy)]
pub struct Beginning {
    /// The ticks that come before it.
    pub ticks: u32,
    /// A player who knows the inputs of all of those.
    pub source: MemberId,
}

pub struct Round {
    pub number: u32,
    pub seat: usize,
    me: MemberId,
    /// The member who plays each seat. The leader plays those that have no player.
    members: Vec<MemberId>,
    /// The ticks that each player knew when the round began.
    stopped: BTreeMap<MemberId, u32>,
    /// The ticks that each other player has said that it knows.
    known_by: BTreeMap<MemberId, u32>,
    /// It starts once every player has stopped.
    pub rollback: Option<Rollback>,
    sent_at: Duration,
    sent_known: u32,
    unsent_ticks: u32,
    last_buttons: Buttons,
    is_urgent: bool,
}

impl Round {
    /// The round of a table, for a member who has a seat at it and knows some ticks.
    pub fn new(table: &Table, me: MemberId, known: u32) -> Option<Self> {
        let leader = table.players().min()?;
        let mut round = Self {
            number: table.round,
            seat: table.seat_of(me)?,
            me,
            members: table.seats.iter().map(|seat| seat.member().unwrap_or(leader)).collect(),
            stopped: BTreeMap::new(),
            known_by: table.players().filter(|player| *player != me).map(|player| (player, 0)).collect(),
            rollback: None,
            sent_at: Duration::ZERO,
            sent_known: known,
            unsent_ticks: 0,
            last_buttons: Buttons::NONE,
            is_urgent: false,
        };
        round.note_stopped(me, known);
        Some(round)
    }

    /// Notes that a player has stopped the round before this one, and how many ticks it knew then.
    pub fn note_stopped(&mut self, member: MemberId, known: u32) {
        if !self.members.contains(&member) || self.stopped.contains_key(&member) {
            return;
        }
        self.stopped.insert(member, known);
        self.note_known(member, known);
        if self.members.iter().all(|member| self.stopped.contains_key(member)) {
            self.rollback = Some(Rollback::new(&self.members, self.me));
        }
    }

    /// Notes how many ticks another player knows.
    pub fn note_known(&mut self, member: MemberId, known: u32) {
        if let Some(known_by) = self.known_by.get_mut(&member) {
            *known_by = known;
        }
    }

    /// It is known once every player has stopped.
    pub fn beginning(&self) -> Option<Beginning> {
        self.rollback.as_ref()?;
        self.stopped.iter().map(|(&source, &ticks)| Beginning { ticks, source }).max_by_key(|beginning| beginning.ticks)
    }

    /// The ticks that every other player knows.
    pub fn known_by_others(&self) -> u32 {
        self.known_by.values().copied().min().unwrap_or(u32::MAX)
    }

    /// Notes a tick of this player's own input, which is yet to be sent.
    pub fn note_input(&mut self, buttons: Buttons) {
        self.unsent_ticks += 1;
        self.is_urgent |= buttons != self.last_buttons || self.unsent_ticks >= MAX_UNSENT_TICKS;
        self.last_buttons = buttons;
    }

    /// Makes the next [`outgoing`](Self::outgoing) send what there is.
    pub fn send_at_once(&mut self) {
        self.is_urgent = true;
    }

    /// The message for each other player, if it is time to send.
    pub fn outgoing(&mut self, known: u32, now: Duration) -> Vec<(MemberId, GameMessage)> {
        let Some(rollback) = &mut self.rollback else { return Vec::new() };
        let has_news = rollback.has_outgoing() || known != self.sent_known;
        // The greeting that starts a ggrs session takes five round trips, so none of them waits.
        let is_due = self.is_urgent || !rollback.is_running() || now >= self.sent_at + SEND_INTERVAL;
        if !has_news || !is_due {
            return Vec::new();
        }
        self.sent_at = now;
        self.sent_known = known;
        self.unsent_ticks = 0;
        self.is_urgent = false;
        let message = |(to, packets)| (to, GameMessage::Packets { round: self.number, known, packets });
        rollback.take_outgoing().into_iter().map(message).collect()
    }
}
