//! Draws what only the Hunt has.

mod board;
mod cards;
mod ending;
mod foes;
mod hud;
mod pet;
mod reactions;
mod weather;
mod world;

use super::Frame;
use crate::hunt::{Hunt, Hunter};
use crate::hunt_rows::{Family, HuntTuning, Status};
use crate::wording::HuntWords;
use quintet_core::color::palette::*;
use quintet_core::draw::Look;
use quintet_core::{Color, Sheet, Sprite};

/// A frame of the Hunt.
#[derive(Clone, Copy)]
pub(super) struct HuntFrame<'a> {
    frame: Frame<'a>,
    sheet: &'a Sheet,
    hunt: &'a Hunt,
    rules: &'a HuntTuning,
}

impl<'a> Frame<'a> {
    pub(super) fn hunt(&self) -> Option<HuntFrame<'a>> {
        let (hunt, rules) = self.game.hunt_with(self.tuning)?;
        Some(HuntFrame { frame: *self, sheet: self.sheet, hunt, rules })
    }
}

impl HuntFrame<'_> {
    /// The same frame, for each seat in turn.
    fn seats(self) -> impl Iterator<Item = Self> {
        self.frame.seats().map(move |frame| Self { frame, ..self })
    }

    fn hunter(&self) -> &Hunter {
        &self.hunt.hunters[self.frame.seat]
    }

    fn words(&self) -> HuntWords<'_> {
        let Frame { sheet, game, tuning, seat, .. } = self.frame;
        HuntWords { sheet, game, tuning, hunt: self.hunt, rules: self.rules, seat }
    }

    pub(super) fn gun_sprite(&self) -> Sprite {
        self.frame.gun_picture(&self.rules.weapons[self.hunter().build.gun].sprite)
    }

    pub(super) fn look(&self) -> Look {
        self.in_weather(self.sheet.look(self.rules.arenas.name(self.hunt.arena)))
    }
}

/// No family is pink, which is the colour of enemies' shots.
fn family_color(family: Family) -> Color {
    match family {
        Family::Ember => GOLD1,
        Family::Frost => SEA4,
        Family::Storm => GOLD2,
        Family::Blight => LEAF4,
        Family::Beast => EARTH4,
        Family::Lead => STEEL3,
        Family::Greed => EARTH5,
        Family::Famine => NIGHT4.mix(STEEL4, 0.3),
        Family::Ward => SEA3,
    }
}

fn status_color(status: Status) -> Color {
    match status {
        Status::None => CREAM,
        Status::Burn => GOLD1,
        Status::Chill => SEA4,
        Status::Venom => LEAF4,
    }
}
