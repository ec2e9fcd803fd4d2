//! Announces each phase, and draws the fork between two sectors.

use super::ArcadeView;
use crate::FIELD;
use crate::arcade::content::Content;
use crate::arcade::rules::{Arcade, Phase};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Message, Rect, Scene, Text, Vec2, hud, tr, vec2};

const BANNER_CENTER: Vec2 = vec2(400.0, 350.0);
/// A banner stays this long after the first squad sets out.
const LINGER_TICKS: u32 = 70;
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
                let hint = format!("wave-{}-hint", wave.name);
                let hint = if sheet.words.has(&hint) { sheet.translate(&Message::id(hint)) } else { String::new() };
                (sheet.words.title("wave", &wave.name), hint)
            }
            Phase::Bonus => {
                (tr!(sheet, "arcade-bonus"), tr!(sheet, "arcade-bonus-hint", percent = tuning.bonus_percent))
            }
            Phase::Boss => (tr!(sheet, "arcade-boss"), tr!(sheet, "arcade-boss-hint")),
            Phase::Tally => (tr!(sheet, "arcade-sector-clear"), self.tally(game, content)),
            Phase::Fork => return self.draw_fork(game, content, canvas),
        };
        let ticks = if route.phase == Phase::Tally { tuning.tally_ticks } else { tuning.intro_ticks + LINGER_TICKS };
        hud::banner(
            canvas,
            BANNER_CENTER,
            [title.as_str(), detail.as_str()],
            route.phase_ticks as f32 + scene.blend,
            ticks as f32,
        );
    }

    /// The sector's figures, and what the branch asks for if they fell short of that.
    fn tally(&self, game: &Arcade, content: &Content) -> String {
        let tuning = &content.tuning.arcade;
        let figures = tr!(self.sheet, "arcade-tally", losses = game.route.losses, chain = game.route.best_chain);
        if game.sector(content).branch.is_none() || game.has_earned_branch(content) {
            return figures;
        }
        let missed =
            tr!(self.sheet, "arcade-branch-missed", losses = tuning.branch_losses, chain = tuning.branch_chain);
        format!("{figures}\n{missed}")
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
            let about = if is_branch {
                tr!(self.sheet, "arcade-fork-hard", factor = sector.point_factor)
            } else {
                tr!(self.sheet, "arcade-fork-usual")
            };
            canvas.text(Text::new(&about, gate.point(0.5, 0.9), 11.0).centered().color(STEEL3).fit(290.0));
            if is_chosen {
                canvas.draw(self.sheet.get("chevron").at(gate.point(0.5, 1.1)));
            }
        }
    }
}
