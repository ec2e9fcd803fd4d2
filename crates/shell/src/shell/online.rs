//! Makes the screens follow the room that the player is in.

use super::Shell;
use crate::context::OnlineChange;
use crate::flows;
use crate::route::{Route, Transition};
use quintet_net::{RelayAddress, Room};

impl Shell {
    /// The room that the player is in.
    pub fn room(&self) -> Option<&Room> {
        Some(&self.cx.online.as_ref()?.room)
    }

    /// Tells a page where it came from. Rooms are hosted there, and looked for there.
    pub fn set_page_relay(&mut self, relay: RelayAddress) {
        self.cx.page_relay = Some(relay);
    }

    /// Opens what a link holds, or joins the room that a link or a code names, whatever the player was doing.
    pub fn join(&mut self, link: &str) {
        self.leave_screens();
        if let Transition::To { open, .. } = flows::join(&mut self.cx, link) {
            self.open_over_launcher(open);
        }
    }

    /// Takes the text that the player has asked to have copied.
    pub fn take_copied(&mut self) -> Option<String> {
        self.cx.copied.take()
    }

    /// Keeps the player in their room while the window is hidden. A bot has their seat meanwhile.
    pub fn update_hidden(&mut self) {
        self.update_online(0.0, true);
    }

    pub(super) fn update_online(&mut self, seconds: f64, is_hidden: bool) {
        // However its screens were closed, a room does not outlive them.
        if !self.screens.iter().any(|screen| ["lobby", "online"].contains(&screen.name())) {
            self.cx.leave_room();
        }
        if self.cx.online.is_some() {
            // The inspector would change the rules for one player only.
            self.cx.inspecting = false;
        }
        match self.cx.update_online(seconds, is_hidden) {
            Some(OnlineChange::RunBegan) => self.open_over_launcher(vec![Route::OnlinePlay]),
            Some(OnlineChange::Stopped(lines)) => {
                self.cx.play_sound("ui-deny");
                self.open_over_launcher(vec![Route::Disconnected(lines)]);
            }
            None => {}
        }
    }

    fn open_over_launcher(&mut self, open: Vec<Route>) {
        // With no screen left, the program is ending.
        if let Some(close) = self.screens.len().checked_sub(1) {
            self.apply(Transition::To { close, open });
        }
    }
}
