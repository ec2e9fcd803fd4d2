//! The fork between two sectors, as a menu. Choosing an entry flies the player's ship to that side of the field.

use super::content::{Content, Sector};
use super::rules::{Arcade, Phase};
use crate::{FIELD, LEFT, RIGHT};
use quintet_core::features::Menus;
use quintet_core::menu::{Entry, GameMenu};
use quintet_core::{Input, Sheet, TICK, TICK_RATE, tr};

impl Menus for Arcade {
    fn menu(&self, content: &Content, sheet: &Sheet, seat: usize) -> Option<GameMenu> {
        if self.route.phase != Phase::Fork {
            return None;
        }
        let ship_x = self.ships.get(seat)?.position.now.x;
        let here = self.sector(content);
        let seconds = content.tuning.arcade.fork_ticks / TICK_RATE;
        let mut menu = GameMenu { title: tr!(sheet, "arcade-fork-title"), ..GameMenu::default() };
        menu.lines.push(tr!(sheet, "arcade-fork-time", seconds = seconds));

        for (index, is_branch) in [(here.next, false), (here.branch, true)] {
            let Some(sector) = index.and_then(|index| content.sectors.get(index)) else { continue };
            let label = sheet.words.title("sector", &sector.name);
            if is_branch == self.is_heading_for_branch() {
                menu.lines.push(tr!(sheet, "arcade-fork-heading", sector = label.as_str()));
            }
            menu.entries.push(Entry {
                label,
                detail: describe_way(sheet, sector, is_branch),
                icon: format!("sky-{}", sector.sky),
                inputs: self.flight_to_side(content, ship_x, is_branch),
            });
        }
        Some(menu)
    }
}

/// What is said under the name of a sector that the fork leads to.
pub fn describe_way(sheet: &Sheet, sector: &Sector, is_branch: bool) -> String {
    if is_branch {
        tr!(sheet, "arcade-fork-hard", factor = sector.point_factor)
    } else {
        tr!(sheet, "arcade-fork-usual")
    }
}

impl Arcade {
    /// The inputs that take a ship from `x` to the middle of one half of the field. They end when the fork does.
    fn flight_to_side(&self, content: &Content, x: f32, is_branch: bool) -> Vec<Input> {
        let (direction, distance) = if is_branch { (RIGHT, FIELD.x * 0.75 - x) } else { (LEFT, x - FIELD.x * 0.25) };
        let ticks_needed = (distance / (content.tuning.fighter.speed * TICK)).ceil() as u32;
        let ticks_left = content.tuning.arcade.fork_ticks.saturating_sub(self.route.phase_ticks);
        // An entry with no input cannot be chosen, so a ship that is there already gets one too.
        let ticks = ticks_needed.min(ticks_left).max(1);
        vec![direction.into(); ticks as usize]
    }
}
