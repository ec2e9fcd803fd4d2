//! The names that cutscenes and the collection use: moments, statistics, landmarks and figures.

use crate::hunt::HuntEvent;
use crate::hunt_rows::{Feat, HuntTuning, Kind};
use crate::rows::KIND_TABLE_LENGTH;
use crate::{Event, Item, Loss, Mode, Petbuilder, Size, Tuning, view};
use quintet_core::draw::Figure;
use quintet_core::features::Story;
use quintet_core::journal::{DEATH, MET};
use quintet_core::{Journal, Rect, Scene, Sheet, Vec2};

/// The horde is searched for new creatures once in this many ticks.
const SEARCH_PERIOD: u32 = 60;
/// To leave the fog with less than this share of sanity is a close call.
const CLOSE_CALL_SANITY: f32 = 0.25;
/// A burst is big if this many enemies die on its tick.
const BIG_BURST_KILLS: usize = 12;

impl Story for Petbuilder {
    fn note_moments(&self, tuning: &Tuning, events: &[Event], journal: &mut Journal) {
        for event in events {
            self.note_event(tuning, event, journal);
        }
        // The Hunt reports only some of a tick's kills as events, but counts them all.
        if let Some(hunt) = &self.hunt {
            for _ in journal.count("kill")..hunt.feats[Feat::Kills] {
                journal.note("kill");
            }
        }
        if is_big_burst(events) {
            journal.note("big-burst");
        }
        if (0..self.seats.len()).any(|seat| self.had_close_call(tuning, seat)) {
            journal.note("close-call");
        }
        if journal.ticks().is_multiple_of(SEARCH_PERIOD) {
            self.note_creatures(tuning, journal);
        }
        let has_fallen = events.iter().any(|event| matches!(event, Event::Fell { .. }));
        if has_fallen && let Some(cause) = self.loss {
            self.note_loss(cause, journal);
        }
        // These subjects of the engine's own moments give the Hunt endings of its own.
        if self.hunt.is_some() && self.won {
            journal.note("won/hunt");
        } else if self.hunt.is_some() && self.loss.is_some() {
            journal.note("lost/hunt");
        }
    }

    fn statistic(&self, _: &Tuning, name: &str) -> Option<u64> {
        match name {
            "wave" => Some(self.wave.number.into()),
            "quid" => self.seats.iter().map(|seat| seat.quid).max(),
            "danger" => self.hunt.as_ref().map(|hunt| hunt.danger.index() as u64 + 1),
            "evolutions" => self.hunt.as_ref().map(|hunt| hunt.feats[Feat::Evolutions].into()),
            "parts" if let Some(hunt) = &self.hunt => Some(hunt.feats[Feat::Parts].into()),
            "parts" => self.seats.iter().map(|seat| seat.pet.parts().count() as u64).max(),
            _ => None,
        }
    }

    fn landmark(&self, _: &Tuning, view: &Self::View, _: &Scene, name: &str) -> Option<Vec2> {
        view.landmark(self, name)
    }

    fn figure(tuning: &Tuning, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
        view::figure(tuning, sheet, name, pose, ticks)
    }
}

fn note_hunt_event(rules: &HuntTuning, event: &HuntEvent, journal: &mut Journal) {
    match *event {
        HuntEvent::Met(kind) => {
            journal.note_first(MET, rules.foes.name(kind));
            if rules.foes[kind].boss {
                journal.note_of("boss-met", rules.foes.name(kind));
            }
        }
        HuntEvent::Killed { kind, is_boss: true, .. } => journal.note_of("boss-fell", rules.foes.name(kind)),
        HuntEvent::Took(_, id) if rules.mutations[id].kind == Kind::Part => journal.note("part"),
        HuntEvent::Evolved(_, id) => journal.note_of("evolved", rules.mutations.name(id)),
        HuntEvent::PetTurned(_) => journal.note("bitten"),
        HuntEvent::ErrandDone(_) => journal.note("errand"),
        _ => {}
    }
}

