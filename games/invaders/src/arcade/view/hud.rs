//! Draws the score, the chain, the lives, and each player's streak and gun.

use super::{ArcadeView, colours};
use crate::arcade::content::Content;
use crate::arcade::rules::{Arcade, COUNTDOWN_SECONDS, Phase, Role, SHIELDS, gun_of_colour};
use crate::{FIELD, HURL};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Scene, TICK_RATE, Text, Vec2, hud, math, seats, tr, vec2};

const SCORE_PANEL: Rect = Rect::new(12.0, 10.0, 170.0, 44.0);
const CHAIN_PANEL: Rect = Rect::new(188.0, 10.0, 104.0, 44.0);
const LIVES_PANEL: Rect = Rect::new(688.0, 10.0, 100.0, 44.0);
const BOSS_BAR: Rect = Rect::new(310.0, 40.0, 180.0, 11.0);
const FEVER_BAR: Rect = Rect::new(514.0, 38.0, 160.0, 12.0);
/// Where the names of the sector and the wave are.
const TITLE_AREA: Rect = Rect::new(290.0, -20.0, 220.0, 92.0);
/// How much of those names is left while aliens fly in behind them.
const CROWDED_TITLE_OPACITY: f32 = 0.15;
const TITLE_FADE_RATE: f32 = 0.12;
/// Under the ships, one for each seat.
const SEAT_PANELS: [Rect; 2] = [Rect::new(8.0, 574.0, 280.0, 24.0), Rect::new(512.0, 574.0, 280.0, 24.0)];
/// The control that hurls a shield is shown during this many waves.
const PROMPT_WAVES: u32 = 3;

impl ArcadeView {
    pub(super) fn draw_hud(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        self.draw_score(game, scene, canvas);
        self.draw_chain(game, content, canvas);
        self.draw_lives_or_time(game, canvas);
        self.draw_progress(game, content, canvas);
        for (seat, panel) in SEAT_PANELS.into_iter().enumerate().take(game.ships.len()) {
            self.draw_seat(game, content, seat, panel, canvas);
            self.draw_hurl_prompt(game, seat, scene, canvas);
        }
        if game.scoring.is_fever() {
            let share = game.scoring.fever_ticks as f32 / content.tuning.scoring.fever_ticks as f32;
            hud::bar(canvas, FEVER_BAR, share, share, ROSE2);
            let label = tr!(self.sheet, "arcade-fever").to_uppercase();
            let text = Text::new(&label, FEVER_BAR.center().with_y(24.0), 14.0).centered().outlined();
            canvas.text(text.color(ROSE3).fit(FEVER_BAR.size().x));
        }
    }

    /// The sector's name gives way to the aliens that it would cover.
    pub(super) fn fade_title(&mut self, game: &Arcade) {
        let is_crowded = game.fleet.aliens().any(|(squad, alien)| {
            squad.flight.role != Role::Boss
                && game.fleet.clock >= alien.entered
                && TITLE_AREA.contains(alien.position.now)
        });
        let wanted = if is_crowded { CROWDED_TITLE_OPACITY } else { 1.0 };
        self.title_opacity = math::lerp(self.title_opacity, wanted, TITLE_FADE_RATE);
    }

    fn draw_score(&self, game: &Arcade, scene: &Scene, canvas: &mut Canvas) {
        hud::panel(canvas, SCORE_PANEL);
        let label = tr!(self.sheet, "hud-score").to_uppercase();
        canvas.text(Text::new(&label, vec2(24.0, 44.0), 7.5).color(STEEL3).fit(44.0));
        let score = hud::thousands(game.scoring.points);
        canvas.text(Text::new(&score, vec2(168.0, 27.0), 16.0).right().color(GOLD2).fit(144.0));
        let best = tr!(self.sheet, "hud-best", score = hud::thousands(scene.best.max(game.scoring.points)));
        canvas.text(Text::new(&best.to_uppercase(), vec2(168.0, 44.0), 7.5).right().color(STEEL3).fit(96.0));
    }

    fn draw_chain(&self, game: &Arcade, content: &Content, canvas: &mut Canvas) {
        let scoring = &game.scoring;
        hud::panel(canvas, CHAIN_PANEL);
        let multiplier = tr!(self.sheet, "arcade-multiplier", factor = scoring.multiplier(&content.tuning));
        canvas.text(Text::new(&multiplier, vec2(200.0, 32.0), 17.0).fit(32.0));
        let chain = tr!(self.sheet, "arcade-chain", count = scoring.chain).to_uppercase();
        canvas.text(Text::new(&chain, vec2(258.0, 26.0), 8.0).centered().color(STEEL3).fit(48.0));
        let share = scoring.chain_ticks as f32 / content.tuning.scoring.chain_ticks as f32;
        hud::bar(canvas, Rect::new(234.0, 36.0, 48.0, 8.0), share, share, GOLD2);
    }

