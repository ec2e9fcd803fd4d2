//! The lantern, sunbeams, and the prisms and the mirror that turn them.

use super::{Event, NotLink, NpcState, Tick};
use crate::CELL;
use crate::level::{CELLS, Heading, Level, ROOMS, Role, Thing, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The width of the area in which light hits enemies, in px.
const BEAM_WIDTH: f32 = 56.0;
/// The lantern's light is turned at most this often.
const MAX_TURNS: u32 = 8;

/// The player's mirror, where they have set it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mirror {
    /// Its cell.
    pub cell: IVec2,
    /// The way that it sends light.
    pub direction: IVec2,
}

impl NotLink {
    /// The way that a thing points now, if it is a prism.
    pub fn heading(&self, prism: &Thing) -> Option<Heading> {
        let Role::Prism(heading) = prism.role else { return None };
        Some(heading.turned(self.visit.prism_turns.get(&prism.id).copied().unwrap_or(0).into()))
    }

    /// The way that the mirror or a prism in a cell sends light.
    fn turn_at(&self, level: &Level, cell: IVec2) -> Option<IVec2> {
        let mirror = self.visit.mirror.filter(|mirror| mirror.cell == cell).map(|mirror| mirror.direction);
        mirror.or_else(|| level.things_at(cell).find_map(|thing| self.heading(thing)).map(Heading::step))
    }

    /// Where each of the room's sunbeams begins, and its direction.
    pub fn suns(&self, level: &Level) -> impl Iterator<Item = (IVec2, IVec2)> {
        level.things_in(self.visit.room).filter_map(|thing| match &thing.role {
            Role::Sunbeam(heading, channel) if channel.is_empty() || self.quest.channels.contains(channel) => {
                Some((thing.cell, heading.step()))
            }
            _ => None,
        })
    }

    /// The cells that each of the room's sunbeams lights, in order.
    pub fn sunbeams(&self, level: &Level) -> Vec<Vec<IVec2>> {
        let trace = |(cell, direction)| self.terrain(level).sunbeam(cell, direction, |cell| self.turn_at(level, cell));
        self.suns(level).map(trace).collect()
    }

    /// The mirror stands where the player does, and sends light the way that they face.
    pub(super) fn set_mirror(&mut self, tick: &mut Tick) {
        let cell = CELLS.at(self.player.place.now);
        self.visit.mirror = Some(Mirror { cell, direction: self.player.facing.direction().as_ivec2() });
        tick.events.push(Event::MirrorSet(CELLS.center(cell)));
    }

    /// A sunbeam melts ice, wakes crystals, sets off pods and stuns what fears light.
    pub(super) fn shine_sunbeams(&mut self, tick: &mut Tick) {
        let level = tick.level;
        self.visit.sunlit.clear();
        for beam in self.sunbeams(level) {
            let mut is_mirrored = false;
            for cell in beam {
                is_mirrored |= self.visit.mirror.is_some_and(|mirror| mirror.cell == cell);
                self.ignite_pods(CELLS.bounds(cell));
                for thing in level.things_at(cell) {
                    self.visit.sunlit.insert(thing.id);
                    self.light_crystal(thing, tick);
                    if thing.role == Role::Ice && self.quest.done.insert(thing.id) {
                        tick.events.push(Event::IceMelted(thing.at()));
                    }
                }
                let lit_area = Rect::around(CELLS.center(cell), Vec2::splat(BEAM_WIDTH));
                for index in self.npcs_touching(level, lit_area).collect::<Vec<_>>() {
                    self.stun_with_sunbeam(index, is_mirrored, tick);
                }
            }
        }
    }

    fn stun_with_sunbeam(&mut self, index: usize, is_mirrored: bool, Tick { level, events, .. }: &mut Tick) {
        let npc = &mut self.npcs[index];
        let is_stunned = npc.fears_lantern(level) || (is_mirrored && npc.weakness(level) == Weakness::InSun);
        if is_stunned && npc.state != NpcState::Stunned && !npc.is_leaping(level) && !npc.is_in_bubble() {
            npc.stun(events);
            // A boss knocks the mirror over as it falls, so that one good place does not win the fight.
            if npc.spec(level).is_boss() {
                self.visit.mirror = None;
            }
        }
    }

    /// The light goes ahead, over water and pits, until it hits a waystone, a crystal or what blocks sight.
    pub(super) fn use_lantern(&mut self, tick: &mut Tick) {
        let level = tick.level;
        let mut from = self.player.place.now;
        let mut direction = self.player.facing.direction().as_ivec2();
        for _ in 0..MAX_TURNS {
            let terrain = self.terrain(level);
            let start = CELLS.at(from);
            let target = terrain.lantern_target(start, direction).cloned();
            let ray: Vec<_> = terrain.ray(start, direction).collect();
            drop(terrain);
            let is_stop = |cell: &&IVec2| {
                self.turn_at(level, **cell).is_some() || target.as_ref().is_some_and(|thing| thing.cell == **cell)
            };
            let stop = ray.iter().find(is_stop).copied();
            let range =
                (CELLS.center(ray.last().copied().unwrap_or(start)) - from).dot(direction.as_vec2()) + CELL / 2.0;
            let end = stop.map_or(from + direction.as_vec2() * range, |cell| CELLS.center(cell));
            self.shine_lantern_between(from, end, tick);
            match (stop.and_then(|cell| self.turn_at(level, cell)), target) {
                (Some(turned), _) => {
                    from = end;
                    direction = turned;
                    continue;
                }
                (None, Some(waystone)) if waystone.role == Role::Waystone => {
                    tick.events.push(Event::PulledToWaystone { from: self.player.place.now, to: end });
                    self.player.place = Track::at(end);
                }
                (None, Some(crystal)) => self.light_crystal(&crystal, tick),
                (None, None) => {}
            }
            return;
        }
    }

    /// One straight stretch of the lantern's light.
    fn shine_lantern_between(&mut self, from: Vec2, to: Vec2, Tick { level, events, .. }: &mut Tick) {
        events.push(Event::LanternUsed { from, to });
        let beam = Rect::spanning(from, to).grown(BEAM_WIDTH / 2.0);
        self.ignite_pods(beam);
        for npc in &mut self.npcs {
            let is_here = ROOMS.at(npc.spec(level).home) == self.visit.room;
            if npc.bounds(level).overlaps(beam) && is_here && npc.fears_lantern(level) {
                npc.stun(events);
            }
        }
    }
}
