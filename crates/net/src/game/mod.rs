//! One run in a room, as one member sees it.
//!
//! A tick's inputs are first *guessed*, then *known* to this member, and then *confirmed*: known to every player. The
//! view shows the guesses, and the run plays only what is confirmed.

mod log;
mod round;

use crate::connection::Connection;
use crate::hashes::Hashes;
use crate::message::{GameMessage, Message};
use crate::table::Table;
use crate::wire::MemberId;
use log::{Log, MAX_TICKS_SENT};
use quintet_core::{Input, Inputs, Outcome, Sound, Start, TICK_RATE};
use quintet_runtime::Session;
use round::Round;

/// A member who is more than this many ticks behind plays them as fast as it can, and shows none of them.
const CATCH_UP_TICKS: u32 = 2 * TICK_RATE;
/// A watcher keeps about this many ticks in hand, because they arrive in bursts.
const WATCH_BUFFER_TICKS: f64 = 24.0;
/// A watcher's buffer rises and falls with each burst, so this many of its ticks count as one when the speed is set.
const WATCH_DAMPING: f64 = 3.0;
/// A clock runs this much slower or faster for each tick by which it is out, up to [`MAX_SPEED_CHANGE`].
const SPEED_CHANGE_PER_TICK: f64 = 0.015;
const MAX_SPEED_CHANGE: f64 = 0.15;

pub struct OnlineGame {
    /// Its [number](Table::run) in the room.
    pub number: u32,
    start: Start,
    log: Log,
    /// This member has none while it only watches.
    round: Option<Round>,
    pub hashes: Hashes,
    /// The ticks that the run has played.
    played: u32,
    /// The ticks that the view has shown with their true inputs.
    shown: u32,
    /// The ticks that the players had confirmed when this member last heard, if it has.
    confirmed_by_players: Option<u32>,
}

impl OnlineGame {
    pub fn new(table: &Table) -> Self {
        Self {
            number: table.run,
            start: table.start.clone(),
            log: Log::new(table.start.seats),
            round: None,
            hashes: Hashes::default(),
            played: 0,
            shown: 0,
            confirmed_by_players: None,
        }
    }

    fn message(&self, message: GameMessage) -> Message {
        Message::Game(self.number, message)
    }

    /// Whether this is the run that a table describes.
    pub fn is_run_of(&self, table: &Table) -> bool {
        self.number == table.run && self.start == table.start
    }

    /// This member's seat.
    pub fn seat(&self) -> Option<usize> {
        self.round.as_ref().map(|round| round.seat)
    }

    /// Whether this member is far behind the players, or does not know where they are.
    pub fn is_behind(&self) -> bool {
        let goal = if self.round.is_some() { Some(self.log.confirmed) } else { self.confirmed_by_players };
        goal.is_none_or(|goal| goal.saturating_sub(self.played) > CATCH_UP_TICKS)
    }

    /// The fraction of the run so far that this member has played.
    pub fn catch_up_progress(&self) -> f32 {
        self.played as f32 / self.confirmed_by_players.unwrap_or(u32::MAX).max(self.played).max(1) as f32
    }

    /// Starts a new round if the table has one.
    pub fn follow(&mut self, table: &Table, me: MemberId, connection: &mut Connection) {
        if self.round.as_ref().is_some_and(|round| round.number == table.round) {
            return;
        }
        if table.seat_of(me).is_none() {
            self.leave_seat();
            return;
        }
        let known = self.log.known();
        self.round = Round::new(table, me, known);
        self.log.fetch_at_once();
        connection.broadcast(&self.message(GameMessage::Stopped { round: table.round, known }));
    }

    /// Leaves the seat, if this member has one.
    pub fn leave_seat(&mut self) {
        if self.round.take().is_some() {
            self.log.drop_unconfirmed();
            self.shown = self.played;
            self.confirmed_by_players = None;
        }
    }

    /// A message about any other round is stale, and is ignored.
    fn round_if_current(&mut self, number: u32) -> Option<&mut Round> {
        self.round.as_mut().filter(|round| round.number == number)
    }

    pub fn receive(&mut self, from: MemberId, message: GameMessage, table: &Table, connection: &mut Connection) {
        let is_from_player = table.seat_of(from).is_some();
        match message {
            GameMessage::Stopped { round, known } => {
                if let Some(round) = self.round_if_current(round) {
                    round.note_stopped(from, known);
                }
            }
            GameMessage::Packets { round, known, packets } => {
                if let Some(round) = self.round_if_current(round) {
                    round.note_known(from, known);
                    if let Some(rollback) = &mut round.rollback {
                        rollback.receive(from, packets);
                    }
                }
            }
            GameMessage::FetchInputs { from: tick } => {
                // A player needs all that is known, to begin a round. A watcher gets only what can never change.
                let end = if is_from_player { self.log.known() } else { self.log.confirmed };
                connection.send_bulk(from, &self.message(self.log.answer(tick, end)));
            }
            GameMessage::Inputs { from: tick, inputs, confirmed } => match &self.round {
                Some(round) => {
                    if let Some(beginning) = round.beginning().filter(|beginning| beginning.source == from) {
                        self.log.receive(tick, &inputs, beginning.ticks, connection.now());
                    }
                }
                None if is_from_player || table.leader(connection.members.iter().copied()) == Some(from) => {
                    self.log.receive(tick, &inputs, confirmed, connection.now());
                    self.log.confirmed = self.log.known();
                    self.confirmed_by_players = Some(confirmed);
                }
                None => {}
            },
            GameMessage::Hash { second, hash } if is_from_player => self.hashes.add_theirs(from, second, hash),
            GameMessage::Mismatch { second } if is_from_player => self.hashes.note_mismatch(second),
            GameMessage::Hash { .. } | GameMessage::Mismatch { .. } => {}
        }
    }