    fn draw_lives_or_time(&self, game: &Arcade, canvas: &mut Canvas) {
        hud::panel(canvas, LIVES_PANEL);
        if let Some(ticks) = game.time_left {
            let color = if ticks < COUNTDOWN_SECONDS * TICK_RATE { RED3 } else { CREAM };
            canvas.text(Text::new(&hud::stopwatch(ticks), vec2(700.0, 33.0), 17.0).color(color).fit(78.0));
        } else {
            canvas.draw(self.sheet.get("ship").at(vec2(714.0, 34.0)).scaled(0.44));
            let count = tr!(self.sheet, "hud-lives", count = game.lives);
            canvas.text(Text::new(&count, vec2(736.0, 33.0), 16.0).fit(44.0));
        }
    }

    fn draw_progress(&self, game: &Arcade, content: &Content, canvas: &mut Canvas) {
        let sector = game.sector(content);
        let title = match &sector.boss {
            Some(boss) if game.route.phase == Phase::Boss => self.sheet.words.title("creature", &boss.name),
            _ => self.sheet.words.title("sector", &sector.name),
        };
        let title = title.to_uppercase();
        let text = Text::new(&title, vec2(400.0, 24.0), 14.0).centered().outlined().fit(200.0);
        canvas.text(text.color(CREAM.faded(self.title_opacity)));

        if let (Some(boss), Some(squad)) = (&sector.boss, game.fleet.squad(Role::Boss)) {
            let whole: u32 = boss.parts.iter().map(|part| content.tuning.enemies[part.kind].health).sum();
            let share = squad.aliens.iter().map(|part| part.health).sum::<u32>() as f32 / whole as f32;
            hud::bar(canvas, BOSS_BAR, share, share, RED3);
            return;
        }
        let detail = match game.route.phase {
            Phase::Wave => tr!(self.sheet, "arcade-wave", number = game.wave_number()),
            Phase::Bonus => {
                tr!(self.sheet, "arcade-bonus-count", count = game.route.bonus_kills, of = game.route.bonus_sent)
            }
            Phase::Boss | Phase::Tally | Phase::Fork => return,
        };
        let detail = detail.to_uppercase();
        let text = Text::new(&detail, vec2(400.0, 45.0), 10.5).centered().outlined().fit(200.0);
        canvas.text(text.color(STEEL4.faded(self.title_opacity)));
    }

    /// From the left: the last set, the streak, and the gun with the time that it has left.
    fn draw_seat(&self, game: &Arcade, content: &Content, seat: usize, panel: Rect, canvas: &mut Canvas) {
        let tuning = &content.tuning;
        let ship = &game.ships[seat];
        let along = |x: f32| vec2(panel.min.x + x, panel.center().y);
        canvas.rounded(panel, 10.0, INK.faded(0.8));
        canvas.ring(along(16.0), 11.0, 1.5, NIGHT4);
        if let Some(colour) = ship.streak.last_set {
            canvas.draw(colours::emblem(&self.sheet, colour).at(along(16.0)));
        }
        let set_size = tuning.scoring.set_size;
        for pip in 0..set_size {
            let at = along(42.0 + 80.0 * pip as f32 / set_size as f32);
            match ship.streak.colour {
                Some(colour) if pip < ship.streak.count => canvas.draw(colours::emblem(&self.sheet, colour).at(at)),
                _ => canvas.circle(at, 4.0, NIGHT3),
            }
        }
        if let Some(colour) = ship.capsule {
            let gun = gun_of_colour(tuning, colour);
            let share = ship.gun_ticks as f32 / tuning.guns[gun].ticks as f32;
            hud::bar(canvas, Rect::around(along(240.0), vec2(64.0, 10.0)), share, share, colours::tint(colour));
        }
        let name = self.sheet.words.title("item", tuning.guns.name(game.gun(tuning, seat))).to_uppercase();
        canvas.text(Text::new(&name, along(124.0), 9.5).fit(78.0));
        if game.ships.len() > 1 {
            seats::draw_mark(canvas, seat, ship.position.now + vec2(0.0, 22.0), 7.0);
        }
    }

    fn draw_hurl_prompt(&self, game: &Arcade, seat: usize, scene: &Scene, canvas: &mut Canvas) {
        let Some(shield) = game.shield_over(game.ships[seat].position.now.x) else { return };
        if game.route.waves_done < PROMPT_WAVES && game.can_hurl(seat) && scene.is_local(seat) {
            let left = SHIELDS[shield].point(1.0, 0.5) + Vec2::X * 14.0;
            let width = hud::prompt(canvas, &self.sheet, &scene.of_seat(seat), HURL, left);
            let label = tr!(self.sheet, "arcade-hurl");
            let start = left + Vec2::X * (width + 6.0);
            canvas.text(Text::new(&label, start, 10.0).outlined().fit(FIELD.x - start.x - 4.0));
        }
    }
}
