//! Plays the current run in a room. This goes on whichever screen is in front, because the other players do not pause.

use super::{Context, CurrentRun};
use crate::devices::Controller;
use quintet_content::Request;
use quintet_core::clock::Clock;
use quintet_core::{Input, Message, Outcome, Scene, SeatScene, Sheet, message, tr};
use quintet_net::{Offer, Profile, Room, RoomAddress, Seat, Stop, secret_number};
use quintet_runtime::{Session, Stopwatch};
use std::time::Duration;

/// The file that holds [`Profile::key`].
const KEY_FILE: &str = "player-key";
/// How long a frame may spend on catching up with the game.
const CATCH_UP_TIME: Duration = Duration::from_millis(30);

/// Whose relay a room is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hosting {
    Elsewhere,
    /// On this machine's own, which may be without the page.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page cannot run a relay"))]
    Here {
        has_page: bool,
    },
}

/// What the screens must follow.
pub enum OnlineChange {
    RunBegan,
    /// The room is left, and these lines say why.
    Stopped(Vec<Message>),
}

pub struct Online {
    pub room: Room,
    pub hosting: Hosting,
    pub controller: Controller,
    /// Whether the game gets the player's presses. While a menu is open, it does not.
    pub has_controls: bool,
    /// Seconds for which the game has not moved.
    pub waiting_seconds: f64,
    /// The files that a host's art and sound came from.
    request: Request,
    clock: Clock,
    /// The seats as the player was last told them.
    seats: Vec<Seat>,
}

/// What to call the player in a seat.
fn name_in(seat: usize, name: &str) -> Message {
    if name.is_empty() { message!("seats-player", number = seat + 1) } else { Message::text(name) }
}

impl Online {
    /// What to call whoever has a seat.
    pub fn seat_name(&self, seat: usize) -> Message {
        match self.seats.get(seat) {
            Some(Seat::Player { name, .. }) => name_in(seat, name),
            Some(Seat::Bot) => message!("seats-bot"),
            Some(Seat::Open) | None => message!("seats-open"),
        }
    }

    pub(super) fn seat_scenes(&self, scene: &Scene, sheet: &Sheet) -> Vec<SeatScene> {
        let seat_scene = |seat: usize| {
            let is_own = self.room.seat() == Some(seat);
            let name = self.seat_name(seat);
            SeatScene {
                name: if self.seats[seat].is_vacant() {
                    tr!(sheet, "online-stand-in", name = name)
                } else {
                    sheet.translate(&name)
                },
                is_local: is_own,
                has_pointer: is_own,
                prompts: scene.prompts.clone(),
            }
        };
        (0..self.seats.len()).map(seat_scene).collect()
    }

    /// Takes the table's seats, and returns a line for each player who has come or gone.
    fn follow_seats(&mut self) -> Vec<Message> {
        let Some(table) = self.room.table() else { return Vec::new() };
        let old_seats = std::mem::replace(&mut self.seats, table.seats.clone());
        let mut lines = Vec::new();
        if old_seats.len() != self.seats.len() {
            return lines;
        }
        for (seat, (old, new)) in old_seats.iter().zip(&self.seats).enumerate() {
            match (old, new) {
                _ if old.member() == new.member() => {}
                // The player is not told of their own coming and going.
                _ if old.member() == self.room.me() || new.member() == self.room.me() => {}
                (_, Seat::Player { name, member: Some(_), .. }) => {
                    lines.push(message!("online-joined", name = name_in(seat, name)))
                }
                (_, Seat::Player { name, .. }) => lines.push(message!("online-dropped", name = name_in(seat, name))),
                (Seat::Player { name, .. }, _) => lines.push(message!("online-left", name = name_in(seat, name))),
                _ => {}
            }
        }
        lines
    }
}

impl Context {
    /// The secret that gives this player their seat back, even after the program was started again.
    fn player_key(&mut self) -> u64 {
        let stored = self.store.read_bytes(KEY_FILE, size_of::<u64>()).ok().and_then(|bytes| bytes.try_into().ok());
        stored.map(u64::from_le_bytes).unwrap_or_else(|| {
            let key = secret_number();
            self.store.write_cache(KEY_FILE, &key.to_le_bytes());
            key
        })
    }

    /// Starts to join a room. With an offer, which `request` was loaded for, it opens the room if nobody has.
    pub fn join_room(&mut self, address: RoomAddress, offer: Option<Offer>, request: Request, hosting: Hosting) {
        self.leave_room();
        let profile = Profile { key: self.player_key(), ..Profile::default() };
        self.online = Some(Online {
            room: Room::join(address, self.cartridges().cloned().collect(), profile, offer),
            hosting,
            controller: Controller::default(),
            has_controls: false,
            waiting_seconds: 0.0,
            request,
            clock: Clock::default(),
            seats: Vec::new(),
        });
    }

