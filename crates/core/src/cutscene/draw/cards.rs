//! Draws what a shot has to read: its title card, dialogue, statistics and credits.

use super::{BAR_HEIGHT, CurrentShot, SLIDE_SECONDS};
use crate::color::palette::*;
use crate::{Canvas, Color, Message, Rect, TICK_RATE, Text, Vec2, hud, math, tr, vec2};

const LETTERS_A_SECOND: f32 = 70.0;

impl CurrentShot<'_> {
    fn translate(&self, id: &str) -> String {
        let words = &self.frame.sheet.words;
        words.translate(&Message::id(id.to_owned()).with("name", words.title("creature", self.frame.subject)))
    }

    /// The card usually lies low, because the camera keeps what it is about in the middle.
    pub(super) fn draw_title(&self, canvas: &mut Canvas, page: Rect) {
        let shown = self.visibility(|shot| Some(&shot.title).filter(|title| !title.is_empty()));
        if shown == 0.0 {
            return;
        }
        let is_dialogue_high = self.is_subject_low() && !self.shot.say.is_empty();
        let is_bottom_taken = (self.shot.is_for_reading() || self.is_subject_low()) && !is_dialogue_high;
        let center = page.point(0.5, if is_bottom_taken { 0.19 } else { 0.76 });
        let width = page.size().x - 120.0;
        let title = self.translate(&self.shot.title).to_uppercase();
        let title = Text::new(&title, center + Vec2::Y * 14.0 * (1.0 - shown), 44.0).centered().outlined().fit(width);
        let rule = (canvas.measure(title).x / 2.0 + 30.0) * shown;
        canvas.faded(shown, |canvas| {
            let shade =
                self.frame.sheet.get("glow").over(Rect::around(center + Vec2::Y * 18.0, vec2(rule * 4.0, 300.0)));
            canvas.draw(shade.tinted(INK));
            canvas.text(title.color(CREAM));
            let middle = center + Vec2::Y * 40.0;
            for (width, color) in [(6.0, INK), (2.5, GOLD2)] {
                canvas.line(middle - Vec2::X * rule, middle + Vec2::X * rule, width, color);
                canvas.turned_box(middle, Vec2::splat(width + 8.0), Vec2::ONE.normalize(), 1.0, color);
            }
            if !self.shot.subtitle.is_empty() {
                let subtitle = self.translate(&self.shot.subtitle);
                canvas.text(
                    Text::new(&subtitle, center + Vec2::Y * 68.0, 17.0).centered().outlined().color(GOLD2).fit(width),
                );
            }
        });
    }

    pub(super) fn draw_dialogue(&self, canvas: &mut Canvas, page: Rect) {
        let shown = self.visibility(|shot| (!shot.say.is_empty()).then_some(()));
        if shown == 0.0 {
            return;
        }
        let size = vec2((page.size().x - 80.0).min(860.0), 124.0);
        let margin = 84.0 + 24.0 * shown;
        let y = if self.is_subject_low() { page.min.y + margin } else { page.max.y - margin };
        let panel = Rect::around(vec2(page.center().x, y), size);
        canvas.faded(shown, |canvas| {
            hud::plate(canvas, panel, GOLD1.mix(NIGHT3, 0.45), NIGHT1);
            let mut start = panel.min + vec2(28.0, 44.0);
            if !self.shot.speaker.is_empty() {
                self.draw_portrait(canvas, Rect::around(panel.min + 62.0, Vec2::splat(100.0)));
                let name = self.frame.sheet.words.title("speaker", &self.shot.speaker).to_uppercase();
                canvas.text(Text::new(&name, panel.min + vec2(130.0, 27.0), 13.0).color(GOLD2));
                start = panel.min + vec2(130.0, 58.0);
            }
            let line = self.translate(&self.shot.say);
            let letters = (self.age * LETTERS_A_SECOND) as usize;
            let text = Text::new(&line, start, 17.0)
                .wrap(panel.max.x - start.x - 24.0)
                .fit_height(panel.max.y - start.y + 8.0);
            canvas.text(text.first_letters(letters).story());
        });
    }

    /// A portrait is the top of the speaker's figure.
    fn draw_portrait(&self, canvas: &mut Canvas, place: Rect) {
        canvas.rounded(place, 10.0, NIGHT3);
        let cast = self.frame.cast;
        let bounds = cast.figure(&self.shot.speaker, "portrait", 0.0).bounds();
        let side = bounds.size().min_element();
        let head = Rect::new(bounds.center().x - side / 2.0, bounds.min.y, side, side);
        let figure = cast.figure(&self.shot.speaker, "portrait", self.frame.age * TICK_RATE as f32);
        canvas.viewport(place.grown(-2.0), place.grown(-2.0), |canvas| figure.draw(canvas, head, place, false));
        canvas.outline(place.grown(1.0), 11.0, 4.0, INK);
    }

    pub(super) fn draw_statistics(&self, canvas: &mut Canvas, page: Rect) {
        const ROW_HEIGHT: f32 = 40.0;
        let names = &self.shot.statistics;
        let shown = self.visibility(|shot| Some(&shot.statistics).filter(|names| !names.is_empty()));
        if shown == 0.0 {
            return;
        }
        let panel = Rect::around(page.point(0.5, 0.58), vec2(480.0, names.len() as f32 * ROW_HEIGHT + 36.0));
        canvas.faded(shown, |canvas| {
            hud::plate(canvas, panel, GOLD1.mix(NIGHT3, 0.45), NIGHT1);
            for (row, name) in names.iter().enumerate() {
                let opacity = math::smooth((self.age - 0.3 - 0.22 * row as f32) / SLIDE_SECONDS);
                let y = panel.min.y + 39.0 + row as f32 * ROW_HEIGHT;
                let label = self.frame.sheet.words.title("statistic", name);
                let value = self.frame.cast.statistic(name);
                canvas
                    .text(Text::new(&label, vec2(panel.min.x + 32.0, y), 16.0).color(STEEL4.faded(opacity)).fit(270.0));
                canvas.text(
                    Text::new(&value, vec2(panel.max.x - 32.0, y), 20.0).right().color(GOLD2.faded(opacity)).fit(140.0),
                );
            }
        });
    }

    /// The message `credits` rolls upwards. A line that begins with `#` is a heading.
    pub(super) fn draw_credits(&self, canvas: &mut Canvas, page: Rect) {
        const LINE_HEIGHT: f32 = 36.0;
        const HEADING_COLOR: Color = GOLD2;
        let shown = self.visibility(|shot| shot.credits.then_some(()));
        if shown == 0.0 {
            return;
        }
        canvas.fill(INK.faded(0.55 * shown));
        let credits = tr!(self.frame.sheet, "credits");
        let height = credits.lines().count() as f32 * LINE_HEIGHT;
        // The last line stops in the middle.
        let progress = (self.age / (self.shot.seconds * 0.88)).min(1.0);
        let top = math::lerp(page.max.y - BAR_HEIGHT, page.center().y - height + LINE_HEIGHT, progress);
        for (row, line) in credits.lines().enumerate() {
            let at = vec2(page.center().x, top + row as f32 * LINE_HEIGHT);
            let opacity = shown * math::smooth((at.y.min(page.max.y - at.y) - BAR_HEIGHT - 10.0) / 60.0);
            let (line, height, color) = match line.strip_prefix('#') {
                Some(heading) => (heading.trim().to_uppercase(), 14.0, HEADING_COLOR),
                None => (line.to_owned(), 19.0, CREAM),
            };
            let text = Text::new(&line, at, height).centered().outlined().fit(page.size().x - 80.0);
            canvas.text(text.color(color.faded(opacity)));
        }
    }
}
