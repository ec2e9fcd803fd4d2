//! Draws the board's three cards: a break's offers, or the setup's pet, gun and danger level.

use super::{HuntFrame, family_color};
use crate::hunt::Hunt;
use crate::hunt_rows::{Feat, Kind, Mutation, Rarity};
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
    pub(super) fn hunger_line(&self, hunger: f32) -> String {
        let amount = format!("{:+.1}", hunger * 100.0);
        if hunger == 0.0 { tr!(self.sheet, "hunt-no-hunger") } else { tr!(self.sheet, "hunt-hunger", amount = amount) }
    }

    pub(super) fn draw_offer(&self, canvas: &mut Canvas, card: usize, area: Rect) {
        let Some(offer) = self.hunter().menu.offers[card] else {
            canvas.text(Text::new(&tr!(self.sheet, "hunt-taken"), area.center(), 14.0).centered().color(STEEL2));
            return;
        };
        let row = &self.rules.mutations[offer.id];
        let (rarity, rim) = match row.rarity {
            Rarity::Common => (tr!(self.sheet, "rarity-common"), STEEL1),
            Rarity::Rare => (tr!(self.sheet, "rarity-rare"), SEA2),
            Rarity::Epic => (tr!(self.sheet, "rarity-epic"), ROSE2),
        };
        let family = self.sheet.words.title("family", row.family.key());
        let heading = if row.kind == Kind::Part {
            tr!(self.sheet, "hunt-part-heading", rarity = rarity, family = family)
        } else {
            tr!(self.sheet, "hunt-rule-heading", rarity = rarity, family = family)
        };
        canvas.outline(area.grown(-6.0), 9.0, 2.5, rim);
        canvas.circle(picture_area(area).center(), 35.0, rim.faded(0.45));
        self.draw_icon(canvas, offer.id, picture_area(area));
        let words = Card {
            heading,
            color: family_color(row.family),
            name: self.mutation_name(offer.id),
            about: self.describe(offer.id),
            note: self.offer_note(offer.id),
            note_color: LEAF5,
        };
        words.draw(canvas, area);

        let bottom_left = area.point(0.0, 1.0) + vec2(14.0, -23.0);
        let bottom_right = area.point(1.0, 1.0) - vec2(14.0, 23.0);
        let price_color = if offer.price <= self.frame.state().quid { GOLD2 } else { ROSE3 };
        canvas.draw(self.sheet.get("coin").at(bottom_left + vec2(8.0, 0.0)).scaled(0.65));
        canvas.text(Text::new(&hud::thousands(offer.price), bottom_left + vec2(22.0, 0.0), 13.0).color(price_color));
        let build = &self.hunter().build;
        let hunger = build.with(self.rules, offer.id).appetite(self.rules) - build.appetite(self.rules);
        canvas.text(Text::new(&self.hunger_line(hunger), bottom_right, 11.0).right().color(GOLD1).fit(120.0));
    }

    /// What an offer would earn, or else the part that it pairs with, or else that its family is new.
    fn offer_note(&self, id: Mutation) -> String {
        let rules = self.rules;
        let build = &self.hunter().build;
        if !build.has_room_for(rules, id) {
            return tr!(self.sheet, "hunt-no-room");
        }
        if let Some(evolution) = build.completed_by(rules, id) {
            return tr!(self.sheet, "hunt-evolves", name = self.mutation_name(evolution));
        }
        let grown = build.with(rules, id);
        if let Some(bonus) = grown.of_kind(rules, Kind::Bonus).find(|&bonus| build.copies(bonus) == 0) {
            return tr!(self.sheet, "hunt-earns", name = self.mutation_name(bonus));
        }
        let adds_variety = grown.family_count(rules) > build.family_count(rules).max(1);
        let name = rules.mutations.name(id);
        let evolutions = rules.mutations.iter().filter(|(_, row)| row.kind == Kind::Evolution);
        let mut pairs = evolutions.map(|(_, row)| row.needs.split_whitespace());
        let pair = pairs.find(|needs| needs.clone().any(|need| need == name));
        match pair.and_then(|mut needs| needs.find(|&need| need != name)) {
            Some(other) => tr!(self.sheet, "hunt-pairs", name = self.sheet.words.title("mutation", other)),
            None if adds_variety => tr!(self.sheet, "hunt-new-family"),
            None => String::new(),
        }
    }

    pub(super) fn draw_setup_card(&self, canvas: &mut Canvas, card: usize, area: Rect) {
        let picture = picture_area(area);
        let words = match card {
            0 => self.draw_pet_choice(canvas, picture),
            1 => self.draw_gun_choice(canvas, picture),
            _ => self.draw_danger_choice(canvas, picture),
        };
        words.draw(canvas, area);
        self.draw_dots(canvas, card, area.point(0.5, 1.0) + vec2(0.0, 20.0));
        let hint = tr!(self.sheet, "hunt-next-choice");
        canvas.text(Text::new(&hint, area.point(0.5, 1.0) - vec2(0.0, 18.0), 9.5).centered().color(STEEL3));
    }

    /// A dot for each of a card's choices. A locked one is hollow, and the one that is shown is larger.
    fn draw_dots(&self, canvas: &mut Canvas, card: usize, center: Vec2) {
        let Self { hunt, rules, .. } = *self;
        let build = &self.hunter().build;
        let dots: Vec<(bool, bool)> = match card {
            0 => Hunt::pets(rules).into_iter().map(|pet| (pet == build.pet(), hunt.has_pet(rules, pet))).collect(),
            1 => Hunt::guns(rules).into_iter().map(|gun| (gun == build.gun, hunt.has_gun(rules, gun))).collect(),
            _ => Hunt::dangers(rules).into_iter().map(|id| (id == hunt.danger, hunt.has_danger(rules, id))).collect(),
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

    /// A card of the setup. `lock` is the feat that it waits for, if it is locked.
    fn choice(&self, heading: String, name: String, about: String, lock: Option<(Feat, u32)>) -> Card {
        let note = lock.map(|(feat, goal)| self.describe_feat(feat, goal)).unwrap_or_default();
        Card { heading, color: EARTH5, name, about, note, note_color: RED3 }
    }

    fn draw_pet_choice(&self, canvas: &mut Canvas, picture: Rect) -> Card {
        let build = &self.hunter().build;
        let pet = build.pet();
        let row = &self.rules.mutations[pet];
        let lock = (!self.hunt.has_pet(self.rules, pet)).then_some((row.feat, row.feat_goal));
        self.draw_pet(canvas, build, picture.point(0.5, 1.0), 0.85);
        self.choice(tr!(self.sheet, "hunt-pet"), self.mutation_name(pet), self.describe(pet), lock)
    }

    fn draw_gun_choice(&self, canvas: &mut Canvas, picture: Rect) -> Card {
        let gun = self.hunter().build.gun;
        let row = &self.rules.weapons[gun];
        let key = self.rules.weapons.name(gun);
        let lock = (!self.hunt.has_gun(self.rules, gun)).then_some((row.feat, row.feat_goal));
        let sprite = self.gun_sprite();
        canvas.draw(sprite.over(picture.fit(sprite.bounds.size())));
        let about = self.sheet.translate(&self.about("weapon", key));
        self.choice(tr!(self.sheet, "hunt-gun"), self.sheet.words.title("weapon", key), about, lock)
    }

    fn draw_danger_choice(&self, canvas: &mut Canvas, picture: Rect) -> Card {
        let level = self.hunt.danger.index();
        let key = self.rules.dangers.name(self.hunt.danger);
        let lock = (!self.hunt.has_danger(self.rules, self.hunt.danger)).then_some((Feat::Danger, level as u32));
        let spacing = (170.0 / (level + 1) as f32).min(36.0);
        for skull in 0..=level {
            let offset = vec2((skull as f32 - level as f32 / 2.0) * spacing, 0.0);
            canvas.draw(self.sheet.get("skull").at(picture.center() + offset));
        }
        let about = self.sheet.translate(&self.about("danger", key));
        self.choice(tr!(self.sheet, "hunt-danger"), self.sheet.words.title("danger", key), about, lock)
    }
}
