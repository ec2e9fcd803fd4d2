//! What a sign or a character says, and what a shop sells.

use super::Frame;
use super::words::{loot_detail, loot_name, speaker_name};
use crate::level::{Role, Speaker, Thing};
use crate::{INTERACT, ROOM, Refusal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, Vec2, hud, tr, vec2};

/// The width of the longest line, in px.
const LINE_WIDTH: f32 = 820.0;
/// The width that is kept for the key or button of a prompt, in px.
const CONTROL_WIDTH: f32 = 70.0;
/// The height of the capitals of a refusal, in px. It can be read on a phone that is held sideways.
const FOOTER_HEIGHT: f32 = 16.5;

/// The line under the speech.
enum Footer {
    /// What the interact button would do.
    Prompt(String),
    /// Why it would do nothing.
    Refusal(String),
}

impl Frame<'_> {
    /// Draws the speech of the nearest thing, in the half of the view that the player is not in.
    pub(super) fn speech(&self, canvas: &mut Canvas) {
        let Some(thing) = self.game.nearest_usable(self.level) else { return };
        let Some((speaker, words)) = self.words_of(thing) else { return };
        let footer = self.footer_of(thing);
        let text = |at: Vec2| Text::new(&words, at, 17.0).wrap(LINE_WIDTH).fit_height(270.0);
        let mut size = canvas.measure(text(Vec2::ZERO));
        if let Some(Footer::Prompt(line) | Footer::Refusal(line)) = &footer {
            let width = canvas.measure(Text::new(line, Vec2::ZERO, FOOTER_HEIGHT).fit(LINE_WIDTH)).x + CONTROL_WIDTH;
            size = vec2(size.x.max(width), size.y + 30.0);
        }
        let is_low = self.game.player.place.now.y.rem_euclid(ROOM.y) > ROOM.y * 0.6;
        let y = if is_low { 170.0 } else { 660.0 };
        let place = Rect::around(vec2(ROOM.x / 2.0, y), size + vec2(56.0, 40.0));
        let place = place.kept_within(Rect::sized(ROOM).grown(-16.0));
        hud::panel(canvas, place);
        canvas.text(text(place.min + vec2(28.0, 34.0)).story());
        self.name_plate(canvas, speaker, place.min);
        let foot = place.point(0.0, 1.0) + vec2(28.0, -28.0);
        match &footer {
            Some(Footer::Prompt(line)) => self.prompt(canvas, INTERACT, line, foot, LINE_WIDTH),
            Some(Footer::Refusal(line)) => {
                canvas.text(Text::new(line, foot, FOOTER_HEIGHT).fit(LINE_WIDTH).color(ROSE3).story());
            }
            None => {}
        }
    }

    fn words_of(&self, thing: &Thing) -> Option<(Speaker, String)> {
        match thing.role {
            Role::Sign(speaker, ref words) => Some((speaker, self.level_text(words))),
            Role::Folk(speaker, ..) => Some((speaker, self.level_text(self.game.remark(self.level, speaker)?))),
            Role::Shop(loot, price) => {
                let offer =
                    tr!(self.sheet, "shop-offer", name = loot_name(loot), price = price, detail = loot_detail(loot));
                Some((Speaker::Post, offer))
            }
            _ => None,
        }
    }

    fn footer_of(&self, thing: &Thing) -> Option<Footer> {
        if let Some(gift) = self.game.offer(thing) {
            return Some(Footer::Prompt(tr!(self.sheet, "folk-take", name = loot_name(gift))));
        }
        let Role::Shop(loot, price) = thing.role else { return None };
        Some(match self.game.refusal(self.level, loot, price) {
            Some(Refusal::NotHurt) => Footer::Refusal(tr!(self.sheet, "shop-not-hurt")),
            Some(Refusal::TooFewCoins) => Footer::Refusal(tr!(self.sheet, "shop-too-few-coins")),
            None => Footer::Prompt(tr!(self.sheet, "shop-buy")),
        })
    }

    /// Draws the speaker's name, if they have one, over the top left corner of their speech.
    fn name_plate(&self, canvas: &mut Canvas, speaker: Speaker, corner: Vec2) {
        let Some(name) = speaker_name(speaker) else { return };
        let name = self.sheet.translate(&name);
        let name = Text::new(&name, corner + vec2(36.0, -2.0), 14.0).color(INK);
        let width = canvas.measure(name).x;
        hud::plate(canvas, Rect::new(corner.x + 20.0, corner.y - 19.0, width + 32.0, 33.0), CREAM, GOLD2);
        canvas.text(name);
    }
}
