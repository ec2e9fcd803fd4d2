//! The words of Classic's store.

use super::percent;
use crate::{Gun, Item, Part, Petbuilder, Seat, Tuning};
use quintet_core::{Message, Sheet, message, tr};

/// The store warns if a break would use more than this fraction of the pet's nourishment.
const STARVATION_WARNING: f32 = 0.75;

/// The store as one seat sees it.
pub(crate) struct StoreWords<'a> {
    pub sheet: &'a Sheet,
    pub game: &'a Petbuilder,
    pub tuning: &'a Tuning,
    pub seat: usize,
}

impl StoreWords<'_> {
    pub fn state(&self) -> &Seat {
        &self.game.seats[self.seat]
    }

    pub fn item_name(&self, item: Item) -> String {
        self.sheet.words.title("item", item.key(self.tuning))
    }

    /// An item's name. A gun that the player owns also has the level that it would rise to.
    pub fn label(&self, item: Item) -> String {
        match item {
            Item::Gun(gun) if self.state().level(gun) > 0 => {
                tr!(self.sheet, "store-gun-upgrade", gun = self.item_name(item), level = self.state().level(gun) + 1)
            }
            _ => self.item_name(item),
        }
    }

    /// Whether an item is a part that the pet has.
    pub fn is_built(&self, item: Item) -> bool {
        matches!(item, Item::Part(part) if self.state().pet.has(part))
    }

    /// Whether one more press on an item would shed it.
    pub fn is_confirming_sale(&self, item: Item) -> bool {
        let store = &self.state().store;
        store.confirming_sale && store.selected_item(self.tuning) == Some(item)
    }

    /// Why an item is not for sale.
    pub fn status(&self, item: Item) -> String {
        match item {
            Item::Part(_) if !self.is_built(item) => tr!(self.sheet, "store-locked"),
            Item::Part(_) if self.is_confirming_sale(item) => tr!(self.sheet, "store-confirm-sale"),
            Item::Part(_) => tr!(self.sheet, "store-built"),
            _ => tr!(self.sheet, "store-full"),
        }
    }

    /// What an item does, with numbers from the current tuning.
    pub fn about(&self, item: Item) -> String {
        let lines: Vec<_> = self.lines_about(item).iter().map(|line| self.sheet.translate(line)).collect();
        lines.join("\n")
    }

    fn lines_about(&self, item: Item) -> Vec<Message> {
        match item {
            Item::Gun(gun) => {
                // A mod's gun may have no description.
                let id = format!("about-{}", self.tuning.guns.name(gun));
                let about = self.sheet.words.has(&id).then(|| Message::id(id));
                about.into_iter().chain([self.describe_damage(gun)]).collect()
            }
            Item::Part(part) => {
                let mut lines = vec![self.describe_part(part)];
                if let Some(refund) = self.state().refund(self.tuning, part) {
                    lines.push(message!("store-refund", quid = refund));
                } else if let Some(needed) = part.prerequisite()
                    && !self.state().pet.has(needed)
                {
                    lines.push(Message::id(format!("store-needs-{}", needed.key())));
                }
                lines
            }
            Item::FirstAid => vec![message!("about-first-aid")],
            Item::Book => vec![message!("about-book")],
        }
    }

    fn describe_damage(&self, gun: Gun) -> Message {
        let stats = &self.tuning.guns[gun];
        let mean = |[low, high]: [f32; 2]| (low + high) / 2.0;
        let damage_per_second = |level: u32| {
            let damage_per_shot = stats.bullets as f32 * mean(stats.damage) * self.tuning.damage_multiplier(level);
            format!("{:.0}", damage_per_shot / mean(stats.cooldown).max(0.01))
        };
        match self.state().level(gun) {
            0 => message!("store-damage", damage = damage_per_second(1)),
            level => {
                message!(
                    "store-damage-upgrade",
                    before = damage_per_second(level),
                    after = damage_per_second(level + 1)
                )
            }
        }
    }

    fn describe_part(&self, part: Part) -> Message {
        let power = self.tuning.parts[part].power;
        match part {
            Part::Fangs => message!("about-fangs", damage = power.to_string()),
            Part::Horns => message!("about-horns", damage = power.to_string()),
            Part::Tail => message!("about-tail", damage = power.to_string()),
            Part::Snout => message!("about-snout", percent = percent(power - 1.0)),
            Part::Wings => message!("about-wings", percent = percent(power - 1.0)),
            Part::Magnet => message!("about-magnet"),
            Part::Shell => message!("about-shell", percent = percent(power)),
            Part::Quills => message!("about-quills", damage = power.to_string()),
            Part::Lantern => message!("about-lantern"),
        }
    }

    pub fn added_hunger(&self, part: Option<Part>) -> String {
        match part {
            Some(part) => {
                tr!(self.sheet, "store-added-hunger", hunger = format!("{:.2}", self.tuning.parts[part].hunger))
            }
            None => tr!(self.sheet, "store-no-added-hunger"),
        }
    }

    /// The nourishment that the pet would lose each second, if it also had a part.
    fn hunger_rate(&self, part: Option<Part>) -> f32 {
        let pet = &self.state().pet;
        let added = part.filter(|&part| !pet.has(part)).map_or(0.0, |part| self.tuning.parts[part].hunger);
        pet.hunger_rate(self.tuning) + added
    }

    /// How hard the pet would be to feed, if it also had a part.
    pub fn hunger_forecast(&self, part: Option<Part>) -> String {
        let rate = self.hunger_rate(part);
        let food_per_kill = self.game.food_per_kill(self.tuning, self.game.wave.number + 1);
        let seconds = format!("{:.0}", self.tuning.pet.nourishment / rate);
        let kills = (rate / food_per_kill * 60.0).round() as u32;
        tr!(self.sheet, "store-hunger-forecast", seconds = seconds, kills = kills)
    }

    /// A warning, if a break would nearly empty a pet that also had a part.
    pub fn starvation_warning(&self, part: Option<Part>) -> Option<String> {
        let used = self.hunger_rate(part) * self.tuning.waves.break_seconds;
        (used > self.tuning.pet.nourishment * STARVATION_WARNING).then(|| tr!(self.sheet, "store-may-starve"))
    }
}
