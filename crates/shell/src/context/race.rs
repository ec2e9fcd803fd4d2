//! On a user's level: the player's best time, and the race against the clear that came with it.

use super::{Context, CurrentRun};
use quintet_content::{Problems, Request};
use quintet_core::color::palette::SEA4;
use quintet_core::{Canvas, Message, Rect, Text, hud, math, message, vec2};
use quintet_runtime::share::clear;
use std::path::Path;
use std::time::Duration;

impl CurrentRun {
    /// Brings the rival to the tick that the player is on.
    pub(super) fn sync_rival(&mut self) {
        if let Some(rival) = &mut self.rival {
            // This cannot fail, because the whole clear has been played once.
            rival.seek(self.session.ticks(), Duration::MAX).ok();
        }
    }

    /// How the run compares with its rival, if it has one.
    pub fn race_result(&self) -> Option<Message> {
        let rivals_ticks = self.rival.as_ref()?.replay().ticks();
        let time = hud::stopwatch(rivals_ticks);
        if clear::is_clear(&*self.session) && self.session.ticks() < rivals_ticks {
            Some(message!("race-won", time = time))
        } else {
            Some(message!("race-lost", time = time))
        }
    }
}

impl Context {
    /// Gives a run the clear that came with its level, if that really wins it.
    pub(super) fn find_rival(&mut self, run: &mut CurrentRun) {
        let Some(level) = run.request.lone_level() else { return };
        match clear::of_maker(level, run.session.loaded()) {
            Ok(Some(rival)) => {
                self.notify(message!("race-begins", time = hud::stopwatch(rival.ticks())));
                run.rival = Some(rival);
                run.sync_rival();
            }
            Ok(None) => {}
            Err(error) => self.notify(message!("race-unverified", reason = error.to_string())),
        }
    }

    /// After a tick, moves the rival on, and stores a clear that is the player's best.
    pub(super) fn follow_race(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.sync_rival();
        let is_own_play = !run.from_replay_or_editor && !run.had_bots;
        if let Some(level) = run.request.lone_level().filter(|_| is_own_play) {
            clear::keep_if_best(&mut self.store, level, &*run.session);
        }
    }

    /// Stores the editor's last test as a clear, if its inputs also win the level as it is saved.
    pub fn keep_test_run_if_clear(&mut self, level: &Path) {
        let Some(run) = self.run.as_ref().filter(|run| clear::is_clear(&*run.session)) else { return };
        if let Some(loaded) = self.selected().cartridge.load(&Request::of_level(level), &mut Problems::default())
            && let Ok(verified) = clear::verify(run.session.replay().clone(), loaded)
        {
            clear::keep_if_best(&mut self.store, level, &*verified);
        }
    }

    pub(super) fn draw_rival(&self, run: &CurrentRun, canvas: &mut Canvas) {
        let Some(rival) = run.rival.as_deref().filter(|_| !run.director.is_playing()) else { return };
        let Some(place) = run.session.locate(rival, &self.scene()) else { return };
        let size = self.info().size;
        let unit = size.y / super::PAGE_SIZE.y;
        let at = place + vec2(0.0, math::sin(run.session.ticks() as f32 * 0.1) * 3.0 - 16.0) * unit;
        let name = self.translate(&message!("race-maker"));
        canvas.viewport(self.game_area(), Rect::sized(size), |canvas| {
            canvas.faded(0.6, |canvas| {
                canvas.draw(self.sheet.get("rival-ghost").at(at).scaled(unit));
                canvas
                    .text(Text::new(&name, at - vec2(0.0, 40.0 * unit), 11.0 * unit).centered().outlined().color(SEA4));
            });
        });
    }
}
