//! Draws the open store.

use super::{Frame, project_counter};
use crate::counter::{self, Tile};
use crate::{FIRE, Gun, Item, Part, STORE};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Message, Rect, Sprite, TICK_RATE, Text, Vec2, hud, math, message, seats, tr, vec2};

const PANEL: Rect = Rect::new(20.0, 132.0, 984.0, 598.0);
/// The card shows the pet, and describes the selected item.
const CARD: Rect = Rect::new(692.0, 152.0, 292.0, 512.0);
/// The card shows a warning if a break would use more than this fraction of the pet's nourishment.
const STARVATION_WARNING: f32 = 0.75;

/// The start of a line of text that is `y` pixels below the top of the card.
fn card_line(y: f32) -> Vec2 {
    CARD.min + vec2(18.0, y)
}

impl Frame<'_> {
    fn item_name(&self, item: Item) -> String {
        self.sheet.words.title("item", item.key(self.tuning))
    }

    fn item_sprite(&self, item: Item) -> Sprite {
        match item {
            Item::Gun(gun) => self.gun_sprite(gun),
            Item::Part(part) => self.sheet.get(&format!("part-{}", part.key())),
            Item::FirstAid => self.sheet.get("first-aid"),
            Item::Book => self.sheet.get("book"),
        }
    }

    pub(super) fn draw_store(&self, canvas: &mut Canvas) {
        hud::panel(canvas, PANEL);
        for (x, heading) in [(44.0, tr!(self.sheet, "store-guns")), (312.0, tr!(self.sheet, "store-parts"))] {
            canvas.text(Text::new(&heading.to_uppercase(), vec2(x, 172.0), 14.0).color(EARTH5));
        }
        for (index, tile) in counter::tiles(self.tuning).enumerate() {
            self.draw_tile(canvas, tile, index == usize::from(self.state().store.cursor));
        }
        if self.game.is_team() {
            self.draw_cursors(canvas);
        }
        let selected = self.state().store.selected_item(self.tuning);
        self.draw_card(canvas, selected);

        let is_built = selected.is_some_and(|item| self.is_built(item));
        let fire_label = if is_built { tr!(self.sheet, "store-sell") } else { tr!(self.sheet, "store-buy") };
        let mut at = vec2(44.0, 696.0);
        for (action, label) in [(FIRE, fire_label), (STORE, tr!(self.sheet, "store-close"))] {
            at.x += hud::prompt(canvas, self.sheet, &self.scene.of_seat(self.seat), action, at) + 8.0;
            at.x += canvas.text(Text::new(&label.to_uppercase(), at, 12.0).color(STEEL3)).x + 32.0;
        }
        let seconds = self.game.store_ticks_left(self.tuning).div_ceil(TICK_RATE);
        let note = if self.game.is_team() {
            tr!(self.sheet, "team-store-closes", name = self.player_name(), seconds = seconds)
        } else {
            tr!(self.sheet, "store-paused")
        };
        canvas.text(Text::new(&note, vec2(984.0, 696.0), 12.0).right().color(STEEL3));
    }

    /// Marks the tile that each shopper has selected.
    fn draw_cursors(&self, canvas: &mut Canvas) {
        for frame in self.seats().filter(|frame| frame.state().store.open) {
            let Some(tile) = counter::tiles(self.tuning).nth(frame.state().store.cursor.into()) else { continue };
            let rect = project_counter(tile.area);
            canvas.outline(rect.grown(3.0), 13.0, 3.5, seats::COLORS[frame.seat]);
            seats::draw_mark(canvas, frame.seat, rect.min + vec2(14.0 + 26.0 * frame.seat as f32, 0.0), 10.0);
        }
    }

    /// Whether an item is a part that the pet has.
    fn is_built(&self, item: Item) -> bool {
        matches!(item, Item::Part(part) if self.state().pet.has(part))
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: Tile, selected: bool) {
        let mut rect = project_counter(tile.area);
        if selected {
            rect = rect.grown(3.0);
            hud::plate(canvas, rect, GOLD2, NIGHT3);
        } else {
            hud::plate(canvas, rect, NIGHT3, NIGHT2);
        }
        let Some(item) = tile.item else {
            canvas.text(Text::new(&tr!(self.sheet, "store-exit").to_uppercase(), rect.center(), 17.0).centered());
            return;
        };
        let price = self.state().price(self.tuning, item);

        let sprite = self.item_sprite(item);
        let sprite_area = Rect { min: rect.min + vec2(16.0, 12.0), max: rect.max - vec2(16.0, 50.0) };
        let opacity = if price.is_some() || self.is_built(item) { 1.0 } else { 0.35 };
        canvas.draw(sprite.over(sprite_area.fit(sprite.bounds.size())).faded(opacity));

        let label = match item {
            Item::Gun(gun) if self.state().level(gun) > 0 => {
                tr!(self.sheet, "store-gun-upgrade", gun = self.item_name(item), level = self.state().level(gun) + 1)
            }
            _ => self.item_name(item),
        };
        let bottom = rect.point(0.5, 1.0);
        canvas.text(Text::new(&label, bottom - vec2(0.0, 37.0), 11.0).centered().fit(rect.size().x - 12.0));

        let last_line = bottom - vec2(0.0, 17.0);
        match price {
            Some(price) => self.draw_price(canvas, price, last_line),
            None => self.draw_status(canvas, item, selected, last_line),
        }
    }

    fn draw_price(&self, canvas: &mut Canvas, price: u64, center: Vec2) {
        let color = if price <= self.state().quid { GOLD2 } else { ROSE3 };
        let text = hud::thousands(price);
        let width = canvas.text(Text::new(&text, center + vec2(9.0, 0.0), 12.0).centered().color(color)).x;
        let coin = self.sheet.get("coin").at(center - vec2(width / 2.0 + 3.0, 0.0));
        canvas.draw(coin.scaled(0.6).tinted(color.mix(CREAM, 0.7)));
    }

    /// Shows why an item is not for sale.
    fn draw_status(&self, canvas: &mut Canvas, item: Item, selected: bool, center: Vec2) {
        let is_built = self.is_built(item);
        let (status, color) = if is_built && selected && self.state().store.confirming_sale {
            (tr!(self.sheet, "store-confirm-sale"), RED3)
        } else if is_built {
            (tr!(self.sheet, "store-built"), LEAF4)
        } else if matches!(item, Item::Part(_)) {
            (tr!(self.sheet, "store-locked"), STEEL2)
        } else {
            (tr!(self.sheet, "store-full"), STEEL2)
        };
        canvas.text(Text::new(&status.to_uppercase(), center, 12.0).centered().color(color));
    }

    /// The lines that say what an item does, with numbers from the current tuning.
    fn describe(&self, item: Item) -> Vec<Message> {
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
        let percent = |fraction: f32| format!("{:.0}", fraction * 100.0);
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

    fn draw_card(&self, canvas: &mut Canvas, item: Option<Item>) {
        let part = match item {
            Some(Item::Part(part)) => Some(part),
            _ => None,
        };
        let top = CARD.point(0.5, 0.0);
        let foot = top + vec2(0.0, 214.0);
        let glow_radius = 140.0 + 5.0 * math::wave(self.time, 120.0);
        canvas.rounded(CARD, 12.0, INK.faded(0.6));
        canvas.draw(self.sheet.glow(foot - vec2(0.0, 60.0), glow_radius, ROSE1.faded(0.7)));
        canvas.draw(self.sheet.shadow(foot, 70.0, INK));
        self.draw_pet(canvas, foot, 1.35, part);
        self.draw_speech(canvas, top + Vec2::Y * 50.0, Vec2::NEG_Y);
        if let Some(item) = item {
            canvas.text(Text::new(&self.item_name(item), card_line(248.0), 19.0).color(GOLD2));
            let lines: Vec<String> = self.describe(item).iter().map(|line| self.sheet.translate(line)).collect();
            canvas.text(Text::new(&lines.join("\n"), card_line(280.0), 12.0).wrap(260.0));
        }
        self.draw_hunger_forecast(canvas, part);
    }

    /// Shows how hungry the pet would be with the selected part.
    fn draw_hunger_forecast(&self, canvas: &mut Canvas, part: Option<Part>) {
        let game = self.game;
        let tuning = self.tuning;
        let cost = match part {
            Some(part) => tr!(self.sheet, "store-added-hunger", hunger = format!("{:.2}", tuning.parts[part].hunger)),
            None => tr!(self.sheet, "store-no-added-hunger"),
        };
        canvas.draw(self.sheet.get("meat").at(card_line(388.0) + vec2(14.0, 0.0)).scaled(0.7));
        canvas.text(Text::new(&cost, card_line(388.0) + vec2(36.0, 0.0), 13.0).color(GOLD1));

        let mut hunger_rate = self.state().pet.hunger_rate(tuning);
        if let Some(part) = part
            && !self.state().pet.has(part)
        {
            hunger_rate += tuning.parts[part].hunger;
        }
        let seconds = format!("{:.0}", tuning.pet.nourishment / hunger_rate);
        let kills = format!("{:.0}", hunger_rate / game.food_per_kill(tuning, game.wave.number + 1) * 60.0);
        let forecast = tr!(self.sheet, "store-hunger-forecast", seconds = seconds, kills = kills);
        canvas.text(Text::new(&forecast, card_line(422.0), 11.5).color(STEEL3).wrap(260.0));
        if hunger_rate * tuning.waves.break_seconds > tuning.pet.nourishment * STARVATION_WARNING {
            canvas.text(Text::new(&tr!(self.sheet, "store-may-starve"), card_line(486.0), 12.5).color(RED3));
        }
    }
}
