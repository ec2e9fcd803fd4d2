//! A player that knows no level by heart. It does the nearest thing that is left to do, and answers each enemy in
//! the way that beats it.

mod errands;
mod fight;
mod pushing;

use crate::level::reach::{Hop, Land};
use crate::level::{Blocks, CELLS, Level, ROOMS, Role};
use crate::{ATTACK, CELL, Content, Facing, INTERACT, MAP, NotLink, Npc, Shot};
use errands::{Deed, Errands};
use quintet_core::{Bot, Buttons, IVec2, Input, Reflexes, Vec2};
use std::collections::BTreeSet;

/// How far a person may misjudge a place, in px.
const MISJUDGED: f32 = 14.0;
const TICKS_BETWEEN_PLANS: u32 = 10;
/// After this long in a room with nothing gained, it tries somewhere else.
const PATIENCE: u32 = 7200;

/// NotLink's bot.
#[derive(Clone, Debug, Default)]
pub struct Explorer {
    /// A person's bot sees enemies late, and misjudges their places.
    reflexes: Reflexes<(Vec<Npc>, Vec<Shot>)>,
    /// The hops to make, each with the cell that it starts from. The next one is last.
    route: Vec<(IVec2, Hop)>,
    errand: Option<(IVec2, Deed)>,
    /// Cells of unsolved rooms from which nothing could be done, since the last gain.
    shelved: BTreeSet<[i32; 2]>,
    /// How much had been gained by the last tick, and the room that it was in.
    gained: usize,
    room: IVec2,
    /// The ticks since either changed.
    stalled: u32,
    pushes: pushing::Solutions,
    last: Buttons,
}

/// What the bot has to go by in one tick.
struct Moment<'a> {
    game: &'a NotLink,
    content: &'a Content,
    level: &'a Level,
    here: Vec2,
    /// The NPCs that matter here, as it last saw them.
    foes: Vec<Npc>,
    shots: Vec<Shot>,
}

impl Bot<NotLink> for Explorer {
    fn play(&mut self, game: &NotLink, content: &Content) -> Input {
        let now = self.look(game, content);
        let gained = game.quest.done.len() + game.quest.channels.len();
        if gained != self.gained {
            self.shelved.clear();
        }
        self.stalled = if gained == self.gained && game.visit.room == self.room { self.stalled + 1 } else { 0 };
        (self.gained, self.room) = (gained, game.visit.room);

        let cell = CELLS.at(now.here);
        self.route.truncate(self.route.iter().position(|(from, _)| *from == cell).map_or(0, |index| index + 1));
        let is_lost = self.route.is_empty() && self.errand.is_some_and(|(goal, _)| goal != cell);
        let is_due = game.ticks.is_multiple_of(TICKS_BETWEEN_PLANS) && (self.route.len() < 12 || !now.foes.is_empty());
        if is_lost
            || is_due
            || self.stalled == 0
            || game.player.walking && game.player.place.travel() == Vec2::ZERO && game.ticks.is_multiple_of(4)
        {
            self.plan(&now);
        }
        let buttons = match game.map_open {
            true => ATTACK,
            false => now.reflex().unwrap_or_else(|| self.go_on(&now)),
        };
        // These need a fresh press.
        let stale = [ATTACK, INTERACT, MAP].map(|button| button.when(self.last.has(button)));
        self.last = stale.into_iter().fold(buttons, Buttons::since);
        self.last.into()
    }
}

impl Explorer {
    /// A bot that reacts late and aims imperfectly, to balance levels with.
    pub fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    fn look<'a>(&mut self, game: &'a NotLink, content: &'a Content) -> Moment<'a> {
        let level = game.level(content);
        let room = ROOMS.bounds(game.visit.room);
        let misjudged = self.reflexes.slips().map_or(Vec2::ZERO, |rng| rng.scatter(MISJUDGED));
        let (mut foes, mut shots) = self.reflexes.see((game.npcs.clone(), game.shots.clone()));
        foes.retain(|npc| {
            game.npcs.binary_search_by_key(&npc.id, |it| it.id).is_ok()
                && (level.ends_when_clear || level.things.is_empty() || room.contains(npc.place.now))
        });
        for npc in &mut foes {
            npc.place.now += misjudged;
        }
        // The eye follows what flies straight, however late it noticed it.
        for shot in &mut shots {
            shot.place.now += shot.velocity * self.reflexes.late() as f32 + misjudged;
        }
        Moment { game, content, level, here: game.player.place.now, foes, shots }
    }

