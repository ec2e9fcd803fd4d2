//! Draws each player's hearts, length and errands, and the clock, the minimap and the banners that all share.

use super::coil::Coil;
use super::ground::top_color;
use super::theme::THEMES;
use super::things::GROUP_COLORS;
use crate::campaign::{medal_name, medal_sprite};
use crate::content::Content;
use crate::map::{CELL, Cell, GOAL, Prop, RAMPS, WALL};
use crate::rules::tour::{COUNTDOWN_TICKS, Circuit, RESULT_TICKS, Tour, TourPhase};
use crate::view::hud::is_touched;
use crate::view::minimap::MINIMAP;
use crate::{FASTER, SLOWER, VIEW};
use quintet_core::color::palette::*;
use quintet_core::{
    Canvas, Color, IVec2, Rect, Scene, Sheet, Text, Vec2, Vec3Swizzles, hud, ivec2, math, seats, ticks, tr, vec2,
};

const BANNER_CENTER: Vec2 = vec2(640.0, 150.0);
const TITLE_TICKS: f32 = 300.0;
/// A lone player reads a map's title and hint on this card, which leaves the way ahead clear.
const CARD: Rect = Rect::new(880.0, 580.0, 380.0, 100.0);
/// On a touch screen the card is clear of the buttons, and has room for letters that can be read on a phone.
const TOUCH_CARD: Rect = Rect::new(310.0, 600.0, 710.0, 104.0);
const CARD_TICKS: f32 = 540.0;
const CARD_SLIDE_TICKS: f32 = 20.0;
/// The state stops changing when the run ends, so the result is drawn at this age.
const FINAL_RESULT_AGE: u32 = 30;
/// The minimap is at most this many cells wide.
const MAX_SPAN: i32 = 108;
/// In a split view, the minimap has this size, and the hints on moves show only for a map's first ticks.
const SMALL_MINIMAP: Vec2 = Vec2::splat(92.0);
const SPLIT_HINT_TICKS: u32 = 240;

pub struct Hud<'a> {
    pub sheet: &'a Sheet,
    pub tour: &'a Tour,
    pub content: &'a Content,
}

/// The card slides in from the right, and out again.
fn draw_card(title: &str, hint: &str, age: f32, scene: &Scene, canvas: &mut Canvas) {
    if age >= CARD_TICKS {
        return;
    }
    let shown = math::ease_out(age.min(CARD_TICKS - age) / CARD_SLIDE_TICKS);
    let (place, hint_size) = if is_touched(scene) { (TOUCH_CARD, 16.0) } else { (CARD, 13.0) };
    let card = place.moved(Vec2::X * (VIEW.x - place.min.x) * (1.0 - shown));
    let width = card.size().x - 32.0;
    hud::panel(canvas, card);
    canvas.text(Text::new(title, card.min + vec2(16.0, 24.0), 19.0).color(GOLD2).fit(width));
    if !hint.is_empty() {
        let hint = Text::new(hint, card.min + vec2(16.0, 54.0), hint_size).wrap(width);
        canvas.text(hint.fit_height(hint_size * 3.6).story());
    }
}

fn draw_cross(center: Vec2, size: f32, canvas: &mut Canvas) {
    // The wider dark lines become the outline of the light ones.
    for (color, width) in [(INK, 1.6), (ROSE3, 0.8)] {
        for arm in [vec2(size, size), vec2(-size, size)] {
            canvas.line(center - arm, center + arm, size * width, color);
        }
    }
}

