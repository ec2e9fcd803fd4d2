//! Thunder pods. They float, so a blow sends one over water and pits, and they burst over nine cells.

use super::{Event, NotLink, NpcState, Tick};
use crate::level::terrain::blast_area;
use crate::level::{CELLS, Role, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The side of a pod's box, in px.
const POD_SIZE: f32 = 48.0;
/// How far a player or a thing must reach into a blast to be hit, in px.
const BLAST_DEPTH: f32 = 24.0;
/// What a player's own pod does to them.
const OWN_POD_DAMAGE: i32 = 1;
/// The most pods at once. Enemies throw no more.
const MAX_PODS: usize = 24;

/// A pod that has not yet burst.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pod {
    /// Its centre.
    pub place: Track,
    /// Where it comes to rest.
    pub target: Vec2,
    /// The ticks for which it rests before it bursts.
    pub fuse: u32,
    /// The seat that set it down or struck it. Only such a pod hurts enemies.
    pub seat: Option<usize>,
    /// The id of the NPC that it came from.
    pub from: Option<u32>,
    /// Whether it has been struck, so that it bursts on any enemy that it meets.
    pub is_struck: bool,
}

impl Pod {
    /// Its box.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.place.now, Vec2::splat(POD_SIZE))
    }

    /// The cells that it will burst over.
    pub fn blast(&self) -> Rect {
        blast_area(CELLS.at(self.target))
    }
}

impl NotLink {
    /// Each player has one pod at a time.
    pub(super) fn set_pod(&mut self, Tick { level, tuning, events, .. }: &mut Tick) {
        let seat = Some(self.seat());
        let here = self.player.place.now;
        if self.pods.iter().any(|pod| pod.seat == seat && pod.from.is_none()) {
            return;
        }
        let cell = self.terrain(level).pod_cell(CELLS.at(here), self.player.facing.direction().as_ivec2(), false);
        let target = CELLS.center(cell);
        self.pods.push(Pod {
            place: Track::at(target),
            target,
            fuse: tuning.tools.fuse,
            seat,
            from: None,
            is_struck: false,
        });
        events.push(Event::PodSet(target));
    }

    /// Adds an enemy's pod, which floats from one point to the cell of another.
    pub(super) fn throw_pod(&mut self, npc: u32, from: Vec2, to: Vec2, fuse: u32) {
        if self.pods.len() < MAX_PODS {
            let target = CELLS.center(CELLS.at(to));
            self.pods.push(Pod { place: Track::at(from), target, fuse, seat: None, from: Some(npc), is_struck: false });
        }
    }

    /// The first tick of a swing sends a pod straight ahead, as far as it can go.
    pub(super) fn strike_pods(&mut self, Tick { content, level, tuning, events, .. }: &mut Tick) {
        let Some(blade) = self.sword_box(content).filter(|_| self.is_swing_new(tuning)) else { return };
        let direction = self.player.facing.direction().as_ivec2();
        for index in 0..self.pods.len() {
            let pod = self.pods[index];
            let target = CELLS.center(self.terrain(level).pod_cell(CELLS.at(pod.place.now), direction, true));
            if pod.bounds().overlaps(blade) && pod.place.now == pod.target && target != pod.target {
                self.pods[index] = Pod { target, seat: Some(self.seat()), is_struck: true, ..pod };
                events.push(Event::PodStruck(pod.place.now));
            }
        }
    }

    /// Light sets off the pods in an area.
    pub(super) fn ignite_pods(&mut self, area: Rect) {
        for pod in self.pods.iter_mut().filter(|pod| area.contains(pod.place.now)) {
            pod.target = pod.place.now;
            pod.fuse = 0;
        }
    }

    pub(super) fn move_pods(&mut self, tick: &mut Tick) {
        let level = tick.level;
        let are_clocks_held = self.are_clocks_held();
        for mut pod in std::mem::take(&mut self.pods) {
            pod.place.move_to(pod.place.now.move_towards(pod.target, tick.tuning.tools.pod_speed));
            let is_resting = pod.place.now == pod.target;
            if is_resting && !are_clocks_held {
                pod.fuse = pod.fuse.saturating_sub(1);
            }
            let hits_enemy = pod.is_struck
                && self.npcs_touching(level, pod.bounds()).any(|index| !self.npcs[index].is_untouchable(level));
            if hits_enemy || (is_resting && pod.fuse == 0) {
                self.burst(pod, tick);
            } else {
                self.pods.push(pod);
            }
        }
    }

    fn burst(&mut self, pod: Pod, tick: &mut Tick) {
        let level = tick.level;
        let at = pod.place.now;
        let area = blast_area(CELLS.at(at));
        let core = area.grown(-BLAST_DEPTH);
        tick.events.push(Event::PodBurst(at));
        for thing in CELLS.under(area).flat_map(|cell| level.things_at(cell)) {
            if thing.role == Role::Rubble && self.quest.done.insert(thing.id) {
                tick.events.push(Event::RubbleCleared(thing.at()));
            } else if thing.role == Role::Jar && self.visit.jars_taken.insert(thing.id) {
                tick.events.push(Event::JarBroken(thing.at()));
            } else {
                self.strike(thing, tick);
            }
        }
        if pod.seat.is_some() {
            // Going backwards keeps the indices right when an enemy dies.
            for index in self.npcs_touching(level, area).collect::<Vec<_>>().into_iter().rev() {
                let npc = &mut self.npcs[index];
                if npc.weakness(level) == Weakness::AfterBlast && npc.state != NpcState::Stunned {
                    npc.stun(tick.events);
                } else {
                    self.heavy_blow(index, tick.tuning.tools.blast_damage, at, tick);
                }
            }
        }
        let thrower = pod.from.and_then(|npc| level.npcs.get(npc as usize));
        let damage = thrower.map_or(OWN_POD_DAMAGE, |spec| spec.damage);
        self.each_player(tick, |game, tick| {
            if game.player.bounds(tick.level).overlaps(core) {
                game.damage_player(damage, at, pod.from, tick);
            }
        });
    }
}