    /// First whatever can be done in this room, and then the nearest thing elsewhere.
    fn plan(&mut self, now: &Moment) {
        let (game, level, from) = (now.game, now.level, CELLS.at(now.here));
        let mut errands = Errands::new();
        if (self.stalled < PATIENCE || level.things.is_empty()) && !self.shelved.contains(&from.to_array()) {
            now.local_errands(&mut errands, &mut self.pushes, self.stalled);
        }
        let dangers = now.dangers();
        let stops =
            |cell: IVec2, is_wary: bool| match level.things_at(cell).any(|it| matches!(it.role, Role::Thicket(_))) {
                true => Blocks { movement: false, ..game.stops(level, cell) },
                false if is_wary && dangers.iter().any(|it| it.overlaps(CELLS.bounds(cell).grown(-8.0))) => {
                    Blocks { movement: true, sight: false }
                }
                false => game.stops(level, cell),
            };
        let search = |errands: &Errands, bounds, is_wary| {
            let land = Land { level, stops: &|cell| stops(cell, is_wary), lantern: game.quest.lantern };
            land.search(from, bounds, |cell| errands.contains_key(&cell.to_array()))
        };
        let near =
            if level.things.is_empty() || level.ends_when_clear { level.bounds } else { ROOMS.bounds(game.visit.room) };
        let mut found = search(&errands, near, true);
        if found.1.is_none() && !dangers.is_empty() {
            found = search(&errands, near, false);
        }
        if found.1.is_none() {
            // Being shut in, or waiting for an enemy to move, is no reason to give up.
            let is_waiting = !errands.is_empty() && !now.foes.is_empty() && self.stalled < 240
                || game.visit.sealed && now.is_trapped() && self.stalled < PATIENCE;
            if is_waiting {
                return (self.route, self.errand) = (Vec::new(), None);
            }
            self.shelved.extend(
                crate::level::room_cells(game.visit.room)
                    .filter(|cell| found.0.has(*cell) && !level.things.is_empty())
                    .map(|cell| cell.to_array()),
            );
            errands = now.far_errands(&self.shelved);
            found = search(&errands, level.bounds, false);
        }
        self.errand = found.1.map(|cell| (cell, errands[&cell.to_array()]));
        self.route = found.1.map(|cell| found.0.back_from(cell)).unwrap_or_default();
        if self.errand.is_none() && !level.rooms.is_empty() && game.cleared_at.is_none() {
            (self.errand, self.stalled) = (Some((from, Deed::GoToCamp)), 1);
            self.shelved.clear();
        }
    }

    fn go_on(&mut self, now: &Moment) -> Buttons {
        let (game, level, cell) = (now.game, now.level, CELLS.at(now.here));
        let slack = level.player.speed.max(((CELL - level.player.size.max_element()) / 2.0).min(8.0));
        let off = CELLS.center(cell) - now.here;
        let face = |way: IVec2| Facing::along(way.as_vec2()).action();
        let is_thicket = |cell| level.things_at(cell).any(|it| matches!(it.role, Role::Thicket(_)) && game.has(it));
        let deed = match (self.route.last(), self.errand) {
            (Some((_, Hop::Walk(way))), _) if is_thicket(cell + way) => Deed::Slash(*way),
            // A teleporter works only once it has been stepped right off.
            (Some((_, Hop::Walk(way))), _)
                if level.is_teleporter(cell + way) && game.player.bounds(level).overlaps(CELLS.bounds(cell + way)) =>
            {
                Deed::Walk(-*way)
            }
            (Some((_, Hop::Walk(way))), _) => Deed::Walk(*way),
            (Some((_, Hop::Blink(way))), _) => Deed::Shine(*way),
            (None, Some((_, deed))) => deed,
            (None, None) => return Buttons::NONE,
        };
        // It gets into the lane before it goes along it.
        let across = match deed {
            Deed::Walk(way) | Deed::Slash(way) => off * way.perp().abs().as_vec2(),
            _ => off,
        };
        match deed {
            Deed::GoToCamp => self.errand.take().map_or(Buttons::NONE, |_| MAP),
            _ if across.abs().max_element() > slack => Facing::along(across).action(),
            Deed::Walk(way) => face(way),
            Deed::Slash(way) => face(way) | ATTACK.when(game.sword.is_none()),
            Deed::Shine(way) => (face(way) | INTERACT).when(game.lantern_ticks == 0),
            Deed::Buy => INTERACT,
            Deed::Stand => Buttons::NONE,
        }
    }
}
