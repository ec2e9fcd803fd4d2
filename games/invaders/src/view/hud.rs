//! Draws the score, the level, the lives and the countdown.

use super::{InvadersView, TurnEnd};
use crate::content::Tuning;
use crate::rules::{COUNTDOWN_FROM, Invaders};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Scene, Text, hud, math, tr, vec2};

const SCORE_PANEL: Rect = Rect::new(12.0, 10.0, 170.0, 44.0);
const LIVES_PANEL: Rect = Rect::new(660.0, 10.0, 128.0, 44.0);
/// The panel has room for this many icons. A game with more lives shows one icon and a number.
const MAX_LIFE_ICONS: u32 = 3;

impl InvadersView {
    pub(super) fn draw_hud(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        hud::panel(canvas, SCORE_PANEL);
        hud::panel(canvas, LIVES_PANEL);
        self.draw_lives(game, tuning, canvas);
        self.draw_score(game, canvas);
        self.draw_level_and_best(game, scene, canvas);
        if game.countdown > 0 {
            self.draw_countdown(game, tuning, scene, canvas);
        }
    }

    fn draw_lives(&self, game: &Invaders, tuning: &Tuning, canvas: &mut Canvas) {
        let starting_lives = tuning.starting_lives(game.ships.len());
        if starting_lives <= MAX_LIFE_ICONS {
            for life in 0..starting_lives {
                self.draw_life_icon(game, life, canvas);
            }
        } else {
            self.draw_life_icon(game, 0, canvas);
            let count = tr!(self.sheet, "hud-lives", count = game.lives);
            canvas.text(Text::new(&count, vec2(716.0, 33.0), 17.0).fit(62.0));
        }
    }

    /// The icon of a lost life is small and dark.
    fn draw_life_icon(&self, game: &Invaders, life: u32, canvas: &mut Canvas) {
        let icon = self.sheet.get("ship").at(vec2(690.0 + 34.0 * life as f32, 34.0));
        if life < game.lives {
            canvas.draw(icon.scaled(0.44));
        } else {
            canvas.draw(icon.scaled(0.3).tinted(NIGHT3));
        }
    }

    fn draw_score(&self, game: &Invaders, canvas: &mut Canvas) {
        let label = tr!(self.sheet, "hud-score").to_uppercase();
        canvas.text(Text::new(&label, vec2(27.0, 33.0), 10.5).color(STEEL3).fit(52.0));
        let score = hud::thousands(game.score);
        canvas.text(Text::new(&score, vec2(168.0, 33.0), 19.0).right().color(GOLD2).fit(86.0));
    }

    fn draw_level_and_best(&self, game: &Invaders, scene: &Scene, canvas: &mut Canvas) {
        let level = tr!(self.sheet, "level", number = game.level).to_uppercase();
        canvas.text(Text::new(&level, vec2(400.0, 26.0), 19.0).centered().outlined().fit(400.0));
        let best_score = hud::thousands(scene.best.max(game.score));
        let best = tr!(self.sheet, "hud-best", score = best_score).to_uppercase();
        canvas.text(Text::new(&best, vec2(400.0, 48.0), 10.5).centered().color(STEEL3).fit(400.0));
    }

    fn draw_countdown(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let duration = tuning.game.countdown_ticks as f32;
        let age = duration - game.countdown as f32 + scene.blend;
        let title = match self.turn_end {
            None => tr!(self.sheet, "banner-get-ready"),
            Some(TurnEnd::ShipLost) => tr!(self.sheet, "banner-ship-lost"),
            Some(TurnEnd::AliensLanded) => tr!(self.sheet, "banner-aliens-landed"),
            Some(TurnEnd::LevelCleared) => tr!(self.sheet, "banner-level-cleared"),
        };
        hud::banner(canvas, vec2(400.0, 310.0), [title.as_str(), ""], age, duration);

        // A ring grows and fades while each number shows.
        let number = game.countdown_number(tuning);
        let numbers_done = (COUNTDOWN_FROM - number) as f32;
        let progress = (age * COUNTDOWN_FROM as f32 / duration - numbers_done).clamp(0.0, 1.0);
        let center = vec2(400.0, 402.0);
        canvas.ring(center, 44.0 + 14.0 * math::ease_out(progress), 4.0, SEA3.faded(1.0 - progress));
        canvas.text(Text::new(&number.to_string(), center, 50.0).centered().outlined());
    }
}