fn is_big_burst(events: &[Event]) -> bool {
    let has_burst = events.iter().any(|event| matches!(event, Event::Exploded(blast) if blast.is_burst));
    has_burst && events.iter().filter(|event| matches!(event, Event::Killed { .. })).count() >= BIG_BURST_KILLS
}

impl Petbuilder {
    fn note_event(&self, tuning: &Tuning, event: &Event, journal: &mut Journal) {
        match *event {
            Event::Killed { kind, size, .. } => {
                journal.note("kill");
                if size == Size::Boss {
                    journal.note_of("boss-fell", tuning.enemies.name(kind));
                }
            }
            Event::Hunt(ref event) if let Some(rules) = &tuning.hunt => note_hunt_event(rules, event, journal),
            Event::BeaconLit(_) => journal.note("beacon"),
            Event::BossSpawned if self.hunt.is_none() => {
                if let Some(kind) = self.wave.boss(tuning) {
                    journal.note_of("boss-met", tuning.enemies.name(kind));
                    journal.note_first(MET, tuning.enemies.name(kind));
                }
            }
            Event::Bought { item: item @ Item::Gun(_), .. } => journal.note_first("tool", item.key(tuning)),
            Event::Bought { item: Item::Part(part), .. } => {
                journal.note("part");
                journal.note_first("tool", part.key());
            }
            Event::Bought { .. } => journal.note("refill"),
            Event::Fired { .. } => journal.note("shot"),
            Event::PickedUp(_) => journal.note("coin"),
            Event::Hurt(_) => journal.note("hurt"),
            // A skip comes first among its tick's events.
            Event::WaveSkipped => journal.note("skip"),
            Event::WaveBegan if self.hunt.is_some() && self.wave.number == 1 => {
                journal.note("hunt-began");
                journal.note("wave-began");
            }
            Event::WaveBegan => journal.note("wave-began"),
            Event::WaveCleared if !journal.is_now("skip") => journal.note("wave-clear"),
            // A break raises everybody without any help.
            Event::Raised(_) if !self.wave.in_break() => journal.note("rescue"),
            Event::Fell { cause, .. } => {
                journal.note(DEATH);
                if cause == Loss::Hunger {
                    journal.note("eaten");
                }
            }
            _ => {}
        }
    }

    /// Endless and Swarm have an ending of their own, with the run's figures.
    fn note_loss(&self, cause: Loss, journal: &mut Journal) {
        if matches!(self.mode, Mode::Endless | Mode::Swarm) {
            journal.note("last-stand");
            return;
        }
        let subject = match cause {
            Loss::Health => "health",
            Loss::Hunger => "hunger",
            Loss::Sanity => "sanity",
        };
        journal.note_of("defeat", subject);
    }

    fn had_close_call(&self, tuning: &Tuning, seat: usize) -> bool {
        let state = &self.seats[seat];
        let was_in_fog = !Rect::sized(self.arena).contains(state.player.position.before);
        let has_left_fog = was_in_fog && !self.in_fog(seat) && !self.is_paused();
        has_left_fog && state.is_standing() && state.player.sanity < tuning.player.sanity * CLOSE_CALL_SANITY
    }

    fn note_creatures(&self, tuning: &Tuning, journal: &mut Journal) {
        let arena = Rect::sized(self.arena);
        let mut is_in_view = [false; KIND_TABLE_LENGTH];
        for crowd in &self.horde.crowds {
            for (enemy, at) in crowd.members().iter().zip(crowd.positions()) {
                is_in_view[enemy.kind.index()] |= arena.contains(at);
            }
        }
        for kind in tuning.enemies.ids().filter(|kind| is_in_view[kind.index()]) {
            journal.note_first(MET, tuning.enemies.name(kind));
        }
        journal.note_first(MET, "pet");
    }
}
