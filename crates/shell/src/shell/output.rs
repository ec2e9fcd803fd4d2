//! What the window draws and plays in each frame.

use super::Shell;
use crate::audio::Soundtrack;
use crate::context::WATCH_INTERVAL;
use crate::screens::{Music, Screen};
use crate::ui::{self, MenuDescription};
use quintet_content::Media;
use quintet_core::{Canvas, tr};
use quintet_runtime::store::Settings;
use std::sync::Arc;

/// The seconds between two frames of a lobby, each of which reads the network.
const LOBBY_INTERVAL: f64 = 0.03;

/// While menus are lists, notices are in points: the height of their capitals at the usual size of text, and their top,
/// which clears the touch buttons.
const NOTICE_HEIGHT: f32 = 10.0;
const NOTICE_TOP: f32 = 60.0;
/// Otherwise they are in the page's units. An editor has its tools along the top, so there they are lower.
const PAGE_NOTICE_HEIGHT: f32 = 12.5;
const PAGE_NOTICE_TOP: f32 = 8.0;
const EDITOR_NOTICE_TOP: f32 = 72.0;

/// A window that opens without the focus still moves for this long, so that its first picture is whole.
const WAKING_SECONDS: f32 = 0.5;

impl Shell {
    /// Draws a frame, in pixels.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.flashes = self.cx.data.settings.flashes;
        canvas.high_contrast = self.cx.data.settings.high_contrast;
        if canvas.high_contrast {
            canvas.lit = false;
        }
        // Only the screen in front is drawn, over the backdrop of the nearest screen that has one.
        for screen in self.screens.iter().rev() {
            if screen.backdrop(&self.cx, canvas) {
                break;
            }
        }
        self.draw_front(canvas);
        if self.cx.inspecting
            && let Some(session) = self.session()
        {
            self.inspector.draw(session, &self.scene(), canvas);
        }
        if self.listed_menu().is_none() {
            self.draw_notices(canvas);
        }
    }

    /// Draws only the screen in front, with no backdrop.
    pub fn draw_front(&self, canvas: &mut Canvas) {
        let Some(screen) = self.screens.last() else { return };
        if let Some(menu) = self.listed_menu() {
            return ui::in_points(&self.cx, canvas, |canvas| self.draw_list(canvas, &**screen, &menu));
        }
        screen.draw(&self.cx, canvas);
        if screen.session(&self.cx).is_some() && screen.is_moving() {
            ui::in_points(&self.cx, canvas, |canvas| ui::subtitles(&self.cx, canvas, self.captions.shown()));
        }
        self.draw_touch_controls(canvas);
    }

    /// Draws a list, in points. Notices go under it, so that they hide none of its rows.
    fn draw_list(&self, canvas: &mut Canvas, screen: &dyn Screen, menu: &MenuDescription) {
        let last_line = self.last_notice();
        let lines = || self.notices().chain(last_line.as_deref());
        let height = NOTICE_HEIGHT * self.cx.text_scale();
        let bottom = (canvas.visible().max.y - ui::notices_height(canvas, height, lines())).max(1.0);
        let draw_picture = |canvas: &mut Canvas, place| screen.draw_picture(&self.cx, canvas, place);
        self.list.borrow_mut().draw(&self.cx, canvas, menu, bottom, draw_picture);
        ui::notices(canvas, bottom, height, lines());
    }

    /// The line under the notices.
    fn last_notice(&self) -> Option<String> {
        let waiting = self.notices.waiting();
        if waiting > 0 {
            Some(tr!(self.cx, "notice-more-waiting", count = waiting))
        } else if self.cx.has_unsaved() && !self.is_in_play() {
            Some(tr!(self.cx, "notice-unsaved-changes"))
        } else {
            None
        }
    }

    fn draw_notices(&self, canvas: &mut Canvas) {
        let last_line = self.last_notice();
        let lines = self.notices().chain(last_line.as_deref());
        if self.cx.wants_lists() {
            let height = NOTICE_HEIGHT * self.cx.text_scale();
            ui::in_points(&self.cx, canvas, |canvas| ui::notices(canvas, NOTICE_TOP, height, lines));
        } else {
            let top = if self.screen() == Some("editor") { EDITOR_NOTICE_TOP } else { PAGE_NOTICE_TOP };
            ui::in_page(canvas, |canvas| ui::notices(canvas, top, PAGE_NOTICE_HEIGHT, lines));
        }
    }

    /// The seconds until the picture changes by itself: 0 while it moves, and none while it waits for the player.
    pub fn next_frame_in(&self) -> Option<f64> {
        let is_screen_moving = self.screens.last().is_some_and(|screen| screen.is_moving()) && !self.is_resting();
        let is_in_online_run = self.cx.online.is_some() && self.session().is_some();
        let is_moving = self.key_repeat.is_some()
            || is_screen_moving
            || self.cx.is_rewinding()
            || self.list.borrow().is_moving()
            || is_in_online_run;
        let has_new_notices = !self.cx.store.notices.is_empty();
        let is_watching_files =
            self.screen() == Some("pause") && self.cx.run.as_ref().is_some_and(|run| run.watcher.has_files());
        let has_stale_keys = self.is_focused() && !self.stale_keys.keys.is_empty();
        let waits = [
            (is_moving || has_new_notices).then_some(0.0),
            self.notices.next_change_in(),
            self.cx.online.is_some().then_some(LOBBY_INTERVAL),
            is_watching_files.then_some(WATCH_INTERVAL),
            self.cx.needs_retry().then_some(self.retry_in),
            has_stale_keys.then_some(self.stale_keys.seconds_left),
        ];
        waits.into_iter().flatten().min_by(f64::total_cmp)
    }

    /// What should be heard now. Each sound effect is returned only once.
    pub fn soundtrack(&mut self) -> Soundtrack {
        let music = self.screens.iter().rev().find_map(|screen| screen.music(&self.cx));
        let music: Music = if self.is_resting() { Music::NONE } else { music.unwrap_or_default() };
        let has_pad = self.cx.devices.is_using_pad || self.cx.party.has_pad();
        let is_playing = self.is_in_play() || self.screen() == Some("ending");
        let volume = |percent| Settings::fraction(percent, Settings::VOLUMES);
        let run_media = self.session().map(|session| session.loaded().media().clone());
        let game_media = self.cx.selected().loaded.as_ref().map(|loaded| loaded.media().clone());
        Soundtrack {
            media: run_media.into_iter().chain(game_media).chain([self.cx.media.clone()]).collect(),
            sounds: std::mem::take(&mut self.cx.sounds),
            cued_sounds: std::mem::take(&mut self.cx.cued_sounds),
            rumbles: self.cx.data.settings.rumble && has_pad && is_playing,
            ambience: music.ambience,
            backwards: std::mem::take(&mut self.cx.backwards),
            music: music.name,
            music_volume: volume(self.cx.data.settings.music) * music.volume,
            effects_volume: volume(self.cx.data.settings.effects),
        }
    }

    /// The media that frames may draw from. On a desktop the launcher keeps every game's, so that browsing is quick.
    pub fn media(&self) -> Vec<Arc<Media>> {
        let keeps_all = self.screens.len() == 1 && !quintet_runtime::IS_WEB;
        let games = if keeps_all { &self.cx.games[..] } else { std::slice::from_ref(self.cx.selected()) };
        let mut media = vec![self.cx.media.clone()];
        media.extend(games.iter().filter_map(|game| game.loaded.as_ref()).map(|loaded| loaded.media().clone()));
        if let Some(session) = self.session() {
            media.push(session.loaded().media().clone());
        }
        media.extend(self.screens.iter().filter_map(|screen| screen.media()));
        media
    }

    /// Whether the screen in front should stand still: its motion is only decoration, and the window lacks the focus.
    fn is_resting(&self) -> bool {
        let is_decoration = self.screens.last().is_some_and(|screen| screen.is_decoration());
        is_decoration && self.focused != Some(true) && self.cx.time > WAKING_SECONDS
    }

    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.screen(), Some("play" | "online"))
    }

    /// Whether the game draws its own pointer.
    pub(crate) fn hides_pointer(&self) -> bool {
        self.is_in_play() && !self.cx.inspecting && self.listed_menu().is_none()
    }

    /// Where to save a screenshot, if one was asked for since the last call.
    pub(crate) fn take_screenshot_name(&mut self) -> Option<String> {
        if !std::mem::take(&mut self.wants_screenshot) {
            return None;
        }
        Some(self.cx.store.free_name(|number| format!("screenshots/quintet-{number:03}.png")))
    }
}