impl Hud<'_> {
    /// Draws one player's panels in the corners of their part of the view.
    pub fn draw_seat(&self, seat: usize, place: Rect, scene: &Scene, canvas: &mut Canvas) {
        let racer = &self.tour.racers[seat];
        let tuning = &self.content.tuning;
        let corner = place.min + vec2(20.0, 18.0);
        let is_split = place.size() != VIEW;
        if self.tour.circuit != Circuit::Arenas {
            // The clock is in the middle of the top edge, so the right half has its panel on the right.
            let at = if place.min.x > 0.0 { vec2(place.max.x - 230.0, corner.y) } else { corner };
            self.draw_errands(seat, at, canvas);
        }
        let minimap = Rect::sized(SMALL_MINIMAP).moved(place.max - SMALL_MINIMAP - 22.0);
        self.draw_minimap(seat, if is_split { minimap } else { MINIMAP }, canvas);

        let has_hints = !is_split || self.tour.clock < SPLIT_HINT_TICKS;
        let size = if has_hints { vec2(270.0, 70.0) } else { vec2(170.0, 42.0) };
        let panel = Rect::sized(size).moved(vec2(corner.x, place.max.y - 16.0 - size.y));
        hud::panel(canvas, panel);
        let color = if racer.mover.is_charged(tuning) { SEA4 } else { GOLD2 };
        let bar = Rect::new(panel.min.x + 46.0, panel.min.y + 13.0, size.x - 60.0, 16.0);
        hud::bar(canvas, bar, racer.mover.length / tuning.length.longest, 0.0, color);
        if self.tour.racers.len() > 1 {
            seats::draw_mark(canvas, seat, panel.min + vec2(25.0, 22.0), 10.0);
        } else {
            canvas.draw(self.sheet.get("apple").at(panel.min + vec2(25.0, 21.0)).scaled(0.55));
        }
        if has_hints {
            self.draw_hints(panel, &scene.of_seat(seat), canvas);
        }
    }

    /// With three players, the last quarter of the view shows the whole map.
    pub fn draw_spare_quarter(&self, canvas: &mut Canvas) {
        let quarter = Rect::sized(VIEW / 2.0).moved(VIEW / 2.0);
        canvas.rect(quarter, NIGHT1);
        self.draw_minimap(0, Rect::around(quarter.center(), Vec2::splat(quarter.size().y - 40.0)), canvas);
    }

    fn draw_hints(&self, panel: Rect, scene: &Scene, canvas: &mut Canvas) {
        let hints =
            [(FASTER, tr!(self.sheet, "hud-boost"), 14.0, 156.0), (SLOWER, tr!(self.sheet, "hud-drift"), 160.0, 262.0)];
        for (action, label, left, right) in hints {
            let at = panel.min + vec2(left, 49.0);
            let width = hud::prompt(canvas, self.sheet, scene, action, at) + 6.0;
            let label = label.to_uppercase();
            canvas.text(Text::new(&label, at + Vec2::X * width, 10.0).color(STEEL3).fit(right - left - width));
        }
    }

    fn draw_errands(&self, seat: usize, corner: Vec2, canvas: &mut Canvas) {
        let racer = &self.tour.racers[seat];
        let hearts = self.content.tuning.hearts.count;
        hud::panel(canvas, Rect::sized(vec2(210.0, 76.0)).moved(corner));
        for index in 0..hearts {
            let sprite = if index < racer.hearts { "heart" } else { "heart-empty" };
            let at = corner + vec2(28.0 + index as f32 * (150.0 / hearts as f32).min(32.0), 26.0);
            canvas.draw(self.sheet.get(sprite).at(at).scaled(0.85));
        }
        if racer.has_gem {
            canvas.draw(self.sheet.get("gem").at(corner + vec2(184.0, 40.0)).scaled(0.4));
        }
        let errand = self.errand(seat).to_uppercase();
        canvas.text(Text::new(&errand, corner + vec2(14.0, 56.0), 12.5).color(GOLD2).fit(184.0));
    }

    fn errand(&self, seat: usize) -> String {
        let rows = &self.content.tuning.creatures;
        let pips = self.tour.map(self.content).layout.pips.len();
        let taken = self.tour.racers[seat].pips.len();
        let needed = self.tour.herd.needed(rows).count();
        if Coil::of(&self.tour.racers[seat], self.tour, &self.content.tuning).is_some_and(|coil| coil.is_too_short) {
            tr!(self.sheet, "hud-too-short")
        } else if let Some(boss) = self.tour.herd.boss(rows).filter(|boss| !boss.is_caught) {
            let name = self.sheet.words.title("creature", rows.name(boss.row));
            tr!(self.sheet, "hud-boss", name = name, coils = rows[boss.row].coils.saturating_sub(boss.coils))
        } else if taken < pips {
            tr!(self.sheet, "hud-pips", taken = taken, count = pips)
        } else if needed > 0 {
            tr!(self.sheet, "hud-strays", count = needed)
        } else {
            tr!(self.sheet, "hud-ring-open")
        }
    }

    pub fn draw_shared(&self, is_split: bool, scene: &Scene, canvas: &mut Canvas) {
        let tour = self.tour;
        self.draw_clock(canvas);
        if tour.circuit == Circuit::Arenas {
            self.draw_standings(canvas);
        }
        if tour.is_map_over() {
            let age = if tour.phase == TourPhase::Finished { tour.phase_ticks } else { FINAL_RESULT_AGE };
            self.draw_result(age as f32, canvas);
        } else {
            let age = if tour.phase == TourPhase::Ready { tour.phase_ticks } else { COUNTDOWN_TICKS + tour.clock };
            let title = self.sheet.translate(&self.content.title(&tour.map));
            let hint = self.sheet.translate(&self.content.hint(&tour.map));
            if is_split {
                hud::banner(canvas, BANNER_CENTER, [title.as_str(), hint.as_str()], age as f32, TITLE_TICKS);
            } else {
                draw_card(&title, &hint, age as f32, scene, canvas);
            }
        }
    }

    fn draw_clock(&self, canvas: &mut Canvas) {
        let tour = self.tour;
        let left = ticks(self.content.tuning.arena.seconds).saturating_sub(tour.clock);
        let shown = if tour.circuit == Circuit::Arenas { left } else { tour.clock };
        let gold = tour.map(self.content).gold.filter(|_| tour.is_timed());
        hud::panel(canvas, Rect::new(570.0, 14.0, 140.0, if gold.is_some() { 62.0 } else { 44.0 }));
        canvas.text(Text::new(&hud::stopwatch(shown), vec2(640.0, 37.0), 18.0).centered());
        if let Some(gold) = gold {
            let target = tr!(self.sheet, "hud-gold-time", time = hud::stopwatch(ticks(gold))).to_uppercase();
            canvas.text(Text::new(&target, vec2(640.0, 60.0), 10.0).centered().color(GOLD2).fit(120.0));
        }
    }

    fn draw_standings(&self, canvas: &mut Canvas) {
        let count = self.tour.racers.len();
        for seat in 0..count {
            let center = vec2(640.0 + 96.0 * (seat as f32 - (count - 1) as f32 / 2.0), 82.0);
            hud::panel(canvas, Rect::around(center, vec2(92.0, 38.0)));
            seats::draw_mark(canvas, seat, center - Vec2::X * 26.0, 9.0);
            let points = self.tour.points(seat).to_string();
            canvas.text(Text::new(&points, center + Vec2::X * 36.0, 14.0).right().fit(46.0));
        }
    }

    fn draw_result(&self, age: f32, canvas: &mut Canvas) {
        let tour = self.tour;
        let title = if tour.racers.len() > 1 {
            tr!(self.sheet, "result-winner", number = tour.winner + 1)
        } else if tour.is_timed() {
            let medal = tour.medal(self.content);
            let sprite = self.sheet.get(medal_sprite(medal)).at(BANNER_CENTER + vec2(0.0, 130.0));
            canvas.draw(sprite.scaled(2.2 * math::ease_out(age / 20.0)));
            tr!(self.sheet, "finish-title", medal = medal_name(medal))
        } else {
            tr!(self.sheet, "finish-assisted-title")
        };
        let time = hud::stopwatch(tour.clock);
        let detail = if tour.circuit == Circuit::Arenas {
            String::new()
        } else if tour.racers.iter().any(|racer| racer.has_gem) {
            tr!(self.sheet, "result-with-gem", time = time)
        } else {
            time
        };
        let title = title.to_uppercase();
        hud::banner(canvas, BANNER_CENTER, [title.as_str(), detail.as_str()], age, RESULT_TICKS as f32);
    }

    /// Shows the map as it lies on the sheet, with all that the ring needs. The gem is left for the player to find.
    fn draw_minimap(&self, seat: usize, place: Rect, canvas: &mut Canvas) {
        let map = self.tour.map(self.content);
        let span = map.size.max_element().min(MAX_SPAN);
        let head = (self.tour.racers[seat].mover.at.xz() / CELL).as_ivec2();
        let centered = ((map.size - span) / 2).min(IVec2::ZERO);
        let first = (head - span / 2).min(map.size - span).max(centered);
        hud::panel(canvas, place.grown(7.0));
        canvas.viewport(place, Rect::sized(Vec2::splat(span as f32)).moved(first.as_vec2()), |canvas| {
            canvas.fill(SEA1);
            let mut rings = Vec::new();
            for y in first.y..first.y + span {
                let cells = (first.x..first.x + span).map(|x| map.get(ivec2(x, y)));
                let colors: Vec<Option<Color>> = cells.map(|cell| self.minimap_color(cell?)).collect();
                let mut x = first.x;
                for run in colors.chunk_by(|a, b| a == b) {
                    if let Some(color) = run[0] {
                        canvas.rect(Rect::new(x as f32, y as f32, run.len() as f32, 1.0), color);
                    }
                    x += run.len() as i32;
                }
                rings.extend((first.x..first.x + span).map(|x| ivec2(x, y)).filter(|&coords| map.has(coords, GOAL)));
            }
            self.draw_markers(seat, &rings, span as f32 / 45.0, canvas);
        });
    }

    fn minimap_color(&self, cell: Cell) -> Option<Color> {
        match cell.prop {
            Prop::Gate(group) | Prop::Plate(group) if !self.tour.course(self.content).is_open(group) => {
                Some(GROUP_COLORS[usize::from(group)])
            }
            _ if cell.has(WALL) => Some(NIGHT2),
            _ if cell.has(RAMPS) => Some(SEA3),
            _ => top_color(cell, &THEMES[self.tour.map(self.content).layout.world]),
        }
    }

    fn draw_markers(&self, seat: usize, rings: &[IVec2], size: f32, canvas: &mut Canvas) {
        let racer = &self.tour.racers[seat];
        for ring in rings {
            canvas.circle(ring.as_vec2() + 0.5, size * 1.8, INK);
            canvas.ring(ring.as_vec2() + 0.5, size * 1.5, size * 0.6, SEA4);
        }
        // Each kind has a shape of its own: a pip is a dot, a creature is a cross and a snake is a square.
        for pip in self.tour.map(self.content).layout.pips.iter().filter(|&&pip| !racer.has_pip(pip)) {
            canvas.circle(pip.as_vec2() + 0.5, size * 1.3, INK);
            canvas.circle(pip.as_vec2() + 0.5, size * 0.9, GOLD2);
        }
        for (_, creature) in self.tour.herd.needed(&self.content.tuning.creatures) {
            draw_cross(creature.at.xz() / CELL, size, canvas);
        }
        for (other, color) in self.tour.racers.iter().zip(seats::COLORS) {
            let square = Rect::around(other.mover.at.xz() / CELL, Vec2::splat(size * 1.8));
            canvas.rect(square.grown(size * 0.4), INK);
            canvas.rect(square, color);
        }
        let arrow = self.sheet.get("map-arrow").at(racer.mover.at.xz() / CELL);
        canvas.draw(arrow.scaled(size * 0.1).facing(racer.mover.heading.perp()));
    }
}
