//! The pages of his book: the map and the charms.

use super::Frame;
use crate::level::{Level, Role, TILE, Thing, Tile};
use crate::{Book, DOWN, JUMP, LEFT, Page, RIGHT, ROLL, SECTOR, UP};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Color, IVec2, Message, Rect, Text, Vec2, hud, ivec2, math, tr, vec2};

const COVER: Rect = Rect::new(40.0, 24.0, 1200.0, 672.0);
const CHART: Rect = Rect::new(70.0, 130.0, 1140.0, 440.0);
/// The units that a cell takes on the map. A larger map than the page scrolls.
const CELL_SIZE: f32 = 5.5;
const HAZARD_INK: Color = RED3;
const CHARMS_IN_A_ROW: usize = 6;

/// What a cell is drawn in, if it is drawn.
fn ink_of(level: &Level, cell: IVec2) -> Option<Color> {
    let is_edge = || quintet_core::tile_grid::cells(cell - 1, cell + 1).any(|near| !level.tile(near).is_rock());
    match level.tile(cell) {
        Tile::Stone => is_edge().then_some(STEEL3),
        Tile::Cracked | Tile::Grate | Tile::Slab | Tile::Beam | Tile::Crumble | Tile::Ladder => Some(STEEL2),
        Tile::Rough | Tile::Gourd | Tile::Ring => Some(LEAF4),
        Tile::Spikes | Tile::Lava => Some(HAZARD_INK),
        Tile::Air | Tile::Tar | Tile::Updraft | Tile::Veil => Some(NIGHT2),
    }
}

