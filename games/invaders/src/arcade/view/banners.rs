//! Announces each phase, and draws the fork between two sectors.

use super::ArcadeView;
use crate::FIELD;
use crate::arcade::content::Content;
use crate::arcade::menu::describe_way;
use crate::arcade::rules::{Arcade, Phase};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Message, Rect, Scene, Text, Vec2, hud, math, tr, vec2};

const BANNER_CENTER: Vec2 = vec2(400.0, 350.0);
/// A banner stays this long after the first squad sets out.
const LINGER_TICKS: u32 = 70;
const TITLE_FADE_TICKS: f32 = 15.0;
/// The usual way on, and the branch.
const GATES: [Rect; 2] = [Rect::new(40.0, 170.0, 320.0, 240.0), Rect::new(440.0, 170.0, 320.0, 240.0)];

impl ArcadeView {
    pub(super) fn draw_banner(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let tuning = &content.tuning.arcade;
        let route = &game.route;
        let sheet = &self.sheet;
        let (title, detail) = match route.phase {
            Phase::Wave => {
                let Some(wave) = game.wave(content) else { return };
                if route.wave == 0 && route.sectors_done > 0 {
                    self.draw_sector_title(game, content, scene, canvas);
                }
                let hint = format!("wave-{}-hint", wave.name);
                let hint = if sheet.words.has(&hint) { sheet.translate(&Message::id(hint)) } else { String::new() };
                (sheet.words.title("wave", &wave.name), hint)
            }
            Phase::Bonus => {
                (tr!(sheet, "arcade-bonus"), tr!(sheet, "arcade-bonus-hint", percent = tuning.bonus_percent))
            }
            Phase::Boss => (tr!(sheet, "arcade-boss"), tr!(sheet, "arcade-boss-hint")),
            Phase::Tally => {
                self.draw_branch_hint(game, content, canvas);
                (
                    tr!(sheet, "arcade-sector-clear"),
                    tr!(sheet, "arcade-tally", losses = route.losses, chain = route.best_chain),
                )
            }
            Phase::Fork => return self.draw_fork(game, content, canvas),
        };
        let ticks = if route.phase == Phase::Tally { tuning.tally_ticks } else { tuning.intro_ticks + LINGER_TICKS };
        let age = route.phase_ticks as f32 + scene.blend;
        hud::banner(canvas, BANNER_CENTER, [&title, &detail], age, ticks as f32);
    }

    /// Shows until the sector's first squad is in its way.
    fn draw_sector_title(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let age = game.route.phase_ticks as f32 + scene.blend;
        let left = (content.tuning.arcade.intro_ticks + LINGER_TICKS / 2) as f32 - age;
        let opacity = math::ease_out(age.min(left) / TITLE_FADE_TICKS);
        let number = tr!(self.sheet, "arcade-sector", number = game.route.sectors_done + 1).to_uppercase();
        let name = self.sheet.words.title("sector", &game.sector(content).name).to_uppercase();
        for (words, y, height, color) in [(number, 150.0, 15.0, SEA4), (name, 200.0, 46.0, CREAM)] {
            let text = Text::new(&words, vec2(FIELD.x / 2.0, y), height).centered().outlined().fit(700.0);
            canvas.text(text.color(color.faded(opacity)));
        }
    }

    /// Says what the branch asks for, if the sector's figures fell short of that.
    fn draw_branch_hint(&self, game: &Arcade, content: &Content, canvas: &mut Canvas) {
        let tuning = &content.tuning.arcade;
        if game.sector(content).branch.is_some() && !game.has_earned_branch(content) {
            let hint =
                tr!(self.sheet, "arcade-branch-missed", losses = tuning.branch_losses, chain = tuning.branch_chain);
            let text = Text::new(&hint, BANNER_CENTER + Vec2::Y * 76.0, 12.0).centered().outlined().fit(700.0);
            canvas.text(text.story().color(SEA4.faded(self.boss_fall(game, content))));
        }
    }

    fn draw_fork(&self, game: &Arcade, content: &Content, canvas: &mut Canvas) {
        let here = game.sector(content);
        let title = tr!(self.sheet, "arcade-fork");
        canvas.text(Text::new(&title, vec2(FIELD.x / 2.0, 110.0), 24.0).centered().outlined().color(GOLD2).fit(700.0));
        let share = 1.0 - game.route.phase_ticks as f32 / content.tuning.arcade.fork_ticks as f32;
        hud::bar(canvas, Rect::new(300.0, 138.0, 200.0, 11.0), share, share, SEA3);

        for (gate, index, is_branch) in [(GATES[0], here.next, false), (GATES[1], here.branch, true)] {
            let Some(sector) = index.and_then(|index| content.sectors.get(index)) else { continue };
            let is_chosen = is_branch == game.is_heading_for_branch();
            hud::plate(canvas, gate, if is_chosen { GOLD2 } else { NIGHT3 }, NIGHT1);
            let picture = Rect::around(gate.point(0.5, 0.37), vec2(200.0, 150.0));
            canvas.draw(self.sheet.get(&format!("sky-{}", sector.sky)).over(picture));
            let name = self.sheet.words.title("sector", &sector.name);
            canvas.text(Text::new(&name, gate.point(0.5, 0.78), 17.0).centered().fit(290.0));
            let about = describe_way(&self.sheet, sector, is_branch);
            canvas.text(Text::new(&about, gate.point(0.5, 0.9), 11.0).centered().color(STEEL3).fit(290.0));
            if is_chosen {
                canvas.draw(self.sheet.get("chevron").at(gate.point(0.5, 1.1)));
            }
        }
    }
}
