//! The map screen.

use super::Frame;
use crate::catalog::Look;
use crate::level::{ROOMS, Role, Theme};
use crate::{ATTACK, MAP, ROOM};
use quintet_core::color::palette::*;
use quintet_core::tile_grid::flood;
use quintet_core::{Canvas, Color, IVec2, Rect, Text, Vec2, hud, math, tr, vec2};

const PAPER: Rect = Rect::new(90.0, 96.0, 1100.0, 580.0);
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
        let place = PAPER.grown(-22.0).fit(all.size());
        // One px of the screen, in the units of the world.
        let unit = all.size().x / place.size().x;
        canvas.viewport(place, all, |canvas| {
            let (seen, unseen): (Vec<_>, Vec<_>) =
                rooms.iter().partition(|room| self.game.quest.visited.contains(&room.to_array()));
            for room in unseen {
                canvas.outline(ROOMS.bounds(room).grown(-4.0 * unit), 8.0 * unit, 1.5 * unit, EARTH3.faded(0.5));
            }
            for room in &seen {
                self.map_room(canvas, *room);
            }
            for thing in seen.iter().flat_map(|room| self.level.things_in(*room)) {
                let icon = match thing.role {
                    _ if !self.game.is_present(thing) || self.game.quest.done.contains(&thing.id) => continue,
                    Role::Chest(..) => "chest",
                    Role::Door(_) => "key",
                    Role::Warp(..) => "stairs",
                    Role::Camp => "campfire",
                    Role::Shop(..) => "coin",
                    Role::Waystone => "waystone",
                    Role::Goal => "star",
                    _ => continue,
                };
                self.icon(canvas, icon, Rect::around(thing.at(), Vec2::splat(22.0 * unit)));
            }
            let here = self.game.player.place.now;
            let radius = 19.0 + 3.0 * math::wave(self.view.effects.time(self.scene), 50.0);
            canvas.ring(here, radius * unit, 3.0 * unit, RED2);
            canvas.draw(self.sheet.get("hero-down-stand").at(here + vec2(0.0, 14.0 * unit)).scaled(0.45 * unit));
        });
        let name = self.level.rooms.get(&self.game.visit.room.to_array()).map_or("", |room| &room.name);
        canvas.text(Text::new(name, vec2(ROOM.x / 2.0, 50.0), 26.0).centered().outlined().fit(500.0).color(GOLD2));
        self.prompt(canvas, MAP, &tr!(self.sheet, "map-close"), vec2(96.0, 716.0));
        self.prompt(canvas, ATTACK, &tr!(self.sheet, "map-travel"), vec2(220.0, 716.0));
        let legend = [
            ("chest", tr!(self.sheet, "map-chest")),
            ("key", tr!(self.sheet, "map-door")),
            ("stairs", tr!(self.sheet, "map-passage")),
            ("campfire", tr!(self.sheet, "map-camp")),
            ("coin", tr!(self.sheet, "map-shop")),
        ];
        let mut at = vec2(480.0, 716.0);
        for (icon, name) in legend {
            self.icon(canvas, icon, Rect::around(at, Vec2::splat(24.0)));
            let size = canvas.text(Text::new(&name, at + vec2(18.0, 0.0), 12.0).outlined());
            at.x += size.x + 50.0;
        }
        let score = tr!(self.sheet, "map-score", score = hud::thousands(self.game.score));
        canvas.text(Text::new(&score, vec2(PAPER.max.x, 716.0), 14.0).right().outlined().color(GOLD2));
    }

    fn icon(&self, canvas: &mut Canvas, name: &str, place: Rect) {
        let sprite = self.sheet.get(name);
        canvas.draw(sprite.over(place.fit(sprite.bounds.size())));
    }

    fn map_room(&self, canvas: &mut Canvas, room: IVec2) {
        let ground = match self.level.theme(room) {
            Theme::Meadow => LEAF4,
            Theme::Autumn => LEAF4.mix(GOLD1, 0.5),
            Theme::Dusk => LEAF3.mix(NIGHT3, 0.5),
            Theme::Crypt | Theme::Vault => STEEL2,
        };
        canvas.rect(ROOMS.bounds(room), ground);
        for (_, tile) in self.level.tiles_near(ROOMS.bounds(room).grown(-1.0)) {
            if let Some(color) = tile_color(self.level.kind(tile.kind).look, tile.blocks.movement) {
                canvas.rect(tile.bounds, color);
            }
        }
    }
}