impl Frame<'_> {
    pub(super) fn book(&self, canvas: &mut Canvas, book: Book) {
        canvas.fill(INK.faded(0.7));
        hud::plate(canvas, COVER, EARTH3, NIGHT1);
        let tabs =
            [(Page::Map, tr!(self.sheet, "book-map"), 560.0), (Page::Charms, tr!(self.sheet, "book-charms"), 720.0)];
        for (page, title, x) in tabs {
            let is_open = page == book.page;
            hud::plate(
                canvas,
                Rect::around(vec2(x, 62.0), vec2(150.0, 44.0)),
                if is_open { GOLD2 } else { NIGHT2 },
                NIGHT1,
            );
            canvas.text(
                Text::new(&title, vec2(x, 63.0), 15.0)
                    .centered()
                    .color(if is_open { GOLD2 } else { STEEL2 })
                    .fit(126.0),
            );
        }
        let all = self.content.secret_count();
        let secrets = tr!(self.sheet, "secrets", found = self.game.gear.secrets, all = all);
        canvas.text(Text::new(&secrets, vec2(1206.0, 63.0), 13.0).right().color(EARTH5).fit(390.0));
        for (index, name) in self.game.gear.move_names().enumerate() {
            canvas
                .draw(self.sheet.get(&format!("relic-{name}")).at(vec2(96.0 + 58.0 * index as f32, 66.0)).scaled(0.65));
        }
        let entries = self.game.entries(book.page, self.content);
        let chosen = entries.get(book.cursor).copied();
        let choice_label = match book.page {
            Page::Map => {
                self.map_page(canvas, chosen, book);
                chosen.filter(|shrine| self.game.can_travel_to(shrine, book)).map(|_| tr!(self.sheet, "book-travel"))
            }
            Page::Charms => {
                self.charm_page(canvas, &entries, book);
                chosen.filter(|_| book.is_at_shrine).map(|_| tr!(self.sheet, "book-wear"))
            }
        };
        if !self.uses_touch() {
            self.book_hints(canvas, choice_label);
        }
    }

    /// The controls, along the foot of the page. `choice_label` is what choosing the entry under the cursor does.
    fn book_hints(&self, canvas: &mut Canvas, choice_label: Option<String>) {
        let mut hints =
            vec![([LEFT, RIGHT], tr!(self.sheet, "book-choose")), ([UP, DOWN], tr!(self.sheet, "book-turn"))];
        hints.extend(choice_label.map(|choice_label| ([JUMP, Buttons::NONE], choice_label)));
        hints.push(([ROLL, Buttons::NONE], tr!(self.sheet, "book-close")));
        let mut cursor = vec2(76.0, 664.0);
        for (actions, label) in hints {
            for action in actions.into_iter().filter(|action| *action != Buttons::NONE) {
                cursor.x += hud::prompt(canvas, self.sheet, self.scene, action, cursor) + 5.0;
            }
            cursor.x += canvas.text(Text::new(&label, cursor + Vec2::X * 3.0, 12.0).fit(190.0)).x + 36.0;
        }
    }

    /// Shows the area of the chosen shrine. It opens on the knight's own, unless he has rested elsewhere since.
    fn map_page(&self, canvas: &mut Canvas, chosen: Option<&Thing>, book: Book) {
        let is_own = chosen.is_none_or(|shrine| !book.is_at_shrine && self.game.can_travel_to(shrine, book));
        let (map, focus) = match chosen {
            Some(shrine) if !is_own => (shrine.map(), shrine.foot()),
            _ => (self.game.level_index, self.game.hero.feet.now),
        };
        let level = &self.content.levels[map];
        let area = self.sheet.translate(&level.theme.title());
        canvas.text(Text::new(&area, vec2(76.0, 112.0), 16.0).color(GOLD2).fit(1100.0));
        canvas.rounded(CHART, 10.0, INK);
        let size = CHART.size() / CELL_SIZE;
        let whole = Rect::sized(level.size.as_vec2());
        let window =
            Rect::around(focus / TILE, size).kept_within(whole.grown(4.0).union(Rect::around(whole.center(), size)));
        canvas.viewport(CHART, window, |canvas| {
            self.sectors(canvas, map, level);
            self.landmarks(canvas, map, level, chosen);
        });
        if let Some(shrine) = chosen {
            let name = self.sheet.translate(&shrine.title());
            canvas.text(Text::new(&name, vec2(640.0, 606.0), 18.0).centered().fit(900.0).story());
        }
    }

    /// Each run of like cells in a sector's row is one rectangle. Hazards are teeth, so that colour is not all that marks them.
    fn sectors(&self, canvas: &mut Canvas, map: usize, level: &Level) {
        for &(_, column, row) in self.game.seen.iter().filter(|(seen_map, ..)| *seen_map == map) {
            let first = ivec2(column, row) * SECTOR;
            let end = (first + SECTOR).min(level.size);
            for y in first.y..end.y {
                let inks: Vec<_> = (first.x..end.x).map(|x| ink_of(level, ivec2(x, y))).collect();
                let mut x = first.x as f32;
                for run in inks.chunk_by(|a, b| a == b) {
                    if run[0] == Some(HAZARD_INK) {
                        teeth(canvas, vec2(x, y as f32), run.len());
                    } else if let Some(ink) = run[0] {
                        canvas.rect(Rect::new(x, y as f32, run.len() as f32, 1.0), ink);
                    }
                    x += run.len() as f32;
                }
            }
        }
    }

    /// Shrines, passages and merchants, the secrets that he has seen and not reached, and the knight.
    fn landmarks(&self, canvas: &mut Canvas, map: usize, level: &Level, chosen: Option<&Thing>) {
        for thing in &level.things {
            let at = thing.foot() / TILE - Vec2::Y * 1.5;
            let sector = at.as_ivec2() / SECTOR;
            let (icon, scale) = match thing.role {
                _ if !self.game.seen.contains(&(map, sector.x, sector.y)) => continue,
                Role::Shrine => ("flame", 0.055),
                Role::Passage => ("passage", 0.024),
                Role::Prop("merchant") => ("purse", 0.09),
                role if role.is_secret() && self.game.is_available(thing) => ("spark", 0.12),
                _ => continue,
            };
            canvas.draw(self.sheet.get(icon).at(at + Vec2::Y * 1.5).scaled(scale));
            if chosen == Some(thing) {
                canvas.ring(at, 4.4 + 0.4 * math::wave(self.time, 50.0), 0.5, GOLD2);
            }
        }
        if map == self.game.level_index {
            canvas.draw(self.sheet.get("knight-head").at(self.game.hero.feet.now / TILE).scaled(0.1));
        }
    }

    fn charm_page(&self, canvas: &mut Canvas, charms: &[&Thing], book: Book) {
        let slots = self.game.gear.slots(&self.content.tuning);
        canvas.text(
            Text::new(&tr!(self.sheet, "book-slots"), vec2(640.0, 122.0), 12.0).centered().color(EARTH5).fit(900.0),
        );
        pips(canvas, vec2(640.0, 154.0), slots, self.game.filled_slots(self.content), 12.0);
        // The page shows two rows, which follow the cursor.
        let first = book.cursor / (2 * CHARMS_IN_A_ROW) * 2 * CHARMS_IN_A_ROW;
        for place in 0..2 * CHARMS_IN_A_ROW {
            let cell = vec2((place % CHARMS_IN_A_ROW) as f32, (place / CHARMS_IN_A_ROW) as f32);
            let at = vec2(265.0, 262.0) + cell * 150.0;
            let charm = charms.get(first + place);
            let is_worn = charm.is_some_and(|charm| self.game.gear.worn.contains(&charm.id));
            let rim = if charm.is_some() && first + place == book.cursor { GOLD2 } else { NIGHT2 };
            hud::plate(canvas, Rect::around(at, Vec2::splat(132.0)), rim, if is_worn { SEA1 } else { INK });
            let Some(charm) = charm else { continue };
            canvas.draw(self.charm_icon(charm).at(at - Vec2::Y * 10.0).scaled(1.35));
            let cost = self.content.charm(charm).map_or(0, |row| row.slots);
            pips(canvas, at + Vec2::Y * 48.0, cost, if is_worn { cost } else { 0 }, 6.0);
        }
        let (name, about) = match charms.get(book.cursor) {
            Some(charm) => (self.sheet.words.title("charm", &charm.name), charm.charm_description()),
            None => (String::new(), Message::id("book-no-charms")),
        };
        canvas.text(Text::new(&name, vec2(640.0, 528.0), 22.0).centered().color(GOLD2).fit(900.0));
        canvas.text(Text::new(&self.sheet.translate(&about), vec2(640.0, 570.0), 15.0).centered().fit(1100.0));
        if !book.is_at_shrine {
            canvas.text(
                Text::new(&tr!(self.sheet, "book-needs-shrine"), vec2(640.0, 610.0), 12.0)
                    .centered()
                    .color(STEEL3)
                    .fit(1100.0),
            );
        }
    }
}

/// A zigzag through a row of the map's cells.
fn teeth(canvas: &mut Canvas, corner: Vec2, cells: usize) {
    for cell in 0..cells {
        let left = corner + Vec2::X * cell as f32;
        let (from, to) = if (left.x as i32) % 2 == 0 { (1.0, -0.2) } else { (-0.2, 1.0) };
        canvas.line(left + vec2(0.0, from), left + vec2(1.0, to), 0.45, HAZARD_INK);
    }
}

/// A row of slots, of which the first few are filled.
fn pips(canvas: &mut Canvas, center: Vec2, count: u32, filled: u32, radius: f32) {
    for pip in 0..count.min(30) {
        let at = center + Vec2::X * (pip as f32 - (count - 1) as f32 / 2.0) * radius * 2.7;
        canvas.ring(at, radius, if pip < filled { 0.0 } else { radius * 0.28 }, GOLD2);
    }
}