    /// Leaves the room, if the player is in one. Its replay is kept.
    pub fn leave_room(&mut self) {
        let Some(online) = self.online.take() else { return };
        let was_cut_off = online.room.stop() == Some(&Stop::ConnectionLost);
        online.room.leave();
        if let Some(run) = self.run.as_mut().filter(|run| run.is_online) {
            // A run that was cut off can be continued on this machine.
            run.is_online = !was_cut_off;
            self.save_run();
            self.run = None;
        }
    }

    /// Lets time pass in the room.
    pub fn update_online(&mut self, seconds: f64, is_hidden: bool) -> Option<OnlineChange> {
        let online = self.online.as_mut()?;
        online.room.profile.name.clone_from(&self.data.scores.last_name);
        online.room.profile.is_away = is_hidden;
        online.room.receive();
        let lines = online.follow_seats();
        let game = online.room.table().map(|table| table.game.clone());
        let new_run = online.room.take_new_run();

        if let Some(game) = game {
            self.select_game(&game);
        }
        for line in lines {
            self.play_sound("ui-record");
            self.notify(line);
        }
        let has_begun = new_run.is_some();
        if let Some(session) = new_run {
            self.begin_online_run(session);
        }
        if !is_hidden {
            self.advance_online(seconds);
        }
        self.confirm_online();
        let stop = self.explain_stop();
        self.online.as_mut()?.room.send();

        if let Some(lines) = stop {
            self.leave_room();
            return Some(OnlineChange::Stopped(lines));
        }
        has_begun.then_some(OnlineChange::RunBegan)
    }

    fn begin_online_run(&mut self, session: Box<dyn Session>) {
        if self.run.as_ref().is_some_and(|run| run.is_online) {
            self.save_run();
        }
        let id = self.new_id();
        let Some(online) = &self.online else { return };
        let mut run = CurrentRun::new(session, online.request.clone(), id);
        run.is_online = true;
        // It counts as somebody else's run until this player has a seat in it.
        run.from_replay_or_editor = true;
        self.set_run(run);
    }

    fn advance_online(&mut self, seconds: f64) {
        let pointer = self.pointer_in(self.info().size);
        let layout = self.layout();
        let (Some(online), Some(run)) = (&mut self.online, self.run.as_mut().filter(|run| run.is_online)) else {
            return;
        };
        if run.session.outcome() != Outcome::Playing {
            return;
        }
        if online.room.seat().is_some() && online.room.content().is_some_and(|content| content.is_built_in) {
            run.from_replay_or_editor = false;
            run.request = Request::default();
        }
        run.had_bots |= online.seats.contains(&Seat::Bot);

        if online.has_controls {
            online.controller.update(&self.devices, &layout);
        }
        online.waiting_seconds += seconds;
        let mut is_waiting = false;
        for _ in 0..online.clock.advance(seconds, online.room.speed()) {
            let own_input = |session: &mut dyn Session, _, _| {
                if online.has_controls {
                    online.controller.next(&self.devices, session.point_in_world(pointer))
                } else {
                    Input::default()
                }
            };
            let Some(sounds) = online.room.advance(&mut *run.session, own_input) else {
                is_waiting = true;
                break;
            };
            self.sounds.extend(sounds);
            online.waiting_seconds = 0.0;
        }
        self.games[self.game].scene.blend = if is_waiting { 1.0 } else { online.clock.blend() };
    }

    /// Plays and saves the ticks that every player has confirmed.
    fn confirm_online(&mut self) {
        let stopwatch = Stopwatch::start();
        while let Some(online) = &mut self.online
            && let Some(run) = self.run.as_mut().filter(|run| run.is_online)
        {
            let is_catching_up = online.room.progress().is_some();
            let is_out_of_time = is_catching_up && stopwatch.elapsed() > CATCH_UP_TIME;
            if is_out_of_time || !online.room.confirm(&mut *run.session) {
                break;
            }
            if is_catching_up && run.session.outcome() == Outcome::Playing {
                // The whole replay is written at the next second, which is quicker than adding each of these.
                run.open_replay = None;
            } else {
                self.save_tick();
            }
        }
    }

    /// Why the room must be left, if it must. After a mismatch, this waits until the evidence is saved.
    fn explain_stop(&mut self) -> Option<Vec<Message>> {
        let room = &mut self.online.as_mut()?.room;
        let stop = room.stop()?.clone();
        let mut lines = vec![stop.message()];
        match (stop, self.run.as_mut().filter(|run| run.is_online)) {
            (Stop::Mismatch(_), Some(run)) => {
                let folder = room.collect_evidence(&mut *run.session)?.save(&mut self.store);
                lines.push(message!("online-evidence", path = folder.display().to_string()));
            }
            (Stop::ConnectionLost, Some(_)) => lines.push(message!("online-can-continue")),
            _ => {}
        }
        Some(lines)
    }
}
