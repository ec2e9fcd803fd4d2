//! How things are shown to this player on this screen: the language, lists in place of pages, and the game's place.

use super::Context;
use crate::devices::Source;
use quintet_core::{Rect, Vec2, Words, language};
use quintet_runtime::store::Settings;

/// On an upright touch screen, this many points above the game are kept for Pause and the buttons beside it.
const TOP_BAR_HEIGHT: f32 = 60.0;

impl Context {
    /// The words of the shell and of the selected game.
    pub fn words(&self) -> &Words {
        self.selected().words()
    }

    /// Makes all words follow `--lang`, or else the settings, or else the system.
    pub fn apply_language(&self) {
        let chosen = self.asked_language.iter().chain([&self.data.settings.language]).filter(|tag| !tag.is_empty());
        language::set_preferred(chosen.chain(&self.system_languages).cloned().collect());
    }

    /// How many times its usual size the text of menus and stories is.
    pub fn text_scale(&self) -> f32 {
        Settings::fraction(self.data.settings.text_size, Settings::TEXT_SIZES)
    }

    /// Whether menus are shown as lists that fit the window. A page cannot grow, and its buttons are too small for a finger.
    pub fn wants_lists(&self) -> bool {
        self.devices.is_using_touch || self.text_scale() > 1.0 || self.data.settings.high_contrast
    }

    /// The window's size in points, which are a page's CSS pixels.
    pub fn points(&self) -> Vec2 {
        self.window / self.pixels_per_point
    }

    /// The pixels that a run is shown in. On an upright touch screen that is near the top, above the thumbs.
    pub fn game_area(&self) -> Rect {
        let area = Rect::sized(self.window.max(Vec2::ONE)).fit(self.info().size);
        if !self.devices.is_using_touch {
            return area;
        }
        area.moved(Vec2::Y * (TOP_BAR_HEIGHT * self.pixels_per_point - area.min.y).min(0.0))
    }

    /// The seat that has this screen to itself or plays on it by touch.
    pub fn own_seat(&self) -> Option<usize> {
        match &self.online {
            Some(online) => online.room.seat(),
            None if self.run.as_ref()?.session.seats() == 1 => Some(0),
            None => self.party.seat_of(Source::Touch),
        }
    }
}
