//! Draws the board's three cards: a break's offers, or the setup's pet, gun and danger level.

use super::{HuntFrame, family_color};
use crate::hunt::Hunt;
use crate::hunt::board::{GUN_CARD, PET_CARD};
use crate::hunt_rows::Rarity;
use crate::wording::SetupChoice;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Text, Vec2, hud, tr, vec2};

/// The words of a card, from the top down.
struct Card {
    heading: String,
    color: Color,
    name: String,
    about: String,
    /// It stands out under the description.
    note: String,
    note_color: Color,
}

/// Where a card's picture goes.
fn picture_area(card: Rect) -> Rect {
    Rect::around(card.point(0.5, 0.0) + vec2(0.0, 68.0), vec2(96.0, 60.0))
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let top = area.point(0.5, 0.0);
        let width = area.size().x - 26.0;
        let left = area.min.x + 13.0;
        let heading = self.heading.to_uppercase();
        canvas.text(Text::new(&heading, top + vec2(0.0, 22.0), 9.5).centered().color(self.color).fit(width));
        canvas.text(Text::new(&self.name, top + vec2(0.0, 116.0), 15.5).centered().fit(width));
        canvas.text(Text::new(&self.about, vec2(left, top.y + 142.0), 11.0).color(STEEL4).wrap(width).fit_height(76.0));
        let note = Text::new(&self.note, vec2(left, top.y + 222.0), 10.0);
        canvas.text(note.color(self.note_color).wrap(width).fit_height(30.0));
    }
}

impl HuntFrame<'_> {
    pub(super) fn draw_offer(&self, canvas: &mut Canvas, card: usize, area: Rect) {
        let Some(offer) = self.hunter().menu.offers[card] else {
            let taken = tr!(self.sheet, "hunt-taken");
            canvas.text(Text::new(&taken, area.center(), 14.0).centered().color(STEEL2).fit(area.size().x - 26.0));
            return;
        };
        let row = &self.rules.mutations[offer.id];
        let words = self.words();
        let rim = match row.rarity {
            Rarity::Common => STEEL1,
            Rarity::Rare => SEA2,
            Rarity::Epic => ROSE2,
        };
        canvas.outline(area.grown(-6.0), 9.0, 2.5, rim);
        canvas.circle(picture_area(area).center(), 35.0, rim.faded(0.45));
        self.draw_icon(canvas, offer.id, picture_area(area));
        let card = Card {
            heading: words.offer_heading(offer.id),
            color: family_color(row.family),
            name: words.mutation_name(offer.id),
            about: words.describe(offer.id),
            note: words.offer_note(offer.id),
            note_color: LEAF5,
        };
        card.draw(canvas, area);
        let damage = words.damage(offer.id);
        let damage = Text::new(&damage, picture_area(area).center() + vec2(40.0, -8.0), 9.5);
        canvas.text(damage.wrap(60.0).fit_height(36.0));

        let bottom_left = area.point(0.0, 1.0) + vec2(14.0, -23.0);
        let bottom_right = area.point(1.0, 1.0) - vec2(14.0, 23.0);
        let price_color = if offer.price <= self.frame.state().quid { GOLD2 } else { ROSE3 };
        self.frame.draw_price_coin(canvas, offer.price, bottom_left + vec2(8.0, 0.0));
        canvas.text(Text::new(&hud::thousands(offer.price), bottom_left + vec2(22.0, 0.0), 13.0).color(price_color));
        canvas.text(Text::new(&words.offer_hunger(offer.id), bottom_right, 11.0).right().color(GOLD1).fit(120.0));
    }

    pub(super) fn draw_setup_card(&self, canvas: &mut Canvas, card: usize, area: Rect) {
        let picture = picture_area(area);
        match card {
            PET_CARD => self.draw_pet(canvas, &self.hunter().build, picture.point(0.5, 1.0), 0.85),
            GUN_CARD => {
                let gun = self.gun_sprite();
                canvas.draw(gun.over(picture.fit(gun.bounds.size())));
            }
            _ => self.draw_skulls(canvas, picture),
        }
        let SetupChoice { heading, name, about, lock } = self.words().setup_choice(card);
        Card { heading, color: EARTH5, name, about, note: lock, note_color: RED3 }.draw(canvas, area);
        self.draw_dots(canvas, card, area.point(0.5, 1.0) + vec2(0.0, 20.0));
        let hint = tr!(self.sheet, "hunt-next-choice");
        let hint = Text::new(&hint, area.point(0.5, 1.0) - vec2(0.0, 18.0), 9.5);
        canvas.text(hint.centered().color(STEEL3).fit(area.size().x - 26.0));
    }

    /// A dot for each of a card's choices. A locked one is hollow, and the one that is shown is larger.
    fn draw_dots(&self, canvas: &mut Canvas, card: usize, center: Vec2) {
        let Self { hunt, rules, .. } = *self;
        let build = &self.hunter().build;
        let dots: Vec<(bool, bool)> = match card {
            PET_CARD => Hunt::pets(rules)
                .into_iter()
                .map(|pet| (pet == build.pet(), hunt.is_pet_unlocked(rules, pet)))
                .collect(),
            GUN_CARD => {
                Hunt::guns(rules).into_iter().map(|gun| (gun == build.gun, hunt.is_gun_unlocked(rules, gun))).collect()
            }
            _ => Hunt::dangers(rules)
                .into_iter()
                .map(|id| (id == hunt.danger, hunt.is_danger_unlocked(rules, id)))
                .collect(),
        };
        let spacing = (200.0 / dots.len() as f32).min(20.0);
        let middle = (dots.len() - 1) as f32 / 2.0;
        for (index, (is_shown, is_open)) in dots.into_iter().enumerate() {
            let at = center + Vec2::X * spacing * (index as f32 - middle);
            let (radius, color) = if is_shown { (7.5, GOLD2) } else { (5.0, STEEL3) };
            if is_open {
                canvas.circle(at, radius, color);
            } else {
                canvas.ring(at, radius, 1.5, color);
            }
        }
    }

    /// A skull for each level of danger.
    fn draw_skulls(&self, canvas: &mut Canvas, picture: Rect) {
        let level = self.hunt.danger.index();
        let spacing = (170.0 / (level + 1) as f32).min(36.0);
        for skull in 0..=level {
            let offset = vec2((skull as f32 - level as f32 / 2.0) * spacing, 0.0);
            canvas.draw(self.sheet.get("skull").at(picture.center() + offset));
        }
    }
}
