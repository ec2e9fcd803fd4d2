//! The open store.

use super::{Frame, gun_sprite};
use crate::{FIRE, Gun, Item, Part, STORE, Store, Tile, Wave};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, Vec2, hud, math, vec2};

const PANEL: Rect = Rect::new(20.0, 132.0, 984.0, 598.0);
const CARD: Rect = Rect::new(692.0, 152.0, 292.0, 512.0);

fn name(item: Item) -> &'static str {
    match item {
        Item::Gun(gun) => {
            ["Rusty pistol", "Handgun", "Shotgun", "Machine gun", "Ring blaster", "Gravity gun"][gun as usize]
        }
        Item::Part(part) => {
            ["Fangs", "Horns", "Club tail", "Snout", "Wings", "Magnet", "Shell", "Quills", "Lantern"][part as usize]
        }
        Item::FirstAid => "First aid",
        Item::Book => "Self-help book",
    }
}

impl Frame<'_> {
    pub(super) fn counter(&self, canvas: &mut Canvas) {
        hud::panel(canvas, PANEL);
        for (x, heading) in [(44.0, "GUNS"), (312.0, "PET PARTS: BITE, FETCH AND GUARD")] {
            canvas.text(Text::new(heading, vec2(x, 172.0), 14.0).color(EARTH5));
        }
        for (tile, place) in Store::tiles().zip(0..) {
            self.tile(canvas, tile, place == self.game.store.cursor);
        }
        self.card(canvas, self.game.store.focus().and_then(|tile| tile.item));
        let mut at = vec2(44.0, 696.0);
        let is_built = matches!(self.game.store.focus(), Some(Tile { item: Some(Item::Part(part)), .. }) if self.game.pet.has(part));
        for (action, meaning) in [(FIRE, if is_built { "SHED" } else { "BUY" }), (STORE, "CLOSE")] {
            at.x += hud::prompt(canvas, self.sheet, self.scene, action, at) + 8.0;
            at.x += canvas.text(Text::new(meaning, at, 12.0).color(STEEL3)).x + 32.0;
        }
        canvas.text(Text::new("The night waits while you shop.", vec2(984.0, 696.0), 12.0).right().color(STEEL3));
    }

    fn tile(&self, canvas: &mut Canvas, Tile { item, place }: Tile, focused: bool) {
        let (game, place) = (self.game, place.grown(3.0 * f32::from(focused)));
        hud::plate(canvas, place, if focused { GOLD2 } else { NIGHT3 }, if focused { NIGHT3 } else { NIGHT2 });
        let Some(item) = item else {
            canvas.text(Text::new("BACK TO THE NIGHT", place.center(), 17.0).centered());
            return;
        };
        let price = game.price(self.tuning, item);
        let owned = matches!(item, Item::Part(part) if game.pet.has(part));
        let (sprite, label) = match item {
            Item::Gun(gun) if game.level(gun) > 0 => {
                (gun_sprite(gun).into(), format!("{} {}", name(item), game.level(gun) + 1))
            }
            Item::Gun(gun) => (gun_sprite(gun).into(), name(item).into()),
            Item::Part(part) => (format!("part-{}", part.key()), name(item).into()),
            Item::FirstAid => ("first-aid".to_owned(), name(item).to_owned()),
            Item::Book => ("book".into(), name(item).into()),
        };
        let sprite = self.sheet.get(&sprite);
        let room = Rect { min: place.min + vec2(16.0, 12.0), max: place.max - vec2(16.0, 50.0) };
        canvas.draw(sprite.over(room.fit(sprite.bounds.size())).faded(if price.is_some() || owned {
            1.0
        } else {
            0.35
        }));
        let line = |y: f32| place.point(0.5, 1.0) - vec2(0.0, y);
        canvas.text(Text::new(&label, line(37.0), 11.0).centered().fit(104.0));
        let (text, color) = match (price, item) {
            (Some(price), _) => (hud::thousands(price), if price <= game.quid { GOLD2 } else { ROSE3 }),
            _ if owned && focused && game.store.shedding => ("SHED IT?".into(), RED3),
            _ if owned => ("BUILT".into(), LEAF4),
            (None, Item::Part(_)) => ("LOCKED".into(), STEEL2),
            (None, _) => ("FULL".into(), STEEL2),
        };
        let width = canvas
            .text(
                Text::new(&text, line(17.0) + vec2(if price.is_some() { 9.0 } else { 0.0 }, 0.0), 12.0)
                    .centered()
                    .color(color),
            )
            .x;
        if price.is_some() {
            canvas.draw(
                self.sheet
                    .get("coin")
                    .at(line(17.0) - vec2(width / 2.0 + 3.0, 0.0))
                    .scaled(0.6)
                    .tinted(color.mix(CREAM, 0.7)),
            );
        }
    }

    /// What an item does, from the tuning in force.
    fn effect(&self, item: Item) -> String {
        let (tuning, mean) = (self.tuning, |[low, high]: [f32; 2]| (low + high) / 2.0);
        match item {
            Item::Gun(gun) => {
                let (tuned, level) = (&tuning.guns[gun], self.game.level(gun));
                let rate = |level| {
                    tuned.bullets as f32 * mean(tuned.damage) * tuning.might(level) / mean(tuned.cooldown).max(0.01)
                };
                let manner = match gun {
                    Gun::Pistol => "Slow, and a little wild.",
                    Gun::Handgun => "Quick, and true.",
                    Gun::Shotgun => "A wide spray that pulls right.",
                    Gun::Machine => "Never stops.",
                    Gun::Ring => "Hits all round. Reloads while you use another gun.",
                    Gun::Homing => "Its bullets chase, and slip past lids.",
                };
                let before = if level > 0 { format!("{:.0} → ", rate(level)) } else { String::new() };
                format!("{manner}\n{before}{:.0} damage a second.", rate(level + 1))
            }
            Item::Part(part) => {
                let power = tuning.parts[part].power;
                match part {
                    Part::Fangs => format!("Hunts what comes near you, and bites for {power}."),
                    Part::Horns => format!("Each bite gores all round it for {power}."),
                    Part::Tail => format!("Whirls through a crowd for {power}."),
                    Part::Snout => format!("Fetches coins. Kills drop {:.0}% more.", (power - 1.0) * 100.0),
                    Part::Wings => format!("Faster, with a wide scoop. Kills drop {:.0}% more.", (power - 1.0) * 100.0),
                    Part::Magnet => "Every coin flies to you, and heals you a little.".into(),
                    Part::Shell => format!("Takes {:.0}% of your wounds, and stops shots.", power * 100.0),
                    Part::Quills => format!("Throws back all who close in on you, for {power}."),
                    Part::Lantern => "Slows the horde near you, and mends body and mind.".into(),
                }
            }
            Item::FirstAid => "Restores all your health.".into(),
            Item::Book => "Restores all your sanity.".into(),
        }
    }

    fn card(&self, canvas: &mut Canvas, item: Option<Item>) {
        let (game, tuning, at) = (self.game, self.tuning, |y: f32| CARD.min + vec2(18.0, y));
        let part = if let Some(Item::Part(part)) = item { Some(part) } else { None };
        let foot = CARD.point(0.5, 0.0) + vec2(0.0, 214.0);
        canvas.rounded(CARD, 12.0, INK.faded(0.6));
        canvas.draw(self.sheet.glow(
            foot - vec2(0.0, 60.0),
            140.0 + 5.0 * math::wave(self.time, 120.0),
            ROSE1.faded(0.7),
        ));
        canvas.draw(self.sheet.shadow(foot, 70.0, INK));
        self.pet(canvas, foot, 1.35, part);
        self.speech(canvas, CARD.point(0.5, 0.0) + Vec2::Y * 50.0, Vec2::NEG_Y);
        if let Some(item) = item {
            canvas.text(Text::new(name(item), at(248.0), 19.0).color(GOLD2));
            let advice = part.and_then(|part| match game.refund(tuning, part) {
                Some(refund) => Some(format!("\nPick it twice to shed it for {refund} quid.")),
                None => part
                    .needs()
                    .filter(|first| !game.pet.has(*first))
                    .map(|first| format!("\nNeeds the {} first.", first.key())),
            });
            canvas.text(Text::new(&(self.effect(item) + &advice.unwrap_or_default()), at(280.0), 12.0).wrap(260.0));
        }
        let appetite = game.pet.appetite(tuning);
        let more = part.map_or(0.0, |part| tuning.parts[part].hunger);
        let then = appetite + if part.is_some_and(|part| !game.pet.has(part)) { more } else { 0.0 };
        let meal = (tuning.pet.food / Wave::size(tuning, game.wave.number + 1) as f32).min(tuning.pet.most_food);
        canvas.draw(self.sheet.get("meat").at(at(388.0) + vec2(14.0, 0.0)).scaled(0.7));
        let cost = if part.is_some() { format!("Hunger +{more:.2} a second") } else { "No added hunger".into() };
        canvas.text(Text::new(&cost, at(388.0) + vec2(36.0, 0.0), 13.0).color(GOLD1));
        let starves = then * tuning.waves.break_seconds > tuning.pet.nourishment * 0.75;
        let outlook = format!(
            "A full belly would last {:.0} s.\nTo stay fed in the next wave, it needs {:.0} kills a minute.",
            tuning.pet.nourishment / then,
            then / meal * 60.0
        );
        canvas.text(Text::new(&outlook, at(422.0), 11.5).color(STEEL3).wrap(260.0));
        canvas.text(Text::new(if starves { "It may not last a break!" } else { "" }, at(486.0), 12.5).color(RED3));
    }
}