    /// Asks for the inputs that this member lacks, and works out which ticks are confirmed.
    pub fn update(&mut self, leader: MemberId, connection: &mut Connection) {
        let source = match &mut self.round {
            Some(round) => {
                if let Some(rollback) = &mut round.rollback {
                    rollback.poll();
                }
                self.log.confirm_up_to(round.known_by_others());
                round
                    .beginning()
                    .filter(|beginning| beginning.ticks > self.log.known())
                    .map(|beginning| beginning.source)
            }
            None if connection.me == Some(leader) => {
                // Every player has gone, so nobody knows more than this member does.
                self.confirmed_by_players = Some(self.log.confirmed);
                None
            }
            None => Some(leader),
        };
        if let Some(source) = source
            && let Some(request) = self.log.fetch(connection.now())
        {
            connection.send(source, &self.message(request));
        }
    }

    /// Queues this player's packets, if it is time to.
    pub fn send(&mut self, connection: &mut Connection) {
        let Some(round) = &mut self.round else { return };
        for (to, message) in round.outgoing(self.log.known(), connection.now()) {
            connection.send(to, &Message::Game(self.number, message));
        }
    }

    /// Queues all that the others may still need from a player who leaves.
    pub fn say_goodbye(&mut self, connection: &mut Connection) {
        let Some(round) = &mut self.round else { return };
        round.send_at_once();
        self.send(connection);
        let confirmed = self.log.confirmed;
        connection.broadcast(&self.message(self.log.answer(confirmed.saturating_sub(MAX_TICKS_SENT), confirmed)));
    }

    /// Tells the others of a mismatch, if this member is a player.
    pub fn announce_mismatch(&self, second: u32, connection: &mut Connection) {
        if self.round.is_some() {
            connection.broadcast(&self.message(GameMessage::Mismatch { second }));
        }
    }

    /// See [`Room::speed`](crate::Room::speed).
    pub fn speed(&self) -> f64 {
        let ticks_ahead = match &self.round {
            Some(round) => f64::from(round.rollback.as_ref().map_or(0, |rollback| rollback.frames_ahead()).max(0)),
            None => (WATCH_BUFFER_TICKS - f64::from(self.log.confirmed - self.played)) / WATCH_DAMPING,
        };
        1.0 - (ticks_ahead * SPEED_CHANGE_PER_TICK).clamp(-MAX_SPEED_CHANGE, MAX_SPEED_CHANGE)
    }

    /// See [`Room::advance`](crate::Room::advance).
    pub fn advance(
        &mut self,
        session: &mut dyn Session,
        mut own_input: impl FnMut(&mut dyn Session, usize, u32) -> Input,
    ) -> Option<Vec<Sound>> {
        if session.outcome() != Outcome::Playing || self.is_behind() {
            return None;
        }
        let Some(round) = &mut self.round else { return self.show_next_known(session) };
        let has_reached_beginning = round.beginning().is_some_and(|beginning| self.log.known() >= beginning.ticks);
        let Some(rollback) = round.rollback.as_mut().filter(|rollback| has_reached_beginning && rollback.is_running())
        else {
            return self.show_next_known(session);
        };

        let tick = self.log.known() + rollback.guesses().len() as u32;
        // This stays `None` if ggrs has this tick's input from an earlier call.
        let mut buttons = None;
        let has_advanced = rollback.advance(|seat| {
            if seat != round.seat {
                return session.ask_seat_bot(seat);
            }
            let input = own_input(session, seat, tick);
            buttons = Some(input.buttons);
            input
        });
        while let Some(inputs) = rollback.take_known() {
            self.log.push(&inputs);
        }
        let ahead: Vec<Inputs> = self.log.after(self.played).chain(rollback.guesses()).collect();
        if let Some(buttons) = buttons {
            round.note_input(buttons);
            // The others may be waiting for this input, as this member is for theirs.
            if !has_advanced {
                round.send_at_once();
            }
        }
        self.log.confirm_up_to(round.known_by_others());
        self.shown = self.log.known();
        let sounds = session.predict(&ahead);
        has_advanced.then_some(sounds)
    }

    /// Shows one more tick, of those whose inputs are known.
    fn show_next_known(&mut self, session: &mut dyn Session) -> Option<Vec<Sound>> {
        if self.shown >= self.log.known() {
            return None;
        }
        self.shown += 1;
        let ahead: Vec<Inputs> = self.log.after(self.played).take((self.shown - self.played) as usize).collect();
        Some(session.predict(&ahead))
    }

    /// See [`Room::confirm`](crate::Room::confirm).
    pub fn confirm(&mut self, session: &mut dyn Session, connection: &mut Connection) -> bool {
        let is_due = self.played < self.shown || self.is_behind();
        if !is_due || self.played >= self.log.confirmed || session.outcome() != Outcome::Playing {
            return false;
        }
        let Some(inputs) = self.log.after(self.played).next() else { return false };
        session.step_seats(&inputs);
        self.played += 1;
        self.shown = self.shown.max(self.played);

        if self.played.is_multiple_of(TICK_RATE) {
            let hash = session.hash();
            self.hashes.add_own(hash);
            if self.round.is_some() {
                connection.broadcast(&self.message(GameMessage::Hash { second: self.played / TICK_RATE, hash }));
            }
        }
        true
    }
}
