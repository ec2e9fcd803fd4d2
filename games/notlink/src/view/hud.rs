//! What is drawn over the world.

use super::Frame;
use crate::ROOM;
use crate::rules::VICTORY_LAP;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Game, Rect, Text, hud, math, vec2};

/// With more health than this, the hearts are counted instead of lined up.
const MOST_HEARTS: i32 = 12;

impl Frame<'_> {
    pub(super) fn hud(&self, canvas: &mut Canvas, sunlit: bool) {
        if sunlit {
            for (x, width) in [(470.0, 0.9), (610.0, 0.5), (720.0, 1.1)] {
                let shaft =
                    self.sheet.glow(vec2(x, 150.0), 64.0, GOLD2.faded(0.11 + 0.04 * math::wave(self.time + x, 420.0)));
                canvas.draw(shaft.stretched(width, 7.0).turned(-0.56));
            }
            hud::vignette(canvas, self.sheet, LEAF1.faded(0.5));
        }
        let dark = 1.0 - (self.time - self.picture.arrived as f32) / 16.0;
        if self.picture.arrived > 0 && dark > 0.0 {
            canvas.fill(INK.faded(dark * 0.8));
        }
        if !self.scene.hud {
            return;
        }
        self.hearts(canvas);
        self.counters(canvas);

        let center = ROOM * vec2(0.5, 0.2);
        match self.game.cleared_at {
            Some(at) => {
                hud::banner(canvas, center, ["Cleared!", self.level.title()], self.time - at as f32, VICTORY_LAP as f32)
            }
            None => hud::banner(canvas, center, [&self.level.name, &self.level.hint], self.time - 10.0, 240.0),
        }
    }

    fn hearts(&self, canvas: &mut Canvas) {
        let (health, full) = (self.game.player.health, self.level.player.health);
        let beat = if health * 3 <= full { 1.0 + 0.12 * math::wave(self.time, 36.0) } else { 1.0 };
        let slots = if full <= MOST_HEARTS { full } else { 4 };
        hud::panel(canvas, Rect::new(18.0, 16.0, 27.0 + 37.0 * slots as f32, 56.0));
        for slot in 0..if full <= MOST_HEARTS { full } else { 1 } {
            let (name, scale) = if slot < health { ("heart", beat) } else { ("heart-empty", 1.0) };
            canvas.draw(self.sheet.get(name).at(vec2(50.0 + 37.0 * slot as f32, 45.0)).scaled(scale));
        }
        if full > MOST_HEARTS {
            canvas.text(Text::new(&format!("{health}/{full}"), vec2(74.0, 45.0), 18.0).fit(104.0));
        }
    }

    /// The score, and how many enemies are left.
    fn counters(&self, canvas: &mut Canvas) {
        let counters = [("coin", hud::thousands(self.game.score())), ("foe", self.game.npcs.len().to_string())];
        let widths = counters.each_ref().map(|(_, text)| 52.0 + canvas.measure(Text::new(text, ROOM, 20.0)).x);
        let mut x = ROOM.x - 34.0 - widths[0] - widths[1];
        hud::panel(canvas, Rect::new(x, 16.0, ROOM.x - 18.0 - x, 56.0));
        for ((icon, text), width) in counters.iter().zip(widths) {
            canvas.draw(self.sheet.get(icon).at(vec2(x + 30.0, 45.0)).scaled(1.1));
            canvas.text(Text::new(text, vec2(x + 51.0, 45.0), 20.0));
            x += width;
        }
    }
}
