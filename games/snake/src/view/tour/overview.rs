//! What the level editor shows of a map that is played by the tour's rules.

use super::actor::{Actor, LONE_SKIN};
use super::dressing::DRESSINGS;
use super::ground::{Landscape, top_color};
use super::theme::THEMES;
use super::things::{GROUP_COLORS, Things};
use crate::content::Content;
use crate::map::{Cell, GATE_GROUPS, Map};
use crate::rules::tour::Tour;
use crate::view::colors::FLOORS;
use crate::view::daylight::Daylight;
use crate::view::scenery;
use quintet_core::space::{Camera3d, Stage};
use quintet_core::{Color, IVec2, Sheet, Vec2, Vec3, Vec3Swizzles};

/// The colour of a cell from above, or `None` for sea. Each world has its own, and so have the islands.
pub fn floor_color(cell: Cell, world: Option<usize>) -> Option<Color> {
    match (world, FLOORS.get(usize::from(cell.level))) {
        (None, Some(colors)) if cell.ground == Default::default() => Some(colors.light),
        _ => top_color(cell, &THEMES[world.unwrap_or(0)]),
    }
}

/// The colour of a group of plates and gates.
pub fn group_color(group: u8) -> Color {
    GROUP_COLORS[usize::from(group)]
}

#[derive(Default)]
pub struct TourOverview {
    land: Landscape,
    actor: Option<Actor>,
}

impl TourOverview {
    pub fn forget(&mut self, changed: IVec2) {
        self.land.forget(changed);
    }

    pub fn follow(&mut self, tour: &Tour, map: &Map, focus: Vec3) {
        self.land.follow(map, &[focus.xz()]);
        let racer = &tour.racers[0];
        self.actor.get_or_insert_with(|| Actor::new(racer, LONE_SKIN)).cut_to(racer);
    }

    pub fn stage(&self, tour: &Tour, content: &Content, sheet: &Sheet, lens: Camera3d, size: Vec2) -> Stage {
        let map = tour.map(content);
        let world = map.layout.world;
        let daylight = Daylight::at(&THEMES[world].hour, sheet);
        let mut stage = Stage::new(lens, size, daylight.air);
        self.land.draw(&mut stage, world, daylight.ground, lens.target, 0.0);
        scenery::draw(&mut stage, map, &daylight, &DRESSINGS[world].islet, lens.target, 0.0);
        if let Some(actor) = &self.actor {
            actor.draw(&mut stage, &tour.racers[0], 1.0, 0.0);
        }
        // Things are drawn only near the head, so they are shown to a snake that is at the focus.
        let mut at_focus = tour.clone();
        at_focus.racers[0].mover.at = lens.target;
        let things = Things { tour: &at_focus, content, seat: 0, gates: [0.0; GATE_GROUPS], time: 0.0, lag: 0.0 };
        things.draw(&self.land, &mut stage);
        stage
    }
}
