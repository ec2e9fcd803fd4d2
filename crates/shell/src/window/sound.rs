//! Plays the shell's soundtrack, and tells the player if it cannot be heard.

use super::Window;
use crate::audio::State;
use quintet_core::message;
use quintet_runtime::IS_WEB;

impl Window {
    pub(super) fn play_soundtrack(&mut self, with_music: bool) {
        let mut soundtrack = self.shell.soundtrack();
        if !with_music {
            soundtrack.music.clear();
        }
        let rumble = soundtrack.rumble();
        if rumble > 0.0 {
            self.pads.rumble(rumble);
        }
        let was_silent = self.speaker.state == State::Silent;
        self.speaker.play(&soundtrack, self.uptime.elapsed().as_secs_f64());
        if self.speaker.state == State::Silent && !was_silent {
            if IS_WEB {
                self.shell.notify(message!("notice-page-silent"));
            } else {
                eprintln!("quintet: there is no sound device, so the games are silent until there is one");
                self.shell.notify(message!("notice-no-sound-device"));
            }
        }
        if let Some(audio) = &mut self.speaker.audio {
            for notice in audio.notices.drain(..) {
                self.shell.notify(notice);
            }
        }
    }
}
