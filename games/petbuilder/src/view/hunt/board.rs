//! Draws the board: its buttons, the sheet of the build, and the pet with its appetite.

use super::{HuntFrame, family_color};
use crate::hunt::board::Spot;
use crate::hunt::{Build, Phase};
use crate::hunt_rows::{Family, Kind, Mutation};
use crate::view::project_counter;
use crate::wording::percent;
use crate::{NEXT_GUN, STORE};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Color, Rect, Text, Vec2, hud, tr, vec2};

const PANEL: Rect = Rect::new(20.0, 130.0, 984.0, 626.0);
/// The side shows the pet, its appetite, and its families or the selected mutation.
const SIDE: Rect = Rect::new(734.0, 147.0, 254.0, 592.0);
const SIDE_WIDTH: f32 = 222.0;
/// The bars of the forecast are full at this many times the food that is expected.
const FORECAST_RANGE: f32 = 1.6;

/// The start of a line of text that is `y` pixels below the top of the side.
fn side_line(y: f32) -> Vec2 {
    SIDE.min + vec2(16.0, y)
}

impl HuntFrame<'_> {
    pub(in crate::view) fn draw_board(&self, canvas: &mut Canvas) {
        hud::panel(canvas, PANEL);
        let is_setup = self.hunt.phase == Phase::Setup;
        for spot in self.hunt.spots(self.frame.seat) {
            let is_selected = spot == self.hunter().menu.cursor;
            let area = project_counter(spot.area()).grown(if is_selected { 2.0 } else { 0.0 });
            if is_selected {
                hud::plate(canvas, area, GOLD2, NIGHT3);
            } else {
                hud::plate(canvas, area, NIGHT3, NIGHT2);
            }
            match spot {
                Spot::Card(card) if is_setup => self.draw_setup_card(canvas, card, area),
                Spot::Card(card) => self.draw_offer(canvas, card, area),
                Spot::Lock(card) => self.draw_lock(canvas, card, area),
                Spot::Reroll => self.draw_reroll(canvas, area),
                Spot::Go => self.draw_go(canvas, area),
                Spot::Owned(index) => self.draw_icon(canvas, self.hunter().build.owned[index].id, area.grown(-6.0)),
            }
        }

        let heading_at = vec2(42.0, 554.0);
        if is_setup {
            let how = tr!(self.sheet, "hunt-how");
            canvas.text(Text::new(&how, heading_at + vec2(0.0, 20.0), 13.5).wrap(660.0).fit_height(176.0));
        } else {
            let heading = tr!(self.sheet, "hunt-sheet", name = self.frame.player_name());
            let parts = self.hunter().build.of_kind(self.rules, Kind::Part).count();
            let room = tr!(self.sheet, "hunt-parts", parts = parts, most = self.rules.shop.most_parts);
            canvas.text(Text::new(&heading, heading_at, 10.5).color(STEEL3).fit(540.0));
            canvas.text(Text::new(&room, heading_at + vec2(672.0, 0.0), 10.5).right().color(GOLD2).fit(120.0));
        }
        self.draw_side(canvas);
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, label: &str, color: Color, shortcut: Option<Buttons>) {
        canvas.text(
            Text::new(&label.to_uppercase(), area.center(), 13.0).centered().color(color).fit(area.size().x - 90.0),
        );
        if let Some(action) = shortcut {
            let scene = self.frame.scene.of_seat(self.frame.seat);
            hud::prompt(canvas, self.sheet, &scene, action, area.point(0.0, 0.5) + vec2(12.0, 0.0));
        }
    }

    fn draw_lock(&self, canvas: &mut Canvas, card: usize, area: Rect) {
        let menu = &self.hunter().menu;
        let Some(offer) = menu.offers[card] else { return };
        let shortcut = (menu.cursor == Spot::Card(card)).then_some(NEXT_GUN);
        if offer.is_locked {
            self.draw_button(canvas, area, &tr!(self.sheet, "hunt-kept"), LEAF5, shortcut);
        } else {
            self.draw_button(canvas, area, &tr!(self.sheet, "hunt-keep"), STEEL3, shortcut);
        }
    }

    fn draw_reroll(&self, canvas: &mut Canvas, area: Rect) {
        let price = self.hunter().menu.reroll_price(self.rules);
        let color = if price <= self.frame.state().quid { CREAM } else { STEEL2 };
        self.draw_button(canvas, area, &tr!(self.sheet, "hunt-reroll", quid = price), color, None);
    }

    fn draw_go(&self, canvas: &mut Canvas, area: Rect) {
        let label = self.words().go_label();
        let is_setup = self.hunt.phase == Phase::Setup;
        let is_refused = is_setup && !self.hunt.may_begin(self.rules, self.frame.seat);
        self.draw_button(canvas, area, &label, if is_refused { STEEL2 } else { GOLD2 }, Some(STORE));
    }

    pub(super) fn draw_icon(&self, canvas: &mut Canvas, id: Mutation, area: Rect) {
        let row = &self.rules.mutations[id];
        let sprite = self.sheet.get(&self.words().icon(id));
        if row.kind == Kind::Bonus {
            canvas.circle(area.center(), area.size().y * 0.55, family_color(row.family).faded(0.6));
        }
        canvas.draw(sprite.over(area.fit(sprite.bounds.size())));
    }

    /// The side previews the selected offer, on the pet and in its appetite.
    fn draw_side(&self, canvas: &mut Canvas) {
        let hunter = self.hunter();
        let offer = match hunter.menu.cursor {
            Spot::Card(card) => hunter.menu.offers[card],
            _ => None,
        };
        let preview = offer.map(|offer| hunter.build.with(self.rules, offer.id));
        let build = preview.as_ref().unwrap_or(&hunter.build);

        let top = SIDE.point(0.5, 0.0);
        let foot = top + vec2(0.0, 200.0);
        canvas.rounded(SIDE, 12.0, INK.faded(0.6));
        canvas.draw(self.sheet.glow(foot - vec2(0.0, 55.0), 120.0, ROSE1.faded(0.7)));
        canvas.draw(self.sheet.shadow(foot, 60.0, INK));
        self.draw_pet(canvas, build, foot, 1.05);
        self.frame.draw_speech(canvas, top + Vec2::Y * 46.0, Vec2::NEG_Y);
        self.draw_forecast(canvas, build);
        match hunter.menu.cursor {
            Spot::Owned(index) if index < hunter.build.owned.len() => self.draw_owned(canvas, index),
            _ => self.draw_families(canvas, build),
        }
    }

    /// Sets what the pet would eat beside what the next wave is likely to give.
    fn draw_forecast(&self, canvas: &mut Canvas, build: &Build) {
        let food = build.expected_food(self.rules, self.words().next_wave()).max(f32::EPSILON);
        let appetite = build.appetite(self.rules);
        let is_short = appetite > food;
        let rows = [
            (
                tr!(self.sheet, "hunt-appetite", amount = percent(appetite)),
                appetite,
                if is_short { RED3 } else { GOLD1 },
            ),
            (tr!(self.sheet, "hunt-food", amount = percent(food)), food, LEAF3),
        ];
        for ((label, amount, color), y) in rows.into_iter().zip([230.0, 256.0]) {
            let bar = Rect::new(side_line(y).x, side_line(y).y - 11.0, SIDE_WIDTH, 22.0);
            hud::bar(canvas, bar, amount / food / FORECAST_RANGE, 0.0, color);
            canvas.text(Text::new(&label, side_line(y) + vec2(8.0, 0.0), 10.0).outlined().fit(SIDE_WIDTH - 16.0));
        }
        let verdict = self.words().verdict(build);
        let color = if is_short { RED3 } else { LEAF4 };
        canvas.text(Text::new(&verdict, side_line(284.0), 10.5).color(color).wrap(SIDE_WIDTH).fit_height(40.0));
    }

    /// Each family that the build has, with its progress towards the next bonus.
    fn draw_families(&self, canvas: &mut Canvas, build: &Build) {
        let sizes = Family::ALL.iter().map(|&family| (family, build.family_size(self.rules, family)));
        for (line, (family, size)) in sizes.filter(|&(_, size)| size > 0).enumerate() {
            let at = side_line(342.0 + 28.0 * line as f32);
            let progress = self.words().family_progress(family, size);
            let name = self.sheet.words.title("family", family.key());
            canvas.draw(self.sheet.get(&format!("family-{}", family.key())).at(at + vec2(11.0, 0.0)).scaled(0.45));
            canvas.text(Text::new(&name, at + vec2(30.0, 0.0), 11.5).color(family_color(family)).fit(80.0));
            canvas.text(Text::new(&progress, at + vec2(SIDE_WIDTH, 0.0), 10.0).right().color(STEEL3).fit(106.0));
        }
    }

    fn draw_owned(&self, canvas: &mut Canvas, index: usize) {
        let hunter = self.hunter();
        let id = hunter.build.owned[index].id;
        let row = &self.rules.mutations[id];
        let about = self.words().describe_owned(id);
        let name = self.words().mutation_name(id);
        canvas.text(Text::new(&name, side_line(344.0), 15.0).color(family_color(row.family)).fit(SIDE_WIDTH));
        canvas.text(Text::new(&about, side_line(372.0), 11.0).wrap(SIDE_WIDTH).fit_height(170.0));
        if let Some(hint) = self.words().shedding_hint(index) {
            let color = if hunter.menu.is_confirming { RED3 } else { STEEL3 };
            canvas.text(Text::new(&hint, side_line(556.0), 10.5).color(color).wrap(SIDE_WIDTH).fit_height(38.0));
        }
    }
}
