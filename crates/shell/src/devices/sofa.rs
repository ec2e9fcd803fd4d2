//! Turns the devices of everybody on the sofa into one input for each seat.

use super::{Control, Controller, Devices, Layout, Party, Player, Source};
use quintet_core::input::Point;
use quintet_core::{Buttons, Info, Input, Inputs};
use quintet_runtime::Session;
use quintet_runtime::store::Settings;

/// A controller for each seat of a run.
pub struct Sofa {
    info: &'static Info,
    players: Vec<Player>,
    controllers: Vec<Controller>,
}

impl Sofa {
    /// A lone player has every device, whoever is in the party.
    pub fn players(party: &Party, seats: usize) -> &[Player] {
        if seats > 1 { &party.players } else { &[Player::Device(Source::All)] }
    }

    /// Controllers on which nothing is held yet.
    pub fn new(info: &'static Info, players: &[Player]) -> Self {
        let controller = |player: &Player| match player {
            Player::Device(source) => Controller::new(*source),
            Player::Unplugged { .. } | Player::Bot => Controller::default(),
        };
        Self { info, players: players.into(), controllers: players.iter().map(controller).collect() }
    }

    pub fn is_for(&self, players: &[Player]) -> bool {
        self.players == players
    }

    pub fn has_bots(&self) -> bool {
        self.players.contains(&Player::Bot)
    }

    /// Queues any change in the held actions. Call it after every device event.
    pub fn update(&mut self, devices: &Devices, settings: &Settings) {
        for (seat, controller) in self.controllers.iter_mut().enumerate() {
            if let Some(scheme) = self.players[seat].scheme(seat) {
                controller.update(devices, &Layout::new(self.info, scheme, settings));
            }
        }
    }

    /// Records a key press, for the words that only a lone player can type.
    pub fn type_letter(&mut self, control: Control, devices: &Devices, layout: &Layout) {
        if let [controller] = &mut self.controllers[..] {
            controller.type_letter(control, devices, layout);
        }
    }

    /// Drops the presses and releases that are queued. What is held now counts as held.
    pub fn forget_presses(&mut self) {
        self.controllers.iter_mut().for_each(Controller::forget_presses);
    }

    /// Presses some actions for one tick, in the first seat that a person has.
    pub fn tap(&mut self, actions: Buttons) {
        if let Some(seat) = self.players.iter().position(|player| matches!(player, Player::Device(_))) {
            self.controllers[seat].tap(actions);
        }
    }

    /// Plays a choice in a seat's menu.
    pub fn queue(&mut self, seat: usize, inputs: &[Input]) {
        if let Some(controller) = self.controllers.get_mut(seat) {
            controller.queue(inputs);
        }
    }

    /// Closes the store or map of each seat that has one open. Returns false if none has.
    pub fn close_overlays(&mut self, session: &dyn Session) -> bool {
        let mut has_closed = false;
        for (seat, controller) in self.controllers.iter_mut().enumerate().take(session.seats()) {
            if let Some(action) = session.close_action(seat) {
                controller.tap(action);
                has_closed = true;
            }
        }
        has_closed
    }

    /// The next tick's inputs. `pointer` is the world point under the pointer, for a game that aims.
    pub fn next(&mut self, devices: &Devices, pointer: Option<Point>, session: &mut dyn Session) -> Inputs {
        let mut inputs = Inputs::default();
        for (seat, player) in self.players.iter().enumerate() {
            match player {
                Player::Device(_) => inputs[seat] = self.controllers[seat].next(devices, pointer),
                Player::Bot => inputs[seat] = session.ask_seat_bot(seat),
                Player::Unplugged { .. } => {}
            }
        }
        inputs
    }
}
