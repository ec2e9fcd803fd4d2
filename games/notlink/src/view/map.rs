//! The map screen.

use super::Frame;
use super::themes::Turf;
use crate::catalog::Look;
use crate::level::{Loot, ROOMS, Role, Speaker, Thing};
use crate::{ATTACK, INTERACT, MAP, ROOM};
use quintet_core::color::palette::*;
use quintet_core::tile_grid::flood;
use quintet_core::{Canvas, Color, IVec2, Rect, Text, Vec2, hud, math, tr, vec2};

const PAPER: Rect = Rect::new(90.0, 96.0, 1100.0, 500.0);
const MAX_ROOMS: usize = 144;

fn tile_color(look: Look, blocks: bool) -> Option<Color> {
    Some(match look {
        Look::Water | Look::Waterfall | Look::Afloat(_) => SEA2,
        Look::Path | Look::Bridge | Look::Flat(_) => EARTH5,
        Look::Rock => EARTH2,
        Look::Tree(_) | Look::Elder(_) => LEAF1,
        Look::Wall => NIGHT2,
        Look::Pit => INK,
        Look::Rug => RED1,
        _ if blocks => LEAF1.mix(STEEL1, 0.5),
        _ => return None,
    })
}

impl Frame<'_> {
    /// The rooms that are joined to the player's: the overworld, or one dungeon.
    fn region(&self) -> Vec<IVec2> {
        flood(self.game.visit.room, |room| self.level.rooms.contains_key(&room.to_array())).take(MAX_ROOMS).collect()
    }

    pub(super) fn map_screen(&self, canvas: &mut Canvas) {
        canvas.fill(INK.faded(0.7));
        hud::plate(canvas, PAPER, EARTH3, EARTH4.mix(EARTH5, 0.6));
        let rooms = self.region();
        let all = rooms.iter().map(|room| ROOMS.bounds(*room)).fold(ROOMS.bounds(rooms[0]), Rect::union);
        let all = all.union(Rect::around(all.center(), ROOM * 2.0)).grown(60.0);
        let place = Rect { max: PAPER.max - vec2(0.0, 26.0), ..PAPER }.grown(-14.0).fit(all.size());
        // One px of the screen, in the units of the world.
        let unit = all.size().x / place.size().x;
        let has_map = self.has_map();
        canvas.viewport(place, all, |canvas| {
            let is_visited = |room: &IVec2| self.game.quest.visited.contains(&room.to_array());
            let (seen, unseen): (Vec<_>, Vec<_>) = rooms.iter().partition(|room| has_map || is_visited(room));
            for room in unseen {
                canvas.outline(ROOMS.bounds(room).grown(-4.0 * unit), 8.0 * unit, 1.5 * unit, EARTH3.faded(0.5));
            }
            for room in &seen {
                self.map_room(canvas, *room);
                if !is_visited(room) {
                    canvas.rect(ROOMS.bounds(*room), EARTH4.faded(0.55));
                }
            }
            let shown = if self.game.quest.owns(Loot::Compass) { &rooms } else { &seen };
            for thing in shown.iter().flat_map(|room| self.level.things_in(*room)) {
                let icon = match thing.role {
                    _ if !self.game.is_present(thing) || self.game.quest.done.contains(&thing.id) => continue,
                    Role::Item(Loot::Piece) | Role::Chest(..) => "chest",
                    Role::Door(_) => "key",
                    Role::Warp(..) => "stairs",
                    Role::Camp => "campfire",
                    Role::Shop(..) => "coin",
                    Role::Goal => "star",
                    _ => continue,
                };
                self.icon(
                    canvas,
                    icon,
                    Rect::around(thing.at(), Vec2::splat((ROOM.y / 4.0).min(22.0 * unit).max(15.0 * unit))),
                );
            }
            let here = self.game.player.place.now;
            let radius = 19.0 + 3.0 * math::wave(self.view.effects.time(self.scene), 50.0);
            canvas.ring(here, radius * unit, 3.0 * unit, RED2);
            canvas.draw(self.sheet.get("hero-down-stand").at(here + vec2(0.0, 14.0 * unit)).scaled(0.45 * unit));
        });
        let name = self.level.rooms.get(&self.game.visit.room.to_array()).map_or("", |room| &room.name);
        let name = self.level_text(name);
        canvas.text(Text::new(&name, vec2(ROOM.x / 2.0, 50.0), 26.0).centered().outlined().fit(500.0).color(GOLD2));
        self.prompt(canvas, MAP, &tr!(self.sheet, "map-close"), vec2(96.0, 716.0), 104.0);
        self.ways_out(canvas);
        self.directions(canvas);
        let legend = [
            ("chest", tr!(self.sheet, "map-chest")),
            ("key", tr!(self.sheet, "map-door")),
            ("stairs", tr!(self.sheet, "map-passage")),
            ("campfire", tr!(self.sheet, "map-camp")),
            ("coin", tr!(self.sheet, "map-shop")),
        ];
        let mut at = vec2(112.0, 572.0);
        for (icon, name) in legend {
            self.icon(canvas, icon, Rect::around(at, Vec2::splat(24.0)));
            let size = canvas.text(Text::new(&name, at + vec2(18.0, 0.0), 12.0).fit(160.0).color(EARTH1));
            at.x += size.x + 50.0;
        }
        let score = tr!(self.sheet, "map-score", score = hud::thousands(self.game.score));
        canvas.text(Text::new(&score, vec2(PAPER.max.x, 716.0), 14.0).right().outlined().fit(170.0).color(GOLD2));
    }

    /// Whether the player has the map of the dungeon that they are in.
    fn has_map(&self) -> bool {
        let Self { game, level, .. } = *self;
        let is_found = |thing: &&Thing| thing.loot() == Some(Loot::Map) && game.quest.done.contains(&thing.id);
        level.things.iter().filter(is_found).any(|map| level.theme(map.room()) == level.theme(game.visit.room))
    }

    fn ways_out(&self, canvas: &mut Canvas) {
        let travel = match self.level.toll {
            _ if !self.game.can_travel(self.level) => tr!(self.sheet, "map-travel-refused"),
            Some(toll) => tr!(self.sheet, "map-travel-toll", coins = toll),
            None => tr!(self.sheet, "map-travel"),
        };
        self.prompt(canvas, ATTACK, &travel, vec2(250.0, 716.0), 340.0);
        if self.level.toll.is_some() {
            self.prompt(canvas, INTERACT, &tr!(self.sheet, "map-start-again"), vec2(670.0, 716.0), 280.0);
        }
    }

    /// What the elder would say now, which is where to go next.
    fn directions(&self, canvas: &mut Canvas) {
        let Some(words) = self.game.remark(self.level, Speaker::Elder) else { return };
        let place = Rect::new(PAPER.min.x, 606.0, PAPER.size().x, 84.0);
        hud::panel(canvas, place);
        self.icon(canvas, "elder", Rect::around(place.point(0.0, 0.5) + vec2(46.0, 0.0), Vec2::splat(68.0)));
        let words = self.level_text(words);
        canvas.text(Text::new(&words, place.min + vec2(92.0, 27.0), 16.5).wrap(990.0).fit_height(68.0).story());
    }

    fn icon(&self, canvas: &mut Canvas, name: &str, place: Rect) {
        let sprite = self.sheet.get(name);
        canvas.draw(sprite.over(place.fit(sprite.bounds.size())));
    }

    fn map_room(&self, canvas: &mut Canvas, room: IVec2) {
        let theme = self.level.theme(room);
        let ground = if theme.is_indoors() { STEEL2 } else { Turf::of(theme).grass };
        canvas.rect(ROOMS.bounds(room), ground);
        for (_, tile) in self.level.tiles_near(ROOMS.bounds(room).grown(-1.0)) {
            if let Some(color) = tile_color(self.level.kind(tile.kind).look, tile.blocks.movement) {
                canvas.rect(tile.bounds, color);
            }
        }
    }
}
