//! Draws the open store.

use super::{Frame, project_counter};
use crate::counter::{self, Tile};
use crate::wording::StoreWords;
use crate::{FIRE, Item, Part, STORE};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Sprite, TICK_RATE, Text, Vec2, hud, math, seats, tr, vec2};

const PANEL: Rect = Rect::new(20.0, 132.0, 984.0, 598.0);
/// The card shows the pet, and describes the selected item.
const CARD: Rect = Rect::new(692.0, 152.0, 292.0, 512.0);
/// The width of the text on the card.
const CARD_TEXT_WIDTH: f32 = 260.0;

/// The start of a line of text that is `y` pixels below the top of the card.
fn card_line(y: f32) -> Vec2 {
    CARD.min + vec2(18.0, y)
}

impl Frame<'_> {
    fn store_words(&self) -> StoreWords<'_> {
        StoreWords { sheet: self.sheet, game: self.game, tuning: self.tuning, seat: self.seat }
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
        let headings = [(44.0, 236.0, tr!(self.sheet, "store-guns")), (312.0, 360.0, tr!(self.sheet, "store-parts"))];
        for (x, width, heading) in headings {
            canvas.text(Text::new(&heading.to_uppercase(), vec2(x, 172.0), 14.0).color(EARTH5).fit(width));
        }
        for (index, tile) in counter::tiles(self.tuning).enumerate() {
            self.draw_tile(canvas, tile, index == usize::from(self.state().store.cursor));
        }
        if self.game.is_team() {
            self.draw_cursors(canvas);
        }
        let selected = self.state().store.selected_item(self.tuning);
        self.draw_card(canvas, selected);

        let is_built = selected.is_some_and(|item| self.store_words().is_built(item));
        let fire_label = if is_built { tr!(self.sheet, "store-sell") } else { tr!(self.sheet, "store-buy") };
        let mut at = vec2(44.0, 696.0);
        for (action, label) in [(FIRE, fire_label), (STORE, tr!(self.sheet, "store-close"))] {
            at.x += hud::prompt(canvas, self.sheet, &self.scene.of_seat(self.seat), action, at) + 8.0;
            at.x += canvas.text(Text::new(&label.to_uppercase(), at, 12.0).color(STEEL3).fit(130.0)).x + 32.0;
        }
        let seconds = self.game.store_ticks_left(self.tuning).div_ceil(TICK_RATE);
        let note = if self.game.is_team() {
            tr!(self.sheet, "team-store-closes", name = self.player_name(), seconds = seconds)
        } else {
            tr!(self.sheet, "store-paused")
        };
        canvas.text(Text::new(&note, vec2(984.0, 696.0), 12.0).right().color(STEEL3).fit(984.0 - at.x));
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

    fn draw_tile(&self, canvas: &mut Canvas, tile: Tile, selected: bool) {
        let mut rect = project_counter(tile.area);
        if selected {
            rect = rect.grown(3.0);
            hud::plate(canvas, rect, GOLD2, NIGHT3);
        } else {
            hud::plate(canvas, rect, NIGHT3, NIGHT2);
        }
        let Some(item) = tile.item else {
            let label = tr!(self.sheet, "store-exit").to_uppercase();
            canvas.text(Text::new(&label, rect.center(), 17.0).centered().fit(rect.size().x - 24.0));
            return;
        };
        let price = self.state().price(self.tuning, item);

        let sprite = self.item_sprite(item);
        let sprite_area = Rect { min: rect.min + vec2(16.0, 12.0), max: rect.max - vec2(16.0, 50.0) };
        let opacity = if price.is_some() || self.store_words().is_built(item) { 1.0 } else { 0.35 };
        canvas.draw(sprite.over(sprite_area.fit(sprite.bounds.size())).faded(opacity));

        let label = self.store_words().label(item);
        let bottom = rect.point(0.5, 1.0);
        canvas.text(Text::new(&label, bottom - vec2(0.0, 37.0), 11.0).centered().fit(rect.size().x - 12.0));

        let last_line = bottom - vec2(0.0, 17.0);
        match price {
            Some(price) => self.draw_price(canvas, price, last_line),
            None => self.draw_status(canvas, item, last_line, rect.size().x - 12.0),
        }
    }

    fn draw_price(&self, canvas: &mut Canvas, price: u64, center: Vec2) {
        let color = if price <= self.state().quid { GOLD2 } else { ROSE3 };
        let text = hud::thousands(price);
        let width = canvas.text(Text::new(&text, center + vec2(9.0, 0.0), 12.0).centered().color(color)).x;
        self.draw_price_coin(canvas, price, center - vec2(width / 2.0 + 3.0, 0.0));
    }

    /// Shows why an item is not for sale.
    fn draw_status(&self, canvas: &mut Canvas, item: Item, center: Vec2, width: f32) {
        let color = if !self.store_words().is_built(item) {
            STEEL2
        } else if self.store_words().is_confirming_sale(item) {
            RED3
        } else {
            LEAF4
        };
        let status = self.store_words().status(item).to_uppercase();
        canvas.text(Text::new(&status, center, 12.0).centered().color(color).fit(width));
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
            let words = self.store_words();
            canvas.text(Text::new(&words.item_name(item), card_line(248.0), 19.0).color(GOLD2).fit(CARD_TEXT_WIDTH));
            let about = words.about(item);
            canvas.text(Text::new(&about, card_line(280.0), 12.0).wrap(CARD_TEXT_WIDTH).fit_height(98.0));
        }
        self.draw_hunger_forecast(canvas, part);
    }

    /// Shows how hungry the pet would be with the selected part.
    fn draw_hunger_forecast(&self, canvas: &mut Canvas, part: Option<Part>) {
        let words = self.store_words();
        let cost = words.added_hunger(part);
        canvas.draw(self.sheet.get("meat").at(card_line(388.0) + vec2(14.0, 0.0)).scaled(0.7));
        canvas
            .text(Text::new(&cost, card_line(388.0) + vec2(36.0, 0.0), 13.0).color(GOLD1).fit(CARD_TEXT_WIDTH - 36.0));
        let forecast = words.hunger_forecast(part);
        canvas.text(Text::new(&forecast, card_line(422.0), 11.5).color(STEEL3).wrap(CARD_TEXT_WIDTH).fit_height(60.0));
        if let Some(warning) = words.starvation_warning(part) {
            canvas.text(Text::new(&warning, card_line(486.0), 12.5).color(RED3).fit(CARD_TEXT_WIDTH));
        }
    }
}
